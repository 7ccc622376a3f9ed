// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/text.h"
#include "tests/lab/labtest.h"
#include "tests/support/fabrics.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace heddle;
using namespace heddle::testing;
using labtest::output;

namespace {

constexpr int performanceClass = 4;

QJsonObject jsonOf(const lab::Lab& lab, const QStringList& arguments, const QString& host = {})
{
    return QJsonDocument::fromJson(output(lab, QStringList{"heddlectl", "--json"} + arguments, host).toUtf8()).object();
}

QJsonObject countersOf(const lab::Lab& lab, const QString& node, int port)
{
    const QJsonArray ports = jsonOf(lab, {"counters", node})["ports"].toArray();
    const auto found =
        std::find_if(ports.begin(), ports.end(), [&](const QJsonValue& each) { return each["port"] == port; });
    return found == ports.end() ? QJsonObject() : found->toObject()["counters"].toObject();
}

QStringList kindsOf(const QJsonObject& json)
{
    QStringList kinds;
    for (const QJsonValue finding : json["findings"].toArray())
        kinds << finding["kind"].toString();
    return kinds;
}

QString promtool(const lab::Lab& lab)
{
    const labtest::Outcome outcome =
        labtest::run(lab, {"sh", "-c", R"("$0" counters --format prometheus | "$1" check metrics)",
                           QCoreApplication::applicationDirPath() + "/heddlectl", lab::findProgram("promtool")});
    return QString::number(outcome.status) + outcome.out + outcome.err;
}

} // namespace

class CountersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;

