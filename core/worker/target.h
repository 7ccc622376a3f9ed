// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "fabric/notice.h"

#include <QStringList>

namespace heddle::worker {

// Which fabric to open, and how.
struct Target {
    enum class Kind : std::uint8_t {
        Port, // of this machine
        Lab,
        File,
        Remote, // a port of another machine, through ssh
    };
    enum class Source : std::uint8_t { Auto, Sa, Smp };

    Kind kind = Kind::Port;
    QString adapter; // empty: the first active port
    int port = 0;
    QString file; // a topology: to show, or to run the lab on
    QString preset = QStringLiteral("demo");
    QString labFolder; // a lab that runs already
    QString labHost;

    Source source = Source::Auto;
    int smpWindow = 4;
    QString saKeyFile;
    QString mKeyFile;
    bool managerKeys = true; // take keys from the manager's files, where we may read them
    qint64 managerPid = 0;   // where several run
    QString partitionsFile;  // names the vFabrics where no manager's files can be read
    QString nodeNameMap;
    QStringList policyFiles; // to edit and plan against a file, which has no manager

    QString profile;          // the name that it is saved under
    QString host;             // as ssh takes it; heddle-agent runs there
    QStringList managerHosts; // where else the fabric's managers run
    bool sudo = false;        // on each of those hosts
    QString agent;            // its path on the host, if it is not on the PATH there
    QString sshConfig;        // in place of the user's own

    bool topologyOnly = false;
    bool live = true; // subscribe to notices and follow changes

    bool operator==(const Target&) const = default;
};

struct Status {
    enum class Phase : std::uint8_t {
        Opening,
        Loading, // for the first time
        Ready,
        Failed, // to open, or since; what was read before is stale
    };

    Phase phase = Phase::Opening;
    Error error;
    QString port;
    QString labFolder; // set on a lab, however it was reached
    QString activity;  // empty when idle
    quint64 done = 0;
    quint64 total = 0;
    Delivery delivery = Delivery::Starting;
    quint64 sent = 0;
    quint64 timeouts = 0;
    quint64 dropped = 0; // MADs that made no sense

    bool operator==(const Status&) const = default;
};

// A port of this machine, for the user to choose from.
struct PortOffer {
    QString adapter;
    int port = 0;
    FabricType type = FabricType::InfiniBand;
    Guid guid;
    PortState state = PortState::Unknown;
    bool usable = false;
    QString remark; // what is wrong with it
};

// Blocks, briefly.
std::vector<PortOffer> offerPorts();

} // namespace heddle::worker
