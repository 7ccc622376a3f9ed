// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/tiers.h"

#include <algorithm>

namespace heddle::analysis {
namespace {

// Each switch's distance from the nearest leaf; -1 where there is no way to one.
std::vector<int> distances(const Tiers& tiers, std::vector<int> queue)
{
    std::vector<int> distance(tiers.neighbours.size(), -1);
    for (const int leaf : queue)
        distance[leaf] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int from = queue[next];
        for (const int to : tiers.neighbours[from]) {
            if (distance[to] < 0) {
                distance[to] = distance[from] + 1;
                queue.push_back(to);
            }
        }
    }
    return distance;
}

// A leaf whose hosts are all switched off seems to lie above its spines, but is cabled as the other leaves are.
bool isBareLeaf(const Tiers& tiers, int index)
{
    const std::vector<int>& own = tiers.neighbours[index];
    return tiers.tier[index] == 2 && std::ranges::any_of(tiers.neighbours[own.front()], [&](int other) {
               return tiers.tier[other] == 0 && std::ranges::includes(tiers.neighbours[other], own);
           });
}

} // namespace

Tiers tiersOf(const Topology& topology)
{
    const std::size_t count = topology.nodes().size();
    Tiers tiers{.neighbours = std::vector<std::vector<int>>(count)};
    std::vector<int> switches;
    std::vector<int> hosts(count);
    for (const Node& node : topology.nodes()) {
        if (!node.isSwitch())
            continue;
        const int index = switches.emplace_back(static_cast<int>(topology.indexOf(node)));
        std::vector<int>& neighbours = tiers.neighbours[index];
        for (const Port& port : node.ports) {
            const Node* far = port.peer ? topology.node(port.peer.node) : nullptr;
            if (far && far->isSwitch() && far != &node)
                neighbours.push_back(static_cast<int>(topology.indexOf(*far)));
            else if (far && far->isHostAdapter())
                ++hosts[index];
        }
        std::ranges::sort(neighbours);
        neighbours.erase(std::unique(neighbours.begin(), neighbours.end()), neighbours.end());
    }

    // Managers and storage are often cabled to a spine, which that does not make a leaf: the busier neighbour wins.
    std::ranges::stable_sort(switches, std::greater(), [&](int index) { return hosts[index]; });
    std::vector<int> leaves;
    std::vector<bool> aboveLeaf(count);
    for (const int index : switches) {
        if (hosts[index] == 0 || aboveLeaf[index])
            continue;
        leaves.push_back(index);
        for (const int other : tiers.neighbours[index])
            aboveLeaf[other] = true;
    }
    tiers.tier = distances(tiers, leaves);
    std::ranges::copy_if(switches, std::back_inserter(leaves), [&](int index) { return isBareLeaf(tiers, index); });
    tiers.tier = distances(tiers, leaves);

    int allHosts = 0;
    int hostsAbove = 0;
    int links = 0;
    int linksWithinTier = 0;
    for (int& tier : tiers.tier)
        tier = std::max(tier, 0);
    for (const int index : switches) {
        allHosts += hosts[index];
        hostsAbove += tiers.tier[index] > 0 ? hosts[index] : 0;
        for (const int other : tiers.neighbours[index]) {
            ++links;
            linksWithinTier += tiers.tier[other] == tiers.tier[index] ? 1 : 0;
        }
    }
    tiers.isTree = hostsAbove * 3 <= allHosts && linksWithinTier * 3 <= links;
    if (!tiers.isTree)
        tiers.tier.assign(count, 0);
    return tiers;
}

} // namespace heddle::analysis
