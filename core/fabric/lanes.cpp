// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/lanes.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"

#include <QCoreApplication>

namespace heddle {
namespace {

struct Lanes {
    Q_DECLARE_TR_FUNCTIONS(Lanes)
};

int weightIn(const std::vector<Arbitration::Turn>& turns, LaneSet vls)
{
    int sum = 0;
    for (const Arbitration::Turn& turn : turns)
        sum += vls[turn.vl] ? turn.weight : 0;
    return sum;
}

} // namespace

int Arbitration::highWeight(int vl) const
{
    return weightIn(high, LaneSet().set(vl));
}

int Arbitration::lowWeight(int vl) const
{
    return weightIn(low, LaneSet().set(vl));
}

// High priority sends up to its limit, and at least one packet; then low priority sends one.
std::array<double, 32> Arbitration::shares(LaneSet busy) const
{
    const int allHigh = weightIn(high, busy);
    const int allLow = weightIn(low, busy);
    const double burst = std::max(1, highLimit.value_or(0));
    const double highPart = !allHigh ? 0 : !allLow || !highLimit ? 100 : 100 * burst / (burst + 1);
    std::array<double, 32> percent{};
    for (const Turn& turn : high)
        percent[turn.vl] += busy[turn.vl] && allHigh ? highPart * turn.weight / allHigh : 0;
    for (const Turn& turn : low)
        percent[turn.vl] += busy[turn.vl] && allLow ? (100 - highPart) * turn.weight / allLow : 0;
    return percent;
}

void PortLanes::add(PortNumber input, const LaneMap& map)
{
    const auto same = std::ranges::find(rows, map, &Row::map);
    (same != rows.end() ? *same : rows.emplace_back(Row{map})).inputs.set(input);
}

const PortLanes::Row* PortLanes::rowOf(PortNumber input) const
{
    const auto found = std::ranges::find_if(rows, [input](const Row& row) { return row.inputs[input]; });
    return found == rows.end() ? nullptr : &*found;
}

Lane PortLanes::lane(const Row& row, int sl) const
{
    return channels ? laneOfChannel(row, channels->scBySl[sl]) : Lane{row.map[sl]};
}

Lane PortLanes::laneOfChannel(const Row& row, int arrivingSc) const
{
    const int sc = arrivingSc == dropLane ? dropLane : row.map[arrivingSc];
    return {sc == dropLane ? dropLane : channels->vlBySc[sc], sc};
}

QString portSetText(const PortSet& ports)
{
    QStringList ranges;
    for (std::size_t first = 0; first < ports.size(); ++first) {
        if (!ports[first])
            continue;
        std::size_t last = first;
        while (last + 1 < ports.size() && ports[last + 1])
            ++last;
        ranges << (last == first ? QString::number(first) : QString("%1-%2").arg(first).arg(last));
        first = last;
    }
    return ranges.join(", ");
}

QString outputName(const Topology& topology, PortRef port)
{
    const PortView view = topology.port(port);
    return view ? view.name() : text(port.node) + u':' + QString::number(port.port);
}

QString outputNames(const Topology& topology, std::span<const PortRef> ports, int most)
{
    // Switches with the same ports among these are named together, as "leaf[01-06] ports 1-16".
    std::map<Guid, PortSet> bySwitch;
    std::map<QString, QStringList> byPorts;
    for (const PortRef port : ports) {
        if (const Node* node = topology.node(port.node); node && node->isSwitch())
            bySwitch[port.node].set(port.port);
        else
            byPorts[{}] << outputName(topology, port);
    }
    for (const auto& [guid, numbers] : bySwitch)
        byPorts[(numbers.count() == 1 ? Lanes::tr(" port %1") : Lanes::tr(" ports %1")).arg(portSetText(numbers))]
            << topology.node(guid)->name;
    QStringList parts;
    for (const auto& [suffix, names] : byPorts) {
        for (const QString& folded : foldNames(names))
            parts << folded + suffix;
    }
    const QString shown = parts.mid(0, most).join(bySwitch.empty() ? ", " : "; ");
    return parts.size() > most ? Lanes::tr("%1 and more").arg(shown) : shown;
}

} // namespace heddle
