// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/counters.h"

#include "app/ctl/command.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "worker/counterwatch.h"

namespace heddle::ctl {
namespace {

using Scope = CounterRequest::Scope;

int run(const Invocation& invocation)
{
    const auto pace = invocation.number("--pace", 10'000'000);
    if (!pace)
        return failed(pace.error(), Usage);
    const QString format = invocation.value("--format");
    if (invocation.json() && !format.isEmpty())
        return failed(fail(Words::tr("Choose either --json or --format.")).value(), Usage);
    if (invocation.has("--no-wait") && !invocation.has("--errors"))
        return failed(fail(Words::tr("--no-wait goes with --errors.")).value(), Usage);
    CounterRequest request{.scope = !invocation.has("--errors")   ? Scope::Everything
                                    : invocation.has("--no-wait") ? Scope::Errors
                                                                  : Scope::ErrorsAndWait,
                           .pace = static_cast<int>(pace->value_or(0))};

    worker::Target target = invocation.target();
    target.topologyOnly = true;
    const auto fabric = openFabric(target);
    if (!fabric)
        return failed(fabric.error());
    if (invocation.has("NODE")) {
        const auto port = findPort(*(*fabric)->snapshot()->topology, invocation.value("NODE"));
        if (!port)
            return failed(port.error());
        request.node = port->node->guid;
    }
    auto read = wait(worker::readCounters(**fabric, request));
    if (!read)
        return failed(read.error());
    const auto reading = std::make_shared<CounterReading>(std::move(*read));
    const std::size_t checked = reading->ports.size();
    if (request.scope != Scope::Everything)
        std::erase_if(reading->ports,
                      [](const PortCounters& port) { return port.errors() == 0 && port.values[Counter::Wait] == 0; });
    for (const Finding& finding : reading->findings)
        note(finding.message);

    if (invocation.json()) {
        print(present::counterJson(*reading));
    } else if (format == u"prometheus") {
        print(present::prometheusText(*reading));
    } else if (format == u"csv") {
        const present::Table table = present::rawCounterTable(reading);
        print(present::csvText(table, present::arrange(table, {}, 0, false)));
    } else {
        if (!reading->ports.empty())
            print(present::sorted(present::counterTable(reading), 0));
        if (request.scope != Scope::Everything)
            note(Words::tr("Ports checked: %1. Listed: %2. Unread: %3.")
                     .arg(checked)
                     .arg(reading->ports.size())
                     .arg(reading->unread.size()));
    }
    return Done;
}

} // namespace

Command countersCommand()
{
    return {"counters",
            Words::tr("The ports' traffic and error counters; none is ever reset"),
            {{.name = "NODE", .help = Words::tr("Only this node")},
             {.name = "--errors", .help = Words::tr("Only ports with errors or transmit wait, as in ibqueryerrors")},
             {.name = "--no-wait", .help = Words::tr("With --errors: disregard transmit wait")},
             {.name = "--pace", .help = Words::tr("Send at most this many MADs a second"), .value = "N"},
             {.name = "--format",
              .help = Words::tr("What to print (default: table)"),
              .value = "FORMAT",
              .choices = {"table", "csv", "prometheus"}}},
            run};
}

} // namespace heddle::ctl
