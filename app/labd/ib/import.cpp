// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/scenario.h"
#include "fabric/ibnetdiscover.h"

namespace heddle::labd {
namespace {

constexpr std::size_t lidCeiling = 30'720; // ibsim's forwarding tables end here

void copyNodes(const Topology& topology, Network& network)
{
    for (const heddle::Node& source : topology.nodes()) {
        const auto portCount = static_cast<PortNumber>(std::clamp<std::size_t>(source.ports.size(), 2, 255) - 1);
        Node& node = network.add(source.type, source.guid, source.description.toUtf8().left(64), portCount);
        node.name = source.name;
        node.systemGuid = source.systemGuid ? source.systemGuid : source.guid;
        node.vendorId = source.vendorId;
        node.deviceId = source.deviceId;
    }
    for (const PortView& end : topology.endPorts()) {
        Node& node = network.nodes[topology.indexOf(*end.node)];
        if (end.port->number <= node.portCount() && topology.portByGuid(end.port->guid).port == end.port)
            node.ports[end.port->number].ownGuid = end.port->guid;
        if (end.port->lid.value < lidCeiling && end.port->number <= node.portCount() && !network.byLid(end.port->lid))
            network.assignLid(node.ports[end.port->number], end.port->lid, 0);
    }
}

int copyCables(const Topology& topology, Network& network)
{
    int slowed = 0;
    for (const heddle::Cable& cable : topology.cables()) {
        Node& a = network.nodes[topology.indexOf(*cable.a.node)];
        Node& b = network.nodes[topology.indexOf(*cable.b.node)];
        LinkMode mode = cable.a.port->mode;
        slowed += mode.speed > Speed::Hdr;
        mode.speed = mode.speed == Speed::Unknown ? Speed::Hdr : std::min(mode.speed, Speed::Hdr);
        mode.lanes = mode.lanes == 0 ? 4 : mode.lanes;
        if (cable.a.port->number <= a.portCount() && cable.b.port->number <= b.portCount())
            Network::connect(a, cable.a.port->number, b, cable.b.port->number, mode);
    }
    return slowed;
}

} // namespace

Result<> importTopology(Scenario& scenario, const lab::Options& options)
{
    const bool given = !options.topology.isEmpty();
    const QString path = given ? Words::tr("The topology") : options.topologyFile;
    const auto file = given ? parseIbnetdiscover(options.topology) : readIbnetdiscover(path);
    if (!file)
        return fail(file.error());
    const Topology& topology = file->topology;
    if (topology.endPorts().size() >= lidCeiling)
        return fail(Words::tr("%1 needs more LIDs than the %L2 that the lab has.").arg(path).arg(lidCeiling - 1));
    Network& network = scenario.network;
    copyNodes(topology, network);
    if (const int slowed = copyCables(topology, network))
        scenario.notes << Words::tr("%n cable(s) faster than HDR run at HDR, the lab's top speed.", nullptr, slowed);
    if (const auto absent = static_cast<int>(file->findings.size()))
        scenario.notes << Words::tr("Cables to nodes that the file does not describe are left out (%n).", nullptr,
                                    absent);

    if (options.siteManager) {
        scenario.host = scenario.manager = network.byGuid(Guid(options.siteManager));
        if (!scenario.manager)
            return fail(Words::tr("The lab has no node \"%1\".").arg(text(Guid(options.siteManager))));
        return {};
    }

    // Programs run where the file was taken, or else in its largest connected part.
    std::vector<Node*> candidates;
    for (Node& node : network.nodes) {
        if (node.canRunPrograms() && topology.nodes()[node.index].isHostAdapter())
            candidates.push_back(&node);
    }
    if (const PortView origin = topology.portByGuid(file->origin)) {
        if (const auto found = std::ranges::find(candidates, origin.node->guid, &Node::guid); found != candidates.end())
            std::rotate(candidates.begin(), found, found + 1);
    }
    std::vector<bool> part;
    std::vector<bool> tried(network.nodes.size());
    for (Node* candidate : candidates) {
        if (tried[candidate->index])
            continue;
        std::vector<bool> seen = network.reachableFrom(*candidate);
        std::transform(tried.begin(), tried.end(), seen.begin(), tried.begin(), std::logical_or());
        if (std::ranges::count(seen, true) > std::ranges::count(part, true))
            part = std::move(seen);
    }
    std::erase_if(candidates, [&](const Node* node) { return !part[node->index]; });
    if (candidates.empty())
        return fail(Words::tr("%1 has no adapter with a cable in port 1, so no manager can run on it.").arg(path));
    if (const auto apart = static_cast<int>(std::ranges::count(part, false)))
        scenario.notes << Words::tr("%n node(s) have no path to the manager.", nullptr, apart);
    scenario.host = candidates[0];
    scenario.manager = candidates[std::min<std::size_t>(1, candidates.size() - 1)];
    scenario.standby = candidates.size() > 2 ? candidates[2] : nullptr;
    scenario.partitions = "Default=0x7fff, ipoib : ALL=full ;\n";
    scenario.join(candidates, ipv4Group(defaultPKey, 0xffffffff));
    return {};
}

} // namespace heddle::labd
