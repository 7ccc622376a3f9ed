// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/window.h"
#include "ui/notices/rules.h"
#include "ui/plot/timeplot.h"
#include "worker/noticelog.h"

#include <QDBusMessage>
#include <QDBusServer>
#include <QDBusVirtualObject>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QTemporaryDir>

using namespace heddle;
using namespace heddle::testing;

namespace {

qsizetype rowsWith(const ui::TableView* table, const QString& pattern)
{
    return rowsOf(table).filter(QRegularExpression(pattern)).size();
}

void click(QWidget* widget)
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
}

void retype(QLineEdit* field, const QString& text)
{
    field->clear();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

void choose(QComboBox* box, const QString& text)
{
    QTest::keyClick(box, Qt::Key_Home);
    for (int i = 0; i < box->count() && box->currentText() != text; ++i)
        QTest::keyClick(box, Qt::Key_Down);
}

bool clickNotice(ui::TableView* table, const QString& words)
{
    const QString row = rowsOf(table).filter(words).value(0);
    return !row.isEmpty() && clickRow(table, row.section(" | ", 2, 2));
}

bool inspects(Window& window, const QString& words)
{
    return std::ranges::any_of(window.child("inspector")->findChildren<QLabel*>(),
                               [&](const QLabel* label) { return label->text().contains(words); });
}

// Stands in for the desktop's notification service.
struct Desktop : QDBusVirtualObject {
    QString introspect(const QString&) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& connection) override
    {
        call = message;
        return connection.send(message.createReply(42U));
    }

    QDBusMessage call;
};

} // namespace

class NoticesPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;

