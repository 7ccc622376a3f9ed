// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/activity.h"
#include "present/diagram.h"

#include <map>

// What the map of a fabric can show on top of its switches and cables.
namespace heddle::present {

// Collects marks by port. Of two for one port, the greater stays.
class MarkSet {
public:
    void markPort(PortRef port, const Mark& mark);
    void markCable(PortRef end, const Mark& mark);
    Overlay overlay() &&;

private:
    std::map<PortRef, Mark> m_ports;
    std::map<PortRef, Mark> m_cables;
};

Overlay stateOverlay(const Snapshot& snapshot); // links that are not active, or degraded
Overlay speedOverlay(const Topology& topology);
Overlay memberOverlay(const Topology& topology, const VFabric& vfabric);
Overlay pathOverlay(const Topology& topology, std::span<const PortRef> exits); // the port left by at each hop
Overlay loadOverlay(const analysis::Activity& activity);
Overlay errorOverlay(const analysis::Activity& activity);

} // namespace heddle::present
