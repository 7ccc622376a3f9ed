// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace heddle::ui {

// Runs computations off the GUI thread, one at a time. Only the newest of those waiting is run, and a result is
// dropped when this object is gone.
class Background : public QObject {
public:
    Background()
    {
        connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
            const std::function<void()> deliver = m_watcher.result();
            m_running = false;
            startNext();
            deliver();
        });
    }

    // `work` must own all that it uses. `done` gets its result in this thread.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        m_next = [work = std::move(work), done = std::move(done)]() mutable -> std::function<void()> {
            return [done, result = std::make_shared<std::invoke_result_t<Work>>(work())] { done(std::move(*result)); };
        };
        startNext();
    }

    bool isBusy() const { return m_running; }

private:
    void startNext()
    {
        if (m_running || !m_next)
            return;
        m_running = true;
        const auto promise = std::make_shared<QPromise<std::function<void()>>>();
        promise->start();
        m_watcher.setFuture(promise->future());
        QThreadPool::globalInstance()->start([promise, work = std::exchange(m_next, {})] {
            promise->addResult(work());
            promise->finish();
        });
    }

    QFutureWatcher<std::function<void()>> m_watcher;
    std::function<std::function<void()>()> m_next;
    bool m_running = false;
};

} // namespace heddle::ui
