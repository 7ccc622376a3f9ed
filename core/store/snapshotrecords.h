// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "store/snapshotvalues.h"

// The fields of each kind of line in a snapshot, said once for writing and for reading. `field(name, value)` may be
// followed by a test that a value from a file has to pass, since the rest of Heddle indexes tables with some of them.
namespace heddle::store::records {

using values::Is;

inline constexpr char magic[] = "heddle-snapshot";

// Without such a test, a missing field stands for zero, empty or unknown. An enumeration is never left out.
inline constexpr auto given = [](const auto& value) { return static_cast<bool>(value); };
inline constexpr auto isLane = [](auto lane) { return lane < 32; };
inline constexpr auto isMap = [](const LaneMap& map) { return std::ranges::all_of(map, isLane); };

struct Head {
    FabricType type{};
    Snapshot::Source source{};
    QDateTime time;
    Guid localPort;
    bool keysRead = false;
    bool groupsRead = false;
    bool saViewPartial = false;
    Guid managerPort; // of the policy files
};

void describe(auto& field, Is<Head> auto& head)
{
    field("type", head.type);
    field("source", head.source);
    field("time", head.time, &QDateTime::isValid);
    field("localPort", head.localPort);
    field("pkeysRead", head.keysRead);
    field("groupsRead", head.groupsRead);
    field("saViewPartial", head.saViewPartial);
    field("filesOf", head.managerPort);
}

void describe(auto& field, Is<Manager> auto& manager)
{
    field("port", manager.port);
    field("lid", manager.lid);
    field("priority", manager.priority);
    field("state", manager.state);
}

void describe(auto& field, Is<Node> auto& node)
{
    field("guid", node.guid, given);
    field("type", node.type);
    field("description", node.description);
    field("alias", node.alias);
    field("systemGuid", node.systemGuid);
    field("vendor", node.vendorId);
    field("device", node.deviceId);
    field("partitionCap", node.partitionCap);
    field("enforcementCap", node.enforcementCap);
    field("multicastCap", node.multicastCap);
    field("multicastTop", node.multicastTop);
    field("enhancedPort0", node.enhancedPort0);
    field("nodeInfo", node.nodeInfo);
    field("switchInfo", node.switchInfo);
}

void describe(auto& field, Is<Port> auto& port)
{
    field("number", port.number);
    field("guid", port.guid);
    field("lid", port.lid);
    field("lmc", port.lmc, [](int lmc) { return lmc < 16; });
    field("peer", port.peer);
    field("state", port.state);
    field("physical", port.physicalState);
    field("width", port.mode.lanes);
    field("speed", port.mode.speed);
    field("widthCode", port.mode.widthCode);
    field("speedCode", port.mode.speedCode);
    field("widths", port.enabledLanes);
    field("speeds", port.enabledSpeeds);
    field("mtu", port.mtu);
    field("mtuCap", port.mtuCap);
    field("vls", port.operationalVls, [](int count) { return count <= 32; });
    field("protection", port.keyProtection);
    field("enforcesIn", port.enforcesInbound);
    field("enforcesOut", port.enforcesOutbound);
    field("capabilities", port.capabilities);
    field("portInfo", port.portInfo);
}

struct PortKeys {
    Guid port;
    KeyTable table;
};

void describe(auto& field, Is<PortKeys> auto& keys)
{
    field("port", keys.port, given);
    field("table", keys.table);
}

void describe(auto& field, Is<Group> auto& group)
{
    field("mgid", group.mgid, &Gid::isMulticast);
    field("mlid", group.mlid);
    field("pkey", group.pkey);
    field("sl", group.sl, [](ServiceLevel sl) { return isLane(sl.value); });
    field("mtu", group.mtu);
    field("rate", group.rate);
    field("qkey", group.qkey);
    field("membersKnown", group.membersKnown);
    field("members", group.members, [](const auto& members) { return std::ranges::is_sorted(members); });
    field("record", group.record);
}

// As the SA serves it: without members, applications or groups.
void describe(auto& field, Is<VFabric> auto& vfabric)
{
    field("name", vfabric.name);
    field("pkey", vfabric.pkey);
    field("index", vfabric.index, [](int index) { return index <= 0xffff; });
    field("sl", vfabric.sl, [](std::optional<ServiceLevel> sl) { return !sl || isLane(sl->value); });
    field("mtu", vfabric.mtu);
    field("rate", vfabric.rate);
    field("bandwidth", vfabric.bandwidth);
    field("record", vfabric.record);
}

struct Remark {
    Finding finding; // without its subject, which is one of these
    std::optional<PortRef> port;
    std::optional<PKey> pkey;
    std::optional<Gid> mgid;
};

void describe(auto& field, Is<Remark> auto& remark)
{
    field("severity", remark.finding.severity);
    field("kind", remark.finding.kind);
    field("message", remark.finding.message);
    field("port", remark.port);
    field("pkey", remark.pkey);
    field("mgid", remark.mgid);
    field("line", remark.finding.line);
    field("file", remark.finding.file);
}

struct PolicyFile {
    policy::Role role{};
    QString path;
    bool missing = false;
    values::Prose text;
};

void describe(auto& field, Is<PolicyFile> auto& file)
{
    field("role", file.role);
    field("path", file.path);
    field("missing", file.missing);
    field("text", file.text);
}

struct Argument {
    QString name;
    QString value;
};

void describe(auto& field, Is<Argument> auto& argument)
{
    field("name", argument.name);
    field("value", argument.value);
}

struct LanesHead {
    int dropped = 0;
};

void describe(auto& field, Is<LanesHead> auto& head)
{
    field("dropped", head.dropped);
}

struct LaneTable {
    QString unread; // why; the rest is then empty
    LaneSource source = LaneSource::Port;
    int operationalVls = 0;
    int highCapacity = 0;
    int lowCapacity = 0;
    bool arbitrates = false;
    Arbitration arbitration;
    std::optional<LaneMap> scBySl;
    std::optional<LaneMap> vlBySc;
};

void describe(auto& field, Is<LaneTable> auto& table)
{
    const auto areTurns = [](const std::vector<Arbitration::Turn>& turns) {
        return turns.size() <= 256 &&
               std::ranges::all_of(turns, [](auto turn) { return isLane(turn.vl) && turn.weight <= 255; });
    };
    const auto isCapacity = [](int entries) { return entries <= 256; };
    const auto isAnyMap = [](const std::optional<LaneMap>& map) { return !map || isMap(*map); };
    field("unread", table.unread);
    field("source", table.source);
    field("vls", table.operationalVls, [](int count) { return count <= 32; });
    field("highCap", table.highCapacity, isCapacity);
    field("lowCap", table.lowCapacity, isCapacity);
    field("arbitrates", table.arbitrates);
    field("high", table.arbitration.high, areTurns);
    field("low", table.arbitration.low, areTurns);
    field("highLimit", table.arbitration.highLimit);
    field("scBySl", table.scBySl, isAnyMap);
    field("vlBySc", table.vlBySc, isAnyMap);
}

void describe(auto& field, Is<PortLanes::Row> auto& row)
{
    field("inputs", row.inputs, [](const PortSet& inputs) { return inputs.any(); });
    field("map", row.map, isMap);
}

// Some ports of one node.
struct NodePorts {
    Guid node;
    PortSet ports;
};

void describe(auto& field, Is<NodePorts> auto& some)
{
    field("node", some.node, given);
    field("ports", some.ports, [](const PortSet& ports) { return ports.any(); });
}

struct MftsHead {
    std::vector<Guid> unread;
    std::size_t askedDirectly = 0;
    std::size_t dropped = 0;
};

void describe(auto& field, Is<MftsHead> auto& head)
{
    field("unread", head.unread);
    field("askedDirectly", head.askedDirectly);
    field("dropped", head.dropped);
}

struct Forwarding {
    Lid mlid;
    NodePorts to;
};

void describe(auto& field, Is<Forwarding> auto& entry)
{
    field("mlid", entry.mlid, [](Lid mlid) { return mlid >= firstMlid && mlid.value < firstMlid.value + mostMlids; });
    describe(field, entry.to);
}

void describe(auto& field, Is<CounterReading> auto& reading)
{
    field("time", reading.time, &QDateTime::isValid);
    field("mads", reading.mads);
    field("unread", reading.unread, [](const auto& ports) { return std::ranges::is_sorted(ports); });
}

void describe(auto& field, Is<PortCounters> auto& counters)
{
    static_assert(allCounters.size() == 22, "version 1 lists these, in this order");
    field("port", counters.port, given);
    field("values", counters.values);
    field("bits", counters.bits, [](const auto& widths) { return std::ranges::max(widths) <= 64; });
}

struct End {
    qint64 lines = 0;
};

void describe(auto& field, Is<End> auto& end)
{
    field("lines", end.lines);
}

} // namespace heddle::store::records
