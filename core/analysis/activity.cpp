// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/activity.h"

#include "analysis/incidents.h"

#include <QCoreApplication>
#include <QLocale>

namespace heddle::analysis {
namespace {

constexpr qint64 longestAbsence = qint64{24} * 3'600'000;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Activity)
};

constexpr std::uint32_t bitOf(Counter counter)
{
    return 1U << static_cast<unsigned>(counter);
}

// Errors that the cable, a connector or a transceiver causes.
constexpr std::uint32_t physical = bitOf(Counter::SymbolErrors) | bitOf(Counter::LinkRecoveries) |
                                   bitOf(Counter::ReceiveErrors) | bitOf(Counter::IntegrityErrors);

PortRef refOf(const PortActivity& port)
{
    return port.counters.port;
}

void extend(Spell& spell, std::uint64_t count, qint64 now)
{
    if (count > 0)
        spell = {saturatingSum(spell.count, count), now};
    else if (now - spell.last >= quietPeriod)
        spell = {};
}

// `port` holds the earlier reading.
void step(PortActivity& port, const PortCounters& now, const Snapshot& snapshot)
{
    const PortCounters before = std::exchange(port.counters, now);
    const auto comparable = [&](Counter each) { return now.has(each) && now.bits[each] == before.bits[each]; };
    const auto wasReset = [&](Counter each) { return comparable(each) && now.values[each] < before.values[each]; };
    const double seconds = static_cast<double>(now.time - before.time) / 1000;
    const auto rate = [&](Counter each, double unit) -> std::optional<double> {
        if (!comparable(each) || wasReset(each) || now.isSaturated(each) || seconds <= 0)
            return std::nullopt;
        return static_cast<double>(now.values[each] - before.values[each]) * unit / seconds;
    };
    port.fresh = true;
    port.resets += std::ranges::any_of(allCounters, wasReset);
    port.sent = rate(Counter::SentData, bytesPerDataUnit(snapshot.type));
    port.received = rate(Counter::ReceivedData, bytesPerDataUnit(snapshot.type));
    port.wait = rate(Counter::Wait, 1);
    const PortView view = snapshot.topology->port(now.port);
    const double capacity = view && view.port->isUp() ? bytesPerSecond(view.port->mode) : 0;
    port.load = port.sent && port.received && capacity > 0
                    ? std::optional(std::min(1.0, std::max(*port.sent, *port.received) / capacity))
                    : std::nullopt;

    std::uint64_t errors = 0;
    std::uint64_t downs = 0;
    bool saturated = false;
    for (const Counter each : errorCounters) {
        saturated |= now.isSaturated(each);
        // What a counter holds after a reset came after the earlier reading.
        const std::uint64_t added =
            !comparable(each) ? 0 : now.values[each] - (wasReset(each) ? 0 : before.values[each]);
        port.counted[each] = saturatingSum(port.counted[each], added);
        if (each == Counter::LinkDowned) {
            downs = added;
        } else if (added > 0) {
            errors = saturatingSum(errors, added);
            port.growing |= bitOf(each);
        }
    }
    const auto all = static_cast<double>(saturatingSum(errors, downs));
    port.errorRate = seconds > 0 && (all > 0 || !saturated) ? std::optional(all / seconds) : std::nullopt;
    // Readings far apart cannot tell a flap from reboots on different days.
    const bool close = now.time - before.time <= quietPeriod;
    if (!close)
        port.downs = {};
    extend(port.downs, close ? downs : 0, now.time);
    extend(port.errors, errors, now.time);
    if (port.errors.count == 0)
        port.growing = 0;
}

QString placeOf(const Topology& topology, const PortView& view)
{
    const PortView peer = topology.port(view.port->peer);
    return peer ? Words::tr("%1 (cabled to %2)").arg(view.name(), peer.name()) : view.name();
}

