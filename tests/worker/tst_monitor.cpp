// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/vfabrics.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/fabrictables.h"
#include "tests/lab/labtest.h"
#include "tests/support/fabrics.h"
#include "wire/ib/notice.h"
#include "wire/ib/sa.h"
#include "worker/worker.h"

#include <QTemporaryFile>

using namespace heddle;
using namespace heddle::testing;
using worker::Status;
using worker::Target;

namespace {

// A worker on a lab, with the notices that it has told of.
struct Console : worker::Worker {
    explicit Console(const Target& target) : Worker(target)
    {
        connect(this, &Worker::noticesArrived,
                [this](const std::vector<Notice>& more) { notices.insert(notices.end(), more.begin(), more.end()); });
    }

    bool ready() const
    {
        return status().phase == Status::Phase::Ready && status().activity.isEmpty() &&
               status().delivery != Delivery::Starting;
    }
    PortView port(const QString& name) const { return findPort(*snapshot()->topology, name).value_or(PortView()); }
    bool hasActive(const QString& name) const
    {
        return port(name) && port(name).port->state == PortState::Active &&
               snapshot()->keys->contains(port(name).port->guid);
    }
    bool found(const QString& kind) const { return std::ranges::count(snapshot()->findings, kind, &Finding::kind) > 0; }
    qsizetype told(const QString& words, Notice::Origin origin = Notice::Origin::Reported) const
    {
        return std::ranges::count_if(
            notices, [&](const Notice& each) { return each.origin == origin && each.summary.contains(words); });
    }

    std::vector<Notice> notices;
};

Target on(const lab::Lab& lab, const QString& host = {})
{
    return {.kind = Target::Kind::Lab, .labFolder = lab.folder(), .labHost = host};
}

Target withoutKeys(Target target)
{
    target.managerKeys = false;
    return target;
}

QStringList discovered(const lab::Lab& lab)
{
    return cableLines(labtest::output(lab, {"ibnetdiscover"}));
}

Bytes report(std::uint32_t tid, int trap)
{
    Bytes mad = wire::mad::make({1, wire::mad::Class::Sa, 2, wire::mad::Method::Report, 0x02});
    wire::set(mad, wire::mad::tid, tid);
    wire::set(mad, shifted(wire::ib::notice::isGeneric, 56), 1);
    wire::set(mad, shifted(wire::ib::notice::trapNumber, 56), trap);
    return mad;
}

} // namespace

class MonitorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;

