// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/table.h"
#include "worker/target.h"

// Targets that the user has saved by name. They hold no password and no key. Every call blocks.
namespace heddle::worker {

QString profilesFile();
Result<std::vector<Target>> readProfiles(); // by name
Result<Target> findProfile(const QString& name);
// Under Target::profile, in place of one of that name or of the name `replaces`.
Result<> saveProfile(const Target& target, const QString& replaces = {});
Result<> removeProfile(const QString& name);
present::Table profileTable(std::vector<Target> profiles); // does not block
// Whether its hosts are ones that ssh can be given. Does not block.
Result<> checkHosts(const Target& target);

} // namespace heddle::worker
