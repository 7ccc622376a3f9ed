// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/lanes.h"
#include "fabric/snapshot.h"

#include <QCoreApplication>
#include <map>

namespace heddle::analysis {

// Who sends on each SL.
class SlUse {
    Q_DECLARE_TR_FUNCTIONS(SlUse)

public:
    SlUse() = default;
    // `byRules` are SLs that the manager's files may give to any path.
    explicit SlUse(const Snapshot& snapshot, LaneSet byRules = {});

    const QStringList& users(int sl) const { return m_users[sl]; }
    LaneSet all() const { return m_all; }
    LaneSet at(const PortView& port) const; // a host's link carries only those of its own partitions

private:
    std::array<QStringList, 32> m_users;
    std::map<PKey, LaneSet> m_byKey;
    LaneSet m_all;
    LaneSet m_everywhere;
    Snapshot::Part<KeyTables> m_keys = std::make_shared<KeyTables>();
    Snapshot::Part<Topology> m_topology = std::make_shared<Topology>();
};

enum class LaneFault : std::uint8_t { None, Dropped, NotOperational, NoWeight };

LaneFault faultOf(const PortLanes& lanes, int vl);
// Whole sentences about a faulty lane; `where` names the ports.
Finding findingOf(LaneFault fault, int sl, int vl, const QStringList& users, const QString& where, PortRef subject);
Finding droppedRecords(int count);
std::vector<Finding> checkLanes(const Topology& topology, const PortLanes& lanes, const SlUse& use);
LaneSet busyLanes(const PortLanes& lanes, LaneSet sls); // the operational VLs that those SLs reach

// The SLs of a row that the other port maps otherwise: for the same inputs, where both have several rows.
LaneSet differingSls(const PortLanes& lanes, const PortLanes::Row& row, const PortLanes& other);
// One phrase for each way in which two ports differ; none when they agree.
QStringList differences(const PortLanes& lanes, const PortLanes& other);

// The ports that an audit reads, a node's next to each other, and the inputs that carry data to one of them.
std::vector<PortRef> auditedPorts(const Topology& topology);
PortSet dataInputs(const Node& node, PortNumber output);

// Takes the ports of a fabric one at a time, and keeps equal tables once.
class LaneAuditor {
    Q_DECLARE_TR_FUNCTIONS(LaneAuditor)

public:
    LaneAuditor(SnapshotPtr snapshot, SlUse use);

    void add(PortRef port, const Result<PortLanes>& lanes);
    LaneAudit finish(int dropped) &&;

private:
    using Key =
        std::tuple<PortRole, int, std::vector<LaneMap>, std::optional<PortLanes::Channels>, std::optional<Arbitration>>;

    void report(Finding finding, std::vector<PortRef> ports);
    void findOutliers();

    SnapshotPtr m_snapshot;
    SlUse m_use;
    LaneAudit m_audit;
    std::map<Key, std::size_t> m_groups;
    std::map<std::tuple<LaneFault, int, int>, std::vector<PortRef>> m_faults; // by SL and VL
    std::map<std::string, std::vector<PortRef>> m_unread;                     // by cause
};

} // namespace heddle::analysis
