// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/labjobs.h"

#include "fabric/text.h"
#include "worker/jobs.h"

namespace heddle::worker {
namespace {

Result<> act(const lab::Lab* lab, const LabAction& action)
{
    if (!lab)
        return fail(Connection::tr("This fabric is not a lab."));
    switch (action.kind) {
    case LabAction::Kind::Unplug: return lab->unplug(action.node, action.port);
    case LabAction::Kind::Replug: return lab->replug(action.node, action.port);
    case LabAction::Kind::Flap: return lab->flap(action.node, action.port, 3);
    case LabAction::Kind::Join: return lab->join(action.node, action.mgid, action.joinState);
    case LabAction::Kind::Leave: return lab->leave(action.node, action.mgid, action.joinState);
    default: return lab->restartManager();
    }
}

} // namespace

Job actOnLab(Worker& worker, const LabAction& action, std::function<void(Result<>)> done)
{
    const auto work = [action](Monitor& monitor) -> protocol::Task<Result<>> {
        const auto blocking = [lab = monitor.connection().lab(), action] { return act(lab.get(), action); };
        const Result<> result = co_await protocol::offThread(blocking);
        if (action.mgid)
            monitor.refreshGroup(action.mgid); // a join raises no trap
        co_return result;
    };
    return worker.run(work, std::move(done));
}

QStringList labPresets()
{
    return lab::presetNames();
}

} // namespace heddle::worker
