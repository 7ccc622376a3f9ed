// SPDX-License-Identifier: GPL-3.0-or-later
// Inside a lab, opens the window on the lab's port as `heddle` would on a real one, and times every page.
#include "lab/lab.h"
#include "language/language.h"
#include "ui/graph/graphview.h"
#include "ui/shell/heap.h"
#include "ui/shell/mainwindow.h"
#include "ui/widgets/tableview.h"
#include "ui/widgets/theme.h"

#include <QTabBar>
#include <future>
#include <malloc.h>
#include <sys/resource.h>

using namespace heddle;

namespace {

double milliseconds(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

long peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss * 1024 / 1'000'000;
}

struct Timing {
    double filled = 0; // seconds
    double gap = 0;    // the longest between two ticks of a 1 ms timer, in milliseconds
    double busy = 0;   // the same in the GUI thread's own processor time, which other programs do not disturb
};

class Stopwatch final : public QObject {
public:
    Stopwatch()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.start(1);
        connect(&m_timer, &QTimer::timeout, this, &Stopwatch::tick);
        qApp->installEventFilter(this);
    }

    // A view is filled at its last painting before `done` holds and the whole process has come to rest.
    Timing time(const std::function<void()>& act, const std::function<bool()>& done)
    {
        constexpr double rest = 400;
        constexpr double longest = 180'000;
        tick();
        m_timing = {};
        const double start = m_painted = m_wall;
        act();
        double lastWork = start;
        double doneAt = 0;
        for (double others = 0; doneAt == 0 || m_wall - std::max({lastWork, m_painted, doneAt}) < rest;) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            if (const double now = milliseconds(CLOCK_PROCESS_CPUTIME_ID) - m_cpu; now > others + 20)
                std::tie(others, lastWork) = std::pair(now, m_wall);
            if (doneAt == 0 && done())
                doneAt = m_wall;
            if (m_wall - start > longest)
                qFatal("The window does not come to rest");
            // Counters that are polled never rest for long.
            if (doneAt > 0 && m_wall - doneAt > 10'000)
                break;
        }
        m_timing.filled = (std::max(m_painted, doneAt) - start) / 1000;
        return m_timing;
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        // A plot of the present moves with the clock.
        if (event->type() == QEvent::Paint && !watched->inherits("QCustomPlot") &&
            (watched->inherits("heddle::ui::GraphView") || watched->objectName() == u"qt_scrollarea_viewport" ||
             watched->inherits("heddle::ui::Page")))
            m_painting = true;
        return false;
    }

private:
    void tick()
    {
        const double wall = milliseconds(CLOCK_MONOTONIC);
        const double cpu = milliseconds(CLOCK_THREAD_CPUTIME_ID);
        m_timing.gap = std::max(m_timing.gap, wall - std::exchange(m_wall, wall));
        m_timing.busy = std::max(m_timing.busy, cpu - std::exchange(m_cpu, cpu));
        if (std::exchange(m_painting, false))
            m_painted = wall;
    }

    QTimer m_timer;
    Timing m_timing;
    double m_wall = 0;
    double m_cpu = 0;
    double m_painted = 0;
    bool m_painting = false;
};

class Bench {
public:
    explicit Bench(const worker::Target& target)
    {
        if (target.kind != worker::Target::Kind::File)
            m_lab = lab::Lab::attach().value();
        const auto sinceStart = [] {
            return static_cast<double>(QDateTime::currentMSecsSinceEpoch() - qgetenv("BENCH_START").toLongLong()) /
                   1000;
        };
        std::map<QString, double> filled;
        const Timing launch = m_watch.time(
            [&] {
                m_window = std::make_unique<ui::MainWindow>(target);
                m_window->resize(1366, 768);
                m_window->show();
            },
            [&] {
                if (status().phase == worker::Status::Phase::Failed)
                    qFatal("%s", status().error.subject.c_str());
                for (const char* tile : {"hostsTile", "vfabricsTile"}) {
                    if (m_window->findChild<QWidget*>(tile)->accessibleDescription().front().isDigit())
                        filled.emplace(tile, sinceStart());
                }
                return filled.size() == (m_lab ? 2 : 1) && status().activity.isEmpty();
            });
        print("launch to a filled Overview", {filled["hostsTile"], launch.gap, launch.busy}, false);
        std::printf("%-10s %-34s %8.3f s\n", m_fabric.data(), "with every port's P_Keys", filled["vfabricsTile"]);
    }

    void run()
    {
        const QStringList wanted = qEnvironmentVariable("PAGES").split(u' ', Qt::SkipEmptyParts);
        for (const QString& id : m_window->pages().ids()) {
            if (wanted.isEmpty() || wanted.contains(id))
                visit(id);
        }
        std::printf("%-10s longest stall after the launch: %.0f ms, and %.0f ms of processor time\n", m_fabric.data(),
                    m_worst.gap, m_worst.busy);
        std::printf("%-10s peak of resident memory: %ld MB; heap in use at the end: %zu MB\n", m_fabric.data(),
                    peakMegabytes(), (mallinfo2().uordblks + mallinfo2().hblkhd) / 1'000'000);
    }

private:
    const worker::Status& status() const { return m_window->context().worker().status(); }

