// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/dialect.h"

// What a change to the files will do, and whether it did.
namespace heddle::policy {

// A port whose set of keys, or whose key at index 0, differs between two states.
struct PortChange {
    Guid port;
    KeyTable before;
    KeyTable after;
    bool index0Changes = false; // another partition is there, which bounces the port's first IPoIB interface
    bool beforeRead = true;     // false: the port was not read, and `before` is what the files say
};

PKey firstKey(const KeyTable& table); // zero for a hole
// The same set of keys and the same key at index 0: all that a manager promises.
bool sameKeys(const KeyTable& a, const KeyTable& b);

struct VFabricChange {
    QString name;
    PKey pkey;
    std::vector<Guid> joined;
    std::vector<Guid> left;
    std::vector<Guid> promoted; // limited to full
    std::vector<Guid> demoted;
    QString summary;
};

// Each host port of `a` gains or loses its last way to talk to each of `b`.
struct ReachChange {
    bool gained = false;
    std::vector<Guid> a;
    std::vector<Guid> b;
    QString summary; // by ranges
};

struct Plan {
    FileSet before;
    FileSet after;
    ConfigurationPtr configuration; // of `after`; never null

    bool accepted = false; // the manager would take the vFabrics file and each file that changes
    QString dialect;
    bool needsRestart = false;     // some of it takes effect only when the manager restarts
    QString refusal;               // why it must not be applied; empty when it may
    std::vector<Finding> findings; // worst first
    std::vector<PortChange> ports; // from the live tables; by GUID
    std::vector<VFabricChange> vfabrics;
    std::vector<ReachChange> reach; // the largest, when there are very many
    qint64 pairsGained = 0;         // pairs of host ports, all counted
    qint64 pairsLost = 0;
    bool mends = false;     // the manager has dropped one of the files as they are now
    QByteArray diff;        // unified, with keys blanked
    QStringList writeOrder; // the paths that change, such that each state on the way is safe

    bool canApply() const { return refusal.isEmpty(); }
};

Plan makePlan(const Dialect& dialect, const FileSet& before, const FileSet& after, const Snapshot& snapshot);

// The fabric against a configuration.
struct Verification {
    std::vector<PortChange> mismatches; // `before` is what the port holds, `after` what it should
    std::vector<Guid> unverified;       // ports that were not read
    std::vector<Gid> missingGroups;
    std::vector<Gid> hiddenGroups; // the SA does not show them to our port
    int confirmed = 0;             // ports

    bool contradicted() const { return !mismatches.empty() || !missingGroups.empty(); }
};

bool holdsAsPlanned(const Configuration& configuration, Guid port, const KeyTable& live); // of a port that it has
Verification verify(const Configuration& configuration, const Snapshot& snapshot);

struct Drift {
    Verification verification;
    bool open = false; // the manager has dropped its file, and every port is a full member of Default
    std::vector<Finding> findings;

    bool any() const { return !findings.empty(); }
};

// `applied` is what Heddle last wrote, if it has.
Drift findDrift(const Dialect& dialect, const FileSet& files, const Snapshot& snapshot,
                const FileSet* applied = nullptr);

} // namespace heddle::policy
