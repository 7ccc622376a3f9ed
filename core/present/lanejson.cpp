// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/text.h"
#include "present/fabrictables.h"
#include "present/lanes.h"

#include <QJsonArray>

namespace heddle::present {
namespace {

template <typename T>
QJsonValue orNull(const std::optional<T>& value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

template <typename Range, typename Convert>
QJsonArray arrayOf(const Range& items, Convert convert)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(convert(item));
    return array;
}

QJsonObject portJson(PortRef port)
{
    return {{"guid", text(port.node)}, {"port", port.port}};
}

QJsonObject hopJson(const Topology& topology, const Hop& hop)
{
    const auto end = [&](PortRef port) {
        QJsonObject json = portJson(port);
        json["name"] = topology.node(port.node)->name;
        return json;
    };
    QJsonObject json{{"from", end(hop.out)},
                     {"to", end(hop.to)},
                     {"megabits", topology.port(hop.out).port->mode.megabits()},
                     {"vl", hop.lane ? hop.lane->vl : QJsonValue()},
                     {"highWeight", orNull(hop.highWeight)},
                     {"lowWeight", orNull(hop.lowWeight)},
                     {"share", orNull(hop.share)},
                     {"alternatives", arrayOf(hop.alternatives, [](int port) { return port; })}};
    if (hop.lane && hop.lane->sc)
        json["sc"] = *hop.lane->sc;
    return json;
}

} // namespace

QJsonArray mapsToJson(const PortLanes& lanes)
{
    std::map<int, QJsonObject> byInput;
    for (const PortLanes::Row& row : lanes.rows) {
        QJsonArray vls;
        QJsonArray scs;
        for (int sl = 0; sl < lanes.slCount(); ++sl) {
            vls.append(lanes.lane(row, sl).vl);
            scs.append(orNull(lanes.lane(row, sl).sc));
        }
        QJsonObject map{{"out", lanes.port.port}, {"vl", vls}};
        if (lanes.channels)
            map["sc"] = scs;
        for (int input = 0; input < static_cast<int>(row.inputs.size()); ++input) {
            if (row.inputs[input])
                (byInput[input] = map)["in"] = input;
        }
    }
    return arrayOf(byInput, [](const auto& entry) { return entry.second; });
}

QJsonObject toJson(const PortLanes& lanes)
{
    static const QStringList sources{"auto", "smp", "sa", "files"};
    const auto turn = [](const Arbitration::Turn& each) {
        return QJsonObject{{"vl", each.vl}, {"weight", each.weight}};
    };
    QJsonObject json = portJson(lanes.port);
    json["source"] = sources[static_cast<int>(lanes.source)];
    json["operationalVls"] = lanes.operationalVls ? lanes.operationalVls : QJsonValue();
    json["arbitration"] = QJsonValue();
    if (const auto& tables = lanes.arbitration)
        json["arbitration"] = QJsonObject{{"high", arrayOf(tables->high, turn)},
                                          {"low", arrayOf(tables->low, turn)},
                                          {"highLimit", orNull(tables->highLimit)}};
    if (lanes.channels) {
        json["scBySl"] = arrayOf(lanes.channels->scBySl, [](int sc) { return sc; });
        json["vlBySc"] = arrayOf(lanes.channels->vlBySc, [](int vl) { return vl; });
    }
    return json;
}

QJsonObject toJson(const LaneAudit& audit)
{
    static const QStringList roles{"adapter", "router", "switch-to-host", "switch-to-switch"};
    const auto group = [](const LaneAudit::Group& each) {
        QJsonObject example = toJson(each.example);
        example["maps"] = mapsToJson(each.example);
        return QJsonObject{{"role", roles[static_cast<int>(each.role)]},
                           {"outlier", each.outlier},
                           {"example", example},
                           {"ports", arrayOf(each.ports, portJson)}};
    };
    QJsonArray findings;
    for (std::size_t i = 0; i < audit.findings.size(); ++i) {
        QJsonObject json = toJson(audit.findings[i]);
        json["ports"] = arrayOf(audit.findingPorts[i], portJson);
        findings.append(json);
    }
    return {{"groups", arrayOf(audit.groups, group)},
            {"findings", findings},
            {"unread", arrayOf(audit.unread, portJson)},
            {"dropped", audit.dropped}};
}

QJsonObject toJson(const Path& path)
{
    static const QStringList sources{"unknown", "sa", "files", "vfabric"};
    const Topology& topology = *path.snapshot->topology;
    return {{"arrives", path.arrives},
            {"pkey", path.pkey ? text(*path.pkey) : QJsonValue()},
            {"sl", path.sl ? path.sl->value : QJsonValue()},
            {"slSource", sources[static_cast<int>(path.slSource)]},
            {"file", path.line ? path.file : QJsonValue()},
            {"line", path.line ? path.line : QJsonValue()},
            {"reason", path.reason},
            {"mtu", orNull(path.mtu)},
            {"hops", arrayOf(path.hops, [&](const Hop& hop) { return hopJson(topology, hop); })},
            {"findings", arrayOf(path.findings, [](const Finding& finding) { return toJson(finding); })}};
}

} // namespace heddle::present
