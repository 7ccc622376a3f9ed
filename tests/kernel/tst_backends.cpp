// SPDX-License-Identifier: GPL-3.0-or-later
// One suite for both of SIDR's back ends: librdmacm in the guest, and our own MADs on the lab. Each side is an agent.
#include "engine/agent.h"
#include "tests/kernel/rig.h"
#include "tests/lab/labtest.h"
#include "wire/ib/sa.h"

#include <QTest>

using namespace heddle;
using namespace heddle::sidr;
using engine::SidrCommand;
using Cause = Refusal::Cause;
using Fate = Request::Fate;
namespace pathRecord = wire::ib::pathRecord;

namespace {

constexpr PKey storageKey{0x20};

Bytes counting(std::size_t size, std::size_t zeros = 0)
{
    Bytes bytes(size);
    for (std::size_t i = zeros; i < size; ++i)
        bytes[i] = static_cast<std::uint8_t>(i + 1);
    return bytes;
}

template <typename Kind>
Kind newsOf(rig::Endpoint& side, port::Ticket ticket)
{
    const auto news = side.next<port::CmNews>([&](const auto& each) { return each.ticket == ticket; });
    if (const auto* refusal = std::get_if<Refusal>(&news.what); refusal && !std::is_same_v<Kind, Refusal>)
        qFatal("refused: cause %d, code %d", static_cast<int>(refusal->cause), refusal->code);
    return std::get<Kind>(news.what);
}

} // namespace

class BackendsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;
    std::optional<rig::Endpoint> m_client;
    std::optional<rig::Endpoint> m_server;
    Bytes m_path;
    port::Ticket m_lastTicket = 0;
    std::uint16_t m_lastPort = 0x4000;

    rig::Endpoint agent(const char* adapter, const char* host) const
    {
        std::vector<std::string> environment;
        for (const QString& entry : m_lab ? m_lab->environment(host).toStringList() : QStringList())
            environment.push_back(entry.toStdString());
        const std::string program = QCoreApplication::applicationDirPath().toStdString() + "/heddle-agent";
        return rig::Endpoint(engine::spawnAgent({program, "-C", m_lab ? "mlx5_0" : adapter}, environment));
    }

    Bytes pathToServer(rig::Endpoint& from, PKey key)
    {
        namespace sa = wire::ib::sa;
        Bytes asked = wire::mad::make({1, wire::mad::Class::Sa, 2, wire::mad::Method::Get, pathRecord::layout.id});
        const auto record = std::span(asked).subspan(sa::headerSize);
        wire::setGid(record, pathRecord::sgid, from.port.gid());
        wire::setGid(record, pathRecord::dgid, m_server->port.gid());
        wire::set(record, pathRecord::pkey, key.full().value);
        wire::set(asked, sa::componentMask, 0x200c);
        const auto reply = from.ask({.mad = asked, .timeoutMs = rig::patienceMs});
        const ByteView path = slice(reply.mad, sa::headerSize, pathRecord::layout.size);
        return {path.begin(), path.end()};
    }

    Offer offer(Offer::Mode mode = Offer::Mode::Accept)
    {
        return {.id = serviceId(PortSpace::Udp, ++m_lastPort), .qpn = 0x123456, .mode = mode};
    }

    template <typename What>
    port::Ticket start(rig::Endpoint& side, What what)
    {
        side.post(SidrCommand{++m_lastTicket, std::move(what)});
        return m_lastTicket;
    }

    port::Ticket serve(const Offer& offered)
    {
        const port::Ticket ticket = start(*m_server, offered);
        newsOf<port::Listening>(*m_server, ticket);
        return ticket;
    }

    port::Ticket ask(ServiceId id, Bytes data = {}, std::uint32_t timeoutMs = rig::patienceMs)
    {
        return start(*m_client, Query{.id = id, .path = m_path, .data = std::move(data), .timeoutMs = timeoutMs});
    }

    Resolution result(port::Ticket ticket) { return newsOf<Resolution>(*m_client, ticket); }
    Status statusOf(port::Ticket ticket) { return result(ticket).answer.value().status; }
    Request arrival(port::Ticket service) { return newsOf<Request>(*m_server, service); }

    void decide(port::Ticket service, const Request& request, Fate fate)
    {
        m_server->post(SidrCommand{service, SidrCommand::Decide{request.number, fate}});
    }

