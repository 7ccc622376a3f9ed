// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/dialect.h"

#include <random>

namespace heddle::policytest {

// Files and edits as people write them, right and wrong, from a seed.
class Generator {
public:
    Generator(std::uint64_t seed, const Topology& topology);

    int below(int limit) { return static_cast<int>(m_random() % limit); }
    bool chance(int percent) { return below(100) < percent; }
    template <typename T>
    auto pick(const T& list)
    {
        return list[below(static_cast<int>(list.size()))];
    }

    Guid port();
    PKey key();
    ServiceId service() { return ServiceId(pick(std::array{0x1234, 0x10005, 0x10648ca, 0x1060cbc, 0x1060050})); }

    QByteArray partitions(); // one that the manager should accept
    QByteArray qosPolicy();  // likewise
    QByteArray damaged(QByteArray text);
    policy::Edit edit(const policy::Configuration& configuration);

private:
    QByteArray word(const QByteArrayList& list) { return pick(list); }
    QByteArray gap() { return word({"", "", " ", " ", "\t", "  "}); }
    QByteArray guid();
    QByteArray member();
    QByteArray rule(PKey key);
    QByteArray keys();
    QByteArray ulp();
    std::vector<Member> members();
    policy::Settings settings();

    std::mt19937_64 m_random;
    const Topology& m_topology;
    int m_names = 0;
};

} // namespace heddle::policytest
