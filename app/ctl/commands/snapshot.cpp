// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/lanesource.h"
#include "present/words.h"
#include "worker/counterwatch.h"
#include "worker/snapshotjobs.h"

#include <unistd.h>

namespace heddle::ctl {
namespace {

// Waits for a task that reads lanes, and shows on a terminal how far it has got.
template <typename Start>
auto withProgress(const Invocation& invocation, Start start)
{
    worker::CaptureRequest request{.progress = std::make_shared<worker::AuditProgress>()};
    request.lanes = invocation.has("--no-lanes") ? std::nullopt : std::optional(laneSourceOf(invocation));
    bool shown = false;
    QTimer clock;
    clock.callOnTimeout([&] {
        const QString line = Words::tr("Lane tables: %L1 of %L2 ports. Ctrl+C cancels; --no-lanes leaves them out.")
                                 .arg(request.progress->done.load())
                                 .arg(request.progress->total.load());
        if (request.progress->total > 0)
            shown = std::fprintf(stderr, "\r%s", qUtf8Printable(line)) > 0;
    });
    if (isatty(STDERR_FILENO))
        clock.start(500);
    auto result = wait(start(request));
    if (shown)
        note({});
    return result;
}

int save(const Invocation& invocation)
{
    const auto fabric = openFabric(invocation.target());
    if (!fabric)
        return failed(fabric.error());
    worker::Monitor& monitor = **fabric;
    if (invocation.has("--counters")) {
        auto reading = wait(worker::readCounters(monitor, {}));
        if (!reading)
            return failed(reading.error());
        monitor.keepCounters(std::make_shared<CounterReading>(std::move(*reading)));
    }
    const QString path = invocation.value("FILE");
    const auto saved = withProgress(invocation, [&](const worker::CaptureRequest& request) {
        return worker::saveSnapshot(monitor, path, request);
    });
    if (!saved)
        return failed(saved.error());
    return Done;
}

} // namespace

Command snapshotCommand()
{
    const Option noLanes{"--no-lanes", Words::tr("Leave out the lane tables, which take longest to read")};
    return {.name = "snapshot",
            .help = Words::tr("Save all that is known of the fabric, and compare it later"),
            .subcommands = {{"save",
                             Words::tr("Save a snapshot, which --from opens. It holds no key"),
                             {{.name = "FILE", .help = Words::tr("Such as fabric.heddle"), .required = true},
                              noLanes,
                              laneSourceOption(),
                              {"--counters", Words::tr("Read and save the ports' counters too")}},
                             save}}};
}

} // namespace heddle::ctl
