// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/context.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>
#include <QTimer>

namespace heddle::ui {

// The port, the master, where the data came from and its age, and what the worker is doing.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Context& context);

private:
    void refresh();

    Context& m_context;
    QLabel* m_lab;
    QLabel* m_port;
    QLabel* m_manager;
    QLabel* m_source;
    QLabel* m_notices;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QTimer m_clock;
};

} // namespace heddle::ui
