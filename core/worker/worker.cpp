// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/jobs.h"

namespace heddle::worker {

Job::State::~State()
{
    stop();
}

Worker::Worker(const Target& target, QObject* parent) : QObject(parent), m_target(target), m_runner(new Runner)
{
    m_thread.setObjectName("fabric");
    m_runner->moveToThread(&m_thread);
    // At once, since the thread makes one last pass for deleteLater(), which its tasks need as they end.
    connect(&m_thread, &QThread::finished, [runner = m_runner] { delete runner; });
    m_thread.start();
    QMetaObject::invokeMethod(m_runner, [this, runner = m_runner, target] {
        runner->monitor = std::make_unique<Monitor>(target);
        const Monitor* monitor = runner->monitor.get();
        connect(monitor, &Monitor::snapshotChanged, this, [this](const SnapshotPtr& snapshot) {
            // Freeing a large topology takes milliseconds, which the other thread can spare.
            const SnapshotPtr old = std::exchange(m_snapshot, snapshot);
            emit snapshotChanged();
            post([old](Monitor&) {});
        });
        connect(monitor, &Monitor::statusChanged, this, [this](const Status& status) {
            m_status = status;
            emit statusChanged();
        });
        connect(monitor, &Monitor::noticesArrived, this, &Worker::noticesArrived);
        runner->start = runner->monitor->start();
    });
}

Worker::~Worker()
{
    post([thread = &m_thread](Monitor&) { thread->quit(); });
    m_thread.wait();
}

void Worker::post(std::function<void(Monitor&)> action)
{
    QMetaObject::invokeMethod(m_runner, [runner = m_runner, action = std::move(action)] { action(*runner->monitor); });
}

void Worker::refresh()
{
    post([](Monitor& monitor) {
        monitor.session().keys().refused = false;
        monitor.refresh();
    });
}

void Worker::refreshGroup(Gid mgid)
{
    post([mgid](Monitor& monitor) { monitor.refreshGroup(mgid); });
}

void Worker::cancelRefresh()
{
    post(&Monitor::cancelRefresh);
}

} // namespace heddle::worker
