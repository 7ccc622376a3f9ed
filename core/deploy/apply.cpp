// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/apply.h"

#include "deploy/standby.h"
#include "fabric/text.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace heddle::deploy {
namespace {

using policy::File;
using policy::FileSet;
using Stage = Change::Stage;

struct Deploy {
    Q_DECLARE_TR_FUNCTIONS(Deploy)
};

Content contentOf(const FileSet& files, const QString& path)
{
    const File* file = files.find(path);
    return file && file->exists ? Content(file->bytes) : Content();
}

Result<std::shared_ptr<void>> tryLock(Host& host, const FileSet& files)
{
    return host.lock(QFileInfo(files.files.front().path).path());
}

Result<std::shared_ptr<void>> lock(Host& host, const FileSet& files)
{
    if (files.files.empty())
        return fail(Deploy::tr("The manager's files are not known."));
    const auto held = tryLock(host, files);
    return held && !*held ? fail(Deploy::tr("Someone else is applying a change to these files.")) : held;
}

Result<std::optional<Change>> lastUnfinished(Host& host, const FileSet& files)
{
    return readHistory(host, files, 1).map([](const std::vector<Change>& last) {
        return !last.empty() && last.front().unfinished() ? std::optional(last.front()) : std::nullopt;
    });
}

// Everything that can be known to fail, before the first write.
Result<> checkAhead(Host& host, const Installation& manager, const Change& change, const Reload& how)
{
    for (const QString& path : change.writeOrder) {
        if (!change.after.find(path) || !mayWrite(manager.files, *change.after.find(path)))
            return fail(Deploy::tr("%1 is not one of the files that the manager reads.").arg(path));
        if (const Result<> writable = host.checkWritable(path); !writable)
            return writable;
    }
    if (how.restart && !how.skip && how.command.isEmpty() && how.unit.isEmpty() && manager.unit.isEmpty())
        return fail(Deploy::tr("The manager runs in no systemd unit, so restarting it takes a command."));
    // A lab's manager may run inside some service of the host, which is not its own.
    if (!manager.lab.isEmpty() && !how.skip && how.command.isEmpty() && !how.bySignal())
        return fail(Deploy::tr("A lab's manager has no systemd unit."));
    return how.bySignal() ? host.checkSignal(manager.pid, manager.started) : Result<>();
}

Result<> writeFile(Host& host, const QString& path, const FileSet& from, const FileSet& to)
{
    const bool secret = to.find(path)->role == policy::Role::Options;
    return host.replace(path, contentOf(from, path), contentOf(to, path), secret ? QString() : to.files.front().path);
}

tl::unexpected<Error> leftUnfinished(const Error& error)
{
    return fail(Deploy::tr("%1 The change is unfinished, and can be finished or undone.")
                    .arg(QString::fromStdString(error.subject)));
}

// One way or the other through a change.
struct Passage {
    const FileSet& from;
    const FileSet& to;
    const Change& change;
    const std::vector<Seat>& standbys;

    Result<> check() const
    {
        for (const Seat& standby : standbys) {
            if (const auto plan = planStandby(standby, from, to, change.writeOrder); !plan)
                return fail(plan.error());
        }
        return {};
    }

    // Each standby gets a history of its own, so a change can be taken back after a failover too.
    Result<> write() const
    {
        const Reload later{.skip = true};
        for (const Seat& standby : standbys) {
            const auto plan = planStandby(standby, from, to, change.writeOrder);
            if (!plan)
                return fail(plan.error());
            if (plan->writeOrder.isEmpty())
                continue;
            if (auto left = findUnfinished(*standby.host, standby.manager.files); left && *left)
                (void)recover(*standby.host, standby.manager, **left, Recovery::Leave, later);
            if (const auto done = apply(*standby.host, standby.manager, *plan, later, change.summary); !done)
                return fail(Deploy::tr("The standby on %1 is not updated.").arg(nameOf(standby)) + u' ' +
                            QString::fromStdString(done.error().subject));
        }
        return {};
    }

    // One that has ended meanwhile reads the files when it starts.
    void tell(const Reload& how) const
    {
        for (const Seat& standby : standbys) {
            if (!how.skip && standby.manager.pid && standby.manager.type == FabricType::InfiniBand)
                (void)standby.host->hangUp(standby.manager.pid, standby.manager.started);
        }
    }
};

Result<> tellManager(Host& host, const Installation& manager, Change& change, const Reload& how, Stage then,
                     const Passage& passage)
{
    if (const Result<> mirrored = passage.write(); !mirrored)
        return leftUnfinished(mirrored.error());
    // The files matter more than their record: a full disk must not keep the manager from hearing of them.
    if (then == Stage::Reloaded)
        (void)setStage(host, change, Stage::Written);
    if (const Result<> told = reload(host, manager, how); !told)
        return leftUnfinished(told.error());
    passage.tell(how);
    (void)setStage(host, change, then);
    return {};
}

} // namespace

