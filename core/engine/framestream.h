// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/messages.h"
#include "engine/poller.h"

namespace heddle::engine {

// Raise it whenever a message changes.
inline constexpr std::uint32_t agentProtocol = 3;

// Messages over a pair of descriptors, without ever blocking. Each side starts with a greeting, and what comes before
// it, such as a login banner, is passed over.
class FrameStream {
public:
    FrameStream(int in, int out, Poller& poller);

    void write(Command command);
    void write(Event event);
    void flush();
    bool isFlushed() const { return m_pending.empty(); }
    std::uint64_t bytesRead() const { return m_bytesRead; }
    // What has arrived whole. Fails once the stream has ended or is garbled, and nothing is left to give.
    template <typename Message>
    Result<std::vector<Message>> read();

private:
    template <typename Message>
    void append(Message& message);
    void fill();
    Result<> passGreeting();

    int m_in;
    int m_out;
    Poller& m_poller;
    Bytes m_received;
    Bytes m_pending;
    std::size_t m_written = 0;
    std::uint64_t m_bytesRead = 0;
    bool m_greeted = false;
    bool m_ended = false;
    bool m_awaitsRoom = false;
};

} // namespace heddle::engine
