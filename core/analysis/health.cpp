// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/health.h"

#include "fabric/text.h"

#include <QCoreApplication>
#include <QSet>
#include <bit>
#include <set>

namespace heddle::analysis {
namespace {

constexpr std::size_t mostNamed = 12; // more idle links than this have one cause, and make one finding

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Health)
};

// A switch's end of a cable comes first, since that is where one goes to look.
Cable oriented(Cable cable)
{
    if (!cable.a.node->isSwitch() && cable.b.node->isSwitch())
        std::swap(cable.a, cable.b);
    return cable;
}

void checkRate(const Cable& cable, std::vector<Finding>& findings)
{
    const Port& a = *cable.a.port;
    const Port& b = *cable.b.port;
    if (!a.isUp() || a.mode.megabits() == 0)
        return;
    LinkMode best = a.mode;
    best.lanes = static_cast<std::uint8_t>(
        std::max<int>(best.lanes, static_cast<int>(std::bit_width<unsigned>(a.enabledLanes & b.enabledLanes)) - 1));
    for (unsigned common = a.enabledSpeeds & b.enabledSpeeds; common != 0; common &= common - 1) {
        if (const auto speed = static_cast<Speed>(std::countr_zero(common));
            laneMegabits(speed) > laneMegabits(best.speed))
            best.speed = speed;
    }
    if (best.megabits() <= a.mode.megabits())
        return;
    findings.push_back(
        {Severity::Warning, "degraded-link",
         Words::tr(
             "The link from %1 to %2 runs at %3 instead of %4. It came up as %5, and both ends have %6 enabled. %7")
             .arg(cable.a.name(), cable.b.name(), rateText(a.mode.megabits()), rateText(best.megabits()),
                  modeText(a.mode), modeText(best),
                  best.lanes > a.mode.lanes ? Words::tr("Reseat or replace the cable.")
                                            : Words::tr("The cable may be faulty, or not rated for that speed.")),
         cable.a.ref()});
}

void checkStates(const Topology& topology, std::vector<Finding>& findings)
{
    const auto waits = [](const Port& port) { return port.state == PortState::Init || port.state == PortState::Armed; };
    std::vector<Cable> waiting;
    for (const Node& node : topology.nodes()) {
        for (const Port& port : node.ports) {
            if (port.number == 0 || !waits(port))
                continue;
            const Cable cable{{&node, &port}, topology.port(port.peer)};
            if (!cable.b || !waits(*cable.b.port))
                waiting.push_back(cable);
            else if (cable.a.ref() < cable.b.ref())
                waiting.push_back(oriented(cable));
        }
    }
    if (waiting.size() > mostNamed) {
        findings.push_back({Severity::Error, "inactive-link",
                            Words::tr("%n link(s) are up but not active. No manager has configured them, so they carry "
                                      "no data. One is on %1.",
                                      nullptr, static_cast<int>(waiting.size()))
                                .arg(waiting.front().a.name()),
                            waiting.front().a.ref()});
        return;
    }
    for (const Cable& cable : waiting) {
        findings.push_back(
            {Severity::Error, "inactive-link",
             Words::tr("%1 is in %2 and carries no data. Its link to %3 is up, but the manager has not activated it. "
                       "If it stays so, the manager's log says why.")
                 .arg(cable.a.name(), cable.a.port->state == PortState::Init ? u"Init" : u"Armed",
                      cable.b ? cable.b.name() : Words::tr("an unseen node")),
             cable.a.ref()});
    }
}

void checkAddresses(const Topology& topology, std::vector<Finding>& findings)
{
    std::vector<PortView> ports = topology.endPorts();
    std::ranges::stable_sort(ports, {}, [](const PortView& view) { return view.port->guid; });
    for (std::size_t i = 1; i < ports.size(); ++i) {
        if (ports[i].port->guid == ports[i - 1].port->guid)
            findings.push_back(
                {Severity::Error, "duplicate-guid",
                 Words::tr("%1 and %2 have the same port GUID, %3. The manager can serve only one of them.")
                     .arg(ports[i - 1].name(), ports[i].name(), text(ports[i].port->guid)),
                 ports[i].ref()});
    }
    // A port that is not active may still hold a LID from before.
    std::erase_if(ports, [](const PortView& view) {
        return !view.port->lid || view.port->state == PortState::Down || view.port->state == PortState::Init;
    });
    std::ranges::stable_sort(ports, {}, [](const PortView& view) { return view.port->lid; });
    const auto endOf = [](const PortView& view) { return view.port->lid.value + (1U << (view.port->lmc & 7)); };
    for (PortView holder; const PortView& view : ports) {
        if (holder && view.port->lid.value < endOf(holder))
            findings.push_back(
                {Severity::Error, "duplicate-lid",
                 Words::tr("%1 and %2 both have LID %3. Packets for one reach the other. Two subnets may "
                           "have been joined, or two managers be at work.")
                     .arg(holder.name(), view.name(), QString::number(view.port->lid.value)),
                 view.ref()});
        if (!holder || endOf(view) > endOf(holder))
            holder = view;
    }
}

