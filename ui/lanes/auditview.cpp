// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/lanes/auditview.h"

#include "present/fabrictables.h"
#include "present/words.h"
#include "ui/widgets/theme.h"

#include <QSplitter>

namespace heddle::ui {

AuditView::AuditView(Context& context)
    : m_context(context), m_run(new QPushButton), m_source(new SourceBox("auditSource", tr("SA, else port"))),
      m_bar(new QProgressBar), m_summary(theme::quietLabel()), m_banner(new Banner),
      m_findings(new TableView(context, "laneFindings", tr("Findings"))),
      m_groups(new TableView(context, "laneGroups", tr("Ports with equal tables"))),
      m_grid(new GridView("groupGrid", tr("Maps of the chosen group")))
{
    m_run->setObjectName("audit");
    m_summary->setObjectName("auditSummary");
    m_bar->setAccessibleName(tr("Ports read"));
    m_bar->setFormat(tr("%v of %m ports"));
    QHBoxLayout* bar = addBar();
    bar->addWidget(m_run);
    bar->addWidget(m_source);
    bar->addWidget(m_bar, 1);
    bar->addWidget(m_summary, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_findings);
    splitter->addWidget(m_groups);
    m_layout->addWidget(m_banner);
    m_layout->addWidget(splitter, 1);
    m_layout->addWidget(m_grid);
    m_grid->hide();
    m_findings->setEmptyMessage(tr("The audit reads every port's maps and arbitration. It finds ports unlike the rest, "
                                   "and SLs in use that are dropped or get no bandwidth."));
    m_groups->setEmptyMessage(tr("No audit has run yet."));

    m_ticker.setInterval(200);
    connect(&m_ticker, &QTimer::timeout, this, &AuditView::showProgress);
    connect(m_run, &QPushButton::clicked, this, &AuditView::startOrCancel);
    connect(m_groups, &TableView::currentChanged, this, &AuditView::showGroup);
    showProgress();
}

void AuditView::refresh()
{
    if (m_audited && !m_job.isRunning() && m_audited->topology != m_context.snapshot()->topology)
        m_banner->setMessage(Severity::Info, tr("The fabric has been read again since this audit."));
}

void AuditView::startOrCancel()
{
    m_banner->clear();
    if (m_job.isRunning()) {
        m_job.cancel();
        m_banner->setMessage(Severity::Info, tr("The audit was cancelled."));
    } else {
        m_progress = std::make_shared<worker::AuditProgress>();
        m_job = worker::auditLanes(m_context.worker(), m_source->source(), m_progress,
                                   [this](Result<LaneAudit> audit) { finish(std::move(audit)); });
        m_ticker.start();
    }
    showProgress();
}

void AuditView::showProgress()
{
    const bool running = m_job.isRunning();
    m_run->setText(running ? tr("Cancel") : tr("Audit the fabric"));
    m_source->setEnabled(!running);
    m_bar->setVisible(running);
    m_summary->setVisible(!running);
    if (!running)
        return m_ticker.stop();
    m_bar->setMaximum(static_cast<int>(m_progress->total));
    m_bar->setValue(static_cast<int>(m_progress->done));
}

void AuditView::finish(Result<LaneAudit> audit)
{
    showProgress();
    if (!audit)
        return m_banner->setMessage(Severity::Error, present::sentence(audit.error()));
    m_audit = std::make_shared<const LaneAudit>(std::move(*audit));
    m_audited = m_context.snapshot();
    m_summary->setText(present::summary(*m_audit));
    m_findings->setEmptyMessage(tr("Nothing found: no port stands out, and every SL in use has a lane with weight."));
    m_findings->setTable(present::findingTable(m_audit->findings));
    m_groups->setEmptyMessage(tr("No port could be read."));
    m_groups->setTable(present::laneGroupTable(m_audit));
    m_context.setFindings("lanes", m_audit->findings);
    showGroup();
}

// Shows the group's first port, and for an outlier one of the largest group of its kind.
void AuditView::showGroup()
{
    const auto row = m_groups->currentRow();
    const bool chosen = m_audit && row && *row < m_audit->groups.size();
    m_example.cancel();
    if (!chosen)
        return m_grid->hide();
    const LaneAudit::Group& group = m_audit->groups[*row];
    const PortLanes& usual = std::ranges::find(m_audit->groups, group.role, &LaneAudit::Group::role)->example;
    const worker::LaneRequest request{group.example.port, group.example.source, group.outlier ? usual.port : PortRef(),
                                      usual.source};
    m_example = worker::readLanes(m_context.worker(), request, [this](const Result<worker::LaneAnswer>& answer) {
        m_grid->setVisible(answer.has_value());
        if (answer)
            m_grid->setLanes(present::laneGrid(*answer->snapshot->topology, answer->use, answer->lanes, answer->other));
    });
}

} // namespace heddle::ui
