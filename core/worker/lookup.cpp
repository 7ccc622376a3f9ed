// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/lookup.h"

#include "fabric/text.h"
#include "protocol/dialect.h"
#include "worker/jobs.h"

namespace heddle::worker {

protocol::Task<Result<std::vector<VFabric>>> lookUp(Monitor& monitor, analysis::VFabricFilter filter)
{
    const SnapshotPtr snapshot = monitor.snapshot();
    // The P_Key is always matched here: the SA compares its top bit too, which stands for security in this record.
    const protocol::VFabricQuery query{filter.name, filter.index, filter.service, filter.mgid};
    std::optional<Result<std::vector<VFabric>>> served;
    if ((filter.service || filter.mgid) && monitor.session().isOpen() && snapshot->master()) {
        const auto asking = monitor.session().dialect().readVFabrics(monitor.session(), query);
        served = co_await asking;
    }
    if ((filter.service || filter.mgid) && !monitor.session().isOpen() && !monitor.served().empty() &&
        !monitor.configuration())
        co_return fail(Connection::tr("What each vFabric carries is unknown without the SA or opa-fm's files."));
    if (!served)
        co_return analysis::lookUp(*snapshot->vfabrics, filter);
    filter.service.reset();
    filter.mgid.reset();
    co_return served->map([&](const std::vector<VFabric>& carriers) {
        std::vector<VFabric> found = analysis::lookUp(*snapshot->vfabrics, filter);
        std::erase_if(
            found, [&](const VFabric& each) { return std::ranges::count(carriers, each.name, &VFabric::name) == 0; });
        return found;
    });
}

Job lookUpVFabrics(Worker& worker, const analysis::VFabricFilter& filter,
                   std::function<void(Result<std::vector<VFabric>>)> done)
{
    return worker.run([filter](Monitor& monitor) { return lookUp(monitor, filter); }, std::move(done));
}

} // namespace heddle::worker
