// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <QByteArray>
#include <QStringList>

namespace heddle {

// A whole file or pipe. One over `limit` bytes is refused at once.
Result<QByteArray> readFile(const QString& path, qint64 limit);

// The lines of a text, whatever its byte order mark and line ends.
QStringList linesOf(const QByteArray& bytes);

// The error with the file's path in front.
Error inFile(const QString& path, Error error);

} // namespace heddle
