// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/labjobs.h"

#include "fabric/counters.h"
#include "fabric/text.h"
#include "worker/jobs.h"

#include <QRandomGenerator>
#include <cmath>

namespace heddle::worker {
namespace {

constexpr std::size_t mostBusyCables = 400;

// Loads cables from all over the fabric, a few of them heavily, or takes that load away.
Result<> spreadTraffic(const lab::Lab& lab, const Topology& topology, bool on)
{
    const std::vector<Cable> cables = topology.cables();
    QRandomGenerator random(1);
    for (std::size_t i = 0; i < cables.size(); i += cables.size() / mostBusyCables + 1) {
        for (const PortView& end : {cables[i].a, cables[i].b}) {
            const double share = on ? 0.97 * std::pow(random.generateDouble(), 3) : 0;
            if (Result<> set =
                    lab.setLoad(text(end.node->guid), end.port->number, share * bytesPerSecond(end.port->mode));
                !set)
                return set;
        }
    }
    return {};
}

Result<> plant(const lab::Lab& lab, const LabAction& action)
{
    return lab.node(action.node).and_then([&](const lab::NodeSummary& node) {
        const int port = action.port || node.cables.empty() ? action.port : node.cables.front().port;
        return action.kind == LabAction::Kind::Load
                   ? lab.setLoad(action.node, port, action.perSecond)
                   : lab.setCounter(action.node, port, action.counter, action.value, action.perSecond);
    });
}

Result<> act(const lab::Lab* lab, const LabAction& action, const Topology& topology)
{
    if (!lab)
        return fail(Connection::tr("This fabric is not a lab."));
    switch (action.kind) {
    case LabAction::Kind::Unplug: return lab->unplug(action.node, action.port);
    case LabAction::Kind::Replug: return lab->replug(action.node, action.port);
    case LabAction::Kind::Flap: return lab->flap(action.node, action.port, 3);
    case LabAction::Kind::Join: return lab->join(action.node, action.mgid, action.joinState);
    case LabAction::Kind::Leave: return lab->leave(action.node, action.mgid, action.joinState);
    case LabAction::Kind::Errors:
    case LabAction::Kind::Load: return plant(*lab, action);
    case LabAction::Kind::Traffic:
    case LabAction::Kind::Calm: return spreadTraffic(*lab, topology, action.kind == LabAction::Kind::Traffic);
    default: return lab->restartManager();
    }
}

} // namespace

Job actOnLab(Worker& worker, const LabAction& action, std::function<void(Result<>)> done)
{
    const auto work = [action](Monitor& monitor) -> protocol::Task<Result<>> {
        const auto blocking = [lab = monitor.connection().lab(), action, topology = monitor.snapshot()->topology] {
            return act(lab.get(), action, *topology);
        };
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
