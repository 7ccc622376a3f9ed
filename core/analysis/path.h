// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/lanes.h"
#include "fabric/path.h"

namespace heddle::analysis {

// Walks a path one forwarding table at a time.
class PathWalker {
    Q_DECLARE_TR_FUNCTIONS(PathWalker)

public:
    explicit PathWalker(Path& path); // whose snapshot has both ends of its request

    const Node* asking() const { return m_switch; } // the switch whose table is needed; null at the end
    void forward(std::optional<PortNumber> port);   // what that table says; nothing when it cannot be read

private:
    void leave(const Node& node, PortNumber port);
    void stop(const char* kind, const QString& message, PortRef where, Severity severity = Severity::Error);

    Path& m_path;
    const Topology& m_topology;
    const Node* m_switch = nullptr;
    PortNumber m_input = 0;
};

void findAlternatives(Path& path);
// `lanes` has the tables of each hop's output port.
void assignLanes(Path& path, std::span<const Result<PortLanes>> lanes, const SlUse& use);

} // namespace heddle::analysis
