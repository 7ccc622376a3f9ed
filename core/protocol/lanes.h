// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/lanecollector.h"

// Reading SL-to-VL maps (SL to SC to VL on Omni-Path) and arbitration tables.
namespace heddle::protocol {

// From Port or Sa. Auto asks the `preferred` of those two, and the other for what that does not give.
// Ports of one node should be next to each other, as the SA is then asked once for them all.
Task<LaneReading> readLanes(Session& session, SnapshotPtr snapshot, std::vector<LaneAsk> asks, LaneSource source,
                            LaneSource preferred, std::optional<LaneMap> fabricChannels = {});

// An Omni-Path node knows the SCs of its own vFabrics' SLs alone, while a switch forwards those of all. This joins
// every node's SL-to-SC map, from the SA. readLanes() calls it unless it is given the result.
Task<LaneMap> readFabricChannels(Session& session, SnapshotPtr snapshot);

} // namespace heddle::protocol
