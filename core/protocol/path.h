// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/path.h"
#include "protocol/dialect.h"

namespace heddle::protocol {

// The port by which a switch forwards a LID: 0 for its own, 255 for none. Nothing when the table cannot be read.
Task<std::optional<PortNumber>> readForwarding(Session& session, SnapshotPtr snapshot, Guid node, Lid destination,
                                               LaneSource source);

struct PathRecord {
    PKey pkey;
    ServiceLevel sl;
    std::optional<int> mtu;
    std::optional<int> rate;
};

// What the SA tells a host that asks for this path; nothing when it has none.
Task<Result<std::optional<PathRecord>>> askPathRecord(Session& session, Guid from, Guid to, PathRequest request);

} // namespace heddle::protocol
