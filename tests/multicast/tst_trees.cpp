// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/grouptables.h"
#include "present/treediagram.h"
#include "protocol/mft.h"
#include "tests/support/fabrics.h"

#include <QRandomGenerator>

using namespace heddle;
using namespace heddle::testing;
using analysis::Multicast;
using present::Diagram;
using Ink = present::Mark::Ink;

namespace {

const Gid broadcast{0xff12'401b'8010'0000, 0xffffffff};
const char* const soundTables = "spine1 1 2; leaf1 1 2 31; leaf2 1 31";

// Two spines over three leaves. a1, a2 and b1 are in one group, on partition 0x10.
struct Fabric {
    std::vector<Node> nodes =
        nodesOf("spine1:1 -- leaf1:31\nspine1:2 -- leaf2:31\nspine1:3 -- leaf3:31\n"
                "spine2:1 -- leaf1:32\nspine2:2 -- leaf2:32\nspine2:3 -- leaf3:32\n"
                "leaf1:1 -- a1:1\nleaf1:2 -- a2:1\nleaf2:1 -- b1:1\nleaf2:2 -- b2:1\nleaf3:1 -- c1:1");
    std::vector<Group> groups{
        {.mgid = broadcast, .mlid = firstMlid, .pkey = PKey(0x10), .mtu = 2048, .rate = 10'000, .membersKnown = true}};
    KeyTables keys;
    Mfts tables;
    FabricType type = FabricType::InfiniBand;

    explicit Fabric(const QString& entries = soundTables, const QString& members = "a1 a2 b1")
    {
        for (const QString& entry : entries.split(u';', Qt::SkipEmptyParts)) {
            const QStringList words = entry.split(u' ', Qt::SkipEmptyParts);
            for (const QString& port : words.mid(1))
                tables.byMlid[firstMlid][node(words[0]).guid].set(port.toInt());
        }
        for (const QString& name : members.split(u' ', Qt::SkipEmptyParts))
            groups[0].members.push_back({port(name).guid, GroupMember::Full});
        for (Node& each : nodes) {
            port(each.description).mtu = 4096;
            port(each.description).mode = {4, Speed::Hdr};
            keys[port(each.description).guid] = {PKey(0xffff), PKey(0x8010)};
        }
    }

    Node& node(const QString& name) { return *std::ranges::find(nodes, name, &Node::description); }
    Port& port(const QString& name) { return node(name).ports[node(name).isSwitch() ? 0 : 1]; }

    analysis::MulticastPtr check() const
    {
        const auto snapshot =
            std::make_shared<Snapshot>(Snapshot{.type = type,
                                                .topology = std::make_shared<Topology>(nodes),
                                                .keys = std::make_shared<KeyTables>(keys),
                                                .groups = std::make_shared<std::vector<Group>>(groups),
                                                .keysRead = true,
                                                .groupsRead = true});
        return std::make_shared<Multicast>(analysis::checkMulticast(snapshot, tables, std::nullopt));
    }
};

// As "kind: place".
QString faultsOf(const Multicast& multicast)
{
    QStringList found;
    for (const Finding& finding : multicast.findings)
        found << finding.kind.mid(10) + ": " +
                     finding.message.section(QRegularExpression("(: | at |back to )"), -1).chopped(1);
    return found.join("; ");
}

present::Picture draw(const Multicast& multicast, present::TreeMemory& memory)
{
    const analysis::MulticastTree& tree = *multicast.groups[0].tree;
    return present::pictureOf(
        std::make_shared<Diagram>(present::treeDiagram(multicast.snapshot->topology, tree, memory)),
        present::faultOverlay(*multicast.snapshot, tree));
}

QMap<QString, QRectF> placesOf(const Fabric& fabric, present::TreeMemory& memory)
{
    QMap<QString, QRectF> places;
    const present::Picture picture = draw(*fabric.check(), memory);
    for (const Diagram::Box& box : picture.diagram->boxes) {
        if (box.kind == Diagram::Box::Kind::Node)
            places[box.title] = box.rect;
    }
    return places;
}

} // namespace

class TreesTest : public QObject {
    Q_OBJECT

private slots:
    void findsAndMarksPlantedFaults_data()
    {
        QTest::addColumn<QString>("tables");
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("faults");
        const QString three = "a1 a2 b1";
        QTest::newRow("sound") << soundTables << three << "";
        QTest::newRow("one member, no tree") << "" << "a1" << "";
        QTest::newRow("a switch as member") << "spine1 0 1; leaf1 1 31" << "a1 spine1" << "";
        QTest::newRow("loop") << "spine1 1 2; spine2 1 2; leaf1 1 2 31 32; leaf2 1 31 32" << three
                              << "loop: leaf2 port 32";
        QTest::newRow("split") << "leaf1 1 2; leaf2 1" << three << "split: leaf2";
        QTest::newRow("port not set") << "spine1 1 2; leaf1 1 31; leaf2 1 31" << three << "unreached: a2";
        QTest::newRow("leaf not in the tree") << soundTables << "a1 a2 b1 c1" << "unreached: c1";
        QTest::newRow("no tree") << "" << "a1 a2" << "unreached: a[1-2]";
        QTest::newRow("idle switch") << "spine1 1 2 3; leaf1 1 2 31; leaf2 1 31; leaf3 31" << three
                                     << "idle-branch: spine1 port 3";
        QTest::newRow("idle root") << "spine1 1; leaf1 1 2 31" << "a1 a2" << "idle-branch: leaf1 port 31";
        QTest::newRow("host that has left")
            << "spine1 1 2; leaf1 1 2 31; leaf2 1 2 31" << three << "idle-branch: leaf2 port 2";
        QTest::newRow("no way up") << "spine1 1 2; leaf1 1 2 31; leaf2 1" << three << "one-way: spine1 port 2";
        QTest::newRow("no way down") << "spine1 1; leaf1 1 2 31; leaf2 1 31" << three << "one-way: leaf2 port 31";
    }

    void findsAndMarksPlantedFaults()
    {
        QFETCH(QString, tables);
        QFETCH(QString, members);
        QFETCH(QString, faults);
        const auto multicast = Fabric(tables, members).check();
        QCOMPARE(faultsOf(*multicast), faults);
        present::TreeMemory memory;
        const present::Picture picture = draw(*multicast, memory);
        const auto isFault = [](const present::Mark& mark) { return mark.ink >= Ink::Warning; };
        QCOMPARE(std::ranges::any_of(picture.boxes, isFault) || std::ranges::any_of(picture.lines, isFault),
                 !faults.isEmpty());
    }

    void findsADownLinkAndAnOutsider()
    {
        Fabric down;
        down.node("leaf1").ports[7].state = PortState::Down;
        down.tables.byMlid[firstMlid][down.node("leaf1").guid].set(7);
        QCOMPARE(faultsOf(*down.check()), "down-link: leaf1 port 7");

        for (const bool known : {true, false}) {
            Fabric outside;
            outside.keys[outside.port("b1").guid] = {PKey(0xffff)};
            outside.groups[0].membersKnown = known;
            QCOMPARE(faultsOf(*outside.check()), "outside-partition: b1");
        }
    }

    void blamesNothingOnWhatItCannotSee()
    {
        Fabric fabric("leaf1 1 2 31; leaf2 1 31");
        fabric.tables.unread.insert(fabric.node("spine1").guid);
        const auto multicast = fabric.check();
        QCOMPARE(multicast->findings.size(), 1U);
        QCOMPARE(multicast->findings[0].kind, "multicast-unread");
        QVERIFY(!multicast->groups[0].tree->verified);
        QCOMPARE(multicast->groups[0].tree->switches[0].node->name, "spine1");
    }

    void acceptsWhatManagersDoOnPurpose()
    {
        Fabric sender("spine1 1 2; leaf1 1 31; leaf2 1 31");
        sender.groups[0].members[1].joinState = GroupMember::SendOnly;
        QCOMPARE(faultsOf(*sender.check()), "");

        Fabric unpruned("spine1 1 2 3; leaf1 1 2 31; leaf2 1 31; leaf3 31");
        unpruned.type = FabricType::OmniPath;
        QCOMPARE(faultsOf(*unpruned.check()), "");

        Fabric shared(soundTables, "a1 a2");
        shared.groups.push_back(shared.groups[0]);
        shared.groups[1].mgid.low = 1;
        shared.groups[1].members = {{shared.port("b1").guid, GroupMember::Full}};
        const auto multicast = shared.check();
        QCOMPARE(faultsOf(*multicast), "");
        QCOMPARE(multicast->mlidsUsed, 1U);
        QCOMPARE(multicast->groups[1].sharers, 1);
    }

    void followsAPacket()
    {
        const auto spread = [](const QString& tables) {
            const auto multicast = Fabric(tables).check();
            const Topology& topology = *multicast->snapshot->topology;
            const PortView sender = *findPort(topology, "b1");
            return present::spreadText(sender, analysis::spreadFrom(topology, *multicast->groups[0].tree, sender));
        };
        QCOMPARE(spread(soundTables), "From b1: 2 receiver(s), depth 3, largest fan-out 2.");
        QVERIFY(spread("spine1 1 2; leaf1 1 2 31; leaf2 1").endsWith("It misses 2 member(s)."));
    }

    void saysWhyPortsCannotJoin()
    {
        Fabric fabric;
        fabric.port("c1").mode = {1, Speed::Sdr};
        fabric.port("b2").mtu = 1024;
        for (const char* name : {"leaf1", "leaf2", "leaf3"}) {
            fabric.node(name).enhancedPort0 = true;
            fabric.port(name).mode = {1, Speed::Ddr};
        }
        fabric.keys[fabric.port("spine2").guid] = {PKey(0xffff)};
        const auto multicast = fabric.check();
        const auto answer = [&](const char* name) {
            const Snapshot& snapshot = *multicast->snapshot;
            return analysis::explain(
                snapshot, fabric.groups[0],
                analysis::checkJoin(snapshot, fabric.groups[0], *findPort(*snapshot.topology, name)));
        };
        QCOMPARE(answer("c1"),
                 "c1 runs at 2.5 Gb/s (1x SDR), and the group needs 10 Gb/s. The slow link goes to leaf3 port 1.");
        QCOMPARE(answer("b2"), "b2 has an MTU of 1024 bytes, and the group needs 2048 bytes.");
        QCOMPARE(answer("spine2"), "spine2 does not hold the group's P_Key, 0x0010.");
        QVERIFY(answer("a1").startsWith("a1 can join"));
        QCOMPARE(multicast->findings.size(), 1U);
        QVERIFY2(multicast->findings[0].message.startsWith(
                     "2 port(s) of its partition cannot join ff12:401b:8010::ffff:ffff: b2, c1."),
                 qPrintable(multicast->findings[0].message));
    }

    void readsMgidsAndFoldsSolicitedNodeGroups()
    {
        const auto meaning = [](const char* mgid) { return present::meaningText(*parseGid(mgid)); };
        QCOMPARE(meaning("ff12:401b:ffff::f01:203"), "239.1.2.3");
        QCOMPARE(meaning("ff12:a01b:fe80::1"), "");
        QCOMPARE(meaning("ff12:401b:8006::ffff:ffff"), "IPoIB broadcast");
        QCOMPARE(meaning("ff12:401b:8006::2"), "224.0.0.2 (all routers)");
        QCOMPARE(meaning("ff12:601b:8006::2"), "ff02::2 (all routers)");

        Fabric fabric;
        fabric.node("leaf1").multicastCap = 1024;
        fabric.node("leaf2").multicastCap = 100;
        for (std::uint64_t host = 1; host < 95; ++host)
            fabric.groups.push_back(
                {.mgid = {0xff12'601b'ffff'0000, 0x1'ff00'0000 + host}, .mlid = Lid(0xc000 + host)});
        const auto multicast = fabric.check();
        QCOMPARE(present::groupRows(*multicast, true).size(), 2U);
        QCOMPARE(present::groupRows(*multicast, false).size(), 95U);
        QCOMPARE(present::mlidUsage(*multicast), "95 of 100 MLIDs in use");
        QVERIFY(multicast->findings.at(0).message.contains("leaf2 holds 100"));
    }

    void dropsABlockThatNamesAMissingPort()
    {
        const Node node = Fabric().node("leaf1");
        Bytes block(64);
        block[3] = 0x10; // the second MLID; bit 4 of position 2 is port 36
        Mfts tables;
        protocol::addMftBlock(tables, FabricType::InfiniBand, node, 1, 2, block);
        QCOMPARE(tables.byMlid.at(Lid(0xc021)).at(node.guid), PortMask(1ULL << 36));
        const Mfts before = tables;
        block[5] = 0x20;
        protocol::addMftBlock(tables, FabricType::InfiniBand, node, 0, 2, block);
        protocol::addMftBlock(tables, FabricType::InfiniBand, node, 0, 15, block);
        protocol::addMftBlock(tables, FabricType::OmniPath, node, 0, 1, block);
        QCOMPARE(tables.dropped, 3U);
        QVERIFY(tables.byMlid == before.byMlid);
        QVERIFY(tables.unread.contains(node.guid));
    }

    void staysStillAsMembersComeAndGo()
    {
        const Fabric all("spine1 1 2 3; leaf1 1 2 31; leaf2 1 31; leaf3 1 31", "a1 a2 b1 c1");
        present::TreeMemory memory;
        const auto first = placesOf(all, memory);
        QVERIFY(first["spine1"].bottom() < first["leaf1"].top());
        auto fewer = first;
        fewer.remove("leaf2");
        QCOMPARE(placesOf(Fabric("spine1 1 3; leaf1 1 31; leaf3 1 31", "a1 c1"), memory), fewer);
        QCOMPARE(placesOf(all, memory), first);

        memory = {};
        const auto two = placesOf(Fabric("spine1 2 3; leaf2 1 31; leaf3 1 31", "b1 c1"), memory);
        auto more = placesOf(all, memory);
        QCOMPARE(more.remove("leaf1"), 1U);
        QCOMPARE(more, two);
    }

    void drawsAnyTablesWithoutOverlap()
    {
        QRandomGenerator random(5);
        present::TreeMemory memory;
        for (int round = 0; round < 300; ++round) {
            Fabric fabric("");
            for (const Node& node : fabric.nodes) {
                for (const Port& port : node.ports) {
                    if (node.isSwitch() && port.peer && random.bounded(3) > 0)
                        fabric.tables.byMlid[firstMlid][node.guid].set(port.number);
                }
            }
            const auto multicast = fabric.check();
            const QList<QRectF> places = placesOf(fabric, memory).values();
            QCOMPARE(places.size(), std::ssize(multicast->groups[0].tree->switches));
            for (const QRectF& place : places)
                QCOMPARE(std::ranges::count_if(places, [&](const QRectF& other) { return other.intersects(place); }),
                         1);
        }
    }
};

QTEST_GUILESS_MAIN(TreesTest)
#include "tst_trees.moc"
