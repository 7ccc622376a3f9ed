// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "fabric/finding.h"

#include <QStringList>
#include <array>
#include <bitset>

// Which virtual lane a packet takes out of a port, and how the lanes divide the link.
namespace heddle {

inline constexpr int dropLane = 15; // for management alone: data mapped to it is discarded

using LaneMap = std::array<std::uint8_t, 32>;
using LaneSet = std::bitset<32>; // of SLs or of VLs
using PortSet = std::bitset<256>;

enum class LaneSource : std::uint8_t { Auto, Port, Sa, Files };

struct Lane {
    int vl = 0;
    std::optional<int> sc; // on Omni-Path

    bool operator==(const Lane&) const = default;
};

struct Arbitration {
    struct Turn {
        int vl = 0;
        int weight = 0; // in 64 bytes

        auto operator<=>(const Turn&) const = default;
    };

    static constexpr int noLimit = 255; // as InfiniBand's high limit

    // In table order, without the entries of weight 0, which a port skips.
    std::vector<Turn> high;
    std::vector<Turn> low;
    std::optional<int> highLimit = 0; // 4 KB blocks of high priority before a turn of low; nothing is no limit

    int highWeight(int vl) const;
    int lowWeight(int vl) const;
    // Each VL's percentage of the link while all of the `busy` ones have 4 KB packets waiting.
    std::array<double, 32> shares(LaneSet busy) const;
    auto operator<=>(const Arbitration&) const = default;
};

// The tables of one output port.
struct PortLanes {
    struct Row {
        LaneMap map{};  // the VL by SL; on Omni-Path, the leaving SC by the arriving one
        PortSet inputs; // that have this map; an adapter has input 0 alone

        bool operator==(const Row&) const = default;
    };

    struct Channels {
        LaneMap scBySl{};
        LaneMap vlBySc{};

        auto operator<=>(const Channels&) const = default;
    };

    PortRef port;
    LaneSource source = LaneSource::Port;
    std::vector<Row> rows;                  // by lowest input; no two have the same map
    std::optional<Channels> channels;       // on Omni-Path
    std::optional<Arbitration> arbitration; // nothing where the port has none, or did not give it
    int operationalVls = 0;                 // 0: unknown
    int highCapacity = 0;                   // entries that the arbitration tables hold
    int lowCapacity = 0;

    int slCount() const { return channels ? 32 : 16; }
    void add(PortNumber input, const LaneMap& map);
    const Row* rowOf(PortNumber input) const;
    Lane lane(const Row& row, int sl) const;
    Lane laneOfChannel(const Row& row, int arrivingSc) const;
    bool operator==(const PortLanes&) const = default;
};

// What one read of several ports gave.
struct LaneReading {
    std::vector<Result<PortLanes>> ports; // in the order asked
    int dropped = 0;                      // records that name a port which their node lacks
};

// Ports with the same job, whose tables are expected to agree.
enum class PortRole : std::uint8_t { Adapter, Router, SwitchToHost, SwitchToSwitch };

struct LaneAudit {
    struct Group {
        PortRole role = PortRole::Adapter;
        PortLanes example;
        std::vector<PortRef> ports;
        QString names; // of those ports, folded
        bool outlier = false;
    };

    std::vector<Group> groups; // by role, the largest first
    std::vector<Finding> findings;
    std::vector<std::vector<PortRef>> findingPorts; // every port that each finding concerns
    std::vector<PortRef> unread;
    std::size_t fromSa = 0;
    std::size_t fromPorts = 0;
    int dropped = 0;
};

QString portSetText(const PortSet& ports); // "0-3, 7"
QString outputName(const Topology& topology, PortRef port);
QString outputNames(const Topology& topology, std::span<const PortRef> ports, int most = 4);

} // namespace heddle
