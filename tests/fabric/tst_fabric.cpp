// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/hostlist.h"
#include "fabric/ibnetdiscover.h"
#include "fabric/nodenames.h"
#include "fabric/text.h"
#include "tests/support/fabrics.h"
#include "tests/support/property.h"

#include <QTemporaryFile>

using namespace heddle;
using namespace heddle::testing;

namespace {

const QByteArray smallFile = "vendid=0x2c9\ndevid=0xd2f0\nsysimgguid=0x10\nswitchguid=0x10(10)\n"
                             "Switch\t36 \"S-0000000000000010\"\t\t# \"leaf \"1\"\" enhanced port 0 lid 3 lmc 0\n"
                             "[7]\t\"H-0000000000000020\"[2](22) \t\t# \"gpu1 4xSDR\" lid 8 2xNDR\n\n"
                             "vendid=0x2c9\ndevid=0x1021\nsysimgguid=0x20\ncaguid=0x20\n"
                             "Ca\t2 \"H-0000000000000020\"\t\t# \"gpu1 4xSDR\"\n"
                             "[2](22) \t\"S-0000000000000010\"[7]\t\t# lid 8 lmc 1 \"leaf \"1\"\" lid 3 2xNDR\n";

const Topology cluster =
    topologyOf("leaf1:1 -- gpu01 mlx5_0:1\n leaf1:2 -- gpu01 mlx5_1:1\n leaf1:3 -- gpu02 mlx5_0:1\n"
               "leaf2:1 -- store:1\n leaf2:2 -- store:2\n leaf2:3 -- Mellanox Technologies Aggregation Node:1");

QString matched(const QString& list)
{
    const auto matches = matchHosts(cluster, list);
    if (!matches)
        return QString::fromStdString(matches.error().subject);
    QStringList words;
    for (const HostMatch& match : *matches) {
        for (const Guid port : match.ports)
            words << QString::number(port.value, 16) + (match.absent ? "?" : "");
        if (match.ports.empty())
            words << u'!' + match.word;
    }
    return words.join(u' ');
}

} // namespace

class FabricTest : public QObject {
    Q_OBJECT

private slots:
    void foldsNames()
    {
        QCOMPARE(
            foldNames({"gpu010", "gpu002", "gpu001", "gpu003", "login", "n9", "n10", "r1n2 mlx5_0", "r1n3 mlx5_0"}),
            QStringList({"gpu[001-003,010]", "login", "n[9-10]", "r1n[2-3] mlx5_0"}));
        QCOMPARE(*expandNames("r[1-2]n[01,03]"), QStringList({"r1n01", "r1n03", "r2n01", "r2n03"}));
        for (const QString bad : {"n[3-1]", "n[1-", "n[a]", "n[1-999999999]", "n[1-999]m[1-999]"})
            QVERIFY2(!expandNames(bad), qPrintable(bad));
    }

    void expandingUndoesFolding()
    {
        QVERIFY(holds([](const std::vector<std::pair<std::uint8_t, std::uint8_t>>& hosts) {
            QSet<QString> names;
            for (const auto& [number, width] : hosts)
                names << u'n' + QString::number(number % 24).rightJustified(width % 4, u'0');
            QStringList again;
            for (const QString& range : foldNames(names.values()))
                again << expandNames(range).value();
            RC_ASSERT(again.size() == names.size());
            RC_ASSERT(QSet<QString>(again.begin(), again.end()) == names);
        }));
    }

