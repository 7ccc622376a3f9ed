// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/vfabrics.h"
#include "protocol/task.h"
#include "worker/worker.h"

namespace heddle::worker {

class Monitor;

// As analysis::lookUp, but an SA that serves vFabrics says which of them carry a service ID or an MGID. Nothing
// else can, short of the manager's files.
protocol::Task<Result<std::vector<VFabric>>> lookUp(Monitor& monitor, analysis::VFabricFilter filter);
Job lookUpVFabrics(Worker& worker, const analysis::VFabricFilter& filter,
                   std::function<void(Result<std::vector<VFabric>>)> done);

} // namespace heddle::worker
