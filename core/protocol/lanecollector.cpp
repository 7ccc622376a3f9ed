// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/lanecollector.h"

#include "wire/ib/lanes.h"
#include "wire/ib/smp.h"
#include "wire/opa/lanes.h"

#include <numeric>

namespace heddle::protocol {
namespace {

using namespace wire;
using Table = LaneCollector::Table;

struct RecordFormat {
    Layout layout;
    Field lid;
    Field table;
    std::optional<Field> output;
    std::optional<Field> index;
};

RecordFormat formatOf(const Dialect& dialect, Table table)
{
    if (const auto& port = dialect.records().port; table == Table::PortInfo)
        return {port.layout, port.lid, port.info, port.port};
    if (dialect.type() == FabricType::InfiniBand) {
        namespace map = ib::slToVlRecord;
        namespace turns = ib::vlArbitrationRecord;
        return table == Table::Map ? RecordFormat{map::layout, map::lid, map::table, map::output, map::input}
                                   : RecordFormat{turns::layout, turns::lid, turns::table, turns::output, turns::block};
    }
    using namespace opa;
    switch (table) {
    case Table::Map: return {scToScRecord::layout, recordLid, recordMap, scToScRecord::output, scToScRecord::input};
    case Table::SlToSc: return {slToScRecord::layout, recordLid, recordMap};
    case Table::ScToVl: return {scToVlRecord::layout, recordLid, recordMap, scToVlRecord::output};
    default:
        return {vlArbitrationRecord::layout, recordLid, vlArbitrationRecord::table, vlArbitrationRecord::output,
                vlArbitrationRecord::block};
    }
}

std::optional<LaneMap> mapIn(ByteView bytes, bool omniPath)
{
    if (bytes.size() < (omniPath ? opa::slToScTable : ib::slToVlTable::layout).size)
        return std::nullopt;
    LaneMap map{};
    for (std::size_t i = 0; i < (omniPath ? map.size() : ib::slToVlTable::entries); ++i)
        map[i] = omniPath ? bytes[i] & 0x1f : get<std::uint8_t>(bytes, nth(ib::slToVlTable::entry, i));
    return map;
}

} // namespace

LaneCollector::LaneCollector(const Dialect& dialect, const Node& node, std::span<const LaneAsk> asks)
    : m_dialect(dialect), m_node(node), m_scratch(node)
{
    LaneMap unchanged;
    std::iota(unchanged.begin(), unchanged.end(), 0);
    for (const LaneAsk& ask : asks) {
        const Port& port = node.ports[ask.port.port];
        Output& output = m_outputs.emplace_back(Output{{.port = ask.port, .operationalVls = port.operationalVls}});
        // Without a PortInfo, one block of each table is assumed.
        output.lanes.highCapacity = output.lanes.lowCapacity = ib::vlArbitrationTable::entries;
        takePortInfo(output,
                     {reinterpret_cast<const std::uint8_t*>(port.portInfo.data()), std::size_t(port.portInfo.size())});
        for (const Port& input : node.ports) {
            const bool exists = !isOmniPath() || input.number == 0 || (input.isUp() && port.number != 0);
            output.wanted[input.number] = node.isSwitch() && ask.inputs[input.number] && exists;
        }
        if (output.wanted.none())
            output.wanted.set(0);
        // Omni-Path changes the SC only between two physical ports of a switch.
        if (isOmniPath() && output.wanted[0]) {
            output.lanes.add(0, unchanged);
            output.read.set(0);
        }
    }
}

void LaneCollector::takePortInfo(Output& output, ByteView bytes) const
{
    const auto field = [&](const Field& ofIb, const Field& ofOpa) {
        return get<int>(bytes, isOmniPath() ? ofOpa : ofIb);
    };
    if (bytes.empty())
        return;
    output.highLimit = field(ib::portInfo::vlHighLimit, opa::portInfo::vlHighLimit);
    output.lanes.highCapacity = field(ib::portInfo::vlArbitrationHighCap, opa::portInfo::vlArbitrationHighCap);
    output.lanes.lowCapacity = field(ib::portInfo::vlArbitrationLowCap, opa::portInfo::vlArbitrationLowCap);
}

std::vector<PortNumber> LaneCollector::blocksOf(const Output& output, bool high) const
{
    const int capacity = high ? output.lanes.highCapacity : output.lanes.lowCapacity;
    const bool basePort0 = output.lanes.port.port == 0 && (isOmniPath() || !m_node.enhancedPort0);
    if (capacity == 0 || basePort0)
        return {};
    if (isOmniPath())
        return {PortNumber(high)};
    const PortNumber first = high ? 3 : 1;
    if (capacity > int{ib::vlArbitrationTable::entries})
        return {first, PortNumber(first + 1)};
    return {first};
}

std::vector<LaneCollector::Piece> LaneCollector::pieces() const
{
    std::vector<Piece> all;
    for (const Output& output : m_outputs) {
        const PortNumber number = output.lanes.port.port;
        all.push_back({Table::PortInfo, number});
        for (const Port& input : m_node.ports) {
            if (output.wanted[input.number] && !output.read[input.number])
                all.push_back({Table::Map, number, input.number});
        }
        for (const bool high : {false, true}) {
            for (const PortNumber block : blocksOf(output, high))
                all.push_back({Table::Arbitration, number, block});
        }
        if (isOmniPath())
            all.push_back({Table::ScToVl, number});
    }
    if (isOmniPath())
        all.push_back({Table::SlToSc, m_outputs.front().lanes.port.port});
    return all;
}

std::pair<std::uint16_t, std::uint32_t> LaneCollector::attributeAndModifier(const Piece& piece) const
{
    const std::uint32_t index = piece.index;
    // An InfiniBand adapter answers for the port that the request arrives by.
    const std::uint32_t port = isOmniPath() ? opa::justOne | piece.output : m_node.isSwitch() ? piece.output : 0;
    switch (piece.table) {
    case Table::PortInfo: return {ib::portInfo::layout.id, m_dialect.portInfoModifier(piece.output)};
    case Table::Map: return {(isOmniPath() ? opa::scToScTable : ib::slToVlTable::layout).id, index << 8 | port};
    case Table::SlToSc: return {opa::slToScTable.id, 0};
    case Table::ScToVl: return {opa::scToVlTable.id, port};
    default: return {(isOmniPath() ? opa::vlArbitrationTable : ib::vlArbitrationTable::layout).id, index << 16 | port};
    }
}

std::vector<std::pair<Table, SaQuery>> LaneCollector::queries() const
{
    std::vector<Table> tables{Table::PortInfo, Table::Arbitration};
    if (!isOmniPath() || m_node.isSwitch())
        tables.push_back(Table::Map);
    if (isOmniPath())
        tables.insert(tables.end(), {Table::SlToSc, Table::ScToVl});
    const PortNumber first = m_outputs.front().lanes.port.port;
    std::vector<std::pair<Table, SaQuery>> all;
    for (const Table table : tables) {
        const RecordFormat format = formatOf(m_dialect, table);
        SaQuery query(format.layout, m_dialect.type());
        query.where(format.lid, m_node.lidOf(first).value);
        // opa-fm swaps the bytes of the port in an SC-to-SC query, and so matches none.
        const bool narrows = format.output && !(isOmniPath() && table == Table::Map);
        if (m_node.isSwitch() && m_outputs.size() == 1 && narrows)
            query.where(*format.output, first);
        all.emplace_back(table, std::move(query));
    }
    return all;
}

void LaneCollector::addRecord(Table table, ByteView record)
{
    const RecordFormat format = formatOf(m_dialect, table);
    const PortNumber first = m_outputs.front().lanes.port.port;
    Piece piece{table, format.output ? get<PortNumber>(record, *format.output) : first,
                format.index ? get<PortNumber>(record, *format.index) : PortNumber(0)};
    if (get<Lid>(record, format.lid) != m_node.lidOf(first) || !m_node.port(piece.output) ||
        (table == Table::Map && !m_node.port(piece.index))) {
        ++m_dropped;
        return;
    }
    if (isOmniPath() && table == Table::Map && get<bool>(record, opa::scToScRecord::secondary))
        return;
    // The LID names an adapter's port; OpenSM leaves the number 0.
    if (!m_node.isSwitch())
        piece.output = first;
    add(piece, bytesOf(record, format.table));
}

void LaneCollector::add(const Piece& piece, ByteView attribute)
{
    const auto output =
        std::ranges::find(m_outputs, piece.output, [](const Output& each) { return each.lanes.port.port; });
    if (output == m_outputs.end() || attribute.empty())
        return;
    switch (piece.table) {
    case Table::PortInfo:
        if (Port& port = m_scratch.ports[piece.output]; m_dialect.readPortInfo(m_scratch, port, attribute)) {
            output->lanes.operationalVls = port.operationalVls;
            takePortInfo(*output, attribute);
        }
        break;
    case Table::Map:
        if (!output->wanted[piece.index] || output->read[piece.index])
            break;
        if (const auto map = mapIn(attribute, isOmniPath())) {
            output->lanes.add(piece.index, *map);
            output->read.set(piece.index);
        }
        break;
    case Table::SlToSc: m_scBySl = mapIn(attribute, true); break;
    case Table::ScToVl: output->vlBySc = mapIn(attribute, true); break;
    case Table::Arbitration: {
        const std::size_t size = (isOmniPath() ? opa::vlArbitrationTable : ib::vlArbitrationTable::layout).size;
        if (const ByteView block = slice(attribute, 0, size); piece.index < output->blocks.size())
            output->blocks[piece.index].emplace(block.begin(), block.end());
    }
    }
}

std::optional<Arbitration> LaneCollector::arbitrationOf(const Output& output) const
{
    Arbitration tables{.highLimit = output.highLimit};
    if (!isOmniPath() && output.highLimit == Arbitration::noLimit)
        tables.highLimit.reset();
    bool any = false;
    for (const bool high : {false, true}) {
        int left = high ? output.lanes.highCapacity : output.lanes.lowCapacity;
        for (const PortNumber number : blocksOf(output, high)) {
            const std::optional<Bytes>& block = output.blocks[number];
            if (!block)
                return std::nullopt;
            any = true;
            for (std::size_t at = 0; at + 1 < block->size() && left > 0; at += 2, --left) {
                if (const int weight = (*block)[at + 1])
                    (high ? tables.high : tables.low).push_back({(*block)[at] & (isOmniPath() ? 0x1f : 0xf), weight});
            }
        }
    }
    return any ? std::optional(std::move(tables)) : std::nullopt;
}

std::optional<PortLanes> LaneCollector::result(std::size_t ask, LaneSource source) const
{
    const Output& output = m_outputs[ask];
    if (output.read != output.wanted || (isOmniPath() && (!m_scBySl || !output.vlBySc)))
        return std::nullopt;
    PortLanes lanes = output.lanes;
    lanes.source = source;
    lanes.arbitration = arbitrationOf(output);
    if (isOmniPath())
        lanes.channels = PortLanes::Channels{*m_scBySl, *output.vlBySc};
    // OpenSM never reads these tables, so it holds zeroes for those that it has not written.
    const bool noWeights = !lanes.arbitration || (lanes.arbitration->high.empty() && lanes.arbitration->low.empty());
    if (source == LaneSource::Sa && noWeights && lanes.rows.size() == 1 && lanes.rows.front().map == LaneMap{})
        return std::nullopt;
    return lanes;
}

} // namespace heddle::protocol
