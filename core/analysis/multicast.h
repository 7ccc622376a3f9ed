// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/multicasttree.h"

namespace heddle::analysis {

// What an MGID stands for under IP over InfiniBand (RFC 4391).
struct MgidMeaning {
    enum class Kind : std::uint8_t { Other, Broadcast, Ipv4, Ipv6, SolicitedNode };

    Kind kind = Kind::Other;
    QString address; // the IP group
};

MgidMeaning meaningOf(Gid mgid);

struct CheckedGroup {
    enum class Origin : std::uint8_t {
        Sa,
        File,   // the SA hides it; its MLID, if any, is that of the tree which fits its partition
        Tables, // only the switches know of it, so it has no MGID
    };

    Group group; // without `membersKnown`, its members are the ports that the switches forward to
    Origin origin = Origin::Sa;
    std::optional<bool> wellKnown;             // the manager made it, and keeps it without members
    int sharers = 0;                           // other groups on its MLID
    std::shared_ptr<const MulticastTree> tree; // never null
    std::vector<Finding> findings;             // of its tree
};

// Every group of a fabric with its tree, checked. Immutable.
struct Multicast {
    SnapshotPtr snapshot;
    Mfts tables;
    std::vector<CheckedGroup> groups; // by MLID, then MGID
    std::vector<Finding> findings;    // of all trees, each once, and of the fabric as a whole
    std::size_t mlidsUsed = 0;
    const Node* smallestTable = nullptr; // the switch that holds the fewest MLIDs

    const CheckedGroup* find(Gid mgid) const;
};

using MulticastPtr = std::shared_ptr<const Multicast>;

// `configured` holds the groups of the manager's files in their order, when those could be read.
Multicast checkMulticast(SnapshotPtr snapshot, Mfts tables, const std::optional<std::vector<Group>>& configured);

// Why the SA would refuse a port's join.
struct JoinCheck {
    PortView port;
    bool inactive = false;
    bool lacksKey = false;
    bool tooSlow = false;
    bool mtuTooSmall = false;
    bool unverified = false; // a number that decides it is not known

    bool refused() const { return inactive || lacksKey || tooSlow || mtuTooSmall; }
};

JoinCheck checkJoin(const Snapshot& snapshot, const Group& group, PortView port);
// The ports of the group's partition that cannot join it, switches' own ports included.
std::vector<JoinCheck> refusedPorts(const Snapshot& snapshot, const Group& group);
// The answer in sentences, with the numbers.
QString explain(const Snapshot& snapshot, const Group& group, const JoinCheck& check);

} // namespace heddle::analysis
