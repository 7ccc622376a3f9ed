// SPDX-License-Identifier: GPL-3.0-or-later
// Heddle against the real opa-fm, with its own tools as the judge.
#include "deploy/opafm.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "policy/plan.h"
#include "present/details.h"
#include "tests/lab/labtest.h"
#include "tests/opa/support.h"
#include "worker/worker.h"

#include <csignal>

using namespace heddle;
using namespace heddle::testing;
using namespace heddle::policy;

namespace {

constexpr int slow = 60'000;

struct Console : worker::Worker {
    explicit Console(const lab::Lab& lab, const QString& host = {})
        : Worker({.kind = worker::Target::Kind::Lab, .labFolder = lab.folder(), .labHost = host})
    {
        connect(this, &Worker::noticesArrived, [this](const std::vector<Notice>& more) {
            for (const Notice& notice : more) {
                if (notice.origin == Notice::Origin::Reported)
                    traps.emplace(notice.trap.number, notice.trap.gid);
            }
        });
        const auto ready = [this] {
            return status().phase == worker::Status::Phase::Ready && status().activity.isEmpty() &&
                   status().delivery != Delivery::Starting;
        };
        if (!QTest::qWaitFor(ready, slow))
            qFatal("The lab did not open: %s", status().error.subject.c_str());
    }

    VFabric vfabric(const QString& name) const
    {
        const auto found = std::ranges::find(*snapshot()->vfabrics, name, &VFabric::name);
        return found == snapshot()->vfabrics->end() ? VFabric() : *found;
    }

    std::set<std::pair<int, Gid>> traps;
};

QJsonObject ctl(const lab::Lab& lab, const QStringList& arguments, const QString& host = {})
{
    return QJsonDocument::fromJson(
               labtest::run(lab, QStringList{"heddlectl"} + arguments + QStringList{"--json"}, host).out.toUtf8())
        .object();
}

std::vector<QJsonObject> listed(const lab::Lab& lab, const QStringList& filter = {}, const QString& host = {})
{
    std::vector<QJsonObject> vfabrics;
    for (const QJsonValue each : ctl(lab, QStringList{"vfabrics"} + filter, host).value("vfabrics").toArray())
        vfabrics.push_back(each.toObject());
    return vfabrics;
}

std::vector<QJsonObject> served(const lab::Lab& lab, const QString& host = {})
{
    return vfInfoOf(labtest::output(lab, {"opasaquery", "-o", "vfinfo"}, host));
}

QStringList keyLines(const KeyTables& tables)
{
    QStringList lines;
    for (const auto& [port, table] : tables) {
        lines << text(port);
        for (const PKey key : table)
            lines.back() += u' ' + text(key);
    }
    lines.sort();
    return lines;
}

// The end ports' tables, as opasaquery prints them.
QStringList servedKeys(const lab::Lab& lab, const Topology& topology)
{
    KeyTables tables;
    for (const auto& record : recordsOf(labtest::output(lab, {"opasaquery", "-o", "pkey"}))) {
        const PortView view = topology.portByLid(Lid(record["LID"].toUInt(nullptr, 0)));
        if (!view || view.port->number != record["PortNum"].toInt())
            continue;
        KeyTable& table = tables[view.port->guid];
        for (const char* row : {"7", "15", "23", "31"}) {
            for (const QString& key : record[row].split(u' ', Qt::SkipEmptyParts))
                table.emplace_back(key.toUInt(nullptr, 0));
        }
        while (!table.empty() && !table.back().isValid())
            table.pop_back();
    }
    return keyLines(tables);
}

QStringList servedGroups(const lab::Lab& lab)
{
    QStringList mgids;
    for (const auto& record : recordsOf(labtest::output(lab, {"opasaquery", "-o", "mcmember"})))
        mgids << record["GID"];
    return mgids;
}

void write(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

// Whether the manager takes these bytes, by its log.
bool reloads(const lab::Lab& lab, const QByteArray& xml)
{
    const QString log = lab.folder() + "/opafm.log";
    const qsizetype known = contentOf(log).size();
    write(lab.folder() + "/opafm.xml", xml);
    Result<bool> verdict = false;
    const auto told = [&] {
        verdict = deploy::opaFmDriver().verdict(contentOf(log).mid(known));
        return !verdict || *verdict;
    };
    if (const auto pid = static_cast<pid_t>(lab.managerPid());
        pid <= 0 || kill(pid, SIGHUP) != 0 || !QTest::qWaitFor(told, slow))
        qFatal("The manager gave no verdict:\n%s\n%s", xml.constData(), contentOf(log).mid(known).constData());
    return verdict.has_value();
}

} // namespace

class OpaLab : public QObject {
    Q_OBJECT

