// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/topology.h"

#include "fabric/text.h"

#include <QHash>
#include <algorithm>

namespace heddle {
namespace {

// Firmware's default descriptions name a product, not a host.
bool isFactoryDescription(const QString& description)
{
    return description.contains(u"Mellanox Technologies") || description.startsWith(u"QLogic Infiniband HCA") ||
           description.startsWith(u"HCA-");
}

QString givenName(const Node& node)
{
    return node.alias.isEmpty() ? node.description.trimmed() : node.alias;
}

} // namespace

bool Node::isAggregationNode() const
{
    return type == NodeType::Adapter && (deviceId == 0xcf09 || description.endsWith(u"Aggregation Node"));
}

Lid Node::lidOf(PortNumber number) const
{
    const Port* addressed = port(isSwitch() ? 0 : number);
    return addressed ? addressed->lid : Lid();
}

void Node::setPortCount(PortNumber count)
{
    ports.resize(count + 1);
    for (std::size_t i = 0; i < ports.size(); ++i)
        ports[i].number = static_cast<PortNumber>(i);
}

QString PortView::name() const
{
    const auto isEndPort = [](const Port& other) { return static_cast<bool>(other.guid); };
    if (port->guid && (node->isSwitch() || std::ranges::count_if(node->ports, isEndPort) == 1))
        return node->name;
    return QCoreApplication::translate("Topology", "%1 port %2").arg(node->name, QString::number(port->number));
}

Topology::Topology(std::vector<Node> nodes) : m_nodes(std::move(nodes))
{
    if (!std::ranges::is_sorted(m_nodes, {}, &Node::guid))
        std::ranges::stable_sort(m_nodes, {}, &Node::guid);
    const auto repeats = std::ranges::unique(m_nodes, {}, &Node::guid);
    m_nodes.erase(repeats.begin(), repeats.end());

    m_byNodeGuid.reserve(m_nodes.size());
    m_byPortGuid.reserve(m_nodes.size());
    for (const Node& each : m_nodes)
        m_byNodeGuid.emplace(each.guid, indexOf(each));
    for (Node& each : m_nodes) {
        for (Port& own : each.ports) {
            if (own.peer) {
                const PortView far = port(own.peer);
                if (!far || far.port->peer != PortRef{each.guid, own.number})
                    own.peer = {};
            }
            if (own.guid) {
                m_endPorts.push_back({&each, &own});
                m_byPortGuid.emplace(own.guid, m_endPorts.back());
            }
        }
    }
    m_byLid = m_endPorts;
    std::ranges::stable_sort(m_byLid, {}, [](const PortView& view) { return view.port->lid; });
    nameNodes();
}

void Topology::nameNodes()
{
    QHash<QString, int> uses;
    uses.reserve(static_cast<qsizetype>(m_nodes.size()) * 2);
    for (Node& each : m_nodes) {
        each.name = givenName(each);
        const bool named = each.isHostAdapter() && !isFactoryDescription(each.name);
        each.host = named ? each.name.left(each.name.indexOf(u' ')) : QString();
        ++uses[each.name];
        if (each.host != each.name)
            ++uses[each.host];
    }
    for (Node& each : m_nodes) {
        if (!each.host.isEmpty() && uses.value(each.host) == 1)
            each.name = each.host;
        else if (each.name.isEmpty())
            each.name = text(each.guid);
        else if (uses.value(each.name) > 1)
            each.name += " (" + text(each.guid) + u')';
    }
}

std::vector<Cable> Topology::cables() const
{
    std::vector<Cable> found;
    for (const Node& each : m_nodes) {
        for (const Port& own : each.ports) {
            if (own.peer && PortRef{each.guid, own.number} < own.peer)
                found.push_back({{&each, &own}, port(own.peer)});
        }
    }
    return found;
}

const Node* Topology::node(Guid guid) const
{
    const auto found = m_byNodeGuid.find(guid);
    return found == m_byNodeGuid.end() ? nullptr : &m_nodes[found->second];
}

PortView Topology::port(PortRef ref) const
{
    const Node* owner = node(ref.node);
    return {owner, owner ? owner->port(ref.port) : nullptr};
}

PortView Topology::portByGuid(Guid portGuid) const
{
    const auto found = m_byPortGuid.find(portGuid);
    return found == m_byPortGuid.end() ? PortView() : found->second;
}

PortView Topology::portByLid(Lid lid) const
{
    const auto after = std::ranges::upper_bound(m_byLid, lid, {}, [](const PortView& view) { return view.port->lid; });
    if (after == m_byLid.begin())
        return {};
    const PortView candidate = *std::prev(after);
    const Port& base = *candidate.port;
    return base.lid && lid.value - base.lid.value < 1U << base.lmc ? candidate : PortView();
}

QString Topology::portName(Guid portGuid) const
{
    const PortView view = portByGuid(portGuid);
    return view ? view.name() : text(portGuid);
}

} // namespace heddle
