// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/lanes.h"

#include "fabric/text.h"

#include <set>

namespace heddle::analysis {
namespace {

struct LaneChecks {
    Q_DECLARE_TR_FUNCTIONS(LaneChecks)
};

using FaultyLanes = std::set<std::tuple<LaneFault, int, int>>; // with the SL and the VL

FaultyLanes faultsOf(const PortLanes& lanes, LaneSet sls)
{
    FaultyLanes faults;
    for (const PortLanes::Row& row : lanes.rows) {
        for (int sl = 0; sl < lanes.slCount(); ++sl) {
            const int vl = lanes.lane(row, sl).vl;
            if (const LaneFault fault = sls[sl] ? faultOf(lanes, vl) : LaneFault::None; fault != LaneFault::None)
                faults.emplace(fault, sl, vl);
        }
    }
    return faults;
}

PortRole roleOf(const Topology& topology, const PortView& view)
{
    if (!view.node->isSwitch())
        return view.node->type == NodeType::Router ? PortRole::Router : PortRole::Adapter;
    const Node* peer = topology.node(view.port->peer.node);
    return peer && peer->isSwitch() ? PortRole::SwitchToSwitch : PortRole::SwitchToHost;
}

// Omni-Path gives an adapter only the SLs of its own vFabrics, so those that one of two lacks are no difference.
bool differOnlyInMembership(PortLanes a, PortLanes b)
{
    if (!a.channels || !b.channels)
        return false;
    for (int sl = 0; sl < a.slCount(); ++sl) {
        if (a.channels->scBySl[sl] == dropLane || b.channels->scBySl[sl] == dropLane)
            a.channels->scBySl[sl] = b.channels->scBySl[sl] = dropLane;
    }
    return differences(a, b).isEmpty();
}

} // namespace

SlUse::SlUse(const Snapshot& snapshot, LaneSet byRules) : m_keys(snapshot.keys), m_topology(snapshot.topology)
{
    const auto use = [this](std::size_t sl, const QString& user) {
        m_all.set(sl);
        if (!m_users[sl].contains(user))
            m_users[sl] << user;
    };
    for (const VFabric& vfabric : *snapshot.vfabrics) {
        if (!vfabric.sl || vfabric.sl->value >= m_users.size() || (snapshot.keysRead && vfabric.members.empty()))
            continue;
        use(vfabric.sl->value, vfabric.name.isEmpty() ? text(vfabric.pkey) : vfabric.name);
        // A key that several vFabrics share does not tell which of them a port is in.
        if (std::ranges::count(*snapshot.vfabrics, vfabric.pkey, &VFabric::pkey) == 1)
            m_byKey[vfabric.pkey].set(vfabric.sl->value);
    }
    for (const Group& group : *snapshot.groups) {
        if (group.sl.value >= m_users.size())
            continue;
        if (!m_all[group.sl.value])
            use(group.sl.value, tr("multicast"));
        if (snapshot.type == FabricType::InfiniBand)
            m_byKey[group.pkey.base()].set(group.sl.value);
    }
    if (snapshot.type == FabricType::OmniPath)
        return;
    m_everywhere = byRules & ~m_all;
    for (std::size_t sl = 0; sl < m_users.size(); ++sl) {
        if (m_everywhere[sl])
            use(sl, tr("QoS rule"));
    }
    // Whatever asks the SA for no path sends on SL 0.
    m_everywhere.set(0);
    if (!m_all[0])
        use(0, tr("default"));
}

LaneSet SlUse::at(const PortView& port) const
{
    const PortView host = port.node->isSwitch() ? m_topology->port(port.port->peer) : port;
    const auto keys = host && !host.node->isSwitch() ? m_keys->find(host.port->guid) : m_keys->end();
    if (keys == m_keys->end())
        return m_all;
    LaneSet sls = m_everywhere;
    for (const PKey key : keys->second) {
        if (const auto found = m_byKey.find(key.base()); found != m_byKey.end())
            sls |= found->second;
    }
    return sls;
}

LaneFault faultOf(const PortLanes& lanes, int vl)
{
    if (vl == dropLane)
        return LaneFault::Dropped;
    if (lanes.operationalVls && vl >= lanes.operationalVls)
        return LaneFault::NotOperational;
    // A port with one VL does not arbitrate.
    const auto& tables = lanes.arbitration;
    return tables && lanes.operationalVls != 1 && !tables->highWeight(vl) && !tables->lowWeight(vl)
               ? LaneFault::NoWeight
               : LaneFault::None;
}

Finding findingOf(LaneFault fault, int sl, int vl, const QStringList& users, const QString& where, PortRef subject)
{
    const QString level = users.isEmpty() ? LaneChecks::tr("SL %1").arg(sl)
                                          : LaneChecks::tr("SL %1 (%2)").arg(QString::number(sl), users.join(", "));
    const QString lane = QString::number(vl);
    if (fault == LaneFault::Dropped)
        return {Severity::Error, "sl-to-vl15",
                LaneChecks::tr("%1 maps to VL15, which drops its packets, at %2.").arg(level, where), subject};
    if (fault == LaneFault::NotOperational)
        return {Severity::Error, "vl-not-operational",
                LaneChecks::tr("%1 maps to VL%2, beyond the operational VLs, at %3.").arg(level, lane, where), subject};
    return {
        Severity::Warning, "zero-weight",
        LaneChecks::tr("%1 maps to VL%2, which has weight 0 and may get no bandwidth, at %3.").arg(level, lane, where),
        subject};
}

Finding droppedRecords(int count)
{
    return {Severity::Warning, "lane-records-dropped",
            LaneChecks::tr("Dropped %n record(s) that named a port which the node lacks.", nullptr, count)};
}

std::vector<Finding> checkLanes(const Topology& topology, const PortLanes& lanes, const SlUse& use)
{
    std::vector<Finding> findings;
    for (const auto& [fault, sl, vl] : faultsOf(lanes, use.at(topology.port(lanes.port))))
        findings.push_back(findingOf(fault, sl, vl, use.users(sl), outputName(topology, lanes.port), lanes.port));
    return findings;
}

LaneSet busyLanes(const PortLanes& lanes, LaneSet sls)
{
    LaneSet busy;
    for (const PortLanes::Row& row : lanes.rows) {
        for (int sl = 0; sl < lanes.slCount(); ++sl) {
            const int vl = lanes.lane(row, sl).vl;
            if (sls[sl] && vl != dropLane && faultOf(lanes, vl) != LaneFault::NotOperational)
                busy.set(vl);
        }
    }
    return busy;
}

LaneSet differingSls(const PortLanes& lanes, const PortLanes::Row& row, const PortLanes& other)
{
    LaneSet sls;
    for (const PortLanes::Row& counterpart : other.rows) {
        if (lanes.rows.size() > 1 && other.rows.size() > 1 && (row.inputs & counterpart.inputs).none())
            continue;
        for (int sl = 0; sl < lanes.slCount(); ++sl)
            sls[sl] = sls[sl] || lanes.lane(row, sl) != other.lane(counterpart, sl);
    }
    return sls;
}

QStringList differences(const PortLanes& lanes, const PortLanes& other)
{
    QStringList found;
    LaneSet sls;
    for (const PortLanes::Row& row : lanes.rows)
        sls |= differingSls(lanes, row, other);
    if (sls.any())
        found << LaneChecks::tr("the map of SL %1").arg(portSetText(PortSet(sls.to_ulong())));
    const auto against = [](const QString& what, const auto& one, const auto& another) {
        return LaneChecks::tr("%1 (%2 against %3)").arg(what).arg(one).arg(another);
    };
    if (lanes.operationalVls != other.operationalVls)
        found << against(LaneChecks::tr("operational VLs"), lanes.operationalVls, other.operationalVls);
    if (lanes.arbitration.has_value() != other.arbitration.has_value())
        found << LaneChecks::tr("having arbitration tables");
    if (!lanes.arbitration || !other.arbitration)
        return found;
    if (lanes.arbitration->high != other.arbitration->high)
        found << LaneChecks::tr("the high-priority table");
    if (lanes.arbitration->low != other.arbitration->low)
        found << LaneChecks::tr("the low-priority table");
    const auto limit = [](const PortLanes& of) {
        return of.arbitration->highLimit ? QString::number(*of.arbitration->highLimit) : LaneChecks::tr("none");
    };
    if (lanes.arbitration->highLimit != other.arbitration->highLimit)
        found << against(LaneChecks::tr("the high limit"), limit(lanes), limit(other));
    return found;
}

std::vector<PortRef> auditedPorts(const Topology& topology)
{
    std::vector<PortRef> ports;
    for (const Node& node : topology.nodes()) {
        for (const Port& port : node.ports) {
            // A SHARP engine and the port that leads to it carry no host's traffic.
            const Node* peer = topology.node(port.peer.node);
            if (port.number && port.isUp() && !node.isAggregationNode() && !(peer && peer->isAggregationNode()))
                ports.push_back({node.guid, port.number});
        }
    }
    return ports;
}

PortSet dataInputs(const Node& node, PortNumber output)
{
    PortSet inputs;
    for (const Port& port : node.ports)
        inputs[port.number] = port.number != 0 && port.number != output && port.isUp();
    return inputs;
}

LaneAuditor::LaneAuditor(SnapshotPtr snapshot, SlUse use) : m_snapshot(std::move(snapshot)), m_use(std::move(use)) {}

void LaneAuditor::add(PortRef port, const Result<PortLanes>& lanes)
{
    if (!lanes) {
        m_unread[lanes.error().subject].push_back(port);
        m_audit.unread.push_back(port);
        return;
    }
    ++(lanes->source == LaneSource::Sa ? m_audit.fromSa : m_audit.fromPorts);
    const PortView view = m_snapshot->topology->port(port);
    const PortRole role = roleOf(*m_snapshot->topology, view);
    // Which inputs have which map follows from the cabling, so it does not part two groups.
    std::vector<LaneMap> maps;
    for (const PortLanes::Row& row : lanes->rows)
        maps.push_back(row.map);
    std::ranges::sort(maps);
    const auto [group, isNew] = m_groups.try_emplace(
        {role, lanes->operationalVls, std::move(maps), lanes->channels, lanes->arbitration}, m_audit.groups.size());
    if (isNew)
        m_audit.groups.push_back({role, *lanes});
    m_audit.groups[group->second].ports.push_back(port);
    for (const auto& fault : faultsOf(*lanes, m_use.at(view)))
        m_faults[fault].push_back(port);
}

void LaneAuditor::report(Finding finding, std::vector<PortRef> ports)
{
    m_audit.findings.push_back(std::move(finding));
    m_audit.findingPorts.push_back(std::move(ports));
}

// A group is an outlier when the largest of its role is at least four times its size.
void LaneAuditor::findOutliers()
{
    const LaneAudit::Group* usual = nullptr;
    for (LaneAudit::Group& group : m_audit.groups) {
        if (!usual || usual->role != group.role)
            usual = &group;
        group.names = outputNames(*m_snapshot->topology, group.ports);
        group.outlier = group.ports.size() * 4 <= usual->ports.size() &&
                        !(group.role == PortRole::Adapter && differOnlyInMembership(group.example, usual->example));
        if (!group.outlier)
            continue;
        const QStringList ways = differences(group.example, usual->example);
        report({Severity::Warning, "lane-outlier",
                tr("The tables at %3 differ from those of %L1 similar ports in %2.")
                    .arg(usual->ports.size())
                    .arg(ways.isEmpty() ? tr("their maps") : ways.join(", "), group.names),
                group.ports.front()},
               group.ports);
    }
}

LaneAudit LaneAuditor::finish(int dropped) &&
{
    const auto where = [this](const std::vector<PortRef>& ports) {
        const QString names = outputNames(*m_snapshot->topology, ports);
        return ports.size() == 1 ? names : tr("%L1 ports: %2").arg(ports.size()).arg(names);
    };
    for (auto& [key, ports] : m_faults) {
        const auto [fault, sl, vl] = key;
        report(findingOf(fault, sl, vl, m_use.users(sl), where(ports), ports.front()), ports);
    }
    std::ranges::stable_sort(m_audit.groups, {}, [](const LaneAudit::Group& group) {
        return std::pair(group.role, -std::ssize(group.ports));
    });
    findOutliers();
    for (const auto& [cause, ports] : m_unread)
        report({Severity::Warning, "lanes-unread",
                tr("Not checked: %1. %2").arg(where(ports), QString::fromStdString(cause)), ports.front()},
               ports);
    m_audit.dropped = dropped;
    if (dropped)
        report(droppedRecords(dropped), {});
    return std::move(m_audit);
}

} // namespace heddle::analysis
