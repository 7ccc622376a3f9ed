// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/editor/tinyfabric.h"
#include "ui/widgets/banner.h"

#include <QAbstractBarSeries>
#include <QBarSet>
#include <QChartView>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTextBlock>

using namespace heddle;
using namespace heddle::testing;

class EditorTest : public TinyFabricTest {
    Q_OBJECT

private slots:
    void addsAHostAndThePortHoldsTheKey()
    {
        EditorWindow window(*m_lab);
        QCOMPARE(keys("guest01"), "0x7fff");
        QVERIFY(clickRow(table(window, "vfabrics"), "compute"));
        window.click("addHosts");
        window.type("hostList", "guest01");
        EVENTUALLY(rowsOf(table(window, "hostMatches")) == QStringList{"guest01 | 1 | guest01  " + guid("guest01")});
        window.click("addToDraft");
        VERIFY_HAS(window.notes("planEffects"), "guest01");
        QCOMPARE(contents(path()), original());

        QCOMPARE(window.apply(), "Applied and verified");
        QCOMPARE(keys("guest01"), "0x7fff 0x8010");
        QCOMPARE(contents(path()).simplified().replace(", " + guid("guest01").toLatin1() + "=full", ""),
                 original().simplified());
        EVENTUALLY(rowsOf(table(window, "members")).filter("guest01 | full").size() == 1);
        QVERIFY(!window.child("planPanel")->isVisible());
    }

    void createsChangesAndDeletesFromTheLiveTable()
    {
        EditorWindow window(*m_lab);
        window.click("newVFabric");
        window.type("field-name", "no spaces; please");
        window.type("hostList", "gpu[001-002] gpu999");
        window.click("addToDraft");
        VERIFY_HAS(window.child<ui::Banner>("editError")->text(), "gpu999");
        window.type("hostList", "gpu[001-002]");
        window.click("addToDraft");
        VERIFY_HAS(window.child<ui::Banner>("editError")->text(), "name");
        window.type("field-name", "render");
        window.type("field-pkey", "0x8200");
        window.click("addToDraft");

        QVERIFY(clickRow(table(window, "vfabrics"), "storage"));
        QVERIFY(clickRow(table(window, "members"), "gpu001"));
        window.click("makeFull");
        QVERIFY(clickRow(table(window, "members"), "gpu002"));
        window.click("removeMembers");
        VERIFY_HAS(rowsOf(table(window, "members")).at(0), "gpu001 | limited (draft: full)");
        VERIFY_HAS(rowsOf(table(window, "members")).at(1), "gpu002 | limited (draft: removed)");
        QVERIFY(clickRow(table(window, "vfabrics"), "tenant_blue"));
        window.click("deleteVFabric");
        VERIFY_HAS(window.notes("planEffects"), "qos-policy.conf:6: This line refers to the P_Key 0x0100");
        window.click("noteAction");
        QCOMPARE(window.text()->textCursor().block().text().simplified(), "any, pkey 0x0100 : 4 # tenant_blue");

        QCOMPARE(window.apply(), "Applied and verified");
        QCOMPARE(keys("gpu001"), "0x7fff 0x8010 0x8020 0x8200");
        QCOMPARE(keys("gpu002"), "0x7fff 0x8010 0x8200");
        QCOMPARE(keys("gpu003"), "0x7fff");
    }

    void editsNothingUntilAllowed()
    {
        EditorWindow window(*m_lab);
        window.chooseMenu("Fabric", "Allow Editing");
        QVERIFY(!window.child("newVFabric")->isEnabled());
        addGuestToCompute(window);
        QTest::keyClick(window.matrix(), Qt::Key_F);
        window.showTab("Settings");
        window.typeOver("compute", "x");
        QVERIFY(!window.child("field-name")->isEnabled());
        QCOMPARE(window.diff(), "");
        QCOMPARE(window.child("stateBadge")->accessibleName(), "Configured");

        // Another page's edit makes a draft, which still cannot be applied.
        window.context().proposeEdit(policy::SetOptions{{{"qos_high_limit", 8}}});
        QCOMPARE(window.diff(), "-qos_high_limit 4\n+qos_high_limit 8");
        QVERIFY(!window.review()->findChild<QWidget*>("confirmApply")->isEnabled());
        window.closeDialog();
        window.click("startEditing");
        window.showTab("Members");
        QCOMPARE(window.child("stateBadge")->accessibleName(), "Draft");
        QCOMPARE(window.apply(), "Applied and verified");
        QCOMPARE(contents(path("opensm.conf")), QByteArray(m_original["opensm.conf"]).replace("limit 4", "limit 8"));
    }

