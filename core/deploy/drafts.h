// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/host.h"
#include "policy/access.h"
#include "policy/history.h"

// What the editor keeps for one user, in files that only that user can read.
namespace heddle::deploy {

Result<> saveDraft(Host& host, const QString& path, const policy::Draft& draft);
// The files that it leaves alone are taken from `current`. Its base differs from that when they have changed since.
Result<std::optional<policy::Draft>> loadDraft(Host& host, const QString& path, const policy::FileSet& current);
Result<> discardDraft(Host& host, const QString& path);

Result<> saveCabling(Host& host, const QString& path, const policy::Cabling& cabling);
Result<policy::Cabling> loadCabling(Host& host, const QString& path);

} // namespace heddle::deploy
