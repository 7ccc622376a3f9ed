// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/fabrics.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace heddle::testing {
namespace {

QString lineOf(PortRef a, PortRef b)
{
    const auto end = [](PortRef ref) {
        return QStringLiteral("%1:%2").arg(ref.node.value, 16, 16, QChar('0')).arg(ref.port);
    };
    return end(std::min(a, b)) + u' ' + end(std::max(a, b));
}

} // namespace

std::vector<Node> nodesOf(const QString& cables)
{
    static const QRegularExpression cable(R"((\S[^:\n]*):(\d+) -- ([^:\n]+):(\d+))");
    static const QRegularExpression switchName("^(leaf|spine|sw)");
    std::vector<Node> nodes;
    const auto end = [&](const QString& name, int number) {
        auto node = std::ranges::find(nodes, name, &Node::description);
        if (node == nodes.end()) {
            const bool isSwitch = name.contains(switchName);
            node = nodes.insert(node, {.guid = Guid((nodes.size() + 1) * 0x100),
                                       .type = isSwitch ? NodeType::Switch : NodeType::Adapter,
                                       .description = name,
                                       .partitionCap = 64});
            node->setPortCount(isSwitch ? 36 : 2);
        }
        Port& endPort = node->ports[node->isSwitch() ? 0 : number];
        endPort.guid = Guid(node->guid.value + endPort.number);
        endPort.lid = Lid(node->guid.value / 0x100 + (endPort.number == 2 ? 0x1000 : 0));
        endPort.state = node->ports[number].state = PortState::Active;
        node->ports[number].mode = {4, Speed::Hdr};
        return PortRef{node->guid, static_cast<PortNumber>(number)};
    };
    for (const auto& match : cable.globalMatch(cables)) {
        const PortRef a = end(match.captured(1), match.captured(2).toInt());
        const PortRef b = end(match.captured(3), match.captured(4).toInt());
        nodes[a.node.value / 0x100 - 1].ports[a.port].peer = b;
        nodes[b.node.value / 0x100 - 1].ports[b.port].peer = a;
    }
    return nodes;
}

Topology topologyOf(const QString& cables)
{
    return Topology(nodesOf(cables));
}

QStringList cableLines(const Topology& topology)
{
    QStringList lines;
    for (const Cable& cable : topology.cables())
        lines << lineOf(cable.a.ref(), cable.b.ref());
    lines.sort();
    return lines;
}

QStringList cableLines(const QString& ibnetdiscover)
{
    static const QRegularExpression entry(R"re(^(?:(?:Switch|Ca)\s+\d+|\[(\d+)\][^"]*)\s*"[SH]-(\w+)"(?:\[(\d+)\])?)re",
                                          QRegularExpression::MultilineOption);
    QStringList lines;
    Guid current;
    for (const auto& match : entry.globalMatch(ibnetdiscover)) {
        const Guid named(match.captured(2).toULongLong(nullptr, 16));
        const auto port = [&](int group) { return static_cast<PortNumber>(match.captured(group).toInt()); };
        if (match.hasCaptured(1))
            lines << lineOf({current, port(1)}, {named, port(3)});
        else
            current = named;
    }
    lines.removeDuplicates();
    lines.sort();
    return lines;
}

QString samplePath(const QString& name)
{
    const QFileInfo file("../shared/samples/" + name);
    return file.exists() ? file.absoluteFilePath() : QString();
}

} // namespace heddle::testing
