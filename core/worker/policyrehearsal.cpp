// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/files.h"
#include "fabric/ibnetdiscover.h"
#include "fabric/text.h"
#include "policy/opensm/labcopy.h"
#include "protocol/keys.h"
#include "protocol/waiting.h"
#include "worker/policywork.h"

#include <QFileInfo>
#include <QSaveFile>
#include <mutex>

namespace heddle::worker {
namespace {

using namespace std::chrono_literals;
using policy::Plan;
using policy::Rehearsal;
using protocol::Task;
namespace opensm = policy::opensm;

struct Rehearsing {
    Q_DECLARE_TR_FUNCTIONS(Rehearsing)
};

constexpr int labSmpWindow = 32;
// The dump lists the groups that the SA would hide, and the cache spares each reload the routing.
constexpr char ownOptions[] = "sa_db_dump TRUE\nuse_ucast_cache TRUE\n";

// A lab that is a copy of the site. It knows the site only by values, and writes only in its own folder.
// All calls block, except abandon(), which makes the others return.
class Stage {
public:
    Stage(SnapshotPtr site, Plan plan) : m_site(std::move(site)), m_plan(std::move(plan)) {}

    Result<QString> start()
    {
        const auto fabric = opensm::labFabric(*m_site, m_plan.before);
        if (!fabric)
            return fail(fabric.error());
        const opensm::LabFiles files = opensm::labFiles(m_plan.before);
        auto lab = lab::Lab::start({.topology = formatIbnetdiscover(fabric->topology),
                                    .partitions = files.partitions,
                                    .qosPolicy = files.qosPolicy,
                                    .opensmOptions = ownOptions + files.options,
                                    .siteManager = fabric->managerNode.value,
                                    .cancelled = &m_abandoned});
        if (!lab)
            return fail(lab.error());
        m_displaced = fabric->displaced;
        m_remark = fabric->remark;
        const std::scoped_lock lock(m_mutex);
        m_lab = std::move(*lab);
        m_labOptions = read("opensm.conf");
        m_labOptions.chop(files.options.size());
        return m_lab->folder();
    }

    Result<> writeDraft()
    {
        const opensm::LabFiles files = opensm::labFiles(m_plan.after);
        // A file made while the lab clears its folder would leave that behind.
        const std::scoped_lock lock(m_mutex);
        if (m_abandoned)
            return fail(Error::Kind::Cancelled);
        m_logStart = QFileInfo(path("opensm.log")).size();
        return write("partitions.conf", files.partitions)
            .and_then([&] { return write("qos-policy.conf", files.qosPolicy); })
            .and_then([&] { return write("opensm.conf", m_labOptions + files.options); });
    }

    Result<> tellManager(bool restart) const
    {
        if (restart)
            QFile::remove(path("opensm-sa.dump"));
        return restart ? m_lab->restartManager() : m_lab->reloadManager();
    }

    std::vector<Group> groups() const { return opensm::dumpedGroups(read("opensm-sa.dump")); }

    Rehearsal judge(const Snapshot& before, const Snapshot& after, bool restarted) const
    {
        Rehearsal made = policy::judgeRehearsal(m_plan, *m_site, before, after, m_displaced, restarted);
        const QByteArray log = read("opensm.log").mid(m_logStart);
        made.log = opensm::logMessages(log, m_lab->folder(), m_plan.after);
        if (const auto verdict = deploy::driverFor(FabricType::InfiniBand)->verdict(log); !verdict)
            made.refusal = QString::fromStdString(verdict.error().subject);
        else if (!opensm::labFiles(m_plan.after).partitions)
            made.refusal = Rehearsing::tr("There is no partitions file, so OpenSM has opened the fabric.");
        if (!m_remark.isEmpty())
            made.limits << m_remark;
        made.limits << m_lab->notes();
        return made;
    }

    void abandon()
    {
        m_abandoned = true;
        const std::scoped_lock lock(m_mutex);
        if (m_lab)
            m_lab->end();
    }

private:
    QString path(const char* name) const { return m_lab->folder() + u'/' + name; }
    QByteArray read(const char* name) const
    {
        return readFile(path(name), maxTopologyFileBytes).value_or(QByteArray());
    }

