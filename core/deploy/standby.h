// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/seats.h"
#include "policy/plan.h"

// A standby takes over with its own files, so each change has to reach those too.
namespace heddle::deploy {

QString nameOf(const Seat& seat);

// What the standby's files must become when the master's go from `before` to `after`. OpenSM's partitions and QoS
// policy become the master's. Files that hold a manager's own port and priority get just the changed lines, and it is
// an error when the standby has other lines there. Only `before`, `after` and `writeOrder` of the plan are set.
Result<policy::Plan> planStandby(const Seat& standby, const policy::FileSet& before, const policy::FileSet& after,
                                 const QStringList& writeOrder);

} // namespace heddle::deploy
