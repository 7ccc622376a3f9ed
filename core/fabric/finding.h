// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

#include <variant>

namespace heddle {

// Whatever can be selected or linked to: a physical port (port 0 stands for its node), a vFabric or a multicast group.
using Subject = std::variant<std::monostate, PortRef, PKey, Gid>;

enum class Severity : std::uint8_t { Info, Warning, Error };

// Something that the user should know, from any conversation or analysis.
struct Finding {
    Severity severity = Severity::Warning;
    QString kind;    // stable and untranslated, such as "silent-node"
    QString message; // whole sentences
    Subject subject;
    int line = 0; // from 1, in a file
    QString file; // without its folder

    bool operator==(const Finding&) const = default;
};

} // namespace heddle
