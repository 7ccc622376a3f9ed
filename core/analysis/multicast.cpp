// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/multicast.h"

#include "analysis/vfabrics.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"

#include <QCoreApplication>

namespace heddle::analysis {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Multicast)
};

using Kind = TreeFault::Kind;
using Origin = CheckedGroup::Origin;

QString labelOf(const Group& group)
{
    return group.mgid ? text(group.mgid) : Text::tr("MLID %1").arg(hexText(group.mlid.value, 4));
}

QString describe(std::span<const TreeFault> faults)
{
    constexpr qsizetype most = 3;
    QStringList names;
    for (const TreeFault& fault : faults)
        names << fault.at.name();
    names = foldNames(names);
    const QString first = names.mid(0, most).join(u", ");
    return names.size() <= most ? first : Text::tr("%1 and more, %2 in all").arg(first, QString::number(faults.size()));
}

// One finding for all of a tree's faults of one kind.
Finding findingOf(const Snapshot& snapshot, const Group& group, std::span<const TreeFault> faults)
{
    const auto make = [&](Severity severity, const char* kind, const QString& sentence) {
        return Finding{severity, kind, sentence.arg(labelOf(group), describe(faults)),
                       group.mgid ? Subject(group.mgid) : Subject(faults.front().at.ref())};
    };
    switch (faults.front().kind) {
    case Kind::Loop:
        return make(Severity::Error, "multicast-loop",
                    Text::tr("The tree of %1 has a loop, so its packets circle and multiply. It closes at %2."));
    case Kind::Split:
        return make(Severity::Error, "multicast-split",
                    Text::tr("The tree of %1 is split. Cut off from the rest: %2."));
    case Kind::Unreached:
        return make(Severity::Error, "multicast-unreached",
                    Text::tr("The tree of %1 does not reach every member: %2."));
    case Kind::OneWay:
        return make(Severity::Error, "multicast-one-way",
                    Text::tr("The tree of %1 has a one-way edge: nothing is forwarded back to %2."));
    case Kind::DownLink:
        return make(Severity::Error, "multicast-down-link",
                    Text::tr("The tree of %1 uses a link that is not active: %2."));
    case Kind::OutsidePartition:
        return make(Severity::Warning, "multicast-outside-partition",
                    Text::tr("%1 has a member that lacks its P_Key, and so drops its packets: %2."));
    case Kind::IdleBranch: break;
    }
    if (snapshot.type == FabricType::OmniPath)
        return make(Severity::Info, "multicast-idle-branch",
                    Text::tr("The tree of %1 has a branch with no member, as is usual without EnablePruning: %2."));
    return make(Severity::Warning, "multicast-idle-branch",
                Text::tr("The tree of %1 has a branch with no member: %2."));
}

std::vector<Finding> findingsOf(const Snapshot& snapshot, const Group& group, const MulticastTree& tree)
{
    std::vector<Finding> findings;
    for (auto first = tree.faults.begin(); first != tree.faults.end();) {
        const auto end = std::ranges::upper_bound(tree.faults, first->kind, {}, &TreeFault::kind);
        findings.push_back(findingOf(snapshot, group, {first, end}));
        first = end;
    }
    return findings;
}

// The partitions that hide their groups from us and hold every port of a tree, smallest first.
std::vector<PKey> partitionsOf(const Snapshot& snapshot, const MulticastTree& tree)
{
    std::vector<const VFabric*> fitting;
    for (const VFabric& vfabric : *snapshot.vfabrics) {
        const auto holds = [&](const MulticastTree::End& end) {
            return membershipOf(vfabric, end.port.port->guid) != Membership::None;
        };
        if (snapshot.groupsHidden(vfabric.pkey) && !tree.ends.empty() && std::ranges::all_of(tree.ends, holds))
            fitting.push_back(&vfabric);
    }
    std::ranges::stable_sort(fitting, {}, [](const VFabric* each) { return each->members.size(); });
    std::vector<PKey> keys;
    std::ranges::transform(fitting, std::back_inserter(keys), &VFabric::pkey);
    return keys;
}

