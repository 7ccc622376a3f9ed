// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/snapshot.h"
#include "present/table.h"

namespace heddle::present {

// The nodes, vFabrics and groups that a name, part of one, host range, GUID, LID, P_Key or MGID stands for, best first.
Table search(const Snapshot& snapshot, const QString& typed);

} // namespace heddle::present
