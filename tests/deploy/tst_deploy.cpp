// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/apply.h"
#include "deploy/drafts.h"
#include "deploy/localhost.h"
#include "tests/policy/fixture.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <csignal>
#include <set>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

using namespace heddle;
using namespace heddle::deploy;
using namespace heddle::policy;
using namespace heddle::policytest;

namespace {

// The new policy holds only with the new partitions, so the order of the writes matters.
const QByteArray oldPartitions = "Default=0x7fff, ipoib : ALL=limited, SELF=full ;\n";
const QByteArray newPartitions = oldPartitions + "B=0x10 : 0x100005=full, 0x100007=full ;\n";
const QByteArray oldPolicy = "qos-ulps\n default : 0\nend-qos-ulps\n";
const QByteArray newPolicy = "qos-ulps\n default : 0\n ipoib, pkey 0x10 : 1\nend-qos-ulps\n";
const Snapshot fabric = fabricOf();

void put(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

template <typename T>
QString errorOf(const Result<T>& result)
{
    return result ? QString() : QString::fromStdString(result.error().subject);
}

// Real files in a folder of its own, which stands in for /sys too, and made-up processes.
class Site : public LocalHost {
public:
    Site()
    {
        put(path("partitions.conf"), oldPartitions);
        put(path("qos-policy.conf"), oldPolicy);
        put(path("opensm.conf"), "qos TRUE\nsa_key 0x55\n");
        for (const File& file : filesOf({}).files)
            manager.files.files.push_back({file.role, path(file.name())});
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    FileSet files() { return readFiles(*this, manager).value(); }
    Plan plan()
    {
        return makePlan(openSm(), files(), files().with(Role::VFabrics, newPartitions).with(Role::QosPolicy, newPolicy),
                        fabric);
    }
    Result<Change> apply(const Plan& planned) { return deploy::apply(*this, manager, planned, {}, "Add B"); }

    Result<Content> read(const QString& name) override { return LocalHost::read(moved(name)); }
    Result<QStringList> list(const QString& name) override { return LocalHost::list(moved(name)); }
    Result<std::vector<Process>> processes(const QString&) override { return running; }
    Result<> checkSignal(qint64, quint64) override { return {}; }
    Result<> hangUp(qint64, quint64) override { return ++reloads, Result<>(); }
    Result<> replace(const QString& name, const Content& expected, const Content& wanted, const QString& like) override
    {
        return beforeWrite(name).and_then([&] { return LocalHost::replace(name, expected, wanted, like); });
    }

    Installation manager;
    std::vector<Process> running;
    std::function<Result<>(const QString&)> beforeWrite = [](const QString&) { return Result<>(); };
    int reloads = 0;

private:
    QString moved(const QString& name) const { return name.startsWith(m_folder.path()) ? name : path(name.mid(1)); }

    QTemporaryDir m_folder;
};

// Each file is whole, the manager would accept them together, and the change can go either way.
void checkRecovers(Site& site, const Plan& plan, Recovery recovery)
{
    for (const File& file : site.files().files)
        QVERIFY(file == *plan.before.find(file.path) || file == *plan.after.find(file.path));
    QVERIFY(openSm().resolve(site.files(), fabric).accepted());
    auto unfinished = findUnfinished(site, site.manager.files).value();
    if (!unfinished) {
        QVERIFY(site.files() == plan.before || site.files() == plan.after);
        QCOMPARE(errorOf(site.apply(site.plan())), "");
        return;
    }
    QVERIFY(errorOf(site.apply(site.plan())).contains("was interrupted"));
    site.reloads = 0;
    QCOMPARE(errorOf(recover(site, site.manager, *unfinished, recovery, {})), "");
    QVERIFY(site.files() == (recovery == Recovery::Undo ? plan.before : plan.after));
    QCOMPARE(site.reloads, 1);
    QVERIFY(!findUnfinished(site, site.manager.files).value());
}

// Runs `work` in a child, and kills it as it makes its nth system call that could change a file.
// Returns whether it got that far.
std::optional<bool> killAt(int nth, const std::function<void()>& work)
{
    const pid_t child = fork();
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0 && raise(SIGSTOP) == 0)
            work();
        _exit(0);
    }
    int status = 0;
    if (waitpid(child, &status, 0) != child || !WIFSTOPPED(status))
        return std::nullopt;
    ptrace(PTRACE_SETOPTIONS, child, nullptr, PTRACE_O_TRACESYSGOOD | PTRACE_O_EXITKILL);
    const std::set<std::uint64_t> changing{SYS_write,  SYS_fchown,    SYS_fchmod, SYS_fsync,
                                           SYS_linkat, SYS_renameat2, SYS_flock};
    while (ptrace(PTRACE_SYSCALL, child, nullptr, nullptr) == 0 && waitpid(child, &status, 0) == child &&
           WIFSTOPPED(status)) {
        __ptrace_syscall_info call{};
        ptrace(PTRACE_GET_SYSCALL_INFO, child, sizeof call, &call);
        if (call.op == PTRACE_SYSCALL_INFO_ENTRY && changing.contains(call.entry.nr) && nth-- == 0) {
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            return true;
        }
    }
    return false;
}

} // namespace

