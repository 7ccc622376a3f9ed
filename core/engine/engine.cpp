// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/engine.h"

#include "wire/ib/sa.h"

#include <algorithm>

namespace heddle::engine {
namespace {

namespace mad = wire::mad;
using namespace std::chrono_literals;
using Outcome = Reply::Outcome;

constexpr int mostBusyRepeats = 8;
constexpr auto portFreshness = 1s;
constexpr auto reportMemory = 10s;
// The kernel returns every request, but a bad reply can use up that answer. A table may still be arriving, too.
constexpr auto smallGrace = 1s;
constexpr auto tableGrace = 30s;

std::size_t sizeLimit(ByteView bytes)
{
    return wire::get(bytes, mad::baseVersion) == mad::opaVersion ? mad::opaSize : mad::ibSize;
}

bool answers(ByteView reply, ByteView request)
{
    const auto same = [&](const wire::Field& field) { return wire::get(reply, field) == wire::get(request, field); };
    const auto asked = mad::methodOf(request) == mad::Method::Set ? 0x01 : wire::get(request, mad::method);
    if (!same(mad::mgmtClass) || !same(mad::attribute))
        return false;
    if (mad::statusOf(reply) != 0)
        return true;
    if (wire::get(reply, mad::method) != (asked | 0x80))
        return false;
    if (mad::classOf(reply) == mad::Class::Sa)
        return reply.size() >= wire::ib::sa::headerSize;
    return sizeLimit(request) == mad::ibSize ? reply.size() == mad::ibSize : reply.size() <= mad::opaSize;
}

} // namespace

Engine::Engine(std::unique_ptr<port::Transport> transport, Settings settings)
    : m_transport(std::move(transport)), m_settings(std::move(settings)),
      m_room{m_settings.smpWindow, m_settings.saWindow, m_settings.otherWindow}
{
    m_poller.watch(m_transport->descriptor(), true, false);
    rereadPort();
    setAlarm();
}

Engine::~Engine()
{
    if (m_lost || m_farewell.empty())
        return;
    // Closing the port would cancel what is unsent, so wait a little for the answer.
    while (!m_batches.empty())
        handle(Cancel{m_batches.begin()->first});
    post(Submit{0, std::move(m_farewell)});
    for (const auto end = Clock::now() + 500ms; !m_batches.empty() && !m_lost && Clock::now() < end; pump())
        m_poller.wait(20ms);
}

Result<std::unique_ptr<Channel>> Engine::open(const port::PortChoice& choice, Settings settings)
{
    auto transport = port::choosePort(port::listPorts(), choice).and_then(port::openUmad);
    if (!transport)
        return fail(transport.error());
    return std::make_unique<Engine>(std::move(*transport), std::move(settings));
}

void Engine::post(Command command)
{
    if (m_lost)
        return;
    std::visit([this](auto& each) { handle(std::move(each)); }, command);
    refill();
    setAlarm();
}

void Engine::handle(Submit submit)
{
    rereadPort();
    if (submit.requests.empty()) {
        m_events.emplace_back(Finished{submit.batch, {}, m_statistics});
        return;
    }
    const std::size_t count = submit.requests.size();
    std::array<std::deque<Attempt>, LaneCount> waiting;
    for (std::uint32_t i = 0; i < count; ++i)
        waiting[laneOf(submit.requests[i].mad)].push_back({submit.batch, i});
    for (int lane = 0; lane < LaneCount; ++lane) {
        if (!waiting[lane].empty())
            m_turns[lane].push_back({submit.batch, std::move(waiting[lane])});
    }
    m_batches[submit.batch] = {std::move(submit.requests), std::vector<Reply>(count), 0, m_settings.now()};
}

void Engine::handle(Cancel cancel)
{
    m_batches.erase(cancel.batch);
    for (auto& turns : m_turns)
        std::erase_if(turns, [&](const Turn& turn) { return turn.batch == cancel.batch; });
    // An SMP on its way still takes a buffer. A query to a silent SA must not hold its place for a minute.
    for (auto& [tid, flight] : m_flights) {
        if (flight.attempt.batch == cancel.batch && flight.lane == SaLane) {
            ++m_room[SaLane];
            flight.lane = LaneCount;
        }
    }
}

void Engine::handle(const Claim& claim)
{
    const auto claimed = m_transport->claim(claim.slot);
    const Reply reply = claimed ? Reply{Outcome::Answered} : Reply{Outcome::Refused, claimed.error().code};
    m_events.emplace_back(Finished{claim.batch, {reply}, m_statistics});
}

void Engine::handle(Farewell farewell)
{
    m_farewell = std::move(farewell.requests);
}

void Engine::handle(const SidrCommand& command)
{
    rereadPort();
    if (m_lost)
        return;
    if (!m_sidr) {
        m_sidr = std::make_unique<SidrDesk>(*m_transport);
        m_poller.watch(m_sidr->descriptor(), true, false);
    }
    m_sidr->post(command, m_port);
}

Engine::Lane Engine::laneOf(ByteView bytes)
{
    return mad::isSmp(bytes) ? SmpLane : mad::classOf(bytes) == mad::Class::Sa ? SaLane : OtherLane;
}

void Engine::refill()
{
    for (const Lane lane : {SmpLane, SaLane, OtherLane}) {
        auto& turns = m_turns[lane];
        while (m_room[lane] > 0 && !turns.empty()) {
            const Attempt attempt = turns.front().waiting.front();
            turns.front().waiting.pop_front();
            if (turns.front().waiting.empty())
                turns.pop_front();
            else
                std::ranges::rotate(turns, turns.begin() + 1);
            launch(attempt, lane);
        }
    }
}

void Engine::launch(Attempt attempt, Lane lane)
{
    const auto batch = m_batches.find(attempt.batch);
    if (batch == m_batches.end())
        return;
    Request& request = batch->second.requests[attempt.index];
    const port::Address address = addressOf(request);
    if (request.mad.size() < mad::headerSize || !address.lid)
        return finish(attempt, {Outcome::Refused, address.lid ? EINVAL : EHOSTUNREACH});

    const std::chrono::milliseconds timeout(request.timeoutMs);
    const std::uint32_t tid = m_nextTid++;
    if (timeout > 0ms)
        wire::set(request.mad, mad::tid, tid);
    if (const auto sent = m_transport->send(address, request.mad, timeout, request.retries); !sent)
        return finish(attempt, {Outcome::Refused, sent.error().code});
    ++m_statistics.sent;
    if (timeout == 0ms)
        return finish(attempt, {Outcome::Answered});
    const auto grace = mad::methodOf(request.mad) == mad::Method::GetTable ? tableGrace : smallGrace;
    m_flights[tid] = {attempt, lane, m_settings.now() + timeout * (request.retries + 1) + grace};
    --m_room[lane];
}

port::Address Engine::addressOf(const Request& request) const
{
    const bool smp = mad::isSmp(request.mad);
    // Index 0 need not be the default partition.
    port::Address address{.lid = request.to || smp ? request.to : m_port.smLid,
                          .sl = smp ? ServiceLevel() : request.sl.value_or(m_port.smSl),
                          .keyIndex = m_port.indexOf(request.key).value_or(0),
                          .qp = smp ? 0U : 1U};
    // Omni-Path's LIDs outgrow umad's 16 bits and travel in a GRH.
    if (m_port.type == FabricType::OmniPath && address.lid.value > 0xbfff &&
        mad::classOf(request.mad) != mad::Class::DirectedSmp)
        address.gid = {m_port.prefix, std::uint64_t{0x66a} << 40 | address.lid.value};
    return address;
}

std::vector<Event> Engine::pump()
{
    // Bounded, so that a flood cannot starve the caller's other work.
    for (int count = 0; count < 512 && !m_lost; ++count) {
        auto packet = m_transport->receive();
        if (!packet)
            lose(packet.error());
        if (!packet || !*packet)
            break;
        receive(std::move(**packet));
        refill();
    }
    if (!m_lost)
        runTimers();
    if (m_sidr)
        std::ranges::move(m_sidr->pump(), std::back_inserter(m_events));
    std::vector<Event> events = std::exchange(m_events, {});
    setAlarm();
    return events;
}

void Engine::receive(port::Packet packet)
{
    const ByteView bytes = packet.mad;
    if (!packet.timedOut && bytes.size() >= mad::headerSize && !mad::isResponse(bytes))
        return receiveUnsolicited(std::move(packet));
    const auto flight = m_flights.find(wire::get<std::uint32_t>(bytes, mad::tidLow));
    if (flight == m_flights.end()) {
        ++m_statistics.dropped;
        return;
    }
    const auto batch = m_batches.find(flight->second.attempt.batch);
    if (packet.timedOut || batch == m_batches.end() || flight->second.lane == LaneCount)
        land(flight->first, {packet.timedOut ? Outcome::Timeout : Outcome::NotSent});
    else if (bytes.size() >= mad::headerSize &&
             answers(bytes, batch->second.requests[flight->second.attempt.index].mad))
        land(flight->first, {Outcome::Answered, 0, std::move(packet.mad)});
    else
        land(flight->first, {Outcome::Malformed});
}

void Engine::receiveUnsolicited(port::Packet packet)
{
    if (m_sidr && mad::classOf(packet.mad) == mad::Class::Cm)
        return m_sidr->receive(packet);
    const std::size_t limit = sizeLimit(packet.mad);
    if (mad::methodOf(packet.mad) == mad::Method::Report) {
        // Acknowledged before any check, or the SA would repeat a Report that we cannot read.
        Bytes answer = packet.mad;
        answer.resize(limit == mad::ibSize ? limit : std::clamp(answer.size(), wire::ib::sa::headerSize, limit));
        wire::set(answer, mad::method, static_cast<std::uint8_t>(mad::Method::ReportResp));
        std::fill_n(answer.begin() + mad::headerSize, wire::ib::sa::headerSize - mad::headerSize, 0);
        (void)m_transport->send(packet.from, answer, 0ms, 0); // if this fails, the repeat is our retry
        ++m_statistics.reports;

        const auto now = m_settings.now();
        for (; !m_reportsByAge.empty() && now - m_reportsByAge.front().first > reportMemory; m_reportsByAge.pop_front())
            m_reportsSeen.erase(m_reportsByAge.front().second);
        const std::string_view whole(reinterpret_cast<const char*>(packet.mad.data()), packet.mad.size());
        const std::size_t digest = std::hash<std::string_view>()(whole) ^ packet.from.lid.value;
        if (!m_reportsSeen.insert(digest).second) {
            ++m_statistics.repeatedReports;
            return;
        }
        m_reportsByAge.emplace_back(now, digest);
    }
    if (packet.mad.size() > limit) {
        ++m_statistics.dropped;
        return;
    }
    const auto time = std::chrono::system_clock::now().time_since_epoch() / 1ms;
    m_events.emplace_back(Incoming{packet.from.lid, time, std::move(packet.mad)});
}

void Engine::land(std::uint32_t tid, Reply reply)
{
    const Flight flight = m_flights.extract(tid).mapped();
    if (flight.lane == LaneCount)
        return;
    ++m_room[flight.lane];
    const auto batch = m_batches.find(flight.attempt.batch);
    if (batch == m_batches.end())
        return;

    const bool busy = (mad::statusOf(reply.mad) & mad::statusBusy) != 0;
    const bool malformed = reply.outcome == Outcome::Malformed;
    m_statistics.busy += busy;
    m_statistics.dropped += malformed;
    m_statistics.timeouts += reply.outcome == Outcome::Timeout;
    m_statistics.answered += reply.outcome == Outcome::Answered && !busy;
    Attempt again = flight.attempt;
    const int allowed = busy ? mostBusyRepeats : malformed ? batch->second.requests[again.index].retries : 0;
    if (again.repeats < allowed) {
        const auto rest = 10ms * (1 << std::min<int>(again.repeats++, mostBusyRepeats));
        m_resting.emplace(m_settings.now() + rest, again);
        return;
    }
    if (reply.outcome == Outcome::Timeout)
        rereadPort(); // the manager or our keys may have moved
    finish(flight.attempt, std::move(reply));
}

void Engine::finish(Attempt attempt, Reply reply)
{
    Batch& batch = m_batches.at(attempt.batch);
    batch.replies[attempt.index] = std::move(reply);
    batch.requests[attempt.index].mad = Bytes();
    if (++batch.done == batch.replies.size()) {
        m_events.emplace_back(Finished{attempt.batch, std::move(batch.replies), m_statistics});
        m_batches.erase(attempt.batch);
    } else if (const auto now = m_settings.now(); now - batch.lastProgress > 100ms) {
        batch.lastProgress = now;
        m_events.emplace_back(Progress{attempt.batch, static_cast<std::uint32_t>(batch.done)});
    }
}

void Engine::runTimers()
{
    if (m_room[SaLane] < m_settings.saWindow)
        rereadPort();
    const auto now = m_settings.now();
    std::vector<std::uint32_t> overdue;
    for (const auto& [tid, flight] : m_flights) {
        if (flight.deadline <= now)
            overdue.push_back(tid);
    }
    for (const std::uint32_t tid : overdue)
        land(tid, {Outcome::Timeout});
    for (; !m_resting.empty() && m_resting.begin()->first <= now; m_resting.erase(m_resting.begin())) {
        const Attempt attempt = m_resting.begin()->second;
        if (const auto batch = m_batches.find(attempt.batch); batch != m_batches.end())
            m_turns[laneOf(batch->second.requests[attempt.index].mad)].push_back({attempt.batch, {attempt}});
    }
    refill();
}

void Engine::setAlarm()
{
    const auto now = m_settings.now();
    auto due = m_events.empty() ? Clock::time_point::max() : now;
    if (!m_lost) {
        if (!m_resting.empty())
            due = std::min(due, m_resting.begin()->first);
        for (const auto& [tid, flight] : m_flights)
            due = std::min(due, flight.deadline);
        if (m_room[SaLane] < m_settings.saWindow)
            due = std::min(due, *m_portRead + portFreshness);
    }
    // An early alarm costs one idle pump, which is cheaper than a system call for each MAD.
    if (m_alarm ? *m_alarm > now && *m_alarm <= due : due == Clock::time_point::max())
        return;
    m_alarm = due == Clock::time_point::max() ? std::nullopt : std::optional(due);
    m_poller.setAlarm(m_alarm ? std::optional(due - now) : std::nullopt);
}

void Engine::rereadPort()
{
    const auto now = m_settings.now();
    if (m_lost || (m_portRead && now - *m_portRead < portFreshness))
        return;
    m_portRead = now;
    const auto port = m_transport->describe();
    if (!port)
        return lose(port.error());
    if (port->smLid && port->smLid != m_port.smLid)
        askNewMaster();
    if (std::exchange(m_port, *port) != *port)
        m_events.emplace_back(PortChanged{m_port});
}

// A master that has handed over answers nothing, and the kernel would go on asking it for most of a minute.
void Engine::askNewMaster()
{
    for (auto& [tid, flight] : m_flights) {
        const auto batch = m_batches.find(flight.attempt.batch);
        if (flight.lane != SaLane || batch == m_batches.end() || batch->second.requests[flight.attempt.index].to)
            continue;
        m_resting.emplace(m_settings.now(), flight.attempt);
        ++m_room[SaLane];
        flight.lane = LaneCount;
    }
}

void Engine::lose(Error error)
{
    m_lost = true;
    m_sidr.reset();
    m_poller.forget(m_transport->descriptor());
    m_events.emplace_back(Lost{std::move(error)});
}

} // namespace heddle::engine
