// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/window.h"
#include "ui/widgets/banner.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTabBar>
#include <QTimer>
#include <QTreeWidget>

using namespace heddle;
using namespace heddle::testing;

class ServicesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;
    std::unique_ptr<Window> m_window;

    void type(const QString& field, const QString& words)
    {
        QWidget* editor = m_window->child(field);
        QTest::keySequence(editor, QKeySequence::SelectAll);
        QTest::keyClick(editor, Qt::Key_Delete);
        QTest::keyClicks(editor, words);
        while (QWidget* completions = QApplication::activePopupWidget())
            completions->close();
    }

    void click(const QString& button) { QTest::mouseClick(m_window->child(button), Qt::LeftButton); }
    bool enabled(const QString& button) { return m_window->child(button)->isEnabled(); }
    QString remark(const QString& field) { return m_window->child<QLabel>(field + "Remark")->text(); }
    ui::TableView* table(const QString& name) { return m_window->child<ui::TableView>(name); }
    QString row(const QString& name, int index = 0) { return rowsOf(table(name)).value(index); }
    QString banner(const QString& name) { return m_window->child<ui::Banner>(name)->text(); }

    QString inspected()
    {
        QStringList lines;
        for (QTreeWidgetItemIterator item(m_window->child("inspector")->findChild<QTreeWidget*>()); *item; ++item)
            lines << (*item)->text(0) + '=' + (*item)->text(1);
        return lines.join('\n');
    }

    void showTab(int index)
    {
        auto* tabs = m_window->child("servicesPage")->findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }

    void send(const QString& target, const QString& id)
    {
        type("target", target);
        type("queryId", id);
        EVENTUALLY(enabled("send"));
        click("send");
    }

    // Another host asks the window's.
    std::unique_ptr<QProcess> askFrom(const QString& host, const QString& id, const QString& words = "hi")
    {
        auto client = std::make_unique<QProcess>();
        client->setProcessEnvironment(m_lab->environment(host));
        client->start(QCoreApplication::applicationDirPath() + "/heddlectl",
                      {"sidr", "query", "--json", "mgmt01", id, "--text", words, "--timeout", "60000"});
        return client;
    }

    static QJsonObject answerTo(QProcess& client)
    {
        (void)QTest::qWaitFor([&] { return client.state() == QProcess::NotRunning; }, patience);
        return QJsonDocument::fromJson(client.readAllStandardOutput()).object();
    }

