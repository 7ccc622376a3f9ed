// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/dialect.h"

namespace heddle::policy {

// `current` without the change from `before` to `after`, and with all that was done since. Its lines go back as
// they were. Where later edits have touched the same lines of the vFabrics file, what it did there is reversed by
// edits.
Result<FileSet> reverted(const Dialect& dialect, const FileSet& before, const FileSet& after, const FileSet& current,
                         const Snapshot& snapshot);

} // namespace heddle::policy
