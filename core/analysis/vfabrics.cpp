// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/vfabrics.h"

#include <map>

namespace heddle::analysis {
namespace {

bool isIpv4Broadcast(Gid mgid)
{
    return (mgid.high >> 32 & 0xffff) == 0x401b && mgid.low == 0xffffffff;
}

void addGroups(VFabric& vfabric, const std::vector<Group>& groups, bool sharesKey)
{
    for (const Group& group : groups) {
        if (group.pkey != vfabric.pkey || (sharesKey && vfabric.sl && group.sl != vfabric.sl))
            continue;
        vfabric.groups.push_back(group.mgid);
        // On InfiniBand the broadcast group is the only live trace of a partition's settings.
        if (isIpv4Broadcast(group.mgid) && vfabric.record.isEmpty()) {
            vfabric.sl = group.sl;
            vfabric.mtu = group.mtu ? std::optional(group.mtu) : std::nullopt;
            vfabric.rate = group.rate ? std::optional(group.rate) : std::nullopt;
        }
    }
}

template <typename Ranges, typename Value>
bool lists(const Ranges& ranges, Value value)
{
    return std::ranges::any_of(ranges, [&](const auto& range) { return contains(range, value); });
}

} // namespace

std::vector<VFabric> liveVFabrics(const Snapshot& snapshot, std::vector<VFabric> served)
{
    std::vector<const KeyTables::value_type*> tables;
    for (const auto& entry : *snapshot.keys) {
        if (snapshot.topology->portByGuid(entry.first))
            tables.push_back(&entry);
    }
    std::ranges::sort(tables, {}, [](const auto* entry) { return entry->first; });

    // The default partition sorts first.
    const auto order = [](PKey a, PKey b) { return std::pair(a != defaultPKey, a) < std::pair(b != defaultPKey, b); };
    std::map<PKey, std::vector<Member>, decltype(order)> members;
    for (const auto* entry : tables) {
        for (const PKey key : entry->second) {
            if (!key.isValid())
                continue;
            std::vector<Member>& list = members[key.base()];
            const Membership held = key.isFull() ? Membership::Full : Membership::Limited;
            if (list.empty() || list.back().port != entry->first)
                list.push_back({entry->first, held});
            else if (list.back().membership != held)
                list.back().membership = Membership::Both;
        }
    }
    for (const Group& group : *snapshot.groups) {
        if (group.pkey.isValid())
            members[group.pkey];
    }

    std::vector<VFabric> vfabrics = std::move(served);
    for (const auto& [key, list] : members) {
        if (std::ranges::find(vfabrics, key, &VFabric::pkey) == vfabrics.end())
            vfabrics.push_back({.pkey = key, .index = vfabrics.empty() ? 0 : vfabrics.back().index + 1});
    }
    for (VFabric& vfabric : vfabrics) {
        vfabric.members = members[vfabric.pkey];
        addGroups(vfabric, *snapshot.groups, std::ranges::count(vfabrics, vfabric.pkey, &VFabric::pkey) > 1);
    }
    return vfabrics;
}

bool canTalk(const KeyTable& a, const KeyTable& b)
{
    return std::ranges::any_of(a, [&](PKey key) {
        const Membership other = membershipIn(b, key);
        return other != Membership::None && (key.isFull() || isFull(other));
    });
}

std::vector<VFabric> lookUp(const std::vector<VFabric>& vfabrics, const VFabricFilter& filter)
{
    const auto listsService = [&](const VFabric& each) { return lists(each.services, *filter.service); };
    const auto listsMgid = [&](const VFabric& each) {
        return lists(each.mgids, *filter.mgid) || std::ranges::find(each.groups, *filter.mgid) != each.groups.end();
    };
    const bool otherService = filter.service && std::ranges::none_of(vfabrics, listsService);
    const bool otherMgid = filter.mgid && std::ranges::none_of(vfabrics, listsMgid);

    std::vector<VFabric> found;
    for (const VFabric& each : vfabrics) {
        const Membership own = filter.seenFrom ? membershipOf(each, *filter.seenFrom) : Membership::Full;
        if ((filter.name && each.name != *filter.name) || (filter.index && each.index != *filter.index) ||
            (filter.pkey && each.pkey != filter.pkey->base()) || (filter.sl && each.sl != filter.sl) ||
            (filter.service && !(otherService ? each.carriesOtherServices : listsService(each))) ||
            (filter.mgid && !(otherMgid ? each.carriesOtherMgids : listsMgid(each))) || own == Membership::None)
            continue;
        found.push_back(each);
        if (!isFull(own))
            std::erase_if(found.back().members, [&](const Member& member) {
                return !isFull(member.membership) && member.port != filter.seenFrom;
            });
    }
    return found;
}

Membership membershipOf(const VFabric& vfabric, Guid port)
{
    const auto found = std::ranges::lower_bound(vfabric.members, port, {}, &Member::port);
    return found != vfabric.members.end() && found->port == port ? found->membership : Membership::None;
}

const VFabric* findVFabric(const Snapshot& snapshot, PKey key)
{
    const auto found = std::ranges::find(*snapshot.vfabrics, key.base(), &VFabric::pkey);
    return found == snapshot.vfabrics->end() ? nullptr : &*found;
}

} // namespace heddle::analysis
