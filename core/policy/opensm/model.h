// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/dialect.h"
#include "policy/opensm/options.h"
#include "policy/opensm/partitions.h"
#include "policy/opensm/qosfile.h"

namespace heddle::policy::opensm {

// In Configuration::options: see QosFile::jams.
inline const QString jammedOption = QStringLiteral("jammed");

Guid managerOf(const FileSet& files, const Snapshot& snapshot); // its port; zero when that is not known
QByteArray generatedPart(const FileSet& files);

// OpenSM's three files, read together on one fabric. The snapshot must outlive it.
class Model {
public:
    Model(FileSet fileSet, const Snapshot& fabric, const Configuration* running = nullptr);
    Q_DISABLE_COPY_MOVE(Model)

    const Partition* find(const QString& id) const;
    const Partition* find(PKey key) const; // one that has members, as the manager keeps no other
    Tables tables() const;
    // Lines of `text` count from the start of what is generated ahead of the file.
    Place partitionPlace(int line, int lastLine = 0) const;
    Place place(Role role, int line) const;
    Remarks remarks(Role role) const;

    // The rule that a path query matches; null for the default level. Needs a policy in force.
    const MatchRule* match(const PathQuery& query) const;
    const Level& levelOf(const MatchRule* rule) const
    {
        return policy.levels[rule ? rule->level : policy.defaultLevel];
    }
    // For a query that names the key and nothing else that a rule could match.
    std::pair<ServiceLevel, Place> slOf(const Partition& partition) const;
    int laneOf(ServiceLevel sl) const; // 15 where an adapter or a switch drops it

    const FileSet files;
    const Snapshot& snapshot;
    const Options options;
    const bool nvidia;
    const Ports ports;
    const QByteArray generated;
    const QByteArray text; // `generated`, and then partitions.conf
    const PartitionFile file;
    Reading reading;
    std::vector<Partition> partitions; // of file.shown()
    QosFile policy;
    bool policyRejected = false;
    bool policyInForce = false;
    LaneTables adapterLanes;
    LaneTables switchLanes; // as a switch's port holds them

private:
    void remember();
    void readPolicy();
    void fitLanes();
    bool inGroup(const PortGroup& group, Guid port) const;
    PortView portNamed(const QByteArray& name, bool* exists = nullptr) const;

    const Configuration* m_running;
    Partition m_open;
    Remarks m_remarks;
};

} // namespace heddle::policy::opensm
