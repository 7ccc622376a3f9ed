// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/text.h"
#include "tests/lab/labtest.h"
#include "tests/support/fabrics.h"

#include <QJsonArray>

using namespace heddle;
using lab::Lab;
using labtest::lidOf;
using labtest::output;

namespace {

using Maps = QMap<std::pair<int, int>, QList<int>>; // by input and output
const QStringList sources{"smp", "sa"};

QJsonObject ask(const Lab& lab, const QStringList& words, const QString& host = {})
{
    const labtest::Outcome outcome = labtest::run(lab, QStringList{"heddlectl"} + words + QStringList{"--json"}, host);
    if (outcome.out.isEmpty())
        qWarning().noquote() << words << outcome.err;
    return QJsonDocument::fromJson(outcome.out.toUtf8()).object();
}

QList<int> numbersIn(const QString& text, int base = 10)
{
    QList<int> numbers;
    for (const QString& word : text.split(QRegularExpression("[| ]+"), Qt::SkipEmptyParts))
        numbers << word.toInt(nullptr, base);
    return numbers;
}

auto matchesOf(const QString& pattern, const QString& text)
{
    return QRegularExpression(pattern).globalMatch(text);
}

Maps mapsOf(const QJsonObject& json, const char* key = "vl")
{
    Maps maps;
    for (const QJsonValue map : json["maps"].toArray()) {
        for (const QJsonValue vl : map[key].toArray())
            maps[{map["in"].toInt(), map["out"].toInt()}] << vl.toInt();
    }
    return maps;
}

Maps smpqueryMaps(const Lab& lab, const QString& node, int out)
{
    Maps maps;
    const QString text = output(lab, {"smpquery", "sl2vl", lidOf(lab, node), QString::number(out)});
    for (const auto& match : matchesOf(R"(ports: in +(\d+), out +\d+: (.*))", text))
        maps[{match.captured(1).toInt(), out}] = numbersIn(match.captured(2));
    return maps;
}

// The low table, then the high one, as "VL:weight".
QStringList turnsOf(const QJsonObject& json)
{
    QStringList turns;
    for (const char* table : {"low", "high"}) {
        for (const QJsonValue turn : json["ports"][0]["arbitration"][table].toArray())
            turns << QString("%1:%2").arg(turn["vl"].toInt()).arg(turn["weight"].toInt());
    }
    return turns;
}

QStringList smpqueryTurns(const Lab& lab, const QString& node, int out)
{
    QStringList turns;
    const QString text = output(lab, {"smpquery", "vlarb", lidOf(lab, node), QString::number(out)});
    for (const auto& match : matchesOf(R"(VL +: (.*)\nWEIGHT: (.*))", text)) {
        const QList<int> vls = numbersIn(match.captured(1), 16);
        const QList<int> weights = numbersIn(match.captured(2), 16);
        for (int i = 0; i < vls.size(); ++i) {
            if (weights[i])
                turns << QString("%1:%2").arg(vls[i]).arg(weights[i]);
        }
    }
    return turns;
}

// Each cable as "output>input", with the GUID of a switch that it leads to.
QStringList cablesOf(const QJsonObject& path)
{
    QStringList cables;
    for (const QJsonValue hop : path["hops"].toArray())
        cables << QString("%1>%2").arg(hop["from"]["port"].toInt()).arg(hop["to"]["port"].toInt()) +
                      (cables.size() + 1 < path["hops"].toArray().size() ? hop["to"]["guid"].toString() : QString());
    return cables;
}

void holdPort(const Lab& lab, const QString& node, int out)
{
    const Maps expected = smpqueryMaps(lab, node, out);
    const QStringList turns = smpqueryTurns(lab, node, out);
    QVERIFY(!expected.isEmpty() && !turns.isEmpty());
    for (const QString& source : sources) {
        const QJsonObject json = ask(lab, {"lanes", lidOf(lab, node), "--out", QString::number(out), "--read", source});
        QCOMPARE(mapsOf(json), expected);
        QCOMPARE(turnsOf(json), turns);
        QCOMPARE(json["ports"][0]["source"].toString(), source);
    }
}

void holdPath(const Lab& lab, const QString& fromLid, const QString& toLid)
{
    QStringList expected;
    for (const auto& match :
         matchesOf(R"(\[(\d+)\] -> (\w+) port \{(\w+)\}\[(\d+)\])", output(lab, {"ibtracert", fromLid, toLid})))
        expected << match.captured(1) + '>' + match.captured(4) +
                        (match.captured(2) == "switch" ? match.captured(3) : QString());
    QVERIFY(expected.size() >= 2);
    for (const QString& source : sources)
        QCOMPARE(cablesOf(ask(lab, {"path", fromLid, toLid, "--read", source})), expected);
}

QStringList kindsOf(const QJsonObject& json)
{
    QStringList kinds;
    for (const QJsonValue finding : json["findings"].toArray())
        kinds << finding["kind"].toString();
    kinds.removeDuplicates();
    kinds.sort();
    return kinds;
}

} // namespace

class LanesCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheDiagnostics()
    {
        const auto lab = labtest::start({.preset = "tiny"});
        holdPort(*lab, "gpu003", 1);
        holdPort(*lab, "leaf01", 7);
        holdPath(*lab, lidOf(*lab, "gpu001"), lidOf(*lab, "storage01"));
        QCOMPARE(kindsOf(ask(*lab, {"lanes", "--audit"})), QStringList());
        for (const QJsonValue port : ask(*lab, {"lanes", "leaf02", "--compare-config"})["ports"].toArray())
            QCOMPARE(port["differences"], QJsonArray());

        const QJsonObject path =
            ask(*lab, {"path", "gpu001", "storage01", "--vfabric", "storage", "--service-id", "0x01111234"});
        QCOMPARE(path["sl"], 5);
        QCOMPARE(path["slSource"], "sa");
        QCOMPARE(path["file"], "qos-policy.conf");
        QCOMPARE(path["hops"][1]["highWeight"], 16);
        QCOMPARE(path["hops"][1]["alternatives"].toArray().size(), 1);
        QCOMPARE(kindsOf(ask(*lab, {"path", "gpu001", "gpu003", "--vfabric", "compute"})), QStringList{"no-path"});

        // Changed behind the manager's back, so only the port knows.
        output(*lab, {"ibportstate", lidOf(*lab, "leaf02"), "3", "vls", "2"});
        QCOMPARE(kindsOf(ask(*lab, {"lanes", "--audit", "--read", "smp"})),
                 (QStringList{"lane-outlier", "vl-not-operational"}));
        VERIFY_OK(lab->mute("spine01"));
        QCOMPARE(ask(*lab, {"lanes", "spine01", "--out", "1"})["ports"][0]["source"], "sa");

        QCOMPARE(labtest::run(*lab, {"heddlectl", "lanes"}).status, 2);
        QVERIFY(
            labtest::run(*lab, {"heddlectl", "lanes", "leaf01", "--out", "9"}).err.contains("leaf01 has no port 9."));
    }

    void findsBadOptionsBehindAnMKey()
    {
        const auto lab = labtest::start({.preset = "tiny",
                                         .qosPolicy = QByteArray(),
                                         .opensmOptions = "qos_swe_sl2vl 0,1,15,3,6,5,0,0,0,0,0,0,0,0,0,0\n",
                                         .mKey = 0x1234});
        QCOMPARE(kindsOf(ask(*lab, {"lanes", "--audit"})), (QStringList{"sl-to-vl15", "zero-weight"}));
        const QJsonObject dropped = ask(*lab, {"path", "gpu001", "storage01", "--vfabric", "storage"});
        QCOMPARE(dropped["file"], "partitions.conf");
        QCOMPARE(dropped["hops"][1]["vl"], 15);
        QCOMPARE(kindsOf(dropped), (QStringList{"no-path", "sl-to-vl15"}));

        QCOMPARE(ask(*lab, {"lanes", "gpu001", "--no-manager-keys"})["ports"][0]["source"], "sa");
        QCOMPARE(ask(*lab, {"path", "gpu001", "gpu002", "--no-manager-keys"})["arrives"], true);
        QCOMPARE(lab->statistics()->mKeyViolations, 0U);
    }

    void takesNoBlankOfTheSaForAMap()
    {
        const auto lab = labtest::start({.preset = "tiny", .opensmOptions = "qos FALSE\n"});
        QVERIFY(labtest::run(*lab, {"heddlectl", "lanes", "gpu001", "--read", "sa"}).err.contains("QoS off"));
        const QJsonObject example = ask(*lab, {"lanes", "--audit"})["groups"].toArray().at(0)[u"example"].toObject();
        QCOMPARE(example["source"], "smp");
        QCOMPARE(mapsOf(example), smpqueryMaps(*lab, "gpu001", 1));
    }

    // torus-2QoS gives each pair of ports its own map.
    void keepsInputsAndOutputsApart()
    {
        const auto lab =
            labtest::start({.preset = "torus", .opensmOptions = "qos TRUE\nrouting_engine torus-2QoS,minhop\n"});
        const auto link = [&](const char* kind, const char* to) {
            return QString("%1_link %2 %3\n")
                .arg(kind, text(labtest::node(*lab, "torus-0-0-0").guid), text(labtest::node(*lab, to).guid));
        };
        QFile seed(lab->folder() + "/torus-2QoS.conf");
        QVERIFY(seed.open(QFile::WriteOnly));
        seed.write(("torus 4 4 4\n" + link("xp", "torus-1-0-0") + link("xm", "torus-3-0-0") +
                    link("yp", "torus-0-1-0") + link("ym", "torus-0-3-0") + link("zp", "torus-0-0-1") +
                    link("zm", "torus-0-0-3"))
                       .toLatin1());
        seed.close();
        VERIFY_OK(lab->restartManager());

        QVERIFY(smpqueryMaps(*lab, "torus-1-2-3", 13).value({9, 13}) !=
                smpqueryMaps(*lab, "torus-1-2-3", 9).value({13, 9}));
        holdPort(*lab, "torus-1-2-3", 13);
        holdPath(*lab, lidOf(*lab, "node001"), lidOf(*lab, "node160"));
        const QJsonObject path = ask(*lab, {"path", lidOf(*lab, "node001"), lidOf(*lab, "node240")});
        const QJsonArray hops = path["hops"].toArray();
        QVERIFY(hops.size() > 3);
        for (int i = 1; i < hops.size(); ++i) {
            const int out = hops[i][u"from"]["port"].toInt();
            const Maps maps = smpqueryMaps(*lab, hops[i][u"from"]["guid"].toString(), out);
            QCOMPARE(hops[i][u"vl"], maps.value({hops[i - 1][u"to"]["port"].toInt(), out}).value(path["sl"].toInt()));
        }
    }

    void agreesWithOpaTools()
    {
        const auto lab = labtest::start({.preset = "omni-path"});
        for (const auto& [node, out] : {std::pair{"gpu001", 1}, {"storage01", 1}, {"leaf01", 24}}) {
            const auto record = [&](const char* type) {
                return output(*lab, {"opasaquery", "-o", type, "-l", lidOf(*lab, node)});
            };
            const auto row = [](const QString& pattern, const QString& in) {
                return numbersIn(QRegularExpression(pattern).match(in).captured(1));
            };
            // A switch forwards every SC, and a compute host has them all.
            const QList<int> scBySl =
                row(R"(\nSC: (.*))",
                    output(*lab, {"opasaquery", "-o", "slsc", "-l", lidOf(*lab, out == 1 ? node : "gpu001")}));
            const QList<int> vlBySc = row(QString(R"(Port: +%1\s.*\n VLT: (.*))").arg(out), record("scvlt"));
            QCOMPARE(scBySl.size() + vlBySc.size(), 64);
            QMap<int, QList<int>> scsByInput{{0, scBySl}};
            for (const auto& match : matchesOf(QString(R"(InputPort: +(\d+) OutputPort: +%1 \n.*\nSC':(.*))").arg(out),
                                               out == 1 ? QString() : record("scsc"))) {
                for (const int sc : scBySl)
                    scsByInput[match.captured(1).toInt()] << numbersIn(match.captured(2)).at(sc);
            }
            Maps scs;
            Maps vls;
            for (const auto& [in, channels] : scsByInput.asKeyValueRange()) {
                scs[{in, out}] = channels;
                for (const int sc : channels)
                    vls[{in, out}] << vlBySc.at(sc);
            }
            QStringList turns;
            for (const auto& table : matchesOf(
                     QString(R"(Port: 0?%1\nTable Type: \w+ Priority\n.*\n([\d\s]*))").arg(out), record("vlarb"))) {
                for (const auto& turn : matchesOf(R"(\d+ +(\d+) +([1-9]\d*))", table.captured(1)))
                    turns << turn.captured(1) + ':' + turn.captured(2);
            }
            QVERIFY(!turns.isEmpty());
            for (const QString& source : sources) {
                const QJsonObject json = ask(*lab, {"lanes", node, "--out", QString::number(out), "--read", source});
                QCOMPARE(mapsOf(json, "sc"), scs);
                QCOMPARE(mapsOf(json), vls);
                QCOMPARE(turnsOf(json), turns);
            }
        }

        const QString report =
            output(*lab, {"opareport", "-o", "route", "-S", "nodepat:gpu001*", "-D", "nodepat:gpu020*"});
        QStringList expected;
        for (const auto& match :
             matchesOf(R"((\d+) (?:FI|SW) .*\n +-> +(\w+) +(\d+) (FI|SW))", report.section("Links Traversed", 0, 0)))
            expected << match.captured(1) + '>' + match.captured(3) +
                            (match.captured(4) == "SW" ? match.captured(2) : QString());
        QCOMPARE(expected.size(), 4);
        for (const QString& source : sources) {
            const QJsonObject path = ask(*lab, {"path", "gpu001", "gpu020", "--vfabric", "Compute", "--read", source});
            QCOMPARE(cablesOf(path), expected);
            QVERIFY(report.contains(
                QRegularExpression(QString(R"(PKey: 0x8020\n.*\n +SL: +%1 )").arg(path["sl"].toInt(-1)))));
            QCOMPARE(kindsOf(path), QStringList());
            QCOMPARE(kindsOf(ask(*lab, {"lanes", "--audit", "--read", source})), QStringList());
        }
        for (const char* node : {"gpu001", "leaf01"})
            QCOMPARE(kindsOf(ask(*lab, {"lanes", node, "--compare-config"})), QStringList{"agrees-with-files"});
        QVERIFY(labtest::run(*lab, {"heddlectl", "lanes", "gpu001"}, "guest01").err.contains("may manage"));
    }

    void agreesOnARealTopology()
    {
        const QString selene = testing::samplePath("topology/hdr-selene-compute.ibnd");
        if (selene.isEmpty())
            QSKIP("The samples are not beside the source tree.");
        const auto lab = labtest::start(
            {.topologyFile = selene, .opensmOptions = "qos TRUE\nqos_swe_sl2vl 3,2,1,0,7,6,5,4,0,1,2,3,4,5,6,15\n"});
        std::vector<lab::NodeSummary> hosts = *lab->nodes();
        const lab::NodeSummary leaf = *std::ranges::find(hosts, true, &lab::NodeSummary::isSwitch);
        std::erase_if(hosts, [](const lab::NodeSummary& node) { return node.isSwitch; });
        holdPort(*lab, text(leaf.guid), leaf.cables.front().port);
        holdPath(*lab, QString::number(hosts[7].lid.value), QString::number(hosts[hosts.size() / 2].lid.value));
    }
};

QTEST_GUILESS_MAIN(LanesCommandsTest)
#include "tst_lanescommands.moc"
