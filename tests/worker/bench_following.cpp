// SPDX-License-Identifier: GPL-3.0-or-later
// Inside a lab: the window's processor time and requests at rest, and the time from a cable's notice to its picture.
#include "tests/lab/labtest.h"
#include "ui/shell/mainwindow.h"
#include "ui/widgets/theme.h"

#include <QThreadPool>

using namespace heddle;
using namespace std::chrono_literals;

namespace {

void waitFor(const std::function<bool()>& condition)
{
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void rest(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

// As the lab counts them. Answers to Reports are no requests.
std::uint64_t requests(const lab::Lab& lab)
{
    std::uint64_t count = 0;
    const lab::Statistics statistics = lab.statistics().value();
    for (const auto& [kind, sent] : statistics.sent)
        count += kind.second < 0x80 ? sent : 0;
    return count;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const auto attached = lab::Lab::attach();
    if (!attached)
        qFatal("Run this through ./dev bench following");
    const lab::Lab& lab = **attached;
    const QByteArray fabric = qgetenv("FABRIC");
    ui::theme::apply(ui::theme::Scheme::Light);
    ui::MainWindow window({});
    window.resize(1366, 768);
    window.show();
    worker::Worker& worker = window.context().worker();
    waitFor([&] { return worker.status().phase == worker::Status::Phase::Ready; });
    rest(8s); // for the Overview's first checks

    constexpr auto idle = 20s;
    const std::clock_t start = std::clock();
    std::uint64_t before = requests(lab);
    rest(idle);
    std::printf("%-10s %-26s %8.2f %% of a core, %.2f requests a second\n", fabric.data(), "idle",
                100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / idle.count(),
                static_cast<double>(requests(lab) - before) / idle.count());

    window.pages().showPage("topology");
    const SnapshotPtr whole = worker.snapshot();
    for (const bool trunk : {false, true}) {
        std::vector<Cable> cables = whole->topology->cables();
        std::erase_if(cables, [&](const Cable& cable) {
            return trunk != (cable.a.node->isSwitch() && cable.b.node->isSwitch());
        });
        const Cable cable = cables[cables.size() * 3 / 4];
        const PortRef end = (cable.a.node->isSwitch() ? cable.a : cable.b).ref();
        const QString name = QString::fromStdString(toString(end.node));
        rest(3s);
        QDateTime heard;
        const auto hearing = QObject::connect(&worker, &worker::Worker::noticesArrived, [&](const auto& notices) {
            for (const Notice& notice : notices) {
                if (notice.origin == Notice::Origin::Reported && !heard.isValid())
                    heard = notice.time;
            }
        });
        before = requests(lab);
        if (!lab.unplug(name, end.port))
            qFatal("The cable cannot be unplugged");
        waitFor([&] { return !worker.snapshot()->topology->port(end).port->peer; });
        const std::uint64_t spent = requests(lab) - before;
        // The map is laid out in the background.
        do
            QCoreApplication::processEvents();
        while (!QThreadPool::globalInstance()->waitForDone(1));
        QCoreApplication::processEvents();
        window.repaint();
        const QDateTime shown = QDateTime::currentDateTimeUtc();
        waitFor([&] { return heard.isValid(); });
        QObject::disconnect(hearing);
        rest(3s);
        std::printf("%-10s %-26s %8.3f s           %lu requests until then, %lu with the next 3 s\n", fabric.data(),
                    trunk ? "a trunk unplugged, on screen" : "a host unplugged, on screen",
                    static_cast<double>(heard.msecsTo(shown)) / 1000, spent, requests(lab) - before);
        if (!lab.replug(name, end.port) || !lab.settle())
            qFatal("The cable cannot be plugged in");
    }
}