    void paintsTheMatrix()
    {
        EditorWindow window(*m_lab);
        window.showTab("Members");
        window.child<QWidget>("matrix")->setFocus();
        for (const char* next : {"limited; changed in the draft", "full; changed in the draft", "none"}) {
            window.clickCell("gpu001", "tenant_blue");
            EVENTUALLY(window.cellText("gpu001", "tenant_blue") == next);
        }
        QVERIFY(!window.draft().isChanged());

        window.click("brushFull");
        window.drag(window.cell("gpu003", "compute"), window.cell("gpu004", "storage"));
        EVENTUALLY(window.cellText("gpu[001-004]", "storage") == "2 full, 2 limited; changed in the draft");
        window.click("undo");
        QCOMPARE(window.diff(), "");
        window.click("redo");

        // With the keys: up from gpu002, across two vFabrics.
        window.clickCell("gpu002", "storage", Qt::ControlModifier);
        QTest::keyClick(window.matrix(), Qt::Key_Up, Qt::ShiftModifier);
        QTest::keyClick(window.matrix(), Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(window.matrix(), Qt::Key_L);
        // Names dragged to a heading.
        window.drag(window.cell("guest01", {}), window.cell({}, "tenant_blue"));
        // An edit that cannot be made is taken back.
        window.clickCell("gpu001", "Default", Qt::ControlModifier);
        QTest::keyClick(window.matrix(), Qt::Key_N);
        EVENTUALLY(window.cellText("gpu001", "Default") == "limited");
        VERIFY_HAS(window.child<ui::Banner>("message")->text(), "Default");

        QCOMPARE(window.apply(), "Applied and verified");
        QCOMPARE(keys("gpu001"), "0x0020 0x0100 0x7fff 0x8010");
        QCOMPARE(keys("gpu004"), "0x7fff 0x8010 0x8020 0x8100");
        QCOMPARE(keys("guest01"), "0x7fff 0x8100");
    }

    void groupsFiltersAndTakesDroppedText()
    {
        EditorWindow window(*m_lab);
        window.showTab("Members");
        window.choose("matrixGrouping", "By leaf switch");
        EVENTUALLY(window.cellText("leaf02", "tenant_blue") == "2 full, 3 none");
        window.type("matrixFilter", "gpu[002-003]");
        EVENTUALLY(window.cellText("leaf02", "tenant_blue") == "full");

        // A spreadsheet's cells: a node GUID, and a host that is not there yet.
        QMimeData cells;
        cells.setText(text(labtest::node(*m_lab, "guest01").guid) + "\r\n0x0002c90300aabbcc\r\n");
        const QPoint at = window.cell({}, "storage");
        QDragEnterEvent enter(at, Qt::CopyAction, &cells, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &cells, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.matrix()->viewport(), &enter);
        QCoreApplication::sendEvent(window.matrix()->viewport(), &drop);
        window.click("asLimited");
        window.click("addToDraft");
        VERIFY_HAS(window.diff(), guid("guest01"));
        window.type("matrixFilter", "");
        EVENTUALLY(window.cellText("0x0002c90300aabbcc", "storage") == "limited; changed in the draft");
    }

    void formAndTextEditEachOther()
    {
        EditorWindow window(*m_lab);
        edit(window, "storage");
        window.type("field-name", "lustre", Qt::Key_Return);
        window.click("field-ipoib");
        window.choose("field-mtu", "4096");
        VERIFY_HAS(window.text()->toPlainText(), "lustre=0x0020");
        window.typeOver("0x0020", "0x0021");
        QCOMPARE(window.child<QLineEdit>("field-pkey")->text(), "0x0021");
        QTest::keySequence(window.text(), QKeySequence::Undo);
        window.settle();
        QCOMPARE(window.child<QLineEdit>("field-pkey")->text(), "0x0020");

        window.type("field-pkey", "0x1ffff", Qt::Key_Return);
        VERIFY_HAS(window.child<ui::Banner>("formError")->text(), "0x1ffff");
        window.type("field-pkey", "0x20", Qt::Key_Return);
        window.type("field-services", "0x4000-0x40ff", Qt::Key_Tab);
        window.click("addGroup");
        window.type("field-mgid", "ff12:401b:8020::42");
        window.click("addToDraft");
        EVENTUALLY(rowsOf(window.child<QTreeWidget>("groups")).size() == 2);
        QCOMPARE(window.apply(), "Applied and verified");
        const QString groups = labtest::output(*m_lab, {"saquery", "-g"}, "storage01");
        VERIFY_HAS(groups, "ff12:401b:8020::42");
        VERIFY_HAS(groups, "ff12:401b:8020::ffff:ffff");
        VERIFY_HAS(contents(path("qos-policy.conf")), "4000-0x00000000000040ff");

        QTreeWidget* listed = window.child<QTreeWidget>("groups");
        QVERIFY(clickRow(listed, rowsOf(listed).filter("::42").value(0)));
        window.click("removeGroup");
        QVERIFY(!window.text()->toPlainText().contains("::42"));
        window.click("undo");

        // The manager would drop this, and open the fabric.
        window.typeOver("compute=0x0010,", "compute=0x0010;");
        QVERIFY(!window.child("review")->isEnabled());
        VERIFY_HAS(window.notes("planEffects"), "partitions.conf:7: ");
        window.click("discard");
        VERIFY_HAS(window.text()->toPlainText(), "compute=0x0010,");
    }

    void typingKeepsTheOtherBytesAndHidesKeys()
    {
        const QByteArray odd = "# caf\xe9 \xc2\xa0 rack\r\n" + m_original["opensm.conf"];
        overwrite(path("opensm.conf"), odd);
        EditorWindow window(*m_lab);
        window.showTab("Settings");
        window.choose("textFile", "opensm.conf");
        const QString shown = window.text()->toPlainText();
        QVERIFY(shown.contains("sa_key ****") && !shown.contains("c0ffee"));
        window.typeOver("sa_key", "x");
        QCOMPARE(window.text()->toPlainText(), shown);
        window.typeOver("rack", "row");
        window.typeOver("in the lab", "here");
        window.showTab("Diff", "planTabs");
        const QString diff = window.child<QPlainTextEdit>("planDiff")->toPlainText();
        QVERIFY(diff.contains("sa_key") && !diff.contains("c0ffee"));
        QCOMPARE(window.apply(), "Applied and verified");
        QCOMPARE(contents(path("opensm.conf")), QByteArray(odd).replace("rack", "row").replace("in the lab", "here"));
    }

    void editsAnyPartOfALargeFile()
    {
        const QByteArray padded = QByteArray("# a long comment, many times over\n").repeated(10'000) + original();
        overwrite(path(), padded);
        EditorWindow window(*m_lab);
        edit(window, "tenant_blue");
        window.typeOver("Rented", "Lent");
        QCOMPARE(window.draft().files().bytes(policy::Role::VFabrics), QByteArray(padded).replace("Rented", "Lent"));
        window.click("earlierLines");
        QVERIFY(!window.text()->toPlainText().contains("Lent out"));
        window.click("laterLines");
        VERIFY_HAS(window.text()->toPlainText(), "Lent out");
    }

    void answersWhoReachesWhom()
    {
        EditorWindow window(*m_lab);
        window.showTab("Members");
        window.click("brushFull");
        window.clickCell("gpu003", "compute");
        window.showTab("Access");
        window.type("reachFrom", "gpu001");
        window.type("reachTo", "gpu003");
        EVENTUALLY(window.notes("reachAnswer").contains("limited"));
        window.choose("accessState", "with the draft");
        window.type("pathKey", "0x10");
        EVENTUALLY(window.notes("reachAnswer").contains("P_Key 0x0010, SL 1"));
        window.type("pathService", "0x01111234");
        EVENTUALLY(window.notes("reachAnswer").contains("SL 5"));
        EVENTUALLY(rowsOf(table(window, "isolation")).filter("tenant_blue | no").value(0).contains("compute"));

        const QTemporaryDir folder;
        window.click("exportIsolation");
        window.saveDialogAs(folder.filePath("report.txt"));
        VERIFY_HAS(contents(folder.filePath("report.txt")), "tenant_blue");
        window.clickText("qos-policy.conf:3");
        VERIFY_HAS(window.text()->textCursor().block().text(), "the job launcher");
    }

    void looksUp()
    {
        EditorWindow window(*m_lab);
        const auto names = [&] {
            return rowsOf(table(window, "vfabrics")).replaceInStrings(QRegularExpression(" .*"), "").join(u' ');
        };
        window.click("lookUp");
        window.type("lookUpPort", "gpu001");
        QCOMPARE(names(), "Default compute storage");
        window.type("lookUpKey", "0x8020");
        QCOMPARE(names(), "storage");
        // A limited member does not see gpu002, which is another.
        QCOMPARE(rowsOf(table(window, "members")).replaceInStrings(QRegularExpression(" .*"), "").join(u' '),
                 "gpu001 storage01");
        window.type("lookUpSl", "1");
        QCOMPARE(names(), "");
        window.click("lookUp");
        QCOMPARE(names(), "Default compute storage tenant_blue");
    }

    void chartsTheShares()
    {
        EditorWindow window(*m_lab);
        edit(window, "QoS options");
        window.type("field-qos_vlarb_high", "0:0", Qt::Key_Return);
        window.type("field-qos_vlarb_low", "0:10,1:60,2:30", Qt::Key_Return);
        window.showTab("Bandwidth");
        QVERIFY(rowsOf(table(window, "shares")).filter("compute | 1").value(0).endsWith("| 60.0%"));
        const auto* bars = qobject_cast<QAbstractBarSeries*>(window.child<QChartView>()->chart()->series().value(0));
        QCOMPARE(bars->barSets().front()->label(), "Draft");
        QCOMPARE(qRound(bars->barSets().front()->sum()), 100);
    }

    // The pictures of the manual, on a fabric of some size.
    void fitsASmallScreen()
    {
        const auto demo = labtest::start({});
        EditorWindow window(*demo);
        QVERIFY(clickRow(table(window, "vfabrics"), "tenant_blue"));
        window.screenshot("vfabrics");
        window.click("addHosts");
        window.type("hostList", "gpu[073-080] login02 @leaf07 gpu200");
        window.screenshot("editor-hosts", window.child("hostsDialog"));
        window.type("hostList", "gpu[073-080]");
        window.click("addToDraft");
        window.click("newVFabric");
        window.screenshot("editor-new", window.child("newVFabricDialog"));
        window.closeDialog();
        window.showTab("Members");
        QTest::mouseDClick(window.matrix()->viewport(), Qt::LeftButton, {}, window.cell("login[01-02]", {}));
        window.clickCell("login02", "research");
        window.clickCell("login01", "compute");
        for (const QString tab : {"Live", "Members", "Settings", "Access", "Bandwidth", "Drift", "History"}) {
            window.showTab(tab);
            if (tab == "Settings")
                edit(window, "tenant_blue");
            if (tab == "Access") {
                window.type("reachFrom", "gpu001");
                window.type("reachTo", "storage01");
            }
            window.screenshot("editor-" + tab.toLower() + "-draft");
            QCOMPARE(window.size(), QSize(1366, 768));
            QVERIFY(window.child("inspector")->width() >= 250);
        }
        QWidget* dialog = window.review();
        window.screenshot("editor-apply", dialog);
        window.showTab("Ports", "planTabs");
        window.screenshot("editor-ports", dialog);
        window.showTab("Diff", "planTabs");
        window.screenshot("editor-diff", dialog);
    }
};

QTEST_MAIN(EditorTest)
#include "tst_editor.moc"
