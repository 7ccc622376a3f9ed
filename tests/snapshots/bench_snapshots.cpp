// SPDX-License-Identifier: GPL-3.0-or-later
// Writes a snapshot and ibnetdiscover's text of a made-up fabric, which can be larger than any lab.
// Usage: bench_snapshots HOSTS PREFIX [UNPLUGGED]
#include "fabric/ibnetdiscover.h"
#include "store/snapshotfile.h"

#include <QElapsedTimer>
#include <QFile>
#include <QRandomGenerator>

using namespace heddle;

namespace {

constexpr int half = 32; // of a switch's ports

// Three levels of 64-port switches, without blocking. The nodes are copies of the tiny lab's.
std::vector<Node> fatTree(const Topology& model, int hosts, int unplugged)
{
    const int leaves = (hosts + half - 1) / half;
    std::vector<Node> nodes;
    const auto add = [&](bool isSwitch, const char* name, int count) {
        const int first = static_cast<int>(nodes.size());
        for (int i = 0; i < count; ++i) {
            Node node = *std::ranges::find(model.nodes(), isSwitch, &Node::isSwitch);
            node.guid = node.systemGuid = Guid(0x0200c90300000000 + nodes.size() * 16);
            node.description = QString(name).arg(i, 5, 10, QChar('0'));
            node.ports.resize(2);
            node.ports[1].peer = {};
            node.ports.resize(isSwitch ? 2 * half + 1 : 2, Port(node.ports[1]));
            node.setPortCount(isSwitch ? 2 * half : 1);
            Port& end = node.ports[isSwitch ? 0 : 1];
            end.guid = Guid(node.guid.value + end.number);
            end.lid = Lid(nodes.size() + 1);
            end.portInfo.replace(16, 2, reinterpret_cast<const char*>(&end.lid), 2);
            node.nodeInfo.replace(12, 8, reinterpret_cast<const char*>(&node.guid), 8);
            nodes.push_back(std::move(node));
        }
        return first;
    };
    const int leaf = add(true, "leaf%1", leaves);
    const int spine = add(true, "spine%1", leaves);
    const int core = add(true, "core%1", (leaves + 1) / 2);
    const int host = add(false, "node%1 mlx5_0", hosts - unplugged);
    const auto connect = [&](int a, int aPort, int b, int bPort) {
        nodes[a].ports[aPort].peer = {nodes[b].guid, static_cast<PortNumber>(bPort)};
        nodes[b].ports[bPort].peer = {nodes[a].guid, static_cast<PortNumber>(aPort)};
    };
    for (int i = 0; i < hosts - unplugged; ++i)
        connect(host + i, 1, leaf + i / half, 1 + i % half);
    for (int i = 0; i < leaves * half; ++i) {
        connect(leaf + i / half, half + 1 + i % half, spine + i % leaves, 1 + i / leaves);
        connect(spine + i / half, half + 1 + i % half, core + i % (host - core), 1 + i / (host - core));
    }
    for (Node& node : nodes) {
        for (Port& port : std::span(node.ports).subspan(1))
            port.state = port.peer ? PortState::Active : PortState::Down;
    }
    return nodes;
}

// Every host is in three partitions, a broadcast group and a solicited-node group that it shares with a few others.
store::Saved enlarged(store::Saved saved, int hosts, int unplugged)
{
    Snapshot& snapshot = saved.snapshot;
    const auto topology = std::make_shared<Topology>(fatTree(*snapshot.topology, hosts, unplugged));
    const auto keys = std::make_shared<KeyTables>();
    const auto groups = std::make_shared<std::vector<Group>>(1 + hosts / 4, snapshot.groups->front());
    const auto counters = std::make_shared<CounterReading>(CounterReading{.time = snapshot.time});
    const auto recording = std::make_shared<Recording>(Recording{Snapshot::Source::Sa, LaneTables(), Mfts(), counters});
    for (std::size_t i = 0; Group& group : *groups) {
        group.mgid.low = i;
        group.mlid = Lid(firstMlid.value + i++);
        group.members.clear();
    }
    QRandomGenerator64 random(1);
    for (const Node& node : topology->nodes()) {
        for (const Port& port : node.ports) {
            if (port.guid)
                (*keys)[port.guid] = {PKey(0xffff), PKey(0x8010), PKey(0x100 + port.lid.value / 512)};
            if (!port.peer)
                continue;
            const PortRef ref{node.guid, port.number};
            recording->lanes->add(ref, snapshot.recording->lanes->tables().at(node.isSwitch() ? 2 : 0));
            PortCounters& counted = counters->ports.emplace_back(snapshot.recording->counters->ports.front());
            counted.port = ref;
            for (const Counter each : std::span(allCounters).last(7))
                counted.values[each] = random() >> 24;
            if (node.isSwitch())
                continue;
            for (Group* group : {&groups->front(), &groups->at(1 + port.lid.value / 4 % (groups->size() - 1))}) {
                group->members.push_back({port.guid, GroupMember::Full});
                recording->mfts->byMlid[group->mlid][port.peer.node].set(port.peer.port);
            }
        }
    }
    std::tie(snapshot.topology, snapshot.keys, snapshot.groups, snapshot.recording) =
        std::tie(topology, keys, groups, recording);
    return saved;
}

} // namespace

int main(int argc, char** argv)
{
    const QStringList arguments(argv, argv + argc);
    const Result<store::Saved> model = store::readSaved("tests/snapshots/tiny-v1.heddle");
    if (argc < 3 || !model)
        return 2;
    const store::Saved saved = enlarged(*model, arguments[1].toInt(), arguments.value(3).toInt());
    QElapsedTimer clock;
    clock.start();
    const Result<> written = store::writeSnapshot(arguments[2] + ".heddle", saved);
    std::printf("%zu %.3f\n", saved.snapshot.topology->endPorts().size(), static_cast<double>(clock.elapsed()) / 1000);
    QFile text(arguments[2] + ".ibnd");
    return written && text.open(QIODevice::WriteOnly) && text.write(formatIbnetdiscover(*saved.snapshot.topology)) > 0
               ? 0
               : 1;
}
