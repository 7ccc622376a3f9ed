// SPDX-License-Identifier: GPL-3.0-or-later
#include "store/history.h"

#include "app/ctl/command.h"
#include "fabric/text.h"
#include "present/notices.h"
#include "present/words.h"
#include "store/files.h"

namespace heddle::ctl {
namespace {

using store::History;

Result<qint64> parseTime(const QString& typed)
{
    static const QRegularExpression ago(R"(^(\d{1,6}) ?([smhd])$)", QRegularExpression::CaseInsensitiveOption);
    if (const auto match = ago.match(typed.simplified()); match.hasMatch()) {
        constexpr qint64 seconds[] = {1, 60, 3600, 86'400};
        return QDateTime::currentMSecsSinceEpoch() -
               match.captured(1).toLongLong() * 1000 *
                   seconds[QStringView(u"smhd").indexOf(match.captured(2).toLower())];
    }
    const QDateTime time = QDateTime::fromString(typed.simplified(), Qt::ISODate);
    if (!time.isValid())
        return fail(
            Words::tr("“%1” is neither a time such as 2027-01-31 14:30 nor an age such as 90m, 12h or 7d.").arg(typed));
    return time.toMSecsSinceEpoch();
}

Result<NoticeFilter> filterOf(const Invocation& in)
{
    auto filter =
        present::parseNoticeFilter(in.value("--trap"), in.value("--hosts"), in.given.value("WORD").join(u' '));
    const Result<qint64> from = in.has("--since") ? parseTime(in.value("--since")) : TimeRange().from;
    const Result<qint64> to = in.has("--until") ? parseTime(in.value("--until")) : TimeRange().to;
    if (!filter || !from || !to)
        return fail(!filter ? filter.error() : !from ? from.error() : to.error());
    if (*from > *to)
        return fail(Words::tr("--since is later than --until."));
    filter->time = {*from, *to};
    filter->severity = in.value("--severity") == u"error"     ? Severity::Error
                       : in.value("--severity") == u"warning" ? Severity::Warning
                                                              : Severity::Info;
    filter->unacknowledged = in.has("--unacknowledged");
    return filter;
}

Result<QString> pathOf(const Invocation& in)
{
    QString given = in.value("--history");
    if (QFileInfo(given).isFile())
        return given;
    const QString folder = store::historyFolder(given, qEnvironmentVariable("HEDDLE_LAB"));
    const QStringList paths = store::historiesIn(folder);
    if (paths.isEmpty())
        return fail(
            Words::tr("There is no history in %1. The window and “heddlectl notices --record” keep one.").arg(folder));
    if (paths.size() > 1)
        return fail(Words::tr("Several fabrics have a history. Name one with --history (the latest first):\n%1")
                        .arg(paths.join(u'\n')));
    return paths.front();
}

Result<> printRows(History& history, const NoticeFilter& filter, int most)
{
    return history.runs(filter, most).map([&](std::vector<NoticeRun> runs) {
        std::ranges::reverse(runs);
        print(present::runTable(std::move(runs)));
    });
}

Result<> printNotices(History& history, const NoticeFilter& filter, present::NoticeFormat format)
{
    const auto extent = history.extent();
    if (!extent)
        return fail(extent.error());
    print(present::headerOf(format));
    constexpr qint64 piece = 10'000;
    for (qint64 first = extent->first; first <= extent->last; first += piece) {
        const auto notices = history.notices(filter, {first, first + piece - 1});
        if (!notices)
            return fail(notices.error());
        QByteArray lines;
        for (const NoticeRun& notice : *notices)
            lines += present::lineOf(notice, format);
        print(lines);
    }
    return {};
}

int run(const Invocation& in)
{
    using present::NoticeFormat;
    const auto filter = filterOf(in);
    const auto rows = in.number("--rows", 1'000'000);
    const auto row = in.number("--acknowledge", INT64_MAX);
    if (!filter || !rows || !row)
        return failed(!filter ? filter.error() : !rows ? rows.error() : row.error(), Usage);
    if (in.has("--csv") + in.json() + in.has("--rows") + in.has("--acknowledge") > 1 || (in.has("--note") && !*row))
        return failed(
            fail(Words::tr("Choose one of --csv, --json, --rows and --acknowledge; --note goes with the last."))
                .value(),
            Usage);
    const auto path = pathOf(in);
    if (!path)
        return failed(path.error());
    const auto act = [&](const std::unique_ptr<History>& history) -> Result<> {
        if (in.has("--csv") || in.json())
            return printNotices(*history, *filter, in.json() ? NoticeFormat::JsonLines : NoticeFormat::Csv);
        if (!*row)
            return printRows(*history, *filter, static_cast<int>(rows->value_or(100)));
        const auto id = static_cast<qint64>(**row);
        return history->runsById({}, id, id).and_then([&](const std::vector<NoticeRun>& found) {
            return found.empty() ? fail(Words::tr("it has no row %1").arg(id))
                                 : history->acknowledge({&id, 1}, store::userName(), in.value("--note"),
                                                        QDateTime::currentMSecsSinceEpoch());
        });
    };
    const Result<> done = History::open(*path, *row ? History::Mode::Write : History::Mode::Read).and_then(act);
    return done ? Done
                : failed(fail(Words::tr("Cannot use the history %1: %2.").arg(*path, present::sentence(done.error())))
                             .value());
}

} // namespace

Command historyCommand()
{
    return {.name = "history",
            .help = Words::tr("Search, export and acknowledge recorded notices"),
            .options = {{.name = "WORD", .help = Words::tr("Each must be in the sentence or its note"), .many = true},
                        {"--history", Words::tr("A history, or the folder that holds it"), "PATH"},
                        {.name = "--severity",
                         .help = Words::tr("At least this"),
                         .value = "LEVEL",
                         .choices = {"info", "warning", "error"}},
                        {"--trap", Words::tr("Such as 64-67,128"), "LIST"},
                        {"--hosts", Words::tr("Such as gpu[001-016],storage*"), "LIST"},
                        {"--since", Words::tr("A time, or an age such as 12h"), "TIME"},
                        {"--until", Words::tr("Likewise"), "TIME"},
                        {"--unacknowledged", Words::tr("Leave out what has been acknowledged")},
                        {"--rows", Words::tr("Show the latest N rows (default 100)"), "N"},
                        {"--csv", Words::tr("Every single notice, as CSV; --json gives JSON Lines")},
                        {"--acknowledge", Words::tr("Acknowledge this row"), "ROW"},
                        {"--note", Words::tr("With this note"), "TEXT"}},
            .run = run,
            .usesFabric = false};
}

} // namespace heddle::ctl