private slots:
    void initTestCase()
    {
        m_lab = labtest::start({});
        VERIFY_OK(m_lab->setCounter("leaf03", 29, "SymbolErrorCounter", 1742)); // the preset has it growing
        // A different value in each, so that no two can be confused.
        const QStringList names = QString("SymbolErrorCounter LinkErrorRecoveryCounter LinkDownedCounter PortRcvErrors "
                                          "PortRcvRemotePhysicalErrors PortRcvSwitchRelayErrors PortXmitDiscards "
                                          "PortXmitConstraintErrors PortRcvConstraintErrors LocalLinkIntegrityErrors "
                                          "ExcessiveBufferOverrunErrors VL15Dropped PortXmitWait")
                                      .split(u' ');
        for (int value = 1; const QString& name : names)
            VERIFY_OK(m_lab->setCounter("leaf02", 20, name, value++));
        for (std::uint64_t value = 5'000'000'000;
             const char* name : {"PortXmitData", "PortRcvData", "PortXmitPkts", "PortRcvPkts"})
            VERIFY_OK(m_lab->setCounter("leaf02", 20, name, value++));
        VERIFY_OK(m_lab->setCounter("gpu090", 1, "SymbolErrorCounter", 1'000'000));
        VERIFY_OK(m_lab->setCounter("spine02", 3, "PortXmitWait", 77));
    }

    // The port has no cable, so no MAD adds to its counts.
    void equalsPerfquery()
    {
        const QString lid = labtest::lidOf(*m_lab, "leaf02");
        const QString theirs =
            output(*m_lab, {"perfquery", "-x", lid, "20"}) + output(*m_lab, {"perfquery", lid, "20"});
        const QJsonObject ours = countersOf(*m_lab, "leaf02", 20);
        QCOMPARE(ours.size(), 19);
        QCOMPARE(ours["PortXmitData"].toInteger(), 5'000'000'000);
        for (const QString& name : ours.keys())
            QCOMPARE(name + QString::number(ours[name].toInteger()), name + labtest::field(theirs, name));
    }

    void equalsIbqueryerrorsWithFewerMads()
    {
        VERIFY_OK(m_lab->resetStatistics());
        QStringList theirs;
        const QRegularExpression line(R"(GUID 0x(\w+) port (\d+): (.*))");
        const QRegularExpression count(R"(\[(\w+) == (\d+)\])");
        for (const auto& port : line.globalMatch(labtest::run(*m_lab, {"ibqueryerrors"}).out)) {
            const Guid node = labtest::node(*m_lab, "0x" + port.captured(1)).guid;
            for (const auto& each : count.globalMatch(port.captured(3)))
                theirs << QStringList{text(node), port.captured(2), each.captured(1), each.captured(2)}.join(u' ');
        }
        const std::uint64_t theirMads = m_lab->statistics()->count(performanceClass, 1);

        VERIFY_OK(m_lab->resetStatistics());
        QStringList ours;
        for (const QJsonValue port : jsonOf(*m_lab, {"counters", "--errors"})["ports"].toArray()) {
            for (const QString& name : port["counters"].toObject().keys()) {
                if (const qint64 value = port["counters"][name].toInteger())
                    ours << QStringList{port["guid"].toString(), QString::number(port["port"].toInt()), name,
                                        QString::number(value)}
                                .join(u' ');
            }
        }
        ours.sort();
        theirs.sort();
        QCOMPARE(ours, theirs);
        QCOMPARE(ours.size(), 17);
        QVERIFY(m_lab->statistics()->count(performanceClass, 1) < theirMads);
        QCOMPARE(jsonOf(*m_lab, {"counters", "--errors", "--no-wait"})["ports"].toArray().size(), 3);
        QVERIFY(output(*m_lab, {"heddlectl", "counters", "--errors"}).contains("SymbolErrorCounter saturated"));
    }

    void agreesWithIblinkinfo()
    {
        const QStringList links = output(*m_lab, {"iblinkinfo", "--line"}).split(u'\n').filter("LinkUp");
        const QStringList slow = links.filter("Could be");
        QCOMPARE(slow.size(), 2);
        QCOMPARE(slow.filter("leaf03").filter("spine03").filter("1X").size(), 2);
        const QJsonObject health = jsonOf(*m_lab, {"health"});
        QCOMPARE(health["links"].toInt() * 2, links.size());
        QCOMPARE(kindsOf(health), (QStringList{"no-standby", "degraded-link"}));
        QVERIFY(health["findings"][1]["message"].toString().contains(
            QRegularExpression("leaf03 port 29 to spine03 port 5 runs at 50 Gb/s instead of 200 Gb/s")));
        QCOMPARE(health["managers"][0]["name"].toString(), "sm01");
        QCOMPARE(health["checks"]["lanes"].toString(), "not-run");
        QCOMPARE(labtest::run(*m_lab, {"heddlectl", "health", "--fail-on", "error"}).status, 0);
        QCOMPARE(labtest::run(*m_lab, {"heddlectl", "health", "--fail-on", "warning"}).status, 1);
    }

    void neverSendsASet()
    {
        VERIFY_OK(m_lab->resetStatistics());
        QVERIFY(jsonOf(*m_lab, {"counters"})["ports"].toArray().size() > 400);
        const QJsonObject health = jsonOf(*m_lab, {"health", "--all"});
        QVERIFY(kindsOf(health).contains("saturated-counter"));
        const QVariantList checks = health["checks"].toObject().toVariantMap().values();
        QCOMPARE(checks, QVariantList(4, "done"));
        const lab::Statistics statistics = *m_lab->statistics();
        QVERIFY(statistics.count(performanceClass, 1) > 400);
        for (const auto& [kind, count] : statistics.sent)
            QVERIFY2(kind.second == 0x01 || kind.second == 0x12, "only Get and GetTable");
    }

    void satisfiesPromtool()
    {
        QCOMPARE(promtool(*m_lab), "0");
        const QString metrics = output(*m_lab, {"heddlectl", "counters", "leaf02", "--format", "prometheus"});
        QVERIFY(metrics.contains(
            QRegularExpression(R"(transmit_bytes_total\{\S*port="20",node="leaf02",peer=""\} 20000000000\n)")));
    }

    void namesASilentNodeByItsNeighbour()
    {
        const qsizetype all = jsonOf(*m_lab, {"counters"})["ports"].toArray().size();
        VERIFY_OK(m_lab->mute("gpu018"));
        const labtest::Outcome outcome = labtest::run(*m_lab, {"heddlectl", "counters", "--json"});
        VERIFY_OK(m_lab->mute("gpu018", false));
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.err.contains("gpu018, on leaf02 port 2, does not answer"), qPrintable(outcome.err));
        const QJsonDocument json = QJsonDocument::fromJson(outcome.out.toUtf8());
        QCOMPARE(json["ports"].toArray().size(), all - 1);
        QCOMPARE(json["unread"][0]["node"].toString(), "gpu018");
    }

    void refusesWhatMakesNoSense()
    {
        QCOMPARE(labtest::run(*m_lab, {"heddlectl", "counters", "--pace", "fast"}).status, 2);
        QCOMPARE(labtest::run(*m_lab, {"heddlectl", "counters", "--json", "--format", "csv"}).status, 2);
        QCOMPARE(labtest::run(*m_lab, {"heddlectl", "counters", "nobody"}).status, 1);
    }

    void equalsOpapmaquery()
    {
        m_lab = labtest::start({.preset = "omni-path"});
        const std::vector<std::pair<QString, QString>> names{{"PortXmitData", "Xmit Data.*\\("},
                                                             {"PortRcvData", "Rcv Data.*\\("},
                                                             {"PortXmitPkts", "Xmit Pkts"},
                                                             {"PortRcvPkts", "Rcv Pkts"},
                                                             {"PortMulticastXmitPkts", "MC Xmt Pkts"},
                                                             {"PortMulticastRcvPkts", "MC Rcv Pkts"},
                                                             {"PortXmitWait", "Xmit Wait"},
                                                             {"SwPortCongestion", "Congestion Discards"},
                                                             {"PortRcvConstraintErrors", "Rcv Constraint"},
                                                             {"PortRcvSwitchRelayErrors", "Rcv Sw Relay Err"},
                                                             {"PortXmitDiscards", "Xmit Discards"},
                                                             {"PortXmitConstraintErrors", "Xmit Constraint"},
                                                             {"PortRcvRemotePhysicalErrors", "Rcv Rmt Phys Err"},
                                                             {"LocalLinkIntegrityErrors", "Local Link Integ Err"},
                                                             {"PortRcvErrors", "Rcv Errors"},
                                                             {"ExcessiveBufferOverruns", "Exc. Buffer Overrun"},
                                                             {"FMConfigErrors", "FM Config Errors"},
                                                             {"LinkErrorRecovery", "Link Error Recovery"},
                                                             {"LinkDowned", "Link Downed"},
                                                             {"UncorrectableErrors", "Uncorrectable Errors"}};
        for (int value = 1; const auto& [name, label] : names)
            VERIFY_OK(m_lab->setCounter("leaf01", 23, name, value++));
        VERIFY_OK(m_lab->setCounter("leaf01", 23, "PortXmitData", 250'000));
        const QString theirs =
            output(*m_lab, {"opapmaquery", "-l", labtest::lidOf(*m_lab, "leaf01"), "-m", "23", "-o", "getportstatus"});
        const QJsonObject ours = countersOf(*m_lab, "leaf01", 23);
        QCOMPARE(ours.size(), std::ssize(names));
        for (const auto& [name, label] : names)
            QVERIFY2(QRegularExpression(label + R"(\s*(\d+))").match(theirs).captured(1) ==
                         QString::number(ours[name].toInteger()),
                     qPrintable(name + theirs));
        QVERIFY(theirs.contains(" 2 MB (250000 Flits)"));
        QVERIFY(output(*m_lab, {"heddlectl", "counters", "leaf01"}).contains(" 2 MB "));

        VERIFY_OK(m_lab->resetStatistics());
        QCOMPARE(jsonOf(*m_lab, {"counters", "--errors"})["ports"].toArray().size(), 2); // and the preset's
        QCOMPARE(promtool(*m_lab), "0");
        QCOMPARE(m_lab->statistics()->count(performanceClass, 2), 0U);
        QCOMPARE(kindsOf(jsonOf(*m_lab, {"health"})), QStringList{"no-standby"});
        const QJsonObject limited = jsonOf(*m_lab, {"counters"}, "gpu001");
        QCOMPARE(limited["ports"].toArray().size(), 1);
        QCOMPARE(kindsOf(limited), QStringList{"counters-hidden"});
    }
};

QTEST_GUILESS_MAIN(CountersTest)
#include "tst_counters.moc"
