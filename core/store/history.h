// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/noticehistory.h"
#include "store/database.h"

#include <QCoreApplication>
#include <span>

namespace heddle::store {

struct Retention {
    int days = 90;
    qint64 notices = 5'000'000;
};

// The notices of one fabric, in one SQLite file that several processes may have open. Every call blocks.
class History {
    Q_DECLARE_TR_FUNCTIONS(History)

public:
    static constexpr int version = 1;
    enum class Mode : std::uint8_t { Create, Write, Read };

    // An empty path keeps it in memory. A newer version's file, or another program's, is refused untouched.
    [[nodiscard]] static Result<std::unique_ptr<History>> open(const QString& path, Mode mode = Mode::Create);

    // All or none. Once this returns, the death of the process cannot lose them.
    [[nodiscard]] Result<> add(std::span<const Notice> notices);
    [[nodiscard]] Result<> acknowledge(std::span<const qint64> runs, const QString& user, const QString& note,
                                       qint64 time);
    // Drops some of what is too old or too much, and says whether there may be more.
    [[nodiscard]] Result<bool> prune(const Retention& retention, qint64 now);
    // When a process last vouched that it was recording; 0 if none ever did.
    [[nodiscard]] Result<qint64> recordedUntil();
    [[nodiscard]] Result<> setRecordedUntil(qint64 time);
    // The GUIDs by which locate() knows the fabric.
    [[nodiscard]] Result<> addLandmarks(std::span<const Guid> guids);
    [[nodiscard]] Result<qint64> countLandmarks(std::span<const Guid> guids);
    // Whether another connection has written since the last call.
    [[nodiscard]] Result<bool> changedElsewhere();

    // The latest `most` runs that match, the latest first.
    [[nodiscard]] Result<std::vector<NoticeRun>> runs(const NoticeFilter& filter, int most);
    // Those that match among the runs with ids from `first` to `last`, the oldest first.
    [[nodiscard]] Result<std::vector<NoticeRun>> runsById(const NoticeFilter& filter, qint64 first, qint64 last);
    [[nodiscard]] Result<qint64> lastRunId();
    // What an open incident can be made of: the recent link events, and the last departure of each switch.
    [[nodiscard]] Result<std::vector<NoticeRun>> linkRuns(qint64 now);
    // In at most `most` buckets of a round length. A range from 0 starts with the first notice.
    [[nodiscard]] Result<NoticeCounts> counts(TimeRange range, int most);

    struct Extent {
        qint64 first = 1;
        qint64 last = 0;

        qint64 size() const { return last - first + 1; }
    };
    // Single notices have consecutive ids. Each comes as a run of one, with its run's id and acknowledgement.
    [[nodiscard]] Result<Extent> extent();
    [[nodiscard]] Result<std::vector<NoticeRun>> notices(const NoticeFilter& filter, Extent ids);

private:
    struct OpenRun {
        qint64 sentence = 0;
        qint64 id = 0;
        qint64 last = 0;
    };
    using SentenceKey = std::tuple<QString, Notice::Origin, Subject, Gid>;

    History(const QString& path, Mode mode);
    Result<> prepare(Mode mode);
    OpenRun& openRunOf(const Notice& notice);
    void noteOtherWriters();
    Result<std::vector<NoticeRun>> select(const QString& sql, const QVariantList& values);

    template <typename T>
    Result<T> outcomeWith(T value)
    {
        return m_database.outcome().map([&] { return std::move(value); });
    }

    Database m_database;
    std::map<SentenceKey, OpenRun> m_open; // a cache, dropped when another process writes
    qint64 m_dataVersion = 0;
    bool m_changedElsewhere = false;
};

// The lengths of time by which notices are counted, so that a timeline reads few rows.
inline constexpr qint64 tallySteps[] = {1000, 60'000, 3'600'000};

QString jsonList(std::span<const Guid> guids); // for json_each()

} // namespace heddle::store
