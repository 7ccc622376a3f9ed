// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/editor/editorwindow.h"

#include "ui/widgets/banner.h"

#include <QFileDialog>
#include <QSaveFile>
#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

namespace heddle::testing {
namespace {

void await(const std::function<bool()>& condition, const QString& what)
{
    if (!QTest::qWaitFor(condition, patience))
        qFatal("Waited in vain for %s", qPrintable(what));
}

QWidget* top(QWidget* window)
{
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window;
}

void clickOn(QWidget* button)
{
    // A check box takes clicks only on its box and text.
    const bool box = button->inherits("QCheckBox") || button->inherits("QRadioButton");
    QTest::mouseClick(button, Qt::LeftButton, {}, box ? QPoint(8, button->height() / 2) : button->rect().center());
}

// With no window manager, nothing else activates a window when the dialog over it closes.
QWidget* focused(QWidget* window)
{
    top(window)->activateWindow();
    await([&] { return top(window)->isActiveWindow(); }, "the window to be active");
    return QApplication::focusWidget() ? QApplication::focusWidget() : top(window);
}

void focus(QWidget* widget)
{
    widget->activateWindow();
    widget->setFocus();
    await([&] { return widget->hasFocus(); }, "the focus");
}

} // namespace

EditorWindow::EditorWindow(const lab::Lab& lab, qint64 managerPid)
    : EditorWindow({.kind = worker::Target::Kind::Lab, .labFolder = lab.folder(), .managerPid = managerPid})
{
}

EditorWindow::EditorWindow(const worker::Target& target) : Window(target)
{
    goTo("vfabrics");
    const auto read = [this] {
        return draft().site() ? draft().drift() || !context().snapshot()->keysRead
                              : draft().isOffline() && !draft().problem().isEmpty();
    };
    await(read, "the manager's files");
    settle();
}

void EditorWindow::strike(const QKeySequence& keys)
{
    QTest::keyClick(focused(this), keys[0].key(), keys[0].keyboardModifiers());
    settle();
}

void EditorWindow::write(const QString& text)
{
    QTest::keyClicks(focused(this), text);
    settle();
}

void EditorWindow::tabTo(const QString& name)
{
    const QWidget* wanted = usable(name);
    const auto there = [&] {
        const QWidget* now = focused(this);
        return now == wanted || (wanted->isAncestorOf(now) && now->inherits("QAbstractItemView"));
    };
    for (int presses = 0; !there(); ++presses) {
        if (presses == 100)
            qFatal("Tab never reaches %s", qPrintable(name));
        QTest::keyClick(focused(this), Qt::Key_Tab);
    }
}

void EditorWindow::switchTo(const QString& title)
{
    tabTo("vfabricTabs");
    const auto* tabs = child<QTabBar>("vfabricTabs");
    for (int presses = 0; presses < tabs->count() && !tabs->tabText(tabs->currentIndex()).startsWith(title); ++presses)
        strike(Qt::Key_Right);
}

void EditorWindow::settle()
{
    const auto idle = [this] { return draft().isSettled() && QThreadPool::globalInstance()->activeThreadCount() == 0; };
    for (int round = 0; round < 2; ++round) {
        await(idle, "the plan");
        QCoreApplication::processEvents();
    }
}

QWidget* EditorWindow::usable(const QString& name)
{
    QWidget* found = nullptr;
    await(
        [&] {
            for (QWidget* each : top(this)->findChildren<QWidget*>(name))
                found = each->isVisible() && each->isEnabled() && !found ? each : found;
            return found != nullptr;
        },
        name);
    return found;
}

void EditorWindow::showTab(const QString& title, const QString& bar)
{
    auto* tabs = qobject_cast<QTabBar*>(usable(bar));
    for (int index = 0; index < tabs->count(); ++index) {
        if (tabs->tabText(index).startsWith(title))
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }
    settle();
}

void EditorWindow::click(const QString& name)
{
    clickOn(usable(name));
    settle();
}

void EditorWindow::clickText(const QString& label)
{
    QAbstractButton* found = nullptr;
    await(
        [&] {
            for (QAbstractButton* each : top(this)->findChildren<QAbstractButton*>())
                found = each->isVisible() && each->text().startsWith(label) && !found ? each : found;
            return found != nullptr;
        },
        label);
    clickOn(found);
    settle();
}

void EditorWindow::type(const QString& name, const QString& text, Qt::Key last)
{
    QWidget* field = usable(name);
    focus(field);
    QTest::keySequence(field, QKeySequence::SelectAll);
    if (text.isEmpty())
        QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
    if (last != Qt::Key_unknown)
        QTest::keyClick(field, last);
    settle();
}

void EditorWindow::choose(const QString& name, const QString& item)
{
    auto* box = qobject_cast<QComboBox*>(usable(name));
    const int index = box->findText(item, Qt::MatchStartsWith);
    if (index < 0)
        qFatal("There is no item '%s'", qPrintable(item));
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(index, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    settle();
}

QString EditorWindow::notes(const QString& name)
{
    QStringList lines;
    for (const ui::Note& note : qobject_cast<ui::NoteList*>(usable(name))->notes())
        lines << note.text;
    return lines.join(u'\n');
}

QString EditorWindow::prompt()
{
    return child<ui::Banner>("editorPrompt")->text();
}

QString EditorWindow::diff()
{
    settle();
    static const QRegularExpression changed(R"(^(\+(?!\+\+)|-(?!--)))");
    return draft().plan() ? QString::fromUtf8(draft().plan()->diff).split(u'\n').filter(changed).join(u'\n')
                          : QString();
}

QPoint EditorWindow::cell(const QString& row, const QString& column)
{
    await([&] { return matrix()->find(row, column).has_value(); }, row + " in " + column);
    return matrix()->rectOf(*matrix()->find(row, column)).center();
}

QString EditorWindow::cellText(const QString& row, const QString& column)
{
    const auto position = matrix()->find(row, column);
    return position ? matrix()->describe(*position).section(": ", 1) : QString();
}

void EditorWindow::clickCell(const QString& row, const QString& column, Qt::KeyboardModifiers modifiers)
{
    focus(matrix());
    QTest::mouseClick(matrix()->viewport(), Qt::LeftButton, modifiers, cell(row, column));
    settle();
}

void EditorWindow::drag(QPoint from, QPoint to)
{
    QWidget* viewport = matrix()->viewport();
    QTest::mousePress(viewport, Qt::LeftButton, {}, from);
    QTest::mouseMove(viewport, (from + to) / 2);
    QTest::mouseMove(viewport, to);
    QTest::mouseRelease(viewport, Qt::LeftButton, {}, to);
    settle();
}

void EditorWindow::typeOver(const QString& old, const QString& typed)
{
    focus(text());
    text()->moveCursor(QTextCursor::Start);
    if (!text()->find(old, QTextDocument::FindCaseSensitively))
        qFatal("The text has no '%s'", qPrintable(old));
    for (const QChar character : typed)
        character == u'\n' ? QTest::keyClick(text(), Qt::Key_Return) : QTest::keyClicks(text(), character);
    settle();
}

QWidget* EditorWindow::review()
{
    click("review");
    return usable("applyTitle")->window();
}

QString EditorWindow::outcome()
{
    const auto* title = qobject_cast<QLabel*>(usable("applyTitle"));
    await([&] { return !title->text().endsWith(u'…') && !title->text().endsWith(u'?'); }, "the outcome");
    return title->text();
}

QString EditorWindow::apply()
{
    review();
    click("confirmApply");
    const QString title = outcome();
    if (title != "Applied and verified")
        qInfo("%s", qPrintable(notes("applySteps")));
    closeDialog();
    return title;
}

QString EditorWindow::rehearse()
{
    click("rehearse");
    return verdict();
}

QString EditorWindow::verdict()
{
    const auto* title = qobject_cast<QLabel*>(usable("rehearsalTitle"));
    await([&] { return !title->text().endsWith(u'…'); }, "the verdict");
    return title->text();
}

void EditorWindow::closeDialog()
{
    const QPointer dialog = top(this);
    QTest::keyClick(dialog, Qt::Key_Escape);
    await([&] { return !dialog; }, "the dialog to close");
}

void EditorWindow::chooseFile(const QString& path)
{
    await([this] { return qobject_cast<QFileDialog*>(top(this)) != nullptr; }, "the file dialog");
    auto* dialog = qobject_cast<QFileDialog*>(top(this));
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    type("fileNameEdit", path);
    static_cast<QDialog*>(dialog)->accept();
    settle();
}

void EditorWindow::saveDialogAs(const QString& path)
{
    chooseFile(path);
    await([&] { return QFile::exists(path); }, path);
}

QByteArray contents(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void overwrite(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace heddle::testing