    void print(const QString& what, const Timing& timing, bool counts = true)
    {
        std::printf("%-10s %-34s %8.3f s   stall %4.0f ms, %4.0f of processor time   %4ld MB\n", m_fabric.data(),
                    qPrintable(what), timing.filled, timing.gap, timing.busy, peakMegabytes());
        (void)std::fflush(stdout);
        if (counts)
            m_worst = {0, std::max(m_worst.gap, timing.gap), std::max(m_worst.busy, timing.busy)};
    }

    // What a page waits for from the fabric, which takes no processor time here.
    bool isFilled(const QWidget* page) const
    {
        for (const auto* graph : page->findChildren<ui::GraphView*>()) {
            if (graph->picture().boxes.empty() && (m_lab || graph->objectName() == u"map"))
                return false;
        }
        const auto* busiest = page->findChild<ui::TableView*>("throughput");
        const auto* grid = page->findChild<QWidget*>("laneGrid");
        const auto* caption = page->findChild<QLabel*>("mapCaption");
        return !m_lab || (!(busiest && busiest->isVisible() && busiest->table().rows == 0) &&
                          !(grid && grid->isHidden()) && !(caption && caption->text().startsWith(u"Reading")));
    }

    void measure(const QString& what, const std::function<void()>& act, bool withCable)
    {
        print(what, m_watch.time(act, [this] { return isFilled(m_window->pages().currentWidget()); }));
        if (const QString folder = qEnvironmentVariable("HEDDLE_SCREENSHOTS"); !folder.isEmpty())
            m_window->grab().save(folder + u'/' + m_fabric + u'-' + QString(what).replace(u' ', u'-') + ".png");
        if (m_lab && withCable) {
            changeCable(false);
            changeCable(true);
        }
    }

    void visit(const QString& id)
    {
        const auto open = [&] {
            auto* poll = m_window->pages().showPage(id)->findChild<QPushButton*>("poll");
            if (poll)
                poll->click();
        };
        measure(id, open, qgetenv("CABLE") != "none");
        const QWidget* page = m_window->pages().currentWidget();
        const bool everyTab = qEnvironmentVariableIsEmpty("CABLE");
        for (QTabBar* tabs : page->findChildren<QTabBar*>()) {
            for (int tab = 1; tab < tabs->count() && tabs->isVisible(); ++tab)
                measure(id + u' ' + tabs->tabText(tab), [=] { tabs->setCurrentIndex(tab); }, everyTab);
            tabs->setCurrentIndex(0);
        }
        for (const char* name : {"overlay", "counterView"}) {
            auto* box = page->findChild<QComboBox*>(name);
            for (int item = 1; box && item < box->count(); ++item)
                measure(id + u' ' + box->itemText(item), [=] { box->setCurrentIndex(item); }, false);
        }
    }

    // The time includes the manager's sweep.
    void changeCable(bool plugged)
    {
        if (!m_cable) {
            const Snapshot& snapshot = *m_window->context().snapshot();
            for (const PortView& end : snapshot.topology->endPorts()) {
                if (end.node->isHostAdapter() && end.port->peer && end.port->guid != snapshot.localPort &&
                    end.port->guid != snapshot.master()->port)
                    m_cable = end.port->peer;
            }
            m_switch = QString::number(snapshot.topology->node(m_cable.node)->lidOf(0).value);
        }
        std::future<Result<>> change;
        const auto act = [&] {
            change = std::async(std::launch::async, [this, plugged] {
                return (plugged ? m_lab->replug(m_switch, m_cable.port) : m_lab->unplug(m_switch, m_cable.port))
                    .and_then([this] { return m_lab->settle(); });
            });
        };
        const auto seen = [&] {
            const Port& port = *m_window->context().snapshot()->topology->port(m_cable).port;
            return change.wait_for(std::chrono::seconds(0)) == std::future_status::ready &&
                   static_cast<bool>(port.peer) == plugged && status().activity.isEmpty();
        };
        print(plugged ? "  a cable plugged in" : "  a cable unplugged", m_watch.time(act, seen));
    }

    QByteArray m_fabric = qgetenv("FABRIC");
    std::unique_ptr<lab::Lab> m_lab;
    Stopwatch m_watch;
    std::unique_ptr<ui::MainWindow> m_window;
    Timing m_worst;
    PortRef m_cable;
    QString m_switch;
};

} // namespace

// Given a file, it shows that in place of the lab.
int main(int argc, char** argv)
{
    ui::keepHeapSmall();
    const QApplication application(argc, argv);
    if (argc < 2 && !qEnvironmentVariableIsSet("HEDDLE_LAB"))
        qFatal("Run this through ./dev bench window");
    QApplication::setOrganizationName("heddle-bench");
    QApplication::setCursorFlashTime(0);
    const language::Translation translation;
    ui::theme::apply(ui::theme::Scheme::Light);
    using Kind = worker::Target::Kind;
    Bench({.kind = argc < 2 ? Kind::Port : Kind::File, .file = QApplication::arguments().value(1)}).run();
}
