// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/sidr.h"
#include "port/transport.h"

#include <functional>
#include <variant>

namespace heddle::port {

// Names one query or one service. Whoever starts it chooses the number.
using Ticket = std::uint32_t;

struct Listening {
    auto tie() { return std::tie(); }
};

// A Resolution or a Refusal is the last news of its ticket.
struct CmNews {
    Ticket ticket = 0;
    std::variant<sidr::Refusal, sidr::Resolution, Listening, sidr::Request> what;

    auto tie() { return std::tie(ticket, what); }
};

// A connection manager, as far as SIDR needs one: the kernel's, or our own in the lab. No call blocks, and every
// outcome comes through pump().
class Cm {
public:
    using Clock = std::chrono::steady_clock;

    virtual ~Cm() = default;

    virtual void ask(Ticket ticket, const LocalPort& from, const sidr::Query& query) = 0;
    // Ends a query whose time is up, as silent or as one that never found a path.
    virtual void expire(Ticket ticket) = 0;
    virtual void listen(Ticket ticket, const LocalPort& on, const sidr::Offer& offer) = 0;
    virtual void answer(Ticket ticket, std::uint32_t request, const sidr::Answer& answer) = 0;
    // Ends a query or a service without news. Requests that await an answer are rejected.
    virtual void drop(Ticket ticket) = 0;

    // What it needs beside pump(), if it moves its own MADs.
    virtual void receive(const Packet&) {}
    virtual std::optional<Clock::time_point> nextRetry() const { return std::nullopt; }
    virtual std::vector<CmNews> pump() = 0;
};

// `watch` is given each descriptor that is readable when pump() has work.
std::unique_ptr<Cm> openKernelCm(std::function<void(int)> watch);

} // namespace heddle::port
