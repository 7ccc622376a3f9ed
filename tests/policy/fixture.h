// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/plan.h"

// A fabric and files for tests that need no manager.
namespace heddle::policytest {

// Host 0 runs the manager. GUIDs are as ibsim deals them.
constexpr Guid host(int number)
{
    return Guid(0x100001 + 2 * number);
}

inline std::vector<Node> nodesOf(int hosts)
{
    constexpr int perLeaf = 18;
    std::vector<Node> nodes;
    const auto up = [](Port& port, PortRef peer) {
        port.peer = peer;
        port.state = PortState::Active;
        port.mode = {4, Speed::Hdr};
        port.mtu = 4096;
        port.operationalVls = 8;
        port.enforcesInbound = port.enforcesOutbound = true;
    };
    for (int first = 0; first < hosts; first += perLeaf) {
        Node leaf{.guid = Guid(0x200000 + first),
                  .type = NodeType::Switch,
                  .description = QString("leaf%1").arg(first / perLeaf),
                  .partitionCap = 8};
        leaf.setPortCount(perLeaf);
        leaf.ports[0].guid = leaf.guid;
        for (int number = first; number < std::min(hosts, first + perLeaf); ++number) {
            const auto slot = static_cast<PortNumber>(number - first + 1);
            Node node{.guid = Guid(host(number).value - 1),
                      .description = QString("node%1 mlx5_0").arg(number),
                      .partitionCap = 64};
            node.setPortCount(1);
            node.ports[1].guid = host(number);
            up(node.ports[1], {leaf.guid, slot});
            up(leaf.ports[slot], {node.guid, 1});
            nodes.push_back(node);
        }
        nodes.push_back(leaf);
    }
    return nodes;
}

inline Snapshot fabricOf(std::vector<Node> nodes)
{
    return {.localPort = host(1),
            .managers = {{host(0), Lid(1), 0, Manager::State::Master}},
            .topology = std::make_shared<Topology>(std::move(nodes))};
}

inline Snapshot fabricOf(int hosts = 8)
{
    return fabricOf(nodesOf(hosts));
}

inline policy::FileSet filesOf(const QByteArray& partitions, const QByteArray& qos = {},
                               const QByteArray& options = "qos TRUE\n")
{
    return {{{policy::Role::VFabrics, "/etc/opensm/partitions.conf", partitions},
             {policy::Role::QosPolicy, "/etc/opensm/qos-policy.conf", qos, !qos.isEmpty()},
             {policy::Role::Options, "/etc/opensm/opensm.conf", options}}};
}

inline const policy::Dialect& openSm()
{
    static const auto dialect = policy::makeDialect(FabricType::InfiniBand);
    return *dialect;
}

// The fabric once its manager has loaded those files.
inline Snapshot running(Snapshot snapshot, const policy::FileSet& files)
{
    snapshot.keys = std::make_shared<KeyTables>(openSm().resolve(files, snapshot).keys);
    snapshot.keysRead = true;
    return snapshot;
}

} // namespace heddle::policytest
