// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/words.h"

#include "analysis/vfabrics.h"
#include "fabric/text.h"

#include <QCoreApplication>

namespace heddle::present {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

} // namespace

QString sentence(const Error& error)
{
    using Kind = Error::Kind;
    QString subject = QString::fromStdString(error.subject);
    switch (error.kind) {
    case Kind::Message: break;
    case Kind::System: return Words::tr("%1 failed: %2.").arg(subject, qt_error_string(error.code));
    case Kind::NoAdapter:
        return Words::tr(
            "This machine has no InfiniBand or Omni-Path port. If it has an adapter, check that its driver is loaded.");
    case Kind::NoSuchPort: return Words::tr("There is no port %1 on this machine.").arg(subject);
    case Kind::PortDown: return Words::tr("Port %1 is down. Check its cable and the switch port.").arg(subject);
    case Kind::NoPermission:
        return Words::tr("You may not open %1: its device under /dev/infiniband is for root only. Run as root, or have "
                         "a udev rule give your group access.")
            .arg(subject);
    case Kind::NoDevice:
        return Words::tr("Port %1 has no device under /dev/infiniband. Load the module with: modprobe ib_umad")
            .arg(subject);
    case Kind::PortLost:
        return Words::tr("Port %1 has gone: its driver was unloaded, or its adapter removed.").arg(subject);
    case Kind::AgentGone:
        return Words::tr("The connection to heddle-agent has ended. %1").arg(subject.simplified()).trimmed();
    case Kind::AgentVersion:
        return Words::tr("That heddle-agent is from another release. Install version %1 of it there.")
            .arg(HEDDLE_VERSION);
    case Kind::Timeout: return Words::tr("%1: no reply came in time.").arg(subject);
    case Kind::Status: return Words::tr("%1 was refused with status %2.").arg(subject, hexText(error.code, 4));
    case Kind::Malformed: return Words::tr("%1: the reply made no sense.").arg(subject);
    case Kind::Cancelled: return Words::tr("Cancelled.");
    }
    return subject;
}

QString word(Membership membership)
{
    switch (membership) {
    case Membership::Limited: return Words::tr("limited");
    case Membership::Full: return Words::tr("full");
    case Membership::Both: return Words::tr("both");
    default: return Words::tr("none");
    }
}

QString word(NodeType type)
{
    return type == NodeType::Switch   ? Words::tr("switch")
           : type == NodeType::Router ? Words::tr("router")
                                      : Words::tr("adapter");
}

QString word(PortState state)
{
    switch (state) {
    case PortState::Down: return Words::tr("Down");
    case PortState::Init: return Words::tr("Init");
    case PortState::Armed: return Words::tr("Armed");
    case PortState::Active: return Words::tr("Active");
    default: return Words::tr("unknown");
    }
}

QString word(Manager::State state)
{
    switch (state) {
    case Manager::State::Master: return Words::tr("master");
    case Manager::State::Standby: return Words::tr("standby");
    case Manager::State::Discovering: return Words::tr("discovering");
    default: return Words::tr("not active");
    }
}

QString word(Snapshot::Source source)
{
    switch (source) {
    case Snapshot::Source::Sa: return Words::tr("the SA");
    case Snapshot::Source::Sweep: return Words::tr("a sweep");
    case Snapshot::Source::File: return Words::tr("a file");
    default: return Words::tr("nowhere");
    }
}

QString word(FabricType type)
{
    return type == FabricType::OmniPath ? QStringLiteral("Omni-Path") : QStringLiteral("InfiniBand");
}

QString word(Delivery delivery)
{
    switch (delivery) {
    case Delivery::Starting: return Words::tr("subscribing");
    case Delivery::Live: return Words::tr("live");
    case Delivery::Partial: return Words::tr("partial");
    case Delivery::Off: return Words::tr("off");
    default: return Words::tr("polling");
    }
}

QString explanation(Delivery delivery)
{
    switch (delivery) {
    case Delivery::Partial:
        return Words::tr("The SA withholds notices about nodes that share no partition with this port. Heddle polls "
                         "for those changes and marks them as inferred.");
    case Delivery::SlotTaken:
        return Words::tr("Another program on this port receives the SA's Reports. Heddle polls for changes and marks "
                         "them as inferred.");
    case Delivery::NoManager:
        return Words::tr("No subnet manager holds the subscription. Heddle polls for changes, marks them as inferred, "
                         "and subscribes again as soon as it can.");
    case Delivery::Off: return Words::tr("No port is open, so no notices arrive.");
    default: return {};
    }
}

QString linkText(const Port& port)
{
    const int rate = port.mode.megabits();
    return rate ? QStringLiteral("%1 (%2)").arg(rateText(rate), modeText(port.mode)) : modeText(port.mode);
}

QString nameOf(const VFabric& vfabric)
{
    if (!vfabric.name.isEmpty())
        return vfabric.name;
    return vfabric.pkey == defaultPKey ? QStringLiteral("Default") : text(vfabric.pkey);
}

QString nameOf(const Snapshot& snapshot, const Subject& subject)
{
    if (const auto* ref = std::get_if<PortRef>(&subject)) {
        const PortView view = snapshot.topology->port(*ref);
        return !view ? text(ref->node) : ref->port == 0 ? view.node->name : view.name();
    }
    if (const auto* key = std::get_if<PKey>(&subject)) {
        const VFabric* vfabric = analysis::findVFabric(snapshot, *key);
        return vfabric ? nameOf(*vfabric) : text(key->base());
    }
    const auto* gid = std::get_if<Gid>(&subject);
    return gid ? text(*gid) : QString();
}

} // namespace heddle::present
