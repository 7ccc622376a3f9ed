// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/child.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>

namespace heddle {
namespace {

using namespace std::chrono_literals;

std::vector<char*> pointersTo(std::vector<std::string>& words)
{
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

} // namespace

Result<std::unique_ptr<Child>> Child::start(std::vector<std::string> command, std::vector<std::string> environment)
{
    std::unique_ptr<Child> child(new Child);
    std::array<int, 2> sockets{};
    std::array<int, 2> errors{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) < 0)
        return fail(Error::Kind::System, "socketpair", errno);
    child->m_socket = Descriptor(sockets[0]);
    const Descriptor theirs(sockets[1]);
    if (pipe2(errors.data(), O_CLOEXEC) < 0)
        return fail(Error::Kind::System, "pipe", errno);
    child->m_errors = Descriptor(errors[0]);
    const Descriptor theirErrors(errors[1]);
    fcntl(child->errors(), F_SETFL, O_NONBLOCK);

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
    child->m_pid = pid;
    return child;
}

std::vector<std::string> Child::ownEnvironment()
{
    std::vector<std::string> variables;
    for (char* const* each = environ; *each; ++each)
        variables.emplace_back(*each);
    return variables;
}

Child::~Child()
{
    end(2s);
}

bool Child::readErrors()
{
    std::array<char, 2048> chunk{};
    const ssize_t count = ::read(errors(), chunk.data(), chunk.size());
    if (count > 0)
        m_lastWords.append(chunk.data(), count);
    m_lastWords.erase(0, m_lastWords.size() - std::min(m_lastWords.size(), chunk.size()));
    return count != 0;
}

int Child::end(std::chrono::milliseconds patience)
{
    m_socket = Descriptor();
    for (auto waited = 0ms; m_pid; waited += 1ms) {
        if (waited == patience)
            kill(m_pid, SIGKILL);
        readErrors();
        int status = 0;
        if (const pid_t ended = waitpid(m_pid, &status, WNOHANG); ended != 0) {
            m_status = ended > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
            m_pid = 0;
            readErrors();
        } else {
            std::this_thread::sleep_for(1ms);
        }
    }
    return m_status;
}

} // namespace heddle
