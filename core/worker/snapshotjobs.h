// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/recording.h"
#include "policy/configuration.h"
#include "present/comparison.h"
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

// The target's file, with its node-name map and partitions file. It blocks.
Result<Capture> openCapture(const Target& target);
// A fabric that is followed is read again first, since new P_Keys and joins raise no trap.
protocol::Task<Result<Capture>> capture(Monitor& monitor, CaptureRequest request);
// Gives what it saved. Cancelling it leaves the path as it was.
protocol::Task<Result<SnapshotPtr>> saveSnapshot(Monitor& monitor, QString path, CaptureRequest request);
Job saveSnapshot(Worker& worker, const QString& path, const CaptureRequest& request,
                 std::function<void(Result<SnapshotPtr>)> done);
// Whole sentences on what a snapshot lacks although it was asked for.
QStringList gapsOf(const Snapshot& saved);

struct Compared {
    present::ComparisonPtr comparison;
    bool fileFirst = true;    // the file is the earlier side, as it always is against a live fabric
    bool lanesWanted = false; // the file has lane tables, and compareLanes() would read the fabric's
};

// Compares the open fabric with a file, in all but the lanes of a live one.
protocol::Task<Result<Compared>> compareWith(Monitor& monitor, QString path);
protocol::Task<Result<present::ComparisonPtr>> compareLanes(Monitor& monitor, present::ComparisonPtr rest,
                                                            CaptureRequest request);
Job compareWith(Worker& worker, const QString& path, std::function<void(Result<Compared>)> done);
Job compareLanes(Worker& worker, const present::ComparisonPtr& rest, const std::shared_ptr<AuditProgress>& progress,
                 std::function<void(Result<present::ComparisonPtr>)> done);

} // namespace heddle::worker
