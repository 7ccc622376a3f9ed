// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/snapshot.h"
#include "policy/opensm/partitionfile.h"

#include <map>

// What the rules of partitions.conf come to on a fabric.
namespace heddle::policy::opensm {

// The end ports of a fabric, by GUID.
class Ports {
public:
    Ports(const Topology& topology, Guid manager);

    const std::vector<PortView>& all() const { return m_ports; }
    Guid manager() const { return m_manager; }
    std::optional<std::size_t> indexOf(Guid guid) const;
    // A port that is not on the fabric is taken for an adapter's.
    bool covers(const Entry& entry, Guid port) const;
    std::span<const std::size_t> coveredBy(const Entry& entry) const;

private:
    std::vector<PortView> m_ports;
    std::unordered_map<Guid, std::size_t> m_index;
    std::array<std::vector<std::size_t>, 4> m_byType; // all, and then by NodeType
    Guid m_manager;
};

struct PartitionGroup {
    Group group;
    int line = 0;
    const GroupLine* source = nullptr; // null for the IPoIB broadcast group
};

struct Partition {
    PKey key;
    QByteArray name;
    QByteArray knownAs;   // a running manager keeps the first name that it saw for a key
    bool keyless = false; // its first rule leaves the key to the manager
    std::vector<const Rule*> rules;
    std::vector<Member> members; // by GUID
    std::vector<Member> absent;
    std::vector<PartitionGroup> groups;

    QString id() const;
    unsigned sl() const { return rules.empty() ? 0 : rules.back()->codes.sl; }
};

// The names of the partitions that a running manager has, which decide the keys that it chooses.
using Memory = std::map<PKey, QByteArray>;

struct Reading {
    bool bothKeys = false; // allow_both_pkeys
    bool qos = false;
    Memory memory;
};

// In file order, Default among them. The rules must outlive the result.
std::vector<Partition> makePartitions(const std::vector<Rule>& rules, const Ports& ports, const Reading& reading,
                                      Remarks& remarks);
// What OpenSM makes when it has no file that it can use.
Partition openPartition(const Ports& ports);
// What a manager that has loaded those rules must have in memory, going by the live tables.
Memory inferMemory(const std::vector<Rule>& rules, const Ports& ports, const KeyTables& live);
// The key that `indx0` asks for on each port; zero for none.
std::vector<PKey> firstKeys(const std::vector<Partition>& partitions, const Ports& ports, bool bothKeys);

struct Tables {
    KeyTables keys;
    KeyTables crowded;
};

// `current` is what the ports hold now; a port that it lacks is taken for new.
Tables makeTables(const std::vector<Partition>& partitions, const std::vector<PKey>& first, const Ports& ports,
                  const KeyTables& current, bool bothKeys);

// OpenSM sorts keys as they lie in memory, low byte first.
constexpr unsigned managerOrder(PKey key)
{
    return (key.value & 0xffU) << 8 | key.value >> 8;
}

// The partition that the SA picks for a path when the query names none; zero when there is none.
PKey commonKey(KeyTable source, KeyTable destination, bool bothKeys);

QString groupText(const Group& group); // its MTU, rate, SL and Q_Key
Gid broadcastMgid(PKey key);
bool isIpMgid(Gid mgid);
// The MGID that a line makes in one scope.
Gid effectiveMgid(Gid written, PKey key, unsigned scope);

} // namespace heddle::policy::opensm
