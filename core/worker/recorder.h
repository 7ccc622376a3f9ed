// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "store/files.h"
#include "store/history.h"
#include "worker/noticelog.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace heddle::worker {

// What a NoticeLog runs in its thread.
class Recorder : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Recorder)

public:
    Recorder(NoticeLog& log, LogSettings settings);

    // recorder.cpp
    void start();
    void stop();
    void setFabric(const Status& status, const SnapshotPtr& snapshot);
    void add(const std::vector<Notice>& notices);
    void watch(const NoticeQuery& query);
    void acknowledge(const std::vector<qint64>& runs, const QString& note);
    void exportTo(const QString& path, const NoticeFilter& filter, present::NoticeFormat format);
    NoticeCounts counts(TimeRange range, int buckets);

    // noticerules.cpp
    void saveRules(const std::vector<NoticeRule>& rules);

private:
    struct Export;

    // recorder.cpp
    void open();
    void recover(const Error& error, quint64 file);
    void takeTurn();
    void flush();
    void tick();
    void noteChange();
    void updateList();
    void updateIncidents();
    void continueExport(const std::shared_ptr<Export>& job);
    void tellProblems();

    // noticerules.cpp
    void loadRules();
    void applyRules(const std::vector<analysis::Incident>& begun);

    // Gives the value, or deals with the failure and gives an empty one.
    template <typename T>
    T checked(Result<T> result)
    {
        if (!result)
            recover(result.error(), m_file);
        if constexpr (!std::is_void_v<T>)
            return std::move(result).value_or(T());
    }

    // Calls `action` in the log's thread.
    void tell(auto action)
    {
        QMetaObject::invokeMethod(&m_log, [log = &m_log, action = std::move(action)] { action(*log); });
    }

    NoticeLog& m_log;
    LogSettings m_settings;
    Status m_status;
    SnapshotPtr m_snapshot = std::make_shared<Snapshot>();
    std::vector<Guid> m_switches;
    std::vector<Notice> m_pending;

    QString m_path;
    std::unique_ptr<store::History> m_history; // null until the fabric is known
    quint64 m_file = 0;                        // its identity; 0 while the history is in memory
    int m_openings = 0;                        // ids mean nothing from one to the next
    store::Turn m_turn;
    bool m_recording = false;
    QString m_diskProblem;
    QString m_damage;

    NoticeQuery m_query;
    bool m_incidentsStale = true;
    bool m_listAges = false; // it shows an open incident
    present::Incidents m_open = NoticeList().incidents;
    std::vector<Finding> m_findings; // of m_open

    std::vector<std::pair<NoticeRule, NoticeFilter>> m_rules;
    QDateTime m_rulesTime;
    QString m_rulesProblem;
    qint64 m_ruledRun = 0;
    qint64 m_started = QDateTime::currentMSecsSinceEpoch();

    QTimer m_flushing{this};
    QTimer m_listing{this};
    QTimer m_ticking{this};
    QDeadlineTimer m_nextList;
    QDeadlineTimer m_nextIncidents;
    QDeadlineTimer m_nextChores;
    QDeadlineTimer m_nextRetry;
};

} // namespace heddle::worker
