// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/multicast.h"
#include "protocol/task.h"
#include "worker/worker.h"

namespace heddle::worker {

struct MulticastRequest {
    Mfts::Source source = Mfts::Source::Sa;
    analysis::MulticastPtr previous; // comes back itself when nothing has changed
    Lid only;                        // with `previous`: read this MLID again, and keep the others
    bool groupsAreFresh = false;     // the monitor has only just read them
};

// Reads the groups and the switches' tables, and checks every tree. Fails where no fabric is open.
protocol::Task<Result<analysis::MulticastPtr>> readMulticast(Monitor& monitor, MulticastRequest request);
Job readMulticast(Worker& worker, const MulticastRequest& request,
                  std::function<void(Result<analysis::MulticastPtr>)> done);

} // namespace heddle::worker
