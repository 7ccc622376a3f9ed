// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/dialect.h"

#include "policy/opafm/dialect.h"

namespace heddle::policy {

std::shared_ptr<const Dialect> makeDialect(FabricType type)
{
    if (type == FabricType::InfiniBand)
        return std::make_shared<opensm::OpenSm>();
    return opafm::makeDialect();
}

} // namespace heddle::policy
