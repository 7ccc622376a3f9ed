// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/counters.h"
#include "present/health.h"
#include "protocol/counters.h"
#include "tests/counters/agents.h"
#include "tests/support/fabrics.h"

using namespace heddle;
using namespace heddle::analysis;
using namespace heddle::testing;

namespace {

using Scope = CounterRequest::Scope;

constexpr char cables[] = "leaf1:1 -- gpu1:1\nleaf1:2 -- gpu2:1\nleaf1:3 -- gpu3:1";
constexpr PortRef uplink{Guid(0x100), 1};
constexpr PortRef gpu1{Guid(0x200), 1};
constexpr qint64 minute = 60'000;

Snapshot snapshotOf(std::vector<Node> nodes, std::vector<Manager> managers = {})
{
    return {.managers = std::move(managers), .topology = std::make_shared<Topology>(std::move(nodes))};
}

QStringList kindsOf(const std::vector<Finding>& findings)
{
    QStringList kinds;
    for (const Finding& finding : findings)
        kinds << finding.kind;
    return kinds;
}

// Readings of one counter, folded one after another.
struct Series {
    Counter counter;
    std::uint8_t bits;
    std::vector<PortRef> ports{uplink};
    Snapshot snapshot = snapshotOf(nodesOf(cables));
    Activity activity;

    const PortActivity& read(qint64 time, std::uint64_t value)
    {
        CounterReading reading{std::make_shared<Snapshot>(snapshot), QDateTime::fromMSecsSinceEpoch(time)};
        for (const PortRef port : ports) {
            PortCounters& counters = reading.ports.emplace_back(PortCounters{port, time});
            counters.bits[counter] = bits;
            counters.values[counter] = value;
            counters.bits[Counter::ReceivedData] = 64;
        }
        activity = advance(activity, reading);
        return activity.ports.front();
    }

    QString cell(present::Ranking ranking, int column) const
    {
        return present::activityTable(std::make_shared<Activity>(activity), ranking).columns[column].cell(0).text;
    }
};

struct Bench {
    Agents* agents = new Agents;
    protocol::Session session;
    protocol::CounterMemory memory;
    SnapshotPtr snapshot = std::make_shared<Snapshot>(snapshotOf(nodesOf(cables), {{.state = Manager::State::Master}}));

    explicit Bench(const Agents::Agent& kind)
    {
        agents->byLid = {{1, kind}, {2, kind}, {3, kind}, {4, kind}};
        VERIFY_OK(finish(session.attach(std::unique_ptr<engine::Channel>(agents))));
    }

    template <typename T>
    static T finish(const protocol::Task<T>& task)
    {
        if (!QTest::qWaitFor([&] { return !task.isRunning(); }, patience))
            qFatal("The conversation did not end");
        return task.operator co_await().await_resume();
    }

    CounterReading read(Scope scope)
    {
        agents->asked.clear();
        return finish(protocol::readCounters(session, snapshot, {scope}, memory));
    }
};

} // namespace

