// SPDX-License-Identifier: GPL-3.0-or-later
// An administrator's usual jobs on the demo fabric, by mouse and by the keyboard alone.
#include "tests/editor/editorwindow.h"

using namespace heddle;
using namespace heddle::testing;

class EditorTasksTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;

    QString keys(const QString& host) const { return labtest::keysOf(*m_lab, host); }

    static void applyByKeys(EditorWindow& window)
    {
        window.usable("confirmApply");
        window.strike({Qt::ALT | Qt::Key_A});
        QCOMPARE(window.outcome(), "Applied and verified");
        window.closeDialog();
    }

    static void newTenantByMouse(EditorWindow& window, const QString& name, const QString& hosts)
    {
        window.showTab("Live");
        window.click("newVFabric");
        window.type("field-name", name);
        window.click("field-ipoib");
        window.type("hostList", hosts);
        window.choose("sharedVFabric", "storage");
        window.click("exclusive");
    }

private slots:
    void init() { m_lab = labtest::start({}); }

    void givesATenantHostsAndStorageByMouse()
    {
        EditorWindow window(*m_lab);
        newTenantByMouse(window, "tenant_red", "gpu[049-064]");
        window.screenshot("editor-new", window.child("newVFabricDialog"));
        window.click("addToDraft");
        VERIFY_HAS(window.notes("planEffects"), "tenant_red: adds gpu[049-064].");
        window.screenshot("editor-tenant");
        QCOMPARE(window.rehearse(), "The lab came out as planned.");
        window.screenshot("editor-rehearsal", window.child("rehearsalDialog"));
        window.click("closeRehearsal");
        QCOMPARE(window.apply(), "Applied and verified");
        for (const char* host : {"gpu049", "gpu064"})
            QCOMPARE(keys(host), "0x0020 0x7fff 0x8001");
        QCOMPARE(keys("gpu065"), "0x0020 0x0030 0x7fff 0x8010 0x8040");
    }

    void givesATenantHostsAndStorageByKeys()
    {
        EditorWindow window(*m_lab);
        window.tabTo("newVFabric");
        window.strike(Qt::Key_Space);
        window.usable("hostList");
        window.write("tenant_red");
        window.tabTo("hostList");
        window.write("gpu[081-096]");
        window.tabTo("sharedVFabric");
        window.write("st");
        window.strike({Qt::ALT | Qt::Key_O});
        EVENTUALLY(window.child<QCheckBox>("exclusive")->isChecked());
        window.strike({Qt::CTRL | Qt::Key_Return});
        window.usable("review");
        window.strike(QKeySequence::Save);
        applyByKeys(window);
        QCOMPARE(keys("gpu081"), "0x0020 0x7fff 0x8001");
    }

    void findsWhyTwoHostsCannotTalkByMouse()
    {
        EditorWindow window(*m_lab);
        window.showTab("Access");
        window.type("reachFrom", "gpu001");
        window.type("reachTo", "gpu081");
        QCOMPARE(
            window.notes("reachAnswer"),
            "gpu001 cannot reach gpu081: both are limited members of Default, and two limited members cannot talk.\n"
            "gpu001 is in Default (limited), compute (full), storage (limited), services (limited).\n"
            "gpu081 is in Default (limited), tenant_blue (full).");
        window.screenshot("editor-cannot-talk");
        window.clickText("Add the Other to compute");
        window.click("addToDraft");
        window.choose("accessState", "with the draft");
        EVENTUALLY(window.notes("reachAnswer").startsWith("gpu001 can reach gpu081 on compute."));
    }

    void findsWhyTwoHostsCannotTalkByKeys()
    {
        EditorWindow window(*m_lab);
        window.switchTo("Access");
        window.tabTo("reachFrom");
        window.write("guest01");
        window.strike(Qt::Key_Tab);
        window.write("login01");
        VERIFY_HAS(window.usable("reachAnswer")->accessibleDescription(), "both are limited members of Default");
    }

    void undoesAnEarlierChangeAlone_data()
    {
        QTest::addColumn<bool>("byKeys");
        QTest::newRow("mouse") << false;
        QTest::newRow("keys") << true;
    }

    void undoesAnEarlierChangeAlone()
    {
        QFETCH(bool, byKeys);
        EditorWindow window(*m_lab);
        const QString before = keys("gpu081");
        for (const auto& [name, hosts] : {std::pair("yesterday", "gpu[081-088]"), {"today", "gpu[089-096]"}}) {
            newTenantByMouse(window, name, hosts);
            window.click("addToDraft");
            QCOMPARE(window.apply(), "Applied and verified");
        }
        const auto* history = window.child<ui::TableView>("history");
        byKeys ? window.switchTo("History") : window.showTab("History");
        EVENTUALLY(rowsOf(history).size() == 2);
        if (byKeys) {
            window.tabTo("history");
            window.strike(Qt::Key_Down);
            window.tabTo("undoChange");
            window.strike(Qt::Key_Space);
            applyByKeys(window);
        } else {
            QVERIFY(clickRow(history->view(), "1"));
            window.screenshot("editor-undo");
            window.click("undoChange");
            window.screenshot("editor-undo-review", window.usable("applyTitle")->window());
            window.click("confirmApply");
            QCOMPARE(window.outcome(), "Applied and verified");
        }
        QCOMPARE(keys("gpu081"), before);
        QCOMPARE(keys("gpu089"), "0x0020 0x7fff 0x8002");
    }
};

QTEST_MAIN(EditorTasksTest)
#include "tst_editortasks.moc"
