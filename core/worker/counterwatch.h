// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/activity.h"
#include "protocol/task.h"
#include "worker/worker.h"

#include <QElapsedTimer>
#include <QTimer>

namespace heddle::protocol {
struct CounterMemory;
}

namespace heddle::worker {

// A snapshot gives those that it saved. Fails on a topology file, and when no port answers. `memory` may be null.
protocol::Task<Result<CounterReading>> readCounters(Monitor& monitor, CounterRequest request,
                                                    std::shared_ptr<protocol::CounterMemory> memory = {});

// Polls one fabric's counters for every page. It lives in the GUI thread, and sends nothing until it is asked to.
class CounterWatch : public QObject {
    Q_OBJECT

public:
    static CounterWatch& of(Worker& worker); // made when first asked for

    void start();
    void stop();
    void checkErrors();                                   // once, unless a reading is under way
    void setInterval(std::chrono::milliseconds interval); // from the start of one reading to that of the next
    void setPace(int madsPerSecond) { m_pace = madsPerSecond; }
    void setBaseline(); // here alone: no counter is reset

    bool isPolling() const { return m_polling; }
    bool isReading() const { return m_job.isRunning(); }
    std::chrono::milliseconds interval() const { return m_interval; }
    int pace() const { return m_pace; }
    std::chrono::milliseconds duration() const { return m_duration; }    // of the latest reading
    const QString& problem() const { return m_problem; }                 // why the latest reading failed
    const analysis::ActivityPtr& activity() const { return m_activity; } // never null
    analysis::RateHistory& history() { return m_history; }

signals:
    void activityChanged();
    void stateChanged();

private:
    explicit CounterWatch(Worker& worker);

    void read(CounterRequest::Scope scope);
    void adopt(const Result<analysis::ActivityPtr>& activity);
    void schedule();

    Worker& m_worker;
    std::shared_ptr<protocol::CounterMemory> m_memory; // only the worker thread looks into it
    analysis::ActivityPtr m_activity = std::make_shared<analysis::Activity>();
    analysis::RateHistory m_history;
    QString m_problem;
    QTimer m_timer;
    QElapsedTimer m_started;
    std::chrono::milliseconds m_interval{10'000};
    std::chrono::milliseconds m_duration{0};
    int m_pace = 10'000;
    int m_readings = 0; // since start()
    bool m_polling = false;
    Job m_job;
};

} // namespace heddle::worker
