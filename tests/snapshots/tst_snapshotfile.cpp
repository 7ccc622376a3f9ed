// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/multicast.h"
#include "fabric/files.h"
#include "fabric/hostlist.h"
#include "fabric/ibnetdiscover.h"
#include "present/comparison.h"
#include "store/snapshotfile.h"
#include "tests/support/fabrics.h"
#include "tests/support/property.h"
#include "worker/snapshotjobs.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace heddle;
using namespace heddle::testing;

namespace {

// Saved from the tiny lab, with counters. Every later Heddle has to open it.
const QString sample = "tests/snapshots/tiny-v1.heddle";

QByteArray gzip(const QStringList& arguments, const QByteArray& input = {})
{
    QProcess process;
    process.start("gzip", arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(patience);
    return process.readAllStandardOutput();
}

QByteArray textOf(const store::Saved& saved)
{
    QByteArray text;
    store::formatSnapshot(saved, [&text](const QByteArray& piece) { text += piece; });
    return text;
}

template <typename T>
QString faultOf(const Result<T>& result)
{
    return result ? QString() : QString::fromStdString(result.error().subject);
}

SnapshotPtr snapshotOf(std::vector<Node> nodes)
{
    return std::make_shared<Snapshot>(Snapshot{.topology = std::make_shared<Topology>(std::move(nodes))});
}

// The same host keeps its GUID and LID in each, and the ports of switches without a cable are down.
std::vector<Node> cabled(const QString& changes)
{
    std::vector<Node> all = nodesOf("leaf1:9 -- spine:1\n leaf2:9 -- spine:2\n" + changes);
    for (Node& node : all) {
        for (Port& port : node.ports) {
            if (port.number && !port.peer)
                port.state = PortState::Down;
        }
    }
    return all;
}

Node& named(std::vector<Node>& nodes, const QString& name)
{
    return *std::ranges::find(nodes, name, &Node::description);
}

QStringList linesOf(const present::Comparison& comparison)
{
    QStringList lines;
    for (const present::Difference& each : comparison.differences)
        lines << QStringList{each.kind, each.name, each.portNames, each.before, each.after}.join(u'|');
    return lines;
}

} // namespace

class SnapshotFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QByteArray m_text;

    QString write(const QByteArray& bytes)
    {
        QFile file(m_folder.filePath("given"));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write the test's file");
        return file.fileName();
    }

    QString lineOf(const char* part) const
    {
        return QStringLiteral("Line %1: ").arg(m_text.first(m_text.indexOf(part) + 1).count('\n') + 1);
    }

private slots:
    void initTestCase() { m_text = gzip({"-dc", sample}); }

    // The values are those of the tiny lab's preset and files.
    void opensVersion1Whole()
    {
        const auto opened = worker::openCapture({.file = sample});
        VERIFY_OK(opened);
        const Snapshot& snapshot = *opened->snapshot;
        const Topology& topology = *snapshot.topology;
        QCOMPARE(topology.nodes().size(), 12);
        QCOMPARE(topology.cables().size(), 13);
        QCOMPARE(topology.portName(snapshot.master()->port), "sm01");
        QCOMPARE(topology.portName(snapshot.localPort), "mgmt01");
        const PortView gpu = findPort(topology, "gpu001").value();
        QCOMPARE(gpu.port->mode.megabits(), 200'000);
        QCOMPARE(gpu.port->portInfo.size(), 64);
        QVERIFY(snapshot.keys->at(gpu.port->guid) == KeyTable({PKey(0x7fff), PKey(0x8010), PKey(0x0020)}));
        QStringList vfabrics;
        for (const VFabric& each : *snapshot.vfabrics)
            vfabrics << QStringLiteral("%1 %2 %3").arg(each.name).arg(each.members.size()).arg(each.sl.value().value);
        QCOMPARE(vfabrics, QStringList({"Default 12 0", "compute 3 1", "storage 3 2", "tenant_blue 2 4"}));
        QVERIFY(opened->configuration->accepted());
        QCOMPARE(opened->files.files.size(), 3);

        const Recording& recording = *snapshot.recording;
        const PortLanes lanes = recording.lanes.value().of(gpu.port->peer).value().value();
        QCOMPARE(lanes.lane(lanes.rows.front(), 11).vl, 3);
        QCOMPARE(lanes.arbitration.value().lowWeight(1), 128);
        const auto multicast = analysis::checkMulticast(opened->snapshot, recording.mfts.value(), {});
        const analysis::CheckedGroup* broadcast = multicast.find(parseGid("ff12:401b:8010::ffff:ffff").value());
        QCOMPARE(broadcast->group.members.size(), 3);
        QCOMPARE(broadcast->tree->switches.size(), 1);
        QVERIFY(std::ranges::count(multicast.findings, Severity::Info, &Finding::severity) ==
                std::ssize(multicast.findings));
        QCOMPARE(recording.counters->ports.size(), 9 + 3 * 9); // the hosts, and ports 0 to 8 of each switch
        // Nothing in it is passed over.
        QCOMPARE(textOf(store::readSaved(sample).value()), m_text);
    }

    void opensAsPeopleKeepIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("unpacked") << m_text;
        QTest::newRow("CRLF and BOM") << "\xef\xbb\xbf" + QByteArray(m_text).replace('\n', "\r\n");
        QTest::newRow("CR alone") << QByteArray(m_text).replace('\n', '\r');
        QTest::newRow("spaced") << QByteArray(m_text).replace(' ', " \t").replace('\n', " \n\n  ");
        QTest::newRow("terminal log") << "$ zcat fabric.heddle\n" + m_text + "$ exit\n";
        QTest::newRow("packed in parts") << gzip({}, m_text.first(999)) + gzip({}, m_text.sliced(999));
    }

