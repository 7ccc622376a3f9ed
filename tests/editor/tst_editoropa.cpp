// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/editor/editorwindow.h"
#include "ui/widgets/banner.h"

using namespace heddle;
using namespace heddle::testing;

class OmniPathEditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;
    std::unique_ptr<EditorWindow> m_window;

    // The SA's record, as the stock tool prints it.
    QString served(const QString& name) const
    {
        return labtest::output(*m_lab, {"opasaquery", "-o", "vfinfo"})
            .split("vFabric Index")
            .filter("Name: " + name)
            .value(0)
            .simplified();
    }

    void edit(const QString& entry)
    {
        m_window->showTab("Settings");
        QVERIFY(clickRow(m_window->child<QTreeWidget>("outline"), entry));
        m_window->settle();
    }

private slots:
    void initTestCase()
    {
        m_lab = labtest::start({.preset = "omni-path"});
        m_window = std::make_unique<EditorWindow>(*m_lab);
    }

    void cleanupTestCase() { m_window.reset(); }

    void looksUpAServiceAtTheSa()
    {
        EditorWindow& window = *m_window;
        window.click("lookUp");
        window.type("lookUpService", "0x01111234");
        const auto* found = window.child<ui::TableView>("vfabrics");
        EVENTUALLY(rowsOf(found).size() == 1 && rowsOf(found).front().startsWith("Compute"));
        window.click("lookUp");
    }

    void theSaReturnsTheChange()
    {
        EditorWindow& window = *m_window;
        QVERIFY(served("Analytics").isEmpty());
        edit("Analytics");
        window.choose("field-state", "Active");
        window.screenshot("editor-omni-path");
        edit("Jobs");
        window.type("field-bandwidth", "50", Qt::Key_Return);
        edit("Bulk");
        window.type("field-bandwidth", "40", Qt::Key_Return);
        edit("GpuNodes");
        window.type("field-NodeDesc", "gpu[001-012] *", Qt::Key_Tab);
        VERIFY_HAS(window.child<QLabel>("entryAbout")->text(), "gpu[001-012]");
        window.screenshot("editor-device-group");
        window.showTab("Members");
        window.click("brushFull");
        window.clickCell("guest01", "Compute");
        window.screenshot("editor-omni-path-members");

        QCOMPARE(window.apply(), "Applied and verified");
        VERIFY_HAS(served("Analytics"), "PKey: 0x30");
        VERIFY_HAS(served("Compute"), "Bandwidth: 50%");
        const auto keys = [&](const QString& host) {
            return labtest::output(*m_lab, {"opasaquery", "-o", "pkey", "-l", labtest::lidOf(*m_lab, host)});
        };
        VERIFY_HAS(keys("guest01"), "0x8020");
        VERIFY_HAS(keys("gpu012"), "0x8020");
        QVERIFY(!keys("gpu013").contains("0x8020"));
    }

    void addsADefinitionAndRefusesMalformedXml()
    {
        EditorWindow& window = *m_window;
        edit("GpuNodes");
        window.click("newEntry");
        QMenu* menu = window.child<QMenu>("newMenu");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(2)).center());
        window.type("field-name", "Logins");
        window.type("field-NodeDesc", "login*");
        window.click("addToDraft");
        QCOMPARE(window.child<QLabel>("entryTitle")->text(), "Logins");
        VERIFY_HAS(window.child<QLabel>("entryAbout")->text(), "login01");
        window.click("deleteEntry");
        QVERIFY(!window.diff().contains("Logins"));

        window.typeOver("</Applications>", "<");
        QVERIFY(!window.child("review")->isEnabled());
        QVERIFY(window.notes("planEffects").contains(QRegularExpression(R"(opafm\.xml:\d+: )")));
        window.click("discard");
    }

    void restartsOnlyWhenChosen()
    {
        EditorWindow& window = *m_window;
        edit("Compute");
        window.type("field-pkey", "0x21", Qt::Key_Return);
        QWidget* dialog = window.review();
        QVERIFY(!window.child("confirmApply")->isEnabled());
        VERIFY_HAS(window.child<ui::Banner>("applyWarning")->text(), "only at a restart");
        window.screenshot("editor-restart", dialog);
        window.choose("applyMethod", "Restart the manager");
        window.click("confirmApply");
        QVERIFY2(window.outcome() == "Applied and verified", qPrintable(window.notes("applySteps")));
        VERIFY_HAS(served("Compute"), "PKey: 0x21");
    }
};

QTEST_MAIN(OmniPathEditorTest)
#include "tst_editoropa.moc"
