// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/lab/labtest.h"
#include "tests/support/fabrics.h"
#include "ui/shell/mainwindow.h"
#include "ui/widgets/tableview.h"

namespace heddle::testing {

// The real window at 1366×768, for driving with mouse and keys. Every item model in it is under a model tester.
class Window : public ui::MainWindow {
public:
    // These return once the fabric has been read, or has failed to open.
    explicit Window(const worker::Target& target);
    explicit Window(const lab::Lab& lab, const QString& host = {});

    ui::Page* goTo(const QString& page);                       // by a click in the sidebar
    void chooseMenu(const QString& menu, const QString& item); // by clicks; texts without & and …

    // Ends the test program when there is no such child.
    template <typename T = QWidget>
    T* child(const QString& name = {})
    {
        T* found = findChild<T*>(name);
        if (!found)
            qFatal("The window has no child named '%s'", qPrintable(name));
        return found;
    }

    // With $HEDDLE_SCREENSHOTS set to a folder, saves NAME-light.png and NAME-dark.png of the window or a dialog there.
    void screenshot(const QString& name, QWidget* widget = nullptr);

    // These go where a keyboard's would: to an open menu, or else to what has the focus.
    void press(const QKeySequence& keys);
    void type(const QString& text);
    bool tabTo(const QWidget* control); // false when Tab never gets there
    void search(const QString& words);  // through Ctrl+K
    QString inspected();                // the inspector's title

private:
    void watchModels();
    QWidget* keyTarget();
};

// The rows on view, with " | " between their cells.
QStringList rowsOf(const QAbstractItemView* view);
QStringList rowsOf(const ui::TableView* table);
// Clicks the first row with a cell of that text. False when there is none.
bool clickRow(QAbstractItemView* view, const QString& text);
bool clickRow(ui::TableView* table, const QString& text);

} // namespace heddle::testing
