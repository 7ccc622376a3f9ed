// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/dialect.h"

namespace heddle::policy::opafm {

// opafm.xml as opa-fm 10.10 reads it.
std::shared_ptr<const Dialect> makeDialect();

} // namespace heddle::policy::opafm
