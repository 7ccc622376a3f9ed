// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/path.h"
#include "present/lanes.h"
#include "protocol/lanecollector.h"
#include "tests/support/fabrics.h"
#include "worker/lanejobs.h"

using namespace heddle;
using namespace heddle::testing;
using protocol::LaneCollector;

namespace {

// GUIDs 0x100 up in the order named: gpu1, leaf1, spine1, spine2, leaf2, gpu2, then gpu3 to gpu6.
constexpr auto cables = R"(
    gpu1:1 -- leaf1:1
    leaf1:20 -- spine1:1
    leaf1:21 -- spine1:2
    leaf1:22 -- spine2:1
    spine1:3 -- leaf2:20
    spine2:3 -- leaf2:22
    leaf2:1 -- gpu2:1
    leaf2:2 -- gpu3:1
    leaf2:3 -- gpu4:1
    leaf2:4 -- gpu5:1
    leaf2:5 -- gpu6:1)";
constexpr Guid gpu1{0x100};
constexpr Guid leaf1{0x200};
constexpr Guid gpu2{0x600};

// "storage" is on SL 2, and only gpu1 is in it.
SnapshotPtr fabric()
{
    auto snapshot = std::make_shared<Snapshot>();
    snapshot->topology = std::make_shared<Topology>(topologyOf(cables));
    KeyTables keys;
    for (const PortView& view : snapshot->topology->endPorts())
        keys[view.port->guid] = {PKey(0xffff)};
    keys[Guid(0x101)].emplace_back(0x8020);
    snapshot->keys = std::make_shared<KeyTables>(keys);
    snapshot->vfabrics = std::make_shared<std::vector<VFabric>>(
        std::vector<VFabric>{{.name = "storage", .pkey = PKey(0x20), .sl = ServiceLevel(2)}});
    return snapshot;
}

PortLanes healthy(PortRef port)
{
    return {.port = port,
            .rows = {{{0, 1, 2, 3}, PortSet().set()}},
            .arbitration = Arbitration{.low = {{0, 10}, {1, 10}, {2, 30}, {3, 10}}},
            .operationalVls = 4};
}

Bytes bytesOf(const char* hex)
{
    const QByteArray bytes = QByteArray::fromHex(hex);
    return {bytes.begin(), bytes.end()};
}

QStringList lines(const std::vector<Finding>& findings)
{
    QStringList all;
    for (const Finding& finding : findings)
        all << finding.kind + ": " + finding.message;
    return all;
}

QStringList audited(PortRef odd, const std::function<void(Result<PortLanes>&)>& plant)
{
    const SnapshotPtr snapshot = fabric();
    analysis::LaneAuditor auditor(snapshot, analysis::SlUse(*snapshot));
    for (const PortRef port : analysis::auditedPorts(*snapshot->topology)) {
        Result<PortLanes> lanes = healthy(port);
        if (port == odd)
            plant(lanes);
        auditor.add(port, lanes);
    }
    return lines(std::move(auditor).finish(0).findings);
}

// From gpu1 to gpu2, by switches that forward as `tables` says.
Path walked(const QMap<QString, int>& tables)
{
    Path path{fabric(), {{gpu1, 1}, {gpu2, 1}}};
    for (analysis::PathWalker walker(path); walker.asking();) {
        const int port = tables.value(walker.asking()->name, -1);
        walker.forward(port < 0 ? std::nullopt : std::optional<PortNumber>(port));
    }
    analysis::findAlternatives(path);
    return path;
}

} // namespace

class LanesTest : public QObject {
    Q_OBJECT

private slots:
    void dropsRecordsOfPortsThatTheNodeLacks()
    {
        const SnapshotPtr snapshot = fabric();
        const protocol::LaneAsk ask{{leaf1, 20}, PortSet().set(1).set(2)};
        LaneCollector collector(protocol::dialectOf(FabricType::InfiniBand), *snapshot->topology->node(leaf1),
                                {&ask, 1});
        // LID, input, output, four reserved bytes, the map.
        const auto add = [&](const char* hex) { collector.addRecord(LaneCollector::Table::Map, bytesOf(hex)); };
        add("0002 01 14 00000000 0123456789abcdef");
        add("0002 14 01 00000000 7777777777777777");
        add("0002 25 14 00000000 7777777777777777");
        add("0002 02 ff 00000000 7777777777777777");
        add("0003 02 14 00000000 7777777777777777");
        collector.addRecord(LaneCollector::Table::Arbitration, bytesOf("0002 25 01 00000000 0010"));
        QCOMPARE(collector.dropped(), 4);
        QVERIFY2(!collector.result(0, LaneSource::Sa), "a missing row must not pass for a whole table");

        add("0002 02 14 00000000 1000000000000000");
        const auto lanes = collector.result(0, LaneSource::Sa);
        QVERIFY(lanes);
        QCOMPARE(lanes->rows.size(), 2U);
        QCOMPARE(lanes->lane(*lanes->rowOf(1), 10).vl, 10);
        QCOMPARE(lanes->lane(*lanes->rowOf(2), 0).vl, 1);
        QVERIFY(!lanes->arbitration);
    }

