// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/window.h"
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
        m_window = std::make_unique<Window>(*m_lab);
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
        type(window, "pathFrom", "gpu033");
        type(window, "pathTo", "storage01");
        choose(window, "pathVFabric", "storage");
        EVENTUALLY(textOf(window, "pathTitle").contains("storage · SL 2, by line"));
        EVENTUALLY(rowsOf(window.child<ui::TableView>("hops")).size() == 4);
        QVERIFY(rowsOf(window.child<ui::TableView>("hops")).last().contains("storage01 | "));
        window.screenshot("lanes-path");
        type(window, "pathService", "0x01111234");
        QTest::keyClick(window.child("pathService"), Qt::Key_Return);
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
        policy::Settings proposed;
        connect(&window.context(), &ui::Context::editProposed, this,
                [&](const policy::Edit& edit) { proposed = std::get<policy::SetOptions>(edit).options; });
        QTest::mouseClick(window.child("proposeLanes"), Qt::LeftButton);
        disconnect(&window.context(), &ui::Context::editProposed, this, nullptr);
        QCOMPARE(proposed, (policy::Settings{{"qos_ca_sl2vl", "0,1,2,3,4,5,0,4,1,1,2,2,0,0,0,15"},
                                             {"qos_ca_vlarb_low", "0:16,1:200,2:64,3:8,4:48,5:8"}}));
    }

    void cleanupTestCase() { m_window.reset(); }

private:
    std::unique_ptr<lab::Lab> m_lab;
    std::unique_ptr<Window> m_window;
};

QTEST_MAIN(LanesPageTest)
#include "tst_lanespage.moc"
