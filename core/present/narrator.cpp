// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/narrator.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/words.h"

namespace heddle::present {
namespace {

// The inspector has the trailing zeros.
QString rawText(QByteArray bytes)
{
    while (bytes.size() > 1 && bytes.endsWith('\0'))
        bytes.chop(1);
    return QString::fromLatin1(bytes.toHex(' '));
}

} // namespace

void Narrator::follow(SnapshotPtr snapshot)
{
    if (const Topology& old = *m_snapshot->topology; snapshot->topology != m_snapshot->topology) {
        if (m_departed.size() > 100'000)
            m_departed.clear();
        for (const PortView& view : old.endPorts()) {
            // An adapter with a second cable stays, and its port just loses its peer.
            const PortView now = snapshot->topology->portByGuid(view.port->guid);
            if (view.port->peer ? !now || !now.port->peer : !now && !m_departed.contains(view.port->guid))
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
    const bool remembered = departed != m_departed.end() && (!view || (!view.port->peer && !view.node->isSwitch()));
    const Known known = remembered ? departed->second
                        : view     ? describe(*m_snapshot->topology, view)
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
    const auto group = std::ranges::lower_bound(*m_snapshot->groups, mgid, {}, &Group::mgid);
    if (signature == 0x401b || signature == 0x601b)
        notice.trap.key = PKey(mgid.high >> 16).value;
    else if (group != m_snapshot->groups->end() && group->mgid == mgid)
        notice.trap.key = group->pkey.value;
    if (PKey(notice.trap.key).isValid())
        notice.summary =
            (created ? tr("Multicast group %1 was created in %2") : tr("Multicast group %1 was deleted from %2"))
                .arg(notice.name, nameOf(*m_snapshot, PKey(notice.trap.key)));
    else
        notice.summary =
            (created ? tr("Multicast group %1 was created") : tr("Multicast group %1 was deleted")).arg(notice.name);
}

Notice Narrator::tell(const Cable& cable, bool up, const QDateTime& time)
{
    const bool ordered = compareNames(cable.a.name(), cable.b.name()) <= 0;
    const PortView near = ordered ? cable.a : cable.b;
    const PortView far = ordered ? cable.b : cable.a;
    return {.time = time,
            .origin = Notice::Origin::Inferred,
            .trap = {.number = 128},
            .severity = up ? Severity::Info : Severity::Warning,
            .summary = (up ? tr("The link between %1 and %2 came up") : tr("The link between %1 and %2 went down"))
                           .arg(near.name(), far.name()),
            .subject = near.ref(),
            .name = near.name(),
            .neighbour = far.ref()};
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
                .arg(who.name, rawText(trap.raw)));
    }
    return notice;
}

} // namespace heddle::present
