// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/policyjobs.h"

#include "deploy/drafts.h"
#include "fabric/text.h"
#include "worker/jobs.h"
#include "worker/policywork.h"

namespace heddle::worker {
namespace {

using protocol::Task;

// Progress goes to the caller's thread.
template <typename Work, typename T>
ApplyJob withProgress(Worker& worker, const Work& work, Progress progress, Reply<T> done)
{
    const auto shown = std::make_shared<Progress>(std::move(progress));
    const Progress forward = [receiver = &worker, watched = std::weak_ptr(shown)](const ApplyProgress& step) {
        QMetaObject::invokeMethod(receiver, [watched, step] {
            if (const auto alive = watched.lock(); alive && *alive)
                (*alive)(step);
        });
    };
    return {worker.run([work, forward](Monitor& monitor) { return work(monitor, forward); }, std::move(done)), shown};
}

} // namespace

Job loadPolicy(Worker& worker, Reply<PolicyFiles> done)
{
    const auto work = [](Monitor& monitor) -> Task<Result<PolicyFiles>> {
        if (!monitor.snapshot()->keysRead)
            co_await monitor.settled();
        co_return co_await readPolicy(monitor);
    };
    return worker.run(work, std::move(done));
}

ApplyJob rehearsePolicy(Worker& worker, const policy::Plan& plan, bool restart, Progress progress,
                        Reply<policy::Rehearsal> done)
{
    const auto work = [snapshot = worker.snapshot(), plan, restart](Monitor&, const Progress& forward) {
        return rehearse(snapshot, plan, restart, forward);
    };
    return withProgress(worker, work, std::move(progress), std::move(done));
}

ApplyJob applyPolicy(Worker& worker, const policy::Plan& plan, const Delivering& how, Progress progress,
                     Reply<Applied> done)
{
    const auto work = [plan, how](Monitor& monitor, const Progress& forward) {
        return applyPlan(monitor, plan, how, forward);
    };
    return withProgress(worker, work, std::move(progress), std::move(done));
}

Job loadHistory(Worker& worker, Reply<std::vector<policy::Change>> done)
{
    return worker.run(&readPolicyHistory, std::move(done));
}

Job planRollback(Worker& worker, Reply<policy::Plan> done)
{
    return planRestore(worker, 0, true, std::move(done));
}

Job planRestore(Worker& worker, int change, bool before, Reply<policy::Plan> done)
{
    return worker.run([change, before](Monitor& monitor) { return planVersion(monitor, change, before); },
                      std::move(done));
}

Job planUndo(Worker& worker, int change, Reply<policy::Plan> done)
{
    return worker.run([change](Monitor& monitor) { return planWithout(monitor, change); }, std::move(done));
}

ApplyJob recoverPolicy(Worker& worker, Recovering choice, const Delivering& how, Progress progress, Reply<Applied> done)
{
    const auto work = [choice, how](Monitor& monitor, const Progress& forward) {
        return recoverChange(monitor, choice, how, forward);
    };
    return withProgress(worker, work, std::move(progress), std::move(done));
}

Job findPolicyDrift(Worker& worker, Reply<policy::Drift> done)
{
    const auto work = [](Monitor& monitor) -> Task<Result<policy::Drift>> {
        const Result<PolicyFiles> read = co_await readPolicy(monitor);
        if (!read)
            co_return fail(read.error());
        const SnapshotPtr now = co_await readBack(monitor);
        const auto compare = [files = *read, now] { return driftOf(files, *now); };
        co_return co_await protocol::offThread(compare);
    };
    return worker.run(work, std::move(done));
}

Job findPolicyIsolation(Worker& worker, const policy::ConfigurationPtr& configuration, bool live,
                        Reply<policy::Isolation> done)
{
    const auto work = [snapshot = worker.snapshot(), configuration, live]() -> Result<policy::Isolation> {
        return policy::findIsolation(*snapshot, live || !configuration ? *snapshot->keys : configuration->keys,
                                     configuration.get());
    };
    return runBlocking(worker, work, std::move(done));
}

Job queryPolicyPath(Worker& worker, const policy::FileSet& files, const policy::PathQuery& query,
                    Reply<policy::PathAnswer> done)
{
    const auto work = [snapshot = worker.snapshot(), files, query] {
        return dialectOf(*snapshot).map([&](const auto& dialect) { return dialect->path(files, *snapshot, query); });
    };
    return runBlocking(worker, work, std::move(done));
}

DraftKeeper::DraftKeeper(QString path, QObject* parent) : QObject(parent), m_path(std::move(path))
{
    m_thread.setMaxThreadCount(1);
}

void DraftKeeper::save(const policy::FileSet& base, const policy::FileSet& files)
{
    m_thread.clear();
    m_thread.start([this, draft = policy::Draft{QDateTime::currentDateTimeUtc(), base, files}] {
        if (const Result<> saved = deploy::saveDraft(*deploy::makeLocalHost(), m_path, draft); !saved)
            emit failed(QString::fromStdString(saved.error().subject));
    });
}

} // namespace heddle::worker
