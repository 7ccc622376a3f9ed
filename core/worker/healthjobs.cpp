// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/healthjobs.h"

#include "deploy/localhost.h"
#include "deploy/stored.h"
#include "fabric/text.h"
#include "store/files.h"
#include "worker/counterwatch.h"
#include "worker/jobs.h"
#include "worker/lanetasks.h"
#include "worker/multicastjobs.h"
#include "worker/policywork.h"

#include <QDir>
#include <QJsonArray>
#include <QLockFile>

namespace heddle::worker {
namespace {

using analysis::Mute;
using protocol::Task;
using Found = Result<std::vector<Finding>>;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Health)
};

Task<Found> checkErrors(Monitor& monitor)
{
    const CounterRequest request{CounterRequest::Scope::Errors};
    const auto task = readCounters(monitor, request);
    const Result<CounterReading> reading = co_await task;
    co_return reading.map([](const CounterReading& read) { return analysis::advance({}, read).findings; });
}

Task<Found> checkTrees(Monitor& monitor)
{
    const auto task = readMulticast(monitor, {});
    const Result<analysis::MulticastPtr> multicast = co_await task;
    co_return multicast.map([](const analysis::MulticastPtr& read) { return read->findings; });
}

Task<Found> checkDrift(Monitor& monitor)
{
    const Result<PolicyFiles> files = co_await readPolicy(monitor);
    if (!files)
        co_return fail(files.error());
    const SnapshotPtr now = co_await readBack(monitor);
    const auto compare = [read = *files, now] { return driftOf(read, *now).findings; };
    co_return co_await protocol::offThread(compare);
}

Task<Found> checkLanes(Monitor& monitor)
{
    const auto task = auditLanes(monitor, LaneSource::Auto, nullptr);
    const Result<LaneAudit> audit = co_await task;
    co_return audit.map([](const LaneAudit& read) { return read.findings; });
}

QString mutesPath(const Snapshot& snapshot, const QString& labFolder)
{
    std::vector<Guid> switches;
    for (const Node& node : snapshot.topology->nodes()) {
        if (node.isSwitch())
            switches.push_back(node.guid);
    }
    const QFileInfo history(store::locate(store::historyFolder({}, labFolder), switches, snapshot.localPort));
    return history.dir().filePath(history.completeBaseName() + ".mutes.json");
}

QStringList severityNames()
{
    return {"info", "warning", "error"};
}

Result<Mutes> load(const QString& path)
{
    deploy::LocalHost host;
    const auto stored = deploy::readStored(host, path);
    if (!stored || !*stored)
        return stored.map([](const auto&) { return Mutes(); });
    const QJsonValue list = (*stored)->value("mutes");
    const QJsonArray entries = list.toArray();
    Mutes mutes;
    for (const auto& each : entries) {
        const QJsonObject entry = each.toObject();
        const qsizetype severity = severityNames().indexOf(entry["severity"].toString());
        if (severity >= 0 && entry["finding"].isString())
            mutes.push_back({entry["finding"].toString(), static_cast<Severity>(severity), entry["reason"].toString(),
                             entry["user"].toString(), QDateTime::fromString(entry["time"].toString(), Qt::ISODate)});
    }
    if (!list.isArray() || std::ssize(mutes) != entries.size())
        return fail(Words::tr("%1 is damaged: each of its “mutes” needs a “finding” and a “severity”.").arg(path));
    return mutes;
}

Result<Mutes> change(const QString& path, const std::vector<Finding>& findings, const std::optional<QString>& reason)
{
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + ".lock");
    if (!lock.tryLock(10'000))
        return fail(Words::tr("Cannot lock %1 for writing.").arg(path));
    Result<Mutes> mutes = load(path);
    if (!mutes)
        return mutes;
    for (const Finding& finding : findings) {
        const QString key = analysis::muteKey(finding);
        const auto old = std::ranges::find(*mutes, key, &Mute::key);
        const Severity severity = old == mutes->end() ? finding.severity : std::max(finding.severity, old->severity);
        if (old != mutes->end())
            mutes->erase(old);
        if (reason)
            mutes->push_back({key, severity, *reason, store::userName(), QDateTime::currentDateTimeUtc()});
    }
    QJsonArray list;
    for (const Mute& mute : *mutes)
        list << QJsonObject{{"finding", mute.key},
                            {"severity", severityNames().at(static_cast<int>(mute.severity))},
                            {"reason", mute.reason},
                            {"user", mute.user},
                            {"time", mute.time.toString(Qt::ISODate)}};
    deploy::LocalHost host;
    return deploy::writeStored(host, path, QJsonObject{{"mutes", list}}).map([&] { return *mutes; });
}

} // namespace

std::vector<Check> healthChecks()
{
    return {{"multicast", Words::tr("Multicast trees"), Words::tr("Two queries to the SA"), checkTrees},
            {"counters", Words::tr("Port errors"), Words::tr("About one query a node"), checkErrors},
            {"drift", Words::tr("Policy drift"), Words::tr("Reads the manager's files and every port's P_Keys"),
             checkDrift},
            {"lanes", Words::tr("Lane outliers"), Words::tr("Reads the lane tables of every port"), checkLanes}};
}

Job runCheck(Worker& worker, const Check& check, std::function<void(Found)> done)
{
    return worker.run(check.run, std::move(done));
}

Task<Result<Mutes>> readMutes(Monitor& monitor)
{
    return protocol::offThread(
        [snapshot = monitor.snapshot(), lab = monitor.status().labFolder] { return load(mutesPath(*snapshot, lab)); });
}

Job readMutes(Worker& worker, std::function<void(Result<Mutes>)> done)
{
    return worker.run([](Monitor& monitor) { return readMutes(monitor); }, std::move(done));
}

Job muteFindings(Worker& worker, const std::vector<Finding>& findings, const std::optional<QString>& reason,
                 std::function<void(Result<Mutes>)> done)
{
    const auto write = [snapshot = worker.snapshot(), lab = worker.status().labFolder, findings, reason] {
        return change(mutesPath(*snapshot, lab), findings, reason);
    };
    return runBlocking(worker, write, std::move(done));
}

} // namespace heddle::worker
