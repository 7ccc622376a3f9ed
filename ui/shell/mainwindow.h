// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/shell/pagestack.h"
#include "ui/widgets/banner.h"

#include <QMainWindow>
#include <QSplitter>
#include <QTimer>

namespace heddle::ui {

class SnapshotSaver;

// One window shows one fabric.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const worker::Target& target);
    ~MainWindow() override;

    // A window that deletes itself when it is closed.
    static MainWindow* open(const worker::Target& target);

    Context& context() { return m_context; }
    PageStack& pages() { return *m_pages; }

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void makeBody();
    void makeActions();
    void makeViewMenu(QMenu* menu);
    void choose();
    void openFile();
    void replaceOrAdd(const worker::Target& target);
    void showCondition();
    void restoreLayout();

    Context m_context;
    PageStack* m_pages;
    Banner* m_condition; // what is wrong with the connection, or what could not be seen
    Banner* m_message;
    SnapshotSaver* m_saver;
    QSplitter* m_splitter;
    QMenu* m_labMenu = nullptr;
    QTimer m_messageLife;
    QString m_dismissed;
};

} // namespace heddle::ui
