// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/manager.h"

// Where a fabric's managers run, among the hosts that Heddle may reach.
namespace heddle::deploy {

struct Seat {
    std::shared_ptr<Host> host;
    Installation manager;
};

struct Seats {
    Seat main;                  // the master or, where that is out of reach, a standby
    std::vector<Seat> standbys; // of a master; on a host whose manager is stopped, with the master's paths
    QStringList unreached;      // why a named host's files cannot be kept in step, a sentence each
};

// The first host is the one that the port is on, which need not run a manager. The user has named the others.
using Hosts = std::vector<std::shared_ptr<Host>>;

// Asks all hosts at once, and does not wait for the rest once it has the master.
Result<Seat> findMainSeat(const Hosts& hosts, const Search& search);
Result<Seats> findSeats(const Hosts& hosts, const Search& search);

} // namespace heddle::deploy
