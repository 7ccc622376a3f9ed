// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/dialect.h"

namespace heddle::protocol {

// The P_Key tables of end ports, from the ports themselves. Those that we may not ask come from the SA's cache, if it
// shows them. A port that could not be read whole has no entry.
Task<KeyTables> readKeys(Session& session, SnapshotPtr snapshot, std::vector<Guid> ports);

std::vector<Guid> allEndPorts(const Topology& topology);

} // namespace heddle::protocol
