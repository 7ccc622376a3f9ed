// SPDX-License-Identifier: GPL-3.0-or-later
#include "port/cmlistener.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <endian.h>
#include <fcntl.h>
#include <infiniband/ib.h>
#include <unistd.h>

// The kernel's header repeats names that librdmacm's has too.
namespace abi {
#include <rdma/rdma_user_cm.h>
}

namespace heddle::port {
namespace {

using Cause = sidr::Refusal::Cause;

tl::unexpected<sidr::Refusal> refuse(Cause cause)
{
    return tl::unexpected(sidr::Refusal{cause, errno});
}

template <typename Address>
sockaddr_storage stored(const Address& address)
{
    sockaddr_storage storage{};
    std::memcpy(&storage, &address, sizeof address);
    return storage;
}

void putGid(void* to, Gid gid)
{
    const std::uint64_t halves[] = {htobe64(gid.high), htobe64(gid.low)};
    std::memcpy(to, halves, sizeof halves);
}

std::uint64_t addressOf(const void* response)
{
    return reinterpret_cast<std::uintptr_t>(response);
}

} // namespace

Refusable<EventChannel> openEventChannel()
{
    EventChannel channel(rdma_create_event_channel(), rdma_destroy_event_channel);
    if (!channel)
        return refuse(Cause::NoCm);
    fcntl(channel->fd, F_SETFL, O_NONBLOCK);
    return channel;
}

sockaddr_storage socketAddress(sidr::IpAddress address, ServiceId id)
{
    const std::uint16_t port = htobe16(sidr::portOf(id));
    if (address.isV4())
        return stored(sockaddr_in{AF_INET, port, {htobe32(static_cast<std::uint32_t>(address.bits.low))}});
    sockaddr_in6 v6{AF_INET6, port};
    putGid(&v6.sin6_addr, address.bits);
    return stored(v6);
}

sockaddr_storage socketAddress(Gid gid, PKey key, std::optional<ServiceId> id)
{
    sockaddr_ib address{.sib_family = AF_IB, .sib_pkey = htobe16(key.value)};
    putGid(&address.sib_addr, gid);
    address.sib_sid = id ? htobe64(id->value) : 0;
    address.sib_sid_mask = id ? UINT64_MAX : 0;
    return stored(address);
}

template <typename Command>
bool CmListener::write(std::uint32_t verb, const Command& command, std::size_t responseSize)
{
    const struct {
        abi::rdma_ucm_cmd_hdr header;
        Command body;
    } message{{verb, sizeof command, static_cast<std::uint16_t>(responseSize)}, command};
    return ::write(m_channel->fd, &message, sizeof message) >= 0;
}

Refusable<CmListener> CmListener::open(const LocalPort& port, const sidr::Offer& offer)
{
    auto channel = openEventChannel();
    if (!channel)
        return tl::unexpected(channel.error());
    CmListener listener(std::move(*channel));

    // RDMA_PS_IB takes an ID of any of the three port spaces. A listener on the wildcard GID would reject everything.
    abi::rdma_ucm_create_id_resp created{};
    const abi::rdma_ucm_create_id create{.uid = 1, // the kernel drops events for 0
                                         .response = addressOf(&created),
                                         .ps = static_cast<std::uint16_t>(offer.address ? RDMA_PS_UDP : RDMA_PS_IB),
                                         .qp_type = IBV_QPT_UD};
    if (!listener.write(abi::RDMA_USER_CM_CMD_CREATE_ID, create, sizeof created))
        return refuse(Cause::System);

    const sockaddr_storage address = offer.address ? socketAddress(offer.address, offer.id)
                                                   : socketAddress(port.gid(), defaultPKey.full(), offer.id);
    abi::rdma_ucm_bind bind{.id = created.id, .addr_size = sizeof(sockaddr_ib)};
    if (offer.address)
        bind.addr_size = offer.address.isV4() ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
    std::memcpy(&bind.addr, &address, sizeof bind.addr);
    const abi::rdma_ucm_listen listen{.id = created.id, .backlog = 2 * sidr::queueLength};
    if (listener.write(abi::RDMA_USER_CM_CMD_BIND, bind) && listener.write(abi::RDMA_USER_CM_CMD_LISTEN, listen))
        return listener;
    if (errno == EADDRINUSE)
        return refuse(Cause::Taken);
    if (errno == EACCES)
        return refuse(Cause::Privileged);
    return refuse(offer.address && (errno == ENODEV || errno == EADDRNOTAVAIL) ? Cause::NoAddress : Cause::System);
}

Refusable<std::optional<sidr::Request>> CmListener::next()
{
    abi::rdma_ucm_event_resp event{};
    const abi::rdma_ucm_get_event get{addressOf(&event)};
    while (write(abi::RDMA_USER_CM_CMD_GET_EVENT, get, sizeof event)) {
        if (event.event == RDMA_CM_EVENT_DEVICE_REMOVAL)
            return refuse(Cause::DeviceRemoved);
        if (event.event != RDMA_CM_EVENT_CONNECT_REQUEST)
            continue;
        m_waiting.emplace_back(++m_lastNumber, event.id);
        return sidr::Request{.number = m_lastNumber,
                             .data = sidr::unpadded({event.param.ud.private_data, event.param.ud.private_data_len})};
    }
    if (errno == EAGAIN || errno == EINTR)
        return std::nullopt;
    return refuse(Cause::System);
}

// If a command fails the asker hears nothing, as after any lost packet.
void CmListener::answer(std::uint32_t request, const sidr::Answer& answer)
{
    const auto waiting = std::ranges::find_if(m_waiting, [&](const auto& each) { return each.first == request; });
    if (waiting == m_waiting.end())
        return;
    const std::uint32_t id = waiting->second;
    m_waiting.erase(waiting);

    const ByteView data = slice(answer.data, 0, sidr::answerRoom);
    const auto size = static_cast<std::uint8_t>(data.size());
    if (answer.status == sidr::Status::Valid) {
        abi::rdma_ucm_accept accept{
            .conn_param = {.qp_num = answer.qpn, .qkey = answer.qkey, .private_data_len = size, .valid = 1}, .id = id};
        std::ranges::copy(data, accept.conn_param.private_data);
        write(abi::RDMA_USER_CM_CMD_ACCEPT, accept);
    } else {
        abi::rdma_ucm_reject reject{.id = id, .private_data_len = size};
        std::ranges::copy(data, reject.private_data);
        write(abi::RDMA_USER_CM_CMD_REJECT, reject);
    }
    abi::rdma_ucm_destroy_id_resp destroyed{};
    const abi::rdma_ucm_destroy_id destroy{.response = addressOf(&destroyed), .id = id};
    write(abi::RDMA_USER_CM_CMD_DESTROY_ID, destroy, sizeof destroyed);
}

} // namespace heddle::port
