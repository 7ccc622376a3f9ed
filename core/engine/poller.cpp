// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/poller.h"

#include <algorithm>
#include <sys/epoll.h>
#include <sys/timerfd.h>

namespace heddle::engine {

Poller::Poller()
    : m_epoll(epoll_create1(EPOLL_CLOEXEC)), m_timer(timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK))
{
    watch(m_timer.get(), true, false);
}

void Poller::watch(int fd, bool readable, bool writable)
{
    epoll_event event{.events = (readable ? unsigned{EPOLLIN} : 0U) | (writable ? unsigned{EPOLLOUT} : 0U)};
    if (epoll_ctl(m_epoll.get(), EPOLL_CTL_MOD, fd, &event) < 0)
        epoll_ctl(m_epoll.get(), EPOLL_CTL_ADD, fd, &event);
}

void Poller::forget(int fd)
{
    epoll_ctl(m_epoll.get(), EPOLL_CTL_DEL, fd, nullptr);
}

void Poller::setAlarm(std::optional<std::chrono::nanoseconds> after)
{
    // Zero would disarm the timer.
    const auto count = after ? std::max<std::int64_t>(after->count(), 1) : 0;
    const itimerspec when{.it_value = {count / 1'000'000'000, count % 1'000'000'000}};
    timerfd_settime(m_timer.get(), 0, &when, nullptr);
}

void Poller::wait(std::chrono::milliseconds most) const
{
    epoll_event event{};
    epoll_wait(m_epoll.get(), &event, 1, static_cast<int>(most.count()));
}

} // namespace heddle::engine
