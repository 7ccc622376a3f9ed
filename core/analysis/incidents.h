// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/noticehistory.h"

namespace heddle::analysis {

inline constexpr int flapThreshold = 3; // times down, each within the quiet period of the one before

// Runs that have one cause, or a run by itself.
struct Incident {
    enum class Kind : std::uint8_t {
        Single,
        Flap,
        UnplacedFlap, // a switch reports many more changes than were seen on its ports
        DeadSwitch,
    };

    Kind kind = Kind::Single;
    NoticeRun head;              // the link going down, or the switch leaving
    std::vector<NoticeRun> rest; // the latest first
    qint64 times = 0;            // that the link went down
    bool open = false;

    qint64 first() const;
    qint64 last() const;
    bool isAcknowledged() const;
};

// Groups runs, the latest first. A flap is open until a quiet period has passed, and a dead switch until it is in the
// topology again or acknowledged. `complete` says that no filter has taken link events out.
std::vector<Incident> groupIncidents(std::vector<NoticeRun> runs, const Topology& topology, qint64 now, bool complete);

} // namespace heddle::analysis
