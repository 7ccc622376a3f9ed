// SPDX-License-Identifier: GPL-3.0-or-later
// Gives generated files and edits to one real OpenSM that keeps running, and holds each plan against what the stock
// tools then read. HEDDLE_STEPS and HEDDLE_SEED change how many, and which.
#include "base/result.h"
#include "deploy/manager.h"
#include "fabric/ibnetdiscover.h"
#include "fabric/text.h"
#include "tests/lab/labtest.h"
#include "tests/policy/fixture.h"
#include "tests/policy/generator.h"

#include <QRegularExpression>
#include <QTest>

using namespace heddle;
using namespace heddle::policy;
using namespace heddle::policytest;

class PolicyDifferential : public QObject {
    Q_OBJECT

private:
    void start(const QByteArray& options)
    {
        m_lab = labtest::start({.preset = "tiny", .opensmOptions = options + "keep_pkey_indexes TRUE\n"});
        std::vector<Node> nodes =
            parseIbnetdiscover(labtest::output(*m_lab, {"ibnetdiscover"}).toUtf8())->topology.nodes();
        for (Node& node : nodes) {
            const QString lid = QString::number(node.lidOf(1).value);
            node.partitionCap =
                labtest::field(labtest::output(*m_lab, {"smpquery", "nodeinfo", lid}), "PartCap").toUShort();
        }
        m_snapshot = fabricOf(std::move(nodes));
        m_snapshot.managers[0].port = labtest::node(*m_lab, "sm01").portGuid;
        m_manager =
            deploy::findManager(*m_host, {.ports = {m_snapshot.managers[0].port}, .lab = m_lab->folder()}).value();
        m_files = deploy::readFiles(*m_host, m_manager).value();
        readPorts();
    }

    void readPorts()
    {
        static const QRegularExpression key("0x([0-9a-f]{4})");
        QStringList command{"sh", "-c", "for lid; do smpquery pkeys $lid; done", "sh"};
        for (const PortView& view : m_snapshot.topology->endPorts())
            command << QString::number(view.port->lid.value);
        QStringList tables = labtest::output(*m_lab, command).split("capacity for this port");
        QCOMPARE(tables.size(), m_snapshot.topology->endPorts().size() + 1);
        KeyTables keys;
        for (const PortView& view : m_snapshot.topology->endPorts()) {
            KeyTable& table = keys[view.port->guid];
            for (const QRegularExpressionMatch& match : key.globalMatch(tables.takeFirst()))
                table.emplace_back(match.captured(1).toUInt(nullptr, 16));
            while (!table.empty() && !table.back().isValid())
                table.pop_back();
        }
        m_snapshot.keys = std::make_shared<KeyTables>(std::move(keys));
        m_snapshot.keysRead = true;
    }

