// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/path.h"

#include "protocol/smp.h"
#include "wire/ib/lanes.h"
#include "wire/ib/sa.h"
#include "wire/opa/lanes.h"

namespace heddle::protocol {

using namespace wire;

Task<std::optional<PortNumber>> readForwarding(Session& session, SnapshotPtr snapshot, Guid node, Lid destination,
                                               LaneSource source)
{
    namespace table = ib::linearForwardingTable;
    const Node& asked = *snapshot->topology->node(node);
    const bool omniPath = session.port().type == FabricType::OmniPath;
    const auto block = static_cast<std::uint32_t>(destination.value / table::entries);
    const std::size_t entry = destination.value % table::entries;

    SmpGets gets(session, *snapshot);
    auto request = gets.get(asked, 0, table::layout.id, omniPath ? opa::justOne | block : block);
    if (request && source != LaneSource::Sa) {
        const Reply reply = co_await session.ask(std::move(*request));
        if (const ByteView ports = smpData(session, reply); ports.size() >= table::entries)
            co_return ports[entry];
    }
    if (source == LaneSource::Port || !snapshot->master() || (omniPath && !mayAsk(session, Port())))
        co_return std::nullopt;

    namespace ofIb = ib::linearForwardingRecord;
    namespace ofOpa = opa::linearForwardingRecord;
    const Field blockField = omniPath ? ofOpa::block : ofIb::block;
    SaQuery query(omniPath ? ofOpa::layout : ofIb::layout, session.port().type);
    query.where(omniPath ? opa::recordLid : ofIb::lid, asked.lidOf(0).value).where(blockField, block);
    const Result<Records> records = co_await askSa(session, query);
    for (std::size_t i = 0; records && i < records->size(); ++i) {
        if (get((*records)[i], blockField) == block)
            co_return bytesOf((*records)[i], omniPath ? ofOpa::table : ofIb::table)[entry];
    }
    co_return std::nullopt;
}

Task<Result<std::optional<PathRecord>>> askPathRecord(Session& session, Guid from, Guid to, PathRequest request)
{
    namespace record = ib::pathRecord;
    constexpr Field serviceIdLow{"ServiceID", 8, 56, Show::Hex, 1}; // the ID takes two bits of the mask
    constexpr Field qosClass{"QoSClass", 416, 12, Show::Number, 14};
    SaQuery query(record::layout);
    query.where(record::sgid, Gid{session.port().prefix, from.value})
        .where(record::dgid, Gid{session.port().prefix, to.value})
        .where(record::numbPath, 1);
    if (request.pkey)
        query.where(record::pkey, request.pkey->full().value);
    if (request.sl)
        query.where(record::sl, request.sl->value);
    if (request.service)
        query.where(record::serviceId, request.service->value).where(serviceIdLow, request.service->value);
    if (request.qosClass)
        query.where(qosClass, *request.qosClass);

    const Result<Records> records = co_await askSa(session, query);
    if (!records)
        co_return fail(records.error());
    if (records->size() == 0)
        co_return std::nullopt;
    const ByteView first = (*records)[0];
    co_return PathRecord{get<PKey>(first, record::pkey).base(), get<ServiceLevel>(first, record::sl),
                         mtuBytes(get<int>(first, record::mtu)), rateMegabits(get<int>(first, record::rate))};
}

} // namespace heddle::protocol