private slots:
    void initTestCase() { m_lab = labtest::start({}); }

    void init() { QVERIFY(QDir(m_lab->folder() + "/notices").removeRecursively()); }

    void showsAnUnpluggedHost()
    {
        Window window(*m_lab);
        window.goTo("vfabrics");
        auto* vfabrics = window.child<ui::TableView>("vfabrics");
        auto* members = window.child<ui::TableView>("members");
        EVENTUALLY(clickRow(vfabrics, "tenant_blue"));
        EVENTUALLY(rowsWith(vfabrics, R"(^tenant_blue \| 0x0100 \| 16 )") == 1 && rowsWith(members, "^gpu087") == 1);
        EVENTUALLY(clickRow(vfabrics, "compute") && rowsWith(members, "^gpu020") == 1);
        const QString before = rowsOf(vfabrics).filter(QRegularExpression("^compute")).value(0);

        window.chooseMenu("Lab", "Unplug");
        QWidget* field = window.child<QDialog>("labDialog")->focusWidget();
        QTest::keyClicks(field, "gpu020");
        QTest::keyClick(field, Qt::Key_Return);

        auto* strip = window.child<ui::TableView>("latestNotices");
        QVERIFY(strip->isVisible());
        EVENTUALLY(rowsWith(strip, R"(warning \| gpu020 left the fabric; was on leaf02 port 4$)") == 1);
        EVENTUALLY(rowsWith(members, "^gpu020") == 0);
        QCOMPARE(rowsOf(vfabrics).filter(QRegularExpression("^compute")).value(0).section(" | ", 2, 2).toInt(),
                 before.section(" | ", 2, 2).toInt() - 1);
        window.screenshot("strip");

        window.goTo("notices");
        auto* notices = window.child<ui::TableView>("notices");
        QVERIFY(!strip->isVisible());
        EVENTUALLY(clickNotice(notices, "gpu020 left the fabric"));
        EVENTUALLY(inspects(window, "gpu020 left the fabric"));
        VERIFY_OK(m_lab->replug("gpu020"));
        EVENTUALLY(rowsWith(notices, "gpu020 joined the fabric on leaf02 port 4") == 1);
        VERIFY_OK(m_lab->settle());
    }

    void groupsIncidents()
    {
        Window window(*m_lab);
        window.goTo("notices");
        auto* notices = window.child<ui::TableView>("notices");
        const auto findings = [&] {
            const auto found = window.context().findings().find("notices");
            return found == window.context().findings().end() ? std::vector<Finding>() : found->second;
        };
        VERIFY_OK(m_lab->unplug("leaf04"));
        EVENTUALLY(rowsWith(notices, R"(▸ Switch leaf04 is down, with gpu\[049-064\] .*open)") == 1);
        QCOMPARE(rowsWith(notices, "left the fabric"), 0);
        EVENTUALLY(findings().size() == 1 && findings()[0].kind == "dead-switch");
        VERIFY_OK(m_lab->flap("gpu007", 0, 4));
        EVENTUALLY(rowsWith(notices, "The link of gpu007 is flapping: down 4 times") == 1);
        VERIFY_OK(m_lab->raiseTrap("leaf03", 129, 29));
        VERIFY_OK(m_lab->sendReports("mgmt01", 131, 10'000, "storage02"));
        const QString many = QLocale().toString(10'000);
        EVENTUALLY(rowsWith(notices, R"(Flow control updates stopped on storage02.* \| 131 \| )" + many + ' ') == 1);
        QCOMPARE(rowsWith(notices, "Flow control"), 1);
        VERIFY_OK(m_lab->join("gpu001", *parseGid("ff12:401b:8010::77")));
        VERIFY_OK(m_lab->unplug("login02"));
        VERIFY_OK(m_lab->unplug("leaf01", 30));
        EVENTUALLY(rowsWith(notices, "The link between leaf01 port 30 and spine.* went down") == 1);
        EVENTUALLY(findings().size() == 2);

        EVENTUALLY(clickNotice(notices, "login02 left"));
        click(window.child("acknowledge"));
        QWidget* note = window.child<QInputDialog>()->findChild<QLineEdit*>();
        QTest::keyClicks(note, "ticket 4711");
        QTest::keyClick(note, Qt::Key_Return);
        EVENTUALLY(rowsWith(notices, "login02 left.*✓ ticket 4711") == 1);
        QVERIFY(clickNotice(notices, "is flapping"));
        QTest::keyClick(notices->view(), Qt::Key_Right);
        QCOMPARE(rowsWith(notices, R"(gpu007 left the fabric.* \| 65 \| 4 )"), 1);
        window.screenshot("notices");

        QVERIFY(clickNotice(notices, "Switch leaf04"));
        QTest::keyClick(notices->view(), Qt::Key_Return);
        QCOMPARE(rowsWith(notices, "left the fabric; was on leaf04 port"), 16);
        QTest::keyClick(notices->view(), Qt::Key_Left);
        QCOMPARE(rowsWith(notices, "was on leaf04"), 0);
        for (const char* node : {"leaf04", "login02", "leaf01"})
            VERIFY_OK(m_lab->replug(node));
        EVENTUALLY(rowsWith(notices, "Switch leaf04 went down.*cleared") == 1 && findings().size() == 1);
        VERIFY_OK(m_lab->settle());
    }

    void filtersPausesAndExports()
    {
        Window window(*m_lab);
        window.goTo("notices");
        auto* notices = window.child<ui::TableView>("notices");
        auto& log = worker::NoticeLog::of(window.context().worker());
        const QDateTime earlier = QDateTime::currentDateTimeUtc().addSecs(-7200);
        log.add({{.time = earlier, .trap = {.number = 900}, .summary = "=two hours ago"}});
        for (const char* host : {"gpu001", "gpu002", "gpu090"})
            VERIFY_OK(m_lab->sendReports("mgmt01", 130, 2, host));
        VERIFY_OK(m_lab->sendReports("mgmt01", 145, 1, "storage01"));
        const auto rows = [&] { return rowsOf(notices).size(); };
        EVENTUALLY(rows() == 5);

        const auto check = [&](const char* name, const QString& text, qsizetype expected) {
            auto* field = window.child(name);
            auto* box = qobject_cast<QComboBox*>(field);
            box ? choose(box, text) : retype(static_cast<QLineEdit*>(field), text);
            EVENTUALLY(rows() == expected);
            box ? box->setCurrentIndex(0) : retype(static_cast<QLineEdit*>(field), {});
            EVENTUALLY(rows() == 5);
        };
        check("noticeHosts", "GPU[001-016]", 2);
        check("noticeTraps", "140 - 145, 900", 2);
        check("noticeWords", "Overruns leaf06", 1);
        check("noticeSeverity", "Errors only", 3);
        check("noticeVFabric", "tenant_blue", 1);
        check("noticePeriod", "Last hour", 4);
        retype(window.child<QLineEdit>("noticeHosts"), "gpu[1-");
        QVERIFY(window.child<ui::Banner>("noticeProblem")->text().contains("closing bracket"));
        retype(window.child<QLineEdit>("noticeHosts"), {});

        auto* timeline = window.child<ui::TimePlot>("timeline");
        const int x = timeline->width() / 2;
        EVENTUALLY(timeline->xOf(earlier.toMSecsSinceEpoch()) > 0 && timeline->xOf(earlier.toMSecsSinceEpoch()) < x);
        QTest::mousePress(timeline, Qt::LeftButton, {}, {x, 30});
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, {1, 30});
        EVENTUALLY(rows() == 1 && rowsWith(notices, "two hours ago") == 1);
        window.screenshot("notices-range");
        const QTemporaryDir folder;
        window.child<QToolButton>("export")->menu()->actions().first()->trigger();
        auto* name = window.child<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(folder.filePath("out.csv")); // typing would open the completer, which takes the keys
        QTest::keyClick(name, Qt::Key_Return);
        QFile csv(folder.filePath("out.csv"));
        EVENTUALLY(csv.exists());
        QVERIFY(csv.open(QIODevice::ReadOnly));
        QCOMPARE(csv.readAll().split('\n').mid(1), QByteArrayList({earlier.toString(Qt::ISODateWithMs).toLatin1() +
                                                                       ",info,reported,900,0,,'=two hours ago,,,",
                                                                   ""}));
        QTest::keyClick(timeline, Qt::Key_Escape);
        EVENTUALLY(rows() == 5);

        click(window.child("pause"));
        VERIFY_OK(m_lab->sendReports("mgmt01", 129, 3, "gpu003"));
        EVENTUALLY(window.child<QLabel>("noticeCount")->text() == "Paused; 3 new");
        QCOMPARE(rows(), 5);
        click(window.child("pause"));
        QCOMPARE(rows(), 6);
    }

    // With no rule saved, so that nothing here can reach the desktop or the log of this machine.
    void checksRulesAsTheyAreTyped()
    {
        Window window(*m_lab);
        window.goTo("notices");
        click(window.child("rules"));
        auto* dialog = window.child<ui::RulesDialog>();
        click(window.child("addRule"));
        const auto fields = dialog->findChildren<QLineEdit*>();
        const QPushButton* save = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save);
        QTest::keyClicks(fields[0], "65-");
        QVERIFY(!save->isEnabled());
        QTest::keyClicks(fields[0], "67");
        QTest::keyClicks(fields[1], "storage*");
        QVERIFY(save->isEnabled());
        window.screenshot("notices-rules", dialog);
        QVERIFY(dialog->rules() == std::vector<NoticeRule>({{.traps = "65-67", .hosts = "storage*", .desktop = true}}));
    }

    void notifiesTheDesktopInPlainText()
    {
        const QTemporaryDir folder;
        Desktop desktop;
        QDBusServer server("unix:path=" + folder.filePath("bus"));
        std::optional<QDBusConnection> served;
        connect(&server, &QDBusServer::newConnection, this, [&](const QDBusConnection& connection) {
            served = connection;
            served->registerVirtualObject("/org/freedesktop/Notifications", &desktop);
        });
        const QDBusConnection bus = QDBusConnection::connectToPeer(server.address(), "mock");
        EVENTUALLY(served);
        std::optional<Result<uint>> shown;
        ui::Background background;
        background.run([bus] { return ui::notifyDesktop(bus, Severity::Error, "<b>gpu1</b> left", 7); },
                       [&](const Result<uint>& id) { shown = id; });
        EVENTUALLY(shown);
        QCOMPARE(shown->value_or(0), 42U);
        QCOMPARE(desktop.call.member(), "Notify");
        QCOMPARE(desktop.call.signature(), "susssasa{sv}i"); // as in the Desktop Notifications Specification
        QCOMPARE(desktop.call.arguments()[1].toUInt(), 7U);
        QCOMPARE(desktop.call.arguments()[4].toString(), "&lt;b&gt;gpu1&lt;/b&gt; left");
    }
};

QTEST_MAIN(NoticesPageTest)
#include "tst_noticespage.moc"
