// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/recording.h"
#include "policy/configuration.h"
#include "protocol/task.h"
#include "worker/lanejobs.h"

// Saving, opening and comparing snapshots, for the window and for heddlectl.
namespace heddle::worker {

// All that is known of a fabric, with its Recording.
struct Capture {
    SnapshotPtr snapshot;
    std::vector<VFabric> served;
    policy::FileSet files;
    policy::ConfigurationPtr configuration; // null without files
};

struct CaptureRequest {
    std::optional<LaneSource> lanes = LaneSource::Auto; // nothing leaves them out
    bool multicast = true;
    std::shared_ptr<AuditProgress> progress; // of the lanes; may be null
};

// The target's file with its names and policy files. It blocks.
Result<Capture> openCapture(const Target& target);
// A fabric that is followed is read again first, since new P_Keys and joins raise no trap.
protocol::Task<Result<Capture>> capture(Monitor& monitor, CaptureRequest request);
// Gives what it saved. Cancelling it leaves the path as it was.
protocol::Task<Result<SnapshotPtr>> saveSnapshot(Monitor& monitor, QString path, CaptureRequest request);
Job saveSnapshot(Worker& worker, const QString& path, const CaptureRequest& request,
                 std::function<void(Result<SnapshotPtr>)> done);

} // namespace heddle::worker
