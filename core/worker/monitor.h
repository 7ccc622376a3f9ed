// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/counters.h"
#include "policy/configuration.h"
#include "present/narrator.h"
#include "protocol/subscription.h"
#include "worker/connection.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <deque>
#include <set>

namespace heddle::worker {

// Keeps the snapshot of one fabric current. It lives in the worker thread, or in heddlectl's only one.
class Monitor : public QObject {
    Q_OBJECT

public:
    explicit Monitor(const Target& target);

    // Opens the fabric and reads it once. A live target then goes on following it.
    protocol::Task<Result<>> start();

    Connection& connection() { return m_connection; }
    protocol::Session& session() { return m_connection.session(); }
    const SnapshotPtr& snapshot() const { return m_snapshot; }
    const Status& status() const { return m_status; }
    const policy::ConfigurationPtr& configuration() const { return m_configuration; } // null without the files

    const policy::FileSet& files() const { return m_files; }
    const std::vector<VFabric>& served() const { return m_served; } // by Omni-Path's SA

    // The latest reading of the whole fabric, for a snapshot; null before the first.
    const std::shared_ptr<const CounterReading>& lastCounters() const { return m_counters; }
    void keepCounters(std::shared_ptr<const CounterReading> reading) { m_counters = std::move(reading); }

    void refresh();
    void refreshFiles();
    void refreshGroup(Gid mgid);
    void cancelRefresh();
    protocol::Task<> settled();              // until no refresh is running or due
    void adoptKeys(const KeyTables& tables); // that a job has read

signals:
    void snapshotChanged(const heddle::SnapshotPtr& snapshot);
    void noticesArrived(const std::vector<heddle::Notice>& notices);
    void statusChanged(const heddle::worker::Status& status);
    void idle();

private:
    struct Due {
        bool everything = false;
        bool infer = false; // notices may have been missed
        bool files = false;
        bool groups = false;
        bool allKeys = false;
        std::vector<PortRef> doubts;
        std::vector<Guid> expected; // ports that a notice says have joined
        std::vector<Guid> keys;     // ports whose table is missing
        std::set<Gid> mgids;

        bool operator==(const Due&) const = default;
    };

    struct Heard {
        Trap trap;
        QDateTime time;
    };

    // monitor.cpp
    protocol::Task<Result<>> openFile();
    protocol::Task<> reconnect();
    void schedule();
    protocol::Task<> work();
    protocol::Task<> readEverything();
    protocol::Task<> readChanges(Due due);
    protocol::Task<> readKeys(std::vector<Guid> ports);
    protocol::Task<> readGroups(std::set<Gid> mgids);
    protocol::Task<> readFiles();
    protocol::Task<bool> readServed();
    void publish(const std::function<void(Snapshot&)>& change);
    void setStatus(const std::function<void(Status&)>& change);

    // following.cpp
    void follow();
    void hear(const Trap& trap, const QDateTime& time);
    void tellHeard();
    void tellInferred(const Snapshot& before, bool hiddenOnly);
    void updateDelivery();
    protocol::Task<> watchRisingPorts();
    protocol::Task<> poll();
    void askAgain();
    std::vector<PortRef> recentDoubts();

    Connection m_connection;
    SnapshotPtr m_snapshot = std::make_shared<Snapshot>();
    Status m_status;
    policy::FileSet m_files;
    policy::ConfigurationPtr m_configuration;
    std::vector<VFabric> m_served;
    std::shared_ptr<const CounterReading> m_counters;
    present::Narrator m_narrator;
    std::unique_ptr<protocol::Subscription> m_subscription;
    SnapshotPtr m_lastSeen; // of the fabric, while our own link is down
    Due m_due;
    std::deque<Heard> m_heard;
    QTimer m_telling;
    std::chrono::milliseconds m_fullReadTime{0};
    std::map<PortRef, QDeadlineTimer> m_recent; // what notices have named, while the SA's tables may lag behind
    std::map<PortRef, int> m_unsettled;         // for how many polls
    int m_keyRoundsOwed = 0;                    // since the manager's files changed
    bool m_secondLookOwed = false;
    bool m_blind = false; // a notice named ports that we may not ask
    // Last, so that they end before what they use.
    protocol::Task<> m_work;
    protocol::Task<> m_rising;
    protocol::Task<> m_polling;
    protocol::Task<> m_reconnecting;
};

} // namespace heddle::worker