Result<Change> apply(Host& host, const Installation& manager, const policy::Plan& plan, const Reload& how,
                     const QString& summary, const std::vector<Seat>& standbys)
{
    if (!plan.canApply())
        return fail(plan.refusal);
    const Driver* driver = driverFor(manager.type);
    if (plan.needsRestart && driver && !driver->reloadsInPart() && !how.restart && !how.skip)
        return fail(Deploy::tr("The manager would ignore all of this change until it restarts. Choose to restart it, "
                               "or only to write the files."));
    const auto held = lock(host, manager.files);
    const auto unfinished = held.and_then([&](const auto&) { return lastUnfinished(host, manager.files); });
    const auto current = unfinished.and_then([&](const auto&) { return readFiles(host, manager); });
    if (!current)
        return fail(current.error());
    if (*unfinished)
        return fail(Deploy::tr("Change %1 was interrupted. Finish or undo it first.").arg((*unfinished)->number));
    for (const File& file : current->files) {
        if (contentOf(*current, file.path) != contentOf(plan.before, file.path))
            return fail(Deploy::tr("%1 has changed since it was read. Nothing was written.").arg(file.path));
    }

    Change change{
        0,         QDateTime::currentDateTimeUtc(), host.user(), summary, Stage::Started, plan.writeOrder, plan.before,
        plan.after};
    const Passage passage{plan.before, plan.after, change, standbys};

    const Result<> ready =
        checkAhead(host, manager, change, how)
            .and_then([&] { return driver ? driver->check(host, manager, plan.after) : Result<>(); })
            .and_then([&] { return passage.check(); })
            .and_then([&] { return plan.writeOrder.isEmpty() ? Result<>() : addChange(host, change); });
    if (!ready)
        return fail(Deploy::tr("%1 Nothing was written.").arg(QString::fromStdString(ready.error().subject)));
    if (plan.writeOrder.isEmpty())
        return passage.write().and_then([&] { return reload(host, manager, how); }).map([&] {
            passage.tell(how);
            return change;
        });

    for (const QString& path : plan.writeOrder) {
        const Result<> written = writeFile(host, path, plan.before, plan.after);
        if (written)
            continue;
        // Over a link that has dropped, a write may have been done though its reply never came.
        if (const auto now = host.read(path);
            path != plan.writeOrder.front() || !now || *now == contentOf(plan.after, path))
            return leftUnfinished(written.error());
        (void)setStage(host, change, Stage::Abandoned);
        return fail(Deploy::tr("%1 Nothing was written.").arg(QString::fromStdString(written.error().subject)));
    }
    return tellManager(host, manager, change, how, Stage::Reloaded, passage).map([&] { return change; });
}

Result<std::optional<Change>> findUnfinished(Host& host, const FileSet& files)
{
    auto last = lastUnfinished(host, files);
    if (!last || !*last)
        return last;
    const auto held = tryLock(host, files);
    if (held && !*held)
        return std::nullopt;
    return readChange(host, files, (*last)->number).map([](const Change& change) {
        return change.unfinished() ? std::optional(change) : std::nullopt;
    });
}

Result<> recover(Host& host, const Installation& manager, Change& change, Recovery recovery, const Reload& how,
                 const std::vector<Seat>& standbys)
{
    const auto held = lock(host, manager.files);
    const auto unfinished = held.and_then([&](const auto&) { return lastUnfinished(host, manager.files); });
    const auto current = unfinished.and_then([&](const auto&) { return readFiles(host, manager); });
    if (!current)
        return fail(current.error());
    if (!*unfinished || (*unfinished)->number != change.number)
        return fail(Deploy::tr("Change %1 is no longer unfinished.").arg(change.number));
    if (recovery == Recovery::Leave)
        return setStage(host, change, Stage::Abandoned);

    for (const QString& path : change.writeOrder) {
        const Content now = contentOf(*current, path);
        if (!change.after.find(path) || (now != contentOf(change.before, path) && now != contentOf(change.after, path)))
            return fail(
                Deploy::tr("%1 has been edited since the change was interrupted, and is left as it is.").arg(path));
    }
    // Backwards, an undo passes through the same states that were found safe.
    const bool undo = recovery == Recovery::Undo;
    QStringList order = change.writeOrder;
    if (undo)
        std::ranges::reverse(order);
    const Passage passage{undo ? change.after : change.before, undo ? change.before : change.after, change, standbys};
    Result<> done = checkAhead(host, manager, change, how).and_then([&] { return passage.check(); }).and_then([&] {
        return setStage(host, change, Stage::Started);
    });
    for (const QString& path : order)
        done = done.and_then([&] { return writeFile(host, path, *current, passage.to); });
    return done.and_then(
        [&] { return tellManager(host, manager, change, how, undo ? Stage::Undone : Stage::Reloaded, passage); });
}

} // namespace heddle::deploy
