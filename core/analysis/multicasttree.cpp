// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/multicasttree.h"

#include <algorithm>

namespace heddle::analysis {
namespace {

using Kind = TreeFault::Kind;

constexpr std::uint8_t receiving = GroupMember::Full | GroupMember::NonMember;

bool carriesData(const Port& port)
{
    return port.state == PortState::Active || port.state == PortState::Unknown;
}

// The switch's port through which an end port gets its packets; nothing between two adapters.
PortView attachment(const Topology& topology, PortView end)
{
    const PortView far = end.node->isSwitch() ? end : topology.port(end.port->peer);
    return far && far.node->isSwitch() ? far : PortView();
}

class Builder {
public:
    Builder(const Snapshot& snapshot, const Tiers& tiers, const Mfts& tables, std::span<const Group* const> groups)
        : m_snapshot(snapshot), m_topology(*snapshot.topology), m_tiers(tiers), m_tables(tables), m_groups(groups),
          m_membersKnown(!groups.empty() && std::ranges::all_of(groups, &Group::membersKnown))
    {
        for (const Group* group : groups) {
            for (const GroupMember& member : group->members)
                m_joined[member.port] |= member.joinState;
        }
    }

    MulticastTree build(const Mfts::Entries& entries)
    {
        for (const auto& [guid, ports] : entries) {
            if (const Node* node = m_topology.node(guid))
                m_vertices[vertexOf(*node)].ports = ports;
        }
        for (int index = 0, programmed = static_cast<int>(m_vertices.size()); index < programmed; ++index)
            followPorts(index);
        addOtherMembers();
        findIdleBranches();
        arrangeParts();
        checkPartition();
        std::ranges::stable_sort(m_tree.faults, {}, &TreeFault::kind);
        return std::move(m_tree);
    }

private:
    struct Edge {
        int to;
        PortNumber port;
    };

    struct Vertex : MulticastTree::Switch {
        std::vector<Edge> edges;
        int ends = 0;
        int place = -1; // in the finished tree
    };

    int vertexOf(const Node& node)
    {
        const auto [entry, isNew] = m_index.try_emplace(&node, static_cast<int>(m_vertices.size()));
        if (isNew) {
            Vertex& vertex = m_vertices.emplace_back();
            vertex.node = &node;
            vertex.unread = m_tables.unread.contains(node.guid);
            m_tree.verified = m_tree.verified && !vertex.unread;
        }
        return entry->second;
    }

    void report(Kind kind, const Node& node, PortNumber port)
    {
        m_tree.faults.push_back({kind, {&node, node.port(port)}});
    }

    void addEnd(PortView end, int owner, PortNumber via, bool member)
    {
        m_tree.ends.push_back({end, owner, via, member});
        ++m_vertices[owner].ends;
    }

    void followPorts(int index)
    {
        const Node& node = *m_vertices[index].node;
        const PortMask ports = m_vertices[index].ports;
        for (const Port& port : node.ports) {
            if (!ports[port.number])
                continue;
            const PortView far = port.number == 0 ? PortView{&node, &port} : m_topology.port(port.peer);
            if (!carriesData(port) || (far && !carriesData(*far.port))) {
                report(Kind::DownLink, node, port.number);
            } else if (!far) {
                // Up, to a node that we cannot see.
                ++m_vertices[index].ends;
                m_tree.verified = false;
            } else if (port.number == 0 || !far.node->isSwitch()) {
                const bool member = !m_membersKnown || m_joined.contains(far.port->guid);
                addEnd(far, index, port.number, member);
                if (!member)
                    report(Kind::IdleBranch, node, port.number);
            } else {
                const int other = vertexOf(*far.node);
                m_vertices[index].edges.push_back({other, port.number});
                if (m_vertices[other].ports[far.port->number] && carriesData(*far.port))
                    continue;
                m_vertices[other].edges.push_back({index, far.port->number});
                if (!m_vertices[other].unread)
                    report(Kind::OneWay, node, port.number);
            }
        }
    }

    // A lone member needs no tree, and one that only sends needs no bit of its own.
    void addOtherMembers()
    {
        const bool needsTree = m_joined.size() > 1 && std::ranges::any_of(m_joined, [](const auto& member) {
                                   return (member.second & receiving) != 0;
                               });
        for (const auto& [guid, joinState] : m_joined) {
            const PortView end = m_topology.portByGuid(guid);
            const PortView via = end ? attachment(m_topology, end) : PortView();
            if (!via)
                continue;
            const int owner = vertexOf(*via.node);
            const Vertex& vertex = m_vertices[owner];
            if (vertex.ports[via.port->number] && carriesData(*via.port) && carriesData(*end.port))
                continue;
            addEnd(end, owner, via.port->number, true);
            if (needsTree && !vertex.unread && ((joinState & receiving) != 0 || vertex.ports.none()))
                m_tree.faults.push_back({Kind::Unreached, end});
        }
    }

