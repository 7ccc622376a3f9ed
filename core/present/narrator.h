// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/notice.h"
#include "fabric/snapshot.h"

#include <QCoreApplication>

namespace heddle::present {

// Puts traps into sentences. It remembers the ports that have left, as their notices come after they are gone.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    void follow(SnapshotPtr snapshot);
    Notice tell(const Trap& trap, const QDateTime& time, Notice::Origin origin) const;
    static Notice tell(const Cable& cable, bool up, const QDateTime& time);

private:
    struct Known {
        PortRef port;
        QString name;
        PortRef neighbour;
        QString place; // the neighbour's name
    };

    static Known describe(const Topology& topology, const PortView& view);
    Known atLid(Lid lid, PortNumber port = 0) const;
    void tellPort(Notice& notice) const;
    void tellGroup(Notice& notice) const;

    SnapshotPtr m_snapshot = std::make_shared<Snapshot>();
    std::unordered_map<Guid, Known> m_departed;
};

} // namespace heddle::present
