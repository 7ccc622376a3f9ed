// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "policy/plan.h"

#include <QCoreApplication>

namespace heddle::policy {
namespace {

struct Drifting {
    Q_DECLARE_TR_FUNCTIONS(Drift)
};

// Which keys a table that is too small ends up with is the manager's affair, but for index 0 and Default.
bool fits(const KeyTable& live, const KeyTable& planned, const KeyTable& wanted)
{
    const auto allowed = [&](PKey key) { return !key.isValid() || std::ranges::count(wanted, key); };
    return firstKey(live) == firstKey(planned) && std::ranges::all_of(live, allowed) &&
           membershipIn(live, defaultPKey) == membershipIn(planned, defaultPKey) &&
           std::ranges::count_if(live, &PKey::isValid) >= std::ranges::count_if(planned, &PKey::isValid);
}

// With allow_both_pkeys, OpenSM shows a group only to a port that holds the limited key.
bool hidesGroups(const Configuration& configuration, const Snapshot& snapshot, PKey key)
{
    const auto own = snapshot.keys->find(snapshot.localPort);
    return snapshot.groupsHidden(key) || (configuration.options.value("allow_both_pkeys").toBool() &&
                                          (own == snapshot.keys->end() || !std::ranges::count(own->second, key)));
}

bool isOpen(const KeyTables& tables)
{
    return !tables.empty() && std::ranges::all_of(tables, [](const auto& entry) {
        return std::ranges::all_of(entry.second, [](PKey key) { return !key.isValid() || key == defaultPKey.full(); });
    });
}

} // namespace

bool holdsAsPlanned(const Configuration& configuration, Guid port, const KeyTable& live)
{
    const KeyTable& planned = configuration.keys.at(port);
    const auto crowded = configuration.crowded.find(port);
    return sameKeys(live, planned) || (crowded != configuration.crowded.end() && fits(live, planned, crowded->second));
}

Verification verify(const Configuration& configuration, const Snapshot& snapshot)
{
    Verification result;
    for (const auto& [port, planned] : configuration.keys) {
        const auto live = snapshot.keys->find(port);
        if (live == snapshot.keys->end())
            result.unverified.push_back(port);
        else if (holdsAsPlanned(configuration, port, live->second))
            ++result.confirmed;
        else
            result.mismatches.push_back(
                {port, live->second, planned, firstKey(live->second).base() != firstKey(planned).base()});
    }
    // Ports that have come since are no part of the plan.
    for (const PortView& view : snapshot.topology->endPorts()) {
        if (!configuration.keys.contains(view.port->guid))
            result.unverified.push_back(view.port->guid);
    }
    std::ranges::sort(result.unverified);
    std::ranges::sort(result.mismatches, {}, &PortChange::port);

    for (const ConfiguredVFabric& each : configuration.vfabrics) {
        if (configuration.rejects(Role::VFabrics) || each.state != State::Active || each.vfabric.members.empty())
            continue;
        for (const ConfiguredGroup& made : each.groups) {
            if (!std::ranges::binary_search(*snapshot.groups, made.group.mgid, {}, &Group::mgid))
                (hidesGroups(configuration, snapshot, each.vfabric.pkey) ? result.hiddenGroups : result.missingGroups)
                    .push_back(made.group.mgid);
        }
    }
    return result;
}

Drift findDrift(const Dialect& dialect, const FileSet& files, const Snapshot& snapshot, const FileSet* applied)
{
    const Configuration configured = dialect.resolve(files, snapshot);
    Drift drift{verify(configured, snapshot)};
    // Only OpenSM falls back to an open fabric.
    const bool dropped = configured.rejects(Role::VFabrics) && snapshot.type == FabricType::InfiniBand;
    drift.open =
        snapshot.type == FabricType::InfiniBand && isOpen(*snapshot.keys) && (dropped || !isOpen(configured.keys));
    if (drift.open)
        drift.findings.push_back({Severity::Error,
                                  "fabric-open",
                                  dropped ? Drifting::tr("The manager has dropped this file, and the fabric is open: "
                                                         "every port is a full member of Default.")
                                          : Drifting::tr("The fabric is open: every port is a full member of Default. "
                                                         "The manager has not read this file."),
                                  {},
                                  0,
                                  files.files.empty() ? QString() : files.files.front().name()});
    for (const Finding& finding : configured.findings) {
        if (finding.severity == Severity::Error)
            drift.findings.push_back(finding);
    }

    std::vector<Guid> ports;
    ports.reserve(drift.verification.mismatches.size());
    for (const PortChange& change : drift.verification.mismatches)
        ports.push_back(change.port);
    if (!ports.empty() && !drift.open)
        drift.findings.push_back(
            {dropped ? Severity::Error : Severity::Warning, "ports-differ",
             dropped ? Drifting::tr("The manager has not read the file yet. It will at its next sweep.")
                     : Drifting::tr("The keys of %1 are not what the files say.")
                           .arg(describePorts(*snapshot.topology, ports))});
    for (const Gid mgid : drift.verification.missingGroups)
        drift.findings.push_back(
            {Severity::Warning, "group-missing",
             Drifting::tr("The files define the group %1, but the SA does not have it.").arg(text(mgid)), mgid});

    for (const Finding& finding : dialect.review(files, configured, files, configured, snapshot)) {
        if (finding.kind == needsRestartKind || finding.kind == notLoadedKind)
            drift.findings.push_back(finding);
    }
    for (const File& ours : applied ? applied->changedFrom(files) : std::vector<File>())
        drift.findings.push_back(
            {Severity::Warning,
             "overwritten",
             Drifting::tr("%1 has been changed or overwritten since Heddle last wrote it.").arg(ours.name()),
             {},
             0,
             ours.name()});
    return drift;
}

} // namespace heddle::policy
