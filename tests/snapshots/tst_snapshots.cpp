// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/files.h"
#include "fabric/text.h"
#include "tests/support/window.h"
#include "ui/compare/saving.h"
#include "ui/shell/chooser.h"

#include <QSettings>
#include <QTabBar>
#include <QTemporaryDir>
#include <QtEndian>
#include <csignal>

using namespace heddle;
using namespace heddle::testing;
using lab::Lab;
using worker::Target;

namespace {

// With no lab around it, and so no adapter.
labtest::Outcome atDesk(const QString& program, const QStringList& words)
{
    QProcess process;
    process.start(program == "heddlectl" ? lab::findCompanion(program) : program, words);
    process.waitForFinished(patience);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

QJsonObject jsonOf(const labtest::Outcome& outcome)
{
    if (outcome.out.isEmpty())
        qWarning().noquote() << outcome.err;
    return QJsonDocument::fromJson(outcome.out.toUtf8()).object();
}

QStringList differencesIn(const labtest::Outcome& outcome)
{
    QStringList lines;
    const QJsonArray all = jsonOf(outcome).value("differences").toArray();
    for (const auto& each : all) {
        const QJsonObject json = each.toObject();
        const QJsonArray ports = json["ports"].toArray();
        QStringList names;
        for (const auto& port : ports)
            names << port.toObject().value("name").toString();
        names.sort();
        lines << QStringList{json["kind"].toString(),
                             json["subject"]["name"].toString(json["subject"]["mgid"].toString()),
                             names.size() > 3 ? QString::number(names.size()) : names.join(u','),
                             json["before"].toString(), json["after"].toString()}
                     .join(u'|');
    }
    return lines;
}

QByteArray contentOf(const QString& path)
{
    return readFile(path, 1 << 24).value();
}

void store(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

void edit(const Lab& lab, const QString& name, const QByteArray& from, const QByteArray& to)
{
    QByteArray bytes = contentOf(lab.folder() + u'/' + name);
    QVERIFY(bytes.contains(from));
    store(lab.folder() + u'/' + name, bytes.replace(from, to));
}

void answer(Window& window, const QString& path)
{
    const QPointer dialog = window.child<QFileDialog>();
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    EVENTUALLY(!dialog);
}

ui::MainWindow* windowTitled(const QString& title)
{
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (widget->isVisible() && widget->windowTitle() == title + " — Heddle")
            return qobject_cast<ui::MainWindow*>(widget);
    }
    return nullptr;
}

} // namespace

class SnapshotsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<Lab> m_lab;
    QString m_before = m_folder.filePath("before.heddle");

    static bool save(const Lab& lab, const QString& path, const QStringList& options = {})
    {
        const auto outcome = labtest::run(lab, QStringList{"heddlectl", "snapshot", "save", path} + options);
        if (outcome.status != 0)
            qWarning().noquote() << outcome.err;
        return outcome.status == 0;
    }

    static QStringList changesSince(const Lab& lab, const QString& path)
    {
        return differencesIn(labtest::run(lab, {"heddlectl", "snapshot", "compare", path, "--json"}));
    }

    static void answersAsLive(const Lab& lab, const QString& path)
    {
        for (const QString command :
             {"topology", "vfabrics", "vfabrics --service-id 0x01111234", "multicast", "lanes --audit",
              "lanes leaf01 --read sa", "lanes gpu001 --read sa --compare-config",
              "health --check lanes --check multicast --check counters"}) {
            const QStringList words = command.split(u' ') << "--json";
            QJsonObject live = jsonOf(labtest::run(lab, QStringList("heddlectl") + words));
            QJsonObject saved = jsonOf(atDesk("heddlectl", words + QStringList{"--from", path}));
            live.remove("source");
            saved.remove("source");
            QVERIFY2(!live.isEmpty() && saved == live, qPrintable(command));
        }
        QCOMPARE(changesSince(lab, path), QStringList());
    }

private slots:
    void initTestCase()
    {
        m_lab = labtest::start({.preset = "tiny"});
        VERIFY_OK(m_lab->setCounter("leaf01", 2, "SymbolErrorCounter", 77));
        QVERIFY(save(*m_lab, m_before, {"--counters"}));
    }

