// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opafm/render.h"

#include "fabric/text.h"

#include <QObject>

namespace heddle::policy::opafm {
namespace {

constexpr ServiceId paService{0x1100d03c34845555};

void assignKeys(Rendering& rendering, Report& report)
{
    std::map<PKey, const Rendered*> taken;
    for (const Rendered& vfabric : rendering.vfabrics) {
        if (!vfabric.pkey.isValid())
            continue;
        const Rendered* first = taken.try_emplace(vfabric.pkey, &vfabric).first->second;
        if (first->secure != vfabric.secure)
            report.add(Severity::Warning, "shared-key", *vfabric.item->element,
                       QObject::tr("%1 and %2 share P_Key %3, and only one of them has security. Members of the other "
                                   "get full membership of both.")
                           .arg(first->name(), vfabric.name(), text(vfabric.pkey)));
    }
    PKey next(1);
    PKey open;
    for (Rendered& vfabric : rendering.vfabrics) {
        if (vfabric.pkey.isValid())
            continue;
        if (!vfabric.secure && open.isValid()) {
            vfabric.pkey = open;
            continue;
        }
        while (!taken.try_emplace(next, &vfabric).second)
            ++next.value;
        vfabric.pkey = next;
        if (!vfabric.secure)
            open = next;
    }
}

bool selects(const Instance& instance, const QStringList& groups, const QStringList& words)
{
    return std::ranges::any_of(instance.closure(Kind::DeviceGroup, groups), [&](const Item* group) {
        return std::ranges::any_of(words, [&](const QString& word) { return group->list(key::select).contains(word); });
    });
}

void checkManagement(const Instance& instance, const Rendering& rendering, Report& report)
{
    QMap<QString, int> carriers{{"SA", 0}, {"PM", 0}, {"PA", 0}};
    for (const Rendered& vfabric : rendering.vfabrics) {
        const Item& item = *vfabric.item;
        QStringList duties;
        for (const QString& duty : carriers.keys()) {
            if (duty == u"PA" ? vfabric.traffic.lists(paService) : vfabric.traffic.selects.contains(duty))
                duties << duty;
        }
        if (vfabric.pkey != defaultPKey) {
            if (!duties.isEmpty())
                report.reject(*item.element,
                              QObject::tr("%1 carries management traffic (%2), so its P_Key must be 0x7fff.")
                                  .arg(item.name, duties.join(", ")));
            continue;
        }
        if (duties.isEmpty())
            report.reject(
                *item.element,
                QObject::tr("%1 has P_Key 0x7fff, so it must carry the SA, PM or PA application.").arg(item.name));
        if (!selects(instance, item.list(key::members), {"All", "AllMgmtAllowed", "AllSMs"}))
            report.reject(*item.element, QObject::tr("%1 carries management traffic, so a group that selects All or "
                                                     "AllMgmtAllowed must be a full member.")
                                             .arg(item.name));
        if ((duties.contains("SA") || duties.contains("PM")) &&
            !selects(instance, item.list(key::members) + item.list(key::limitedMembers), {"All"}))
            report.reject(*item.element,
                          QObject::tr("%1 carries SA or PM traffic, so a group that selects All must be a member.")
                              .arg(item.name));
        for (const QString& duty : duties) {
            if (!vfabric.standby && ++carriers[duty] > 1 && duty != u"PA")
                report.reject(*item.element,
                              QObject::tr("%1 carries the %2 application, as another active vFabric does already.")
                                  .arg(item.name, duty));
        }
    }
    if (const QStringList missing = carriers.keys(0); !missing.isEmpty())
        report.reject({}, QObject::tr("No active vFabric with P_Key 0x7fff carries this management traffic: %1.")
                              .arg(missing.join(", ")));
}

bool fits(const Precreated& group, const Rendered& vfabric, const Rendering& rendering)
{
    const Item& item = *group.item;
    const QString wanted = item.settings.value(key::vfabric).toString();
    // SLs are dealt later, so only one that is written can match.
    const Settings stated = vfabric.lane < 0 ? Settings() : rendering.lanes[vfabric.lane].stated;
    return (wanted.isEmpty() || wanted == vfabric.name()) &&
           item.number(setting::pkey).value_or(vfabric.pkey.value) == vfabric.pkey.value &&
           group.mtu <= vfabric.item->number(setting::mtu).value_or(group.mtu) &&
           group.rate <= vfabric.item->number(setting::rate).value_or(group.rate) &&
           (!item.has(setting::sl) ||
            item.settings[setting::sl] == stated.value(key::multicastSl, stated.value(setting::sl)));
}

std::set<Gid> ipoibGroups(const Rendered& vfabric, const Rendering& rendering)
{
    const std::uint64_t key = std::uint64_t{vfabric.pkey.full().value} << 16;
    const std::uint64_t v4 = 0xff12401b00000000 | key;
    const std::uint64_t v6 = 0xff12601b00000000 | key;
    std::set<Gid> mgids;
    for (const auto& family : {std::array<Gid, 4>{{{v4, 0xffffffff}, {v4, 1}, {v4, 0x16}, {v4, 0xfb}}},
                               std::array<Gid, 4>{{{v6, 1}, {v6, 2}, {v6, 0x16}, {v6, 0xfb}}}}) {
        if (std::ranges::all_of(family, [&](Gid mgid) { return rendering.carries(vfabric, mgid); }))
            mgids.insert(family.begin(), family.end());
    }
    return mgids;
}

void matchGroup(const Item& item, bool exclusive, Rendering& rendering, Report& report)
{
    Precreated group{&item, {}, item.number(setting::mtu).value_or(2048), item.number(setting::rate).value_or(25'000)};
    const QStringList listed = item.list(key::mgid);
    for (const QString& mgid : listed)
        group.mgids.insert(parseMgids(key::mgid, mgid)->first);
    if (QStringList(listed).removeDuplicates())
        report.reject(*item.element, QObject::tr("This multicast group lists an MGID twice."));
    QStringList owners;
    for (Rendered& vfabric : rendering.vfabrics) {
        if (!fits(group, vfabric, rendering))
            continue;
        if (listed.isEmpty())
            group.mgids = ipoibGroups(vfabric, rendering);
        if (!group.mgids.empty() &&
            std::ranges::all_of(group.mgids, [&](Gid mgid) { return rendering.carries(vfabric, mgid); })) {
            vfabric.groups.push_back(group);
            owners << vfabric.name();
        }
    }
    if (owners.isEmpty()) {
        report.add(listed.isEmpty() ? Severity::Info : Severity::Error, "multicast-unmatched", *item.element,
                   listed.isEmpty() ? QObject::tr("No vFabric gets the IPoIB groups of this multicast group.")
                                    : QObject::tr("This multicast group fits no vFabric. One must carry all its MGIDs, "
                                                  "allow its MTU and rate, and agree with its name, P_Key and SL."));
    } else if (owners.size() > 1 && exclusive && !listed.isEmpty()) {
        report.reject(*item.element,
                      QObject::tr("This multicast group fits more than one vFabric: %1.").arg(owners.join(", ")));
    }
}

void assignGroups(const Instance& instance, Rendering& rendering, Report& report)
{
    const bool exclusive = instance.option(u"EnforceVFPathRecord") != u"0";
    for (const bool listed : {true, false}) {
        for (const Item& item : instance.all(Kind::Multicast)) {
            if (item.enabled() && item.has(key::mgid) == listed)
                matchGroup(item, exclusive, rendering, report);
        }
    }
    std::map<Gid, const Rendered*> owners;
    for (const Rendered& vfabric : rendering.vfabrics) {
        for (const Precreated& group : vfabric.groups) {
            for (const Gid mgid : group.mgids) {
                const auto [owner, isNew] = owners.try_emplace(mgid, &vfabric);
                const Rendered& other = *owner->second;
                if (isNew ||
                    (!exclusive && &other != &vfabric && other.pkey == vfabric.pkey && other.lane == vfabric.lane))
                    continue;
                report.reject(*group.item->element,
                              QObject::tr("The multicast group %1 arises twice: for %2 and for %3.")
                                  .arg(text(mgid), other.name(), vfabric.name()));
                break;
            }
        }
    }
}

} // namespace

const Rendered* Rendering::named(const QString& name) const
{
    const auto found = std::ranges::find(vfabrics, name, &Rendered::name);
    return found == vfabrics.end() ? nullptr : &*found;
}

bool Rendering::carries(const Rendered& vfabric, Gid mgid) const
{
    return vfabric.traffic.lists(mgid) ||
           (vfabric.traffic.selects.contains("UnmatchedMGID") &&
            std::ranges::none_of(vfabrics, [&](const Rendered& other) { return other.traffic.lists(mgid); }));
}

Rendering render(const Instance& instance, Report& report)
{
    Rendering rendering;
    for (const Item& item : instance.all(Kind::VFabric)) {
        if (!item.enabled())
            continue;
        if (!item.has(key::members) && !item.has(key::limitedMembers))
            report.reject(*item.element, QObject::tr("%1 needs a device group among its members.").arg(item.name));
        if (!item.has(key::applications))
            report.reject(*item.element, QObject::tr("%1 needs an application.").arg(item.name));
        for (const Element* application : item.element->all(key::applications)) {
            if (!instance.named(Kind::Application, application->value()))
                report.reject(*application, QObject::tr("No application “%1” is defined.").arg(application->value()));
        }
        if (item.has(key::limitedMembers) && !item.flag(key::security))
            report.add(Severity::Warning, "open-vfabric", *item.element,
                       QObject::tr("%1 has no security, so its limited members are full members.").arg(item.name));
        rendering.vfabrics.push_back({.item = &item,
                                      .pkey = PKey(item.number(setting::pkey).value_or(0)),
                                      .standby = item.flag(key::standby),
                                      .secure = item.flag(key::security),
                                      .grouped = !item.settings.value(key::qosGroup).toString().isEmpty(),
                                      .traffic = trafficOf(instance, item.list(key::applications))});
    }
    assignKeys(rendering, report);
    assignLanes(instance, rendering, report);
    checkManagement(instance, rendering, report);
    assignGroups(instance, rendering, report);
    return rendering;
}

Reading::Reading(const FileSet& files)
    : document(files.bytes(Role::VFabrics)), instances(readInstances(document, report))
{
    const auto started = std::ranges::find_if(instances, &Instance::started);
    instance = started == instances.end() ? &instances.front() : &*started;
    if (files.arguments.contains(instanceArgument)) {
        if (const std::size_t index = files.arguments[instanceArgument].toUInt(); index < instances.size())
            instance = &instances[index];
        else if (!document.fault())
            report.reject(
                {}, QObject::tr("The file has no <Fm> for the running manager, which is instance %1.").arg(index));
    }
    // What follows from a fault in the XML would only hide it.
    if (document.fault()) {
        Report unheard;
        rendering = render(*instance, unheard);
        std::erase_if(report.findings, [](const Finding& finding) { return finding.kind != u"malformed"; });
        std::erase_if(report.corrections, [](const auto& one) { return one.slip.finding.kind != u"malformed"; });
        return;
    }
    rendering = render(*instance, report);
    // A fault in any instance keeps all of them from starting.
    const auto ownsItems = [](const Instance& one) {
        return std::ranges::any_of(one.items,
                                   [&](const auto& items) { return !items.empty() && items.back().scope == one.fm; });
    };
    for (const Instance& other : instances) {
        if (&other == instance || report.rejected || (!ownsItems(other) && !ownsItems(*instance)))
            continue;
        Report theirs;
        render(other, theirs);
        for (const Finding& finding : theirs.findings) {
            if (finding.severity == Severity::Error)
                report.add(other.started() ? Severity::Error : Severity::Warning, "other-instance",
                           {.line = finding.line},
                           QObject::tr("For the manager %1: %2").arg(other.name(), finding.message));
        }
    }
}

} // namespace heddle::policy::opafm
