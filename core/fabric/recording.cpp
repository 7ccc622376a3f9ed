// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/recording.h"

#include <QHash>

namespace heddle {
namespace {

std::size_t hashOf(const LaneTables::Table& table)
{
    if (!table)
        return std::hash<std::string>()(table.error().subject);
    std::size_t hash = 0;
    const auto mix = [&hash](const auto& list) { hash = qHashBits(list.data(), std::span(list).size_bytes(), hash); };
    for (const PortLanes::Row& row : table->rows) {
        mix(row.map);
        hash = qHash(std::hash<PortSet>()(row.inputs), hash);
    }
    if (table->channels) {
        mix(table->channels->scBySl);
        mix(table->channels->vlBySc);
    }
    if (table->arbitration) {
        mix(table->arbitration->high);
        mix(table->arbitration->low);
    }
    return hash;
}

std::size_t lowestInput(const PortLanes::Row& row)
{
    std::size_t input = 0;
    while (input < row.inputs.size() && !row.inputs[input])
        ++input;
    return input;
}

} // namespace

void LaneTables::add(PortRef port, Table table)
{
    if (table)
        table->port = {};
    const std::size_t hash = hashOf(table);
    const auto [first, end] = m_byHash.equal_range(hash);
    auto same = std::find_if(first, end, [&](const auto& entry) { return m_tables[entry.second] == table; });
    if (same == end)
        same = m_byHash.emplace(hash, addTable(std::move(table)));
    assign(port, same->second);
}

std::size_t LaneTables::addTable(Table table)
{
    m_tables.push_back(std::move(table));
    return m_tables.size() - 1;
}

bool LaneTables::assign(PortRef port, std::size_t table)
{
    const std::size_t before = m_ports.size();
    m_ports.try_emplace(m_ports.end(), port, table);
    return m_ports.size() > before;
}

std::optional<LaneTables::Table> LaneTables::of(PortRef port, const PortSet& inputs) const
{
    const auto found = m_ports.find(port);
    if (found == m_ports.end())
        return std::nullopt;
    Table table = m_tables[found->second];
    if (!table)
        return table;
    table->port = port;
    std::vector<PortLanes::Row>& rows = table->rows;
    // An adapter, and a switch with no other cable, has input 0 alone.
    const auto among = [&rows](const PortSet& set) {
        return std::ranges::any_of(rows, [&](const PortLanes::Row& row) { return (row.inputs & set).any(); });
    };
    const PortSet wanted = among(inputs) ? inputs : among(PortSet(1)) ? PortSet(1) : PortSet().set();
    for (PortLanes::Row& row : rows)
        row.inputs &= wanted;
    std::erase_if(rows, [](const PortLanes::Row& row) { return row.inputs.none(); });
    std::ranges::sort(rows, {}, lowestInput);
    return table;
}

bool isTopologyFile(const Snapshot& snapshot)
{
    return (snapshot.recording ? snapshot.recording->source : snapshot.source) == Snapshot::Source::File;
}

} // namespace heddle
