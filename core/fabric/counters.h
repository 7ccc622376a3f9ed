// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/snapshot.h"

#include <array>

namespace heddle {

enum class Counter : std::uint8_t {
    // Errors
    SymbolErrors,
    LinkRecoveries,
    LinkDowned,
    ReceiveErrors,
    RemotePhysicalErrors,
    RelayErrors,
    Discards,
    SendConstraintErrors,
    ReceiveConstraintErrors,
    IntegrityErrors,
    BufferOverruns,
    Vl15Dropped,
    ConfigurationErrors,
    UncorrectableErrors,
    // Traffic
    Wait,
    Congestion,
    SentData,
    ReceivedData,
    SentPackets,
    ReceivedPackets,
    SentMulticast,
    ReceivedMulticast,
};

inline constexpr auto allCounters = [] {
    std::array<Counter, static_cast<std::size_t>(Counter::ReceivedMulticast) + 1> all{};
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = static_cast<Counter>(i);
    return all;
}();
inline constexpr auto errorCounters = std::span(allCounters).first<static_cast<std::size_t>(Counter::Wait)>();

template <typename T, std::size_t Size = allCounters.size()>
struct ByCounter : std::array<T, Size> {
    T& operator[](Counter counter) { return this->data()[static_cast<std::size_t>(counter)]; }
    const T& operator[](Counter counter) const { return this->data()[static_cast<std::size_t>(counter)]; }
};

const char* counterName(Counter counter, FabricType type); // as in the specification
const char* metricName(Counter counter);                   // the same on both kinds of fabric
bool existsOn(Counter counter, FabricType type);
std::optional<Counter> counterNamed(std::string_view name);

// Data counters count 4-byte words on InfiniBand, at any link width, and 8-byte flits on Omni-Path.
constexpr int bytesPerDataUnit(FabricType type)
{
    return type == FabricType::OmniPath ? 8 : 4;
}

constexpr std::uint64_t saturatingSum(std::uint64_t a, std::uint64_t b)
{
    return a + std::min(b, ~a);
}

// What a link can carry in each direction, after its line code; 0 when unknown.
double bytesPerSecond(LinkMode mode);

struct PortCounters {
    PortRef port;
    qint64 time = 0; // milliseconds on a steady clock
    ByCounter<std::uint64_t> values{};
    ByCounter<std::uint8_t> bits{}; // 0: not offered, or not asked for

    bool has(Counter counter) const { return bits[counter] != 0; }
    // It has stopped at its highest value.
    bool isSaturated(Counter counter) const
    {
        return has(counter) && values[counter] == ~std::uint64_t{0} >> (64 - bits[counter]);
    }
    std::uint64_t errors() const;
};

struct CounterRequest {
    enum class Scope : std::uint8_t { Errors, ErrorsAndWait, Everything };

    Scope scope = Scope::Everything;
    int pace = 0; // MADs a second at most; 0 for no limit
    Guid node;    // null: all
};

// One pass over the fabric.
struct CounterReading {
    SnapshotPtr snapshot;
    QDateTime time;
    std::vector<PortCounters> ports; // sorted
    std::vector<PortRef> unread;     // sorted
    std::vector<Finding> findings;   // why
    std::size_t mads = 0;
};

} // namespace heddle
