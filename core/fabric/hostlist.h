// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "fabric/topology.h"

#include <QStringList>

// Hosts by name: `gpu[001-128]` both ways, and the ports that a typed or pasted list stands for.
namespace heddle {

inline constexpr int maxExpandedNames = 200'000;

// Orders "gpu2" before "gpu10".
int compareNames(QStringView a, QStringView b);
// {"gpu001", "gpu002", "login"} gives {"gpu[001-002]", "login"}.
QStringList foldNames(QStringList names);
// The folded names of ports on one line, cut short after `most` ranges.
QString describePorts(const Topology& topology, std::span<const Guid> ports, int most = 6);
// "r[1-2]n[01,03]" gives four names.
Result<QStringList> expandNames(const QString& pattern);

// One word of a host list, and what it stands for.
struct HostMatch {
    QString word;
    std::vector<Guid> ports; // empty when nothing matches
    bool absent = false;     // a GUID that is not on the fabric; `ports` holds it as typed
};

// Takes host and node names, ranges, `*` and `?` patterns, `@switch` for the hosts on a switch, and node or port GUIDs,
// parted by commas, semicolons or white space, or as lines of ibstat. Aggregation nodes match by GUID alone.
Result<std::vector<HostMatch>> matchHosts(const Topology& topology, const QString& list);

// The one node or end port that a GUID, LID or name stands for. For a node, its first end port.
Result<PortView> findPort(const Topology& topology, const QString& word);

} // namespace heddle
