// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/notices.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/words.h"

namespace heddle::present {
namespace {

using analysis::Incident;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Notices)
};

QString fullTime(qint64 time)
{
    return QDateTime::fromMSecsSinceEpoch(time).toString(u"yyyy-MM-dd hh:mm:ss.zzz");
}

QString isoTime(qint64 time)
{
    return QDateTime::fromMSecsSinceEpoch(time, Qt::UTC).toString(Qt::ISODateWithMs);
}

// For files and scripts, so never translated.
QString severityName(Severity severity)
{
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "info";
}

QString originName(Notice::Origin origin)
{
    return origin == Notice::Origin::Gap ? "gap" : origin == Notice::Origin::Inferred ? "inferred" : "reported";
}

QString deadSwitchSummary(const Incident& incident)
{
    QStringList hosts;
    for (const NoticeRun& run : incident.rest) {
        if (run.latest.trap.number == 65)
            hosts << run.latest.name;
    }
    hosts.removeDuplicates();
    const QString& name = incident.head.latest.name;
    if (hosts.isEmpty())
        return (incident.open ? Text::tr("Switch %1 is down") : Text::tr("Switch %1 went down")).arg(name);
    const QStringList ranges = foldNames(hosts);
    const QString list = ranges.mid(0, 4).join(", ") + (ranges.size() > 4 ? QStringLiteral(", …") : QString());
    return (incident.open ? Text::tr("Switch %1 is down, with %2") : Text::tr("Switch %1 went down, with %2"))
        .arg(name, list);
}

Cell summaryCell(const NoticeRow& row)
{
    const Notice& notice = row.shown().latest;
    if (row.isIncident())
        return {(row.unfolded ? QStringLiteral("▾ ") : QStringLiteral("▸ ")) + summaryOf(*row.incident),
                {},
                row.incident->open ? Cell::Tone::Error : Cell::Tone::Plain};
    return {(row.run ? QStringLiteral("\u2003\u2003") : QString()) +
                (row.shown().isAcknowledged() ? summaryOf(notice) : notice.summary),
            {},
            notice.origin == Notice::Origin::Gap ? Cell::Tone::Unseen : Cell::Tone::Plain};
}

Cell stateCell(const NoticeRow& row)
{
    const NoticeRun& run = row.shown();
    if (run.isAcknowledged())
        return {.text = QStringLiteral("✓ ") + (run.note.size() > 20 ? run.note.left(19) + u'…' : run.note),
                .tone = Cell::Tone::Good,
                .tip = Text::tr("Acknowledged by %1\n%2").arg(run.acknowledgedBy, run.note).trimmed()};
    if (!row.isIncident() && run.latest.origin == Notice::Origin::Inferred)
        return {Text::tr("inferred"), {}, Cell::Tone::Unseen, Text::tr("Found by comparing snapshots")};
    if (!row.isIncident())
        return {};
    return row.incident->open ? Cell{Text::tr("open"), {}, Cell::Tone::Error}
                              : Cell{Text::tr("cleared"), {}, Cell::Tone::Quiet};
}

QJsonObject jsonOf(const NoticeRun& run)
{
    const Notice& notice = run.latest;
    QJsonObject json{{"time", isoTime(run.last())},
                     {"trap", notice.trap.number < 0 ? QJsonValue() : notice.trap.number},
                     {"issuerLid", qint64{notice.trap.issuer.value}},
                     {"summary", notice.summary},
                     {"severity", severityName(notice.severity)},
                     {"origin", originName(notice.origin)},
                     {"inferred", notice.origin == Notice::Origin::Inferred}};
    if (notice.trap.gid)
        json.insert(u"gid", text(notice.trap.gid));
    if (!notice.name.isEmpty())
        json.insert(u"name", notice.name);
    if (const auto* port = std::get_if<PortRef>(&notice.subject)) {
        json.insert(u"guid", text(port->node));
        json.insert(u"port", port->port);
    }
    if (!notice.trap.raw.isEmpty())
        json.insert(u"raw", QString::fromLatin1(notice.trap.raw.toHex()));
    if (run.id)
        json.insert(u"row", run.id);
    if (run.isAcknowledged())
        json.insert(u"acknowledged",
                    QJsonObject{{"time", isoTime(run.acknowledgedAt)}, {"by", run.acknowledgedBy}, {"note", run.note}});
    return json;
}

} // namespace

QString summaryOf(const Notice& notice)
{
    return notice.origin == Notice::Origin::Inferred ? Text::tr("%1 (inferred)").arg(notice.summary) : notice.summary;
}

