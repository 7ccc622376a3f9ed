// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/text.h"
#include "tests/lab/labtest.h"
#include "tests/support/fabrics.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace heddle;
using namespace heddle::testing;

namespace {

QJsonObject jsonOf(const lab::Lab& lab, const QStringList& arguments)
{
    return QJsonDocument::fromJson(labtest::output(lab, QStringList{"heddlectl", "--json"} + arguments).toUtf8())
        .object();
}

QStringList cablesFrom(const lab::Lab& lab, const QString& source)
{
    return cableLines(labtest::output(lab, {"heddlectl", "topology", "--source", source, "--format", "ibnetdiscover"}));
}

} // namespace

// heddlectl opens the port in its own thread, where the window's tests go through the agent.
class CtlTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;

private slots:
    void initTestCase() { m_lab = labtest::start({.preset = "tiny"}); }

    void printsTheTopology()
    {
        const QStringList theirs = cableLines(labtest::output(*m_lab, {"ibnetdiscover"}));
        QCOMPARE(cablesFrom(*m_lab, "auto"), theirs);
        // OpenSM has no LinkRecord for a host that is a limited member wherever it is one.
        QCOMPARE(cablesFrom(*m_lab, "sa").size() * 2, labtest::output(*m_lab, {"saquery", "LR"}).count("dump"));
        QVERIFY(labtest::run(*m_lab, {"heddlectl", "topology", "--source", "sa"}).err.contains("missing"));
        QCOMPARE(cablesFrom(*m_lab, "smp"), theirs);
        const QJsonObject json = jsonOf(*m_lab, {"topology"});
        QCOMPARE(json["links"].toArray().size(), theirs.size());
        QCOMPARE(json["nodes"].toArray().size(), labtest::output(*m_lab, {"ibnodes"}).count(u'\n'));
        const QJsonArray nodes = json["nodes"].toArray();
        const auto host =
            std::find_if(nodes.begin(), nodes.end(), [](const QJsonValue& node) { return node["name"] == "gpu001"; });
        const lab::NodeSummary known = labtest::node(*m_lab, "gpu001");
        QCOMPARE(QJsonValue(*host)["ports"][0].toObject(), QJsonObject({{"port", 1},
                                                                        {"state", "active"},
                                                                        {"guid", text(known.portGuid)},
                                                                        {"lid", qint64{known.lid.value}},
                                                                        {"lmc", 0},
                                                                        {"width", 4},
                                                                        {"speed", "HDR"}}));
        QVERIFY(json["nodes"][0]["guid"].toString().contains(QRegularExpression("^0x[0-9a-f]{16}$")));
    }

    void looksUpVFabrics()
    {
        const QJsonArray found = jsonOf(*m_lab, {"vfabrics", "--pkey", "0x8100"})["vfabrics"].toArray();
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0]["name"].toString(), "tenant_blue");
        QCOMPARE(found[0]["pkey"].toString(), "0x0100");
        QCOMPARE(found[0]["members"][0]["guid"].toString(), text(labtest::node(*m_lab, "gpu003").portGuid));
        QCOMPARE(found[0]["members"][0]["membership"].toString(), "full");
        QCOMPARE(jsonOf(*m_lab, {"vfabrics", "--name", "compute", "--sl", "9"})["vfabrics"].toArray().size(), 0);
        QCOMPARE(jsonOf(*m_lab, {"vfabrics", "--mgid", "ff12:401b:8010::ffff:ffff"})["vfabrics"][0]["name"].toString(),
                 "compute");
    }

    void printsNotices()
    {
        QProcess ctl;
        ctl.setProcessEnvironment(m_lab->environment());
        ctl.start(QCoreApplication::applicationDirPath() + "/heddlectl", {"notices", "--json", "--count", "2"});
        QByteArray said;
        EVENTUALLY(said.append(ctl.readAllStandardError()) == "subscribed\n");
        VERIFY_OK(m_lab->unplug("gpu002"));
        QVERIFY(ctl.waitForFinished(patience));
        QCOMPARE(ctl.exitCode(), 0);
        QCOMPARE(QJsonDocument::fromJson(ctl.readLine())["trap"].toInt(), 128);
        const QJsonDocument left = QJsonDocument::fromJson(ctl.readLine());
        QCOMPARE(left["summary"].toString(), "gpu002 left the fabric; was on leaf01 port 2");
        QCOMPARE(left["gid"].toString(), text(Gid{0xfe80ULL << 48, labtest::node(*m_lab, "gpu002").portGuid.value}));
        QVERIFY(!labtest::output(*m_lab, {"saquery", "IIR"}).contains("dump"));
    }

    void keepsEscapesOutOfTheTerminal()
    {
        VERIFY_OK(m_lab->setDescription("gpu001", "<b>x</b>\x1b[2J"));
        const QString table = labtest::output(*m_lab, {"heddlectl", "topology", "--source", "smp"});
        QVERIFY(table.contains("<b>x</b>\\x1b[2J") && !table.contains(u'\x1b'));
    }

    void endsWithTheDocumentedStatus()
    {
        const auto status = [this](const QStringList& arguments) {
            return labtest::run(*m_lab, QStringList{"heddlectl"} + arguments).status;
        };
        QCOMPARE(status({"--help"}), 0);
        QCOMPARE(status({"topology", "-C", "absent"}), 1);
        QCOMPARE(status({"topology", "--from", "/no/such/file"}), 1);
        QCOMPARE(status({"topology", "--source", "guess"}), 2);
        QCOMPARE(status({"vfabrics", "--pkey", "blue"}), 2);
        QCOMPARE(status({}), 2);
    }

    void findsEveryCableOfSelene()
    {
        const QString selene = samplePath("topology/hdr-selene-compute.ibnd");
        if (selene.isEmpty())
            QSKIP("The public samples are not beside the source tree.");
        const auto lab = labtest::start({.topologyFile = selene});
        const QStringList theirs = cableLines(labtest::output(*lab, {"ibnetdiscover", "-o", "32"}));
        QCOMPARE(theirs.size(), 12852);
        QCOMPARE(cablesFrom(*lab, "sa"), theirs);
        QCOMPARE(cablesFrom(*lab, "smp"), theirs);
    }

    void tellsFdr10FromQdr()
    {
        const QString file = samplePath("topology/qdr-fdr10-loginoff.ibnd");
        if (file.isEmpty())
            QSKIP("The public samples are not beside the source tree.");
        const auto lab = labtest::start({.topologyFile = file});
        const qsizetype ends = labtest::output(*lab, {"ibnetdiscover"}).count("4xFDR10");
        QVERIFY(ends > 0);
        QCOMPARE(labtest::output(*lab, {"heddlectl", "topology"}).count("4x FDR10") * 2, ends);
    }
};

QTEST_GUILESS_MAIN(CtlTest)
#include "tst_ctl.moc"
