// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/vfabrics/planview.h"
#include "ui/widgets/banner.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QProgressBar>

namespace heddle::ui {

// Takes one plan from its review, through the manager's sweep, to what the ports say. Deletes itself when closed.
class ApplyDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t {
        Apply,
        Restore, // a version from the history
        Revert,  // one change, and not those after it
        Finish,  // an apply that was interrupted
        Undo,    // the same
    };

    ApplyDialog(Draft& draft, const PlanPtr& plan, Purpose purpose, QWidget* parent);

    // For a job that gives a plan: opens the dialog, or says why there is none.
    static worker::Reply<policy::Plan> opener(Draft& draft, Purpose purpose, QWidget* parent);

    void reject() override;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    enum class Stage : std::uint8_t { Review, Running, Done };
    enum class Method : std::uint8_t { Unchosen, Signal, Unit, Command, Restart, RestartCommand, WriteOnly };

    void review(const PlanPtr& plan, Purpose purpose);
    void offerMethods();
    void enter(Stage stage);
    void checkChoices();
    Method method() const { return static_cast<Method>(m_method->currentData().toInt()); }
    QString settingsKey(const char* what) const;
    void start();
    void conclude(const Result<worker::Applied>& applied);
    void rollBack();

    Draft& m_draft;
    PlanPtr m_plan;
    Purpose m_purpose = Purpose::Apply;
    Stage m_stage = Stage::Review;
    bool m_rollingBack = false;
    QLabel* m_title;
    QLabel* m_subtitle;
    Banner* m_warning;
    PlanView* m_view;
    NoteList* m_steps;
    TableView* m_problems;
    QProgressBar* m_progress;
    QWidget* m_choices;
    QComboBox* m_method;
    QLineEdit* m_command;
    QCheckBox* m_insist;
    QCheckBox* m_alone;
    QPushButton* m_export;
    QPushButton* m_rehearse;
    QPushButton* m_rollBack;
    QPushButton* m_close;
    QPushButton* m_apply;
    worker::ApplyJob m_job;
    worker::Job m_planning;
};

} // namespace heddle::ui
