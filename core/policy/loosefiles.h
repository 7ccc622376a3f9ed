// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/files.h"

// Files that a user names, as against those that a manager is found to read.
namespace heddle::policy {

// Which of a manager's files it stands for: that of the same name among `known`, or else by its name or its text.
Role guessRole(const File& file, const FileSet& known = {});
// Whether blankKeys() has been over the text, as in a snapshot's copy.
bool hasBlankedKeys(const QByteArray& bytes);
// Whether writing `wanted` over `present` would put asterisks in the place of a key.
bool erasesKeys(const QByteArray& present, const QByteArray& wanted);

} // namespace heddle::policy
