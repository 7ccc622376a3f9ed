// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/notice.h"
#include "fabric/snapshot.h"

namespace heddle::analysis {

// The traps that a manager would have reported between two snapshots: ports and groups that came or went (64 to 67).
// With `hiddenOnly`, just the ports that the SA does not report to our port.
std::vector<Trap> inferTraps(const Snapshot& before, const Snapshot& after, bool hiddenOnly);

// The cables between switches of `before` whose ports are down in `after`. Trap 128 names neither port nor direction.
std::vector<Cable> cablesLost(const Topology& before, const Topology& after);

// Whether the SA withholds some port, and so its notices, from ours.
bool hasHiddenPorts(const Snapshot& snapshot);

} // namespace heddle::analysis
