// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/narrator.h"
#include "protocol/dialect.h"
#include "store/files.h"
#include "store/history.h"
#include "tests/support/fabrics.h"
#include "worker/noticelog.h"

#include <QMutex>
#include <QTemporaryDir>
#include <csignal>
#include <sys/resource.h>

using namespace heddle;
using namespace heddle::testing;
using analysis::Incident;
using store::History;

namespace {

constexpr qint64 minute = 60'000;
constexpr qint64 noon = 1'798'891'200'000;
constexpr char cables[] = "leaf03:7 -- gpu020:1\nleaf03:1 -- sm01:1\nleaf03:8 -- gpu021:1\nleaf03:20 -- spine01:3";

SnapshotPtr snapshotOf(const QString& text)
{
    return std::make_shared<Snapshot>(Snapshot{.source = Snapshot::Source::Sa,
                                               .localPort = Guid(0x301),
                                               .topology = std::make_shared<Topology>(topologyOf(text))});
}

Notice told(const Trap& trap, qint64 time = QDateTime::currentMSecsSinceEpoch())
{
    present::Narrator narrator;
    narrator.follow(snapshotOf(cables));
    return narrator.tell(trap, QDateTime::fromMSecsSinceEpoch(time, Qt::UTC), Notice::Origin::Reported);
}

Trap left(std::uint64_t port)
{
    return {.number = 65, .gid = {0xfe80'0000'0000'0000, port}, .raw = "bytes"};
}

QByteArray contents(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void save(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

QStringList incidentsIn(History& history, qint64 now, const QString& fabric = cables)
{
    QStringList lines;
    for (const Incident& each : analysis::groupIncidents(history.runs({}, 100).value(), topologyOf(fabric), now, true))
        lines << present::summaryOf(each);
    return lines;
}

// A log on the little fabric, whose syslog is a list.
struct Log {
    explicit Log(const QTemporaryDir& folder, Delivery delivery = Delivery::Live, const QString& lab = {})
        : log({folder.path(), folder.filePath("rules.json"),
               [this](Severity, const QString& line) {
                   const QMutexLocker lock(&mutex);
                   lines << line;
               },
               std::chrono::milliseconds(100)})
    {
        log.setFabric({.phase = worker::Status::Phase::Ready, .labFolder = lab, .delivery = delivery},
                      snapshotOf(cables));
        log.watch({{}, 100});
    }

    QStringList syslog()
    {
        const QMutexLocker lock(&mutex);
        return lines;
    }
    qint64 count(const QString& words) const
    {
        qint64 found = 0;
        for (const Incident& each : *log.list().incidents)
            found += each.head.latest.summary.contains(words) ? each.head.count : 0;
        return found;
    }

    QMutex mutex;
    QStringList lines;
    worker::NoticeLog log;
};

QString historyIn(const QTemporaryDir& folder)
{
    return folder.filePath("0x0000000000000100.sqlite");
}

} // namespace

class NoticesTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryTrap()
    {
        const QStringList lines = QString(contents("tests/notices/traps.tsv")).split(u'\n', Qt::SkipEmptyParts).mid(2);
        QCOMPARE(lines.size(), 17);
        for (const QString& line : lines) {
            const QByteArray bytes = QByteArray::fromHex(line.section(u'\t', 0, 0).toLatin1()).leftJustified(80, '\0');
            const auto trap = protocol::dialectOf(FabricType::InfiniBand).readNotice(Bytes(bytes.begin(), bytes.end()));
            QVERIFY(trap);
            QCOMPARE(told(*trap).summary, line.section(u'\t', 1));
            QVERIFY(!trap->raw.toHex().contains("5ec2e7")); // the M_Key
        }
    }

    void remembersWhereASecondPortWas()
    {
        present::Narrator narrator;
        std::vector<Node> nodes = nodesOf("leaf01:1 -- io1:1\nleaf01:2 -- io1:2");
        narrator.follow(std::make_shared<Snapshot>(Snapshot{.topology = std::make_shared<Topology>(nodes)}));
        nodes[1].ports[2].peer = {};
        narrator.follow(std::make_shared<Snapshot>(Snapshot{.topology = std::make_shared<Topology>(nodes)}));
        QCOMPARE(narrator.tell(left(0x202), {}, {}).summary, "io1 port 2 left the fabric; was on leaf01 port 2");
    }

    void foldsRepeatsAndKeepsEach()
    {
        const auto history = History::open({}).value();
        std::vector storm(10'000, told({.number = 131, .lid = Lid(1), .port = 7}, noon));
        storm.back().time = storm.back().time.addSecs(299);
        VERIFY_OK(history->add(storm));
        storm.back().time = storm.back().time.addSecs(301);
        VERIFY_OK(history->add({&storm.back(), 1}));
        const auto runs = history->runs({}, 10).value();
        QCOMPARE(runs.size(), 2);
        QCOMPARE(std::tuple(runs[1].count, runs[1].first, runs[1].last()), std::tuple(10'000, noon, noon + 299'000));
        QCOMPARE(history->notices({}, history->extent().value())->size(), 10'001);
        const NoticeCounts counts = history->counts({noon, noon + 10 * minute}, 20).value();
        QCOMPARE(counts.step, minute);
        QCOMPARE(std::tuple(counts.buckets[0][2], counts.buckets[4][2], counts.buckets[10][2]), std::tuple(9999, 1, 1));
    }

    void searchesAndAcknowledges()
    {
        const auto history = History::open({}).value();
        const Notice odd{.time = told({}, noon).time, .summary = "50%_'\\ \"x\""};
        VERIFY_OK(history->add(std::vector{told(left(0x201), noon), told(left(0x401), noon + 1), odd}));
        const auto found = [&](const QString& traps, const QString& hosts, const QString& words) {
            return history->runs(present::parseNoticeFilter(traps, hosts, words).value(), 10).value().size();
        };
        QCOMPARE(found("64 – 67;", "", ""), 2);
        QCOMPARE(found("", " GPU[020, 022],x ", ""), 1);
        QCOMPARE(found("", "gpu02?", "LEFT 8"), 1);
        QCOMPARE(found("", "gpu02", ""), 0);
        for (const char* word : {"%", "_", "'", "\\", "\""})
            QCOMPARE(found("", "", word), 1);
        for (const char* traps : {"x", "67-64", "65536", "-", "1-2-3"})
            QVERIFY(!present::parseNoticeFilter(traps, {}, {}));

        const NoticeRun first = history->runs({.hosts = {"gpu020"}}, 1)->front();
        QCOMPARE(first.latest.trap.raw, "bytes");
        VERIFY_OK(history->acknowledge({&first.id, 1}, "ada", "=cmd|bad, \"cable\"", noon + 5));
        QCOMPARE(found("", "", "gpu020 cable"), 1);
        QCOMPARE(history->runs({.unacknowledged = true}, 10)->size(), 2);
        QCOMPARE(
            present::lineOf(history->notices({}, {1, 1})->front(), present::NoticeFormat::Csv),
            "2027-01-02T12:00:00.000Z,warning,reported,65,0,gpu020,\"gpu020 left the fabric; was on leaf03 port 7\","
            "ada,\"'=cmd|bad, \"\"cable\"\"\",0x6279746573\n");
        VERIFY_OK(history->add(std::vector{told(left(0x201), noon + 6)}));
        QCOMPARE(history->runs({.unacknowledged = true}, 10)->size(), 3);
    }

    void prunesByAgeAndNumber()
    {
        const auto history = History::open({}).value();
        constexpr qint64 day = minute * 60 * 24;
        for (const qint64 age : {91, 89, 2, 1})
            VERIFY_OK(history->add(std::vector{told(left(0x201), noon - age * day)}));
        VERIFY_OK(history->prune({}, noon));
        QCOMPARE(history->runs({}, 10)->back().first, noon - 89 * day);
        VERIFY_OK(history->prune({.notices = 2}, noon));
        QCOMPARE(history->runs({}, 10)->size(), 2);
        QCOMPARE(history->extent()->size(), 2);
        VERIFY_OK(history->prune({}, noon + 100 * day));
        VERIFY_OK(history->add(std::vector{told(left(0x201), noon + 100 * day)}));
        QCOMPARE(history->runs({}, 10)->size(), 1);
    }

    void clearsAFlapOnlyAfterQuiet()
    {
        const auto history = History::open({}).value();
        VERIFY_OK(history->add(std::vector{told(left(0x201), noon), told(left(0x201), noon + 4 * minute)}));
        QCOMPARE(incidentsIn(*history, noon + 5 * minute), {"gpu020 left the fabric; was on leaf03 port 7"});
        VERIFY_OK(history->add(std::vector{told(left(0x201), noon + 8 * minute)}));
        QCOMPARE(incidentsIn(*history, noon + 13 * minute - 1), {"The link of gpu020 is flapping: down 3 times"});
        QCOMPARE(incidentsIn(*history, noon + 13 * minute), {"The link of gpu020 flapped: down 3 times"});
    }

    void tellsAFastFlapFromARackThatGoesOff()
    {
        const auto history = History::open({}).value();
        VERIFY_OK(history->add(std::vector(7, told({.number = 128, .lid = Lid(1)}, noon))));
        QVERIFY(incidentsIn(*history, noon).first().startsWith("A link on leaf03 is flapping"));
        VERIFY_OK(history->add(std::vector{told(left(0x201), noon), told(left(0x401), noon)}));
        QCOMPARE(incidentsIn(*history, noon).filter("flapping"), {});
        VERIFY_OK(history->add(std::vector{told(left(0x100), noon)}));
        QCOMPARE(incidentsIn(*history, noon + 60 * minute), {"Switch leaf03 went down, with gpu[020-021]"});
    }

    void knowsAFabricByItsSwitches()
    {
        const QTemporaryDir folder;
        const std::vector one{Guid(5), Guid(6), Guid(7)};
        const QString path = store::locate(folder.path(), one, Guid(1));
        VERIFY_OK(History::open(path).value()->addLandmarks(one));
        QCOMPARE(store::locate(folder.path(), std::vector{Guid(4), Guid(7)}, Guid(2)), path);
        QVERIFY(store::locate(folder.path(), std::vector{Guid(8), Guid(9)}, Guid(1)) != path);
        const Log lab(folder, Delivery::Live, folder.path());
        EVENTUALLY(lab.log.path().startsWith(folder.filePath("lab/")));
    }

    void recordsOnceAmongTwo()
    {
        const QTemporaryDir folder;
        auto hearing = std::make_unique<Log>(folder);
        hearing->log.add({told(left(0x201))});
        EVENTUALLY(hearing->count("gpu020") == 1);
        Log polling(folder, Delivery::SlotTaken);
        bool handled = false;
        connect(&polling.log, &worker::NoticeLog::stored, this, [&] { handled = true; });
        polling.log.add({told(left(0x201))});
        EVENTUALLY(handled);
        hearing->log.add({told(left(0x401))});
        EVENTUALLY(polling.count("gpu021") == 1);
        QCOMPARE(polling.count("gpu020"), 1);
        hearing.reset();
        polling.log.add({told(left(0x201))});
        EVENTUALLY(polling.count("gpu020") == 2 && polling.count("Gap: nothing was recorded") == 1);
    }

    void setsADamagedHistoryAside_data()
    {
        QTest::addColumn<int>("intact");
        QTest::newRow("header") << 0;
        QTest::newRow("tables") << 4096;
    }

    void setsADamagedHistoryAside()
    {
        QFETCH(int, intact);
        const QTemporaryDir folder;
        VERIFY_OK(History::open(historyIn(folder)).value()->add(std::vector{told(left(0x201))}));
        const QByteArray sound = contents(historyIn(folder));
        const QByteArray damaged = sound.left(intact).leftJustified(sound.size(), 'x');
        save(historyIn(folder), damaged);
        Log log(folder);
        log.log.add({told(left(0x401))});
        EVENTUALLY(log.count("gpu021") == 1 && log.log.problem().startsWith("The history was damaged"));
        QCOMPARE(contents(folder.filePath(QDir(folder.path()).entryList({"*.damaged-*[0-9]"}).value(0))), damaged);
        QCOMPARE(History::open(historyIn(folder)).value()->extent()->size(), 1);
    }

    void leavesANewerHistoryAlone()
    {
        const QTemporaryDir folder;
        VERIFY_OK(History::open(historyIn(folder)));
        QByteArray newer = contents(historyIn(folder));
        newer[63] = 2; // SQLite's user_version
        save(historyIn(folder), newer);
        Log log(folder);
        log.log.add({told(left(0x401))});
        EVENTUALLY(log.count("gpu021") == 1 && log.log.problem().contains("newer Heddle"));
        QCOMPARE(contents(historyIn(folder)), newer);
    }

    void outlastsAFullDisk()
    {
        const QTemporaryDir folder;
        Log log(folder);
        log.log.add({told(left(0x201))});
        EVENTUALLY(log.count("gpu020") == 1);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{1024, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        log.log.add(std::vector(2, told(left(0x401))));
        const bool live = QTest::qWaitFor([&] { return log.count("gpu021") == 2; }, patience);
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(live && log.log.problem().contains("kept in memory"));
        EVENTUALLY(log.log.problem().isEmpty() && log.count("gpu020") == 1 && log.count("gpu021") == 2);
        QCOMPARE(History::open(historyIn(folder)).value()->extent()->size(), 3);
    }

    void appliesRulesOncePerRow()
    {
        const QTemporaryDir folder;
        save(folder.filePath("rules.json"), "\xef\xbb\xbf{\"version\": 1, \"rules\": [\r\n{\"hosts\": \"gpu020\", "
                                            "\"severity\": \"Warning\", \"syslog\": "
                                            "true},\r\n{\"incidents\": true, \"desktop\": true}]}\r\n");
        Log log(folder);
        QStringList alerts;
        connect(&log.log, &worker::NoticeLog::alerted, this, [&](Severity, const QString& text) { alerts << text; });
        log.log.add({told(left(0x401)), told({.number = 145, .lid = Lid(2)})});
        log.log.add(std::vector(3, told(left(0x201))));
        EVENTUALLY(alerts.size() == 1);
        QVERIFY(alerts[0].startsWith("The link of gpu020 is flapping"));
        QCOMPARE(log.syslog(), {"gpu020 left the fabric; was on leaf03 port 7"});

        const QString other = folder.filePath("other.json");
        VERIFY_OK(store::writeRules(other, log.log.rules()));
        QVERIFY(store::readRules(other).value() == log.log.rules());
        for (const char* bad : {"{", R"({"version": 2, "rules": []})", R"({"version": 1, "rules": [{"host": "a"}]})",
                                R"({"version": 1, "rules": [{"traps": 65}]})"}) {
            save(other, bad);
            QVERIFY(!store::readRules(other) && !store::writeRules(other, {}));
            QCOMPARE(contents(other), bad);
        }
    }
};

QTEST_GUILESS_MAIN(NoticesTest)
#include "tst_notices.moc"
