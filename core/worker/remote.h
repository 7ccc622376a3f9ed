// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/seats.h"
#include "engine/messages.h"
#include "worker/target.h"

// What a target that names other machines comes to.
namespace heddle::worker {

// The machine that the port is on, then those named for the managers. None is connected yet.
deploy::Hosts hostsOf(const Target& target);
// heddle-agent behind ssh. Its errors name the host and say what to do.
Result<std::unique_ptr<engine::Channel>> openRemoteChannel(const Target& target);
// How many active ports the target's adapter and port leave to choose from. Blocks.
Result<int> countActivePorts(const Target& target);

} // namespace heddle::worker
