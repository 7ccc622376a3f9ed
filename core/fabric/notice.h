// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/finding.h"

#include <QDateTime>

namespace heddle {

// What a Notice attribute says. Which members are set depends on the trap.
struct Trap {
    int number = -1; // -1: a vendor's own
    Lid issuer;
    Gid gid;      // 64 to 67
    Lid lid;      // the port that any other trap is about, or the sender of a bad key
    Lid otherLid; // where a packet with a bad key was going
    PortNumber port = 0;
    std::uint32_t key = 0; // the P_Key or Q_Key
    std::uint32_t capabilities = 0;
    bool descriptionChanged = false;
    Guid systemGuid;
    QByteArray raw; // the attribute, with keys blanked
};

// One row of the notice list, with the names that were current when it came.
struct Notice {
    enum class Origin : std::uint8_t {
        Reported,
        Inferred, // found by comparing two snapshots
        Gap,      // marks where notices stopped or began to arrive
    };

    QDateTime time;
    Origin origin = Origin::Reported;
    Trap trap;
    Severity severity = Severity::Info;
    QString summary;
    Subject subject;
    QString name;      // of the subject
    PortRef neighbour; // where a port that came or went is cabled
    FabricType format = FabricType::InfiniBand;
};

// Whether notices reach us.
enum class Delivery : std::uint8_t {
    Starting,
    Live,
    Partial,   // the SA withholds those about nodes that share no partition with our port, so we poll too
    SlotTaken, // another program on this port gets the Reports, so we poll
    NoManager, // no SA holds our subscription, so we poll
    Off,
};

} // namespace heddle
