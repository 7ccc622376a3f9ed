// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/manager.h"

namespace heddle::deploy {

const Driver& openSmDriver();

} // namespace heddle::deploy
