// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/ids.h"

#include <QByteArray>
#include <vector>

namespace heddle {

struct GroupMember {
    enum JoinState : std::uint8_t { Full = 1, NonMember = 2, SendOnly = 4, SendOnlyFull = 8 };

    Guid port;
    std::uint8_t joinState = 0;
    bool proxy = false;

    auto operator<=>(const GroupMember&) const = default;
};

// A multicast group, as the SA reports it or a file defines it.
struct Group {
    Gid mgid;
    Lid mlid; // 0xc000 to 0xfffe; 0 in a file
    PKey pkey;
    ServiceLevel sl;
    int mtu = 0;  // bytes; 0 when unknown
    int rate = 0; // Mb/s; 0 when unknown
    std::uint32_t qkey = 0;
    bool membersKnown = false;        // the SA lists members only to holders of its key
    std::vector<GroupMember> members; // by port GUID
    QByteArray record;                // an MCMemberRecord

    bool operator==(const Group&) const = default;
};

} // namespace heddle
