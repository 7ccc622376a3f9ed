// SPDX-License-Identifier: GPL-3.0-or-later
// The part of History that writes.
#include "store/history.h"

#include "fabric/text.h"

#include <QSqlQuery>

namespace heddle::store {
namespace {

constexpr qint64 applicationId = 0x4865644e; // "HedN"

// A fabric says the same few things again and again, so a filter needs to read only the sentences.
constexpr char schema[] = R"(
CREATE TABLE sentences(id INTEGER PRIMARY KEY, summary TEXT NOT NULL, origin INT, node INT, port INT, gid TEXT,
    trap INT, severity INT, name TEXT, host TEXT, neighbour INT, neighbourPort INT, pkey INT, format INT,
    UNIQUE(summary, origin, node, port, gid));
CREATE INDEX departedSwitches ON sentences(node) WHERE trap = 65 AND port = 0;
CREATE TABLE runs(id INTEGER PRIMARY KEY AUTOINCREMENT, sentence INT, first INT, last INT, count INT, latest INT);
CREATE INDEX runsByTime ON runs(last, first, sentence);
CREATE INDEX runsBySentence ON runs(sentence, first);
CREATE TABLE notices(id INTEGER PRIMARY KEY, run INT, time INT, issuer INT, raw BLOB);
CREATE TABLE acknowledgements(run INTEGER PRIMARY KEY, time INT, user TEXT, note TEXT);
CREATE TABLE tallies(step INT, start INT, severity INT, count INT, PRIMARY KEY(step, start, severity)) WITHOUT ROWID;
CREATE TABLE landmarks(guid INTEGER PRIMARY KEY);
CREATE TABLE facts(name TEXT PRIMARY KEY, value))";

qint64 stored(Guid guid)
{
    return std::bit_cast<qint64>(guid.value);
}

// Qt binds a null string as NULL, which equals nothing.
QString stored(const QString& text)
{
    return text.isNull() ? QStringLiteral("") : text;
}

} // namespace

QString jsonList(std::span<const Guid> guids)
{
    QStringList numbers;
    for (const Guid guid : guids)
        numbers << QString::number(stored(guid));
    return u'[' + numbers.join(u',') + u']';
}

History::History(const QString& path, Mode mode)
    : m_database(path.isEmpty() ? QStringLiteral(":memory:") : QFileInfo(path).absoluteFilePath(), mode == Mode::Read)
{
}

Result<std::unique_ptr<History>> History::open(const QString& path, Mode mode)
{
    if (mode != Mode::Create && !QFileInfo(path).isFile())
        return fail(tr("no such file"));
    std::unique_ptr<History> history(new History(path, mode));
    return history->prepare(mode).map([&] { return std::move(history); });
}

Result<> History::prepare(Mode mode)
{
    Database& db = m_database;
    const auto isEmpty = [&] { return db.number("SELECT count(*) FROM sqlite_schema") == 0; };
    if (mode == Mode::Create && isEmpty()) {
        db.run("BEGIN IMMEDIATE");
        if (isEmpty()) { // another process may have come first
            for (const QString& statement : QString(schema).split(u';'))
                db.run(statement);
            db.run(QStringLiteral("PRAGMA application_id = %1").arg(applicationId));
            db.run(QStringLiteral("PRAGMA user_version = %1").arg(version));
        }
        db.run("COMMIT");
    }
    const qint64 owner = db.number("PRAGMA application_id");
    const qint64 found = db.number("PRAGMA user_version");
    if (Result<> read = db.outcome(); !read)
        return read;
    if (owner != applicationId)
        return fail(tr("it is not a history of notices"));
    if (found > version)
        return fail(tr("it has format %1, of a newer Heddle").arg(found));
    if (mode != Mode::Read) {
        db.run("PRAGMA journal_mode = WAL");
        db.run("PRAGMA synchronous = NORMAL");
        db.run("PRAGMA journal_size_limit = 16777216");
    }
    db.run("PRAGMA temp_store = MEMORY");
    m_dataVersion = db.number("PRAGMA data_version");
    return db.outcome();
}

void History::noteOtherWriters()
{
    const qint64 now = m_database.number("PRAGMA data_version");
    if (std::exchange(m_dataVersion, now) != now) {
        m_changedElsewhere = true;
        m_open.clear();
    }
}

Result<bool> History::changedElsewhere()
{
    noteOtherWriters();
    return outcomeWith(std::exchange(m_changedElsewhere, false));
}

