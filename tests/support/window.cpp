// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/window.h"

#include "language/language.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemModelTester>
#include <QMenuBar>
#include <QSettings>
#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestmouse.h>

namespace heddle::testing {
namespace {

worker::Target afresh(worker::Target target)
{
    QCoreApplication::setOrganizationName("heddle-tests");
    static const language::Translation translation;
    QSettings().remove("layout");
    ui::theme::apply(ui::theme::Scheme::Light);
    return target;
}

QAction* actionNamed(const QWidget* menu, const QString& text)
{
    for (QAction* action : menu->actions()) {
        if (action->text().remove(u'&').remove(u'…') == text)
            return action;
    }
    qFatal("There is no menu item '%s'", qPrintable(text));
}

} // namespace

Window::Window(const worker::Target& target) : MainWindow(afresh(target))
{
    resize(1366, 768);
    show();
    activateWindow();
    const auto read = [this] {
        const worker::Status& status = context().worker().status();
        return status.phase == worker::Status::Phase::Failed ||
               (status.phase == worker::Status::Phase::Ready && status.delivery != Delivery::Starting);
    };
    if (!QTest::qWaitForWindowExposed(this) || !QTest::qWaitFor(read, 4 * patience))
        qFatal("The window did not open its fabric");
    QCoreApplication::processEvents();
    watchModels();
}

Window::Window(const lab::Lab& lab, const QString& host)
    : Window({.kind = worker::Target::Kind::Lab, .labFolder = lab.folder(), .labHost = host})
{
}

ui::Page* Window::goTo(const QString& page)
{
    QListWidget* sidebar = pages().sidebar();
    const QListWidgetItem* item = sidebar->item(static_cast<int>(pages().ids().indexOf(page)));
    QTest::mouseClick(sidebar->viewport(), Qt::LeftButton, {}, sidebar->visualItemRect(item).center());
    QCoreApplication::processEvents();
    watchModels();
    return child<ui::Page>(page + "Page");
}

void Window::chooseMenu(const QString& menu, const QString& item)
{
    QAction* title = actionNamed(menuBar(), menu);
    QTest::mouseClick(menuBar(), Qt::LeftButton, {}, menuBar()->actionGeometry(title).center());
    QMenu* opened = title->menu();
    QTest::mouseClick(opened, Qt::LeftButton, {}, opened->actionGeometry(actionNamed(opened, item)).center());
}

void Window::screenshot(const QString& name, QWidget* widget)
{
    const QString folder = qEnvironmentVariable("HEDDLE_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    for (const bool dark : {true, false}) {
        ui::theme::apply(dark ? ui::theme::Scheme::Dark : ui::theme::Scheme::Light);
        QTest::qWait(250); // for work in the background to reach the screen
        (widget ? widget : this)->grab().save(folder + u'/' + name + (dark ? "-dark.png" : "-light.png"));
    }
}

QWidget* Window::keyTarget()
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    // With no window manager, nothing hands the focus back when a dialog closes.
    QWidget* front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : this;
    front->activateWindow();
    if (!QTest::qWaitFor([front] { return QApplication::activeWindow() == front; }, patience))
        qFatal("The window does not become active");
    return front->focusWidget() ? front->focusWidget() : front;
}

void Window::press(const QKeySequence& keys)
{
    for (int i = 0; i < keys.count(); ++i)
        QTest::keyClick(keyTarget(), keys[i].key(), keys[i].keyboardModifiers());
}

void Window::type(const QString& text)
{
    QTest::keyClicks(keyTarget(), text);
}

bool Window::tabTo(const QWidget* control)
{
    for (int presses = 0; presses < 100 && keyTarget() != control; ++presses)
        press(Qt::Key_Tab);
    return keyTarget() == control;
}

void Window::search(const QString& words)
{
    press(QKeySequence("Ctrl+K"));
    const QPointer finder = child("finder");
    type(words);
    press(Qt::Key_Return);
    EVENTUALLY(!finder);
}

QString Window::inspected()
{
    return child("inspector")->findChild<QLabel*>()->text();
}

void Window::watchModels()
{
    for (const QAbstractItemView* view : findChildren<QAbstractItemView*>()) {
        QAbstractItemModel* model = view->model();
        const bool ours = model && QByteArray(model->metaObject()->className()).startsWith("heddle");
        if (ours && !model->findChild<QAbstractItemModelTester*>())
            new QAbstractItemModelTester(model, model);
    }
}

QStringList rowsOf(const QAbstractItemView* view)
{
    QStringList rows;
    const QAbstractItemModel& model = *view->model();
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; model.index(row, column).isValid(); ++column)
            cells << model.index(row, column).data().toString();
        rows << cells.join(" | ");
    }
    return rows;
}

QStringList rowsOf(const ui::TableView* table)
{
    return rowsOf(table->view());
}

bool clickRow(QAbstractItemView* view, const QString& text)
{
    const QStringList rows = rowsOf(view);
    for (int row = 0; row < rows.size(); ++row) {
        if (const auto column = static_cast<int>(rows[row].split(" | ").indexOf(text)); column >= 0) {
            const QModelIndex index = view->model()->index(row, column);
            view->scrollTo(index);
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
            return true;
        }
    }
    return false;
}

bool clickRow(ui::TableView* table, const QString& text)
{
    return clickRow(table->view(), text);
}

} // namespace heddle::testing
