// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/counters.h"

#include "fabric/hostlist.h"
#include "protocol/sa.h"
#include "protocol/waiting.h"
#include "wire/ib/pma.h"
#include "wire/ib/sa.h"
#include "wire/opa/pma.h"

#include <QCoreApplication>
#include <map>

namespace heddle::protocol {
namespace {

using namespace std::chrono_literals;
namespace mad = wire::mad;
namespace pma = wire::ib::pma;
namespace narrow = pma::portCounters;
namespace wide = pma::portCountersExtended;
using Offer = CounterMemory::Offer;
using Scope = CounterRequest::Scope;
using wire::get;

constexpr std::size_t largestBatch = 1024; // a batch's ports share one timestamp
constexpr std::size_t mostNamed = 12;      // more silent agents than this make one finding

// Some fields of an attribute, with the counters that they hold.
class Fields {
public:
    explicit Fields(std::span<const wire::Field> fields)
    {
        for (const wire::Field& field : fields) {
            if (const auto counter = counterNamed(field.name))
                m_fields.emplace_back(field, *counter);
        }
    }

    void read(ByteView data, PortCounters& port) const
    {
        for (const auto& [field, counter] : m_fields) {
            port.values[counter] = get(data, field);
            port.bits[counter] = static_cast<std::uint8_t>(field.width);
        }
    }

private:
    std::vector<std::pair<wire::Field, Counter>> m_fields;
};

// A switch, or one port of an adapter.
struct Agent {
    PortView home;
    std::span<PortCounters> ports;
    std::optional<Offer> offer;
    bool clean = false; // one query has shown that none of its ports has an error
    std::optional<Reply::Outcome> failure;
};

struct Question {
    Agent* agent;
    std::uint16_t attribute;
    std::span<PortCounters> ports; // none: all of a switch's together
};

class Pass {
    Q_DECLARE_TR_FUNCTIONS(Counters)

public:
    Pass(Session& session, SnapshotPtr snapshot, CounterRequest request, CounterMemory& memory)
        : m_session(session), m_request(request), m_memory(memory), m_omniPath(snapshot->type == FabricType::OmniPath),
          m_reading{.snapshot = std::move(snapshot)}
    {
        const Topology& topology = *m_reading.snapshot->topology;
        std::vector<std::pair<PortView, std::size_t>> counts;
        for (const PortView& home : topology.endPorts()) {
            const Node& node = *home.node;
            if (!home.port->lid || (request.node && node.guid != request.node))
                continue;
            const std::size_t first = !node.isSwitch() ? home.port->number : node.enhancedPort0 ? 0 : 1;
            const std::size_t end = node.isSwitch() ? node.ports.size() : first + 1;
            for (std::size_t number = first; number < end; ++number)
                m_reading.ports.push_back({{node.guid, static_cast<PortNumber>(number)}});
            if (end > first)
                counts.emplace_back(home, end - first);
        }
        for (std::span rest(m_reading.ports); const auto& [home, count] : counts) {
            const auto known = memory.offers.find(home.port->guid);
            m_agents.push_back(
                {home, rest.first(count), known == memory.offers.end() ? std::nullopt : std::optional(known->second)});
            rest = rest.subspan(count);
        }
    }

    Task<CounterReading> run()
    {
        m_reading.time = QDateTime::currentDateTimeUtc();
        co_await findPaths();
        const Task<> reading = m_omniPath ? readOmniPath() : readInfiniBand();
        co_await reading;
        finish();
        co_return std::move(m_reading);
    }

private:
    bool wantsTraffic() const { return m_request.scope == Scope::Everything; }

