// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/snapshot.h"
#include "present/table.h"

#include <QJsonObject>

// The tables of nodes, cables, vFabrics and their members, and the same as JSON.
namespace heddle::present {

Table nodeTable(const SnapshotPtr& snapshot);
// A row for each host, whose adapters are told by the first word of their names.
Table hostTable(const std::shared_ptr<const Topology>& topology);
Table cableTable(const SnapshotPtr& snapshot);
Table vfabricTable(const SnapshotPtr& snapshot, Snapshot::Part<std::vector<VFabric>> vfabrics);
Table memberTable(const SnapshotPtr& snapshot, const VFabric& vfabric);
Table findingTable(std::vector<Finding> findings);

// Why members may be missing from every vFabric; empty when all ports were read.
QString unreadPorts(const Snapshot& snapshot);

QJsonObject toJson(const Snapshot& snapshot, const VFabric& vfabric);
QJsonObject toJson(const Finding& finding);

} // namespace heddle::present
