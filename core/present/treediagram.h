// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/multicast.h"
#include "present/diagram.h"

namespace heddle::present {

// Where a tree's switches have hung, so that the next picture of the same group moves as little as it can: a switch
// that leaves keeps its place, and a new one goes to the end of its row.
struct TreeMemory {
    struct Family {
        std::vector<Guid> children;
        std::size_t founders = 0; // how many it had when first drawn, which decides its shape
    };

    std::map<Guid, Family> families; // by parent; the tops of the parts are children of no GUID
};

Diagram treeDiagram(std::shared_ptr<const Topology> topology, const analysis::MulticastTree& tree, TreeMemory& memory);

// A tree's faults and idle branches and, with a sender, the way that its packets take.
Overlay faultOverlay(const Snapshot& snapshot, const analysis::MulticastTree& tree, PortView sender = {});
// A tree and its faults on the map of the whole fabric.
Overlay treeOverlay(const Snapshot& snapshot, const analysis::MulticastTree& tree);

} // namespace heddle::present
