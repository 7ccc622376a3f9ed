// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/descriptor.h"
#include "engine/engine.h"
#include "engine/framestream.h"
#include "tests/support/property.h"
#include "wire/mad.h"

#include <sys/socket.h>

using namespace heddle;
using namespace heddle::engine;
using namespace std::chrono_literals;
namespace mad = wire::mad;
using Outcome = Reply::Outcome;

namespace {

// An engine on a scripted port, with a clock that moves only when told to.
struct Bench {
    struct Script final : port::Transport {
        explicit Script(Bench& owner) : bench(owner) {}
        int descriptor() const override { return -1; }
        Result<port::LocalPort> describe() override { return bench.local; }
        Result<> claim(const port::Slot&) override { return fail(Error::Kind::System, "claim", EINVAL); }
        Result<> send(const port::Address& to, ByteView bytes, std::chrono::milliseconds, int) override
        {
            bench.sent.push_back({to, Bytes(bytes.begin(), bytes.end())});
            return {};
        }
        Result<std::optional<port::Packet>> receive() override
        {
            if (bench.removed)
                return fail(Error::Kind::PortLost);
            if (bench.inbox.empty())
                return std::nullopt;
            port::Packet next = bench.inbox.front();
            bench.inbox.pop_front();
            return next;
        }

        Bench& bench;
    };

    void pump()
    {
        for (Event& event : engine.pump()) {
            if (auto* done = std::get_if<Finished>(&event))
                finished[done->batch] = *done;
            incoming += std::holds_alternative<Incoming>(event);
            lost = lost || std::holds_alternative<Lost>(event);
        }
    }

    void deliver(Bytes bytes, bool timedOut = false)
    {
        inbox.push_back({{Lid(1)}, std::move(bytes), timedOut});
        pump();
    }

    Bytes answerTo(std::size_t index, int status = 0) const
    {
        Bytes reply = sent.at(index).mad;
        wire::set(reply, mad::method, 0x81);
        wire::set(reply, mad::status, status);
        wire::set(reply, {"", 64, 32}, 0xabcd); // the kernel's half of the TID
        return reply;
    }

    void wait(Clock::duration time)
    {
        now += time;
        pump();
    }

