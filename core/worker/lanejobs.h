// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/lanes.h"
#include "fabric/path.h"
#include "worker/worker.h"

#include <atomic>

// Lanes and paths for the window. heddlectl awaits the same work through lanetasks.h.
namespace heddle::worker {

struct LaneRequest {
    PortRef port;
    LaneSource source = LaneSource::Auto;      // the port itself, or else the SA
    PortRef other;                             // to compare with…
    LaneSource otherSource = LaneSource::Auto; // …or Files, for the same port as configured

    bool operator==(const LaneRequest&) const = default;
};

struct LaneAnswer {
    SnapshotPtr snapshot;
    analysis::SlUse use;
    PortLanes lanes;
    std::optional<PortLanes> other;
    std::vector<Finding> findings; // its faults, and why there is no `other`
};

// The worker's thread writes it, and any may read it.
struct AuditProgress {
    std::atomic<std::size_t> done = 0;
    std::atomic<std::size_t> total = 0;
};

// OpenSM's lane options as its file has them.
struct LaneOptions {
    QString file;
    QVariantMap options; // as policy::SetOptions takes them
    analysis::SlUse use;
    PortLanes sample{.highCapacity = 64, .lowCapacity = 64}; // our own port, for its VLs and table sizes
};

Job readLanes(Worker& worker, const LaneRequest& request, std::function<void(Result<LaneAnswer>)> done);
Job tracePath(Worker& worker, const PathRequest& request, std::function<void(Result<Path>)> done);
// Auto asks the SA, and the ports for what that lacks. `progress` may be null.
Job auditLanes(Worker& worker, LaneSource source, const std::shared_ptr<AuditProgress>& progress,
               std::function<void(Result<LaneAudit>)> done);
// `reread` looks at the files again first.
Job readLaneOptions(Worker& worker, bool reread, std::function<void(Result<LaneOptions>)> done);

// What OpenSM writes to a port of a kind ("ca", "swe", "sw0", "rtr", or "" for the common options) that has the VLs and
// table sizes of `port`.
PortLanes lanesOfOptions(const QVariantMap& options, const QString& kind,
                         const PortLanes& port = {.highCapacity = 64, .lowCapacity = 64});
// An arbitration table as the options write it, up to its last entry with a weight.
std::vector<Arbitration::Turn> turnsOfOptions(const QVariantMap& options, const QString& kind, bool high);

} // namespace heddle::worker
