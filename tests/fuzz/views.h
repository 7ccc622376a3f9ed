// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/counters.h"
#include "fabric/lanes.h"
#include "fabric/mft.h"
#include "present/table.h"

// Puts what a decoder has let through before the analyses, tables and inspector, which rely on it.
namespace heddle::fuzz {

void show(const present::Table& table);
SnapshotPtr withVFabrics(Snapshot snapshot, std::vector<VFabric> served = {});
void showTopology(const SnapshotPtr& snapshot);
void showVFabrics(const SnapshotPtr& snapshot);
void showMulticast(const SnapshotPtr& snapshot, const Mfts& tables);
void showLanes(const SnapshotPtr& snapshot, const std::vector<std::pair<PortRef, Result<PortLanes>>>& ports);
void showCounters(const CounterReading& reading);

} // namespace heddle::fuzz
