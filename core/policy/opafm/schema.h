// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/dialect.h"

// The tags of opafm.xml that make up virtual fabrics. One table drives reading, checking, writing and the forms.
namespace heddle::policy::opafm {

enum class Kind : std::uint8_t { Application, DeviceGroup, QosGroup, VFabric, Multicast };
inline constexpr std::array kinds{Kind::Application, Kind::DeviceGroup, Kind::QosGroup, Kind::VFabric, Kind::Multicast};

// Keys of Settings beyond those of policy::setting. A tag that may repeat is its own key.
namespace key {
inline const QString scope = QStringLiteral("scope"); // int, a Scope
inline const QString enable = QStringLiteral("enable");
inline const QString standby = QStringLiteral("standby");
inline const QString security = QStringLiteral("security");
inline const QString qosGroup = QStringLiteral("qosGroup");
inline const QString qos = QStringLiteral("qos");
inline const QString multicastSl = QStringLiteral("multicastSl");
inline const QString highPriority = QStringLiteral("highPriority");
inline const QString preemptRank = QStringLiteral("preemptRank");
inline const QString flowControlOff = QStringLiteral("flowControlOff");
inline const QString lifetime = QStringLiteral("lifetime");
inline const QString hoqLife = QStringLiteral("hoqLife"); // int, n of 4.096 µs × 2^n
inline const QString vfabric = QStringLiteral("vfabric");
inline const QString qkey = QStringLiteral("qkey");
inline const QString flowLabel = QStringLiteral("flowLabel");
inline const QString trafficClass = QStringLiteral("trafficClass");
inline const QString members = QStringLiteral("Member");
inline const QString limitedMembers = QStringLiteral("LimitedMember");
inline const QString applications = QStringLiteral("Application");
inline const QString includeApplication = QStringLiteral("IncludeApplication");
inline const QString includeGroup = QStringLiteral("IncludeGroup");
inline const QString select = QStringLiteral("Select");
inline const QString portGuid = QStringLiteral("PortGUID");
inline const QString nodeGuid = QStringLiteral("NodeGUID");
inline const QString systemGuid = QStringLiteral("SystemImageGUID");
inline const QString nodeDesc = QStringLiteral("NodeDesc");
inline const QString nodeType = QStringLiteral("NodeType");
inline const QString mgid = QStringLiteral("MGID");
} // namespace key

enum class Scope : std::uint8_t { Common, Instance };

inline constexpr int maxNameBytes = 63;

struct Tag {
    enum class Type : std::uint8_t {
        Name, // the manager keeps spaces around it
        Key,
        Flag,
        Number,
        Hex,
        Percent,
        Mtu,
        Rate,
        Time,
        // These may repeat, and their setting is a QStringList.
        Reference,
        Word,
        Pattern,
        Guid,
        Service,
        Mgid,
    };

    QString name;
    Type type = Type::Name;
    QString key;
    QString label;
    QString unset;
    QString help;
    int least = 0;
    int most = 0; // of a tag that repeats, how often it may; 0 for no limit
    std::optional<Kind> refersTo;
    QStringList words;
    bool isQos = false;

    bool repeats() const { return type >= Type::Reference; }
};

struct Schema {
    QString key; // of its DefinitionKind
    QString tag;
    QString section;
    QString label;
    QString noun;
    std::size_t most = 0;
    std::vector<Tag> tags;

    const Tag* named(QStringView name, Qt::CaseSensitivity sensitivity = Qt::CaseSensitive) const;
    const Tag* keyed(const QString& settingKey) const;
};

const Schema& schemaOf(Kind kind);
std::optional<Kind> kindOf(const QString& definitionKind);

// One element's value as the manager reads it, or a sentence on why it will not. Invalid for "Unlimited".
Result<QVariant> decode(const Tag& tag, const QString& written);
QString encode(const Tag& tag, const QVariant& value);

std::optional<std::uint64_t> parseHex(QStringView written); // "0x" is optional
std::optional<ServiceRange> parseServices(const QString& tag, const QString& written);
std::optional<MgidRange> parseMgids(const QString& tag, const QString& written);
std::pair<QString, QString> tagAndText(const ServiceRange& range);
QString mgidText(Gid gid);

std::vector<Field> formOf(Kind kind, const Configuration& configuration);

} // namespace heddle::policy::opafm