    void dividesASaturatedLink()
    {
        Arbitration tables{.high = {{3, 8}}, .low = {{0, 10}, {1, 20}, {0, 10}, {2, 99}}, .highLimit = 3};
        const auto shares = tables.shares(0b1011);
        QCOMPARE(shares[3], 75.0);
        QCOMPARE(shares[0], 12.5);
        QCOMPARE(shares[2], 0.0);
        QCOMPARE(tables.shares(0b0011)[1], 50.0);
        tables.highLimit.reset();
        QCOMPARE(tables.shares(0b1011)[3], 100.0);
    }

    void auditFindsWhatIsPlanted()
    {
        const PortRef uplink{leaf1, 20};
        const QString outlier = "lane-outlier: The tables at leaf1 port 20 differ from those of 9 similar ports in ";
        QCOMPARE(audited({}, {}), QStringList());
        QCOMPARE(audited(uplink, [](auto& lanes) { lanes->rows[0].map[9] = 15; }),
                 QStringList{outlier + "the map of SL 9."});
        QCOMPARE(audited(uplink, [](auto& lanes) { lanes->rows[0].map[2] = 15; }),
                 (QStringList{"sl-to-vl15: SL 2 (storage) maps to VL15, which drops its packets, at leaf1 port 20.",
                              outlier + "the map of SL 2."}));
        QCOMPARE(audited(uplink, [](auto& lanes) { lanes->operationalVls = 2; }),
                 (QStringList{
                     "vl-not-operational: SL 2 (storage) maps to VL2, beyond the operational VLs, at leaf1 port 20.",
                     outlier + "operational VLs (2 against 4)."}));
        QCOMPARE(audited(uplink, [](auto& lanes) { lanes->arbitration->low.resize(2); }),
                 (QStringList{"zero-weight: SL 2 (storage) maps to VL2, which has weight 0 and may get no bandwidth, "
                              "at leaf1 port 20.",
                              outlier + "the low-priority table."}));
        QCOMPARE(audited(uplink, [](auto& lanes) { lanes = fail(std::string("It is silent.")); }),
                 QStringList{"lanes-unread: Not checked: leaf1 port 20. It is silent."});
    }

    void anSlCountsOnlyAtHostsOfItsVFabric()
    {
        const auto drop = [](auto& lanes) { lanes->rows[0].map[2] = 15; };
        QCOMPARE(audited({gpu1, 1}, drop).filter("sl-to-vl15").size(), 1);
        QCOMPARE(audited({leaf1, 1}, drop).filter("sl-to-vl15").size(), 1);
        QCOMPARE(audited({gpu2, 1}, drop).filter("sl-to-vl15").size(), 0);
    }

    void saysWhereARouteEnds()
    {
        const Path good = walked({{"leaf1", 20}, {"spine1", 3}, {"leaf2", 1}});
        QVERIFY(good.arrives);
        QCOMPARE(good.hops.size(), 4U);
        QCOMPARE(good.hops[1].alternatives, (std::vector<PortNumber>{21, 22}));
        QVERIFY(good.hops[2].alternatives.empty());
        const auto end = [](const QMap<QString, int>& tables) {
            const Path path = walked(tables);
            return path.arrives ? QString() : path.findings.at(0).kind;
        };
        QCOMPARE(end({{"leaf1", 20}, {"spine1", 2}}), "route-loop");
        QCOMPARE(end({{"leaf1", 20}, {"spine1", 255}}), "no-route");
        QCOMPARE(end({{"leaf1", 0}}), "no-route");
        QCOMPARE(end({{"leaf1", 30}}), "route-down");
        QCOMPARE(end({{"leaf1", 20}}), "route-unread");
        QCOMPARE(end({{"leaf1", 22}, {"spine2", 3}, {"leaf2", 2}}), "route-astray");
    }

    void anOmniPathPacketKeepsItsChannel()
    {
        Path path = walked({{"leaf1", 20}, {"spine1", 3}, {"leaf2", 1}});
        path.sl = ServiceLevel(2);
        std::vector<Result<PortLanes>> tables;
        for (const Hop& hop : path.hops) {
            tables.emplace_back(healthy(hop.out));
            tables.back()->channels = PortLanes::Channels{{0, 0, 1}, {3, 2, 1, 0}};
        }
        tables[1]->rows[0].map[1] = 3;
        analysis::assignLanes(path, tables, {});
        QStringList lanes;
        for (const Hop& hop : path.hops)
            lanes << present::laneText(*hop.lane);
        QCOMPARE(lanes.join(' '), "SC1→VL2 SC3→VL0 SC3→VL0 SC3→VL0");
    }

    // As osm_qos.c does it.
    void cutsOptionsToAPort()
    {
        const QVariantMap options{{"qos_sl2vl", "0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15"},
                                  {"qos_ca_vlarb_low", "0:0,5:7,1:9"},
                                  {"qos_high_limit", 255}};
        const PortLanes lanes =
            worker::lanesOfOptions(options, "ca", {.operationalVls = 4, .highCapacity = 2, .lowCapacity = 2});
        QCOMPARE(lanes.rows[0].map, (LaneMap{0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 15}));
        QCOMPARE(present::turnsText(lanes.arbitration->low), "1:7");
        QCOMPARE(present::turnsText(lanes.arbitration->high), "0:4");
        QVERIFY(!lanes.arbitration->highLimit);
        QCOMPARE(present::turnsText(worker::turnsOfOptions(options, "ca", false)), "0:0,5:7,1:9");
    }
};

QTEST_GUILESS_MAIN(LanesTest)
#include "tst_lanes.moc"
