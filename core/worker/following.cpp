// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Monitor that follows a live fabric: by its notices, and by polling for what raises none.
#include "analysis/changes.h"
#include "present/words.h"
#include "protocol/keys.h"
#include "protocol/smp.h"
#include "protocol/waiting.h"
#include "worker/monitor.h"

#include <QElapsedTimer>

namespace heddle::worker {

using namespace std::chrono_literals;
using protocol::Task;

namespace {

constexpr std::chrono::milliseconds saLag = 30s; // from a trap to the end of the manager's sweep
constexpr std::size_t mostAsked = 128;           // ports or nodes that are read again at a time
constexpr int lastRetry = 32;                    // polls, about two minutes

bool hears(Delivery delivery)
{
    return delivery == Delivery::Live || delivery == Delivery::Partial;
}

// With its own link down, a port finds nothing but itself.
bool seesFabric(const Snapshot& snapshot)
{
    return snapshot.topology->nodes().size() > 1;
}

} // namespace

void Monitor::follow()
{
    m_subscription = std::make_unique<protocol::Subscription>(session());
    connect(m_subscription.get(), &protocol::Subscription::trapArrived, this, &Monitor::hear);
    connect(m_subscription.get(), &protocol::Subscription::deliveryChanged, this, &Monitor::updateDelivery);
    connect(this, &Monitor::snapshotChanged, m_subscription.get(), [this, before = m_snapshot->topology]() mutable {
        const auto after = m_snapshot->topology;
        if (after == before || !seesFabric(*m_snapshot))
            return;
        std::vector<Notice> notices;
        for (const bool up : {false, true}) {
            for (const Cable& cable :
                 up ? analysis::cablesLost(*after, *before) : analysis::cablesLost(*before, *after))
                notices.push_back(present::Narrator::tell(cable, up, QDateTime::currentDateTimeUtc()));
        }
        before = after;
        if (!notices.empty())
            emit noticesArrived(notices);
    });
    m_polling = poll();
}

void Monitor::hear(const Trap& trap, const QDateTime& time)
{
    m_heard.push_back({trap, time});
    if (!m_telling.isActive())
        m_telling.start();

    const Topology& topology = *m_snapshot->topology;
    const auto doubt = [&](const PortView& view, bool wholeNode) {
        const PortRef ref{view.node->guid, wholeNode ? PortNumber(0) : view.port->number};
        const Port& endPort = view.node->isSwitch() ? view.node->ports[0] : *view.port;
        if (!protocol::mayAsk(session(), endPort) || m_connection.target().source == Target::Source::Sa) {
            m_blind = true;
            return;
        }
        if (m_due.doubts.size() < 1000 && std::ranges::find(m_due.doubts, ref) == m_due.doubts.end())
            m_due.doubts.push_back(ref);
        if (wholeNode)
            m_recent[ref].setRemainingTime(saLag);
    };
    const PortView byGid = topology.portByGuid(Guid(trap.gid.low));
    const PortView byLid = topology.portByLid(trap.lid);
    switch (trap.number) {
    case 64:
        if (m_due.expected.size() < 100'000)
            m_due.expected.emplace_back(trap.gid.low);
        if (byGid)
            doubt(byGid, false);
        break;
    case 65:
        // Gone already, if its link's trap came first.
        for (const Port& port : byGid ? std::span(byGid.node->ports) : std::span<const Port>()) {
            if (const PortView far = topology.port(port.peer))
                doubt(far, false);
        }
        if (byGid && !byGid.node->isSwitch())
            doubt(byGid, false);
        break;
    case 66:
    case 67: m_due.mgids.insert(trap.gid); break;
    case 128:
    case 144:
    case 145:
        if (byLid)
            doubt(byLid, true);
        else if (trap.number == 128 && topology.nodes().empty())
            m_due.everything = true; // it may have changed after the first read passed it
        break;
    default: return;
    }
    schedule();
    if (trap.number == 128 || (m_blind && !m_rising.isRunning()))
        m_rising = watchRisingPorts();
}

void Monitor::tellHeard()
{
    std::vector<Notice> notices;
    const QDateTime overdue = QDateTime::currentDateTimeUtc().addSecs(-2);
    for (; !m_heard.empty(); m_heard.pop_front()) {
        const Heard& heard = m_heard.front();
        const Topology& topology = *m_snapshot->topology;
        // A port's name is worth a short wait.
        const bool nameless =
            topology.nodes().empty() || (heard.trap.number == 64 && !topology.portByGuid(Guid(heard.trap.gid.low)));
        if (nameless && m_work.isRunning() && heard.time > overdue) {
            m_telling.start();
            break;
        }
        notices.push_back(m_narrator.tell(heard.trap, heard.time, Notice::Origin::Reported));
    }
    if (!notices.empty())
        emit noticesArrived(notices);
}

void Monitor::tellInferred(const Snapshot& before, bool hiddenOnly)
{
    if (!seesFabric(*m_snapshot)) {
        if (seesFabric(before))
            m_lastSeen = std::make_shared<Snapshot>(before);
        return;
    }
    const SnapshotPtr lastSeen = std::exchange(m_lastSeen, {});
    if (!lastSeen && !seesFabric(before))
        return;
    std::vector<Notice> notices;
    for (const Trap& trap : analysis::inferTraps(lastSeen ? *lastSeen : before, *m_snapshot, hiddenOnly && !lastSeen))
        notices.push_back(m_narrator.tell(trap, QDateTime::currentDateTimeUtc(), Notice::Origin::Inferred));
    if (!notices.empty())
        emit noticesArrived(notices);
}

void Monitor::updateDelivery()
{
    Delivery now = m_subscription ? m_subscription->delivery() : Delivery::Off;
    if (now == Delivery::Live && m_snapshot->saViewPartial)
        now = Delivery::Partial;
    const Delivery before = m_status.delivery;
    if (now == before || now == Delivery::Starting)
        return;
    setStatus([now](Status& status) { status.delivery = now; });
    if (!m_connection.target().live || (before == Delivery::Starting ? hears(now) : hears(now) == hears(before)))
        return;
    const QString cause = now == Delivery::Off          ? tr("the port was lost")
                          : now == Delivery::SlotTaken  ? tr("another program on this port receives them")
                          : session().port().isActive() ? tr("no subnet manager holds the subscription")
                                                        : tr("this machine's port is not active");
    const Notice gap{.time = QDateTime::currentDateTimeUtc(),
                     .origin = Notice::Origin::Gap,
                     .severity = hears(now) ? Severity::Info : Severity::Warning,
                     .summary = hears(now) ? tr("Notices arrive again; the gap ends here")
                                           : tr("Gap: no notices arrive, as %1").arg(cause)};
    emit noticesArrived({gap});
    if (before != Delivery::Starting) {
        m_due.infer = true;
        refresh();
    }
}

// No trap says that a link between switches has become active, nor that the SA's tables have caught up.
Task<> Monitor::watchRisingPorts()
{
    for (auto pause = 250ms; pause < 2min; pause *= 2) {
        co_await protocol::sleep(pause);
        co_await settled();
        if (m_blind && (pause == 500ms || pause == 4s)) {
            m_due.everything = true;
            m_blind = pause != 4s;
        }
        for (const Node& node : m_snapshot->topology->nodes()) {
            for (const Port& port : node.ports) {
                if (port.number != 0 && port.peer && port.state != PortState::Active && m_due.doubts.size() < mostAsked)
                    m_due.doubts.push_back({node.guid, port.number});
            }
        }
        if (m_due.doubts.empty() && !m_blind && !m_due.everything)
            co_return;
        schedule();
    }
}

// A trap comes before the sweep that it sets off, so a full read in between would bring the old state back.
std::vector<PortRef> Monitor::recentDoubts()
{
    std::erase_if(m_recent, [](const auto& entry) { return entry.second.hasExpired(); });
    m_secondLookOwed |= m_recent.size() > mostAsked;
    const auto refs = m_recent | std::views::keys | std::views::take(mostAsked);
    std::vector<PortRef> doubts;
    std::ranges::copy(refs, std::back_inserter(doubts));
    return doubts;
}

// What a lost MAD has left unread, or a manager at work half up, no notice will name again. Each such port is asked
// at growing intervals and then left alone, as its silence may be that of another M_Key.
void Monitor::askAgain()
{
    const Target& target = m_connection.target();
    std::map<PortRef, int> unsettled;
    const auto isDue = [&](PortRef ref) {
        const auto known = m_unsettled.find(ref);
        const int polls = unsettled[ref] = known == m_unsettled.end() ? 1 : std::min(known->second, lastRetry) + 1;
        return std::has_single_bit(static_cast<unsigned>(polls)) && m_due.doubts.size() < mostAsked;
    };
    const bool bySmp = target.source != Target::Source::Sa;
    for (const Node& node : m_snapshot->topology->nodes()) {
        for (const Port& port : node.ports) {
            if ((!node.isSwitch() && !port.guid) || port.state == PortState::Down ||
                !protocol::mayAsk(session(), node.isSwitch() ? node.ports[0] : port))
                continue;
            const bool faceless = node.description.isEmpty() || (node.isSwitch() && node.switchInfo.isEmpty());
            const bool halfUp = port.state != PortState::Active || (port.number != 0 && !port.peer);
            const bool unread = port.guid && (faceless || !port.lid);
            const bool keyless = port.guid && !target.topologyOnly && !m_snapshot->keys->contains(port.guid);
            if (!(keyless || (bySmp && (halfUp || unread))) || !isDue({node.guid, port.number}))
                continue;
            if (keyless)
                m_due.keys.push_back(port.guid);
            if (bySmp && (halfUp || unread))
                m_due.doubts.push_back({node.guid, unread ? PortNumber(0) : port.number});
        }
    }
    m_unsettled = std::move(unsettled);
}

// Changes of P_Keys, of vFabrics and of standby managers raise no notice. This stays under two requests a second.
Task<> Monitor::poll()
{
    QElapsedTimer sinceFullRead;
    sinceFullRead.start();
    for (std::size_t round = 1;; ++round) {
        const bool deaf = m_status.delivery != Delivery::Live;
        co_await protocol::sleep(deaf ? 2s : 4s);
        if (m_work.isRunning() || !session().isOpen())
            continue;
        // A port that refused us would raise a trap at every poll.
        const bool refused = std::ranges::count(m_snapshot->findings, QString("sweep-stopped"), &Finding::kind) > 0;
        // When notices came back, the manager may have been sweeping for one that we missed.
        const bool lacking = m_secondLookOwed || !m_snapshot->master();
        const std::chrono::milliseconds rest = 10 * m_fullReadTime;
        if (m_status.delivery == Delivery::Live ? lacking && sinceFullRead.hasExpired(std::min(rest, saLag).count())
                                                : !refused && sinceFullRead.hasExpired(rest.count())) {
            m_secondLookOwed = false;
            refresh();
            co_await settled();
            sinceFullRead.start();
            continue;
        }
        if (!m_snapshot->master())
            continue;
        // Only the SA tells beforehand which ports want a key.
        if (!session().keys().refused && !(refused && m_connection.target().source == Target::Source::Smp)) {
            askAgain();
            schedule();
        }
        if (m_connection.target().topologyOnly)
            continue;

        co_await readFiles();
        bool changed = co_await readServed();
        const SnapshotPtr snapshot = m_snapshot;
        if (const auto& ports = snapshot->topology->endPorts(); !ports.empty()) {
            const std::vector<Guid> one{ports[round * 7919 % ports.size()].port->guid};
            if (const auto known = snapshot->keys->find(one.front());
                known != snapshot->keys->end() &&
                protocol::mayAsk(session(), *snapshot->topology->portByGuid(one.front()).port)) {
                const KeyTables now = co_await protocol::readKeys(session(), snapshot, one);
                changed = changed || (!now.empty() && now.begin()->second != known->second);
            }
        }
        if (changed || m_keyRoundsOwed > 0)
            m_due.allKeys = m_due.groups = true;
        m_due.groups |= !m_snapshot->groupsRead;
        m_keyRoundsOwed = std::max(m_keyRoundsOwed - 1, 0);
        if (round % 4 == 0) {
            const auto managers = co_await protocol::readManagers(session());
            if (managers && !managers->empty() && managers->front().state == Manager::State::Master &&
                *managers != m_snapshot->managers)
                publish([&](Snapshot& next) { next.managers = *managers; });
        }
        setStatus([](Status&) {});
        schedule();
    }
}

} // namespace heddle::worker
