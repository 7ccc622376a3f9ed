// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labd/driver.h"

namespace heddle::labd {

// Plays the connection manager of every host. storage01 serves one ID, storage02 never answers, and any other query is
// rejected as Linux rejects an ID that nobody listens on.
void playConnectionManagers(Driver& driver);

// Puts storage01's service in a new master's directory. With no proxy, storage01 speaks for itself.
void advertiseServices(Driver& driver, Network& network, Node* proxy);

} // namespace heddle::labd
