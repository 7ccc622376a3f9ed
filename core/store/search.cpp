// SPDX-License-Identifier: GPL-3.0-or-later
// The part of History that reads. In every statement s is a sentence, r a run, n a notice and a an acknowledgement.
#include "store/history.h"

#include <QSqlQuery>

namespace heddle::store {
namespace {

// Part of a statement. Text from the user is only ever among the values.
struct Sql {
    QString text;
    QVariantList values;

    Sql(const char* words, QVariantList bound = {}) : text(words), values(std::move(bound)) {}
    Sql& operator+=(const Sql& more)
    {
        text += u' ' + more.text;
        values += more.values;
        return *this;
    }
    friend Sql operator+(Sql a, const Sql& b) { return a += b; }
};

const char* const sentenceColumns = "s.summary, s.origin, s.node, s.port, s.gid, s.trap, s.severity, s.name,"
                                    " s.neighbour, s.neighbourPort, s.pkey, s.format, n.issuer, n.raw,"
                                    " a.time, a.user, a.note, r.id,";
const char* const restOfRun =
    "CROSS JOIN sentences s ON s.id = r.sentence LEFT JOIN acknowledgements a ON a.run = r.id";

NoticeRun runOf(const QSqlQuery& row)
{
    int column = 0;
    const auto next = [&] { return row.value(column++); };
    const auto number = [&] { return next().toLongLong(); };
    const auto port = [&] { return PortRef{Guid(number()), static_cast<PortNumber>(number())}; };
    NoticeRun run;
    Notice& notice = run.latest;
    notice.summary = next().toString();
    notice.origin = static_cast<Notice::Origin>(number());
    const PortRef about = port();
    if (const QString gid = next().toString(); !gid.isEmpty())
        notice.trap.gid = parseGid(gid.toStdString()).value_or(Gid());
    notice.subject = about ? about : notice.trap.gid.isMulticast() ? notice.trap.gid : Subject();
    notice.trap.number = static_cast<int>(number());
    notice.severity = static_cast<Severity>(std::clamp<qint64>(number(), 0, 2));
    notice.name = next().toString();
    notice.neighbour = port();
    notice.trap.key = static_cast<std::uint32_t>(number());
    notice.format = static_cast<FabricType>(number() != 0);
    notice.trap.issuer = Lid(number());
    notice.trap.raw = next().toByteArray();
    run.acknowledgedAt = number();
    run.acknowledgedBy = next().toString();
    run.note = next().toString();
    run.id = number();
    run.first = number();
    notice.time = QDateTime::fromMSecsSinceEpoch(number(), Qt::UTC);
    run.count = number();
    return run;
}

Sql selectRuns(const Sql& from)
{
    return Sql("SELECT") + sentenceColumns + "r.first, r.last, r.count FROM" + from + restOfRun +
           "LEFT JOIN notices n ON n.id = r.latest";
}

QString json(const QJsonArray& array)
{
    return QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact));
}

// Empty where the filter lets every sentence pass. A gap is about every host, trap and vFabric, so only words and
// severity hide it.
std::optional<Sql> sentenceTest(const NoticeFilter& filter, bool withNotes)
{
    Sql about("1");
    if (!filter.traps.empty()) {
        QJsonArray traps;
        std::ranges::copy(filter.traps, std::back_inserter(traps));
        about += {"AND s.trap IN (SELECT value FROM json_each(?))", {json(traps)}};
    }
    if (!filter.hosts.isEmpty()) {
        QJsonArray names;
        Sql patterns("");
        for (const QString& host : filter.hosts) {
            if (host.contains(u'*') || host.contains(u'?'))
                patterns += {"OR s.host GLOB ?", {host.toLower()}};
            else
                names << host.toLower();
        }
        about += Sql("AND (s.host IN (SELECT value FROM json_each(?))", {json(names)}) + patterns + ")";
    }
    if (filter.vfabric.isValid())
        about += {"AND (s.pkey = ? OR s.pkey = 0 AND s.node IN (SELECT value FROM json_each(?)))",
                  {int{filter.vfabric.base().value}, jsonList(filter.members)}};
    if (about.values.isEmpty() && filter.words.isEmpty() && filter.severity == Severity::Info)
        return std::nullopt;
    Sql test = Sql("s.severity >= ? AND (s.origin = ? OR",
                   {static_cast<int>(filter.severity), static_cast<int>(Notice::Origin::Gap)}) +
               about + ")";
    for (QString word : filter.words) {
        word = u'%' + word.replace(u'\\', "\\\\").replace(u'%', "\\%").replace(u'_', "\\_") + u'%';
        test += {"AND (s.summary LIKE ? ESCAPE '\\'", {word}};
        test += withNotes ? Sql("OR a.note LIKE ? ESCAPE '\\')", {word}) : ")";
    }
    return test;
}

Sql runTest(const NoticeFilter& filter)
{
    Sql test("r.last >= ? AND r.first <= ?", {filter.time.from, filter.time.to});
    if (filter.unacknowledged)
        test += "AND NOT EXISTS (SELECT 1 FROM acknowledgements WHERE run = r.id AND time >= r.last)";
    return test;
}

Sql wholeTest(const NoticeFilter& filter)
{
    return runTest(filter) + "AND" + sentenceTest(filter, true).value_or("1");
}

} // namespace

Result<std::vector<NoticeRun>> History::select(const QString& sql, const QVariantList& values)
{
    std::vector<NoticeRun> found;
    m_database.run(sql, values, [&](const QSqlQuery& row) { found.push_back(runOf(row)); });
    return outcomeWith(std::move(found));
}