QString summaryOf(const Incident& incident)
{
    const QString& name = incident.head.latest.name;
    const QString times = QLocale().toString(incident.times);
    switch (incident.kind) {
    case Incident::Kind::Flap:
        return (incident.open ? Text::tr("The link of %1 is flapping: down %2 times")
                              : Text::tr("The link of %1 flapped: down %2 times"))
            .arg(name, times);
    case Incident::Kind::UnplacedFlap:
        return (incident.open ? Text::tr("A link on %1 is flapping too fast to tell which: down about %2 times")
                              : Text::tr("A link on %1 flapped too fast to tell which: down about %2 times"))
            .arg(name, times);
    case Incident::Kind::DeadSwitch: return deadSwitchSummary(incident);
    default: return summaryOf(incident.head.latest);
    }
}

Severity severityOf(const Incident& incident)
{
    return incident.kind == Incident::Kind::Single ? incident.head.latest.severity
           : incident.open                         ? Severity::Error
                                                   : Severity::Warning;
}

Finding findingOf(const Incident& incident, const Snapshot* snapshot)
{
    QString message = Text::tr("%1 (since %2).").arg(summaryOf(incident), noticeTime(incident.first()));
    if (const PortRef far = incident.head.latest.neighbour; far && snapshot && incident.kind == Incident::Kind::Flap)
        message += u' ' + Text::tr("Its cable goes to %1. Reseat or replace it.").arg(nameOf(*snapshot, far));
    return {severityOf(incident), incident.kind == Incident::Kind::DeadSwitch ? "dead-switch" : "flapping-link",
            message, incident.head.latest.subject};
}

QString noticeTime(qint64 time)
{
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(time);
    return local.toString(local.date() == QDate::currentDate() ? u"hh:mm:ss" : QStringView(u"yyyy-MM-dd hh:mm:ss"));
}

std::vector<NoticeRow> noticeRows(const Incidents& incidents, const std::set<qint64>& unfolded)
{
    std::vector<NoticeRow> rows;
    for (const Incident& incident : *incidents) {
        const bool open = incident.kind != Incident::Kind::Single && unfolded.contains(incident.head.id);
        rows.push_back({&incident, nullptr, open});
        if (!open)
            continue;
        rows.push_back({&incident, &incident.head});
        for (const NoticeRun& run : incident.rest)
            rows.push_back({&incident, &run});
    }
    return rows;
}

Table noticeTable(const Incidents& incidents, std::vector<NoticeRow> rows)
{
    return TableOf<NoticeRow>(std::move(rows))
        .text(Text::tr("Time"),
              [](const NoticeRow& row) {
                  const qint64 last = row.run ? row.run->last() : row.incident->last();
                  return Cell{noticeTime(last), static_cast<double>(last), Cell::Tone::Quiet, fullTime(last)};
              })
        .text(Text::tr("Severity"),
              [](const NoticeRow& row) {
                  return severityCell(row.run ? row.run->latest.severity : severityOf(*row.incident));
              })
        .text(Text::tr("Notice"), summaryCell)
        .number(Text::tr("Trap"),
                [](const NoticeRow& row) {
                    const int trap = row.shown().latest.trap.number;
                    return Cell{trap < 0 || row.isIncident() ? QString() : QString::number(trap), trap,
                                Cell::Tone::Quiet};
                })
        .number(Text::tr("Count"),
                [](const NoticeRow& row) {
                    const qint64 count = row.isIncident() ? row.incident->times : row.shown().count;
                    return count > 1 ? countCell(count) : Cell{{}, 1};
                })
        .text(Text::tr("Since"),
              [](const NoticeRow& row) {
                  const qint64 first = row.run ? row.run->first : row.incident->first();
                  return Cell{row.isIncident() || row.shown().count > 1 ? noticeTime(first) : QString(),
                              static_cast<double>(first), Cell::Tone::Quiet, fullTime(first)};
              })
        .text(Text::tr("State"), stateCell)
        .subject([](const NoticeRow& row) { return row.shown().latest.subject; })
        .key([incidents](const NoticeRow& row) { return 2 * row.shown().id + (row.run ? 1 : 0); });
}

Table runTable(std::vector<NoticeRun> runs)
{
    const auto singles = std::make_shared<std::vector<Incident>>();
    for (NoticeRun& run : runs)
        singles->push_back({.head = std::move(run)});
    Table table = noticeTable(singles, noticeRows(singles, {}));
    table.columns.insert(table.columns.begin(), {Text::tr("Row"), Column::Kind::Number, [singles](std::size_t row) {
                                                     return Cell{QString::number((*singles)[row].head.id)};
                                                 }});
    return table;
}

