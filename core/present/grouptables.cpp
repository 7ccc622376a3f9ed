// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/grouptables.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/fabrictables.h"
#include "present/words.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace heddle::present {
namespace {

using analysis::CheckedGroup;
using analysis::MgidMeaning;
using analysis::MulticastTree;
using Origin = CheckedGroup::Origin;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Groups)
};

std::array<QString, 4> joinStateNames()
{
    return {Text::tr("full"), Text::tr("non-member"), Text::tr("send-only"), Text::tr("send-only full")};
}

QString whyHidden(const CheckedGroup& checked)
{
    return checked.origin == Origin::Sa ? Text::tr("The SA lists members only to holders of its key.")
                                        : Text::tr("The SA shows a partition's groups only to its members.");
}

Cell mgidCell(const CheckedGroup& checked)
{
    if (checked.origin == Origin::Tables)
        return hiddenCell(Text::tr("The switches forward this MLID, but the SA shows this port no group on it."));
    return {.text = text(checked.group.mgid),
            .tip = checked.origin == Origin::File ? Text::tr("From the manager's files. %1").arg(whyHidden(checked))
                                                  : QString()};
}

Cell mlidCell(const CheckedGroup& checked)
{
    const Lid mlid = checked.group.mlid;
    if (!mlid)
        return hiddenCell(whyHidden(checked));
    Cell cell{hexText(mlid.value, 4), mlid.value};
    if (checked.origin == Origin::File) {
        cell.tone = Cell::Tone::Unseen;
        cell.tip = Text::tr("Inferred: the lowest MLID whose ports are all in this partition.");
    } else if (checked.sharers > 0) {
        cell.text += QStringLiteral(" ×%1").arg(checked.sharers + 1);
        cell.tip = Text::tr("Shared with %n other group(s), which have the same tree.", nullptr, checked.sharers);
    }
    return cell;
}

Cell membersCell(const CheckedGroup& checked)
{
    const std::size_t count = checked.group.members.size();
    if (checked.group.membersKnown)
        return countCell(count);
    if (count == 0)
        return hiddenCell(Text::tr("%1 No switch that was read forwards to one.").arg(whyHidden(checked)));
    return {Text::tr("%L1 inferred").arg(count), count, Cell::Tone::Unseen,
            Text::tr("%1 These are the ports that the switches forward to.").arg(whyHidden(checked))};
}

Cell vfabricCell(const Snapshot& snapshot, const CheckedGroup& checked)
{
    const PKey key = checked.group.pkey;
    return key.isValid() ? Cell{.text = nameOf(snapshot, key), .link = key} : hiddenCell(whyHidden(checked));
}

Cell settingCell(const CheckedGroup& checked, int value, QString (*format)(int))
{
    if (checked.origin == Origin::Tables)
        return hiddenCell(whyHidden(checked));
    return value < 0 ? unknownCell() : Cell{format(value), value};
}

Cell slCell(const CheckedGroup& checked)
{
    return settingCell(checked, checked.group.sl.value, [](int sl) { return QString::number(sl); });
}

Cell mtuCell(const CheckedGroup& checked)
{
    return settingCell(checked, checked.group.mtu ? checked.group.mtu : -1, mtuText);
}

Cell rateCell(const CheckedGroup& checked)
{
    return settingCell(checked, checked.group.rate ? checked.group.rate : -1, rateText);
}

Cell qkeyCell(const CheckedGroup& checked)
{
    return checked.origin == Origin::Tables ? hiddenCell(whyHidden(checked)) : Cell{hexText(checked.group.qkey, 8)};
}

Cell wellKnownCell(const CheckedGroup& checked)
{
    if (!checked.wellKnown)
        return unknownCell(Text::tr("Only the manager's files can tell."));
    if (*checked.wellKnown)
        return {.text = Text::tr("yes"), .tip = Text::tr("The manager made it, and keeps it without members.")};
    return {Text::tr("no"), {}, Cell::Tone::Quiet, Text::tr("It ends when its last full member leaves.")};
}

int faultsOf(const CheckedGroup& checked)
{
    return static_cast<int>(
        std::ranges::count_if(checked.findings, [](const Finding& each) { return each.severity > Severity::Info; }));
}

