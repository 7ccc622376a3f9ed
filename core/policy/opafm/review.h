// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/opafm/render.h"

namespace heddle::policy::opafm {

// Why a manager that runs `before` would refuse to reload `after`; none when it would take it.
std::vector<Finding> restartReasons(const Reading& before, const Reading& after);
// The same, as far as the SA's table of a running manager tells.
std::vector<Finding> restartReasons(const std::vector<VFabric>& live, const Reading& after);
// Where the SA's table differs from the file in a way that a reload would settle.
std::vector<Finding> awaitingReload(const std::vector<VFabric>& live, const Reading& reading);
// What else an edit does that its diff does not show.
std::vector<Finding> sideEffects(const Reading& before, const Reading& after);

} // namespace heddle::policy::opafm
