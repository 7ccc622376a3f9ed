// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/finding.h"
#include "fabric/group.h"
#include "fabric/vfabric.h"

#include <QDateTime>
#include <memory>

namespace heddle {

struct Manager {
    enum class State : std::uint8_t { NotActive, Discovering, Standby, Master };

    Guid port;
    Lid lid;
    int priority = 0;
    State state = State::NotActive;

    bool operator==(const Manager&) const = default;
};

struct Recording;

// Everything known of one fabric at one time. Immutable; a part that did not change is shared with the one before.
struct Snapshot {
    enum class Source : std::uint8_t { None, Sa, Sweep, File };

    template <typename T>
    using Part = std::shared_ptr<const T>;

    FabricType type = FabricType::InfiniBand;
    Source source = Source::None;
    QDateTime time;
    Guid localPort;
    std::vector<Manager> managers; // the master first

    // No part is ever null.
    Part<Topology> topology = std::make_shared<Topology>();
    Part<KeyTables> keys = std::make_shared<KeyTables>();
    Part<std::vector<Group>> groups = std::make_shared<std::vector<Group>>();       // by MGID
    Part<std::vector<VFabric>> vfabrics = std::make_shared<std::vector<VFabric>>(); // live

    // What a saved snapshot holds of the tables that a live fabric is asked for as needed. Otherwise null.
    std::shared_ptr<const Recording> recording;

    bool keysRead = false;         // false while only the topology is in
    bool groupsRead = false;       // false too when the SA did not answer
    bool saViewPartial = false;    // the SA hides nodes, and so their notices, from our port
    std::vector<Finding> findings; // what could not be seen, and why

    const Manager* master() const
    {
        return !managers.empty() && managers.front().state == Manager::State::Master ? &managers.front() : nullptr;
    }

    // The SA shows a port nothing of a partition that it is not in.
    bool groupsHidden(PKey key) const
    {
        // An opa-fm that lists members checks no key, and hides nothing.
        if (type == FabricType::OmniPath && groupsRead && !groups->empty() && groups->front().membersKnown)
            return false;
        const auto own = keys->find(localPort);
        return !groupsRead || (own != keys->end() && membershipIn(own->second, key) == Membership::None);
    }
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace heddle
