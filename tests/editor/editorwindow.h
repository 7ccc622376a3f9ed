// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/support/window.h"
#include "ui/vfabrics/matrix.h"
#include "ui/vfabrics/parts.h"

#include <QPlainTextEdit>

namespace heddle::testing {

// The window on its Virtual Fabrics page, with the manager's files read. What cannot be done ends the test program.
class EditorWindow : public Window {
public:
    explicit EditorWindow(const lab::Lab& lab, qint64 managerPid = 0);
    explicit EditorWindow(const worker::Target& target); // of a file, the policy files may be missing

    ui::Draft& draft() { return *child<ui::Draft>(); }
    void settle(); // until the views have caught up with the draft
    void showTab(const QString& title, const QString& bar = "vfabricTabs");
    void click(const QString& name);
    void clickText(const QString& label);                                                // a button
    void type(const QString& name, const QString& text, Qt::Key last = Qt::Key_unknown); // over what is there
    void choose(const QString& name, const QString& item);                               // in a combo box
    QString notes(const QString& name);                                                  // one a line
    QString prompt();
    QString diff(); // the lines that the draft adds and removes

    ui::MembershipMatrix* matrix() { return child<ui::MembershipMatrix>(); }
    QPoint cell(const QString& row, const QString& column); // its centre
    QString cellText(const QString& row, const QString& column);
    void clickCell(const QString& row, const QString& column, Qt::KeyboardModifiers modifiers = {});
    void drag(QPoint from, QPoint to);

    QPlainTextEdit* text() { return child<QPlainTextEdit>("fileText"); }
    void typeOver(const QString& old, const QString& typed); // in the file's text

    QWidget* review();  // opens the apply dialog
    QString outcome();  // waits for its last title
    QString apply();    // all of it: review, confirm, wait and close
    QString rehearse(); // from the plan; waits for the verdict
    QString verdict();
    void closeDialog();
    void chooseFile(const QString& path); // in the file dialog
    void saveDialogAs(const QString& path);

    // By the keyboard alone: these go to whatever has the focus.
    void strike(const QKeySequence& keys);
    void write(const QString& text);
    void tabTo(const QString& name);     // or to the view inside the widget of that name
    void switchTo(const QString& title); // a tab of the page

    // The one in the dialog on top, if there is one. Waits until it is shown and enabled.
    QWidget* usable(const QString& name);
};

#define VERIFY_HAS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

QByteArray contents(const QString& path);
void overwrite(const QString& path, const QByteArray& bytes);

} // namespace heddle::testing
