// SPDX-License-Identifier: GPL-3.0-or-later
// The tasks of docs/troubleshooting.md, each by mouse and by keyboard alone.
#include "tests/support/window.h"

#include <QTemporaryFile>

using namespace heddle;
using namespace heddle::testing;

namespace {

constexpr Gid broadcast{0xff12'401b'ffff'0000, 0xffffffff};
const QString refusal = "gpu042 runs at 2.5 Gb/s (1x SDR), and the group needs 40 Gb/s. "
                        "The slow link goes to leaf03 port 10.";

void click(Window& window, const QString& name)
{
    EVENTUALLY(window.child(name)->isVisible() && window.child(name)->isEnabled());
    QTest::mouseClick(window.child(name), Qt::LeftButton);
}

QString answerOf(Window& window)
{
    const auto* answer = window.child<ui::Banner>("joinAnswer");
    return answer->isVisible() ? answer->text() : QString();
}

// With " | " between its cells.
QString currentRow(Window& window, const QString& table)
{
    const auto* found = window.child<ui::TableView>(table);
    return rowsOf(found).value(found->view()->currentIndex().row());
}

} // namespace

class WalkthroughsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;

private slots:
    // The demo's cabling, with one host's link at its slowest.
    void initTestCase()
    {
        QString cabling = labtest::output(*labtest::start({}), {"ibnetdiscover"});
        cabling.replace(QRegularExpression("(\"gpu042\\b[^\"]*\"(?: lid \\d+|\\n.*)) 4xHDR"), "\\1 1xSDR");
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(cabling.toUtf8()) > 0 && file.flush());
        m_lab = labtest::start(
            {.topologyFile = file.fileName(), .partitions = "Default=0x7fff, ipoib, rate=7, mtu=5 : ALL=full ;\n"});
        // The real SA is the judge of who may join.
        VERIFY_OK(m_lab->join("gpu041", broadcast));
        QVERIFY(!m_lab->join("gpu042", broadcast));
    }

    void findsWhyAHostCannotJoinByMouse()
    {
        Window window(*m_lab);
        click(window, "run-multicast");
        auto* findings = window.child<QListView>("findings");
        EVENTUALLY(rowsOf(findings).filter(refusal).size() == 1);
        const auto row = static_cast<int>(rowsOf(findings).indexOf(rowsOf(findings).filter(refusal).front()));
        QTest::mouseClick(findings->viewport(), Qt::LeftButton, {},
                          findings->visualRect(findings->model()->index(row, findings->modelColumn())).center());
        window.screenshot("join-finding");
        QTest::mouseClick(window.child<QToolButton>("showFinding"), Qt::LeftButton);
        EVENTUALLY(answerOf(window) == refusal);
        click(window, "joinCause");
        EVENTUALLY(window.inspected() == "leaf03 port 10");
        QCOMPARE(window.pages().currentId(), "topology");
        window.screenshot("join-cable");

        window.search("gpu041");
        click(window, "ask-multicast");
        EVENTUALLY(answerOf(window).startsWith("gpu041 can join"));
    }

    void findsWhyAHostCannotJoinByKeyboard()
    {
        Window window(*m_lab);
        window.search("gpu042");
        window.press(QKeySequence("Ctrl+J"));
        window.screenshot("questions", window.child("questions"));
        window.press(Qt::Key_J);
        EVENTUALLY(answerOf(window) == refusal);
        EVENTUALLY(currentRow(window, "groups").startsWith("IPoIB broadcast | Default"));
        EVENTUALLY(
            rowsOf(window.child<ui::TableView>("refusals")).value(0).startsWith("gpu042 | Active | 2.5 Gb/s, needs"));
        window.screenshot("cannot-join");
        window.press(QKeySequence("Alt+S"));
        EVENTUALLY(window.inspected() == "leaf03 port 10");
    }

    void saysThatThereIsNoBroadcastGroup()
    {
        const auto lab =
            labtest::start({.preset = "tiny", .partitions = "Default=0x7fff : ALL=full ;\n", .qosPolicy = ""});
        // The lab's hosts make a group that is missing, and it ends with its last member.
        for (const lab::NodeSummary& node : lab->nodes().value_or(std::vector<lab::NodeSummary>())) {
            if (!node.isSwitch)
                VERIFY_OK(lab->leave(node.name, broadcast));
        }
        Window window(*lab);
        window.search("gpu001");
        window.press(QKeySequence("Ctrl+J, J"));
        EVENTUALLY(window.child<ui::Banner>("message")->text().startsWith("No IPoIB broadcast group is known"));
    }

    void findsTheBadCable_data()
    {
        QTest::addColumn<bool>("mouse");
        QTest::addColumn<QString>("leaf");
        QTest::addColumn<int>("spinePort");
        QTest::newRow("mouse") << true << "leaf05" << 9;
        QTest::newRow("keyboard") << false << "leaf06" << 11;
    }

    // A cable between two switches goes down again and again, and its far end counts errors.
    void findsTheBadCable()
    {
        QFETCH(bool, mouse);
        QFETCH(QString, leaf);
        QFETCH(int, spinePort);
        const QString near = leaf + " port 27";
        const QString far = QString("spine02 port %1").arg(spinePort);
        const PortRef end{labtest::node(*m_lab, leaf).guid, 27};
        Window window(*m_lab);
        const auto isPlugged = [&] {
            return static_cast<bool>(window.context().snapshot()->topology->port(end).port->peer);
        };
        VERIFY_OK(m_lab->setCounter("spine02", spinePort, "SymbolErrorCounter", 4711));

        VERIFY_OK(m_lab->flap("gpu090"));
        for (int time = 0; time < 3; ++time) {
            VERIFY_OK(m_lab->unplug(leaf, 27));
            EVENTUALLY(!isPlugged());
            VERIFY_OK(m_lab->replug(leaf, 27));
            VERIFY_OK(m_lab->settle());
            EVENTUALLY(isPlugged());
        }
        const QString incident = "▸ The link of " + near + " is flapping: down 3 times";
        EVENTUALLY(rowsOf(window.child<QListView>("findings"))
                       .filter(incident.mid(2))
                       .filter("Its cable goes to " + far)
                       .size() == 1);
        window.screenshot("cable-overview");

        mouse ? void(window.goTo("notices")) : window.press(QKeySequence("Ctrl+5"));
        auto* notices = window.child<ui::TableView>("notices");
        EVENTUALLY(rowsOf(notices).value(0).contains(incident));
        if (mouse) {
            QVERIFY(clickRow(notices, incident));
        } else {
            QVERIFY(window.tabTo(notices->view()));
            window.press(Qt::Key_Down);
        }
        EVENTUALLY(window.inspected() == incident.mid(2));
        QVERIFY(!window.child("inspector")->findChild<QTreeWidget*>()->findItems(far, Qt::MatchRecursive, 1).isEmpty());
        window.screenshot(mouse ? "bad-cable" : "bad-cable-keys");

        mouse ? click(window, "ask-counters") : window.press(QKeySequence("Ctrl+J, E"));
        EVENTUALLY(currentRow(window, "portErrors").startsWith(far + " | " + near));
        QVERIFY(currentRow(window, "portErrors").contains("SymbolErrorCounter 4711"));
        window.screenshot("cable-errors");

        mouse ? click(window, "ask-notices") : window.press(QKeySequence("Ctrl+J, N"));
        EVENTUALLY(rowsOf(notices).filter("gpu090").isEmpty() && !rowsOf(notices).filter(incident).isEmpty());
        window.screenshot("cable-notices");

        mouse ? click(window, "ask-topology") : window.press(QKeySequence("Ctrl+J, M"));
        EVENTUALLY(window.child("map")->accessibleDescription().startsWith("spine02"));
        window.screenshot("cable-map");
    }

    void asksWhetherAHostCanReachAnother()
    {
        Window window(*m_lab);
        window.search("gpu001");
        window.press(QKeySequence("Ctrl+J, T"));
        window.type("gpu042");
        EVENTUALLY(rowsOf(window.child<ui::TableView>("hops")).join(u'\n').contains("gpu042"));
        window.press(Qt::Key_Escape);

        window.search("gpu002");
        click(window, "ask-vfabrics");
        QCOMPARE(window.child<QLineEdit>("reachFrom")->text(), "gpu002");
        window.type("gpu042");
        QCOMPARE(window.child<QLineEdit>("reachTo")->text(), "gpu042");
        window.screenshot("reach");
    }
};

QTEST_MAIN(WalkthroughsTest)
#include "tst_walkthroughs.moc"
