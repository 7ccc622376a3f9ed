// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/incidents.h"
#include "base/result.h"
#include "present/details.h"

#include <QJsonObject>
#include <set>

// Notices and incidents as rows, sentences and lines of a file, and filters as they are typed.
namespace heddle::present {

using Incidents = std::shared_ptr<const std::vector<analysis::Incident>>;

QString summaryOf(const Notice& notice); // says when it is inferred
QString summaryOf(const analysis::Incident& incident);
Severity severityOf(const analysis::Incident& incident);
Finding findingOf(const analysis::Incident& incident,
                  const Snapshot* snapshot = nullptr); // which names a cable's far end
QString noticeTime(qint64 time);                       // local, and without the date when that is today's

// An incident, or one of the runs beneath it.
struct NoticeRow {
    const analysis::Incident* incident = nullptr;
    const NoticeRun* run = nullptr; // null on the incident's own row
    bool unfolded = false;

    const NoticeRun& shown() const { return run ? *run : incident->head; }
    bool isIncident() const { return !run && incident->kind != analysis::Incident::Kind::Single; }
};

// `unfolded` holds the ids of the heads of incidents. The rows point into `incidents`, which the table keeps alive.
std::vector<NoticeRow> noticeRows(const Incidents& incidents, const std::set<qint64>& unfolded);
Table noticeTable(const Incidents& incidents, std::vector<NoticeRow> rows);
Table runTable(std::vector<NoticeRun> runs); // the same columns after each row's id, with nothing grouped
Details detailsOf(const Snapshot& snapshot, const NoticeRow& row);

enum class NoticeFormat : std::uint8_t { Text, Csv, JsonLines };
QByteArray headerOf(NoticeFormat format);
// One notice, with its line's end.
QByteArray lineOf(const NoticeRun& run, NoticeFormat format);

// Traps such as "64-67, 128", hosts such as "gpu[001-016] storage*", and words.
Result<NoticeFilter> parseNoticeFilter(const QString& traps, const QString& hosts, const QString& words);

} // namespace heddle::present
