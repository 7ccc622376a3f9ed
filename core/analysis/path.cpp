// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/path.h"

namespace heddle::analysis {

PathWalker::PathWalker(Path& path) : m_path(path), m_topology(*path.snapshot->topology)
{
    const Node& start = *m_topology.node(path.request.from.node);
    if (path.request.from == path.request.to)
        path.arrives = true;
    else if (start.isSwitch())
        m_switch = &start;
    else
        leave(start, path.request.from.port);
}

void PathWalker::stop(const char* kind, const QString& message, PortRef where, Severity severity)
{
    m_switch = nullptr;
    m_path.findings.push_back({severity, kind, message, where});
}

void PathWalker::forward(std::optional<PortNumber> port)
{
    const Node& node = *m_switch;
    if (!port)
        stop("route-unread", tr("The forwarding table of %1 could not be read, so the rest is unknown.").arg(node.name),
             {node.guid}, Severity::Warning);
    else if (*port == 0 || !node.port(*port))
        stop("no-route", tr("%1 has no route to %2.").arg(node.name, outputName(m_topology, m_path.request.to)),
             {node.guid});
    else
        leave(node, *port);
}

void PathWalker::leave(const Node& node, PortNumber port)
{
    const PortView out{&node, &node.ports[port]};
    const PortView next = m_topology.port(out.port->peer);
    if (!next || (out.port->state != PortState::Active && out.port->state != PortState::Unknown))
        return stop("route-down", tr("The route leaves by %1, which is not active.").arg(out.name()), out.ref());
    m_path.hops.push_back({out.ref(), next.ref(), m_input});
    m_input = next.port->number;
    m_switch = next.node;
    const PortRef goal = m_path.request.to;
    if (next.node->isSwitch() ? next.node->guid == goal.node : next.ref() == goal) {
        m_path.arrives = true;
        m_switch = nullptr;
    } else if (!next.node->isSwitch()) {
        stop("route-astray", tr("The route ends at %1, which is not the destination.").arg(next.name()), next.ref());
    } else if (std::ranges::count(m_path.hops, next.node->guid, [](const Hop& hop) { return hop.out.node; })) {
        stop("route-loop", tr("The route loops: it comes back to %1.").arg(next.node->name), {next.node->guid});
    }
}

void findAlternatives(Path& path)
{
    const Topology& topology = *path.snapshot->topology;
    const auto switchBeyond = [&](const Port& port) {
        const Node* node = port.state == PortState::Active ? topology.node(port.peer.node) : nullptr;
        return node && node->isSwitch() ? node : nullptr;
    };
    const PortView goal = topology.port(path.request.to);
    const Node* last = goal.node->isSwitch() ? goal.node : switchBeyond(*goal.port);
    if (!last)
        return;
    std::vector<int> distance(topology.nodes().size(), -1);
    distance[topology.indexOf(*last)] = 0;
    std::vector<const Node*> queue{last};
    for (std::size_t at = 0; at < queue.size(); ++at) {
        const Node& node = *queue[at];
        for (const Port& port : node.ports) {
            if (const Node* next = switchBeyond(port); next && distance[topology.indexOf(*next)] < 0) {
                distance[topology.indexOf(*next)] = distance[topology.indexOf(node)] + 1;
                queue.push_back(next);
            }
        }
    }
    for (Hop& hop : path.hops) {
        const PortView out = topology.port(hop.out);
        const Node* taken = out.node->isSwitch() ? switchBeyond(*out.port) : nullptr;
        for (const Port& port : taken ? std::span(out.node->ports) : std::span<const Port>()) {
            const Node* next = switchBeyond(port);
            if (next && &port != out.port && port.number != hop.input &&
                distance[topology.indexOf(*next)] == distance[topology.indexOf(*taken)])
                hop.alternatives.push_back(port.number);
        }
    }
}

void assignLanes(Path& path, std::span<const Result<PortLanes>> lanes, const SlUse& use)
{
    const Topology& topology = *path.snapshot->topology;
    const int sl = path.sl->value;
    std::optional<int> channel;
    for (std::size_t i = 0; i < path.hops.size(); ++i) {
        Hop& hop = path.hops[i];
        const QString name = outputName(topology, hop.out);
        const PortLanes::Row* row = lanes[i] && sl < lanes[i]->slCount() ? lanes[i]->rowOf(hop.input) : nullptr;
        if (!row) {
            const QString cause = lanes[i] ? QString() : u' ' + QString::fromStdString(lanes[i].error().subject);
            path.findings.push_back({Severity::Warning, "lanes-unread",
                                     PathWalker::tr("The lane out of %1 is unknown.").arg(name) + cause, hop.out});
            channel.reset();
            continue;
        }
        const PortLanes& tables = *lanes[i];
        // An Omni-Path packet carries its SC from one hop to the next.
        hop.lane = channel ? tables.laneOfChannel(*row, *channel) : tables.lane(*row, sl);
        const int vl = hop.lane->vl;
        channel = vl == dropLane ? std::nullopt : hop.lane->sc;
        if (const LaneFault fault = faultOf(tables, vl); fault != LaneFault::None)
            path.findings.push_back(findingOf(fault, sl, vl, use.users(sl), name, hop.out));
        if (tables.arbitration && vl != dropLane) {
            const LaneSet busy = busyLanes(tables, use.at(topology.port(hop.out))).set(vl);
            hop.highWeight = tables.arbitration->highWeight(vl);
            hop.lowWeight = tables.arbitration->lowWeight(vl);
            hop.share = tables.operationalVls == 1 && vl == 0 ? 100 : tables.arbitration->shares(busy)[vl];
        }
    }
}

} // namespace heddle::analysis
