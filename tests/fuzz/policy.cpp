// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/files.h"
#include "tests/fuzz/harness.h"
#include "tests/policy/fixture.h"

namespace heddle::fuzz {
namespace {

using namespace policy;
using policytest::host;

void highlight(const Dialect& dialect, const File& file)
{
    int state = -1;
    for (const QString& line : linesOf(file.bytes)) {
        for (const Token& token : dialect.tokens(file.role, line, state))
            require(token.start >= 0 && token.length >= 0 && token.start + token.length <= line.size(),
                    "a token lies within its line");
    }
    require(blankKeys(file.bytes).count('\n') == file.bytes.count('\n'), "blanking keys moves no line");
}

Edit editFor(const Configuration& configuration, std::size_t choice)
{
    constexpr std::size_t kinds = 12;
    const auto any = [choice]<typename T>(const std::vector<T>& all) {
        return all.empty() ? T() : all[choice / kinds % all.size()];
    };
    const QString id = any(configuration.vfabrics).id;
    const Definition definition = any(configuration.definitions);
    const ServiceId service(5);
    const Gid mgid{0xff12ULL << 48, 1};
    const std::array<Edit, kinds> edits{SetMembership{id, {{host(1), Membership::None}, {host(2), Membership::Full}}},
                                        ChangeSettings{id, {{setting::pkey, 9}, {setting::name, "n"}}},
                                        ChangeSettings{id, {{setting::sl, 3}, {setting::mtu, QVariant()}}},
                                        CreateVFabric{{{setting::name, "n"}}, {{host(2), Membership::Full}}},
                                        DeleteVFabric{id},
                                        SetGroup{id, {.mgid = mgid}},
                                        RemoveGroup{id, mgid},
                                        SetServices{id, {{service, service, ServiceId(~0ULL)}}},
                                        SetOptions{{{"qos_high_limit", 3}}},
                                        ReplaceGuid{host(1), host(2)},
                                        SetDefinition{definition.kind, definition.id, {{setting::name, "d"}}},
                                        DeleteDefinition{definition.kind, definition.id}};
    return edits[choice % kinds];
}

// Whether the files, read again, say what the edit asked for.
bool tookEffect(const Edit& edit, const Edited& edited, const Configuration& after)
{
    const ConfiguredVFabric* changed = after.find(edited.id);
    if (std::holds_alternative<CreateVFabric>(edit))
        return changed && changed->vfabric.name == u"n";
    const auto* membership = std::get_if<SetMembership>(&edit);
    if (!membership || (changed && changed->state != State::Active))
        return true;
    return changed && std::ranges::all_of(membership->members, [&](const Member& wanted) {
               const auto found = std::ranges::find(changed->vfabric.members, wanted.port, &Member::port);
               return wanted.membership ==
                      (found == changed->vfabric.members.end() ? Membership::None : found->membership);
           });
}

} // namespace

void workOn(const Dialect& dialect, const FileSet& before, const FileSet& files, const Snapshot& fabric,
            std::size_t choice)
{
    const Plan plan = makePlan(dialect, before, files, fabric);
    const Configuration& configuration = *plan.configuration;
    require(!plan.canApply() || !configuration.rejects(Role::VFabrics), "a rejected file is not applied");
    for (const File& file : files.files)
        highlight(dialect, file);
    if (!configuration.slips.empty())
        (void)dialect.edit(files, fabric, Repair{configuration.slips[choice % configuration.slips.size()].id});

    const Edit edit = editFor(configuration, choice);
    if (const auto edited = dialect.edit(files, fabric, edit); edited && configuration.accepted()) {
        const Configuration after = dialect.resolve(edited->files, fabric);
        // opa-fm's rules span the file, so there a sound edit can leave a draft that needs another.
        require(after.accepted() || fabric.type == FabricType::OmniPath, "an edit keeps the files acceptable");
        require(!after.accepted() || tookEffect(edit, *edited, after), "an edit does what it says");
    }
    (void)dialect.path(files, fabric, {host(1), host(2), {}, ServiceId(5)});
}

} // namespace heddle::fuzz
