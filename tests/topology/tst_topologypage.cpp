// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/hostlist.h"
#include "present/mapdiagram.h"
#include "present/overlays.h"
#include "tests/support/window.h"
#include "ui/graph/graphview.h"

#include <QComboBox>
#include <QPushButton>
#include <QRandomGenerator>

using namespace heddle;
using namespace heddle::testing;
using present::Diagram;
using Ink = present::Mark::Ink;
using Kind = Diagram::Box::Kind;

namespace {

QStringList titlesOf(const present::Picture& picture, Kind kind, Ink ink = Ink::None)
{
    QStringList titles;
    for (std::size_t i = 0; i < picture.boxes.size(); ++i) {
        if (picture.diagram->boxes[i].kind == kind && (ink == Ink::None || picture.boxes[i].ink == ink))
            titles << picture.diagram->boxes[i].title;
    }
    return titles;
}

// As "from-to note".
QStringList linesOf(const present::Picture& picture, Ink ink, float above = -1)
{
    QStringList lines;
    for (std::size_t i = 0; i < picture.lines.size(); ++i) {
        const Diagram::Line& line = picture.diagram->lines[i];
        if (picture.lines[i].ink == ink && picture.lines[i].level > above)
            lines << picture.diagram->boxes[line.from].title + '-' + picture.diagram->boxes[line.to].title + ' ' +
                         picture.lines[i].note;
    }
    return lines;
}

// Empty when each switch, host port and cable is drawn once, and no two cards touch.
QString flawOf(const Diagram& diagram)
{
    const Topology& topology = *diagram.topology;
    std::multiset<PortRef> drawn;
    std::vector<QRectF> cards;
    for (const Diagram::Box& box : diagram.boxes) {
        if (box.kind == Kind::Host)
            drawn.insert(std::min(box.port.ref(), box.port.port->peer));
        if (box.kind != Kind::Node && box.kind != Kind::Hosts)
            continue;
        const QRectF inner = box.rect.adjusted(0.1, 0.1, -0.1, -0.1);
        if (std::ranges::any_of(cards, [&](const QRectF& other) { return other.intersects(inner); }))
            return box.title + " overlaps another card";
        cards.push_back(inner);
    }
    for (const Diagram::Line& line : diagram.lines) {
        for (const PortView& end : line.kind == Diagram::Line::Kind::Trunk ? std::vector<PortView>() : line.cables)
            drawn.insert(std::min(end.ref(), end.port->peer));
    }
    for (const Cable& cable : topology.cables()) {
        if (drawn.count(cable.a.ref()) !=
            (cable.a.node->isAggregationNode() || cable.b.node->isAggregationNode() ? 0 : 1))
            return cable.a.name() + " is not drawn once";
    }
    for (const Node& node : topology.nodes()) {
        if (node.isSwitch() && diagram.boxOf({node.guid, 0}) < 0)
            return node.name + " is missing";
    }
    return {};
}

Diagram mapOf(std::vector<Node> nodes)
{
    return present::mapDiagram(std::make_shared<Topology>(std::move(nodes)));
}

double heightOf(const Diagram& diagram, const QString& title)
{
    return -std::ranges::find(diagram.boxes, title, &Diagram::Box::title)->rect.top();
}

} // namespace

