// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/dialect.h"

namespace heddle::protocol {

const Dialect& infiniBand();

} // namespace heddle::protocol
