// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/snapshot.h"

#include <map>

// What a snapshot alone says of a fabric's health. It costs no MAD.
namespace heddle::analysis {

struct Census {
    int hosts = 0; // an adapter whose description names no host counts as one
    int adapters = 0;
    int switches = 0;
    int freePorts = 0; // of switches
    int cables = 0;
    std::map<int, int> cablesByRate; // megabits; 0 for unknown
};

Census censusOf(const Topology& topology);

// Slow links, ports that are not active, duplicate addresses, and the managers.
std::vector<Finding> checkHealth(const Snapshot& snapshot);

// The user has seen a finding, and wants it out of the way.
struct Mute {
    QString key;
    Severity severity = Severity::Warning; // it no longer holds once the finding is worse
    QString reason;
    QString user;
    QDateTime time;

    bool operator==(const Mute&) const = default;
};

// The same for a finding whose wording or numbers have changed.
QString muteKey(const Finding& finding);

struct Verdict {
    Finding finding;
    QString source; // the analysis that found it
    std::optional<Mute> mute;

    bool operator==(const Verdict&) const = default;
};

// One list of what every analysis has found: the worst first, and the muted last.
std::vector<Verdict> gather(const Topology& topology, const std::map<QString, std::vector<Finding>>& bySource,
                            const std::vector<Mute>& mutes);

} // namespace heddle::analysis
