// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/messages.h"

#include <chrono>

namespace heddle::engine {

// A network can fall silent without closing anything. With a heartbeat, the console gives up after this many beats
// without a sign of life, and the agent frees the port for its successor.
inline constexpr std::chrono::seconds heartbeatPeriod{2};
inline constexpr int heartbeatsMissed = 5;

// The agent's side: serves a channel, or the reason why there is none, until `in` ends or `stop` is readable.
void serve(Result<std::unique_ptr<Channel>> channel, int in, int out, int stop);

// The console's side: starts a command that runs heddle-agent, and speaks to it on its standard input and output.
// Its end is an AgentGone with its exit status, or a Timeout. A heartbeat needs an event loop that never pauses.
Result<std::unique_ptr<Channel>> spawnAgent(std::vector<std::string> command, std::vector<std::string> environment,
                                            bool heartbeat = false);

} // namespace heddle::engine
