// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

namespace heddle::analysis {

// The shape of a fabric, which no table records. Both lists go by the index of a node in its topology.
struct Tiers {
    std::vector<int> tier;                    // of a switch: 0 for a leaf, 1 for those above, and so on
    std::vector<std::vector<int>> neighbours; // the switches that a switch is cabled to, each once and in order
    bool isTree = true;                       // otherwise every tier is 0
};

Tiers tiersOf(const Topology& topology);

} // namespace heddle::analysis
