// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "port/cm.h"

#include <map>

namespace heddle::engine {

// SIDR in MADs of our own, for the lab alone: on a real host the kernel takes every reply.
class MadCm final : public port::Cm {
public:
    using Send = std::function<void(const port::Address&, ByteView)>;

    static constexpr int mostTries = 16;

    explicit MadCm(Send send, std::function<Clock::time_point()> now = Clock::now);
    MadCm(const MadCm&) = delete;
    MadCm& operator=(const MadCm&) = delete;
    ~MadCm() override;

    void ask(port::Ticket ticket, const port::LocalPort& from, const sidr::Query& query) override;
    void expire(port::Ticket ticket) override;
    void listen(port::Ticket ticket, const port::LocalPort& on, const sidr::Offer& offer) override;
    void answer(port::Ticket ticket, std::uint32_t request, const sidr::Answer& answer) override;
    void drop(port::Ticket ticket) override;
    void receive(const port::Packet& packet) override;
    std::optional<Clock::time_point> nextRetry() const override;
    std::vector<port::CmNews> pump() override;

private:
    struct Asking {
        port::Address to;
        Bytes mad;
        Bytes path;
        Clock::time_point sent;
        Clock::time_point retry;
        int tries = 0;
    };

    struct Service {
        ServiceId id;
        std::uint32_t lastNumber = 0;
        std::map<std::uint32_t, port::Packet> waiting;
    };

    void transmit(Asking& asking);
    void resolve(port::Ticket ticket, std::optional<sidr::Answer> answer);
    void receiveRequest(const port::Packet& packet);

    Send m_send;
    std::function<Clock::time_point()> m_now;
    std::map<port::Ticket, Asking> m_queries;
    std::map<port::Ticket, Service> m_services;
    std::vector<port::CmNews> m_news;
    std::uint32_t m_lastRequestId;
};

} // namespace heddle::engine