    // Returns what the manager logged.
    QByteArray sweep()
    {
        const qint64 start = m_host->size(m_manager.log).value();
        QByteArray log;
        const auto swept = [&] { return (log = m_host->readFrom(m_manager.log, start).value()).contains("SUBNET UP"); };
        if (!deploy::reload(*m_host, m_manager, {}) || !QTest::qWaitFor(swept, 60'000))
            qFatal("The manager did not sweep: %s", log.constData());
        return log;
    }

    void write(const FileSet& files)
    {
        for (const File& file : files.changedFrom(m_files))
            QVERIFY(m_host->replace(file.path, m_files.find(file.path)->bytes, file.bytes));
        m_files = files;
    }

    // OpenSM remembers the index of every key that a port ever had, where no one can read it, and drops Default from
    // a port whose remembered indexes run out. Months of a real fabric pass here in seconds, so make it forget.
    void forgetIndexes()
    {
        const FileSet usual = m_files;
        write(usual.with(Role::Options, usual.bytes(Role::Options) + "keep_pkey_indexes FALSE\n")
                  .with(Role::VFabrics, "Other=0x7ffe : ALL ;"));
        sweep();
        write(usual);
        sweep();
        readPorts();
    }

    void check(const Plan& plan)
    {
        write(plan.after);
        // The simple rules of a policy that failed linger for one sweep of the next.
        if (plan.mends)
            sweep();
        const QByteArray log = sweep();
        QCOMPARE(log.contains("Partition configuration in error"), plan.configuration->rejects(Role::VFabrics));
        QCOMPARE(log.contains("ERR AC03") || log.contains("ERR AC04"), plan.configuration->rejects(Role::QosPolicy));
        readPorts();
        // Moving a key to or from index 0 can take it another sweep.
        for (int more = 0; more < 2 && !verify(*plan.configuration, m_snapshot).mismatches.empty(); ++more) {
            ++m_counts["further sweeps"];
            sweep();
            readPorts();
        }
        for (const PortChange& port : verify(*plan.configuration, m_snapshot).mismatches) {
            QStringList words{text(port.port), "holds"};
            for (const KeyTable& table : {port.before, port.after}) {
                for (const PKey key : table)
                    words << text(key);
                words << "|";
            }
            QFAIL(qPrintable(words.join(' ')));
        }
    }

    // Those of the partitions that the manager's own port is in, as the SA shows no others.
    void checkGroups(const Configuration& configuration)
    {
        const QString records = labtest::output(*m_lab, {"saquery", "MCMR"}, "sm01");
        for (const ConfiguredVFabric& each :
             configuration.rejects(Role::VFabrics) ? std::vector<ConfiguredVFabric>() : configuration.vfabrics) {
            const Membership own = membershipIn(m_snapshot.keys->at(m_manager.files.managerPort), each.vfabric.pkey);
            if (own == Membership::None ||
                (own == Membership::Full && configuration.options["allow_both_pkeys"].toBool()))
                continue;
            for (const Gid mgid : each.vfabric.groups) {
                // A group that an earlier file made under another key stays as it was, hidden perhaps.
                const bool carriesKey = PKey(mgid.high >> 16) == each.vfabric.pkey.full();
                m_counts["groups"] += carriesKey;
                QVERIFY2(!carriesKey || records.contains(text(mgid) + '\n'), qPrintable(text(mgid)));
            }
        }
    }

    void checkPath(Generator& random)
    {
        const PathQuery query{random.port(), random.port(),
                              random.chance(60) ? std::optional(random.chance(30) ? defaultPKey : random.key())
                                                : std::nullopt,
                              random.chance(50) ? std::optional(random.service()) : std::nullopt,
                              random.chance(20) ? std::optional(2) : std::nullopt};
        const auto lid = [&](Guid port) {
            return QString::number(m_snapshot.topology->portByGuid(port).port->lid.value);
        };
        QStringList command{"saquery", "PR", "--slid", lid(query.source), "--dlid", lid(query.destination)};
        if (query.pkey)
            command << "--pkey" << text(*query.pkey);
        if (query.service)
            command << "--service_id" << text(*query.service);
        if (query.qosClass)
            command << "--qos_class" << QString::number(*query.qosClass);
        const QString record = labtest::run(*m_lab, command, "sm01").out;
        const PathAnswer answer = openSm().path(m_files, m_snapshot, query);
        const QString asked = command.join(' ') + '\n' + answer.reason + '\n' + record;
        QVERIFY2(answer.found == record.contains("PathRecord dump"), qPrintable(asked));
        if (!answer.found)
            return;
        m_counts["paths"] += answer.place.line > 0;
        // With no line to decide it, Default keeps the SL that it last had, as the answer says.
        QVERIFY2(!answer.place.line || labtest::field(record, "sl").toUInt(nullptr, 0) == answer.sl.value,
                 qPrintable(asked));
        QVERIFY2(PKey(labtest::field(record, "pkey").toUInt(nullptr, 0)).base() == answer.pkey, qPrintable(asked));
    }

    FileSet next(Generator& random, const Configuration& now)
    {
        if (random.chance(now.accepted() ? 45 : 25)) {
            FileSet files = m_files;
            for (int count = 1 + random.below(3); count > 0; --count) {
                if (const auto edited =
                        openSm().edit(files, m_snapshot, random.edit(openSm().resolve(files, m_snapshot))))
                    files = edited->files;
            }
            return files;
        }
        const QByteArray partitions = random.chance(45) ? random.damaged(random.partitions()) : random.partitions();
        const QByteArray policy = random.chance(25) ? random.damaged(random.qosPolicy()) : random.qosPolicy();
        return m_files.with(Role::VFabrics, partitions)
            .with(Role::QosPolicy, (now.rejects(Role::QosPolicy) && random.chance(50) ? "\n" : "") + policy);
    }

    // What no plan can foretell, and Heddle refuses or warns of.
    static bool isForeseeable(const Plan& plan)
    {
        return std::ranges::none_of(plan.findings, [](const Finding& finding) {
            return finding.message.contains("never set") || finding.message.contains("crashes") ||
                   finding.message.contains("at every sweep") || finding.message.contains("would hang") ||
                   finding.kind == "loses-default" || finding.kind == "qos-jammed";
        });
    }

    std::shared_ptr<deploy::Host> m_host = deploy::makeLocalHost();
    std::unique_ptr<lab::Lab> m_lab;
    deploy::Installation m_manager;
    Snapshot m_snapshot;
    FileSet m_files;
    QMap<QString, int> m_counts;

private slots:
    void anErrorInADescriptionSpoilsTheNextPolicy()
    {
        start({});
        const FileSet good = m_files.with(Role::QosPolicy, "qos-ulps\n default : 0\nend-qos-ulps\n");
        check(makePlan(openSm(), m_files, m_files.with(Role::QosPolicy, "port-groups\nport-group\nuse: cut sh"),
                       m_snapshot));
        const Plan spoilt = makePlan(openSm(), m_files, good, m_snapshot);
        const Plan cleared =
            makePlan(openSm(), m_files, good.with(Role::QosPolicy, '\n' + good.bytes(Role::QosPolicy)), m_snapshot);
        QVERIFY(!spoilt.accepted && cleared.accepted);
        check(spoilt);
        check(cleared);
    }

    void plansComeTrue_data()
    {
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<int>("steps");
        const int steps =
            qEnvironmentVariableIsSet("HEDDLE_STEPS") ? qEnvironmentVariableIntValue("HEDDLE_STEPS") : 100;
        QTest::newRow("usual") << QByteArray("qos_sl2vl 0,1,2,3,4,5,6,7,15,1,2,3,4,5,6,7\n") << steps;
        QTest::newRow("both keys") << QByteArray("allow_both_pkeys TRUE\n") << steps / 5;
    }

    void plansComeTrue()
    {
        QFETCH(const QByteArray, options);
        QFETCH(const int, steps);
        start(options);
        m_counts.clear();
        for (int seed = qEnvironmentVariableIntValue("HEDDLE_SEED"); m_counts["steps"] < steps; ++seed) {
            Generator random(seed, *m_snapshot.topology);
            const Plan plan =
                makePlan(openSm(), m_files, next(random, openSm().resolve(m_files, m_snapshot)), m_snapshot);
            if (plan.diff.isEmpty() || !isForeseeable(plan)) {
                m_counts["left out"] += !plan.diff.isEmpty();
                continue;
            }
            check(plan);
            ++m_counts["steps"];
            m_counts["partitions rejected"] += plan.configuration->rejects(Role::VFabrics);
            m_counts["policies rejected"] += plan.configuration->rejects(Role::QosPolicy);
            // saquery asks with the key at index 0, and the SA shows a limited member next to nothing.
            const bool answers = firstKey(m_snapshot.keys->at(m_manager.files.managerPort)) == defaultPKey.full();
            if (answers)
                checkGroups(*plan.configuration);
            for (int count = 0; count < 3 && answers && !QTest::currentTestFailed(); ++count)
                checkPath(random);
            if (QTest::currentTestFailed()) {
                qInfo("Seed %d, from\n%s\nto\n%s\nwith\n%s", seed, plan.before.bytes(Role::VFabrics).constData(),
                      plan.after.bytes(Role::VFabrics).constData(), plan.after.bytes(Role::QosPolicy).constData());
                return;
            }
            if (m_counts["steps"] % 5 == 0)
                forgetIndexes();
        }
        qInfo() << m_counts;
        QVERIFY(m_counts["partitions rejected"] && m_counts["paths"]);
    }
};

QTEST_GUILESS_MAIN(PolicyDifferential)
#include "tst_policydifferential.moc"
