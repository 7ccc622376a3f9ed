// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/service.h"
#include "protocol/session.h"

// Service ID resolution, from either side.
namespace heddle::protocol {

// Asks the SA for a path, then the target for its QP. An Error means that the target was never asked.
Task<Result<sidr::Resolution>> querySidr(Session& session, ServiceQuery query);

Task<Result<std::vector<ServiceRecord>>> readServiceRecords(Session& session);

port::Ticket newTicket(); // in any thread

struct ServiceWatcher {
    std::function<void()> listening;
    std::function<void(const sidr::Request&)> requested;
};

// Serves until it is cancelled, or else gives the reason why it could not go on.
Task<Error> serveSidr(Session& session, port::Ticket ticket, sidr::Offer offer, ServiceWatcher watcher);
void decideSidr(Session& session, port::Ticket service, std::uint32_t request, sidr::Request::Fate fate);

} // namespace heddle::protocol
