// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/bytes.h"
#include "base/descriptor.h"

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <unordered_map>

namespace heddle::labd {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

// The supervisor's only thread. Every MAD passes through it twice, which is why it is not Qt's event loop.
class Loop {
public:
    using Timer = std::pair<Clock::time_point, std::uint64_t>;

    Loop();

    void watch(int fd, std::uint32_t events, std::function<void(std::uint32_t)> handler);
    void change(int fd, std::uint32_t events);
    void forget(int fd);

    Timer after(Clock::duration delay, std::function<void()> action);
    void cancel(const Timer& timer) { m_timers.erase(timer); }
    // Runs once the events in hand are dealt with, so that output leaves in batches.
    void later(std::function<void()> action) { m_later.push_back(std::move(action)); }

    void run();
    void stop() { m_running = false; }

private:
    int millisecondsToWait() const;

    Descriptor m_epoll;
    std::unordered_map<int, std::shared_ptr<std::function<void(std::uint32_t)>>> m_handlers;
    std::map<Timer, std::function<void()>> m_timers;
    std::vector<std::function<void()>> m_later;
    std::uint64_t m_timersMade = 0;
    bool m_running = true;
};

// A stream socket that never blocks the loop.
class Stream : public std::enable_shared_from_this<Stream> {
public:
    // Is given all unconsumed input and says how much it has used.
    using Reader = std::function<std::size_t(ByteView)>;

    Stream(Loop& loop, Descriptor socket);
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream();

    void read(Reader reader, std::function<void()> closed);
    void write(const void* bytes, std::size_t size);
    std::size_t unsent() const { return m_output.size() - m_sent; }
    Descriptor takeAttachment() { return std::move(m_attachment); }
    pid_t peer() const;

private:
    void updateWatch();
    void receive(bool ending);
    void flush();

    Loop& m_loop;
    Descriptor m_socket;
    Descriptor m_attachment;
    Reader m_reader;
    std::function<void()> m_closed;
    Bytes m_input;
    Bytes m_output;
    std::size_t m_sent = 0;
    std::uint32_t m_events = 0;
};

// Listens on a socket in `folder` for as long as the result lives.
Descriptor listen(Loop& loop, const char* folder, const char* name,
                  std::function<void(const std::shared_ptr<Stream>&)> accepted);

} // namespace heddle::labd