    const std::shared_ptr<const Dialect> dialect = opafm::makeDialect();
    std::unique_ptr<lab::Lab> m_lab;
    Snapshot m_fabric; // only its topology and managers
    QMap<QString, int> m_compared;

    void compare(const lab::Lab& lab, const Configuration& planned)
    {
        QTRY_COMPARE_WITH_TIMEOUT(linesOf(served(lab), plannedKeys), linesOf(plannedOf(planned), plannedKeys),
                                  patience);
        QTRY_COMPARE_WITH_TIMEOUT(servedKeys(lab, *m_fabric.topology), keyLines(planned.keys), patience);
        const QStringList groups = servedGroups(lab);
        for (const ConfiguredVFabric& each : planned.vfabrics) {
            for (const Gid mgid : each.state == State::Active ? each.vfabric.groups : std::vector<Gid>())
                QVERIFY2(groups.contains(hexText(mgid.high, 16) + u':' + hexText(mgid.low, 16)),
                         qPrintable(text(mgid)));
        }
    }

    // Also holds the verdict against config_check's, which does not count SLs.
    bool isValid(const FileSet& files, const Configuration& configuration)
    {
        const auto checked =
            deploy::opaFmDriver().check(*deploy::makeLocalHost(), {.program = lab::findProgram("sm")}, files);
        const bool missed = std::ranges::count(configuration.findings, QString("too-many-sls"), &Finding::kind) > 0;
        if (!missed && checked.has_value() != configuration.accepted())
            QTest::qFail(qPrintable((checked ? "config_check accepts " : checked.error().subject.c_str()) +
                                    files.bytes(Role::VFabrics)),
                         __FILE__, __LINE__);
        m_compared["rejected"] += configuration.accepted() ? 0 : 1;
        return configuration.accepted();
    }

private slots:
    void initTestCase()
    {
        m_lab = labtest::start({.preset = "omni-path"});
        const Console console(*m_lab);
        m_fabric = {.type = FabricType::OmniPath,
                    .managers = console.snapshot()->managers,
                    .topology = console.snapshot()->topology};
    }

    void cleanupTestCase() { qInfo() << m_compared; }

