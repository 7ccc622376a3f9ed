// SPDX-License-Identifier: GPL-3.0-or-later
// Rehearsals on the real OpenSM, and plans against a saved fabric.
#include "fabric/text.h"
#include "policy/loosefiles.h"
#include "policy/opensm/labcopy.h"
#include "tests/lab/labtest.h"
#include "tests/policy/fixture.h"
#include "tests/support/fabrics.h"
#include "worker/policyjobs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace heddle;
using policytest::filesOf;

namespace {

// As on real adapters, port 1 has its node's GUID, and a port's is the one that ibsim would deal to its neighbour.
constexpr char dualPorts[] = R"(# Initiated from node 0002c90300000020 port 0002c90300000021
switchguid=0x2c90300000900(2c90300000900)
Switch 8 "S-0002c90300000900" # "leaf" enhanced port 0 lid 1 lmc 0
[1] "H-0002c90300000010"[1](2c90300000010) # "alpha mlx5_0" lid 2 4xHDR
[2] "H-0002c90300000010"[2](2c90300000011) # "alpha mlx5_0" lid 3 4xHDR
[3] "H-0002c90300000020"[1](2c90300000020) # "beta mlx5_0" lid 4 4xHDR
[4] "H-0002c90300000020"[2](2c90300000021) # "beta mlx5_0" lid 5 4xHDR
[5] "H-0002c90300000012"[1](2c90300000012) # "gamma mlx5_0" lid 6 4xHDR

caguid=0x2c90300000010
Ca 2 "H-0002c90300000010" # "alpha mlx5_0"
[1](2c90300000010) "S-0002c90300000900"[1] # lid 2 lmc 0 "leaf" lid 1 4xHDR
[2](2c90300000011) "S-0002c90300000900"[2] # lid 3 lmc 0 "leaf" lid 1 4xHDR

caguid=0x2c90300000020
Ca 2 "H-0002c90300000020" # "beta mlx5_0"
[1](2c90300000020) "S-0002c90300000900"[3] # lid 4 lmc 0 "leaf" lid 1 4xHDR
[2](2c90300000021) "S-0002c90300000900"[4] # lid 5 lmc 0 "leaf" lid 1 4xHDR

caguid=0x2c90300000012
Ca 1 "H-0002c90300000012" # "gamma mlx5_0"
[1](2c90300000012) "S-0002c90300000900"[5] # lid 6 lmc 0 "leaf" lid 1 4xHDR
)";
constexpr char openDefault[] = "Default=0x7fff, ipoib : ALL=full ; # @{nobody}\n";

QByteArray contents(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

struct Answer {
    int status;
    QJsonObject json;
    QString err;

    QString all(const char* key) const { return json[key].toVariant().toStringList().join(u'\n'); }

    // "GUID: keys afterwards", sorted.
    QStringList ports() const
    {
        QStringList lines;
        for (const auto& port : json["ports"].toArray()) {
            QStringList keys = port.toObject().value("after").toVariant().toStringList();
            keys.removeAll("0x0000");
            keys.sort();
            lines << port.toObject().value("guid").toString() + ": " + keys.join(u' ');
        }
        lines.sort();
        return lines;
    }
};

} // namespace

#define VERIFY_HAS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

class Rehearse : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<lab::Lab> m_site;
    const QString m_ctl = QCoreApplication::applicationDirPath() + "/heddlectl";

    QString put(const QString& name, const QByteArray& bytes) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName() : QString();
    }

    QByteArray siteFile(const QString& name = "partitions.conf") const
    {
        return contents(m_site->folder() + u'/' + name);
    }
    QByteArray guid(const QString& host) const { return text(labtest::node(*m_site, host).portGuid).toLatin1(); }

    QString keys(const QString& host) const { return labtest::keysOf(*m_site, host); }

    Answer onSite(const QStringList& words) const
    {
        const labtest::Outcome outcome =
            labtest::run(*m_site, QStringList{"heddlectl", "policy"} + words + QStringList{"--json"});
        return {outcome.status, QJsonDocument::fromJson(outcome.out.toUtf8()).object(), outcome.err};
    }

    Answer onFile(const QString& topology, const QByteArray& draft, const QStringList& more = {},
                  const QString& program = {}) const
    {
        QProcess process;
        process.start(program.isEmpty() ? m_ctl : program,
                      QStringList{"policy", "rehearse", put("draft", draft), "--json", "--from", topology,
                                  "--partitions", put("partitions.conf", openDefault)} +
                          more);
        process.waitForFinished(8 * testing::patience);
        return {process.exitCode(), QJsonDocument::fromJson(process.readAllStandardOutput()).object(),
                process.readAllStandardError()};
    }

