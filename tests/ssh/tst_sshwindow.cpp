// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/editor/editorwindow.h"
#include "tests/ssh/sshd.h"
#include "ui/shell/chooser.h"
#include "worker/profiles.h"

#include <QStatusBar>
#include <QtTest/qtest_widgets.h>

using namespace heddle;
using namespace heddle::testing;
using Phase = worker::Status::Phase;

class SshWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;
    std::unique_ptr<Sshd> m_sshd;
    std::unique_ptr<Window> m_window;

    const worker::Status& status() const { return m_window->context().worker().status(); }

    bool showsStale() const
    {
        return std::ranges::any_of(m_window->statusBar()->findChildren<QLabel*>(),
                                   [](const QLabel* label) { return label->text().startsWith("Stale"); });
    }

    bool agreesWithTheTools() const
    {
        return cableLines(*m_window->context().snapshot()->topology) ==
               cableLines(labtest::output(*m_lab, {"ibnetdiscover"}));
    }

private slots:
    void initTestCase()
    {
        m_lab = labtest::start({.preset = "demo"});
        m_sshd = std::make_unique<Sshd>(*m_lab);
        m_sshd->setLink("mgmt", "delay 50");
        m_window = std::make_unique<Window>(m_sshd->target());
        QCOMPARE(status().error.subject, "");
    }

    void cleanupTestCase() { m_window.reset(); }

    void aProfileIsTypedOnce()
    {
        QFile::remove(worker::profilesFile());
        const auto noPorts = [] { return std::vector<worker::PortOffer>(); };
        worker::Target chosen;
        const auto note = [&](const worker::Target& target) { chosen = target; };
        ui::Chooser first({}, nullptr, noPorts);
        connect(&first, &ui::Chooser::chosen, note);
        first.show();
        first.findChild<QTabWidget*>()->setCurrentIndex(1);
        auto* host = first.findChild<QLineEdit*>("host");
        EVENTUALLY(host->isEnabled());
        QTest::keyClicks(host, "ssh admin@mgmt01");
        QTest::keyClick(host, Qt::Key_Return);
        QVERIFY(first.findChild<ui::Banner*>("profileRemark")->text().contains("is not a host name"));
        host->setText("admin@mgmt01");
        QTest::keyClicks(first.findChild<QLineEdit*>("managerHosts"), "sm01, sm02");
        m_window->screenshot("profiles", &first);
        QTest::keyClick(host, Qt::Key_Return);
        EVENTUALLY(chosen.host == "admin@mgmt01");
        QCOMPARE(chosen.managerHosts, QStringList({"sm01", "sm02"}));

        const worker::Target typed = std::exchange(chosen, {});
        ui::Chooser second({}, nullptr, noPorts);
        connect(&second, &ui::Chooser::chosen, note);
        second.show();
        EVENTUALLY(second.findChild<QLineEdit*>("host")->isVisible());
        QTest::keyClick(&second, Qt::Key_Return);
        EVENTUALLY(chosen == typed);
    }

    void everyPageWorks()
    {
        QVERIFY(agreesWithTheTools());
        QVERIFY(!m_window->context().editing());
        const auto shows = [this](const QString& page, const QString& text) {
            return std::ranges::any_of(m_window->goTo(page)->findChildren<QAbstractItemView*>(),
                                       [&](const auto* view) { return rowsOf(view).join(u'\n').contains(text); });
        };
        for (const QString& page : m_window->pages().ids())
            m_window->goTo(page);
        EVENTUALLY(shows("vfabrics", "tenant_blue"));
        EVENTUALLY(shows("multicast", "ff12:401b:ffff::ffff:ffff"));
        EVENTUALLY(shows("topology", "leaf01"));
        QTest::mouseClick(m_window->goTo("counters")->findChild<QAbstractButton*>("poll"), Qt::LeftButton);
        EVENTUALLY(shows("counters", "leaf01"));
        QCOMPARE(status().delivery, Delivery::Live);
        VERIFY_OK(m_lab->flap("gpu007"));
        EVENTUALLY(shows("notices", "gpu007"));
    }

    void reconnects_data()
    {
        QTest::addColumn<QByteArray>("fault");
        QTest::addColumn<QString>("unplugged");
        QTest::newRow("closed") << QByteArray("down") << "gpu001";
        // The old agent hears nothing of it, and holds the port's notices until its lease ends.
        QTest::newRow("silent") << QByteArray("silent") << "gpu002";
    }

    void reconnects()
    {
        QFETCH(const QByteArray, fault);
        QFETCH(const QString, unplugged);
        m_window->goTo("overview");
        m_sshd->setLink("mgmt", fault);
        EVENTUALLY(status().phase == Phase::Failed);
        QVERIFY(showsStale());
        QVERIFY(m_window->child<ui::Banner>("condition")->text().contains("mgmt"));
        QVERIFY(agreesWithTheTools());
        m_window->screenshot("ssh-stale");
        VERIFY_OK(m_lab->unplug(unplugged));
        VERIFY_OK(m_lab->settle());
        m_sshd->setLink("mgmt", "");
        EVENTUALLY(status().phase == Phase::Ready && status().delivery == Delivery::Live &&
                   status().activity.isEmpty());
        EVENTUALLY(agreesWithTheTools());
        QVERIFY(!showsStale());
    }

    void appliesWithoutAStandbyOnlyWhenTold()
    {
        m_window.reset();
        m_sshd->setLink("cut-off", "down");
        worker::Target target = m_sshd->target();
        target.managerHosts = {"cut-off"};
        EditorWindow window(target);
        window.context().setEditing(true);
        window.showTab("Members");
        window.clickCell("guest01", "compute");
        QWidget* dialog = window.review();
        VERIFY_HAS(dialog->findChild<ui::Banner*>()->text(), "No connection to cut-off");
        QVERIFY(!dialog->findChild<QWidget*>("confirmApply")->isEnabled());
        window.screenshot("ssh-standby", dialog);
        window.click("applyWithoutStandbys");
        window.click("confirmApply");
        QCOMPARE(window.outcome(), "Applied and verified");
        VERIFY_HAS(labtest::output(*m_lab, {"smpquery", "pkeys", labtest::lidOf(*m_lab, "guest01")}), "0x0010");
    }
};

QTEST_MAIN(SshWindowTest)
#include "tst_sshwindow.moc"
