// SPDX-License-Identifier: GPL-3.0-or-later
// Any host can set its own description. Wherever one is shown, it is text and nothing else.
#include "fabric/text.h"
#include "tests/support/window.h"
#include "worker/counterwatch.h"

#include <QComboBox>
#include <QHelpEvent>
#include <QJsonDocument>
#include <QTabBar>
#include <QTextDocument>
#include <QToolTip>

using namespace heddle;
using namespace heddle::testing;

namespace {

constexpr char markup[] = "<b>x</b>";
constexpr char formula[] = "=1+1";
constexpr char escapes[] = "\x1b[31m\"red\\\x07\n";
constexpr char spelled[] = "\\x1b[31m";

bool hasControls(const QString& text)
{
    return text.contains(u'\x1b') || text.contains(u'\x07');
}

bool hasFormula(const QString& csv)
{
    return csv.contains(QRegularExpression("(^|[,\\n])\"?=1\\+1"));
}

// What the user gets to read in a window, and what is wrong with it.
struct Reader {
    QString read;
    QStringList faults;

    void take(const QString& where, const QString& text, Qt::TextFormat format)
    {
        QString shown = text;
        const bool rich = format == Qt::AutoText ? Qt::mightBeRichText(text) : format != Qt::PlainText;
        if (rich) {
            QTextDocument document;
            document.setHtml(text);
            shown = document.toPlainText();
        }
        if ((format != Qt::PlainText && text.contains(markup)) || shown.contains("&lt;") || hasControls(shown))
            faults << where + ": " + present::printable(text);
        read += shown + u'\n';
    }

    void takeRows(const QAbstractItemView& view, const QModelIndex& parent = {})
    {
        const QAbstractItemModel& model = *view.model();
        for (int row = 0; row < std::min(model.rowCount(parent), 80); ++row) {
            for (int column = 0; model.index(row, column, parent).isValid(); ++column) {
                const QModelIndex index = model.index(row, column, parent);
                take("cell of " + view.accessibleName(), index.data().toString(), Qt::PlainText);
                take("tip in " + view.accessibleName(), index.data(Qt::ToolTipRole).toString(), Qt::AutoText);
            }
            if (view.inherits("QTreeView"))
                takeRows(view, model.index(row, 0, parent));
        }
    }

    // Maps and plots make their tips on demand.
    void hover(QWidget& widget)
    {
        QString last;
        for (int y = 5; y < widget.height(); y += 14) {
            for (int x = 5; x < widget.width(); x += 24) {
                QHelpEvent event(QEvent::ToolTip, {x, y}, widget.mapToGlobal(QPoint(x, y)));
                QCoreApplication::sendEvent(&widget, &event);
                if (const QString tip = QToolTip::text(); std::exchange(last, tip) != tip)
                    take("tip under the pointer", tip, Qt::AutoText);
            }
        }
    }

    void look(const Window& window, bool withPointer)
    {
        // Tables and the inspector are filled by other threads.
        for (int round = 0; round < 4; ++round) {
            QThreadPool::globalInstance()->waitForDone();
            QTest::qWait(5);
        }
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->window() != &window)
                continue;
            const QString where = widget->metaObject()->className() + (u' ' + widget->objectName());
            take("tip of " + where, widget->toolTip(), Qt::AutoText);
            if (const auto* label = qobject_cast<QLabel*>(widget))
                take(where, label->text(), label->textFormat());
            if (const auto* view = qobject_cast<QAbstractItemView*>(widget); view && !view->inherits("QHeaderView"))
                takeRows(*view);
            if (const auto* table = qobject_cast<ui::TableView*>(widget)) {
                const QString csv = present::csvText(table->table(), present::arrange(table->table(), {}, -1, false));
                if (hasFormula(csv) || hasControls(csv))
                    faults << "CSV of " + where;
            }
            if (withPointer && widget->height() > 100 && !widget->findChild<QWidget*>() &&
                !qobject_cast<QAbstractItemView*>(widget->parent()))
                hover(*widget);
        }
    }
};

} // namespace

class LiteralTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;
    QStringList m_guids; // of the nodes with markup, a formula and escapes, and of a switch with markup

