// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/messages.h"
#include "engine/poller.h"
#include "engine/sidrdesk.h"

#include <array>
#include <deque>
#include <functional>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace heddle::engine {

using Clock = std::chrono::steady_clock;

struct Settings {
    int smpWindow = 4; // VL15 has no flow control, and this is what OpenSM allows itself
    int saWindow = 4;
    int otherWindow = 16;
    std::function<Clock::time_point()> now = Clock::now;
};

// The one place that sends a MAD. Batches take turns, so a short one never waits for a long one.
class Engine final : public Channel {
public:
    Engine(std::unique_ptr<port::Transport> transport, Settings settings);
    ~Engine() override;
    static Result<std::unique_ptr<Channel>> open(const port::PortChoice& choice, Settings settings);

    void post(Command command) override;
    int descriptor() const override { return m_poller.descriptor(); }
    std::vector<Event> pump() override;

private:
    enum Lane : std::uint8_t { SmpLane, SaLane, OtherLane, LaneCount };

    struct Batch {
        std::vector<Request> requests;
        std::vector<Reply> replies;
        std::size_t done = 0;
        Clock::time_point lastProgress;
    };

    struct Attempt {
        BatchId batch;
        std::uint32_t index;
        std::uint8_t repeats = 0; // after a busy or malformed reply
    };

    struct Turn {
        BatchId batch;
        std::deque<Attempt> waiting;
    };

    struct Flight {
        Attempt attempt;
        Lane lane; // LaneCount: nothing waits for it any more
        Clock::time_point deadline;
    };

    void handle(Submit submit);
    void handle(Cancel cancel);
    void handle(const Claim& claim);
    void handle(Farewell farewell);
    void handle(const SidrCommand& command);

    static Lane laneOf(ByteView mad);
    void refill();
    void launch(Attempt attempt, Lane lane);
    port::Address addressOf(const Request& request) const;
    void receive(port::Packet packet);
    void receiveUnsolicited(port::Packet packet);
    void land(std::uint32_t tid, Reply reply);
    void finish(Attempt attempt, Reply reply);
    void runTimers();
    void setAlarm();
    void rereadPort();
    void askNewMaster();
    void lose(Error error);

    std::unique_ptr<port::Transport> m_transport;
    Settings m_settings;
    Poller m_poller;
    std::unique_ptr<SidrDesk> m_sidr; // from the first use
    port::LocalPort m_port;
    std::optional<Clock::time_point> m_portRead;
    std::optional<Clock::time_point> m_alarm;
    std::unordered_map<BatchId, Batch> m_batches;
    std::array<std::deque<Turn>, LaneCount> m_turns;
    std::array<int, LaneCount> m_room;
    std::unordered_map<std::uint32_t, Flight> m_flights; // by TID
    std::multimap<Clock::time_point, Attempt> m_resting;
    std::deque<std::pair<Clock::time_point, std::size_t>> m_reportsByAge;
    std::unordered_set<std::size_t> m_reportsSeen;
    std::vector<Request> m_farewell;
    std::vector<Event> m_events;
    Statistics m_statistics;
    std::uint32_t m_nextTid = 1;
    bool m_lost = false;
};

} // namespace heddle::engine
