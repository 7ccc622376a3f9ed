// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/smp.h"

#include "wire/ib/smp.h"

namespace heddle::protocol {

Routes::Routes(std::span<const Node> nodes, PortRef local, Lookup lookup)
    : m_nodes(nodes), m_local(local), m_lookup(std::move(lookup)), m_steps(nodes.size())
{
    std::vector<const Node*> queue;
    if (const Node* start = m_lookup(local.node)) {
        m_steps[indexOf(*start)].reached = true;
        queue.push_back(start);
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Node& node = *queue[next];
        for (const Port& port : node.ports) {
            const Node* far = port.peer && port.isUp() && (node.isSwitch() || port.number == local.port)
                                  ? m_lookup(port.peer.node)
                                  : nullptr;
            if (!far || reaches(*far))
                continue;
            m_steps[indexOf(*far)] = {{node.guid, port.number}, true};
            if (far->isSwitch())
                queue.push_back(far);
        }
    }
}

std::optional<Route> Routes::to(const Node& node, PortNumber port) const
{
    if (PortRef{node.guid, port} == m_local)
        return Route();
    PortRef from = lastHop(node);
    if (!node.isSwitch()) {
        from = node.port(port) ? node.ports[port].peer : PortRef();
        const Node* neighbour = m_lookup(from.node);
        if (!neighbour || !reaches(*neighbour) || !neighbour->ports[from.port].isUp() ||
            !(neighbour->isSwitch() || from == m_local))
            return std::nullopt;
    }
    Route route;
    for (; from; from = lastHop(*m_lookup(from.node)))
        route.push_back(from.port);
    std::ranges::reverse(route);
    return reaches(node) && route.size() <= longestRoute ? std::optional(std::move(route)) : std::nullopt;
}

bool mayAsk(const Session& session, const Port& endPort)
{
    // Omni-Path lets only full members of the management partition send SMPs.
    const port::LocalPort& local = session.port();
    if (local.type == FabricType::OmniPath && endPort.guid != local.guid &&
        !isFull(membershipIn(local.keys, defaultPKey)))
        return false;
    return endPort.keyProtection < 2 || session.keys().of(endPort.guid) != 0;
}

SmpGets::SmpGets(const Session& session, const Snapshot& snapshot) : m_session(session), m_snapshot(snapshot) {}

std::optional<Request> SmpGets::get(const Node& node, PortNumber port, std::uint16_t attribute, std::uint32_t modifier)
{
    const Port* endPort = node.port(node.isSwitch() ? 0 : port);
    if (!endPort || !mayAsk(m_session, *endPort))
        return std::nullopt;
    SmpGet ask{.attribute = attribute, .modifier = modifier, .key = m_session.keys().of(endPort->guid)};
    if (m_snapshot.master() && m_session.port().isActive() && endPort->lid && endPort->state == PortState::Active) {
        ask.lid = endPort->lid;
        return m_session.dialect().smp(ask);
    }
    const Topology& topology = *m_snapshot.topology;
    if (!m_routes)
        m_routes.emplace(topology.nodes(), PortRef{m_session.port().nodeGuid, m_session.port().number},
                         [&topology](Guid guid) { return topology.node(guid); });
    auto route = m_routes->to(node, port);
    if (!route)
        return std::nullopt;
    ask.route = std::move(*route);
    return m_session.dialect().smp(ask);
}

Task<std::vector<Reply>> askCarefully(Session& session, std::vector<Request> requests)
{
    constexpr std::size_t sampleSize = 8;
    if (requests.size() <= 2 * sampleSize)
        co_return co_await session.ask(std::move(requests));

    const std::size_t count = requests.size();
    const std::size_t stride = count / sampleSize;
    const auto sampled = [stride](std::size_t index) { return index % stride == 0 && index / stride < sampleSize; };
    std::vector<Request> sample;
    std::vector<Request> rest;
    rest.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
        (sampled(i) ? sample : rest).push_back(std::move(requests[i]));

    std::vector<Reply> first = co_await session.ask(std::move(sample));
    std::vector<Reply> others(rest.size());
    if (std::ranges::count(first, Reply::Outcome::Timeout, &Reply::outcome) < std::ssize(first) - 1) {
        others = co_await session.ask(std::move(rest));
    } else if (const std::uint64_t key = session.keys().of(session.port().guid)) {
        // A switch that has just died silences them too, but not our own port.
        const SmpGet own{.attribute = wire::ib::nodeInfo::layout.id, .key = key};
        Request request = session.dialect().smp(own);
        const Reply reply = co_await session.ask(std::move(request));
        session.keys().refused |= reply.outcome == Reply::Outcome::Timeout;
    } else {
        session.keys().refused = session.keys().management != 0 || !session.keys().perPort.empty();
    }

    std::vector<Reply> replies;
    replies.reserve(count);
    for (std::size_t i = 0, taken = 0; i < count; ++i)
        replies.push_back(std::move(sampled(i) ? first[taken++] : others[i - taken]));
    co_return replies;
}

ByteView smpData(const Session& session, const Reply& reply)
{
    const auto answer = answerOf(reply, "");
    return answer ? session.dialect().smpData(*answer) : ByteView();
}

} // namespace heddle::protocol
