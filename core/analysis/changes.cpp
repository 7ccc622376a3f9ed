// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/changes.h"

#include "analysis/vfabrics.h"

namespace heddle::analysis {
namespace {

constexpr std::uint64_t linkLocalPrefix = 0xfe80'0000'0000'0000;

// The tables of both ports, when both were read.
std::optional<bool> talksToUs(const Snapshot& snapshot, Guid port)
{
    const auto own = snapshot.keys->find(snapshot.localPort);
    const auto other = snapshot.keys->find(port);
    if (own == snapshot.keys->end() || other == snapshot.keys->end())
        return std::nullopt;
    return port == snapshot.localPort || canTalk(own->second, other->second);
}

// A port in Init has not joined yet, while one that has stopped answering has not left.
bool inService(const PortView& view)
{
    return view &&
           (view.port->state == PortState::Active || (view.port->state == PortState::Unknown && view.port->lid));
}

void addPorts(std::vector<Trap>& traps, int number, const Snapshot& with, const Snapshot& without, bool hiddenOnly)
{
    for (const PortView& view : with.topology->endPorts()) {
        const Guid guid = view.port->guid;
        if (inService(view) && !inService(without.topology->portByGuid(guid)) &&
            !(hiddenOnly && talksToUs(with, guid).value_or(false)))
            traps.push_back({.number = number, .gid = {linkLocalPrefix, guid.value}});
    }
}

void addGroups(std::vector<Trap>& traps, int number, const Snapshot& with, const Snapshot& without)
{
    for (const Group& group : *with.groups) {
        if (!without.groupsHidden(group.pkey) &&
            !std::ranges::binary_search(*without.groups, group.mgid, {}, &Group::mgid) &&
            !with.groupsHidden(group.pkey))
            traps.push_back({.number = number, .gid = group.mgid});
    }
}

} // namespace

std::vector<Trap> inferTraps(const Snapshot& before, const Snapshot& after, bool hiddenOnly)
{
    std::vector<Trap> traps;
    if (before.topology->nodes().empty() || after.topology->nodes().empty())
        return traps;
    addPorts(traps, 65, before, after, hiddenOnly);
    addPorts(traps, 64, after, before, hiddenOnly);
    if (hiddenOnly)
        return traps;
    addGroups(traps, 67, before, after);
    addGroups(traps, 66, after, before);
    return traps;
}

std::vector<Cable> cablesLost(const Topology& before, const Topology& after)
{
    // A port that was not read, or whose neighbour is merely silent, has lost nothing.
    const auto isDown = [&](const PortView& old) {
        const PortView now = after.port(old.ref());
        return now && now.port->state == PortState::Down;
    };
    std::vector<Cable> lost;
    for (const Node& node : before.nodes()) {
        for (const Port& port : node.isSwitch() ? std::span(node.ports) : std::span<const Port>()) {
            const PortView near{&node, &port};
            const PortView far = port.peer && isDown(near) ? before.port(port.peer) : PortView();
            if (far && far.node->isSwitch() && (near.ref() < far.ref() || !isDown(far)))
                lost.push_back(near.ref() < far.ref() ? Cable{near, far} : Cable{far, near});
        }
    }
    return lost;
}

bool hasHiddenPorts(const Snapshot& snapshot)
{
    return std::ranges::any_of(snapshot.topology->endPorts(), [&](const PortView& view) {
        return view.port->state == PortState::Active && !talksToUs(snapshot, view.port->guid).value_or(true);
    });
}

} // namespace heddle::analysis
