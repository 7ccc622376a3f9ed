// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <csignal>
#include <initializer_list>

namespace heddle::worker {

// Runs the application's event loop until it ends or one of the signals arrives. Destructors then still run, so
// subscriptions are ended and drafts written.
int runUntilStopped(std::initializer_list<int> stoppers = {SIGINT, SIGTERM, SIGHUP, SIGPIPE});

} // namespace heddle::worker
