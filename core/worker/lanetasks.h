// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "worker/lanejobs.h"
#include "worker/monitor.h"

namespace heddle::worker {

analysis::SlUse slUseOf(const Monitor& monitor);
// Fails unless there is a live fabric with this port.
Result<> canReadLanes(Monitor& monitor, PortRef port);

protocol::Task<Result<LaneAnswer>> readLanes(Monitor& monitor, LaneRequest request);
protocol::Task<Result<LaneAudit>> auditLanes(Monitor& monitor, LaneSource source,
                                             std::shared_ptr<AuditProgress> progress);
protocol::Task<Result<Path>> tracePath(Monitor& monitor, PathRequest request);

} // namespace heddle::worker