Cell treeCell(const CheckedGroup& checked)
{
    if (const int faults = faultsOf(checked); faults > 0) {
        const Finding worst = std::ranges::max(checked.findings, {}, &Finding::severity);
        return {Text::tr("%n fault(s)", nullptr, faults), faults, severityCell(worst.severity).tone, worst.message};
    }
    if (!checked.tree->verified)
        return {Text::tr("unverified"), 0, Cell::Tone::Unseen, Text::tr("Part of it could not be read.")};
    if (checked.tree->root == MulticastTree::Root::None)
        return {Text::tr("none"), -2, Cell::Tone::Quiet, rootText(checked)};
    return {Text::tr("sound"), -1, Cell::Tone::Good};
}

Cell joinStateCell(const Group& group, const GroupMember& member)
{
    if (!group.membersKnown)
        return {Text::tr("inferred"), {}, Cell::Tone::Unseen, Text::tr("A switch forwards the group to this port.")};
    QStringList states;
    for (int bit = 0; const QString& name : joinStateNames()) {
        if (member.joinState >> bit++ & 1)
            states << name;
    }
    return {member.proxy ? Text::tr("%1, by proxy").arg(states.join(u" + ")) : states.join(u" + ")};
}

Cell attachmentCell(const Topology& topology, PortView end)
{
    const PortView far = end ? topology.port(end.port->peer) : PortView();
    return far ? Cell{.text = far.name(), .link = far.ref()} : noneCell();
}

QString portList(const PortMask& ports)
{
    QStringList runs;
    for (std::size_t port = 0; port < ports.size(); ++port) {
        const std::size_t first = port;
        while (port < ports.size() && ports[port])
            ++port;
        if (port > first)
            runs << (port - first == 1 ? QString::number(first) : QStringLiteral("%1-%2").arg(first).arg(port - 1));
    }
    return runs.join(u',');
}

QJsonObject toJson(const MulticastTree& tree)
{
    QJsonArray switches;
    for (const MulticastTree::Switch& each : tree.switches) {
        QJsonArray ports;
        for (const Port& port : each.node->ports) {
            if (each.ports[port.number])
                ports.append(port.number);
        }
        if (!ports.isEmpty())
            switches.append(QJsonObject{
                {"depth", each.depth}, {"guid", text(each.node->guid)}, {"name", each.node->name}, {"ports", ports}});
    }
    const bool rooted = tree.root != MulticastTree::Root::None;
    return {{"root", rooted ? text(tree.switches.front().node->guid) : QJsonValue()},
            {"switches", switches},
            {"verified", tree.verified}};
}

} // namespace

QString meaningText(Gid mgid)
{
    static const std::map<QString, const char*> names{{"224.0.0.1", QT_TRANSLATE_NOOP("Groups", "all hosts")},
                                                      {"224.0.0.2", QT_TRANSLATE_NOOP("Groups", "all routers")},
                                                      {"224.0.0.22", "IGMP"},
                                                      {"224.0.0.251", "mDNS"},
                                                      {"ff02::1", QT_TRANSLATE_NOOP("Groups", "all nodes")},
                                                      {"ff02::2", QT_TRANSLATE_NOOP("Groups", "all routers")},
                                                      {"ff02::16", "MLD"},
                                                      {"ff02::fb", "mDNS"}};
    const MgidMeaning meaning = analysis::meaningOf(mgid);
    if (meaning.kind == MgidMeaning::Kind::Broadcast)
        return Text::tr("IPoIB broadcast");
    const auto name = names.find(meaning.address);
    return name == names.end() ? meaning.address
                               : QStringLiteral("%1 (%2)").arg(meaning.address, Text::tr(name->second));
}

std::vector<GroupRow> groupRows(const analysis::Multicast& multicast, bool fold)
{
    std::vector<GroupRow> rows;
    GroupRow solicited;
    for (const CheckedGroup& each : multicast.groups) {
        if (fold && faultsOf(each) == 0 &&
            analysis::meaningOf(each.group.mgid).kind == MgidMeaning::Kind::SolicitedNode)
            solicited.push_back(&each);
        else
            rows.push_back({&each});
    }
    if (!solicited.empty())
        rows.push_back(std::move(solicited));
    return rows;
}

quint64 keyOf(const GroupRow& row)
{
    const Group& group = row.front()->group;
    return row.size() > 1 ? 1 : group.mgid ? keyOf(Subject(group.mgid)) : group.mlid.value;
}