class TopologyPageTest : public QObject {
    Q_OBJECT

private slots:
    void drawsAnyShape()
    {
        QCOMPARE(flawOf(mapOf({})), "");
        const Diagram pair = mapOf(nodesOf("a:1 -- b:1"));
        QCOMPARE(pair.boxes.size(), 2U);
        QCOMPARE(flawOf(pair), "");

        // A manager on a spine and a leaf without hosts change no tier.
        const Diagram tree =
            mapOf(nodesOf("spine1:1 -- leaf1:9\nspine1:2 -- leaf2:9\nspine1:3 -- leaf3:9\nspine1:9 -- sm:1\n"
                          "leaf1:1 -- a:1\nleaf1:2 -- b:1\nleaf2:1 -- c:1\nleaf2:2 -- d:1"));
        QVERIFY(heightOf(tree, "spine1") > heightOf(tree, "leaf1"));
        QCOMPARE(heightOf(tree, "leaf3"), heightOf(tree, "leaf1"));

        QRandomGenerator random(7);
        for (int round = 0; round < 24; ++round) {
            const int switches = 1 + random.bounded(40);
            std::vector<int> used(switches);
            QString cables;
            const auto end = [&](int index) { return QString("sw%1:%2").arg(index).arg(++used[index]); };
            for (int cable = 0; cable < switches * 2; ++cable) {
                const int from = random.bounded(switches);
                const bool toHost = random.bounded(3) == 0 && (round % 2 == 0 || from % 2 == 0);
                cables += end(from) + " -- ";
                cables += (toHost ? QString("h%1:1").arg(cable)
                                  : end(round % 2 ? (from + 1 + 2 * random.bounded(9)) % switches
                                                  : random.bounded(switches))) +
                          '\n';
            }
            QCOMPARE(flawOf(mapOf(nodesOf(cables))), "");
        }
    }

    void namesEverySpeedAndWidth()
    {
        std::vector<Node> nodes = nodesOf("leaf1:1 -- a:1\nleaf1:2 -- b:1\nleaf1:3 -- c:1\nleaf1:4 -- d:1");
        const std::array<LinkMode, 4> modes{
            {{2, Speed::Hdr}, {4, Speed::Fdr10}, {4, Speed::Xdr}, {4, Speed::Unknown, 2, 64}}};
        for (std::size_t i = 0; i < modes.size(); ++i) {
            nodes[0].ports[i + 1].mode = nodes[i + 1].ports[1].mode = modes[i];
            nodes[0].ports[i + 1].enabledLanes = nodes[i + 1].ports[1].enabledLanes = 1 << 2 | 1 << 4;
        }
        const auto mapped = [&] {
            const Snapshot snapshot{.topology = std::make_shared<Topology>(nodes)};
            return present::pictureOf(std::make_shared<Diagram>(present::mapDiagram(snapshot.topology)),
                                      present::stateOverlay(snapshot));
        };
        QStringList legend;
        for (const present::Overlay::Key& key : present::speedOverlay(Topology(nodes)).legend)
            legend << key.mark.note;
        QCOMPARE(legend, (QStringList{"4x XDR", "2x HDR", "4x FDR10", "4x unknown (64)"}));
        QCOMPARE(titlesOf(mapped(), Kind::Host, Ink::Warning), QStringList{"a"});
        nodes[1].ports[1].enabledLanes = 1 << 2; // a split port
        QCOMPARE(titlesOf(mapped(), Kind::Host, Ink::Warning), QStringList());
    }

    void showsNamesLiterally()
    {
        std::vector<Node> nodes = nodesOf("leaf1:1 -- a:1\nleaf1:2 -- b:1");
        nodes[0].description = "<b>x</b>";
        nodes[1].description = "\x1b[2J";
        nodes[2].alias = "=1+1";
        const QByteArray svg =
            ui::svgOf(present::pictureOf(std::make_shared<Diagram>(mapOf(nodes))), ui::GraphStyle::current());
        QVERIFY(svg.contains("&lt;b&gt;x&lt;/b&gt;") && svg.contains("=1+1") && svg.contains("[2J") &&
                !svg.contains('\x1b'));
    }

    void drawsEachSample_data()
    {
        QTest::addColumn<int>("switches");
        QTest::newRow("hdr-selene-compute.ibnd") << 666;
        QTest::newRow("hdr-superbench-trimmed.ibnd") << 8;
        QTest::newRow("mixed-ufm-lab-small.ibnd") << 2;
        QTest::newRow("ndr-dgx-topograph.ibnd") << 40;
        QTest::newRow("ports-format-plafrim.txt") << 9;
        QTest::newRow("qdr-fdr10-loginoff.ibnd") << 8;
    }

