// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/draft.h"

#include "fabric/text.h"
#include "policy/loosefiles.h"
#include "present/words.h"

namespace heddle::ui {
namespace {

using namespace std::chrono_literals;
using policy::FileSet;

constexpr qint64 typingPause = 1500;        // milliseconds that part two steps of undo
constexpr qint64 mostUndoBytes = 512 << 20; // of all steps' files

FileSet overlaid(FileSet files, const std::vector<policy::File>& changes)
{
    for (const policy::File& change : changes) {
        if (const auto same = std::ranges::find(files.files, change.path, &policy::File::path);
            same != files.files.end())
            *same = change;
        else
            files.files.push_back(change);
    }
    return files;
}

QString* idOf(policy::Edit& edit)
{
    return std::visit(
        [](auto& each) -> QString* {
            if constexpr (requires { each.id; })
                return &each.id;
            else
                return nullptr;
        },
        edit);
}

} // namespace

Draft::Draft(Context& context) : m_context(context)
{
    for (const QString& path : context.worker().target().policyFiles)
        m_opened.push_back({path});
    // A busy fabric gives many snapshots a second, and the files may be at the far end of ssh.
    m_reloading.setSingleShot(true);
    connect(&m_reloading, &QTimer::timeout, this, [this] { m_loading.isRunning() ? m_reloading.start() : reload(); });
    const auto reloadSoon = [this] {
        if (!m_reloading.isActive())
            m_reloading.start(m_site ? 1s : 50ms);
    };
    connect(&context.worker(), &worker::Worker::snapshotChanged, this, reloadSoon);
    // A file has been opened, or a lost connection is back.
    connect(&context.worker(), &worker::Worker::statusChanged, this,
            [this, reloadSoon, phase = worker::Status::Phase::Opening]() mutable {
                const auto now = m_context.worker().status().phase;
                if (std::exchange(phase, now) != now && now == worker::Status::Phase::Ready &&
                    (!m_site || !m_problem.isEmpty()))
                    reloadSoon();
            });
    connect(&context, &Context::editingChanged, this, &Draft::changed);
    connect(&context, &Context::editProposed, this, [this](const policy::Edit& edit) { submit({edit}); });
}

QString Draft::whyEmpty() const
{
    if (const worker::Status& status = m_context.worker().status(); status.phase == worker::Status::Phase::Failed)
        return present::sentence(status.error);
    return m_problem.isEmpty() ? tr("Reading the manager's files…") : m_problem;
}

const policy::ConfigurationPtr& Draft::configured() const
{
    static const policy::ConfigurationPtr none = std::make_shared<policy::Configuration>();
    return m_site ? m_site->configuration : none;
}

const policy::ConfigurationPtr& Draft::configuration() const
{
    return m_plan ? m_plan->configuration : configured();
}

bool Draft::isStanding(const Finding& finding) const
{
    return finding.severity != Severity::Error && finding.kind != policy::needsRestartKind &&
           std::ranges::count(m_standing, finding.message, &Finding::message);
}

void Draft::reload()
{
    m_reloading.stop();
    worker::Worker& fabric = m_context.worker();
    const auto done = [this](auto read) { adopt(std::move(read)); };
    if (fabric.status().phase != worker::Status::Phase::Opening)
        m_loading = isOffline() ? worker::loadOfflinePolicy(fabric, m_opened, done) : worker::loadPolicy(fabric, done);
}

void Draft::open(const QStringList& paths)
{
    std::vector<worker::OpenedFile> opened = m_problem.isEmpty() ? m_opened : std::vector<worker::OpenedFile>();
    for (const QString& path : paths)
        opened.push_back({path});
    m_saving = worker::loadOfflinePolicy(m_context.worker(), opened, [this](Result<worker::PolicyFiles> read) {
        m_loading.cancel();
        read ? adopt(std::move(read)) : m_context.say(Severity::Error, present::sentence(read.error()));
    });
}

void Draft::save(const std::map<QString, QString>& destinations)
{
    std::vector<worker::FileToSave> writes;
    std::vector<worker::OpenedFile> opened = m_opened;
    QStringList said;
    for (const policy::File& file : files().files) {
        if (!destinations.contains(file.path))
            continue;
        const QString& path = destinations.at(file.path);
        const policy::File* read = path == file.path && m_site->offline->isOpened(path) ? m_base.find(path) : nullptr;
        writes.push_back({path, file.bytes, read ? std::optional(read->bytes) : std::nullopt});
        std::erase_if(opened, [&](const worker::OpenedFile& each) { return each.path == file.path; });
        opened.push_back({path, file.role});
        said << (policy::hasBlankedKeys(file.bytes) ? tr("Saved %1, with asterisks in place of its keys.")
                                                    : tr("Saved %1."))
                    .arg(path);
    }
    m_saving =
        worker::savePolicy(m_context.worker(), writes, [this, opened, said, saved = files()](const Result<>& done) {
            m_context.say(done ? Severity::Info : Severity::Error,
                          done ? said.join(u' ') : present::sentence(done.error()));
            if (done) {
                m_opened = opened;
                if (saved == files())
                    m_keeper->discard();
            }
            reload();
        });
}

void Draft::adopt(Result<worker::PolicyFiles> read)
{
    m_problem = read ? QString() : present::sentence(read.error());
    if (!read) {
        if (!m_site && !std::exchange(m_queue, {}).empty())
            m_context.say(Severity::Error, m_problem);
        emit changed();
        return;
    }
    // Another manager's files have a draft of their own, and this one stays stored.
    const bool first = !m_site || m_site->draftPath != read->draftPath;
    if (first) {
        m_changed = false;
        m_keeper = std::make_unique<worker::DraftKeeper>(read->draftPath);
        connect(m_keeper.get(), &worker::DraftKeeper::failed, this, [this](const QString& why) {
            m_context.say(Severity::Warning, tr("The draft would not survive a crash. %1").arg(why));
        });
    }
    m_site = std::move(*read);
    if (m_site->offline)
        m_opened = m_site->offline->opened;
    if (first) {
        startFrom(m_site->draft ? m_site->draft->base : m_site->files);
        if (m_site->draft) {
            push({m_site->draft->files});
            m_restoredFrom = m_site->draft->time;
        }
    }
    followDisk();
    replan();
    findDrift();
    runNext();
    // Nothing that is done to a saved fabric can reach a real one.
    if (first && m_site->offline)
        m_context.setEditing(true);
    emit changed();
}

// Takes in what others have written, unless the draft has its own version of the same file.
void Draft::followDisk()
{
    const FileSet& disk = m_site->files;
    m_outdated = false;
    if (disk == m_base)
        return;
    if (!m_changed || files().changedFrom(disk).empty()) {
        startFrom(disk);
        return;
    }
    m_outdated = std::ranges::any_of(m_steps, [&](const Step& step) {
        return std::ranges::any_of(step.files.changedFrom(m_base), [&](const policy::File& own) {
            const policy::File* was = m_base.find(own.path);
            const policy::File* is = disk.find(own.path);
            return was && is ? *was != *is : was != is;
        });
    });
    if (m_outdated)
        return;
    for (Step& step : m_steps)
        step.files = overlaid(disk, step.files.changedFrom(m_base));
    m_base = disk;
    noteFiles();
}

void Draft::startFrom(const FileSet& base)
{
    m_base = base;
    m_steps = {{base}};
    m_position = 0;
    m_outdated = false;
    m_restoredFrom = {};
    m_typing.invalidate();
    noteFiles();
}

void Draft::markApplied(const policy::Plan& plan)
{
    if (m_site && plan.after == files()) {
        m_site->files = plan.after;
        m_site->configuration = plan.configuration;
        startFrom(plan.after);
        emit changed();
    }
    reload();
}

void Draft::submit(std::vector<policy::Edit> edits, Done done)
{
    if (edits.empty())
        return;
    m_queue.push_back({std::move(edits), std::move(done)});
    m_site ? runNext() : reload();
    emit changed();
}

void Draft::runNext()
{
    if (m_queue.empty() || m_editor.isBusy())
        return;
    m_editor.run(
        [dialect = m_site->dialect, start = files(), now = m_context.snapshot(), edits = m_queue.front().edits] {
            Result<policy::Edited> edited = policy::Edited{start};
            for (auto edit = edits.begin(); edited && edit != edits.end(); ++edit)
                edited = dialect->edit(edited->files, *now, *edit);
            return edited;
        },
        [this, revision = m_revision](const Result<policy::Edited>& edited) {
            // If the text has moved on meanwhile, the same edit is made again on that.
            if (revision == m_revision)
                finish(edited);
            runNext();
            emit changed();
        });
}

void Draft::finish(const Result<policy::Edited>& edited)
{
    Request request = std::move(m_queue.front());
    m_queue.pop_front();
    if (edited && edited->files != files())
        push({edited->files, request.edits});
    // A new name or P_Key gives a new id, which the edits that wait must follow.
    if (const QString* old = idOf(request.edits.back()); edited && old && !old->isEmpty() && !edited->id.isEmpty()) {
        for (Request& waiting : m_queue) {
            for (policy::Edit& edit : waiting.edits) {
                if (QString* id = idOf(edit); id && *id == *old)
                    *id = edited->id;
            }
        }
    }
    if (request.done)
        request.done(edited.map([](const policy::Edited& made) { return made.id; }));
    else if (!edited)
        m_context.say(Severity::Error, present::sentence(edited.error()));
}

void Draft::setText(const QString& path, const QByteArray& bytes)
{
    Step step{files().with(path, bytes)};
    if (m_typing.isValid() && !m_typing.hasExpired(typingPause))
        --m_position;
    push(std::move(step));
    m_typing.start();
    emit changed();
}

void Draft::push(Step step)
{
    qint64 bytes = 0;
    for (const policy::File& file : step.files.files)
        bytes += file.bytes.size();
    m_steps.resize(m_position + 1);
    m_steps.push_back(std::move(step));
    while (m_steps.size() > 2 && std::ssize(m_steps) * bytes > mostUndoBytes)
        m_steps.pop_front();
    m_position = m_steps.size() - 1;
    m_restoredFrom = {};
    m_typing.invalidate();
    noteFiles();
}

void Draft::moveTo(std::size_t position)
{
    if (position >= m_steps.size())
        return;
    m_position = position;
    m_restoredFrom = {};
    m_typing.invalidate();
    noteFiles();
    followDisk();
    emit changed();
}

void Draft::discard()
{
    if (!m_changed)
        return;
    if (m_outdated)
        overrule();
    push({m_base});
    emit changed();
}

bool Draft::canReplay() const
{
    std::size_t step = m_position;
    while (step > 0 && m_steps[step].files != m_base && !m_steps[step].edits.empty())
        --step;
    return m_steps[step].files == m_base;
}

void Draft::replay()
{
    std::vector<policy::Edit> edits;
    for (std::size_t step = m_position; step > 0 && m_steps[step].files != m_base; --step)
        edits.insert(edits.begin(), m_steps[step].edits.begin(), m_steps[step].edits.end());
    // Should they no longer fit, Undo brings the old text back.
    discard();
    submit(std::move(edits));
}

void Draft::overrule()
{
    const FileSet own = overlaid(m_site->files, files().changedFrom(m_base));
    startFrom(m_site->files);
    push({own});
    emit changed();
}

void Draft::noteFiles()
{
    const bool was = std::exchange(m_changed, files() != m_base);
    ++m_revision;
    if (m_changed || was)
        m_keeper->save(m_base, files());
    replan();
}

void Draft::replan()
{
    m_planning = m_changed || files() != planBase();
    if (!m_planning)
        return m_plan.reset();
    m_planner.run(
        [dialect = m_site->dialect, before = planBase(), after = files(), now = m_context.snapshot()] {
            return std::make_shared<const policy::Plan>(policy::makePlan(*dialect, before, after, *now));
        },
        [this, revision = m_revision](PlanPtr plan) {
            if (!m_planning)
                return;
            m_plan = std::move(plan);
            m_planned = revision;
            emit changed();
        });
}

void Draft::findDrift()
{
    if (!m_context.snapshot()->keysRead)
        return;
    m_comparer.run(
        [read = *m_site, now = m_context.snapshot()] {
            return std::pair(
                policy::findDrift(*read.dialect, read.files, *now, read.applied ? &*read.applied : nullptr),
                policy::makePlan(*read.dialect, read.files, read.files, *now).findings);
        },
        [this](std::pair<policy::Drift, std::vector<Finding>> found) {
            m_drift = std::make_shared<const policy::Drift>(std::move(found.first));
            m_standing = std::move(found.second);
            m_context.setFindings("drift", m_drift->findings);
            emit driftChanged();
        });
}

} // namespace heddle::ui