Table groupTable(const analysis::MulticastPtr& multicast, std::vector<GroupRow> rows)
{
    // A folded row shows what its groups agree on.
    const auto common = [multicast](const std::function<Cell(const CheckedGroup&)>& cellOf) {
        return [multicast, cellOf](const GroupRow& row) {
            const Cell first = cellOf(*row.front());
            const auto agrees = [&](const CheckedGroup* each) { return cellOf(*each).text == first.text; };
            return row.size() == 1 || std::ranges::all_of(row, agrees)
                       ? first
                       : Cell{Text::tr("various"), {}, Cell::Tone::Quiet};
        };
    };
    const auto meaning = [](const GroupRow& row) {
        if (row.size() > 1)
            return Cell{Text::tr("IPv6 solicited-node")};
        const QString words = meaningText(row.front()->group.mgid);
        return words.isEmpty() ? noneCell() : Cell{words};
    };
    const auto mlids = [](const GroupRow& row) {
        std::set<Lid> used;
        for (const CheckedGroup* each : row)
            used.insert(each->group.mlid);
        return used.size() == 1 ? mlidCell(*row.front()) : Cell{Text::tr("%1 MLIDs").arg(used.size()), 0x10000};
    };
    const auto mgid = [](const GroupRow& row) {
        return row.size() == 1 ? mgidCell(*row.front())
                               : Cell{Text::tr("%n group(s)", nullptr, static_cast<int>(row.size()))};
    };
    const auto members = [common](const GroupRow& row) {
        Cell cell = common(membersCell)(row);
        if (row.size() > 1 && !row.front()->group.members.empty() && cell.tone != Cell::Tone::Quiet)
            cell.text = Text::tr("%1 each").arg(cell.text);
        return cell;
    };
    const std::size_t folded = !rows.empty() && rows.back().size() > 1 ? rows.size() - 1 : rows.size();
    Table table =
        TableOf<GroupRow>(std::move(rows))
            .text(Text::tr("Meaning"), meaning)
            .text(Text::tr("vFabric"),
                  common([multicast](const CheckedGroup& each) { return vfabricCell(*multicast->snapshot, each); }))
            .identifier(Text::tr("MGID"), mgid)
            .identifier(Text::tr("MLID"), mlids)
            .number(Text::tr("Members"), members)
            .text(Text::tr("Tree"), common(treeCell))
            .number(Text::tr("SL"), common(slCell))
            .number(Text::tr("MTU"), common(mtuCell))
            .number(Text::tr("Rate"), common(rateCell))
            .identifier(Text::tr("Q_Key"), common(qkeyCell))
            .text(Text::tr("Well-known"), common(wellKnownCell))
            .subject([](const GroupRow& row) {
                return row.size() == 1 && row.front()->group.mgid ? Subject(row.front()->group.mgid) : Subject();
            })
            .key([](const GroupRow& row) { return keyOf(row); });
    // The folded row may stand for a group of every host, which is too many to go through at each painting.
    for (Column& column : folded < table.rows ? std::span(table.columns) : std::span<Column>())
        column.cell = [folded, known = column.cell(folded), cell = column.cell](std::size_t row) {
            return row == folded ? known : cell(row);
        };
    return table;
}

Table groupMemberTable(const analysis::MulticastPtr& multicast, const Group& group)
{
    const auto topology = multicast->snapshot->topology;
    const Group kind{.membersKnown = group.membersKnown};
    return TableOf<GroupMember>(group.members)
        .text(Text::tr("Member"), [topology](const GroupMember& member) { return topology->portName(member.port); })
        .text(Text::tr("Join state"), [kind](const GroupMember& member) { return joinStateCell(kind, member); })
        .identifier(Text::tr("Port GUID"), [](const GroupMember& member) { return text(member.port); })
        .text(Text::tr("Cabled to"),
              [topology](const GroupMember& member) {
                  return attachmentCell(*topology, topology->portByGuid(member.port));
              })
        .subject([topology](const GroupMember& member) {
            const PortView view = topology->portByGuid(member.port);
            return view ? Subject(view.ref()) : Subject();
        })
        .key([](const GroupMember& member) { return member.port.value; });
}