    // Some routings avoid credit loops only if each destination is sent to on its own SL, and a limited member of the
    // default partition reaches another only through a partition that they share. The SA knows both.
    Task<> findPaths()
    {
        if (m_memory.pathsExpire.hasExpired()) {
            m_memory.paths.clear();
            m_memory.pathsExpire.setRemainingTime(10min);
        }
        const auto isNew = [this](const Agent& agent) { return !m_memory.paths.contains(agent.home.port->lid); };
        for (const bool anyKey : {false, true}) {
            if (!m_reading.snapshot->master() || (anyKey && m_omniPath) || std::ranges::none_of(m_agents, isNew))
                break;
            namespace record = wire::ib::pathRecord;
            SaQuery query(record::layout);
            query.where(record::sgid, m_session.port().gid()).where(record::reversible, 1).where(record::numbPath, 1);
            if (!anyKey)
                query.where(record::pkey, defaultPKey.full().value);
            if (m_agents.size() == 1)
                query.where(record::dlid, m_agents.front().home.port->lid.value);
            Request request = query.request(m_session);
            request.retries = std::min<std::uint8_t>(request.retries, 2);
            Reply reply = co_await m_session.ask(std::move(request));
            const bool answered = reply.outcome == Reply::Outcome::Answered;
            const Records records = Records::of(std::move(reply), record::layout).value_or(Records());
            for (const ByteView path : records.all()) {
                m_memory.paths.try_emplace(
                    get<Lid>(path, record::dlid),
                    CounterMemory::Path{get<PKey>(path, record::pkey).base(), get<ServiceLevel>(path, record::sl)});
            }
            if (!answered)
                break;
        }
        for (const Agent& agent : m_agents)
            m_memory.paths.try_emplace(agent.home.port->lid);
    }

    Request requestFor(const Question& question) const
    {
        mad::Header header{.managementClass = mad::Class::Performance,
                           .version = 1,
                           .verb = mad::Method::Get,
                           .attributeId = question.attribute};
        const Lid lid = question.agent->home.port->lid;
        const CounterMemory::Path& path = m_memory.paths.at(lid);
        Request request{.to = lid, .key = path.key, .sl = path.sl};
        if (m_omniPath) {
            header.base = header.version = mad::opaVersion;
            header.attributeModifier = static_cast<std::uint32_t>(question.ports.size() << 24);
            request.mad = mad::make(header, mad::headerSize + wire::opa::pma::selectionSize);
            for (const PortCounters& each : question.ports)
                wire::set(request.mad, wire::shifted(wire::opa::pma::portSelect(each.port.port), mad::headerSize), 1);
        } else {
            request.mad = mad::make(header);
            if (question.attribute != pma::classPortInfo::id)
                wire::set(request.mad, wire::shifted(pma::portSelect, pma::dataOffset),
                          question.ports.empty() ? pma::allPorts : question.ports.front().port.port);
        }
        return request;
    }

    // Asks at the chosen pace. `take` gets the attribute of each good answer, and says whether it made sense.
    using Take = bool (Pass::*)(const Question&, ByteView);
    Task<> ask(std::vector<Question> questions, Take take)
    {
        const std::size_t size =
            m_request.pace > 0 ? std::clamp<std::size_t>(m_request.pace / 20, 1, largestBatch) : largestBatch;
        for (auto next = questions.begin(); next != questions.end();) {
            std::vector<const Question*> asked;
            std::vector<Request> requests;
            for (; next != questions.end() && asked.size() < size; ++next) {
                if (next->agent->failure == Reply::Outcome::Timeout)
                    continue;
                asked.push_back(&*next);
                requests.push_back(requestFor(*next));
            }
            if (!m_rest.hasExpired()) {
                Wake rested = sleep(std::chrono::milliseconds(m_rest.remainingTime()));
                co_await rested;
            }
            m_rest.setRemainingTime(m_request.pace > 0 ? std::ssize(asked) * 1000 / m_request.pace : 0);
            m_now = std::chrono::steady_clock::now().time_since_epoch() / 1ms;
            m_reading.mads += asked.size();
            const std::vector<Reply> replies = co_await m_session.ask(std::move(requests));
            for (std::size_t i = 0; i < asked.size(); ++i) {
                const Reply& reply = replies[i];
                const bool good = reply.outcome == Reply::Outcome::Answered && mad::statusOf(reply.mad) == 0;
                if (good && (this->*take)(*asked[i], slice(reply.mad, m_omniPath ? mad::headerSize : pma::dataOffset)))
                    continue;
                // A switch that refuses the sum of its ports may still give each.
                if (take != &Pass::takeScreening || reply.outcome != Reply::Outcome::Answered)
                    asked[i]->agent->failure = reply.outcome;
            }
        }
    }

    Task<> learnOffers(const std::function<bool(const Agent&)>& wanted)
    {
        std::vector<Question> questions;
        for (Agent& agent : m_agents) {
            if (!agent.offer && !agent.failure && wanted(agent))
                questions.push_back({&agent, pma::classPortInfo::id});
        }
        return ask(std::move(questions), &Pass::takeOffer);
    }

