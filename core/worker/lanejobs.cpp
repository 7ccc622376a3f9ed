// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/text.h"
#include "policy/opensm/options.h"
#include "present/lanes.h"
#include "present/words.h"
#include "protocol/lanes.h"
#include "worker/jobs.h"
#include "worker/lanetasks.h"

#include <QElapsedTimer>
#include <bit>

namespace heddle::worker {
namespace {

using protocol::LaneAsk;
using protocol::Task;

struct LaneJobs {
    Q_DECLARE_TR_FUNCTIONS(LaneJobs)
};

policy::opensm::LaneTables tablesOf(const QVariantMap& options, const QString& kind)
{
    QByteArray text;
    for (const auto& [name, value] : options.asKeyValueRange()) {
        if (value.isValid())
            text += name.toUtf8() + ' ' + value.toString().toUtf8() + '\n';
    }
    return policy::opensm::Options(text).lanes(kind.toLatin1());
}

Result<LaneOptions> optionsOf(const Monitor& monitor)
{
    if (monitor.snapshot()->type == FabricType::OmniPath)
        return fail(LaneJobs::tr("opa-fm has no options for maps and weights: it derives them from the QoS groups "
                                 "of the virtual fabrics."));
    const policy::File* file = monitor.files().find(policy::Role::Options);
    if (!file || !monitor.configuration())
        return fail(LaneJobs::tr("OpenSM's options file cannot be read from here. Open the fabric on its manager's "
                                 "host, as a user who may read that file."));
    return LaneOptions{file->name(), monitor.configuration()->options, slUseOf(monitor)};
}

Result<PortLanes> configuredLike(const Monitor& monitor, const Node& node, const PortLanes& live)
{
    const auto found = optionsOf(monitor);
    if (!found)
        return fail(found.error());
    if (!found->options.value("qos").toBool())
        return fail(
            LaneJobs::tr("QoS is off in %1, so OpenSM programs no lanes and ports keep their own.").arg(found->file));
    const char* kind = node.type == NodeType::Router ? "rtr" : !node.isSwitch() ? "ca" : live.port.port ? "swe" : "sw0";
    PortLanes lanes = lanesOfOptions(found->options, kind, live);
    // The options of port 0 govern only what the switch sends to itself.
    if (node.isSwitch() && live.port.port == 0) {
        const LaneMap external = lanesOfOptions(found->options, "swe", live).rows.front().map;
        for (std::size_t input = 1; input < node.ports.size(); ++input)
            lanes.add(static_cast<PortNumber>(input), external);
    }
    if (!live.arbitration)
        lanes.arbitration.reset();
    return lanes;
}

// opafm.xml names no tables, so an Omni-Path port is held against the lane, priority and bandwidth of each QoS group.
std::vector<Finding> holdAgainstShares(const std::vector<policy::Share>& shares, const PortLanes& lanes, LaneSet sls)
{
    constexpr double tolerance = 2; // percent, for the rounding of weights
    const Arbitration tables = lanes.arbitration.value_or(Arbitration());
    const auto percents = Arbitration{.low = tables.low}.shares(LaneSet().set());
    std::vector<Finding> findings;
    for (const policy::Share& share : shares) {
        const int sl = share.sls.front().value;
        if (sl >= lanes.slCount() || (!sls[sl] && lanes.channels->scBySl[sl] == dropLane))
            continue;
        const auto differs = [&](const QString& how) {
            findings.push_back({Severity::Warning, "differs-from-files",
                                LaneJobs::tr("SL %1 (%2): %3").arg(QString::number(sl), share.vfabrics.join(", "), how),
                                lanes.port});
        };
        const int vl = lanes.lane(lanes.rows.front(), sl).vl;
        // A group's multicast SL can have a lane of its own, which takes part of the group's bandwidth.
        LaneSet sharing;
        for (const ServiceLevel each : share.sls)
            sharing.set(each.value % sharing.size());
        const LaneSet vls = analysis::busyLanes(lanes, sharing);
        double percent = 0;
        for (std::size_t each = 0; each < vls.size(); ++each)
            percent += vls[each] ? percents[each] : 0;
        if (vl == dropLane || (share.vl && share.vl->value != vl))
            differs(LaneJobs::tr("it takes VL%1, which is not the lane that the configuration gives it.").arg(vl));
        else if (lanes.arbitration && share.highPriority != (tables.highWeight(vl) > 0))
            differs(LaneJobs::tr("its priority is not the configured one."));
        else if (lanes.arbitration && !share.highPriority && std::abs(percent - share.percent) > tolerance)
            differs(LaneJobs::tr("it has %1% of the low-priority table, and the configuration gives it %2%.")
                        .arg(qRound(percent))
                        .arg(qRound(share.percent)));
    }
    if (findings.empty())
        findings.push_back(
            {Severity::Info, "agrees-with-files",
             LaneJobs::tr("The lanes, priorities and bandwidths agree with the configured QoS groups.")});
    return findings;
}

Result<PortLanes> recorded(const LaneTables& tables, const LaneAsk& ask, LaneSource source)
{
    const std::optional<LaneTables::Table> table = tables.of(ask.port, ask.inputs);
    if (!table)
        return fail(LaneJobs::tr("The snapshot holds the lanes only of ports that were up."));
    if (*table && source != LaneSource::Auto && source != (*table)->source)
        return fail(
            LaneJobs::tr("The snapshot holds these tables only as read from %1.").arg(present::word((*table)->source)));
    return *table;
}

// From the fabric, or from what a snapshot holds of it.
Task<LaneReading> readSome(Monitor& monitor, SnapshotPtr snapshot, std::vector<LaneAsk> asks, LaneSource source,
                           LaneSource preferred, std::optional<LaneMap> channels = {})
{
    if (!snapshot->recording)
        co_return co_await protocol::readLanes(monitor.session(), snapshot, asks, source, preferred, channels);
    LaneReading reading;
    for (const LaneAsk& ask : asks)
        reading.ports.push_back(recorded(*snapshot->recording->lanes, ask, source));
    co_return reading;
}

Task<LaneReading> readAllInputs(Monitor& monitor, PortRef port, LaneSource source)
{
    return readSome(monitor, monitor.snapshot(), {{port, PortSet().set()}}, source, LaneSource::Port);
}

// One pass over many ports.
struct Survey {
    SnapshotPtr snapshot;
    std::vector<PortRef> ports; // a node's next to each other
    LaneSource source = LaneSource::Auto;
    std::shared_ptr<AuditProgress> progress;
    PortSet (*inputs)(const Node&, PortNumber) = nullptr;
    std::function<void(PortRef, const Result<PortLanes>&)> take;
};

// Reads a few nodes at a time, and then rests for half as long as they took, so the manager stays free for hosts.
// Gives the number of records dropped.
Task<Result<int>> run(Monitor& monitor, const Survey& survey)
{
    constexpr std::size_t portsAtATime = 128;
    if (const Result<> possible = canReadLanes(monitor, {}); !possible)
        co_return fail(possible.error());
    const SnapshotPtr& snapshot = survey.snapshot;
    const std::vector<PortRef>& ports = survey.ports;
    LaneMap channels{};
    if (!snapshot->recording)
        channels = co_await protocol::readFabricChannels(monitor.session(), snapshot);
    int dropped = snapshot->recording ? snapshot->recording->lanes->dropped : 0;
    QElapsedTimer clock;
    for (std::size_t next = 0;;) {
        if (const Result<> possible = canReadLanes(monitor, {}); !possible)
            co_return fail(possible.error());
        if (survey.progress) {
            survey.progress->total = ports.size();
            survey.progress->done = next;
        }
        if (next == ports.size())
            co_return dropped;
        if (next)
            co_await protocol::sleep(std::chrono::milliseconds(snapshot->recording ? 0 : clock.elapsed() / 2));
        clock.start();
        std::vector<LaneAsk> asks;
        for (; next < ports.size() && (asks.size() < portsAtATime || asks.back().port.node == ports[next].node); ++next)
            asks.push_back({ports[next], survey.inputs(*snapshot->topology->node(ports[next].node), ports[next].port)});
        const LaneReading reading = co_await readSome(monitor, snapshot, asks, survey.source, LaneSource::Sa, channels);
        for (std::size_t i = 0; i < asks.size(); ++i)
            survey.take(asks[i].port, reading.ports[i]);
        dropped += reading.dropped;
    }
}

} // namespace

// OpenSM masks each VL to the operational ones, and fills as many entries as a table holds.
PortLanes lanesOfOptions(const QVariantMap& options, const QString& kind, const PortLanes& port)
{
    const policy::opensm::LaneTables written = tablesOf(options, kind);
    const int mask = static_cast<int>(std::bit_ceil<unsigned>(port.operationalVls ? port.operationalVls : 16) - 1);
    const auto fit = [mask](const auto& turns, int capacity) {
        std::vector<Arbitration::Turn> kept;
        for (int i = 0; i < std::min(capacity, static_cast<int>(turns.size())); ++i) {
            if (turns[i].weight)
                kept.push_back({turns[i].vl & mask, turns[i].weight});
        }
        return kept;
    };
    LaneMap map{};
    std::ranges::transform(written.vlBySl, map.begin(),
                           [mask](int vl) { return static_cast<std::uint8_t>(vl == dropLane ? vl : vl & mask); });
    PortLanes lanes = port;
    lanes.source = LaneSource::Files;
    lanes.rows.clear();
    lanes.add(0, map);
    lanes.arbitration = {fit(written.high, port.highCapacity), fit(written.low, port.lowCapacity),
                         written.highLimit == Arbitration::noLimit ? std::nullopt : std::optional(written.highLimit)};
    return lanes;
}

std::vector<Arbitration::Turn> turnsOfOptions(const QVariantMap& options, const QString& kind, bool high)
{
    const policy::opensm::LaneTables written = tablesOf(options, kind);
    std::vector<Arbitration::Turn> turns;
    for (const auto& turn : high ? written.high : written.low)
        turns.push_back({turn.vl, turn.weight});
    while (!turns.empty() && turns.back().weight == 0)
        turns.pop_back();
    return turns;
}

analysis::SlUse slUseOf(const Monitor& monitor)
{
    LaneSet byRules;
    if (const policy::ConfigurationPtr& configuration = monitor.configuration()) {
        for (const policy::Share& share : configuration->shares) {
            for (const ServiceLevel sl : share.sls)
                byRules.set(sl.value % byRules.size());
        }
    }
    return analysis::SlUse(*monitor.snapshot(), byRules);
}

Result<> canReadLanes(Monitor& monitor, PortRef port)
{
    const auto& recording = monitor.snapshot()->recording;
    if (recording && !recording->lanes)
        return fail(LaneJobs::tr("This snapshot was saved without lane tables."));
    if (!recording && !monitor.session().isOpen())
        return fail(LaneJobs::tr("Lanes and routes are read from a live fabric, and none is open."));
    if (const Node* node = monitor.snapshot()->topology->node(port.node); port && !node)
        return fail(LaneJobs::tr("%1 is not on the fabric.").arg(text(port.node)));
    else if (node && (!node->port(port.port) || (port.port == 0 && !node->isSwitch())))
        return fail(LaneJobs::tr("%1 has no port %2.").arg(node->name, QString::number(port.port)));
    return {};
}

Task<Result<LaneAnswer>> readLanes(Monitor& monitor, LaneRequest request)
{
    const bool withFiles = request.otherSource == LaneSource::Files;
    for (const PortRef port : {request.port, request.other}) {
        if (const Result<> possible = canReadLanes(monitor, port); !possible)
            co_return fail(possible.error());
    }
    LaneAnswer answer{monitor.snapshot(), slUseOf(monitor)};
    const Topology& topology = *answer.snapshot->topology;
    const Task<LaneReading> first = readAllInputs(monitor, request.port, request.source);
    const bool withPort = request.other && !withFiles;
    const Task<LaneReading> second =
        withPort ? readAllInputs(monitor, request.other, request.otherSource) : Task<LaneReading>();
    LaneReading reading = co_await first;
    if (!reading.ports.front())
        co_return fail(reading.ports.front().error());
    answer.lanes = std::move(*reading.ports.front());
    answer.findings = analysis::checkLanes(topology, answer.lanes, answer.use);

    std::optional<Result<PortLanes>> other;
    if (withFiles && answer.lanes.channels && !monitor.configuration())
        other = fail(LaneJobs::tr("opa-fm's configuration cannot be read from here."));
    else if (withFiles && answer.lanes.channels)
        std::ranges::move(holdAgainstShares(monitor.configuration()->shares, answer.lanes,
                                            answer.use.at(topology.port(request.port))),
                          std::back_inserter(answer.findings));
    else if (withFiles)
        other = configuredLike(monitor, *topology.node(request.port.node), answer.lanes);
    if (withPort) {
        LaneReading more = co_await second;
        other = std::move(more.ports.front());
        reading.dropped += more.dropped;
    }
    if (other && *other)
        answer.other = std::move(**other);
    else if (other)
        answer.findings.push_back({Severity::Warning, "not-compared",
                                   LaneJobs::tr("Not compared. %1").arg(present::sentence(other->error()))});
    if (reading.dropped)
        answer.findings.push_back(analysis::droppedRecords(reading.dropped));
    co_return answer;
}

Task<Result<LaneAudit>> auditLanes(Monitor& monitor, LaneSource source, std::shared_ptr<AuditProgress> progress)
{
    const SnapshotPtr snapshot = monitor.snapshot();
    analysis::LaneAuditor auditor(snapshot, slUseOf(monitor));
    const Survey survey{snapshot,
                        analysis::auditedPorts(*snapshot->topology),
                        source,
                        progress,
                        analysis::dataInputs,
                        [&auditor](PortRef port, const Result<PortLanes>& lanes) { auditor.add(port, lanes); }};
    const Result<int> dropped = co_await run(monitor, survey);
    co_return dropped.map([&](int count) { return std::move(auditor).finish(count); });
}

Task<Result<LaneTables>> recordLanes(Monitor& monitor, LaneSource source, std::shared_ptr<AuditProgress> progress)
{
    LaneTables tables;
    Survey survey{monitor.snapshot(),
                  {},
                  source,
                  progress,
                  [](const Node&, PortNumber) { return PortSet().set(); },
                  [&tables](PortRef port, const Result<PortLanes>& lanes) { tables.add(port, lanes); }};
    for (const Node& node : survey.snapshot->topology->nodes()) {
        for (const Port& port : node.ports) {
            if (port.number ? port.isUp() : node.isSwitch())
                survey.ports.push_back({node.guid, port.number});
        }
    }
    const Result<int> dropped = co_await run(monitor, survey);
    if (!dropped)
        co_return fail(dropped.error());
    tables.dropped = *dropped;
    co_return tables;
}

Job readLanes(Worker& worker, const LaneRequest& request, std::function<void(Result<LaneAnswer>)> done)
{
    return worker.run([request](Monitor& monitor) { return readLanes(monitor, request); }, std::move(done));
}

Job auditLanes(Worker& worker, LaneSource source, const std::shared_ptr<AuditProgress>& progress,
               std::function<void(Result<LaneAudit>)> done)
{
    return worker.run([source, progress](Monitor& monitor) { return auditLanes(monitor, source, progress); },
                      std::move(done));
}

Job readLaneOptions(Worker& worker, bool reread, std::function<void(Result<LaneOptions>)> done)
{
    const auto work = [reread](Monitor& monitor) -> Task<Result<LaneOptions>> {
        if (reread)
            monitor.refreshFiles();
        co_await monitor.settled();
        Result<LaneOptions> found = optionsOf(monitor);
        if (!found)
            co_return found;
        const SnapshotPtr snapshot = monitor.snapshot();
        const PortView own = snapshot->topology->portByGuid(snapshot->localPort);
        if (!own || !canReadLanes(monitor, own.ref()))
            co_return found;
        const LaneReading reading =
            co_await readAllInputs(monitor, own.ref(), snapshot->recording ? LaneSource::Auto : LaneSource::Port);
        found->sample = reading.ports.front().value_or(found->sample);
        co_return found;
    };
    return worker.run(work, std::move(done));
}

} // namespace heddle::worker