private slots:
    void initTestCase() { m_site = labtest::start({.preset = "tiny"}); }

    void foretellsAnApplyAndTouchesNothing()
    {
        const QByteArray before = siteFile();
        const QString draft = put("draft", before + "render=0x0055, ipoib, indx0, mtu=4, sl=3 : " + guid("guest01") +
                                               "=full, " + guid("gpu003") + " ;\n");
        const QByteArray log = siteFile("opensm.log");
        VERIFY_OK(m_site->resetStatistics());
        const Answer answer = onSite({"rehearse", draft});
        QVERIFY2(answer.status == 0 && answer.json["asPlanned"].toBool(),
                 qPrintable(answer.err + answer.all("surprises")));
        QCOMPARE(answer.json["confirmed"], 12);
        // The SA would hide this group from the manager's own port.
        QCOMPARE(
            QJsonDocument(answer.json["groups"].toArray()).toJson(QJsonDocument::Compact),
            R"([{"change":"made","mgid":"ff12:401b:8055::ffff:ffff","mtu":2048,"pkey":"0x0055","rate":10000,"sl":3}])");
        VERIFY_HAS(answer.all("log"), "SUBNET UP");
        QVERIFY(!answer.all("log").contains("heddle-lab-"));

        QCOMPARE(siteFile(), before);
        QCOMPARE(siteFile("opensm.log").count("SUBNET UP"), log.count("SUBNET UP"));
        QCOMPARE(m_site->statistics()->smps(2), 0U);
        QCOMPARE(keys("guest01"), "0x7fff");

        QCOMPARE(onSite({"apply", draft, "--yes"}).status, 0);
        QCOMPARE(answer.ports(),
                 QStringList({guid("gpu003") + ": " + keys("gpu003"), guid("guest01") + ": " + keys("guest01")}));
        QCOMPARE(onSite({"rollback", "--yes"}).status, 0);
    }

    void showsARejectedFileOpeningTheFabric()
    {
        const Answer answer = onSite({"rehearse", put("draft", siteFile().replace("ALL=limited", "all=limited"))});
        QCOMPARE(answer.status, 1);
        QCOMPARE(answer.json["accepted"], false);
        VERIFY_HAS(answer.all("log"), "PARSE ERROR: line 3");
        QVERIFY(answer.ports().contains(guid("guest01") + ": 0xffff"));
        QCOMPARE(keys("guest01"), "0x7fff");

        const Answer qos = onSite({"rehearse", put("qos-policy.conf", "qos-ulps\n  default 0\nend-qos-ulps\n")});
        QCOMPARE(qos.json["accepted"], false);
        VERIFY_HAS(qos.all("log"), "qos-policy.conf");
    }

    void aGroupChangesOnlyWithARestart()
    {
        const QString draft = put("draft", siteFile().replace("0x0100, ipoib, mtu=5", "0x0100, ipoib, mtu=4"));
        const Answer reloaded = onSite({"rehearse", draft});
        QVERIFY(reloaded.status == 0 && reloaded.json["groups"].toArray().isEmpty());
        VERIFY_HAS(reloaded.all("limits"), "waits for a restart");
        const Answer restarted = onSite({"rehearse", draft, "--restart"});
        QCOMPARE(restarted.status, 0);
        QCOMPARE(restarted.json["groups"][0]["change"], "altered");
        QCOMPARE(restarted.json["groups"][0]["mtu"], 2048);
    }

    void keepsTheGuidsOfDualPorts()
    {
        // One GUID is in decimal, one is of no port, and the MGID ends in a third.
        const QByteArray draft = openDefault +
                                 QByteArray("one=0x11 :\n mgid=ff12::2:c903:0:11, sl=1\n 0x0002c90300000011=full, ") +
                                 QByteArray::number(0x0002c90300000012LL) + ", 0x0002c90300000013, SELF=full ;\n";
        const Answer answer = onFile(put("dual", dualPorts), draft);
        QVERIFY2(answer.status == 0, qPrintable(answer.err + answer.all("surprises")));
        QCOMPARE(answer.ports(), QStringList({"0x0002c90300000011: 0x8011 0xffff", "0x0002c90300000012: 0x0011 0xffff",
                                              "0x0002c90300000021: 0x8011 0xffff"}));
        QCOMPARE(answer.json["groups"][0]["mgid"], "ff12::2:c903:0:11");
        QCOMPARE(answer.json["confirmed"], 6);
        VERIFY_HAS(answer.all("limits"), "ports 1 and 2 of beta");
    }

    void standsInForAManagerOnASwitch()
    {
        const Answer answer = onFile(put("dual", dualPorts),
                                     openDefault + QByteArray("one=0x11 : SELF=full, 0x0002c90300000020=full ;\n"),
                                     {"--manager", "leaf"});
        QVERIFY2(answer.status == 0, qPrintable(answer.err + answer.all("surprises")));
        QCOMPARE(answer.ports(), QStringList{"0x0002c90300000020: 0x8011 0xffff"});
        QCOMPARE(answer.all("unverified"), "0x0002c90300000900");
        VERIFY_HAS(answer.all("limits"), "stands in for leaf");
    }

    void reportsAnOpenSmThatCrashes()
    {
        const Answer answer = onFile(put("dual", dualPorts), openDefault + QByteArray("one=0x11 :\n mgid\n ALL ;\n"));
        QCOMPARE(answer.status, 1);
        VERIFY_HAS(answer.err, "manager has ended");
    }

    void noticesALabThatDiffersFromThePlan()
    {
        const policy::FileSet before = filesOf("Default=0x7fff : ALL=full ;\n");
        const policy::FileSet after = filesOf("Default=0x7fff, ipoib : ALL=full ;\none=0x11 : 0x100003=full ;\n");
        const Snapshot site = policytest::running(policytest::fabricOf(), before);
        const policy::Plan plan = policy::makePlan(policytest::openSm(), before, after, site);
        const policy::Rehearsal unmoved = policy::judgeRehearsal(plan, site, site, site, {}, false);
        QVERIFY(!unmoved.asPlanned());
        QCOMPARE(unmoved.surprises, QStringList({"Other keys than planned are on node1.",
                                                 "OpenSM did not make the group ff12:401b:ffff::ffff:ffff."}));
    }

    void givesTheLabNoKeyPathOrPlugin()
    {
        policy::FileSet files =
            filesOf("a=1 : ALL ;\n", {},
                    "sm_key 0x77\nm_key 0x78\nlog_file /var/log/x\nevent_plugin_name evil\nqos_policy_file "
                    "/etc/q\nconsole socket\n"
                    "guid 0x5\nqos TRUE\r\nqos_ca_max_vls 4 # four\nallow_both_pkeys TRUE\nsa_db_file /etc/db\n");
        files.arguments = {{"part_enforce", "off\nlog_file /x"}, {"dialect", "upstream"}};
        const policy::opensm::LabFiles given = policy::opensm::labFiles(files);
        QCOMPARE(given.options, "allow_both_pkeys TRUE\nqos TRUE\nqos_ca_max_vls 4\npart_enforce off log_file /x\n");
        QVERIFY(!given.qosPolicy);
    }

    void cancellingEndsTheLab()
    {
        const QTemporaryDir labs;
        const QByteArray usual = qgetenv("TMPDIR");
        const auto restore = qScopeGuard([&] { usual.isEmpty() ? qunsetenv("TMPDIR") : qputenv("TMPDIR", usual); });
        qputenv("TMPDIR", QFile::encodeName(labs.path()));
        worker::Worker fabric({.kind = worker::Target::Kind::File, .file = put("dual", dualPorts)});
        EVENTUALLY(fabric.status().phase == worker::Status::Phase::Ready);
        const policy::Plan plan = policy::makePlan(policytest::openSm(), filesOf(openDefault),
                                                   filesOf("Default=0x7fff : ALL=full ;\n"), *fabric.snapshot());
        for (const int steps : {1, 2, 3}) {
            int seen = 0;
            bool answered = false;
            worker::ApplyJob job;
            const auto progress = [&](const worker::ApplyProgress&) {
                if (++seen < steps)
                    return;
                QVERIFY(steps == 1 || !QDir(labs.path()).isEmpty());
                job.cancel();
            };
            job = worker::rehearsePolicy(fabric, plan, false, progress, [&](const auto&) { answered = true; });
            EVENTUALLY(seen == steps && QDir(labs.path()).isEmpty());
            QVERIFY(!answered);
        }
    }

    void saysWhatToInstall()
    {
        QVERIFY(QDir(m_folder.path()).mkpath("usr/bin") && QFile::copy(m_ctl, m_folder.filePath("usr/bin/heddlectl")));
        const Answer answer = onFile(put("dual", dualPorts), openDefault, {}, m_folder.filePath("usr/bin/heddlectl"));
        QCOMPARE(answer.status, 1);
        VERIFY_HAS(answer.err, "heddle-lab");
    }

    void blankedKeysAreNeverApplied()
    {
        const QByteArray options = siteFile("opensm.conf");
        const Answer answer =
            onSite({"apply", put("opensm.conf", policy::blankKeys(options) + "qos_max_vls 4\n"), "--yes"});
        QCOMPARE(answer.status, 1);
        VERIFY_HAS(answer.err, "asterisks");
        QCOMPARE(siteFile("opensm.conf"), options);
        QVERIFY(!policy::hasBlankedKeys("# ****************\nsm_key 0x1\n"));
        QVERIFY(policy::hasBlankedKeys("<MKey>********</MKey>"));
    }

    void tellsFilesApartByTheirText()
    {
        using policy::Role;
        QCOMPARE(policy::guessRole({{}, "/a/new", "# site\r\nqos-ulps\r\n default : 0\r\n"}), Role::QosPolicy);
        QCOMPARE(policy::guessRole({{}, "/a/new", "guid 0x0\nsm_priority 3\n"}), Role::Options);
        QCOMPARE(policy::guessRole({{}, "/a/new", "qos = 0x10 : ALL ;\n"}), Role::VFabrics);
    }

    void rehearsesSelene()
    {
        const QString path = testing::samplePath("topology/hdr-selene-compute.ibnd");
        if (path.isEmpty())
            QSKIP("The sample topologies are not here.");
        // Every hundredth adapter port of the file, read without Heddle's parser.
        QByteArray rule = "tenant=0x0042 : SELF=limited";
        QStringList expected{"0x0c42a10300255562: 0x0042 0xffff"};
        int count = 0;
        for (const auto& port : QRegularExpression(R"(\n\[1\]\((\w+)\))").globalMatch(QString(contents(path)))) {
            if (++count % 100)
                continue;
            const QString member = "0x" + port.captured(1).rightJustified(16, u'0');
            rule += ",\n " + member.toLatin1() + "=full";
            expected << member + ": 0x8042 0xffff";
        }
        expected.sort();
        const Answer answer = onFile(path, openDefault + rule + " ;\n");
        QVERIFY2(answer.status == 0, qPrintable(answer.err + answer.all("surprises")));
        QCOMPARE(answer.ports(), expected);
        QCOMPARE(answer.json["confirmed"], 4341 + 666);
    }
};

QTEST_GUILESS_MAIN(Rehearse)
#include "tst_rehearse.moc"
