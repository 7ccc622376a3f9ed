// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/command.h"
#include "fabric/ibnetdiscover.h"
#include "fabric/text.h"
#include "present/fabrictables.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace heddle::ctl {
namespace {

// Ports and links hold only numbers and fixed words. As QJsonObjects they would take as long as discovery itself.
QByteArray jsonOf(const Port& port)
{
    static constexpr std::array states{"unknown", "down", "init", "armed", "active"};
    QByteArray json = R"({"port":)" + QByteArray::number(port.number) + R"(,"state":")" +
                      states.at(static_cast<std::size_t>(port.state)) + '"';
    if (port.guid)
        json += R"(,"guid":")" + QByteArray::fromStdString(toString(port.guid)) + R"(","lid":)" +
                QByteArray::number(port.lid.value) + R"(,"lmc":)" + QByteArray::number(port.lmc);
    if (port.isUp() && port.number != 0)
        json += R"(,"width":)" + (port.mode.lanes ? QByteArray::number(port.mode.lanes) : "null") + R"(,"speed":)" +
                (port.mode.speed == Speed::Unknown ? "null" : '"' + speedName(port.mode.speed).toLatin1() + '"');
    return json + '}';
}

QByteArray jsonOf(const PortView& end)
{
    return R"({"guid":")" + QByteArray::fromStdString(toString(end.node->guid)) + R"(","port":)" +
           QByteArray::number(end.port->number) + '}';
}

// An object without its closing brace.
QByteArray opened(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact).chopped(1);
}

QByteArray jsonOf(const Snapshot& snapshot)
{
    static const QStringList sources{"none", "sa", "smp", "file"};
    static const QStringList types{"", "ca", "switch", "router"};
    QJsonArray findings;
    for (const Finding& finding : snapshot.findings)
        findings.append(present::toJson(finding));
    QByteArrayList nodes;
    for (const Node& node : snapshot.topology->nodes()) {
        QByteArrayList ports;
        for (const Port& port : node.ports | std::views::drop(node.isSwitch() ? 0 : 1))
            ports << jsonOf(port);
        nodes << opened({{"description", node.description},
                         {"guid", text(node.guid)},
                         {"name", node.name},
                         {"type", types[static_cast<int>(node.type)]}}) +
                     R"(,"ports":[)" + ports.join(',') + "]}";
    }
    QByteArrayList links;
    for (const Cable& cable : snapshot.topology->cables())
        links << R"({"a":)" + jsonOf(cable.a) + R"(,"b":)" + jsonOf(cable.b) + '}';
    return opened({{"source", sources[static_cast<int>(snapshot.source)]}, {"findings", findings}}) + R"(,"nodes":[)" +
           nodes.join(',') + R"(],"links":[)" + links.join(',') + "]}\n";
}

int run(const Invocation& invocation)
{
    worker::Target target = invocation.target();
    target.topologyOnly = true;
    const auto fabric = openFabric(target);
    if (!fabric)
        return failed(fabric.error());
    const SnapshotPtr snapshot = (*fabric)->snapshot();
    const QString format = invocation.value("--format");
    if (format == u"ibnetdiscover")
        print(formatIbnetdiscover(*snapshot->topology));
    else if (invocation.json())
        print(jsonOf(*snapshot));
    else
        print(present::sorted(format == u"nodes" ? present::nodeTable(snapshot) : present::cableTable(snapshot), 0));
    return Done;
}

} // namespace

Command topologyCommand()
{
    return {"topology",
            Words::tr("Nodes, cables and port states"),
            {{.name = "--format",
              .help = Words::tr("What to print (default: cables)"),
              .value = "FORMAT",
              .choices = {"cables", "nodes", "ibnetdiscover"}}},
            run};
}

} // namespace heddle::ctl
