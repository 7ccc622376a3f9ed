// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/lanes/gridview.h"
#include "ui/lanes/parts.h"
#include "ui/widgets/tableview.h"
#include "worker/lanejobs.h"

#include <QProgressBar>
#include <QTimer>

namespace heddle::ui {

// Runs the audit, and shows its findings and its groups of equal ports.
class AuditView : public LaneTab {
    Q_OBJECT

public:
    explicit AuditView(Context& context);

    void refresh() override;

private:
    void startOrCancel();
    void finish(Result<LaneAudit> audit);
    void showProgress();
    void showGroup();

    Context& m_context;
    QPushButton* m_run;
    SourceBox* m_source;
    QProgressBar* m_bar;
    QLabel* m_summary;
    Banner* m_banner;
    TableView* m_findings;
    TableView* m_groups;
    GridView* m_grid;
    QTimer m_ticker;
    std::shared_ptr<worker::AuditProgress> m_progress;
    std::shared_ptr<const LaneAudit> m_audit;
    SnapshotPtr m_audited;
    worker::Job m_job;
    worker::Job m_example;
};

} // namespace heddle::ui
