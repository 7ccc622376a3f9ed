// SPDX-License-Identifier: GPL-3.0-or-later
// The expected values are what Linux 6.1 and 6.12 do on Soft-RoCE.
#include "tests/labport/umadport.h"

#include <QSignalSpy>
#include <QSocketNotifier>
#include <csignal>
#include <poll.h>
#include <sys/wait.h>

using namespace heddle;
using labtest::UmadPort;
namespace mad = wire::mad;

namespace {

constexpr int sa = 3;
constexpr int report = 6;

Bytes request(mad::Class managementClass, mad::Method method, std::uint16_t attribute, std::uint64_t tid)
{
    const std::uint8_t version = managementClass == mad::Class::Sa ? 2 : 1;
    Bytes bytes = mad::make({1, managementClass, version, method, attribute});
    wire::set(bytes, mad::tid, tid);
    return bytes;
}

Bytes nodeInfo(std::uint64_t tid)
{
    return request(mad::Class::Smp, mad::Method::Get, 0x11, tid);
}

Bytes nodeTable(std::uint64_t tid)
{
    return request(mad::Class::Sa, mad::Method::GetTable, 0x11, tid);
}

} // namespace

class LabPortTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab = labtest::start({.preset = "tiny"});
    static constexpr int nobody = 999;

