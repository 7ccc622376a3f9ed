// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/recording.h"
#include "worker/lanejobs.h"
#include "worker/monitor.h"

namespace heddle::worker {

analysis::SlUse slUseOf(const Monitor& monitor);
// Fails unless the fabric has this port, and is live or a snapshot with lane tables.
Result<> canReadLanes(Monitor& monitor, PortRef port);

protocol::Task<Result<LaneAnswer>> readLanes(Monitor& monitor, LaneRequest request);
protocol::Task<Result<LaneAudit>> auditLanes(Monitor& monitor, LaneSource source,
                                             std::shared_ptr<AuditProgress> progress);
// Every input of every port that is up, at the pace of an audit.
protocol::Task<Result<LaneTables>> recordLanes(Monitor& monitor, LaneSource source,
                                               std::shared_ptr<AuditProgress> progress);
protocol::Task<Result<Path>> tracePath(Monitor& monitor, PathRequest request);

} // namespace heddle::worker
