// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/lab/labtest.h"
#include "tests/support/fabrics.h"

#include <QTemporaryDir>

using namespace heddle;
using namespace heddle::testing;

namespace {

// heddlectl notices --record, with no rules.
class Recorder {
    Q_DISABLE_COPY_MOVE(Recorder)

public:
    explicit Recorder(const lab::Lab& lab)
    {
        QProcessEnvironment environment = lab.environment();
        environment.insert("XDG_CONFIG_HOME", m_home.path());
        m_process.setProcessEnvironment(environment);
        m_process.start(QCoreApplication::applicationDirPath() + "/heddlectl", {"notices", "--record", "--json"});
    }
    ~Recorder()
    {
        m_process.terminate();
        m_process.waitForFinished();
    }

    qsizetype printed(const char* words) { return (m_out += m_process.readAllStandardOutput()).count(words); }
    qsizetype said(const char* words) { return (m_err += m_process.readAllStandardError()).count(words); }
    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

private:
    QTemporaryDir m_home;
    QProcess m_process;
    QByteArray m_out;
    QByteArray m_err;
};

// Each notice's origin and sentence.
QStringList history(const lab::Lab& lab, const QStringList& filter = {})
{
    QStringList lines;
    const QString out = labtest::output(lab, QStringList{"heddlectl", "history", "--json"} + filter);
    for (const QString& line : out.split(u'\n', Qt::SkipEmptyParts)) {
        const QJsonObject notice = QJsonDocument::fromJson(line.toUtf8()).object();
        lines << notice["origin"].toString() + ": " + notice["summary"].toString();
    }
    return lines;
}

} // namespace

class SubscriptionTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;

private slots:
    void initTestCase() { m_lab = labtest::start({.preset = "tiny", .standby = true}); }
    void init() { QVERIFY(QDir(m_lab->folder() + "/notices").removeRecursively()); }

    void losesNothingShownWhenKilled()
    {
        Recorder first(*m_lab);
        EVENTUALLY(first.said("subscribed") == 1);
        VERIFY_OK(m_lab->sendReports("mgmt01", 131, 2000));
        EVENTUALLY(first.printed("Flow control") > 0);
        first.kill();
        QVERIFY(history(*m_lab, {"flow", "control"}).size() >= first.printed("Flow control"));

        Recorder second(*m_lab);
        EVENTUALLY(second.said("subscribed") == 1);
        VERIFY_OK(m_lab->raiseTrap("gpu002", 145));
        EVENTUALLY(second.printed("gpu002 changed its system image") == 1);
        QCOMPARE(history(*m_lab).filter("gap: Gap: nothing was recorded").size(), 1);
        const QString rows = labtest::output(*m_lab, {"heddlectl", "history", "--since", "1h", "system", "image"});
        const QString row = rows.section(u'\n', 1, 1).simplified().section(u' ', 0, 0);
        QCOMPARE(labtest::run(*m_lab, {"heddlectl", "history", "--acknowledge", row, "--note", "new board"}).status, 0);
        QCOMPARE(history(*m_lab, {"board"}).size(), 1);
        QCOMPARE(labtest::run(*m_lab, {"heddlectl", "history", "--since", "yesterday"}).status, 2);
    }

    void outlastsItsOwnLinkGoingDown()
    {
        Recorder recording(*m_lab);
        EVENTUALLY(recording.said("subscribed") == 1);
        VERIFY_OK(m_lab->unplug("mgmt01"));
        EVENTUALLY(recording.said("No subnet manager") == 1);
        VERIFY_OK(m_lab->unplug("gpu003"));
        VERIFY_OK(m_lab->settle());
        VERIFY_OK(m_lab->replug("mgmt01"));
        EVENTUALLY(recording.said("subscribed") == 2 && recording.printed("gpu003 left") > 0);
        VERIFY_OK(m_lab->replug("gpu003"));
        EVENTUALLY(recording.printed("gpu003 joined") > 0);
        const QStringList all = history(*m_lab);
        QCOMPARE(all.filter("gap: "), QStringList({"gap: Gap: no notices arrive, as this machine's port is not active",
                                                   "gap: Notices arrive again; the gap ends here"}));
        QCOMPARE(all.filter("left the fabric"), {"inferred: gpu003 left the fabric; was on leaf02 port 1"});
        VERIFY_OK(m_lab->settle());
    }

    void followsAFailover()
    {
        Recorder recording(*m_lab);
        EVENTUALLY(recording.said("subscribed") == 1);
        VERIFY_OK(m_lab->killManager());
        VERIFY_OK(m_lab->unplug("gpu001"));
        const QString standby = labtest::lidOf(*m_lab, "sm02");
        EVENTUALLY(labtest::run(*m_lab, {"sminfo", standby}, "gpu004").out.contains("SMINFO_MASTER"));
        QElapsedTimer sinceMaster;
        sinceMaster.start();
        EVENTUALLY(recording.said("subscribed") == 2);
        qInfo("Subscribed again %lld ms after sminfo showed the new master", sinceMaster.elapsed());
        QCOMPARE(labtest::output(*m_lab, {"saquery", "IIR"}).count("InformInfoRecord dump"), 1);
        EVENTUALLY(recording.printed("gpu001 left") > 0);
        VERIFY_OK(m_lab->replug("gpu001"));
        EVENTUALLY(history(*m_lab).contains("reported: gpu001 joined the fabric on leaf01 port 1"));
        const QStringList all = history(*m_lab);
        QCOMPARE(all.filter("gap: ").size(), 2);
        QCOMPARE(all.filter("left the fabric"), {"inferred: gpu001 left the fabric; was on leaf01 port 1"});
    }
};

QTEST_GUILESS_MAIN(SubscriptionTest)
#include "tst_subscription.moc"