private slots:
    void replacesTheUpperHalfOfATid()
    {
        const UmadPort port(*m_lab);
        QCOMPARE(umad_size(), 64U);
        const int agent = port.add(1, 1);
        QCOMPARE(port.send(agent, port.smLid, nodeInfo(0xdeadbeef'12345678)), 0);
        const auto reply = port.receive();
        QCOMPARE(reply.result, agent);
        QCOMPARE(reply.length, 256);
        QCOMPARE(reply.lid, port.smLid);
        QCOMPARE(wire::get(reply.mad, mad::tidLow), 0x12345678U);
        QVERIFY(wire::get(reply.mad, mad::tid) >> 32 != 0xdeadbeef);
    }

    void retriesThenTimesOut()
    {
        const UmadPort asker(*m_lab);
        const UmadPort silent(*m_lab, "gpu001");
        QVERIFY(silent.add(9, 1, 0, 1) >= 0);
        QCOMPARE(asker.send(asker.add(9, 1), silent.lid, request(mad::Class{9}, mad::Method::Get, 1, 7), 20, 2), 0);
        const auto timeout = asker.receive();
        QCOMPARE(timeout.status, 110);
        QCOMPARE(timeout.length, 24);
        QCOMPARE(timeout.lid, silent.lid);
        Bytes copy;
        for (int attempt = 0; attempt < 3; ++attempt) {
            copy = silent.receive().mad;
            QCOMPARE(wire::get(copy, mad::tidLow), 7U);
        }
        QCOMPARE(silent.receive(256, 0).result, -EAGAIN);

        // A late reply is dropped, and so is one to a request with no timeout.
        wire::set(copy, mad::method, 0x81);
        QCOMPARE(silent.send(0, asker.lid, copy, 0), 0);
        const int agent = asker.add(1, 1);
        QCOMPARE(asker.send(agent, asker.smLid, nodeInfo(8), 0), 0);
        QCOMPARE(asker.send(agent, asker.smLid, nodeInfo(9)), 0);
        QCOMPARE(wire::get(asker.receive().mad, mad::tidLow), 9U);
    }

    void refusesOnlyAPendingTid()
    {
        const UmadPort port(*m_lab);
        const int agent = port.add(1, 1);
        QCOMPARE(port.send(agent, nobody, nodeInfo(5)), 0);
        QCOMPARE(port.send(agent, nobody, nodeInfo(5)), -EIO);
        QCOMPARE(errno, EINVAL);
        QCOMPARE(port.send(agent, nobody, nodeInfo(5 + 4096)), 0);
        QCOMPARE(port.send(agent, port.smLid, nodeInfo(6)), 0);
        QCOMPARE(umad_poll(port.fd, UmadPort::patience), 0);
        QCOMPARE(port.send(agent, port.smLid, nodeInfo(6)), 0); // answered, though not yet read
    }

    void refusesBadSends()
    {
        const UmadPort port(*m_lab);
        const int agent = port.add(0x81, 1);
        Bytes directed = request(mad::Class::DirectedSmp, mad::Method::Get, 0x11, 1);
        std::fill_n(directed.begin() + 32, 4, 0xff);
        directed[7] = 1;
        directed[129] = 2;
        Bytes tooFar = directed;
        tooFar[7] = 64;
        tooFar[129] = 1;
        Bytes oversized = nodeInfo(2);
        oversized.resize(257);
        for (const auto& [sender, bytes] : {std::pair(agent, directed), std::pair(agent, tooFar),
                                            std::pair(agent, oversized), std::pair(agent + 1, nodeInfo(3))}) {
            QCOMPARE(port.send(sender, 0xffff, bytes), -EIO);
            QCOMPARE(errno, EINVAL);
        }
        QCOMPARE(port.send(port.add(sa, 2, 1), port.smLid, request(mad::Class::Performance, mad::Method::Get, 1, 5)),
                 -EIO);
    }

    void validatesAgents()
    {
        const UmadPort port(*m_lab);
        QVERIFY(port.add(4, 1, 1) < 0);
        QCOMPARE(errno, EINVAL);
        for (int id = 0; id < 32; ++id)
            QCOMPARE(port.add(4, 1), id);
        QVERIFY(port.add(4, 1) < 0);
        QCOMPARE(errno, ENOMEM);
        QCOMPARE(umad_unregister(port.fd, 7), 0);
        QCOMPARE(port.add(4, 1), 7);
    }

    void givesAMethodToOneProcessUntilItIsKilled()
    {
        const UmadPort port(*m_lab);
        int ready[2];
        QCOMPARE(pipe(ready), 0);
        const pid_t holder = fork();
        if (holder == 0) {
            const UmadPort own(*m_lab);
            const char held = static_cast<char>(own.add(sa, 2, 1, report) >= 0);
            _exit(write(ready[1], &held, 1) == 1 ? pause() : 1);
        }
        char held = 0;
        const bool told = read(ready[0], &held, 1) == 1;
        const int second = port.add(sa, 2, 1, report);
        const int refusal = errno;
        const int otherVersion = port.add(sa, 0x80, 1, report);
        const int otherNode = UmadPort(*m_lab, "gpu002").add(sa, 2, 1, report);
        kill(holder, SIGKILL);
        waitpid(holder, nullptr, 0);

        QVERIFY(told && held && second < 0 && otherVersion >= 0 && otherNode >= 0);
        QCOMPARE(refusal, EINVAL);
        const int agent = port.add(sa, 2, 1, report);
        QVERIFY(m_lab->sendReports("mgmt01", 65));
        QCOMPARE(port.receive().result, agent);
    }

    void answersAnUnclaimedGet()
    {
        const UmadPort asker(*m_lab);
        const UmadPort other(*m_lab, "gpu001");
        QCOMPARE(asker.send(asker.add(9, 1), other.lid, request(mad::Class{9}, mad::Method::Get, 1, 1)), 0);
        QCOMPARE(mad::statusOf(asker.receive().mad), 0x000c);
    }

    void keepsALongReplyUntilItFits()
    {
        const UmadPort port(*m_lab);
        QCOMPARE(port.send(port.add(sa, 2, 1), port.smLid, nodeTable(1)), 0);
        QCOMPARE(port.receive(100).result, -EINVAL);
        const auto tooSmall = port.receive();
        QCOMPARE(tooSmall.result, -ENOSPC);
        QCOMPARE(tooSmall.length, 56 + 12 * 112);
        QCOMPARE(port.receive(tooSmall.length).mad.size(), 56U + 12 * 112);
        QCOMPARE(port.receive(256, 0).result, -EAGAIN);

        QCOMPARE(port.send(port.add(sa, 2), port.smLid, nodeTable(2)), 0);
        const auto segment = port.receive();
        QCOMPARE(segment.length, 256);
        QCOMPARE(segment.mad[31], 1);
    }

    void carriesRmppIntact_data()
    {
        QTest::addColumn<int>("size");
        for (const int size : {0, 1, 199, 200, 201, 12'800, 1'008'000})
            QTest::addRow("%d", size) << size;
    }

    void carriesRmppIntact()
    {
        QFETCH(int, size);
        const UmadPort from(*m_lab);
        const UmadPort to(*m_lab, "gpu003");
        QVERIFY(to.add(sa, 2, 1, 2) >= 0);
        Bytes message = request(mad::Class::Sa, mad::Method::Set, 0x31, 1);
        message.resize(56);
        message[26] = 1;
        for (int i = 0; i < size; ++i)
            message.push_back(static_cast<std::uint8_t>(i % 251));
        QCOMPARE(from.send(from.add(sa, 2, 1), to.lid, message, 0), 0);
        const auto arrived = to.receive(std::max(256, 56 + size));
        QCOMPARE(arrived.length, 56 + size);
        QVERIFY(std::ranges::equal(slice(arrived.mad, 56), slice(message, 56)));
    }

    void deliversReportsOfARealUnplug()
    {
        const UmadPort port(*m_lab);
        const int agent = port.add(sa, 2, 1, report);
        Bytes subscribe = request(mad::Class::Sa, mad::Method::Set, 3, 1);
        const Bytes inform{0xff, 0xff, 0, 0, 0, 0, 1, 1, 0xff, 0xff, 0, 65, 0, 0, 1, 18, 0, 0xff, 0xff, 0xff};
        std::ranges::copy(inform, subscribe.begin() + 56 + 16);
        QCOMPARE(port.send(agent, port.smLid, subscribe), 0);
        QCOMPARE(mad::statusOf(port.receive().mad), 0);

        QSocketNotifier notifier(port.fd, QSocketNotifier::Read);
        QSignalSpy readable(&notifier, &QSocketNotifier::activated);
        QVERIFY(m_lab->unplug("gpu004"));
        QVERIFY(readable.wait(UmadPort::patience));
        const Bytes notice = port.receive(256, 0).mad;
        QCOMPARE(mad::methodOf(notice), mad::Method::Report);
        QCOMPARE(wire::get(notice, {"TrapNumber", 8 * 60, 16}), 65U);
        QCOMPARE(wire::get(notice, {"GUID", 8 * 80, 64}), labtest::node(*m_lab, "gpu004").portGuid.value);
    }

    void reportsARemovedDevice()
    {
        const UmadPort port(*m_lab);
        const int agent = port.add(1, 1);
        m_lab.reset();
        pollfd wanted{.fd = port.fd, .events = POLLIN};
        QCOMPARE(poll(&wanted, 1, UmadPort::patience), 1);
        QVERIFY(wanted.revents & POLLERR);
        QCOMPARE(port.receive().result, -EIO);
        QCOMPARE(port.send(agent, 1, nodeInfo(1)), -EIO);
    }
};

int main(int argc, char** argv)
{
    return labtest::runPreloaded<LabPortTest>(argc, argv);
}

#include "tst_labport.moc"
