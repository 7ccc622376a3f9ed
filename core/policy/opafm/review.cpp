// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opafm/review.h"

#include "fabric/text.h"

#include <QObject>

namespace heddle::policy::opafm {
namespace {

Finding restart(const Element* where, const QString& reason)
{
    return {.kind = needsRestartKind,
            .message = reason + u' ' + QObject::tr("Until it restarts, the manager ignores the whole file."),
            .line = where ? where->line : 0};
}

template <typename T>
bool sameSet(const T& a, const T& b)
{
    return std::ranges::is_permutation(a, b);
}

bool sameNames(const Item& a, const Item& b, const QString& key)
{
    const QStringList first = a.list(key);
    const QStringList second = b.list(key);
    return std::set(first.begin(), first.end()) == std::set(second.begin(), second.end());
}

bool sameGroups(const Rendered& a, const Rendered& b)
{
    return std::ranges::equal(a.groups, b.groups, [&](const Precreated& x, const Precreated& y) {
        const auto same = [&](const QString& key, const QVariant& otherwise) {
            return x.item->settings.value(key, otherwise) == y.item->settings.value(key, otherwise);
        };
        const QString zero = hexText(0, 1);
        return x.mgids == y.mgids && x.mtu == y.mtu && x.rate == y.rate && same(key::qkey, zero) &&
               same(key::flowLabel, zero) && same(key::trafficClass, zero) && (a.grouped || same(setting::sl, {}));
    });
}

// The parts of a vFabric that differ and that a reload cannot change.
QStringList fixedChanges(const Rendered& old, const Rendered& now)
{
    const Item& a = *old.item;
    const Item& b = *now.item;
    QStringList parts;
    const auto note = [&](bool changed, const QString& part) {
        if (changed)
            parts << part;
    };
    note(old.pkey != now.pkey, QObject::tr("P_Key"));
    note(old.secure != now.secure, QObject::tr("security"));
    note(a.number(setting::mtu) != b.number(setting::mtu), QObject::tr("MTU limit"));
    note(a.number(setting::rate) != b.number(setting::rate), QObject::tr("rate limit"));
    // The manager compares a vFabric's own QoS tags as written: leaving one out is not the same as 0.
    const bool ownQos = !now.grouped && (a.number(key::qos) != b.number(key::qos) ||
                                         (b.number(key::qos) != 0 && statedQos(a) != statedQos(b)));
    note(old.lane != now.lane || old.grouped != now.grouped || ownQos, QObject::tr("QoS"));
    note(!sameSet(old.traffic.services, now.traffic.services) || !sameSet(old.traffic.mgids, now.traffic.mgids) ||
             (!now.grouped && old.traffic.selects != now.traffic.selects),
         QObject::tr("applications"));
    note((!now.grouped || now.pkey == defaultPKey) &&
             (!sameNames(a, b, key::members) || !sameNames(a, b, key::limitedMembers)),
         QObject::tr("list of device groups"));
    note(!sameGroups(old, now), QObject::tr("multicast groups"));
    return parts;
}

void compareVFabrics(const Rendering& before, const Rendering& after, std::vector<Finding>& reasons)
{
    const Rendered* previous = nullptr;
    for (const Rendered& now : after.vfabrics) {
        const Element* where = now.item->element;
        const Rendered* old = before.named(now.name());
        if (!old) {
            if (!now.grouped)
                reasons.push_back(restart(
                    where, QObject::tr("Adding %1 needs a restart, as the file uses no QoS groups.").arg(now.name())));
            else if (now.pkey == defaultPKey)
                reasons.push_back(restart(
                    where, QObject::tr("Adding %1 needs a restart, as it has the management P_Key.").arg(now.name())));
            continue;
        }
        if (!now.grouped && previous && old < previous)
            reasons.push_back(restart(
                where, QObject::tr("Moving %1 needs a restart, as the file uses no QoS groups.").arg(now.name())));
        previous = old;
        if (old->grouped && now.grouped && (old->standby || now.standby))
            continue;
        if (const QStringList parts = fixedChanges(*old, now); !parts.isEmpty()) {
            QString reason = QObject::tr("Changing these of %1 needs a restart: %2.").arg(now.name(), parts.join(", "));
            if (old->grouped && now.grouped && now.pkey != defaultPKey)
                reason += u' ' +
                          QObject::tr("To do without one, put it on standby in this step and activate it in the next.");
            reasons.push_back(restart(where, reason));
        }
    }
    for (const Rendered& old : before.vfabrics) {
        if (!old.grouped && !after.named(old.name()))
            reasons.push_back(restart(
                nullptr,
                QObject::tr(
                    "Removing %1 needs a restart, as the file uses no QoS groups. Putting it on standby does not.")
                    .arg(old.name())));
    }
}

void compareLanes(const Rendering& before, const Rendering& after, std::vector<Finding>& reasons)
{
    const auto named = [](const Rendering& rendering) {
        QStringList names;
        for (const Lane& lane : rendering.lanes) {
            if (!lane.name.isEmpty())
                names << lane.name;
        }
        return names;
    };
    if (named(before) != named(after)) {
        reasons.push_back(
            restart(nullptr, QObject::tr("Adding, removing, renaming or moving a QoS group needs a restart.")));
        return;
    }
    for (qsizetype i = 0; i < named(after).size(); ++i) {
        if (const Lane& lane = after.lanes[i]; lane.stated != before.lanes[i].stated)
            reasons.push_back(restart(
                lane.item->element,
                QObject::tr("Changing the QoS group %1, other than its bandwidth, needs a restart.").arg(lane.name)));
    }
}

using Options = std::multimap<QString, const Element*>;

// The values that the manager reads only when it starts, by their paths.
void collectOptions(const Element& parent, const QString& path, Options& options)
{
    static const QStringList reloaded{"Applications",     "DeviceGroups",      "QOSGroups",  "VirtualFabrics",
                                      "PmPortGroups",     "MulticastGroup",    "Fe",         "LogLevel",
                                      "StartupRetries",   "StartupStableWait", "Thresholds", "IntegrityWeights",
                                      "CongestionWeights"};
    for (const Element& child : parent.children) {
        if (reloaded.contains(child.tag))
            continue;
        if (child.children.empty() && !child.value().isEmpty())
            options.emplace(path + child.tag, &child);
        collectOptions(child, path + child.tag + u'/', options);
    }
}

void compareOptions(const Instance& before, const Instance& after, std::vector<Finding>& reasons)
{
    std::map<QString, std::array<QStringList, 2>> values;
    std::map<QString, const Element*> places;
    for (const Instance* instance : {&before, &after}) {
        Options options;
        for (const Element* scope : {instance->common, instance->fm}) {
            if (scope)
                collectOptions(*scope, scope->tag + u'/', options);
        }
        for (const auto& [path, element] : options) {
            values[path][instance == &after] << element->value();
            places[path] = instance == &after ? element : nullptr;
        }
    }
    for (const auto& [path, both] : values) {
        if (both[0] != both[1])
            reasons.push_back(restart(places[path], QObject::tr("Changing %1 needs a restart.").arg(path)));
    }
}

// The rules by which ports that are not listed join a vFabric.
std::set<QString> openRules(const Instance& instance, const Item& vfabric)
{
    std::set<QString> rules;
    for (const Item* group :
         instance.closure(Kind::DeviceGroup, vfabric.list(key::members) + vfabric.list(key::limitedMembers))) {
        for (const QString& tag : {key::select, key::nodeType, key::nodeDesc}) {
            for (const QString& rule : group->list(tag))
                rules.insert(rule);
        }
    }
    return rules;
}

Finding unloaded(const Element* where, const QString& message, PKey key)
{
    return {.kind = notLoadedKind, .message = message, .subject = key, .line = where ? where->line : 0};
}

} // namespace

std::vector<Finding> restartReasons(const Reading& before, const Reading& after)
{
    std::vector<Finding> reasons;
    compareLanes(before.rendering, after.rendering, reasons);
    compareVFabrics(before.rendering, after.rendering, reasons);
    compareOptions(*before.instance, *after.instance, reasons);
    return reasons;
}

std::vector<Finding> restartReasons(const std::vector<VFabric>& live, const Reading& after)
{
    std::vector<Finding> reasons;
    const bool grouped = std::ranges::any_of(after.rendering.vfabrics, &Rendered::grouped);
    for (const VFabric& running : live) {
        if (running.record.isEmpty())
            continue;
        const Rendered* now = after.rendering.named(running.name);
        if (!now && !grouped)
            reasons.push_back(
                restart(nullptr, QObject::tr("The manager still runs %1, which the file lacks.").arg(running.name)));
        if (!now || now->lane < 0 || (now->standby && grouped))
            continue;
        if (running.pkey != now->pkey || running.sl != ServiceLevel(after.rendering.lanes[now->lane].sl) ||
            running.mtu != now->item->number(setting::mtu) || running.rate != now->item->number(setting::rate))
            reasons.push_back(
                restart(now->item->element,
                        QObject::tr("The manager runs %1 with another P_Key, SL, MTU or rate than the file gives it.")
                            .arg(running.name)));
    }
    return reasons;
}

std::vector<Finding> awaitingReload(const std::vector<VFabric>& live, const Reading& reading)
{
    std::vector<Finding> findings;
    for (const VFabric& running : live) {
        if (const Rendered* now = reading.rendering.named(running.name);
            !running.record.isEmpty() && (!now || now->standby))
            findings.push_back(
                unloaded(nullptr, QObject::tr("%1 is active on the fabric, but not in the file.").arg(running.name),
                         running.pkey));
    }
    for (const Rendered& vfabric : reading.rendering.vfabrics) {
        if (vfabric.standby || vfabric.lane < 0)
            continue;
        const Lane& lane = reading.rendering.lanes[vfabric.lane];
        const auto running = std::ranges::find(live, vfabric.name(), &VFabric::name);
        if (running == live.end())
            findings.push_back(unloaded(
                vfabric.item->element,
                QObject::tr("%1 is active in the file, but not on the fabric.").arg(vfabric.name()), vfabric.pkey));
        else if (running->bandwidth && running->bandwidth != lane.bandwidth)
            findings.push_back(unloaded(
                lane.item->element,
                QObject::tr("%1 has %2% of the bandwidth, and the file gives it %3%.")
                    .arg(vfabric.name(), QString::number(*running->bandwidth), QString::number(lane.bandwidth)),
                vfabric.pkey));
    }
    return findings;
}

std::vector<Finding> sideEffects(const Reading& before, const Reading& after)
{
    std::vector<Finding> findings;
    for (const Rendered& now : after.rendering.vfabrics) {
        const Rendered* old = before.rendering.named(now.name());
        if (!old)
            continue;
        const auto note = [&](Severity severity, const QString& kind, const QString& message) {
            findings.push_back({severity, kind, message, now.pkey, now.item->element->line});
        };
        const std::set<QString> kept = openRules(*after.instance, *now.item);
        QStringList lost;
        std::ranges::set_difference(openRules(*before.instance, *old->item), kept, std::back_inserter(lost));
        if (!lost.isEmpty() && !kept.contains("All"))
            note(Severity::Warning, "rule-lost",
                 QObject::tr("%1 no longer takes members by “%2”. Hosts that are absent now, or added later, will not "
                             "join it that way.")
                     .arg(now.name(), lost.join(QObject::tr("”, “"))));
        if (old->pkey != now.pkey && !now.item->has(setting::pkey))
            note(Severity::Warning, "key-moves",
                 QObject::tr("%1 states no P_Key, and moves from %2 to %3.")
                     .arg(now.name(), text(old->pkey), text(now.pkey)));
        if (old->lane < 0 || now.lane < 0 || old->standby || now.standby)
            continue;
        const Lane& was = before.rendering.lanes[old->lane];
        const Lane& is = after.rendering.lanes[now.lane];
        if (was.sl != is.sl)
            note(Severity::Info, "sl-changes",
                 QObject::tr("%1 moves from SL %2 to SL %3.")
                     .arg(now.name(), QString::number(was.sl), QString::number(is.sl)));
        if (was.bandwidth != is.bandwidth)
            note(Severity::Info, "bandwidth-changes",
                 QObject::tr("The bandwidth of %1 goes from %2% to %3%.")
                     .arg(now.name(), QString::number(was.bandwidth), QString::number(is.bandwidth)));
    }

    const auto common = [](const Reading& reading) {
        return reading.instance->common ? reading.instance->common->span.in(reading.document.bytes()) : QByteArray();
    };
    for (const Instance& other : after.instances) {
        if (&other != after.instance && other.started() && common(before) != common(after))
            findings.push_back({.kind = "other-instance",
                                .message = QObject::tr("What changes under <Common> applies to the manager %1 too, "
                                                       "whose fabric this plan does not cover.")
                                               .arg(other.name()),
                                .line = other.fm->line});
    }
    return findings;
}

} // namespace heddle::policy::opafm
