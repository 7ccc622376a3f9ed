// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/counters.h"

#include <deque>
#include <map>

// What successive readings of the counters say.
namespace heddle::analysis {

// Events that each came within the quiet period of the one before.
struct Spell {
    std::uint64_t count = 0; // 0 again after a quiet period
    qint64 last = 0;
};

struct PortActivity {
    PortCounters counters;
    bool fresh = true; // false: the port missed the latest reading, and these are its last values
    // Each second, between the last two readings. Empty after the first, across a reset, and when saturated.
    std::optional<double> sent; // bytes
    std::optional<double> received;
    std::optional<double> wait; // ticks
    std::optional<double> errorRate;
    std::optional<double> load;                               // of the busier direction, from 0 to 1
    ByCounter<std::uint64_t, errorCounters.size()> counted{}; // since the baseline
    int resets = 0;                                           // by someone else, since the baseline
    std::uint32_t growing = 0;                                // bit n: counter n is part of `errors`
    Spell errors;
    Spell downs;

    std::uint64_t newErrors() const;
};

// Immutable once made.
struct Activity {
    SnapshotPtr snapshot = std::make_shared<Snapshot>();
    QDateTime time;                  // of the latest reading; null before the first
    QDateTime baseline;              // the first reading, or the one that the user chose
    std::vector<PortActivity> ports; // sorted
    std::vector<Finding> findings;
    std::size_t unread = 0;
    std::size_t mads = 0;

    const PortActivity* find(PortRef port) const;
};

using ActivityPtr = std::shared_ptr<const Activity>;

Activity advance(const Activity& before, const CounterReading& reading);
Activity rebased(Activity activity); // counts errors from its latest reading on

// "SymbolErrorCounter 12, PortRcvErrors saturated"
QString listErrors(const PortCounters& port, FabricType type);

// Rates over time in bounded memory: a while for every port, and longer for pinned ones.
class RateHistory {
public:
    static constexpr std::size_t mostSamples = 500'000;
    static constexpr std::size_t mostPerPort = 8640; // a day of readings ten seconds apart
    static constexpr std::size_t mostPinned = 8;

    struct Sample {
        qint64 time = 0; // milliseconds since the epoch
        float sent = 0;  // each is NaN when unknown
        float received = 0;
        float wait = 0;
        float errors = 0;
    };

    void add(const Activity& activity);
    bool pin(PortRef port); // false when too many are
    void unpin(PortRef port) { m_pinned.erase(port); }
    std::vector<PortRef> pinned() const;
    std::vector<Sample> of(PortRef port) const;

private:
    std::deque<std::vector<std::pair<PortRef, Sample>>> m_rounds;
    std::size_t m_samples = 0;
    std::map<PortRef, std::deque<Sample>> m_pinned;
};

} // namespace heddle::analysis