private slots:
    void initTestCase()
    {
        m_lab = labtest::start({.preset = "tiny"});
        const std::pair<const char*, QByteArray> descriptions[] = {{"gpu001", markup},
                                                                   {"gpu002", formula},
                                                                   {"storage01", escapes},
                                                                   {"leaf01", QByteArray(markup) + "leaf\x1b[2J"},
                                                                   {"sm01", QByteArray(markup) + "sm\x1b[2J"}};
        for (const auto& [name, description] : descriptions) {
            m_guids << text(labtest::node(*m_lab, name).guid);
            VERIFY_OK(m_lab->setCounter(name, 1, "SymbolErrorCounter", 70'000));
            VERIFY_OK(m_lab->setDescription(name, description));
        }
        EVENTUALLY(labtest::output(*m_lab, {"saquery", "NR"}).count(markup) == 3);
    }

    void showsDescriptionsLiterallyOnEveryPage()
    {
        Window window(*m_lab);
        auto& watch = worker::CounterWatch::of(window.context().worker());
        watch.start();
        for (const QString& guid : m_guids.first(3))
            VERIFY_OK(m_lab->sendReports(m_lab->host(), 64, 1, guid));
        EVENTUALLY(!watch.activity()->ports.empty());
        QStringList faults;
        for (const QString& id : window.pages().ids()) {
            const ui::Page* page = window.goTo(id);
            Reader reader;
            for (const QString& guid : m_guids.first(4)) {
                window.context().open(PortRef{*parseGuid(guid.toStdString()), 1}, id);
                reader.look(window, guid == m_guids.first());
            }
            window.screenshot("literal-" + id);
            for (QTabBar* tabs : page->findChildren<QTabBar*>()) {
                for (int tab = tabs->count() - 1; tab >= 0; --tab) {
                    tabs->setCurrentIndex(tab);
                    for (ui::TableView* table : page->findChildren<ui::TableView*>())
                        table->selectFirstRow();
                    reader.look(window, true);
                }
            }
            if (auto* view = page->findChild<QComboBox*>("counterView")) {
                view->setCurrentIndex(1);
                reader.look(window, true);
            }
            for (const char* wanted : {markup, formula, spelled}) {
                if (!reader.read.contains(wanted))
                    reader.faults << QString("nothing shows ") + wanted;
            }
            reader.faults.removeDuplicates();
            for (const QString& fault : reader.faults)
                faults << id + ": " + fault;
        }
        for (const QString& fault : faults)
            qWarning("%s", qPrintable(fault));
        QCOMPARE(faults.size(), 0);
    }

    void printsDescriptionsLiterally_data()
    {
        QTest::addColumn<QString>("command"); // %1 to %4 are the nodes' GUIDs
        QTest::addColumn<bool>("names");      // it must name the node with markup
        const std::pair<const char*, bool> commands[] = {
            {"topology", true},
            {"topology --format nodes", true},
            {"topology --format ibnetdiscover", true},
            {"vfabrics", false},
            {"counters", true},
            {"counters --errors", true},
            {"counters --format csv", true},
            {"counters --format prometheus", true},
            {"health --all", true},
            {"multicast", false},
            {"multicast ff12:401b:8010::ffff:ffff", true},
            {"lanes %4", true},
            {"lanes %3", false},
            {"path %1 %3", true},
            {"policy reach %1 %3", true},
            {"policy isolation", false},
            {"policy drift", false},
            {"sidr query %1 0x01111234", true},
            {"lab status", false},
        };
        for (const auto& [command, names] : commands)
            QTest::newRow(command) << QString(command) << names;
    }

    void printsDescriptionsLiterally()
    {
        QFETCH(QString, command);
        QFETCH(bool, names);
        for (int i = 0; i < 4; ++i)
            command.replace(u'%' + QString::number(i + 1), m_guids[i]);
        const QStringList arguments = QStringList{"heddlectl"} + command.split(u' ');
        const labtest::Outcome outcome = labtest::run(*m_lab, arguments);
        const QString all = outcome.out + outcome.err;
        QVERIFY2(outcome.status == 0 || outcome.status == 1, qPrintable(all));
        QVERIFY2(!hasControls(all) && (!names || all.contains(markup)), qPrintable(present::printable(all)));
        if (command.endsWith("csv"))
            QVERIFY(!hasFormula(all) && all.contains("'=1+1"));
        if (command.contains("--format") || command.startsWith("lab"))
            return;
        const QString json = labtest::run(*m_lab, arguments + QStringList{"--json"}).out;
        QVERIFY2(!hasControls(json) && QJsonDocument::fromJson(json.toUtf8()).isObject(), qPrintable(json));
    }

    void escapesPrometheusLabels()
    {
        const QString metrics = labtest::output(*m_lab, {"heddlectl", "counters", "--format", "prometheus"});
        QVERIFY(metrics.contains("node=\"<b>x</b>\"") && metrics.contains("node=\"=1+1\""));
        QVERIFY(metrics.contains("node=\"\\\\x1b[31m\\\"red\\\\\\\\x07"));
        QProcess promtool;
        promtool.start(lab::findProgram("promtool"), {"check", "metrics"});
        promtool.write(metrics.toUtf8());
        promtool.closeWriteChannel();
        QVERIFY(promtool.waitForFinished(patience));
        QCOMPARE(promtool.readAllStandardError(), "");
        QCOMPARE(promtool.exitCode(), 0);
    }
};

QTEST_MAIN(LiteralTest)
#include "tst_literal.moc"
