// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "worker/worker.h"

namespace heddle::worker {

struct LabAction {
    enum class Kind : std::uint8_t { Unplug, Replug, Flap, Join, Leave, RestartManager, Errors, Load, Traffic, Calm };

    Kind kind = Kind::Unplug;
    QString node;
    int port = 0; // 0: every cable of the node, or its first for Errors and Load
    Gid mgid;
    int joinState = 1;
    QString counter;
    quint64 value = 0;
    double perSecond = 0; // errors, or bytes
};

// Fails on a real fabric.
Job actOnLab(Worker& worker, const LabAction& action, std::function<void(Result<>)> done);
QStringList labPresets();

} // namespace heddle::worker
