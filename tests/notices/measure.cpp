// SPDX-License-Identifier: GPL-3.0-or-later
// The real window under a storm of Reports, and on a long history. tests/bench/notices.sh runs it.
#include "store/history.h"
#include "tests/support/window.h"
#include "ui/widgets/theme.h"
#include "worker/noticelog.h"

#include <deque>
#include <thread>

using namespace heddle;
using namespace std::chrono_literals;

namespace {

qint64 now()
{
    return QDateTime::currentMSecsSinceEpoch();
}

void runUntil(const std::function<bool()>& done)
{
    for (const QDeadlineTimer limit(10min); !done() && !limit.hasExpired();)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

double residentMegabytes()
{
    QFile file("/proc/self/statm");
    const double pages = file.open(QIODevice::ReadOnly) ? file.readAll().split(' ').value(1).toDouble() : 0;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

// Without the tests' model checker, which would be most of what is measured.
struct Console : ui::MainWindow {
    explicit Console(const lab::Lab& lab)
        : MainWindow({.kind = worker::Target::Kind::Lab, .labFolder = lab.folder()}),
          log(worker::NoticeLog::of(context().worker()))
    {
        resize(1366, 768);
        show();
        context().open({}, "notices");
        table = findChild<ui::TableView*>("notices")->view()->viewport();
        table->installEventFilter(this);
        const worker::Status& status = context().worker().status();
        runUntil([&] { return status.phase == worker::Status::Phase::Ready && !log.path().isEmpty(); });
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == table && event->type() == QEvent::Paint)
            QMetaObject::invokeMethod(this, [this, list = log.list()] { painted(list); }, Qt::QueuedConnection);
        return false;
    }

    worker::NoticeLog& log;
    QWidget* table = nullptr;
    std::function<void(const worker::NoticeList&)> painted = [](const worker::NoticeList&) {};
};

void storm(const lab::Lab& lab, int perSecond, int seconds)
{
    Console console(lab);
    std::deque<qint64> arrivals; // of those not on screen yet
    qint64 shown = 0;
    std::map<qint64, qint64> delays;
    QObject::connect(&console.log, &worker::NoticeLog::stored, &console, [&](const std::vector<Notice>& notices) {
        for (const Notice& notice : notices)
            arrivals.push_back(notice.time.toMSecsSinceEpoch());
    });
    console.painted = [&](const worker::NoticeList& list) {
        for (const qint64 time = now(); shown < list.serial && !arrivals.empty(); ++shown, arrivals.pop_front())
            ++delays[time - arrivals.front()];
    };
    qint64 stall = 0;
    qint64 beat = now();
    QTimer pulse;
    pulse.callOnTimeout([&] { stall = std::max(stall, now() - std::exchange(beat, now())); });
    pulse.start(2);
    double earlyMemory = 0;
    QTimer::singleShot(seconds * 250, &pulse, [&] { earlyMemory = residentMegabytes(); });

    const qint64 total = qint64{perSecond} * seconds;
    const qint64 start = now();
    std::atomic<qint64> end = 0;
    const std::jthread sender([&] {
        const auto first = std::chrono::steady_clock::now();
        for (int step = 0; step < 100 * seconds && lab.sendReports(lab.host(), 131, perSecond / 100); ++step)
            std::this_thread::sleep_until(first + step * 10ms);
        end = now();
    });
    runUntil([&] { return end && (shown >= total || now() > end + 20'000); });
    qint64 below = 0;
    const auto late =
        std::ranges::find_if(delays, [&](const auto& each) { return (below += each.second) * 100 >= shown * 99; });
    std::printf("%lld Reports in %.1f s: %llu acknowledged, %lld stored\n", total,
                static_cast<double>(end - start) / 1000, qulonglong{lab.statistics().value().count(0x03, 0x86)},
                console.log.list().stored);
    std::printf("99%% on screen within %lld ms; longest stall of the window %lld ms\n",
                late == delays.end() ? -1 : late->first, stall);
    std::printf("memory %.0f MB after a quarter, %.0f MB at the end\n", earlyMemory, residentMegabytes());
}

// The worst case: nothing folds, and 11,664 hosts come and go over 80 days.
void fill(const QString& path, int count)
{
    const auto history = store::History::open(path).value();
    const qint64 step = qint64{80} * 86'400'000 / count;
    std::vector<Notice> batch;
    for (qint64 i = 0, start = now() - step * count; i < count; ++i) {
        const qint64 host = i / 2 * 7919 % 11'664;
        const QString name = QString::asprintf("node%05lld", host);
        const QString place = QString::asprintf("leaf%03lld port %lld", host / 18, host % 18 + 1);
        batch.push_back({QDateTime::fromMSecsSinceEpoch(start + i * step, Qt::UTC),
                         Notice::Origin::Reported,
                         {.number = i % 2 ? 64 : 65, .raw = QByteArray(80, 'x')},
                         i % 2 ? Severity::Info : Severity::Warning,
                         name + (i % 2 ? " joined the fabric on " : " left the fabric; was on ") + place,
                         PortRef{Guid(host + 1), 1},
                         name});
        if (batch.size() == 50'000 || i + 1 == count)
            if (!history->add(std::exchange(batch, {})))
                qFatal("Cannot fill the history");
    }
}

void browse(const lab::Lab& lab, int count)
{
    const QString path = Console(lab).log.path();
    fill(path, count);
    Console console(lab);
    runUntil([&] { return console.log.list().stored >= count; });

    qint64 start = now();
    worker::NoticeLog fresh({});
    fresh.follow(console.context().worker());
    fresh.watch({{}, 500});
    runUntil([&] { return fresh.list().stored >= count; });
    std::printf("%lld notices: open %lld ms\n", fresh.list().stored, now() - start);
    for (const auto& [name, text] : {std::pair("noticeHosts", "node[00001-00128]"), std::pair("noticeHosts", "node0*"),
                                     std::pair("noticeTraps", "65"), std::pair("noticeWords", "leaf042 left"),
                                     std::pair("noticeWords", "nowhere")}) {
        auto* field = console.findChild<QLineEdit*>(name);
        bool done = false;
        console.painted = [&done, before = console.log.list().query](const worker::NoticeList& list) {
            done = list.query != before;
        };
        start = now();
        field->setText(text);
        emit field->returnPressed();
        runUntil([&] { return done; });
        std::printf("  filter %-20s %4lld ms to the screen, %zu rows\n", text, now() - start,
                    console.log.list().incidents->size());
        console.painted = [](const worker::NoticeList&) {};
        field->clear();
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    ui::theme::apply(ui::theme::Scheme::Light);
    const QStringList words = QApplication::arguments();
    const auto lab = labtest::start({});
    if (words.value(1) == u"storm")
        storm(*lab, words.value(2).toInt(), words.value(3).toInt());
    else
        browse(*lab, std::max(words.value(2).toInt(), 1));
}
