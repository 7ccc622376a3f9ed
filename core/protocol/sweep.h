// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/dialect.h"

namespace heddle::protocol {

// Nodes on their way to becoming a Topology.
struct Survey {
    std::vector<Node> nodes;
    std::vector<PortRef> doubts; // to be read again; port 0 of any node stands for the node and all its ports
    std::vector<Finding> findings;
    std::size_t newActiveNodes = 0; // found by the sweep, although a manager has brought them up
};

// Fills by directed route whatever the survey lacks or doubts, and drops what is no longer connected. From nothing
// this is a whole sweep; from the SA's tables it reads what the SA hid; after a notice it reads what that concerns.
Task<Survey> sweep(Session& session, Survey survey);

} // namespace heddle::protocol
