// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/snapshotjobs.h"

#include "analysis/vfabrics.h"
#include "fabric/files.h"
#include "fabric/text.h"
#include "policy/dialect.h"
#include "present/fabrictables.h"
#include "store/snapshotfile.h"
#include "worker/jobs.h"
#include "worker/lanetasks.h"
#include "worker/multicastjobs.h"

#include <QScopeGuard>

namespace heddle::worker {
namespace {

using policy::Role;
using protocol::Task;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Snapshots)
};

// A file that the user names takes the place of the saved one.
Result<policy::FileSet> withVFabricsFile(policy::FileSet set, const QString& path)
{
    if (path.isEmpty())
        return set;
    return readFile(path, policy::maxFileBytes).map([&](const QByteArray& bytes) {
        std::erase_if(set.files, [](const policy::File& file) { return file.role == Role::VFabrics; });
        set.files.insert(set.files.begin(), {Role::VFabrics, path, bytes});
        return set;
    });
}

Task<present::ComparisonPtr> compareOffThread(const SnapshotPtr& before, const SnapshotPtr& after)
{
    return protocol::offThread(
        [before, after] { return std::make_shared<const present::Comparison>(present::compare(before, after)); });
}

} // namespace

Result<Capture> openCapture(const Target& target)
{
    Result<store::Saved> saved = store::readSaved(target.file);
    if (!saved)
        return fail(saved.error());
    const Result<NodeNames> names = readNodeNames(target.nodeNameMap);
    const Result<policy::FileSet> files = withVFabricsFile(saved->files, target.partitionsFile);
    if (!names || !files)
        return fail(names ? files.error() : names.error());

    const auto snapshot = std::make_shared<Snapshot>(std::move(saved->snapshot));
    if (!names->empty())
        snapshot->topology = std::make_shared<Topology>(withAliases(snapshot->topology->nodes(), *names));
    Capture opened{snapshot, std::move(saved->served), *files};
    const auto live = analysis::liveVFabrics(*snapshot, opened.served);
    snapshot->vfabrics = std::make_shared<std::vector<VFabric>>(live);
    const auto dialect = policy::makeDialect(snapshot->type);
    if (opened.files.files.empty() || !dialect)
        return opened;
    if (!opened.files.managerPort && !snapshot->master())
        opened.files.managerPort = snapshot->localPort;
    opened.configuration = std::make_shared<policy::Configuration>(dialect->resolve(opened.files, *snapshot));
    snapshot->vfabrics = std::make_shared<std::vector<VFabric>>(policy::nameVFabrics(live, *opened.configuration));
    return opened;
}

Task<Result<Capture>> capture(Monitor& monitor, CaptureRequest request)
{
    co_await monitor.settled();
    if (monitor.connection().target().live && monitor.session().isOpen()) {
        monitor.refresh();
        co_await monitor.settled();
        if (std::ranges::count(monitor.snapshot()->findings, QString("cancelled"), &Finding::kind) > 0)
            co_return fail(Error::Kind::Cancelled);
    }
    SnapshotPtr snapshot = monitor.snapshot();
    if (snapshot->topology->nodes().empty())
        co_return fail(Words::tr("Nothing of the fabric has been read."));

    // Of a fabric that is lost, what was last known is still worth having.
    if (monitor.session().isOpen()) {
        const auto recording = std::make_shared<Recording>(Recording{.source = snapshot->source});
        if (request.lanes) {
            Result<LaneTables> lanes = co_await recordLanes(monitor, *request.lanes, request.progress);
            if (!lanes)
                co_return fail(lanes.error());
            recording->lanes = std::move(*lanes);
        }
        co_await monitor.settled();
        snapshot = monitor.snapshot();
        if (request.multicast) {
            const auto reading = readMulticast(monitor, {});
            const Result<analysis::MulticastPtr> multicast = co_await reading;
            if (!multicast)
                co_return fail(multicast.error());
            snapshot = (*multicast)->snapshot; // with the members as they were when the tables were read
            recording->mfts = (*multicast)->tables;
        }
        recording->counters = monitor.lastCounters();
        const auto whole = std::make_shared<Snapshot>(*snapshot);
        whole->recording = recording;
        snapshot = whole;
    }
    co_return Capture{snapshot, monitor.served(), monitor.files(), monitor.configuration()};
}

