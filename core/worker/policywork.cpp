// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/policywork.h"

#include "deploy/apply.h"
#include "deploy/drafts.h"
#include "deploy/standby.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "policy/revert.h"
#include "protocol/groups.h"
#include "protocol/keys.h"
#include "protocol/waiting.h"
#include "worker/policywatch.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QStandardPaths>

namespace heddle::worker {
namespace {

using policy::Change;
using policy::FileSet;
using policy::Plan;
using protocol::Task;

struct PolicyWork {
    Q_DECLARE_TR_FUNCTIONS(PolicyWork)
};

// Runs `work(Site)` on another thread.
template <typename Work, typename T = std::invoke_result_t<Work, const Site&>>
Task<T> atSite(Monitor& monitor, Work work)
{
    const SnapshotPtr snapshot = monitor.snapshot();
    if (!monitor.session().isOpen())
        co_return fail(PolicyWork::tr("No fabric is open, so its manager's files are not known."));
    const auto blocking = [hosts = monitor.connection().hosts(),
                           search = monitor.connection().search(snapshot->managers), lab = monitor.connection().lab(),
                           snapshot, work]() -> T {
        const auto dialect = dialectOf(*snapshot);
        const auto seats = dialect.and_then([&](const auto&) { return deploy::findSeats(hosts, search); });
        const auto files =
            seats.and_then([](const auto& found) { return deploy::readFiles(*found.main.host, found.main.manager); });
        if (!files)
            return fail(files.error());
        return work(Site{seats->main.host, seats->main.manager, *files, snapshot, *dialect, lab, seats->standbys,
                         seats->unreached});
    };
    co_return co_await protocol::offThread(blocking);
}

// What this user keeps about one manager. A lab's goes when the lab does.
QString keptPath(const Site& site, const char* what)
{
    const QByteArray which = (site.host->user().section(u'@', -1) + u':' + site.files.files.front().path).toUtf8();
    const QString folder =
        site.manager.lab.isEmpty() || !QFileInfo::exists(site.manager.lab)
            ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/heddle/policy"
            : site.manager.lab;
    return QStringLiteral("%1/%2-%3.json")
        .arg(folder, what, QCryptographicHash::hash(which, QCryptographicHash::Sha256).toHex().left(16));
}

// Only the files that it changed.
FileSet ownFiles(const Change& change, FileSet files)
{
    std::erase_if(files.files, [&](const policy::File& file) { return !change.writeOrder.contains(file.path); });
    return files;
}

Result<std::optional<Change>> lastChange(const Site& site)
{
    const auto history = deploy::readHistory(*site.host, site.files, 20);
    if (!history)
        return fail(history.error());
    const auto last = std::ranges::find_if(*history, &Change::tookPlace);
    if (last == history->end())
        return std::nullopt;
    return deploy::readChange(*site.host, site.files, last->number).map([](const Change& change) {
        return std::optional(change);
    });
}

PolicyFiles describe(const Site& site)
{
    const policy::File& main = site.files.files.front();
    PolicyFiles read{
        .files = site.files,
        .dialect = site.dialect,
        .configuration = std::make_shared<policy::Configuration>(site.dialect->resolve(site.files, *site.snapshot)),
        .pid = site.manager.pid,
        .unit = site.manager.unit,
        .master = site.isMaster(),
        .reloadsInPart = deploy::driverFor(site.manager.type)->reloadsInPart(),
        .ufm = site.manager.ufm,
        .managedBy = site.manager.ufm || site.files.find(policy::Role::Source) ? QString() : policy::managedBy(main),
        .draftPath = keptPath(site, "draft")};
    if (const Result<> writable = site.host->checkWritable(main.path); !writable)
        read.readOnly = QString::fromStdString(writable.error().subject);
    const auto orNote = [&]<typename T>(const Result<T>& result) {
        if (!result)
            read.notes << QString::fromStdString(result.error().subject);
        return result.value_or(T());
    };
    read.unfinished = orNote(deploy::findUnfinished(*site.host, site.files));
    if (const auto last = orNote(lastChange(site)))
        read.applied = ownFiles(*last, last->after);

    read.unreached = site.unreached;
    for (const deploy::Seat& standby : site.standbys) {
        read.standbys << nameOf(standby);
        for (const QString& path : orNote(deploy::planStandby(standby, site.files, site.files, {})).writeOrder)
            read.notes << PolicyWork::tr("%1 on the standby %2 differs from the master's. The next apply backs it up "
                                         "there and replaces it.")
                              .arg(path, nameOf(standby));
    }

    const auto local = deploy::makeLocalHost();
    read.draft = orNote(deploy::loadDraft(*local, read.draftPath, site.files));
    policy::Cabling cabling = orNote(deploy::loadCabling(*local, keptPath(site, "cabling")));
    read.replacements = policy::findReplacements(*read.configuration, *site.snapshot->topology, cabling);
    if (policy::rememberCabling(cabling, *site.snapshot->topology))
        (void)deploy::saveCabling(*local, keptPath(site, "cabling"), cabling);
    read.notes.removeDuplicates();
    return read;
}

Result<Plan> planOf(const Site& site, int number, bool before)
{
    const auto numbered = [](const Change& change) { return std::optional(change); };
    const auto change = number ? deploy::readChange(*site.host, site.files, number).map(numbered) : lastChange(site);
    if (!change || !*change)
        return change ? fail(PolicyWork::tr("The history has no change to take back.")) : fail(change.error());
    const Change& found = **change;
    const FileSet& version = before ? found.before : found.after;
    const bool ownOnly = !number || found.unfinished();
    if (const auto since = ownFiles(found, found.after).changedFrom(site.files);
        !number && !found.unfinished() && !since.empty())
        return fail(PolicyWork::tr("%1 has been edited since change %2. Restore that version by its number, if the "
                                   "later edit is to go too.")
                        .arg(since.front().name())
                        .arg(found.number));
    return policy::makePlan(*site.dialect, site.files,
                            deploy::restored(site.files, ownOnly ? ownFiles(found, version) : version), *site.snapshot);
}

QString summaryOf(const Plan& plan)
{
    QStringList parts;
    for (const policy::VFabricChange& change :
         std::span(plan.vfabrics).first(std::min<std::size_t>(plan.vfabrics.size(), 5)))
        parts << change.summary;
    QStringList names;
    for (const QString& path : plan.writeOrder)
        names << path.section(u'/', -1);
    return parts.isEmpty() ? PolicyWork::tr("Edits %1.").arg(names.join(", ")) : parts.join(u' ');
}

// The standbys that an apply is to update.
Result<std::vector<deploy::Seat>> standbysOf(const Site& site, const Delivering& how)
{
    if (how.withoutStandbys)
        return {};
    if (site.unreached.isEmpty())
        return site.standbys;
    return fail(PolicyWork::tr("%1 A failover could undo this change, so nothing was written. To go on regardless, "
                               "apply without the standbys.")
                    .arg(site.unreached.join(u' ')));
}

// Whole sentences, each after a space.
QString standbyText(const Site& site, const Delivering& how, const Plan& plan)
{
    const std::vector<deploy::Seat> updated = standbysOf(site, how).value_or(std::vector<deploy::Seat>());
    QStringList names;
    for (const deploy::Seat& standby : updated)
        names << nameOf(standby);
    std::vector<Guid> left;
    for (const Manager& manager : site.snapshot->managers) {
        const auto isIt = [&](const deploy::Seat& seat) { return seat.manager.files.managerPort == manager.port; };
        if (site.isMaster() && manager.state == Manager::State::Standby && std::ranges::none_of(updated, isIt))
            left.push_back(manager.port);
    }
    QStringList sentences{QString()};
    if (!names.isEmpty())
        sentences << (plan.needsRestart ? PolicyWork::tr("The standby on %1 has the change too, and needs a restart.")
                                        : PolicyWork::tr("The standby on %1 has the change too."))
                         .arg(names.join(", "));
    if (!left.empty() && !plan.writeOrder.isEmpty())
        sentences << PolicyWork::tr("The standby on %1 does not have the change, so a failover would undo it.")
                         .arg(describePorts(*site.snapshot->topology, left));
    return sentences.join(u' ');
}

Task<Result<Applied>> follow(Monitor& monitor, Result<Written> written, Delivering how, Progress progress)
{
    monitor.refreshFiles();
    if (!written)
        co_return fail(written.error());
    if (how.writeOnly || !written->site.isMaster())
        co_return Applied{
            .change = written->change.number,
            .summary = how.writeOnly
                           ? PolicyWork::tr("The files are written. The manager was not told.") +
                                 standbyText(written->site, how, written->plan)
                           : PolicyWork::tr(
                                 "The files are written. They are not the master's, so the fabric stays as it is.")};

    const auto restart = [lab = written->site.lab] { return lab->restartManager(); };
    if (restartsLab(written->site, how)) {
        if (const Result<> restarted = co_await protocol::offThread(restart); !restarted)
            co_return fail(restarted.error());
    }
    const auto watching = watchSweep(monitor, *written, how, progress);
    Applied applied = co_await watching;
    monitor.refreshFiles();
    co_await monitor.settled();
    const auto review = [site = written->site, plan = written->plan, now = monitor.snapshot()] {
        return site.dialect->review(plan.after, *plan.configuration, plan.after, *plan.configuration, *now);
    };
    const std::vector<Finding> findings = co_await protocol::offThread(review);
    if (const auto unseen = std::ranges::find(findings, policy::notLoadedKind, &Finding::kind);
        unseen != findings.end() && applied.refusal.isEmpty())
        applied.refusal = unseen->message;
    applied.summary = applied.readBack
                          ? verificationText(applied.verification, *monitor.snapshot()->topology)
                          : PolicyWork::tr("The files are written, but the fabric could not be read back.");
    applied.standbys = standbyText(written->site, how, written->plan);
    applied.summary += applied.standbys;
    if (!applied.refusal.isEmpty())
        applied.summary.prepend(applied.refusal + u' ');
    const auto record = [site = written->site, change = written->change,
                         contradicted = applied.contradicted()]() mutable {
        return deploy::setStage(*site.host, change,
                                contradicted ? Change::Stage::Contradicted : Change::Stage::Verified);
    };
    if (applied.readBack && (applied.contradicted() || applied.verification.confirmed) &&
        written->change.stage == Change::Stage::Reloaded)
        (void)co_await protocol::offThread(record);
    co_return applied;
}

// A refusal gives way only for a version that the history holds.
Result<> allow(const Site& site, Plan& plan, const Delivering& how)
{
    if (plan.canApply() || !how.restoreRejected)
        return plan.canApply() ? Result<>() : fail(plan.refusal);
    for (const Change& entry : deploy::readHistory(*site.host, site.files).value_or(std::vector<Change>())) {
        const auto change = deploy::readChange(*site.host, site.files, entry.number);
        const auto isIn = [&](const FileSet& version) {
            return std::ranges::all_of(plan.writeOrder, [&](const QString& path) {
                return version.find(path) && *version.find(path) == *plan.after.find(path);
            });
        };
        if (change && (isIn(change->before) || isIn(change->after))) {
            plan.refusal.clear();
            return {};
        }
    }
    return fail(plan.refusal);
}

} // namespace

Result<std::shared_ptr<const policy::Dialect>> dialectOf(const Snapshot& snapshot)
{
    if (auto dialect = policy::makeDialect(snapshot.type))
        return dialect;
    return fail(PolicyWork::tr("This build cannot read the files of this kind of fabric's manager."));
}

Task<Result<PolicyFiles>> readPolicy(Monitor& monitor)
{
    if (monitor.connection().target().kind == Target::Kind::File)
        return readOfflinePolicy(monitor, {});
    return atSite(monitor, [](const Site& site) -> Result<PolicyFiles> { return describe(site); });
}

Task<Result<std::vector<Change>>> readPolicyHistory(Monitor& monitor)
{
    return atSite(monitor, [](const Site& site) { return deploy::readHistory(*site.host, site.files); });
}

Task<Result<Plan>> planVersion(Monitor& monitor, int change, bool before)
{
    return atSite(monitor, [change, before](const Site& site) { return planOf(site, change, before); });
}

Task<Result<Plan>> planWithout(Monitor& monitor, int change)
{
    return atSite(monitor, [change](const Site& site) {
        return deploy::readChange(*site.host, site.files, change)
            .and_then([&](const Change& found) -> Result<FileSet> {
                if (!found.tookPlace() || found.unfinished())
                    return fail(PolicyWork::tr("Change %1 was never completed.").arg(change));
                return policy::reverted(*site.dialect, deploy::restored(site.files, found.before),
                                        deploy::restored(site.files, found.after), site.files, *site.snapshot);
            })
            .map([&](const FileSet& files) {
                return policy::makePlan(*site.dialect, site.files, files, *site.snapshot);
            });
    });
}

Task<Result<Applied>> applyPlan(Monitor& monitor, Plan plan, Delivering how, Progress progress)
{
    progress({.text = PolicyWork::tr("Writing the files")});
    const auto write = [plan, how](const Site& site) -> Result<Written> {
        Written written{site, plan, {}, logSize(site)};
        if (plan.after.managerPort != site.files.managerPort || plan.after.arguments != site.files.arguments)
            return fail(PolicyWork::tr("Another manager runs now than when the files were read. Nothing was written."));
        return allow(site, written.plan, how)
            .and_then([&] { return standbysOf(site, how); })
            .and_then([&](const auto& standbys) {
                return deploy::apply(*site.host, site.manager, written.plan, reloadOf(site, how), summaryOf(plan),
                                     standbys);
            })
            .map([&](const Change& change) { return written.change = change, written; });
    };
    const Result<Written> written = co_await atSite(monitor, write);
    co_return co_await follow(monitor, written, how, progress);
}

Task<Result<Applied>> recoverChange(Monitor& monitor, Recovering choice, Delivering how, Progress progress)
{
    const auto write = [choice, how](const Site& site) -> Result<Written> {
        const auto change = deploy::findUnfinished(*site.host, site.files);
        if (!change || !*change)
            return change ? fail(PolicyWork::tr("No change is unfinished.")) : fail(change.error());
        auto plan = planOf(site, (*change)->number, choice == Recovering::Undo);
        if (!plan)
            return fail(plan.error());
        Written written{site, *plan, **change, logSize(site)};
        return (choice == Recovering::Leave ? Result<>() : allow(site, written.plan, how))
            .and_then([&] {
                return standbysOf(site, {.withoutStandbys = how.withoutStandbys || choice == Recovering::Leave});
            })
            .and_then([&](const auto& standbys) {
                return deploy::recover(*site.host, site.manager, written.change, static_cast<deploy::Recovery>(choice),
                                       reloadOf(site, how), standbys);
            })
            .map([&] { return written; });
    };
    const Result<Written> written = co_await atSite(monitor, write);
    if (written && choice == Recovering::Leave)
        co_return Applied{.change = written->change.number,
                          .summary = PolicyWork::tr("The files are left as they are.")};
    co_return co_await follow(monitor, written, how, progress);
}

Task<SnapshotPtr> readBack(Monitor& monitor)
{
    if (monitor.connection().target().kind == Target::Kind::File)
        co_return monitor.snapshot();
    const auto now = std::make_shared<Snapshot>(*monitor.snapshot());
    const auto reading =
        protocol::readKeys(monitor.session(), monitor.snapshot(), protocol::allEndPorts(*now->topology));
    now->keys = std::make_shared<KeyTables>(co_await reading);
    now->keysRead = true;
    monitor.adoptKeys(*now->keys);
    const Result<std::vector<Group>> groups = co_await protocol::readGroups(monitor.session());
    now->groups = std::make_shared<std::vector<Group>>(groups.value_or(std::vector<Group>()));
    now->groupsRead = groups.has_value();
    co_return now;
}

policy::Drift driftOf(const PolicyFiles& read, const Snapshot& snapshot)
{
    return policy::findDrift(*read.dialect, read.files, snapshot, read.applied ? &*read.applied : nullptr);
}

QString verificationText(const policy::Verification& verification, const Topology& topology)
{
    const auto count = [](const auto& list) { return static_cast<int>(list.size()); };
    QStringList sentences{PolicyWork::tr("%n port(s) as planned.", nullptr, verification.confirmed)};
    std::vector<Guid> wrong;
    wrong.reserve(verification.mismatches.size());
    for (const policy::PortChange& port : verification.mismatches)
        wrong.push_back(port.port);
    if (!wrong.empty())
        sentences << PolicyWork::tr("Not as planned: %1.").arg(describePorts(topology, wrong));
    if (!verification.missingGroups.empty())
        sentences << PolicyWork::tr("%n group(s) missing, such as %1.", nullptr, count(verification.missingGroups))
                         .arg(text(verification.missingGroups.front()));
    if (!verification.unverified.empty())
        sentences << PolicyWork::tr("Unverified, for want of an answer: %1.")
                         .arg(describePorts(topology, verification.unverified));
    if (!verification.hiddenGroups.empty())
        sentences << PolicyWork::tr("%n group(s) hidden from this port, and so unverified.", nullptr,
                                    count(verification.hiddenGroups));
    return sentences.join(u' ');
}

} // namespace heddle::worker