    void opensAsPeopleKeepIt()
    {
        QFETCH(QByteArray, bytes);
        const auto saved = store::readSaved(write(bytes));
        VERIFY_OK(saved);
        QCOMPARE(textOf(*saved), m_text);
    }

    void keepsAnyNameAndNoKey()
    {
        store::Saved saved = store::readSaved(sample).value();
        std::vector<Node> nodes = saved.snapshot.topology->nodes();
        const QString name = QString::fromUtf8("a b=%41\r\nend lines=3\t节点 \x1b[2J") + QChar(0) + "x ";
        nodes.front().description = name;
        saved.snapshot.topology = std::make_shared<Topology>(nodes);
        saved.snapshot.findings = {{Severity::Error, "k", name, PKey(0x10), 7, "f"}};
        saved.files = saved.files.with(policy::Role::VFabrics, "<MKey>0x5ec2e7</MKey>\xff<SmKey>\n5123123</SmKey>");
        const QString path = m_folder.filePath("saved.heddle");
        VERIFY_OK(store::writeSnapshot(path, saved));
        const auto again = store::readSaved(path);
        VERIFY_OK(again);
        QCOMPARE(again->snapshot.topology->nodes().front().description, name);
        QVERIFY(again->snapshot.findings == saved.snapshot.findings);
        QCOMPARE(again->files.bytes(policy::Role::VFabrics), "<MKey>********</MKey>\xff<SmKey>\n********</SmKey>");
    }

    void refusesANewerVersion()
    {
        const QByteArray newer = gzip({}, "heddle-snapshot 2\nsomething else\n");
        const QString path = write(newer);
        QVERIFY(faultOf(store::readSaved(path)).contains("a newer Heddle saved this snapshot, in version 2"));
        QCOMPARE(readFile(path, 1 << 20).value(), newer);
    }

