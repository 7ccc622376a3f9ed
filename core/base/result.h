// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <tl/expected.hpp>

namespace heddle {

// Why something failed. present::sentence() turns it into words for the user.
struct Error {
    enum class Kind {
        Message,      // subject is already a whole sentence
        System,       // subject is what was tried; code is errno
        NoAdapter,    // no InfiniBand or Omni-Path port at all
        NoSuchPort,   // subject is the port asked for
        PortDown,     // subject is the port
        NoPermission, // subject is the port
        NoDevice,     // subject is a port that has no umad device
        PortLost,     // subject is the port
        AgentGone,    // subject is what the agent said last
        AgentVersion, // code is the agent's protocol
        Timeout,      // subject is what was asked
        Status,       // subject is what was asked; code is the MAD status
        Malformed,    // subject is what was asked
        Cancelled,
    };

    Kind kind = Kind::Message;
    std::string subject;
    int code = 0;

    bool operator==(const Error&) const = default;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> fail(Error::Kind kind, std::string subject = {}, int code = 0)
{
    return fail(Error{kind, std::move(subject), code});
}

inline tl::unexpected<Error> fail(std::string sentence)
{
    return fail(Error::Kind::Message, std::move(sentence));
}

} // namespace heddle