    void givesTheSameAnswersAsInfiniBand() { answersAsLive(*m_lab, m_before); }

    void givesTheSameAnswersAsOmniPath()
    {
        const auto lab = labtest::start({.preset = "omni-path"});
        const QString path = m_folder.filePath("opa.heddle");
        QVERIFY(save(*lab, path, {"--counters"}));
        answersAsLive(*lab, path);

        edit(*lab, "opafm.xml", "<Standby>1</Standby>", "<Standby>0</Standby>");
        QCOMPARE(kill(static_cast<pid_t>(lab->managerPid()), SIGHUP), 0);
        const QRegularExpression added("^(vfabric|members)-added\\|Analytics");
        QVERIFY(QTest::qWaitFor([&] { return changesSince(*lab, path).filter(added).size() == 2; }, patience));
    }

    void holdsNoKey()
    {
        const auto lab = labtest::start({.preset = "tiny", .mKey = 0x5ec2e7a11ce5b0b5, .protectionLevel = 1});
        const QString path = m_folder.filePath("keys.heddle");
        QVERIFY(save(*lab, path, {"--source", "smp", "--read", "smp"}));
        const QString text = atDesk("gzip", {"-dc", path}).out;
        QVERIFY(text.contains("m_key%20********") && text.contains("portInfo=") && text.contains("membersKnown=1"));
        int keys = 0;
        const QString options = contentOf(lab->folder() + "/opensm.conf");
        for (const auto& match : QRegularExpression(R"(\n\w+_key 0x(\w+))").globalMatch(options)) {
            const quint64 key = match.captured(1).toULongLong(nullptr, 16);
            for (const QString& spelling :
                 {QString::number(key, 16), QString::number(qbswap(key), 16), QString::number(key)})
                QVERIFY(!text.contains(spelling, Qt::CaseInsensitive));
            ++keys;
        }
        QCOMPARE(keys, 3);
    }

    void whatWasNotSavedIsUnknown()
    {
        const QString path = m_folder.filePath("brief.heddle");
        QVERIFY(save(*m_lab, path, {"--no-lanes"}));
        const auto refusal = [&](const QStringList& words) {
            const labtest::Outcome outcome = atDesk("heddlectl", words + QStringList{"--from", path});
            return outcome.status == 1 ? outcome.err : QString();
        };
        QVERIFY(refusal({"lanes", "--audit"}).contains("saved without lane tables"));
        QVERIFY(refusal({"counters"}).contains("No counters had been read"));
        QVERIFY(refusal({"path", "gpu001", "gpu002"}).contains("no unicast routes"));
        const QJsonObject json = jsonOf(atDesk("heddlectl", {"snapshot", "compare", m_before, path, "--json"}));
        QCOMPARE(json["compared"]["lanes"], "no");
        QCOMPARE(json["compared"]["members"], "all");
        QCOMPARE(json["differences"], QJsonArray());
    }

    void comparesWithEachFormOfIbnetdiscover()
    {
        for (const QStringList& form : {QStringList(), {"-f"}, {"-p"}, {"-g"}, {"-s"}}) {
            const QString path = m_folder.filePath("topology.txt");
            store(path, labtest::output(*m_lab, QStringList("ibnetdiscover") + form).toUtf8());
            const QJsonObject json = jsonOf(atDesk("heddlectl", {"snapshot", "compare", path, m_before, "--json"}));
            QCOMPARE(json["differences"], QJsonArray());
            QCOMPARE(json["compared"]["cables"], "all");
        }
    }