Table refusalTable(const analysis::MulticastPtr& multicast, const Group& group)
{
    using analysis::JoinCheck;
    const auto compared = [](const JoinCheck& check, int has, int needs, QString (*format)(int)) {
        if (has == 0)
            return unknownCell();
        return has < needs ? Cell{Text::tr("%1, needs %2").arg(format(has), format(needs)), has,
                                  check.port.node->isSwitch() ? Cell::Tone::Quiet : Cell::Tone::Error}
                           : Cell{format(has), has, Cell::Tone::Quiet};
    };
    // Hosts come first, since hardly any switch wants to join.
    std::vector<JoinCheck> refused = analysis::refusedPorts(*multicast->snapshot, group);
    std::ranges::stable_sort(refused, [](const JoinCheck& a, const JoinCheck& b) {
        const Node& x = *a.port.node;
        const Node& y = *b.port.node;
        return x.isSwitch() != y.isSwitch() ? y.isSwitch() : compareNames(x.name, y.name) < 0;
    });
    return TableOf<JoinCheck>(std::move(refused))
        .text(Text::tr("Port"), [](const JoinCheck& check) { return check.port.name(); })
        .text(Text::tr("State"),
              [](const JoinCheck& check) {
                  return Cell{word(check.port.port->state), {}, check.inactive ? Cell::Tone::Error : Cell::Tone::Quiet};
              })
        .text(Text::tr("Rate"),
              [compared, rate = group.rate](const JoinCheck& check) {
                  return compared(check, check.port.port->mode.megabits(), rate, rateText);
              })
        .text(Text::tr("MTU"),
              [compared, mtu = group.mtu](const JoinCheck& check) {
                  return compared(check, check.port.port->mtu, mtu, mtuText);
              })
        .text(Text::tr("Cabled to"),
              [multicast](const JoinCheck& check) {
                  return check.port.node->isSwitch()
                             ? Cell{Text::tr("none: the switch's own port"), {}, Cell::Tone::Quiet}
                             : attachmentCell(*multicast->snapshot->topology, check.port);
              })
        .subject([](const JoinCheck& check) { return check.port.ref(); });
}

Table treeTable(const analysis::MulticastPtr& multicast, const MulticastTree& tree)
{
    using Switch = MulticastTree::Switch;
    return TableOf<Switch>(tree.switches)
        .number(Text::tr("Depth"), [](const Switch& each) { return Cell{QString::number(each.depth), each.depth}; })
        .text(Text::tr("Switch"), [](const Switch& each) { return each.node->name; })
        .text(Text::tr("Below"),
              [multicast](const Switch& each) {
                  return attachmentCell(*multicast->snapshot->topology, {each.node, each.node->port(each.up)});
              })
        .text(Text::tr("Forwards to ports"), [](const Switch& each) {
            return each.unread ? unknownCell() : each.ports.none() ? noneCell() : Cell{portList(each.ports)};
        });
}

Details detailsOf(const analysis::Multicast& multicast, const CheckedGroup& checked)
{
    const Group& group = checked.group;
    const QString meaning = meaningText(group.mgid);
    Details details{group.mgid ? text(group.mgid) : Text::tr("MLID %1").arg(hexText(group.mlid.value, 4)),
                    meaning.isEmpty() ? Text::tr("Multicast group") : Text::tr("Multicast group: %1").arg(meaning)};
    details.sections.push_back({Text::tr("Group"),
                                {{Text::tr("vFabric"), vfabricCell(*multicast.snapshot, checked)},
                                 {Text::tr("MLID"), mlidCell(checked), true},
                                 {Text::tr("SL"), slCell(checked)},
                                 {Text::tr("MTU"), mtuCell(checked)},
                                 {Text::tr("Rate"), rateCell(checked)},
                                 {Text::tr("Q_Key"), qkeyCell(checked), true},
                                 {Text::tr("Well-known"), wellKnownCell(checked)},
                                 {Text::tr("Tree"), treeCell(checked)}}});
    Details::Section members{Text::tr("Members"), {{Text::tr("All"), membersCell(checked)}}};
    if (group.membersKnown) {
        for (int bit = 0; const QString& name : joinStateNames()) {
            const auto holds = [&](const GroupMember& member) { return (member.joinState >> bit & 1) != 0; };
            members.rows.push_back({name, countCell(std::ranges::count_if(group.members, holds))});
            ++bit;
        }
        members.rows.push_back(
            {Text::tr("by proxy"), countCell(std::ranges::count_if(group.members, &GroupMember::proxy))});
    }
    details.sections.push_back(std::move(members));
    for (Details::Section& section : detailsOf(*multicast.snapshot, Subject(group.mgid)).sections) {
        if (!section.bytes.isEmpty())
            details.sections.push_back(std::move(section));
    }
    return details;
}