QString adviceOn(std::uint32_t counters)
{
    if (counters & physical)
        return Words::tr("Reseat or replace the cable.");
    if (counters & (bitOf(Counter::SendConstraintErrors) | bitOf(Counter::ReceiveConstraintErrors)))
        return Words::tr("Packets carry a P_Key that the port does not hold.");
    if (counters & bitOf(Counter::Discards))
        return Words::tr("The way out is congested or down.");
    if (counters & bitOf(Counter::RemotePhysicalErrors))
        return Words::tr("The packets were damaged on an earlier link.");
    return counters & bitOf(Counter::RelayErrors) ? Words::tr("The switch has no route for some packets.") : QString();
}

void judge(const Activity& activity, const PortActivity& port, std::vector<Finding>& findings)
{
    const Topology& topology = *activity.snapshot->topology;
    const FabricType type = activity.snapshot->type;
    const bool flaps = port.downs.count >= flapThreshold;
    const PortView view =
        port.fresh && (flaps || port.growing || port.counters.errors()) ? topology.port(refOf(port)) : PortView();
    if (!view)
        return;
    const auto namesOf = [type](auto wanted) {
        QStringList names;
        for (const Counter each : errorCounters) {
            if (wanted(each))
                names << counterName(each, type);
        }
        return names.join(", ");
    };
    // Both ends count a flap. A switch's port tells of it, as that stays in the topology while the link is down.
    const PortActivity* far = activity.find(view.port->peer);
    const PortView peer = topology.port(view.port->peer);
    const bool farTells = far && far->fresh && far->downs.count >= flapThreshold &&
                          std::pair(!peer.node->isSwitch(), peer.ref()) < std::pair(!view.node->isSwitch(), view.ref());
    if (flaps && !farTells)
        findings.push_back({Severity::Error, "flapping-link",
                            Words::tr("The link on %1 is flapping. It went down %2 times with less than five minutes "
                                      "between them. Reseat or replace the cable.")
                                .arg(placeOf(topology, view), QLocale().toString(qulonglong{port.downs.count})),
                            view.ref()});
    if (port.growing)
        findings.push_back(
            {port.growing & physical ? Severity::Error : Severity::Warning, "growing-errors",
             Words::tr("Errors are growing on %1. %2 rose by %3. %4")
                 .arg(placeOf(topology, view), namesOf([&](Counter each) { return port.growing & bitOf(each); }),
                      QLocale().toString(qulonglong{port.errors.count}), adviceOn(port.growing))
                 .trimmed(),
             view.ref()});
    if (const QString stuck = namesOf([&](Counter each) { return port.counters.isSaturated(each); }); !stuck.isEmpty())
        findings.push_back({Severity::Warning, "saturated-counter",
                            Words::tr("A counter is saturated on %1. %2 can count no further, so new errors go unseen "
                                      "until someone resets it.")
                                .arg(placeOf(topology, view), stuck),
                            view.ref()});
}

} // namespace

std::uint64_t PortActivity::newErrors() const
{
    return std::accumulate(counted.begin(), counted.end(), std::uint64_t{0}, saturatingSum);
}

const PortActivity* Activity::find(PortRef port) const
{
    const auto found = std::ranges::lower_bound(ports, port, {}, refOf);
    return found != ports.end() && refOf(*found) == port ? &*found : nullptr;
}

