// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/dialect.h"

namespace heddle::protocol {

// The multicast groups that the SA shows our port, by MGID: all of them, or the one asked for if it exists.
Task<Result<std::vector<Group>>> readGroups(Session& session, std::optional<Gid> mgid = std::nullopt);

} // namespace heddle::protocol
