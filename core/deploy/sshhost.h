// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/host.h"
#include "deploy/ssh.h"

namespace heddle::deploy {

// A machine with nothing of Heddle's on it, worked through one shell. It connects when first used, and again after a
// loss, but not while it should hold a lock: a change that was cut off stays unfinished. Any thread may call it.
std::shared_ptr<Host> makeSshHost(const Remote& remote);

} // namespace heddle::deploy