    void savesOpensAndShowsEveryPage()
    {
        const QString path = m_folder.filePath("window.heddle");
        QStringList groups;
        {
            Window live(*m_lab);
            live.goTo("multicast");
            EVENTUALLY(!rowsOf(live.child<ui::TableView>("groups")).isEmpty());
            groups = rowsOf(live.child<ui::TableView>("groups"));
            live.goTo("counters");
            live.child<QAbstractButton>("checkErrors")->click();
            EVENTUALLY(!live.child<QLabel>("counterStatus")->text().isEmpty());
            live.chooseMenu("Fabric", "Save Snapshot");
            answer(live, m_folder.filePath("window"));
            EVENTUALLY(live.child<ui::Banner>("message")->text() == "Saved " + path + u'.');

            live.chooseMenu("Fabric", "Open Snapshot or File");
            answer(live, path);
            EVENTUALLY(windowTitled("window.heddle"));
            QVERIFY(live.isVisible());
            delete windowTitled("window.heddle");
        }
        Window window({.kind = Target::Kind::File, .file = path});
        window.child<QAbstractButton>("runAll")->click();
        EVENTUALLY(window.context().findings().contains("lanes") && window.context().findings().contains("multicast"));
        EVENTUALLY(window.context().findings().contains("counters") &&
                   std::ranges::any_of(window.context().findings().at("counters"),
                                       [](const Finding& finding) { return finding.message.contains("77"); }));
        window.screenshot("snapshot-overview");
        window.goTo("multicast");
        EVENTUALLY(rowsOf(window.child<ui::TableView>("groups")) == groups);
        window.goTo("vfabrics");
        EVENTUALLY(rowsOf(window.child<ui::TableView>("vfabrics")).size() == 4);
        window.context().open(PortRef{labtest::node(*m_lab, "leaf01").guid, 1}, "lanes");
        EVENTUALLY(window.child<QLabel>("lanesTitle")->text() == "Out of leaf01 port 1, read from the SA");
        for (const QString& page : window.pages().ids()) {
            window.goTo(page);
            window.screenshot("snapshot-" + page);
        }
    }

    void cancellingLeavesNoFile()
    {
        Window window(*m_lab);
        window.chooseMenu("Fabric", "Save Snapshot");
        // A stopped manager answers nothing, so the saving is still under way.
        const auto manager = static_cast<pid_t>(m_lab->managerPid());
        QCOMPARE(kill(manager, SIGSTOP), 0);
        const auto resume = qScopeGuard([manager] { kill(manager, SIGCONT); });
        answer(window, m_folder.filePath("cancelled"));
        auto* saver = window.child<ui::SnapshotSaver>();
        QVERIFY(saver->isVisible() && saver->isSaving());
        window.screenshot("snapshot-saving");
        window.child<QAbstractButton>("cancelSaving")->click();
        QVERIFY(saver->isHidden() && !saver->isSaving());
        kill(manager, SIGCONT);
        EVENTUALLY(window.context().worker().status().activity.isEmpty());
        QCOMPARE(QDir(m_folder.path()).entryList({"cancelled*"}), QStringList());
    }

    void opensALabBesideAFile()
    {
        Window window({.kind = Target::Kind::File, .file = m_before});
        window.chooseMenu("Fabric", "Open Fabric");
        auto* chooser = window.child<ui::Chooser>();
        for (QComboBox* box : chooser->findChildren<QComboBox*>())
            box->setCurrentIndex(std::max(box->findText("tiny"), box->currentIndex()));
        for (QPushButton* button : chooser->findChildren<QPushButton*>()) {
            if (button->text().remove(u'&') == "Start the Lab")
                button->click();
        }
        const std::unique_ptr<ui::MainWindow> lab(windowTitled("Lab: tiny"));
        QVERIFY(lab);
        EVENTUALLY(lab->context().snapshot()->keysRead);
        QCOMPARE(lab->context().snapshot()->topology->nodes().size(), 12);
        QVERIFY(window.isVisible() && window.context().snapshot()->recording);
    }

    void remembersItsLayout()
    {
        const Target target{.kind = Target::Kind::File, .file = m_before};
        QList<int> sizes;
        QSize size;
        {
            Window window(target);
            window.goTo("topology");
            window.resize(window.minimumSizeHint().expandedTo({790, 712}));
            size = window.size();
            auto* splitter = window.centralWidget()->findChild<QSplitter*>({}, Qt::FindDirectChildrenOnly);
            splitter->setSizes({splitter->width() / 2, splitter->width() / 2});
            sizes = splitter->sizes();
            QVERIFY(window.close());
        }
        ui::MainWindow again(target);
        again.show();
        QCOMPARE(again.pages().currentId(), "topology");
        QCOMPARE(again.height(), size.height());
        again.resize(size); // the screen may be narrower than a window is restored on
        auto* splitter = again.centralWidget()->findChild<QSplitter*>({}, Qt::FindDirectChildrenOnly);
        QTRY_COMPARE(splitter->sizes(), sizes);
    }

