// SPDX-License-Identifier: GPL-3.0-or-later
// What becomes of a draft: rehearsing, applying, saving and taking back.
#include "deploy/history.h"
#include "tests/editor/tinyfabric.h"
#include "ui/widgets/banner.h"

#include <QSettings>
#include <QTemporaryDir>

using namespace heddle;
using namespace heddle::testing;

class EditorApplyTest : public TinyFabricTest {
    Q_OBJECT

    QString snapshotIn(const QTemporaryDir& folder) const
    {
        const QString file = folder.filePath("site.heddle");
        return labtest::run(*m_lab, {"heddlectl", "snapshot", "save", file}).status == 0 ? file : QString();
    }

    static QString message(EditorWindow& window) { return window.child<ui::Banner>("message")->text(); }

    static void chooseAction(EditorWindow& window, const QString& label)
    {
        for (QAction* action : window.child<QToolButton>("policyFiles")->menu()->actions()) {
            if (action->text().remove(u'&') == label)
                action->trigger();
        }
    }

private slots:
    void rehearsesTheDraft()
    {
        EditorWindow window(*m_lab);
        addGuestToCompute(window);
        window.click("rehearse");
        window.closeDialog();
        QCOMPARE(window.rehearse(), "The lab came out as planned.");
        VERIFY_HAS(window.notes("rehearsalNotes"), "compute: adds guest01.");
        VERIFY_HAS(window.notes("rehearsalNotes"), "No traffic flows");
        window.showTab("Ports", "rehearsalTabs");
        VERIFY_HAS(rowsOf(table(window, "rehearsalPorts")).join(u'\n'),
                   "guest01 | limited in compute | 7fff | 7fff 0010");
        window.screenshot("editor-rehearsal-ports", window.child("rehearsalDialog"));
        VERIFY_HAS(window.child<QPlainTextEdit>("rehearsalLog")->toPlainText(), "SUBNET UP");
        QCOMPARE(contents(path()), original());
        QCOMPARE(keys("guest01"), "0x7fff");
    }

    void editsASnapshotsFilesAndNeverWritesTheManagers()
    {
        const QTemporaryDir folder;
        EditorWindow window({.kind = worker::Target::Kind::File, .file = snapshotIn(folder)});
        addGuestToCompute(window);
        QVERIFY(!window.findChild<QWidget*>("review"));
        VERIFY_HAS(window.notes("planEffects"), "compute: adds guest01.");
        window.screenshot("editor-offline");
        QCOMPARE(window.rehearse(), "The lab came out as planned.");
        window.closeDialog();

        window.click("savePolicy");
        window.chooseFile(path());
        EVENTUALLY(message(window).contains("would change the fabric"));
        window.click("savePolicy");
        const QString saved = folder.filePath("next.conf");
        window.saveDialogAs(saved);
        EVENTUALLY(!window.draft().isChanged());
        VERIFY_HAS(contents(saved), guid("guest01"));
        QCOMPARE(contents(path()), original());

        // Saved, it is still planned against the snapshot, and the next Save asks nothing.
        VERIFY_HAS(window.diff(), guid("guest01"));
        window.clickCell("guest01", "storage");
        window.click("savePolicy");
        EVENTUALLY(contents(saved).count(guid("guest01").toLatin1()) == 2 && !window.draft().isChanged());
        window.settle();
        chooseAction(window, "Export Patch…");
        window.saveDialogAs(folder.filePath("change.patch"));
        overwrite(folder.filePath("patched"), original());
        QCOMPARE(QProcess::execute("patch", {"-s", folder.filePath("patched"), folder.filePath("change.patch")}), 0);
        QCOMPARE(contents(folder.filePath("patched")), contents(saved));

        QProcess plan;
        plan.start(QCoreApplication::applicationDirPath() + "/heddlectl",
                   {"policy", "plan", saved, "--from", folder.filePath("site.heddle")});
        QVERIFY(plan.waitForFinished(patience) && plan.exitCode() == 0);
        const QString said = plan.readAllStandardOutput();
        VERIFY_HAS(said, "storage: adds guest01.");
        VERIFY_HAS(said, "The keys of 1 port");
    }

    void neverSavesBlankedKeysOverRealOnes()
    {
        const QTemporaryDir folder;
        const QString real = folder.filePath("opensm.conf");
        overwrite(real, m_original["opensm.conf"]);
        EditorWindow window({.kind = worker::Target::Kind::File, .file = snapshotIn(folder)});
        const policy::SetOptions edit{{{"qos_high_limit", 8}}};
        window.context().proposeEdit(edit);
        window.settle();
        window.click("savePolicy");
        window.chooseFile(real);
        EVENTUALLY(message(window).contains("would lose them"));
        QCOMPARE(contents(real), m_original["opensm.conf"]);

        window.click("discard");
        chooseAction(window, "Open…");
        window.chooseFile(real);
        EVENTUALLY(window.draft().files().find(real));
        QVERIFY(!window.draft().hasPlan());
        window.context().proposeEdit(edit);
        window.settle();
        window.click("savePolicy");
        EVENTUALLY(contents(real) == QByteArray(m_original["opensm.conf"]).replace("limit 4", "limit 8"));
    }

