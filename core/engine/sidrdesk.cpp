// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/sidrdesk.h"

#include "engine/madcm.h"
#include "wire/ib/cm.h"
#include "wire/ib/sa.h"

namespace heddle::engine {

using namespace std::chrono_literals;
using Cause = sidr::Refusal::Cause;
using Fate = sidr::Request::Fate;

SidrDesk::SidrDesk(port::Transport& transport) : m_transport(transport) {}

std::optional<sidr::Refusal> SidrDesk::openCm()
{
    if (m_cm)
        return std::nullopt;
    if (!m_transport.isLab()) {
        m_cm = port::openKernelCm([this](int fd) { m_poller.watch(fd, true, false); });
        return std::nullopt;
    }
    const auto claimed = m_transport.claim({static_cast<std::uint8_t>(wire::mad::Class::Cm), wire::ib::cm::classVersion,
                                            static_cast<std::uint8_t>(wire::mad::Method::Send)});
    if (!claimed)
        return sidr::Refusal{Cause::LabHostBusy, claimed.error().code};
    // A failed send is a lost packet, which the retries cover.
    m_cm = std::make_unique<MadCm>(
        [&transport = m_transport](const port::Address& to, ByteView mad) { (void)transport.send(to, mad, 0ms, 0); });
    return std::nullopt;
}

void SidrDesk::post(const SidrCommand& command, const port::LocalPort& port)
{
    std::optional<sidr::Refusal> refusal;
    if (const auto* decision = std::get_if<SidrCommand::Decide>(&command.what)) {
        decide(command.ticket, *decision);
    } else {
        forget(command.ticket);
        if (const auto* query = std::get_if<sidr::Query>(&command.what))
            refusal = ask(command.ticket, port, *query);
        else if (const auto* offer = std::get_if<sidr::Offer>(&command.what))
            refusal = serve(command.ticket, port, *offer);
    }
    if (refusal)
        m_news.push_back({command.ticket, *refusal});
    m_poller.setAlarm(0ns);
}

std::optional<sidr::Refusal> SidrDesk::ask(port::Ticket ticket, const port::LocalPort& port, const sidr::Query& query)
{
    if (const auto refusal = sidr::check(query))
        return refusal;
    const PKey key(wire::get(query.path, wire::ib::pathRecord::pkey));
    if (!query.address && !(key.isValid() && port.indexOf(key)))
        return sidr::Refusal{Cause::NotMember, key.base().value};
    if (const auto refusal = openCm())
        return refusal;
    m_cm->ask(ticket, port, query);
    m_deadlines[ticket] = Clock::now() + query.timeoutMs * 1ms;
    return std::nullopt;
}

std::optional<sidr::Refusal> SidrDesk::serve(port::Ticket ticket, const port::LocalPort& port, const sidr::Offer& offer)
{
    if (const auto refusal = sidr::check(offer))
        return refusal;
    if (const auto refusal = openCm())
        return refusal;
    m_services[ticket] = {offer};
    m_cm->listen(ticket, port, offer);
    return std::nullopt;
}

void SidrDesk::decide(port::Ticket ticket, SidrCommand::Decide decision)
{
    const auto service = m_services.find(ticket);
    if (service != m_services.end() && service->second.held.erase(decision.request))
        reply(ticket, service->second.offer, decision.request, decision.fate);
}

void SidrDesk::forget(port::Ticket ticket)
{
    if (m_deadlines.erase(ticket) + m_services.erase(ticket) > 0)
        m_cm->drop(ticket);
}

void SidrDesk::receive(const port::Packet& packet)
{
    if (m_cm)
        m_cm->receive(packet);
}

std::vector<port::CmNews> SidrDesk::pump()
{
    std::optional<Clock::time_point> due;
    if (m_cm) {
        collect(); // first, so that an answer which is already here beats its deadline
        const auto now = Clock::now();
        due = m_cm->nextRetry();
        for (const auto& [ticket, deadline] : m_deadlines) {
            if (deadline <= now)
                m_cm->expire(ticket);
            due = std::min(due.value_or(deadline), deadline);
        }
    }
    m_poller.setAlarm(due ? std::optional(*due - Clock::now()) : std::nullopt);
    return std::exchange(m_news, {});
}

void SidrDesk::collect()
{
    for (port::CmNews& news : m_cm->pump()) {
        if (auto* request = std::get_if<sidr::Request>(&news.what)) {
            const auto service = m_services.find(news.ticket);
            if (service == m_services.end())
                continue;
            request->fate = admit(news.ticket, service->second, request->number);
        } else if (!std::holds_alternative<port::Listening>(news.what)) {
            forget(news.ticket);
        }
        m_news.push_back(std::move(news));
    }
}

Fate SidrDesk::admit(port::Ticket ticket, Service& service, std::uint32_t request)
{
    const bool holds = service.offer.mode == sidr::Offer::Mode::Hold;
    if (holds && service.held.size() < sidr::queueLength) {
        service.held.insert(request);
        return Fate::Held;
    }
    const Fate fate = holds ? Fate::QueueFull : Fate::Accepted;
    reply(ticket, service.offer, request, fate);
    return fate;
}

void SidrDesk::reply(port::Ticket ticket, const sidr::Offer& offer, std::uint32_t request, Fate fate)
{
    m_cm->answer(ticket, request,
                 fate == Fate::Accepted ? sidr::Answer{sidr::Status::Valid, offer.qpn, offer.qkey, offer.data}
                                        : sidr::Answer{sidr::Status::Rejected});
}

} // namespace heddle::engine
