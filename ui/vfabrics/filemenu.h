// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/vfabrics/draft.h"

#include <QToolButton>

namespace heddle::ui {

// Opens and saves policy files beside a saved fabric.
class FileMenu : public QToolButton {
    Q_OBJECT

public:
    explicit FileMenu(Draft& draft);

    void open();
    void save();

private:
    // Asks where each of `unplaced` is to go, and then saves all at once.
    void place(QStringList unplaced, std::map<QString, QString> destinations);
    void saveAs();
    void offer();

    Draft& m_draft;
    QAction* m_save;
    QAction* m_saveAs;
    QAction* m_export;
};

void exportPatch(Draft& draft, const policy::Plan& plan, QWidget* parent);

} // namespace heddle::ui