QString mlidUsage(const analysis::Multicast& multicast)
{
    if (!multicast.smallestTable)
        return Text::tr("%n MLID(s) in use", nullptr, static_cast<int>(multicast.mlidsUsed));
    return Text::tr("%L1 of %L2 MLIDs in use").arg(multicast.mlidsUsed).arg(multicast.smallestTable->multicastCap);
}

QString sourceText(const analysis::Multicast& multicast)
{
    const auto direct = multicast.tables.askedDirectly;
    if (direct == 0)
        return Text::tr("The tables are the manager's copy.");
    if (std::cmp_equal(direct, std::ranges::count_if(multicast.snapshot->topology->nodes(), &Node::isSwitch)))
        return Text::tr("The tables come from the switches.");
    return Text::tr("The tables are the manager's copy, but for %n switch(es) that it does not show.", nullptr,
                    static_cast<int>(direct));
}

QString rootText(const CheckedGroup& checked)
{
    const MulticastTree& tree = *checked.tree;
    const QString root = tree.switches.empty() ? QString() : tree.switches.front().node->name;
    switch (tree.root) {
    case MulticastTree::Root::OnlySwitch: return Text::tr("%1 is the tree's only switch.").arg(root);
    case MulticastTree::Root::HighestTier:
        return Text::tr("Tables record no root: %1 is on top as the tree's highest switch.").arg(root);
    case MulticastTree::Root::Centre:
        return Text::tr("Tables record no root: %1 is on top as the most central of the tree's highest switches.")
            .arg(root);
    case MulticastTree::Root::None: break;
    }
    if (!checked.group.mlid)
        return Text::tr("The SA hides this group from our port, and no tree could be matched with it.");
    return checked.group.members.size() > 1
               ? Text::tr("No switch that was read has an entry for this group.")
               : Text::tr(
                     "No switch that was read has an entry for this group. With fewer than two members it needs none.");
}

QString spreadText(PortView sender, const analysis::Spread& spread)
{
    QString sentence = Text::tr("From %1: %n receiver(s), depth %2, largest fan-out %3.", nullptr, spread.receivers)
                           .arg(sender.name(), QString::number(spread.depth), QString::number(spread.fanOut));
    if (spread.missed > 0)
        sentence += u' ' + Text::tr("It misses %n member(s).", nullptr, spread.missed);
    return sentence;
}

QJsonObject toJson(const analysis::Multicast& multicast, const CheckedGroup& checked)
{
    const Group& group = checked.group;
    QJsonArray members;
    for (const GroupMember& member : group.members) {
        QJsonObject json{{"guid", text(member.port)}, {"name", multicast.snapshot->topology->portName(member.port)}};
        if (group.membersKnown) {
            json.insert(u"joinState", member.joinState);
            json.insert(u"proxy", member.proxy);
        }
        members.append(json);
    }
    QJsonArray findings;
    for (const Finding& finding : checked.findings)
        findings.append(toJson(finding));
    const auto known = [](bool isKnown, const QJsonValue& value) { return isKnown ? value : QJsonValue(); };
    const bool described = checked.origin != Origin::Tables;
    return {{"mgid", known(described, text(group.mgid))},
            {"mlid", known(static_cast<bool>(group.mlid), hexText(group.mlid.value, 4))},
            {"meaning", known(described, meaningText(group.mgid))},
            {"origin", checked.origin == Origin::Sa ? "sa"
                       : described                  ? "file"
                                                    : "tables"},
            {"pkey", known(group.pkey.isValid(), text(group.pkey))},
            {"sl", known(described, group.sl.value)},
            {"mtu", known(group.mtu > 0, group.mtu)},
            {"rateMbps", known(group.rate > 0, group.rate)},
            {"qkey", known(described, hexText(group.qkey, 8))},
            {"wellKnown", known(checked.wellKnown.has_value(), checked.wellKnown.value_or(false))},
            {"membersInferred", !group.membersKnown},
            {"members", members},
            {"tree", toJson(*checked.tree)},
            {"findings", findings}};
}

} // namespace heddle::present
