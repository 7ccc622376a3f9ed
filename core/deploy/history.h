// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/host.h"
#include "policy/history.h"

// The journal and the backups are one thing: a record for each change, in the folder .heddle beside the vFabrics file.
// Everyone who edits those files, from whichever machine, shares it.
namespace heddle::deploy {

using policy::Change;

QString historyFolder(const policy::FileSet& files);
// The newest first, without the files' bytes.
Result<std::vector<Change>> readHistory(Host& host, const policy::FileSet& files, std::size_t most = 1000);
// With the bytes.
Result<Change> readChange(Host& host, const policy::FileSet& files, int number);
// Numbers the change, and stores its files and then its record.
Result<> addChange(Host& host, Change& change);
Result<> setStage(Host& host, Change& change, Change::Stage stage);
// Whether a file is one of the manager's own, to be written.
bool mayWrite(const policy::FileSet& files, const policy::File& file);
// `files` with the bytes that they had in a version. A path that is not the manager's now is never taken from a record.
policy::FileSet restored(const policy::FileSet& files, const policy::FileSet& version);

} // namespace heddle::deploy
