// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTest>
#include <rapidcheck.h>

namespace heddle::testing {

// Checks a RapidCheck property with a fixed seed, unless RC_PARAMS gives another.
template <typename Property>
bool holds(Property property)
{
    setenv("RC_PARAMS", "seed=20 max_success=200", 0);
    return rc::check(QTest::currentTestFunction(), property);
}

} // namespace heddle::testing