    void discoversWhatOpareportDoes()
    {
        QStringList cables;
        const QRegularExpression link(R"(100g 0x(\w+) +(\d+) .*\n<-> +0x(\w+) +(\d+))");
        for (const auto& match : link.globalMatch(labtest::output(*m_lab, {"opareport", "-q", "-o", "links"}))) {
            QStringList ends{match.captured(1) + u':' + match.captured(2),
                             match.captured(3) + u':' + match.captured(4)};
            ends.sort();
            cables << ends.join(u' ');
        }
        cables.sort();
        QCOMPARE(cables.size(), 40);
        QCOMPARE(cableLines(*m_fabric.topology), cables);
        QCOMPARE(ctl(*m_lab, {"topology", "--source", "smp"})["links"],
                 ctl(*m_lab, {"topology", "--source", "sa"})["links"]);
        QCOMPARE(ctl(*m_lab, {"topology", "--source", "smp"})["nodes"], ctl(*m_lab, {"topology"})["nodes"]);

        const Port& own = *findPort(*m_fabric.topology, "mgmt01")->port;
        QCOMPARE(own.mode.megabits(), 100'000);
        const QString printed = labtest::output(*m_lab, {"opasmaquery", "-o", "portinfo"});
        QVERIFY(printed.contains(QRegularExpression("BaseLID: +" + hexText(own.lid.value, 8))));
        QVERIFY(printed.contains("NeighborNodeGuid:   " + text(own.peer.node)));
        QVERIFY(m_fabric.master()->port == labtest::node(*m_lab, "sm01").portGuid);
    }

    void showsWhatOpasaqueryDoes()
    {
        QCOMPARE(served(*m_lab).size(), 4U);
        QCOMPARE(linesOf(listed(*m_lab)), linesOf(served(*m_lab)));
        const Console console(*m_lab);
        QVERIFY(console.snapshot()->findings.empty());
        QCOMPARE(keyLines(*console.snapshot()->keys), servedKeys(*m_lab, *m_fabric.topology));
        QCOMPARE(console.vfabric("Compute").members.size(), 24U);

        const auto& groups = *console.snapshot()->groups;
        QCOMPARE(std::ssize(groups), servedGroups(*m_lab).size());
        const Group& storage = *std::ranges::find(groups, *parseGid("ff12:401b:8010::1"), &Group::mgid);
        QCOMPARE(storage.members.size(), 4U);
        QCOMPARE(storage.rate, 50'000);

        QStringList rows;
        for (const auto& section : present::detailsOf(*console.snapshot(), console.vfabric("Storage")).sections) {
            for (const auto& row : section.rows)
                rows << row.label + u'=' + row.value.text;
        }
        for (const char* row : {"Multicast SL=5", "Head-of-queue life=67 ms", "Packet lifetime=× 4", "Rate=no limit",
                                "BandwidthPercent=30"})
            QVERIFY2(rows.contains(row), row);
    }

    void looksUp_data()
    {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("found");
        const QMap<QString, QString> cases{{"--index 4", "Compute"},
                                           {"--index 3", ""},
                                           {"--name Storage", "Storage"},
                                           {"--sl 4", "Storage"},
                                           {"--pkey 1", "Default"},
                                           {"--pkey 0x8001", "Default"},
                                           {"--pkey 0x10", "Storage"},
                                           {"--pkey 0x8010", "Storage"},
                                           {"--service-id 0x10603db", "Storage"},
                                           {"--service-id 0x1000117500000003", "Compute"},
                                           {"--service-id 0x4242", "Default"},
                                           {"--mgid ff12:401b:8010::77", "Storage"},
                                           {"--mgid ff12:abcd::1", "Default"},
                                           {"--mgid ff12:401b:8010::77 --name Storage", "Storage"},
                                           {"--mgid ff12:401b:8010::77 --name Default", ""},
                                           {"--service-id 0x1111234 --index 4", "Compute"},
                                           {"--service-id 0x1111234 --pkey 0x10", ""}};
        for (const QString& filter : cases.keys())
            QTest::newRow(qPrintable(filter)) << filter << cases[filter];
    }

    void looksUp()
    {
        QFETCH(QString, filter);
        QFETCH(QString, found);
        QCOMPARE(linesOf(listed(*m_lab, filter.split(u' ')), {"name"}).join(u' ').remove("name="), found);
    }

    void aLimitedMemberSeesItsShareWithoutWaiting()
    {
        QCOMPARE(served(*m_lab, "guest01").size(), 2U);
        // The groups that the SA shows give away one more P_Key, but not its name.
        QCOMPARE(linesOf(listed(*m_lab, {}, "guest01")).filter(QRegularExpression("name=\\w")),
                 linesOf(served(*m_lab, "guest01")));
        const Console console(*m_lab, "guest01");
        const Snapshot& snapshot = *console.snapshot();
        QCOMPARE(console.status().timeouts, 0U);
        QCOMPARE(snapshot.topology->nodes().size(),
                 recordsOf(labtest::output(*m_lab, {"opasaquery", "-o", "node"}, "guest01")).size());
        QCOMPARE(findPort(*snapshot.topology, "gpu001")->port->state, PortState::Active);
        QCOMPARE(snapshot.keys->size(), 1U);
        QCOMPARE(snapshot.findings.size(), 1U);
        QVERIFY(snapshot.findings[0].message.contains("Hidden from it"));
    }

    void followsNoticesAndPollsForVFabrics()
    {
        const Console console(*m_lab);
        QCOMPARE(console.status().delivery, Delivery::Live);
        const Guid guid = labtest::node(*m_lab, "gpu005").portGuid;
        const Gid port{0xfe80000000000000, guid.value};
        VERIFY_OK(m_lab->unplug("gpu005"));
        QTRY_VERIFY_WITH_TIMEOUT(console.traps.contains({65, port}) && !console.snapshot()->topology->portByGuid(guid),
                                 slow);
        VERIFY_OK(m_lab->replug("gpu005"));
        QTRY_VERIFY_WITH_TIMEOUT(console.traps.contains({64, port}) && console.vfabric("Compute").members.size() == 24,
                                 slow);
        const Gid mgid = *parseGid("ff12:401b:8001::12ff");
        VERIFY_OK(m_lab->join("gpu001", mgid));
        QTRY_VERIFY_WITH_TIMEOUT(console.traps.contains({66, mgid}), slow);
        VERIFY_OK(m_lab->leave("gpu001", mgid));
        QTRY_VERIFY_WITH_TIMEOUT(console.traps.contains({67, mgid}), slow);

        const QByteArray xml = contentOf(m_lab->folder() + "/opafm.xml");
        QVERIFY(reloads(*m_lab, QByteArray(xml).replace("<Standby>1", "<Standby>0")));
        QTRY_COMPARE_WITH_TIMEOUT(console.vfabric("Analytics").members.size(), 25U, slow);
        QVERIFY(reloads(*m_lab, xml));
        // The manager leaves the key at the end of login01's own table, where it is no membership.
        QVERIFY(labtest::output(*m_lab, {"opasmaquery", "-o", "pkey", "-l", labtest::lidOf(*m_lab, "login01")})
                    .contains("0x8030"));
        QTRY_COMPARE_WITH_TIMEOUT(console.snapshot()->vfabrics->size(), 4U, slow);
        QCOMPARE(console.status().timeouts, 0U);
    }

    void plansAppliesAndRollsBack()
    {
        const QString path = m_lab->folder() + "/opafm.xml";
        const QString draft = m_lab->folder() + "/draft.xml";
        const QByteArray xml = contentOf(path);
        const auto policy = [&](const QStringList& arguments) {
            return labtest::run(*m_lab, QStringList{"heddlectl", "policy"} + arguments);
        };
        const auto table = [&] { return linesOf(served(*m_lab), {"name", "mtu", "bandwidth"}).join(u'\n'); };
        const QString before = table();
        QCOMPARE(policy({"drift"}).status, 0);

        write(draft, QByteArray(xml).replace("<Standby>1", "<Standby>0").replace("60%", "50%"));
        const QJsonObject plan = ctl(*m_lab, {"policy", "plan", draft});
        QVERIFY(plan["accepted"].toBool() && !plan["needsRestart"].toBool());
        QCOMPARE(plan["ports"].toArray().size(), 25);
        QCOMPARE(policy({"verify", draft}).status, 1);
        const QJsonObject applied = ctl(
            *m_lab, {"policy", "apply", draft, "--to", path, "--pid", QString::number(m_lab->managerPid()), "--yes"});
        QVERIFY(applied["applied"].toBool() && applied["verified"].toBool());
        QVERIFY(table().contains("Analytics") && table().contains("Compute mtu=10240 bandwidth=50"));
        QCOMPARE(policy({"verify", draft}).status, 0);
        QCOMPARE(policy({"rollback", "--yes"}).status, 0);
        QCOMPARE(table(), before);
        QCOMPARE(contentOf(path), xml);

        // No port's keys show this one.
        write(path, QByteArray(xml).replace("60%", "50%"));
        QVERIFY(policy({"drift"}).out.contains("the file gives it 50%"));
        write(path, xml);

        for (const auto& [from, to] : {std::pair("</Standby>", "</standby>"),
                                       {"<SweepInterval>300", "<SweepInterval>soon"},
                                       {"<MaxMTU>10240", "<MaxMTU>8192"}}) {
            write(draft, QByteArray(xml).replace(from, to));
            QCOMPARE(policy({"apply", draft, "--yes"}).status, 1);
            QCOMPARE(contentOf(path), xml);
        }
        const labtest::Outcome restarted = policy({"apply", draft, "--yes", "--restart"});
        QVERIFY2(restarted.status == 0, qPrintable(restarted.out + restarted.err));
        QVERIFY(table().contains("Compute mtu=8192"));
    }

    // HEDDLE_OPA_SEEDS=40 runs them all.
    void predictsTheManager_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qEnvironmentVariable("HEDDLE_OPA_SEEDS", "3").toInt(); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void predictsTheManager()
    {
        QFETCH(int, seed);
        OpafmGenerator generator(seed, m_fabric);
        FileSet files = opafmFiles(generator.file());
        while (!isValid(files, dialect->resolve(files, m_fabric)))
            files = opafmFiles(generator.file());
        const auto lab = labtest::start({.preset = "omni-path", .opafmXml = files.bytes(Role::VFabrics)});
        files = opafmFiles(contentOf(lab->folder() + "/opafm.xml"));
        Configuration running = dialect->resolve(files, m_fabric);
        compare(*lab, running);
        ++m_compared["started"];

        for (int step = 0; step < 6 && !QTest::currentTestFailed(); ++step) {
            const auto edited = dialect->edit(files, m_fabric, generator.edit(running));
            if (!edited || edited->files == files)
                continue;
            const Plan plan = makePlan(*dialect, files, edited->files, m_fabric);
            const bool valid = isValid(edited->files, *plan.configuration);
            const bool taken = reloads(*lab, edited->files.bytes(Role::VFabrics));
            QVERIFY2(taken == (valid && !plan.needsRestart), plan.diff + (taken ? "was taken" : "was refused"));
            ++m_compared[taken ? "reloaded" : "refused"];
            if (taken) {
                files = edited->files;
                running = *plan.configuration;
                compare(*lab, running);
            }
        }
        if (QTest::currentTestFailed())
            qInfo("%s", files.bytes(Role::VFabrics).constData());
    }
};

QTEST_GUILESS_MAIN(OpaLab)
#include "tst_opalab.moc"
