// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/notices.h"
#include "worker/worker.h"

namespace heddle::worker {

class Recorder;

struct NoticeQuery {
    NoticeFilter filter;
    int most = 0; // runs

    bool operator==(const NoticeQuery&) const = default;
};

struct NoticeList {
    NoticeQuery query;
    present::Incidents incidents = std::make_shared<std::vector<analysis::Incident>>(); // the latest first
    bool more = false;                                                                  // older ones match too
    qint64 stored = 0;                                                                  // notices in the history
    qint64 serial = 0;                                                                  // grows by one with each
};

struct LogSettings {
    using Syslog = std::function<void(Severity, const QString& line)>;

    QString folder;                          // empty: the usual one
    QString rulesFile;                       // likewise
    Syslog syslog;                           // in place of the machine's
    std::chrono::milliseconds retry{15'000}; // after the disk has failed
};

// The history of a fabric's notices, with a thread of its own. No call waits for that thread, and a notice is on the
// disk before any signal tells of it.
class NoticeLog : public QObject {
    Q_OBJECT

public:
    explicit NoticeLog(const LogSettings& settings, QObject* parent = nullptr);
    ~NoticeLog() override; // stores what is still on its way

    // The one that records for this worker, made when first asked for.
    static NoticeLog& of(Worker& worker);

    // Records what a Worker or a Monitor in this thread tells of.
    template <typename Source>
    void follow(Source& source)
    {
        const auto update = [this, &source] { setFabric(source.status(), source.snapshot()); };
        connect(&source, &Source::statusChanged, this, update);
        connect(&source, &Source::snapshotChanged, this, update);
        connect(&source, &Source::noticesArrived, this, &NoticeLog::add);
        update();
    }
    void setFabric(const Status& status, const SnapshotPtr& snapshot);
    void add(const std::vector<Notice>& notices);

    void watch(const NoticeQuery& query); // keeps list() current
    void acknowledge(const std::vector<qint64>& runs, const QString& note);
    void exportTo(const QString& path, const NoticeFilter& filter, present::NoticeFormat format);
    void saveRules(const std::vector<NoticeRule>& rules);

    const NoticeList& list() const { return m_list; }
    const present::Incidents& openIncidents() const { return m_open; }
    const std::vector<NoticeRule>& rules() const { return m_rules; }
    const QString& problem() const { return m_problem; } // with the history or the rules; empty when all is well
    const QString& path() const { return m_path; }       // empty until the fabric is known

signals:
    void stored(const std::vector<heddle::Notice>& notices);
    void listChanged();
    void incidentsChanged();
    void problemChanged();
    void pathChanged();
    void finished(heddle::Severity severity, const QString& outcome); // of an export, or of saving the rules
    void alerted(heddle::Severity severity, const QString& message);  // by a rule, for the desktop

private:
    friend class Recorder;
    friend Job countNotices(Worker&, TimeRange, int, std::function<void(NoticeCounts)>);

    void post(std::function<void(Recorder&)> action);

    QThread m_thread;
    Recorder* m_recorder;
    NoticeList m_list;
    present::Incidents m_open = m_list.incidents;
    std::vector<NoticeRule> m_rules;
    QString m_problem;
    QString m_path;
};

// Notices by severity, in at most `buckets` steps of time. A range from 0 starts with the first notice, and one
// without an end stops now.
Job countNotices(Worker& worker, TimeRange range, int buckets, std::function<void(NoticeCounts)> done);

} // namespace heddle::worker
