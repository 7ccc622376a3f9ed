// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/lanesource.h"
#include "fabric/text.h"
#include "protocol/waiting.h"
#include "worker/counterwatch.h"
#include "worker/snapshotjobs.h"

#include <QJsonArray>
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
    const Snapshot& snapshot = **saved;
    const QStringList gaps = worker::gapsOf(snapshot);
    const auto nodes = static_cast<int>(snapshot.topology->nodes().size());
    if (invocation.json())
        print(QJsonObject{{"file", path}, {"nodes", nodes}, {"gaps", QJsonArray::fromStringList(gaps)}});
    else
        note((QStringList(Words::tr("Saved %Ln node(s) in %1.", nullptr, nodes).arg(path)) + gaps).join(u'\n'));
    return Done;
}

// The files are taken in the order given, whatever their times.
Result<present::ComparisonPtr> compared(const Invocation& invocation)
{
    worker::Target target = invocation.target();
    if (invocation.has("AFTER") || invocation.has("--from")) {
        const auto open = [&](const QString& path) {
            return protocol::offThread([file = worker::Target{.file = path, .nodeNameMap = target.nodeNameMap}] {
                return worker::openCapture(file);
            });
        };
        const auto first = open(invocation.value("BEFORE"));
        const auto after = wait(open(invocation.has("AFTER") ? invocation.value("AFTER") : target.file));
        const auto before = wait(first);
        if (!before || !after)
            return fail(before ? after.error() : before.error());
        return std::make_shared<present::Comparison>(present::compare(before->snapshot, after->snapshot));
    }
    const auto fabric = openFabric(target);
    if (!fabric)
        return fail(fabric.error());
    const auto rest = wait(worker::compareWith(**fabric, invocation.value("BEFORE")));
    if (!rest || !rest->lanesWanted)
        return rest.map([](const worker::Compared& found) { return found.comparison; });
    return withProgress(invocation, [&](const worker::CaptureRequest& request) {
        return worker::compareLanes(**fabric, rest->comparison, request);
    });
}

int compare(const Invocation& invocation)
{
    if (invocation.has("AFTER") && invocation.has("--from"))
        return failed(fail(Words::tr("Give the later file once: as AFTER or with --from.")).value(), Usage);
    const Result<present::ComparisonPtr> found = compared(invocation);
    if (!found)
        return failed(found.error());
    const present::Comparison& comparison = **found;
    if (invocation.json()) {
        print(present::toJson(comparison));
    } else {
        if (!comparison.differences.empty())
            print(present::differenceTable(*found));
        note((QStringList(present::headline(comparison) + u'.') + present::gapsOf(comparison)).join(u'\n'));
    }
    return invocation.has("--fail-on-change") && !comparison.differences.empty() ? Failed : Done;
}

} // namespace

Command snapshotCommand()
{
    const Option noLanes{"--no-lanes", Words::tr("Leave out the lane tables, which take longest to read")};
    return {.name = "snapshot",
            .help = Words::tr("Save all that is known of the fabric, and compare it later"),
            .subcommands = {
                {"save",
                 Words::tr("Save a snapshot, which --from opens. It holds no key"),
                 {{.name = "FILE", .help = Words::tr("Such as fabric.heddle"), .required = true},
                  noLanes,
                  laneSourceOption(),
                  {"--counters", Words::tr("Read and save the ports' counters too")}},
                 save},
                {"compare",
                 Words::tr("What differs between a saved file and the fabric, or a second file"),
                 {{.name = "BEFORE", .help = Words::tr("A snapshot, or output of ibnetdiscover"), .required = true},
                  {"AFTER", Words::tr("The same, in place of the live fabric")},
                  noLanes,
                  laneSourceOption(),
                  {"--fail-on-change", Words::tr("End with status 1 if anything differs")}},
                 compare}}};
}

} // namespace heddle::ctl
