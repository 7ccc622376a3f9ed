// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/health.h"
#include "protocol/task.h"
#include "worker/worker.h"

// The Overview's checks and mutes, for the window and for heddlectl.
namespace heddle::worker {

// An analysis that has to ask the fabric, and so runs on request.
struct Check {
    using Run = protocol::Task<Result<std::vector<Finding>>> (*)(Monitor&);

    QString source; // of its findings
    QString title;
    QString cost;
    Run run = nullptr;
};

std::vector<Check> healthChecks(); // the cheapest first
Job runCheck(Worker& worker, const Check& check, std::function<void(Result<std::vector<Finding>>)> done);

using Mutes = std::vector<analysis::Mute>;

// They are kept beside the fabric's history of notices.
protocol::Task<Result<Mutes>> readMutes(Monitor& monitor);
Job readMutes(Worker& worker, std::function<void(Result<Mutes>)> done);
// Without a reason, it unmutes. `done` gets all mutes as they then are, with those of other windows.
Job muteFindings(Worker& worker, const std::vector<Finding>& findings, const std::optional<QString>& reason,
                 std::function<void(Result<Mutes>)> done);

} // namespace heddle::worker
