// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "policy/configuration.h"
#include "policy/opensm/partitionfile.h"

#include <map>

// Writing the flags of a rule or of a group.
namespace heddle::policy::opensm {

// A flag as it is to be written; empty to remove it.
using Flags = std::map<Flag::Kind, QByteArray>;

Result<QByteArray> mtuFlag(int bytes);
Result<QByteArray> rateFlag(int megabits, bool nvidia);
Result<Flags> flagsFor(const Settings& settings, bool nvidia);
// `start` is where the word before the first flag ends.
void setFlags(const QByteArray& text, qsizetype start, const std::vector<Flag>& present, Flags wanted,
              std::vector<Splice>& splices);

} // namespace heddle::policy::opensm
