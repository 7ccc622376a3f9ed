// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/counters.h"
#include "fabric/lanes.h"
#include "fabric/mft.h"

namespace heddle {

// The lane tables of a whole fabric. Most ports have the same, so each is kept once.
class LaneTables {
public:
    using Table = Result<PortLanes>; // without its port; or else why a port gave none

    // `table` has the maps of all of the port's inputs.
    void add(PortRef port, Table table);
    std::size_t addTable(Table table);
    bool assign(PortRef port, std::size_t table); // false for a port that has one already

    const std::vector<Table>& tables() const { return m_tables; }
    const std::map<PortRef, std::size_t>& ports() const { return m_ports; }
    // What reading those inputs of the port would have given; nothing when it was not asked.
    std::optional<Table> of(PortRef port, const PortSet& inputs = PortSet().set()) const;

    int dropped = 0; // as in LaneReading

private:
    std::vector<Table> m_tables;
    std::map<PortRef, std::size_t> m_ports;
    std::unordered_multimap<std::size_t, std::size_t> m_byHash;
};

// The tables that a live fabric is asked for as needed. One that is empty was not read, and so is unknown.
struct Recording {
    Snapshot::Source source = Snapshot::Source::None; // of the topology, before it was saved
    std::optional<LaneTables> lanes;
    std::optional<Mfts> mfts;
    std::shared_ptr<const CounterReading> counters;
};

// Whether it is from ibnetdiscover's output, which holds the nodes and cables alone.
bool isTopologyFile(const Snapshot& snapshot);

} // namespace heddle
