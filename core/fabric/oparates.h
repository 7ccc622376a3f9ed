// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/units.h"

namespace heddle {

// In Mb/s. Omni-Path borrows the nearest InfiniBand code for each of its own rates.
inline std::optional<int> omniPathRate(int code)
{
    switch (code) {
    case 11: return 12'500;
    case 7: return 37'500;
    case 12: return 50'000;
    case 9: return 75'000;
    default: return rateMegabits(code);
    }
}

} // namespace heddle
