// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/details.h"

#include "analysis/vfabrics.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/layouts.h"
#include "present/opadetails.h"
#include "present/words.h"
#include "wire/ib/sa.h"

#include <QCoreApplication>
#include <QLocale>

namespace heddle::present {
namespace {

using Row = Details::Row;
using Section = Details::Section;
using wire::Show;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Details)
};

Cell linked(const Snapshot& snapshot, const Subject& subject)
{
    return {.text = nameOf(snapshot, subject), .link = subject};
}

Subject subjectOf(const PortView& view)
{
    return view ? Subject(view.ref()) : Subject();
}

Cell valueOf(const Snapshot& snapshot, const wire::Field& field, ByteView bytes)
{
    const Topology& topology = *snapshot.topology;
    const std::uint64_t value = field.width <= 64 ? get(bytes, field) : 0;
    switch (field.show) {
    case Show::Number: return {QString::number(value)};
    case Show::Hex: return {hexText(value, (field.width + 3) / 4)};
    case Show::Lid: return {.text = QString::number(value), .link = subjectOf(topology.portByLid(Lid(value)))};
    case Show::Guid:
        return {.text = text(Guid(value)),
                .link =
                    topology.node(Guid(value)) ? PortRef{Guid(value), 0} : subjectOf(topology.portByGuid(Guid(value)))};
    case Show::PKey: return {.text = text(PKey(value)), .link = PKey(value).isValid() ? PKey(value).base() : Subject()};
    case Show::Gid: {
        const Gid gid = getGid(bytes, field);
        return {.text = text(gid), .link = gid.isMulticast() ? gid : subjectOf(topology.portByGuid(Guid(gid.low)))};
    }
    case Show::Text: return {QString::fromStdString(std::string(getText(bytes, field)))};
    case Show::Key: return hiddenCell(Text::tr("Heddle keeps no keys."));
    case Show::Data: break;
    }
    return {Text::tr("%n byte(s)", nullptr, field.width / 8), {}, Cell::Tone::Quiet};
}

void addFields(Details& details, const Snapshot& snapshot, const wire::Layout& layout, const QByteArray& bytes)
{
    if (!bytes.isEmpty())
        details.sections.push_back(fieldsOf(snapshot, layout, bytes));
}

Section keysOf(const Snapshot& snapshot, const Node& node, const Port& port)
{
    const auto table = snapshot.keys->find(port.guid);
    if (table == snapshot.keys->end())
        return {Text::tr("P_Keys"),
                {{Text::tr("Table"), unknownCell(Text::tr("This port's table has not been read."))}}};
    Section section;
    for (std::size_t i = 0; i < table->second.size(); ++i) {
        if (const PKey key = table->second[i]; key.isValid()) {
            Cell cell = linked(snapshot, key.base());
            cell.text += ", " + word(key.isFull() ? Membership::Full : Membership::Limited);
            section.rows.push_back({QStringLiteral("%1: %2").arg(QString::number(i), text(key)), cell});
        }
    }
    section.title = Text::tr("P_Keys (%1 of %2)").arg(section.rows.size()).arg(node.partitionCap);
    return section;
}

Section portSection(const Snapshot& snapshot, const Node& node, const Port& port)
{
    Section section{port.number == 0 ? Text::tr("Management port") : Text::tr("Port %1").arg(port.number)};
    auto& rows = section.rows;
    rows.push_back({Text::tr("State"), port.state == PortState::Unknown ? unknownCell() : Cell{word(port.state)}});
    if (port.peer)
        rows.push_back({Text::tr("Cabled to"), linked(snapshot, port.peer)});
    if (port.isUp() && port.number != 0)
        rows.push_back({Text::tr("Link"), {linkText(port)}});
    if (port.isUp() && port.number != 0 && port.mtu)
        rows.push_back({Text::tr("MTU"), {mtuText(port.mtu)}});
    if (port.guid) {
        const QString last = port.lmc ? u'–' + QString::number(port.lid.value + (1U << port.lmc) - 1) : QString();
        rows.push_back({Text::tr("LID"), port.lid ? Cell{QString::number(port.lid.value) + last} : noneCell()});
        rows.push_back({Text::tr("Port GUID"), {text(port.guid)}, true});
    }
    if (node.isSwitch() && port.number != 0 && !port.portInfo.isEmpty())
        rows.push_back({Text::tr("Enforces P_Keys"),
                        {port.enforcesInbound || port.enforcesOutbound ? Text::tr("yes") : Text::tr("no")}});
    for (const Manager& manager : snapshot.managers) {
        if (port.guid && manager.port == port.guid)
            rows.push_back({Text::tr("Manager"), {word(manager.state)}});
    }
    return section;
}

