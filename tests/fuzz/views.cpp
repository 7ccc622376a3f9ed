// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/fuzz/views.h"

#include "analysis/changes.h"
#include "analysis/health.h"
#include "analysis/vfabrics.h"
#include "present/counters.h"
#include "present/fabrictables.h"
#include "present/grouptables.h"
#include "present/lanes.h"
#include "present/mapdiagram.h"
#include "present/treediagram.h"

namespace heddle::fuzz {

using namespace present;

// Of things that are each shown alone, so that a large input stays quick.
constexpr std::size_t sample = 3;

void show(const Table& table)
{
    for (std::size_t row = 0; row < std::min(table.rows, 4 * sample); ++row) {
        for (const Column& column : table.columns)
            (void)column.cell(row);
    }
}

SnapshotPtr withVFabrics(Snapshot snapshot, std::vector<VFabric> served)
{
    snapshot.vfabrics = std::make_shared<std::vector<VFabric>>(analysis::liveVFabrics(snapshot, std::move(served)));
    return std::make_shared<Snapshot>(std::move(snapshot));
}

void showTopology(const SnapshotPtr& snapshot)
{
    show(nodeTable(snapshot));
    show(cableTable(snapshot));
    show(hostTable(snapshot->topology));
    show(findingTable(analysis::checkHealth(*snapshot)));
    (void)mapDiagram(snapshot->topology);
    (void)analysis::inferTraps(*snapshot, Snapshot(), false);
    const std::vector<Node>& nodes = snapshot->topology->nodes();
    for (std::size_t i = 0; i < nodes.size(); i += nodes.size() / sample + 1) {
        for (PortNumber port = 0; port < 2; ++port)
            (void)detailsOf(*snapshot, PortRef{nodes[i].guid, port});
    }
}

void showVFabrics(const SnapshotPtr& snapshot)
{
    show(vfabricTable(snapshot, snapshot->vfabrics));
    for (const VFabric& vfabric : *snapshot->vfabrics | std::views::take(sample)) {
        show(memberTable(snapshot, vfabric));
        (void)detailsOf(*snapshot, vfabric);
        (void)toJson(*snapshot, vfabric);
    }
}

void showMulticast(const SnapshotPtr& snapshot, const Mfts& tables)
{
    const auto multicast = std::make_shared<const analysis::Multicast>(analysis::checkMulticast(snapshot, tables, {}));
    show(groupTable(multicast, groupRows(*multicast, true)));
    for (const analysis::CheckedGroup& checked : multicast->groups | std::views::take(sample)) {
        TreeMemory memory;
        (void)treeDiagram(snapshot->topology, *checked.tree, memory);
        (void)faultOverlay(*snapshot, *checked.tree,
                           checked.tree->ends.empty() ? PortView() : checked.tree->ends.front().port);
        (void)detailsOf(*multicast, checked);
        (void)toJson(*multicast, checked);
        show(treeTable(multicast, *checked.tree));
        show(groupMemberTable(multicast, checked.group));
        show(refusalTable(multicast, checked.group));
    }
}

void showLanes(const SnapshotPtr& snapshot, const std::vector<std::pair<PortRef, Result<PortLanes>>>& ports)
{
    const analysis::SlUse use(*snapshot);
    analysis::LaneAuditor auditor(snapshot, use);
    for (const auto& [port, lanes] : ports)
        auditor.add(port, lanes);
    const auto audit = std::make_shared<const LaneAudit>(std::move(auditor).finish(0));
    show(laneGroupTable(audit));
    (void)toJson(*audit);
    for (const LaneAudit::Group& group : audit->groups | std::views::take(sample)) {
        show(laneTable(laneGrid(*snapshot->topology, use, group.example, audit->groups.front().example)));
        show(loadTable(laneLoads(group.example, use, use.all())));
    }
}

void showCounters(const CounterReading& reading)
{
    CounterReading later = reading;
    for (PortCounters& port : later.ports)
        port.values = reading.ports.front().values;
    const auto activity =
        std::make_shared<const analysis::Activity>(analysis::advance(analysis::advance({}, reading), later));
    show(activityTable(activity, Ranking::Throughput));
    show(counterTable(std::make_shared<CounterReading>(reading)));
    if (!reading.ports.empty())
        (void)detailsOf(*reading.snapshot, *activity, reading.ports.front().port);
    (void)counterJson(reading);
    (void)prometheusText(reading);
}

} // namespace heddle::fuzz
