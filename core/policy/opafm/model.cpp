// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opafm/model.h"

#include "fabric/oparates.h"
#include "fabric/text.h"
#include "policy/opafm/pattern.h"

#include <QObject>

namespace heddle::policy::opafm {
namespace {

constexpr std::size_t maxInstances = 8;
constexpr std::size_t maxFindings = 200;

class Reader {
public:
    Reader(const Document& document, Report& report) : m_document(document), m_report(report) {}

    void readScope(const Element& scope, Instance& instance)
    {
        require(scope, {"Shared", "Sm", "Fe", "Pm"});
        for (const Element& section : scope.children) {
            for (const Kind kind : kinds) {
                const Schema& schema = schemaOf(kind);
                if (kind == Kind::Multicast && section.tag == u"Sm") {
                    for (const Element* multicast : section.all(schema.section))
                        readSection(kind, *multicast, scope, instance);
                } else if (kind != Kind::Multicast && section.tag.compare(schema.section, Qt::CaseInsensitive) == 0) {
                    if (section.tag == schema.section)
                        readSection(kind, section, scope, instance);
                    else
                        unknown(section, schema.section);
                }
            }
        }
    }

    void require(const Element& parent, const QStringList& tags)
    {
        for (const QString& tag : tags) {
            if (!parent.last(tag) && !m_document.fault())
                m_report.reject(parent, QObject::tr("<%1> needs a <%2>.").arg(parent.tag, tag));
        }
    }

private:
    void unknown(const Element& element, const QString& meant)
    {
        if (element.tag.compare(meant, Qt::CaseInsensitive) != 0) {
            m_report.warn(element,
                          QObject::tr("opa-fm 10.10 does not know <%1> here, and ignores it.").arg(element.tag));
            return;
        }
        m_report.warn(element,
                      QObject::tr("The manager ignores <%1>: the tag is spelled <%2>.").arg(element.tag, meant));
        m_report.offer(QObject::tr("Write <%1>").arg(meant), m_document.rename(element, meant));
    }

    void readSection(Kind kind, const Element& section, const Element& scope, Instance& instance)
    {
        const Schema& schema = schemaOf(kind);
        for (const Element& element : section.children) {
            if (element.tag != schema.tag) {
                if (kind != Kind::Multicast)
                    unknown(element, schema.tag);
                continue;
            }
            // Disabled ones have no limit in the manager; this one only bounds the work.
            if (instance.all(kind).size() >= 4 * schema.most) {
                m_report.reject(element, QObject::tr("There are too many <%1> elements.").arg(schema.tag));
                return;
            }
            Item item{kind, &element, &scope};
            readTags(item, instance);
            identify(item, instance);
            instance.items[static_cast<std::size_t>(kind)].push_back(std::move(item));
        }
    }

    void readTags(Item& item, const Instance& instance)
    {
        const Schema& schema = schemaOf(item.kind);
        QMap<QString, QStringList> lists;
        for (const Element& child : item.element->children) {
            const Tag* tag = schema.named(child.tag);
            if (!tag) {
                if (!readCode(item, child)) {
                    const Tag* meant = schema.named(child.tag, Qt::CaseInsensitive);
                    unknown(child, meant ? meant->name : QString());
                }
                continue;
            }
            const auto value = decode(*tag, child.text);
            if (!value) {
                m_report.reject(child, QString::fromStdString(value.error().subject));
                offerCorrection(*tag, child);
                continue;
            }
            checkValue(item, *tag, child, instance);
            if (!tag->repeats()) {
                if (value->isValid())
                    item.settings[tag->key] = *value;
                else
                    item.settings.remove(tag->key);
            } else if ((lists[tag->key] << value->toString()).size() == tag->most + 1 && tag->most) {
                m_report.reject(child,
                                QObject::tr("<%1> can appear only %2 times here.").arg(tag->name).arg(tag->most));
            }
        }
        for (auto list = lists.cbegin(); list != lists.cend(); ++list)
            item.settings[list.key()] = list.value();
    }

    // A few settings can also be given as their code on the wire.
    static bool readCode(Item& item, const Element& child)
    {
        const int code = child.value().toInt(nullptr, 0);
        if (child.tag == u"HoqLife_Int" && schemaOf(item.kind).keyed(key::hoqLife))
            item.settings[key::hoqLife] = code;
        else if (child.tag == u"MTU_Int" && item.kind == Kind::Multicast)
            item.settings[setting::mtu] = mtuBytes(code).value_or(0);
        else if (child.tag == u"Rate_Int" && item.kind == Kind::Multicast)
            item.settings[setting::rate] = omniPathRate(code).value_or(0);
        else
            return false;
        return true;
    }

