// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/configuration.h"

// Who can talk to whom. `keys` are the live tables or a Configuration's; `names`, if given, names the vFabrics.
namespace heddle::policy {

struct Reach {
    enum class Answer : std::uint8_t { Yes, No, Unknown };
    struct Shared {
        PKey pkey;
        QString name;
        Membership a = Membership::None;
        Membership b = Membership::None;

        bool usable() const { return isFull(a) || isFull(b); }
    };

    Answer answer = Answer::Unknown;
    std::vector<Shared> shared; // every vFabric that both are in
    QString reason;             // whole sentences
};

Reach canReach(const Topology& topology, const KeyTables& keys, const Configuration* names, Guid a, Guid b);

// What keeps each vFabric's hosts apart from the others, and what does not. Lists are of host ports.
struct Isolation {
    struct Leak {
        PKey pkey; // another key, by which members can talk to hosts outside
        QString name;
        std::vector<Guid> members;
        std::vector<Guid> outsiders;
    };
    struct Entry {
        PKey pkey;
        QString name;
        std::vector<Guid> members;
        QStringList sharesKeyWith; // other names that the files give this key
        std::vector<Leak> leaks;
        std::vector<Guid> fullInDefault;
        std::vector<Guid> unenforced; // their switch port does not check P_Keys both ways
        std::vector<Guid> unread;     // configured members whose table, or members whose switch port, was not read

        bool isolated() const { return leaks.empty() && unenforced.empty() && unread.empty(); }
    };

    std::vector<Entry> vfabrics; // all but Default
    std::vector<Guid> unread;    // they may hold any key
};

Isolation findIsolation(const Snapshot& snapshot, const KeyTables& keys, const Configuration* names);
QString isolationText(const Isolation& isolation, const Topology& topology); // the report, as plain text

// A port that has appeared where an absent member was cabled. The edit ReplaceGuid takes the offer.
struct Replacement {
    Guid from;
    Guid to;
    PortRef cable; // the switch port
    QString summary;
};

// Where each host port was last seen.
using Cabling = std::unordered_map<Guid, PortRef>;
// Whether anything was new.
bool rememberCabling(Cabling& cabling, const Topology& topology);
std::vector<Replacement> findReplacements(const Configuration& configuration, const Topology& topology,
                                          const Cabling& cabling);

} // namespace heddle::policy
