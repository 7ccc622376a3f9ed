// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/ids.h"

#include <bitset>
#include <map>
#include <set>

namespace heddle {

inline constexpr Lid firstMlid{0xc000};
inline constexpr std::size_t mostMlids = 0x3fff;

using PortMask = std::bitset<256>; // bit n: port n

// The switches' multicast forwarding tables.
struct Mfts {
    enum class Source : std::uint8_t {
        Sa, // the manager's copy; a switch that it hides is asked itself
        Switches,
    };
    using Entries = std::map<Guid, PortMask>; // by switch; none is empty

    std::map<Lid, Entries> byMlid;
    std::set<Guid> unread;         // switches whose table is not known, or not all of it
    std::size_t askedDirectly = 0; // switches
    std::size_t dropped = 0;       // blocks that named a port which their switch lacks

    bool operator==(const Mfts&) const = default;
};

} // namespace heddle
