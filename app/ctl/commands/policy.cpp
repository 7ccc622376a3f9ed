// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/policyoutput.h"
#include "app/ctl/workspace.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/words.h"
#include "worker/remote.h"

#include <QTextStream>
#include <unistd.h>

namespace heddle::ctl {
namespace {

using policy::Plan;
using worker::Progress;

using Action = std::function<int(const Invocation&, Workspace&)>;

int refuse(const Invocation& invocation, const Error& error, QJsonObject json = {})
{
    json.insert("applied", false);
    json.insert("verified", false);
    json.insert("unverified", QJsonArray());
    json.insert("error", present::sentence(error));
    if (invocation.json())
        print(json);
    return failed(error);
}

Error saying(const QString& sentence)
{
    return fail(sentence).value();
}

enum class Needs : std::uint8_t { Fabric, Manager, FilesOnly, Writing };

std::function<int(const Invocation&)> onFabric(Needs needs, const Action& action)
{
    return [needs, action](const Invocation& invocation) {
        for (const char* name : {"--pid", "--timeout", "--before", "--after", "--only"}) {
            if (const auto number = invocation.number(name, INT32_MAX); !number || *number == 0U)
                return failed(number ? saying(Words::tr("%1 takes a number above zero.").arg(name)) : number.error(),
                              Usage);
        }
        if (needs == Needs::Writing && invocation.has("--from"))
            return refuse(invocation, saying(Words::tr("A saved fabric has no manager to apply anything to.")));
        if (needs == Needs::Writing) {
            const Result<int> active = worker::countActivePorts(invocation.target());
            if (!active)
                return refuse(invocation, active.error());
            if (*active > 1)
                return failed(saying(Words::tr("Several ports are active. Name the fabric's with -C and -P.")), Usage);
        }
        auto space = Workspace::open(invocation, needs != Needs::Fabric, needs != Needs::FilesOnly);
        if (!space)
            return needs == Needs::Writing ? refuse(invocation, space.error()) : failed(space.error());
        return action(invocation, *space);
    };
}

int plan(const Invocation& invocation, Workspace& space)
{
    const Plan made = space.plan();
    if (invocation.has("--patch"))
        print(made.diff);
    else
        invocation.json() ? print(planJson(made)) : print(planText(made, space.snapshot));
    return made.canApply() && made.accepted ? Done : Failed;
}

worker::Delivering deliveringOf(const Invocation& invocation)
{
    return {invocation.value("--unit"),
            QProcess::splitCommand(invocation.value("--reload-command")),
            invocation.has("--restart"),
            invocation.has("--no-reload"),
            std::chrono::seconds(invocation.number("--timeout", INT32_MAX)->value_or(0)),
            invocation.has("--force"),
            invocation.has("--without-standbys")};
}

// Shows the plan, and asks unless the user has already said yes.
Result<> confirm(const Invocation& invocation, const Workspace& space, const Plan& made)
{
    const bool asks = !invocation.has("--yes") && isatty(STDIN_FILENO);
    if (!invocation.json())
        print(planText(made, space.snapshot));
    else if (asks)
        note(QString::fromUtf8(planText(made, space.snapshot)));
    if (!made.canApply() && !invocation.has("--force"))
        return fail(made.refusal);
    if (!space.policy.standbys.isEmpty() && !invocation.has("--without-standbys"))
        note(Words::tr("Also updates the standby on %1.").arg(space.policy.standbys.join(", ")));
    for (const QString& why : space.policy.unreached)
        note(why);
    if (asks)
        note(Words::tr("Type “yes” to apply this."));
    const bool agreed = invocation.has("--yes") || (asks && QTextStream(stdin).readLine().trimmed() == u"yes");
    return agreed
               ? Result<>()
               : fail(asks ? Words::tr("Nothing was written.") : Words::tr("Nothing was written. Confirm with --yes."));
}

Progress progressNotes()
{
    return [last = QString()](const worker::ApplyProgress& step) mutable {
        const QString line =
            step.total ? Words::tr("%1 (%2 of %3 ports)").arg(step.text).arg(step.done).arg(step.total) : step.text;
        if (std::exchange(last, line) != line)
            note(line);
    };
}

int report(const Invocation& invocation, const Workspace& space, const Plan& made,
           const Result<worker::Applied>& applied)
{
    if (!applied)
        return refuse(invocation, applied.error(), planJson(made));
    if (invocation.json()) {
        QJsonObject json = planJson(made);
        const QJsonObject found = verificationJson(applied->verification);
        for (const QString& key : found.keys())
            json[key] = found[key];
        json.insert("applied", true);
        json.insert("verified", applied->verified());
        json.insert("change", applied->change);
        json.insert("summary", applied->summary);
        print(json);
    } else {
        print(portsText(applied->verification.mismatches, space.snapshot, Words::tr("Live"), Words::tr("Planned")) +
              lineOf(applied->summary));
    }
    if (!applied->contradicted())
        return applied->readBack || invocation.has("--no-reload") || invocation.has("--leave") || !space.policy.master
                   ? Done
                   : Failed;
    return failed(saying(Words::tr(
        "The fabric contradicts the plan. The new files stay; “heddlectl policy rollback” takes them back.")));
}

int carryOut(const Invocation& invocation, Workspace& space, const Plan& made)
{
    if (const Result<> agreed = confirm(invocation, space, made); !agreed)
        return refuse(invocation, agreed.error(), planJson(made));
    return report(invocation, space, made,
                  wait(worker::applyPlan(*space.monitor, made, deliveringOf(invocation), progressNotes())));
}

int rehearse(const Invocation& invocation, Workspace& space)
{
    const Plan made = space.plan();
    const worker::Progress progress = [](const worker::ApplyProgress& step) { note(step.text); };
    const auto outcome = wait(worker::rehearse(space.snapshot, made, invocation.has("--restart"), progress));
    if (!outcome)
        return failed(outcome.error());
    invocation.json() ? print(rehearsalJson(*outcome, made)) : print(rehearsalText(*outcome, made, space.snapshot));
    return outcome->passed() && made.canApply() ? Done : Failed;
}

int apply(const Invocation& invocation, Workspace& space)
{
    const Plan made = space.plan();
    const auto managed = std::ranges::find(made.findings, QString("managed"), &Finding::kind);
    if (managed == made.findings.end() || invocation.has("--overwrite-managed") || !made.canApply())
        return carryOut(invocation, space, made);
    if (!invocation.json())
        print(made.diff);
    return refuse(
        invocation,
        saying(Words::tr("%1 Nothing was written; --overwrite-managed writes it regardless.").arg(managed->message)),
        planJson(made));
}

int rollback(const Invocation& invocation, Workspace& space)
{
    if (invocation.has("--before") + invocation.has("--after") + invocation.has("--only") > 1)
        return failed(saying(Words::tr("Choose one of --before, --after and --only.")), Usage);
    const auto change = [&](const char* option) {
        return static_cast<int>(invocation.number(option, INT32_MAX)->value_or(0));
    };
    const auto made =
        wait(change("--only")
                 ? worker::planWithout(*space.monitor, change("--only"))
                 : worker::planVersion(*space.monitor, change("--before") + change("--after"), !change("--after")));
    return made ? carryOut(invocation, space, *made) : refuse(invocation, made.error());
}

int recover(const Invocation& invocation, Workspace& space)
{
    using worker::Recovering;
    if (invocation.has("--finish") + invocation.has("--undo") + invocation.has("--leave") != 1)
        return failed(saying(Words::tr("Choose one of --finish, --undo and --leave.")), Usage);
    if (!space.policy.unfinished)
        return refuse(invocation, saying(Words::tr("No change is unfinished.")));
    const Recovering choice = invocation.has("--finish") ? Recovering::Finish
                              : invocation.has("--undo") ? Recovering::Undo
                                                         : Recovering::Leave;
    const auto made =
        wait(worker::planVersion(*space.monitor, space.policy.unfinished->number, choice == Recovering::Undo));
    const Result<> agreed = made.and_then([&](const Plan& shown) {
        return choice == Recovering::Leave ? Result<>() : confirm(invocation, space, shown);
    });
    if (!agreed)
        return refuse(invocation, agreed.error());
    return report(invocation, space, *made,
                  wait(worker::recoverChange(*space.monitor, choice, deliveringOf(invocation), progressNotes())));
}

int verify(const Invocation& invocation, Workspace& space)
{
    const policy::Configuration meant = space.policy.dialect->resolve(space.draft, *space.snapshot);
    const policy::Verification found = policy::verify(meant, *space.snapshot);
    std::vector<Finding> errors;
    std::ranges::copy_if(meant.findings, std::back_inserter(errors),
                         [](const Finding& each) { return each.severity == Severity::Error; });
    const bool holds = meant.accepted() && !found.contradicted() && found.confirmed;
    QJsonObject json = verificationJson(found);
    json.insert("accepted", meant.accepted());
    json.insert("verified", holds && found.unverified.empty());
    json.insert("findings", findingsJson(errors));
    invocation.json() ? print(json)
                      : print(findingsText(errors) +
                              portsText(found.mismatches, space.snapshot, Words::tr("Live"), Words::tr("File")) +
                              lineOf(worker::verificationText(found, *space.snapshot->topology)));
    return holds ? Done : Failed;
}

int drift(const Invocation& invocation, Workspace& space)
{
    const policy::Drift found = worker::driftOf(space.policy, *space.snapshot);
    QJsonObject json = verificationJson(found.verification);
    json.insert("drift", found.any());
    json.insert("open", found.open);
    json.insert("findings", findingsJson(found.findings));
    QByteArray offers;
    for (const policy::Replacement& offer : space.policy.replacements)
        offers += lineOf(offer.summary);
    invocation.json()
        ? print(json)
        : print(findingsText(found.findings) + offers +
                portsText(found.verification.mismatches, space.snapshot, Words::tr("Live"), Words::tr("Files")) +
                lineOf(worker::verificationText(found.verification, *space.snapshot->topology)));
    return found.any() || !found.verification.confirmed ? Failed : Done;
}

Result<std::pair<Guid, Guid>> endsOf(const Invocation& invocation, const Workspace& space)
{
    const auto a = findPort(*space.snapshot->topology, invocation.value("A"));
    const auto b = findPort(*space.snapshot->topology, invocation.value("B"));
    if (!a || !b)
        return fail(a ? b.error() : a.error());
    return std::pair(a->port->guid, b->port->guid);
}

// A saved topology has no live tables.
const KeyTables& tablesOf(const Workspace& space)
{
    return space.snapshot->keysRead || !space.policy.configuration ? *space.snapshot->keys
                                                                   : space.policy.configuration->keys;
}

int reach(const Invocation& invocation, Workspace& space)
{
    const auto ends = endsOf(invocation, space);
    if (!ends)
        return failed(ends.error());
    const auto found = policy::canReach(*space.snapshot->topology, tablesOf(space), space.policy.configuration.get(),
                                        ends->first, ends->second);
    QJsonArray on;
    for (const policy::Reach::Shared& shared : found.shared)
        on.append(QJsonObject{{"pkey", text(shared.pkey)}, {"name", shared.name}, {"usable", shared.usable()}});
    const QString answer = QStringList{"yes", "no", "unknown"}.value(int(found.answer));
    invocation.json() ? print(QJsonObject{{"answer", answer}, {"vfabrics", on}, {"reason", found.reason}})
                      : print(lineOf(found.reason));
    return found.answer == policy::Reach::Answer::Yes ? Done : Failed;
}

int path(const Invocation& invocation, Workspace& space)
{
    const auto key = invocation.number("--pkey", 0xffff);
    const auto service = invocation.number("--service-id", UINT64_MAX);
    const auto qosClass = invocation.number("--qos-class", 0xfff);
    if (!key || !service || !qosClass)
        return failed(!key ? key.error() : !service ? service.error() : qosClass.error(), Usage);
    const auto ends = endsOf(invocation, space);
    if (!ends)
        return failed(ends.error());
    const policy::PathAnswer found =
        space.policy.dialect->path(space.draft, *space.snapshot,
                                   {ends->first, ends->second, std::optional<PKey>(*key),
                                    std::optional<ServiceId>(*service), std::optional<int>(*qosClass)});
    QJsonObject json{
        {"found", found.found}, {"file", found.place.path}, {"line", found.place.line}, {"reason", found.reason}};
    QString result = Words::tr("No path.");
    if (found.found) {
        json.insert("pkey", text(found.pkey));
        json.insert("sl", found.sl.value);
        json.insert("vl", found.vl.value_or(VirtualLane()).value);
        result = Words::tr("P_Key %1, SL %2, VL %3.")
                     .arg(text(found.pkey))
                     .arg(found.sl.value)
                     .arg(found.vl.value_or(VirtualLane()).value);
    }
    invocation.json() ? print(json) : print(lineOf(result + u' ' + found.reason));
    return found.found ? Done : Failed;
}

int isolation(const Invocation& invocation, Workspace& space)
{
    const policy::Isolation found =
        policy::findIsolation(*space.snapshot, tablesOf(space), space.policy.configuration.get());
    invocation.json() ? print(isolationJson(found))
                      : print(policy::isolationText(found, *space.snapshot->topology).toUtf8());
    return Done;
}

int history(const Invocation& invocation, Workspace& space)
{
    using policy::Change;
    const auto changes = wait(worker::readPolicyHistory(*space.monitor));
    if (!changes)
        return failed(changes.error());
    QJsonArray json;
    for (const Change& change : *changes)
        json.append(QJsonObject{{"change", change.number},
                                {"time", change.time.toUTC().toString(Qt::ISODate)},
                                {"user", change.user},
                                {"state", policy::stageName(change.stage)},
                                {"summary", change.summary},
                                {"files", QJsonArray::fromStringList(change.writeOrder)}});
    const present::Table table =
        present::TableOf<Change>(*changes)
            .number(Words::tr("Change"), [](const Change& each) { return QString::number(each.number); })
            .text(Words::tr("Time"),
                  [](const Change& each) { return each.time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"); })
            .text(Words::tr("User"), [](const Change& each) { return each.user; })
            .text(Words::tr("State"), [](const Change& each) { return policy::stageText(each.stage); })
            .text(Words::tr("Summary"), [](const Change& each) { return each.summary; });
    invocation.json() ? print(QJsonObject{{"changes", json}}) : print(table);
    return Done;
}

std::vector<Option> operator+(std::vector<Option> a, const std::vector<Option>& b)
{
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

} // namespace

Command policyCommand()
{
    using Options = std::vector<Option>;
    const Options manager{{"--pid", Words::tr("The manager's process, which is checked to serve this fabric"), "PID"},
                          {"--to", Words::tr("The manager's file that is meant, which is checked too"), "PATH"}};
    const Options files{
        {.name = "FILE", .help = Words::tr("New versions of the manager's files"), .required = true, .many = true},
        {.name = "--as",
         .help = Words::tr("What the first file is, if its name does not say"),
         .value = "ROLE",
         .choices = roleNames}};
    const Options elsewhere{{"--manager", Words::tr("Where the manager runs, if its files are not here"), "NODE"},
                            {.name = "--dialect",
                             .help = Words::tr("Whose OpenSM it is, likewise"),
                             .value = "NAME",
                             .choices = {"upstream", "nvidia"}}};
    const Options writing =
        manager + Options{{"--yes", Words::tr("Do not ask")},
                          {"--unit", Words::tr("Reload this systemd unit, rather than signal the process"), "UNIT"},
                          {"--reload-command", Words::tr("Or run this command"), "COMMAND"},
                          {"--restart", Words::tr("Restart the manager, by its unit or that command")},
                          {"--no-reload", Words::tr("Only write the files")},
                          {"--without-standbys", Words::tr("Leave the standbys' files as they are")},
                          {"--timeout", Words::tr("Give up on a sweep that makes no progress for so long"), "SECONDS"}};
    const Options force{{"--force", Words::tr("Restore even a file that the manager rejects, or that was missing")}};
    const Options ends{{.name = "A", .help = Words::tr("A name, GUID or LID"), .required = true},
                       {.name = "B", .help = Words::tr("Another"), .required = true}};
    return {.name = "policy",
            .help = Words::tr("Plan, apply and check changes to the subnet manager's files"),
            .subcommands = {
                {"plan", Words::tr("Show what new files would do"),
                 files + manager + elsewhere + Options{{"--patch", Words::tr("Print only the patch")}},
                 onFabric(Needs::Fabric, plan)},
                {"rehearse", Words::tr("Try new files with a real OpenSM on a copy of the fabric"),
                 files + manager + elsewhere +
                     Options{{"--restart", Words::tr("Restart the lab's OpenSM, rather than reload it")}},
                 onFabric(Needs::Fabric, rehearse)},
                {"apply", Words::tr("Write new files, reload the manager and read the fabric back"),
                 files + writing +
                     Options{{"--overwrite-managed", Words::tr("Write a file that another program maintains")}},
                 onFabric(Needs::Writing, apply)},
                {"verify", Words::tr("Check that the fabric is as some files say"), files + manager + elsewhere,
                 onFabric(Needs::Fabric, verify)},
                {"rollback", Words::tr("Take the last change back, or restore any version"),
                 writing + force +
                     Options{{"--before", Words::tr("Restore the files as they were before this change"), "N"},
                             {"--after", Words::tr("Or as they were after it"), "N"},
                             {"--only", Words::tr("Or take back this change alone, and keep the later ones"), "N"}},
                 onFabric(Needs::Writing, rollback)},
                {"recover", Words::tr("Deal with a change that was interrupted"),
                 writing + force +
                     Options{{"--finish", Words::tr("Write the rest of it")},
                             {"--undo", Words::tr("Put the old files back")},
                             {"--leave", Words::tr("Leave the files as they are")}},
                 onFabric(Needs::Writing, recover)},
                {"drift", Words::tr("Compare the manager's files with the fabric"), manager,
                 onFabric(Needs::Manager, drift)},
                {"history", Words::tr("List who changed what, and when"), manager, onFabric(Needs::FilesOnly, history)},
                {"reach", Words::tr("Say whether, and on which vFabrics, two ports can talk"),
                 ends + manager + elsewhere, onFabric(Needs::Fabric, reach)},
                {"path", Words::tr("Say which SL a path query gets, and which line decides it"),
                 ends + manager +
                     Options{{"--pkey", Words::tr("The query's P_Key"), "KEY"},
                             {"--service-id", Words::tr("Its service ID"), "ID"},
                             {"--qos-class", Words::tr("Its QoS class"), "N"}},
                 onFabric(Needs::Manager, path)},
                {"isolation", Words::tr("Report what keeps each vFabric apart, and what does not"), manager + elsewhere,
                 onFabric(Needs::Fabric, isolation)},
            }};
}

} // namespace heddle::ctl
