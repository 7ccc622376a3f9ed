// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/descriptor.h"

#include <chrono>
#include <optional>

namespace heddle::engine {

// One descriptor that is readable when any of several is ready, or an alarm has rung.
class Poller {
public:
    Poller();

    int descriptor() const { return m_epoll.get(); }
    void watch(int fd, bool readable, bool writable);
    void forget(int fd);
    // Replaces the alarm, and silences one that has rung.
    void setAlarm(std::optional<std::chrono::nanoseconds> after);
    void wait(std::chrono::milliseconds most) const;

private:
    Descriptor m_epoll;
    Descriptor m_timer;
};

} // namespace heddle::engine
