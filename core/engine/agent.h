// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/messages.h"

namespace heddle::engine {

// The agent's side: serves a channel, or the reason why there is none, until `in` ends or `stop` is readable.
void serve(Result<std::unique_ptr<Channel>> channel, int in, int out, int stop);

// The console's side: starts a command that runs heddle-agent, and speaks to it on its standard input and output.
Result<std::unique_ptr<Channel>> spawnAgent(std::vector<std::string> command, std::vector<std::string> environment);

} // namespace heddle::engine