    void drawsEachSample()
    {
        QFETCH(int, switches);
        const QString file = samplePath(QString("topology/") + QTest::currentDataTag());
        if (file.isEmpty())
            QSKIP("The public samples are not beside the source tree.");
        Window window({.kind = worker::Target::Kind::File, .file = file});
        window.goTo("topology");
        const auto* map = window.child<ui::GraphView>("map");
        EVENTUALLY(titlesOf(map->picture(), Kind::Node).size() >= switches);
        QCOMPARE(flawOf(*map->picture().diagram), "");
        QStringList hosts = titlesOf(map->picture(), Kind::Host);
        QVERIFY(hosts.filter("Aggregation").isEmpty());
        if (switches == 666)
            QCOMPARE(hosts.size(), 4341 - 666);
        if (switches == 40) {
            hosts.removeDuplicates();
            QCOMPARE(hosts.filter("MT4129 ConnectX7").size(), 69);
        }
    }

    void showsTheLabWithOverlays()
    {
        const auto lab = labtest::start({});
        Window window(*lab);
        window.goTo("topology");
        auto* map = window.child<ui::GraphView>("map");
        const present::Picture& picture = map->picture();
        const auto choose = [&](const char* box, const QString& text) {
            window.child<QComboBox>(box)->setCurrentText(text);
        };
        EVENTUALLY(titlesOf(picture, Kind::Host).size() == 110);
        QCOMPARE(flawOf(*picture.diagram), "");
        QCOMPARE(picture.diagram->lines.size(), 28U);

        const Diagram::Box& leaf = *std::ranges::find(picture.diagram->boxes, QString("leaf05"), &Diagram::Box::title);
        QTest::mouseClick(map, Qt::LeftButton, {}, map->viewport().toScreen(leaf.rect.center()).toPoint());
        QVERIFY(window.context().selection() == Subject(leaf.port.ref()));
        window.screenshot("topology");

        choose("overlay", "Link speed");
        EVENTUALLY(linesOf(picture, Ink::Category, 0) == QStringList{"spine03-leaf03 1x HDR"});
        choose("overlay", "vFabric members");
        choose("overlayChoice", "tenant_blue");
        EVENTUALLY(foldNames(titlesOf(picture, Kind::Host, Ink::Accent)) == QStringList{"gpu[081-096]"});
        choose("overlay", "Multicast tree");
        EVENTUALLY(window.child<QComboBox>("overlayChoice")->count() > 10);
        choose("overlayChoice", "239.1.1.2 in compute");
        EVENTUALLY(foldNames(titlesOf(picture, Kind::Host, Ink::Accent)) == QStringList{"gpu[033-064]"});
        QCOMPARE(linesOf(picture, Ink::Accent).size(), 2);
        window.screenshot("topology-tree");

        choose("overlay", "Path");
        window.child<QLineEdit>("pathFrom")->setText("gpu001");
        window.child<QLineEdit>("pathTo")->setText("storage01");
        EVENTUALLY(titlesOf(picture, Kind::Host, Ink::Accent) == QStringList{"gpu001", "storage01"});
        const QString traced =
            labtest::output(*lab, {"ibtracert", labtest::lidOf(*lab, "gpu001"), labtest::lidOf(*lab, "storage01")});
        QCOMPARE(titlesOf(picture, Kind::Node, Ink::Accent).size(), 3);
        for (const QString& name : titlesOf(picture, Kind::Node, Ink::Accent))
            QVERIFY(traced.contains(name));
        window.screenshot("topology-path");

        choose("overlay", "Errors");
        EVENTUALLY(linesOf(picture, Ink::Heat).filter("spine03-leaf03").size() == 1);
        VERIFY_OK(lab->setLoad("leaf01", 25, 22e9));
        choose("overlay", "Load");
        QTest::mouseClick(window.child<QPushButton>("mapPolling"), Qt::LeftButton);
        EVENTUALLY(linesOf(picture, Ink::Heat, 0.5).filter(QRegularExpression("^spine01-leaf01 .*load")).size() == 1);
        window.screenshot("topology-load");

        window.context().open(PortRef{labtest::node(*lab, "gpu070").guid, 1});
        EVENTUALLY(map->viewport().scale > 2 && picture.diagram->boxes[map->viewport().selected].title == "gpu070");
        VERIFY_OK(lab->unplug("gpu070"));
        EVENTUALLY(!titlesOf(picture, Kind::Host).contains("gpu070"));
    }
};

QTEST_MAIN(TopologyPageTest)
#include "tst_topologypage.moc"
