// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/messages.h"

#include <QDeadlineTimer>
#include <QFile>
#include <deque>
#include <poll.h>

// What the tests share that run both in the guest and on the lab.
namespace heddle::rig {

inline constexpr int patienceMs = 30'000;

inline bool inGuest()
{
    return QFile::exists("/sys/module/pair");
}

// Sorts a channel's events, so that a test can wait for the one it wants.
class Endpoint {
public:
    explicit Endpoint(Result<std::unique_ptr<engine::Channel>> channel)
    {
        if (!channel)
            qFatal("no channel: %s", channel.error().subject.c_str());
        m_channel = std::move(*channel);
        port = next<engine::PortChanged>().port;
    }

    void post(engine::Command command) { m_channel->post(std::move(command)); }

    // Ends the program if no such event comes.
    template <typename Kind>
    Kind next(const std::function<bool(const Kind&)>& wanted = {})
    {
        for (const QDeadlineTimer deadline(patienceMs); !deadline.hasExpired(); pump()) {
            const auto found = std::ranges::find_if(m_events, [&](const engine::Event& event) {
                return std::holds_alternative<Kind>(event) && (!wanted || wanted(std::get<Kind>(event)));
            });
            if (found != m_events.end()) {
                Kind event = std::get<Kind>(std::move(*found));
                m_events.erase(found);
                return event;
            }
        }
        qFatal("waited in vain in %s", Q_FUNC_INFO);
    }

    template <typename Kind>
    auto unread() const
    {
        return std::ranges::count_if(m_events, [](const auto& event) { return std::holds_alternative<Kind>(event); });
    }

    engine::Reply reply() { return next<engine::Finished>().replies.at(0); }

    engine::Reply ask(engine::Request request)
    {
        post(engine::Submit{1, {std::move(request)}});
        return reply();
    }

    port::LocalPort port;

private:
    void pump()
    {
        pollfd ready{m_channel->descriptor(), POLLIN};
        if (poll(&ready, 1, 100) > 0)
            std::ranges::move(m_channel->pump(), std::back_inserter(m_events));
    }

    std::unique_ptr<engine::Channel> m_channel;
    std::deque<engine::Event> m_events;
};

// Unplugs pair1 for good.
inline bool removeAdapter()
{
    QFile parameter("/sys/module/pair/parameters/remove");
    return parameter.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && parameter.write("1") == 1;
}

} // namespace heddle::rig
