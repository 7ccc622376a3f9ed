// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/text.h"
#include "tests/support/window.h"
#include "ui/graph/graphview.h"

#include <QCheckBox>
#include <QXmlStreamReader>

using namespace heddle;
using namespace heddle::testing;
using present::Diagram;

namespace {

QJsonObject multicast(const lab::Lab& lab, const QStringList& options = {}, const QString& host = {})
{
    return QJsonDocument::fromJson(
               labtest::output(lab, QStringList{"heddlectl", "multicast", "--json"} + options, host).toUtf8())
        .object();
}

QJsonObject groupOf(const QJsonObject& all, Gid mgid)
{
    for (const QJsonValue group : all["groups"].toArray()) {
        if (group["mgid"] == text(mgid))
            return group.toObject();
    }
    return {};
}

// A line "MLID switch port" for each bit.
QStringList bitsOf(const QJsonObject& all)
{
    QStringList bits;
    for (const QJsonValue group : all["groups"].toArray()) {
        for (const QJsonValue each : group["tree"]["switches"].toArray()) {
            for (const QJsonValue port : each["ports"].toArray())
                bits << group["mlid"].toString() + ' ' + each["guid"].toString() + ' ' + QString::number(port.toInt());
        }
    }
    bits.sort();
    bits.removeDuplicates();
    return bits;
}

QStringList dumpedBits(const lab::Lab& lab)
{
    QStringList bits;
    QString guid;
    for (const QString& line : labtest::output(lab, {"dump_fts", "-M"}).split('\n')) {
        if (line.startsWith("Multicast mlids"))
            guid = line.mid(line.indexOf("guid ") + 5, 18);
        for (qsizetype column = 12; line.startsWith("0x") && column < line.size(); column += 2) {
            if (line[column] == 'x')
                bits << line.left(6) + ' ' + guid + ' ' + QString::number((column - 12) / 2);
        }
    }
    bits.sort();
    return bits;
}

// opasaquery writes a switch's LID above lines such as " LID 0xf0000001 -> PortMask 0xa00000".
QStringList queriedBits(const lab::Lab& lab)
{
    static const QRegularExpression owner(R"(LID:\s*0x(\w+))");
    static const QRegularExpression entry(R"(0xf000(\w{4}) -> PortMask 0x(\w+))");
    QStringList bits;
    QString guid;
    for (const QString& line : labtest::output(lab, {"opasaquery", "-o", "mcfdb"}).split('\n')) {
        if (const auto match = owner.match(line); match.hasMatch())
            guid = text(labtest::node(lab, QString::number(match.captured(1).toInt(nullptr, 16))).guid);
        const auto match = entry.match(line);
        for (int port = 0; port < 64; ++port) {
            if (match.captured(2).toULongLong(nullptr, 16) >> port & 1)
                bits << hexText(0xc000 | match.captured(1).toUInt(nullptr, 16), 4) + ' ' + guid + ' ' +
                            QString::number(port);
        }
    }
    bits.sort();
    return bits;
}

QStringList problemsOf(const QJsonObject& all)
{
    QStringList kinds;
    for (const QJsonValue finding : all["findings"].toArray()) {
        if (finding["severity"] != "info")
            kinds << finding["kind"].toString();
    }
    return kinds;
}

QStringList titlesOf(const ui::GraphView* view, Diagram::Box::Kind kind)
{
    QStringList titles;
    for (const Diagram::Box& box : view->picture().diagram->boxes) {
        if (box.kind == kind)
            titles << box.title;
    }
    return titles;
}

const Gid job{0xff12'401b'ffff'0000, 0x0f070707}; // 239.7.7.7
const Gid tenantBroadcast{0xff12'401b'8100'0000, 0xffffffff};

} // namespace

class MulticastTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;

private slots:
    void initTestCase() { m_lab = labtest::start({}); }

    void treesEqualDumpFts()
    {
        // Enough groups for a second block, the last of them hidden from the console.
        for (std::uint64_t group = 1; group < 45; ++group) {
            const Gid mgid{0xff12'401b'8100'0000, 0x0f090900 + group};
            VERIFY_OK(m_lab->join("gpu081", mgid));
            VERIFY_OK(m_lab->join("gpu096", mgid));
        }
        VERIFY_OK(m_lab->settle());
        const QStringList expected = dumpedBits(*m_lab);
        QVERIFY(!expected.filter("0xc040 ").isEmpty());
        VERIFY_OK(m_lab->resetStatistics());
        const QJsonObject fromSa = multicast(*m_lab);
        QCOMPARE(bitsOf(fromSa), expected);
        QCOMPARE(problemsOf(fromSa), QStringList());
        QCOMPARE(bitsOf(multicast(*m_lab, {"--switches"})), expected);
        QCOMPARE(bitsOf(multicast(*m_lab, {"--no-manager-keys"}, "guest01")), expected);
        QCOMPARE(m_lab->statistics()->smps(0x02) + m_lab->statistics()->count(0x03, 0x02), 0U);
        for (std::uint64_t group = 1; group < 45; ++group) {
            for (const char* host : {"gpu081", "gpu096"})
                VERIFY_OK(m_lab->leave(host, {0xff12'401b'8100'0000, 0x0f090900 + group}));
        }
    }

    void infersWhatTheSaHides()
    {
        const Gid compute{0xff12'401b'8010'0000, 0xffffffff};
        const QJsonObject keyless = groupOf(multicast(*m_lab, {"--no-manager-keys"}), compute);
        QCOMPARE(keyless["membersInferred"], true);
        QCOMPARE(keyless["members"].toArray().size(), 81);
        QCOMPARE(groupOf(multicast(*m_lab), compute)["membersInferred"], false);

        // A tenant's host is told what we can only infer.
        const QJsonObject inferred = groupOf(multicast(*m_lab), tenantBroadcast);
        const QJsonObject told = groupOf(multicast(*m_lab, {}, "gpu081"), tenantBroadcast);
        QCOMPARE(inferred["origin"], "file");
        QCOMPARE(told["origin"], "sa");
        QCOMPARE(inferred["members"].toArray().size(), 16);
        for (const char* key : {"mlid", "tree", "sl", "mtu", "rateMbps", "qkey", "pkey"})
            QCOMPARE(inferred[key], told[key]);

        QVERIFY(labtest::output(*m_lab, {"heddlectl", "multicast", text(compute), "--can-join", "guest01"})
                    .contains("does not hold the group's P_Key, 0x0010"));
        QVERIFY(!m_lab->join("guest01", compute));
        QCOMPARE(labtest::run(*m_lab, {"heddlectl", "multicast", "nonsense"}).status, 2);
        QCOMPARE(labtest::run(*m_lab, {"heddlectl", "multicast", "ff12::9"}).status, 1);
    }

    void showsTreesAndSenders()
    {
        Window window(*m_lab);
        window.goTo("multicast");
        auto* groups = window.child<ui::TableView>("groups");
        auto* tree = window.child<ui::GraphView>("tree");
        EVENTUALLY(titlesOf(tree, Diagram::Box::Kind::Host).size() == 110);
        QVERIFY(rowsOf(groups).first().startsWith(
            "IPoIB broadcast | Default | ff12:401b:ffff::ffff:ffff | 0xc000 | 110 | sound"));
        QVERIFY(rowsOf(groups).last().startsWith("IPv6 solicited-node | Default | 11 group"));
        QVERIFY(titlesOf(tree, Diagram::Box::Kind::Node).first().startsWith("spine"));
        window.screenshot("multicast");

        QTest::keyClicks(window.child<QLineEdit>("sender"), "gpu017");
        EVENTUALLY(window.child<QLabel>("treeCaption")
                       ->text()
                       .contains(QRegularExpression("^From gpu017: 109 .*depth 3, largest fan-out 16")));
        window.screenshot("multicast-sender");
        window.child<QLineEdit>("sender")->clear();

        const double whole = tree->viewport().scale;
        QTest::keyClicks(window.child<QLineEdit>("treeSearch"), "gpu05[0-2]\r");
        EVENTUALLY(tree->viewport().found.size() == 3);
        QVERIFY(tree->viewport().scale > whole);
        const Diagram::Box first = tree->picture().diagram->boxes[tree->viewport().selected];
        QCOMPARE(first.title, "gpu050");
        QVERIFY(QRectF(tree->rect()).contains(tree->viewport().toScreen(first.rect)));
        window.screenshot("multicast-search");
        QTest::keyClick(tree, Qt::Key_0);
        QCOMPARE(tree->viewport().scale, whole);

        QXmlStreamReader svg(ui::svgOf(tree->picture(), ui::GraphStyle::current()));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::Characters)
                texts << svg.text().toString();
        }
        QVERIFY(!svg.hasError() && texts.contains("leaf07"));
        QVERIFY(QImage::fromData(ui::pngOf(tree->picture(), ui::GraphStyle::current())).width() > 1000);

        QVERIFY(clickRow(groups, "239.2.11.71"));
        EVENTUALLY(titlesOf(tree, Diagram::Box::Kind::Host) == QStringList{"login01", "login02", "mgmt01"});
        window.screenshot("multicast-three");
        QVERIFY(clickRow(groups, text(tenantBroadcast)));
        EVENTUALLY(titlesOf(tree, Diagram::Box::Kind::Host).value(0) == "gpu081");
        QVERIFY(window.child<QLabel>("treeCaption")->text().endsWith("inferred from the tables."));
        window.child<QTabWidget>()->setCurrentIndex(3);
        QTest::keyClicks(window.child<QLineEdit>("joiner"), "gpu001");
        window.screenshot("multicast-join");
    }

    void followsAGroupsLife()
    {
        Window window(*m_lab);
        window.goTo("multicast");
        auto* groups = window.child<ui::TableView>("groups");
        auto* members = window.child<ui::TableView>("groupMembers");
        const auto states = [members] {
            QStringList rows = rowsOf(members);
            return rows.replaceInStrings(QRegularExpression(" \\| 0x.*"), "").join("; ");
        };
        EVENTUALLY(!rowsOf(groups).isEmpty());
        VERIFY_OK(m_lab->join("gpu001", job));
        EVENTUALLY(clickRow(groups, "239.7.7.7"));
        EVENTUALLY(states() == "gpu001 | full");
        VERIFY_OK(m_lab->join("gpu020", job, GroupMember::NonMember));
        VERIFY_OK(m_lab->join("gpu020", job, GroupMember::SendOnly));
        EVENTUALLY(states() == "gpu001 | full; gpu020 | non-member + send-only");
        EVENTUALLY(rowsOf(groups).filter("239.7.7.7").value(0).contains("| 2 | sound"));
        VERIFY_OK(m_lab->leave("gpu020", job, GroupMember::NonMember));
        EVENTUALLY(states() == "gpu001 | full; gpu020 | send-only");
        VERIFY_OK(m_lab->leave("gpu001", job));
        EVENTUALLY(rowsOf(groups).filter("239.7.7.7").isEmpty());
    }

    void keepsAWellKnownGroupAndFindsARealFault()
    {
        const auto lab = labtest::start({.preset = "tiny"});
        const Gid compute{0xff12'401b'8010'0000, 0xffffffff};
        for (const char* host : {"gpu001", "gpu002", "mgmt01"})
            VERIFY_OK(lab->leave(host, compute));
        const QJsonObject empty = groupOf(multicast(*lab), compute);
        QCOMPARE(empty["wellKnown"], true);
        QCOMPARE(empty["membersInferred"], false);
        QCOMPARE(empty["members"], QJsonArray());

        // With no manager to mend them, the tables go on pointing at an unplugged host.
        VERIFY_OK(lab->killManager());
        VERIFY_OK(lab->unplug("gpu003"));
        QVERIFY(problemsOf(multicast(*lab)).contains("multicast-down-link"));
        Window window(*lab);
        window.goTo("multicast");
        EVENTUALLY(rowsOf(window.child<ui::TableView>("treeFindings")).filter("not active: leaf02 port 1").size() == 1);
        EVENTUALLY(!window.child<ui::GraphView>("tree")->picture().boxes.empty());
        window.screenshot("multicast-fault");
    }

    void treesEqualOpasaquery()
    {
        const auto lab = labtest::start({.preset = "omni-path"});
        const QStringList expected = queriedBits(*lab);
        QVERIFY(expected.size() > 50);
        const QJsonObject fromSa = multicast(*lab);
        QCOMPARE(bitsOf(fromSa), expected);
        QCOMPARE(problemsOf(fromSa), QStringList());
        QCOMPARE(bitsOf(multicast(*lab, {"--switches"})), expected);
        QCOMPARE(groupOf(fromSa, {0xff12'401b'8001'0000, 0x0f010101})["members"].toArray().size(), 8);

        Window window(*lab);
        window.goTo("multicast");
        EVENTUALLY(clickRow(window.child<ui::TableView>("groups"), "239.1.1.1"));
        EVENTUALLY(titlesOf(window.child<ui::GraphView>("tree"), Diagram::Box::Kind::Host).size() == 8);
        window.screenshot("multicast-omni-path");
    }

    void treesEqualDumpFtsOnRealFabrics_data()
    {
        QTest::addColumn<int>("hosts");
        QTest::newRow("qdr-fdr10-loginoff.ibnd") << 144;
        if (qEnvironmentVariableIsSet("HEDDLE_LARGE_LABS"))
            QTest::newRow("hdr-selene-compute.ibnd") << 3675;
    }

    void treesEqualDumpFtsOnRealFabrics()
    {
        QFETCH(int, hosts);
        const QString file = samplePath(QString("topology/") + QTest::currentDataTag());
        if (file.isEmpty())
            QSKIP("The public samples are not beside the source tree.");
        const auto lab = labtest::start({.topologyFile = file});
        const QStringList expected = dumpedBits(*lab);
        QVERIFY(expected.size() > hosts);
        const QJsonObject all = multicast(*lab);
        QCOMPARE(bitsOf(all), expected);
        QCOMPARE(problemsOf(all), QStringList());
    }
};

QTEST_MAIN(MulticastTest)
#include "tst_multicast.moc"