// The manager makes a file's groups first, and every IPoIB host joins the broadcast group before any other. So the
// lowest MLID that fits a partition is its broadcast group's. Other groups of a file cannot be told from one another.
void addHiddenGroups(Multicast& result, const Tiers& tiers, std::vector<Group> waiting)
{
    const Snapshot& snapshot = *result.snapshot;
    for (Group& group : waiting)
        group.pkey = group.pkey.base();
    std::erase_if(waiting,
                  [&](const Group& group) { return !snapshot.groupsHidden(group.pkey) || result.find(group.mgid); });
    std::unordered_set<Lid> named;
    for (const CheckedGroup& each : result.groups)
        named.insert(each.group.mlid);
    for (const auto& entry : result.tables.byMlid) {
        const Lid mlid = entry.first;
        if (named.contains(mlid))
            continue;
        const std::vector<PKey> keys = partitionsOf(snapshot, buildTree(snapshot, tiers, result.tables, mlid, {}));
        CheckedGroup hidden{.group = {.pkey = keys.size() == 1 ? keys.front() : PKey()}, .origin = Origin::Tables};
        for (const PKey key : keys) {
            const auto match = std::ranges::find_if(waiting, [key](const Group& group) {
                return group.pkey == key && meaningOf(group.mgid).kind == MgidMeaning::Kind::Broadcast;
            });
            if (match != waiting.end()) {
                hidden = {*match, Origin::File, true};
                waiting.erase(match);
                break;
            }
        }
        hidden.group.mlid = mlid;
        result.groups.push_back(std::move(hidden));
    }
    for (Group& group : waiting)
        result.groups.push_back({std::move(group), Origin::File, true});
}

void checkTree(Multicast& result, const Tiers& tiers, std::span<CheckedGroup> sharing)
{
    std::vector<const Group*> groups;
    for (const CheckedGroup& each : sharing)
        groups.push_back(&each.group);
    const Group& first = *groups.front();
    const auto tree =
        std::make_shared<MulticastTree>(buildTree(*result.snapshot, tiers, result.tables, first.mlid, groups));
    const std::vector<Finding> findings = findingsOf(*result.snapshot, first, *tree);
    std::ranges::copy_if(findings, std::back_inserter(result.findings),
                         [](const Finding& finding) { return finding.severity > Severity::Info; });
    for (CheckedGroup& each : sharing) {
        each.tree = tree;
        each.findings = findings;
        each.sharers = static_cast<int>(sharing.size()) - 1;
        if (each.group.membersKnown)
            continue;
        each.group.members.clear();
        for (const MulticastTree::End& end : tree->ends)
            each.group.members.push_back({end.port.port->guid});
        std::ranges::sort(each.group.members);
    }
}

// Groups of one partition mostly share their limits, so each set of limits is told of once.
void checkJoins(Multicast& result)
{
    std::set<std::tuple<PKey, int, int>> checked;
    for (const CheckedGroup& each : result.groups) {
        const Group& group = each.group;
        if (!group.mgid || !checked.emplace(group.pkey, group.mtu, group.rate).second)
            continue;
        std::vector<JoinCheck> refused = refusedPorts(*result.snapshot, group);
        // A switch with a base port 0 runs nothing that could join.
        std::erase_if(refused, [](const JoinCheck& check) {
            return check.inactive || (check.port.node->isSwitch() && !check.port.node->enhancedPort0);
        });
        if (refused.empty())
            continue;
        // Beside a host, the switches are only noise.
        if (const auto isSwitch = [](const JoinCheck& check) { return check.port.node->isSwitch(); };
            !std::ranges::all_of(refused, isSwitch))
            std::erase_if(refused, isSwitch);
        std::vector<Guid> ports;
        std::ranges::transform(refused, std::back_inserter(ports),
                               [](const JoinCheck& check) { return check.port.port->guid; });
        result.findings.push_back(
            {refused.front().port.node->isSwitch() ? Severity::Info : Severity::Warning, "multicast-join",
             Text::tr("%n port(s) of its partition cannot join %1: %2. %3", nullptr, static_cast<int>(ports.size()))
                 .arg(text(group.mgid), describePorts(*result.snapshot->topology, ports, 3),
                      explain(*result.snapshot, group, refused.front())),
             group.mgid});
    }
}

