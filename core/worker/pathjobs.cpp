// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/path.h"
#include "fabric/text.h"
#include "policy/dialect.h"
#include "present/words.h"
#include "protocol/lanes.h"
#include "protocol/path.h"
#include "worker/jobs.h"
#include "worker/lanetasks.h"

namespace heddle::worker {
namespace {

using protocol::Task;
using SaAnswer = Result<std::optional<protocol::PathRecord>>;

struct PathJobs {
    Q_DECLARE_TR_FUNCTIONS(PathJobs)
};

Task<std::optional<policy::PathAnswer>> askFiles(Monitor& monitor, policy::PathQuery query)
{
    const auto dialect = policy::makeDialect(monitor.snapshot()->type);
    if (!dialect || !monitor.configuration())
        co_return std::nullopt;
    const auto work = [dialect, files = monitor.files(), snapshot = monitor.snapshot(), query] {
        return dialect->path(files, *snapshot, query);
    };
    co_return co_await protocol::offThread(work);
}

// The SA's word is what hosts get. The files say why, and stand in where it gives none.
void decideSl(Path& path, const SaAnswer& sa, const std::optional<policy::PathAnswer>& files)
{
    const auto note = [&](Severity severity, const char* kind, const QString& message) {
        path.findings.push_back({severity, kind, message});
    };
    const bool filesGiveSl = files && (files->found || files->vl);
    path.pkey = path.request.pkey;
    if (files) {
        path.reason = files->reason;
        path.file = files->place.line ? files->place.path.section(u'/', -1) : QString();
        path.line = files->place.line;
    } else {
        path.reason = PathJobs::tr("The manager's files cannot be read, so which of them decided is unknown.");
    }

    if (sa && *sa) {
        const protocol::PathRecord& record = **sa;
        path.slSource = Path::SlSource::Sa;
        path.pkey = record.pkey;
        path.sl = record.sl;
        path.mtu = record.mtu;
        path.rate = record.rate;
        if (files && (!files->found || files->sl != record.sl)) {
            note(Severity::Warning, "sl-not-from-files",
                 PathJobs::tr("The SA gives SL %1, which its files do not: the manager has not loaded them, or its "
                              "routing engine chooses the SL.")
                     .arg(record.sl.value));
            path.reason = PathJobs::tr("By the files: %1").arg(path.reason);
            path.file.clear();
            path.line = 0;
        }
        return;
    }

    if (!sa)
        note(Severity::Warning, "path-unasked", present::sentence(sa.error()));
    else if (path.snapshot->saViewPartial && (!files || files->found))
        note(Severity::Warning, "path-hidden",
             PathJobs::tr("The SA shows our port no such path, but it hides part of the fabric from it."));
    else
        note(Severity::Error, "no-path",
             PathJobs::tr("The SA gives no such path, so hosts that ask it cannot connect."));
    const auto vfabric = std::ranges::find(*path.snapshot->vfabrics, path.pkey.value_or(PKey()).base(), &VFabric::pkey);
    if (filesGiveSl) {
        path.slSource = Path::SlSource::Files;
        path.pkey = files->pkey;
        path.sl = files->sl;
    } else if (!files && vfabric != path.snapshot->vfabrics->end() && vfabric->sl) {
        path.slSource = Path::SlSource::VFabric;
        path.sl = path.request.sl ? path.request.sl : vfabric->sl;
    }
}

} // namespace

Task<Result<Path>> tracePath(Monitor& monitor, PathRequest request)
{
    Path path{monitor.snapshot()};
    if (path.snapshot->recording)
        co_return fail(PathJobs::tr("A snapshot holds no unicast routes. Open the fabric to trace a path."));
    const Topology& topology = *path.snapshot->topology;
    for (PortRef* end : {&request.from, &request.to}) {
        if (!*end)
            co_return fail(PathJobs::tr("A path needs two ends."));
        if (const Result<> possible = canReadLanes(monitor, *end); !possible)
            co_return fail(possible.error());
        end->port = topology.node(end->node)->isSwitch() ? 0 : end->port;
        if (!topology.port(*end).port->lid)
            co_return fail(PathJobs::tr("%1 has no LID, so nothing is routed to it.").arg(outputName(topology, *end)));
    }
    path.request = request;
    protocol::Session& session = monitor.session();
    const Port& from = *topology.port(request.from).port;
    const Port& to = *topology.port(request.to).port;
    const auto files = askFiles(monitor, {from.guid, to.guid, request.pkey, request.service, request.qosClass});
    const bool managed = path.snapshot->master();
    const auto record = managed ? protocol::askPathRecord(session, from.guid, to.guid, request) : Task<SaAnswer>();

    for (analysis::PathWalker walker(path); walker.asking();) {
        const auto port =
            co_await protocol::readForwarding(session, path.snapshot, walker.asking()->guid, to.lid, request.source);
        walker.forward(port);
    }
    analysis::findAlternatives(path);
    std::vector<protocol::LaneAsk> asks;
    asks.reserve(path.hops.size());
    for (const Hop& hop : path.hops)
        asks.push_back({hop.out, PortSet().set(hop.input)});
    const LaneReading lanes =
        co_await protocol::readLanes(session, path.snapshot, asks, request.source, LaneSource::Port);

    SaAnswer sa = fail(PathJobs::tr("There is no SA to ask for the path's SL."));
    if (managed)
        sa = co_await record;
    const std::optional<policy::PathAnswer> configured = co_await files;
    decideSl(path, sa, configured);
    if (path.sl)
        analysis::assignLanes(path, lanes.ports, slUseOf(monitor));
    if (lanes.dropped)
        path.findings.push_back(analysis::droppedRecords(lanes.dropped));
    co_return path;
}

Job tracePath(Worker& worker, const PathRequest& request, std::function<void(Result<Path>)> done)
{
    return worker.run([request](Monitor& monitor) { return tracePath(monitor, request); }, std::move(done));
}

} // namespace heddle::worker
