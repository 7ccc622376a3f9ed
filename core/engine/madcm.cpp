// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/madcm.h"

#include "wire/ib/cm.h"
#include "wire/ib/sa.h"

#include <algorithm>
#include <random>

namespace heddle::engine {
namespace {

using namespace std::chrono_literals;
using namespace wire::ib;
using Cause = sidr::Refusal::Cause;

std::uint64_t requestIdOf(ByteView mad)
{
    return wire::get(mad, cm::requestId);
}

// The way there and back, and time for the other side to think. Lifetimes beyond a minute mean "unknown".
std::chrono::nanoseconds patience(ByteView path)
{
    return 2 * 4096ns * (1 << std::min(wire::get<int>(path, pathRecord::packetLifeTime), 24)) + 100ms;
}

} // namespace

// A late reply to the program that had the port before must match nothing.
MadCm::MadCm(Send send, std::function<Clock::time_point()> now)
    : m_send(std::move(send)), m_now(std::move(now)), m_lastRequestId(std::random_device()())
{
}

MadCm::~MadCm()
{
    while (!m_services.empty())
        drop(m_services.begin()->first);
}

void MadCm::ask(port::Ticket ticket, const port::LocalPort& from, const sidr::Query& query)
{
    if (query.address)
        return m_news.push_back({ticket, sidr::Refusal{Cause::NoIpInLab}});
    const PKey key(wire::get(query.path, pathRecord::pkey));
    const std::uint32_t id = ++m_lastRequestId;
    transmit(m_queries[ticket] = {.to = {.lid = Lid(wire::get(query.path, pathRecord::dlid)),
                                         .sl = ServiceLevel(wire::get(query.path, pathRecord::sl)),
                                         .keyIndex = from.indexOf(key).value_or(0),
                                         .qp = 1},
                                  .mad = sidrRequest::make(id, id, key, query.id, query.data),
                                  .path = query.path,
                                  .sent = m_now()});
}

void MadCm::transmit(Asking& asking)
{
    asking.retry = ++asking.tries < mostTries ? m_now() + patience(asking.path) : Clock::time_point::max();
    m_send(asking.to, asking.mad);
}

void MadCm::expire(port::Ticket ticket)
{
    if (m_queries.contains(ticket))
        resolve(ticket, std::nullopt);
}

void MadCm::resolve(port::Ticket ticket, std::optional<sidr::Answer> answer)
{
    const Asking asking = m_queries.extract(ticket).mapped();
    const auto elapsed = static_cast<std::uint32_t>((m_now() - asking.sent) / 1us);
    m_news.push_back({ticket, sidr::Resolution{std::move(answer), elapsed, asking.path}});
}

void MadCm::listen(port::Ticket ticket, const port::LocalPort&, const sidr::Offer& offer)
{
    if (offer.address)
        return m_news.push_back({ticket, sidr::Refusal{Cause::NoIpInLab}});
    if (std::ranges::any_of(m_services, [&](const auto& each) { return each.second.id == offer.id; }))
        return m_news.push_back({ticket, sidr::Refusal{Cause::Taken, EADDRINUSE}});
    m_services[ticket].id = offer.id;
    m_news.push_back({ticket, port::Listening{}});
}

void MadCm::answer(port::Ticket ticket, std::uint32_t request, const sidr::Answer& answer)
{
    const auto service = m_services.find(ticket);
    if (service == m_services.end())
        return;
    if (const auto held = service->second.waiting.extract(request))
        m_send(held.mapped().from, sidrReply::make(held.mapped().mad, answer));
}

void MadCm::drop(port::Ticket ticket)
{
    m_queries.erase(ticket);
    if (const auto service = m_services.extract(ticket)) {
        for (const auto& [number, packet] : service.mapped().waiting)
            m_send(packet.from, sidrReply::make(packet.mad, {sidr::Status::Rejected}));
    }
}

void MadCm::receive(const port::Packet& packet)
{
    if (cm::is(packet.mad, sidrRequest::layout))
        return receiveRequest(packet);
    if (!cm::is(packet.mad, sidrReply::layout))
        return;
    // A repeated or late reply matches nothing.
    const auto asked = std::ranges::find_if(
        m_queries, [&](const auto& each) { return requestIdOf(each.second.mad) == requestIdOf(packet.mad); });
    if (asked != m_queries.end())
        resolve(asked->first, sidrReply::read(packet.mad));
}

void MadCm::receiveRequest(const port::Packet& packet)
{
    const ServiceId id(wire::get(packet.mad, sidrRequest::serviceId));
    const auto found = std::ranges::find_if(m_services, [&](const auto& each) { return each.second.id == id; });
    if (found == m_services.end())
        return m_send(packet.from, sidrReply::make(packet.mad, {sidr::Status::Unsupported}));
    Service& service = found->second;
    const bool repeated = std::ranges::any_of(service.waiting, [&](const auto& each) {
        return each.second.from.lid == packet.from.lid && requestIdOf(each.second.mad) == requestIdOf(packet.mad);
    });
    if (repeated)
        return;
    service.waiting[++service.lastNumber] = packet;
    m_news.push_back(
        {found->first, sidr::Request{service.lastNumber, packet.from.lid,
                                     sidr::unpadded(wire::bytesOf(packet.mad, sidrRequest::privateData))}});
}

std::optional<port::Cm::Clock::time_point> MadCm::nextRetry() const
{
    auto next = Clock::time_point::max();
    for (const auto& [ticket, asking] : m_queries)
        next = std::min(next, asking.retry);
    return next == Clock::time_point::max() ? std::nullopt : std::optional(next);
}

std::vector<port::CmNews> MadCm::pump()
{
    for (auto& [ticket, asking] : m_queries) {
        if (asking.retry <= m_now())
            transmit(asking);
    }
    return std::exchange(m_news, {});
}

} // namespace heddle::engine
