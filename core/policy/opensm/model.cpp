// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/model.h"

#include "fabric/text.h"

#include <QCoreApplication>

namespace heddle::policy::opensm {
namespace {

struct OpenSmModel {
    Q_DECLARE_TR_FUNCTIONS(OpenSmModel)
};

bool isMember(const Partition& partition, Guid port)
{
    return std::ranges::binary_search(partition.members, port, {}, &Member::port);
}

} // namespace

Guid managerOf(const FileSet& files, const Snapshot& snapshot)
{
    if (files.managerPort)
        return files.managerPort;
    return snapshot.managers.empty() ? Guid() : snapshot.managers.front().port;
}

QByteArray generatedPart(const FileSet& files)
{
    const QByteArray bytes = files.bytes(Role::Generated);
    return bytes.isEmpty() || bytes.endsWith('\n') ? bytes : bytes + '\n';
}

Model::Model(FileSet fileSet, const Snapshot& fabric, const Configuration* running)
    : files(std::move(fileSet)), snapshot(fabric), options(files.bytes(Role::Options)),
      nvidia(files.arguments.value("dialect") == "nvidia"), ports(*fabric.topology, managerOf(files, fabric)),
      generated(generatedPart(files)), text(generated + files.bytes(Role::VFabrics)),
      file(readPartitions(text, nvidia)), m_running(running)
{
    reading.qos = files.arguments.contains("qos") || options.flag("qos");
    reading.bothKeys = running ? running->options.value("allow_both_pkeys").toBool()
                               : files.arguments.contains("allow_both_pkeys") || options.flag("allow_both_pkeys");
    remember();
    partitions = makePartitions(file.shown(), ports, reading, m_remarks);
    if (!file.accepted) {
        m_open = openPartition(ports);
        // Default keeps the SL that the rules before the error gave it.
        for (const Rule& rule : file.rules) {
            if (rule.key == defaultPKey || (!rule.key.isValid() && rule.name == "Default"))
                m_open.rules = {&rule};
        }
    }
    readPolicy();
    fitLanes();
}

void Model::remember()
{
    if (!m_running) {
        reading.memory = snapshot.keysRead ? inferMemory(file.shown(), ports, *snapshot.keys) : Memory();
        return;
    }
    std::vector<bool> held(0x8000);
    for (const auto& [port, table] : snapshot.keysRead ? *snapshot.keys : m_running->keys) {
        for (const PKey key : table)
            held[key.base().value] = true;
    }
    for (unsigned key = 1; key < held.size(); ++key) {
        if (!held[key])
            continue;
        const ConfiguredVFabric* known = m_running->find(PKey(key));
        reading.memory[PKey(key)] = known ? known->knownAs.toUtf8() : QByteArray();
    }
}

void Model::readPolicy()
{
    const File* source = files.find(Role::QosPolicy);
    if (!source || !source->exists)
        return;
    policy = readQosPolicy(source->bytes);
    const auto reject = [&](const char* kind, const QString& message, int line) {
        policy.remarks.push_back({Severity::Error, kind, message, line});
        policy.errorLine = policy.errorLine ? policy.errorLine : line;
    };
    const QByteArray firstLine = source->bytes.left(source->bytes.indexOf('\n') + 1).trimmed();
    const bool clears = source->bytes.contains('\n') && (firstLine.isEmpty() || source->bytes.startsWith('#'));
    if (m_running && m_running->options.value(jammedOption).toBool() && !clears)
        reject("qos-jammed",
               OpenSmModel::tr("After an error in a “use:” line, a running OpenSM misreads the first line of every "
                               "later policy. Start the file with an empty line."),
               1);
    const auto carriesIpoib = [&](PKey key) {
        const Partition* partition = find(key);
        return partition && std::ranges::count_if(partition->members, isFull, &Member::membership) >= 2;
    };
    for (const MatchRule& rule : policy.rules) {
        for (const NumberRange& range : rule.ipoib ? rule.keys : NumberRanges()) {
            std::uint64_t key = range.first;
            while (key <= range.last && carriesIpoib(PKey(key)))
                ++key;
            if (key <= range.last && !ports.all().empty())
                reject("qos-ipoib",
                       OpenSmModel::tr("An ipoib rule needs the partition %1 to have two full members on the fabric.")
                           .arg(heddle::text(PKey(key))),
                       rule.line);
        }
    }
    for (const PortGroup& group : policy.groups) {
        for (const Name& name : group.portNames) {
            if (bool exists = false; !portNamed(name.text, &exists) && exists)
                reject("qos-port", OpenSmModel::tr("The node of %1 has no such port.").arg(cited(name.text)),
                       name.line);
        }
    }
    policyInForce = reading.qos && !policy.errorLine;
    policyRejected = reading.qos && policy.errorLine;
    for (Remark& remark : policy.remarks)
        remark.severity = reading.qos ? remark.severity : std::min(remark.severity, Severity::Warning);
}

// A port folds the lanes that it lacks onto those that it has, and holds only so many turns.
void Model::fitLanes()
{
    adapterLanes = options.lanes("ca");
    switchLanes = options.lanes("swe");
    const Port* sample = nullptr;
    for (const PortView& view : ports.all()) {
        const PortView far = snapshot.topology->port(view.port->peer);
        if (!sample && far && far.node->isSwitch() && far.port->operationalVls)
            sample = far.port;
    }
    const int mask = sample && sample->operationalVls < 15 ? sample->operationalVls - 1 : sample ? 15 : 7;
    for (int& vl : switchLanes.vlBySl)
        vl = vl == 15 ? vl : vl & mask;
    qsizetype capacityByte = 39; // PortInfo's VLArbitrationHighCap, and LowCap after it
    for (auto* turns : {&switchLanes.high, &switchLanes.low}) {
        if (sample && sample->portInfo.size() > capacityByte && sample->portInfo[capacityByte])
            turns->resize(std::min<std::size_t>(turns->size(), static_cast<quint8>(sample->portInfo[capacityByte])));
        for (LaneTables::Turn& turn : *turns)
            turn.vl &= mask;
        ++capacityByte;
    }
}

int Model::laneOf(ServiceLevel sl) const
{
    return sl.value > 15 || adapterLanes.vlBySl[sl.value] == 15 ? 15 : switchLanes.vlBySl[sl.value];
}

const Partition* Model::find(const QString& id) const
{
    const auto found = std::ranges::find(partitions, id, &Partition::id);
    return found == partitions.end() ? nullptr : &*found;
}

const Partition* Model::find(PKey key) const
{
    if (!file.accepted)
        return key.base() == defaultPKey ? &m_open : nullptr;
    const auto found = std::ranges::find(partitions, key.base(), &Partition::key);
    return found == partitions.end() || found->members.empty() ? nullptr : &*found;
}

Tables Model::tables() const
{
    const KeyTables& current = snapshot.keysRead || !m_running ? *snapshot.keys : m_running->keys;
    if (file.accepted)
        return makeTables(partitions, firstKeys(partitions, ports, reading.bothKeys), ports, current, reading.bothKeys);
    // What `indx0` asked for before the error outlives the rest, and leaves a hole at index 0.
    Remarks ignored;
    std::vector<PKey> first = firstKeys(makePartitions(file.rules, ports, reading, ignored), ports, reading.bothKeys);
    std::ranges::replace_if(first, [](PKey key) { return key.base() == defaultPKey; }, PKey());
    return makeTables({m_open}, first, ports, current, reading.bothKeys);
}

Place Model::place(Role role, int line) const
{
    const File* source = files.find(role);
    return {source ? source->path : QString(), line, line};
}

Place Model::partitionPlace(int line, int lastLine) const
{
    const int ahead = static_cast<int>(generated.count('\n'));
    const int skipped = line > ahead ? ahead : 0;
    Place found = place(line && line <= ahead ? Role::Generated : Role::VFabrics, line - skipped);
    found.lastLine = std::max(line, lastLine) - skipped;
    return found;
}

Remarks Model::remarks(Role role) const
{
    if (role != Role::VFabrics)
        return role == Role::Options ? options.remarks() : policy.remarks;
    Remarks all = file.remarks;
    all.insert(all.end(), m_remarks.begin(), m_remarks.end());
    if (!file.accepted && !file.errorLine)
        all.push_back({Severity::Error,
                       "no-rules",
                       OpenSmModel::tr("The file has no rule."),
                       0,
                       OpenSmModel::tr("Write down the open fabric"),
                       {{{text.size(), text.size()},
                         QByteArray(text.isEmpty() || text.endsWith('\n') ? "" : "\n") +
                             "Default=0x7fff, ipoib : ALL=full ;\n"}}});
    for (const Partition& partition : partitions) {
        const Rule* rule = partition.keyless ? partition.rules.front() : nullptr;
        if (!rule)
            continue;
        const QByteArray key = heddle::text(partition.key).toLatin1();
        const bool restless = partition.name.isEmpty() || partition.name.size() > longestName;
        all.push_back(
            {Severity::Warning,
             "no-key",
             (restless ? OpenSmModel::tr(
                             "%1 has no P_Key and no name that OpenSM can keep, so its key changes at every sweep.")
                       : OpenSmModel::tr("%1 has no P_Key. OpenSM chooses one, which can change when it restarts."))
                 .arg(cited(partition.name)),
             rule->line,
             OpenSmModel::tr("Write down the keys"),
             {rule->keySpan.empty() ? Splice{{rule->title.end, rule->title.end}, '=' + key}
                                    : Splice{rule->keySpan, key}}});
    }
    return all;
}

PortView Model::portNamed(const QByteArray& name, bool* exists) const
{
    const qsizetype slash = name.lastIndexOf('/');
    const QString description = QString::fromUtf8(name.left(slash));
    const auto& nodes = snapshot.topology->nodes();
    const auto node = std::ranges::find(nodes, description, &Node::description);
    if (exists)
        *exists = node != nodes.end();
    const Port* port =
        node == nodes.end() ? nullptr : node->port(std::strtoul(name.constData() + slash + 2, nullptr, 0));
    if (!port || !(node->isSwitch() || port->guid))
        return {};
    return {&*node, node->isSwitch() ? node->port(0) : port};
}

bool Model::inGroup(const PortGroup& group, Guid port) const
{
    const PortView view = snapshot.topology->portByGuid(port);
    if (!view)
        return false;
    const char* type = view.node->isSwitch() ? "switch" : view.node->type == NodeType::Router ? "router" : "ca";
    if (inRanges(group.guids, port.value) || group.nodeTypes.contains(type) || group.nodeTypes.contains("all") ||
        (port == ports.manager() && group.nodeTypes.contains("self")))
        return true;
    const auto holds = [&](const Partition& partition) {
        return isMember(partition, port) && (inRanges(group.keys, partition.key.value) ||
                                             std::ranges::count(group.partitions, partition.knownAs, &Name::text));
    };
    return (file.accepted ? std::ranges::any_of(partitions, holds) : holds(m_open)) ||
           std::ranges::any_of(group.portNames,
                               [&](const Name& name) { return portNamed(name.text).port == view.port; });
}

const MatchRule* Model::match(const PathQuery& query) const
{
    const auto among = [&](const std::vector<std::size_t>& groups, Guid port) {
        return groups.empty() ||
               std::ranges::any_of(groups, [&](std::size_t at) { return inGroup(policy.groups[at], port); });
    };
    for (const MatchRule& rule : policy.rules) {
        if ((rule.keys.empty() || (query.pkey && inRanges(rule.keys, query.pkey->base().value))) &&
            (rule.services.empty() || (query.service && inRanges(rule.services, query.service->value))) &&
            (rule.classes.empty() || (query.qosClass && inRanges(rule.classes, *query.qosClass))) &&
            among(rule.sources, query.source) && among(rule.destinations, query.destination))
            return &rule;
    }
    return nullptr;
}

std::pair<ServiceLevel, Place> Model::slOf(const Partition& partition) const
{
    if (policyInForce) {
        const Level& level = levelOf(match({.pkey = partition.key}));
        return {ServiceLevel(level.sl.first), place(Role::QosPolicy, level.sl.line)};
    }
    if (!reading.qos || partition.rules.empty())
        return {};
    return {ServiceLevel(partition.sl()), partitionPlace(partition.rules.back()->line)};
}

} // namespace heddle::policy::opensm
