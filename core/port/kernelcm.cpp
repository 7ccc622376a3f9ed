// SPDX-License-Identifier: GPL-3.0-or-later
#include "port/cm.h"
#include "port/cmlistener.h"
#include "wire/ib/sa.h"

#include <algorithm>
#include <cerrno>
#include <endian.h>
#include <map>

namespace heddle::port {
namespace {

namespace pathRecord = wire::ib::pathRecord;
using Cause = sidr::Refusal::Cause;

sockaddr* generic(sockaddr_storage& address)
{
    return reinterpret_cast<sockaddr*>(&address);
}

// The path that the kernel found, as the SA would give it.
Bytes recordOf(const ibv_sa_path_rec& path, ServiceId id)
{
    Bytes record(pathRecord::layout.size);
    wire::set(record, pathRecord::serviceId, id.value);
    wire::setBytes(record, pathRecord::dgid, path.dgid.raw);
    wire::setBytes(record, pathRecord::sgid, path.sgid.raw);
    // The address may have led to a RoCE port, whose paths have other things where the LIDs would be.
    const std::vector<LocalPort> ports = listPorts();
    if (std::ranges::find(ports, wire::getGid(record, pathRecord::sgid), &LocalPort::gid) != ports.end()) {
        wire::set(record, pathRecord::dlid, be16toh(path.dlid));
        wire::set(record, pathRecord::slid, be16toh(path.slid));
    }
    wire::set(record, pathRecord::reversible, path.reversible != 0);
    wire::set(record, pathRecord::pkey, be16toh(path.pkey));
    wire::set(record, pathRecord::sl, path.sl);
    wire::set(record, pathRecord::mtu, path.mtu);
    wire::set(record, pathRecord::rate, path.rate);
    wire::set(record, pathRecord::packetLifeTime, path.packet_life_time);
    return record;
}

// SIDR through librdmacm. It makes no QP: with one, the kernel would turn an unusual Q_Key into an error.
class KernelCm final : public Cm {
public:
    explicit KernelCm(std::function<void(int)> watch) : m_watch(std::move(watch)) {}

    void ask(Ticket ticket, const LocalPort& from, const sidr::Query& query) override
    {
        if (!m_channel) {
            auto channel = openEventChannel();
            if (!channel)
                return m_news.push_back({ticket, channel.error()});
            m_channel = std::move(*channel);
            m_watch(m_channel->fd);
        }
        Asking& asking = m_queries[ticket] = {.ticket = ticket, .query = query};
        rdma_cm_id* id = nullptr;
        if (rdma_create_id(m_channel.get(), &id, &asking, RDMA_PS_UDP) != 0)
            return finish(ticket, sidr::Refusal{Cause::NoCm, errno});
        asking.id.reset(id);

        const PKey key(wire::get(query.path, pathRecord::pkey));
        sockaddr_storage source = socketAddress(from.gid(), key, std::nullopt);
        sockaddr_storage target = query.address
                                      ? socketAddress(query.address, query.id)
                                      : socketAddress(wire::getGid(query.path, pathRecord::dgid), key, query.id);
        if (rdma_resolve_addr(id, query.address ? nullptr : generic(source), generic(target), timeoutOf(asking)) != 0)
            finish(ticket, unresolved(asking, errno));
    }

    void expire(Ticket ticket) override
    {
        const auto found = m_queries.find(ticket);
        if (found == m_queries.end())
            return;
        if (found->second.sent)
            resolve(found->second, std::nullopt);
        else
            finish(ticket, unresolved(found->second, ETIMEDOUT));
    }

    void listen(Ticket ticket, const LocalPort& on, const sidr::Offer& offer) override
    {
        auto listener = CmListener::open(on, offer);
        if (!listener)
            return m_news.push_back({ticket, listener.error()});
        m_watch(listener->descriptor());
        m_services.emplace(ticket, std::move(*listener));
        m_news.push_back({ticket, Listening{}});
    }

    void answer(Ticket ticket, std::uint32_t request, const sidr::Answer& answer) override
    {
        if (const auto service = m_services.find(ticket); service != m_services.end())
            service->second.answer(request, answer);
    }

    void drop(Ticket ticket) override
    {
        m_queries.erase(ticket);
        m_services.erase(ticket);
    }

    std::vector<CmNews> pump() override
    {
        for (rdma_cm_event* event = nullptr; m_channel && rdma_get_cm_event(m_channel.get(), &event) == 0;) {
            // An id cannot be destroyed while one of its events is unacknowledged.
            const rdma_cm_event copy = *event;
            const rdma_ud_param& reply = event->param.ud;
            Bytes data = sidr::unpadded({static_cast<const std::uint8_t*>(reply.private_data), reply.private_data_len});
            rdma_ack_cm_event(event);
            advance(*static_cast<Asking*>(copy.id->context), copy, std::move(data));
        }
        for (auto service = m_services.begin(); service != m_services.end();)
            service = takeRequests(service->first, service->second) ? std::next(service) : m_services.erase(service);
        return std::exchange(m_news, {});
    }

private:
    struct Asking {
        Ticket ticket = 0;
        sidr::Query query;
        std::unique_ptr<rdma_cm_id, int (*)(rdma_cm_id*)> id{nullptr, rdma_destroy_id};
        bool addressKnown = false;
        std::optional<Clock::time_point> sent;
    };

