// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/agent.h"

#include "engine/framestream.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>

namespace heddle::engine {
namespace {

using namespace std::chrono_literals;

class AgentChannel final : public Channel {
public:
    AgentChannel(pid_t pid, Descriptor socket, Descriptor errors)
        : m_pid(pid), m_socket(std::move(socket)), m_errors(std::move(errors)),
          m_stream(m_socket.get(), m_socket.get(), m_poller)
    {
        fcntl(m_errors.get(), F_SETFL, O_NONBLOCK);
        m_poller.watch(m_errors.get(), true, false);
    }

    // The end of its input tells the agent to unsubscribe and leave.
    ~AgentChannel() override
    {
        m_socket = Descriptor();
        for (int waited = 0; waitpid(m_pid, nullptr, WNOHANG) == 0; ++waited) {
            if (waited == 2000)
                kill(m_pid, SIGKILL);
            std::this_thread::sleep_for(1ms);
        }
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
        readErrors();
        if (events)
            return std::move(*events);
        m_poller.forget(m_socket.get());
        if (events.error().kind == Error::Kind::AgentGone)
            events.error().subject = m_lastWords;
        return {Lost{events.error()}};
    }

private:
    void readErrors()
    {
        std::array<char, 1024> chunk{};
        const ssize_t count = ::read(m_errors.get(), chunk.data(), chunk.size());
        if (count == 0)
            m_poller.forget(m_errors.get());
        if (count > 0)
            m_lastWords.append(chunk.data(), count);
        m_lastWords.erase(0, m_lastWords.size() - std::min(m_lastWords.size(), chunk.size()));
    }

    pid_t m_pid;
    Descriptor m_socket;
    Descriptor m_errors;
    Poller m_poller;
    FrameStream m_stream;
    std::string m_lastWords;
};

std::vector<char*> pointersTo(std::vector<std::string>& words)
{
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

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
    while (!ready[2].revents) {
        if (poll(ready.data(), ready.size(), -1) < 0)
            continue;
        if (ready[0].revents) {
            auto commands = stream.read<Command>();
            if (!commands)
                return;
            for (Command& command : *commands) {
                if (channel)
                    (*channel)->post(std::move(command));
            }
        }
        if (ready[1].revents) {
            for (Event& event : (*channel)->pump())
                stream.write(std::move(event));
        }
        stream.flush();
    }
}

Result<std::unique_ptr<Channel>> spawnAgent(std::vector<std::string> command, std::vector<std::string> environment)
{
    std::array<int, 2> sockets{};
    std::array<int, 2> errors{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) < 0)
        return fail(Error::Kind::System, "socketpair", errno);
    Descriptor ours(sockets[0]);
    const Descriptor theirs(sockets[1]);
    if (pipe2(errors.data(), O_CLOEXEC) < 0)
        return fail(Error::Kind::System, "pipe", errno);
    Descriptor ourErrors(errors[0]);
    const Descriptor theirErrors(errors[1]);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, theirErrors.get(), STDERR_FILENO);
    pid_t pid = 0;
    const int error = posix_spawnp(&pid, command.front().c_str(), &actions, nullptr, pointersTo(command).data(),
                                   pointersTo(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        return fail(Error::Kind::System, command.front(), error);
    return std::make_unique<AgentChannel>(pid, std::move(ours), std::move(ourErrors));
}

} // namespace heddle::engine
