// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/lanesource.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/lanes.h"
#include "worker/lanetasks.h"

namespace heddle::ctl {
namespace {

Result<> chooseVFabric(PathRequest& request, const Snapshot& snapshot, const QString& word)
{
    const std::vector<VFabric>& all = *snapshot.vfabrics;
    const auto named = [&](Qt::CaseSensitivity sensitivity) {
        return std::ranges::find_if(all, [&](const VFabric& each) {
            return !each.name.isEmpty() && each.name.compare(word, sensitivity) == 0;
        });
    };
    const auto found = named(Qt::CaseSensitive) != all.end() ? named(Qt::CaseSensitive) : named(Qt::CaseInsensitive);
    if (found != all.end())
        request.choose(snapshot, *found);
    else if (const auto key = parseNumber(word.toStdString()); key && *key <= 0xffff && PKey(*key).isValid())
        request.pkey = PKey(*key).base();
    else
        return fail(Words::tr("No virtual fabric has the name or P_Key “%1”.").arg(word));
    return {};
}

int run(const Invocation& invocation)
{
    const auto service = invocation.number("--service-id", UINT64_MAX);
    const auto qosClass = invocation.number("--qos-class", 0xfff);
    if (!service || !qosClass)
        return failed(service ? qosClass.error() : service.error(), Usage);
    const auto fabric = openFabric(invocation.target());
    if (!fabric)
        return failed(fabric.error());
    const SnapshotPtr snapshot = (*fabric)->snapshot();
    const auto from = findPort(*snapshot->topology, invocation.value("FROM"));
    const auto to = findPort(*snapshot->topology, invocation.value("TO"));
    if (!from || !to)
        return failed(from ? to.error() : from.error());

    PathRequest request{.from = from->ref(), .to = to->ref(), .source = laneSourceOf(invocation)};
    if (*service)
        request.service = ServiceId(**service);
    if (*qosClass)
        request.qosClass = static_cast<int>(**qosClass);
    if (invocation.has("--vfabric")) {
        if (const Result<> chosen = chooseVFabric(request, *snapshot, invocation.value("--vfabric").trimmed()); !chosen)
            return failed(chosen.error());
    }
    const Result<Path> path = wait(worker::tracePath(**fabric, request));
    if (!path)
        return failed(path.error());
    if (invocation.json()) {
        print(present::toJson(*path));
    } else {
        const QString title = Words::tr("Static route from %1 to %2").arg(from->name(), to->name());
        for (const QString& line : {title, present::summary(*path), path->reason})
            print(present::printable(line).toUtf8() + '\n');
        print("\n");
        print(present::hopTable(*path));
        for (const Finding& finding : path->findings)
            note(finding.message);
    }
    return path->arrives && !std::ranges::count(path->findings, Severity::Error, &Finding::severity) ? Done : Failed;
}

} // namespace

Command pathCommand()
{
    return {"path",
            Words::tr("The static route between two nodes, with each hop's SL, VL and weight"),
            {{.name = "FROM", .help = Words::tr("Name, GUID or LID"), .required = true},
             {.name = "TO", .help = Words::tr("Name, GUID or LID"), .required = true},
             {"--vfabric", Words::tr("In this virtual fabric, by name or P_Key"), "NAME"},
             {"--service-id", Words::tr("For this service"), "ID"},
             {"--qos-class", Words::tr("For this QoS class"), "N"},
             laneSourceOption()},
            run};
}

} // namespace heddle::ctl
