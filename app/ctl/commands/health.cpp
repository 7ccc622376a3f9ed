// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/health.h"

#include "app/ctl/command.h"
#include "present/words.h"
#include "worker/healthjobs.h"

#include <QJsonArray>

namespace heddle::ctl {
namespace {

QJsonArray managersOf(const Snapshot& snapshot)
{
    static const QStringList states{"not-active", "discovering", "standby", "master"};
    QJsonArray managers;
    for (const Manager& manager : snapshot.managers)
        managers << QJsonObject{{"guid", QString::fromStdString(toString(manager.port))},
                                {"name", snapshot.topology->portName(manager.port)},
                                {"state", states.at(static_cast<int>(manager.state))},
                                {"priority", manager.priority}};
    return managers;
}

int run(const Invocation& invocation)
{
    const QStringList wanted = invocation.given.value("--check");
    worker::Target target = invocation.target();
    target.topologyOnly = !invocation.has("--all") && wanted.count("counters") == wanted.size();
    worker::Monitor monitor(target);
    if (const Result<> started = wait(monitor.start()); !started)
        return failed(started.error());
    const SnapshotPtr snapshot = monitor.snapshot();
    std::map<QString, std::vector<Finding>> found{{"fabric", snapshot->findings},
                                                  {"health", analysis::checkHealth(*snapshot)}};
    bool complete = !snapshot->topology->nodes().empty();
    QJsonObject checks;
    QStringList skipped;
    for (const worker::Check& check : worker::healthChecks()) {
        if (!invocation.has("--all") && !wanted.contains(check.source)) {
            checks[check.source] = "not-run";
            skipped << check.source;
        } else if (const auto findings = wait(check.run(monitor))) {
            checks[check.source] = "done";
            found[check.source] = *findings;
        } else {
            checks[check.source] = "failed";
            note(Words::tr("%1 could not be checked. %2").arg(check.title, present::sentence(findings.error())));
            complete = false;
        }
    }
    const Result<worker::Mutes> mutes = wait(worker::readMutes(monitor));
    if (!mutes)
        note(Words::tr("Nothing is muted. %1").arg(present::sentence(mutes.error())));
    const auto verdicts = std::make_shared<const std::vector<analysis::Verdict>>(
        analysis::gather(*snapshot->topology, found, mutes.value_or(worker::Mutes())));

    if (invocation.json()) {
        QJsonArray findings;
        for (const analysis::Verdict& verdict : *verdicts)
            findings << present::toJson(verdict);
        const analysis::Census census = analysis::censusOf(*snapshot->topology);
        print(QJsonObject{{"findings", findings},
                          {"checks", checks},
                          {"managers", managersOf(*snapshot)},
                          {"hosts", census.hosts},
                          {"switches", census.switches},
                          {"links", census.cables}});
    } else {
        if (!verdicts->empty())
            print(present::verdictTable(verdicts));
        note(skipped.isEmpty() ? present::headline(*verdicts) + u'.'
                               : Words::tr("%1. Not checked: %2 (see --check and --all).")
                                     .arg(present::headline(*verdicts), skipped.join(", ")));
    }
    const Severity limit = invocation.value("--fail-on") == u"warning" ? Severity::Warning : Severity::Error;
    const bool bad = invocation.has("--fail-on") && !verdicts->empty() && !verdicts->front().mute &&
                     verdicts->front().finding.severity >= limit;
    return complete && !bad ? Done : Failed;
}

} // namespace

Command healthCommand()
{
    QStringList sources;
    for (const worker::Check& check : worker::healthChecks())
        sources << check.source;
    return {"health",
            Words::tr("What is wrong with the fabric, the worst first"),
            {{.name = "--check",
              .help = Words::tr("Also run a check that costs queries"),
              .value = "NAME",
              .many = true,
              .choices = sources},
             {.name = "--all", .help = Words::tr("Run every check")},
             {.name = "--fail-on",
              .help = Words::tr("End with status 1 if a finding that is not muted is this bad"),
              .value = "SEVERITY",
              .choices = {"warning", "error"}}},
            run};
}

} // namespace heddle::ctl
