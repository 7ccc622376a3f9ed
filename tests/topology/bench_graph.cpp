// SPDX-License-Identifier: GPL-3.0-or-later
// Times the map and the largest multicast tree: their layout, and their painting during a pan and a zoom.
//
//     bench_graph [TOPOLOGY-FILE]
//
// Without a file it reads the lab that it runs in. A file has no tables, so it gets a tree over all its hosts.
// With $HEDDLE_SCREENSHOTS set to a folder, it saves what it has painted there.
#include "present/mapdiagram.h"
#include "present/overlays.h"
#include "present/treediagram.h"
#include "ui/graph/graphview.h"
#include "ui/widgets/theme.h"
#include "worker/multicastjobs.h"

#include <QApplication>
#include <QElapsedTimer>
#include <cmath>
#include <ctime>

using namespace heddle;

namespace {

// Milliseconds of this thread's processor time, which other work on the machine hardly changes.
double timed(const std::function<void()>& work)
{
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    return now() - start;
}

void report(const QString& what, double value, const char* unit)
{
    std::printf("%-10s %-34s %8.1f %s\n", qgetenv("FABRIC").constData(), qPrintable(what), value, unit);
}

// Shortest ways from the highest switch to every host, as OpenSM routes a broadcast group.
Mfts broadcastTables(const Topology& topology)
{
    const analysis::Tiers tiers = analysis::tiersOf(topology);
    const auto rank = [&](const Node& node) { return std::pair(node.isSwitch(), tiers.tier[topology.indexOf(node)]); };
    std::vector<const Node*> queue{&*std::ranges::max_element(topology.nodes(), {}, rank)};
    std::unordered_map<Guid, PortView> up{{queue.front()->guid, {}}};
    Mfts::Entries entries;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Port& port : queue[next]->ports) {
            const PortView far = topology.port(port.peer);
            if (far && far.node->isSwitch() && up.emplace(far.node->guid, far).second)
                queue.push_back(far.node);
            if (!far || !far.node->isHostAdapter())
                continue;
            entries[queue[next]->guid].set(port.number);
            for (PortView way = up[queue[next]->guid]; way; way = up[way.port->peer.node]) {
                entries[way.node->guid].set(way.port->number);
                entries[way.port->peer.node].set(way.port->peer.port);
            }
        }
    }
    return {{{firstMlid, entries}}};
}

void measure(const QString& name, const std::function<present::Picture()>& layOut)
{
    ui::GraphView view;
    view.resize(870, 400);
    view.show();
    QImage frame(view.size(), QImage::Format_RGB32);
    const auto save = [&](const char* suffix) {
        if (const QString folder = qEnvironmentVariable("HEDDLE_SCREENSHOTS"); !folder.isEmpty())
            frame.save(folder + '/' + qEnvironmentVariable("FABRIC") + '-' + name + suffix + ".png");
    };
    report(name + ", laid out and painted", timed([&] {
               view.setPicture(layOut());
               view.render(&frame);
           }),
           "ms");
    save("");

    // From the whole picture down to single hosts, panning all the way.
    constexpr int frames = 120;
    const double step = std::pow(3 / view.viewport().scale, 1.0 / frames);
    double total = 0;
    double worst = 0;
    for (int i = 0; i < frames; ++i) {
        const bool wasFar = view.viewport().scale < 0.75;
        view.zoomBy(step);
        view.panBy({6 * std::sin(i / 8.0), 3 * std::cos(i / 8.0)});
        const double spent = timed([&] { view.render(&frame); });
        total += spent;
        worst = std::max(worst, spent);
        if (wasFar && view.viewport().scale >= 0.75)
            save("-near");
    }
    report(name + ", pan and zoom", 1000 * frames / total, "frames/s");
    report(name + ", slowest frame", worst, "ms");
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    ui::theme::apply(ui::theme::Scheme::Light);
    const QString file = QApplication::arguments().value(1);
    worker::Worker fabric({.kind = file.isEmpty() ? worker::Target::Kind::Port : worker::Target::Kind::File,
                           .file = file,
                           .live = false});
    while (fabric.status().phase < worker::Status::Phase::Ready)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    const SnapshotPtr snapshot = fabric.snapshot();
    if (snapshot->topology->nodes().empty())
        qFatal("Nothing could be read: %s", fabric.status().error.subject.c_str());

    measure("map", [&] {
        return present::pictureOf(std::make_shared<present::Diagram>(present::mapDiagram(snapshot->topology)),
                                  present::stateOverlay(*snapshot));
    });

    analysis::MulticastPtr multicast;
    if (file.isEmpty()) {
        QElapsedTimer clock;
        clock.start();
        const worker::Job job = worker::readMulticast(fabric, {}, [&](const auto& read) { multicast = read.value(); });
        while (job.isRunning())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        report("all trees, once the fabric is open", static_cast<double>(clock.elapsed()), "ms");
    } else {
        multicast = std::make_shared<analysis::Multicast>(
            analysis::checkMulticast(snapshot, broadcastTables(*snapshot->topology), std::nullopt));
    }
    if (multicast->groups.empty())
        return 0;
    const auto& tree =
        *std::ranges::max_element(multicast->groups, {}, [](const auto& each) { return each.tree->ends.size(); })->tree;
    report("members of the largest tree", static_cast<double>(tree.ends.size()), "");
    measure("tree", [&] {
        present::TreeMemory memory;
        return present::pictureOf(
            std::make_shared<present::Diagram>(present::treeDiagram(multicast->snapshot->topology, tree, memory)),
            present::faultOverlay(*multicast->snapshot, tree));
    });
}
