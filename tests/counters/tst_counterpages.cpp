// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/text.h"
#include "tests/support/window.h"
#include "ui/counters/heatmap.h"
#include "worker/counterwatch.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QListView>
#include <QSpinBox>
#include <QTabBar>

using namespace heddle;
using namespace heddle::testing;

namespace {

constexpr int performanceClass = 4;

void click(Window& window, const QString& name)
{
    QTest::mouseClick(window.child<QAbstractButton>(name), Qt::LeftButton);
}

QStringList findingsIn(Window& window)
{
    return rowsOf(window.child<QListView>("findings"));
}

void chooseFinding(Window& window, const QString& words)
{
    auto* view = window.child<QListView>("findings");
    const auto row = static_cast<int>(findingsIn(window).indexOf(QRegularExpression(".*" + words + ".*")));
    const QModelIndex index = view->model()->index(row, view->modelColumn());
    EVENTUALLY(view->visualRect(index).isValid());
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

void plant(Window& window, const QString& item, const QString& node, int port)
{
    window.chooseMenu("Lab", item);
    const QPointer dialog = window.child<QDialog>("labDialog");
    dialog->findChild<QLineEdit*>()->setText(node);
    dialog->findChild<QSpinBox*>()->setValue(port);
    window.screenshot("lab-plant", dialog);
    QTest::keyClick(dialog, Qt::Key_Return);
    EVENTUALLY(!dialog);
}

} // namespace

class CounterPagesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;

private slots:
    void initTestCase()
    {
        m_lab = labtest::start({.standby = true});
        EVENTUALLY(labtest::output(*m_lab, {"heddlectl", "health", "--json"}).contains("\"standby\""));
        VERIFY_OK(m_lab->setCounter("leaf03", 29, "SymbolErrorCounter", 1742)); // the preset has it growing
    }