void checkTables(Multicast& result)
{
    const Topology& topology = *result.snapshot->topology;
    for (const Node& node : topology.nodes()) {
        if (node.multicastCap > 0 && (!result.smallestTable || node.multicastCap < result.smallestTable->multicastCap))
            result.smallestTable = &node;
    }
    if (const Node* smallest = result.smallestTable; smallest && result.mlidsUsed * 10 >= smallest->multicastCap * 9U)
        result.findings.push_back(
            {Severity::Warning, "multicast-mlids",
             Text::tr("%1 MLIDs are in use, and %2 holds %3. No group can be made once they run out.")
                 .arg(QString::number(result.mlidsUsed), smallest->name, QString::number(smallest->multicastCap)),
             PortRef{smallest->guid, 0}});
    if (result.tables.dropped > 0)
        result.findings.push_back(
            {Severity::Warning, "multicast-dropped",
             Text::tr("Dropped %n block(s) of multicast tables for naming a port that the switch lacks.", nullptr,
                      static_cast<int>(result.tables.dropped))});
    if (result.tables.unread.empty())
        return;
    QStringList names;
    for (const Guid guid : result.tables.unread)
        names << topology.node(guid)->name;
    result.findings.push_back(
        {Severity::Warning, "multicast-unread",
         Text::tr("The multicast tables of %n switch(es) could not be read, so trees through them are "
                  "unverified: %1. They are silent, or closed to this port.",
                  nullptr, static_cast<int>(names.size()))
             .arg(foldNames(names).mid(0, 4).join(u", ")),
         PortRef{*result.tables.unread.begin(), 0}});
}

} // namespace