class DeployTest : public QObject {
    Q_OBJECT

private slots:
    void appliesAndRemembers()
    {
        Site site;
        QVERIFY(QFile::rename(site.path("partitions.conf"), site.path("real")) &&
                QFile::link("real", site.path("partitions.conf")));
        const QByteArray real = QFile::encodeName(site.path("real"));
        const uid_t owner = geteuid() ? geteuid() : 1234;
        QVERIFY(chmod(real, 0640) == 0 && chown(real, owner, static_cast<gid_t>(-1)) == 0);
        QVERIFY(chmod(QFile::encodeName(site.path("opensm.conf")), 0600) == 0);
        const Plan plan = site.plan();
        QCOMPARE(errorOf(site.apply(plan)), "");

        QVERIFY(site.files() == plan.after && QFileInfo(site.path("partitions.conf")).isSymLink());
        struct stat status{};
        QVERIFY(stat(real, &status) == 0 && status.st_uid == owner && (status.st_mode & 0777) == 0640);
        QCOMPARE(site.reloads, 1);
        const Change kept = readChange(site, plan.after, readHistory(site, plan.after)->at(0).number).value();
        QVERIFY(kept.before == plan.before && kept.after == plan.after && kept.stage == Change::Stage::Reloaded);
        QVERIFY(kept.summary == "Add B" && kept.user.contains('@') && kept.time.isValid());
        const QFileInfo keys(historyFolder(plan.after) + "/000001-2-opensm.conf.old");
        QVERIFY(keys.exists() && !(keys.permissions() & (QFile::ReadGroup | QFile::ReadOther)));

        QCOMPARE(errorOf(site.apply(makePlan(openSm(), site.files(), restored(site.files(), kept.before), fabric))),
                 "");
        QVERIFY(site.files() == plan.before);
        QCOMPARE(readHistory(site, plan.after)->size(), 2);
    }