Details detailsOf(const Snapshot& snapshot, PortRef ref)
{
    const PortView view = snapshot.topology->port(ref);
    if (!view)
        return {text(ref.node), Text::tr("Not on the fabric now")};
    const Node& node = *view.node;
    Details details{nameOf(snapshot, ref), node.isSwitch() ? (ref.port ? Text::tr("Switch port") : Text::tr("Switch"))
                                           : node.type == NodeType::Router ? Text::tr("Router")
                                                                           : Text::tr("Adapter")};
    std::vector<const Port*> shown;
    for (const Port& port : node.ports) {
        if (ref.port ? port.number == ref.port : static_cast<bool>(port.guid))
            shown.push_back(&port);
    }
    for (const Port* port : shown) {
        details.sections.push_back(portSection(snapshot, node, *port));
        if (port->guid)
            details.sections.push_back(keysOf(snapshot, node, *port));
    }
    details.sections.push_back(
        {Text::tr("Node"),
         {{Text::tr("Description"), {.text = node.description, .link = ref.port ? PortRef{node.guid, 0} : Subject()}},
          {Text::tr("Node GUID"), {text(node.guid)}, true},
          {Text::tr("Ports"), countCell(node.ports.size() - 1)}}});
    if (node.isSwitch() && ref.port == 0) {
        Section cables{Text::tr("Cables")};
        for (const Port& port : node.ports) {
            if (port.peer)
                cables.rows.push_back({Text::tr("Port %1").arg(port.number), linked(snapshot, port.peer)});
        }
        details.sections.push_back(std::move(cables));
    }
    const Layouts& layouts = layoutsOf(snapshot.type);
    for (const Port* port : shown)
        addFields(details, snapshot, layouts.portInfo, port->portInfo);
    addFields(details, snapshot, layouts.nodeInfo, node.nodeInfo);
    addFields(details, snapshot, layouts.switchInfo, node.switchInfo);
    return details;
}

Details detailsOf(const Snapshot& snapshot, Gid mgid)
{
    Details details{text(mgid), Text::tr("Multicast group")};
    const auto group = std::ranges::find(*snapshot.groups, mgid, &Group::mgid);
    if (group == snapshot.groups->end()) {
        details.kind = Text::tr("A multicast group that is gone, or hidden from this port");
        return details;
    }
    details.sections.push_back(
        {Text::tr("Group"),
         {{Text::tr("vFabric"), linked(snapshot, group->pkey)},
          {Text::tr("MLID"), {hexText(group->mlid.value, 4)}, true},
          {Text::tr("SL"), {QString::number(group->sl.value)}},
          {Text::tr("MTU"), group->mtu ? Cell{mtuText(group->mtu)} : unknownCell()},
          {Text::tr("Rate"), group->rate ? Cell{rateText(group->rate)} : unknownCell()},
          {Text::tr("Q_Key"), {hexText(group->qkey, 8)}, true},
          {Text::tr("Members"), group->membersKnown
                                    ? countCell(group->members.size())
                                    : hiddenCell(Text::tr("The SA lists members only to holders of its key."))}}});
    addFields(details, snapshot, wire::ib::mcMemberRecord::layout, group->record);
    return details;
}

Section membersOf(const Snapshot& snapshot, const VFabric& vfabric)
{
    Section section{Text::tr("Members")};
    for (const bool full : {true, false}) {
        QStringList names;
        for (const Member& member : vfabric.members) {
            if (isFull(member.membership) == full)
                names << snapshot.topology->portName(member.port);
        }
        const QStringList ranges = foldNames(names);
        QString label = (full ? Text::tr("Full (%1)") : Text::tr("Limited (%1)")).arg(QLocale().toString(names.size()));
        constexpr int most = 12;
        for (const QString& range : ranges.mid(0, most))
            section.rows.push_back({std::exchange(label, {}), {range}});
        if (ranges.size() > most)
            section.rows.push_back(
                {{},
                 {Text::tr("and %n more", nullptr, static_cast<int>(ranges.size()) - most), {}, Cell::Tone::Quiet}});
    }
    return section;
}

} // namespace

