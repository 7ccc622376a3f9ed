// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/snapshot.h"
#include "lab/lab.h"

#include <QSet>

// A fabric as a set of lines: cables, ports with their LIDs and states, descriptions, P_Keys, groups and the master.
namespace heddle::endurance {

using Picture = QSet<QString>;

Picture pictureOf(const Snapshot& snapshot);
Picture pictureOf(const lab::Lab& lab); // by infiniband-diags alone
QString differences(const Picture& ours, const Picture& theirs);

} // namespace heddle::endurance
