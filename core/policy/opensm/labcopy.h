// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "fabric/snapshot.h"
#include "policy/files.h"

// What a rehearsal gives the lab of a site, and what it takes from the lab's OpenSM.
namespace heddle::policy::opensm {

struct LabFabric {
    Topology topology;
    Guid managerNode; // an adapter, with the manager's cable in port 1
    Guid displaced;   // the manager's own port, where a made-up adapter has to stand in for it
    QString remark;   // how it differs from the site
};

Result<LabFabric> labFabric(const Snapshot& snapshot, const FileSet& files);

struct LabFiles {
    std::optional<QByteArray> partitions; // nothing for a file that does not exist
    std::optional<QByteArray> qosPolicy;
    QByteArray options; // only those that decide keys, groups and lanes: never a key, a path or a plugin
};

LabFiles labFiles(const FileSet& files);
// The options that differ between two states and do not go to the lab.
QStringList optionsLeftOut(const FileSet& before, const FileSet& after);

// The groups in opensm-sa.dump, by MGID. Unlike the SA, it hides none.
std::vector<Group> dumpedGroups(const QByteArray& dump);
// The log's messages, each once and without its time, naming the site's files in place of the lab's.
QStringList logMessages(const QByteArray& log, const QString& labFolder, const FileSet& files);

} // namespace heddle::policy::opensm
