// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/sidr.h"
#include "port/localport.h"

#include <memory>
#include <rdma/rdma_cma.h>

namespace heddle::port {

using EventChannel = std::unique_ptr<rdma_event_channel, void (*)(rdma_event_channel*)>;
template <typename T>
using Refusable = tl::expected<T, sidr::Refusal>;

Refusable<EventChannel> openEventChannel(); // one that never blocks
sockaddr_storage socketAddress(sidr::IpAddress address, ServiceId id);
sockaddr_storage socketAddress(Gid gid, PKey key, std::optional<ServiceId> id);

// One service in the kernel's connection manager. librdmacm answers with one fixed Q_Key, so this writes the commands
// of rdma_user_cm.h to a channel of its own. Closing the channel rejects whatever is unanswered.
class CmListener {
public:
    static Refusable<CmListener> open(const LocalPort& port, const sidr::Offer& offer);

    int descriptor() const { return m_channel->fd; }
    Refusable<std::optional<sidr::Request>> next();
    void answer(std::uint32_t request, const sidr::Answer& answer);

private:
    explicit CmListener(EventChannel channel) : m_channel(std::move(channel)) {}

    template <typename Command>
    bool write(std::uint32_t verb, const Command& command, std::size_t responseSize = 0);

    EventChannel m_channel;
    std::uint32_t m_lastNumber = 0;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_waiting; // our number, and the kernel's, which it reuses
};

} // namespace heddle::port
