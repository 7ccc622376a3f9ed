// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/window.h"
#include "ui/graph/graphview.h"

#include <QAccessible>
#include <QTabBar>
#include <QWindow>

using namespace heddle;
using namespace heddle::testing;

namespace {

QString nameOf(const QWidget* widget)
{
    const QWidget* named = widget;
    while (named->parentWidget() && (named->objectName().isEmpty() || named->objectName().startsWith("qt_")))
        named = named->parentWidget();
    return QString("%1 '%2' in %3")
        .arg(widget->metaObject()->className(), widget->accessibleName(), named->objectName());
}

// As a screen reader gets it. A combo box would pass off its value as its name.
QString spokenName(QWidget* widget)
{
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
    return qobject_cast<QComboBox*>(widget) ? widget->accessibleName() : accessible->text(QAccessible::Name);
}

// The part that a scroll area cuts off lies nowhere.
QRect placeOf(const QWidget* widget)
{
    QRect place = widget->rect();
    for (; !widget->isWindow(); widget = widget->parentWidget())
        place = place.translated(widget->pos()) & widget->parentWidget()->rect();
    return place;
}

// Up is the way to the next column, and left the way to the next row.
bool goesBack(const QWidget* from, const QWidget* to)
{
    const QRect a = placeOf(from);
    const QRect b = placeOf(to);
    return a.isValid() && b.isValid() &&
           ((b.bottom() <= a.top() && b.left() < a.right()) || (b.right() <= a.left() && b.top() < a.bottom() - 3));
}

// Tabs once around the window, and back.
QStringList faultsOf(Window& window)
{
    QStringList faults;
    window.pages().sidebar()->setFocus();
    QWidgetList tour{window.pages().sidebar()};
    for (window.press(Qt::Key_Tab); !tour.contains(window.focusWidget()); window.press(Qt::Key_Tab)) {
        if (goesBack(tour.back(), window.focusWidget()))
            faults << "Tab goes back from " + nameOf(tour.back()) + " to " + nameOf(window.focusWidget());
        tour << window.focusWidget();
    }
    if (window.focusWidget() != tour.front())
        return faults << "Tab does not get past " + nameOf(tour.back());
    for (qsizetype i = tour.size() - 1; i >= 0; --i) {
        window.press(QKeySequence(Qt::SHIFT | Qt::Key_Backtab));
        if (window.focusWidget() != tour[i])
            return faults << "Shift+Tab misses " + nameOf(tour[i]);
    }
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || !widget->isEnabled() || widget->window() != &window || widget->focusProxy())
            continue;
        // A label takes the focus only for its text to be copied.
        if (widget->focusPolicy() == Qt::NoFocus || qobject_cast<QLabel*>(widget))
            continue;
        if (!tour.contains(widget))
            faults << "Tab misses " + nameOf(widget);
        if (spokenName(widget).isEmpty())
            faults << "No accessible name: " + nameOf(widget);
    }
    return faults;
}

// Calls `visit` with each tab of each tab bar in `page` on view in turn.
void forEachTab(QWidget* page, const std::function<void(const QString&)>& visit, QList<QTabBar*> fixed = {},
                const QString& path = {})
{
    QCoreApplication::processEvents();
    for (QTabBar* tabs : page->findChildren<QTabBar*>()) {
        if (!tabs->isVisible() || fixed.contains(tabs))
            continue;
        fixed << tabs;
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            forEachTab(page, visit, fixed, path + u'/' + tabs->tabText(tab));
        }
        return;
    }
    visit(path);
}

