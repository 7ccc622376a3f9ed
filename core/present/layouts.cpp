// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/layouts.h"

#include "wire/ib/notice.h"
#include "wire/ib/smp.h"
#include "wire/opa/notice.h"

namespace heddle::present {

const Layouts& layoutsOf(FabricType type)
{
    namespace ib = wire::ib;
    namespace opa = wire::opa;
    static constexpr Layouts infiniBand{ib::nodeInfo::layout, ib::switchInfo::layout, ib::portInfo::layout, {},
                                        ib::notice::layout,   ib::notice::detailsOf};
    static constexpr Layouts omniPath{opa::nodeInfo::layout,     opa::switchInfo::layout, opa::portInfo::layout,
                                      opa::vfInfoRecord::layout, opa::notice::layout,     opa::notice::detailsOf};
    return type == FabricType::OmniPath ? omniPath : infiniBand;
}

} // namespace heddle::present
