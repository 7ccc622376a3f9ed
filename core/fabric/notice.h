// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/finding.h"

#include <QDateTime>

namespace heddle {

// A trap notice, with the names that were current when it came.
struct Notice {
    QDateTime time;
    int trap = -1; // -1 when it has no generic trap number
    Lid issuer;
    Gid gid; // of traps 64 to 67
    Lid lid; // the port that any other trap is about
    Severity severity = Severity::Info;
    QString summary;
    Subject subject;
    bool inferred = false; // found by comparing two snapshots, not reported
    FabricType format = FabricType::InfiniBand;
    QByteArray raw; // the Notice attribute, with keys blanked
};

} // namespace heddle
