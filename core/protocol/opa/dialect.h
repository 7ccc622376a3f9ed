// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/dialect.h"

namespace heddle::protocol {

const Dialect& omniPath();

// Without its members, which the record does not hold. No limit on the MTU or the rate leaves that empty.
VFabric readVfInfo(ByteView record);

} // namespace heddle::protocol
