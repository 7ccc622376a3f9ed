// SPDX-License-Identifier: GPL-3.0-or-later
// Byte offsets are those of opa-fm's stl_sm_types.h.
#include "app/labd/opa/agent.h"

namespace heddle::labd::opa {
namespace {

using tl::unexpected;
using wire::Field;
using wire::get;
using wire::set;

enum Attribute : std::uint16_t {
    NodeDescription = 0x10,
    NodeInfo = 0x11,
    SwitchInfo = 0x12,
    PortInfo = 0x15,
    KeyTable = 0x16,
    SlToSc = 0x17,
    VlArbitration = 0x18,
    LinearTable = 0x19,
    MulticastTable = 0x1b,
    Led = 0x31,
    CableInfo = 0x32,
    Aggregate = 0x80,
    ScToSc = 0x81,
    ScToSl = 0x82,
    ScToVlR = 0x83,
    ScToVlT = 0x84,
    ScToVlNt = 0x85,
    PortStateInfo = 0x87,
    PortGroupForwarding = 0x88,
    PortGroups = 0x89,
    BufferControl = 0x8a,
    CongestionInfo = 0x8b,
    SwitchCongestion = 0x8d,
    SwitchPortCongestion = 0x8e,
    HfiCongestion = 0x90,
};

constexpr std::size_t portInfoSize = 248;
constexpr std::size_t switchInfoSize = 88;
constexpr std::size_t keysPerBlock = 32;
constexpr std::uint32_t allPorts = 1U << 8;
constexpr std::uint32_t startsConfiguration = 1U << 9;

// PortStates, in PortInfo and in PortStateInfo.
constexpr std::size_t statesOffset = 16;
constexpr Field configurationStarted{"IsSMConfigurationStarted", 10, 1};
constexpr Field neighbourNormal{"NeighborNormal", 11, 1};
constexpr Field physicalState{"PortPhysicalState", 24, 4};
constexpr Field portState{"PortState", 28, 4};
constexpr unsigned polling = 2;
constexpr unsigned linkUp = 5;

constexpr Field lid = at(0, 4);
constexpr Field lmc{"LMC", 22 * 8 + 4, 4};
constexpr Field masterSl{"MasterSMSL", 23 * 8 + 3, 5};
constexpr Field reregister{"ClientReregister", 47 * 8, 1};
constexpr Field masterLid = at(108, 4);
constexpr Field capabilityMask = at(216, 4);
constexpr Field portStateChange{"PortStateChange", 67 * 8 + 5, 1};

// The bytes of PortInfo that a Set replaces, and the fields in which zero means no change.
constexpr std::pair<int, int> writable[] = {{0, 8}, {10, 14}, {21, 44}, {47, 48}, {72, 74}, {78, 104}, {108, 176}};
constexpr Field enabledModes[] = {at(50, 2), at(56, 2), at(62, 2), at(76, 2)};

std::uint64_t widthCode(const Port& port)
{
    return 1U << (port.mode.lanes - 1);
}

Bytes initialPortInfo(const Port& port)
{
    const bool internal = port.number == 0;
    const std::pair<Field, std::uint64_t> values[] = {
        {at(8, 1), 8},                     // preemption table
        {at(9, 1), 8},                     // data VLs
        {at(14, 1), 16},                   // high arbitration table
        {at(15, 1), 16},                   // low one
        {at(20, 1), internal ? 2 : 4},     // fixed or standard connector
        {at(25, 1), 8},                    // operational VLs
        {at(40, 4), 1},                    // the SA's queue pair
        {at(48, 6), 0x0002'0002'0002},     // 25 Gb/s supported, enabled and active
        {at(54, 4), 0x000f'0008},          // widths supported and enabled
        {at(58, 2), 8},                    // trained at 4x
        {at(60, 4), 0x000f'000f},          // downgrades supported and enabled
        {at(68, 2), 4 << 10 | 4 << 5 | 4}, // link modes
        {at(70, 2), 0x0332},               // CRC modes
        {at(74, 4), 0x0002'0002},          // 9B packets supported and enabled
        {at(78, 2), 0x1400},               // flit distance 1
        {at(86, 1), 0xff},                 // largest limit for small packets
        {at(100, 4), 0x88003},             // buffer units
        {at(120, 8), port.gid().high},
        {capabilityMask, 0x0041'0020},
        {at(222, 2), 0x0008}, // shared buffer space
        {at(228, 2), 0x880},  // buffer space
        {at(234, 2), 0x800d}, // replay and wire depths
        {at(237, 1), 7},      // MTU of 10240
        {at(238, 1), 8},      // response time
    };
    Bytes info(portInfoSize);
    for (const auto& [field, value] : values)
        set(info, field, value);
    return info;
}

Bytes initialSwitchInfo()
{
    Bytes info(switchInfoSize);
    set(info, at(0, 4), 49152); // unicast LIDs
    set(info, at(8, 4), 8192);  // multicast LIDs
    set(info, at(70, 2), keysPerBlock);
    set(info, at(74, 2), 0x0101); // linear routing supported and enabled
    set(info, portStateChange, 1);
    return info;
}

// Brings up to date what follows from the state of the link.
void describeLink(Port& port)
{
    const Port* peer = port.peer();
    const auto states = std::span(port.info).subspan(statesOffset);
    const bool up = peer || port.number == 0;
    set(states, physicalState, up ? linkUp : polling);
    set(states, portState, static_cast<unsigned>(port.state));
    set(states, neighbourNormal, peer ? peer->state >= PortState::Armed : up);
    set(port.info, at(44, 1), peer ? peer->number : 0);
    set(port.info, at(64, 2), up ? widthCode(port) : 0);
    set(port.info, at(66, 2), up ? widthCode(port) : 0);
    set(port.info, at(208, 8), peer ? peer->node->guid.value : 0);
    const bool mayManage = port.number == 0 || port.node->mayManage || (peer && peer->node->mayManage);
    set(port.info, at(236, 1), (mayManage ? 8 : 0) | (peer && peer->node->isSwitch() ? 1 : 0));
    set(port.info, capabilityMask, port.capabilities | (port.node->isSm ? 2 : 0));
}

// An adapter's agent speaks for the port that was asked.
Port* portNumbered(const Query& query, std::size_t number)
{
    Node& node = *query.arrival.node;
    if (number >= node.ports.size())
        return nullptr;
    return node.isSwitch() ? &node.ports[number] : &query.arrival;
}

Outcome nodeInfo(const Query& query)
{
    const Node& node = *query.arrival.node;
    const Port& end = query.arrival.endPort();
    const std::pair<Field, std::uint64_t> values[] = {{at(0, 2), 0x8080},
                                                      {at(2, 1), static_cast<unsigned>(node.type)},
                                                      {at(3, 1), node.portCount()},
                                                      {at(4, 4), 0},
                                                      {at(8, 8), node.systemGuid.value},
                                                      {at(16, 8), node.guid.value},
                                                      {at(24, 8), end.guid().value},
                                                      {at(32, 2), end.keys.size()},
                                                      {at(34, 2), node.deviceId},
                                                      {at(36, 4), 0x11},
                                                      {at(40, 1), query.arrival.number},
                                                      {at(41, 3), node.vendorId}};
    for (const auto& [field, value] : values)
        set(query.data, field, value);
    return 44;
}

} // namespace

SubnetAgents::SubnetAgents(Network& network) : m_network(network)
{
    for (Node& node : network.nodes) {
        if (node.isSwitch())
            m_tables[{node.index, SwitchInfo, 0}] = initialSwitchInfo();
        for (Port& port : node.ports) {
            port.info = initialPortInfo(port);
            port.capabilities = get<std::uint32_t>(port.info, capabilityMask);
            port.state = port.cabledTo || port.number == 0 ? PortState::Init : PortState::Down;
            port.keys = {PKey(0x8001), defaultPKey, node.mayManage || node.isSwitch() ? defaultPKey.full() : PKey()};
            port.keys.resize(node.isSwitch() ? keysPerBlock : 16);
        }
    }
}

Outcome SubnetAgents::answer(const Query& query)
{
    const Node& node = *query.arrival.node;
    switch (query.attribute) {
    case NodeDescription:
        if (query.isSet || query.data.size() < 64)
            break;
        std::fill_n(query.data.begin(), 64, 0);
        std::ranges::copy(node.description.left(64), query.data.begin());
        return 64;
    case NodeInfo: return query.isSet ? unexpected(mad::statusUnsupported) : nodeInfo(query);
    case PortInfo: return portInfo(query);
    case PortStateInfo: return portStates(query);
    case KeyTable: return keyTable(query);
    case SlToSc:
    case ScToSl: return blocks(query, 32, 1);
    case ScToVlR:
    case ScToVlT:
    case ScToVlNt: return portTable(query, 32);
    case VlArbitration: return portTable(query, 256);
    case BufferControl: return portTable(query, 136);
    case Led: return portTable(query, 8);
    case CableInfo: return blocks(query, 64, 1);
    case CongestionInfo: return blocks(query, 4, 1);
    case HfiCongestion: return blocks(query, 200, 1);
    case Aggregate: return aggregate(query);
    default: break;
    }
    switch (node.isSwitch() ? query.attribute : 0) {
    case SwitchInfo: return switchInfo(query);
    case ScToSc: return channelMap(query);
    case LinearTable:
    case PortGroupForwarding: return blocks(query, 64, query.count(), 0xff);
    case MulticastTable:
    case PortGroups: return blocks(query, 64, query.count());
    case SwitchCongestion: return blocks(query, 76, 1);
    case SwitchPortCongestion: return blocks(query, 4, query.count());
    default: return unexpected(mad::statusUnsupported);
    }
}

Outcome SubnetAgents::aggregate(const Query& query)
{
    constexpr std::size_t headerSize = 8;
    constexpr Field failed{"Error", 16, 1};
    constexpr Field length{"RequestLength", 25, 7};
    std::size_t used = 0;
    for (std::uint32_t left = query.modifier & 0xff; left > 0; --left) {
        const auto segment = query.data.subspan(used);
        const std::size_t size = get(segment, length) * 8;
        const auto attribute = get<std::uint16_t>(segment, at(0, 2));
        if (segment.size() < headerSize + size || attribute == Aggregate)
            return unexpected(statusBadValue);
        // A segment may be shorter than its attribute.
        Bytes data(segment.begin() + headerSize, segment.begin() + static_cast<std::ptrdiff_t>(headerSize + size));
        data.resize(query.data.size());
        const Outcome outcome =
            answer({query.arrival, query.isSet, attribute, get<std::uint32_t>(segment, at(4, 4)), data});
        set(segment, failed, !outcome);
        if (!outcome)
            return outcome;
        std::copy_n(data.begin(), size, segment.begin() + headerSize);
        used += headerSize + size;
    }
    return used;
}

void SubnetAgents::exchange(const Query& query, std::uint32_t entry, std::span<std::uint8_t> data, std::uint8_t blank)
{
    const TableKey key{query.arrival.node->index, query.attribute, entry};
    if (query.isSet)
        m_tables[key].assign(data.begin(), data.end());
    else if (const auto stored = m_tables.find(key); stored != m_tables.end())
        std::ranges::copy(stored->second, data.begin());
    else
        std::ranges::fill(data, blank);
}

Outcome SubnetAgents::blocks(const Query& query, std::size_t size, std::size_t count, std::uint8_t blank)
{
    if (count == 0 || count * size > query.data.size())
        return unexpected(statusBadValue);
    for (std::uint32_t i = 0; i < count; ++i)
        exchange(query, (query.modifier & 0xffffff) + i, query.data.subspan(i * size, size), blank);
    return count * size;
}

// One entry for each of a run of ports, or one for every port from the first on.
Outcome SubnetAgents::portTable(const Query& query, std::size_t size)
{
    const std::size_t first = query.modifier & 0xff;
    const bool toAll = query.isSet && (query.modifier & allPorts) != 0;
    const std::size_t count = toAll ? query.arrival.node->ports.size() - first : query.count();
    const std::size_t bytes = toAll ? size : count * size;
    if (!portNumbered(query, first) || count == 0 || !portNumbered(query, first + count - 1) ||
        bytes > query.data.size())
        return unexpected(statusBadValue);
    const std::uint32_t section = query.modifier & 0xff0000;
    for (std::size_t i = 0; i < count; ++i)
        exchange(query, section | portNumbered(query, first + i)->number,
                 query.data.subspan(toAll ? 0 : i * size, size));
    return bytes;
}

// The blocks run along the output ports, or along the input ports when each block is for every output.
Outcome SubnetAgents::channelMap(const Query& query)
{
    constexpr std::size_t size = 32;
    const std::size_t last = query.arrival.node->portCount();
    const std::size_t firstIn = query.modifier >> 8 & 0xff;
    const std::size_t firstOut = query.modifier & 0xff;
    const bool allIn = query.isSet && (query.modifier >> 17 & 1) != 0;
    const bool allOut = query.isSet && (query.modifier >> 16 & 1) != 0;
    const std::size_t count = query.count();
    const std::size_t lastIn = allIn ? last : allOut ? firstIn + count - 1 : firstIn;
    const std::size_t lastOut = allOut ? last : firstOut + count - 1;
    if (count == 0 || count * size > query.data.size() || lastIn > last || lastOut > last)
        return unexpected(statusBadValue);
    for (std::size_t in = firstIn; in <= lastIn; ++in) {
        for (std::size_t out = firstOut; out <= lastOut; ++out) {
            const std::size_t block = !allOut ? out - firstOut : allIn ? 0 : in - firstIn;
            exchange(query, static_cast<std::uint32_t>(in << 8 | out), query.data.subspan(block * size, size));
        }
    }
    return count * size;
}

Outcome SubnetAgents::keyTable(const Query& query)
{
    Port* port = portNumbered(query, query.modifier >> 16 & 0xff);
    if (!port || query.count() != 1 || (query.modifier & 0x7ff) != 0)
        return unexpected(statusBadValue);
    for (std::size_t i = 0; i < keysPerBlock; ++i) {
        if (query.isSet && i < port->keys.size())
            port->keys[i] = get<PKey>(query.data, wire::nth(at(0, 2), i));
        set(query.data, wire::nth(at(0, 2), i), i < port->keys.size() ? port->keys[i].value : 0);
    }
    if (query.isSet)
        portChanged(*port);
    return keysPerBlock * 2;
}

Outcome SubnetAgents::switchInfo(const Query& query)
{
    Bytes& info = m_tables.at({query.arrival.node->index, SwitchInfo, 0});
    if (query.isSet) {
        const bool stillChanged = get(info, portStateChange) != 0 && get(query.data, portStateChange) == 0;
        for (const Field& field : {at(12, 8), at(67, 1), at(73, 1), at(77, 3)})
            set(info, field, get(query.data, field));
        set(info, portStateChange, stillChanged);
    }
    std::ranges::copy(info, query.data.begin());
    return switchInfoSize;
}

Outcome SubnetAgents::portInfo(const Query& query)
{
    if (query.count() == 0 || query.count() * portInfoSize > query.data.size())
        return unexpected(statusBadValue);
    for (std::size_t i = 0; i < query.count(); ++i) {
        Port* port = portNumbered(query, (query.modifier & 0xff) + i);
        const auto data = query.data.subspan(i * portInfoSize, portInfoSize);
        if (!port || (query.isSet && !setPortInfo(*port, data)))
            return unexpected(statusBadValue);
        if ((query.modifier & startsConfiguration) != 0 && port->state != PortState::Down)
            set(port->info, wire::shifted(configurationStarted, statesOffset), 1);
        describeLink(*port);
        std::ranges::copy(port->info, data.begin());
        set(data, at(239, 1), query.arrival.number);
    }
    return query.count() * portInfoSize;
}

bool SubnetAgents::setPortInfo(Port& port, ByteView wanted)
{
    for (const auto& [begin, end] : writable)
        std::copy(wanted.begin() + begin, wanted.begin() + end, port.info.begin() + begin);
    for (const Field& field : enabledModes) {
        if (const std::uint64_t modes = get(wanted, field); modes != 0)
            set(port.info, field, modes & get(port.info, at(field.bit / 8 - 2, 2)));
    }
    set(port.info, reregister, 0);
    if (&port.endPort() == &port) {
        m_network.assignLid(port, get<Lid>(wanted, lid), get<std::uint8_t>(wanted, lmc));
        port.smLid = get<Lid>(wanted, masterLid);
        port.smSl = get<std::uint8_t>(wanted, masterSl);
    }
    return setState(port, slice(wanted, statesOffset));
}

bool SubnetAgents::setState(Port& port, ByteView states)
{
    const auto wanted = get<PortState>(states, portState);
    const std::uint64_t physical = get(states, physicalState);
    bool valid = physical == 0 || physical == polling || physical == linkUp;
    if (wanted == PortState::Down || physical == polling) {
        if (port.peer())
            bounced(port);
    } else if (wanted > PortState::Init && wanted != port.state) {
        valid &= wanted <= PortState::Active && static_cast<int>(wanted) == static_cast<int>(port.state) + 1;
        port.state = valid ? wanted : port.state;
    }
    portChanged(port);
    return valid;
}

Outcome SubnetAgents::portStates(const Query& query)
{
    constexpr std::size_t size = 8;
    if (query.count() == 0 || query.count() * size > query.data.size())
        return unexpected(statusBadValue);
    // Every port changes before any is described, as one's state shows in its neighbour's.
    for (std::size_t i = 0; i < query.count(); ++i) {
        Port* port = portNumbered(query, (query.modifier & 0xff) + i);
        if (!port || (query.isSet && !setState(*port, query.data.subspan(i * size, size))))
            return unexpected(statusBadValue);
    }
    for (std::size_t i = 0; i < query.count(); ++i) {
        Port& port = *portNumbered(query, (query.modifier & 0xff) + i);
        describeLink(port);
        const auto data = query.data.subspan(i * size, size);
        set(data, at(0, 4), get(port.info, at(statesOffset, 4)));
        set(data, at(4, 4), get(port.info, at(64, 4)));
    }
    return query.count() * size;
}

void SubnetAgents::linkChanged(Port& port)
{
    port.state = port.plugged ? PortState::Init : PortState::Down;
    set(port.info, wire::shifted(configurationStarted, statesOffset), 0);
    if (port.node->isSwitch())
        set(m_tables.at({port.node->index, SwitchInfo, 0}), portStateChange, 1);
    portChanged(port);
}

Port* SubnetAgents::forward(Node& node, Lid destination) const
{
    if (m_network.byLid(destination) == node.ports.data())
        return node.ports.data();
    const auto block = m_tables.find({node.index, LinearTable, destination.value / 64});
    const std::size_t out = block == m_tables.end() ? 0 : block->second[destination.value % 64];
    return out < node.ports.size() ? node.ports[out].peer() : nullptr;
}

} // namespace heddle::labd::opa
