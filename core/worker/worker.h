// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/snapshot.h"
#include "worker/target.h"

#include <QPointer>
#include <QThread>

namespace heddle::worker {

class Monitor;
class Runner;

// A request that is under way. Dropping or replacing it cancels it, so a late answer cannot replace a newer one.
class [[nodiscard]] Job {
public:
    Job() = default;

    bool isRunning() const { return m_state && m_state->running; }
    void cancel() { m_state.reset(); }

private:
    friend class Worker;

    struct State {
        std::function<void()> stop;
        bool running = true;

        ~State();
    };

    std::shared_ptr<State> m_state;
};

// The window's side of the thread that owns one fabric: requests in, signals out. No call waits for that thread.
class Worker : public QObject {
    Q_OBJECT

public:
    explicit Worker(const Target& target, QObject* parent = nullptr);
    ~Worker() override; // unsubscribes, and ends a lab that it started

    const Target& target() const { return m_target; }
    const SnapshotPtr& snapshot() const { return m_snapshot; } // never null
    const Status& status() const { return m_status; }

    void refresh();
    void refreshGroup(Gid mgid);
    void cancelRefresh();

    // For core/worker's own job files; jobs.h defines it.
    template <typename Work, typename Done>
    Job run(Work work, Done done);
    // Calls `action` in the worker thread, in the order of the calls.
    void post(std::function<void(Monitor&)> action);

signals:
    void snapshotChanged();
    void statusChanged();
    void noticesArrived(const std::vector<heddle::Notice>& notices);

private:
    Target m_target;
    SnapshotPtr m_snapshot = std::make_shared<Snapshot>();
    Status m_status;
    QThread m_thread;
    Runner* m_runner;
    quint64 m_nextJob = 1;
};

} // namespace heddle::worker
