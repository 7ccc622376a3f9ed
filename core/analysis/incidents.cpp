// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/incidents.h"

namespace heddle::analysis {
namespace {

// A sweep of a large fabric spreads the notices of one event over this long.
constexpr qint64 sweepTime = 60'000;

PortRef portOf(const NoticeRun& run)
{
    const auto* port = std::get_if<PortRef>(&run.latest.subject);
    return port ? *port : PortRef();
}

bool isLinkEvent(const NoticeRun& run)
{
    const int trap = run.latest.trap.number;
    return portOf(run) && (trap == 64 || trap == 65 || trap == 128);
}

// Trap 128 itself names no port and no direction.
bool isBareTrap(const NoticeRun& run)
{
    return run.latest.trap.number == 128 && portOf(run).port == 0;
}

bool isLoss(const NoticeRun& run)
{
    return run.latest.trap.number == 65 || (run.latest.trap.number == 128 && run.latest.severity != Severity::Info);
}

bool overlap(const NoticeRun& a, const NoticeRun& b)
{
    return a.first <= b.last() + sweepTime && b.first <= a.last() + sweepTime;
}

class Grouping {
public:
    explicit Grouping(std::vector<NoticeRun> runs) : m_runs(std::move(runs)), m_taken(m_runs.size())
    {
        std::ranges::stable_sort(m_runs, std::greater(), &NoticeRun::last);
        for (std::size_t i = 0; i < m_runs.size(); ++i) {
            if (!isLinkEvent(m_runs[i]))
                continue;
            m_byNode[portOf(m_runs[i]).node].push_back(i);
            if (m_runs[i].latest.neighbour && m_runs[i].latest.neighbour.node != portOf(m_runs[i]).node)
                m_byNode[m_runs[i].latest.neighbour.node].push_back(i);
        }
    }

    void findDeadSwitches(const Topology& topology)
    {
        std::set<Guid> leftAgain;
        forEachFree([&](const NoticeRun& run) {
            const PortRef port = portOf(run);
            if (run.latest.trap.number != 65 || !port || port.port != 0)
                return;
            Incident& incident = begin(Incident::Kind::DeadSwitch, run);
            // Hosts and cables come back with the switch, however much later that is.
            const NoticeRun* back = nullptr;
            for (const std::size_t i : m_byNode[port.node]) {
                if (m_runs[i].latest.trap.number == 64 && portOf(m_runs[i]) == port && m_runs[i].last() >= run.last())
                    back = &m_runs[i];
            }
            take(incident, port.node, [&](const NoticeRun& other) {
                return overlap(run, other) || (back && !isLoss(other) && overlap(*back, other));
            });
            incident.open = leftAgain.insert(port.node).second && !topology.nodes().empty() &&
                            !topology.node(port.node) && !run.isAcknowledged();
        });
    }

    void findFlaps(qint64 now)
    {
        forEachFree([&](const NoticeRun& run) {
            if (!isLinkEvent(run) || !isLoss(run))
                return;
            const PortRef port = portOf(run);
            const auto isSameLink = [&](const NoticeRun& other) {
                return (portOf(other) == port || other.latest.neighbour == port) && overlap(run, other);
            };
            // Reported and inferred losses are separate events, and add up.
            qint64 times = 0;
            for (const std::size_t i : m_byNode[port.node])
                times += !m_taken[i] && isSameLink(m_runs[i]) && isLoss(m_runs[i]) ? m_runs[i].count : 0;
            if (times < flapThreshold)
                return;
            Incident& incident = begin(Incident::Kind::Flap, run);
            incident.times = times;
            take(incident, port.node, isSameLink);
            incident.open = now - incident.last() < quietPeriod;
        });
    }