MgidMeaning meaningOf(Gid mgid)
{
    const std::uint64_t signature = mgid.high >> 32 & 0xffff;
    const std::uint64_t groupHigh = mgid.high & 0xffff;
    if (signature == 0x401b && groupHigh == 0 && mgid.low == 0xffffffff)
        return {MgidMeaning::Kind::Broadcast, "255.255.255.255"};
    if (signature == 0x401b && groupHigh == 0 && mgid.low >> 28 == 0)
        return {MgidMeaning::Kind::Ipv4, QStringLiteral("%1.%2.%3.%4")
                                             .arg(0xe0 | mgid.low >> 24)
                                             .arg(mgid.low >> 16 & 0xff)
                                             .arg(mgid.low >> 8 & 0xff)
                                             .arg(mgid.low & 0xff)};
    if (signature != 0x601b)
        return {};
    // Only the low 80 bits of the address are in the MGID, whose own scope stands in for the rest.
    const Gid address{(mgid.high & 0xff0f'0000'0000'0000) | groupHigh, mgid.low};
    const bool solicited = groupHigh == 0 && mgid.low >> 24 == 0x1ff;
    return {solicited ? MgidMeaning::Kind::SolicitedNode : MgidMeaning::Kind::Ipv6, text(address)};
}

const CheckedGroup* Multicast::find(Gid mgid) const
{
    const auto found = std::ranges::find(groups, mgid, [](const CheckedGroup& each) { return each.group.mgid; });
    return mgid && found != groups.end() ? &*found : nullptr;
}

Multicast checkMulticast(SnapshotPtr snapshot, Mfts tables, const std::optional<std::vector<Group>>& configured)
{
    Multicast result{std::move(snapshot), std::move(tables)};
    const Tiers tiers = tiersOf(*result.snapshot->topology);
    for (const Group& group : *result.snapshot->groups) {
        CheckedGroup& checked = result.groups.emplace_back(CheckedGroup{group});
        if (group.membersKnown && group.members.empty())
            checked.wellKnown = true;
        else if (configured)
            checked.wellKnown = std::ranges::count(*configured, group.mgid, &Group::mgid) > 0;
    }
    addHiddenGroups(result, tiers, configured.value_or(std::vector<Group>()));
    std::ranges::sort(result.groups, {}, [](const CheckedGroup& each) {
        return std::tuple(!each.group.mlid, each.group.mlid, each.group.mgid);
    });
    for (auto first = result.groups.begin(); first != result.groups.end();) {
        const Lid mlid = first->group.mlid;
        const auto end = std::find_if(first + 1, result.groups.end(),
                                      [mlid](const CheckedGroup& each) { return !mlid || each.group.mlid != mlid; });
        checkTree(result, tiers, {first, end});
        result.mlidsUsed += mlid ? 1 : 0;
        first = end;
    }
    checkJoins(result);
    checkTables(result);
    return result;
}

JoinCheck checkJoin(const Snapshot& snapshot, const Group& group, PortView port)
{
    const auto keys = snapshot.keys->find(port.port->guid);
    const bool keysKnown = keys != snapshot.keys->end() && group.pkey.isValid();
    const int rate = port.port->mode.megabits();
    const int mtu = port.port->mtu;
    return {.port = port,
            .inactive = port.port->state != PortState::Active && port.port->state != PortState::Unknown,
            .lacksKey = keysKnown && membershipIn(keys->second, group.pkey) == Membership::None,
            .tooSlow = rate > 0 && rate < group.rate,
            .mtuTooSmall = mtu > 0 && mtu < group.mtu,
            .unverified = !keysKnown || rate == 0 || mtu == 0 || group.rate == 0 || group.mtu == 0};
}

std::vector<JoinCheck> refusedPorts(const Snapshot& snapshot, const Group& group)
{
    std::vector<JoinCheck> refused;
    for (const PortView& port : snapshot.topology->endPorts()) {
        const JoinCheck check = checkJoin(snapshot, group, port);
        if (check.refused() && !check.lacksKey && !port.node->isAggregationNode())
            refused.push_back(check);
    }
    return refused;
}

QString explain(const Snapshot& snapshot, const Group& group, const JoinCheck& check)
{
    const Port& port = *check.port.port;
    const QString name = check.port.name();
    QStringList reasons;
    if (check.inactive)
        reasons << Text::tr("%1 is not active.").arg(name);
    if (check.lacksKey)
        reasons << Text::tr("%1 does not hold the group's P_Key, %2.").arg(name, text(group.pkey));
    if (check.tooSlow) {
        reasons << Text::tr("%1 runs at %2 (%3), and the group needs %4.")
                       .arg(name, rateText(port.mode.megabits()), modeText(port.mode), rateText(group.rate));
        if (const PortView far = snapshot.topology->port(port.peer))
            reasons << Text::tr("The slow link goes to %1.").arg(far.name());
    }
    if (check.mtuTooSmall)
        reasons << Text::tr("%1 has an MTU of %2, and the group needs %3.")
                       .arg(name, mtuText(port.mtu), mtuText(group.mtu));
    if (!reasons.isEmpty())
        return reasons.join(u' ');
    if (check.unverified)
        return Text::tr("Nothing known keeps %1 out, but not all of its P_Keys, rate and MTU can be compared.")
            .arg(name);
    return Text::
        tr("%1 can join: it holds P_Key %2, runs at %3 for the group's %4, and has an MTU of %5 for the group's %6.")
            .arg(name, text(group.pkey), rateText(port.mode.megabits()), rateText(group.rate), mtuText(port.mtu),
                 mtuText(group.mtu));
}

} // namespace heddle::analysis
