// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/labcopy.h"

#include "fabric/text.h"
#include "policy/opensm/model.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace heddle::policy::opensm {
namespace {

struct LabCopy {
    Q_DECLARE_TR_FUNCTIONS(LabCopy)
};

constexpr Guid standInGuid(0x0200'c903'ffff'fff0); // locally administered
constexpr qsizetype mostMessages = 200;

bool goesToTheLab(const QString& option)
{
    static const QRegularExpression known(
        "^(qos|qos_((ca|sw0|swe|rtr)_)?(max_vls|high_limit|vlarb_high|vlarb_low|sl2vl)|max_op_vls|allow_both_pkeys|"
        "keep_pkey_indexes|part_enforce|no_partition_enforcement|disable_multicast|consolidate_ipv6_snm_req|"
        "ipoib_mcgroup_creation_validation|mcgroup_join_validation|use_original_extended_sa_rates_only)$");
    return known.match(option).hasMatch();
}

// Each port keeps its GUID and its cable.
void swapWithFirst(std::vector<Node>& nodes, const Topology& topology, PortView view)
{
    Node& node = nodes[topology.indexOf(*view.node)];
    std::swap(node.ports[1], node.ports[view.port->number]);
    for (const PortNumber number : {PortNumber(1), view.port->number}) {
        Port& port = node.ports[number];
        port.number = number;
        if (const Node* peer = topology.node(port.peer.node))
            nodes[topology.indexOf(*peer)].ports[port.peer.port].peer.port = number;
    }
}

Node standInAt(Node& leaf)
{
    const auto slot = static_cast<PortNumber>(leaf.ports.size());
    leaf.setPortCount(slot);
    Node node{.guid = standInGuid, .description = QStringLiteral("rehearsal manager")};
    node.setPortCount(1);
    node.ports[1].guid = standInGuid;
    node.ports[1].peer = {leaf.guid, slot};
    leaf.ports[slot].peer = {node.guid, 1};
    node.ports[1].mode = leaf.ports[slot].mode = {4, Speed::Hdr};
    return node;
}

} // namespace

Result<LabFabric> labFabric(const Snapshot& snapshot, const FileSet& files)
{
    const Topology& topology = *snapshot.topology;
    const PortView manager = topology.portByGuid(managerOf(files, snapshot));
    std::vector<Node> nodes = topology.nodes();
    if (manager && manager.node->type == NodeType::Adapter && manager.port->peer) {
        QString remark;
        if (manager.port->number != 1) {
            swapWithFirst(nodes, topology, manager);
            remark = LabCopy::tr("The lab's manager needs port 1, so ports 1 and %1 of %2 change places, with their "
                                 "GUIDs and cables.")
                         .arg(QString::number(manager.port->number), manager.node->name);
        }
        return LabFabric{Topology(std::move(nodes)), manager.node->guid, {}, remark};
    }

    const auto fitness = [&](const Node& node) {
        return std::tuple(node.isSwitch() && node.ports.size() < 255, manager && node.guid == manager.node->guid,
                          std::ranges::count_if(node.ports, [](const Port& port) { return bool(port.peer); }));
    };
    const auto leaf = std::ranges::max_element(nodes, {}, fitness);
    if (leaf == nodes.end() || !std::get<0>(fitness(*leaf)))
        return fail(LabCopy::tr("The manager's adapter is not in the topology, and no switch could take another."));
    const QString remark =
        manager ? LabCopy::tr("The lab's manager needs an adapter, so a made-up one stands in for %1, whose own keys "
                              "are not compared.")
                      .arg(manager.name())
                : LabCopy::tr("The manager's port is not known, so a made-up adapter runs it, and SELF stands for none "
                              "of these ports.");
    nodes.push_back(standInAt(*leaf));
    return LabFabric{Topology(std::move(nodes)), standInGuid, manager ? manager.port->guid : Guid(), remark};
}

LabFiles labFiles(const FileSet& files)
{
    LabFiles made;
    const auto exists = [&](Role role) { return files.find(role) && files.find(role)->exists; };
    if (exists(Role::VFabrics) || exists(Role::Generated)) {
        made.partitions = generatedPart(files) + files.bytes(Role::VFabrics);
        // Fatal to the lab's OpenSM, and there are no virtual ports for it to name.
        if (files.arguments.value("dialect") == "nvidia")
            made.partitions->replace("ALL_VCAS", "NONE    ");
    }
    if (exists(Role::QosPolicy))
        made.qosPolicy = files.bytes(Role::QosPolicy);
    const Options options(files.bytes(Role::Options));
    for (const auto& [name, line] : options.lines().asKeyValueRange()) {
        if (goesToTheLab(name))
            made.options += name + ' ' + line.value + '\n';
    }
    for (const auto& [name, value] : files.arguments.asKeyValueRange()) {
        if (goesToTheLab(name))
            made.options += (name + u' ' + value.simplified().left(100) + u'\n').toUtf8();
    }
    return made;
}

QStringList optionsLeftOut(const FileSet& before, const FileSet& after)
{
    const Options was(blankKeys(before.bytes(Role::Options)));
    const Options is(blankKeys(after.bytes(Role::Options)));
    QStringList names;
    for (const QByteArray& name : was.lines().keys() + is.lines().keys()) {
        if (was.value(name) != is.value(name) && !goesToTheLab(name))
            names << QString::fromUtf8(name);
    }
    names.removeDuplicates();
    return names;
}

std::vector<Group> dumpedGroups(const QByteArray& dump)
{
    static const QRegularExpression line(R"(^MC Group .* mgid=(\w+):(\w+) .* qkey=(\w+) mlid=(\w+) mtu=(\w+) .*)"
                                         R"( pkey=(\w+) rate=(\w+) .* sl_flow_hop=(\w+))",
                                         QRegularExpression::MultilineOption);
    std::vector<Group> groups;
    for (const QRegularExpressionMatch& match : line.globalMatch(QString::fromLatin1(dump))) {
        const auto field = [&](int index) { return match.captured(index).toULongLong(nullptr, 0); };
        // The top two bits of the MTU and the rate are selectors.
        groups.push_back({.mgid = {field(1), field(2)},
                          .mlid = Lid(field(4)),
                          .pkey = PKey(field(6)),
                          .sl = ServiceLevel(field(8) >> 28),
                          .mtu = mtuBytes(static_cast<int>(field(5) & 0x3f)).value_or(0),
                          .rate = rateMegabits(static_cast<int>(field(7) & 0x3f)).value_or(0),
                          .qkey = static_cast<std::uint32_t>(field(3))});
    }
    std::ranges::sort(groups, {}, &Group::mgid);
    return groups;
}

QStringList logMessages(const QByteArray& log, const QString& labFolder, const FileSet& files)
{
    static const QRegularExpression stamp(R"(^.{10,40}? \[[[:xdigit:]]+\] 0x[[:xdigit:]]+ -> )",
                                          QRegularExpression::MultilineOption);
    QString all = QString::fromUtf8(log).remove(stamp);
    for (const auto& [role, name] : {std::pair(Role::VFabrics, "/partitions.conf"),
                                     {Role::QosPolicy, "/qos-policy.conf"},
                                     {Role::Options, "/opensm.conf"}}) {
        if (const File* file = files.find(role))
            all.replace(labFolder + name, file->name());
    }
    QStringList messages;
    for (const QString& line : all.remove(labFolder + u'/').split(u'\n'))
        messages << line.trimmed();
    messages.removeDuplicates();
    messages.removeAll(QString());
    if (const auto more = static_cast<int>(messages.size() - mostMessages); more > 0) {
        messages.resize(mostMessages);
        messages << LabCopy::tr("(%n more line(s) follow.)", nullptr, more);
    }
    return messages;
}

} // namespace heddle::policy::opensm
