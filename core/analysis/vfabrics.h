// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/snapshot.h"

namespace heddle::analysis {

// The live vFabrics, from the ports' keys and the groups. `served` is the SA's own list, where it has one.
std::vector<VFabric> liveVFabrics(const Snapshot& snapshot, std::vector<VFabric> served);

// Whether two ports share a partition in which at least one is a full member.
bool canTalk(const KeyTable& a, const KeyTable& b);

// Criteria that are given must all hold.
struct VFabricFilter {
    std::optional<QString> name;
    std::optional<int> index;
    std::optional<PKey> pkey;
    std::optional<ServiceLevel> sl;
    std::optional<ServiceId> service;
    std::optional<Gid> mgid;
    std::optional<Guid> seenFrom; // only those that this port is in, with the members that it can talk to
};

std::vector<VFabric> lookUp(const std::vector<VFabric>& vfabrics, const VFabricFilter& filter);

Membership membershipOf(const VFabric& vfabric, Guid port);
const VFabric* findVFabric(const Snapshot& snapshot, PKey key);

} // namespace heddle::analysis
