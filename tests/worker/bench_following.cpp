// SPDX-License-Identifier: GPL-3.0-or-later
// Inside a lab: the window's processor time and requests at rest, and the time from a cable's notice to its picture.
#include "fabric/text.h"
#include "lab/lab.h"
#include "ui/graph/graphview.h"
#include "ui/shell/mainwindow.h"
#include "ui/widgets/theme.h"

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

struct Outcome {
    double known = 0; // seconds from the notice's arrival at the port
    double shown = 0;
    std::uint64_t requests = 0; // until 1.5 s later, the polls of that time among them
};

Outcome unplug(const lab::Lab& lab, ui::MainWindow& window, PortRef end)
{
    worker::Worker& worker = window.context().worker();
    rest(500ms);
    QDateTime heard;
    const QObject listener;
    QObject::connect(&worker, &worker::Worker::noticesArrived, &listener, [&](const std::vector<Notice>& notices) {
        for (const Notice& notice : notices) {
            if (notice.origin == Notice::Origin::Reported && notice.trap.number == 128 && !heard.isValid())
                heard = notice.time;
        }
    });
    const std::uint64_t before = requests(lab);
    if (!lab.unplug(text(end.node), end.port))
        qFatal("The cable cannot be unplugged");
    const auto isGone = [end](const Topology& topology) { return !topology.port(end).port->peer; };
    waitFor([&] { return isGone(*worker.snapshot()->topology); });
    const QDateTime known = QDateTime::currentDateTimeUtc();
    auto* map = window.findChild<ui::GraphView*>("map");
    waitFor([&] { return isGone(*map->picture().diagram->topology); });
    map->repaint();
    const QDateTime shown = QDateTime::currentDateTimeUtc();
    waitFor([&] { return heard.isValid(); });
    rest(1500ms);
    const auto since = [&](const QDateTime& time) { return static_cast<double>(heard.msecsTo(time)) / 1000; };
    return {since(known), since(shown), requests(lab) - before};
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
    (void)std::setvbuf(stdout, nullptr, _IOLBF, 0);
    ui::theme::apply(ui::theme::Scheme::Light);
    ui::MainWindow window({});
    window.resize(1366, 768);
    window.show();
    worker::Worker& worker = window.context().worker();
    waitFor([&] { return worker.status().phase == worker::Status::Phase::Ready; });
    rest(8s); // for the Overview's first checks

    constexpr auto idle = 20s;
    const std::clock_t start = std::clock();
    const std::uint64_t before = requests(lab);
    rest(idle);
    std::printf("%-10s %-26s %8.2f %% of a core, %.2f requests a second\n", fabric.data(), "idle",
                100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / idle.count(),
                static_cast<double>(requests(lab) - before) / idle.count());

    window.pages().showPage("topology");
    const SnapshotPtr whole = worker.snapshot();
    std::vector<PortRef> unplugged;
    for (const bool trunk : {false, true}) {
        std::vector<Cable> cables = whole->topology->cables();
        std::erase_if(cables, [&](const Cable& cable) {
            return trunk != (cable.a.node->isSwitch() && cable.b.node->isSwitch());
        });
        std::vector<Outcome> outcomes;
        for (std::size_t eighth = 3; eighth < 8; ++eighth) {
            const Cable cable = cables[cables.size() * eighth / 8];
            unplugged.push_back((cable.a.node->isSwitch() ? cable.a : cable.b).ref());
            outcomes.push_back(unplug(lab, window, unplugged.back()));
        }
        std::ranges::sort(outcomes, {}, &Outcome::shown);
        const Outcome& median = outcomes[outcomes.size() / 2];
        std::printf("%-10s %-26s %8.3f s           known after %.3f s; slowest of five %.3f s; at most %lu requests\n",
                    fabric.data(), trunk ? "a trunk out, on the map" : "a host out, on the map", median.shown,
                    median.known, outcomes.back().shown, std::ranges::max(outcomes, {}, &Outcome::requests).requests);
    }
    for (const PortRef end : unplugged) {
        if (!lab.replug(text(end.node), end.port))
            qFatal("The cable cannot be plugged in");
    }
    return lab.settle() ? 0 : 1;
}
