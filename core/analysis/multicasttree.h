// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/tiers.h"
#include "fabric/mft.h"
#include "fabric/snapshot.h"

namespace heddle::analysis {

struct TreeFault {
    enum class Kind : std::uint8_t {
        Loop,             // at: a switch's port whose cable closes it
        Split,            // at: port 0 of the top switch of a part that is cut off
        Unreached,        // at: the member
        IdleBranch,       // at: the switch's port that leads to no member; port 0 when no switch does
        OneWay,           // at: the switch's port that forwards, while its peer does not
        DownLink,         // at: the switch's port
        OutsidePartition, // at: the member
    };

    Kind kind;
    PortView at;
};

// One MLID as the switches are programmed. It points into a topology, which must outlive it.
struct MulticastTree {
    enum class Root : std::uint8_t { None, OnlySwitch, HighestTier, Centre };

    struct Switch {
        const Node* node = nullptr;
        PortMask ports;    // empty for one that is here only for a member or a neighbour
        int parent = -1;   // none at the top of each part
        PortNumber up = 0; // its port toward the parent
        int depth = 0;
        bool unread = false;
        bool idle = false; // no member lies this way
    };

    // An end port that is a member, or that a switch forwards to.
    struct End {
        PortView port;
        int owner = 0;      // its switch
        PortNumber via = 0; // that switch's port
        bool member = false;
    };

    std::vector<Switch> switches; // parents first; the root is the first
    std::vector<End> ends;
    std::vector<TreeFault> faults;
    Root root = Root::None;
    bool verified = true; // false when a switch that it may cross could not be read

    bool forwardsTo(const End& end) const { return switches[end.owner].ports[end.via]; }
};

// `groups` are all those on the MLID. Unless the members of each are known, every port forwarded to counts as one.
MulticastTree buildTree(const Snapshot& snapshot, const Tiers& tiers, const Mfts& tables, Lid mlid,
                        std::span<const Group* const> groups);

// Where one packet goes.
struct Spread {
    struct Visit {
        int hop = 0;    // 1 for the sender's switch
        int copies = 0; // that it sends on
    };

    std::unordered_map<Guid, Visit> switches;
    std::set<PortRef> exits; // the ports that it leaves by
    int receivers = 0;
    int missed = 0; // members that their switch forwards to, but that this packet does not reach
    int depth = 0;  // the most switches on the way to a receiver
    int fanOut = 0; // the most copies that one switch makes
};

Spread spreadFrom(const Topology& topology, const MulticastTree& tree, PortView sender);

} // namespace heddle::analysis
