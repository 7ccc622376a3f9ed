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
        if (!protocol::mayAsk(session(), endPort) || m_connection.target().source == Target::Source::Sa)
            m_blind = true;
        else if (m_due.doubts.size() < 1000 && std::ranges::find(m_due.doubts, ref) == m_due.doubts.end())
            m_due.doubts.push_back(ref);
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
                if (port.number != 0 && port.peer && port.state != PortState::Active && m_due.doubts.size() < 128)
                    m_due.doubts.push_back({node.guid, port.number});
            }
        }
        if (m_due.doubts.empty() && !m_blind && !m_due.everything)
            co_return;
        schedule();
    }
}

// Changes of P_Keys, of vFabrics and of standby managers raise no notice. This stays under two requests a second.
Task<> Monitor::poll()
{
    QElapsedTimer sinceFullRead;
    sinceFullRead.start();
    bool filesChanged = false;
    for (std::size_t round = 1;; ++round) {
        const bool deaf = m_status.delivery != Delivery::Live;
        co_await protocol::sleep(deaf ? 2s : 4s);
        if (m_work.isRunning() || !session().isOpen())
            continue;
        // A port that refused us would raise a trap at every poll.
        const bool refused = std::ranges::count(m_snapshot->findings, QString("sweep-stopped"), &Finding::kind) > 0;
        if (m_status.delivery != Delivery::Live && !refused && sinceFullRead.hasExpired(10 * m_fullReadTime.count())) {
            refresh();
            co_await settled();
            sinceFullRead.start();
            continue;
        }
        if (m_connection.target().topologyOnly || !m_snapshot->master())
            continue;

        // The manager needs a moment to act on its files, so look at the ports one round later too.
        const bool changedBefore = std::exchange(filesChanged, co_await readFiles());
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
        if (changed || filesChanged || changedBefore)
            m_due.allKeys = m_due.groups = true;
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
