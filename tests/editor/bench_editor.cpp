// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/text.h"
#include "policy/dialect.h"
#include "store/snapshotfile.h"
#include "tests/editor/editorwindow.h"
#include "ui/vfabrics/filetext.h"
#include "ui/vfabrics/matrix.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>
#include <QTemporaryDir>
#include <ctime>

using namespace heddle;

namespace {

constexpr int hosts = 11'664;
constexpr int vfabrics = 200;

void measure(const char* what, int times, const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    for (int time = 0; time < times; ++time)
        work();
    std::printf("%-52s %7.1f ms\n", what, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / times);
}

// Each host is in ten vFabrics.
QByteArray partitionsFor(const Topology& topology)
{
    QByteArray bytes = "Default=0x7fff : ALL=full ;\n";
    for (int vfabric = 1; vfabric < vfabrics; ++vfabric) {
        bytes += QStringLiteral("tenant%1=%1 :\n").arg(vfabric).toLatin1();
        for (int index = 0; const PortView& view : topology.endPorts()) {
            if (!view.node->isSwitch() && index++ % 20 == vfabric % 20)
                bytes += text(view.port->guid).toLatin1() + (index % 3 ? "=full,\n" : "=limited,\n");
        }
        bytes += "SELF=full ;\n";
    }
    return bytes;
}

Snapshot madeUpFabric()
{
    QString cables;
    for (int host = 0; host < hosts; ++host)
        cables +=
            QStringLiteral("leaf%1:%2 -- node%3:1\n").arg(host / 18).arg(host % 18 + 1).arg(host, 5, 10, QChar(u'0'));
    return {.topology = std::make_shared<Topology>(testing::topologyOf(cables))};
}

void timeTheMatrix(const Snapshot& snapshot)
{
    const QByteArray bytes = partitionsFor(*snapshot.topology);
    const policy::Configuration configuration =
        policy::makeDialect(FabricType::InfiniBand)
            ->resolve({{{policy::Role::VFabrics, "partitions.conf", bytes}}}, snapshot);
    std::printf("%d hosts by %zu vFabrics, a file of %lld bytes\n", hosts, configuration.vfabrics.size(), bytes.size());

    ui::MembershipMatrix matrix;
    matrix.resize(870, 480);
    matrix.setEditable(true);
    matrix.show();
    ui::Grid grid;
    measure("lay out the matrix (in the background)", 3,
            [&] { grid = ui::makeGrid(snapshot, configuration, configuration, ui::Grid::Grouping::Names, {}); });
    measure("show it", 1, [&] { matrix.setGrid(std::move(grid)); });
    QTest::keyClick(&matrix, Qt::Key_Return);
    measure("draw it, with a group of all hosts on view", 20, [&] { matrix.grab(); });
    measure("scroll a page and draw", 50, [&] {
        matrix.verticalScrollBar()->triggerAction(QAbstractSlider::SliderPageStepAdd);
        matrix.grab();
    });
    measure("set all hosts of a vFabric", 1, [&] { QTest::keyClick(&matrix, Qt::Key_L); });
    ui::FileText file(bytes, 50'000);
    measure("turn a keystroke into the file's bytes", 20, [&] { (void)file.retype(u'#' + file.text(), 1); });
    if (const QString folder = qEnvironmentVariable("HEDDLE_SCREENSHOTS"); !folder.isEmpty())
        matrix.grab().save(folder + "/editor-large.png");
}

// Notes the most processor time that the GUI thread spends on one event.
class Application final : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (QThread::currentThread() != thread())
            return QApplication::notify(receiver, event);
        const double start = threadMilliseconds();
        const bool taken = QApplication::notify(receiver, event);
        longest = std::max(longest, threadMilliseconds() - start);
        return taken;
    }

    double longest = 0;

private:
    static double threadMilliseconds()
    {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
    }
};

bool save(Snapshot snapshot, const QString& path)
{
    const policy::FileSet files{
        {{policy::Role::VFabrics, "/etc/opensm/partitions.conf", partitionsFor(*snapshot.topology)}}};
    snapshot.keys = std::make_shared<KeyTables>(policy::makeDialect(snapshot.type)->resolve(files, snapshot).keys);
    snapshot.keysRead = true;
    snapshot.source = Snapshot::Source::Sa;
    snapshot.time = QDateTime::currentDateTimeUtc();
    snapshot.recording = std::make_shared<Recording>();
    return store::writeSnapshot(path, {snapshot, {}, files}).has_value();
}

void timeTheWindow(Application& application, const QString& file)
{
    testing::EditorWindow window({.kind = worker::Target::Kind::File, .file = file});
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>())
        delete view->model()->findChild<QAbstractItemModelTester*>();
    std::printf("The window on a snapshot of that: the longest event\n");
    const auto step = [&](const char* what, const std::function<void()>& work) {
        application.longest = 0;
        work();
        window.settle();
        std::printf("%-52s %7.1f ms\n", what, application.longest);
    };
    step("choose a vFabric", [&] { testing::clickRow(window.child<ui::TableView>("vfabrics"), "tenant1"); });
    step("choose Default", [&] { testing::clickRow(window.child<ui::TableView>("vfabrics"), "Default"); });
    step("open the New dialog", [&] { window.click("newVFabric"); });
    step("type every host there", [&] { window.type("field-name", "all"), window.type("hostList", "node*"); });
    step("add it to the draft", [&] { window.click("addToDraft"), window.usable("discard"); });
    step("open Members", [&] { window.showTab("Members"); });
    step("click a group's cell", [&] {
        QTest::mouseClick(window.matrix()->viewport(), Qt::LeftButton, {}, window.matrix()->rectOf({1, 1}).center());
    });
    step("open Settings", [&] { window.showTab("Settings"); });
    step("type in the text", [&] { window.typeOver("tenant2", "renamed"); });
    for (const char* tab : {"Access", "Bandwidth", "Drift", "Live"})
        step(tab, [&] { window.showTab(tab); });
    for (const char* tab : {"Ports", "Diff"})
        step(tab, [&] { window.showTab(tab, "planTabs"); });
    step("ask who reaches whom", [&] {
        window.showTab("Access");
        window.type("reachFrom", "node00001");
        window.type("reachTo", "node11000");
    });
    step("undo", [&] { window.click("undo"); });
    step("discard", [&] { window.click("discard"); });
}

} // namespace

int main(int argc, char** argv)
{
    Application application(argc, argv);
    const QTemporaryDir folder;
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder.path()));
    const Snapshot fabric = madeUpFabric();
    timeTheMatrix(fabric);
    if (!save(fabric, folder.filePath("large")))
        return 1;
    timeTheWindow(application, folder.filePath("large"));
}
