// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/waiting.h"
#include "worker/monitor.h"
#include "worker/worker.h"

#include <map>

// For the files of core/worker that turn a conversation into a Job. The window does not include this.
namespace heddle::worker {

// Owns what lives in the worker thread.
class Runner : public QObject {
public:
    std::unique_ptr<Monitor> monitor;
    protocol::Task<Result<>> start;
    std::map<quint64, protocol::Task<>> jobs;
};

// Runs `work(Monitor&)`, a coroutine, in the worker thread, and gives its result to `done` in the caller's thread,
// unless the Job is gone by then. `work` stays alive while it runs, so a lambda may use its captures.
template <typename Work, typename Done>
Job Worker::run(Work work, Done done)
{
    const quint64 id = m_nextJob++;
    Job job;
    job.m_state = std::make_shared<Job::State>();
    job.m_state->stop = [self = QPointer(this), id] {
        if (self)
            self->post([runner = self->m_runner, id](Monitor&) { runner->jobs.erase(id); });
    };
    const auto deliver = [this, state = std::weak_ptr(job.m_state), done = std::move(done)](auto value) {
        const auto result = std::make_shared<decltype(value)>(std::move(value));
        QMetaObject::invokeMethod(this, [state, done, result] {
            if (const auto alive = state.lock()) {
                alive->running = false;
                done(std::move(*result));
            }
        });
    };
    post([runner = m_runner, id, work = std::move(work), deliver](Monitor& monitor) {
        runner->jobs[id] = [](Monitor& fabric, Work task, auto give) -> protocol::Task<> {
            const auto running = task(fabric);
            give(co_await running);
        }(monitor, work, deliver);
    });
    return job;
}

// A Job for a call that blocks, such as reading a file. `work` must own all that it uses.
template <typename Work, typename Done>
Job runBlocking(Worker& worker, Work work, Done done)
{
    return worker.run([work = std::move(work)](Monitor&) { return protocol::offThread(work); }, std::move(done));
}

} // namespace heddle::worker
