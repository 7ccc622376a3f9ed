// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/partitions.h"

#include "fabric/text.h"

#include <QCoreApplication>
#include <QHash>
#include <set>

namespace heddle::policy::opensm {
namespace {

struct Partitions {
    Q_DECLARE_TR_FUNCTIONS(Partitions)
};

constexpr std::uint32_t ipoibQKey = 0x0b1b;
constexpr unsigned linkLocal = 2;
constexpr unsigned fastestRateCode = 22;

// Gives each rule its key. A rule without one joins the partition of its name, or takes the lowest key not in memory.
class KeyChooser {
public:
    explicit KeyChooser(const Memory& memory)
    {
        for (const auto& [key, name] : memory)
            note(key, key == defaultPKey ? "Default" : name);
        note(defaultPKey, "Default");
    }

    PKey keyOf(const Rule& rule)
    {
        PKey key = rule.key;
        if (!key.isValid() && rule.name)
            key = m_byName.value(*rule.name);
        while (!key.isValid() && m_counter < defaultPKey.value - 1) {
            if (!m_names.contains(PKey(++m_counter)))
                key = PKey(m_counter);
        }
        const QByteArray name = rule.name.value_or(QByteArray()).left(longestName);
        note(key, name.isEmpty() ? text(key).sliced(2).toLatin1() : name);
        return key;
    }

    QByteArray nameOf(PKey key) const { return m_names.at(key); }

private:
    void note(PKey key, const QByteArray& name)
    {
        if (m_names.emplace(key, name).second && !name.isEmpty() &&
            (!m_byName.contains(name) || managerOrder(key) < managerOrder(m_byName[name])))
            m_byName[name] = key;
    }

    Memory m_names;
    QHash<QByteArray, PKey> m_byName;
    unsigned m_counter = 0;
};

// `held` is scratch space, by port, that is all None before and after.
void addMembers(Partition& partition, const Ports& ports, bool bothKeys, std::vector<Membership>& held)
{
    if (partition.key == defaultPKey) {
        std::ranges::fill(held, Membership::Limited);
        if (const auto manager = ports.indexOf(ports.manager()))
            held[*manager] = Membership::Full;
    }
    std::map<Guid, Membership> absent;
    for (const Rule* rule : partition.rules) {
        for (const Entry& entry : rule->entries) {
            const Membership membership = bothKeys ? entry.membership : std::min(entry.membership, Membership::Full);
            const auto covered = ports.coveredBy(entry);
            for (const std::size_t port : covered)
                held[port] = membership;
            if (entry.kind == Entry::Kind::Port && covered.empty()) {
                absent[entry.guid] = membership;
            } else if (entry.kind == Entry::Kind::All || entry.kind == Entry::Kind::Adapters) {
                for (auto& [port, earlier] : absent)
                    earlier = membership;
            }
        }
    }
    for (std::size_t port = 0; port < held.size(); ++port) {
        if (held[port] != Membership::None)
            partition.members.push_back({ports.all()[port].port->guid, std::exchange(held[port], Membership::None)});
    }
    for (const auto& [port, membership] : absent)
        partition.absent.push_back({port, membership});
}

class GroupMaker {
public:
    GroupMaker(bool qos, Remarks& remarks) : m_qos(qos), m_remarks(remarks) {}

    void addGroups(Partition& partition, const Rule& rule)
    {
        if (rule.ipoib)
            add(partition, broadcastMgid(partition.key), rule.codes, rule, nullptr);
        for (const GroupLine& line : rule.groups) {
            const auto named = static_cast<std::uint16_t>(line.mgid.high >> 16);
            if (isIpMgid(line.mgid) && named && named != partition.key.full().value &&
                line.mgid != broadcastMgid(defaultPKey))
                refuse(line.line, line.mgid, Partitions::tr("an IP group must carry the partition's P_Key, or zero"));
            else if (isIpMgid(line.mgid) && (line.codes.mtu != rule.codes.mtu || line.codes.rate != rule.codes.rate))
                refuse(line.line, line.mgid, Partitions::tr("an IP group must have the partition's MTU and rate"));
            else
                add(partition, line.mgid, line.codes, rule, &line);
        }
    }

private:
    void refuse(int line, Gid mgid, const QString& why)
    {
        m_remarks.push_back({Severity::Warning, "group-not-made",
                             Partitions::tr("OpenSM does not make the group %1: %2.").arg(text(mgid), why), line});
    }

