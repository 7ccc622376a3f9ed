// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/opafm/render.h"

#include <QBitArray>

namespace heddle::policy::opafm {

// Finds the ports of a fabric that device groups stand for. Bit n of a set is ports()[n].
class Matcher {
public:
    Matcher(const Instance& instance, const Snapshot& snapshot, Guid managerPort);

    const std::vector<PortView>& ports() const { return m_ports; } // by GUID
    QBitArray none() const { return QBitArray(std::ssize(m_ports)); }
    std::vector<Guid> guids(const QBitArray& set) const;

    QBitArray rule(const Element& element); // one child of a <DeviceGroup>
    QBitArray groups(const QStringList& names);
    std::vector<Guid> absent(const QStringList& names) const; // GUIDs that the groups list in vain; sorted

    // Of an enabled vFabric or not.
    std::vector<Member> members(const Item& vfabric);
    std::vector<Member> absentMembers(const Item& vfabric) const;

private:
    using Index = std::vector<std::pair<Guid, qsizetype>>;

    void add(const QString& tag, const QString& value, QBitArray& set);
    bool selected(const QString& word, PortView view) const;
    const Index& indexFor(const QString& tag) const;

    const Instance& m_instance;
    const Snapshot& m_snapshot;
    const Node* m_self = nullptr;
    bool m_switchless = false;
    std::vector<PortView> m_ports;
    std::array<Index, 3> m_byGuid; // of the port, the node and the system
    std::vector<qsizetype> m_byDescription;
    std::map<const Item*, QBitArray> m_groups;
};

// Fills in `keys` and `crowded` from the members of the active vFabrics.
void predictKeys(const Matcher& matcher, const Topology& topology, Configuration& configuration);
// How many data VLs a port has; empty when its PortInfo was not read.
std::optional<int> vlCapacity(const Port& port);

} // namespace heddle::policy::opafm
