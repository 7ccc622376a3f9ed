// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/recorder.h"

#include "present/words.h"

#include <QElapsedTimer>
#include <QSaveFile>

namespace heddle::worker {

using namespace std::chrono_literals;
using store::History;

namespace {

constexpr qint64 mostInMemory = 200'000;

qint64 now()
{
    return QDateTime::currentMSecsSinceEpoch();
}

} // namespace

struct Recorder::Export {
    QSaveFile file;
    NoticeFilter filter;
    present::NoticeFormat format{};
    History::Extent left;
    int opening = 0;
    qint64 written = 0;
};

Recorder::Recorder(NoticeLog& log, LogSettings settings) : m_log(log), m_settings(std::move(settings))
{
    if (m_settings.rulesFile.isEmpty())
        m_settings.rulesFile = store::rulesFile();
    m_flushing.setSingleShot(true);
    m_listing.setSingleShot(true);
    connect(&m_flushing, &QTimer::timeout, this, &Recorder::flush);
    connect(&m_listing, &QTimer::timeout, this, &Recorder::updateList);
    connect(&m_ticking, &QTimer::timeout, this, &Recorder::tick);
}

void Recorder::start()
{
    loadRules();
    m_ticking.start(200ms);
}

void Recorder::stop()
{
    if (!m_history)
        return;
    flush();
    updateIncidents();
    if (m_recording)
        (void)m_history->setRecordedUntil(now());
}

void Recorder::setFabric(const Status& status, const SnapshotPtr& snapshot)
{
    // Whose turn it is depends on what we heard at the time.
    const bool newDelivery = status.delivery != m_status.delivery;
    if (newDelivery)
        flush();
    const bool newTopology = snapshot->topology != m_snapshot->topology;
    m_status = status;
    m_snapshot = snapshot;
    const bool wasBlind = m_switches.empty();
    if (newTopology) {
        std::vector<Guid> switches;
        for (const Node& node : snapshot->topology->nodes()) {
            if (node.isSwitch())
                switches.push_back(node.guid);
        }
        if (!switches.empty())
            m_switches = std::move(switches);
    }
    const bool known = snapshot->source != Snapshot::Source::File && snapshot->localPort &&
                       (!m_switches.empty() || status.phase != Status::Phase::Loading);
    if (known && (!m_history || (wasBlind && !m_switches.empty()))) {
        const QString folder = store::historyFolder(m_settings.folder, status.labFolder);
        const QString path = store::locate(folder, m_switches, snapshot->localPort);
        if (std::exchange(m_path, path) != path) {
            m_recording = false;
            open();
            tell([path](NoticeLog& log) {
                log.m_path = path;
                emit log.pathChanged();
            });
        }
    }
    if (!m_history || !(newDelivery || newTopology))
        return;
    noteChange();
    takeTurn();
    m_flushing.start();
}

// Also the way back from memory to the disk.
void Recorder::open()
{
    m_nextRetry.setRemainingTime(m_settings.retry);
    // A lab that has ended must not get its folder back.
    if (m_status.labFolder.isEmpty() || QFileInfo::exists(m_status.labFolder))
        QDir().mkpath(QFileInfo(m_path).path());
    if (m_file)
        m_history.reset();
    m_file = 0;
    const quint64 file = store::fileIdentity(m_path);
    auto opened = History::open(m_path);
    std::vector<Guid> landmarks = m_switches;
    landmarks.push_back(m_snapshot->localPort);
    Result<> outcome = opened ? (*opened)->addLandmarks(landmarks) : fail(opened.error());
    if (outcome && m_history) {
        updateIncidents(); // for the rules, which start anew below
        std::vector<Notice> kept;
        for (NoticeRun& each : checked(m_history->notices({}, checked(m_history->extent()))))
            kept.push_back(std::move(each.latest));
        outcome = (*opened)->add(kept);
    }
    if (!outcome) {
        opened = nullptr;
        return recover(outcome.error(), file);
    }
    m_history = std::move(*opened);
    m_file = store::fileIdentity(m_path);
    m_turn = store::Turn(m_path);
    ++m_openings;
    m_ruledRun = m_history->lastRunId().value_or(0);
    m_diskProblem.clear();
    tellProblems();
    noteChange();
}

// Leaves a history that works: a new file in place of a damaged one, or else one in memory.
void Recorder::recover(const Error& error, quint64 file)
{
    if (std::exchange(m_file, 0) || !m_history) {
        m_history.reset();
        m_history = History::open({}).value_or(nullptr);
        ++m_openings;
        m_ruledRun = 0;
    }
    m_diskProblem = tr("Cannot use the history %1: %2. New notices are kept in memory, and written once that works.")
                        .arg(m_path, present::sentence(error));
    m_nextRetry.setRemainingTime(m_settings.retry);
    // Another process may have set it aside already.
    if (store::isDamage(error) && file == store::fileIdentity(m_path)) {
        if (const auto aside = store::setAside(m_path)) {
            m_damage = tr("The history was damaged (%1). It is kept as %2, and a new one has begun.")
                           .arg(present::sentence(error), *aside);
            if (m_history)
                open();
        }
    }
    tellProblems();
    noteChange();
}

void Recorder::tellProblems()
{
    QStringList all{m_diskProblem, m_damage, m_rulesProblem};
    all.removeAll(QString());
    tell([problem = all.join(u'\n')](NoticeLog& log) {
        if (std::exchange(log.m_problem, problem) != problem)
            emit log.problemChanged();
    });
}

void Recorder::takeTurn()
{
    const bool ours = !m_file || m_turn.claim(m_status.delivery);
    if (std::exchange(m_recording, ours) || !ours)
        return;
    if (const qint64 until = checked(m_history->recordedUntil()))
        m_pending.insert(m_pending.begin(),
                         {.time = QDateTime::fromMSecsSinceEpoch(std::max(until, m_started), Qt::UTC),
                          .origin = Notice::Origin::Gap,
                          .summary = tr("Gap: nothing was recorded from %1 until here")
                                         .arg(QDateTime::fromMSecsSinceEpoch(until).toString(u"yyyy-MM-dd hh:mm:ss"))});
    // At once, or a kill before the first tick would leave no gap behind.
    (void)m_history->setRecordedUntil(now());
    m_nextChores = {};
    m_flushing.start();
}

void Recorder::add(const std::vector<Notice>& notices)
{
    m_pending.insert(m_pending.end(), notices.begin(), notices.end());
    if (!m_flushing.isActive())
        m_flushing.start();
}

void Recorder::flush()
{
    if (m_history && m_file && m_file != store::fileIdentity(m_path))
        open();
    if (!m_history || m_pending.empty())
        return;
    takeTurn();
    // Each failure leaves another history, and the last of them is in memory.
    for (int attempt = 0; attempt < 3 && m_recording; ++attempt) {
        const Result<> added = m_history->add(m_pending);
        if (added)
            break;
        recover(added.error(), m_file);
    }
    tell([notices = std::exchange(m_pending, {})](NoticeLog& log) { emit log.stored(notices); });
    noteChange();
}

void Recorder::tick()
{
    loadRules();
    if (!m_history)
        return;
    if (m_file ? m_file != store::fileIdentity(m_path) : m_nextRetry.hasExpired())
        open();
    takeTurn();
    if (checked(m_history->changedElsewhere()))
        noteChange();
    store::Retention retention;
    retention.notices = m_file ? retention.notices : mostInMemory;
    if (m_recording)
        checked(m_history->prune(retention, now()));
    if (m_nextChores.hasExpired()) {
        m_nextChores.setRemainingTime(5s);
        if (m_recording)
            checked(
                m_history->addLandmarks(m_switches).and_then([this] { return m_history->setRecordedUntil(now()); }));
        if (m_listAges || !m_findings.empty())
            noteChange();
    }
    if (m_incidentsStale && m_nextIncidents.hasExpired())
        updateIncidents();
}

void Recorder::noteChange()
{
    m_incidentsStale = true;
    if (m_query.most && !m_listing.isActive())
        m_listing.start(static_cast<int>(m_nextList.remainingTime()));
}

void Recorder::watch(const NoticeQuery& query)
{
    m_query = query;
    m_listing.start(0);
}

void Recorder::updateList()
{
    if (!m_history)
        return;
    QElapsedTimer clock;
    clock.start();
    std::vector<NoticeRun> runs = checked(m_history->runs(m_query.filter, m_query.most + 1));
    const History::Extent extent = checked(m_history->extent());
    NoticeList list{m_query, {}, std::ssize(runs) > m_query.most, extent.size(), extent.last};
    if (list.more)
        runs.pop_back();
    const bool complete = !list.more && m_query.filter == NoticeFilter();
    auto incidents = analysis::groupIncidents(std::move(runs), *m_snapshot->topology, now(), complete);
    // What is still wrong stays on top, however much has happened since.
    if (list.more && m_query.filter == NoticeFilter()) {
        for (const analysis::Incident& open : *m_open) {
            const auto same = std::ranges::find(incidents, open.head.id, [](const auto& each) { return each.head.id; });
            if (same == incidents.end())
                incidents.push_back(open);
            else if (same->kind != open.kind)
                *same = open;
        }
    }
    std::ranges::stable_partition(incidents, &analysis::Incident::open);
    list.incidents = std::make_shared<std::vector<analysis::Incident>>(std::move(incidents));
    m_listAges = std::ranges::any_of(*list.incidents, &analysis::Incident::open);
    tell([list](NoticeLog& log) {
        log.m_list = list;
        emit log.listChanged();
    });
    // Storing comes first, however long a search takes.
    m_nextList.setRemainingTime(std::max<qint64>(20, clock.elapsed()));
}

void Recorder::updateIncidents()
{
    QElapsedTimer clock;
    clock.start();
    m_incidentsStale = false;
    auto open = analysis::groupIncidents(checked(m_history->linkRuns(now())), *m_snapshot->topology, now(), true);
    std::erase_if(open, [](const analysis::Incident& incident) { return !incident.open; });
    std::vector<Finding> findings;
    std::vector<analysis::Incident> begun;
    for (const analysis::Incident& incident : open) {
        findings.push_back(present::findingOf(incident));
        if (incident.last() >= m_started &&
            std::ranges::count(m_findings, findings.back().subject, &Finding::subject) == 0)
            begun.push_back(incident);
    }
    m_open = std::make_shared<std::vector<analysis::Incident>>(std::move(open));
    if (std::exchange(m_findings, findings) != findings) {
        tell([incidents = m_open](NoticeLog& log) {
            log.m_open = incidents;
            emit log.incidentsChanged();
        });
        noteChange();
    }
    applyRules(begun);
    m_nextIncidents.setRemainingTime(std::max<qint64>(500, 20 * clock.elapsed()));
}

NoticeCounts Recorder::counts(TimeRange range, int buckets)
{
    range.to = std::min(range.to, now());
    return m_history ? checked(m_history->counts(range, buckets)) : NoticeCounts();
}

void Recorder::acknowledge(const std::vector<qint64>& runs, const QString& note)
{
    if (!m_history)
        return;
    const Result<> done = m_history->acknowledge(runs, store::userName(), note, now());
    if (!done)
        tell([why = present::sentence(done.error()), note](NoticeLog& log) {
            emit log.finished(Severity::Error, tr("Cannot save the acknowledgement “%1”: %2.").arg(note, why));
        });
    checked(done);
    noteChange();
}

void Recorder::exportTo(const QString& path, const NoticeFilter& filter, present::NoticeFormat format)
{
    const auto job = std::make_shared<Export>();
    job->file.setFileName(path);
    job->filter = filter;
    job->format = format;
    job->left = m_history ? checked(m_history->extent()) : History::Extent();
    job->opening = m_openings;
    if (job->file.open(QIODevice::WriteOnly))
        job->file.write(present::headerOf(format));
    continueExport(job);
}

// A piece at a time, so that new notices are stored in between.
void Recorder::continueExport(const std::shared_ptr<Export>& job)
{
    QSaveFile& file = job->file;
    const auto isSound = [&] { return file.error() == QFile::NoError && job->opening == m_openings; };
    if (isSound() && job->left.size() > 0) {
        const History::Extent piece{job->left.first, std::min(job->left.first + 2000, job->left.last)};
        for (const NoticeRun& notice : checked(m_history->notices(job->filter, piece))) {
            file.write(present::lineOf(notice, job->format));
            ++job->written;
        }
        job->left.first = piece.last + 1;
        return QTimer::singleShot(0, this, [this, job] { continueExport(job); });
    }
    const bool saved = isSound() && file.commit();
    const QString outcome =
        saved ? tr("Saved %Ln notice(s) in %1.", nullptr, static_cast<int>(job->written)).arg(file.fileName())
              : tr("Cannot write %1: %2.")
                    .arg(file.fileName(), job->opening == m_openings ? file.errorString() : tr("the history failed"));
    tell([saved, outcome](NoticeLog& log) { emit log.finished(saved ? Severity::Info : Severity::Error, outcome); });
}

} // namespace heddle::worker