    static int timeoutOf(const Asking& asking) { return static_cast<int>(asking.query.timeoutMs); }

    static sidr::Refusal unresolved(const Asking& asking, int error)
    {
        return {asking.addressKnown ? Cause::NoRoute : asking.query.address ? Cause::NoAddress : Cause::System, error};
    }

    void advance(Asking& asking, const rdma_cm_event& event, Bytes data)
    {
        if (event.event == RDMA_CM_EVENT_DEVICE_REMOVAL)
            finish(asking.ticket, sidr::Refusal{Cause::DeviceRemoved});
        else if (event.event == RDMA_CM_EVENT_ADDR_RESOLVED)
            route(asking);
        else if (event.event == RDMA_CM_EVENT_ROUTE_RESOLVED)
            send(asking);
        else if (!asking.sent)
            finish(asking.ticket, unresolved(asking, event.status == -1 ? EIO : -event.status));
        else if (event.event == RDMA_CM_EVENT_ESTABLISHED)
            resolve(asking, {{sidr::Status::Valid, event.param.ud.qp_num, event.param.ud.qkey, std::move(data)}});
        else if (event.event == RDMA_CM_EVENT_ADDR_ERROR) // an answer with Q_Key 0, whose QPN the kernel withholds
            resolve(asking, {{.data = std::move(data)}});
        else if (event.event == RDMA_CM_EVENT_UNREACHABLE && event.status > 0) // the same event as for silence
            resolve(asking, {{.status = static_cast<sidr::Status>(event.status), .data = std::move(data)}});
        else if (event.event == RDMA_CM_EVENT_UNREACHABLE)
            resolve(asking, std::nullopt);
    }

    void route(Asking& asking)
    {
        asking.addressKnown = true;
        ibv_path_data given{.flags = IBV_PATH_FLAG_GMP | IBV_PATH_FLAG_PRIMARY | IBV_PATH_FLAG_BIDIRECTIONAL};
        const ByteView path = slice(asking.query.path, 0, sizeof given.path);
        std::ranges::copy(path, reinterpret_cast<std::uint8_t*>(&given.path));
        const int failed = asking.query.address ? rdma_resolve_route(asking.id.get(), timeoutOf(asking))
                                                : rdma_set_option(asking.id.get(), RDMA_OPTION_IB, RDMA_OPTION_IB_PATH,
                                                                  &given, sizeof given);
        if (failed)
            finish(asking.ticket, unresolved(asking, errno));
    }

    void send(Asking& asking)
    {
        if (asking.query.address && asking.id->route.num_paths > 0)
            asking.query.path = recordOf(*asking.id->route.path_rec, asking.query.id);
        rdma_conn_param request{.private_data = asking.query.data.data(),
                                .private_data_len = static_cast<std::uint8_t>(asking.query.data.size())};
        asking.sent = Clock::now();
        if (rdma_connect(asking.id.get(), &request) != 0)
            finish(asking.ticket, sidr::Refusal{Cause::System, errno});
    }

    void resolve(const Asking& asking, std::optional<sidr::Answer> answer)
    {
        const auto elapsed = (Clock::now() - *asking.sent) / std::chrono::microseconds(1);
        finish(asking.ticket,
               sidr::Resolution{std::move(answer), static_cast<std::uint32_t>(elapsed), asking.query.path});
    }

    void finish(Ticket ticket, decltype(CmNews::what) what)
    {
        m_news.push_back({ticket, std::move(what)});
        m_queries.erase(ticket);
    }

    // Bounded, so that a flood cannot starve the caller. False when the service has ended.
    bool takeRequests(Ticket ticket, CmListener& listener)
    {
        for (std::size_t count = 0; count < sidr::queueLength; ++count) {
            auto request = listener.next();
            if (!request)
                m_news.push_back({ticket, request.error()});
            if (!request || !*request)
                return request.has_value();
            m_news.push_back({ticket, std::move(**request)});
        }
        return true;
    }

    std::function<void(int)> m_watch;
    EventChannel m_channel{nullptr, rdma_destroy_event_channel}; // outlives the queries
    std::map<Ticket, Asking> m_queries;
    std::map<Ticket, CmListener> m_services;
    std::vector<CmNews> m_news;
};

} // namespace

std::unique_ptr<Cm> openKernelCm(std::function<void(int)> watch)
{
    return std::make_unique<KernelCm>(std::move(watch));
}

} // namespace heddle::port
