// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/poller.h"
#include "engine/sidrmessages.h"

#include <map>
#include <set>

namespace heddle::engine {

// What SIDR needs above either connection manager: checks, deadlines, automatic answers and the queue of held requests.
// It runs beside the engine, so that a service answers without a trip to the console.
class SidrDesk {
public:
    explicit SidrDesk(port::Transport& transport); // which outlives it

    void post(const SidrCommand& command, const port::LocalPort& port);
    void receive(const port::Packet& packet);
    int descriptor() const { return m_poller.descriptor(); } // readable when pump() has work
    std::vector<port::CmNews> pump();

private:
    using Clock = port::Cm::Clock;

    struct Service {
        sidr::Offer offer;
        std::set<std::uint32_t> held;
    };

    std::optional<sidr::Refusal> openCm();
    std::optional<sidr::Refusal> ask(port::Ticket ticket, const port::LocalPort& port, const sidr::Query& query);
    std::optional<sidr::Refusal> serve(port::Ticket ticket, const port::LocalPort& port, const sidr::Offer& offer);
    void decide(port::Ticket ticket, SidrCommand::Decide decision);
    void forget(port::Ticket ticket);
    void collect();
    sidr::Request::Fate admit(port::Ticket ticket, Service& service, std::uint32_t request);
    void reply(port::Ticket ticket, const sidr::Offer& offer, std::uint32_t request, sidr::Request::Fate fate);

    port::Transport& m_transport;
    Poller m_poller;
    std::unique_ptr<port::Cm> m_cm;
    std::map<port::Ticket, Clock::time_point> m_deadlines;
    std::map<port::Ticket, Service> m_services;
    std::vector<port::CmNews> m_news;
};

} // namespace heddle::engine