    // A link that is up again before anyone looks leaves only its switch's traps.
    void findUnplacedFlaps(qint64 now)
    {
        forEachFree([&](const NoticeRun& run) {
            if (!isLinkEvent(run) || !isBareTrap(run) || run.count < 2 * flapThreshold)
                return;
            qint64 unexplained = run.count;
            for (const std::size_t i : m_byNode[portOf(run).node])
                unexplained -= !isBareTrap(m_runs[i]) && overlap(run, m_runs[i]) ? m_runs[i].count : 0;
            if (unexplained < 2 * flapThreshold)
                return;
            Incident& incident = begin(Incident::Kind::UnplacedFlap, run);
            incident.times = unexplained / 2;
            incident.open = now - run.last() < quietPeriod;
        });
    }

    // The traps of the switches at the ends of an incident's links belong to it, if they have no other cause.
    void adoptBareTraps()
    {
        for (Incident& incident : m_incidents) {
            std::set<Guid> ends{portOf(incident.head).node, incident.head.latest.neighbour.node};
            for (const NoticeRun& run : incident.rest)
                ends.insert({portOf(run).node, run.latest.neighbour.node});
            const qint64 first = incident.first() - sweepTime;
            const qint64 last = incident.last() + sweepTime;
            for (const Guid end : ends) {
                take(incident, end, [&](const NoticeRun& run) {
                    return isBareTrap(run) && run.first >= first && run.last() <= last &&
                           std::ranges::all_of(m_byNode[end], [&](std::size_t i) {
                               return m_taken[i] || isBareTrap(m_runs[i]) || !overlap(run, m_runs[i]);
                           });
                });
            }
            std::ranges::stable_sort(incident.rest, std::greater(), &NoticeRun::last);
        }
    }

    std::vector<Incident> finish()
    {
        for (std::size_t i = 0; i < m_runs.size(); ++i) {
            if (!m_taken[i])
                m_incidents.push_back({.head = std::move(m_runs[i])});
        }
        std::ranges::stable_sort(m_incidents, std::greater(), &Incident::last);
        return std::move(m_incidents);
    }

private:
    void forEachFree(const auto& visit)
    {
        for (std::size_t i = 0; i < m_runs.size(); ++i) {
            if (!m_taken[i])
                visit(m_runs[i]);
        }
    }

    Incident& begin(Incident::Kind kind, const NoticeRun& head)
    {
        m_taken[&head - m_runs.data()] = true;
        return m_incidents.emplace_back(Incident{kind, head, {}, head.count});
    }

    void take(Incident& incident, Guid node, const auto& belongs)
    {
        for (const std::size_t i : m_byNode[node]) {
            // Each switch that leaves is an incident of its own.
            const bool isHead = m_runs[i].latest.trap.number == 65 && portOf(m_runs[i]).port == 0;
            if (!m_taken[i] && !isHead && belongs(m_runs[i])) {
                m_taken[i] = true;
                incident.rest.push_back(m_runs[i]);
            }
        }
    }

    std::vector<NoticeRun> m_runs;
    std::vector<bool> m_taken;
    std::unordered_map<Guid, std::vector<std::size_t>> m_byNode; // link events, under the nodes at both ends
    std::vector<Incident> m_incidents;
};

} // namespace

qint64 Incident::first() const
{
    return rest.empty() ? head.first
                        : std::min(head.first, std::ranges::min_element(rest, {}, &NoticeRun::first)->first);
}

qint64 Incident::last() const
{
    return rest.empty() ? head.last() : std::max(head.last(), rest.front().last());
}

bool Incident::isAcknowledged() const
{
    return head.isAcknowledged();
}

std::vector<Incident> groupIncidents(std::vector<NoticeRun> runs, const Topology& topology, qint64 now, bool complete)
{
    Grouping grouping(std::move(runs));
    grouping.findDeadSwitches(topology);
    grouping.findFlaps(now);
    if (complete)
        grouping.findUnplacedFlaps(now);
    grouping.adoptBareTraps();
    return grouping.finish();
}

} // namespace heddle::analysis
