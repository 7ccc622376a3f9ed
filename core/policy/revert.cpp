// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/revert.h"

#include "fabric/text.h"
#include "policy/merge.h"

#include <QCoreApplication>
#include <map>

namespace heddle::policy {
namespace {

struct Revert {
    Q_DECLARE_TR_FUNCTIONS(Revert)
};

Settings differences(const Settings& from, const Settings& to)
{
    Settings changed;
    for (const QString& key : from.keys() + to.keys()) {
        if (from.value(key) != to.value(key))
            changed[key] = to.value(key);
    }
    return changed;
}

std::map<Guid, Membership> membersOf(const ConfiguredVFabric& each)
{
    std::map<Guid, Membership> all;
    for (const auto* members : {&each.vfabric.members, &each.absent}) {
        for (const Member& member : *members)
            all[member.port] = member.membership;
    }
    return all;
}

std::map<Gid, Group> ownGroups(const ConfiguredVFabric& each)
{
    std::map<Gid, Group> groups;
    for (const ConfiguredGroup& group : each.groups) {
        if (!group.implicit)
            groups[group.group.mgid] = group.group;
    }
    return groups;
}

void addContents(const ConfiguredVFabric& from, const ConfiguredVFabric& to, std::vector<Edit>& edits)
{
    std::map<Guid, Membership> had = membersOf(from);
    SetMembership members{to.id};
    for (const auto& [port, membership] : membersOf(to)) {
        if (const auto old = had.extract(port); !old || old.mapped() != membership)
            members.members.push_back({port, membership});
    }
    for (const auto& [port, membership] : had)
        members.members.push_back({port, Membership::None});
    if (!members.members.empty())
        edits.emplace_back(std::move(members));

    std::map<Gid, Group> groups = ownGroups(from);
    for (const auto& [mgid, group] : ownGroups(to)) {
        if (const auto old = groups.extract(mgid); !old || old.mapped() != group)
            edits.emplace_back(SetGroup{to.id, group});
    }
    for (const auto& [mgid, group] : groups)
        edits.emplace_back(RemoveGroup{to.id, mgid});
}

// Of the vFabrics that `current` still has, or can have again.
std::vector<Edit> editsBetween(const Configuration& from, const Configuration& to, const Configuration& current)
{
    std::vector<Edit> edits;
    for (const ConfiguredVFabric& each : from.vfabrics) {
        if (!to.find(each.id) && current.find(each.id))
            edits.emplace_back(DeleteVFabric{each.id});
    }
    for (const ConfiguredVFabric& each : to.vfabrics) {
        const ConfiguredVFabric* old = from.find(each.id);
        if (!old) {
            edits.emplace_back(CreateVFabric{each.settings, {}});
            addContents({}, each, edits);
        } else if (current.find(each.id)) {
            if (const Settings settings = differences(old->settings, each.settings); !settings.isEmpty())
                edits.emplace_back(ChangeSettings{each.id, settings});
            addContents(*old, each, edits);
        }
    }
    return edits;
}

// Edits reach a vFabric's settings, members and groups. A change to anything else cannot be told apart from later ones.
bool isReversible(const Configuration& before, const Configuration& after, const Configuration& current)
{
    return before.accepted() && after.accepted() && current.accepted() &&
           std::ranges::equal(before.definitions, after.definitions, {}, &Definition::settings,
                              &Definition::settings) &&
           std::ranges::all_of(after.vfabrics, [&](const ConfiguredVFabric& each) {
               // Its key has since gone to another vFabric, or it has been renamed.
               const ConfiguredVFabric* now = current.find(each.id);
               return before.find(each.id) || !now || now->vfabric.name == each.vfabric.name;
           });
}

} // namespace

Result<FileSet> reverted(const Dialect& dialect, const FileSet& before, const FileSet& after, const FileSet& current,
                         const Snapshot& snapshot)
{
    Result<Edited> edited = Edited{current};
    std::vector<File> byText;
    for (const File& old : before.changedFrom(after)) {
        const File* now = current.find(old.path);
        const File* written = after.find(old.path);
        if (!now || !written)
            continue;
        if (*now == *written) {
            byText.push_back(old);
            continue;
        }
        if (const auto merged = mergeLines(written->bytes, now->bytes, old.bytes)) {
            byText.push_back({old.role, old.path, *merged});
            continue;
        }
        const Configuration was = dialect.resolve(before, snapshot);
        const Configuration became = dialect.resolve(after, snapshot);
        const Configuration is = dialect.resolve(current, snapshot);
        if (old.role != Role::VFabrics || !isReversible(was, became, is))
            return fail(Revert::tr("%1 has been edited since, and this change cannot be taken out of it alone. Restore "
                                   "the version before it, which takes the later edits back too, or edit the text.")
                            .arg(old.name()));
        for (const Edit& edit : editsBetween(became, was, is))
            edited = edited.and_then([&](const Edited& sofar) { return dialect.edit(sofar.files, snapshot, edit); });
    }
    return edited.map([&](Edited made) {
        for (File& file : made.files.files) {
            if (const auto old = std::ranges::find(byText, file.path, &File::path); old != byText.end())
                file = *old;
        }
        return made.files;
    });
}

} // namespace heddle::policy
