// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/command.h"
#include "fabric/ibnetdiscover.h"
#include "present/fabrictables.h"

#include <QJsonArray>

namespace heddle::ctl {
namespace {

QJsonObject toJson(const Snapshot& snapshot)
{
    const auto arrayOf = [](const auto& items) {
        QJsonArray array;
        for (const auto& item : items)
            array.append(present::toJson(item));
        return array;
    };
    static const QStringList sources{"none", "sa", "smp", "file"};
    return {{"source", sources[static_cast<int>(snapshot.source)]},
            {"nodes", arrayOf(snapshot.topology->nodes())},
            {"links", arrayOf(snapshot.topology->cables())},
            {"findings", arrayOf(snapshot.findings)}};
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
        print(toJson(*snapshot));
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