Activity advance(const Activity& before, const CounterReading& reading)
{
    Activity next{.snapshot = reading.snapshot,
                  .time = reading.time,
                  .baseline = before.baseline.isNull() ? reading.time : before.baseline,
                  .findings = reading.findings,
                  .unread = reading.unread.size(),
                  .mads = reading.mads};
    next.ports.reserve(std::max(reading.ports.size(), before.ports.size()));
    const qint64 now = reading.ports.empty() ? 0 : reading.ports.front().time;
    // A port that is away keeps its baseline for its return.
    const auto carry = [&](PortActivity port) {
        port.fresh = false;
        port.sent = port.received = port.wait = port.errorRate = port.load = std::nullopt;
        if (now - port.counters.time < longestAbsence)
            next.ports.push_back(port);
    };
    auto old = before.ports.begin();
    for (const PortCounters& counters : reading.ports) {
        for (; old != before.ports.end() && refOf(*old) < counters.port; ++old)
            carry(*old);
        if (old != before.ports.end() && refOf(*old) == counters.port)
            step(next.ports.emplace_back(*old++), counters, *reading.snapshot);
        else
            next.ports.push_back({counters});
    }
    std::for_each(old, before.ports.end(), carry);

    int marked = 0;
    PortRef worst;
    std::uint64_t most = 0;
    for (const PortActivity& port : next.ports) {
        judge(next, port, next.findings);
        const std::uint64_t errors = port.fresh && !port.growing ? port.counters.errors() : 0;
        marked += errors > 0;
        if (errors > most)
            std::tie(most, worst) = std::pair(errors, refOf(port));
    }
    if (const PortView view = next.snapshot->topology->port(worst))
        next.findings.push_back(
            {Severity::Info, "past-errors",
             Words::tr("%n port(s) counted errors in the past. The most are on %1: %2.", nullptr, marked)
                 .arg(view.name(), listErrors(next.find(worst)->counters, next.snapshot->type)),
             worst});
    return next;
}

Activity rebased(Activity activity)
{
    activity.baseline = activity.time;
    for (PortActivity& port : activity.ports) {
        port.counted = {};
        port.resets = 0;
    }
    return activity;
}

QString listErrors(const PortCounters& port, FabricType type)
{
    QStringList parts;
    for (const Counter each : errorCounters) {
        if (port.values[each] > 0)
            parts << QLatin1String(counterName(each, type)) + u' ' +
                         (port.isSaturated(each) ? Words::tr("saturated") : QString::number(port.values[each]));
    }
    return parts.join(", ");
}

void RateHistory::add(const Activity& activity)
{
    const auto orNan = [](std::optional<double> value) { return static_cast<float>(value.value_or(qQNaN())); };
    const qint64 time = activity.time.toMSecsSinceEpoch();
    const auto sampleOf = [&](const PortActivity& port) {
        return Sample{time, orNan(port.sent), orNan(port.received), orNan(port.wait), orNan(port.errorRate)};
    };
    auto& round = m_rounds.emplace_back();
    round.reserve(activity.ports.size());
    for (const PortActivity& port : activity.ports)
        round.emplace_back(refOf(port), sampleOf(port));
    for (m_samples += round.size(); m_samples > mostSamples || m_rounds.size() > mostPerPort; m_rounds.pop_front())
        m_samples -= m_rounds.front().size();
    for (auto& [ref, samples] : m_pinned) {
        if (const PortActivity* port = activity.find(ref))
            samples.push_back(sampleOf(*port));
        if (samples.size() > mostPerPort)
            samples.pop_front();
    }
}

bool RateHistory::pin(PortRef port)
{
    if (m_pinned.size() >= mostPinned)
        return m_pinned.contains(port);
    const std::vector<Sample> known = of(port);
    m_pinned[port].assign(known.begin(), known.end());
    return true;
}

std::vector<PortRef> RateHistory::pinned() const
{
    const auto keys = std::views::keys(m_pinned);
    return {keys.begin(), keys.end()};
}

std::vector<RateHistory::Sample> RateHistory::of(PortRef port) const
{
    if (const auto kept = m_pinned.find(port); kept != m_pinned.end())
        return {kept->second.begin(), kept->second.end()};
    std::vector<Sample> samples;
    for (const auto& round : m_rounds) {
        const auto found = std::ranges::lower_bound(round, port, {}, &std::pair<PortRef, Sample>::first);
        if (found != round.end() && found->first == port)
            samples.push_back(found->second);
    }
    return samples;
}

} // namespace heddle::analysis
