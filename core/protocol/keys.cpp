// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/keys.h"

#include "protocol/smp.h"
#include "wire/ib/smp.h"

namespace heddle::protocol {
namespace {

namespace pkeyTable = wire::ib::pkeyTable;

constexpr std::size_t largestTable = 4096; // beyond any hardware, so that a wild PartitionCap costs little

std::size_t capacityOf(const Node& node)
{
    return std::clamp<std::size_t>(node.partitionCap, 1, largestTable);
}

void putBlock(KeyTable& table, const Node& node, std::size_t block, ByteView bytes)
{
    for (std::size_t i = 0; i < pkeyTable::entries; ++i) {
        const std::size_t index = block * pkeyTable::entries + i;
        const auto key = wire::get<PKey>(bytes, nth(pkeyTable::entry, i));
        if (index < capacityOf(node) && key.isValid()) {
            table.resize(std::max(table.size(), index + 1));
            table[index] = key;
        }
    }
}

Task<> addFromSa(Session& session, const Topology& topology, const std::unordered_set<Guid>& wanted, KeyTables& tables)
{
    const auto& format = session.dialect().records().keys;
    const SaQuery query(format.layout, session.port().type);
    const Result<Records> records = co_await askSa(session, query);
    if (!records)
        co_return;
    for (const ByteView record : records->all()) {
        const PortView view = topology.portByLid(get<Lid>(record, format.lid));
        if (view && wanted.contains(view.port->guid) && (!view.node->isSwitch() || get(record, format.port) == 0))
            putBlock(tables[view.port->guid], *view.node, get(record, format.block), bytesOf(record, format.table));
    }
}

// opa-fm does not rewrite an adapter's table that only gets shorter, so revoked keys stay at its end. It does take them
// from the switch port, and where that enforces its table they are of no use.
Task<> dropRevokedKeys(Session& session, const Snapshot& snapshot, KeyTables& tables)
{
    constexpr std::size_t alwaysWritten = 3;
    SmpGets gets(session, snapshot);
    std::vector<Request> requests;
    std::vector<KeyTable*> asked;
    for (auto& [guid, table] : tables) {
        const PortView leaf = snapshot.topology->port(snapshot.topology->portByGuid(guid).port->peer);
        if (table.size() <= alwaysWritten || !leaf || !leaf.node->isSwitch() || !leaf.port->enforcesInbound ||
            !leaf.port->enforcesOutbound)
            continue;
        const auto last = static_cast<std::uint16_t>((table.size() - 1) / pkeyTable::entries);
        const std::uint32_t modifier = session.dialect().keyBlockModifier(last) | std::uint32_t{leaf.port->number}
                                                                                      << 16;
        if (auto request = gets.get(*leaf.node, leaf.port->number, pkeyTable::layout.id, modifier)) {
            requests.push_back(std::move(*request));
            asked.push_back(&table);
        }
    }
    const std::vector<Reply> replies = co_await askCarefully(session, std::move(requests));
    for (std::size_t i = 0; i < asked.size(); ++i) {
        const ByteView bytes = smpData(session, replies[i]);
        if (bytes.size() < pkeyTable::layout.size)
            continue;
        KeyTable enforced;
        for (std::size_t entry = 0; entry < pkeyTable::entries; ++entry)
            enforced.push_back(wire::get<PKey>(bytes, nth(pkeyTable::entry, entry)));
        KeyTable& table = *asked[i];
        const std::size_t kept = std::max(alwaysWritten, (table.size() - 1) / pkeyTable::entries * pkeyTable::entries);
        while (!table.empty() && (!table.back().isValid() ||
                                  (table.size() > kept && membershipIn(enforced, table.back()) == Membership::None)))
            table.pop_back();
    }
}

} // namespace

Task<KeyTables> readKeys(Session& session, SnapshotPtr snapshot, std::vector<Guid> ports)
{
    struct Block {
        PortView of;
        std::uint16_t number;
    };
    SmpGets gets(session, *snapshot);
    std::vector<Request> requests;
    std::vector<Block> blocks;
    std::unordered_set<Guid> closed;
    for (const Guid guid : ports) {
        const PortView view = snapshot->topology->portByGuid(guid);
        for (std::uint16_t block = 0; view && block * pkeyTable::entries < capacityOf(*view.node); ++block) {
            auto request = gets.get(*view.node, view.port->number, pkeyTable::layout.id,
                                    session.dialect().keyBlockModifier(block));
            if (!request) {
                closed.insert(guid);
                break;
            }
            requests.push_back(std::move(*request));
            blocks.push_back({view, block});
        }
    }

    const std::vector<Reply> replies = co_await askCarefully(session, std::move(requests));
    KeyTables tables(ports.size());
    std::vector<Guid> failed;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const Guid guid = blocks[i].of.port->guid;
        if (const ByteView bytes = smpData(session, replies[i]); bytes.size() >= pkeyTable::layout.size)
            putBlock(tables[guid], *blocks[i].of.node, blocks[i].number, bytes);
        else
            failed.push_back(guid);
        if (replies[i].outcome == Reply::Outcome::Refused)
            closed.insert(guid);
    }
    for (const Guid guid : failed)
        tables.erase(guid);
    if (session.port().type == FabricType::OmniPath)
        co_await dropRevokedKeys(session, *snapshot, tables);

    const bool saShowsKeys =
        session.port().type == FabricType::OmniPath ? mayAsk(session, Port()) : session.keys().sa != 0;
    if (!closed.empty() && snapshot->master() && saShowsKeys)
        co_await addFromSa(session, *snapshot->topology, closed, tables);

    // The kernel always knows our own.
    if (closed.contains(session.port().guid)) {
        KeyTable& own = tables[session.port().guid] = session.port().keys;
        while (!own.empty() && !own.back().isValid())
            own.pop_back();
    }
    co_return tables;
}

std::vector<Guid> allEndPorts(const Topology& topology)
{
    std::vector<Guid> ports;
    ports.reserve(topology.endPorts().size());
    for (const PortView& view : topology.endPorts())
        ports.push_back(view.port->guid);
    return ports;
}

} // namespace heddle::protocol
