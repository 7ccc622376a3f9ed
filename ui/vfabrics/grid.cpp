// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/grid.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "policy/plan.h"
#include "ui/vfabrics/parts.h"

#include <unordered_set>

namespace heddle::ui {
namespace {

using policy::Configuration;
using policy::ConfiguredVFabric;

struct Matrix {
    Q_DECLARE_TR_FUNCTIONS(Matrix)
};

struct Placed {
    enum class Section : std::uint8_t { Hosts, Switches, Absent };

    Grid::Host host;
    Section section = Section::Hosts;
    QString band;
};

QString bandOf(const Topology& topology, const PortView& view, Grid::Grouping grouping)
{
    if (grouping == Grid::Grouping::Switches) {
        const Node* leaf = topology.node(view.port->peer.node);
        return leaf ? leaf->name : Matrix::tr("Not cabled");
    }
    QString stem = view.node->host.isEmpty() ? view.node->name : view.node->host;
    while (!stem.isEmpty() && stem.back().isDigit())
        stem.chop(1);
    return grouping == Grid::Grouping::Names ? stem : QString();
}

std::vector<Placed> placeHosts(const Topology& topology, const Configuration& configured, const Configuration& draft,
                               Grid::Grouping grouping, const QString& filter)
{
    std::vector<Placed> placed;
    for (const PortView& view : topology.endPorts()) {
        const Grid::Host host{view.port->guid, view.name(), view.ref()};
        if (view.node->isSwitch() || view.node->isAggregationNode())
            placed.push_back({host, Placed::Section::Switches, Matrix::tr("Switches")});
        else
            placed.push_back({host, Placed::Section::Hosts, bandOf(topology, view, grouping)});
    }
    std::unordered_set<Guid> absent;
    for (const Configuration* configuration : {&configured, &draft}) {
        for (const ConfiguredVFabric& each : configuration->vfabrics) {
            for (const Member& member : each.absent) {
                if (!topology.portByGuid(member.port) && absent.insert(member.port).second)
                    placed.push_back({{member.port, text(member.port)}, Placed::Section::Absent, Matrix::tr("Absent")});
            }
        }
    }
    if (!filter.isEmpty()) {
        std::unordered_set<Guid> matched;
        for (const HostMatch& match : matchHosts(topology, filter).value_or(std::vector<HostMatch>()))
            matched.insert(match.ports.begin(), match.ports.end());
        std::erase_if(placed, [&](const Placed& each) {
            return !matched.contains(each.host.port) && !each.host.name.contains(filter, Qt::CaseInsensitive);
        });
    }
    std::ranges::sort(placed, [](const Placed& a, const Placed& b) {
        if (a.section != b.section)
            return a.section < b.section;
        if (a.band == b.band)
            return compareNames(a.host.name, b.host.name) < 0;
        const int order = compareNames(a.band, b.band);
        return order ? order < 0 : a.band < b.band;
    });
    return placed;
}

void makeBands(const Topology& topology, const std::vector<Placed>& placed, Grid::Grouping grouping, Grid& grid)
{
    for (auto begin = placed.begin(), end = begin; begin != placed.end(); begin = end) {
        std::vector<Guid> ports;
        for (; end != placed.end() && end->section == begin->section && end->band == begin->band; ++end) {
            ports.push_back(end->host.port);
            grid.hosts.push_back(end->host);
        }
        QString title = begin->band;
        if (begin->section == Placed::Section::Hosts && grouping == Grid::Grouping::Names)
            title = ports.size() > 1 ? describePorts(topology, ports, 2) : QString();
        grid.bands.push_back({QString::number(static_cast<int>(begin->section)) + begin->band, title,
                              static_cast<int>(begin - placed.begin()), static_cast<int>(ports.size())});
    }
}

// Through a change of its name or of its P_Key.
const ConfiguredVFabric* forerunner(const Configuration& configured, const Configuration& draft,
                                    const ConfiguredVFabric& vfabric)
{
    if (const ConfiguredVFabric* same = configured.find(vfabric.id))
        return same;
    const auto found = std::ranges::find_if(configured.vfabrics, [&](const ConfiguredVFabric& old) {
        return !draft.find(old.id) &&
               (old.vfabric.pkey == vfabric.vfabric.pkey || old.vfabric.name == vfabric.vfabric.name);
    });
    return found == configured.vfabrics.end() ? nullptr : &*found;
}

} // namespace

Grid makeGrid(const Snapshot& snapshot, const Configuration& configured, const Configuration& draft,
              Grid::Grouping grouping, const QString& filter)
{
    Grid grid;
    const Topology& topology = *snapshot.topology;
    makeBands(topology, placeHosts(topology, configured, draft, grouping, filter.trimmed()), grouping, grid);
    std::unordered_map<Guid, int> rows;
    std::vector<Guid> drifting;
    for (int row = 0; const Grid::Host& host : grid.hosts) {
        rows[host.port] = row++;
        const auto live = snapshot.keys->find(host.port);
        if (live != snapshot.keys->end() && configured.keys.contains(host.port) &&
            !policy::holdsAsPlanned(configured, host.port, live->second))
            drifting.push_back(host.port);
    }

    grid.cells.resize(grid.hosts.size() * draft.vfabrics.size());
    for (int column = 0; const ConfiguredVFabric& each : draft.vfabrics) {
        grid.columns.push_back({each.id, vfabricName(each), each.vfabric.pkey, each.state});
        const std::span cells = grid.cellsOf(column++, 0, static_cast<int>(grid.hosts.size()));
        const auto fill = [&](const ConfiguredVFabric& from, Membership Grid::Cell::* state) {
            for (const std::vector<Member>* members : {&from.vfabric.members, &from.absent}) {
                for (const Member& member : *members) {
                    if (const auto row = rows.find(member.port); row != rows.end())
                        cells[row->second].*state = member.membership;
                }
            }
        };
        fill(each, &Grid::Cell::draft);
        const ConfiguredVFabric* before = forerunner(configured, draft, each);
        if (!before)
            continue;
        fill(*before, &Grid::Cell::configured);
        for (const Guid port : drifting)
            cells[rows[port]].drifts = membershipIn(snapshot.keys->at(port), before->vfabric.pkey) !=
                                       membershipIn(configured.keys.at(port), before->vfabric.pkey);
    }
    return grid;
}

} // namespace heddle::ui