    Result<> write(const char* name, const std::optional<QByteArray>& bytes) const
    {
        QSaveFile file(path(name));
        if (!bytes)
            QFile::remove(file.fileName());
        else if (!file.open(QIODevice::WriteOnly) || file.write(*bytes) < 0 || !file.commit())
            return fail(Rehearsing::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
        return {};
    }

    const SnapshotPtr m_site;
    const Plan m_plan;
    std::atomic<bool> m_abandoned = false;
    std::mutex m_mutex; // for setting m_lab, and for writing in its folder
    std::unique_ptr<lab::Lab> m_lab;
    Guid m_displaced;
    QString m_remark;
    QByteArray m_labOptions; // its opensm.conf without the site's lines
    qint64 m_logStart = 0;
};

Task<Snapshot> readLab(Monitor& lab, std::shared_ptr<Stage> stage)
{
    Snapshot now = *lab.snapshot();
    const auto reading = protocol::readKeys(lab.session(), lab.snapshot(), protocol::allEndPorts(*now.topology));
    const auto dumped = [stage] { return stage->groups(); };
    std::vector<Group> groups = co_await protocol::offThread(dumped);
    KeyTables keys = co_await reading;
    now.groups = std::make_shared<std::vector<Group>>(std::move(groups));
    now.keys = std::make_shared<KeyTables>(std::move(keys));
    co_return now;
}

Task<Result<Rehearsal>> perform(std::shared_ptr<Stage> stage, bool restart, bool mends, Progress progress)
{
    const auto report = [&progress](const QString& text) { progress({.text = text}); };
    report(Rehearsing::tr("Starting OpenSM with the present files on a copy of the fabric"));
    const auto start = [stage] { return stage->start(); };
    const Result<QString> folder = co_await protocol::offThread(start);
    if (!folder)
        co_return fail(folder.error());

    report(Rehearsing::tr("Reading the lab's ports and groups"));
    Monitor lab({.kind = Target::Kind::Lab,
                 .labFolder = *folder,
                 .smpWindow = labSmpWindow,
                 .topologyOnly = true,
                 .live = false});
    if (const Result<> opened = co_await lab.start(); !opened)
        co_return fail(opened.error());
    const Snapshot before = co_await readLab(lab, stage);

    report(restart ? Rehearsing::tr("Restarting the lab's OpenSM with the new files")
                   : Rehearsing::tr("Reloading the lab's OpenSM with the new files"));
    // As in a real apply: a broken file's effect can linger for a sweep, and so can a key at index 0.
    for (int reloads = 0;; ++reloads) {
        const auto tell = [stage, restart, reloads] {
            return (reloads ? Result<>() : stage->writeDraft()).and_then([&] { return stage->tellManager(restart); });
        };
        if (const Result<> told = co_await protocol::offThread(tell); !told)
            co_return fail(told.error());
        if (mends && !restart && !reloads)
            continue;
        report(Rehearsing::tr("Comparing the lab with the plan"));
        const Snapshot after = co_await readLab(lab, stage);
        const auto judge = [stage, before, after, restart] { return stage->judge(before, after, restart); };
        const Rehearsal outcome = co_await protocol::offThread(judge);
        if (restart || reloads == furtherReloads || outcome.verification.mismatches.empty())
            co_return outcome;
    }
}

} // namespace

Task<Result<Rehearsal>> rehearse(SnapshotPtr site, Plan plan, bool restart, Progress progress)
{
    if (site->type != FabricType::InfiniBand)
        co_return fail(Rehearsing::tr("Only an InfiniBand fabric can be rehearsed: the lab cannot copy an Omni-Path "
                                      "topology."));
    auto stage = std::make_shared<Stage>(site, plan);
    // Waiting for the lab's processes to go is for another thread.
    const auto leave = qScopeGuard([&stage] {
        stage->abandon();
        protocol::blockingPool().start([last = std::move(stage)] {});
    });
    // An OpenSM that cannot bring a subnet up keeps trying.
    const auto patience = 2min + 60ms * std::ssize(site->topology->endPorts());
    QTimer watchdog;
    watchdog.setSingleShot(true);
    QObject::connect(&watchdog, &QTimer::timeout, &watchdog, [&stage] { stage->abandon(); });
    watchdog.start(patience);
    const auto performing = perform(stage, restart, plan.mends, progress);
    const Result<Rehearsal> outcome = co_await performing;
    if (!watchdog.isActive())
        co_return fail(Rehearsing::tr("The lab's OpenSM did not finish within %n minute(s).", nullptr,
                                      static_cast<int>(patience / 1min)));
    co_return outcome;
}

} // namespace heddle::worker
