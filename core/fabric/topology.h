// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/ids.h"
#include "fabric/units.h"

#include <QByteArray>
#include <QString>
#include <unordered_map>
#include <vector>

namespace heddle {

enum class NodeType : std::uint8_t { Adapter = 1, Switch = 2, Router = 3 };
enum class PortState : std::uint8_t { Unknown, Down, Init, Armed, Active };

// A physical port. Unlike an index, it stays valid from one snapshot to the next.
struct PortRef {
    Guid node;
    PortNumber port = 0;

    explicit operator bool() const { return static_cast<bool>(node); }
    auto operator<=>(const PortRef&) const = default;
};

struct Port {
    Guid guid; // set on end ports only: an adapter's ports and a switch's port 0
    PortRef peer;
    Lid lid; // likewise
    PortNumber number = 0;
    std::uint8_t lmc = 0;
    PortState state = PortState::Unknown; // Unknown: its PortInfo was not read
    std::uint8_t physicalState = 0;
    LinkMode mode;                   // of a port that is up
    std::uint16_t enabledLanes = 0;  // bit n: n lanes
    std::uint16_t enabledSpeeds = 0; // bitOf(Speed)
    std::uint16_t mtu = 0;           // bytes, in use; 0 when unknown
    std::uint16_t mtuCap = 0;
    std::uint8_t operationalVls = 0; // how many data VLs
    std::uint8_t keyProtection = 0;  // M_KeyProtectBits; from 2 up, a Get needs the key
    bool enforcesInbound = false;    // P_Keys, on a switch
    bool enforcesOutbound = false;
    std::uint32_t capabilities = 0;
    QByteArray portInfo; // as read, with keys blanked

    bool isUp() const { return state > PortState::Down; }
    bool operator==(const Port&) const = default;
};

struct Node {
    Guid guid;
    Guid systemGuid;
    NodeType type = NodeType::Adapter;
    QString description;     // verbatim and untrusted
    QString alias;           // from the node-name map
    std::vector<Port> ports; // by number; entry 0 is unused except on a switch
    std::uint32_t vendorId = 0;
    std::uint16_t deviceId = 0;
    std::uint16_t partitionCap = 0;   // keys that an end port holds; 0 when unknown
    std::uint16_t enforcementCap = 0; // keys that a switch's other ports hold
    std::uint16_t multicastCap = 0;
    std::uint16_t multicastTop = 0;
    bool enhancedPort0 = false;
    QByteArray nodeInfo; // as read
    QByteArray switchInfo;

    // Topology fills in these two.
    QString host; // "gpu001" of "gpu001 mlx5_0"; empty for all but the adapters of a named host
    QString name; // the shortest name that no other node has

    bool isSwitch() const { return type == NodeType::Switch; }
    bool isAggregationNode() const; // the SHARP engine of a switch, which poses as an adapter
    bool isHostAdapter() const { return type == NodeType::Adapter && !isAggregationNode(); }
    const Port* port(std::size_t number) const { return number < ports.size() ? &ports[number] : nullptr; }
    Lid lidOf(PortNumber number) const; // where to send a MAD about that port
    void setPortCount(PortNumber count);
    bool operator==(const Node&) const = default;
};

// A port and its node inside one Topology, which must outlive it.
struct PortView {
    const Node* node = nullptr;
    const Port* port = nullptr;

    explicit operator bool() const { return port != nullptr; }
    PortRef ref() const { return {node->guid, port->number}; }
    QString name() const; // the node's, with the port's number unless it is the node's only end port
};

struct Cable {
    PortView a; // the lower GUID and port
    PortView b;
};

// The nodes and cables of a subnet, indexed. Immutable.
class Topology {
public:
    Topology() = default;
    // Keeps the first of nodes with one GUID, and only cables that both ends agree on.
    explicit Topology(std::vector<Node> nodes);
    Topology(Topology&&) = default;
    Topology& operator=(Topology&&) = default;

    const std::vector<Node>& nodes() const { return m_nodes; }           // by GUID
    const std::vector<PortView>& endPorts() const { return m_endPorts; } // by node GUID and number
    std::vector<Cable> cables() const;

    const Node* node(Guid guid) const;
    std::size_t indexOf(const Node& node) const { return &node - m_nodes.data(); }
    PortView port(PortRef ref) const;
    PortView portByGuid(Guid portGuid) const;
    PortView portByLid(Lid lid) const;     // any LID of a port's LMC range
    QString portName(Guid portGuid) const; // the GUID itself for an absent port

private:
    void nameNodes();

    std::vector<Node> m_nodes;
    std::vector<PortView> m_endPorts;
    std::unordered_map<Guid, std::size_t> m_byNodeGuid;
    std::unordered_map<Guid, PortView> m_byPortGuid;
    std::vector<PortView> m_byLid;
};

} // namespace heddle