Details detailsOf(const Snapshot& snapshot, const NoticeRow& row)
{
    const NoticeRun& run = row.shown();
    Details details = detailsOf(snapshot, run.latest);
    auto& facts = details.sections.front().rows;
    if (run.count > 1) {
        facts.push_back({Text::tr("Count"), countCell(run.count)});
        facts.push_back({Text::tr("First"), {fullTime(run.first)}});
    }
    if (row.isIncident()) {
        const Incident& incident = *row.incident;
        details.title = summaryOf(incident);
        details.kind = incident.open ? Text::tr("Open incident") : Text::tr("Past incident");
        Details::Section section{
            Text::tr("Incident"),
            {{Text::tr("Began"), {fullTime(incident.first())}}, {Text::tr("Latest"), {fullTime(incident.last())}}}};
        if (incident.open)
            section.rows.push_back(
                {Text::tr("Clears"),
                 {incident.kind == Incident::Kind::DeadSwitch
                      ? Text::tr("on return, or when acknowledged")
                      : Text::tr("at %1, if quiet").arg(noticeTime(incident.last() + quietPeriod))}});
        details.sections.insert(details.sections.begin(), std::move(section));
    }
    if (run.acknowledgedAt)
        details.sections.insert(
            details.sections.begin() + 1,
            {run.isAcknowledged() ? Text::tr("Acknowledged") : Text::tr("Acknowledged, and repeated since"),
             {{Text::tr("By"), {run.acknowledgedBy}},
              {Text::tr("At"), {fullTime(run.acknowledgedAt)}},
              {Text::tr("Note"), run.note.isEmpty() ? noneCell() : Cell{run.note}}}});
    return details;
}

QByteArray headerOf(NoticeFormat format)
{
    return format == NoticeFormat::Csv ? "time,severity,origin,trap,issuerLid,name,summary,acknowledgedBy,note,raw\n"
                                       : "";
}

QByteArray lineOf(const NoticeRun& run, NoticeFormat format)
{
    if (format == NoticeFormat::JsonLines)
        return QJsonDocument(jsonOf(run)).toJson(QJsonDocument::Compact) + '\n';
    const Notice& notice = run.latest;
    const QString trap = notice.trap.number < 0 ? QString() : QString::number(notice.trap.number);
    if (format == NoticeFormat::Text)
        return (fullTime(run.last()) + (trap.isEmpty() ? "-" : trap).rightJustified(6) + "  " +
                printable(summaryOf(notice)) + u'\n')
            .toUtf8();
    const bool seen = run.isAcknowledged();
    // With "0x", or a spreadsheet would round bytes that happen to be all digits.
    return QStringList{isoTime(run.last()),
                       severityName(notice.severity),
                       originName(notice.origin),
                       trap,
                       QString::number(notice.trap.issuer.value),
                       csvField(notice.name),
                       csvField(notice.summary),
                       csvField(seen ? run.acknowledgedBy : QString()),
                       csvField(seen ? run.note : QString()),
                       notice.trap.raw.isEmpty() ? QString() : "0x" + QString::fromLatin1(notice.trap.raw.toHex())}
               .join(u',')
               .toUtf8() +
           '\n';
}

Result<NoticeFilter> parseNoticeFilter(const QString& traps, const QString& hosts, const QString& words)
{
    static const QRegularExpression spacedDash(R"(\s*[-–]\s*)");
    static const QRegularExpression separators(R"([\s,;]+)");
    static const QRegularExpression hostWord(R"((?:\[[^\]]*\]?|[^\s,;\[])+)");
    constexpr int mostTerms = 100;
    NoticeFilter filter{.words = words.simplified().split(u' ', Qt::SkipEmptyParts)};
    const QStringList ranges = QString(traps).replace(spacedDash, "-").split(separators, Qt::SkipEmptyParts);
    if (ranges.size() > mostTerms || filter.words.size() > mostTerms || words.size() > 10'000)
        return fail(
            Text::tr("A filter takes at most %1 words and %1 ranges of traps, in 10,000 characters.").arg(mostTerms));
    std::set<int> numbers;
    for (const QString& range : ranges) {
        const auto first = parseNumber(range.section(u'-', 0, 0).toStdString());
        const auto last = range.contains(u'-') ? parseNumber(range.section(u'-', 1).toStdString()) : first;
        if (!first || !last || *first > *last || *last > 0xffff)
            return fail(Text::tr("“%1” is neither a trap's number nor a range such as 64-67.").arg(range));
        for (auto trap = static_cast<int>(*first); std::cmp_less_equal(trap, *last); ++trap)
            numbers.insert(numbers.end(), trap);
    }
    filter.traps.assign(numbers.begin(), numbers.end());
    for (const QRegularExpressionMatch& match : hostWord.globalMatch(hosts)) {
        const auto names = expandNames(match.captured());
        if (!names)
            return fail(names.error());
        filter.hosts += *names;
        if (filter.hosts.size() > maxExpandedNames)
            return fail(Text::tr("A filter takes at most %L1 hosts.").arg(maxExpandedNames));
    }
    const auto isPattern = [](const QString& host) { return host.contains(u'*') || host.contains(u'?'); };
    if (std::ranges::count_if(std::as_const(filter.hosts), isPattern) > mostTerms)
        return fail(Text::tr("A filter takes at most %1 names with * or ?.").arg(mostTerms));
    return filter;
}

} // namespace heddle::present
