// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/sidrjobs.h"

#include "protocol/sidr.h"
#include "worker/jobs.h"

namespace heddle::worker {

Job queryService(Worker& worker, const ServiceQuery& query, std::function<void(Result<sidr::Resolution>)> done)
{
    return worker.run([query](Monitor& monitor) { return protocol::querySidr(monitor.session(), query); },
                      std::move(done));
}

Job listServiceRecords(Worker& worker, std::function<void(Result<std::vector<ServiceRecord>>)> done)
{
    return worker.run([](Monitor& monitor) { return protocol::readServiceRecords(monitor.session()); },
                      std::move(done));
}

Job readSubnetPrefix(Worker& worker, std::function<void(std::uint64_t)> done)
{
    return worker.run(
        [](Monitor& monitor) -> protocol::Task<std::uint64_t> { co_return monitor.session().port().prefix; },
        std::move(done));
}

Service::Service(Worker& worker, const sidr::Offer& offer) : m_worker(&worker), m_ticket(protocol::newTicket())
{
    // The Worker outlives its thread, and `self` is looked at only back in ours.
    const auto tell = [&worker, self = QPointer(this)](auto signal, const auto&... arguments) {
        QMetaObject::invokeMethod(&worker, [self, signal, arguments...] {
            if (self)
                emit(self->*signal)(arguments...);
        });
    };
    const protocol::ServiceWatcher watcher{
        [tell] { tell(&Service::listening); },
        [tell](const sidr::Request& request) { tell(&Service::requested, request); }};
    m_job = worker.run([ticket = m_ticket, offer, watcher](
                           Monitor& monitor) { return protocol::serveSidr(monitor.session(), ticket, offer, watcher); },
                       [this](const Error& error) { emit ended(error); });
}

void Service::decide(std::uint32_t request, sidr::Request::Fate fate)
{
    if (m_worker)
        m_worker->post([ticket = m_ticket, request, fate](Monitor& monitor) {
            protocol::decideSidr(monitor.session(), ticket, request, fate);
        });
}

} // namespace heddle::worker