    bool takeOffer(const Question& question, ByteView data)
    {
        namespace info = pma::classPortInfo;
        const auto is = [data](const wire::Field& field) { return get(data, field) != 0; };
        const bool wideData = is(info::extended) || is(info::extendedNoIetf);
        question.agent->offer = m_memory.offers[question.agent->home.port->guid] = {
            is(info::allPortSelect), is(info::transmitWait), wideData, is(info::extended),
            wideData && is(info::extendedErrors)};
        return true;
    }

    // PortCounters needs no capability. So for errors, one adapter of each model is asked what it offers, and the
    // others only if that one keeps its errors in 64 bits, or once they have shown an error.
    Task<> learnOffersForErrors()
    {
        std::map<std::pair<std::uint32_t, std::uint16_t>, const Agent*> samples;
        const auto sampleOf = [&samples](const Agent& agent) {
            return samples.try_emplace({agent.home.node->vendorId, agent.home.node->deviceId}, &agent).first->second;
        };
        for (const Agent& agent : m_agents) {
            if (agent.offer && !agent.home.node->isSwitch())
                sampleOf(agent);
        }
        const Task<> first =
            learnOffers([&](const Agent& agent) { return agent.home.node->isSwitch() || sampleOf(agent) == &agent; });
        co_await first;
        const Task<> others = learnOffers([&](const Agent& agent) {
            const std::optional<Offer>& offer = sampleOf(agent)->offer;
            return !offer || offer->wideErrors;
        });
        co_await others;
    }

    Task<> readInfiniBand()
    {
        const Task<> learning =
            wantsTraffic() ? learnOffers([](const Agent&) { return true; }) : learnOffersForErrors();
        co_await learning;

        std::vector<Question> questions;
        for (Agent& agent : m_agents) {
            if (agent.failure)
                continue;
            const Offer offer = agent.offer.value_or(Offer());
            const bool saves = !wantsTraffic() || (offer.wideData && !offer.wideErrors);
            if (!agent.offer)
                questions.push_back({&agent, narrow::id, agent.ports});
            else if (agent.home.node->isSwitch() && offer.allPorts && saves)
                questions.push_back({&agent, offer.wideErrors ? wide::id : narrow::id});
        }
        co_await ask(std::exchange(questions, {}), &Pass::takeScreening);
        const Task<> suspects = learnOffers([](const Agent& agent) { return !agent.clean; });
        co_await suspects;

        for (Agent& agent : m_agents) {
            for (std::size_t i = 0; i < agent.ports.size() && agent.offer && !agent.failure; ++i) {
                if (agent.offer->wideErrors ? !agent.clean : agent.offer->wideData && wantsTraffic())
                    questions.push_back({&agent, wide::id, agent.ports.subspan(i, 1)});
                if (!agent.offer->wideErrors && !agent.clean)
                    questions.push_back({&agent, narrow::id, agent.ports.subspan(i, 1)});
            }
        }
        co_await ask(std::move(questions), &Pass::takeInfiniBand);
    }

    void decode(const Question& question, ByteView data, PortCounters& port) const
    {
        static const Fields narrowErrors(narrow::errors), narrowWait(narrow::wait), narrowData(narrow::data);
        static const Fields wideErrors(wide::errors), wideWait(wide::wait), wideData(wide::data);
        static const Fields multicast(wide::multicast);
        const Offer offer = question.agent->offer.value_or(Offer{.wait = true});
        const bool isWide = question.attribute == wide::id;
        if (isWide == offer.wideErrors) {
            (isWide ? wideErrors : narrowErrors).read(data, port);
            if (offer.wait && m_request.scope != Scope::Errors)
                (isWide ? wideWait : narrowWait).read(data, port);
        }
        if (isWide == offer.wideData && wantsTraffic() && !question.ports.empty()) {
            (isWide ? wideData : narrowData).read(data, port);
            if (offer.multicast)
                multicast.read(data, port);
        }
        port.time = m_now;
    }

    bool takeScreening(const Question& question, ByteView data)
    {
        PortCounters sum;
        decode(question, data, sum);
        question.agent->clean = sum.errors() == 0 && sum.values[Counter::Wait] == 0;
        if (!question.agent->offer)
            sum.bits[Counter::Wait] = 0; // it may be reserved bits
        for (PortCounters& port : question.agent->clean ? question.agent->ports : std::span<PortCounters>()) {
            sum.port = port.port;
            port = sum;
        }
        return true;
    }

    bool takeInfiniBand(const Question& question, ByteView data)
    {
        if (get(data, pma::portSelect) != question.ports.front().port.port)
            return false;
        decode(question, data, question.ports.front());
        return true;
    }

