// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/plan.h"

namespace heddle::policy {

// Fills in the plan's `reach`, `pairsGained` and `pairsLost`. `before` and `after` are by the topology's end ports.
void compareReach(const Topology& topology, std::span<const KeyTable* const> before,
                  std::span<const KeyTable* const> after, Plan& plan);

// Who joins and leaves each vFabric. The configurations give the names.
std::vector<VFabricChange> compareVFabrics(const Topology& topology, const std::vector<PortChange>& changed,
                                           const Configuration& before, const Configuration& after);

bool isHostPort(const PortView& view);
// A vFabric's name for a sentence, or its P_Key when no file names it.
QString nameOf(const Configuration* names, PKey key);

} // namespace heddle::policy
