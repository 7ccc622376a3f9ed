// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opafm/editor.h"

#include "fabric/text.h"
#include "policy/opafm/generated.h"
#include "policy/opafm/pattern.h"

#include <QObject>

namespace heddle::policy::opafm {
namespace {

bool refersTo(Kind kind, const Element& element, const Element& parent)
{
    // The performance manager and the routing algorithms name device groups too.
    static const QStringList elsewhere{"Monitor", "DeviceGroup", "CoreSwitches", "RouteLast", "Switches"};
    if (!element.children.empty())
        return false;
    for (const Kind owner : kinds) {
        if (schemaOf(owner).tag == parent.tag) {
            const Tag* tag = schemaOf(owner).named(element.tag);
            return tag && tag->refersTo == kind;
        }
    }
    return kind == Kind::DeviceGroup && elsewhere.contains(element.tag);
}

// As they are to be written, once the manager is known to take them.
Result<QStringList> written(const Tag& tag, const QVariant& value)
{
    QStringList values;
    for (const QVariant& one : tag.repeats() ? QVariant(value.toStringList()).toList() : QVariantList{value}) {
        if (one.toString().trimmed().isEmpty())
            continue;
        const QString spelled = encode(tag, one);
        if (const auto read = decode(tag, spelled); !read)
            return fail(read.error());
        if (std::ranges::any_of(spelled, [](QChar c) { return c.category() == QChar::Other_Control; }))
            return fail(QObject::tr("<%1> cannot hold control characters.").arg(tag.name));
        if (tag.type == Tag::Type::Pattern && !Pattern(spelled).isValid())
            return fail(QObject::tr("The manager cannot read the pattern “%1”. It takes letters, digits, spaces, "
                                    "“_,=.-”, *, ? and ranges such as [01-16].")
                            .arg(spelled));
        values << spelled;
    }
    return values;
}

// A vFabric's state is two tags, and its own QoS settings count only with a third.
void spellOut(Settings& settings, const Item* item)
{
    if (const QVariant given = settings.take(setting::state); given.isValid()) {
        const auto state = static_cast<State>(given.toInt());
        settings[key::enable] = state != State::Disabled;
        if (state == State::Standby || (state == State::Active && item && item->has(key::standby)))
            settings[key::standby] = state == State::Standby;
    }
    for (const Tag& tag : schemaOf(Kind::VFabric).tags) {
        const QVariant value = settings.value(tag.key);
        if (tag.isQos && !settings.contains(key::qos) &&
            (tag.type == Tag::Type::Flag ? value.toBool() : value.isValid()))
            settings[key::qos] = true;
    }
}

Result<> checkKeys(Kind kind, const Settings& settings)
{
    for (auto one = settings.begin(); one != settings.end(); ++one) {
        if (one->isValid() && !schemaOf(kind).keyed(one.key()))
            return fail(QObject::tr("In opafm.xml, no %1 has the setting “%2”.").arg(schemaOf(kind).noun, one.key()));
    }
    return {};
}

} // namespace

Editor::Editor(FileSet files, const Snapshot& snapshot)
    : m_files(std::move(files)), m_snapshot(snapshot), m_reading(std::make_unique<Reading>(m_files))
{
}

Result<Edited> Editor::run(const Edit& edit)
{
    if (!std::holds_alternative<Repair>(edit)) {
        if (const auto& fault = document().fault())
            return fail(QObject::tr("Correct the XML first. Line %1: %2").arg(fault->line).arg(fault->cause));
        if (!instance().common || !instance().fm)
            return fail(QObject::tr("The file needs a <Common> and an <Fm> before it can be edited."));
    }
    return std::visit([&](const auto& one) { return make(one); }, edit).map([&](const QString& id) {
        return Edited{m_files, id};
    });
}

Result<const Item*> Editor::find(Kind kind, const QString& id) const
{
    if (const Item* item = instance().withId(kind, id))
        return item;
    return fail(QObject::tr("The file has no %1 “%2”.").arg(schemaOf(kind).noun, id));
}

std::vector<const Element*> Editor::references(const Item& item) const
{
    std::vector<const Element*> found;
    if (item.id != item.name)
        return found;
    (scopeOf(item) == Scope::Common ? document().root() : *item.scope)
        .visit([&](const Element& element, const Element& parent) {
            if (element.value() == item.name && refersTo(item.kind, element, parent))
                found.push_back(&element);
        });
    return found;
}

Result<> Editor::checkName(Kind kind, const QString& name) const
{
    if (name.isEmpty() || name.toUtf8().size() > maxNameBytes)
        return fail(QObject::tr("A name has 1 to %1 characters.").arg(maxNameBytes));
    for (const Instance& one : m_reading->instances) {
        if (one.withId(kind, name))
            return fail(QObject::tr("The file already has the %1 “%2”.").arg(schemaOf(kind).noun, name));
    }
    return {};
}

QString Editor::freeName(Kind kind, const QString& wanted) const
{
    QString stem = wanted;
    while (stem.toUtf8().size() > maxNameBytes - 5)
        stem.remove(0, 1);
    QString name = stem;
    for (int n = 2; !checkName(kind, name); ++n)
        name = stem + QString::number(n);
    return name;
}

// Beside the existing vFabrics, unless that would change another manager's fabric as well.
Scope Editor::usualScope() const
{
    const auto& vfabrics = instance().all(Kind::VFabric);
    const bool others = std::ranges::any_of(m_reading->instances,
                                            [&](const Instance& one) { return &one != &instance() && one.started(); });
    return others ? Scope::Instance : vfabrics.empty() ? Scope::Common : scopeOf(vfabrics.back());
}

Result<> Editor::commit(const std::vector<Splice>& splices)
{
    if (splices.empty())
        return {};
    return withSplices(m_files, splices).map([&](FileSet files) {
        m_files = std::move(files);
        m_reading = std::make_unique<Reading>(m_files);
    });
}

Result<QString> Editor::insert(Kind kind, Scope scope, const Lines& lines)
{
    const Schema& schema = schemaOf(kind);
    const Element* parent = scope == Scope::Common ? instance().common : instance().fm;
    if (kind == Kind::Multicast)
        parent = parent->last(u"Sm");
    if (!parent)
        return fail(QObject::tr("The file needs an <Sm> there to hold multicast groups."));
    // What a vFabric uses must be defined above it.
    const auto users = parent->all(schemaOf(Kind::VFabric).section);
    const Element* limit = kind < Kind::VFabric && !users.empty() ? users.front() : nullptr;
    const Element* section = nullptr;
    for (const Element* one : parent->all(schema.section)) {
        if (!limit || one < limit)
            section = one;
    }
    const Splice splice = section ? document().append(*section, lines)
                          : limit ? document().insertBefore(*limit, wrapped(schema.section, lines))
                                  : document().append(*parent, wrapped(schema.section, lines));
    return commit({splice}).map([&] {
        const auto made = std::ranges::find_if(
            instance().all(kind), [&](const Item& item) { return item.element->span.begin >= splice.span.begin; });
        return made == instance().all(kind).end() ? QString() : made->id;
    });
}

Result<QString> Editor::create(Kind kind, Settings settings)
{
    const QVariant scope = settings.take(key::scope);
    if (kind == Kind::Multicast)
        settings.remove(setting::name);
    else if (const auto named = checkName(kind, settings.value(setting::name).toString().trimmed()); !named)
        return fail(named.error());
    if (schemaOf(kind).keyed(key::enable) && !settings.value(key::enable).isValid())
        settings[key::enable] = true;
    if (const auto known = checkKeys(kind, settings); !known)
        return fail(known.error());
    Lines lines;
    for (const Tag& tag : schemaOf(kind).tags) {
        const auto values = written(tag, settings.value(tag.key));
        if (!values)
            return fail(values.error());
        lines += leaves(tag.name, *values);
    }
    // A definition that nothing uses yet changes no fabric, and under <Common> any vFabric can come to use it.
    const Scope usual = kind < Kind::QosGroup ? Scope::Common : usualScope();
    return insert(kind, scope.isValid() ? static_cast<Scope>(scope.toInt()) : usual,
                  wrapped(schemaOf(kind).tag, lines));
}

Splice Editor::extend(const Item& item, const QString& tag, const Lines& lines) const
{
    const Element* last = item.element->last(tag);
    return last ? document().insertAfter(*last, lines) : document().append(*item.element, lines);
}

Result<> Editor::setTag(const Item& item, const Tag& tag, const QVariant& value, std::vector<Splice>& splices,
                        Lines& added) const
{
    auto values = written(tag, value);
    if (!values)
        return fail(values.error());
    const auto existing = item.element->all(tag.name);
    if (!tag.repeats()) {
        // An unset flag is false, but writing that out can cost a restart.
        const QVariant wanted = values->isEmpty() ? QVariant() : *decode(tag, values->front());
        const bool readable = existing.empty() || decode(tag, existing.back()->text);
        if ((readable && wanted == item.settings.value(tag.key)) ||
            (existing.empty() && tag.isQos && tag.type == Tag::Type::Flag && !wanted.toBool()))
            return {};
        for (const Element* code : item.element->all(tag.name + QStringLiteral("_Int")))
            splices.push_back(document().remove(*code));
        if (!existing.empty() && !values->isEmpty()) {
            splices.push_back(document().replace(*existing.back(), values->front()));
            return {};
        }
    }
    QSet<QString> missing(values->begin(), values->end());
    for (const Element* element : existing) {
        if (!missing.remove(decode(tag, element->text).value_or(QVariant()).toString()))
            splices.push_back(document().remove(*element));
    }
    values->removeIf([&](const QString& one) { return !missing.remove(one); });
    if (existing.empty())
        added += leaves(tag.name, *values);
    else if (!values->isEmpty())
        splices.push_back(extend(item, tag.name, leaves(tag.name, *values)));
    return {};
}

Result<QString> Editor::change(Kind kind, const QString& id, Settings settings)
{
    const auto found = find(kind, id);
    if (!found)
        return fail(found.error());
    const Item& item = **found;
    const auto index = &item - instance().all(kind).data();
    const QVariant scope = settings.take(key::scope);
    if (kind == Kind::VFabric)
        spellOut(settings, &item);
    else if (kind == Kind::Multicast)
        settings.remove(setting::name);
    if (const auto known = checkKeys(kind, settings); !known)
        return fail(known.error());

    std::vector<Splice> splices;
    if (const QString name = settings.value(setting::name, item.name).toString().trimmed();
        name != item.name.trimmed()) {
        if (const auto named = checkName(kind, name); !named)
            return fail(named.error());
        for (const Element* reference : references(item))
            splices.push_back(document().replace(*reference, name));
    }
    Lines added;
    for (const Tag& tag : schemaOf(kind).tags) {
        if (const auto set =
                settings.contains(tag.key) ? setTag(item, tag, settings[tag.key], splices, added) : Result<>();
            !set)
            return fail(set.error());
    }
    if (!added.isEmpty())
        splices.push_back(document().append(*item.element, added));
    if (const auto done = commit(splices); !done)
        return fail(done.error());

    const Item& changed = instance().all(kind)[index];
    if (!scope.isValid() || static_cast<Scope>(scope.toInt()) == scopeOf(changed))
        return changed.id;
    const Lines lines = document().linesOf(*changed.element);
    return commit({document().remove(*changed.element)}).and_then([&] {
        return insert(kind, static_cast<Scope>(scope.toInt()), lines);
    });
}

Result<QString> Editor::make(const CreateVFabric& edit)
{
    Settings settings = edit.settings;
    spellOut(settings, nullptr);
    const QString name = settings.value(setting::name).toString().trimmed();
    if (const auto named = checkName(Kind::VFabric, name); !named)
        return fail(named.error());
    const auto otherwise = [&](const QString& key, const QVariant& value) {
        if (!settings.value(key).isValid())
            settings[key] = value;
    };
    otherwise(key::scope, static_cast<int>(usualScope()));
    otherwise(key::security, true);

    Configuration taken;
    for (const Item& item : instance().all(Kind::VFabric)) {
        const Rendered* rendered = m_reading->rendering.named(item.name);
        taken.vfabrics.push_back(
            {.vfabric = {.pkey = rendered && item.enabled() ? rendered->pkey
                                                            : PKey(item.number(setting::pkey).value_or(0))}});
    }
    otherwise(setting::pkey, int{freeKey(taken, m_snapshot).value_or(PKey()).value});

    // A group that is in use already, so that no bandwidth moves.
    const auto& lanes = m_reading->rendering.lanes;
    const auto lane = std::ranges::max_element(
        lanes, {}, [](const Lane& one) { return std::pair(!one.highPriority(), one.active > 0); });
    if (lane != lanes.end() && !lane->name.isEmpty())
        otherwise(key::qosGroup, lane->name);

    // With a device group of its own on each list, members can later come and go without a restart.
    const bool listed =
        !(settings.value(key::members).toStringList() + settings.value(key::limitedMembers).toStringList()).isEmpty();
    for (const QString& list : {key::members, key::limitedMembers, key::applications}) {
        const bool isApplication = list == key::applications;
        if (isApplication ? !settings.value(list).toStringList().isEmpty()
                          : listed || (list == key::limitedMembers && !settings[key::security].toBool()))
            continue;
        const Kind kind = isApplication ? Kind::Application : Kind::DeviceGroup;
        Settings own{{setting::name, freeName(kind, ownName(name, list))}, {key::scope, settings[key::scope]}};
        if (isApplication && instance().named(kind, "Compute"))
            own[key::includeApplication] = QStringList{"Compute"};
        const auto made = create(kind, own);
        if (!made)
            return made;
        settings[list] = QStringList{*made};
    }
    return create(Kind::VFabric, settings).and_then([&](const QString& id) {
        return make(SetMembership{id, edit.members});
    });
}

Result<QString> Editor::make(const DeleteVFabric& edit)
{
    return find(Kind::VFabric, edit.id).and_then([&](const Item* vfabric) {
        std::vector<Splice> splices{document().remove(*vfabric->element)};
        for (const QString& list : {key::members, key::limitedMembers, key::applications}) {
            for (const QString& name : vfabric->list(list)) {
                const Item* own = instance().named(*schemaOf(Kind::VFabric).keyed(list)->refersTo, name);
                if (own && name.endsWith(ownName({}, list)) && isOwn(*own, *vfabric))
                    splices.push_back(document().remove(*own->element));
            }
        }
        // The manager rejects a multicast group whose vFabric is gone.
        for (const Item& group : instance().all(Kind::Multicast)) {
            if (vfabric->enabled() && group.enabled() && group.settings.value(key::vfabric) == vfabric->name)
                splices.push_back(document().remove(*group.element));
        }
        return commit(splices).map([] { return QString(); });
    });
}

Result<QString> Editor::make(const ChangeSettings& edit)
{
    return change(Kind::VFabric, edit.id, edit.settings);
}

Result<QString> Editor::make(const SetOptions&)
{
    return fail(QObject::tr("This manager derives its lane maps and arbitration from the vFabrics' QoS settings."));
}

Result<QString> Editor::make(const SetDefinition& edit)
{
    const auto kind = kindOf(edit.kind);
    if (!kind)
        return fail(QObject::tr("opafm.xml has no definitions of the kind “%1”.").arg(edit.kind));
    if (!edit.id.isEmpty())
        return change(*kind, edit.id, edit.settings);
    // The first enabled QoS group would make every vFabric invalid at once.
    Settings settings = edit.settings;
    const bool grouped = std::ranges::any_of(instance().all(Kind::QosGroup), &Item::enabled);
    if (kind == Kind::QosGroup && !grouped && !settings.value(key::enable).isValid())
        settings[key::enable] = false;
    return create(*kind, settings);
}

Result<QString> Editor::make(const DeleteDefinition& edit)
{
    return find(kindOf(edit.kind).value_or(Kind::VFabric), edit.id).and_then([&](const Item* item) -> Result<QString> {
        QStringList lines;
        for (const Element* reference : references(*item))
            lines << QString::number(reference->line);
        if (!lines.isEmpty())
            return fail(QObject::tr("“%1” is still used, on these lines: %2.").arg(item->name, lines.join(", ")));
        return commit({document().remove(*item->element)}).map([] { return QString(); });
    });
}

Result<QString> Editor::make(const Repair& edit)
{
    if (const auto bytes = edit.slip == regenerateSlip ? regenerated(m_files) : std::nullopt) {
        m_files = m_files.with(Role::VFabrics, *bytes);
        return QString();
    }
    for (const Report::Correction& correction : m_reading->report.corrections) {
        if (correction.slip.id == edit.slip)
            return commit({correction.splice}).map([] { return QString(); });
    }
    return fail(QObject::tr("The file no longer has that slip."));
}

} // namespace heddle::policy::opafm