    void add(Partition& partition, Gid written, const GroupCodes& codes, const Rule& rule, const GroupLine* source)
    {
        const int line = source ? source->line : rule.line;
        const bool ownSl = source && std::ranges::count(source->flags, Flag::Kind::Sl, &Flag::kind);
        if (codes.mtu < 1 || codes.mtu > 5 || codes.rate < 2 || codes.rate > fastestRateCode)
            return refuse(line, written, Partitions::tr("its MTU or rate code is not valid"));
        for (unsigned scope = 1; scope < 16; ++scope) {
            if (codes.scopes ? !(codes.scopes & 1U << scope) : scope != linkLocal)
                continue;
            const Gid mgid = effectiveMgid(written, partition.key, scope);
            const bool assigned = (mgid.high >> 32 & 0xffff) == 0xa01b;
            if (!isIpMgid(mgid) && ((mgid.high >> 48 & 0xe0) || (assigned && scope == linkLocal)))
                refuse(line, written, Partitions::tr("its flags or its signature are reserved"));
            else if (const Gid broadcast = effectiveMgid(broadcastMgid(partition.key), partition.key, scope);
                     isIpMgid(mgid) && mgid != broadcast && !m_lines.contains(broadcast))
                refuse(line, written,
                       Partitions::tr("an IP group needs the partition's broadcast group, of the same scope, which the "
                                      "ipoib flag makes"));
            else if (const auto [first, added] = m_lines.emplace(mgid, line); added)
                partition.groups.push_back({{.mgid = mgid,
                                             .pkey = partition.key.full(),
                                             .sl = ServiceLevel(m_qos || ownSl ? codes.sl : 0),
                                             .mtu = *mtuBytes(static_cast<int>(codes.mtu)),
                                             .rate = *rateMegabits(static_cast<int>(codes.rate)),
                                             .qkey = codes.qkey || !isIpMgid(mgid) ? codes.qkey : ipoibQKey},
                                            line,
                                            source});
            else if (source)
                m_remarks.push_back(
                    {Severity::Warning, "duplicate-mgid",
                     Partitions::tr("The group %1 is already made by line %2, so this line does nothing.")
                         .arg(text(mgid))
                         .arg(first->second),
                     line});
        }
    }

