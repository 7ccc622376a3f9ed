// SPDX-License-Identifier: GPL-3.0-or-later
// The InfiniBand lab, as infiniband-diags see it.
#include "app/labd/process.h"
#include "tests/lab/labtest.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <csignal>
#include <fcntl.h>
#include <rdma/ib_user_mad.h>
#include <sys/ioctl.h>
#include <sys/wait.h>

using namespace heddle;
using namespace heddle::labtest;

namespace {

constexpr int patience = 60'000;
const Gid broadcast{0xff12'401b'ffff'0000, 0xffffffff};

QByteArray contents(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool put(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

// A process that nobody has waited for yet counts as gone.
bool isRunning(qint64 pid)
{
    const QByteArray status = contents(QString("/proc/%1/stat").arg(pid));
    return !status.isEmpty() && !status.contains(") Z ");
}

qint64 parentOf(qint64 pid)
{
    return contents(QString("/proc/%1/stat").arg(pid)).split(' ').value(3).toLongLong();
}

QByteArrayList childrenOf(qint64 pid)
{
    QByteArrayList children;
    for (const QString& entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (parentOf(entry.toLongLong()) == pid)
            children << entry.toLatin1();
    }
    return children;
}

qsizetype membersOf(const lab::Lab& lab, Gid mgid, const QString& host = {})
{
    return output(lab, {"saquery", "--smkey", "0xc0ffee02", "MCMR", "--mgid", toString(mgid).c_str()}, host)
        .count("PortGid");
}

qsizetype cableEnds(const QString& topology)
{
    return topology.count("\n[");
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_demo = start({});

    QString counter(const QString& node, const QString& port, const QString& name, const QString& option = "-v")
    {
        return field(output(*m_demo, {"perfquery", option, lidOf(*m_demo, node), port}), name);
    }

private slots:
    void demoAnswersTheStockTools()
    {
        const QString topology = output(*m_demo, {"ibnetdiscover"});
        QCOMPARE(cableEnds(topology), 2 * (110 + 7 * 8));
        QCOMPARE(topology.count("1xHDR"), 2);
        QCOMPARE(output(*m_demo, {"saquery", "NR"}).count("NodeRecord dump"), 110 + 11);
        QVERIFY(output(*m_demo, {"saquery", "NR"}, "guest01").count("NodeRecord dump") < 30);
        QVERIFY(output(*m_demo, {"smpquery", "pkeys", lidOf(*m_demo, "gpu081")}).contains("0: 0x7fff 0x8100 0x0000"));
        QVERIFY(output(*m_demo, {"smpquery", "sl2vl", lidOf(*m_demo, "gpu001")}).contains("| 0| 1| 2| 3| 4| 5| 0| 0|"));
        QVERIFY(run(*m_demo, {"ibqueryerrors"}).out.contains("port 29: [SymbolErrorCounter == 17"));
        const QString path = output(*m_demo, {"saquery", "PR", "--slid", lidOf(*m_demo, "gpu001"), "--dlid",
                                              lidOf(*m_demo, "gpu002"), "--service_id", "0x01111234"});
        QCOMPARE(field(path, "sl"), "0x5");
        QCOMPARE(membersOf(*m_demo, broadcast), 110);
        QVERIFY(!contents(m_demo->folder() + "/opensm.log").contains("ERR "));
    }

    void managerNamesItsFiles()
    {
        const auto arguments = contents(QString("/proc/%1/cmdline").arg(m_demo->managerPid())).split('\0');
        const auto after = [&](const char* option) { return QString(arguments.value(arguments.indexOf(option) + 1)); };
        QCOMPARE(after("-F"), m_demo->folder() + "/opensm.conf");
        QCOMPARE(after("-P"), m_demo->folder() + "/partitions.conf");
        QCOMPARE(after("-g").toULongLong(nullptr, 0), node(*m_demo, "sm01").portGuid.value);
    }

    void hostsRejoinAfterAReplug()
    {
        QVERIFY(m_demo->unplug("gpu020"));
        QVERIFY(output(*m_demo, {"ibstat"}, "gpu020").contains("State: Down"));
        QTRY_COMPARE_WITH_TIMEOUT(membersOf(*m_demo, broadcast), 109, patience);
        QVERIFY(!output(*m_demo, {"ibnetdiscover"}).contains("gpu020"));
        QVERIFY(m_demo->replug("gpu020"));
        QTRY_COMPARE_WITH_TIMEOUT(membersOf(*m_demo, broadcast), 110, patience);
        for (int up = 25; up <= 32; ++up)
            QVERIFY(m_demo->unplug("leaf04", up));
        QTRY_COMPARE_WITH_TIMEOUT(membersOf(*m_demo, broadcast), 110 - 16, patience);
        QVERIFY(m_demo->replug("leaf04"));
        QTRY_COMPARE_WITH_TIMEOUT(membersOf(*m_demo, broadcast), 110, patience);
        QVERIFY(m_demo->flap("leaf01", 25, 2));
        QCOMPARE(counter("spine01", "1", "LinkDownedCounter"), "2");
    }

    void joinsAndLeavesInsideATenant()
    {
        const Gid group{0xff12'401b'8100'0000, 0x0f000001};
        QVERIFY(m_demo->join("gpu081", group));
        // More hosts than ibsim has room for.
        for (int gpu = 82; gpu <= 96; ++gpu)
            QVERIFY(m_demo->join(QString("gpu0%1").arg(gpu), group));
        QCOMPARE(membersOf(*m_demo, group, "gpu081"), 16);
        QVERIFY(m_demo->leave("gpu082", group));
        QCOMPARE(membersOf(*m_demo, group, "gpu081"), 15);
        QVERIFY(!m_demo->join("gpu001", group));
    }

    void plantsCountersAndLoad()
    {
        QVERIFY(m_demo->setCounter("gpu005", 1, "PortRcvErrors", 1'000'000));
        QCOMPARE(counter("gpu005", "1", "PortRcvErrors"), "65535");
        QCOMPARE(run(*m_demo, {"perfquery", "-R", lidOf(*m_demo, "gpu005"), "1"}).status, 0);
        QCOMPARE(counter("gpu005", "1", "PortRcvErrors"), "0");
        QVERIFY(m_demo->setLoad("gpu005", 1, 2e10));
        QTRY_VERIFY_WITH_TIMEOUT(counter("leaf01", "5", "PortRcvData", "-x").toDouble() > 1e8, patience);
    }

    void describesMutesAndLoses()
    {
        QVERIFY(m_demo->setDescription("gpu007", "<b>\"odd\"</b> # name"));
        QTRY_VERIFY_WITH_TIMEOUT(output(*m_demo, {"saquery", "NR"}).contains("<b>\"odd\"</b> # name"), patience);

        const QStringList query{"smpquery", "nodeinfo", lidOf(*m_demo, "gpu008")};
        const QStringList hasty = query + QStringList{"-t", "30"};
        QVERIFY(m_demo->mute("gpu008"));
        QVERIFY(run(*m_demo, hasty).status != 0);
        QVERIFY(m_demo->mute("gpu008", false) && m_demo->loseMads(1));
        QVERIFY(run(*m_demo, hasty).status != 0);
        QVERIFY(m_demo->loseMads(0) && m_demo->resetStatistics());
        QCOMPARE(run(*m_demo, query).status, 0);
        QCOMPARE(m_demo->statistics()->count(0x01, 0x01), 1U);
        QCOMPARE(m_demo->statistics()->smps(0x02), 0U);
    }

    void refusesWhatMakesNoSense()
    {
        QCOMPARE(m_demo->unplug("gpu999").error().subject, "The lab has no node \"gpu999\".");
        QCOMPARE(m_demo->unplug("leaf01", 20).error().subject, "leaf01 has no cable in port 20.");
        QCOMPARE(m_demo->unplug("leaf01", 37).error().subject, "leaf01 has no port 37.");
        QVERIFY(!m_demo->setCounter("gpu001", 1, "Mistakes", 1));
        QVERIFY(!m_demo->tryEnvironment("leaf01"));
        QVERIFY(!lab::Lab::start({.preset = "huge"}));
        QVERIFY(!lab::Lab::start({.topologyFile = "LICENSE"}));
        const std::atomic<bool> cancelled = true;
        QCOMPARE(lab::Lab::start({.cancelled = &cancelled}).error().kind, Error::Kind::Cancelled);
    }

    void restartsAndFailsOver()
    {
        const auto lab = start({.preset = "tiny", .standby = true});
        const auto masterIs = [&](const QString& name) {
            return field(output(*lab, {"smpquery", "-D", "portinfo", "0"}), "SMLid") == lidOf(*lab, name);
        };
        const qint64 first = lab->managerPid();
        QVERIFY(masterIs("sm01"));
        const QStringList portInfo{"smpquery", "portinfo", lidOf(*lab, "sm01")};
        QVERIFY(output(*lab, portInfo).contains("IsSM"));
        QVERIFY(lab->killManager());
        QVERIFY(!isRunning(first));
        QCOMPARE(field(output(*lab, portInfo), "CapMask"), "0x50c048"); // IsSM is 0x2
        QTRY_VERIFY_WITH_TIMEOUT(masterIs("sm02") && lab->managerPid() != 0, patience);
        QTRY_COMPARE_WITH_TIMEOUT(membersOf(*lab, broadcast), 9, patience);

        const qint64 before = m_demo->managerPid();
        QVERIFY(m_demo->restartManager());
        QVERIFY(m_demo->managerPid() != before);
        QCOMPARE(membersOf(*m_demo, broadcast), 110);
    }

    void enforcesAnMKey()
    {
        const auto lab = start({.preset = "tiny",
                                .partitions = "Default=0x7fff : ALL=full ;\nown=0x42 : @{gpu001}=full ;\n",
                                .mKey = 0x1234});
        const QString lid = lidOf(*lab, "gpu001");
        QVERIFY(output(*lab, {"smpquery", "-y", "0x1234", "pkeys", lid}).contains("0xffff 0x8042"));
        QCOMPARE(lab->statistics()->mKeyViolations, 0U);
        QCOMPARE(field(output(*lab, {"saquery", "PIR", lid + "/1"}), "ProtectBits"), "2");
        QVERIFY(run(*lab, {"smpquery", "-t", "30", "nodeinfo", lid}).status != 0);
        QVERIFY(lab->statistics()->mKeyViolations > 0);
        QTRY_VERIFY_WITH_TIMEOUT(contents(lab->folder() + "/opensm.log").contains("num:256"), patience);
    }

    void hidesTheKeyAtLevelOne()
    {
        const auto lab = start({.preset = "tiny", .mKey = 0x1234, .protectionLevel = 1});
        const QStringList query{"smpquery", "-K", "portinfo", lidOf(*lab, "gpu001")};
        QCOMPARE(field(output(*lab, query), "Mkey"), "0x0000000000000000");
        QCOMPARE(field(output(*lab, query + QStringList{"-y", "0x1234"}), "Mkey"), "0x0000000000001234");
    }

    void listsPerPortKeys()
    {
        const auto lab = start({.preset = "tiny", .mKey = 0x1234, .perPortKeys = true});
        const auto keys = contents(lab->folder() + "/cache/guid2mkey").simplified().split(' ');
        const auto keyOf = [&](const QString& name) {
            return QString(keys.value(keys.indexOf(toString(node(*lab, name).portGuid).c_str()) + 1));
        };
        const QString lid = lidOf(*lab, "gpu001");
        QCOMPARE(run(*lab, {"smpquery", "-y", keyOf("gpu001"), "nodeinfo", lid}).status, 0);
        QVERIFY(run(*lab, {"smpquery", "-t", "30", "-y", keyOf("gpu002"), "nodeinfo", lid}).status != 0);
    }

    void runsATorus()
    {
        const auto lab = start({.preset = "torus"});
        QCOMPARE(cableEnds(output(*lab, {"ibnetdiscover"})), 2 * (64 * 3 + 256 * 2));
        QCOMPARE(output(*lab, {"saquery", "-g"}).count("MGID"), 1000);
        QCOMPARE(field(output(*lab, {"smpquery", "-D", "portinfo", "0"}), "LMC"), "1");
    }

    void runsWhatIbnetdiscoverWrote()
    {
        const QTemporaryDir folder;
        QString written = output(*m_demo, {"ibnetdiscover"});
        QVERIFY(put(folder.filePath("ndr"), written.replace("4xHDR", "4xNDR").replace('\n', "\r\n").toUtf8()));
        const auto lab = start({.topologyFile = folder.filePath("ndr")});
        QCOMPARE(lab->notes(), QStringList{"165 cables faster than HDR run at HDR, the lab's top speed."});
        const auto sorted = [](const lab::Lab& which) {
            QStringList lines = output(which, {"ibnetdiscover", "-p"}).split('\n');
            lines.sort();
            return lines;
        };
        QCOMPARE(sorted(*lab), sorted(*m_demo));
    }

    void runsRealSites_data()
    {
        QTest::addColumn<int>("ends");
        QTest::newRow("hdr-superbench-trimmed.ibnd") << 34;
        QTest::newRow("mixed-ufm-lab-small.ibnd") << 32;
        QTest::newRow("ndr-dgx-topograph.ibnd") << 2228;
        QTest::newRow("qdr-fdr10-loginoff.ibnd") << 384;
    }

    void runsRealSites()
    {
        QFETCH(int, ends);
        const QString path = QString("../shared/samples/topology/") + QTest::currentDataTag();
        if (!QFile::exists(path))
            QSKIP("The sample topologies are not here.");
        const QString seen = output(*start({.topologyFile = path}), {"ibnetdiscover"});
        QCOMPARE(cableEnds(seen), ends);
        QCOMPARE(seen.count("FDR10"), contents(path).count("FDR10"));
        const QString file = contents(path);
        for (const auto& port : QRegularExpression(R"(\n\[\d+\]\(\w+\))").globalMatch(seen))
            QVERIFY2(file.contains(port.captured().trimmed()), qPrintable(port.captured()));
    }

    void leavesNothingWhenItsParentIsKilled()
    {
        int told[2];
        QCOMPARE(pipe2(told, O_CLOEXEC), 0);
        const pid_t parent = fork();
        if (parent == 0) {
            const auto lab = start({.preset = "tiny"});
            const QByteArray folder = lab->folder().toLocal8Bit();
            _exit(write(told[1], folder.constData(), folder.size()) > 0 ? pause() : 1);
        }
        close(told[1]);
        char folder[PATH_MAX] = {};
        const bool started = read(told[0], folder, sizeof folder - 1) > 0;
        QByteArrayList processes = childrenOf(parent);
        processes += childrenOf(processes.value(0).toLongLong());
        kill(parent, SIGKILL);
        waitpid(parent, nullptr, 0);

        QVERIFY(started);
        QCOMPARE(processes.size(), 3);
        for (const QByteArray& pid : processes)
            QTRY_VERIFY_WITH_TIMEOUT(!isRunning(pid.toLongLong()), patience);
        QVERIFY(!QFile::exists(folder));
    }

    void runsACommandFromATerminal()
    {
        const auto heddlectl = [](const QStringList& arguments) {
            QProcess process;
            process.start(lab::findCompanion("heddlectl"), QStringList{"lab"} + arguments);
            process.waitForFinished(patience);
            return Outcome{process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
        };
        const QString script = "[ -d $HEDDLE_LAB ] && echo $HEDDLE_LAB; heddlectl lab unplug gpu001; "
                               "heddlectl lab on gpu001 -- ibstat; smpquery -D nodedesc 0; sh -c 'exit 7' && [ a ]";
        const Outcome ran = heddlectl({"run", "--preset", "tiny", "--host", "guest01", "--", "sh", "-c", script});
        QCOMPARE(ran.status, 7);
        QVERIFY(ran.out.contains("State: Down") && ran.out.contains("guest01 mlx5_0"));
        QVERIFY(ran.out.startsWith('/') && !QFile::exists(ran.out.section('\n', 0, 0)));
        QCOMPARE(heddlectl({"run", "--preset", "tiny", "--", "/no/such/program"}).status, 127);
        QCOMPARE(heddlectl({"run", "--preset", "huge", "--", "true"}).status, 2);
        QCOMPARE(heddlectl({"unplug", "gpu001", "many"}).status, 2);
        QVERIFY(heddlectl({"unplug", "gpu001"}).err.contains("There is no lab here"));
    }

    void startsNoManagerWithABrokenPreload()
    {
        const QTemporaryDir copy;
        QVERIFY(QFile::copy(lab::findCompanion("heddle-lab"), copy.filePath("heddle-lab")));
        QVERIFY(QFile::copy(QCoreApplication::applicationFilePath(), copy.filePath("test")));
        QVERIFY(put(copy.filePath("libheddle-labport.so"), "not a library"));
        QProcess test;
        test.start(copy.filePath("test"), {"managerNamesItsFiles"});
        QVERIFY(test.waitForFinished(patience));
        QVERIFY((test.readAllStandardError() + test.readAllStandardOutput()).contains("library cannot be loaded"));
    }

    // /dev/null stands in for an adapter: it answers ENOTTY to an ioctl that gets through.
    void confinementBarsAdapters()
    {
        const QTemporaryDir folder;
        const Descriptor device(open("/dev/null", O_RDWR));
        ib_user_mad_reg_req2 agent{};
        QVERIFY(ioctl(device.get(), IB_USER_MAD_REGISTER_AGENT2, &agent) < 0 && errno == ENOTTY);
        const pid_t child = fork();
        if (child == 0) {
            _exit(labd::confine({.folder = folder.path()}) &&
                          ioctl(device.get(), IB_USER_MAD_REGISTER_AGENT2, &agent) < 0
                      ? errno
                      : 0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        QCOMPARE(WEXITSTATUS(status), EPERM);
        const QByteArray manager = contents(QString("/proc/%1/status").arg(m_demo->managerPid()));
        QVERIFY(manager.contains("NoNewPrivs:\t1") && manager.contains("Seccomp:\t2"));
    }

    // OpenSM with no preload library, told to read and overwrite what stands in for the host's files.
    void confinementBarsOtherFiles()
    {
        if (!labd::canConfineFiles())
            QSKIP("This kernel has no Landlock.");
        const QTemporaryDir host;
        const QTemporaryDir own;
        const QString theirs = host.filePath("opensm.conf");
        QVERIFY(put(theirs, "sweep_interval 77\n") && QFile::copy(theirs, own.filePath("opensm.conf")));
        const auto convert = [&](const QString& from, const QString& to) {
            const Descriptor nowhere(open("/dev/null", O_RDWR));
            labd::Process manager;
            QVERIFY(manager.start({lab::findProgram("opensm"), {"-F", from, "-c", to}, {}, own.path()}, nowhere.get(),
                                  nowhere.get(), nowhere.get()));
            QTRY_VERIFY_WITH_TIMEOUT(manager.hasEnded(), patience);
        };
        convert(own.filePath("opensm.conf"), own.filePath("allowed"));
        QVERIFY(contents(own.filePath("allowed")).contains("sweep_interval 77"));
        convert(theirs, own.filePath("stolen"));
        QVERIFY(!contents(own.filePath("stolen")).contains("sweep_interval 77"));
        convert(own.filePath("opensm.conf"), theirs);
        QCOMPARE(contents(theirs), "sweep_interval 77\n");
    }
};

QTEST_GUILESS_MAIN(LabTest)
#include "tst_lab.moc"