private slots:
    void initTestCase()
    {
        if (!rig::inGuest())
            m_lab = labtest::start({.preset = "tiny"});
        m_client = agent("pair0", "gpu001");
        m_server = agent("pair1", "storage01");
        m_path = pathToServer(*m_client, defaultPKey);
        QCOMPARE(wire::get(m_path, pathRecord::dlid), m_server->port.lid.value);
    }

    void answers_data()
    {
        QTest::addColumn<quint64>("id");
        QTest::addColumn<quint32>("qkey");
        QTest::newRow("udp") << 0x01111c06ULL << 0x01234567U;
        QTest::newRow("ib") << 0x013f1c07ULL << 0x0badcafeU;
        QTest::newRow("tcp") << 0x01061c08ULL << 0x80019999U;
    }

    void answers()
    {
        QFETCH(quint64, id);
        QFETCH(quint32, qkey);
        const auto service = serve({.id = ServiceId(id), .qpn = 0xabcdef, .qkey = qkey, .data = counting(136)});
        const Resolution resolved = result(ask(ServiceId(id), counting(216, 2)));
        QCOMPARE(resolved.outcome(), Outcome::Answered);
        QCOMPARE(*resolved.answer, (Answer{Status::Valid, 0xabcdef, qkey, counting(136)}));
        QCOMPARE(resolved.path, m_path);
        QVERIFY(resolved.elapsedUs > 0);
        const Request request = arrival(service);
        QCOMPARE(request.data, counting(216, 2));
        QCOMPARE(request.fate, Fate::Accepted);
    }

    void answersInAnotherPartition()
    {
        const Offer offered = offer();
        serve(offered);
        const Bytes path = pathToServer(*m_client, storageKey);
        QCOMPARE(PKey(wire::get(path, pathRecord::pkey)).base().value, storageKey.value);
        QCOMPARE(result(start(*m_client, Query{.id = offered.id, .path = path})).outcome(), Outcome::Answered);
    }

    void answersItsOwnPort()
    {
        const Offer offered = offer();
        serve(offered);
        const Query query{.id = offered.id, .path = pathToServer(*m_server, storageKey)};
        QCOMPARE(newsOf<Resolution>(*m_server, start(*m_server, query)).answer.value().qpn, offered.qpn);
    }

    void anUnknownIdIsRejected()
    {
        const Resolution resolved = result(ask(ServiceId(0x1122334455667788)));
        QCOMPARE(resolved.outcome(), Outcome::Rejected);
        QCOMPARE(*resolved.answer, Answer{Status::Unsupported});
    }

    void heldRequestsAreDecidedInAnyOrder()
    {
        const Offer offered = offer(Offer::Mode::Hold);
        const auto service = serve(offered);
        const auto first = ask(offered.id, {0, 0, 1});
        const Request one = arrival(service);
        const auto second = ask(offered.id, {0, 0, 2});
        const Request two = arrival(service);
        QCOMPARE(one.fate, Fate::Held);
        QCOMPARE(two.data, (Bytes{0, 0, 2}));
        decide(service, two, Fate::Rejected);
        QCOMPARE(statusOf(second), Status::Rejected);
        decide(service, two, Fate::Accepted); // too late
        decide(service, one, Fate::Accepted);
        QCOMPARE(result(first).answer.value().qpn, offered.qpn);
    }

    // Long enough for either back end to repeat the request.
    void silenceIsNoRejection()
    {
        const Offer offered = offer(Offer::Mode::Hold);
        const auto service = serve(offered);
        const auto query = ask(offered.id, {}, 4600);
        const Request request = arrival(service);
        const Resolution resolved = result(query);
        QCOMPARE(resolved.outcome(), Outcome::Silent);

        decide(service, request, Fate::Accepted);
        ask(offered.id, {0, 0, 9});
        QCOMPARE(arrival(service).data, (Bytes{0, 0, 9}));
        m_client->post(SidrCommand{m_lastTicket, SidrCommand::Drop{}});
    }

    void aCancelledQueryHasNoNews()
    {
        const Offer offered = offer(Offer::Mode::Hold);
        const auto service = serve(offered);
        const auto query = ask(offered.id);
        const Request request = arrival(service);
        m_client->post(SidrCommand{query, SidrCommand::Drop{}});
        QCOMPARE(statusOf(ask(ServiceId(1))), Status::Unsupported);
        decide(service, request, Fate::Accepted);
        QCOMPARE(statusOf(ask(ServiceId(1))), Status::Unsupported);
        QCOMPARE(m_client->unread<port::CmNews>(), 0);
    }

    void theQueueIsBoundedAndDeregisteringClearsIt()
    {
        const Offer offered = offer(Offer::Mode::Hold);
        const auto service = serve(offered);
        std::vector<port::Ticket> queries(queueLength);
        for (port::Ticket& query : queries)
            query = ask(offered.id);
        for (std::size_t i = 0; i < queueLength; ++i)
            QCOMPARE(arrival(service).fate, Fate::Held);
        QCOMPARE(statusOf(ask(offered.id)), Status::Rejected);
        QCOMPARE(arrival(service).fate, Fate::QueueFull);

        m_server->post(SidrCommand{service, SidrCommand::Drop{}});
        for (const port::Ticket query : queries)
            QCOMPARE(statusOf(query), Status::Rejected);
        serve(offer()); // so the server has finished with the command before
        QCOMPARE(statusOf(ask(offered.id)), Status::Unsupported);
        serve(offered);
    }

    void aSecondRegistrationIsRefused()
    {
        Offer offered = offer();
        serve(offered);
        offered.qpn = 0x42;
        QCOMPARE(newsOf<Refusal>(*m_server, start(*m_server, offered)).cause, Cause::Taken);
        QCOMPARE(result(ask(offered.id)).answer.value().qpn, 0x123456U);
    }

    void whatTheKernelWouldAlterIsRefused()
    {
        const auto refusalOf = [&](const auto& what) {
            return newsOf<Refusal>(*m_client, start(*m_client, what)).cause;
        };
        QCOMPARE(refusalOf(Offer{.id = ServiceId(0x1122334455667788), .qpn = 5}), Cause::IdOutsideSpaces);
        QCOMPARE(refusalOf(Offer{.id = ServiceId(0x01110000), .qpn = 5}), Cause::PortZero);
        QCOMPARE(refusalOf(Offer{.id = ServiceId(0x01112000), .qpn = 5, .qkey = 0}), Cause::BadQKey);
        QCOMPARE(refusalOf(Query{.path = m_path, .data = {1}}), Cause::FirstByte);
        QCOMPARE(refusalOf(Query{.path = m_path, .data = counting(217, 2)}), Cause::DataTooLong);
        Bytes foreign = m_path;
        wire::set(foreign, pathRecord::pkey, 0x8777);
        QCOMPARE(refusalOf(Query{.path = foreign}), Cause::NotMember);
    }

    // Last, as nothing brings the adapter back.
    void removingTheAdapterEndsItsAgent()
    {
        if (!rig::inGuest())
            QSKIP("The lab's adapters cannot be removed.");
        const Offer offered = offer(Offer::Mode::Hold);
        const auto service = serve(offered);
        ask(offered.id);
        arrival(service);
        QVERIFY(rig::removeAdapter());
        const Error error = m_server->next<engine::Lost>().error;
        QCOMPARE(error.kind, Error::Kind::PortLost);
        QCOMPARE(error.subject, "pair1/1");
        QCOMPARE(result(ask(offered.id, {}, 100)).outcome(), Outcome::Silent);
    }

    void cleanupTestCase()
    {
        m_client.reset();
        m_server.reset();
    }
};

QTEST_GUILESS_MAIN(BackendsTest)
#include "tst_backends.moc"