    // Prunes the tree as a manager would. What that removes is idle.
    void findIdleBranches()
    {
        std::vector<std::size_t> degree;
        std::vector<int> queue;
        const auto prune = [&](int index) {
            Vertex& vertex = m_vertices[index];
            if (!vertex.idle && !vertex.unread && vertex.ends == 0 && degree[index] <= 1) {
                vertex.idle = true;
                queue.push_back(index);
            }
        };
        for (const Vertex& vertex : m_vertices) {
            degree.push_back(vertex.edges.size());
            prune(static_cast<int>(degree.size()) - 1);
        }
        while (!queue.empty()) {
            const int index = queue.back();
            queue.pop_back();
            for (const Edge& edge : m_vertices[index].edges) {
                --degree[edge.to];
                prune(edge.to);
            }
        }
        for (const Vertex& vertex : m_vertices) {
            for (const Edge& edge : vertex.edges) {
                if (!vertex.idle && m_vertices[edge.to].idle && vertex.ports[edge.port])
                    report(Kind::IdleBranch, *vertex.node, edge.port);
            }
        }
    }

    // The vertices that can be reached from one, nearest first, with their distances in m_distance.
    std::vector<int> explore(int start)
    {
        m_distance.assign(m_vertices.size(), -1);
        m_distance[start] = 0;
        std::vector<int> order{start};
        for (std::size_t next = 0; next < order.size(); ++next) {
            const int from = order[next];
            for (const Edge& edge : m_vertices[from].edges) {
                if (m_distance[edge.to] < 0) {
                    m_distance[edge.to] = m_distance[from] + 1;
                    order.push_back(edge.to);
                }
            }
        }
        return order;
    }

    // In a tree, no vertex is further from another than one of the two ends of the longest path is.
    std::pair<int, MulticastTree::Root> chooseRoot(const std::vector<int>& part)
    {
        if (part.size() == 1)
            return {part.front(), MulticastTree::Root::OnlySwitch};
        const int otherEnd = explore(part.back()).back();
        const std::vector<int> fromOneEnd = m_distance;
        explore(otherEnd);
        const auto tier = [this](int index) { return m_tiers.tier[m_topology.indexOf(*m_vertices[index].node)]; };
        const int root = std::ranges::min(part, {}, [&](int index) {
            return std::tuple(-tier(index), std::max(fromOneEnd[index], m_distance[index]),
                              m_vertices[index].node->guid);
        });
        const bool alone = std::ranges::count(part, tier(root), tier) == 1;
        return {root, alone ? MulticastTree::Root::HighestTier : MulticastTree::Root::Centre};
    }

    void hang(int root)
    {
        const auto place = [this](int index, int parent, PortNumber up) {
            Vertex& vertex = m_vertices[index];
            vertex.place = static_cast<int>(m_tree.switches.size());
            std::tie(vertex.parent, vertex.up) = std::pair(parent, up);
            vertex.depth = parent < 0 ? 0 : m_tree.switches[parent].depth + 1;
            m_tree.switches.push_back(static_cast<const MulticastTree::Switch&>(vertex));
        };
        place(root, -1, 0);
        for (std::size_t next = m_vertices[root].place; next < m_tree.switches.size(); ++next) {
            const Vertex& from = m_vertices[m_index[m_tree.switches[next].node]];
            for (const Edge& edge : from.edges) {
                const PortRef far = from.node->ports[edge.port].peer;
                if (m_vertices[edge.to].place < 0)
                    place(edge.to, from.place, far.port);
                else if (edge.port != from.up && far.port != m_vertices[edge.to].up &&
                         PortRef{from.node->guid, edge.port} < far)
                    report(Kind::Loop, *from.node, edge.port);
            }
        }
    }

