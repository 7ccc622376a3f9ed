// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/lanecollector.h"

// Reading SL-to-VL maps (SL to SC to VL on Omni-Path) and arbitration tables.
namespace heddle::protocol {

// From Port or Sa. Auto asks the `preferred` of those two, and the other for what that does not give.
// Ports of one node should be next to each other, as the SA is then asked once for them all.
Task<LaneReading> readLanes(Session& session, SnapshotPtr snapshot, std::vector<LaneAsk> asks, LaneSource source,
                            LaneSource preferred);

} // namespace heddle::protocol
