// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/snapshot.h"
#include "policy/files.h"

#include <QVariant>
#include <algorithm>

// What a manager's files mean on one fabric, in the same terms for every manager.
namespace heddle::policy {

// A form's values by Field::key. A missing or invalid QVariant is "not set": the manager's default holds.
using Settings = QMap<QString, QVariant>;

// The keys that managers have in common. A dialect offers those that apply to it, and may add its own.
namespace setting {
inline const QString name = QStringLiteral("name");                           // QString
inline const QString pkey = QStringLiteral("pkey");                           // int, the low 15 bits
inline const QString ipoib = QStringLiteral("ipoib");                         // bool
inline const QString index0 = QStringLiteral("index0");                       // bool
inline const QString defaultMembership = QStringLiteral("defaultMembership"); // int, a Membership
inline const QString sl = QStringLiteral("sl");                               // int
inline const QString mtu = QStringLiteral("mtu");                             // int, bytes
inline const QString rate = QStringLiteral("rate");                           // int, Mb/s
inline const QString bandwidth = QStringLiteral("bandwidth");                 // int, percent
inline const QString state = QStringLiteral("state");                         // int, a State
} // namespace setting

enum class State : std::uint8_t { Active, Standby, Disabled };

// One row of a form.
struct Field {
    enum class Kind : std::uint8_t {
        Text,   // QString
        Key,    // int, shown as a P_Key
        Flag,   // bool
        Choice, // the value of one of `choices`
        Number, // int, from `least` to `most`
        List,   // QStringList; `choices`, if any, are suggestions
    };
    struct Choice {
        QString label;
        QVariant value;
    };

    QString key;
    Kind kind = Kind::Text;
    QString label;
    QString help;
    QString unset; // what leaving it out means, such as "Default (2048 bytes)"; empty when it needs a value
    std::vector<Choice> choices;
    int least = 0;
    int most = 0;
    QString suffix;
};

struct ConfiguredGroup {
    Group group;
    Place place;
    bool implicit = false; // follows from a setting, as the IPoIB broadcast group does, and has no line to edit
};

struct ConfiguredVFabric {
    QString id;      // survives every edit but one of its own name or P_Key; Edited::id follows that one
    VFabric vfabric; // members are the ports on the fabric; SL, MTU, rate and bandwidth are those in effect
    State state = State::Active;
    Settings settings;          // as written
    std::vector<Member> absent; // named in a file, but not visible on the fabric; by GUID
    std::vector<ConfiguredGroup> groups;
    std::vector<Place> places; // its definitions; none for one that the manager makes by itself
    Place slPlace;             // the line that decides its SL
    QString knownAs;           // the name that the running manager has for it, as far as that can be told
    QStringList aliases;       // other names under which the file adds to it
};

// Any other named thing in the files, such as a device group, an application or a QoS group.
struct Definition {
    QString kind; // a DefinitionKind::key
    QString id;
    Settings settings;
    std::vector<Guid> ports; // those that it matches, where that applies
    Place place;
};

// A mistake with one evident correction, which the edit Repair makes.
struct Slip {
    QString id;
    Finding finding; // also in Configuration::findings
    QString repair;  // a button's label, such as "Convert the line ends"
};

// One lane's part of a link on which every lane in use is saturated.
struct Share {
    QStringList vfabrics; // the names of those that divide it among them
    std::vector<ServiceLevel> sls;
    std::optional<VirtualLane> vl; // 15 drops the traffic
    int weight = 0;
    bool highPriority = false;
    double percent = 0;
};

struct Configuration {
    QString dialect;            // whose reading this is, such as "OpenSM 3.3"
    std::vector<Role> rejected; // the files that the manager would drop
    // In file order. Of a rejected file, what can still be made out; `keys` has what the manager then really does.
    std::vector<ConfiguredVFabric> vfabrics;
    std::vector<Definition> definitions;
    Settings options; // by Dialect::optionFields()
    // Every end port's table once the manager has read the files. The set and index 0 are exact, other indexes guessed.
    KeyTables keys;
    KeyTables crowded; // every key meant for a port whose table is too small; `keys` guesses which of them fit
    std::vector<Share> shares;
    std::vector<Finding> findings; // of the text and of what only this manager does
    std::vector<Slip> slips;

    bool accepted() const { return rejected.empty(); }
    bool rejects(Role role) const { return std::ranges::find(rejected, role) != rejected.end(); }
    const ConfiguredVFabric* find(const QString& id) const;
    const ConfiguredVFabric* find(PKey key) const; // the first active one with that key
};

using ConfigurationPtr = std::shared_ptr<const Configuration>;

// The lowest P_Key that neither the files nor any port uses.
std::optional<PKey> freeKey(const Configuration& configuration, const Snapshot& snapshot);
// The live vFabrics, with the names and settings that only the files hold.
std::vector<VFabric> nameVFabrics(std::vector<VFabric> live, const Configuration& configuration);

} // namespace heddle::policy
