// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/agent.h"

#include "base/child.h"
#include "engine/framestream.h"

#include <array>
#include <poll.h>

namespace heddle::engine {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// A heartbeat is an empty batch under a number that no conversation uses.
constexpr BatchId heartbeatBatch = 0;
constexpr int heartbeatsToConnect = 30;

class AgentChannel final : public Channel {
public:
    AgentChannel(std::unique_ptr<Child> child, bool heartbeat)
        : m_child(std::move(child)), m_stream(m_child->socket(), m_child->socket(), m_poller)
    {
        m_poller.watch(m_child->errors(), true, false);
        if (heartbeat)
            beat();
    }

    void post(Command command) override
    {
        m_stream.write(std::move(command));
        m_stream.flush();
    }

    int descriptor() const override { return m_poller.descriptor(); }

    std::vector<Event> pump() override
    {
        m_stream.flush();
        auto events = m_stream.read<Event>();
        if (!m_child->readErrors())
            m_poller.forget(m_child->errors());
        if (events && m_nextBeat && Clock::now() >= *m_nextBeat && !beat())
            events = fail(Error::Kind::Timeout, "heddle-agent");
        if (events)
            return std::move(*events);
        Error error = events.error();
        m_poller.forget(m_child->socket());
        const int status = m_child->end(error.kind == Error::Kind::AgentGone ? 1s : 0s);
        if (error.kind == Error::Kind::AgentGone)
            error = {error.kind, m_child->lastWords(), status};
        return {Lost{error}};
    }

private:
    // Beats are counted, not timed, so that a console that was suspended does not blame the agent.
    bool beat()
    {
        const std::uint64_t received = m_stream.bytesRead();
        m_missed = std::exchange(m_bytesRead, received) == received ? m_missed + 1 : 0;
        m_nextBeat = Clock::now() + heartbeatPeriod;
        m_poller.setAlarm(heartbeatPeriod);
        post(Submit{heartbeatBatch});
        return m_missed < (received ? heartbeatsMissed : heartbeatsToConnect);
    }

    std::unique_ptr<Child> m_child; // the end of its input tells the agent to unsubscribe and leave
    Poller m_poller;
    FrameStream m_stream;
    std::optional<Clock::time_point> m_nextBeat;
    std::uint64_t m_bytesRead = 0;
    int m_missed = 0;
};

} // namespace

void serve(Result<std::unique_ptr<Channel>> channel, int in, int out, int stop)
{
    Poller poller;
    FrameStream stream(in, out, poller);
    if (!channel)
        stream.write(Lost{channel.error()});
    stream.flush();
    std::array<pollfd, 3> ready{
        {{poller.descriptor(), POLLIN}, {channel ? (*channel)->descriptor() : -1, POLLIN}, {stop, POLLIN}}};
    constexpr auto lease = heartbeatPeriod * heartbeatsMissed;
    std::optional<Clock::time_point> expiry; // from the first heartbeat on
    while (!ready[2].revents) {
        if (poll(ready.data(), ready.size(), -1) < 0)
            continue;
        if (ready[0].revents) {
            const std::uint64_t before = stream.bytesRead();
            auto commands = stream.read<Command>();
            if (!commands)
                return;
            for (Command& command : *commands) {
                if (const auto* submit = std::get_if<Submit>(&command); submit && submit->batch == heartbeatBatch)
                    expiry = Clock::now();
                if (channel)
                    (*channel)->post(std::move(command));
            }
            if (expiry && stream.bytesRead() != before) {
                expiry = Clock::now() + lease;
                poller.setAlarm(lease);
            } else if (expiry && Clock::now() >= *expiry) {
                return;
            }
        }
        if (ready[1].revents) {
            for (Event& event : (*channel)->pump())
                stream.write(std::move(event));
        }
        stream.flush();
    }
}

Result<std::unique_ptr<Channel>> spawnAgent(std::vector<std::string> command, std::vector<std::string> environment,
                                            bool heartbeat)
{
    auto child = Child::start(std::move(command), std::move(environment));
    if (!child)
        return fail(child.error());
    return std::make_unique<AgentChannel>(std::move(*child), heartbeat);
}

} // namespace heddle::engine