    // This one changes the lab, so it comes last.
    void findsWhatWasDoneToTheLab()
    {
        Window window(*m_lab);
        window.goTo("compare");
        window.screenshot("compare-empty");
        const Gid mgid = parseGid("ff12:401b:8010::1").value();
        VERIFY_OK(m_lab->unplug("guest01"));
        VERIFY_OK(m_lab->unplug("leaf01", 8));
        VERIFY_OK(m_lab->leave("gpu002", mgid));
        VERIFY_OK(m_lab->join("gpu001", parseGid("ff12:401b:8010::99").value()));
        edit(*m_lab, "partitions.conf", "storage=0x0020, sl=2 :",
             "storage=0x0020, sl=2 : " + text(labtest::node(*m_lab, "gpu003").portGuid).toLatin1() + "=full,");
        edit(*m_lab, "opensm.conf", "qos_ca_sl2vl 0,1,2,", "qos_ca_sl2vl 0,1,3,");
        QCOMPARE(kill(static_cast<pid_t>(m_lab->managerPid()), SIGHUP), 0);

        const QStringList expected{"node-removed|guest01||adapter GUID|",
                                   "cable-removed|guest01|leaf02 port 5|200 Gb/s (4x HDR)|",
                                   "cable-removed|leaf01 port 8|spine01 port 2|200 Gb/s (4x HDR)|",
                                   "members-added|storage|gpu003||full",
                                   "map-changed|gpu001|8|SL 2 → VL2|SL 2 → VL3",
                                   "group-left|ff12:401b:8010::1|gpu002|full|",
                                   "group-added|ff12:401b:8010::99|||MLID N",
                                   "group-joined|ff12:401b:8010::99|gpu001||full"};
        // The MLID is the manager's choice, and so is what becomes of the group that only guest01 was in.
        const auto plain = [](QStringList lines) {
            lines.removeIf([](const QString& line) { return line.startsWith("group-removed|ff12:601b"); });
            return lines.replaceInStrings(QRegularExpression("0x\\w{16}"), "GUID")
                .replaceInStrings(QRegularExpression("0xc\\w{3}"), "N");
        };
        QStringList found;
        const bool seen =
            QTest::qWaitFor([&] { return (found = plain(changesSince(*m_lab, m_before))) == expected; }, patience / 4);
        QVERIFY2(seen, qPrintable(found.join(u'\n')));
        const QString after = m_folder.filePath("after.heddle");
        QVERIFY(save(*m_lab, after));
        const labtest::Outcome files = atDesk("heddlectl", {"snapshot", "compare", m_before, after, "--json"});
        QCOMPARE(plain(differencesIn(files)), expected);
        const labtest::Outcome table =
            atDesk("heddlectl", {"snapshot", "compare", m_before, after, "--fail-on-change"});
        QCOMPARE(table.status, 1);
        QVERIFY2(table.out.contains(QRegularExpression("Members added +storage +gpu003 ")), qPrintable(table.out));

        window.chooseMenu("Fabric", "Compare With");
        answer(window, m_before);
        auto* rows = window.child<ui::TableView>("differences");
        EVENTUALLY(rowsOf(rows).size() == differencesIn(files).size());
        QVERIFY(clickRow(rows, "Members added"));
        QVERIFY(window.context().selection() == Subject(PKey(0x20)));
        window.screenshot("compare");
        window.child<QTabBar>("areas")->setCurrentIndex(2);
        EVENTUALLY(rowsOf(rows).size() == 2);
        QVERIFY(clickRow(rows, "guest01"));
        window.screenshot("compare-cables");
        QTest::keyClick(rows->view(), Qt::Key_Return);
        QCOMPARE(window.pages().currentId(), "topology");
        QVERIFY(window.context().selection() == Subject(PortRef{labtest::node(*m_lab, "leaf02").guid, 5}));

        // The earlier of two files is the first side, whichever is open.
        Window desk({.kind = Target::Kind::File, .file = m_before});
        desk.chooseMenu("Fabric", "Compare With");
        answer(desk, after);
        EVENTUALLY(rowsOf(desk.child<ui::TableView>("differences")).value(0).startsWith("Node removed | guest01"));
    }
};

QTEST_MAIN(SnapshotsTest)
#include "tst_snapshots.moc"
