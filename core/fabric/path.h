// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/lanes.h"
#include "fabric/snapshot.h"

namespace heddle {

// Two end ports, and what a host would say of its traffic when it asks the SA for a path.
struct PathRequest {
    PortRef from; // port 0 of a switch
    PortRef to;
    std::optional<PKey> pkey;
    std::optional<ServiceLevel> sl; // tells apart Omni-Path vFabrics that share a P_Key
    std::optional<ServiceId> service;
    std::optional<int> qosClass;
    LaneSource source = LaneSource::Auto;

    void choose(const Snapshot& snapshot, const VFabric& vfabric)
    {
        pkey = vfabric.pkey;
        sl = std::ranges::count(*snapshot.vfabrics, vfabric.pkey, &VFabric::pkey) > 1 ? vfabric.sl : std::nullopt;
    }
    bool operator==(const PathRequest&) const = default;
};

// One cable of a path.
struct Hop {
    PortRef out;
    PortRef to;
    PortNumber input = 0;                 // by which the packet entered the node of `out`; 0 at the start
    std::vector<PortNumber> alternatives; // other ports of that node that lead as near to the destination
    std::optional<Lane> lane;             // nothing when the SL or the port's tables are unknown
    std::optional<int> highWeight;        // of that VL; these three are empty without arbitration tables
    std::optional<int> lowWeight;
    std::optional<double> share; // percent, while every lane in use is saturated
};

// The static route between two ports, as the switches' forwarding tables give it.
struct Path {
    enum class SlSource : std::uint8_t { Unknown, Sa, Files, VFabric };

    SnapshotPtr snapshot;
    PathRequest request;
    std::vector<Hop> hops;
    bool arrives = false; // otherwise a finding says where it ends
    std::optional<PKey> pkey;
    std::optional<ServiceLevel> sl;
    SlSource slSource = SlSource::Unknown;
    std::optional<int> mtu;  // bytes, from the SA
    std::optional<int> rate; // Mb/s, from the SA
    QString file;            // that decided the SL; empty when none did, or the files are not known
    int line = 0;
    QString reason; // why that SL, in whole sentences
    std::vector<Finding> findings;
};

} // namespace heddle
