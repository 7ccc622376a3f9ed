// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "policy/loosefiles.h"
#include "policy/opensm/dialect.h"
#include "policy/opensm/options.h"
#include "policy/opensm/partitions.h"

#include <map>

namespace heddle::policy::opensm {
namespace {

QString fileName(const FileSet& files, Role role)
{
    return files.find(role) ? files.find(role)->name() : QString();
}

// The groups that the manager has: as the SA shows them, or else as the files made them.
std::map<Gid, Group> existingGroups(const Configuration& before, const Snapshot& snapshot)
{
    std::map<Gid, Group> existing;
    for (const Group& group : *snapshot.groups)
        existing.emplace(group.mgid, group);
    for (const ConfiguredVFabric& each : before.vfabrics) {
        if (before.rejects(Role::VFabrics) || each.vfabric.members.empty())
            continue;
        for (const ConfiguredGroup& made : each.groups)
            existing.emplace(made.group.mgid, made.group);
    }
    return existing;
}

void reviewGroups(const Configuration& before, const Configuration& after, const Snapshot& snapshot,
                  std::vector<Finding>& findings)
{
    const auto existing = existingGroups(before, snapshot);
    for (const ConfiguredVFabric& each : after.vfabrics) {
        for (const auto& [group, place, implicit] : each.groups) {
            const auto old = existing.find(group.mgid);
            if (old != existing.end() && groupText(old->second) != groupText(group))
                findings.push_back(
                    {Severity::Warning, needsRestartKind,
                     OpenSm::tr("The group %1 keeps %2 until the manager restarts or fails over. Then it gets %3.")
                         .arg(text(group.mgid), groupText(old->second), groupText(group)),
                     group.mgid, place.line, place.path.section(u'/', -1)});
        }
        const ConfiguredVFabric* old = before.find(each.vfabric.pkey);
        if (!old || each.vfabric.members.empty())
            continue;
        for (const Gid mgid : old->vfabric.groups) {
            if (existing.contains(mgid) && !std::ranges::count(each.vfabric.groups, mgid))
                findings.push_back(
                    {Severity::Warning, needsRestartKind,
                     OpenSm::tr("The group %1 stays until the manager restarts or fails over.").arg(text(mgid)), mgid});
        }
    }
}

void reviewOptions(const FileSet& filesBefore, const FileSet& filesAfter, std::vector<Finding>& findings)
{
    // A snapshot's copy does not know the keys, so it cannot tell whether they change.
    const QByteArray next = filesAfter.bytes(Role::Options);
    const Options before(filesBefore.bytes(Role::Options));
    const Options after(hasBlankedKeys(filesBefore.bytes(Role::Options)) ? blankKeys(next) : next);
    const QString file = fileName(filesAfter, Role::Options);
    if (const File* old = filesBefore.find(Role::Options); old && !old->exists && !after.lines().isEmpty())
        findings.push_back({Severity::Warning,
                            needsRestartKind,
                            OpenSm::tr("OpenSM started without this file, so it reads it only when it restarts."),
                            {},
                            1,
                            file});

    const QByteArrayList fixed{"partition_config_file", "qos_policy_file", "allow_both_pkeys", "guid",
                               "routing_engine"};
    QMap<QByteArray, Options::Line> all = before.lines();
    all.insert(after.lines());
    for (const QByteArray& name : all.keys()) {
        const bool removed = !after.lines().contains(name);
        const bool lanes = name.startsWith("qos_") && !fixed.contains(name);
        if (before.value(name) == after.value(name) || lanes || (name == "qos" && !removed))
            continue;
        if (removed || fixed.contains(name))
            findings.push_back(
                {Severity::Warning,
                 needsRestartKind,
                 OpenSm::tr("The change to %1 takes effect only when the manager restarts.").arg(cited(name)),
                 {},
                 after.line(name),
                 file});
        else
            findings.push_back({Severity::Warning,
                                "other-option",
                                OpenSm::tr("The plan does not cover what changing %1 does.").arg(cited(name)),
                                {},
                                after.line(name),
                                file});
    }
}

void reviewEnforcement(const FileSet& files, const Configuration& after, const Snapshot& snapshot,
                       std::vector<Finding>& findings)
{
    const Options options(files.bytes(Role::Options));
    if (files.arguments.value("part_enforce", options.value("part_enforce").value_or("both")) == "off" ||
        options.flag("no_partition_enforcement"))
        findings.push_back({Severity::Warning,
                            "not-enforced",
                            OpenSm::tr("Partition enforcement is off: switches pass any P_Key that a host sends."),
                            {},
                            options.line("part_enforce"),
                            fileName(files, Role::Options)});
    std::vector<Guid> overflowing;
    for (const PortView& view : snapshot.topology->endPorts()) {
        const Node* leaf = snapshot.topology->node(view.port->peer.node);
        const auto table = after.keys.find(view.port->guid);
        if (leaf && leaf->enforcementCap && table != after.keys.end() &&
            std::ranges::count_if(table->second, &PKey::isValid) > leaf->enforcementCap)
            overflowing.push_back(view.port->guid);
    }
    if (!overflowing.empty())
        findings.push_back({Severity::Warning, "enforcement-overflow",
                            OpenSm::tr("%1: more keys than the switch port holds, so the switch stops enforcing them.")
                                .arg(describePorts(*snapshot.topology, overflowing))});
}

// The keys whose rules take in hosts by a keyword.
QSet<int> openEnded(const FileSet& files)
{
    QSet<int> keys;
    const QByteArray bytes = files.bytes(Role::VFabrics);
    for (const Rule& rule : readPartitions(bytes, true).rules) {
        if (std::ranges::count(rule.entries, Entry::Kind::All, &Entry::kind) ||
            std::ranges::count(rule.entries, Entry::Kind::Adapters, &Entry::kind))
            keys << rule.key.value;
    }
    return keys;
}

void reviewKeywords(const FileSet& filesBefore, const FileSet& filesAfter, const Configuration& after,
                    std::vector<Finding>& findings)
{
    if (filesBefore.bytes(Role::VFabrics).count("ALL") <= filesAfter.bytes(Role::VFabrics).count("ALL") &&
        filesBefore.bytes(Role::VFabrics).count("ALL_S") >= filesAfter.bytes(Role::VFabrics).count("ALL_S"))
        return;
    for (const int key : openEnded(filesBefore) - openEnded(filesAfter)) {
        if (const ConfiguredVFabric* each = after.find(PKey(key)); each && !each->places.empty())
            findings.push_back({Severity::Warning, "no-longer-all",
                                OpenSm::tr("%1 no longer takes in all hosts. Those that are down now, or come later, "
                                           "will not be members.")
                                    .arg(cited(each->vfabric.name.toUtf8())),
                                each->vfabric.pkey, each->places.front().line, fileName(filesAfter, Role::VFabrics)});
    }
}

} // namespace

std::vector<Finding> OpenSm::review(const FileSet& filesBefore, const Configuration& before, const FileSet& filesAfter,
                                    const Configuration& after, const Snapshot& snapshot) const
{
    std::vector<Finding> findings;
    reviewOptions(filesBefore, filesAfter, findings);
    if (after.rejects(Role::VFabrics))
        return findings;
    reviewGroups(before, after, snapshot, findings);
    reviewEnforcement(filesAfter, after, snapshot, findings);
    reviewKeywords(filesBefore, filesAfter, after, findings);

    const ConfiguredVFabric* oldDefault = before.find(defaultPKey);
    if (oldDefault->settings.value(setting::sl).toInt() && after.find(defaultPKey)->places.empty() &&
        !oldDefault->places.empty())
        findings.push_back({Severity::Warning, needsRestartKind,
                            tr("Without a rule, Default keeps its old SL until the manager restarts."), defaultPKey});
    std::vector<Guid> dropped;
    for (const auto& [port, wanted] : after.crowded) {
        if (membershipIn(after.keys.at(port), defaultPKey) == Membership::None)
            dropped.push_back(port);
    }
    if (!dropped.empty())
        findings.push_back({Severity::Error, "loses-default",
                            tr("%1 would lose the Default key, and with it the manager's answers: another key takes "
                               "index 0, and the last index is in use.")
                                .arg(describePorts(*snapshot.topology, dropped))});
    return findings;
}

} // namespace heddle::policy::opensm