    void offerCorrection(const Tag& tag, const Element& child)
    {
        QString meant = encode(tag, child.value());
        if (tag.type == Tag::Type::Percent)
            meant = child.value().remove(u'%').trimmed() + u'%';
        else if (const auto number = parseHex(child.value()); tag.type == Tag::Type::Key)
            meant = number && *number <= 0xffff ? text(PKey(*number).base()) : QString();
        else if (tag.type != Tag::Type::Guid && tag.type != Tag::Type::Mgid)
            return;
        if (decode(tag, meant))
            m_report.offer(QObject::tr("Write %1").arg(meant), m_document.replace(child, meant));
    }

    void checkValue(const Item& item, const Tag& tag, const Element& child, const Instance& instance)
    {
        const QString value = child.value();
        if (tag.type == Tag::Type::Name && value != child.text) {
            m_report.warn(child, QObject::tr("The spaces around “%1” are part of the name.").arg(value));
            m_report.offer(QObject::tr("Remove the spaces"), m_document.replace(child, value));
        } else if (tag.type == Tag::Type::Key && value.toInt() > 9) {
            m_report.warn(child, QObject::tr("A P_Key is always hexadecimal: %1 means 0x%1.").arg(value));
            m_report.offer(QObject::tr("Write 0x%1").arg(value), m_document.replace(child, "0x" + value));
        } else if (tag.type == Tag::Type::Pattern && !Pattern(value).isValid()) {
            m_report.warn(child,
                          QObject::tr("The manager cannot read the pattern “%1”, so it matches nothing.").arg(value));
        } else if (tag.type == Tag::Type::Reference &&
                   (item.kind != Kind::VFabric || tag.refersTo == Kind::DeviceGroup) &&
                   !instance.named(*tag.refersTo, value)) {
            m_report.reject(
                child, QObject::tr("No %1 “%2” is defined above this line.").arg(schemaOf(*tag.refersTo).noun, value));
        }
    }

    void identify(Item& item, const Instance& instance)
    {
        const Schema& schema = schemaOf(item.kind);
        const auto& earlier = instance.all(item.kind);
        item.name = item.settings.value(setting::name).toString();
        if (item.name.toUtf8().size() > maxNameBytes) {
            item.name = QString::fromUtf8(item.name.toUtf8().left(maxNameBytes));
            m_report.warn(*item.element, QObject::tr("The manager cuts this name to “%1”.").arg(item.name));
        }
        const auto namesakes = std::ranges::count(earlier, item.name, &Item::name);
        item.id = namesakes || item.name.isEmpty() ? item.name + u'#' + QString::number(namesakes + 1) : item.name;
        if (!item.enabled()) {
            if (!item.has(key::enable))
                m_report.warn(*item.element, QObject::tr("The %1 “%2” is ignored, as it has no <Enable>1</Enable>.")
                                                 .arg(schema.noun, item.name));
            return;
        }
        if (earlier.size() >= schema.most &&
            static_cast<std::size_t>(std::ranges::count_if(earlier, &Item::enabled)) == schema.most)
            m_report.reject(
                *item.element,
                QObject::tr("The manager takes at most %1 <%2> elements.").arg(schema.most).arg(schema.tag));
        if (item.kind == Kind::Multicast)
            return;
        if (item.name.isEmpty())
            m_report.reject(*item.element, QObject::tr("This %1 has no name.").arg(schema.noun));
        else if (const Item* other = instance.named(item.kind, item.name))
            m_report.reject(*item.element, QObject::tr("Line %1 already defines the %2 “%3”.")
                                               .arg(other->element->line)
                                               .arg(schema.noun, item.name));
    }

