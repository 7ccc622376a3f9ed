// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/sshhost.h"
#include "fabric/text.h"
#include "policy/merge.h"
#include "tests/lab/labtest.h"
#include "tests/ssh/sshd.h"
#include "tests/support/fabrics.h"
#include "worker/profiles.h"

#include <csignal>
#include <sys/stat.h>

using namespace heddle;
using namespace heddle::testing;
using deploy::Content;

namespace {

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "(missing)";
}

void put(const QString& path, const QByteArray& bytes, int mode = 0644)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    QCOMPARE(fchmod(file.handle(), mode), 0);
}

int modeOf(const QString& path)
{
    struct stat status{};
    return stat(QFile::encodeName(path), &status) == 0 ? static_cast<int>(status.st_mode & 07777) : -1;
}

template <typename T>
QString errorOf(const Result<T>& result)
{
    return result ? QString() : QString::fromStdString(result.error().subject);
}

} // namespace

class SshFilesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;
    std::unique_ptr<Sshd> m_sshd;

    std::shared_ptr<deploy::Host> hostNamed(const QString& name) const
    {
        return deploy::makeSshHost({.host = name, .config = m_sshd->config()});
    }

    // Outside the lab, as on a workstation: only ssh leads to the fabric.
    labtest::Outcome ctl(const QString& host, const QStringList& arguments) const
    {
        QProcess process;
        const QStringList route{"--ssh", host, "--ssh-config", m_sshd->config()};
        process.start(lab::findCompanion("heddlectl"), host.isEmpty() ? arguments : arguments + route);
        process.closeWriteChannel();
        return {process.waitForFinished(2 * patience) ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    bool holdsKey(const QString& node, const char* key) const
    {
        return labtest::output(*m_lab, {"smpquery", "pkeys", labtest::lidOf(*m_lab, node)}).contains(key);
    }

private slots:
    void initTestCase()
    {
        m_lab = labtest::start({.preset = "tiny"});
        m_sshd = std::make_unique<Sshd>(*m_lab);
        QFile::remove(worker::profilesFile());
    }

    void filesAreAlikeOnEitherKindOfHost_data()
    {
        QTest::addColumn<bool>("remote");
        QTest::newRow("local") << false;
        QTest::newRow("ssh") << true;
    }

    void filesAreAlikeOnEitherKindOfHost()
    {
        QFETCH(const bool, remote);
        const auto host = remote ? hostNamed("files") : deploy::makeLocalHost();
        const QTemporaryDir folder;
        const QString odd = "-it's $(touch x) `a` \"b\" \\ *\nü.conf";
        const QString path = folder.filePath(odd);
        QByteArray binary(70'000, 0);
        std::iota(binary.begin(), binary.end(), '\0');
        QCOMPARE(host->read(path).value(), Content());
        put(path, binary, 0640);
        QCOMPARE(host->read(path).value(), binary);
        QCOMPARE(host->read(path).value(), binary);
        QCOMPARE(host->size(path).value(), binary.size());
        QCOMPARE(host->readFrom(path, 69'990).value(), binary.right(10));
        QCOMPARE(host->list(folder.path()).value(), QStringList{odd});
        QCOMPARE(host->list(folder.filePath("none")).value(), QStringList());
        QVERIFY(errorOf(host->read(path + "/below")).endsWith("Not a directory."));

        const QString link = folder.filePath("link");
        QVERIFY(QFile::link(path, link));
        QCOMPARE(host->canonical(link).value(), QFileInfo(path).canonicalFilePath());
        QVERIFY(errorOf(host->replace(link, "other", "new\n")).contains("has changed since it was read"));
        QCOMPARE(errorOf(host->replace(link, binary, binary + "\n\n")), "");
        QCOMPARE(bytesOf(path), binary + "\n\n");
        QCOMPARE(host->read(path).value(), binary + "\n\n");
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(modeOf(path), 0640);

        QCOMPARE(errorOf(host->replace(folder.filePath("a/b/like"), {}, QByteArray(""), path)), "");
        QCOMPARE(modeOf(folder.filePath("a/b/like")), 0640);
        QCOMPARE(errorOf(host->replace(folder.filePath("a/b/private"), {}, "key")), "");
        QCOMPARE(modeOf(folder.filePath("a/b/private")), 0600);
        QCOMPARE(errorOf(host->replace(folder.filePath("a/b/private"), "key", {})), "");
        QCOMPARE(QDir(folder.filePath("a/b")).entryList(QDir::Files | QDir::Hidden), QStringList{"like"});

        QCOMPARE(errorOf(host->checkWritable(path)), "");
        QCOMPARE(chmod(QFile::encodeName(path), 0444), 0);
        QVERIFY(errorOf(host->checkWritable(path)).endsWith("is read-only."));
        QVERIFY(errorOf(host->checkWritable(folder.path())).endsWith("is not a regular file."));
        QVERIFY(QFile::resize(folder.filePath("a/b/like"), 65 << 20));
        QVERIFY(errorOf(host->read(folder.filePath("a/b/like"))).contains("limit of 64 MB"));

        auto lock = host->lock(folder.path()).value();
        QVERIFY(lock);
        QVERIFY(!host->lock(folder.path()).value());
        QVERIFY(!deploy::makeLocalHost()->lock(folder.path()).value());
        lock.reset();
        QVERIFY(host->lock(folder.path()).value());

        const deploy::Output output =
            host->run({"sh", "-c", R"(cat; printf %s "$0" >&2; exit 7)", odd}, "in\n").value();
        QCOMPARE(output.status, 7);
        QCOMPARE(output.text, "in\n" + odd.toUtf8());
    }

    void seesTheManagersProcess()
    {
        const auto host = hostNamed("files");
        const auto all = host->processes("opensm").value();
        const auto found = std::ranges::find(all, m_lab->managerPid(), &deploy::Process::pid);
        QVERIFY(found != all.end());
        QCOMPARE(found->arguments.value(2), m_lab->folder() + "/opensm.conf");
        QCOMPARE(found->parentName, "heddle-lab");
        QCOMPARE(found->folder, m_lab->folder());
        QVERIFY(found->openFiles.contains(m_lab->folder() + "/opensm.log"));
        QCOMPARE(errorOf(host->checkSignal(found->pid, found->started)), "");
        QVERIFY(errorOf(host->hangUp(found->pid, found->started + 1)).contains("no longer running"));
    }

    void aDroppedLinkLeavesNoHalfFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("partitions.conf");
        const QByteArray wanted(600'000, 'n');
        put(path, "old");
        for (const int bytes : {100, 40'000, 300'000, 590'000}) {
            m_sshd->setLink("flaky", "");
            const auto host = hostNamed("flaky");
            EVENTUALLY(host->lock(folder.path()).value()); // the last shell has left
            auto lock = host->lock(folder.path()).value();
            m_sshd->setLink("flaky", "cut " + QByteArray::number(bytes));
            QVERIFY(errorOf(host->replace(path, "old", wanted)).contains("flaky"));
            m_sshd->setLink("flaky", "");
            QVERIFY(!host->read(path)); // not without its lock
            lock.reset();
            QCOMPARE(host->read(path).value(), "old");
            EVENTUALLY(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size() == 1);
        }
    }

    void readsTheFabric()
    {
        const auto topology = ctl("mgmt", {"topology", "--format", "ibnetdiscover"});
        QCOMPARE(topology.err, "");
        QCOMPARE(cableLines(topology.out), cableLines(labtest::output(*m_lab, {"ibnetdiscover"})));
        // The name comes from the file on the host.
        QVERIFY(ctl("mgmt", {"vfabrics", "--pkey", "0x100"}).out.contains("tenant_blue"));
        QVERIFY(ctl("mgmt", {"sidr", "query", "storage01", "0x01111234", "--json"}).out.contains(R"("answered")"));
    }

    void saysWhatIsWrong_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("message");
        m_sshd->addProgram("old-agent", R"(printf 'Welcome\n\nheddle-agent\n\002\000\000\000'; cat >/dev/null)");
        m_sshd->addProgram("sudo", "echo 'sudo: a password is required' >&2; exit 1");
        m_sshd->setLink("cut-off", "down");
        QTest::newRow("no agent") << "mgmt" << QStringList{"--agent", "/no/such; true"}
                                  << "Install the package heddle-agent";
        QTest::newRow("old agent") << "mgmt" << QStringList{"--agent", "old-agent"}
                                   << "on mgmt is from another release";
        QTest::newRow("no port") << "mgmt" << QStringList{"-C", "a b"} << "On mgmt: There is no port a b";
        QTest::newRow("sudo") << "mgmt" << QStringList{"--sudo"} << "sudo does not work on mgmt without a password";
        QTest::newRow("host key") << "stranger" << QStringList() << "host key of stranger is not known";
        QTest::newRow("user key") << "intruder" << QStringList() << "intruder refuses the login";
        QTest::newRow("no link") << "cut-off" << QStringList() << "No connection to cut-off";
        QTest::newRow("no name") << "a;b" << QStringList() << "is not a host name";
        QTest::newRow("an option") << "mgmt" << QStringList{"--manager-host=-V"} << "is not a host name";
    }

    void saysWhatIsWrong()
    {
        QFETCH(const QString, host);
        QFETCH(const QStringList, options);
        QFETCH(const QString, message);
        const auto outcome = ctl(host, QStringList{"topology"} + options);
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
        QCOMPARE(outcome.status, 1);
    }

    void profilesKeepTheRoute()
    {
        m_sshd->addProgram("sudo", R"(echo "$1 $2" `basename "$3"` >>"$0.log"; shift 2; exec "$@")");
        QCOMPARE(ctl("mgmt", {"profile", "save", "Site A", "--sudo"}).status, 0);
        QVERIFY(ctl({}, {"vfabrics", "--profile", "Site A"}).out.contains("tenant_blue"));
        QByteArrayList calls = bytesOf(m_sshd->path("bin/sudo.log")).trimmed().split('\n');
        std::ranges::sort(calls);
        QCOMPARE(calls, QByteArrayList({"-n -- heddle-agent", "-n -- sh"}));
        QVERIFY(ctl({}, {"topology", "--profile", "b"}).err.contains("Saved are: Site A."));
        QCOMPARE(ctl({}, {"profile", "remove", "Site A"}).status, 0);
        QCOMPARE(ctl({}, {"profile", "list", "--json"}).out, "{\"profiles\":[]}\n");

        put(worker::profilesFile(), bytesOf("tests/ssh/profiles-1.json"));
        const worker::Target whole{.kind = worker::Target::Kind::Remote,
                                   .adapter = "mlx5_1",
                                   .port = 2,
                                   .saKeyFile = "/s",
                                   .mKeyFile = "/m",
                                   .managerKeys = false,
                                   .partitionsFile = "/p",
                                   .nodeNameMap = "/n",
                                   .profile = "p",
                                   .host = "me@h",
                                   .managerHosts = {"a", "b"},
                                   .sudo = true,
                                   .agent = "/x",
                                   .sshConfig = "/c"};
        QVERIFY(worker::findProfile("p") == whole);
        VERIFY_OK(worker::saveProfile(whole));
        QVERIFY(worker::findProfile("p") == whole);
        for (const QByteArray unreadable : {R"({"format": 2})", R"({"format": 1, "profiles")"}) {
            put(worker::profilesFile(), unreadable);
            QVERIFY(!worker::saveProfile(whole));
            QCOMPARE(bytesOf(worker::profilesFile()), unreadable);
        }
    }

    void mergesLines()
    {
        using policy::mergeLines;
        QCOMPARE(mergeLines("a\nb\nc\n", "a\nB\nc\n", "A\nb\nc\nd\n"), "A\nB\nc\nd\n");
        QCOMPARE(mergeLines("a\nb\nc\n", "a\nc\n", "a\nc\nd\n"), "a\nc\nd\n");
        QVERIFY(!mergeLines("a\nb\nc\n", "a\nB\nc\n", "a\nβ\nc\n"));
        QVERIFY(!mergeLines("a\n", "a\nb\n", "a\nc\n"));
        QVERIFY(!mergeLines("a\nb\n", "a\nb\nc\n", "a\nB"));
    }

    // Last, as it ends the lab's master.
    void aChangeSurvivesAFailover()
    {
        const QTemporaryDir own;
        const QString master = m_lab->folder() + "/partitions.conf";
        const QString standby = own.filePath("pkeys.conf");
        const QByteArray before = bytesOf(master);
        const QByteArray options = bytesOf(m_lab->folder() + "/opensm.conf");
        put(standby, before + "# only here\n");
        put(own.filePath("opensm.conf"), "# the standby's\n" + options);
        QProcess second;
        QProcessEnvironment environment = m_lab->environment("sm02");
        environment.insert("OSM_CACHE_DIR", own.path());
        environment.insert("HEDDLE_LAB_MANAGER", "1");
        second.setProcessEnvironment(environment);
        const QString guid = text(labtest::node(*m_lab, "sm02").portGuid);
        second.start(lab::findProgram("opensm"),
                     {"-F", own.filePath("opensm.conf"), "-P", standby, "-Y", own.filePath("qos"), "-g", guid, "-f",
                      own.filePath("log"), "-p", "7"});
        const auto stop = qScopeGuard([&] { second.kill(), second.waitForFinished(); });
        EVENTUALLY(bytesOf(own.filePath("log")).contains("Entering STANDBY state"));
        EVENTUALLY(labtest::output(*m_lab, {"saquery", "SMIR"}).contains(guid));

        const QByteArray after =
            before + "late=0x0123 : " + text(labtest::node(*m_lab, "guest01").portGuid).toUtf8() + "=full ;\n";
        put(own.filePath("draft"), after);
        put(own.filePath("new-opensm.conf"), options + "# noted\n");
        const QStringList apply{
            "policy",         "apply", own.filePath("draft"), own.filePath("new-opensm.conf"), "--yes",
            "--manager-host", "sm01",  "--manager-host"};
        const auto refused = ctl("mgmt", apply + QStringList{"cut-off"});
        QVERIFY2(refused.err.contains("A failover could undo this change"), qPrintable(refused.err));
        QCOMPARE(refused.status, 1);
        QCOMPARE(bytesOf(master), before);

        const auto applied = ctl("mgmt", apply + QStringList{"sm02"});
        QVERIFY2(applied.status == 0, qPrintable(applied.err));
        QVERIFY(applied.err.contains("differs from the master's"));
        QVERIFY2(applied.out.contains("has the change too"), qPrintable(applied.out));
        QVERIFY(holdsKey("guest01", "0x8123"));
        QCOMPARE(bytesOf(standby), after);
        QCOMPARE(bytesOf(own.filePath("qos")), bytesOf(m_lab->folder() + "/qos-policy.conf"));
        QCOMPARE(bytesOf(own.filePath("opensm.conf")), "# the standby's\n" + options + "# noted\n");
        QCOMPARE(bytesOf(own.filePath(".heddle/pkeys.conf/000001-0-pkeys.conf.old")), before + "# only here\n");

        VERIFY_OK(m_lab->killManager());
        EVENTUALLY(bytesOf(own.filePath("log")).contains("SUBNET UP"));
        QVERIFY(holdsKey("guest01", "0x8123"));
    }
};

QTEST_GUILESS_MAIN(SshFilesTest)
#include "tst_sshfiles.moc"
