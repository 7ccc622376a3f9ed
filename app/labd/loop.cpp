// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/loop.h"

#include "app/labport/protocol.h"

#include <cstring>
#include <sys/epoll.h>

namespace heddle::labd {

Loop::Loop() : m_epoll(epoll_create1(EPOLL_CLOEXEC)) {}

void Loop::watch(int fd, std::uint32_t events, std::function<void(std::uint32_t)> handler)
{
    epoll_event event{.events = events, .data = {.fd = fd}};
    epoll_ctl(m_epoll.get(), EPOLL_CTL_ADD, fd, &event);
    m_handlers[fd] = std::make_shared<std::function<void(std::uint32_t)>>(std::move(handler));
}

void Loop::change(int fd, std::uint32_t events)
{
    epoll_event event{.events = events, .data = {.fd = fd}};
    epoll_ctl(m_epoll.get(), EPOLL_CTL_MOD, fd, &event);
}

void Loop::forget(int fd)
{
    if (m_handlers.erase(fd) != 0)
        epoll_ctl(m_epoll.get(), EPOLL_CTL_DEL, fd, nullptr);
}

Loop::Timer Loop::after(Clock::duration delay, std::function<void()> action)
{
    return m_timers.emplace(Timer{Clock::now() + delay, ++m_timersMade}, std::move(action)).first->first;
}

int Loop::millisecondsToWait() const
{
    if (!m_later.empty())
        return 0;
    if (m_timers.empty())
        return -1;
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(m_timers.begin()->first.first - Clock::now());
    return static_cast<int>(std::clamp<std::int64_t>(wait.count(), 0, 60'000));
}

void Loop::run()
{
    std::vector<std::function<void()>> due;
    while (m_running) {
        epoll_event events[64];
        const int count = epoll_wait(m_epoll.get(), events, std::size(events), millisecondsToWait());
        for (int i = 0; i < count; ++i) {
            if (const auto found = m_handlers.find(events[i].data.fd); found != m_handlers.end()) {
                const auto handler = found->second; // it may forget itself
                (*handler)(events[i].events);
            }
        }
        for (const auto now = Clock::now(); !m_timers.empty() && m_timers.begin()->first.first <= now;)
            m_timers.extract(m_timers.begin()).mapped()();
        due.swap(m_later);
        for (const auto& action : due)
            action();
        due.clear();
    }
}

Stream::Stream(Loop& loop, Descriptor socket) : m_loop(loop), m_socket(std::move(socket)) {}

Stream::~Stream()
{
    m_loop.forget(m_socket.get());
}

pid_t Stream::peer() const
{
    ucred credentials{};
    socklen_t size = sizeof credentials;
    getsockopt(m_socket.get(), SOL_SOCKET, SO_PEERCRED, &credentials, &size);
    return credentials.pid;
}

void Stream::read(Reader reader, std::function<void()> closed)
{
    m_reader = std::move(reader);
    m_closed = std::move(closed);
    updateWatch();
}

void Stream::updateWatch()
{
    const std::uint32_t wanted = (m_reader ? EPOLLIN | EPOLLRDHUP : 0U) | (unsent() > 0 ? +EPOLLOUT : 0U);
    const std::uint32_t before = std::exchange(m_events, wanted);
    if (wanted == before)
        return;
    if (wanted == 0) {
        m_loop.forget(m_socket.get());
    } else if (before != 0) {
        m_loop.change(m_socket.get(), wanted);
    } else {
        m_loop.watch(m_socket.get(), wanted, [this](std::uint32_t events) {
            const auto alive = shared_from_this();
            if (unsent() > 0)
                flush();
            if (m_reader && (events & ~EPOLLOUT) != 0)
                receive((events & (EPOLLRDHUP | EPOLLHUP | EPOLLERR)) != 0);
        });
    }
}

// A stream that is ending is read to its end at once, so that what its process held is free for the next request.
void Stream::receive(bool ending)
{
    do {
        std::uint8_t buffer[1 << 17];
        iovec part{buffer, sizeof buffer};
        labport::Attachment attachment;
        msghdr message{.msg_iov = &part,
                       .msg_iovlen = 1,
                       .msg_control = attachment.bytes,
                       .msg_controllen = sizeof attachment.bytes};
        const ssize_t count = recvmsg(m_socket.get(), &message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC);
        if (count < 0 && errno == EAGAIN)
            return;
        if (count <= 0) {
            m_reader = nullptr;
            updateWatch();
            std::exchange(m_closed, nullptr)();
            return;
        }
        if (const cmsghdr* rights = CMSG_FIRSTHDR(&message); rights && rights->cmsg_type == SCM_RIGHTS) {
            int fd = -1;
            std::memcpy(&fd, CMSG_DATA(rights), sizeof fd);
            m_attachment = Descriptor(fd);
        }
        m_input.insert(m_input.end(), buffer, buffer + count);
        std::size_t used = 0;
        while (const std::size_t more = m_reader(slice(m_input, used)))
            used += more;
        m_input.erase(m_input.begin(), m_input.begin() + static_cast<std::ptrdiff_t>(used));
    } while (ending);
}

void Stream::write(const void* bytes, std::size_t size)
{
    if (unsent() == 0)
        m_loop.later([self = shared_from_this()] { self->flush(); });
    const auto* first = static_cast<const std::uint8_t*>(bytes);
    m_output.insert(m_output.end(), first, first + size);
}

void Stream::flush()
{
    const ssize_t count = send(m_socket.get(), m_output.data() + m_sent, unsent(), MSG_DONTWAIT | MSG_NOSIGNAL);
    m_sent += std::max<ssize_t>(count, 0);
    if (unsent() == 0 || (count < 0 && errno != EAGAIN)) {
        m_output.clear();
        m_sent = 0;
    }
    updateWatch();
}

Descriptor listen(Loop& loop, const char* folder, const char* name,
                  std::function<void(const std::shared_ptr<Stream>&)> accepted)
{
    Descriptor socket(labport::socketIn(folder, name, ::bind));
    if (!socket || ::listen(socket.get(), SOMAXCONN) != 0)
        return {};
    loop.watch(socket.get(), EPOLLIN, [&loop, fd = socket.get(), accepted = std::move(accepted)](std::uint32_t) {
        if (Descriptor connection{accept4(fd, nullptr, nullptr, SOCK_CLOEXEC)})
            accepted(std::make_shared<Stream>(loop, std::move(connection)));
    });
    return socket;
}

} // namespace heddle::labd
