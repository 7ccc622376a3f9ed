// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/dialect.h"

namespace heddle::protocol {

enum class Source : std::uint8_t {
    Auto, // the SA's tables, and directed routes for whatever they lack
    Sa,
    Smp,
};

struct Contact {
    bool saAnswers = false;
    std::vector<Manager> managers;
    std::vector<Finding> findings;
};

// Tells a slow SA from an absent one. A key that the SA ignores is dropped from the session.
Task<Contact> reachSa(Session& session);
Task<Result<std::vector<Manager>>> readManagers(Session& session);

// A snapshot with the topology and managers. What could not be seen is in its findings. For `doubts`, the SA's word
// is not taken.
Task<Snapshot> discover(Session& session, Contact contact, Source source, std::vector<PortRef> doubts = {});
// The snapshot with some ports read again; see Survey::doubts.
Task<Snapshot> rediscover(Session& session, Snapshot snapshot, std::vector<PortRef> doubts);

} // namespace heddle::protocol
