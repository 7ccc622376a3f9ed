// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/tableview.h"

#include <QDialog>

namespace heddle::ui {

// Ctrl+K: finds anything by name or number, and opens it.
class Finder : public QDialog {
    Q_OBJECT

public:
    Finder(Context& context, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void openCurrent();

    Context& m_context;
    Background m_background;
    QLineEdit* m_words;
    TableView* m_hits;
    bool m_openWhenFound = false;
};

} // namespace heddle::ui