    bool m_qos;
    Remarks& m_remarks;
    std::map<Gid, int> m_lines;
};

// Where one port's keys land. Those that it has keep their index, and new ones go past the highest.
KeyTable layOut(const KeyTable& wanted, PKey first, const KeyTable& current, std::size_t capacity, bool bothKeys)
{
    const auto same = [&](PKey a, PKey b) { return bothKeys ? a == b : a.base() == b.base(); };
    const auto wants = [&](PKey key) { return std::ranges::find(wanted, key) != wanted.end(); };
    if (!first.isValid())
        first =
            bothKeys && !wants(defaultPKey.full()) && current.front() == defaultPKey ? defaultPKey : defaultPKey.full();
    KeyTable table(current.size());
    KeyTable added;
    for (const PKey key : wanted) {
        const auto held = std::find_if(current.begin() + 1, current.end(), [&](PKey old) { return same(old, key); });
        if (same(key, first))
            table[0] = key;
        else if (held != current.end())
            table[held - current.begin()] = key;
        else
            added.push_back(key);
    }
    if (table.size() > 1 && table[0].isValid() && same(current.back(), first))
        table.pop_back();
    for (const PKey key : added) {
        const auto hole = std::find(table.begin() + 1, table.end(), PKey());
        if (table.size() < capacity)
            table.push_back(key);
        else if (hole != table.end() && !same(key, defaultPKey.full())) // OpenSM seeks no hole for Default
            *hole = key;
    }
    while (!table.empty() && !table.back().isValid())
        table.pop_back();
    return table;
}

} // namespace

Ports::Ports(const Topology& topology, Guid manager) : m_ports(topology.endPorts()), m_manager(manager)
{
    std::ranges::sort(m_ports, {}, [](const PortView& view) { return view.port->guid; });
    m_index.reserve(m_ports.size());
    for (std::size_t at = 0; at < m_ports.size(); ++at) {
        m_index.emplace(m_ports[at].port->guid, at);
        m_byType[0].push_back(at);
        if (const auto type = static_cast<std::size_t>(m_ports[at].node->type); type && type < m_byType.size())
            m_byType[type].push_back(at);
    }
}

std::optional<std::size_t> Ports::indexOf(Guid guid) const
{
    const auto found = m_index.find(guid);
    return found == m_index.end() ? std::nullopt : std::optional(found->second);
}

std::span<const std::size_t> Ports::coveredBy(const Entry& entry) const
{
    switch (entry.kind) {
    case Entry::Kind::All: return m_byType[0];
    case Entry::Kind::Adapters: return m_byType[1];
    case Entry::Kind::Switches: return m_byType[2];
    case Entry::Kind::Routers: return m_byType[3];
    case Entry::Kind::Nothing: return {};
    default: break;
    }
    const auto index = indexOf(entry.kind == Entry::Kind::Self ? m_manager : entry.guid);
    return index ? std::span(m_byType[0]).subspan(*index, 1) : std::span<const std::size_t>();
}

bool Ports::covers(const Entry& entry, Guid port) const
{
    if (entry.kind == Entry::Kind::Port || entry.kind == Entry::Kind::Self)
        return port == (entry.kind == Entry::Kind::Port ? entry.guid : m_manager);
    const auto index = indexOf(port);
    return index ? std::ranges::binary_search(coveredBy(entry), *index)
                 : entry.kind == Entry::Kind::All || entry.kind == Entry::Kind::Adapters;
}

QString Partition::id() const
{
    return keyless && !name.isEmpty() ? u'=' + QString::fromUtf8(name) : text(key);
}

std::vector<Partition> makePartitions(const std::vector<Rule>& rules, const Ports& ports, const Reading& reading,
                                      Remarks& remarks)
{
    std::vector<Partition> partitions;
    std::unordered_map<PKey, std::size_t> byKey;
    KeyChooser chooser(reading.memory);
    GroupMaker groups(reading.qos, remarks);
    for (const Rule& rule : rules) {
        const PKey key = chooser.keyOf(rule);
        const auto [found, added] = byKey.emplace(key, partitions.size());
        if (added)
            partitions.push_back({key, rule.name.value_or(QByteArray()), chooser.nameOf(key),
                                  !rule.key.isValid() && key != defaultPKey});
        partitions[found->second].rules.push_back(&rule);
        groups.addGroups(partitions[found->second], rule);
    }
    if (!byKey.contains(defaultPKey))
        partitions.insert(partitions.begin(), {defaultPKey, "Default", "Default"});

    std::vector<Membership> held(ports.all().size());
    for (Partition& partition : partitions)
        addMembers(partition, ports, reading.bothKeys, held);
    return partitions;
}

Partition openPartition(const Ports& ports)
{
    Partition partition{defaultPKey, "Default", "Default"};
    for (const PortView& view : ports.all())
        partition.members.push_back({view.port->guid, Membership::Full});
    return partition;
}

Memory inferMemory(const std::vector<Rule>& rules, const Ports& ports, const KeyTables& live)
{
    if (std::ranges::all_of(rules, [](const Rule& rule) { return rule.key.isValid(); }))
        return {};
    std::map<PKey, std::set<Guid>> holders;
    for (const auto& [port, table] : live) {
        for (const PKey key : table)
            holders[key.base()].insert(port);
    }
    holders.erase(PKey());
    const auto holds = [&](PKey key, const Partition& partition) {
        std::set<Guid> read;
        for (const Member& member : partition.members) {
            if (live.contains(member.port))
                read.insert(member.port);
        }
        const auto found = holders.find(key);
        return found != holders.end() && found->second == read;
    };

    Remarks ignored;
    const auto fresh = makePartitions(rules, ports, {}, ignored);
    const auto isFresh = [&](const auto& held) { return std::ranges::count(fresh, held.first, &Partition::key) > 0; };
    if (std::ranges::all_of(fresh, [&](const Partition& each) { return !each.keyless || holds(each.key, each); }) &&
        std::ranges::all_of(holders, isFresh))
        return {};
    // Otherwise the manager chose with other partitions in memory. Keep the keyless ones apart, and seek their members.
    Reading apart;
    for (const Rule& rule : rules) {
        if (rule.key.isValid())
            apart.memory.emplace(rule.key, rule.name.value_or(QByteArray()));
    }
    Memory memory = apart.memory;
    std::set<PKey> taken{defaultPKey};
    for (const Partition& each : makePartitions(rules, ports, apart, ignored)) {
        // It may have been given a key that a rule names too; then the two are one.
        const auto explains = [&](PKey key) {
            const auto inKey = [&](const Member& member) {
                return !live.contains(member.port) || holders[key].contains(member.port);
            };
            if (taken.contains(key) || !std::ranges::all_of(each.members, inKey))
                return false;
            Reading supposed{.memory = memory};
            supposed.memory[key] = each.name;
            const auto merged = makePartitions(rules, ports, supposed, ignored);
            const auto found = std::ranges::find(merged, key, &Partition::key);
            return found != merged.end() && holds(key, *found);
        };
        std::vector<PKey> candidates;
        candidates.reserve(holders.size());
        for (const auto& [key, holder] : holders)
            candidates.push_back(key);
        std::ranges::stable_partition(candidates, [&](PKey key) { return !apart.memory.contains(key); });
        const bool sought = each.keyless && !each.members.empty() && !apart.memory.contains(each.key);
        if (const auto key = sought ? std::ranges::find_if(candidates, explains) : candidates.end();
            key != candidates.end()) {
            memory[*key] = each.name;
            taken.insert(*key);
        }
    }
    return memory;
}

PKey commonKey(KeyTable source, KeyTable destination, bool bothKeys)
{
    const auto order = [&](PKey key) { return managerOrder(bothKeys ? key : key.base()); };
    for (KeyTable* table : {&source, &destination}) {
        std::erase_if(*table, [](PKey key) { return !key.isValid(); });
        std::ranges::sort(*table, {}, order);
    }
    // The SA walks the two sorted tables side by side, and takes the first pair on which the ports can talk.
    const auto walk = [](const KeyTable& as, const KeyTable& bs, const auto& rank) {
        for (auto a = as.begin(), b = bs.begin(); a != as.end() && b != bs.end();) {
            if (a->base() == b->base() && (a->isFull() || b->isFull()))
                return a->base();
            const auto side = rank(*a) <=> rank(*b);
            a += side <= 0;
            b += side >= 0;
        }
        return PKey();
    };
    const auto only = [](KeyTable table, bool full) {
        std::erase_if(table, [&](PKey key) { return key.isFull() != full; });
        return table;
    };
    PKey key = walk(source, destination, order);
    for (const bool full : {true, false}) {
        if (bothKeys && !key.isValid())
            key =
                walk(only(source, full), only(destination, !full), [](PKey each) { return managerOrder(each.base()); });
    }
    return key;
}

std::vector<PKey> firstKeys(const std::vector<Partition>& partitions, const Ports& ports, bool bothKeys)
{
    std::map<const Rule*, PKey> inFileOrder;
    for (const Partition& partition : partitions) {
        if (std::ranges::none_of(partition.rules, &Rule::index0))
            continue;
        for (const Rule* rule : partition.rules)
            inFileOrder[rule] = partition.key;
    }
    std::vector<PKey> first(ports.all().size());
    for (const auto& [rule, key] : inFileOrder) {
        for (const Entry& entry : rule->entries) {
            const bool full = bothKeys ? entry.membership == Membership::Full : isFull(entry.membership);
            for (const std::size_t port : ports.coveredBy(entry)) {
                // A later rule of the same partition that lacks the flag takes the wish back.
                if (rule->index0 || first[port].base() == key)
                    first[port] = !rule->index0 ? PKey() : full ? key.full() : key;
            }
        }
    }
    return first;
}

Tables makeTables(const std::vector<Partition>& partitions, const std::vector<PKey>& first, const Ports& ports,
                  const KeyTables& current, bool bothKeys)
{
    std::vector<const Partition*> ordered;
    ordered.reserve(partitions.size());
    for (const Partition& partition : partitions)
        ordered.push_back(&partition);
    std::ranges::sort(ordered, {}, [](const Partition* partition) { return managerOrder(partition->key); });
    std::vector<KeyTable> wanted(ports.all().size());
    for (const Partition* partition : ordered) {
        std::size_t port = 0;
        for (const Member& member : partition->members) {
            while (ports.all()[port].port->guid != member.port)
                ++port;
            if (member.membership != Membership::Full)
                wanted[port].push_back(partition->key);
            if (isFull(member.membership))
                wanted[port].push_back(partition->key.full());
        }
    }

    Tables tables;
    tables.keys.reserve(wanted.size());
    const KeyTable unused{defaultPKey.full()};
    for (std::size_t at = 0; at < wanted.size(); ++at) {
        const PortView& view = ports.all()[at];
        const auto held = current.find(view.port->guid);
        KeyTable table =
            layOut(wanted[at], first[at], held == current.end() || held->second.empty() ? unused : held->second,
                   view.node->partitionCap ? view.node->partitionCap : 0x10000, bothKeys);
        if (std::ranges::count_if(table, &PKey::isValid) < std::ssize(wanted[at]))
            tables.crowded.emplace(view.port->guid, std::move(wanted[at]));
        tables.keys.emplace(view.port->guid, std::move(table));
    }
    return tables;
}

QString groupText(const Group& group)
{
    return Partitions::tr("MTU %1, %2, SL %3, Q_Key %4")
        .arg(mtuText(group.mtu), rateText(group.rate), QString::number(group.sl.value), hexText(group.qkey, 4));
}

Gid broadcastMgid(PKey key)
{
    return {0xff12'401b'0000'0000 | std::uint64_t{key.full().value} << 16, 0xffff'ffff};
}

bool isIpMgid(Gid mgid)
{
    const auto signature = mgid.high >> 32 & 0xffff;
    return signature == 0x401b || signature == 0x601b;
}

Gid effectiveMgid(Gid written, PKey key, unsigned scope)
{
    written.high = (written.high & ~(0xfULL << 48)) | std::uint64_t{scope} << 48;
    if (isIpMgid(written))
        written.high = (written.high & ~(0xffffULL << 16)) | std::uint64_t{key.full().value} << 16;
    return written;
}

} // namespace heddle::policy::opensm