    const Document& m_document;
    Report& m_report;
};

} // namespace

bool Item::enabled() const
{
    return settings.value(key::enable, kind != Kind::VFabric && kind != Kind::QosGroup).toBool();
}

void Report::add(Severity severity, const QString& kind, const Element& where, const QString& message)
{
    rejected |= severity == Severity::Error;
    const Finding finding{.severity = severity, .kind = kind, .message = message, .line = where.line};
    if ((findings.size() < maxFindings || (severity == Severity::Error && findings.size() < 2 * maxFindings)) &&
        std::ranges::find(findings, finding) == findings.end())
        findings.push_back(finding);
}

void Report::offer(const QString& label, const Splice& splice)
{
    if (findings.size() < maxFindings)
        corrections.push_back({{QStringLiteral("at-%1").arg(splice.span.begin), findings.back(), label}, splice});
}

const Item* Instance::named(Kind kind, const QString& name) const
{
    const auto found =
        std::ranges::find_if(all(kind), [&](const Item& item) { return item.name == name && item.enabled(); });
    return found == all(kind).end() ? nullptr : &*found;
}

const Item* Instance::withId(Kind kind, const QString& id) const
{
    const auto found = std::ranges::find(all(kind), id, &Item::id);
    return found == all(kind).end() ? nullptr : &*found;
}

std::vector<const Item*> Instance::closure(Kind kind, const QStringList& names) const
{
    std::vector<const Item*> found;
    for (QStringList waiting = names; !waiting.isEmpty();) {
        const Item* item = named(kind, waiting.takeFirst());
        if (item && std::ranges::find(found, item) == found.end()) {
            found.push_back(item);
            waiting += item->list(kind == Kind::Application ? key::includeApplication : key::includeGroup);
        }
    }
    return found;
}

QString Instance::option(QStringView tag, const QString& otherwise) const
{
    QString value = otherwise;
    for (const Element* scope : {common, fm}) {
        if (!scope)
            continue;
        for (const Element& section : scope->children) {
            const Element* found = section.tag == u"Sm" || section.tag == u"Shared" ? section.last(tag) : nullptr;
            if (found)
                value = found->value();
        }
    }
    return value;
}

QString Instance::name() const
{
    const Element* shared = fm ? fm->last(u"Shared") : nullptr;
    return shared && shared->last(u"Name") ? shared->last(u"Name")->value() : QString();
}

bool Instance::started() const
{
    const Element* shared = fm ? fm->last(u"Shared") : nullptr;
    const Element* start = shared ? shared->last(u"Start") : nullptr;
    return start && start->value() != u"0" && option(u"Start") != u"0";
}

bool Traffic::lists(ServiceId id) const
{
    return std::ranges::any_of(services, [&](const ServiceRange& range) { return contains(range, id); });
}

bool Traffic::lists(Gid mgid) const
{
    return std::ranges::any_of(mgids, [&](const MgidRange& range) { return contains(range, mgid); });
}

Traffic trafficOf(const Instance& instance, const QStringList& applications)
{
    const auto add = [](auto& ranges, const auto& range) {
        if (range && std::ranges::find(ranges, *range) == ranges.end())
            ranges.push_back(*range);
    };
    Traffic traffic;
    for (const Item* application : instance.closure(Kind::Application, applications)) {
        for (const Tag& tag : schemaOf(Kind::Application).tags) {
            for (const QString& value : application->list(tag.key)) {
                if (tag.type == Tag::Type::Service)
                    add(traffic.services, parseServices(tag.name, value));
                else if (tag.type == Tag::Type::Mgid)
                    add(traffic.mgids, parseMgids(tag.name, value));
                else if (tag.type == Tag::Type::Word)
                    traffic.selects.insert(value);
            }
        }
    }
    return traffic;
}

std::vector<Instance> readInstances(const Document& document, Report& report)
{
    Reader reader(document, report);
    const Element& root = document.root();
    if (const auto& fault = document.fault()) {
        report.add(Severity::Error, "malformed", {.line = fault->line},
                   QObject::tr("The XML is malformed: %1").arg(fault->cause));
        const qsizetype start = document.bytes().indexOf("<?xml");
        const qsizetype end = document.bytes().indexOf("?>", start) + 2;
        if (start > 0 && root.tag.isEmpty() && end > start && fault->line == lineNumber(document.bytes(), start) &&
            fault->line > 1)
            report.offer(
                QObject::tr("Move the declaration to the top"),
                {{0, end}, Span{start, end}.in(document.bytes()) + '\n' + document.bytes().left(start).trimmed()});
    } else if (root.tag != u"Config") {
        report.reject(root,
                      QObject::tr("This is no opafm.xml: its outer element is <%1>, not <Config>.").arg(root.tag));
    } else {
        reader.require(root, {"Common", "Fm"});
    }

    root.visit([&](const Element& element, const Element&) {
        if (element.strayLine)
            report.reject({.line = element.strayLine}, QObject::tr("<%1> holds stray text between its tags: “%2”.")
                                                           .arg(element.tag, element.value().left(40)));
    });

    Instance common;
    std::vector<Instance> instances;
    for (const Element& scope : root.children) {
        if (scope.tag == u"Common") {
            common.common = &scope;
            reader.readScope(scope, common);
        } else if (scope.tag == u"Fm") {
            if (instances.size() == maxInstances) {
                report.reject(
                    scope, QObject::tr("The manager takes at most %1 <%2> elements.").arg(maxInstances).arg(scope.tag));
                break;
            }
            instances.push_back(common);
            instances.back().fm = &scope;
            reader.readScope(scope, instances.back());
        }
    }
    if (instances.empty())
        instances.push_back(common);
    return instances;
}

} // namespace heddle::policy::opafm