    void pollsOnlyOnceStartedAndThenOnEveryPage()
    {
        VERIFY_OK(m_lab->resetStatistics());
        Window window(*m_lab);
        window.goTo("counters");
        window.screenshot("counters-off");
        window.chooseMenu("Lab", "Start Traffic Everywhere");
        plant(window, "Plant Errors", "leaf02", 7);
        VERIFY_OK(m_lab->setCounter("leaf05", 26, "PortXmitWait", 0, 4e6));
        VERIFY_OK(m_lab->setCounter("gpu090", 1, "PortRcvErrors", 70'000));
        QCOMPARE(m_lab->statistics()->count(performanceClass, 1), 0U);

        auto& watch = worker::CounterWatch::of(window.context().worker());
        auto* busiest = window.child<ui::TableView>("throughput");
        auto* errors = window.child<ui::TableView>("portErrors");
        auto* ranking = window.child<QTabBar>("ranking");
        window.child<QComboBox>("interval")->setCurrentIndex(0);
        click(window, "poll");
        EVENTUALLY(rowsOf(busiest).value(100).contains("Gb/s"));
        busiest->selectFirstRow();
        const auto top = std::get<PortRef>(window.context().selection());
        click(window, "pin");
        window.goTo("vfabrics");
        EVENTUALLY(watch.history().of(top).size() >= 6);
        window.goTo("counters");
        window.screenshot("counters");

        ranking->setCurrentIndex(1);
        EVENTUALLY(rowsOf(errors).size() == 3 && rowsOf(errors)[0].startsWith("leaf02 port 7 | gpu023 |"));
        QCOMPARE(rowsOf(errors)[1], "gpu090 | leaf06 port 10 | ≥ 0 | ≥ 65,535 | PortRcvErrors saturated");
        QVERIFY(clickRow(errors, "leaf02 port 7"));
        window.screenshot("counters-errors");
        ranking->setCurrentIndex(2);
        EVENTUALLY(rowsOf(window.child<ui::TableView>("transmitWait")).value(0).startsWith("leaf05 port 26 |"));

        ranking->setCurrentIndex(0);
        window.child<QComboBox>("counterView")->setCurrentIndex(1);
        auto* map = window.child<ui::HeatMap>();
        const Guid leaf = labtest::node(*m_lab, "leaf02").guid;
        EVENTUALLY(map->cellOf({leaf, 4}).isValid());
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->cellOf({leaf, 4}).center());
        QTest::keyClick(map, Qt::Key_Right);
        QCOMPARE(window.child<QLabel>("historyTitle")->text(), "History");
        QVERIFY(window.context().selection() == Subject(PortRef{leaf, 5}));
        window.screenshot("counters-heat");

        click(window, "poll");
        const analysis::ActivityPtr last = watch.activity();
        click(window, "baseline");
        EVENTUALLY(watch.activity() != last);
        QCOMPARE(watch.activity()->find({leaf, 7})->newErrors(), 0U);
        QVERIFY(watch.activity()->find({leaf, 7})->counters.errors() > 10);
        QCOMPARE(m_lab->statistics()->count(performanceClass, 2), 0U);
    }

    void givesAnOverviewAndRunsChecksOnRequest()
    {
        VERIFY_OK(m_lab->resetStatistics());
        Window window(*m_lab);
        QCOMPARE(window.pages().currentId(), "overview");
        EVENTUALLY(findingsIn(window).size() == 1);
        QVERIFY(findingsIn(window)[0].contains("leaf03 port 29"));
        QCOMPARE(window.child("switchesTile")->accessibleDescription().section(u' ', 0, 0).toInt(),
                 labtest::output(*m_lab, {"ibswitches"}).count(u'\n'));
        const auto managers = window.child("managers")->findChildren<QAbstractButton*>();
        QCOMPARE(managers[0]->accessibleName(), "sm01, master");
        QCOMPARE(managers[1]->accessibleName(), "sm02, standby");
        auto* subline = window.child<QLabel>("subline");
        QVERIFY(subline->text().startsWith("Not checked yet: Multicast trees, Port errors, "));
        QCOMPARE(m_lab->statistics()->count(performanceClass, 1), 0U);
        window.screenshot("overview-start");

        click(window, "runAll");
        EVENTUALLY(subline->text() == "Every check has run.");
        VERIFY_OK(m_lab->flap("gpu040", 0, 3));
        VERIFY_OK(m_lab->setCounter("leaf02", 7, "SymbolErrorCounter", 9000));
        click(window, "run-counters");
        EVENTUALLY(findingsIn(window).filter("growing on leaf02 port 7").size() == 1);
        QCOMPARE(findingsIn(window).filter("flapping-link").size(), 1);
        QVERIFY(findingsIn(window)[0].startsWith("error"));
        EVENTUALLY(window.child<QLabel>("noticesToday")->text().section(u' ', 0, 0).toInt() >=
                   6); // three downs and ups
        chooseFinding(window, "growing-errors");
        window.screenshot("overview");
        click(window, "showFinding");
        QCOMPARE(window.pages().currentId(), "counters");
        QCOMPARE(window.child<QLabel>("historyTitle")->text(), "History of leaf02 port 7");
    }

    void keepsMutesWithTheFabric()
    {
        const QString muted = ".*degraded-link.*Muted by .*: =ticket <b>7</b>";
        {
            Window window(*m_lab);
            EVENTUALLY(findingsIn(window).filter("degraded-link").size() == 1);
            chooseFinding(window, "degraded-link");
            click(window, "muteFinding");
            auto* dialog = window.child<QDialog>("muteDialog");
            QTest::keyClick(dialog, Qt::Key_Return);
            QVERIFY(dialog->isVisible()); // it needs a reason
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), "=ticket <b>7</b>");
            window.screenshot("overview-mute", dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
            EVENTUALLY(findingsIn(window).last().contains(QRegularExpression(muted)));
            window.screenshot("overview-muted");
        }
        QVERIFY(labtest::output(*m_lab, {"heddlectl", "health", "--fail-on", "warning"})
                    .contains(QRegularExpression(muted)));

        Window window(*m_lab);
        EVENTUALLY(findingsIn(window).filter(QRegularExpression(muted)).size() == 1);
        const QDir folder(m_lab->folder() + "/notices");
        QFile file(folder.filePath(folder.entryList({"*.mutes.json"}).value(0)));
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        const QByteArray stored = file.readAll();
        const QByteArray newer = QByteArray(stored).replace("\"format\": 1", "\"format\": 2");
        QVERIFY(file.seek(0) && file.write(newer) > 0);
        QString said;
        connect(&window.context(), &ui::Context::said, this, [&said](Severity, const QString& text) { said = text; });
        chooseFinding(window, "degraded-link");
        click(window, "muteFinding");
        EVENTUALLY(said.contains("newer Heddle"));
        QVERIFY(file.seek(0) && file.readAll() == newer && file.seek(0) && file.write(stored) > 0);
        click(window, "muteFinding");
        EVENTUALLY(findingsIn(window).filter("Muted").isEmpty());
    }
};

QTEST_MAIN(CounterPagesTest)
#include "tst_counterpages.moc"
