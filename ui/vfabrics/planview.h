// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/vfabrics/parts.h"
#include "ui/widgets/tableview.h"

#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTabBar>

namespace heddle::ui {

// What a plan does: in sentences, port by port, and as a diff.
class PlanView : public QStackedWidget {
    Q_OBJECT

public:
    // With `links`, findings lead to their lines and repairs in the draft.
    PlanView(Draft& draft, bool links);

    void setPlan(const PlanPtr& plan);
    QTabBar* tabs() const { return m_tabs; } // for the owner to place

private:
    void showCurrent();
    void showDiff();

    Draft& m_draft;
    bool m_links;
    PlanPtr m_plan;
    QTabBar* m_tabs;
    NoteList* m_effects;
    TableView* m_ports;
    QPlainTextEdit* m_diff;
    QByteArray m_diffShown;
    std::weak_ptr<const policy::Plan> m_portsShown;
};

// The draft's plan, below the views, with the way to apply it.
class PlanPanel : public DraftView {
    Q_OBJECT

public:
    explicit PlanPanel(Draft& draft);

    void setExpanded(bool on);

signals:
    void saveWanted();

private:
    void refresh() override;

    PlanView* m_view;
    QLabel* m_summary;
    QToolButton* m_fold;
    QPushButton* m_discard;
    QPushButton* m_rehearse;
    QPushButton* m_apply;                   // or save, beside a saved fabric
    const QPushButton* m_pressed = nullptr; // acts as soon as the plan has caught up
};

enum class Comparing : std::uint8_t { LiveWithPlan, LiveWithFiles, LabWithLab, LabWithPlan };
// Each port's keys in two states.
present::Table portChangeTable(const SnapshotPtr& snapshot,
                               std::shared_ptr<const std::vector<policy::PortChange>> ports,
                               const policy::ConfigurationPtr& names, Comparing comparing);
QString planSummary(const policy::Plan& plan, const Draft& draft);

} // namespace heddle::ui
