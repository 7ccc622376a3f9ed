// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/noticelog.h"

#include "worker/jobs.h"
#include "worker/recorder.h"

#include <future>

namespace heddle::worker {

NoticeLog::NoticeLog(const LogSettings& settings, QObject* parent)
    : QObject(parent), m_recorder(new Recorder(*this, settings))
{
    m_thread.setObjectName("history");
    m_recorder->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_recorder, &QObject::deleteLater);
    m_thread.start();
    post(&Recorder::start);
}

NoticeLog::~NoticeLog()
{
    post([thread = &m_thread](Recorder& recorder) {
        recorder.stop();
        thread->quit();
    });
    m_thread.wait();
}

NoticeLog& NoticeLog::of(Worker& worker)
{
    auto* log = worker.findChild<NoticeLog*>();
    if (!log) {
        log = new NoticeLog({}, &worker);
        log->follow(worker);
    }
    return *log;
}

void NoticeLog::post(std::function<void(Recorder&)> action)
{
    QMetaObject::invokeMethod(m_recorder, [recorder = m_recorder, action = std::move(action)] { action(*recorder); });
}

void NoticeLog::setFabric(const Status& status, const SnapshotPtr& snapshot)
{
    post([status, snapshot](Recorder& recorder) { recorder.setFabric(status, snapshot); });
}

void NoticeLog::add(const std::vector<Notice>& notices)
{
    post([notices](Recorder& recorder) { recorder.add(notices); });
}

void NoticeLog::watch(const NoticeQuery& query)
{
    post([query](Recorder& recorder) { recorder.watch(query); });
}

void NoticeLog::acknowledge(const std::vector<qint64>& runs, const QString& note)
{
    post([runs, note](Recorder& recorder) { recorder.acknowledge(runs, note); });
}

void NoticeLog::exportTo(const QString& path, const NoticeFilter& filter, present::NoticeFormat format)
{
    post([=](Recorder& recorder) { recorder.exportTo(path, filter, format); });
}

void NoticeLog::saveRules(const std::vector<NoticeRule>& rules)
{
    post([rules](Recorder& recorder) { recorder.saveRules(rules); });
}

Job countNotices(Worker& worker, TimeRange range, int buckets, std::function<void(NoticeCounts)> done)
{
    const auto promise = std::make_shared<std::promise<NoticeCounts>>();
    NoticeLog::of(worker).post([=](Recorder& recorder) { promise->set_value(recorder.counts(range, buckets)); });
    return runBlocking(worker, [counts = promise->get_future().share()] { return counts.get(); }, std::move(done));
}

} // namespace heddle::worker
