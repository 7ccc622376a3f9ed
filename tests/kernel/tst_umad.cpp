// SPDX-License-Identifier: GPL-3.0-or-later
// What Heddle assumes of ib_umad, and the transport and engine on top of it. The same checks run on Linux in the
// guest and on the lab's preload, so that the two cannot drift apart. A port talks to itself throughout.
#include "engine/engine.h"
#include "tests/kernel/rig.h"
#include "tests/lab/labtest.h"
#include "wire/ib/sa.h"

#include <QTest>
#include <infiniband/umad.h>

using namespace heddle;
using Outcome = engine::Reply::Outcome;
namespace mad = wire::mad;
namespace sa = wire::ib::sa;

namespace {

constexpr auto vendorClass = static_cast<mad::Class>(0x09);
constexpr port::Slot reportSlot{0x03, 2, 0x06};
constexpr wire::Field rmppFlags{"RMPPFlags", 213, 3};
constexpr wire::Field hopCount{"HopCount", 56, 8};

port::LocalPort self;

struct Received {
    int result = 0;
    int length = 0;
    int status = 0;
    int lid = 0;
    Bytes mad;
};

// One descriptor, through libibumad alone.
class Raw {
public:
    Raw() : m_id(umad_open_port(self.adapter.c_str(), self.number)) {}
    Q_DISABLE_COPY_MOVE(Raw)
    ~Raw() { umad_close_port(m_id); }

    // The error, or 0. Later sends use the new agent.
    int add(mad::Class managementClass, std::uint8_t version, std::optional<mad::Method> method = {}, bool rmpp = false)
    {
        umad_reg_attr request{.mgmt_class = static_cast<std::uint8_t>(managementClass), .mgmt_class_version = version};
        request.method_mask[0] = method ? std::uint64_t{1} << static_cast<int>(*method) : 0;
        request.rmpp_version = rmpp;
        return umad_register2(m_id, &request, &m_agent);
    }

    // errno, or 0.
    int send(const Bytes& bytes, int timeoutMs = 0, int retries = 0)
    {
        Bytes buffer(umad_size() + bytes.size());
        std::ranges::copy(bytes, static_cast<std::uint8_t*>(umad_get_mad(buffer.data())));
        const bool directed = mad::classOf(bytes) == mad::Class::DirectedSmp;
        umad_set_addr(buffer.data(), directed ? 0xffff : static_cast<int>(self.lid.value), directed ? 0 : 1, 0,
                      static_cast<int>(0x80010000));
        umad_set_pkey(buffer.data(), self.indexOf(defaultPKey).value_or(0));
        const int size = static_cast<int>(bytes.size());
        return umad_send(m_id, static_cast<int>(m_agent), buffer.data(), size, timeoutMs, retries) < 0 ? errno : 0;
    }

    Received receive(int room = 256)
    {
        Bytes buffer(umad_size() + room);
        Received got{.length = room};
        got.result = umad_recv(m_id, buffer.data(), &got.length, rig::patienceMs);
        got.status = umad_status(buffer.data());
        got.lid = be16toh(umad_get_mad_addr(buffer.data())->lid);
        const ByteView bytes = slice(buffer, umad_size(), got.result < 0 ? 0 : got.length);
        got.mad.assign(bytes.begin(), bytes.end());
        return got;
    }

private:
    int m_id;
    std::uint32_t m_agent = 0;
};

Bytes request(mad::Class managementClass, mad::Method method, std::uint64_t tid)
{
    const std::uint8_t version = managementClass == mad::Class::Sa ? 2 : 1;
    Bytes bytes = mad::make({1, managementClass, version, method, 0x11});
    wire::set(bytes, mad::tid, tid);
    return bytes;
}

Bytes vendorGet(std::uint64_t tid)
{
    return request(vendorClass, mad::Method::Get, tid);
}

Bytes responseTo(Bytes bytes)
{
    wire::set(bytes, mad::method, wire::get(bytes, mad::method) | 0x80);
    return bytes;
}

Bytes tableFor(const Bytes& asked, std::size_t size)
{
    Bytes table = responseTo(asked);
    table.resize(sa::headerSize);
    wire::set(table, rmppFlags, 1);
    for (std::size_t i = 0; i < size; ++i)
        table.push_back(static_cast<std::uint8_t>(i % 251));
    return table;
}

bool samePayload(const Bytes& a, const Bytes& b)
{
    return std::ranges::equal(slice(a, sa::headerSize), slice(b, sa::headerSize));
}

rig::Endpoint openEngine()
{
    return rig::Endpoint(engine::Engine::open({self.adapter, self.number}, {}));
}

} // namespace

class UmadTest : public QObject {
    Q_OBJECT

private slots:
    void aSlotHasOneHolder()
    {
        Raw second;
        {
            Raw first;
            QCOMPARE(first.add(mad::Class::Sa, 2, mad::Method::Report), 0);
            QCOMPARE(second.add(mad::Class::Sa, 2, mad::Method::Report), EINVAL);
            QCOMPARE(second.add(mad::Class::Sa, 2), 0);
            QCOMPARE(second.add(mad::Class::Sa, 2, mad::Method::Delete), 0);
            QCOMPARE(second.add(mad::Class::Sa, 0x80, mad::Method::Report), 0);
        }
        QTRY_VERIFY_WITH_TIMEOUT(Raw().add(mad::Class::Sa, 2, mad::Method::Report) == 0, rig::patienceMs);
    }

