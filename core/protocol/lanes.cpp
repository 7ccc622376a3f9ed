// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/lanes.h"

#include "fabric/text.h"
#include "protocol/smp.h"
#include "wire/opa/lanes.h"

#include <QCoreApplication>

namespace heddle::protocol {
namespace {

struct LaneWords {
    Q_DECLARE_TR_FUNCTIONS(LaneWords)
};

// The ports of one switch, or one port of an adapter.
struct Batch {
    LaneCollector collector;
    std::size_t first; // in the asks
    std::size_t count;
    QString fault; // why a port is missing, if one is
};

std::vector<Batch> batchesOf(const Session& session, const Topology& topology, std::span<const LaneAsk> asks)
{
    std::vector<Batch> batches;
    for (std::size_t first = 0, end = 1; first < asks.size(); first = end++) {
        const PortView view = topology.port(asks[first].port);
        if (!view)
            continue;
        while (view.node->isSwitch() && end < asks.size() && asks[end].port.node == view.node->guid &&
               view.node->port(asks[end].port.port))
            ++end;
        batches.push_back({{session.dialect(), *view.node, asks.subspan(first, end - first)}, first, end - first});
    }
    return batches;
}

// One Get goes to each node first, so a silent one costs one timeout and a wrong key one trap.
Task<> askPorts(Session& session, const Snapshot& snapshot, std::vector<Batch>& batches)
{
    SmpGets gets(session, snapshot);
    for (const bool probing : {true, false}) {
        std::vector<Request> requests;
        std::vector<std::pair<Batch*, LaneCollector::Piece>> asked;
        for (Batch& batch : batches) {
            const auto pieces = batch.fault.isEmpty() ? batch.collector.pieces() : std::vector<LaneCollector::Piece>();
            for (std::size_t i = probing ? 0 : 1; i < pieces.size() && (!probing || i == 0); ++i) {
                const auto [attribute, modifier] = batch.collector.attributeAndModifier(pieces[i]);
                if (auto request = gets.get(batch.collector.node(), pieces[i].output, attribute, modifier)) {
                    requests.push_back(std::move(*request));
                    asked.emplace_back(&batch, pieces[i]);
                } else {
                    batch.fault = LaneWords::tr("The port may not be asked without its key, or no route leads to it.");
                }
            }
        }
        const Task<std::vector<Reply>> asking =
            probing ? askCarefully(session, std::move(requests)) : session.ask(std::move(requests));
        const std::vector<Reply> replies = co_await asking;
        for (std::size_t i = 0; i < replies.size(); ++i) {
            asked[i].first->collector.add(asked[i].second, smpData(session, replies[i]));
            if (replies[i].outcome != Reply::Outcome::Answered)
                asked[i].first->fault = LaneWords::tr("The port did not answer.");
        }
    }
}

Task<> askSaOf(Session& session, const Snapshot& snapshot, std::vector<Batch>& batches)
{
    struct Asked {
        Batch* batch;
        LaneCollector::Table table;
        wire::Layout layout;
    };
    // Omni-Path's SA gives no answer at all to a port that may not manage.
    const bool allowed = session.port().type == FabricType::InfiniBand || mayAsk(session, Port());
    std::vector<Request> requests;
    std::vector<Asked> asked;
    for (Batch& batch : batches) {
        if (!snapshot.master() || !allowed) {
            batch.fault = allowed ? LaneWords::tr("There is no SA to ask.")
                                  : LaneWords::tr("The SA shows lanes only to ports that may manage the fabric.");
            continue;
        }
        for (const auto& [table, query] : batch.collector.queries()) {
            requests.push_back(query.request(session));
            asked.push_back({&batch, table, query.layout()});
        }
    }
    std::vector<Reply> replies = co_await session.ask(std::move(requests));
    for (std::size_t i = 0; i < replies.size(); ++i) {
        if (replies[i].outcome != Reply::Outcome::Answered)
            asked[i].batch->fault = LaneWords::tr("The SA did not answer.");
        const Records records = Records::of(std::move(replies[i]), asked[i].layout).value_or(Records());
        for (const ByteView record : records.all())
            asked[i].batch->collector.addRecord(asked[i].table, record);
    }
}

Task<LaneReading> readFrom(Session& session, SnapshotPtr snapshot, std::vector<LaneAsk> asks, LaneSource source)
{
    std::vector<Batch> batches = batchesOf(session, *snapshot->topology, asks);
    const Task<> asking =
        source == LaneSource::Sa ? askSaOf(session, *snapshot, batches) : askPorts(session, *snapshot, batches);
    co_await asking;

    const QString lacking = source == LaneSource::Sa
                                ? LaneWords::tr("The SA holds no map of this port: its manager programs none, as "
                                                "with QoS off, or hides the port from ours.")
                                : LaneWords::tr("The port has no SL-to-VL map to give.");
    LaneReading reading;
    reading.ports.assign(asks.size(), fail(LaneWords::tr("The fabric has no such port.")));
    for (const Batch& batch : batches) {
        reading.dropped += batch.collector.dropped();
        for (std::size_t i = 0; i < batch.count; ++i) {
            if (auto lanes = batch.collector.result(i, source))
                reading.ports[batch.first + i] = std::move(*lanes);
            else
                reading.ports[batch.first + i] = fail(batch.fault.isEmpty() ? lacking : batch.fault);
        }
    }
    co_return reading;
}

Task<LaneReading> readFromEither(Session& session, SnapshotPtr snapshot, std::vector<LaneAsk> asks, LaneSource source,
                                 LaneSource preferred)
{
    const bool fallBack = source == LaneSource::Auto;
    source = fallBack ? preferred : source;
    LaneReading reading = co_await readFrom(session, snapshot, asks, source);
    std::vector<LaneAsk> missing;
    for (std::size_t i = 0; fallBack && i < asks.size(); ++i) {
        if (!reading.ports[i] && snapshot->topology->port(asks[i].port))
            missing.push_back(asks[i]);
    }
    if (missing.empty())
        co_return reading;

    const LaneSource other = source == LaneSource::Sa ? LaneSource::Port : LaneSource::Sa;
    LaneReading second = co_await readFrom(session, snapshot, missing, other);
    reading.dropped += second.dropped;
    for (std::size_t i = 0, taken = 0; i < asks.size(); ++i) {
        if (reading.ports[i] || !snapshot->topology->port(asks[i].port))
            continue;
        Result<PortLanes>& found = second.ports[taken++];
        if (!found)
            found.error().subject = reading.ports[i].error().subject + ' ' + found.error().subject;
        reading.ports[i] = std::move(found);
    }
    co_return reading;
}

} // namespace

Task<LaneMap> readFabricChannels(Session& session, SnapshotPtr snapshot)
{
    LaneMap joined;
    joined.fill(dropLane);
    if (snapshot->type != FabricType::OmniPath || !snapshot->master() || !mayAsk(session, Port()))
        co_return joined;
    const SaQuery query(wire::opa::slToScRecord::layout, FabricType::OmniPath);
    const Result<Records> records = co_await askSa(session, query);
    for (std::size_t i = 0; records && i < records->size(); ++i) {
        const ByteView map = bytesOf((*records)[i], wire::opa::recordMap);
        for (std::size_t sl = 0; sl < map.size(); ++sl)
            joined[sl] = joined[sl] == dropLane ? map[sl] & 0x1f : joined[sl];
    }
    co_return joined;
}

Task<LaneReading> readLanes(Session& session, SnapshotPtr snapshot, std::vector<LaneAsk> asks, LaneSource source,
                            LaneSource preferred, std::optional<LaneMap> fabricChannels)
{
    LaneReading reading = co_await readFromEither(session, snapshot, std::move(asks), source, preferred);
    for (Result<PortLanes>& lanes : reading.ports) {
        if (!lanes || !lanes->channels || lanes->port.port == 0 ||
            !snapshot->topology->node(lanes->port.node)->isSwitch())
            continue;
        if (!fabricChannels)
            fabricChannels = co_await readFabricChannels(session, snapshot);
        LaneMap& own = lanes->channels->scBySl;
        std::ranges::transform(own, *fabricChannels, own.begin(),
                               [](auto sc, auto joined) { return sc == dropLane ? joined : sc; });
    }
    co_return reading;
}

} // namespace heddle::protocol
