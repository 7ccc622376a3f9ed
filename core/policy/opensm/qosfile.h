// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/opensm/remarks.h"

#include <QByteArrayList>

// The text of qos-policy.conf, in both its syntaxes, read as OpenSM 3.3 reads it.
namespace heddle::policy::opensm {

struct NumberRange {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    Span span;
    int line = 0;
};
using NumberRanges = std::vector<NumberRange>;

inline bool inRanges(const NumberRanges& ranges, std::uint64_t number)
{
    return std::ranges::any_of(ranges,
                               [&](const NumberRange& each) { return each.first <= number && number <= each.last; });
}

struct Name {
    QByteArray text;
    Span span;
    int line = 0;
};

struct PortGroup {
    QByteArray name;
    NumberRanges guids;
    NumberRanges keys;
    std::vector<Name> partitions;
    std::vector<Name> portNames; // "description/P1"
    QByteArrayList nodeTypes;
    int line = 0;
};

struct Level {
    QByteArray name;
    NumberRange sl;
    int mtu = 0; // codes; 0 for no limit
    int rate = 0;
    NumberRanges keys;
    Span span;
    int line = 0;
};

// A qos-match-rule, or a line of qos-ulps. Each list that is not empty has to match.
struct MatchRule {
    std::vector<std::size_t> sources; // port groups
    std::vector<std::size_t> destinations;
    NumberRanges classes;
    NumberRanges services;
    NumberRanges keys;
    std::size_t level = 0;
    bool simple = false; // from qos-ulps
    bool ipoib = false;  // its partitions must exist and have two full members
    Span span;
    int line = 0;
};

struct QosFile {
    std::vector<PortGroup> groups;
    std::vector<Level> levels;    // a simple rule has one of its own, with no name
    std::vector<MatchRule> rules; // in the order that they are tried
    std::size_t defaultLevel = 0;
    qsizetype firstRules = -1; // where the first qos-match-rules section starts
    qsizetype lastUlpsEnd = -1;
    bool accepted = false; // as far as the text goes; the fabric can still fail it
    int errorLine = 0;
    bool jams = false; // the error is in a "use:" line, and OpenSM's scanner stays in that line for the next file
    Remarks remarks;
};

QosFile readQosPolicy(const QByteArray& bytes);

} // namespace heddle::policy::opensm
