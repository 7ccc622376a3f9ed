// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/counterwatch.h"

#include "fabric/recording.h"
#include "fabric/text.h"
#include "present/words.h"
#include "protocol/counters.h"
#include "worker/jobs.h"

namespace heddle::worker {

using namespace std::chrono_literals;
using analysis::Activity;
using analysis::ActivityPtr;

namespace {

Result<CounterReading> savedCounters(const SnapshotPtr& snapshot, Guid node)
{
    if (!snapshot->recording->counters)
        return fail(CounterWatch::tr("No counters had been read when this snapshot was saved."));
    CounterReading reading = *snapshot->recording->counters;
    reading.snapshot = snapshot;
    if (node) {
        std::erase_if(reading.ports, [node](const PortCounters& each) { return each.port.node != node; });
        std::erase_if(reading.unread, [node](PortRef each) { return each.node != node; });
    }
    return reading;
}

} // namespace

protocol::Task<Result<CounterReading>> readCounters(Monitor& monitor, CounterRequest request,
                                                    std::shared_ptr<protocol::CounterMemory> memory)
{
    if (isTopologyFile(*monitor.snapshot()))
        co_return fail(CounterWatch::tr("A topology file holds no counters. Open a port or a lab to read them."));
    if (monitor.snapshot()->recording)
        co_return savedCounters(monitor.snapshot(), request.node);
    if (!monitor.session().isOpen() || monitor.snapshot()->topology->nodes().empty())
        co_return fail(CounterWatch::tr("Counters cannot be read until the fabric has been."));
    if (!memory)
        memory = std::make_shared<protocol::CounterMemory>();
    const auto task = protocol::readCounters(monitor.session(), monitor.snapshot(), request, *memory);
    CounterReading reading = co_await task;
    if (reading.ports.empty())
        co_return fail(reading.findings.empty()
                           ? CounterWatch::tr("No port has a LID, so none can be asked for its counters.")
                           : reading.findings.front().message);
    co_return reading;
}

CounterWatch::CounterWatch(Worker& worker)
    : QObject(&worker), m_worker(worker), m_memory(std::make_shared<protocol::CounterMemory>())
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] { read(CounterRequest::Scope::Everything); });
    // A snapshot's counters cost no fabric anything, so they are shown unasked.
    const auto showSaved = [this] {
        if (const auto& recording = m_worker.snapshot()->recording; recording && recording->counters)
            read(CounterRequest::Scope::Everything);
    };
    connect(&worker, &Worker::snapshotChanged, this, showSaved);
    showSaved();
}

CounterWatch& CounterWatch::of(Worker& worker)
{
    auto* watch = worker.findChild<CounterWatch*>();
    return watch ? *watch : *new CounterWatch(worker);
}

void CounterWatch::start()
{
    if (std::exchange(m_polling, true))
        return;
    m_readings = 0;
    read(CounterRequest::Scope::Everything);
}

void CounterWatch::stop()
{
    m_polling = false;
    m_timer.stop();
    m_job.cancel();
    emit stateChanged();
}

void CounterWatch::checkErrors()
{
    if (!isReading())
        read(m_polling ? CounterRequest::Scope::Everything : CounterRequest::Scope::Errors);
}

void CounterWatch::setInterval(std::chrono::milliseconds interval)
{
    m_interval = interval;
    if (!isReading())
        schedule();
}

void CounterWatch::setBaseline()
{
    // This replaces a reading under way, which counts from the old baseline.
    m_timer.stop();
    const auto rebase = [now = m_activity] { return ActivityPtr(std::make_shared<Activity>(analysis::rebased(*now))); };
    m_job = runBlocking(m_worker, rebase, [this](ActivityPtr activity) {
        m_activity = std::move(activity);
        schedule();
        emit activityChanged();
        emit stateChanged();
    });
}

void CounterWatch::read(CounterRequest::Scope scope)
{
    m_timer.stop();
    m_started.start();
    const auto work = [request = CounterRequest{scope, m_pace}, memory = m_memory,
                       before = m_activity](Monitor& monitor) -> protocol::Task<Result<ActivityPtr>> {
        const auto task = readCounters(monitor, request, memory);
        Result<CounterReading> reading = co_await task;
        if (!reading)
            co_return fail(reading.error());
        monitor.keepCounters(std::make_shared<CounterReading>(std::move(*reading)));
        const auto fold = [before, now = monitor.lastCounters()] {
            return ActivityPtr(std::make_shared<Activity>(analysis::advance(*before, *now)));
        };
        co_return co_await protocol::offThread(fold);
    };
    m_job = m_worker.run(work, [this](const Result<ActivityPtr>& activity) { adopt(activity); });
    emit stateChanged();
}

void CounterWatch::adopt(const Result<ActivityPtr>& activity)
{
    m_duration = std::chrono::milliseconds(m_started.elapsed());
    m_problem = activity ? QString() : present::sentence(activity.error());
    ++m_readings;
    schedule();
    if (activity) {
        m_activity = *activity;
        m_history.add(*m_activity);
        emit activityChanged();
    }
    emit stateChanged();
}

void CounterWatch::schedule()
{
    // Rates need two readings, so the second does not wait long.
    const auto interval = m_readings == 1 ? std::min<std::chrono::milliseconds>(m_interval, 1s) : m_interval;
    if (m_polling)
        m_timer.start(std::max(interval - std::chrono::milliseconds(m_started.elapsed()), 0ms));
}

} // namespace heddle::worker
