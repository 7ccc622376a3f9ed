// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labport/protocol.h"

#include <atomic>
#include <pthread.h>

namespace heddle::labport {

// An open /dev/infiniband/umad0. It makes the checks for which the kernel needs only the caller's own state, so that a
// send costs no round trip. Any thread may call it. Failures are negative errno values.
class Device {
public:
    static int openMad(const char* folder, std::uint64_t node, int flags);
    static int openSm(const char* folder, std::uint64_t node);
    static Device* find(int fd);
    static void forget(int fd);

    ssize_t read(void* buffer, std::size_t size);
    ssize_t write(const void* buffer, std::size_t size);
    int ioctl(unsigned long request, void* argument);

private:
    enum class Agent : std::uint8_t { Unused, Plain, OwnRmpp, DriverRmpp };
    static constexpr std::size_t buckets = 4096;

    int submit(Verb verb, const void* payload, std::size_t size);
    int registerAgent(const ib_user_mad_reg_req2& request);
    bool isSendable(Agent agent, const std::uint8_t* mad, std::size_t size) const;
    std::size_t segmentSize(const std::uint8_t* mad) const;
    std::atomic<std::uint32_t>& pendingLike(const std::uint8_t* mad);
    ssize_t readQueued(void* buffer, std::size_t size);

    std::atomic<bool> m_open;
    int m_fd;
    int m_requests;
    bool m_blocking;
    std::size_t m_largestMad;
    pthread_mutex_t m_reading;
    pthread_mutex_t m_writing;
    std::atomic<Agent> m_agents[maxAgents];
    // Requests in flight, by a hash of the TID. Only a TID that may be a duplicate waits for the supervisor's verdict.
    std::atomic<std::uint32_t> m_pending[buckets];
};

} // namespace heddle::labport
