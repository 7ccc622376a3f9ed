// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/notice.h"

#include <QStringList>
#include <array>

// What is asked of a history of notices, and what it answers. Times are milliseconds since the epoch.
namespace heddle {

// A repeat within this time joins its run, and a flap ends after this long without one.
inline constexpr qint64 quietPeriod = qint64{5} * 60'000;

struct TimeRange {
    qint64 from = 0;
    qint64 to = std::numeric_limits<qint64>::max();

    bool operator==(const TimeRange&) const = default;
};

// A notice and its repeats.
struct NoticeRun {
    qint64 id = 0;
    Notice latest; // of its trap, only the number, issuer, GID and bytes are kept
    qint64 first = 0;
    qint64 count = 1;
    qint64 acknowledgedAt = 0;
    QString acknowledgedBy;
    QString note;

    qint64 last() const { return latest.time.toMSecsSinceEpoch(); }
    bool isAcknowledged() const { return acknowledgedAt >= last(); } // a repeat asks for attention again
};

// An empty member asks for nothing.
struct NoticeFilter {
    Severity severity = Severity::Info; // at least
    std::vector<int> traps;
    QStringList hosts;         // names, which may hold * and ?
    QStringList words;         // each is in the sentence or the note
    PKey vfabric;              // its groups, its P_Key violations, and whatever is about `members`
    std::vector<Guid> members; // nodes
    TimeRange time;
    bool unacknowledged = false;

    bool operator==(const NoticeFilter&) const = default;
};

struct NoticeCounts {
    qint64 start = 0;
    qint64 step = 1000;
    std::vector<std::array<qint64, 3>> buckets; // by Severity

    TimeRange range() const { return {start, start + step * std::ssize(buckets)}; }
    bool operator==(const NoticeCounts&) const = default;
};

// What to do about the notices that match. The texts are as the user typed them.
struct NoticeRule {
    Severity severity = Severity::Warning;
    bool incidents = false; // fires when a flap or a dead switch begins, in place of single notices
    QString traps;
    QString hosts;
    QString words;
    bool desktop = false;
    bool syslog = false;

    bool operator==(const NoticeRule&) const = default;
};

} // namespace heddle