    void matchesHosts_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("ports");
        QTest::newRow("range") << "GPU[01-03]" << "201 301 401 !GPU03";
        QTest::newRow("description") << "gpu01 mlx5_1, gpu02" << "301 401";
        QTest::newRow("pattern") << "g*2 st?re" << "401 601 602";
        QTest::newRow("switch") << "@leaf2" << "601 602";
        QTest::newRow("node GUID") << "0x600" << "601 602";
        QTest::newRow("GUID forms") << "0000:0000:0000:0201;0000000000000301 0x999" << "201 301 999?";
        QTest::newRow("spreadsheet") << "\ufeff\"gpu02\"\r\n\"store\"\t\r\n" << "401 601 602";
        QTest::newRow("ibstat")
            << "CA 'mlx5_0'\n\tNode GUID: 0x0000000000000600\n\tPort 2:\n\t\tPort GUID: 0x0000000000000602\n"
            << "602";
        QTest::newRow("no aggregation node") << "*" << "201 301 401 601 602";
    }

    void matchesHosts()
    {
        QFETCH(QString, list);
        QTEST(matched(list), "ports");
    }

    void namesPortsUniquely()
    {
        QCOMPARE(cluster.portName(Guid(0x201)), "gpu01 mlx5_0");
        QCOMPARE(cluster.portName(Guid(0x401)), "gpu02");
        QCOMPARE(cluster.portName(Guid(0x602)), "store port 2");
        QVERIFY(!findPort(cluster, "gpu01"));
        QCOMPARE(findPort(cluster, "4")->node->name, "gpu02");
    }

    void comparesRatesBySpeed()
    {
        QCOMPARE(rateText(*rateMegabits(4)), "30 Gb/s");
        QCOMPARE(rateText(*rateMegabits(2)), "2.5 Gb/s");
        QVERIFY(!rateMegabits(1));
        QVERIFY(std::ranges::is_sorted(rateCodes(), {}, &RateCode::megabits));
    }

    void readsIbnetdiscoverAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << smallFile;
        QTest::newRow("CRLF and BOM") << "\xef\xbb\xbf" + QByteArray(smallFile).replace('\n', "\r\n");
        QTest::newRow("CR alone") << QByteArray(smallFile).replace('\n', '\r');
        QTest::newRow("tabs lost") << QByteArray(smallFile).replace('\t', "   ");
        QTest::newRow("terminal log") << "Last login: today\n[root@mgmt ~]# ibnetdiscover\n" + smallFile +
                                             "[root@mgmt ~]# exit\n";
        QTest::newRow("tabs dropped") << QByteArray(smallFile).replace('\t', "");
        QTest::newRow("from a web page") << QByteArray(smallFile).replace('\t', "\xc2\xa0 ").replace(' ', "\xc2\xa0");
        QTest::newRow("script over ssh -t")
            << "Script started on 2027-01-02 [TERM=\"xterm\"]\n\033[?2004h\033]0;root@mgmt: "
               "~\a\033[1;32mroot\033(B\033[m# "
               "ibnetdisv\b\033[Kcover\r\n\033[?2004l\r" +
                   QByteArray(smallFile).replace('\n', "\r\r\n").replace("Switch", "\033[01;31m\033[KSwitch\033[m") +
                   "[1]+  Done  sleep 1\r\n# grep '\"S-0000000000000010\"' x\r\nScript done\n";
        const QByteArray warning = "ibwarn: [4711] mad_rpc: _do_madrpc failed; dport (DR path slid 0; dlid 0; 0,1,9)\n";
        const QByteArray failure = "/build/rdma-core-44.0/libibnetdisc/query_smp.c:195; umad (DR path slid 0; dlid 0; "
                                   "0,1,9 Attr 0x11:0) bad status 110; Connection timed out\n";
        QTest::newRow("warnings between lines") << QByteArray(smallFile).replace('\n', '\n' + warning + failure);
        QTest::newRow("warnings inside lines")
            << QByteArray(smallFile).replace("\"H-000", "\"H-000" + warning + warning).replace("2xN", "2xN" + failure);
        QTest::newRow("time stamps") << QByteArray('\n' + smallFile).replace('\n', "\n[2027-01-02 13:00:01.5] ");
        QTest::newRow("pdsh") << QByteArray('\n' + warning + smallFile).replace('\n', "\nmgmt01: ");
        QTest::newRow("-f") << QByteArray(smallFile).replace("2xNDR", "2xNDR s=4 w=2 v=4 e=4");
        QTest::newRow("our own") << formatIbnetdiscover(parseIbnetdiscover(smallFile)->topology);
    }

    void readsIbnetdiscoverAsPeopleSaveIt()
    {
        QFETCH(QByteArray, bytes);
        const auto file = parseIbnetdiscover(bytes);
        VERIFY_OK(file);
        QCOMPARE(cableLines(file->topology), QStringList{"0000000000000010:7 0000000000000020:2"});
        const PortView host = file->topology.portByLid(Lid(9));
        QVERIFY(host);
        QCOMPARE(host.port->guid.value, 0x22);
        QCOMPARE(host.port->mode.megabits(), 200'000);
        QCOMPARE(host.node->deviceId, 0x1021);
        QCOMPARE(file->topology.node(Guid(0x10))->description, "leaf \"1\"");
    }

    void namesTheDamagedLine()
    {
        const auto errorOf = [](const char* from, const char* to) {
            const auto file = parseIbnetdiscover(QByteArray(smallFile).replace(from, to));
            return file ? QString() : QString::fromStdString(file.error().subject).section(u':', 0, 0);
        };
        QCOMPARE(errorOf("[7]\t\"H", "[37]\t\"H"), "Line 6");
        QCOMPARE(errorOf("H-0000000000000020\"[2]", "H-00000zz\"[2]"), "Line 6");
        QCOMPARE(errorOf("0010\"[7]", "0010\"[8]"), "Line 6");
        QCOMPARE(errorOf("Ca\t2", "Ca\t999"), "Line 12");
        QCOMPARE(errorOf("Ca\t2", "a\t2"), "Line 12");
        QCOMPARE(errorOf("[7]\t\"H", "7]\t\"H"), "Line 6");
        QCOMPARE(errorOf("port 0 lid 3", "port 0 l\nid 3"), "Line 5");
        QCOMPARE(errorOf(" lmc 1 \"leaf \"1\"\" lid 3 2xNDR\n", ""), "Line 13");
        QVERIFY(parseIbnetdiscover(smallFile + smallFile).error().subject.starts_with("Line 18: node"));
        QVERIFY(parseIbnetdiscover(QByteArray(smallFile + smallFile).replace('\n', "\r\r\n"))
                    .error()
                    .subject.starts_with("Line 18: node"));
        QVERIFY(!parseIbnetdiscover("hello"));
        // No node has the GUID 0, and no cable ends on port 0.
        QCOMPARE(errorOf("2 \"H-0000000000000020", "2 \"H-0000000000000000"), "Line 12");
        const QByteArray rows = "SW 1 1 0x10 4x HDR - SW 2 2 0x20 ( 'a' - 'b' )\nSW 2 3 0x20 4x HDR 'b'\n";
        QCOMPARE(parseIbnetdiscover(rows)->topology.cables().size(), 1U);
        QVERIFY(!parseIbnetdiscover(QByteArray(rows).replace("2 2 0x20", "2 0 0x20")));
        QVERIFY(!parseIbnetdiscover(QByteArray(rows).replace("0x10", "0x0")));

        QTemporaryFile huge;
        QVERIFY(huge.open() && huge.resize(maxTopologyFileBytes + 1));
        QVERIFY(QString::fromStdString(readIbnetdiscover(huge.fileName()).error().subject).contains("limit of 256 MB"));
    }

    void readsAFileWithPeersCutOut()
    {
        const auto alone = parseIbnetdiscover(smallFile.first(smallFile.indexOf("\n\n")));
        VERIFY_OK(alone);
        QCOMPARE(alone->findings.size(), 1);
        QCOMPARE(alone->findings.front().line, 6);
        QVERIFY(alone->topology.port({Guid(0x10), 7}).port->isUp());

        // The switch's line tells the adapter's port GUID and LID too.
        const auto oneEnd = parseIbnetdiscover(smallFile.first(smallFile.lastIndexOf("[2](22)")));
        VERIFY_OK(oneEnd);
        QCOMPARE(oneEnd->topology.portByLid(Lid(8)).port->guid.value, 0x22);
    }

    void takesNoDescriptionForAWarning()
    {
        const auto file = parseIbnetdiscover(QByteArray(smallFile).replace("gpu1 4xSDR", "ibwarn: [1] x"));
        VERIFY_OK(file);
        QCOMPARE(file->topology.node(Guid(0x20))->description, "ibwarn: [1] x");
    }

    void survivesAnyDamage()
    {
        QVERIFY(holds([](const std::vector<std::pair<std::uint16_t, char>>& damage) {
            QByteArray bytes = smallFile;
            for (const auto& [position, value] : damage | std::views::take(4))
                bytes[position % bytes.size()] = value;
            const auto file = parseIbnetdiscover(bytes);
            RC_ASSERT((file ? file->topology.cables().size() <= 1 : !file.error().subject.empty()));
        }));
    }

    // The counts are those of the samples' SOURCES.tsv.
    void readsRealFabrics_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("switches");
        QTest::addColumn<int>("adapters");
        QTest::addColumn<int>("aggregation");
        QTest::addColumn<int>("cables");
        QTest::newRow("lab") << "mixed-ufm-lab-small.ibnd" << 2 << 13 << 1 << 16;
        QTest::newRow("NDR") << "ndr-dgx-topograph.ibnd" << 40 << 582 << 40 << 1114;
        QTest::newRow("FDR10") << "qdr-fdr10-loginoff.ibnd" << 8 << 144 << 0 << 192;
        QTest::newRow("Selene") << "hdr-selene-compute.ibnd" << 666 << 4341 << 666 << 12852;
        QTest::newRow("trimmed") << "hdr-superbench-trimmed.ibnd" << 8 << 10 << -1 << -1;
        QTest::newRow("-p") << "ports-format-plafrim.txt" << 9 << 125 << -1 << -1;
    }

    void readsRealFabrics()
    {
        QFETCH(QString, name);
        QFETCH(int, switches);
        QFETCH(int, adapters);
        QFETCH(int, aggregation);
        QFETCH(int, cables);
        if (samplePath("topology/" + name).isEmpty())
            QSKIP("The public samples are not beside the source tree.");
        const auto file = readIbnetdiscover(samplePath("topology/" + name));
        VERIFY_OK(file);
        const std::vector<Node>& nodes = file->topology.nodes();
        QCOMPARE(std::ranges::count_if(nodes, &Node::isSwitch), switches);
        QCOMPARE(std::ssize(nodes), switches + adapters);
        QSet<QString> names;
        for (const Node& node : nodes)
            names << node.name;
        QCOMPARE(names.size(), switches + adapters);
        if (cables >= 0) {
            QCOMPARE(std::ranges::count_if(nodes, &Node::isAggregationNode), aggregation);
            QCOMPARE(file->topology.cables().size(), cables);
        }
    }

    void readsANodeNameMap()
    {
        const auto names = parseNodeNames("\xef\xbb\xbf# map\r  0x100 \"edge #1\" # first\r\n0X400\tspare host\r\n");
        VERIFY_OK(names);
        const Topology named(withAliases(cluster.nodes(), *names));
        QCOMPARE(named.node(Guid(0x100))->name, "edge #1");
        QCOMPARE(named.node(Guid(0x400))->name, "spare");
        QVERIFY(parseNodeNames("0x1 \"a\"\nleaf 0x2").error().subject.starts_with("Line 2"));
    }
};

QTEST_APPLESS_MAIN(FabricTest)
#include "tst_fabric.moc"
