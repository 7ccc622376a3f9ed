// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/network.h"

namespace heddle::labd {

std::uint64_t Counter::value() const
{
    const double grown = perSecond * std::chrono::duration<double>(Clock::now() - since).count();
    return start + std::min(static_cast<std::uint64_t>(std::min(grown, 1e19)), ~start);
}

Guid Port::guid() const
{
    return ownGuid ? ownGuid : Guid(node->guid.value + (node->portSharesGuid ? 0 : number));
}

Port& Port::endPort()
{
    return node->isSwitch() ? node->ports[0] : *this;
}

int Port::keyIndex(PKey key) const
{
    auto found = std::ranges::find(keys, key);
    if (found == keys.end())
        found = std::ranges::find(keys, PKey(key.value ^ 0x8000U));
    return found == keys.end() ? -1 : static_cast<int>(found - keys.begin());
}

Port& Node::home()
{
    const auto cabled = std::ranges::find_if(ports, &Port::cabledTo);
    return isSwitch() ? ports[0] : cabled == ports.end() ? ports[1] : *cabled;
}

Node& Network::add(NodeType kind, Guid guid, const QByteArray& description, PortNumber portCount)
{
    Node& node = nodes.emplace_back(Node{.index = nodes.size(),
                                         .type = kind,
                                         .guid = guid,
                                         .systemGuid = guid,
                                         .name = QString::fromUtf8(description).section(' ', 0, 0),
                                         .description = description,
                                         .portSharesGuid = kind == NodeType::Switch || type == FabricType::OmniPath});
    for (int number = 0; number <= portCount; ++number)
        node.ports.push_back({.node = &node, .number = static_cast<PortNumber>(number)});
    return node;
}

void Network::connect(Node& a, int aPort, Node& b, int bPort, LinkMode mode)
{
    a.ports[aPort].cabledTo = &b.ports[bPort];
    b.ports[bPort].cabledTo = &a.ports[aPort];
    a.ports[aPort].mode = b.ports[bPort].mode = mode;
}

Node* Network::byGuid(Guid guid)
{
    auto found = std::ranges::find(nodes, guid, &Node::guid);
    if (found == nodes.end()) {
        found = std::ranges::find_if(
            nodes, [guid](const Node& node) { return std::ranges::count(node.ports, guid, &Port::guid) > 0; });
    }
    return found == nodes.end() ? nullptr : &*found;
}

Result<Node*> Network::find(const QString& name)
{
    const QByteArray bytes = name.toUtf8().trimmed();
    if (const auto named = std::ranges::find(nodes, name, &Node::name); named != nodes.end())
        return &*named;
    // A host with several adapters stands for its first.
    for (Node& node : nodes) {
        if (!bytes.isEmpty() && (node.description == bytes || node.description.startsWith(bytes + ' ')))
            return &node;
    }
    if (const auto guid = parseGuid(bytes.toStdString()); guid && byGuid(*guid))
        return byGuid(*guid);
    if (const auto lid = parseNumber(bytes.toStdString()); lid && *lid < permissiveLid && byLid(Lid(*lid)))
        return byLid(Lid(*lid))->node;
    return fail(Words::tr("The lab has no node \"%1\".").arg(name));
}

void Network::assignLid(Port& port, Lid lid, std::uint8_t lmc)
{
    for (std::uint32_t offset = 0; offset < 1U << port.lmc; ++offset) {
        if (byLid(Lid(port.lid.value + offset)) == &port)
            m_byLid[port.lid.value + offset] = nullptr;
    }
    port.lid = lid;
    port.lmc = lmc;
    if (!lid || lid.value >= permissiveLid)
        return;
    m_byLid.resize(std::max<std::size_t>(m_byLid.size(), lid.value + (1U << lmc)));
    std::fill_n(m_byLid.begin() + lid.value, 1U << lmc, &port);
}

std::vector<bool> Network::reachableFrom(Node& host) const
{
    std::vector<bool> seen(nodes.size());
    seen[host.index] = true;
    for (std::deque<const Port*> exits{&host.home()}; !exits.empty(); exits.pop_front()) {
        const Port* peer = exits.front()->peer();
        if (!peer || seen[peer->node->index])
            continue;
        seen[peer->node->index] = true;
        for (const Port& port : peer->node->ports) {
            if (peer->node->isSwitch())
                exits.push_back(&port);
        }
    }
    return seen;
}

Port* Network::destination(Node& from, const Packet& packet) const
{
    if (mad::classOf(packet.mad) != mad::Class::DirectedSmp)
        return byLid(packet.destination);
    if (mad::isResponse(packet.mad))
        return nullptr;
    const std::size_t firstHop = packet.mad[0] == mad::opaVersion ? 41 : 129;
    // Omni-Path's manager starts directed routes at a LID.
    Port* port = packet.destination.value == permissiveLid ? &from.home() : byLid(packet.destination);
    for (const std::uint8_t out : slice(packet.mad, firstHop, packet.mad[7])) {
        port = port && out < port->node->ports.size() ? port->node->ports[out].peer() : nullptr;
    }
    return port;
}

} // namespace heddle::labd
