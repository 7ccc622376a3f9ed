// SPDX-License-Identifier: GPL-3.0-or-later
// The edits of what a vFabric holds. opafm.xml states that through definitions, which other vFabrics may share.
#include "fabric/text.h"
#include "policy/opafm/editor.h"
#include "policy/opafm/matcher.h"

#include <QObject>

namespace heddle::policy::opafm {
namespace {

Lines portLines(const std::set<Guid>& ports)
{
    QStringList values;
    for (const Guid port : ports)
        values << text(port);
    return leaves(key::portGuid, values);
}

Guid guidOf(const Element& element)
{
    return element.tag.endsWith(u"GUID") ? Guid(parseHex(element.value()).value_or(0)) : Guid();
}

std::optional<ServiceRange> servicesOf(const Element& element)
{
    return element.tag.startsWith(u"ServiceID") ? parseServices(element.tag, element.value()) : std::nullopt;
}

} // namespace

QString ownName(const QString& vfabric, const QString& list)
{
    return vfabric + (list == key::members ? "_Full" : list == key::limitedMembers ? "_Limited" : "_Apps");
}

bool Editor::isOwn(const Item& definition, const Item& vfabric) const
{
    // Those that select are the packaged ones, such as All, which mean the same at every site. So do its applications.
    if (definition.kind == Kind::Application
            ? !definition.name.contains(ownName({}, key::applications))
            : definition.name.startsWith(u"All") || definition.has(key::select) || definition.has(key::nodeType))
        return false;
    const auto users = references(definition);
    return users.size() == 1 && users.front()->span.begin > vfabric.element->span.begin &&
           users.front()->span.end < vfabric.element->span.end;
}

Result<> Editor::addToOwn(const QString& id, const QString& list, const QString& tag, const Lines& lines)
{
    if (lines.isEmpty())
        return {};
    const Kind kind = *schemaOf(Kind::VFabric).keyed(list)->refersTo;
    const Item& vfabric = *instance().withId(Kind::VFabric, id);
    const Item* own = nullptr;
    for (const QString& name : vfabric.list(list)) {
        const Item* definition = instance().named(kind, name);
        if (definition && isOwn(*definition, vfabric) && (!own || (definition->has(tag) && !own->has(tag))))
            own = definition;
    }
    if (own)
        return commit({extend(*own, tag, lines)});

    const QString name = freeName(kind, ownName(vfabric.name, list));
    const Scope scope = scopeOf(vfabric);
    return commit({extend(vfabric, list, leaves(list, {name}))})
        .and_then([&] { return insert(kind, scope, wrapped(schemaOf(kind).tag, leaves("Name", {name}) + lines)); })
        .map([](const QString&) {});
}

// A file cannot say "all but these", so a rule that takes in one of the ports gives way to a list of its others.
Result<> Editor::removePorts(const QString& id, const QString& list, const std::set<Guid>& ports, bool listedOnly)
{
    if (ports.empty())
        return {};
    const Item& vfabric = *instance().withId(Kind::VFabric, id);
    Matcher matcher(instance(), m_snapshot, m_files.managerPort);
    const auto isUnwanted = [&](Guid port) { return ports.contains(port); };
    std::vector<Splice> splices;
    std::set<Guid> kept;
    const auto dissolve = [&](const Element& element, const QStringList& groups, std::vector<Guid> matched) {
        std::ranges::copy(matcher.absent(groups), std::back_inserter(matched));
        if (listedOnly || std::ranges::none_of(matched, isUnwanted))
            return false;
        std::ranges::remove_copy_if(matched, std::inserter(kept, kept.end()), isUnwanted);
        splices.push_back(document().remove(element));
        return true;
    };

    for (const Element* reference : vfabric.element->all(list)) {
        const Item* group = instance().named(Kind::DeviceGroup, reference->value());
        if (!group)
            continue;
        if (!isOwn(*group, vfabric)) {
            const bool dissolved = dissolve(*reference, {group->name}, matcher.guids(matcher.groups({group->name})));
            if (dissolved && group->has(key::select) && vfabric.number(setting::pkey) == defaultPKey.value)
                return fail(QObject::tr("%1 carries management traffic, and needs every port of the group “%2”.")
                                .arg(vfabric.name, group->name));
            continue;
        }
        for (const Element& rule : group->element->children) {
            const bool named = ports.contains(guidOf(rule));
            if (rule.tag == key::portGuid || (named && matcher.rule(rule).count(true) == 0)) {
                if (named)
                    splices.push_back(document().remove(rule));
            } else if (rule.tag != u"Name") {
                dissolve(rule, rule.tag == key::includeGroup ? QStringList{rule.value()} : QStringList(),
                         matcher.guids(matcher.rule(rule)));
            }
        }
    }
    return commit(splices).and_then([&] { return addPorts(id, list, kept); });
}

Result<> Editor::addPorts(const QString& id, const QString& list, const std::set<Guid>& ports)
{
    if (ports.empty())
        return {};
    const QStringList groups = instance().withId(Kind::VFabric, id)->list(list);
    Matcher matcher(instance(), m_snapshot, m_files.managerPort);
    std::set<Guid> missing = ports;
    for (const auto& present : {matcher.guids(matcher.groups(groups)), matcher.absent(groups)}) {
        for (const Guid port : present)
            missing.erase(port);
    }
    return addToOwn(id, list, key::portGuid, portLines(missing));
}

Result<QString> Editor::make(const SetMembership& edit)
{
    const auto vfabric = find(Kind::VFabric, edit.id);
    if (!vfabric)
        return fail(vfabric.error());
    std::map<Guid, Membership> wanted;
    for (const Member& member : edit.members)
        wanted[member.port] = member.membership;
    std::set<Guid> full;
    std::set<Guid> limited;
    std::set<Guid> none;
    for (const auto& [port, membership] : wanted)
        (isFull(membership) ? full : membership == Membership::Limited ? limited : none).insert(port);
    if (!limited.empty() && !(*vfabric)->flag(key::security))
        return fail(QObject::tr("%1 has no security, so every member is a full member. Turn its security on first.")
                        .arg((*vfabric)->name));
    std::set<Guid> notFull = none;
    notFull.insert(limited.begin(), limited.end());

    return removePorts(edit.id, key::members, notFull, false)
        .and_then([&] { return removePorts(edit.id, key::limitedMembers, none, false); })
        .and_then([&] { return removePorts(edit.id, key::limitedMembers, full, true); })
        .and_then([&] { return addPorts(edit.id, key::members, full); })
        .and_then([&] { return addPorts(edit.id, key::limitedMembers, limited); })
        .and_then([&] {
            // The manager wants a group there, though it may be empty.
            const Item& now = *instance().withId(Kind::VFabric, edit.id);
            const bool bare = !now.has(key::members) && !now.has(key::limitedMembers);
            return bare ? addToOwn(edit.id, key::members, key::portGuid, {"<!-- no members -->"}) : Result<>();
        })
        .map([&] { return edit.id; });
}

Result<QString> Editor::make(const SetServices& edit)
{
    const auto found = find(Kind::VFabric, edit.id);
    if (!found)
        return fail(found.error());
    const Item& vfabric = **found;
    const auto isUnwanted = [&](const ServiceRange& range) {
        return std::ranges::find(edit.services, range) == edit.services.end();
    };
    std::vector<Splice> splices;
    Lines added;
    // An application that others use is replaced by a copy of what else it carries.
    const auto dissolve = [&](const Element& reference) {
        if (std::ranges::none_of(trafficOf(instance(), {reference.value()}).services, isUnwanted))
            return;
        splices.push_back(document().remove(reference));
        for (const Item* application : instance().closure(Kind::Application, {reference.value()})) {
            for (const Tag& tag : schemaOf(Kind::Application).tags) {
                if (tag.type == Tag::Type::Mgid || tag.type == Tag::Type::Word)
                    added += leaves(tag.name, application->list(tag.key));
            }
        }
    };
    for (const Element* reference : vfabric.element->all(key::applications)) {
        const Item* application = instance().named(Kind::Application, reference->value());
        if (!application || !isOwn(*application, vfabric)) {
            dissolve(*reference);
            continue;
        }
        for (const Element& rule : application->element->children) {
            if (const auto range = servicesOf(rule); range && isUnwanted(*range))
                splices.push_back(document().remove(rule));
            else if (rule.tag == key::includeApplication)
                dissolve(rule);
        }
    }
    if (const auto done = commit(splices); !done)
        return fail(done.error());

    const QStringList applications = instance().withId(Kind::VFabric, edit.id)->list(key::applications);
    const Traffic traffic = trafficOf(instance(), applications);
    for (const ServiceRange& range : edit.services) {
        const auto [tag, value] = tagAndText(range);
        if (parseServices(tag, value) != range || range.first > range.last)
            return fail(QObject::tr("opafm.xml cannot state that range of service IDs."));
        if (std::ranges::find(traffic.services, range) == traffic.services.end())
            added += leaves(tag, {value});
    }
    if (applications.isEmpty() && added.isEmpty())
        added << "<!-- no traffic -->";
    return addToOwn(edit.id, key::applications, "ServiceID", added).map([&] { return edit.id; });
}

std::pair<const Item*, const Element*> Editor::findMgid(const Item& vfabric, Gid mgid) const
{
    for (const Item& group : instance().all(Kind::Multicast)) {
        if (!group.enabled() || group.settings.value(key::vfabric, vfabric.name) != vfabric.name)
            continue;
        for (const Element* element : group.element->all(key::mgid)) {
            if (const auto range = parseMgids(key::mgid, element->value()); range && range->first == mgid)
                return {&group, element};
        }
    }
    return {};
}

Result<> Editor::refuseImplicit(const Item& vfabric, Gid mgid) const
{
    const Rendered* rendered = m_reading->rendering.named(vfabric.name);
    for (const Precreated& group : rendered ? rendered->groups : std::vector<Precreated>()) {
        if (group.mgids.contains(mgid) && !group.item->has(key::mgid))
            return fail(
                QObject::tr(
                    "%1 is one of the IPoIB groups that the multicast group on line %2 makes. Edit that definition.")
                    .arg(text(mgid))
                    .arg(group.item->element->line));
    }
    return {};
}

Result<QString> Editor::make(const RemoveGroup& edit)
{
    return find(Kind::VFabric, edit.id).and_then([&](const Item* vfabric) -> Result<QString> {
        if (const auto listed = refuseImplicit(*vfabric, edit.mgid); !listed)
            return fail(listed.error());
        const auto [group, element] = findMgid(*vfabric, edit.mgid);
        if (!group)
            return fail(QObject::tr("%1 has no multicast group %2.").arg(vfabric->name, text(edit.mgid)));
        // With no MGID left, it would stand for the IPoIB groups.
        return commit({document().remove(group->list(key::mgid).size() == 1 ? *group->element : *element)}).map([&] {
            return edit.id;
        });
    });
}

Result<QString> Editor::make(const SetGroup& edit)
{
    const Gid mgid = edit.group.mgid;
    const auto found = find(Kind::VFabric, edit.id);
    if (!found)
        return fail(found.error());
    const Item& vfabric = **found;
    if (!mgid.isMulticast())
        return fail(QObject::tr("%1 is no multicast GID: one starts with ff.").arg(text(mgid)));
    if (const auto listed = refuseImplicit(vfabric, mgid); !listed)
        return fail(listed.error());
    const Rendered* rendered = m_reading->rendering.named(vfabric.name);
    const bool carried = rendered ? m_reading->rendering.carries(*rendered, mgid)
                                  : trafficOf(instance(), vfabric.list(key::applications)).lists(mgid);
    Settings settings{{setting::mtu, edit.group.mtu ? edit.group.mtu : vfabric.settings.value(setting::mtu)},
                      {setting::rate, edit.group.rate ? edit.group.rate : vfabric.settings.value(setting::rate)},
                      {key::qkey, edit.group.qkey ? hexText(edit.group.qkey, 1) : QVariant()}};
    const auto same = [&](const auto&) { return edit.id; };

    const auto [group, element] = findMgid(vfabric, mgid);
    if (group && group->list(key::mgid).size() == 1)
        return change(Kind::Multicast, QString(group->id), settings).map(same);
    for (const QString& kept : {key::flowLabel, key::trafficClass})
        settings[kept] = group ? group->settings.value(kept) : QVariant();
    settings.insert({{key::vfabric, vfabric.name},
                     {key::mgid, QStringList{mgidText(mgid)}},
                     {key::scope, static_cast<int>(scopeOf(vfabric))}});
    return commit(group ? std::vector{document().remove(*element)} : std::vector<Splice>())
        .and_then([&] {
            return addToOwn(edit.id, key::applications, key::mgid,
                            carried ? Lines() : leaves(key::mgid, {mgidText(mgid)}));
        })
        .and_then([&] { return create(Kind::Multicast, settings); })
        .map(same);
}

Result<QString> Editor::make(const ReplaceGuid& edit)
{
    const Node* node = m_snapshot.topology->portByGuid(edit.to).node;
    std::vector<Splice> splices;
    document().root().visit([&](const Element& element, const Element& parent) {
        if (parent.tag != schemaOf(Kind::DeviceGroup).tag || !edit.from || guidOf(element) != edit.from)
            return;
        const Guid to = !node || element.tag == key::portGuid ? edit.to
                        : element.tag == key::nodeGuid        ? node->guid
                                                              : node->systemGuid;
        splices.push_back(document().replace(element, text(to)));
    });
    if (splices.empty())
        return fail(QObject::tr("No device group lists %1.").arg(text(edit.from)));
    return commit(splices).map([] { return QString(); });
}

} // namespace heddle::policy::opafm
