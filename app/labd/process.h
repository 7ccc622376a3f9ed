// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <QStringList>

namespace heddle::labd {

struct Command {
    QString program;
    QStringList arguments;
    QStringList environment; // all of it
    QString folder;          // the only place where it may write
    QStringList readable;    // besides that folder, its program and the system's libraries
};

// Bars this process and its children for good from RDMA devices and, where the kernel has Landlock, from every file
// that `command` does not name. It needs no privilege and no preload library.
[[nodiscard]] bool confine(const Command& command);
bool canConfineFiles();

// A confined child that dies with this process.
class Process {
public:
    Process() = default;
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { kill(); }

    [[nodiscard]] Result<> start(const Command& command, int input, int output, int errors);
    void kill();
    pid_t pid() const { return m_pid; }
    bool hasEnded();
    bool isComputing() const;

private:
    pid_t m_pid = 0;
};

} // namespace heddle::labd
