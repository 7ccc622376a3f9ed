// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/host.h"

#include <QJsonObject>

// The JSON files that Heddle keeps. Each carries a format version, and one from a newer Heddle is left untouched.
namespace heddle::deploy {

Result<std::optional<QJsonObject>> readStored(Host& host, const QString& path);
// Nothing removes the file.
Result<> writeStored(Host& host, const QString& path, std::optional<QJsonObject> object, const QString& like = {});

} // namespace heddle::deploy
