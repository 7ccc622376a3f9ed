// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/host.h"

namespace heddle::deploy {

// What /proc has on one process, on whichever host it was read.
struct ProcFiles {
    QByteArray stat;
    QByteArray parentComm;
    QByteArray cmdline;
    QByteArray cgroup;
    QByteArray environment;
    QString exe;
    QString cwd;
    QStringList descriptors;
};

quint64 startOf(const QByteArray& stat); // 0 for a process that has ended
qint64 parentOf(const QByteArray& stat);
Process processOf(const QString& name, const ProcFiles& files);

} // namespace heddle::deploy