Section fieldsOf(const Snapshot& snapshot, const wire::Layout& layout, const QByteArray& bytes)
{
    const ByteView view(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    Section section{QString::fromLatin1(layout.name), {}, bytes};
    for (const wire::Field& field : layout.fields) {
        if (covers(view, field))
            section.rows.push_back({QString::fromLatin1(field.name), valueOf(snapshot, field, view), true,
                                    field.bit / 8, (field.bit % 8 + field.width + 7) / 8});
    }
    return section;
}

Details detailsOf(const Snapshot& snapshot, const VFabric& vfabric)
{
    Details details{nameOf(vfabric), Text::tr("Virtual fabric")};
    Section settings{Text::tr("Settings"), {{Text::tr("P_Key"), {text(vfabric.pkey)}, true}}};
    if (vfabric.sl)
        settings.rows.push_back({Text::tr("SL"), {QString::number(vfabric.sl->value)}});
    if (vfabric.mtu)
        settings.rows.push_back({Text::tr("MTU"), {mtuText(*vfabric.mtu)}});
    if (vfabric.rate)
        settings.rows.push_back({Text::tr("Rate"), {rateText(*vfabric.rate)}});
    if (vfabric.bandwidth)
        settings.rows.push_back({Text::tr("Share"), {Text::tr("%1% when saturated").arg(*vfabric.bandwidth)}});
    std::ranges::move(recordRows(vfabric), std::back_inserter(settings.rows));
    for (const ServiceRange& range : vfabric.services)
        settings.rows.push_back(
            {Text::tr("Service"),
             {text(range.first) + (range.first == range.last ? QString() : u'–' + text(range.last))},
             true});
    details.sections.push_back(std::move(settings));
    details.sections.push_back(membersOf(snapshot, vfabric));

    Section groups{Text::tr("Multicast groups")};
    if (snapshot.groupsHidden(vfabric.pkey))
        groups.rows.push_back(
            {Text::tr("MGIDs"), hiddenCell(Text::tr("The SA shows a partition's groups only to its members."))});
    for (const Gid mgid : vfabric.groups | std::views::take(50))
        groups.rows.push_back({{}, linked(snapshot, mgid), true});
    if (!groups.rows.empty())
        details.sections.push_back(std::move(groups));
    addFields(details, snapshot, layoutsOf(snapshot.type).vfabric, vfabric.record);
    return details;
}

Details detailsOf(const Snapshot& snapshot, const Subject& subject)
{
    if (const auto* ref = std::get_if<PortRef>(&subject))
        return detailsOf(snapshot, *ref);
    if (const auto* mgid = std::get_if<Gid>(&subject))
        return detailsOf(snapshot, *mgid);
    if (const auto* key = std::get_if<PKey>(&subject)) {
        const VFabric* vfabric = analysis::findVFabric(snapshot, *key);
        return vfabric ? detailsOf(snapshot, *vfabric) : Details{text(*key), Text::tr("No port holds this P_Key")};
    }
    return {};
}

Details detailsOf(const Snapshot& snapshot, const Notice& notice)
{
    const Trap& trap = notice.trap;
    Details details{notice.summary, notice.origin == Notice::Origin::Inferred
                                        ? Text::tr("Inferred by comparing snapshots")
                                    : notice.origin == Notice::Origin::Gap ? Text::tr("Subscription")
                                                                           : Text::tr("Notice")};
    Section facts{Text::tr("Event"),
                  {{Text::tr("Time"), {notice.time.toLocalTime().toString(u"yyyy-MM-dd hh:mm:ss.zzz")}},
                   {Text::tr("Severity"), severityCell(notice.severity)}}};
    if (trap.number >= 0)
        facts.rows.push_back({Text::tr("Trap"), {QString::number(trap.number)}});
    if (!notice.name.isEmpty())
        facts.rows.push_back({Text::tr("About"), {.text = notice.name, .link = notice.subject}});
    if (notice.neighbour)
        facts.rows.push_back({Text::tr("Cabled to"), linked(snapshot, notice.neighbour)});
    if (const PortView issuer = snapshot.topology->portByLid(trap.issuer))
        facts.rows.push_back({Text::tr("Issued by"), linked(snapshot, issuer.ref())});
    details.sections.push_back(std::move(facts));
    const Layouts& layouts = layoutsOf(notice.format);
    addFields(details, snapshot, layouts.notice, trap.raw);
    if (const wire::Layout detail = layouts.noticeDetails(trap.number); !detail.fields.empty())
        addFields(details, snapshot, detail, trap.raw);
    return details;
}

} // namespace heddle::present
