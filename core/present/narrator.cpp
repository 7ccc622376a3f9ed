// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/narrator.h"

#include "fabric/text.h"
#include "present/words.h"

namespace heddle::present {

void Narrator::follow(SnapshotPtr snapshot)
{
    if (const Topology& old = *m_snapshot->topology; snapshot->topology != m_snapshot->topology) {
        if (m_departed.size() > 100'000)
            m_departed.clear();
        for (const PortView& view : old.endPorts()) {
            if (!snapshot->topology->portByGuid(view.port->guid))
                m_departed[view.port->guid] = describe(old, view);
        }
    }
    m_snapshot = std::move(snapshot);
}

Narrator::Known Narrator::describe(const Topology& topology, const PortView& view)
{
    const PortView far = topology.port(view.port->peer);
    return {view.ref(), view.name(), view.port->peer, far ? far.name() : QString()};
}

Narrator::Known Narrator::atLid(Lid lid, PortNumber port) const
{
    const Topology& topology = *m_snapshot->topology;
    const PortView view = topology.portByLid(lid);
    if (view && port && view.node->port(port))
        return describe(topology, {view.node, view.node->port(port)});
    const Known whole = view ? describe(topology, view) : Known{.name = tr("LID %1").arg(lid.value)};
    return port ? Known{whole.port, tr("%1 port %2").arg(whole.name, QString::number(port))} : whole;
}

void Narrator::tellPort(Notice& notice) const
{
    const Guid guid(notice.trap.gid.low);
    const PortView view = m_snapshot->topology->portByGuid(guid);
    const auto departed = m_departed.find(guid);
    const Known known = view                           ? describe(*m_snapshot->topology, view)
                        : departed != m_departed.end() ? departed->second
                                                       : Known{.name = text(guid)};
    const bool joined = notice.trap.number == 64;
    if (known.place.isEmpty())
        notice.summary = (joined ? tr("%1 joined the fabric") : tr("%1 left the fabric")).arg(known.name);
    else
        notice.summary = (joined ? tr("%1 joined the fabric on %2") : tr("%1 left the fabric; was on %2"))
                             .arg(known.name, known.place);
    notice.severity = joined ? Severity::Info : Severity::Warning;
    notice.subject = known.port ? Subject(known.port) : Subject();
    notice.name = known.name;
    notice.neighbour = known.neighbour;
}

void Narrator::tellGroup(Notice& notice) const
{
    const Gid mgid = notice.trap.gid;
    notice.subject = mgid;
    notice.name = text(mgid);
    const bool created = notice.trap.number == 66;
    // IPoIB puts the P_Key into its MGIDs.
    const auto signature = mgid.high >> 32 & 0xffff;
    if (signature == 0x401b || signature == 0x601b)
        notice.summary =
            (created ? tr("Multicast group %1 was created in %2") : tr("Multicast group %1 was deleted from %2"))
                .arg(notice.name, nameOf(*m_snapshot, PKey(mgid.high >> 16)));
    else
        notice.summary =
            (created ? tr("Multicast group %1 was created") : tr("Multicast group %1 was deleted")).arg(notice.name);
}

Notice Narrator::tell(const Trap& trap, const QDateTime& time, Notice::Origin origin) const
{
    Notice notice{.time = time, .origin = origin, .trap = trap, .format = m_snapshot->type};
    const auto say = [&](Severity severity, const Known& about, const QString& summary) {
        notice.severity = severity;
        notice.subject = about.port ? Subject(about.port) : Subject();
        notice.name = about.name;
        notice.neighbour = about.neighbour;
        notice.summary = summary;
    };
    const bool badKey = trap.number >= 256 && trap.number <= 259;
    // A bad key's trap names its sender; the port that refused it is the issuer.
    const Known who = atLid(badKey || !trap.lid ? trap.issuer : trap.lid, trap.port);
    const auto withPeer = [&] {
        return who.place.isEmpty() ? who.name : tr("%1, cabled to %2").arg(who.name, who.place);
    };
    const auto sender = [&] {
        return trap.lid.value == 0xffff || !trap.lid ? tr("a directed route") : atLid(trap.lid).name;
    };
    switch (trap.number) {
    case 64:
    case 65: tellPort(notice); break;
    case 66:
    case 67: tellGroup(notice); break;
    case 128: say(Severity::Info, who, tr("A link went up or down on %1").arg(who.name)); break;
    case 129: say(Severity::Error, who, tr("Too many link integrity errors on %1").arg(withPeer())); break;
    case 130: say(Severity::Error, who, tr("Too many buffer overruns on %1").arg(withPeer())); break;
    case 131: say(Severity::Error, who, tr("Flow control updates stopped on %1").arg(withPeer())); break;
    case 144:
        say(Severity::Info, who,
            trap.descriptionChanged
                ? tr("%1 changed its description").arg(who.name)
                : tr("%1 changed its capabilities to %2").arg(who.name, hexText(trap.capabilities, 8)));
        break;
    case 145:
        say(Severity::Info, who, tr("%1 changed its system image GUID to %2").arg(who.name, text(trap.systemGuid)));
        break;
    case 256:
        say(Severity::Error, who,
            tr("%1 refused a management packet with a wrong M_Key from %2").arg(who.name, sender()));
        break;
    case 257:
    case 259:
        say(Severity::Error, who,
            tr("%1 dropped a packet with P_Key %2 from %3 to %4")
                .arg(who.name, text(PKey(trap.key)), sender(), atLid(trap.otherLid).name));
        break;
    case 258:
        say(Severity::Warning, who,
            tr("%1 dropped a packet with Q_Key %2 from %3").arg(who.name, hexText(trap.key, 8), sender()));
        break;
    default:
        say(Severity::Info, who,
            (trap.number < 0 ? tr("A vendor's notice from %1: %2") : tr("Trap %1 from %2: %3").arg(trap.number))
                .arg(who.name, QString::fromLatin1(trap.raw.toHex(' '))));
    }
    return notice;
}

} // namespace heddle::present