private slots:
    void initTestCase()
    {
        m_lab = labtest::start({});
        m_window = std::make_unique<Window>(*m_lab);
        m_window->goTo("services");
        m_window->screenshot("services-empty");
    }

    void queryFieldsAreCheckedAsTyped()
    {
        type("target", "storage99");
        EVENTUALLY(remark("target").contains("No node"));
        type("queryId", "0x0111g");
        QVERIFY(remark("queryId").startsWith("A service ID has"));
        type("vfabric", "tenant_blue");
        QCOMPARE(remark("vfabric"), "The local port does not hold P_Key 0x0100.");
        QTest::keyClick(m_window->child("queryDataForm"), Qt::Key_Down);
        type("queryData", "c0 fe");
        QVERIFY(remark("queryData").contains("overwrites the first byte"));
        m_window->screenshot("services-mistakes");

        type("target", "storage01");
        QCOMPARE(remark("target"), "storage01, LID " + labtest::lidOf(*m_lab, "storage01"));
        type("queryId", "udp:4660");
        QVERIFY(remark("queryId").startsWith("0x0000000001111234"));
        type("vfabric", "storage");
        QCOMPARE(remark("vfabric"), "P_Key 0x0020; our membership is full.");
        QVERIFY(!enabled("send"));
        type("queryData", "00 00 c0 fe");
        QVERIFY(enabled("send"));

        type("target", "192.0.2.1");
        QVERIFY(remark("vfabric").contains("IPoIB"));
        type("vfabric", "");
        type("queryId", "ib:1");
        QVERIFY(remark("queryId").contains("only IDs of the form udp:PORT"));
        QVERIFY(!enabled("send"));
        type("queryData", "");
    }

    void aListedServiceAnswers()
    {
        QMenu* menu = m_window->child<QPushButton>("records")->menu();
        menu->popup({});
        EVENTUALLY(menu->actions().at(0)->isEnabled());
        QCOMPARE(menu->actions().at(0)->text(), "job-launcher: udp:4660 on storage01");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(0)).center());
        QTest::keyClick(m_window->child("queryId"), Qt::Key_Return);
        EVENTUALLY(row("queries").contains("storage01 | udp:4660 | Default | answered"));
        QVERIFY(row("queries").contains("QPN 0x000148, Q_Key 0x01234567"));
        EVENTUALLY(inspected().contains("Private data=“launcher ready”"));
        QVERIFY(inspected().contains("SL=5"));
        type("vfabric", "");
    }

    void outcomesStayApart()
    {
        send("storage01", "0x1122334455667788");
        EVENTUALLY(row("queries").contains("service ID not supported"));
        QVERIFY(row("queries").contains("| rejected |"));
        type("timeout", "0.2");
        send("storage02", "udp:4660");
        EVENTUALLY(row("queries").contains("| silent |"));
        QVERIFY(banner("verdict").startsWith("No reply from storage02"));
        send("fe80::1", "udp:4660");
        EVENTUALLY(row("queries").contains("| failed |"));
        QVERIFY(banner("verdict").startsWith("The SA has no path"));
    }

    void queriesRunSideBySide()
    {
        type("timeout", "60");
        send("storage02", "udp:1");
        send("storage01", "udp:4660");
        EVENTUALLY(row("queries").contains("| answered |"));
        QVERIFY(row("queries", 1).contains("waiting"));
        QVERIFY(!enabled("cancel"));
        EVENTUALLY(inspected().contains("Outcome=answered"));
        m_window->screenshot("services-query");

        QVERIFY(clickRow(table("queries"), "waiting…"));
        click("cancel");
        QVERIFY(row("queries", 1).contains("| cancelled |"));
        QVERIFY(clickRow(table("queries"), "rejected"));
        click("repeat");
        EVENTUALLY(row("queries").contains("0x1122334455667788") && row("queries").contains("| rejected |"));
        QCOMPARE(rowsOf(table("queries")).size(), 7);
    }

    void theKernelsLimitsShowBeforeRegistering()
    {
        showTab(1);
        type("qpn", "0x42");
        type("serveId", "0x1122334455667788");
        QVERIFY(remark("serveId").startsWith("Linux serves only"));
        QVERIFY(!enabled("register"));
        type("serveId", "udp:80");
        QVERIFY(remark("serveId").contains("below 1024"));
        type("qkey", "0");
        QVERIFY(remark("qkey").contains("in place of Q_Key 0"));
        QVERIFY(!enabled("register"));
        type("qkey", "0xbadcafe");
        QVERIFY(remark("qkey").contains("accepts only 0x01234567"));
        type("serveData", QString(137, u'x'));
        QVERIFY(remark("serveData").contains("136"));
        QVERIFY(!enabled("register"));
    }

    void answersAutomatically()
    {
        type("serveId", "udp:7000");
        type("serveData", "ok");
        click("register");
        EVENTUALLY(row("services").startsWith("udp:7000 | answering"));
        const QJsonObject answer = answerTo(*askFrom("gpu001", "udp:7000", "<b>x</b>"));
        QCOMPARE(answer["qpn"], 0x42);
        QCOMPARE(answer["qkey"], 0xbadcafe);
        QCOMPARE(answer["privateData"], "6f6b");
        EVENTUALLY(row("requests").endsWith("udp:7000 | gpu001 | accepted | “<b>x</b>”"));

        type("serveId", "0x01111b58");
        QCOMPARE(remark("serveId"), "This service ID is registered already.");
        QVERIFY(!enabled("register"));
    }

    void holdsRequestsUntilDecidedOrDeregistered()
    {
        type("serveId", "ib:7001");
        QTest::keyClick(m_window->child("mode"), Qt::Key_Down);
        click("register");
        EVENTUALLY(row("services", 1).startsWith("ib:7001 | holding"));
        const auto accepted = askFrom("gpu001", "ib:7001", "first");
        const auto rejected = askFrom("gpu002", "ib:7001", "second");
        const auto left = askFrom("gpu003", "ib:7001", "third");
        EVENTUALLY(rowsOf(table("requests")).filter("| held |").size() == 3);

        QVERIFY(clickRow(table("requests"), "“first”"));
        EVENTUALLY(inspected().contains("Private data=“first”"));
        m_window->screenshot("services-serve");
        click("accept");
        QCOMPARE(answerTo(*accepted)["outcome"], "answered");
        QVERIFY(!enabled("reject"));
        QVERIFY(clickRow(table("requests"), "“second”"));
        click("reject");
        QCOMPARE(answerTo(*rejected)["status"], 2);
        QVERIFY(row("services", 1).endsWith("| 1 | 1 | 1"));

        QVERIFY(clickRow(table("services"), "ib:7001"));
        click("deregister");
        QCOMPARE(answerTo(*left)["status"], 2);
        QCOMPARE(rowsOf(table("requests")).filter("| held |"), QStringList());
        QCOMPARE(answerTo(*askFrom("gpu001", "ib:7001"))["status"], 1);
    }

    void aRefusedServiceSaysWhy()
    {
        // The first window holds this host's one connection manager.
        const auto first = std::exchange(m_window, std::make_unique<Window>(*m_lab));
        m_window->goTo("services");
        showTab(1);
        type("serveId", "udp:7002");
        type("qpn", "5");
        click("register");
        EVENTUALLY(banner("problem").startsWith("udp:7002 was not registered. In the lab one program"));
        QCOMPARE(rowsOf(table("services")), QStringList());
    }

    void cleanupTestCase()
    {
        m_window.reset();
        m_lab.reset();
    }
};

QTEST_MAIN(ServicesTest)
#include "tst_services.moc"
