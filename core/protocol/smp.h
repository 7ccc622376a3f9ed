// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/dialect.h"

// Subnet management Gets: how to reach a port, and how to ask many without setting off its alarms.
namespace heddle::protocol {

// The shortest directed routes from our port, over cables whose ports are known to be up.
class Routes {
public:
    using Lookup = std::function<const Node*(Guid)>;

    Routes(std::span<const Node> nodes, PortRef local, Lookup lookup);

    bool reaches(const Node& node) const { return m_steps[indexOf(node)].reached; }
    // Arrives by the given port on an adapter, which answers for that port alone.
    std::optional<Route> to(const Node& node, PortNumber port) const;
    PortRef lastHop(const Node& node) const { return m_steps[indexOf(node)].from; }

private:
    struct Step {
        PortRef from;
        bool reached = false;
    };

    std::size_t indexOf(const Node& node) const { return &node - m_nodes.data(); }

    std::span<const Node> m_nodes;
    PortRef m_local;
    Lookup m_lookup;
    std::vector<Step> m_steps;
};

// False when a Get would be refused and raise a trap.
bool mayAsk(const Session& session, const Port& endPort);

// Builds Gets for the nodes of a snapshot, which must outlive it: by LID under a manager, and by route without one.
class SmpGets {
public:
    SmpGets(const Session& session, const Snapshot& snapshot);

    // Nothing for a node that is protected by a key we lack, or that no route leads to.
    std::optional<Request> get(const Node& node, PortNumber port, std::uint16_t attribute, std::uint32_t modifier = 0);

private:
    const Session& m_session;
    const Snapshot& m_snapshot;
    std::optional<Routes> m_routes;
};

// Asks a few first. When most of those stay silent, as under a wrong M_Key, the rest come back NotSent.
Task<std::vector<Reply>> askCarefully(Session& session, std::vector<Request> requests);

// The attribute in a good reply; otherwise empty.
ByteView smpData(const Session& session, const Reply& reply);

} // namespace heddle::protocol
