// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/text.h"
#include "tests/support/window.h"
#include "ui/shell/chooser.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QStatusBar>

using namespace heddle;
using namespace heddle::testing;

namespace {

QStringList labelsIn(const QWidget* widget)
{
    QStringList texts;
    for (const QLabel* label : widget->findChildren<QLabel*>()) {
        if (label->isVisible())
            texts << label->text();
    }
    return texts;
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;

private slots:
    void initTestCase() { m_lab = labtest::start({}); }

    void showsSortsAndFiltersVFabrics()
    {
        Window window(*m_lab);
        window.goTo("vfabrics");
        auto* vfabrics = window.child<ui::TableView>("vfabrics");
        auto* members = window.child<ui::TableView>("members");
        EVENTUALLY(rowsOf(vfabrics).size() == 6);
        QVERIFY(clickRow(vfabrics, "tenant_blue"));
        QVERIFY(rowsOf(vfabrics).last().startsWith("tenant_blue | 0x0100 | 16 |"));
        QVERIFY(rowsOf(vfabrics).last().endsWith("| hidden"));
        QVERIFY(rowsOf(members).first().startsWith("gpu081 | full"));
        EVENTUALLY(window.inspected() == "tenant_blue");
        window.screenshot("shell");

        QTest::keyClicks(members->filter(), "gpu[083-085]");
        QCOMPARE(rowsOf(members).size(), 3);
        QVERIFY(clickRow(members, "gpu083"));
        const QHeaderView* header = members->view()->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {20, 8});
        QVERIFY(rowsOf(members).first().startsWith("gpu085"));
        QCOMPARE(members->view()->currentIndex().row(), 2);
        QTest::keySequence(members->view(), QKeySequence::Copy);
        QVERIFY(QApplication::clipboard()->text().contains("\ngpu083\tfull\t"));

        const QStringList status = labelsIn(window.statusBar());
        QVERIFY2(status.contains("LAB") && status.contains("Master: sm01") && status.contains("Notices: live"),
                 qPrintable(status.join(u'|')));
        QVERIFY(window.minimumSizeHint().width() <= 1366 && window.minimumSizeHint().height() <= 740);
    }

    void findsByNameOrNumberAndGoesBack()
    {
        Window window(*m_lab);
        window.search("gpu007");
        EVENTUALLY(window.inspected() == "gpu007");
        window.search(labtest::lidOf(*m_lab, "spine02"));
        EVENTUALLY(window.inspected() == "spine02");
        window.search(text(labtest::node(*m_lab, "storage03").portGuid));
        EVENTUALLY(window.inspected() == "storage03");
        window.search("0x8020");
        EVENTUALLY(window.inspected() == "storage");
        QCOMPARE(window.pages().currentId(), "vfabrics");
        window.chooseMenu("Go", "Back");
        EVENTUALLY(window.inspected() == "storage03");
        window.chooseMenu("Go", "Back");
        window.chooseMenu("Go", "Forward");
        EVENTUALLY(window.inspected() == "storage03");
    }

    void inspectsDownToTheBytes()
    {
        Window window(*m_lab);
        window.search("gpu007");
        EVENTUALLY(window.inspected() == "gpu007");
        auto* tree = window.child("inspector")->findChild<QTreeWidget*>();
        QTreeWidgetItem* field = tree->findItems("PortGUID", Qt::MatchRecursive).value(0);
        QVERIFY(field);
        const QString guid = labtest::field(
            labtest::output(*m_lab, {"smpquery", "nodeinfo", labtest::lidOf(*m_lab, "gpu007")}), "PortGuid");
        QCOMPARE(field->text(1), guid);
        tree->setCurrentItem(field);
        QString marked = "0x";
        for (const auto& mark : window.child("inspector")->findChild<QPlainTextEdit*>()->extraSelections())
            marked += mark.cursor.selectedText();
        QCOMPARE(marked, guid);
        window.screenshot("inspector");

        const QTreeWidgetItem* cable = tree->findItems("Cabled to", Qt::MatchRecursive).value(0);
        tree->scrollToItem(cable);
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualRect(tree->indexFromItem(cable, 1)).center());
        EVENTUALLY(window.inspected() == "leaf01 port 7");
    }

    void fitsASmallScreenOnEveryPage_data()
    {
        QTest::addColumn<QString>("prefix");
        QTest::newRow("demo") << "page-";
        QTest::newRow("omni-path") << "omni-path-";
    }

    void fitsASmallScreenOnEveryPage()
    {
        QFETCH(QString, prefix);
        Window window({.kind = worker::Target::Kind::Lab, .preset = QTest::currentDataTag()});
        QCOMPARE(window.context().worker().status().phase, worker::Status::Phase::Ready);
        QCOMPARE(window.context().snapshot()->findings.size(), 0);
        for (const QString& page : window.pages().ids()) {
            window.goTo(page);
            window.screenshot(prefix + page);
            const QSize least = window.minimumSizeHint();
            QVERIFY2(least.width() <= 1366 && least.height() <= 740, qPrintable(page));
        }
    }

    void explainsAPortThatCannotBeOpened()
    {
        Window window({.kind = worker::Target::Kind::File, .file = "/no/such/file"});
        QVERIFY(window.child<ui::Banner>("condition")->text().startsWith("Cannot read /no/such/file"));
        QVERIFY(!window.context().editing());

        ui::Chooser none({}, nullptr, [] { return std::vector<worker::PortOffer>(); });
        none.show();
        EVENTUALLY(none.findChild<ui::Banner*>("portRemark")->text().contains("no InfiniBand or Omni-Path port"));

        ui::Chooser two({}, nullptr, [] {
            return std::vector<worker::PortOffer>{{"mlx5_0", 1, {}, Guid(1), PortState::Down, false, "It is down."},
                                                  {"mlx5_1", 1, {}, Guid(2), PortState::Active, true}};
        });
        QString opened;
        connect(&two, &ui::Chooser::chosen, [&](const worker::Target& target) { opened = target.adapter; });
        two.show();
        auto* ports = two.findChild<QTreeWidget*>();
        EVENTUALLY(clickRow(ports, "mlx5_0/1"));
        QCOMPARE(two.findChild<ui::Banner*>("portRemark")->text(), "It is down.");
        window.screenshot("chooser", &two);
        QTest::keyClick(ports, Qt::Key_Return);
        QCOMPARE(opened, "");
        QTest::keyClick(ports, Qt::Key_Down);
        QTest::keyClick(ports, Qt::Key_Return);
        QCOMPARE(opened, "mlx5_1");
    }
};

QTEST_MAIN(ShellTest)
#include "tst_shell.moc"
