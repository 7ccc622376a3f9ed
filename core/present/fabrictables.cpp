// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/fabrictables.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/diagram.h"
#include "present/opadetails.h"
#include "present/words.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace heddle::present {
namespace {

struct Tables {
    Q_DECLARE_TR_FUNCTIONS(Tables)
};

Cell lidCell(Lid lid)
{
    return lid ? Cell{QString::number(lid.value), lid.value} : noneCell();
}

Cell stateCell(PortState state)
{
    if (state == PortState::Unknown)
        return unknownCell();
    return {word(state), {}, state == PortState::Active ? Cell::Tone::Plain : Cell::Tone::Warning};
}

Cell portCell(const PortView& view)
{
    return view ? Cell{.text = view.name(), .link = view.ref()} : noneCell();
}

Lid firstLid(const Node& node)
{
    const auto port = std::ranges::find_if(node.ports, [](const Port& each) { return static_cast<bool>(each.lid); });
    return port == node.ports.end() ? Lid() : port->lid;
}

Cell memberCount(const Snapshot& snapshot, const VFabric& vfabric, bool full)
{
    if (snapshot.keys->size() <= 1 && snapshot.topology->endPorts().size() > 1)
        return snapshot.keysRead ? hiddenCell(unreadPorts(snapshot)) : unknownCell();
    Cell cell = countCell(
        std::ranges::count(vfabric.members, full, [](const Member& each) { return isFull(each.membership); }));
    if (snapshot.keys->size() < snapshot.topology->endPorts().size())
        cell.text.prepend(QStringLiteral("≥ "));
    return cell;
}

// Where no file names a vFabric, its settings show only in its broadcast group.
Cell settingCell(const Snapshot& snapshot, const VFabric& vfabric, std::optional<int> value, QString (*format)(int))
{
    if (value)
        return {format(*value), *value};
    if (!vfabric.record.isEmpty())
        return {Tables::tr("no limit"), std::numeric_limits<int>::max(), Cell::Tone::Quiet};
    if (!vfabric.name.isEmpty())
        return noneCell();
    const QString why = Tables::tr("Only the manager's files or a broadcast group that this port may see can tell.");
    return snapshot.groupsHidden(vfabric.pkey) ? hiddenCell(why) : unknownCell(why);
}

template <typename T>
QJsonValue orNull(const std::optional<T>& value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

std::optional<int> slOf(const VFabric& vfabric)
{
    return vfabric.sl ? std::optional<int>(vfabric.sl->value) : std::nullopt;
}

QLatin1String pick(std::initializer_list<const char*> names, auto index)
{
    return QLatin1String(std::data(names)[static_cast<std::size_t>(index)]);
}

struct Host {
    QString name;
    std::vector<const Node*> adapters;
};

std::vector<Host> hostsOf(const Topology& topology)
{
    std::vector<Host> hosts;
    QHash<QString, std::size_t> byName;
    for (const Node& node : topology.nodes() | std::views::filter(&Node::isHostAdapter)) {
        if (!byName.contains(hostOf(node))) {
            byName.insert(hostOf(node), hosts.size());
            hosts.push_back({hostOf(node)});
        }
        hosts[byName.value(hostOf(node))].adapters.push_back(&node);
    }
    return hosts;
}

} // namespace

Table nodeTable(const SnapshotPtr& snapshot)
{
    const std::shared_ptr<const std::vector<Node>> nodes(snapshot->topology, &snapshot->topology->nodes());
    return TableOf<Node>(nodes)
        .text(Tables::tr("Name"), [](const Node& node) { return node.name; })
        .text(Tables::tr("Type"),
              [](const Node& node) {
                  return node.isAggregationNode() ? Tables::tr("aggregation node") : word(node.type);
              })
        .identifier(Tables::tr("Node GUID"), [](const Node& node) { return text(node.guid); })
        .number(Tables::tr("LID"), [](const Node& node) { return lidCell(firstLid(node)); })
        .number(Tables::tr("Cables"),
                [](const Node& node) {
                    return countCell(std::ranges::count_if(
                        node.ports, [](const Port& port) { return static_cast<bool>(port.peer); }));
                })
        .number(Tables::tr("Ports"), [](const Node& node) { return countCell(node.ports.size() - 1); })
        .text(Tables::tr("Description"), [](const Node& node) { return node.description; })
        .subject([](const Node& node) { return PortRef{node.guid, 0}; });
}

Table hostTable(const std::shared_ptr<const Topology>& topology)
{
    const auto switches = [topology](const Host& host) {
        QStringList names;
        for (const Node* adapter : host.adapters) {
            for (const Port& port : adapter->ports) {
                if (const Node* far = topology->node(port.peer.node))
                    names << shortName(*far);
            }
        }
        names.removeDuplicates();
        return names.isEmpty() ? noneCell() : Cell{foldNames(names).join(u", ")};
    };
    const auto rate = [](const Host& host) {
        int megabits = 0;
        for (const Node* adapter : host.adapters) {
            for (const Port& port : adapter->ports)
                megabits += port.peer ? port.mode.megabits() : 0;
        }
        return megabits > 0 ? Cell{rateText(megabits), megabits} : unknownCell();
    };
    return TableOf<Host>(hostsOf(*topology))
        .text(Tables::tr("Host"), [](const Host& host) { return host.name; })
        .number(Tables::tr("Adapters"), [](const Host& host) { return countCell(host.adapters.size()); })
        .number(Tables::tr("Total rate"), rate)
        .text(Tables::tr("Cabled to"), switches)
        .subject([](const Host& host) { return PortRef{host.adapters.front()->guid, 0}; });
}

Table cableTable(const SnapshotPtr& snapshot)
{
    std::vector<Cable> cables = snapshot->topology->cables();
    for (Cable& cable : cables) {
        if (!cable.a.node->isSwitch())
            std::swap(cable.a, cable.b);
    }
    const auto number = [](const PortView& end) { return Cell{QString::number(end.port->number), end.port->number}; };
    return TableOf<Cable>(std::move(cables))
        .text(Tables::tr("From"), [keep = snapshot->topology](const Cable& cable) { return cable.a.node->name; })
        .number(Tables::tr("Port"), [number](const Cable& cable) { return number(cable.a); })
        .text(Tables::tr("To"),
              [](const Cable& cable) { return Cell{.text = cable.b.node->name, .link = cable.b.ref()}; })
        .number(Tables::tr("Port"), [number](const Cable& cable) { return number(cable.b); })
        .text(Tables::tr("State"),
              [](const Cable& cable) { return stateCell(std::min(cable.a.port->state, cable.b.port->state)); })
        .text(Tables::tr("Link"),
              [](const Cable& cable) { return Cell{linkText(*cable.a.port), cable.a.port->mode.megabits()}; })
        .subject([](const Cable& cable) { return cable.a.ref(); });
}

Table vfabricTable(const SnapshotPtr& snapshot, Snapshot::Part<std::vector<VFabric>> vfabrics)
{
    return TableOf<VFabric>(std::move(vfabrics))
        .text(Tables::tr("Name"),
              [](const VFabric& each) {
                  if (each.name.isEmpty() && each.pkey != defaultPKey)
                      return Cell{Tables::tr("unnamed"),
                                  {},
                                  Cell::Tone::Unseen,
                                  Tables::tr("No file that Heddle has read names this P_Key.")};
                  return Cell{nameOf(each)};
              })
        .identifier(Tables::tr("P_Key"), [](const VFabric& each) { return Cell{text(each.pkey), each.pkey.value}; })
        .number(Tables::tr("Full"), [snapshot](const VFabric& each) { return memberCount(*snapshot, each, true); })
        .number(Tables::tr("Limited"), [snapshot](const VFabric& each) { return memberCount(*snapshot, each, false); })
        .number(Tables::tr("SL"),
                [snapshot](const VFabric& each) {
                    return settingCell(*snapshot, each, slOf(each), [](int sl) { return QString::number(sl); });
                })
        .number(Tables::tr("MTU"),
                [snapshot](const VFabric& each) { return settingCell(*snapshot, each, each.mtu, mtuText); })
        .number(Tables::tr("Rate"),
                [snapshot](const VFabric& each) { return settingCell(*snapshot, each, each.rate, rateText); })
        .number(Tables::tr("Groups"),
                [snapshot](const VFabric& each) {
                    return snapshot->groupsHidden(each.pkey)
                               ? hiddenCell(Tables::tr("The SA shows a partition's groups only to its members."))
                               : countCell(each.groups.size());
                })
        .subject([](const VFabric& each) { return each.pkey; })
        .key([](const VFabric& each) { return each.record.isEmpty() ? each.pkey.value : qHash(each.name); });
}

Table memberTable(const SnapshotPtr& snapshot, const VFabric& vfabric)
{
    const auto view = [snapshot](const Member& member) { return snapshot->topology->portByGuid(member.port); };
    return TableOf<Member>(vfabric.members)
        .text(Tables::tr("Member"),
              [snapshot](const Member& member) { return snapshot->topology->portName(member.port); })
        .text(Tables::tr("Membership"), [](const Member& member) { return word(member.membership); })
        .number(Tables::tr("Index"),
                [snapshot, key = vfabric.pkey](const Member& member) {
                    const auto table = snapshot->keys->find(member.port);
                    if (table == snapshot->keys->end())
                        return unknownCell();
                    const auto index = std::ranges::find(table->second, key, &PKey::base) - table->second.begin();
                    return Cell{QString::number(index), index};
                })
        .identifier(Tables::tr("Port GUID"), [](const Member& member) { return text(member.port); })
        .number(Tables::tr("LID"),
                [view](const Member& member) { return view(member) ? lidCell(view(member).port->lid) : noneCell(); })
        .text(Tables::tr("Cabled to"),
              [snapshot, view](const Member& member) {
                  return portCell(view(member) ? snapshot->topology->port(view(member).port->peer) : PortView());
              })
        .subject([view](const Member& member) { return view(member) ? Subject(view(member).ref()) : Subject(); })
        .key([](const Member& member) { return member.port.value; });
}

Table findingTable(std::vector<Finding> findings)
{
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    return TableOf<Finding>(std::move(findings))
        .text(Tables::tr("Severity"), [](const Finding& each) { return severityCell(each.severity); })
        .text(Tables::tr("Finding"),
              [](const Finding& each) { return Cell{.text = each.message, .tip = each.message}; })
        .subject([](const Finding& each) { return each.subject; })
        .key([](const Finding& each) { return qHash(each.message); });
}

QString unreadPorts(const Snapshot& snapshot)
{
    std::vector<Guid> unread;
    for (const PortView& view : snapshot.topology->endPorts()) {
        if (snapshot.keysRead && !snapshot.keys->contains(view.port->guid))
            unread.push_back(view.port->guid);
    }
    if (unread.empty())
        return {};
    return Tables::tr("The P_Keys of %n port(s) could not be read, so members may be missing: %1. They are silent, or "
                      "closed to this port for want of an M_Key or of full membership.",
                      nullptr, static_cast<int>(unread.size()))
        .arg(describePorts(*snapshot.topology, unread, 3));
}

QJsonObject toJson(const Snapshot& snapshot, const VFabric& vfabric)
{
    QJsonArray members;
    for (const Member& member : vfabric.members)
        members.append(QJsonObject{{"guid", text(member.port)},
                                   {"membership", pick({"none", "limited", "full", "both"}, member.membership)},
                                   {"name", snapshot.topology->portName(member.port)}});
    QJsonArray groups;
    for (const Gid mgid : vfabric.groups)
        groups.append(text(mgid));
    const bool named = !vfabric.name.isEmpty() || vfabric.pkey == defaultPKey;
    const QJsonObject common{{"name", named ? nameOf(vfabric) : QJsonValue()},
                             {"index", vfabric.index},
                             {"pkey", text(vfabric.pkey)},
                             {"sl", orNull(slOf(vfabric))},
                             {"mtu", orNull(vfabric.mtu)},
                             {"rateMbps", orNull(vfabric.rate)},
                             {"bandwidth", orNull(vfabric.bandwidth)},
                             {"members", members},
                             {"groups", snapshot.groupsHidden(vfabric.pkey) ? QJsonValue() : groups}};
    QJsonObject json = recordJson(vfabric);
    for (const QString& key : common.keys())
        json.insert(key, common[key]);
    return json;
}

QJsonObject toJson(const Finding& finding)
{
    return {{"severity", pick({"info", "warning", "error"}, finding.severity)},
            {"kind", finding.kind},
            {"message", finding.message}};
}

} // namespace heddle::present