    port::LocalPort local{
        .smLid = Lid(7), .smSl = ServiceLevel(3), .state = 4, .keys = {PKey(0x8010), PKey(0x7fff), PKey(0xffff)}};
    std::vector<port::Packet> sent;
    std::deque<port::Packet> inbox;
    std::map<BatchId, Finished> finished;
    int incoming = 0;
    bool removed = false;
    bool lost = false;
    Clock::time_point now;
    Engine engine{std::make_unique<Script>(*this), {.now = [this] { return now; }}};
};

std::vector<Request> smps(int count, int firstModifier = 0)
{
    std::vector<Request> requests;
    requests.reserve(count);
    for (int i = 0; i < count; ++i)
        requests.push_back(
            {mad::make({1, mad::Class::Smp, 1, mad::Method::Get, 0x15, static_cast<std::uint32_t>(firstModifier + i)}),
             Lid(5)});
    return requests;
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsWindowAndTheOrderOfReplies()
    {
        Bench bench;
        bench.engine.post(Submit{1, smps(6)});
        QCOMPARE(bench.sent.size(), 4);
        for (const int index : {3, 0, 4, 2, 1, 5})
            bench.deliver(bench.answerTo(index));
        for (std::size_t i = 0; i < 6; ++i)
            QCOMPARE(wire::get(bench.finished.at(1).replies[i].mad, mad::modifier), i);
    }

    void letsAShortBatchPassALongOne()
    {
        Bench bench;
        bench.engine.post(Submit{1, smps(1000)});
        bench.engine.post(Submit{2, smps(1, 5000)});
        for (int i = 0; i < 6; ++i)
            bench.deliver(bench.answerTo(i));
        QVERIFY(bench.finished.contains(2));
    }

    void addressesTheSaAsTheKernelDoes()
    {
        Bench bench;
        const Request query{mad::make({1, mad::Class::Sa, 2, mad::Method::Get, 1})};
        bench.engine.post(Submit{1, {query}});
        QCOMPARE(bench.sent[0].from.lid.value, 7);
        QCOMPARE(bench.sent[0].from.sl.value, 3);
        QCOMPARE(bench.sent[0].from.qp, 1);
        QCOMPARE(bench.sent[0].from.keyIndex, 2);
        bench.local.smLid = Lid(9);
        bench.local.keys = {PKey(0x8010), PKey(0x7fff)};
        bench.wait(1100ms);
        bench.engine.post(Submit{2, {query}});
        QCOMPARE(bench.sent[1].from.lid.value, 9);
        QCOMPARE(bench.sent[1].from.keyIndex, 1);
    }

    void takesOpenQueriesToANewMaster()
    {
        Bench bench;
        const Request query{mad::make({1, mad::Class::Sa, 2, mad::Method::Get, 1}), {}, 10'000, 4};
        bench.engine.post(Submit{1, std::vector(4, query)});
        bench.local.smLid = Lid(9);
        bench.wait(1100ms);
        QCOMPARE(bench.sent.size(), 8);
        QCOMPARE(bench.sent[4].from.lid.value, 9);
        bench.deliver(bench.sent[0].mad, true);
        bench.deliver(bench.answerTo(1, mad::statusUnsupported));
        for (const int index : {4, 5, 6, 7})
            bench.deliver(bench.answerTo(index));
        for (const Reply& reply : bench.finished.at(1).replies)
            QVERIFY(reply.outcome == Outcome::Answered && mad::statusOf(reply.mad) == 0);
        QCOMPARE(bench.finished.at(1).statistics.dropped, 0);
    }

    void restsAndAsksAgainWhenBusy()
    {
        Bench bench;
        bench.engine.post(Submit{1, smps(1)});
        bench.deliver(bench.answerTo(0, mad::statusBusy));
        QCOMPARE(bench.sent.size(), 1);
        bench.wait(10ms);
        QVERIFY(wire::get(bench.sent.at(1).mad, mad::tid) != wire::get(bench.sent[0].mad, mad::tid));
        while (bench.finished.empty() && bench.sent.size() < 100) {
            bench.deliver(bench.answerTo(bench.sent.size() - 1, mad::statusBusy));
            bench.wait(3s);
        }
        QCOMPARE(bench.sent.size(), 9);
        QCOMPARE(mad::statusOf(bench.finished.at(1).replies[0].mad), mad::statusBusy);
    }

    void timesOutWithOrWithoutTheKernel()
    {
        Bench bench;
        bench.engine.post(Submit{1, smps(2)});
        bench.deliver(Bytes(bench.sent[0].mad.begin(), bench.sent[0].mad.begin() + 24), true);
        QVERIFY(bench.finished.empty());
        bench.wait(2s);
        QCOMPARE(bench.finished.at(1).replies[0].outcome, Outcome::Timeout);
        QCOMPARE(bench.finished.at(1).replies[1].outcome, Outcome::Timeout);
    }

    void countsAndDropsBadReplies()
    {
        Bench bench;
        bench.engine.post(Submit{1, smps(3)});
        std::array bad{bench.answerTo(0), bench.answerTo(1), bench.answerTo(2)};
        bad[0].resize(100);
        bad[1].resize(300);
        wire::set(bad[2], mad::attribute, 0x11);
        for (const Bytes& reply : bad)
            bench.deliver(reply);
        bench.deliver({1, 2, 3});
        bench.wait(10ms);
        for (const int index : {3, 3, 4, 5})
            bench.deliver(bench.answerTo(index));
        QCOMPARE(bench.finished.at(1).statistics.dropped, 5);
        QCOMPARE(bench.finished.at(1).statistics.answered, 3);
    }

    void sendsNothingMoreOfACancelledBatch()
    {
        Bench bench;
        bench.engine.post(Submit{1, smps(100)});
        bench.engine.post(Cancel{1});
        bench.engine.post(Submit{2, smps(1, 5000)});
        QCOMPARE(bench.sent.size(), 4);
        for (int i = 0; i < 5; ++i)
            bench.deliver(bench.answerTo(i));
        QCOMPARE(bench.sent.size(), 5);
        QCOMPARE(bench.finished.size(), 1);
    }

    void acknowledgesEveryReportAndPassesOnOne()
    {
        Bench bench;
        Bytes report = mad::make({1, mad::Class::Sa, 2, mad::Method::Report, 2});
        wire::set(report, mad::tid, 0x1122334455667788);
        bench.deliver(report);
        bench.deliver(report);
        QCOMPARE(bench.incoming, 1);
        report.resize(30);
        bench.deliver(report);
        QCOMPARE(bench.sent.size(), 3);
        for (const port::Packet& answer : bench.sent) {
            QCOMPARE(mad::methodOf(answer.mad), mad::Method::ReportResp);
            QCOMPARE(wire::get(answer.mad, mad::tid), 0x1122334455667788);
            QCOMPARE(answer.mad.size(), 256);
        }
    }

    void reportsATakenSlotAndALostPort()
    {
        Bench bench;
        bench.engine.post(Claim{1, {3, 2, 6}});
        bench.pump();
        QCOMPARE(bench.finished.at(1).replies[0].outcome, Outcome::Refused);
        bench.removed = true;
        bench.pump();
        QVERIFY(bench.lost);
    }

    void finishesWhateverArrives()
    {
        QVERIFY(testing::holds(
            [](const std::vector<std::tuple<std::uint8_t, std::uint8_t, std::uint8_t, std::uint8_t>>& noise) {
                Bench bench;
                bench.engine.post(Submit{1, smps(10)});
                for (const auto& [which, length, position, value] : noise) {
                    Bytes bytes = bench.answerTo(which % bench.sent.size());
                    bytes[position % 24] = value;
                    bytes.resize(length % 2 ? length * 2 : 256);
                    bench.deliver(bytes);
                }
                for (int i = 0; i < 100; ++i)
                    bench.wait(3s);
                RC_ASSERT(bench.finished.at(1).replies.size() == 10U);
            }));
    }

    void framesPassABannerAndAnyCut()
    {
        std::array<int, 2> near{};
        std::array<int, 2> far{};
        QVERIFY(socketpair(AF_UNIX, SOCK_STREAM, 0, near.data()) == 0 &&
                socketpair(AF_UNIX, SOCK_STREAM, 0, far.data()) == 0);
        const std::array<Descriptor, 3> owned{Descriptor(near[0]), Descriptor(near[1]), Descriptor(far[0])};
        Descriptor relay(far[1]);
        Poller poller;
        QCOMPARE(::write(near[0], "Welcome!\n", 9), 9);
        FrameStream writer(near[0], near[0], poller);
        FrameStream reader(far[0], far[0], poller);
        std::vector<Request> requests = smps(2);
        requests[1].sl = ServiceLevel(4);
        writer.write(Submit{7, requests});
        writer.flush();

        std::vector<Command> commands;
        for (char byte = 0; commands.empty() && ::read(near[1], &byte, 1) == 1 && ::write(relay.get(), &byte, 1) == 1;)
            commands = reader.read<Command>().value();
        Submit& submit = std::get<Submit>(commands.at(0));
        QCOMPARE(submit.batch, 7);
        QVERIFY(submit.requests.at(0).tie() == requests[0].tie() && submit.requests.at(1).tie() == requests[1].tie());
        relay = Descriptor();
        QCOMPARE(reader.read<Command>().error().kind, Error::Kind::AgentGone);
    }
};

QTEST_APPLESS_MAIN(EngineTest)
#include "tst_engine.moc"