void drag(QWidget* widget, QPoint from, QPoint by)
{
    QWindow* window = widget->window()->windowHandle();
    const QPoint start = widget->mapTo(widget->window(), from);
    QTest::mouseMove(window, start);
    QTest::mousePress(window, Qt::LeftButton, {}, start);
    QTest::mouseMove(window, start + by);
    QTest::mouseRelease(window, Qt::LeftButton, {}, start + by);
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;

private slots:
    void initTestCase() { m_lab = labtest::start({.preset = "tiny"}); }

    void namesAndReachesEveryControlInOrder()
    {
        Window window(*m_lab);
        QStringList faults;
        int views = 0;
        window.context().say(Severity::Warning, "A banner has a button too.");
        window.search("gpu001");
        // The first round has each view ask the fabric for what it shows.
        for (const QString& id : window.pages().ids())
            forEachTab(window.goTo(id), [](const QString&) {});
        EVENTUALLY(!window.child("laneGrid")->isHidden() && !window.child("mapOptions")->isHidden());
        for (const QString& id : window.pages().ids()) {
            forEachTab(window.goTo(id), [&](const QString& path) {
                // Controls come and go while a view fills, so only a fault that stays counts.
                QStringList found;
                if (!QTest::qWaitFor([&] { return (found = faultsOf(window)).isEmpty(); }, 3000))
                    faults << found.replaceInStrings(QRegularExpression("^"), id + path + ": ");
                ++views;
            });
        }
        for (const QString& fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
        QVERIFY(views >= 25);
    }

    void goesFromPaneToPaneAndKeepsTheSelection()
    {
        Window window(*m_lab);
        window.search("gpu001");
        window.goTo("multicast");
        EVENTUALLY(!rowsOf(window.child<ui::TableView>("groups")).isEmpty());
        window.context().select(PortRef{labtest::node(*m_lab, "gpu002").guid, 1});
        for (const char* pane : {"multicastPage", "latestNotices", "inspector", "sidebar"}) {
            window.press(Qt::Key_F6);
            QVERIFY2(window.child(pane)->isAncestorOf(window.focusWidget()), pane);
        }
        EVENTUALLY(window.inspected() == "gpu002");
    }

    void walksTheMap()
    {
        Window window(*m_lab);
        window.goTo("topology");
        auto* map = window.child<ui::GraphView>("map");
        EVENTUALLY(!map->picture().boxes.empty());
        QVERIFY(window.tabTo(map));
        const auto after = [&](const char* keys) {
            window.press(QKeySequence(keys));
            return map->accessibleDescription().section(u'\n', 0, 0);
        };
        QCOMPARE(after("Down"), "leaf01");
        QCOMPARE(after("Right"), "leaf02");
        QCOMPARE(after("Up"), "spine01");
        QCOMPARE(after("Left, Return"), "gpu001");
        QVERIFY(map->accessibleDescription().contains("to leaf01 port 1"));
        EVENTUALLY(window.inspected() == "gpu001");
        QCOMPARE(after("Backspace"), "leaf01");
        const QPointF origin = map->viewport().origin;
        QCOMPARE(after("Shift+Left"), "leaf01");
        QVERIFY(map->viewport().origin.x() > origin.x());
    }

    void readsOutTheHeatMapAndThePlot()
    {
        VERIFY_OK(m_lab->setLoad("leaf01", 2, 1e9));
        Window window(*m_lab);
        window.goTo("counters");
        QVERIFY(window.tabTo(window.child("poll")));
        window.press(Qt::Key_Space);
        QVERIFY(window.tabTo(window.child("counterView")));
        window.press(Qt::Key_Down);
        const QWidget* heat = window.child("heatMap");
        const auto after = [&](const QWidget* view, const char* keys) {
            window.press(QKeySequence(keys));
            return view->accessibleDescription();
        };
        QVERIFY(window.tabTo(heat));
        EVENTUALLY(after(heat, "PgUp, Left, Left, Right").startsWith("leaf01 port 2, cabled to gpu002; sending"));
        const QWidget* plot = window.child("countersPage")->findChild<QWidget*>("history");
        QVERIFY(window.tabTo(plot));
        EVENTUALLY(after(plot, "Right").contains(QRegularExpression("\nSending: [0-9.]+ Gb/s")));
    }

    void remembersTheLayout()
    {
        const auto sizes = [](ui::MainWindow& window) {
            const ui::Page* page = window.pages().showPage("topology");
            const auto* cables = page->findChild<ui::TableView*>("cables");
            QCoreApplication::processEvents();
            if (!QTest::qWaitFor([&] { return cables->table().rows > 0; }, patience))
                return QList<int>();
            return QList{page->findChild<QSplitter*>()->sizes().front(), page->findChild<QTabBar*>()->currentIndex(),
                         cables->view()->columnWidth(0)};
        };
        QList<int> usual;
        QList<int> chosen;
        {
            Window window(*m_lab);
            usual = sizes(window);
            const ui::Page* page = window.goTo("topology");
            drag(page->findChild<QSplitter*>()->handle(1), {3, 100}, {-150, 0});
            auto* tabs = page->findChild<QTabBar*>();
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(2).center());
            QCoreApplication::processEvents();
            QHeaderView* header = window.child<ui::TableView>("cables")->view()->horizontalHeader();
            const int width = header->sectionSize(0);
            drag(header->viewport(), {width - 1, 8}, {70, 0});
            chosen = sizes(window);
            QCOMPARE(chosen, (QList{usual[0] - 150, 2, width + 70}));
            window.close();
        }
        ui::MainWindow again({.kind = worker::Target::Kind::Lab, .labFolder = m_lab->folder()});
        again.resize(1366, 768);
        again.show();
        QCOMPARE(again.pages().currentId(), "topology");
        QCOMPARE(sizes(again), chosen);
        for (QAction* action : again.findChildren<QAction*>()) {
            if (action->iconText() == "Reset the Layout")
                action->trigger();
        }
        EVENTUALLY(sizes(again)[0] == usual[0] && sizes(again)[2] < chosen[2] - 40);
    }
};

QTEST_MAIN(KeyboardTest)
#include "tst_keyboard.moc"
