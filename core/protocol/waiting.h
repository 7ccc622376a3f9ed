// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/task.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <QTimer>
#include <coroutine>
#include <functional>
#include <memory>

// What a Task can await besides the fabric. Each wakes it from the event loop of its own thread.
namespace heddle::protocol {

// Ends the wait when any signal given to on() is emitted, or the time given to after() has passed.
class [[nodiscard]] Wake {
public:
    Wake()
        : m_state(new State, [](State* state) {
              state->waiting = {};
              state->deleteLater();
          })
    {
    }

    template <typename Sender, typename Signal>
    Wake& on(Sender* sender, Signal signal)
    {
        QObject::connect(
            sender, signal, m_state.get(), [state = m_state.get()] { state->wake(); }, Qt::QueuedConnection);
        return *this;
    }

    Wake& after(std::chrono::milliseconds time)
    {
        QTimer::singleShot(time, m_state.get(), [state = m_state.get()] { state->wake(); });
        return *this;
    }

    bool await_ready() const noexcept { return m_state->woken; }
    void await_suspend(std::coroutine_handle<> caller) noexcept { m_state->waiting = caller; }
    void await_resume() const noexcept {}

private:
    struct State : QObject {
        std::coroutine_handle<> waiting;
        bool woken = false;

        void wake()
        {
            woken = true;
            if (waiting)
                std::exchange(waiting, {}).resume();
        }
    };

    std::shared_ptr<State> m_state;
};

inline Wake sleep(std::chrono::milliseconds time)
{
    return Wake().after(time);
}

// Threads for calls that block: disks, processes and long computations.
QThreadPool& blockingPool();

// Runs `work` on another thread. It goes on when the task is cancelled, so it must own all that it uses.
template <typename Work, typename T = std::invoke_result_t<Work>>
Task<T> offThread(Work work)
{
    const auto result = std::make_shared<std::optional<T>>();
    const auto promise = std::make_shared<QPromise<void>>();
    QFutureWatcher<void> watcher;
    Wake done;
    done.on(&watcher, &QFutureWatcherBase::finished);
    promise->start();
    watcher.setFuture(promise->future());
    blockingPool().start([work = std::move(work), result, promise]() mutable {
        result->emplace(work());
        promise->finish();
    });
    co_await done;
    co_return std::move(**result);
}

} // namespace heddle::protocol
