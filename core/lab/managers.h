// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <QString>

namespace heddle::lab {

// The user's own copy of the managers and their tools, laid out as their packages are.
QString managersFolder();

// Downloads Debian's packages and unpacks them there, running none of their scripts. It needs no root, blocks, and
// leaves an earlier copy alone when it fails.
[[nodiscard]] Result<> fetchManagers();

} // namespace heddle::lab
