// SPDX-License-Identifier: GPL-3.0-or-later
// Any bytes, as one of OpenSM's files, must plan, repair and edit without a fault.
#include "tests/policy/fixture.h"

using namespace heddle;
using namespace heddle::policy;
using namespace heddle::policytest;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const Snapshot fabric = fabricOf(3);
    const FileSet before = filesOf("Default=0x7fff : ALL=full ;\nB=0x10 : ALL=full ;\n");
    const FileSet files = before.with(Role::FUZZED_ROLE, QByteArray(data, static_cast<qsizetype>(size)));
    const Plan plan = makePlan(openSm(), before, files, fabric);
    if (plan.canApply() && !plan.configuration->accepted())
        std::abort();
    for (const Slip& slip : plan.configuration->slips)
        (void)openSm().edit(files, fabric, Repair{slip.id});

    const QString id = plan.configuration->vfabrics.back().id;
    const ServiceId service(5);
    const std::array<Edit, 8> edits{SetMembership{id, {{host(1), Membership::None}, {host(2), Membership::Full}}},
                                    ChangeSettings{id, {{setting::sl, 3}, {setting::pkey, 9}, {setting::name, "n"}}},
                                    CreateVFabric{{{setting::name, "n"}}},
                                    DeleteVFabric{id},
                                    SetGroup{id, {.mgid = {0xff12ULL << 48, 1}}},
                                    RemoveGroup{id, {0xff12ULL << 48, 1}},
                                    SetServices{id, {{service, service, ServiceId(~0ULL)}}},
                                    SetOptions{{{"qos_high_limit", 3}}}};
    const auto edited = openSm().edit(files, fabric, edits[size % edits.size()]);
    if (edited && !plan.configuration->rejects(Role::VFabrics) &&
        openSm().resolve(edited->files, fabric).rejects(Role::VFabrics))
        std::abort();
    (void)openSm().path(files, fabric, {host(1), host(2), {}, service});
    return 0;
}
