// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/plan.h"

// What a real OpenSM made of a plan on a copy of the fabric.
namespace heddle::policy {

struct GroupChange {
    enum class Kind : std::uint8_t { Made, Removed, Altered };

    Kind kind = Kind::Made;
    Group group;
    QString summary;
};

struct Rehearsal {
    std::vector<PortChange> ports; // the lab's, before and after; by GUID
    std::vector<VFabricChange> vfabrics;
    std::vector<GroupChange> groups;
    Verification verification; // the lab against the plan; `unverified` are the ports that it cannot model
    QStringList surprises;     // how the lab differs from the plan, in sentences
    QString refusal;           // OpenSM dropped a file
    QStringList log;           // since it was given the new files
    QStringList limits;        // what the lab cannot show, in sentences

    bool asPlanned() const { return surprises.isEmpty() && verification.confirmed; }
    bool passed() const { return asPlanned() && refusal.isEmpty(); }
    QString verdict() const; // a sentence
};

// `before` and `after` are the lab's. `displaced` is a port of the site that has another role there.
Rehearsal judgeRehearsal(const Plan& plan, const Snapshot& site, const Snapshot& before, const Snapshot& after,
                         Guid displaced, bool restarted);

} // namespace heddle::policy