Task<Result<SnapshotPtr>> saveSnapshot(Monitor& monitor, QString path, CaptureRequest request)
{
    // Reading the lanes can take minutes, which a mistyped folder should not cost.
    const auto check = [path] { return store::canWriteSnapshot(path); };
    if (const Result<> writable = co_await protocol::offThread(check); !writable)
        co_return fail(writable.error());
    const Result<Capture> all = co_await capture(monitor, request);
    if (!all)
        co_return fail(all.error());
    const auto cancelled = std::make_shared<std::atomic<bool>>(false);
    const auto cancel = qScopeGuard([cancelled] { *cancelled = true; });
    const auto write = [path, saved = store::Saved{*all->snapshot, all->served, all->files}, cancelled] {
        return store::writeSnapshot(path, saved, cancelled.get());
    };
    const Result<> written = co_await protocol::offThread(write);
    co_return written.map([&] { return all->snapshot; });
}

Job saveSnapshot(Worker& worker, const QString& path, const CaptureRequest& request,
                 std::function<void(Result<SnapshotPtr>)> done)
{
    return worker.run([path, request](Monitor& monitor) { return saveSnapshot(monitor, path, request); },
                      std::move(done));
}

QStringList gapsOf(const Snapshot& saved)
{
    QStringList gaps;
    if (saved.source == Snapshot::Source::File)
        return gaps;
    if (!saved.recording)
        gaps << Words::tr("The fabric cannot be reached, so it holds what was last known, and no tables.");
    if (const QString unread = present::unreadPorts(saved); !unread.isEmpty())
        gaps << unread;
    if (!saved.groupsRead)
        gaps << Words::tr("The SA did not list the groups.");
    if (saved.recording && saved.recording->lanes) {
        const LaneTables& lanes = *saved.recording->lanes;
        const auto lacks = [&](const auto& entry) { return entry.first.port != 0 && !lanes.tables()[entry.second]; };
        if (const auto count = static_cast<int>(std::ranges::count_if(lanes.ports(), lacks)))
            gaps << Words::tr("%n port(s) gave no lane tables.", nullptr, count);
    }
    return gaps;
}

Task<Result<Compared>> compareWith(Monitor& monitor, QString path)
{
    const auto open = [target = Target{.file = path, .nodeNameMap = monitor.connection().target().nodeNameMap}] {
        return openCapture(target);
    };
    const Result<Capture> file = co_await protocol::offThread(open);
    if (!file)
        co_return fail(file.error());
    const CaptureRequest request{.lanes = std::nullopt, .multicast = false};
    const Result<Capture> own = co_await capture(monitor, request);
    if (!own)
        co_return fail(own.error());
    const bool live = own->snapshot->source != Snapshot::Source::File;
    if (live && !monitor.session().isOpen())
        co_return fail(Words::tr("The fabric cannot be reached, so how it is now is unknown."));
    const auto& recording = file->snapshot->recording;
    Compared compared{.fileFirst = live || file->snapshot->time <= own->snapshot->time,
                      .lanesWanted = live && recording && recording->lanes};
    const auto comparing = compared.fileFirst ? compareOffThread(file->snapshot, own->snapshot)
                                              : compareOffThread(own->snapshot, file->snapshot);
    compared.comparison = co_await comparing;
    compared.lanesWanted &= !compared.comparison->unrelated;
    co_return compared;
}

Task<Result<present::ComparisonPtr>> compareLanes(Monitor& monitor, present::ComparisonPtr rest, CaptureRequest request)
{
    if (!request.lanes)
        co_return rest;
    Result<LaneTables> lanes = co_await recordLanes(monitor, *request.lanes, request.progress);
    if (!lanes)
        co_return fail(lanes.error());
    const auto after = std::make_shared<Snapshot>(*rest->after);
    after->recording = std::make_shared<Recording>(Recording{after->source, std::move(*lanes)});
    const auto comparing = compareOffThread(rest->before, after);
    co_return co_await comparing;
}

Job compareWith(Worker& worker, const QString& path, std::function<void(Result<Compared>)> done)
{
    return worker.run([path](Monitor& monitor) { return compareWith(monitor, path); }, std::move(done));
}

Job compareLanes(Worker& worker, const present::ComparisonPtr& rest, const std::shared_ptr<AuditProgress>& progress,
                 std::function<void(Result<present::ComparisonPtr>)> done)
{
    return worker.run(
        [rest, progress](Monitor& monitor) { return compareLanes(monitor, rest, {.progress = progress}); },
        std::move(done));
}

} // namespace heddle::worker