    void arrangeParts()
    {
        struct Part {
            std::vector<int> vertices;
            bool programmed = false;
            int ends = 0;
        };
        std::vector<Part> parts;
        std::vector<bool> seen(m_vertices.size());
        for (int index = 0; index < std::ssize(m_vertices); ++index) {
            if (seen[index])
                continue;
            Part& part =
                parts.emplace_back(Part{m_vertices[index].edges.empty() ? std::vector{index} : explore(index)});
            for (const int each : part.vertices) {
                seen[each] = true;
                part.programmed = part.programmed || m_vertices[each].ports.any();
                part.ends += m_vertices[each].ends;
            }
        }
        std::ranges::stable_sort(parts, std::greater(),
                                 [](const Part& part) { return std::pair(part.programmed, part.ends); });
        for (const Part& part : parts) {
            const auto [root, reason] = chooseRoot(part.vertices);
            const bool first = m_tree.switches.empty();
            if (first && part.programmed)
                m_tree.root = reason;
            if (m_vertices[root].idle && part.ends == 0)
                report(Kind::IdleBranch, *m_vertices[root].node, 0);
            else if (!first && part.programmed && m_tree.verified)
                report(Kind::Split, *m_vertices[root].node, 0);
            hang(root);
        }
        for (MulticastTree::End& end : m_tree.ends)
            end.owner = m_vertices[end.owner].place;
    }

    void checkPartition()
    {
        const auto isOutside = [this](Guid port, const Group* group) {
            const auto keys = m_snapshot.keys->find(port);
            return group->pkey.isValid() && keys != m_snapshot.keys->end() &&
                   membershipIn(keys->second, group->pkey) == Membership::None;
        };
        std::unordered_set<Guid> outsiders;
        for (const Group* group : m_groups) {
            for (const GroupMember& member : group->members) {
                if (isOutside(member.port, group))
                    outsiders.insert(member.port);
            }
        }
        for (const MulticastTree::End& end : m_tree.ends) {
            const Guid port = end.port.port->guid;
            const bool inNoGroup =
                !m_membersKnown && !m_groups.empty() && std::ranges::all_of(m_groups, std::bind_front(isOutside, port));
            if (inNoGroup || outsiders.contains(port))
                m_tree.faults.push_back({Kind::OutsidePartition, end.port});
        }
    }

    const Snapshot& m_snapshot;
    const Topology& m_topology;
    const Tiers& m_tiers;
    const Mfts& m_tables;
    std::span<const Group* const> m_groups;
    bool m_membersKnown;
    std::map<Guid, std::uint8_t> m_joined;
    std::vector<Vertex> m_vertices;
    std::unordered_map<const Node*, int> m_index;
    std::vector<int> m_distance;
    MulticastTree m_tree;
};

} // namespace

MulticastTree buildTree(const Snapshot& snapshot, const Tiers& tiers, const Mfts& tables, Lid mlid,
                        std::span<const Group* const> groups)
{
    static const Mfts::Entries none;
    const auto entries = tables.byMlid.find(mlid);
    return Builder(snapshot, tiers, tables, groups).build(entries == tables.byMlid.end() ? none : entries->second);
}

Spread spreadFrom(const Topology& topology, const MulticastTree& tree, PortView sender)
{
    std::unordered_map<const Node*, PortMask> masks;
    for (const MulticastTree::Switch& each : tree.switches)
        masks[each.node] = each.ports;
    Spread spread;
    std::vector<PortView> arrivals;
    if (const PortView first = attachment(topology, sender)) {
        arrivals.push_back(first);
        spread.switches[first.node->guid].hop = 1;
    }
    for (std::size_t next = 0; next < arrivals.size(); ++next) {
        const PortView in = arrivals[next];
        Spread::Visit& visit = spread.switches[in.node->guid];
        const PortMask ports = masks[in.node];
        for (const Port& port : in.node->ports) {
            const PortView far = port.number == 0 ? PortView{in.node, &port} : topology.port(port.peer);
            if (!ports[port.number] || &port == in.port || !far || !carriesData(port))
                continue;
            spread.exits.insert({in.node->guid, port.number});
            spread.fanOut = std::max(spread.fanOut, ++visit.copies);
            if (port.number == 0 || !far.node->isSwitch()) {
                ++spread.receivers;
                spread.depth = std::max(spread.depth, visit.hop);
            } else if (spread.switches.try_emplace(far.node->guid, Spread::Visit{visit.hop + 1}).second) {
                arrivals.push_back(far);
            }
        }
    }
    spread.missed = static_cast<int>(std::ranges::count_if(tree.ends, [&](const MulticastTree::End& end) {
        return end.member && end.port.port != sender.port && tree.forwardsTo(end) &&
               !spread.exits.contains({tree.switches[end.owner].node->guid, end.via});
    }));
    return spread;
}

} // namespace heddle::analysis
