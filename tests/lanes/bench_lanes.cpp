// SPDX-License-Identifier: GPL-3.0-or-later
// Inside a lab, times a port's grid from the keystroke to the painted picture, and the audit with its memory.
#include "tests/support/window.h"
#include "worker/lanejobs.h"

#include <QElapsedTimer>

using namespace heddle;

namespace {

double megabytes(const QString& field)
{
    QFile status("/proc/self/status");
    const QString lines = status.open(QFile::ReadOnly) ? status.readAll() : QByteArray();
    return QRegularExpression(field + R"(:\s*(\d+) kB)").match(lines).captured(1).toDouble() / 1000;
}

void waitFor(const std::function<bool()>& condition)
{
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const auto lab = lab::Lab::attach(qEnvironmentVariable("BENCH_LAB"));
    if (!lab)
        qFatal("Run this through ./dev bench lanes");
    const QByteArray fabric = qgetenv("FABRIC");
    testing::Window window(**lab);
    worker::Worker& worker = window.context().worker();
    waitFor([&] { return worker.status().activity.isEmpty(); });
    ui::Page* page = window.goTo("lanes");

    const SnapshotPtr snapshot = worker.snapshot();
    std::vector<double> times;
    QElapsedTimer clock;
    for (const Node& node : snapshot->topology->nodes()) {
        if (!node.isSwitch() || times.size() == 21)
            continue;
        clock.start();
        window.child<QLineEdit>("lanesNode")->setText(node.name);
        const auto* title = window.child<QLabel>("lanesTitle");
        waitFor([&] { return title->text().contains(node.name + " port"); });
        page->repaint();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e9);
    }
    std::ranges::sort(times);
    std::printf("%-10s %-26s %8.3f s           slowest of %zu: %.3f s\n", fabric.data(), "a port's grid, in the window",
                times[times.size() / 2], times.size(), times.back());

    // This resets the peak of resident memory.
    if (QFile peak("/proc/self/clear_refs"); !peak.open(QFile::WriteOnly | QFile::Unbuffered) || peak.write("5") != 1)
        qFatal("The peak of memory cannot be reset");
    const double before = megabytes("VmRSS");
    Result<LaneAudit> audit;
    clock.start();
    const worker::Job job = worker::auditLanes(worker, LaneSource::Auto, nullptr,
                                               [&](Result<LaneAudit> found) { audit = std::move(found); });
    waitFor([&] { return !job.isRunning(); });
    if (!audit)
        qFatal("%s", audit.error().subject.c_str());
    std::printf("%-10s %-26s %8.3f s           %.0f MB more at the peak; %zu ports from the SA, %zu by SMP\n",
                fabric.data(), "audit, paced", static_cast<double>(clock.elapsed()) / 1000, megabytes("VmHWM") - before,
                audit->fromSa, audit->fromPorts);
}
