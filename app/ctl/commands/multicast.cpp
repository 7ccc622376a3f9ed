// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/command.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/fabrictables.h"
#include "present/grouptables.h"
#include "worker/multicastjobs.h"

#include <QJsonArray>

namespace heddle::ctl {
namespace {

using analysis::CheckedGroup;
using analysis::MulticastPtr;

// What the user asked about one group, besides its tree.
struct Questions {
    PortView sender;
    PortView joiner;
};

void say(const QString& sentence)
{
    print('\n' + present::printable(sentence).toUtf8() + '\n');
}

void printJson(const analysis::Multicast& multicast, const present::GroupRow& chosen, const Questions& asked)
{
    const Snapshot& snapshot = *multicast.snapshot;
    QJsonArray groups;
    for (const CheckedGroup* each : chosen) {
        QJsonObject json = present::toJson(multicast, *each);
        if (asked.sender) {
            const analysis::Spread spread = analysis::spreadFrom(*snapshot.topology, *each->tree, asked.sender);
            json.insert(u"sender", QJsonObject{{"receivers", spread.receivers},
                                               {"missed", spread.missed},
                                               {"depth", spread.depth},
                                               {"fanOut", spread.fanOut}});
        }
        if (asked.joiner) {
            const analysis::JoinCheck check = analysis::checkJoin(snapshot, each->group, asked.joiner);
            json.insert(u"join",
                        QJsonObject{{"allowed", check.unverified && !check.refused() ? QJsonValue() : !check.refused()},
                                    {"message", analysis::explain(snapshot, each->group, check)}});
        }
        groups.append(json);
    }
    QJsonArray findings;
    for (const Finding& finding : multicast.findings)
        findings.append(present::toJson(finding));
    QJsonArray unread;
    for (const Guid guid : multicast.tables.unread)
        unread.append(text(guid));
    print(
        QJsonObject{{"groups", groups},
                    {"findings", findings},
                    {"unread", unread},
                    {"dropped", static_cast<qint64>(multicast.tables.dropped)},
                    {"mlidsUsed", static_cast<qint64>(multicast.mlidsUsed)},
                    {"mlidCapacity", multicast.smallestTable ? multicast.smallestTable->multicastCap : QJsonValue()}});
}

void printGroup(const MulticastPtr& multicast, const CheckedGroup& checked, const Questions& asked)
{
    const Snapshot& snapshot = *multicast->snapshot;
    const auto section = [](const QString& sentence, const present::Table& table) {
        if (table.rows > 0) {
            say(sentence);
            print(table);
        }
    };
    print(present::groupTable(multicast, {{&checked}}));
    if (asked.joiner)
        say(analysis::explain(snapshot, checked.group, analysis::checkJoin(snapshot, checked.group, asked.joiner)));
    if (asked.sender)
        say(present::spreadText(asked.sender, analysis::spreadFrom(*snapshot.topology, *checked.tree, asked.sender)));
    if (asked.joiner || asked.sender)
        return;
    say(present::rootText(checked) + u' ' + present::sourceText(*multicast));
    if (checked.tree->root != analysis::MulticastTree::Root::None)
        print(present::treeTable(multicast, *checked.tree));
    section(Words::tr("Members"), present::sorted(present::groupMemberTable(multicast, checked.group), 0));
    section(Words::tr("Ports of the partition that cannot join"),
            present::sorted(present::refusalTable(multicast, checked.group), 0));
    section(Words::tr("Findings"), present::findingTable(checked.findings));
}

int run(const Invocation& invocation)
{
    const std::string word = invocation.value("MGID").trimmed().toStdString();
    const std::optional<Gid> mgid = parseGid(word);
    const Lid mlid(std::min<std::uint64_t>(parseNumber(word).value_or(0), 0xffff));
    const bool one = invocation.has("MGID");
    if (one && !(mgid && mgid->isMulticast()) && (mlid < firstMlid || mlid.value == 0xffff))
        return failed(
            fail(Words::tr(
                     "Name a group by its MGID, such as ff12:401b:ffff::ffff:ffff, or by its MLID, such as 0xc000."))
                .value(),
            Usage);
    if (!one && (invocation.has("--sender") || invocation.has("--can-join")))
        return failed(fail(Words::tr("--sender and --can-join need a group.")).value(), Usage);

    const auto fabric = openFabric(invocation.target());
    if (!fabric)
        return failed(fabric.error());
    const worker::MulticastRequest request{
        .source = invocation.has("--switches") ? Mfts::Source::Switches : Mfts::Source::Sa, .groupsAreFresh = true};
    const Result<MulticastPtr> read = wait(worker::readMulticast(**fabric, request));
    if (!read)
        return failed(read.error());
    const MulticastPtr& multicast = *read;

    Questions asked;
    for (const auto& [option, port] : {std::pair("--sender", &asked.sender), std::pair("--can-join", &asked.joiner)}) {
        const auto found =
            invocation.has(option) ? findPort(*multicast->snapshot->topology, invocation.value(option)) : PortView();
        if (!found)
            return failed(found.error());
        *port = *found;
    }
    present::GroupRow chosen;
    for (const CheckedGroup& each : multicast->groups) {
        if (!one || (mgid ? each.group.mgid == *mgid : each.group.mlid == mlid))
            chosen.push_back(&each);
    }
    if (one && chosen.empty())
        return failed(fail(Words::tr("This port sees no group %1.").arg(invocation.value("MGID"))).value());

    if (invocation.json()) {
        printJson(*multicast, chosen, asked);
    } else if (one) {
        for (const CheckedGroup* each : chosen)
            printGroup(multicast, *each, asked);
    } else {
        print(present::groupTable(multicast, present::groupRows(*multicast, !invocation.has("--unfold"))));
        say(present::mlidUsage(*multicast) + ". " + present::sourceText(*multicast));
        if (!multicast->findings.empty()) {
            print(QByteArray("\n"));
            print(present::findingTable(multicast->findings));
        }
    }
    return Done;
}

} // namespace

Command multicastCommand()
{
    return {"multicast",
            Words::tr("Multicast groups, with their trees as the switches are programmed"),
            {{"MGID", Words::tr("Show this group, or those on this MLID, with tree and members")},
             {"--switches", Words::tr("Read the tables from the switches, not from the SA")},
             {"--unfold", Words::tr("List each IPv6 solicited-node group")},
             {"--sender", Words::tr("Follow a packet that this node sends to the group"), "NODE"},
             {"--can-join", Words::tr("Say whether this node can join the group, and why not"), "NODE"}},
            run};
}

} // namespace heddle::ctl
