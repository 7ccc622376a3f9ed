// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/sidrmessages.h"
#include "port/transport.h"

#include <variant>

// What crosses the seam above the engine. Each message lists its members in tie(), which is how it crosses a pipe.
namespace heddle::engine {

using BatchId = std::uint32_t;

struct Request {
    Bytes mad;
    Lid to;                        // 0: the SA
    std::uint32_t timeoutMs = 200; // of each try; 0 awaits no reply
    std::uint8_t retries = 2;
    PKey key = defaultPKey;
    std::optional<ServiceLevel> sl; // the manager's when not given

    auto tie() { return std::tie(mad, to, timeoutMs, retries, key, sl); }
};

struct Reply {
    enum class Outcome : std::uint8_t { NotSent, Answered, Timeout, Malformed, Refused };

    Outcome outcome = Outcome::NotSent;
    int error = 0; // errno, when the kernel refused to send
    Bytes mad;

    auto tie() { return std::tie(outcome, error, mad); }
};

struct Statistics {
    std::uint64_t sent = 0;
    std::uint64_t answered = 0;
    std::uint64_t timeouts = 0;
    std::uint64_t busy = 0;
    std::uint64_t dropped = 0; // short, oversized, stray or nonsensical
    std::uint64_t reports = 0;
    std::uint64_t repeatedReports = 0;

    auto tie() { return std::tie(sent, answered, timeouts, busy, dropped, reports, repeatedReports); }
};

struct Submit {
    BatchId batch = 0;
    std::vector<Request> requests;

    auto tie() { return std::tie(batch, requests); }
};

struct Cancel {
    BatchId batch = 0;

    auto tie() { return std::tie(batch); }
};

// Answered by a Finished of one Reply, which is Refused when another program holds the slot.
struct Claim {
    BatchId batch = 0;
    port::Slot slot;

    auto tie() { return std::tie(batch, slot.managementClass, slot.version, slot.method); }
};

// Sent when the engine closes, also when its console was killed.
struct Farewell {
    std::vector<Request> requests;

    auto tie() { return std::tie(requests); }
};

using Command = std::variant<Submit, Cancel, Claim, Farewell, SidrCommand>;

// Always the first event, unless that is Lost.
struct PortChanged {
    port::LocalPort port;

    auto tie()
    {
        return std::tie(port.adapter, port.number, port.type, port.guid, port.nodeGuid, port.prefix, port.lid,
                        port.smLid, port.smSl, port.state, port.keys);
    }
};

struct Finished {
    BatchId batch = 0;
    std::vector<Reply> replies; // in the order of the requests
    Statistics statistics;

    auto tie() { return std::tie(batch, replies, statistics); }
};

struct Progress {
    BatchId batch = 0;
    std::uint32_t done = 0;

    auto tie() { return std::tie(batch, done); }
};

// A MAD of a claimed slot. A Report has been acknowledged already, and its repeats are left out.
struct Incoming {
    Lid from;
    std::int64_t timeMs = 0; // since 1970
    Bytes mad;

    auto tie() { return std::tie(from, timeMs, mad); }
};

// Always the last event.
struct Lost {
    Error error;

    auto tie() { return std::tie(error.kind, error.subject, error.code); }
};

using Event = std::variant<PortChanged, Finished, Progress, Incoming, Lost, port::CmNews>;

// The engine, in this thread or in an agent. One thread uses it.
class Channel {
public:
    virtual ~Channel() = default;

    virtual void post(Command command) = 0;
    virtual int descriptor() const = 0;    // readable when pump() has work
    virtual std::vector<Event> pump() = 0; // never blocks
};

} // namespace heddle::engine
