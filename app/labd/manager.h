// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labd/network.h"
#include "app/labd/process.h"

#include <QFile>

namespace heddle::labd {

// How to run one subnet manager and follow its state.
struct ManagerPlan {
    Node* node = nullptr;
    Command command;
    QString output;                      // its standard output and errors go here
    QString log;                         // where it says the following
    QByteArray up;                       // it is master and the subnet is up
    QByteArray standby;                  // empty if it has no such state
    Clock::duration quietPeriod = 100ms; // after this long without an SMP, it has nothing more in mind
};

class Manager {
public:
    enum class State : std::uint8_t { Stopped, Starting, Standby, Up };

    Manager(Loop& loop, ManagerPlan plan, std::function<void(Manager&)> changed);
    Manager(const Manager&) = delete;
    Manager& operator=(const Manager&) = delete;
    ~Manager() { m_loop.forget(m_watch.get()); }

    [[nodiscard]] Result<> start();
    void reload();
    void kill();
    void reap();

    State state() const { return m_state; }
    const ManagerPlan& plan() const { return m_plan; }
    const Process& process() const { return m_process; }
    QString lastWords() const;

private:
    void readLog();
    void setState(State state);

    Loop& m_loop;
    ManagerPlan m_plan;
    std::function<void(Manager&)> m_changed;
    Process m_process;
    State m_state = State::Stopped;
    Descriptor m_watch;
    QFile m_log;
    QByteArray m_unread;
};

} // namespace heddle::labd
