// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/vfabrics/planview.h"

#include <QDialog>
#include <QProgressBar>

namespace heddle::ui {

// Tries a plan in the lab and shows the outcome. Closing it ends the lab and deletes it.
class RehearsalDialog : public QDialog {
    Q_OBJECT

public:
    RehearsalDialog(Draft& draft, PlanPtr plan, QWidget* parent);

    void reject() override;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void start(bool restart);
    void conclude(Result<policy::Rehearsal> outcome);

    Draft& m_draft;
    PlanPtr m_plan;
    bool m_restarted = false;
    QLabel* m_title;
    QLabel* m_subtitle;
    QProgressBar* m_progress;
    QTabBar* m_tabs;
    NoteList* m_notes;
    TableView* m_ports;
    TableView* m_mismatches;
    QPlainTextEdit* m_log;
    QPushButton* m_restart;
    QPushButton* m_close;
    worker::ApplyJob m_job;
};

} // namespace heddle::ui
