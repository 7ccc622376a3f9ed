// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/lanes.h"
#include "app/ctl/lanesource.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/fabrictables.h"
#include "present/words.h"
#include "worker/lanetasks.h"

#include <QJsonArray>

namespace heddle::ctl {
namespace {

using worker::LaneAnswer;

void printLine(const QString& line)
{
    print(present::printable(line).toUtf8() + '\n');
}

int audit(worker::Monitor& monitor, const Invocation& invocation)
{
    auto found = wait(worker::auditLanes(monitor, laneSourceOf(invocation), nullptr));
    if (!found)
        return failed(found.error());
    const auto shared = std::make_shared<const LaneAudit>(std::move(*found));
    if (invocation.json()) {
        print(present::toJson(*shared));
    } else {
        print(present::laneGroupTable(shared));
        print("\n");
        if (!shared->findings.empty())
            print(present::findingTable(shared->findings));
        printLine(present::summary(*shared));
    }
    return shared->groups.empty() ? Failed : Done;
}

// The output ports that a node and a port number stand for. Without a number, all that a switch has.
Result<std::vector<PortRef>> outputsOf(const Snapshot& snapshot, const QString& name,
                                       std::optional<std::uint64_t> number)
{
    const auto found = findPort(*snapshot.topology, name);
    if (!found)
        return fail(found.error());
    const Node& node = *found->node;
    if (number)
        return std::vector<PortRef>{{node.guid, static_cast<PortNumber>(*number)}};
    if (!node.isSwitch())
        return std::vector{found->ref()};
    std::vector<PortRef> ports;
    for (const Port& port : node.ports) {
        if (port.number ? port.isUp() : node.enhancedPort0)
            ports.push_back({node.guid, port.number});
    }
    return ports;
}

void printTables(const std::vector<LaneAnswer>& answers)
{
    std::vector<std::pair<const LaneAnswer*, std::vector<PortRef>>> folded;
    for (const LaneAnswer& answer : answers) {
        const auto same = std::ranges::find_if(folded, [&](const auto& group) {
            PortLanes renamed = answer.lanes;
            renamed.port = group.first->lanes.port;
            return !answer.other && !group.first->other && renamed == group.first->lanes;
        });
        (same != folded.end() ? *same : folded.emplace_back(&answer, std::vector<PortRef>()))
            .second.push_back(answer.lanes.port);
    }
    for (const auto& [answer, ports] : folded) {
        const Topology& topology = *answer->snapshot->topology;
        const PortLanes& lanes = answer->lanes;
        print(answer == &answers.front() ? "" : "\n");
        printLine(Words::tr("%1, read from %2").arg(outputNames(topology, ports, 64), present::word(lanes.source)));
        print(present::laneTable(present::laneGrid(topology, answer->use, lanes, answer->other)));
        print("\n");
        print(present::loadTable(present::laneLoads(lanes, answer->use, answer->use.at(topology.port(lanes.port)))));
        printLine(lanes.arbitration ? present::limitText(*lanes.arbitration)
                                    : Words::tr("The port gave no arbitration tables."));
        if (answer->other)
            printLine(present::comparison(lanes, *answer->other));
    }
    for (const LaneAnswer& answer : answers) {
        for (const Finding& finding : answer.findings)
            note(finding.message);
    }
}

void printJson(const std::vector<LaneAnswer>& answers)
{
    QJsonArray maps;
    QJsonArray ports;
    QJsonArray findings;
    for (const LaneAnswer& answer : answers) {
        for (const auto& map : present::mapsToJson(answer.lanes))
            maps.append(map);
        QJsonObject port = present::toJson(answer.lanes);
        if (answer.other) {
            QJsonObject other = present::toJson(*answer.other);
            other["maps"] = present::mapsToJson(*answer.other);
            port["compared"] = other;
            port["differences"] = QJsonArray::fromStringList(analysis::differences(answer.lanes, *answer.other));
        }
        ports.append(port);
        for (const Finding& finding : answer.findings)
            findings.append(present::toJson(finding));
    }
    print(QJsonObject{{"maps", maps}, {"ports", ports}, {"findings", findings}});
}

int show(worker::Monitor& monitor, const Invocation& invocation)
{
    const SnapshotPtr snapshot = monitor.snapshot();
    const auto ports = outputsOf(*snapshot, invocation.value("NODE"), *invocation.number("--out", 254));
    if (!ports)
        return failed(ports.error());
    worker::LaneRequest request{.source = laneSourceOf(invocation)};
    request.otherSource = invocation.has("--compare-config") ? LaneSource::Files : request.source;
    if (invocation.has("--compare")) {
        const auto others =
            outputsOf(*snapshot, invocation.value("--compare"), *invocation.number("--compare-out", 254));
        if (!others)
            return failed(others.error());
        if (others->size() != 1)
            return failed(fail(Words::tr("Name one of that switch's ports with --compare-out.")).value(), Usage);
        request.other = others->front();
    }

    std::vector<protocol::Task<Result<LaneAnswer>>> tasks;
    for (const PortRef port : *ports) {
        request.port = port;
        tasks.push_back(worker::readLanes(monitor, request));
    }
    std::vector<LaneAnswer> answers;
    int status = Done;
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        if (Result<LaneAnswer> answer = wait(tasks[i])) {
            status = std::ranges::count(answer->findings, "not-compared", &Finding::kind) ? Failed : status;
            answers.push_back(std::move(*answer));
        } else {
            const QString cause = present::sentence(answer.error());
            note(tasks.size() == 1 ? cause : outputName(*snapshot->topology, (*ports)[i]) + ": " + cause);
            status = Failed;
        }
    }
    if (!answers.empty())
        (invocation.json() ? printJson : printTables)(answers);
    return status;
}

int run(const Invocation& invocation)
{
    const auto usage = [](const QString& message) { return failed(fail(message).value(), Usage); };
    for (const char* name : {"--out", "--compare-out"}) {
        if (const auto number = invocation.number(name, 254); !number)
            return failed(number.error(), Usage);
    }
    if (invocation.has("NODE") == invocation.has("--audit"))
        return usage(Words::tr("Name one node, or give --audit for the whole fabric."));
    if (invocation.has("--compare") + invocation.has("--compare-config") + invocation.has("--audit") > 1)
        return usage(Words::tr("Give only one of --compare, --compare-config and --audit."));
    if ((invocation.has("--compare-out") && !invocation.has("--compare")) ||
        (invocation.has("--out") && !invocation.has("NODE")))
        return usage(Words::tr("--out needs a node, and --compare-out needs --compare."));
    const auto fabric = openFabric(invocation.target());
    if (!fabric)
        return failed(fabric.error());
    return (invocation.has("--audit") ? audit : show)(**fabric, invocation);
}

} // namespace

Command lanesCommand()
{
    return {"lanes",
            Words::tr("SL-to-VL maps and arbitration of a port, or an audit of them all"),
            {{"NODE", Words::tr("Name, GUID or LID")},
             {"--out", Words::tr("Only this output port"), "PORT"},
             laneSourceOption(),
             {"--compare", Words::tr("Compare with a port of this node"), "NODE"},
             {"--compare-out", Words::tr("That node's output port"), "PORT"},
             {"--compare-config", Words::tr("Compare with what the manager's files give")},
             {"--audit", Words::tr("Check every port of the fabric")}},
            run};
}

} // namespace heddle::ctl
