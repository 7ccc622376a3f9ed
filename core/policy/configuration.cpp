// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/configuration.h"

#include <bitset>

namespace heddle::policy {

const ConfiguredVFabric* Configuration::find(const QString& id) const
{
    const auto found = std::ranges::find(vfabrics, id, &ConfiguredVFabric::id);
    return found == vfabrics.end() ? nullptr : &*found;
}

const ConfiguredVFabric* Configuration::find(PKey key) const
{
    const auto found = std::ranges::find_if(vfabrics, [&](const ConfiguredVFabric& each) {
        return each.state == State::Active && each.vfabric.pkey == key.base();
    });
    return found == vfabrics.end() ? nullptr : &*found;
}

std::optional<PKey> freeKey(const Configuration& configuration, const Snapshot& snapshot)
{
    std::bitset<0x8000> used;
    for (const ConfiguredVFabric& each : configuration.vfabrics)
        used.set(each.vfabric.pkey.base().value);
    for (const auto& [port, table] : *snapshot.keys) {
        for (const PKey key : table)
            used.set(key.base().value);
    }
    for (unsigned key = 1; key < defaultPKey.value; ++key) {
        if (!used[key])
            return PKey(key);
    }
    return std::nullopt;
}

std::vector<VFabric> nameVFabrics(std::vector<VFabric> live, const Configuration& configuration)
{
    for (VFabric& each : live) {
        // A vFabric that the SA serves as a record lacks only its applications, and may share its key.
        const bool served = !each.record.isEmpty();
        const auto named = std::ranges::find(configuration.vfabrics, each.name,
                                             [](const ConfiguredVFabric& other) { return other.vfabric.name; });
        const ConfiguredVFabric* configured = !served                                 ? configuration.find(each.pkey)
                                              : named == configuration.vfabrics.end() ? nullptr
                                                                                      : &*named;
        if (!configured)
            continue;
        const VFabric& known = configured->vfabric;
        each.name = known.name;
        if (configuration.rejects(Role::VFabrics))
            continue;
        each.services = known.services;
        each.mgids = known.mgids;
        each.carriesOtherServices = known.carriesOtherServices;
        each.carriesOtherMgids = known.carriesOtherMgids;
        if (served)
            continue;
        each.sl = known.sl ? known.sl : each.sl;
        each.mtu = each.mtu ? each.mtu : known.mtu;
        each.rate = each.rate ? each.rate : known.rate;
        each.bandwidth = each.bandwidth ? each.bandwidth : known.bandwidth;

        // The SA hides the groups of a partition that our port is not in.
        for (const Gid mgid : known.groups) {
            if (std::ranges::find(each.groups, mgid) == each.groups.end())
                each.groups.push_back(mgid);
        }
    }
    return live;
}

} // namespace heddle::policy
