// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/history.h"
#include "deploy/seats.h"
#include "policy/plan.h"

// Writing a plan. Whenever this stops, each file is whole, old or new, and the history says how far it came.
// Nothing here undoes a write by itself, since that could give back access that the plan revoked.
namespace heddle::deploy {

// Checks that the files are still the plan's `before`, backs them up, replaces them in order, and reloads.
// Refuses a plan that has a refusal, and any plan while an earlier change is unfinished.
// The standbys' files are written after the master's, and before it reloads: opa-fm has its standbys reload with it.
Result<Change> apply(Host& host, const Installation& manager, const policy::Plan& plan, const Reload& how,
                     const QString& summary, const std::vector<Seat>& standbys = {});

// The change that a killed or failed apply left behind, with its bytes. Not one that is being applied right now.
Result<std::optional<Change>> findUnfinished(Host& host, const policy::FileSet& files);

enum class Recovery : std::uint8_t { Finish, Undo, Leave };

// Finish and Undo refuse when someone has edited the files since; Leave only closes the record.
Result<> recover(Host& host, const Installation& manager, Change& change, Recovery recovery, const Reload& how,
                 const std::vector<Seat>& standbys = {});

} // namespace heddle::deploy
