// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/ids.h"
#include "base/result.h"

#include <QString>

// Qt's strings for what base/ knows without Qt.
namespace heddle {

template <typename T>
QString text(T identifier)
{
    return QString::fromStdString(toString(identifier));
}

inline QString hexText(std::uint64_t value, int digits)
{
    return QString::fromStdString(hex(value, digits));
}

inline tl::unexpected<Error> fail(const QString& sentence)
{
    return fail(sentence.toStdString());
}

} // namespace heddle
