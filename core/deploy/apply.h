// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/history.h"
#include "deploy/manager.h"
#include "policy/plan.h"

// Writing a plan. Whenever this stops, each file is whole, old or new, and the history says how far it came.
// Nothing here undoes a write by itself, since that could give back access that the plan revoked.
namespace heddle::deploy {

// Checks that the files are still the plan's `before`, backs them up, replaces them in order, and reloads.
// Refuses a plan that has a refusal, and any plan while an earlier change is unfinished.
Result<Change> apply(Host& host, const Installation& manager, const policy::Plan& plan, const Reload& how,
                     const QString& summary);

// The change that a killed or failed apply left behind, with its bytes. Not one that is being applied right now.
Result<std::optional<Change>> findUnfinished(Host& host, const policy::FileSet& files);

enum class Recovery : std::uint8_t { Finish, Undo, Leave };

// Finish and Undo refuse when someone has edited the files since; Leave only closes the record.
Result<> recover(Host& host, const Installation& manager, Change& change, Recovery recovery, const Reload& how);

} // namespace heddle::deploy
