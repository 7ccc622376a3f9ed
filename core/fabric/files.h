// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <QByteArray>
#include <QString>

namespace heddle {

// A whole file or pipe. One over `limit` bytes is refused at once.
Result<QByteArray> readFile(const QString& path, qint64 limit);

// The error with the file's path in front.
Error inFile(const QString& path, Error error);

} // namespace heddle
