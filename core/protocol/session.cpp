// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/session.h"

#include "protocol/dialect.h"
#include "protocol/waiting.h"
#include "wire/mad.h"

namespace heddle::protocol {

QThreadPool& blockingPool()
{
    // These threads mostly wait, so the number of cores is no measure.
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(std::max(pool.maxThreadCount(), 32));
    return pool;
}

struct Session::Exchange {
    Exchange(Session& owner, engine::BatchId id, std::size_t count) : session(owner), batch(id), replies(count)
    {
        session.m_exchanges[batch] = this;
    }
    Q_DISABLE_COPY_MOVE(Exchange)
    ~Exchange()
    {
        if (session.m_exchanges.erase(batch))
            session.post(engine::Cancel{batch});
    }

    struct Awaiter : std::suspend_always {
        explicit Awaiter(Exchange& of) : exchange(of) {}
        void await_suspend(std::coroutine_handle<> caller) const noexcept { exchange.waiting = caller; }

        Exchange& exchange;
    };

    Session& session;
    engine::BatchId batch;
    std::vector<Reply> replies;
    std::coroutine_handle<> waiting;
};

Task<Result<>> Session::attach(std::unique_ptr<engine::Channel> channel)
{
    m_notifier = std::make_unique<QSocketNotifier>(channel->descriptor(), QSocketNotifier::Read);
    m_channel = std::move(channel);
    m_loss.reset();
    connect(m_notifier.get(), &QSocketNotifier::activated, this, &Session::pump);
    Wake first;
    co_await first.on(this, &Session::portChanged).on(this, &Session::lost);
    co_return m_loss ? fail(*m_loss) : Result<>();
}

const Dialect& Session::dialect() const
{
    return dialectOf(m_port.type);
}

Task<std::vector<Reply>> Session::ask(std::vector<Request> requests)
{
    const std::size_t count = requests.size();
    const engine::BatchId batch = m_nextBatch++;
    return exchange(batch, engine::Submit{batch, std::move(requests)}, count);
}

Task<Reply> Session::ask(Request request)
{
    std::vector<Request> one(1, request);
    auto replies = co_await ask(std::move(one));
    co_return std::move(replies.front());
}

Task<Reply> Session::claim(port::Slot slot)
{
    const engine::Claim command{m_nextBatch++, slot};
    const auto task = exchange(command.batch, command, 1);
    auto replies = co_await task;
    co_return std::move(replies.front());
}

Task<std::vector<Reply>> Session::exchange(engine::BatchId batch, engine::Command command, std::size_t count)
{
    if (!m_open || count == 0)
        co_return std::vector<Reply>(count);
    Exchange pending(*this, batch, count);
    post(std::move(command));
    co_await Exchange::Awaiter(pending);
    co_return std::move(pending.replies);
}

void Session::post(engine::Command command)
{
    if (m_open)
        m_channel->post(std::move(command));
}

void Session::pump()
{
    for (engine::Event& event : m_channel->pump()) {
        if (auto* finished = std::get_if<engine::Finished>(&event)) {
            m_statistics = finished->statistics;
            if (const auto entry = m_exchanges.extract(finished->batch)) {
                Exchange& pending = *entry.mapped();
                finished->replies.resize(pending.replies.size());
                pending.replies = std::move(finished->replies);
                pending.waiting.resume();
            }
        } else if (const auto* progress = std::get_if<engine::Progress>(&event)) {
            const auto longest = std::ranges::max_element(
                m_exchanges, {}, [](const auto& entry) { return entry.second->replies.size(); });
            if (longest != m_exchanges.end() && longest->first == progress->batch)
                emit progressed(progress->done, longest->second->replies.size());
        } else if (const auto* changed = std::get_if<engine::PortChanged>(&event)) {
            m_port = changed->port;
            m_open = true;
            emit portChanged();
        } else if (const auto* end = std::get_if<engine::Lost>(&event)) {
            return lose(end->error);
        } else {
            emit eventArrived(event);
        }
    }
}

void Session::lose(const Error& error)
{
    m_open = false;
    m_loss = error;
    m_notifier->setEnabled(false);
    emit lost(error);
    while (!m_exchanges.empty())
        m_exchanges.extract(m_exchanges.begin()).mapped()->waiting.resume();
}

Result<ByteView> answerOf(const Reply& reply, const char* what)
{
    switch (reply.outcome) {
    case Reply::Outcome::NotSent: return fail(Error::Kind::Cancelled, what);
    case Reply::Outcome::Timeout: return fail(Error::Kind::Timeout, what);
    case Reply::Outcome::Refused: return fail(Error::Kind::System, what, reply.error);
    case Reply::Outcome::Answered:
        if (const int status = wire::mad::statusOf(reply.mad))
            return fail(Error::Kind::Status, what, status);
        return ByteView(reply.mad);
    default: return fail(Error::Kind::Malformed, what);
    }
}

} // namespace heddle::protocol
