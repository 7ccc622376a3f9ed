// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/vfabric.h"
#include "policy/opensm/remarks.h"

// The text of partitions.conf, read as OpenSM 3.3 reads it.
namespace heddle::policy::opensm {

inline constexpr qsizetype longestLine = 4094; // with its line feed; the rest is taken for another line
inline constexpr qsizetype longestName = 31;

struct Flag {
    enum class Kind : std::uint8_t { Mtu, Rate, Scope, QKey, TClass, Sl, FlowLabel, Ipoib, DefMember, Index0, Other };

    Kind kind = Kind::Other;
    Span span;
};

struct GroupCodes {
    unsigned mtu = 4;
    unsigned rate = 3;
    unsigned sl = 0;
    unsigned scopes = 0; // a bit for each
    std::uint32_t qkey = 0;

    bool operator==(const GroupCodes&) const = default;
};

struct Entry {
    enum class Kind : std::uint8_t { Port, All, Adapters, Switches, Routers, Self, Nothing };

    Guid guid;
    Span name;
    qsizetype end = 0; // of its membership, if it states one
    Kind kind = Kind::Port;
    Membership membership = Membership::Limited;

    Span span() const { return {name.begin, end}; }
};

struct GroupLine {
    Gid mgid;
    GroupCodes codes;
    std::vector<Flag> flags;
    Span address;
    Span span;
    int line = 0;
};

// "Name=key, flags : members ;"
struct Rule {
    std::optional<QByteArray> name;
    PKey key; // the low 15 bits; zero leaves the choice to the manager
    GroupCodes codes;
    bool ipoib = false;
    bool index0 = false;
    Membership membership = Membership::Limited;
    std::vector<Flag> flags;
    std::vector<Entry> entries;
    std::vector<GroupLine> groups;

    Span nameSpan;
    Span keySpan;           // empty when it has none
    Span title;             // the name and the key
    qsizetype colon = 0;    //
    qsizetype lastWord = 0; // where its last member or group ends, or else its colon
    qsizetype semicolon = -1;
    int line = 0;
    int lastLine = 0;

    Span span() const { return {title.begin, semicolon < 0 ? lastWord : semicolon + 1}; }
    bool has(Flag::Kind kind) const { return std::ranges::find(flags, kind, &Flag::kind) != flags.end(); }
};

struct PartitionFile {
    std::vector<Rule> rules; // of a rejected file, what was read before the error
    std::vector<Rule> meant; // of a rejected file, what can be made out
    bool accepted = false;
    bool byChance = false; // the outcome hangs on memory that OpenSM never set, so it counts as rejected
    int errorLine = 0;     // 0 when there is no rule at all
    Remarks remarks;

    const std::vector<Rule>& shown() const { return accepted ? rules : meant; }
};

// NVIDIA's build knows more keywords.
PartitionFile readPartitions(const QByteArray& bytes, bool nvidia);

QByteArray membershipWord(Membership membership);

} // namespace heddle::policy::opensm
