// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/mft.h"

#include "protocol/smp.h"
#include "wire/mft.h"

#include <bit>

namespace heddle::protocol {
namespace {

namespace mft = wire::mft;

// The blocks [first, end) of one switch.
struct Span {
    const Node* node;
    std::size_t first;
    std::size_t end;
};

std::size_t blockOf(const mft::Format& format, Lid mlid)
{
    return mlid < firstMlid ? 0 : (mlid.value - firstMlid.value) / format.mlidsPerBlock();
}

std::size_t blocksHeld(const mft::Format& format, const Node& node)
{
    const std::size_t mlids =
        node.switchInfo.isEmpty() ? mostMlids : std::min<std::size_t>(node.multicastCap, mostMlids);
    return (mlids + format.mlidsPerBlock() - 1) / format.mlidsPerBlock();
}

// The switches that the SA has spoken for, or nothing when it has not answered.
Task<std::optional<std::unordered_set<Guid>>> addFromSa(Session& session, const Snapshot& snapshot, Lid only, Mfts& to)
{
    const mft::Format& format = mft::formatOf(snapshot.type);
    SaQuery query(format.record(), snapshot.type);
    if (only)
        query.where(format.block, blockOf(format, only));
    const Result<Records> records = co_await askSa(session, query);
    if (!records)
        co_return std::nullopt;
    std::unordered_set<Guid> seen;
    for (const ByteView record : records->all()) {
        const PortView owner = snapshot.topology->portByLid(get<Lid>(record, format.lid));
        if (!owner || !owner.node->isSwitch())
            continue;
        seen.insert(owner.node->guid);
        addMftBlock(to, snapshot.type, *owner.node, get(record, format.block), get(record, format.position),
                    bytesOf(record, format.table));
    }
    co_return seen;
}

Task<> addFromSwitches(Session& session, const Snapshot& snapshot, std::vector<Span> spans, Mfts& to)
{
    const mft::Format& format = mft::formatOf(snapshot.type);
    SmpGets gets(session, snapshot);
    std::vector<Request> requests;
    std::vector<std::pair<Span, std::size_t>> asked;
    for (const Span& span : spans) {
        for (std::size_t first = span.first; first < span.end; first += format.blocksPerSmp) {
            const std::size_t count = std::min<std::size_t>(format.blocksPerSmp, span.end - first);
            for (std::size_t position = 0; position * format.mask.width < span.node->ports.size(); ++position) {
                if (auto request = gets.get(*span.node, 0, mft::attribute, format.modifier(first, count, position))) {
                    requests.push_back(std::move(*request));
                    asked.emplace_back(Span{span.node, first, first + count}, position);
                } else {
                    to.unread.insert(span.node->guid);
                }
            }
        }
    }
    const std::vector<Reply> replies = co_await askCarefully(session, std::move(requests));
    for (std::size_t i = 0; i < replies.size(); ++i) {
        const auto& [span, position] = asked[i];
        const ByteView bytes = smpData(session, replies[i]);
        if (bytes.size() < (span.end - span.first) * mft::blockSize) {
            to.unread.insert(span.node->guid);
            continue;
        }
        for (std::size_t block = span.first; block < span.end; ++block)
            addMftBlock(to, snapshot.type, *span.node, block, position,
                        slice(bytes, (block - span.first) * mft::blockSize, mft::blockSize));
    }
}

// Up to MulticastFDBTop or the highest MLID known. A switch need not state its top, and the SA hides some groups, so
// such a switch is read on until a block is empty everywhere. Managers deal MLIDs from the bottom.
Task<> addWholeTables(Session& session, const Snapshot& snapshot, std::vector<const Node*> switches, Mfts& to)
{
    const mft::Format& format = mft::formatOf(snapshot.type);
    const auto blocksInUse = [&] { return to.byMlid.empty() ? 0 : blockOf(format, to.byMlid.rbegin()->first) + 1; };
    std::size_t known = std::max<std::size_t>(blocksInUse(), 1);
    for (const Group& group : *snapshot.groups)
        known = std::max(known, blockOf(format, group.mlid) + 1);

    std::vector<Span> spans;
    spans.reserve(switches.size());
    for (const Node* node : switches) {
        const std::size_t wanted = std::max(known, blockOf(format, Lid(node->multicastTop)) + 1);
        spans.push_back({node, 0, std::min(wanted, blocksHeld(format, *node))});
    }
    while (!spans.empty()) {
        co_await addFromSwitches(session, snapshot, spans, to);
        std::erase_if(spans, [&](const Span& span) {
            return span.node->multicastTop != 0 || span.end > blocksInUse() ||
                   span.end >= blocksHeld(format, *span.node) || to.unread.contains(span.node->guid);
        });
        for (Span& span : spans)
            span.first = span.end++;
    }
}

} // namespace

void addMftBlock(Mfts& to, FabricType type, const Node& node, std::size_t block, std::size_t position, ByteView bytes)
{
    const mft::Format& format = mft::formatOf(type);
    const std::size_t firstPort = position * format.mask.width;
    const auto maskAt = [&](std::size_t index) { return get(bytes, nth(format.mask, index)); };
    std::uint64_t named = 0;
    for (std::size_t i = 0; i < format.mlidsPerBlock(); ++i)
        named |= maskAt(i);
    if (named == 0)
        return;
    if (firstPort + std::bit_width(named) > node.ports.size()) {
        ++to.dropped;
        to.unread.insert(node.guid);
        return;
    }
    for (std::size_t i = 0, index = block * format.mlidsPerBlock(); i < format.mlidsPerBlock(); ++i, ++index) {
        if (const std::uint64_t mask = maskAt(i); mask != 0 && index < mostMlids)
            to.byMlid[Lid(firstMlid.value + index)][node.guid] |= PortMask(mask) << firstPort;
    }
}

Task<Mfts> readMfts(Session& session, SnapshotPtr snapshot, Mfts::Source source, Lid only)
{
    // An SA that would not give the topology would keep us waiting for this too, as Omni-Path's does a limited member.
    const bool served =
        snapshot->master() &&
        (snapshot->type == FabricType::OmniPath ? mayAsk(session, Port())
                                                : snapshot->source == Snapshot::Source::Sa || snapshot->saViewPartial);
    Mfts tables;
    std::optional<std::unordered_set<Guid>> seen;
    if (source == Mfts::Source::Sa && served)
        seen = co_await addFromSa(session, *snapshot, only, tables);

    // OpenSM leaves out both a switch with an empty table and one that shares no partition with us.
    std::vector<const Node*> switches;
    for (const Node& node : snapshot->topology->nodes()) {
        if (node.isSwitch() && (!seen || (snapshot->saViewPartial && !seen->contains(node.guid))))
            switches.push_back(&node);
    }
    tables.askedDirectly = switches.size();
    if (!only) {
        co_await addWholeTables(session, *snapshot, switches, tables);
        co_return tables;
    }

    const mft::Format& format = mft::formatOf(snapshot->type);
    const std::size_t block = blockOf(format, only);
    std::vector<Span> spans;
    spans.reserve(switches.size());
    for (const Node* node : switches)
        spans.push_back({node, block, std::min(block + 1, blocksHeld(format, *node))});
    co_await addFromSwitches(session, *snapshot, spans, tables);
    std::erase_if(tables.byMlid, [only](const auto& entry) { return entry.first != only; });
    co_return tables;
}

} // namespace heddle::protocol
