// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/manager.h"

#include <csignal>
#include <fcntl.h>
#include <sys/epoll.h>
#include <sys/inotify.h>

namespace heddle::labd {

Manager::Manager(Loop& loop, ManagerPlan plan, std::function<void(Manager&)> changed)
    : m_loop(loop), m_plan(std::move(plan)), m_changed(std::move(changed)),
      m_watch(inotify_init1(IN_CLOEXEC | IN_NONBLOCK)), m_log(m_plan.log)
{
    m_loop.watch(m_watch.get(), EPOLLIN, [this](std::uint32_t) {
        char events[4096];
        if (read(m_watch.get(), events, sizeof events) > 0)
            readLog();
    });
}

Result<> Manager::start()
{
    const Descriptor input(::open("/dev/null", O_RDONLY | O_CLOEXEC));
    const Descriptor output(::open(QFile::encodeName(m_plan.output), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
    m_log.close();
    if (!m_log.open(QIODevice::ReadWrite | QIODevice::Unbuffered) || !m_log.seek(m_log.size()) ||
        inotify_add_watch(m_watch.get(), QFile::encodeName(m_plan.log), IN_MODIFY) < 0)
        return fail(Error::Kind::System, m_plan.log.toStdString(), errno);
    m_unread.clear();
    return m_process.start(m_plan.command, input.get(), output.get(), output.get()).map([this] {
        m_state = State::Starting;
    });
}

// It is up again when its log says so.
void Manager::reload()
{
    readLog();
    if (m_process.pid() > 0 && ::kill(m_process.pid(), SIGHUP) == 0)
        m_state = State::Starting;
}

void Manager::kill()
{
    m_process.kill();
    m_state = State::Stopped;
}

void Manager::reap()
{
    if (m_process.hasEnded())
        setState(State::Stopped);
}

void Manager::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        m_changed(*this);
}

void Manager::readLog()
{
    QByteArrayList lines = (m_unread + m_log.readAll()).split('\n');
    m_unread = lines.takeLast();
    for (const QByteArray& line : lines) {
        if (m_state == State::Stopped)
            return;
        if (line.contains(m_plan.up))
            setState(State::Up);
        else if (!m_plan.standby.isEmpty() && line.contains(m_plan.standby))
            setState(State::Standby);
    }
}

QString Manager::lastWords() const
{
    QStringList words;
    for (const QString& path : QSet<QString>{m_plan.log, m_plan.output}) {
        if (QFile file(path); file.open(QIODevice::ReadOnly)) {
            const QStringList lines = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
            words += lines.mid(std::max<qsizetype>(0, lines.size() - 6));
        }
    }
    return words.join('\n');
}

} // namespace heddle::labd
