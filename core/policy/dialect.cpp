// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/dialect.h"

#if __has_include("policy/opafm/dialect.h")
#include "policy/opafm/dialect.h"
#endif

namespace heddle::policy {

std::shared_ptr<const Dialect> makeDialect(FabricType type)
{
    if (type == FabricType::InfiniBand)
        return std::make_shared<opensm::OpenSm>();
#if __has_include("policy/opafm/dialect.h")
    return opafm::makeDialect();
#else
    return nullptr;
#endif
}

} // namespace heddle::policy
