// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/manager.h"

namespace heddle::deploy {

// opa-fm's `sm`, one process for each <Fm>. Only that process is ever signalled: the packaged reload scripts signal
// every process with "sm" in its name.
const Driver& opaFmDriver();

} // namespace heddle::deploy