private slots:
    void initTestCase()
    {
        auto started = qEnvironmentVariableIsSet("HEDDLE_LAB") ? lab::Lab::attach() : lab::Lab::start();
        VERIFY_OK(started);
        m_lab = std::move(*started);
    }

    void agreesWithTheDiags_data()
    {
        QTest::addColumn<int>("source");
        QTest::addColumn<QString>("host");
        QTest::addColumn<int>("used");
        QTest::newRow("SA") << int(Target::Source::Auto) << "mgmt01" << int(Snapshot::Source::Sa);
        QTest::newRow("sweep") << int(Target::Source::Smp) << "mgmt01" << int(Snapshot::Source::Sweep);
        QTest::newRow("limited member") << int(Target::Source::Auto) << "guest01" << int(Snapshot::Source::Sweep);
    }

    void agreesWithTheDiags()
    {
        QFETCH(int, source);
        QFETCH(QString, host);
        QFETCH(int, used);
        Target target = withoutKeys(on(*m_lab, host));
        target.source = static_cast<Target::Source>(source);
        VERIFY_OK(m_lab->resetStatistics());
        const Console console(target);
        EVENTUALLY(console.ready());
        const auto statistics = m_lab->statistics();
        QCOMPARE(statistics->smps(0x02), 0);
        QCOMPARE(statistics->pKeyMismatches, 0);

        const Snapshot& snapshot = *console.snapshot();
        QCOMPARE(int(snapshot.source), used);
        QCOMPARE(cableLines(*snapshot.topology), discovered(*m_lab));
        QCOMPARE(snapshot.findings.size(), 0);
        QCOMPARE(snapshot.master()->port.value, m_lab->node("sm01")->portGuid.value);
        QCOMPARE(snapshot.keys->size(), snapshot.topology->endPorts().size());
        for (const QString name : {"gpu001", "gpu090", "storage01", "leaf02"}) {
            const Port& port = *console.port(name).port;
            QStringList theirs;
            for (const auto& key :
                 QRegularExpression("0x(?!0000)\\w{4}")
                     .globalMatch(labtest::output(*m_lab, {"smpquery", "pkeys", QString::number(port.lid.value)})))
                theirs << key.captured();
            QStringList ours;
            for (const PKey key : snapshot.keys->at(port.guid))
                ours << text(key);
            QCOMPARE(ours, theirs);
        }
        QCOMPARE(console.port("leaf03").node->ports[29].mode.lanes, 1);
        QCOMPARE(analysis::findVFabric(snapshot, PKey(0x100))->name, "tenant_blue");
        QVERIFY(snapshot.groupsHidden(PKey(0x100)));
        QCOMPARE(snapshot.groupsHidden(PKey(0x10)), host == "guest01");
        QVERIFY(std::ranges::none_of(*snapshot.groups, &Group::membersKnown));
    }

    void saysThatTheSasViewIsPartial()
    {
        Target target = on(*m_lab, "guest01");
        target.source = Target::Source::Sa;
        const Console console(target);
        EVENTUALLY(console.ready());
        QVERIFY(console.found("partial-view"));
        QVERIFY(!console.port("gpu001"));
    }

    void followsAHostCheaply()
    {
        const Console console(on(*m_lab));
        EVENTUALLY(console.ready());
        QVERIFY(std::ranges::all_of(*console.snapshot()->groups, &Group::membersKnown));
        QCOMPARE(std::ssize(*console.snapshot()->groups), labtest::output(*m_lab, {"saquery", "-g"}).count("MGID"));
        VERIFY_OK(m_lab->resetStatistics());
        VERIFY_OK(m_lab->unplug("gpu020"));
        EVENTUALLY(console.told("gpu020 left the fabric; was on leaf02 port 4"));
        QVERIFY(!console.port("gpu020"));
        QVERIFY(m_lab->statistics()->smps(0x01) < 100);
        QCOMPARE(cableLines(*console.snapshot()->topology), discovered(*m_lab));

        VERIFY_OK(m_lab->replug("gpu020"));
        EVENTUALLY(console.told("gpu020 joined the fabric on leaf02 port 4"));
        EVENTUALLY(console.hasActive("gpu020"));
        EVENTUALLY(isFull(analysis::membershipOf(*analysis::findVFabric(*console.snapshot(), PKey(0x10)),
                                                 console.port("gpu020").port->guid)));
    }

    void followsSwitchesAndTheirCables_data()
    {
        QTest::addColumn<QString>("node");
        QTest::addColumn<int>("port");
        QTest::newRow("a cable on our routes") << "spine01" << 1;
        QTest::newRow("a leaf with its hosts") << "leaf04" << 0;
        QTest::newRow("a spine on our routes") << "spine01" << 0;
    }

    void followsSwitchesAndTheirCables()
    {
        QFETCH(QString, node);
        QFETCH(int, port);
        const Console console(on(*m_lab));
        EVENTUALLY(console.ready());
        const QStringList whole = discovered(*m_lab);
        VERIFY_OK(m_lab->unplug(node, port));
        const QStringList fewer = discovered(*m_lab);
        QVERIFY(fewer.size() < whole.size());
        EVENTUALLY(cableLines(*console.snapshot()->topology) == fewer);
        VERIFY_OK(m_lab->settle());
        VERIFY_OK(m_lab->replug(node, port));
        EVENTUALLY(cableLines(*console.snapshot()->topology) == whole);
        EVENTUALLY(std::ranges::all_of(console.snapshot()->topology->cables(), [](const Cable& cable) {
            return cable.a.port->state == PortState::Active && cable.b.port->state == PortState::Active;
        }));
        EVENTUALLY(console.snapshot()->keys->size() == console.snapshot()->topology->endPorts().size());
        EVENTUALLY(console.snapshot()->findings.empty());
    }

    // As on a real host, with no agent. That takes the lab's preload, so the test runs itself again.
    void ownsThePortInItsThread()
    {
        if (!qEnvironmentVariableIsSet("HEDDLE_LAB")) {
            const labtest::Outcome again = labtest::run(*m_lab, {"tst_monitor", QTest::currentTestFunction()});
            QVERIFY2(again.status == 0, qPrintable(again.out));
            return;
        }
        const std::vector<worker::PortOffer> offers = worker::offerPorts();
        QCOMPARE(offers.size(), 1);
        QVERIFY(offers[0].usable && offers[0].remark.isEmpty());
        const Console console({.adapter = offers[0].adapter});
        EVENTUALLY(console.ready());
        QCOMPARE(cableLines(*console.snapshot()->topology), discovered(*m_lab));
        VERIFY_OK(m_lab->unplug("gpu030"));
        EVENTUALLY(console.told("gpu030 left") && !console.port("gpu030"));
        VERIFY_OK(m_lab->replug("gpu030"));
        EVENTUALLY(console.hasActive("gpu030"));

        VERIFY_OK(m_lab->unplug("mgmt01"));
        EVENTUALLY(!worker::offerPorts().at(0).usable);
        QVERIFY(worker::offerPorts().at(0).remark.contains("is down"));
        VERIFY_OK(m_lab->replug("mgmt01"));
        VERIFY_OK(m_lab->settle());
    }

    void followsGroups()
    {
        const Console console(on(*m_lab));
        EVENTUALLY(console.ready());
        const Gid mgid = *parseGid("ff12:401b:8010::77");
        const auto listed = [&] { return std::ranges::count(*console.snapshot()->groups, mgid, &Group::mgid); };
        VERIFY_OK(m_lab->join("gpu001", mgid));
        EVENTUALLY(console.told("ff12:401b:8010::77 was created in compute") && listed());
        VERIFY_OK(m_lab->leave("gpu001", mgid));
        EVENTUALLY(console.told("ff12:401b:8010::77 was deleted") && !listed());
    }

    void infersWhatTheSaWithholds()
    {
        const Console limited(on(*m_lab, "guest01"));
        const Console first(on(*m_lab));
        EVENTUALLY(limited.ready() && first.ready());
        const Console second(on(*m_lab));
        EVENTUALLY(second.ready());
        QCOMPARE(limited.status().delivery, Delivery::Partial);
        QCOMPARE(second.status().delivery, Delivery::SlotTaken);
        VERIFY_OK(m_lab->unplug("gpu021"));
        EVENTUALLY(limited.told("gpu021 left", Notice::Origin::Inferred) &&
                   second.told("gpu021 left", Notice::Origin::Inferred));
        EVENTUALLY(first.told("gpu021 left"));
        QCOMPARE(limited.told("gpu021 left"), 0);
        QCOMPARE(first.told("gpu021 left", Notice::Origin::Inferred), 0);
        VERIFY_OK(m_lab->replug("gpu021"));
        VERIFY_OK(m_lab->settle());
    }

    void namesASilentNodeByItsNeighbour()
    {
        VERIFY_OK(m_lab->mute("gpu005"));
        Target target = on(*m_lab);
        target.source = Target::Source::Smp;
        const Console swept(target);
        EVENTUALLY(swept.ready());
        QCOMPARE(swept.snapshot()->findings.size(), 1);
        QVERIFY(swept.snapshot()->findings[0].message.startsWith("The node on leaf01 port 5 does not answer."));
        QVERIFY(swept.port("gpu006") && !swept.port("gpu005"));

        const Console cached(on(*m_lab));
        EVENTUALLY(cached.ready());
        QVERIFY(present::unreadPorts(*cached.snapshot()).contains("gpu005"));
        VERIFY_OK(m_lab->mute("gpu005", false));
    }

    void asksAgainWhatWentUnanswered()
    {
        const auto lab = labtest::start({.mKey = 0x5ec2e7c0ffee});
        const auto muteHosts = [&](bool muted) {
            const auto nodes = lab->nodes();
            for (const lab::NodeSummary& node : *nodes) {
                if (!node.isSwitch && !node.name.startsWith("mgmt") && !node.name.startsWith("sm"))
                    VERIFY_OK(lab->mute(text(node.guid), muted));
            }
        };
        muteHosts(true);
        const Console console(on(*lab));
        EVENTUALLY(console.ready());
        QCOMPARE_LE(console.snapshot()->keys->size(), 1U); // it stopped after the first few
        QVERIFY(!console.found("m-key"));
        muteHosts(false);
        EVENTUALLY(console.snapshot()->keys->size() == 121);

        VERIFY_OK(lab->unplug("gpu005"));
        EVENTUALLY(!console.port("gpu005"));
        VERIFY_OK(lab->mute("gpu005"));
        VERIFY_OK(lab->replug("gpu005"));
        EVENTUALLY(console.found("silent-node"));
        VERIFY_OK(lab->mute("gpu005", false));
        EVENTUALLY(console.hasActive("gpu005") && !console.found("silent-node"));
    }

    void dropsBadReportsAndRepeats()
    {
        const Console console(on(*m_lab));
        EVENTUALLY(console.ready());
        VERIFY_OK(m_lab->resetStatistics());
        Bytes wrongAttribute = report(2, 900);
        wire::set(wrongAttribute, wire::mad::attribute, 0x11);
        Bytes wrongModifier = report(3, 900);
        wire::set(wrongModifier, wire::mad::modifier, 1);
        for (const Bytes& mad : {report(1, 900), report(1, 900), wrongAttribute, wrongModifier, report(5, 901)})
            VERIFY_OK(m_lab->inject("mgmt01", mad));
        EVENTUALLY(console.told("Trap 901"));
        QCOMPARE(console.told("Trap 900"), 1);
        QCOMPARE(m_lab->statistics()->count(0x03, 0x86), 5);
        EVENTUALLY(console.status().dropped == 2);
    }

    void unsubscribesOnExit()
    {
        const auto subscriptions = [this] {
            return labtest::output(*m_lab, {"saquery", "IIR"}).count("InformInfoRecord dump");
        };
        {
            const Console console(on(*m_lab));
            EVENTUALLY(console.ready());
            QCOMPARE(subscriptions(), 1);
        }
        QCOMPARE(subscriptions(), 0);
    }

    void outlivesItsManager()
    {
        const Console console(on(*m_lab));
        EVENTUALLY(console.ready());
        VERIFY_OK(m_lab->killManager());
        EVENTUALLY(console.told("Gap", Notice::Origin::Gap) && console.found("no-manager"));
        QCOMPARE(cableLines(*console.snapshot()->topology), discovered(*m_lab));
        VERIFY_OK(m_lab->unplug("gpu022"));
        EVENTUALLY(console.told("gpu022 left", Notice::Origin::Inferred));
        VERIFY_OK(m_lab->restartManager());
        EVENTUALLY(console.status().delivery == Delivery::Live && !console.found("no-manager"));
        VERIFY_OK(m_lab->replug("gpu022"));
        EVENTUALLY(console.told("gpu022 joined"));
    }

    void survivesAWrongSaKey()
    {
        QTemporaryFile key;
        QVERIFY(key.open() && key.write("0x1234\r\n") && key.flush());
        Target target = on(*m_lab);
        target.saKeyFile = key.fileName();
        const Console console(target);
        EVENTUALLY(console.ready());
        QVERIFY(console.found("sa-key"));
        QCOMPARE(console.snapshot()->source, Snapshot::Source::Sa);
    }

    void leavesProtectedPortsAlone_data()
    {
        QTest::addColumn<bool>("perPort");
        QTest::newRow("one key") << false;
        QTest::newRow("a key for each port") << true;
    }

    void leavesProtectedPortsAlone()
    {
        QFETCH(bool, perPort);
        const auto started = lab::Lab::start({.mKey = 0x5ec2e7c0ffee, .perPortKeys = perPort});
        VERIFY_OK(started);
        const lab::Lab& lab = **started;
        {
            const Console keyless(withoutKeys(on(lab)));
            EVENTUALLY(keyless.ready());
            VERIFY_OK(lab.unplug("gpu003"));
            EVENTUALLY(keyless.told("gpu003 left") && !keyless.port("gpu003"));
            QVERIFY(keyless.port("gpu004"));
            QCOMPARE(keyless.snapshot()->keys->size(), 1);
            QCOMPARE(lab.statistics()->smps(0x01), 0);
        }
        {
            const Console keyed(on(lab));
            EVENTUALLY(keyed.ready());
            QCOMPARE(keyed.snapshot()->keys->size(), keyed.snapshot()->topology->endPorts().size());
            for (const PortView& view : keyed.snapshot()->topology->endPorts())
                QCOMPARE(view.port->portInfo.left(8), QByteArray(8, '\0'));
            VERIFY_OK(lab.replug("gpu003"));
            EVENTUALLY(keyed.hasActive("gpu003"));
            QCOMPARE(lab.statistics()->mKeyViolations, 0);
        }
        QTemporaryFile wrong;
        QVERIFY(wrong.open() && wrong.write("0xbad") && wrong.flush());
        for (const auto source : {Target::Source::Auto, Target::Source::Smp}) {
            VERIFY_OK(lab.resetStatistics());
            Target target = withoutKeys(on(lab));
            target.source = source;
            target.mKeyFile = source == Target::Source::Auto ? wrong.fileName() : QString();
            const Console refused(target);
            EVENTUALLY(refused.ready());
            QVERIFY(refused.snapshot()->keys->size() <= 1);
            QCOMPARE_LT(lab.statistics()->smps(0x01), 16U); // of some 250
        }
    }
};

QTEST_GUILESS_MAIN(MonitorTest)
#include "tst_monitor.moc"
