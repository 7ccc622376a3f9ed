// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opafm/render.h"

#include <QObject>
#include <bit>

namespace heddle::policy::opafm {
namespace {

constexpr int slCount = 16;
constexpr int leastWithoutQos = 5; // percent

bool hasQosTags(const Item& item)
{
    return std::ranges::any_of(schemaOf(item.kind).tags,
                               [&](const Tag& tag) { return tag.isQos && item.has(tag.key); });
}

Lane laneOf(const Item& item, Report& report)
{
    Lane lane{.item = &item, .qos = item.kind == Kind::QosGroup || item.flag(key::qos), .stated = statedQos(item)};
    if (!lane.qos) {
        if (!lane.stated.isEmpty() || item.has(setting::bandwidth))
            report.warn(*item.element,
                        QObject::tr("%1 has no <QOS>1</QOS>, so its QoS settings are ignored.").arg(item.name));
        lane.stated.clear();
        return lane;
    }
    if (item.has(key::multicastSl) && !item.has(setting::sl))
        report.reject(*item.element,
                      QObject::tr("%1 has a multicast SL, which needs a service level to be set too.").arg(item.name));
    if (lane.stated.value(key::multicastSl) == lane.stated.value(setting::sl))
        lane.stated.remove(key::multicastSl);
    if (lane.highPriority() && item.has(setting::bandwidth))
        report.warn(*item.element, QObject::tr("%1 has high priority, so its bandwidth is ignored.").arg(item.name));
    return lane;
}

// vFabrics with their own settings share a lane when those are the same and name an SL.
bool merges(Lane& lane, const Lane& other)
{
    if (!lane.name.isEmpty() || lane.qos != other.qos || (lane.qos && !lane.stated.contains(setting::sl)))
        return false;
    Settings ours = lane.stated;
    Settings theirs = other.stated;
    const QVariant multicast = ours.value(key::multicastSl, theirs.value(key::multicastSl));
    if (multicast.isValid()) {
        ours[key::multicastSl] = multicast;
        theirs[key::multicastSl] = theirs.value(key::multicastSl, multicast);
    }
    if (ours != theirs)
        return false;
    lane.stated = ours;
    return true;
}

void formLanes(const Instance& instance, Rendering& rendering, Report& report)
{
    auto& lanes = rendering.lanes;
    for (const Item& item : instance.all(Kind::QosGroup)) {
        if (item.enabled()) {
            lanes.push_back(laneOf(item, report));
            lanes.back().name = item.name;
        }
    }
    const bool grouped = !lanes.empty();
    for (Rendered& vfabric : rendering.vfabrics) {
        const Item& item = *vfabric.item;
        auto lane = lanes.end();
        if (vfabric.grouped) {
            const QString name = item.settings[key::qosGroup].toString();
            lane = std::ranges::find(lanes, name, &Lane::name);
            if (lane == lanes.end() || lane->item->element->span.begin > item.element->span.begin)
                report.reject(*item.element->last(u"QOSGroup"),
                              QObject::tr("No enabled QoS group “%1” is defined above this line.").arg(name));
            if (hasQosTags(item))
                report.reject(
                    *item.element,
                    QObject::tr("%1 names a QoS group, so it cannot have QoS settings of its own.").arg(item.name));
            if (!item.has(setting::pkey))
                report.reject(*item.element, QObject::tr("%1 names a QoS group, so it needs a P_Key.").arg(item.name));
        } else if (grouped) {
            report.reject(
                *item.element,
                QObject::tr("%1 must name a QoS group, because the file enables one. The two QoS styles do not mix.")
                    .arg(item.name));
        } else {
            const Lane own = laneOf(item, report);
            lane = std::ranges::find_if(lanes, [&](Lane& other) { return merges(other, own); });
            if (lane == lanes.end())
                lane = lanes.insert(lane, own);
        }
        if (lane != lanes.end()) {
            vfabric.lane = static_cast<int>(lane - lanes.begin());
            lane->active += vfabric.standby ? 0 : 1;
        }
    }
}

void assignSls(const Instance& instance, Rendering& rendering, Report& report)
{
    std::map<int, const Item*> users;
    for (const Lane& lane : rendering.lanes) {
        for (const QString& which : {setting::sl, key::multicastSl}) {
            if (!lane.stated.contains(which))
                continue;
            const auto [user, isNew] = users.try_emplace(lane.stated[which].toInt(), lane.item);
            if (!isNew)
                report.reject(*lane.item->element,
                              QObject::tr("%1 cannot have SL %2: %3 uses it with QoS settings of its own.")
                                  .arg(lane.item->name, QString::number(user->first), user->second->name));
        }
    }
    const auto take = [&](const Lane& lane) {
        int sl = 0;
        while (!users.try_emplace(sl, lane.item).second)
            ++sl;
        return sl;
    };
    // Routing on a mesh or torus keeps multicast on SLs of its own, and spreads each SL over several VLs.
    const bool torus = instance.option(u"RoutingAlgorithm").compare(u"dor", Qt::CaseInsensitive) == 0;
    const int vls = instance.option(u"MaxFixedVLs", "8").toInt(nullptr, 0);
    for (Lane& lane : rendering.lanes) {
        const bool isolated =
            torus && std::ranges::any_of(rendering.vfabrics, [&](const Rendered& vfabric) {
                return vfabric.lane == &lane - rendering.lanes.data() &&
                       (!vfabric.traffic.mgids.empty() || vfabric.traffic.selects.contains("UnmatchedMGID"));
            });
        const bool fixed = lane.stated.contains(setting::sl);
        if (isolated && fixed && !lane.stated.contains(key::multicastSl))
            report.reject(*lane.item->element,
                          QObject::tr("With dor routing, %1 needs a multicast SL of its own.").arg(lane.item->name));
        lane.sl = fixed ? lane.stated[setting::sl].toInt() : take(lane);
        lane.multicastSl = lane.stated.value(key::multicastSl, isolated && !fixed ? take(lane) : lane.sl).toInt();
        if (!torus)
            lane.vl = rendering.vlsNeeded;
        rendering.vlsNeeded += lane.multicastSl == lane.sl ? 1 : 2;
    }
    if (rendering.vlsNeeded > std::min(vls, slCount))
        report.add(Severity::Error, "too-many-sls", *rendering.lanes.back().item->element,
                   QObject::tr("These QoS settings need %1 SLs, each on a lane of its own, and there are %2. The "
                               "manager would stop at its next start.")
                       .arg(rendering.vlsNeeded)
                       .arg(std::min(vls, slCount)));
}

void assignBandwidth(Rendering& rendering, Report& report)
{
    struct Claim {
        Lane* lane;
        std::optional<int> percent;
    };
    std::vector<Claim> claims;
    Lane* plain = nullptr;
    for (Lane& lane : rendering.lanes) {
        if (!lane.qos)
            plain = &lane;
        else if (!lane.name.isEmpty() && lane.active && !lane.highPriority())
            claims.push_back({&lane, lane.item->number(setting::bandwidth)});
    }
    for (const Rendered& vfabric : rendering.vfabrics) {
        Lane* lane = vfabric.lane < 0 ? nullptr : &rendering.lanes[vfabric.lane];
        if (lane && !vfabric.grouped && !vfabric.standby && lane->qos && !lane->highPriority())
            claims.push_back({lane, vfabric.item->number(setting::bandwidth)});
    }
    int rest = 100;
    int open = 0;
    for (const Claim& claim : claims) {
        rest -= claim.percent.value_or(0);
        open += claim.percent ? 0 : 1;
    }
    const int needed = open + (plain ? leastWithoutQos : 0);
    if (rest < needed) {
        report.reject(*(claims.empty() ? plain : claims.back().lane)->item->element,
                      needed ? QObject::tr("The bandwidths add up to %1%, and those without one need another %2%.")
                                   .arg(100 - rest)
                                   .arg(needed)
                             : QObject::tr("The bandwidths add up to %1%.").arg(100 - rest));
    } else if (!needed && !claims.empty() && claims.front().lane->name.isEmpty()) {
        report.reject(
            *claims.back().lane->item->element,
            QObject::tr(
                "The manager fails when every vFabric has QoS and a bandwidth of its own. Leave one bandwidth unset."));
    }
    rest = std::max(rest, needed);
    if (plain) {
        const int share = std::max(leastWithoutQos, rest - rest / (open + 1) * open);
        plain->bandwidth = plain->active ? share : 0;
        rest -= share;
    }
    for (const Claim& claim : claims) {
        const int share = claim.percent ? *claim.percent : rest / open--;
        claim.lane->bandwidth += share;
        rest -= claim.percent ? 0 : share;
    }
}

} // namespace

Settings statedQos(const Item& item)
{
    Settings stated;
    for (const Tag& tag : schemaOf(item.kind).tags) {
        if (tag.isQos && item.has(tag.key) && tag.key != setting::bandwidth && tag.key != key::qos)
            stated[tag.key] = item.settings[tag.key];
    }
    if (stated.contains(key::lifetime))
        stated[key::lifetime] = std::bit_ceil(stated[key::lifetime].toUInt());
    return stated;
}

void assignLanes(const Instance& instance, Rendering& rendering, Report& report)
{
    formLanes(instance, rendering, report);
    assignSls(instance, rendering, report);
    assignBandwidth(rendering, report);
}

} // namespace heddle::policy::opafm
