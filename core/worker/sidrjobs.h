// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/service.h"
#include "worker/worker.h"

namespace heddle::worker {

Job queryService(Worker& worker, const ServiceQuery& query, std::function<void(Result<sidr::Resolution>)> done);
Job listServiceRecords(Worker& worker, std::function<void(Result<std::vector<ServiceRecord>>)> done);
Job readSubnetPrefix(Worker& worker, std::function<void(std::uint64_t)> done);

// A service on the worker's port, for as long as this lives. It belongs to the GUI thread.
class Service : public QObject {
    Q_OBJECT

public:
    Service(Worker& worker, const sidr::Offer& offer);

    void decide(std::uint32_t request, sidr::Request::Fate fate);

signals:
    void listening();
    void requested(const heddle::sidr::Request& request);
    void ended(const heddle::Error& error); // it was refused, or its port was lost

private:
    QPointer<Worker> m_worker;
    std::uint32_t m_ticket;
    Job m_job;
};

} // namespace heddle::worker
