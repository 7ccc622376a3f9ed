// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/seats.h"
#include "worker/policywork.h"

// What comes after the files are written: telling the manager, and watching the fabric follow.
namespace heddle::worker {

// A manager and its files, as they are now.
struct Site {
    std::shared_ptr<deploy::Host> host;
    deploy::Installation manager;
    policy::FileSet files;
    SnapshotPtr snapshot;
    std::shared_ptr<const policy::Dialect> dialect;
    std::shared_ptr<lab::Lab> lab;
    std::vector<deploy::Seat> standbys;
    QStringList unreached;

    bool isMaster() const { return snapshot->master() && snapshot->master()->port == files.managerPort; }
};

// Files that are in place, and a manager that has been told.
struct Written {
    Site site;
    policy::Plan plan;
    policy::Change change;
    qint64 logStart = -1; // -1: the log cannot be read
};

bool restartsLab(const Site& site, const Delivering& how);
deploy::Reload reloadOf(const Site& site, const Delivering& how);
qint64 logSize(const Site& site);
// Waits until the fabric shows the plan, or has stopped changing without showing it.
protocol::Task<Applied> watchSweep(Monitor& monitor, Written written, Delivering how, Progress progress);

} // namespace heddle::worker