    Task<> readOmniPath()
    {
        namespace opa = wire::opa::pma;
        // The agents of other nodes drop whatever lacks the full management key.
        m_limited = std::ranges::count(m_session.port().keys, defaultPKey.full()) == 0;
        std::vector<Question> questions;
        for (Agent& agent : m_agents) {
            if (m_limited && agent.home.port->guid != m_session.port().guid) {
                agent.failure = Reply::Outcome::NotSent;
                continue;
            }
            for (const wire::Layout* layout : {&opa::errorPortCounters, &opa::dataPortCounters}) {
                if (layout == &opa::dataPortCounters && m_request.scope == Scope::Errors)
                    continue;
                const std::size_t most = (mad::opaSize - mad::headerSize - opa::selectionSize) / layout->size;
                for (std::size_t i = 0; i < agent.ports.size(); i += most)
                    questions.push_back(
                        {&agent, layout->id, agent.ports.subspan(i, std::min(most, agent.ports.size() - i))});
            }
        }
        return ask(std::move(questions), &Pass::takeOmniPath);
    }

    bool takeOmniPath(const Question& question, ByteView data)
    {
        namespace opa = wire::opa::pma;
        static const Fields traffic(opa::dataFields), errors(opa::errorFields);
        const bool isTraffic = question.attribute == opa::dataPortCounters.id;
        const std::size_t size = (isTraffic ? opa::dataPortCounters : opa::errorPortCounters).size;
        for (std::size_t offset = opa::selectionSize; PortCounters& port : question.ports) {
            const ByteView block = slice(data, std::exchange(offset, offset + size), size);
            if (block.size() < size || get(block, opa::portNumber) != port.port.port)
                return false;
            (isTraffic ? traffic : errors).read(block, port);
            port.time = m_now;
        }
        return true;
    }

    QString whyUnread(const Agent& agent) const
    {
        const PortView neighbour = m_reading.snapshot->topology->port(agent.home.port->peer);
        const QString who = neighbour ? tr("%1, on %2,").arg(agent.home.name(), neighbour.name()) : agent.home.name();
        if (agent.failure == Reply::Outcome::Answered || agent.failure == Reply::Outcome::Malformed)
            return tr("%1 refuses counter queries, or its answers make no sense.").arg(who);
        if (agent.failure != Reply::Outcome::Timeout)
            return tr("No counter query for %1 could be sent.").arg(agent.home.name());
        return tr("%1 does not answer counter queries. It may be down or hung, or share no partition with this port.")
            .arg(who);
    }

    void finish()
    {
        std::vector<Guid> failed;
        for (const Agent& agent : m_agents) {
            if (!agent.failure)
                continue;
            // Next time it costs one query, and it may be back with other firmware.
            m_memory.offers.erase(agent.home.port->guid);
            failed.push_back(agent.home.port->guid);
            if (failed.size() <= mostNamed)
                m_reading.findings.push_back(
                    {Severity::Warning, "silent-counters", whyUnread(agent), agent.home.ref()});
            for (PortCounters& port : agent.ports) {
                if (!port.has(Counter::LinkDowned) || (wantsTraffic() && !port.has(Counter::SentData))) {
                    m_reading.unread.push_back(port.port);
                    port.port = {};
                }
            }
        }
        std::erase_if(m_reading.ports, [](const PortCounters& each) { return !each.port; });
        if (m_limited && !failed.empty())
            m_reading.findings = {{Severity::Warning, "counters-hidden",
                                   tr("Only this port's own counters can be read. Those of other nodes need a full "
                                      "member of the management partition.")}};
        else if (failed.size() > mostNamed)
            m_reading.findings = {{Severity::Warning, "silent-counters",
                                   tr("%n node(s) gave no counters. They may be down, or share no partition with this "
                                      "port: %1.",
                                      nullptr, static_cast<int>(failed.size()))
                                       .arg(describePorts(*m_reading.snapshot->topology, failed))}};
    }

    Session& m_session;
    CounterRequest m_request;
    CounterMemory& m_memory;
    bool m_omniPath;
    bool m_limited = false;
    CounterReading m_reading;
    std::vector<Agent> m_agents;
    QDeadlineTimer m_rest;
    qint64 m_now = 0;
};

} // namespace

Task<CounterReading> readCounters(Session& session, SnapshotPtr snapshot, CounterRequest request, CounterMemory& memory)
{
    Pass pass(session, std::move(snapshot), request, memory);
    co_return co_await pass.run();
}

} // namespace heddle::protocol
