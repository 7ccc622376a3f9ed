// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/counters.h"
#include "protocol/session.h"

#include <QDeadlineTimer>

// Reads the performance agents, by Gets alone.
namespace heddle::protocol {

// What one reading learns for the next, so that it need not ask again.
struct CounterMemory {
    struct Offer {
        bool allPorts = false;
        bool wait = false;
        bool wideData = false;
        bool multicast = false;
        bool wideErrors = false;
    };

    struct Path {
        PKey key = defaultPKey;
        std::optional<ServiceLevel> sl; // empty: the SA knows no path
    };

    std::unordered_map<Guid, Offer> offers; // by the GUID of the agent's end port
    std::unordered_map<Lid, Path> paths;
    QDeadlineTimer pathsExpire;
};

// A port that does not answer is left out, with a finding. `memory` outlives the task, and serves one at a time.
Task<CounterReading> readCounters(Session& session, SnapshotPtr snapshot, CounterRequest request,
                                  CounterMemory& memory);

} // namespace heddle::protocol
