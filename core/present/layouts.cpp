// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/layouts.h"

#include "wire/ib/notice.h"
#include "wire/ib/smp.h"

namespace heddle::present {

const Layouts& layoutsOf(FabricType)
{
    using namespace wire::ib;
    static constexpr Layouts infiniBand{nodeInfo::layout, switchInfo::layout, portInfo::layout, {},
                                        notice::layout,   notice::detailsOf};
    return infiniBand;
}

} // namespace heddle::present