History::OpenRun& History::openRunOf(const Notice& notice)
{
    const Trap& trap = notice.trap;
    OpenRun& run = m_open[{notice.summary, notice.origin, notice.subject, trap.gid}];
    if (run.sentence)
        return run;
    const auto* subject = std::get_if<PortRef>(&notice.subject);
    const PortRef port = subject ? *subject : PortRef();
    QVariantList values{stored(notice.summary), static_cast<int>(notice.origin), stored(port.node), int{port.port},
                        stored(trap.gid ? text(trap.gid) : QString())};
    run.sentence = m_database.number(
        "SELECT id FROM sentences WHERE summary = ? AND origin = ? AND node = ? AND port = ? AND gid = ?", values);
    if (run.sentence) {
        m_database.run("SELECT id, last FROM runs WHERE sentence = ? ORDER BY first DESC LIMIT 1", {run.sentence},
                       [&](const QSqlQuery& row) {
                           run.id = row.value(0).toLongLong();
                           run.last = row.value(1).toLongLong();
                       });
        return run;
    }
    constexpr int badQKey = 258;
    values << trap.number << static_cast<int>(notice.severity) << stored(notice.name)
           << stored(notice.name.section(u' ', 0, 0).toLower()) << stored(notice.neighbour.node)
           << int{notice.neighbour.port} << (trap.number == badQKey ? 0 : int{PKey(trap.key).base().value})
           << static_cast<int>(notice.format);
    run.sentence =
        m_database.insert("INSERT INTO sentences VALUES(NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values);
    return run;
}

Result<> History::add(std::span<const Notice> notices)
{
    struct Growth {
        qint64 count = 0;
        qint64 last = 0;
        qint64 latest = 0;
    };
    std::map<qint64, Growth> grown;
    std::map<std::tuple<qint64, qint64, int>, qint64> tallies;
    Database& db = m_database;
    db.run("BEGIN IMMEDIATE");
    noteOtherWriters();
    qint64 id = db.number("SELECT max(id) FROM notices");
    for (const Notice& notice : notices) {
        const qint64 time = notice.time.toMSecsSinceEpoch();
        OpenRun& run = openRunOf(notice);
        if (!run.id || notice.origin == Notice::Origin::Gap || std::abs(time - run.last) > quietPeriod) {
            run.id = db.insert(QStringLiteral("INSERT INTO runs VALUES(NULL, ?, ?, ?, 1, ?)"),
                               {run.sentence, time, time, ++id});
            run.last = time;
        } else {
            run.last = std::max(run.last, time);
            Growth& growth = grown[run.id];
            growth = {growth.count + 1, run.last, ++id};
        }
        db.run(QStringLiteral("INSERT INTO notices VALUES(?, ?, ?, ?, ?)"),
               {id, run.id, time, qint64{notice.trap.issuer.value}, notice.trap.raw});
        for (const qint64 step : tallySteps)
            ++tallies[{step, time - time % step, static_cast<int>(notice.severity)}];
    }
    for (const auto& [run, growth] : grown)
        db.run(QStringLiteral("UPDATE runs SET count = count + ?, last = ?, latest = ? WHERE id = ?"),
               {growth.count, growth.last, growth.latest, run});
    for (const auto& [key, count] : tallies)
        db.run(QStringLiteral("INSERT INTO tallies VALUES(?, ?, ?, ?) ON CONFLICT DO UPDATE"
                              " SET count = count + excluded.count"),
               {std::get<0>(key), std::get<1>(key), std::get<2>(key), count});
    db.run("COMMIT");
    Result<> outcome = db.outcome();
    if (!outcome || m_open.size() > 50'000)
        m_open.clear();
    return outcome;
}

Result<> History::acknowledge(std::span<const qint64> runs, const QString& user, const QString& note, qint64 time)
{
    m_database.run("BEGIN IMMEDIATE");
    // A later acknowledgement without a note keeps the earlier note.
    for (const qint64 run : runs)
        m_database.run(
            "INSERT INTO acknowledgements SELECT id, max(last, ?), ?, ? FROM runs WHERE id = ? ON CONFLICT DO"
            " UPDATE SET time = excluded.time, user = excluded.user,"
            " note = iif(excluded.note = '', note, excluded.note)",
            {time, stored(user), stored(note), run});
    m_database.run("COMMIT");
    return m_database.outcome();
}

Result<bool> History::prune(const Retention& retention, qint64 now)
{
    constexpr qint64 chunk = 4000; // so that new notices never wait long
    const Result<Extent> ids = extent();
    if (!ids)
        return fail(ids.error());
    Database& db = m_database;
    const qint64 end = std::min(ids->first + chunk, ids->last + 1);
    const qint64 young = db.number("SELECT id FROM notices WHERE id >= ? AND id < ? AND time >= ? LIMIT 1",
                                   {ids->last - retention.notices + 1, end, now - qint64{retention.days} * 86'400'000});
    const qint64 kept = young ? young : end;
    if (kept <= ids->first)
        return outcomeWith(false);

    const QString ended =
        "SELECT r.id FROM notices n CROSS JOIN runs r ON r.id = n.run AND r.latest = n.id WHERE n.id < ?";
    db.run("BEGIN IMMEDIATE");
    db.run("DELETE FROM acknowledgements WHERE run IN (" + ended + ")", {kept});
    std::set<qint64> sentences;
    db.run("DELETE FROM runs WHERE id IN (" + ended + ") RETURNING sentence", {kept},
           [&](const QSqlQuery& row) { sentences.insert(row.value(0).toLongLong()); });
    for (const qint64 id : sentences)
        db.run("DELETE FROM sentences WHERE id = ? AND NOT EXISTS (SELECT 1 FROM runs WHERE sentence = sentences.id)",
               {id});
    db.run("DELETE FROM notices WHERE id < ?", {kept});
    const qint64 oldest = db.number("SELECT time FROM notices ORDER BY id LIMIT 1");
    for (const qint64 step : tallySteps)
        db.run("DELETE FROM tallies WHERE step = ? AND start <= ?", {step, (oldest ? oldest : now) - step});
    db.run("COMMIT");
    if (!sentences.empty())
        m_open.clear();
    return outcomeWith(!young);
}

Result<qint64> History::recordedUntil()
{
    return outcomeWith(m_database.number("SELECT value FROM facts WHERE name = 'recordedUntil'"));
}

Result<> History::setRecordedUntil(qint64 time)
{
    m_database.run("REPLACE INTO facts VALUES('recordedUntil', ?)", {time});
    return m_database.outcome();
}

Result<> History::addLandmarks(std::span<const Guid> guids)
{
    m_database.run("INSERT OR IGNORE INTO landmarks SELECT value FROM json_each(?)", {jsonList(guids)});
    return m_database.outcome();
}

Result<qint64> History::countLandmarks(std::span<const Guid> guids)
{
    return outcomeWith(m_database.number(
        "SELECT count(*) FROM landmarks WHERE guid IN (SELECT value FROM json_each(?))", {jsonList(guids)}));
}

} // namespace heddle::store
