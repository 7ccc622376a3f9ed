// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/ids.h"
#include "base/result.h"

#include <vector>

namespace heddle::port {

// A port of this machine, as the kernel describes it.
struct LocalPort {
    std::string adapter;
    PortNumber number = 0;
    FabricType type = FabricType::InfiniBand;
    Guid guid;
    Guid nodeGuid;
    std::uint64_t prefix = 0;
    Lid lid;
    Lid smLid;
    ServiceLevel smSl;
    std::uint8_t state = 0; // 1 down, 2 init, 3 armed, 4 active
    std::vector<PKey> keys; // by index

    bool isUp() const { return state > 1; }
    bool isActive() const { return state == 4; }
    Gid gid() const { return {prefix, guid.value}; }
    std::string name() const { return adapter + '/' + std::to_string(number); }
    // The index of a partition's key, full if we hold it so.
    std::optional<std::uint16_t> indexOf(PKey key) const;
    bool operator==(const LocalPort&) const = default;
};

// Empty fields match any port.
struct PortChoice {
    std::string adapter;
    int number = 0;

    bool matches(const LocalPort& port) const
    {
        return (adapter.empty() || adapter == port.adapter) && (number == 0 || number == port.number);
    }
};

// Every InfiniBand and Omni-Path port; Ethernet ports are left out.
std::vector<LocalPort> listPorts();
std::vector<LocalPort> activePorts(const PortChoice& choice);
// Reads a known port's changing facts again.
Result<LocalPort> reread(LocalPort known);
// The first active match or, failing that, the first that has a link.
Result<LocalPort> choosePort(const std::vector<LocalPort>& ports, const PortChoice& choice);

} // namespace heddle::port