    void editsAFileBesideATopology()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("site.conf");
        overwrite(file, original());
        overwrite(folder.filePath("site.ibnd"), labtest::output(*m_lab, {"ibnetdiscover"}).toUtf8());
        worker::Target target{.kind = worker::Target::Kind::File, .file = folder.filePath("site.ibnd")};
        {
            EditorWindow window(target);
            window.screenshot("editor-no-files");
            window.clickText("Open Policy Files");
            window.chooseFile(file);
            window.clickCell("guest01", "compute");
            EVENTUALLY(QFile::exists(window.draft().site()->draftPath));
        }
        target.policyFiles = QStringList{file};
        EditorWindow window(target);
        VERIFY_HAS(window.notes("planEffects"), "compute: adds guest01.");
        QCOMPARE(window.rehearse(), "The lab came out as planned.");
        window.closeDialog();
        overwrite(file, original() + "# theirs\n");
        window.click("savePolicy");
        EVENTUALLY(window.prompt().contains("Someone has changed"));
        QCOMPARE(contents(file), original() + "# theirs\n");
        window.clickText("Keep My Text");
        window.click("savePolicy");
        EVENTUALLY(contents(file).contains(guid("guest01").toLatin1()) && !window.draft().hasPlan());
    }

    void repairsASlipThatOpenedTheFabric()
    {
        overwrite(path(), original().replace("\n", "\r\n"));
        reloadManager();
        EVENTUALLY(keys("gpu001") == "0xffff");
        EditorWindow window(*m_lab);
        EVENTUALLY(window.draft().drift()->open);
        QCOMPARE(window.context().findings().at("drift").front().kind, "fabric-open");
        VERIFY_HAS(window.prompt(), "The fabric is open. partitions.conf:1: ");
        window.showTab("Drift");
        VERIFY_HAS(window.notes("driftNotes"), "the fabric is open");
        window.screenshot("editor-drift");
        window.clickText(window.draft().configured()->slips.front().repair);
        QCOMPARE(window.apply(), "Applied and verified");
        QCOMPARE(contents(path()), original());
        QCOMPARE(allKeys(), m_keys);
        EVENTUALLY(window.context().findings().at("drift").empty());

        // The broken file comes back only when the user insists.
        window.showTab("History");
        window.click("restoreBefore");
        QVERIFY(window.usable("applyInsist") && !window.child("confirmApply")->isEnabled());
        window.click("applyInsist");
        QVERIFY(window.child("confirmApply")->isEnabled());
    }

    void showsDriftPortByPort()
    {
        EditorWindow window(*m_lab);
        window.showTab("Drift");
        VERIFY_HAS(window.notes("driftNotes"), "The keys are as configured on 12 port");
        overwrite(path(), original().replace(guid("gpu003").toLatin1(), guid("guest01").toLatin1()));
        window.click("checkDrift");
        EVENTUALLY(rowsOf(table(window, "driftPorts")).size() == 2);
        VERIFY_HAS(rowsOf(table(window, "driftPorts")).front(), "gpu003 | not in tenant_blue | 7fff 8100 | 7fff");
        window.showTab("Members");
        EVENTUALLY(window.cellText("guest01", "tenant_blue") == "full; live differs from configured");
    }

    void warnsOfAManagerThatIsNotTheMaster()
    {
        const auto lab = labtest::start({.preset = "tiny", .standby = true});
        qint64 standby = 0;
        for (const QString& pid : QDir("/proc").entryList({"[1-9]*"})) {
            const QByteArray command = contents("/proc/" + pid + "/cmdline");
            if (command.contains(lab->folder().toUtf8()) && command.split('\0').front().endsWith("opensm") &&
                pid.toLongLong() != lab->managerPid())
                standby = pid.toLongLong();
        }
        EditorWindow window(*lab, standby);
        addGuestToCompute(window);
        window.review();
        VERIFY_HAS(window.findChild<ui::Banner*>("applyWarning")->text(), "not the master");
        QCOMPARE(window.child<QPushButton>("confirmApply")->text(), "&Apply Anyway");
    }

    void aDraftOutlivesTheWindowAndFollowsOthersEdits()
    {
        {
            EditorWindow window(*m_lab);
            addGuestToCompute(window);
            EVENTUALLY(QFile::exists(window.draft().site()->draftPath)); // before the window closes
        }
        EditorWindow window(*m_lab);
        VERIFY_HAS(window.prompt(), "Your draft");
        VERIFY_HAS(window.diff(), guid("guest01"));
        window.click("discard");

        addGuestToCompute(window);
        QCOMPARE(window.apply(), "Applied and verified");
        window.clickCell("guest01", "storage");
        const QByteArray theirs = contents(path()) + "# theirs\n";
        overwrite(path(), theirs);
        window.draft().reload();
        EVENTUALLY(window.prompt().contains("Someone has changed"));
        QVERIFY(!window.child("review")->isEnabled());
        window.clickText("Redo My Edits");
        QCOMPARE(window.apply(), "Applied and verified");
        QVERIFY(contents(path()).endsWith("# theirs\n"));
        QCOMPARE(keys("guest01"), "0x0010 0x0020 0x7fff");
    }

    void anEditUnderTheOpenDialogStopsTheApply()
    {
        EditorWindow window(*m_lab);
        addGuestToCompute(window);
        window.review();
        overwrite(path(), original() + "# theirs\n");
        window.click("confirmApply");
        QCOMPARE(window.outcome(), "Not applied");
        QCOMPARE(contents(path()), original() + "# theirs\n");
        window.closeDialog();
        VERIFY_HAS(window.diff(), guid("guest01"));
    }

    void rollsBackAndRestores()
    {
        EditorWindow window(*m_lab);
        addGuestToCompute(window);
        window.review();
        window.click("confirmApply");
        QCOMPARE(window.outcome(), "Applied and verified");
        window.click("rollBack");
        EVENTUALLY(window.outcome() == "Rolled back and verified");
        window.closeDialog();
        QCOMPARE(contents(path()), original());
        QCOMPARE(keys("guest01"), "0x7fff");

        window.showTab("History");
        EVENTUALLY(rowsOf(table(window, "history")).size() == 2);
        QVERIFY(clickRow(table(window, "history"), "1"));
        window.screenshot("editor-history");
        window.click("restoreAfter");
        window.click("confirmApply");
        QCOMPARE(window.outcome(), "Applied and verified");
        QCOMPARE(keys("guest01"), "0x0010 0x7fff");
    }

    void saysWhichPortsContradictOrAreSilent()
    {
        EditorWindow window(*m_lab);
        addGuestToCompute(window);
        VERIFY_OK(m_lab->mute("gpu002"));
        QWidget* dialog = window.review();
        // A site's command that reloads nothing.
        window.choose("applyMethod", "Run the site's reload");
        window.type("applyCommand", "true");
        window.click("confirmApply");
        window.screenshot("editor-applying", dialog);
        const QString outcome = window.outcome();
        VERIFY_OK(m_lab->mute("gpu002", false));
        QSettings().remove("reload");
        QCOMPARE(outcome, "The fabric does not match the plan");
        VERIFY_HAS(window.notes("applySteps"), "Unverified, for want of an answer: gpu002.");
        QVERIFY(rowsOf(table(window, "applyMismatches")).value(0).startsWith("guest01 | limited in compute"));
        QVERIFY(window.child("rollBack")->isVisible());
        QVERIFY(contents(path()) != original());
        window.screenshot("editor-contradicted", dialog);
    }

    void finishesAnInterruptedApply()
    {
        const QByteArray next = original() + "extra=0x0300 : " + guid("guest01").toLatin1() + "=full ;\n";
        const policy::FileSet before{{{policy::Role::VFabrics, path(), original()}}};
        policy::Change change{.time = QDateTime::currentDateTimeUtc(),
                              .user = "root",
                              .summary = "Adds extra.",
                              .writeOrder = {path()},
                              .before = before,
                              .after = before.with(path(), next)};
        VERIFY_OK(deploy::addChange(*deploy::makeLocalHost(), change));
        EditorWindow window(*m_lab);
        VERIFY_HAS(window.prompt(), "was interrupted");
        window.clickText("Finish It");
        window.click("confirmApply");
        QCOMPARE(window.outcome(), "Applied and verified");
        QCOMPARE(keys("guest01"), "0x7fff 0x8300");
        EVENTUALLY(window.prompt().isEmpty());
    }

    void exportsAPatchForAManagedFile()
    {
        const QByteArray managed = "# Ansible managed\n" + original();
        overwrite(path(), managed);
        EditorWindow window(*m_lab);
        addGuestToCompute(window);
        QWidget* dialog = window.review();
        VERIFY_HAS(dialog->findChild<ui::Banner*>("applyWarning")->text(), "Ansible");
        QTest::keyClick(dialog, Qt::Key_Return);
        const QTemporaryDir folder;
        window.saveDialogAs(folder.filePath("change.patch"));
        overwrite(folder.filePath("partitions.conf"), managed);
        QCOMPARE(QProcess::execute("patch", {"-s", "-p1", "-d", folder.path(), "-i", "change.patch"}), 0);
        VERIFY_HAS(contents(folder.filePath("partitions.conf")), guid("guest01"));
        QCOMPARE(contents(path()), managed);
    }

    void offersToReplaceAGuid()
    {
        // The adapter that Heddle last saw on gpu003's cable was another one.
        const QByteArray now = guid("gpu003").toLatin1();
        const QByteArray old = "0x0002c90300aabbcc";
        const QString cabling = path(QDir(m_lab->folder()).entryList({"cabling-*"}).value(0));
        overwrite(cabling, contents(cabling).replace(now, old));
        overwrite(path(), original().replace(now, old));
        EditorWindow window(*m_lab);
        VERIFY_HAS(window.prompt(), "gpu003");
        window.clickText("Replace It");
        QCOMPARE(window.draft().files().bytes(policy::Role::VFabrics), original());
        QCOMPARE(window.prompt(), "");
    }
};

QTEST_MAIN(EditorApplyTest)
#include "tst_editorapply.moc"
