// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "worker/monitor.h"
#include "worker/policyjobs.h"

// What the editor and `heddlectl policy` both do. The window reaches it through policyjobs.h.
namespace heddle::worker {

inline constexpr int furtherReloads = 2; // for an OpenSM that needs more than one sweep

protocol::Task<Result<PolicyFiles>> readPolicy(Monitor& monitor);
protocol::Task<Result<PolicyFiles>> readOfflinePolicy(Monitor& monitor, std::vector<OpenedFile> opened);
protocol::Task<Result<std::vector<policy::Change>>> readPolicyHistory(Monitor& monitor);
// Change 0 is the last one: only its own files go back, and only if nobody has changed them since.
protocol::Task<Result<policy::Plan>> planVersion(Monitor& monitor, int change, bool before);
protocol::Task<Result<policy::Plan>> planWithout(Monitor& monitor, int change);
protocol::Task<Result<Applied>> applyPlan(Monitor& monitor, policy::Plan plan, Delivering how, Progress progress);
protocol::Task<Result<Applied>> recoverChange(Monitor& monitor, Recovering choice, Delivering how, Progress progress);

// Needs no fabric, and touches none. Dropping the task ends the lab.
protocol::Task<Result<policy::Rehearsal>> rehearse(SnapshotPtr site, policy::Plan plan, bool restart,
                                                   Progress progress);

// The snapshot with every port's keys, and the groups, read just now. A silent port has no table in it.
protocol::Task<SnapshotPtr> readBack(Monitor& monitor);
policy::Drift driftOf(const PolicyFiles& read, const Snapshot& snapshot);
QString verificationText(const policy::Verification& verification, const Topology& topology);
Result<std::shared_ptr<const policy::Dialect>> dialectOf(const Snapshot& snapshot);

} // namespace heddle::worker