void checkManagers(const Snapshot& snapshot, std::vector<Finding>& findings)
{
    const Manager* master = snapshot.master();
    if (!master)
        return;
    const Topology& topology = *snapshot.topology;
    const PortView home = topology.portByGuid(master->port);
    const QString name = topology.portName(master->port);
    const Subject subject = home ? Subject(home.ref()) : Subject();
    bool covered = false;
    for (const Manager& other : std::span(snapshot.managers).subspan(1)) {
        const PortView view = topology.portByGuid(other.port);
        covered |= other.state != Manager::State::NotActive;
        if (other.state == Manager::State::Master)
            findings.push_back({Severity::Error, "two-masters",
                                Words::tr("%1 and %2 both act as the master. Their SM_Keys may differ.")
                                    .arg(name, topology.portName(other.port)),
                                subject});
        else if (home && home.node->isSwitch() && view && !view.node->isSwitch())
            findings.push_back(
                {Severity::Warning, "embedded-master",
                 Words::tr("The manager inside the switch %1 is the master. The one on %2 only stands by, so its files "
                           "have no effect. Their priorities are %3 and %4.")
                     .arg(name, view.name(), QString::number(master->priority), QString::number(other.priority)),
                 view.ref()});
    }
    if (covered)
        return;
    // The SA hides managers from a port that shares no partition with them, but their ports still say IsSM.
    constexpr std::uint32_t isSm = 0x2;
    const auto mayStandBy = [&](const PortView& view) {
        return view.port->guid != master->port &&
               (view.port->state == PortState::Unknown || (view.port->capabilities & isSm));
    };
    if (home && std::ranges::none_of(topology.endPorts(), mayStandBy))
        findings.push_back({Severity::Warning, "no-standby",
                            Words::tr("No manager stands by. If the one on %1 stops, no port can come up and no route "
                                      "is repaired.")
                                .arg(name),
                            subject});
}

} // namespace

Census censusOf(const Topology& topology)
{
    Census census;
    QSet<QString> hosts;
    for (const Node& node : topology.nodes()) {
        census.switches += node.isSwitch();
        for (const Port& port : node.ports)
            census.freePorts += node.isSwitch() && port.number > 0 && !port.peer && !port.isUp();
        if (node.isHostAdapter()) {
            ++census.adapters;
            hosts.insert(node.host.isEmpty() ? text(node.guid) : node.host);
        }
    }
    census.hosts = static_cast<int>(hosts.size());
    for (const Cable& cable : topology.cables()) {
        if (!cable.a.node->isAggregationNode() && !cable.b.node->isAggregationNode()) {
            ++census.cables;
            ++census.cablesByRate[std::max(cable.a.port->mode.megabits(), cable.b.port->mode.megabits())];
        }
    }
    return census;
}

std::vector<Finding> checkHealth(const Snapshot& snapshot)
{
    std::vector<Finding> findings;
    checkManagers(snapshot, findings);
    checkAddresses(*snapshot.topology, findings);
    checkStates(*snapshot.topology, findings);
    for (const Cable& cable : snapshot.topology->cables())
        checkRate(oriented(cable), findings);
    return findings;
}

QString muteKey(const Finding& finding)
{
    if (const auto* port = std::get_if<PortRef>(&finding.subject))
        return finding.kind + u' ' + text(port->node) + u':' + QString::number(port->port);
    if (const auto* key = std::get_if<PKey>(&finding.subject))
        return finding.kind + u' ' + text(key->base());
    const auto* group = std::get_if<Gid>(&finding.subject);
    return group ? finding.kind + u' ' + text(*group) : finding.kind;
}

std::vector<Verdict> gather(const Topology& topology, const std::map<QString, std::vector<Finding>>& bySource,
                            const std::vector<Mute>& mutes)
{
    QHash<QString, const Mute*> byKey;
    for (const Mute& mute : mutes)
        byKey[mute.key] = &mute;
    std::vector<Verdict> verdicts;
    std::set<PortRef> flapping; // notices and counters tell of the same flap, from either end
    for (const auto& [source, findings] : bySource) {
        for (const Finding& finding : findings) {
            if (const auto* port = std::get_if<PortRef>(&finding.subject); port && finding.kind == u"flapping-link") {
                const PortView view = topology.port(*port);
                if (!flapping.insert(view && view.port->peer ? std::min(*port, view.port->peer) : *port).second)
                    continue;
            }
            const Mute* mute = byKey.value(muteKey(finding));
            verdicts.push_back(
                {finding, source, mute && finding.severity <= mute->severity ? std::optional(*mute) : std::nullopt});
        }
    }
    std::ranges::stable_sort(verdicts, std::greater(),
                             [](const Verdict& each) { return std::pair(!each.mute, each.finding.severity); });
    return verdicts;
}

} // namespace heddle::analysis
