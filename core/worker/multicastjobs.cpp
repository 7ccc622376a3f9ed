// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/multicastjobs.h"

#include "fabric/recording.h"
#include "fabric/text.h"
#include "protocol/groups.h"
#include "protocol/mft.h"
#include "worker/jobs.h"

namespace heddle::worker {
namespace {

using namespace std::chrono_literals;
using analysis::MulticastPtr;
using protocol::Task;

std::optional<std::vector<Group>> configuredGroups(const policy::ConfigurationPtr& configuration)
{
    if (!configuration || configuration->rejects(policy::Role::VFabrics))
        return std::nullopt;
    std::vector<Group> groups;
    for (const policy::ConfiguredVFabric& vfabric : configuration->vfabrics) {
        if (vfabric.state == policy::State::Active)
            std::ranges::transform(vfabric.groups, std::back_inserter(groups), &policy::ConfiguredGroup::group);
    }
    return groups;
}

// Joins raise no trap, so the members are read together with the tables that they are held against.
Task<std::vector<Group>> currentGroups(Monitor& monitor, std::vector<Group> known, Lid only)
{
    const auto single = std::ranges::find(known, only, &Group::mlid);
    if (only && single == known.end())
        co_return known;
    const bool alone = only && std::ranges::count(known, only, &Group::mlid) == 1;
    const std::optional<Gid> mgid = alone ? std::optional(single->mgid) : std::nullopt;
    Result<std::vector<Group>> read = co_await protocol::readGroups(monitor.session(), mgid);
    if (!read)
        co_return known;
    // The rest of the window learns of it from the monitor.
    for (const Group& group : *read) {
        if (const auto& shown = *monitor.snapshot()->groups;
            !std::ranges::equal(std::ranges::equal_range(shown, group.mgid, {}, &Group::mgid), std::span(&group, 1)))
            monitor.refreshGroup(group.mgid);
    }
    if (!alone)
        co_return std::move(*read);
    if (read->empty())
        known.erase(single);
    else
        *single = std::move(read->front());
    co_return known;
}

Task<MulticastPtr> check(const Monitor& monitor, const SnapshotPtr& snapshot, Mfts tables)
{
    return protocol::offThread(
        [snapshot, held = std::make_shared<Mfts>(std::move(tables)), files = monitor.configuration()] {
            return std::make_shared<const analysis::Multicast>(
                analysis::checkMulticast(snapshot, std::move(*held), configuredGroups(files)));
        });
}

// Where the tables were not saved, every switch is unread.
Mfts savedTables(const Snapshot& snapshot)
{
    if (snapshot.recording->mfts)
        return *snapshot.recording->mfts;
    Mfts none;
    for (const Node& node : snapshot.topology->nodes()) {
        if (node.isSwitch())
            none.unread.insert(node.guid);
    }
    return none;
}

Task<MulticastPtr> readOnce(Monitor& monitor, MulticastRequest request)
{
    const MulticastPtr& previous = request.previous;
    const auto snapshot = std::make_shared<Snapshot>(*monitor.snapshot());
    const bool sameFabric = previous && previous->snapshot->topology == snapshot->topology;
    const Lid only = sameFabric ? request.only : Lid();
    if (!request.groupsAreFresh && snapshot->groupsRead && snapshot->master()) {
        const auto reading = currentGroups(monitor, *(only ? previous->snapshot->groups : snapshot->groups), only);
        std::vector<Group> groups = co_await reading;
        snapshot->groups = std::make_shared<std::vector<Group>>(std::move(groups));
    }
    const auto reading = protocol::readMfts(monitor.session(), snapshot, request.source, only);
    Mfts tables = co_await reading;
    if (only) {
        Mfts merged = previous->tables;
        merged.byMlid.erase(only);
        merged.byMlid.merge(tables.byMlid);
        merged.unread.merge(tables.unread);
        merged.dropped = std::max(merged.dropped, tables.dropped);
        tables = std::move(merged);
    }
    if (sameFabric && tables == previous->tables && *snapshot->groups == *previous->snapshot->groups &&
        snapshot->keys == previous->snapshot->keys && snapshot->vfabrics == previous->snapshot->vfabrics)
        co_return previous;
    co_return co_await check(monitor, snapshot, std::move(tables));
}

bool hasNewFault(const analysis::Multicast& now, const MulticastPtr& before)
{
    return std::ranges::any_of(now.groups, [&](const analysis::CheckedGroup& each) {
        return std::ranges::any_of(each.findings, [&](const Finding& finding) {
            return finding.severity > Severity::Info && (!before || std::ranges::count(before->findings, finding) == 0);
        });
    });
}

} // namespace

Task<Result<MulticastPtr>> readMulticast(Monitor& monitor, MulticastRequest request)
{
    const SnapshotPtr snapshot = monitor.snapshot();
    if (isTopologyFile(*snapshot))
        co_return fail(Connection::tr(
            "A topology file holds no multicast forwarding tables. Open a fabric, a lab or a snapshot to see trees."));
    if (snapshot->recording) {
        if (request.previous && request.previous->snapshot == snapshot)
            co_return request.previous;
        const auto checking = check(monitor, snapshot, savedTables(*snapshot));
        co_return co_await checking;
    }
    if (!monitor.session().isOpen())
        co_return fail(Connection::tr("The fabric is not open."));
    const auto first = readOnce(monitor, request);
    const MulticastPtr found = co_await first;
    if (!hasNewFault(*found, request.previous))
        co_return found;
    // The manager routes a group a moment after it has answered a join, so a fault must be seen twice.
    co_await protocol::sleep(500ms);
    request.groupsAreFresh = false;
    const auto second = readOnce(monitor, request);
    co_return co_await second;
}

Job readMulticast(Worker& worker, const MulticastRequest& request, std::function<void(Result<MulticastPtr>)> done)
{
    return worker.run([request](Monitor& monitor) { return readMulticast(monitor, request); }, std::move(done));
}

} // namespace heddle::worker
