// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/editor/editorwindow.h"
#include "ui/lanes/arbitrationchart.h"

#include <QComboBox>
#include <QPushButton>
#include <QTabWidget>

using namespace heddle;
using namespace heddle::testing;

namespace {

enum class Tab { Port, Path, Audit, Options };

void showTab(Window& window, Tab tab)
{
    window.goTo("lanes");
    QTabBar* bar = window.child<QTabWidget>("laneTabs")->tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(static_cast<int>(tab)).center());
}

void type(Window& window, const QString& name, const QString& text)
{
    auto* line = window.child<QLineEdit>(name);
    line->selectAll();
    QTest::keyClicks(line, text);
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->hide();
}

void choose(Window& window, const QString& name, const QString& start)
{
    auto* box = window.child<QComboBox>(name);
    const int index = box->findText(start, Qt::MatchStartsWith);
    QVERIFY2(index >= 0, qPrintable(start));
    box->setCurrentIndex(index);
}

QString textOf(Window& window, const QString& label)
{
    return window.child<QLabel>(label)->text();
}

QStringList gridOf(Window& window, const QString& name)
{
    return rowsOf(window.child<QTableView>(name)).replaceInStrings(" | ", " ").replaceInStrings("VL", "");
}

void typeInto(QTableView* grid, int row, int column, const QString& text)
{
    const QModelIndex index = grid->model()->index(row, column);
    QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->visualRect(index).center());
    QCoreApplication::processEvents();
    QTest::keyClick(grid, Qt::Key_F2);
    auto* editor = qobject_cast<QLineEdit*>(grid->indexWidget(index));
    QVERIFY(editor);
    editor->clear();
    QTest::keyClicks(editor, text);
    QTest::keyClick(editor, Qt::Key_Return);
    EVENTUALLY(!grid->indexWidget(index));
    QCoreApplication::processEvents();
}

// As the demo preset's opensm.conf has them.
const QString adapterMap = "0 1 2 3 4 5 0 0 1 1 2 2 0 0 0 drop";
const QString switchMap = "0 1 2 3 4 5 1 0 2 1 0 3 0 0 0 drop";

} // namespace

class LanesPageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_lab = labtest::start({});
        m_window = std::make_unique<EditorWindow>(*m_lab);
    }

    void showsAndComparesPorts()
    {
        Window& window = *m_window;
        showTab(window, Tab::Port);
        EVENTUALLY(gridOf(window, "laneGrid") == QStringList{adapterMap});
        type(window, "lanesNode", "leaf03");
        choose(window, "lanesNumber", "Port 29 ");
        EVENTUALLY(textOf(window, "lanesTitle") == "Out of leaf03 port 29, read from the port");
        QCOMPARE(gridOf(window, "laneGrid"), QStringList{switchMap});
        const auto& loads = window.child<ui::ArbitrationChart>("arbitration")->loads();
        QCOMPARE(loads.size(), 6U);
        QCOMPARE(loads[1].lowWeight, 128);
        QCOMPARE(loads[1].users, (QStringList{"compute", "research"}));
        window.screenshot("lanes");

        choose(window, "comparison", "Against another port");
        type(window, "otherNode", "gpu001");
        EVENTUALLY(textOf(window, "lanesNote") == "The two differ in the map of SL 6, 8, 10-11.");
        QCOMPARE(gridOf(window, "laneGrid"), (QStringList{switchMap, adapterMap}));
        window.screenshot("lanes-compare");
        choose(window, "comparison", "Against the configuration");
        EVENTUALLY(textOf(window, "lanesNote").startsWith("The two agree"));
        choose(window, "comparison", "No comparison");
    }

    void drawsThePath()
    {
        Window& window = *m_window;
        showTab(window, Tab::Path);
        type(window, "routeFrom", "gpu033");
        type(window, "routeTo", "storage01");
        choose(window, "pathVFabric", "storage");
        EVENTUALLY(textOf(window, "pathTitle").contains("storage · SL 2, by line"));
        EVENTUALLY(rowsOf(window.child<ui::TableView>("hops")).size() == 4);
        QVERIFY(rowsOf(window.child<ui::TableView>("hops")).last().contains("storage01 | "));
        window.screenshot("lanes-path");
        type(window, "routeService", "0x01111234");
        QTest::keyClick(window.child("routeService"), Qt::Key_Return);
        EVENTUALLY(textOf(window, "pathTitle").contains(QRegularExpression(R"(SL 5, by line \d+ of qos-policy.conf)")));
    }

    void auditsAndCancels()
    {
        Window& window = *m_window;
        showTab(window, Tab::Audit);
        auto* button = window.child<QPushButton>("audit");
        choose(window, "auditSource", "Port only");
        button->click();
        QCOMPARE(button->text(), "Cancel");
        button->click();
        QVERIFY(!window.context().findings().contains("lanes"));

        labtest::output(*m_lab, {"ibportstate", labtest::lidOf(*m_lab, "leaf02"), "3", "vls", "2"});
        QTest::mouseClick(button, Qt::LeftButton);
        EVENTUALLY(window.context().findings().contains("lanes"));
        const std::vector<Finding>& findings = window.context().findings().at("lanes");
        QCOMPARE(std::ranges::count(findings, "lane-outlier", &Finding::kind), 1);
        EVENTUALLY(clickRow(window.child<ui::TableView>("laneGroups"), "leaf02 port 3"));
        EVENTUALLY(gridOf(window, "groupGrid").size() == 2);
        window.screenshot("lanes-audit");

        window.context().open(findings.front().subject, "lanes");
        EVENTUALLY(
            window.child<ui::Banner>("lanesBanner")->text().contains("beyond the operational VLs, at leaf02 port 3"));
        window.screenshot("lanes-faulty");
    }

    void editsTheOptions()
    {
        Window& window = *m_window;
        showTab(window, Tab::Options);
        EVENTUALLY(gridOf(window, "mapOptions").value(1) == adapterMap);
        typeInto(window.child<QTableView>("mapOptions"), 1, 7, "4");
        typeInto(window.child<QTableView>("turnOptions"), 1, 1, "1:200");
        window.screenshot("lanes-options");
        QTest::mouseClick(window.child("proposeLanes"), Qt::LeftButton);
        window.goTo("vfabrics");
        EVENTUALLY(m_window->diff().contains("+qos_ca_sl2vl 0,1,2,3,4,5,0,4,1,1,2,2,0,0,0,15"));
        QVERIFY(m_window->diff().contains("+qos_ca_vlarb_low 0:16,1:200,2:64,3:8,4:48,5:8"));
        QCOMPARE(m_window->apply(), "Applied and verified");
        const QString lid = labtest::lidOf(*m_lab, "gpu042");
        EVENTUALLY(labtest::output(*m_lab, {"smpquery", "sl2vl", lid}).contains("| 5| 0| 4| 1| 1|"));
        EVENTUALLY(labtest::output(*m_lab, {"smpquery", "vlarb", lid}).contains("|0x10|0xC8|0x40|"));
        showTab(window, Tab::Options);
        EVENTUALLY(!window.child("proposeLanes")->isEnabled());
    }

    void showsChannelsOnOmniPath()
    {
        m_window.reset();
        m_lab = labtest::start({.preset = "omni-path"});
        Window window(*m_lab);
        showTab(window, Tab::Port);
        type(window, "lanesNode", "spine01");
        EVENTUALLY(textOf(window, "lanesTitle").contains("spine01 port 1"));
        QCOMPARE(window.child<QTableView>("laneGrid")->model()->index(0, 4).data(Qt::AccessibleDescriptionRole),
                 "SL4→SC3→VL3\nUsed by Storage.");
        window.screenshot("lanes-omni-path");
    }

    void cleanupTestCase() { m_window.reset(); }

private:
    std::unique_ptr<lab::Lab> m_lab;
    std::unique_ptr<EditorWindow> m_window;
};

QTEST_MAIN(LanesPageTest)
#include "tst_lanespage.moc"