    void namesTheDamagedLine_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* from, const char* to, const char* cause) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << cause;
        };
        row("lid=5 ", "lid=five ", "“lid” cannot be “five”.");
        row("lid=5 ", "lid=-5 ", "“lid” cannot be “-5”.");
        row("lid=5 ", "lid=5 lid=6 ", "“lid” does not belong here, or is repeated.");
        row("type=ca ", " ", "“type” is missing.");
        row("pkeys port", "keys port", "a snapshot has no line that starts with “keys”.");
        row("map=0,1,2", "map=0,1,200", "“map” cannot be");
        row("portInfo=00", "portInfo=0z", "“portInfo” cannot be");
        row("peer=0x0200c90300800000/1 ", "peer=0x0200c90300800000/2 ", "the other end of this cable");
        row("ports=1-4,7", "ports=1-4,77,7", "no line above describes 0x0200c90300800000 port 77.");
        row("mlid=49152 node=0x0200c90300800000", "mlid=49152 node=0x0200c90300100030", "no line above describes a");
        row("end lines=143", "end lines=144", "the snapshot was saved with 144 lines and has 143");
    }

    void namesTheDamagedLine()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        const QString fault =
            faultOf(store::parseSnapshot(QByteArray(m_text).replace(m_text.indexOf(from), from.size(), to)));
        QVERIFY2(fault.startsWith(lineOf(from) + cause), qPrintable(fault));
    }

    void saysWhereAFileEnds()
    {
        QVERIFY(faultOf(store::parseSnapshot(m_text.first(m_text.indexOf("\nlanes"))))
                    .contains(QRegularExpression("^Line \\d+: the file is cut short")));
        QVERIFY(faultOf(store::readSaved(write(m_text.sliced(3)))).contains("“heddle-snapshot” line is missing"));
        QByteArray packed = readFile(sample, 1 << 20).value();
        QVERIFY(faultOf(store::readSaved(write(packed.chopped(500))))
                    .contains(QRegularExpression("Line \\d+: .*cut short")));
        packed[packed.size() - 6] = static_cast<char>(~packed[packed.size() - 6]); // in the checksum
        QVERIFY(faultOf(store::readSaved(write(packed))).contains("the packed data is damaged"));
    }

    void refusesWhatIsOverTheLimit()
    {
        QFile huge(write({}));
        QVERIFY(huge.resize(store::maxSnapshotBytes + 1));
        QVERIFY(faultOf(store::readSaved(huge.fileName())).contains("over the limit of 512 MB"));
        const QByteArray bomb = gzip({}, QByteArray(1 << 20, '\0')).repeated(4096);
        QVERIFY(faultOf(store::readSaved(write(bomb))).contains("Unpacked, it is over the limit of 512 MB"));
        QVERIFY(faultOf(store::parseSnapshot(m_text + QByteArray(store::maxSnapshotLines, '\n'))).contains("limit"));
    }

    void leavesTheOldFileUnlessItWritesAll()
    {
        const QString path = write("precious");
        const std::atomic<bool> cancelled = true;
        QVERIFY(!store::writeSnapshot(path, store::readSaved(sample).value(), &cancelled));
        QCOMPARE(readFile(path, 99).value(), "precious");
        QCOMPARE(QDir(m_folder.path()).entryList({"given*"}), QStringList{"given"});
        QVERIFY(faultOf(store::canWriteSnapshot(m_folder.filePath("no/such"))).startsWith("Cannot write"));
    }

    void survivesAnyDamage()
    {
        const SnapshotPtr whole = worker::openCapture({.file = sample})->snapshot;
        QVERIFY(holds([&](std::uint64_t seed) {
            QByteArray text = m_text;
            QRandomGenerator random(static_cast<quint32>(seed));
            text[random.bounded(text.size())] = "0129 ,/=\n"[random.bounded(9)];
            const auto saved = store::parseSnapshot(text);
            RC_ASSERT((saved || saved.error().subject.starts_with("Line ")));
            if (saved)
                RC_ASSERT(!present::compare(whole, std::make_shared<Snapshot>(saved->snapshot)).unrelated);
        }));
    }

    void takesAPartitionsFileInPlaceOfTheSavedOne()
    {
        const auto opened = worker::openCapture({.file = sample, .partitionsFile = write("jobs=0x10 : ALL=full ;\n")});
        VERIFY_OK(opened);
        QCOMPARE(opened->files.files.size(), 3);
        QCOMPARE(opened->snapshot->vfabrics->at(1).name, "jobs");
    }

    void tellsMovedAndSlowerCablesApart()
    {
        const auto before = cabled("leaf1:1 -- a:1\n leaf1:2 -- b:1\n leaf2:1 -- c:1");
        auto after = cabled("leaf2:5 -- a:1\n leaf1:2 -- b:1\n leaf2:1 -- c:1\n leaf1:8 -- leaf2:8");
        named(after, "b").ports[1].mode = {.lanes = 1, .speed = Speed::Edr};
        named(after, "c").description = "d";
        QStringList lines = linesOf(present::compare(snapshotOf(before), snapshotOf(after)));
        QCOMPARE(lines.replaceInStrings(QRegularExpression(R"(\d+ Gb/s \(4x \w+\))"), "4x"),
                 QStringList({"node-renamed|d||c|d", "cable-moved|a|leaf2 port 5|leaf1 port 1|leaf2 port 5",
                              "width-changed|b|leaf1 port 2|4x|25 Gb/s (1x EDR)",
                              "cable-added|leaf1 port 8|leaf2 port 8||4x"}));
    }

    void whatWasNotSeenIsNoDifference()
    {
        const auto before = cabled("leaf1:1 -- a:1\n leaf2:1 -- b:1");
        auto after = before;
        std::erase_if(after, [](const Node& node) { return node.description == "leaf2" || node.description == "b"; });
        // The spine's port is up, so leaf2 was silent, and its host out of sight.
        const present::Comparison silent = present::compare(snapshotOf(before), snapshotOf(after));
        QCOMPARE(linesOf(silent), QStringList());
        QVERIFY(silent.of(present::Area::Nodes).gap.startsWith("2 node"));
        QVERIFY(!silent.of(present::Area::Members).compared);
        QCOMPARE(linesOf(present::compare(snapshotOf(after), snapshotOf(before))), QStringList());

        named(after, "spine").ports[2].state = PortState::Down;
        const present::Comparison gone = present::compare(snapshotOf(before), snapshotOf(after));
        QCOMPARE(linesOf(gone).filter("node-removed").size(), 2);
        QCOMPARE(linesOf(gone).filter("cable-removed").size(), 2);
    }

    void opensPackedIbnetdiscover()
    {
        const Topology topology = topologyOf("leaf1:1 -- a:1");
        const auto saved = store::readSaved(write(gzip({}, formatIbnetdiscover(topology))));
        VERIFY_OK(saved);
        QCOMPARE(cableLines(*saved->snapshot.topology), cableLines(topology));
        QVERIFY(isTopologyFile(saved->snapshot) && isTopologyFile(store::parseSnapshot(textOf(*saved))->snapshot));
    }
};

QTEST_GUILESS_MAIN(SnapshotFileTest)
#include "tst_snapshotfile.moc"