    void survivesAKillAtEveryStep()
    {
        std::set<QByteArray> states;
        for (int step = 0;; ++step) {
            Site site;
            const Plan plan = site.plan();
            const auto killed = killAt(step, [&] { (void)site.apply(plan); });
            if (!killed)
                QSKIP("ptrace is not allowed here");
            states.insert(site.files().bytes(Role::VFabrics) + site.files().bytes(Role::QosPolicy));
            checkRecovers(site, plan, step % 2 ? Recovery::Undo : Recovery::Finish);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("killed at step %1").arg(step)));
            if (!*killed)
                break;
        }
        QCOMPARE(states, (std::set<QByteArray>{oldPartitions + oldPolicy, newPartitions + oldPolicy,
                                               newPartitions + newPolicy}));
    }

    void survivesADiskThatFillsAtEveryWrite()
    {
        for (int room = 0, left = -1; left < 0; ++room) {
            Site site;
            const Plan plan = site.plan();
            left = room;
            site.beforeWrite = [&](const QString&) { return left-- > 0 ? Result<>() : fail(std::string("Full.")); };
            const auto applied = site.apply(plan);
            QVERIFY(!applied || (site.files() == plan.after && site.reloads == 1));
            QVERIFY(!errorOf(applied).contains("Nothing was written") || site.files() == plan.before);
            site.beforeWrite = [](const QString&) { return Result<>(); };
            checkRecovers(site, plan, room % 2 ? Recovery::Undo : Recovery::Finish);
        }
    }

    void aWriteCutShortLeavesTheFile()
    {
        Site site;
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{10, usual.rlim_max};
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const auto written = site.replace(site.path("partitions.conf"), oldPartitions, newPartitions, {});
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(errorOf(written).startsWith("Cannot write"));
        QCOMPARE(site.files().bytes(Role::VFabrics), oldPartitions);
        QCOMPARE(QDir(site.path("")).entryList(QDir::Files | QDir::Hidden).size(), 3);
    }

    void refusesAReadOnlyFile()
    {
        Site site;
        QVERIFY(QFile::setPermissions(site.path("qos-policy.conf"), QFile::ReadOwner));
        const Plan plan = site.plan();
        QVERIFY(errorOf(site.apply(plan)).endsWith("qos-policy.conf is read-only. Nothing was written."));
        QVERIFY(site.files() == plan.before && !site.reloads);
    }

    void keepsAConcurrentEdit()
    {
        const QByteArray theirs = oldPartitions + "# theirs\n";
        Site early;
        const Plan plan = early.plan();
        put(early.path("partitions.conf"), theirs);
        QVERIFY(errorOf(early.apply(plan)).contains("has changed since it was read"));
        QCOMPARE(early.files().bytes(Role::VFabrics), theirs);

        Site late;
        late.beforeWrite = [&](const QString& path) {
            if (path == late.path("qos-policy.conf"))
                put(path, oldPolicy + "# theirs\n");
            return Result<>();
        };
        QVERIFY(errorOf(late.apply(late.plan())).contains("unfinished"));
        Change change = findUnfinished(late, late.manager.files)->value();
        QVERIFY(errorOf(recover(late, late.manager, change, Recovery::Undo, {})).contains("has been edited"));
        QVERIFY(recover(late, late.manager, change, Recovery::Leave, {}));
        QVERIFY(late.files().bytes(Role::QosPolicy).endsWith("# theirs\n"));

        Site busy;
        const auto held = busy.lock(busy.path(""));
        QVERIFY(errorOf(busy.apply(busy.plan())).startsWith("Someone else"));
    }

    void neverWritesARejectedFile()
    {
        Site site;
        const FileSet before = site.files();
        QVERIFY(errorOf(site.apply(makePlan(openSm(), before, before.with(Role::VFabrics, "B=0x10 : all ;"), fabric)))
                    .contains("drops this whole file"));
        QVERIFY(site.files() == before);
    }

    void aFailedReloadCanBeFinished()
    {
        Site site;
        const Plan plan = site.plan();
        QVERIFY(errorOf(deploy::apply(site, site.manager, plan, {.command = {"sh", "-c", "echo busy; exit 3"}}, {}))
                    .startsWith("sh ended with status 3: busy"));
        QCOMPARE(findUnfinished(site, plan.after)->value().stage, Change::Stage::Written);
        checkRecovers(site, plan, Recovery::Finish);
    }

    void refusesAHugeFile()
    {
        Site site;
        QVERIFY(QFile::resize(site.path("partitions.conf"), 1LL << 36));
        QVERIFY(errorOf(readFiles(site, site.manager)).contains("larger than the limit of 64 MB"));
    }

    void signalsOnlyTheProcessThatItFound()
    {
        QProcess child;
        child.start("cat", {"-"});
        QVERIFY(child.waitForStarted());
        LocalHost local;
        const auto all = local.processes("cat").value();
        const auto found = std::ranges::find(all, child.processId(), &Process::pid);
        QVERIFY(found != all.end() && found->arguments.value(1) == "-" && found->inspected);
        QVERIFY(errorOf(local.hangUp(found->pid, found->started + 1)).contains("no longer running"));
        QVERIFY(local.checkSignal(found->pid, found->started) && local.hangUp(found->pid, found->started));
        QVERIFY(child.waitForFinished());
        QCOMPARE(child.exitStatus(), QProcess::CrashExit);
    }

    void findsTheManagerOfThisFabric()
    {
        Site site;
        put(site.path("sys/class/infiniband_mad/issm1/ibdev"), "mlx5_1\n");
        put(site.path("sys/class/infiniband_mad/issm1/port"), "1\n");
        put(site.path("sys/class/infiniband/mlx5_1/ports/1/gids/0"), "fe80:0000:0000:0000:0000:0000:0000:00b2\n");
        put(site.path("etc/rail2.conf"), "partition_config_file /etc/p2.conf\nqos_policy_file (null)\nm_key 0x77\n");
        put(site.path("var/cache/opensm/guid2mkey"), "0x00000000000000c3 0x0000000000000099\n\n");
        put(site.path("proc/2/exe"), QByteArray("x\0/etc/rdma/opensm.conf\0ALL_VCAS\0", 33));
        site.running = {{.pid = 3,
                         .arguments = {"opensm", "-g", "0xa1"},
                         .inspected = true,
                         .environment = {{"HEDDLE_LAB", "/lab"}}},
                        {.pid = 4, .parentName = "heddle-lab", .arguments = {"opensm", "-g", "0xa1"}},
                        {.pid = 1,
                         .arguments = {"opensm", "--guid=a1", "-daemon", "-BQWP", "p1.conf", "-f", "-g"},
                         .inspected = true,
                         .folder = "/srv"},
                        {.pid = 2,
                         .arguments = {"opensm", "-conf", "/etc/rail2.conf"},
                         .inspected = true,
                         .openFiles = {"/dev/infiniband/issm1"}}};

        const Installation first = findManager(site, {.ports = {Guid(0xa1)}}).value();
        QCOMPARE(first.pid, 1);
        QCOMPARE(first.files.files.at(0).path, "/srv/p1.conf");
        QCOMPARE(first.files.arguments.keys(), (QStringList{"allow_both_pkeys", "qos"}));
        const Installation second = findManager(site, {.ports = {Guid(0xee), Guid(0xb2)}}).value();
        QVERIFY(second.pid == 2 && second.files.managerPort == Guid(0xb2) && !second.files.find(Role::QosPolicy));
        QVERIFY(second.files.files.at(0).path == "/etc/p2.conf" && second.files.arguments["dialect"] == "nvidia");
        const Keys keys = readKeys(site, second).value();
        QVERIFY(keys.saKey == 0 && keys.mKey == 0x77 && keys.portKeys.at(Guid(0xc3)) == 0x99);

        QCOMPARE(findManager(site, {.ports = {Guid(0xa1)}, .lab = "/lab"})->pid, 3);
        QVERIFY(errorOf(findManager(site, {.ports = {Guid(0xa1)}, .lab = "/other"})).contains("does not run on"));
        QVERIFY(errorOf(findManager(site, {.ports = {Guid(0xa1)}, .lab = "/lab", .pid = 1}))
                    .contains("not a subnet manager of this fabric"));
        QVERIFY(errorOf(findManager(site, {.ports = {Guid(0xa1)}, .pid = 3}))
                    .contains("not a subnet manager of this fabric"));
        QVERIFY(
            errorOf(findManager(site, {.ports = {Guid(0xa1)}, .pid = 2})).contains("manages port 0x00000000000000b2"));
    }

    void editsOnlyUfmsUserFile()
    {
        Site site;
        put(site.path("conf/opensm/partitions.conf"), newPartitions);
        put(site.path("conf/partitions.conf.user_ext"), newPartitions.mid(oldPartitions.size()));
        site.running = {{.pid = 1, .arguments = {"opensm", "-g", "1", "-P", site.path("conf/opensm/partitions.conf")}}};
        site.manager = findManager(site, {.ports = {Guid(1)}}).value();
        QVERIFY(site.manager.ufm);
        QCOMPARE(site.files().files.at(0).name(), "partitions.conf.user_ext");
        QCOMPARE(site.files().bytes(Role::Generated).trimmed(), oldPartitions.trimmed());
        QVERIFY(
            !makePlan(openSm(), site.files(), site.files().with(Role::Generated, newPartitions), fabric).canApply());
    }

    void keepsDraftsAndLeavesNewerFormats()
    {
        Site site;
        const QString path = site.path("drafts/one.json");
        const Draft draft{QDateTime::currentDateTime(), site.files(),
                          site.files().with(Role::VFabrics, "\xff\r\nhalf typed")};
        QVERIFY(saveDraft(site, path, draft));
        QVERIFY(!(QFile::permissions(path) & (QFile::ReadGroup | QFile::ReadOther)));
        put(site.path("partitions.conf"), newPartitions);
        const Draft loaded = loadDraft(site, path, site.files())->value();
        QVERIFY(loaded.files == draft.files && loaded.base == draft.base);
        QVERIFY(discardDraft(site, path) && !loadDraft(site, path, site.files()).value());

        // No bytes, bytes that are cut short, and a size of 4 GB.
        for (const char* bytes : {"", "AAAADXgB+w==", "/////3gB"}) {
            const QJsonObject file{{"path", site.path("partitions.conf")}, {"exists", true}, {"bytes", bytes}};
            const QJsonObject stored{{"format", 1}, {"base", QJsonArray()}, {"files", QJsonArray{file}}};
            put(path, QJsonDocument(stored).toJson());
            QVERIFY(errorOf(loadDraft(site, path, site.files())).contains("is damaged"));
        }

        put(path, R"({"format": 2})");
        QVERIFY(errorOf(loadDraft(site, path, site.files())).contains("newer Heddle"));
        QVERIFY(!saveDraft(site, path, draft) && !discardDraft(site, path) && QFileInfo(path).size() == 13);
        put(historyFolder(site.files()) + "/000001.json", R"({"format": 2})");
        QVERIFY(errorOf(site.apply(site.plan())).contains("newer Heddle"));

        const Cabling cabling{{host(1), {Guid(0x200000), 2}}};
        QVERIFY(saveCabling(site, site.path("cables"), cabling) &&
                loadCabling(site, site.path("cables")).value() == cabling);
    }
};

QTEST_GUILESS_MAIN(DeployTest)
#include "tst_deploy.moc"
