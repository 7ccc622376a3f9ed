// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "port/cm.h"

namespace heddle::engine {

// SIDR's part of the seam. What comes of it arrives as port::CmNews with the same ticket.
struct SidrCommand {
    // Ends a query or a service. A service's held requests are rejected.
    struct Drop {
        auto tie() { return std::tie(); }
    };

    // Accepts or rejects a held request.
    struct Decide {
        std::uint32_t request = 0;
        sidr::Request::Fate fate{};

        auto tie() { return std::tie(request, fate); }
    };

    port::Ticket ticket = 0;
    std::variant<sidr::Query, sidr::Offer, Decide, Drop> what;

    auto tie() { return std::tie(ticket, what); }
};

} // namespace heddle::engine
