// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opafm/schema.h"

#include "fabric/text.h"

#include <QObject>
#include <QRegularExpression>

namespace heddle::policy::opafm {
namespace {

using Type = Tag::Type;

constexpr std::array mtus{2048, 4096, 8192, 10240};
constexpr std::array rates{12'500, 25'000, 37'500, 50'000, 75'000, 100'000};
constexpr int longestLife = 19;
constexpr std::uint64_t ones = ~std::uint64_t{0};

Tag list(const QString& name, Type type, const QString& label, int most, const QString& help = {},
         const QStringList& words = {})
{
    return {.name = name,
            .type = type,
            .key = name,
            .label = label,
            .unset = QObject::tr("None"),
            .help = help,
            .most = most,
            .words = words};
}

Tag referring(Tag tag, Kind kind)
{
    tag.refersTo = kind;
    return tag;
}

std::vector<Tag> withQos(std::vector<Tag> tags)
{
    const std::vector<Tag> qos{
        {"BaseSL",
         Type::Number,
         setting::sl,
         QObject::tr("Service level"),
         QObject::tr("The lowest free one"),
         {},
         0,
         15},
        {"MulticastSL", Type::Number, key::multicastSl, QObject::tr("Multicast SL"), QObject::tr("The same"),
         QObject::tr("Needs a service level to be set."), 0, 15},
        {"Bandwidth", Type::Percent, setting::bandwidth, QObject::tr("Bandwidth"), QObject::tr("A share of the rest"),
         QObject::tr("The least that it gets of a saturated link."), 1, 100},
        {"HighPriority", Type::Flag, key::highPriority, QObject::tr("High priority"), QObject::tr("No"),
         QObject::tr("Goes before all other traffic, and has no bandwidth share.")},
        {"PreemptRank", Type::Number, key::preemptRank, QObject::tr("Preemption rank"), QObject::tr("Default (0)"),
         QObject::tr("Interrupts packets of a lower rank."), 0, 127},
        {"FlowControlDisable", Type::Flag, key::flowControlOff, QObject::tr("No flow control"), QObject::tr("No"),
         QObject::tr("Packets are dropped where they would wait.")},
        {"PktLifeTimeMult", Type::Number, key::lifetime, QObject::tr("Lifetime multiplier"), QObject::tr("Default (1)"),
         QObject::tr("Of a packet; rounded up to a power of two."), 1, 128},
        {"HoqLife", Type::Time, key::hoqLife, QObject::tr("Head-of-queue life"), QObject::tr("The manager's"),
         QObject::tr("How long a packet may block a switch's queue.")}};
    for (Tag tag : qos) {
        tag.isQos = true;
        tags.push_back(tag);
    }
    return tags;
}

std::vector<Schema> makeSchemas()
{
    const Tag name{"Name", Type::Name, setting::name, QObject::tr("Name")};
    const Tag enable{"Enable", Type::Flag, key::enable, QObject::tr("Enabled"), QObject::tr("No")};
    const QString range = QObject::tr("First and last, joined by “-”.");
    const QString masked = QObject::tr("Value and mask, joined by “*”.");
    const QString gid = QObject::tr("Two halves, such as 0xff12401b80020000:0x1.");
    return {
        {"application",
         "Application",
         "Applications",
         QObject::tr("Applications"),
         QObject::tr("application"),
         64,
         {name, list("ServiceID", Type::Service, QObject::tr("Service IDs"), 64),
          list("ServiceIDRange", Type::Service, QObject::tr("Service ID ranges"), 64, range),
          list("ServiceIDMasked", Type::Service, QObject::tr("Masked service IDs"), 64, masked),
          list(key::mgid, Type::Mgid, QObject::tr("MGIDs"), 64, gid),
          list("MGIDRange", Type::Mgid, QObject::tr("MGID ranges"), 64, range),
          list("MGIDMasked", Type::Mgid, QObject::tr("Masked MGIDs"), 64, masked),
          referring(list(key::includeApplication, Type::Reference, QObject::tr("Includes"), 32), Kind::Application),
          list(key::select, Type::Word, QObject::tr("Selects"), 0, QObject::tr("“Unmatched” is what no vFabric lists."),
               {"SA", "PM", "UnmatchedServiceID", "UnmatchedMGID"})}},
        {"deviceGroup",
         "DeviceGroup",
         "DeviceGroups",
         QObject::tr("Device groups"),
         QObject::tr("device group"),
         1024,
         {name,
          list(key::nodeDesc, Type::Pattern, QObject::tr("Descriptions"), 0,
               QObject::tr("Whole node descriptions, with *, ? and ranges: “gpu[001-128] hfi1_0”.")),
          list(key::portGuid, Type::Guid, QObject::tr("Port GUIDs"), 0),
          list(key::nodeGuid, Type::Guid, QObject::tr("Node GUIDs"), 0),
          list(key::systemGuid, Type::Guid, QObject::tr("System GUIDs"), 0),
          list(key::nodeType, Type::Word, QObject::tr("Node types"), 0,
               QObject::tr("FI is a host's adapter, SW a switch."), {"FI", "SW"}),
          referring(list(key::includeGroup, Type::Reference, QObject::tr("Includes"), 32), Kind::DeviceGroup),
          list(key::select, Type::Word, QObject::tr("Selects"), 0, {},
               {"All", "Self", "SWE0", "AllMgmtAllowed", "HFIDirectConnect", "TFIs", "AllSMs"})}},
        {"qosGroup", "QOSGroup", "QOSGroups", QObject::tr("QoS groups"), QObject::tr("QoS group"), 32,
         withQos({name, enable})},
        {"vfabric", "VirtualFabric", "VirtualFabrics", QObject::tr("Virtual fabrics"), QObject::tr("vFabric"), 1000,
         withQos(
             {name,
              enable,
              {"Standby", Type::Flag, key::standby},
              {"PKey", Type::Key, setting::pkey, QObject::tr("P_Key"), QObject::tr("The lowest free one")},
              {"Security", Type::Flag, key::security, QObject::tr("Security"), QObject::tr("No"),
               QObject::tr("Switches enforce its key. Without this, limited members are full members.")},
              referring(
                  list(key::members, Type::Reference, QObject::tr("Full members"), 1024, QObject::tr("Device groups.")),
                  Kind::DeviceGroup),
              referring(list(key::limitedMembers, Type::Reference, QObject::tr("Limited members"), 1024,
                             QObject::tr("Device groups.")),
                        Kind::DeviceGroup),
              referring(list(key::applications, Type::Reference, QObject::tr("Applications"), 64), Kind::Application),
              {"MaxMTU", Type::Mtu, setting::mtu, QObject::tr("MTU limit"), QObject::tr("Unlimited")},
              {"MaxRate", Type::Rate, setting::rate, QObject::tr("Rate limit"), QObject::tr("Unlimited")},
              referring({"QOSGroup", Type::Name, key::qosGroup, QObject::tr("QoS group")}, Kind::QosGroup),
              {.name = "QOS",
               .type = Type::Flag,
               .key = key::qos,
               .label = QObject::tr("Own QoS"),
               .unset = QObject::tr("No"),
               .help = QObject::tr("The settings below count only with this."),
               .isQos = true}})},
        {"multicastGroup",
         "MulticastGroup",
         "Multicast",
         QObject::tr("Multicast groups"),
         QObject::tr("multicast group"),
         64,
         {{"Create", Type::Flag, key::enable, QObject::tr("Enabled"), QObject::tr("Yes")},
          referring({"VirtualFabric", Type::Name, key::vfabric, QObject::tr("vFabric"), QObject::tr("Any that fits")},
                    Kind::VFabric),
          {"PKey", Type::Key, setting::pkey, QObject::tr("P_Key"), QObject::tr("Any")},
          list(key::mgid, Type::Mgid, QObject::tr("MGIDs"), 32,
               gid + u' ' + QObject::tr("With none, each vFabric that fits gets the IPoIB groups.")),
          {"MTU", Type::Mtu, setting::mtu, QObject::tr("MTU"), QObject::tr("Default (2048 bytes)")},
          {"Rate", Type::Rate, setting::rate, QObject::tr("Rate"), QObject::tr("Default (25 Gb/s)")},
          {"SL", Type::Number, setting::sl, QObject::tr("Service level"), QObject::tr("The vFabric's"), {}, 0, 15},
          {"QKey", Type::Hex, key::qkey, QObject::tr("Q_Key"), QObject::tr("Default (0)")},
          {"FlowLabel", Type::Hex, key::flowLabel, QObject::tr("Flow label"), QObject::tr("Default (0)")},
          {"TClass", Type::Hex, key::trafficClass, QObject::tr("Traffic class"), QObject::tr("Default (0)")}}}};
}

std::uint64_t lifeMicroseconds(int code)
{
    return (std::uint64_t{4096} << code) / 1000;
}

// The code of the shortest life that is at least as long.
std::optional<int> parseLife(const QString& written)
{
    static const QRegularExpression form(R"(^(\d{1,9})\s*(ns|us|ms|s|m|h)$)");
    static const QMap<QString, std::uint64_t> nanoseconds{
        {"ns", 1}, {"us", 1'000}, {"ms", 1'000'000}, {"s", 1'000'000'000}};
    if (written == u"infinite")
        return longestLife;
    const auto match = form.match(written);
    if (!match.hasMatch())
        return {};
    const std::uint64_t wanted =
        match.captured(1).toULongLong() * nanoseconds.value(match.captured(2), 10'000'000'000) / 1000;
    int code = 0;
    while (code < longestLife && lifeMicroseconds(code) < wanted)
        ++code;
    return code;
}

QString lifeText(int code)
{
    const std::uint64_t micro = lifeMicroseconds(code);
    return micro < 1000 ? QStringLiteral("%1us").arg(micro) : QStringLiteral("%1ms").arg(micro / 1000);
}

std::optional<Gid> parseHalves(QStringView written)
{
    const auto halves = written.split(u':');
    if (halves.size() != 2)
        return {};
    const auto high = parseHex(halves[0]);
    const auto low = parseHex(halves[1]);
    return high && low ? std::optional(Gid{*high, *low}) : std::nullopt;
}

// A value, a range or a masked value, as the tag's name says.
template <typename T, typename Parse, typename Mask>
std::optional<Range<T>> parseRange(const QString& tag, const QString& written, T all, Parse parse, Mask mask)
{
    const bool masked = tag.endsWith(u"Masked");
    const auto parts = QStringView(written).split(masked ? u'*' : u'-');
    if (parts.size() != (masked || tag.endsWith(u"Range") ? 2 : 1))
        return {};
    const auto first = parse(parts.front());
    const auto second = parse(parts.back());
    if (!first || !second)
        return {};
    const T value = masked ? mask(T(*first), T(*second)) : T(*first);
    return masked ? Range<T>{value, value, T(*second)} : Range<T>{value, T(*second), all};
}

std::vector<Field::Choice> choicesOf(const Tag& tag, const Configuration& configuration)
{
    std::vector<Field::Choice> choices;
    for (const QString& word : tag.words) {
        if (word != u"AllSMs") // deprecated
            choices.push_back({word, word});
    }
    if (tag.type == Type::Mtu) {
        for (const int bytes : mtus)
            choices.push_back({mtuText(bytes), bytes});
    } else if (tag.type == Type::Rate) {
        for (const int megabits : rates)
            choices.push_back({rateText(megabits), megabits});
    } else if (tag.type == Type::Time) {
        for (int code = 0; code <= longestLife; ++code)
            choices.push_back({lifeText(code).replace("us", " µs").replace("ms", " ms"), code});
    } else if (tag.refersTo == Kind::VFabric) {
        for (const ConfiguredVFabric& configured : configuration.vfabrics)
            choices.push_back({configured.vfabric.name, configured.vfabric.name});
    } else if (tag.refersTo) {
        for (const Definition& definition : configuration.definitions) {
            const QString name = definition.settings.value(setting::name).toString();
            const bool usable = tag.refersTo != Kind::QosGroup || definition.settings.value(key::enable).toBool();
            if (usable && definition.kind == schemaOf(*tag.refersTo).key)
                choices.push_back({name, name});
        }
    }
    return choices;
}

Field::Kind fieldKind(const Tag& tag)
{
    switch (tag.type) {
    case Type::Name: return tag.refersTo ? Field::Kind::Choice : Field::Kind::Text;
    case Type::Hex: return Field::Kind::Text;
    case Type::Key: return Field::Kind::Key;
    case Type::Flag: return Field::Kind::Flag;
    case Type::Number:
    case Type::Percent: return Field::Kind::Number;
    default: return tag.repeats() ? Field::Kind::List : Field::Kind::Choice;
    }
}

} // namespace

const Tag* Schema::named(QStringView name, Qt::CaseSensitivity sensitivity) const
{
    const auto found =
        std::ranges::find_if(tags, [&](const Tag& one) { return name.compare(one.name, sensitivity) == 0; });
    return found == tags.end() ? nullptr : &*found;
}

const Tag* Schema::keyed(const QString& settingKey) const
{
    const auto found = std::ranges::find(tags, settingKey, &Tag::key);
    return found == tags.end() ? nullptr : &*found;
}

const Schema& schemaOf(Kind kind)
{
    static const std::vector<Schema> schemas = makeSchemas();
    return schemas[static_cast<std::size_t>(kind)];
}

std::optional<Kind> kindOf(const QString& definitionKind)
{
    for (const Kind kind : kinds) {
        if (schemaOf(kind).key == definitionKind)
            return kind;
    }
    return {};
}

std::optional<std::uint64_t> parseHex(QStringView written)
{
    bool ok = false;
    const std::uint64_t value = written.toULongLong(&ok, 16);
    return ok ? std::optional(value) : std::nullopt;
}

std::optional<ServiceRange> parseServices(const QString& tag, const QString& written)
{
    return parseRange(tag, written, ServiceId(ones), parseHex,
                      [](ServiceId id, ServiceId mask) { return ServiceId(id.value & mask.value); });
}

std::optional<MgidRange> parseMgids(const QString& tag, const QString& written)
{
    // The manager does not mask the value itself, so one with bits outside its mask matches nothing.
    return parseRange(tag, written, Gid{ones, ones}, parseHalves, [](Gid gid, Gid) { return gid; });
}

std::pair<QString, QString> tagAndText(const ServiceRange& range)
{
    if (range.mask.value != ones)
        return {"ServiceIDMasked", text(range.first) + u'*' + text(range.mask)};
    if (range.first != range.last)
        return {"ServiceIDRange", text(range.first) + u'-' + text(range.last)};
    return {"ServiceID", text(range.first)};
}

QString mgidText(Gid gid)
{
    return hexText(gid.high, 16) + u':' + hexText(gid.low, 16);
}

Result<QVariant> decode(const Tag& tag, const QString& written)
{
    QString value = written.trimmed();
    const auto wrong = [&](const QString& wanted) {
        return fail(QObject::tr("<%1> is “%2”, but takes %3.").arg(tag.name, value.left(80), wanted));
    };
    const auto within = [&](const QString& digits, int base, const QString& wanted) -> Result<QVariant> {
        bool ok = false;
        const int number = digits.toInt(&ok, base);
        if (ok && number >= tag.least && number <= tag.most)
            return number;
        return wrong(wanted.arg(tag.least).arg(tag.most));
    };
    const QString lower = tag.repeats() ? QString() : value.toLower();
    if (lower == u"unlimited" && (tag.type == Type::Mtu || tag.type == Type::Rate))
        return QVariant();

    switch (tag.type) {
    case Type::Name: return written;
    case Type::Key:
        if (const auto number = parseHex(value); number && *number >= 1 && *number <= defaultPKey.value)
            return static_cast<int>(*number);
        return wrong(QObject::tr("a hexadecimal number from 0x0001 to 0x7fff"));
    case Type::Flag:
        // Of these three, the manager takes any number but 0 for yes.
        if (const auto number = parseNumber(value.toStdString());
            number && (*number <= 1 || tag.key == key::enable || tag.key == key::security))
            return *number != 0;
        return wrong(QObject::tr("0 or 1"));
    case Type::Number: return within(value, lower.startsWith(u"0x") ? 16 : 10, QObject::tr("a number from %1 to %2"));
    case Type::Hex:
        if (const auto number = parseNumber(value.toStdString()); number && *number >> 32 == 0)
            return hexText(*number, 1);
        return wrong(QObject::tr("a number of up to 32 bits"));
    case Type::Percent:
        return within(value.contains(u'%') && !value.contains(" %") ? value.section(u'%', 0, 0) : QString(), 10,
                      QObject::tr("a share from %1% to %2%"));
    case Type::Mtu:
        for (const int bytes : mtus) {
            if (value == QString::number(bytes))
                return bytes;
        }
        return wrong(QObject::tr("2048, 4096, 8192, 10240 or Unlimited"));
    case Type::Rate:
        for (const int megabits : rates) {
            if (const QString spelled = encode(tag, megabits); lower == spelled || lower == spelled.chopped(1))
                return megabits;
        }
        return wrong(QObject::tr("12.5g, 25g, 37.5g, 50g, 75g, 100g or Unlimited"));
    case Type::Time:
        if (const auto code = parseLife(lower))
            return *code;
        return wrong(QObject::tr("a time such as 8ms"));
    case Type::Reference:
    case Type::Pattern:
        if (!value.isEmpty() && value.toUtf8().size() <= maxNameBytes + 1)
            return value;
        return wrong(QObject::tr("1 to 64 characters"));
    case Type::Word:
        for (const QString& word : tag.words) {
            if (word.compare(value, Qt::CaseInsensitive) == 0)
                return word;
        }
        return wrong(QObject::tr("one of %1").arg(tag.words.join(", ")));
    case Type::Guid:
        return parseHex(value) ? Result<QVariant>(value) : wrong(QObject::tr("a hexadecimal GUID without colons"));
    case Type::Service:
        return parseServices(tag.name, value)
                   ? Result<QVariant>(value)
                   : wrong(QObject::tr(
                         "hexadecimal service IDs, such as 0x1, 0x1-0xf for a range or 0x10*0xf0 with a mask"));
    case Type::Mgid:
        return parseMgids(tag.name, value) ? Result<QVariant>(value)
                                           : wrong(QObject::tr("MGIDs in two halves, such as 0xff12401b80020000:0x1"));
    }
    return QVariant();
}

QString encode(const Tag& tag, const QVariant& value)
{
    QString given = value.toString().trimmed();
    switch (tag.type) {
    case Type::Key: return hexText(value.toUInt(), 4);
    case Type::Flag: return QString::number(value.toBool());
    case Type::Percent: return given + u'%';
    case Type::Rate: return QString::number(value.toInt() / 1000.0) + u'g';
    case Type::Time: return lifeText(std::clamp(value.toInt(), 0, longestLife));
    case Type::Guid:
        // Forms take what other tools print, too.
        if (const auto guid = parseGuid(given.toStdString()); guid && !parseHex(given))
            return text(*guid);
        return given;
    case Type::Mgid:
        if (const auto gid = parseGid(given.toStdString()); gid && !parseHalves(given))
            return mgidText(*gid);
        return given;
    default: return given;
    }
}

std::vector<Field> formOf(Kind kind, const Configuration& configuration)
{
    const auto choice = [](const QString& label, auto value) { return Field::Choice{label, static_cast<int>(value)}; };
    const bool isVFabric = kind == Kind::VFabric;
    const bool grouped = !choicesOf(*schemaOf(Kind::VFabric).keyed(key::qosGroup), configuration).empty();
    std::vector<Field> fields;
    for (const Tag& tag : schemaOf(kind).tags) {
        if (isVFabric && tag.key == key::enable) {
            fields.push_back(
                {setting::state,
                 Field::Kind::Choice,
                 QObject::tr("State"),
                 QObject::tr("A standby vFabric is checked and keeps its P_Key, but no port gets it."),
                 {},
                 {choice(QObject::tr("Active"), State::Active), choice(QObject::tr("Standby"), State::Standby),
                  choice(QObject::tr("Disabled"), State::Disabled)}});
        } else if (!isVFabric || (tag.key != key::standby && (grouped ? !tag.isQos : tag.key != key::qosGroup))) {
            const bool required = isVFabric && grouped && tag.type == Type::Key;
            fields.push_back({tag.key, fieldKind(tag), tag.label, tag.help, required ? QString() : tag.unset,
                              choicesOf(tag, configuration), tag.least, tag.most,
                              tag.type == Type::Percent ? QStringLiteral(" %") : QString()});
        }
    }
    fields.push_back({key::scope,
                      Field::Kind::Choice,
                      QObject::tr("Defined for"),
                      QObject::tr("Under <Common>, or under this manager's <Fm>."),
                      {},
                      {choice(QObject::tr("Every manager of this file"), Scope::Common),
                       choice(QObject::tr("This fabric's manager"), Scope::Instance)}});
    return fields;
}

} // namespace heddle::policy::opafm
