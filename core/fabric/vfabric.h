// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/ids.h"

#include <QByteArray>
#include <QString>
#include <span>
#include <unordered_map>
#include <vector>

namespace heddle {

enum class Membership : std::uint8_t { None = 0, Limited = 1, Full = 2, Both = 3 };

constexpr bool isFull(Membership membership)
{
    return membership >= Membership::Full;
}

// A port's P_Keys in index order. 0x0000 is a hole; trailing holes are left out.
using KeyTable = std::vector<PKey>;
// By port GUID. A port that was not read has no entry.
using KeyTables = std::unordered_map<Guid, KeyTable>;

constexpr Membership membershipIn(std::span<const PKey> table, PKey key)
{
    unsigned found = 0;
    for (const PKey held : table) {
        if (held.isValid() && held.base() == key.base())
            found |= held.isFull() ? 2U : 1U;
    }
    return static_cast<Membership>(found);
}

struct Member {
    Guid port;
    Membership membership = Membership::None;

    auto operator<=>(const Member&) const = default;
};

// The values v with first <= (v & mask) <= last.
template <typename T>
struct Range {
    T first;
    T last;
    T mask;

    bool operator==(const Range&) const = default;
};
using ServiceRange = Range<ServiceId>;
using MgidRange = Range<Gid>;

constexpr bool contains(const ServiceRange& range, ServiceId id)
{
    const ServiceId masked(id.value & range.mask.value);
    return range.first <= masked && masked <= range.last;
}

constexpr bool contains(const MgidRange& range, Gid gid)
{
    const Gid masked{gid.high & range.mask.high, gid.low & range.mask.low};
    return range.first <= masked && masked <= range.last;
}

// One model for both kinds of fabric, and for the live, configured and draft states. An empty optional is unknown.
struct VFabric {
    QString name; // empty when no file names it
    PKey pkey;    // the low 15 bits
    int index = 0;
    std::vector<Member> members; // by port GUID
    std::optional<ServiceLevel> sl;
    std::optional<int> mtu;       // bytes
    std::optional<int> rate;      // Mb/s
    std::optional<int> bandwidth; // percent, under saturation
    std::vector<ServiceRange> services;
    std::vector<MgidRange> mgids;
    bool carriesOtherServices = false; // those that no vFabric lists
    bool carriesOtherMgids = false;
    std::vector<Gid> groups; // its multicast groups
    QByteArray record;       // Omni-Path's VFInfoRecord

    bool operator==(const VFabric&) const = default;
};

} // namespace heddle
