// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/snapshotjobs.h"

#include "analysis/vfabrics.h"
#include "fabric/files.h"
#include "fabric/text.h"
#include "policy/dialect.h"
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

Role roleOf(const QString& name, const policy::FileSet& saved)
{
    const auto namesake = std::ranges::find(saved.files, name, &policy::File::name);
    return namesake != saved.files.end()  ? namesake->role
           : name.contains("qos-policy")  ? Role::QosPolicy
           : name.endsWith("opensm.conf") ? Role::Options
                                          : Role::VFabrics;
}

// Each file that the user names takes the place of the saved one that it stands for.
Result<policy::FileSet> withGivenFiles(policy::FileSet set, const Target& target)
{
    QStringList paths = target.policyFiles;
    if (!target.partitionsFile.isEmpty() && !paths.contains(target.partitionsFile))
        paths.prepend(target.partitionsFile);
    std::set<Role> taken;
    for (const QString& path : std::as_const(paths)) {
        const Result<QByteArray> bytes = readFile(path, policy::maxFileBytes);
        if (!bytes)
            return fail(bytes.error());
        policy::File file{Role::VFabrics, path, *bytes};
        if (path != target.partitionsFile)
            file.role = roleOf(file.name(), set);
        if (file.role != Role::Source && !taken.insert(file.role).second)
            return fail(Words::tr("%1 stands for the same file as an earlier one.").arg(path));
        const auto old = std::ranges::find_if(set.files, [&](const policy::File& each) {
            return each.role == file.role && (file.role != Role::Source || each.name() == file.name());
        });
        if (old != set.files.end())
            *old = file;
        else
            set.files.insert(file.role == Role::VFabrics ? set.files.begin() : set.files.end(), file);
    }
    if (!set.files.empty() && !set.find(Role::VFabrics))
        set.files.insert(set.files.begin(), {Role::VFabrics, "partitions.conf", {}, false});
    return set;
}

} // namespace

Result<Capture> openCapture(const Target& target)
{
    Result<store::Saved> saved = store::readSaved(target.file);
    if (!saved)
        return fail(saved.error());
    const Result<NodeNames> names = readNodeNames(target.nodeNameMap);
    const Result<policy::FileSet> files = withGivenFiles(saved->files, target);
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
    if (monitor.connection().target().live)
        monitor.refresh();
    co_await monitor.settled();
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

} // namespace heddle::worker
