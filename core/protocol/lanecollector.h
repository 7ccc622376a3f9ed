// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/lanes.h"
#include "protocol/dialect.h"

namespace heddle::protocol {

struct LaneAsk {
    PortRef port;   // an output port
    PortSet inputs; // of a switch; those that the node lacks are ignored
};

// Knows what to ask about some ports of one node, of the node or of the SA, and puts the answers together.
class LaneCollector {
public:
    enum class Table : std::uint8_t { PortInfo, Map, SlToSc, ScToVl, Arbitration };

    // One attribute of one output port.
    struct Piece {
        Table table = Table::Map;
        PortNumber output = 0;
        PortNumber index = 0; // the input of a map, or the block of an arbitration table
    };

    LaneCollector(const Dialect& dialect, const Node& node, std::span<const LaneAsk> asks);

    const Node& node() const { return m_node; }
    std::vector<Piece> pieces() const; // the first is a PortInfo
    std::pair<std::uint16_t, std::uint32_t> attributeAndModifier(const Piece& piece) const;
    std::vector<std::pair<Table, SaQuery>> queries() const;

    void add(const Piece& piece, ByteView attribute);
    void addRecord(Table table, ByteView record);
    int dropped() const { return m_dropped; }
    // Nothing when a map is missing, or is the blank that a manager holds for a port it never programmed.
    std::optional<PortLanes> result(std::size_t ask, LaneSource source) const;

private:
    struct Output {
        PortLanes lanes;
        PortSet wanted;
        PortSet read;
        std::optional<LaneMap> vlBySc;
        std::array<std::optional<Bytes>, 5> blocks;
        int highLimit = 0;
    };

    bool isOmniPath() const { return m_dialect.type() == FabricType::OmniPath; }
    void takePortInfo(Output& output, ByteView bytes) const;
    std::vector<PortNumber> blocksOf(const Output& output, bool high) const;
    std::optional<Arbitration> arbitrationOf(const Output& output) const;

    const Dialect& m_dialect;
    const Node& m_node;
    Node m_scratch; // for the dialect to read a PortInfo into
    std::vector<Output> m_outputs;
    std::optional<LaneMap> m_scBySl;
    int m_dropped = 0;
};

} // namespace heddle::protocol
