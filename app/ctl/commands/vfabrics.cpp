// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/vfabrics.h"
#include "app/ctl/command.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/fabrictables.h"
#include "present/words.h"
#include "worker/lookup.h"

#include <QJsonArray>

namespace heddle::ctl {
namespace {

Result<analysis::VFabricFilter> filterOf(const Invocation& invocation)
{
    analysis::VFabricFilter filter;
    Result<> outcome;
    const auto read = [&]<typename T>(const char* name, std::uint64_t most, std::optional<T>& to) {
        if (const auto number = invocation.number(name, most); !number)
            outcome = fail(number.error());
        else if (*number)
            to = static_cast<T>(**number);
    };
    read("--index", 0xffff, filter.index);
    read("--pkey", 0xffff, filter.pkey);
    read("--sl", 31, filter.sl);
    read("--service-id", UINT64_MAX, filter.service);
    if (invocation.has("--name"))
        filter.name = invocation.value("--name");
    filter.mgid = parseGid(invocation.value("--mgid").trimmed().toStdString());
    if (invocation.has("--mgid") && !filter.mgid)
        return fail(Words::tr("--mgid takes IPv6 notation, such as ff12:401b:ffff::ffff:ffff."));
    return outcome.map([&] { return filter; });
}

int run(const Invocation& invocation)
{
    auto filter = filterOf(invocation);
    if (!filter)
        return failed(filter.error(), Usage);
    const auto fabric = openFabric(invocation.target());
    if (!fabric)
        return failed(fabric.error());
    const SnapshotPtr snapshot = (*fabric)->snapshot();
    if (!snapshot->keysRead)
        return failed({Error::Kind::Message, Words::tr("That file holds no P_Keys.").toStdString()});
    if (invocation.has("--as")) {
        const auto port = findPort(*snapshot->topology, invocation.value("--as"));
        if (!port)
            return failed(port.error());
        filter->seenFrom = port->port->guid;
    }
    if (const QString unread = present::unreadPorts(*snapshot); !unread.isEmpty())
        note(unread);

    const auto matches = wait(worker::lookUp(**fabric, *filter));
    if (!matches)
        return failed(matches.error());
    const auto found = std::make_shared<const std::vector<VFabric>>(*matches);
    if (invocation.json()) {
        QJsonArray vfabrics;
        for (const VFabric& each : *found)
            vfabrics.append(present::toJson(*snapshot, each));
        QJsonArray unread;
        for (const PortView& view : snapshot->topology->endPorts()) {
            if (!snapshot->keys->contains(view.port->guid))
                unread.append(text(view.port->guid));
        }
        print(QJsonObject{{"vfabrics", vfabrics}, {"unread", unread}});
        return Done;
    }
    print(present::vfabricTable(snapshot, found));
    for (const VFabric& each : invocation.has("--members") ? std::span(*found) : std::span<const VFabric>()) {
        print('\n' + present::printable(present::nameOf(each)).toUtf8() + '\n');
        print(present::sorted(present::memberTable(snapshot, each), 0));
    }
    return Done;
}

} // namespace

Command vfabricsCommand()
{
    return {"vfabrics",
            Words::tr("Virtual fabrics and their members, from the ports' P_Key tables"),
            {{"--name", Words::tr("Only the one with this name"), "NAME"},
             {"--index", Words::tr("Only the one with this index"), "N"},
             {"--pkey", Words::tr("Only those with this P_Key, full or limited"), "KEY"},
             {"--sl", Words::tr("Only those on this SL"), "SL"},
             {"--service-id", Words::tr("Only those that carry this service"), "ID"},
             {"--mgid", Words::tr("Only those that carry this multicast group"), "MGID"},
             {"--as", Words::tr("As this node's port sees them"), "NODE"},
             {"--members", Words::tr("List the members too")}},
            run};
}

} // namespace heddle::ctl