Result<std::vector<NoticeRun>> History::runs(const NoticeFilter& filter, int most)
{
    const Sql latest("ORDER BY r.last DESC LIMIT ?", {most});
    Sql ids = Sql("SELECT r.id FROM runs r INDEXED BY runsByTime WHERE") + runTest(filter);
    if (const auto test = sentenceTest(filter, false)) {
        // Few runs are best found by their sentences and sorted; many, by walking back in time.
        constexpr qint64 few = 20'000;
        const Sql matching = Sql("r.sentence IN (SELECT id FROM sentences s WHERE") + *test + ")";
        const Sql bySentence = Sql("SELECT r.id FROM runs r INDEXED BY runsBySentence WHERE") + matching;
        const Sql count = Sql("SELECT count(*) FROM (") + bySentence + Sql("LIMIT ?)", {few});
        ids = m_database.number(count.text, count.values) < few ? bySentence + "AND" + runTest(filter)
                                                                : ids + "AND" + matching;
    }
    ids = Sql("SELECT id FROM (") + ids + latest + ")";
    if (!filter.words.isEmpty())
        ids += Sql("UNION SELECT r.id FROM acknowledgements a CROSS JOIN runs r ON r.id = a.run"
                   " CROSS JOIN sentences s ON s.id = r.sentence WHERE a.note != '' AND") +
               wholeTest(filter);
    const Sql sql = selectRuns(Sql("(") + ids + ") chosen CROSS JOIN runs r ON r.id = chosen.id");
    auto found = select(sql.text, sql.values);
    if (found) {
        std::ranges::sort(*found, std::greater(), [](const NoticeRun& run) { return std::pair(run.last(), run.id); });
        found->resize(std::min<std::size_t>(found->size(), most));
    }
    return found;
}

Result<std::vector<NoticeRun>> History::runsById(const NoticeFilter& filter, qint64 first, qint64 last)
{
    const Sql sql = selectRuns("runs r NOT INDEXED") + Sql("WHERE r.id BETWEEN ? AND ? AND", {first, last}) +
                    wholeTest(filter) + "ORDER BY r.id";
    return select(sql.text, sql.values);
}

Result<qint64> History::lastRunId()
{
    return outcomeWith(m_database.number("SELECT max(id) FROM runs"));
}

Result<std::vector<NoticeRun>> History::linkRuns(qint64 now)
{
    const Sql sql = selectRuns(
        {"(SELECT id FROM (SELECT r.id FROM runs r INDEXED BY runsByTime CROSS JOIN sentences s ON s.id = r.sentence"
         "  WHERE r.last >= ? AND s.trap IN (64, 65, 128) ORDER BY r.last DESC LIMIT 20000)"
         " UNION SELECT (SELECT id FROM runs WHERE sentence = s.id ORDER BY first DESC LIMIT 1)"
         "  FROM sentences s WHERE s.trap = 65 AND s.port = 0 AND s.node != 0"
         ") chosen CROSS JOIN runs r ON r.id = chosen.id",
         {now - 3 * quietPeriod}});
    return select(sql.text, sql.values);
}

Result<NoticeCounts> History::counts(TimeRange range, int most)
{
    constexpr qint64 minute = 60;
    constexpr qint64 hour = 60 * minute;
    constexpr qint64 day = 24 * hour;
    constexpr qint64 lengths[] = {1,           2,           5,    10,       30,       minute,    2 * minute, 5 * minute,
                                  10 * minute, 30 * minute, hour, 2 * hour, 6 * hour, 12 * hour, day,        7 * day};
    if (range.from == 0) {
        const qint64 first = m_database.number("SELECT min(start) FROM tallies WHERE step = ?", {tallySteps[0]});
        range.from = std::min(first ? first : range.to, range.to - 2 * minute * 1000);
    }
    const qint64 least = std::max<qint64>(range.to - range.from, 0) / std::max(most - 2, 1) + 1;
    const auto length = std::ranges::find_if(lengths, [&](qint64 seconds) { return seconds * 1000 >= least; });
    NoticeCounts counts{.step = 1000 * (length != std::end(lengths) ? *length : (least / 1000 / day + 1) * day)};
    counts.start = range.from - range.from % counts.step;
    counts.buckets.resize(std::max<qint64>(range.to - counts.start, 0) / counts.step + 1);
    const qint64 tally = *(std::ranges::upper_bound(tallySteps, counts.step) - 1);
    m_database.run("SELECT (start - ?) / ?, severity, sum(count) FROM tallies WHERE step = ? AND start >= ?"
                   " AND start < ? AND severity BETWEEN 0 AND 2 GROUP BY 1, 2",
                   {counts.start, counts.step, tally, counts.start, counts.range().to}, [&](const QSqlQuery& row) {
                       counts.buckets[row.value(0).toInt()][row.value(1).toInt()] = row.value(2).toLongLong();
                   });
    return outcomeWith(std::move(counts));
}

Result<History::Extent> History::extent()
{
    const qint64 first = m_database.number("SELECT min(id) FROM notices");
    return outcomeWith(first ? Extent{first, m_database.number("SELECT max(id) FROM notices")} : Extent());
}

Result<std::vector<NoticeRun>> History::notices(const NoticeFilter& filter, Extent ids)
{
    const Sql sql = Sql("SELECT") + sentenceColumns +
                    "n.time, n.time, 1 FROM notices n CROSS JOIN runs r ON r.id = n.run" + restOfRun +
                    Sql("WHERE n.id BETWEEN ? AND ? AND n.time BETWEEN ? AND ? AND",
                        {ids.first, ids.last, filter.time.from, filter.time.to}) +
                    wholeTest(filter) + "ORDER BY n.id";
    return select(sql.text, sql.values);
}

} // namespace heddle::store
