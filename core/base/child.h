// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/descriptor.h"
#include "base/result.h"

#include <chrono>
#include <memory>
#include <vector>

namespace heddle {

// A process with its standard input and output on a socket. Unlike a QProcess it needs no Qt and belongs to no thread.
class Child {
public:
    static Result<std::unique_ptr<Child>> start(std::vector<std::string> command, std::vector<std::string> environment);
    static std::vector<std::string> ownEnvironment();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    int socket() const { return m_socket.get(); }
    int errors() const { return m_errors.get(); }
    // Takes in what its standard error has, without blocking. False once that has ended.
    bool readErrors();
    const std::string& lastWords() const { return m_lastWords; }
    // Ends its input, and kills it if it has not left in time. Gives its exit status, or -1.
    int end(std::chrono::milliseconds patience);

private:
    Child() = default;

    pid_t m_pid = 0;
    int m_status = -1;
    Descriptor m_socket;
    Descriptor m_errors;
    std::string m_lastWords;
};

} // namespace heddle