class HealthTest : public QObject {
    Q_OBJECT

private slots:
    void showsAPeggedCounterAsSaturated()
    {
        Series data{Counter::SentData, 32};
        data.read(0, 4'294'967'295);
        QVERIFY(!data.read(1000, 4'294'967'295).sent);
        QCOMPARE(data.cell(present::Ranking::Throughput, 2), "saturated");

        Series errors{Counter::SymbolErrors, 16};
        errors.read(0, 65'535);
        QVERIFY(!errors.read(1000, 65'535).errorRate);
        QCOMPARE(errors.cell(present::Ranking::Errors, 2), "≥ 0");
        QCOMPARE(errors.cell(present::Ranking::Errors, 4), "SymbolErrorCounter saturated");
        QVERIFY(kindsOf(errors.activity.findings).contains("saturated-counter"));
        errors.bits = 64;
        QVERIFY(!errors.read(2000, 65'535).counters.isSaturated(Counter::SymbolErrors));
    }

    void countsWordsOrFlitsAtEveryWidth()
    {
        for (const auto& [lanes, load] : {std::pair(1, 0.8), {2, 0.4}, {4, 0.2}}) {
            std::vector<Node> nodes = nodesOf(cables);
            nodes[0].ports[1].mode.lanes = static_cast<std::uint8_t>(lanes);
            Series data{Counter::SentData, 64, {uplink}, snapshotOf(nodes)};
            QVERIFY(!data.read(0, 7).sent);
            QCOMPARE(data.read(2000, 2'500'000'007).load.value_or(0), load);
            QCOMPARE(data.cell(present::Ranking::Throughput, 2), "40 Gb/s");
        }
        Series flits{Counter::SentData, 64};
        flits.snapshot.type = FabricType::OmniPath;
        flits.read(0, 0);
        QCOMPARE(flits.read(1000, 1000).sent.value_or(0), 8000.0);
        QCOMPARE(bytesPerSecond({4, Speed::Qdr}), 4e9);
    }

    void takesADecreaseForAReset()
    {
        Series errors{Counter::ReceiveErrors, 16};
        QCOMPARE(errors.read(0, 100).newErrors(), 0U);
        QCOMPARE(kindsOf(errors.activity.findings), QStringList{"past-errors"});
        QCOMPARE(errors.read(1000, 110).newErrors(), 10U);
        QCOMPARE(kindsOf(errors.activity.findings), QStringList{"growing-errors"});
        QCOMPARE(errors.read(2000, 3).newErrors(), 13U);
        QCOMPARE(errors.cell(present::Ranking::Errors, 4), "PortRcvErrors 3 (reset by someone else)");
        errors.activity = rebased(errors.activity);
        QCOMPARE(errors.read(3000, 5).newErrors(), 2U);

        // The baseline outlasts an absence.
        errors.ports = {gpu1};
        QVERIFY(!errors.read(4000, 0).fresh);
        errors.ports = {uplink};
        QCOMPARE(errors.read(5000, 6).newErrors(), 3U);

        Series data{Counter::SentData, 64};
        data.read(0, 1000);
        QVERIFY(!data.read(1000, 10).sent);
        QCOMPARE(data.read(2000, 20).sent.value_or(0), 40.0);
    }

    void clearsAFlapOnlyAfterAQuietPeriod()
    {
        Series downs{Counter::LinkDowned, 8, {uplink, gpu1}};
        const auto flapsAt = [&](qint64 minutes, std::uint64_t count) {
            downs.read(minutes * minute, count);
            return kindsOf(downs.activity.findings).count("flapping-link");
        };
        QCOMPARE(flapsAt(0, 40), 0);
        QCOMPARE(flapsAt(1, 42), 0);
        QCOMPARE(flapsAt(4, 43), 1);
        QVERIFY(downs.activity.findings.front().subject == Subject(uplink));
        QCOMPARE(flapsAt(8, 43), 1);
        QCOMPARE(flapsAt(9, 43), 0);
        QCOMPARE(downs.activity.ports.front().newErrors(), 3U);
        QCOMPARE(flapsAt(600, 47), 0); // these may have been hours apart
    }

    void boundsTheHistory()
    {
        Activity activity;
        for (std::uint64_t i = 1; i <= 50'000; ++i)
            activity.ports.push_back({.counters = {{Guid(i), 1}}, .sent = 5});
        RateHistory history;
        QVERIFY(history.pin({Guid(1), 1}));
        for (int round = 0; round < 14; ++round)
            history.add(activity);
        QCOMPARE(history.of({Guid(2), 1}).size(), 10U);
        QCOMPARE(history.of({Guid(1), 1}).size(), 14U);
        activity.ports.resize(1);
        for (int round = 0; round < 9000; ++round)
            history.add(activity);
        QCOMPARE(history.of({Guid(1), 1}).size(), 8640U);
    }

    void callsALinkDegradedOnlyBelowWhatBothEndsEnable()
    {
        std::vector<Node> nodes = nodesOf(cables);
        Port& near = nodes[0].ports[1];
        Port& far = nodes[1].ports[1];
        near.mode = far.mode = {2, Speed::Hdr};
        near.enabledLanes = 1 << 1 | 1 << 2; // a split port
        far.enabledLanes = 1 << 1 | 1 << 2 | 1 << 4;
        near.enabledSpeeds = bitOf(Speed::Hdr) | bitOf(Speed::Ndr);
        far.enabledSpeeds = bitOf(Speed::Hdr);
        QCOMPARE(kindsOf(checkHealth(snapshotOf(nodes))), QStringList());
        far.enabledSpeeds = near.enabledSpeeds;
        QVERIFY(checkHealth(snapshotOf(nodes)).at(0).message.contains("100 Gb/s instead of 200 Gb/s"));
        near.enabledLanes = far.enabledLanes;
        QVERIFY(checkHealth(snapshotOf(nodes)).at(0).message.contains("2x HDR, and both ends have 4x NDR"));
        near.state = far.state = PortState::Down;
        QCOMPARE(kindsOf(checkHealth(snapshotOf(nodes))), QStringList());
    }

    void findsIdlePortsAndDuplicates()
    {
        std::vector<Node> nodes = nodesOf(cables);
        nodes[0].ports[1].state = nodes[1].ports[1].state = PortState::Init;
        nodes[1].ports[1].lid = Lid(3); // stale, and harmless
        QCOMPARE(kindsOf(checkHealth(snapshotOf(nodes))), QStringList{"inactive-link"});
        nodes = nodesOf(cables);
        nodes[1].ports[1].lmc = 1;
        nodes[3].ports[1].guid = nodes[2].ports[1].guid;
        const std::vector<Finding> findings = checkHealth(snapshotOf(nodes));
        QCOMPARE(kindsOf(findings), (QStringList{"duplicate-guid", "duplicate-lid"}));
        QVERIFY(findings[1].message.startsWith("gpu1 and gpu2 both have LID 3."));
    }

    void judgesTheManagers()
    {
        const auto kinds = [](std::vector<Manager> managers) {
            return kindsOf(checkHealth(snapshotOf(nodesOf(cables), std::move(managers))));
        };
        const Manager master{Guid(0x201), Lid(2), 14, Manager::State::Master};
        const Manager standby{Guid(0x301), Lid(3), 1, Manager::State::Standby};
        QCOMPARE(kinds({master}), QStringList{"no-standby"});
        QCOMPARE(kinds({master, standby}), QStringList());
        QCOMPARE(kinds({{Guid(0x100), Lid(1), 15, Manager::State::Master}, standby}), QStringList{"embedded-master"});
        QCOMPARE(kinds({master, {Guid(0x301), Lid(3), 1, Manager::State::Master}}), QStringList{"two-masters"});
        std::vector<Node> nodes = nodesOf(cables);
        nodes[2].ports[1].capabilities = 2; // a manager that the SA hides
        QCOMPARE(kindsOf(checkHealth(snapshotOf(nodes, {master}))), QStringList());
    }

    void listsTheWorstFirstAndTheMutedLast()
    {
        const Finding errors{Severity::Warning, "growing-errors", "12 errors", uplink};
        std::map<QString, std::vector<Finding>> found{
            {"counters", {errors, {Severity::Error, "flapping-link", "flap", uplink}}},
            {"health", {{Severity::Info, "remark", "remark"}}},
            {"notices", {{Severity::Error, "flapping-link", "the same flap", gpu1}}}};
        const auto listed = [&] {
            QStringList lines;
            for (const Verdict& each : gather(topologyOf(cables), found, {{muteKey(errors), errors.severity}}))
                lines << each.finding.message + (each.mute ? " (muted)" : "");
            return lines.join(", ");
        };
        found["counters"][0].message = "13 errors";
        QCOMPARE(listed(), "flap, remark, 13 errors (muted)");
        found["counters"][0].severity = Severity::Error;
        QCOMPARE(listed(), "13 errors, flap, remark");
    }

    void prefersWideCounters()
    {
        Bench bench({.capabilities = 0x1300, .capabilities2 = 2, .sent = ~std::uint64_t{0} - 1});
        bench.agents->byLid[1].symbolErrors[2] = 70'000;
        bench.agents->byLid[4] = {.sent = 5'000'000'000};
        const CounterReading reading = bench.read(Scope::Everything);
        QCOMPARE(reading.ports.size(), 39U);
        QCOMPARE(reading.ports[1].values[Counter::SymbolErrors], 70'000U);
        QVERIFY(reading.ports[38].isSaturated(Counter::SentData));
        QVERIFY(!reading.ports[38].has(Counter::Wait));
        QVERIFY(present::counterJson(reading).contains(R"("PortXmitData":18446744073709551614,)"));
        QVERIFY(present::prometheusText(reading).contains("} 7.3786976294838206e+19\n"));
        QCOMPARE(reading.mads, 4U + 39U);
        QCOMPARE(bench.read(Scope::Everything).mads, 39U);
        QCOMPARE(bench.read(Scope::Errors).ports[1].values[Counter::SymbolErrors], 70'000U);
    }

    void asksOnlyWhereThereAreErrors()
    {
        Bench bench({.capabilities = 0x1300});
        QCOMPARE(bench.read(Scope::Errors).mads, 2U + 4U); // the switch and one adapter say what they offer
        QCOMPARE(bench.read(Scope::Errors).mads, 4U);
        bench.agents->byLid[1].symbolErrors[36] = 9;
        QCOMPARE(bench.read(Scope::Errors).mads, 4U + 36U);
        bench.agents->byLid[1].refusesSum = true;
        const CounterReading reading = bench.read(Scope::Errors);
        QCOMPARE(reading.ports[35].errors(), 9U);
        QVERIFY(reading.findings.empty());
    }

    void sendsOnEachPathsKeyAndLevel()
    {
        Bench bench({.capabilities = 0x1200, .sl = 2});
        bench.agents->byLid[3].key = 0x8010;
        bench.agents->byLid[3].sl = 5;
        bench.read(Scope::Everything);
        QCOMPARE(bench.agents->asked.size(), 4U + 2U * 39U);
        for (const engine::Request& request : bench.agents->asked) {
            QCOMPARE(request.mad[3], 1);
            QCOMPARE(request.key.value, request.to == Lid(3) ? 0x0010 : 0x7fff);
            QCOMPARE(request.sl.value_or(ServiceLevel()).value, request.to == Lid(3) ? 5 : 2);
        }
    }
};

QTEST_GUILESS_MAIN(HealthTest)
#include "tst_health.moc"
