// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/access.h"

#include "fabric/hostlist.h"
#include "fabric/recording.h"
#include "fabric/text.h"
#include "policy/reach.h"

#include <QCoreApplication>
#include <map>
#include <set>

namespace heddle::policy {
namespace {

struct Access {
    Q_DECLARE_TR_FUNCTIONS(Access)
};

// By partition, and then by GUID.
std::map<PKey, std::vector<Member>> hostMembers(const Topology& topology, const KeyTables& keys)
{
    std::map<PKey, std::vector<Member>> members;
    for (const PortView& view : topology.endPorts()) {
        const auto table = keys.find(view.port->guid);
        if (!isHostPort(view) || table == keys.end())
            continue;
        for (const PKey key : table->second) {
            std::vector<Member>& list = members[key.base()];
            if (list.empty() || list.back().port != view.port->guid)
                list.push_back({view.port->guid, membershipIn(table->second, key)});
        }
    }
    members.erase(PKey());
    for (auto& [key, list] : members)
        std::ranges::sort(list);
    return members;
}

std::optional<Isolation::Leak> leakThrough(const std::vector<Member>& other, const std::vector<Guid>& inside)
{
    std::array<std::vector<Member>, 2> sides; // outside, inside
    for (const Member& member : other)
        sides[std::ranges::binary_search(inside, member.port)].push_back(member);
    const auto talking = [&](bool side) {
        const auto& across = sides[!side];
        const bool fullAcross = std::ranges::any_of(across, isFull, &Member::membership);
        std::vector<Guid> ports;
        for (const Member& member : sides[side]) {
            if (fullAcross || (isFull(member.membership) && !across.empty()))
                ports.push_back(member.port);
        }
        return ports;
    };
    Isolation::Leak leak{.members = talking(true), .outsiders = talking(false)};
    return leak.members.empty() ? std::nullopt : std::optional(std::move(leak));
}

void addConfigured(Isolation::Entry& entry, const Configuration& names, const std::vector<Guid>& unread)
{
    for (const ConfiguredVFabric& each : names.vfabrics) {
        if (each.vfabric.pkey != entry.pkey || each.state != State::Active)
            continue;
        if (each.vfabric.name != entry.name && !each.vfabric.name.isEmpty())
            entry.sharesKeyWith << each.vfabric.name;
        entry.sharesKeyWith << each.aliases;
        for (const Member& member : each.vfabric.members) {
            if (std::ranges::binary_search(unread, member.port))
                entry.unread.push_back(member.port);
        }
    }
}

} // namespace

Reach canReach(const Topology& topology, const KeyTables& keys, const Configuration* names, Guid a, Guid b)
{
    Reach reach;
    for (const Guid port : {a, b}) {
        if (!keys.contains(port)) {
            reach.reason = (topology.portByGuid(port) ? Access::tr("The keys of %1 were not read.")
                                                      : Access::tr("%1 is not on the fabric."))
                               .arg(topology.portName(port));
            return reach;
        }
    }
    std::set<PKey> own;
    for (const PKey key : keys.at(a))
        own.insert(key.base());
    QStringList usable;
    QStringList limited;
    for (const PKey key : own) {
        const Reach::Shared shared{key, nameOf(names, key), membershipIn(keys.at(a), key),
                                   membershipIn(keys.at(b), key)};
        if (shared.b == Membership::None)
            continue;
        (shared.usable() ? usable : limited) << shared.name;
        reach.shared.push_back(shared);
    }
    reach.answer = usable.isEmpty() ? Reach::Answer::No : Reach::Answer::Yes;
    const QString nameA = topology.portName(a);
    const QString nameB = topology.portName(b);
    if (!usable.isEmpty())
        reach.reason = Access::tr("%1 can reach %2 on %3.").arg(nameA, nameB, usable.join(", "));
    else if (limited.isEmpty())
        reach.reason = Access::tr("%1 cannot reach %2: they are in no vFabric together.").arg(nameA, nameB);
    else
        reach.reason =
            Access::tr("%1 cannot reach %2: both are limited members of %3, and two limited members cannot talk.")
                .arg(nameA, nameB, limited.join(", "));
    return reach;
}

Isolation findIsolation(const Snapshot& snapshot, const KeyTables& keys, const Configuration* names)
{
    const Topology& topology = *snapshot.topology;
    Isolation isolation;
    for (const PortView& view : topology.endPorts()) {
        if (isHostPort(view) && !keys.contains(view.port->guid))
            isolation.unread.push_back(view.port->guid);
    }
    std::ranges::sort(isolation.unread);

    const auto members = hostMembers(topology, keys);
    for (const auto& [key, list] : members) {
        if (key == defaultPKey)
            continue;
        Isolation::Entry entry{key, nameOf(names, key)};
        std::set<PKey> others;
        for (const Member& member : list) {
            const KeyTable& table = keys.at(member.port);
            const PortView leaf = topology.port(topology.portByGuid(member.port).port->peer);
            entry.members.push_back(member.port);
            for (const PKey held : table)
                others.insert(held.base());
            if (isFull(membershipIn(table, defaultPKey)))
                entry.fullInDefault.push_back(member.port);
            if (!leaf || leaf.port->state == PortState::Unknown || isTopologyFile(snapshot))
                entry.unread.push_back(member.port);
            else if (!leaf.port->enforcesInbound || !leaf.port->enforcesOutbound)
                entry.unenforced.push_back(member.port);
        }
        for (const PKey other : others) {
            if (auto leak =
                    other.isValid() && other != key ? leakThrough(members.at(other), entry.members) : std::nullopt) {
                leak->pkey = other;
                leak->name = nameOf(names, other);
                entry.leaks.push_back(std::move(*leak));
            }
        }
        if (names)
            addConfigured(entry, *names, isolation.unread);
        isolation.vfabrics.push_back(std::move(entry));
    }
    return isolation;
}

QString isolationText(const Isolation& isolation, const Topology& topology)
{
    const auto all = [&](const std::vector<Guid>& ports) { return describePorts(topology, ports, maxExpandedNames); };
    QStringList lines;
    for (const Isolation::Entry& entry : isolation.vfabrics) {
        const bool open = !entry.leaks.empty() || !entry.unenforced.empty();
        lines << Access::tr("%1 (%2): %3")
                     .arg(entry.name, text(entry.pkey),
                          entry.isolated() ? Access::tr("isolated")
                          : open           ? Access::tr("not isolated")
                                           : Access::tr("not verified"));
        const auto tell = [&](const QString& words, const std::vector<Guid>& ports) {
            if (!ports.empty())
                lines << "  " + words.arg(all(ports));
        };
        tell(Access::tr("Members: %1"), entry.members);
        if (!entry.sharesKeyWith.isEmpty())
            lines << "  " + Access::tr("Shares its P_Key with: %1").arg(entry.sharesKeyWith.join(", "));
        for (const Isolation::Leak& leak : entry.leaks)
            lines << "  " + Access::tr("On %1 (%2), %3 can talk to %4")
                                .arg(leak.name, text(leak.pkey), all(leak.members), all(leak.outsiders));
        tell(Access::tr("Full members of Default: %1"), entry.fullInDefault);
        tell(Access::tr("The switch port does not enforce P_Keys for: %1"), entry.unenforced);
        tell(Access::tr("Not read: %1"), entry.unread);
    }
    if (lines.isEmpty())
        lines << Access::tr("No host is in any vFabric but Default.");
    if (!isolation.unread.empty())
        lines << Access::tr("Not read, so they may hold any key: %1").arg(all(isolation.unread));
    // Any host can put control characters in its description.
    for (QString& line : lines)
        std::ranges::replace_if(line, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(u'?'));
    return lines.join(u'\n') + u'\n';
}

bool rememberCabling(Cabling& cabling, const Topology& topology)
{
    bool changed = false;
    for (const PortView& view : topology.endPorts()) {
        if (isHostPort(view) && view.port->peer)
            changed |= std::exchange(cabling[view.port->guid], view.port->peer) != view.port->peer;
    }
    return changed;
}

std::vector<Replacement> findReplacements(const Configuration& configuration, const Topology& topology,
                                          const Cabling& cabling)
{
    std::map<Guid, Replacement> offers;
    for (const ConfiguredVFabric& each : configuration.vfabrics) {
        for (const Member& away : each.absent) {
            const auto cable = cabling.find(away.port);
            const PortView leaf = cable == cabling.end() ? PortView() : topology.port(cable->second);
            const PortView heir = leaf ? topology.port(leaf.port->peer) : PortView();
            if (!isHostPort(heir))
                continue;
            // One that is already what the absent port was has nothing to inherit.
            if (std::ranges::binary_search(each.vfabric.members, Member{heir.port->guid, away.membership}))
                continue;
            offers.emplace(away.port,
                           Replacement{away.port, heir.port->guid, cable->second,
                                       Access::tr("%1 (%2) is cabled to %3 port %4, where the absent member %5 was.")
                                           .arg(heir.name(), text(heir.port->guid), leaf.node->name,
                                                QString::number(leaf.port->number), text(away.port))});
        }
    }
    std::vector<Replacement> list;
    list.reserve(offers.size());
    for (auto& [port, offer] : offers)
        list.push_back(std::move(offer));
    return list;
}

} // namespace heddle::policy
