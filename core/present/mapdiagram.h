// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/diagram.h"

namespace heddle::present {

// The whole fabric. A small tree is drawn in tiers with all its cables, a large one as pods joined by trunks, and any
// other shape on a grid with neighbours close together. Aggregation nodes are left out.
Diagram mapDiagram(std::shared_ptr<const Topology> topology);

// "110 hosts with 220 adapters, 11 switches, 166 cables"
QString census(const Topology& topology);

} // namespace heddle::present