    void agentsAreChecked()
    {
        Raw port;
        QCOMPARE(umad_size(), 64U);
        QCOMPARE(port.add(mad::Class::Performance, 1, {}, true), EINVAL);
        for (int i = 0; i < 32; ++i)
            QCOMPARE(port.add(vendorClass, 1), 0);
        QCOMPARE(port.add(vendorClass, 1), ENOMEM);
    }

    void aTimeoutReturnsTheHeaderAfterEveryRetry()
    {
        Raw server;
        Raw client;
        QCOMPARE(server.add(vendorClass, 1, mad::Method::Get), 0);
        QCOMPARE(client.add(vendorClass, 1), 0);
        QCOMPARE(client.send(vendorGet(0xdeadbeef'00000007), 30, 2), 0);
        const Received back = client.receive();
        QVERIFY(back.result >= 0);
        QCOMPARE(back.status, ETIMEDOUT);
        QCOMPARE(back.length, 24);
        QCOMPARE(back.lid, static_cast<int>(self.lid.value));
        QCOMPARE(wire::get(back.mad, mad::tidLow), 7U);

        QCOMPARE(client.send(vendorGet(8)), 0);
        const std::uint64_t seen = wire::get(server.receive().mad, mad::tid);
        QCOMPARE(seen & 0xffffffff, 7U);
        QVERIFY(seen >> 32 != 0xdeadbeef);
        QCOMPARE(wire::get(server.receive().mad, mad::tid), seen);
        QCOMPARE(wire::get(server.receive().mad, mad::tid), seen);
        QCOMPARE(wire::get(server.receive().mad, mad::tidLow), 8U);
    }

    void lateAndUnawaitedRepliesAreDropped()
    {
        Raw server;
        Raw client;
        QCOMPARE(server.add(vendorClass, 1, mad::Method::Get), 0);
        QCOMPARE(client.add(vendorClass, 1), 0);
        QCOMPARE(client.send(vendorGet(1), 20), 0);
        QCOMPARE(client.receive().status, ETIMEDOUT);
        QCOMPARE(client.send(vendorGet(2)), 0);
        QCOMPARE(client.send(vendorGet(3), rig::patienceMs), 0);
        for (int i = 0; i < 3; ++i)
            QCOMPARE(server.send(responseTo(server.receive().mad)), 0);
        const Received reply = client.receive();
        QCOMPARE(reply.status, 0);
        QCOMPARE(wire::get(reply.mad, mad::tidLow), 3U);
    }

    void badSendsAreRefused()
    {
        Raw server;
        Raw client;
        QCOMPARE(server.add(vendorClass, 1, mad::Method::Get), 0);
        QCOMPARE(client.add(vendorClass, 1), 0);
        QCOMPARE(client.send(vendorGet(1), rig::patienceMs), 0);
        QCOMPARE(client.send(vendorGet(1), rig::patienceMs), EINVAL);
        Bytes oversized = vendorGet(2);
        oversized.resize(257);
        QCOMPARE(client.send(oversized), EINVAL);

        QCOMPARE(client.add(mad::Class::DirectedSmp, 1), 0);
        Bytes smp = request(mad::Class::DirectedSmp, mad::Method::Get, 3);
        std::fill_n(smp.begin() + 32, 4, 0xff); // both permissive LIDs
        wire::set(smp, hopCount, 1);
        smp[129] = 2; // not the port that is open
        QCOMPARE(client.send(smp, 100), EINVAL);
        smp[129] = 1;
        wire::set(smp, hopCount, 64);
        QCOMPARE(client.send(smp, 100), EINVAL);
    }

    void anUnclaimedGetIsUnsupported()
    {
        Raw client;
        QCOMPARE(client.add(vendorClass, 1), 0);
        QCOMPARE(client.send(vendorGet(1), rig::patienceMs), 0);
        QCOMPARE(mad::statusOf(client.receive().mad), mad::statusUnsupported);
    }

    void aTableWaitsForRoom_data()
    {
        QTest::addColumn<int>("size");
        for (const int size : {0, 200, 201, 100'000})
            QTest::addRow("%d", size) << size;
    }

    void aTableWaitsForRoom()
    {
        QFETCH(int, size);
        Raw server;
        Raw client;
        QCOMPARE(server.add(mad::Class::Sa, 2, mad::Method::GetTable, true), 0);
        QCOMPARE(client.add(mad::Class::Sa, 2, {}, true), 0);
        QCOMPARE(client.send(request(mad::Class::Sa, mad::Method::GetTable, 1), rig::patienceMs), 0);
        const Bytes table = tableFor(server.receive().mad, size);
        QCOMPARE(server.send(table), 0);

        QCOMPARE(client.receive(40).result, -EINVAL);
        if (size > 200) {
            const Received refused = client.receive();
            QCOMPARE(refused.result, -ENOSPC);
            QCOMPARE(refused.length, 56 + size);
        }
        const Received whole = client.receive(std::max(256, 56 + size));
        QCOMPARE(whole.length, 56 + size);
        QVERIFY(samePayload(whole.mad, table));
    }

    // The one intended difference: the lab has no ib_cm.
    void onlyTheLabLetsUsClaimTheCm()
    {
        QCOMPARE(Raw().add(mad::Class::Cm, 2, mad::Method::Send), rig::inGuest() ? EINVAL : 0);
        const auto transport = port::openUmad(self).value();
        QCOMPARE(transport->isLab(), !rig::inGuest());
        // Version 1 is free in the kernel, so this refusal is our own.
        QCOMPARE(transport->claim({0x07, 1, 0x03}).has_value(), !rig::inGuest());
    }

    void theEngineReportsATimeout()
    {
        Raw deaf;
        QCOMPARE(deaf.add(vendorClass, 1, mad::Method::Get), 0);
        auto engine = openEngine();
        engine.post(engine::Submit{1, {{.mad = vendorGet(0), .to = self.lid, .timeoutMs = 30}}});
        const auto finished = engine.next<engine::Finished>();
        QCOMPARE(finished.replies.at(0).outcome, Outcome::Timeout);
        QCOMPARE(finished.statistics.sent, 1U);
        QCOMPARE(finished.statistics.dropped, 0U);
    }

    void theEngineTakesAMegabyteTable()
    {
        Raw server;
        QCOMPARE(server.add(mad::Class::Sa, 2, mad::Method::GetTable, true), 0);
        auto engine = openEngine();
        const Bytes asked = request(mad::Class::Sa, mad::Method::GetTable, 0);
        engine.post(engine::Submit{1, {{.mad = asked, .to = self.lid, .timeoutMs = rig::patienceMs}}});
        const Bytes table = tableFor(server.receive().mad, 1'008'000);
        QCOMPARE(server.send(table), 0);
        const engine::Reply reply = engine.reply();
        QCOMPARE(reply.outcome, Outcome::Answered);
        QVERIFY(samePayload(reply.mad, table));
    }

    void theEngineReachesOpenSm()
    {
        const auto reply =
            openEngine().ask({.mad = request(mad::Class::Sa, mad::Method::GetTable, 0), .timeoutMs = rig::patienceMs});
        QCOMPARE(reply.outcome, Outcome::Answered);
        QCOMPARE(wire::get(reply.mad, sa::attributeOffset), 14U);
        QVERIFY(reply.mad.size() >= 56 + 2 * 112);
        QCOMPARE((reply.mad.size() - 56) % 112, 0U);
    }

    void theEngineSeesATakenReportSlot()
    {
        auto engine = openEngine();
        const auto claim = [&] {
            engine.post(engine::Claim{1, reportSlot});
            return engine.reply();
        };
        {
            Raw holder;
            QCOMPARE(holder.add(mad::Class::Sa, 2, mad::Method::Report), 0);
            const engine::Reply refused = claim();
            QCOMPARE(refused.outcome, Outcome::Refused);
            QCOMPARE(refused.error, EINVAL);
        }
        QTRY_COMPARE_WITH_TIMEOUT(claim().outcome, Outcome::Answered, rig::patienceMs);

        Raw manager;
        QCOMPARE(manager.add(mad::Class::Sa, 2), 0);
        QCOMPARE(manager.send(request(mad::Class::Sa, mad::Method::Report, 9), rig::patienceMs), 0);
        QCOMPARE(engine.next<engine::Incoming>().from, self.lid);
        const Received acknowledgement = manager.receive();
        QCOMPARE(acknowledgement.status, 0);
        QCOMPARE(mad::methodOf(acknowledgement.mad), mad::Method::ReportResp);
    }

    void anotherUserHasNoPermission()
    {
        if (!rig::inGuest())
            QSKIP("The lab's ports belong to whoever started it.");
        QCOMPARE(seteuid(65534), 0);
        const auto opened = port::openUmad(self);
        QCOMPARE(seteuid(0), 0);
        QVERIFY(!opened);
        QCOMPARE(opened.error(), (Error{Error::Kind::NoPermission, "pair1/1"}));
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const auto running = lab::Lab::attach();
    if (!rig::inGuest() && !running) {
        const auto outcome = labtest::run(*labtest::start({.preset = "tiny"}), QCoreApplication::arguments());
        std::fputs(qPrintable(outcome.out + outcome.err), stdout);
        return outcome.status;
    }
    const Guid wanted = running ? labtest::node(**running, (*running)->host()).portGuid : Guid(0x0200000000000021);
    const auto ports = port::listPorts();
    const auto found = std::ranges::find(ports, wanted, &port::LocalPort::guid);
    if (found == ports.end())
        qFatal("The test's own port is missing.");
    self = *found;
    UmadTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_umad.moc"
