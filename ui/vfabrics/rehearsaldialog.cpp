// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/rehearsaldialog.h"

#include "present/words.h"
#include "ui/widgets/focusorder.h"
#include "ui/widgets/theme.h"

namespace heddle::ui {
namespace {

using policy::Rehearsal;

constexpr int mismatchesTab = 2;

std::vector<Note> notesOf(const Rehearsal& outcome, const policy::Plan& plan)
{
    using Kind = policy::GroupChange::Kind;
    std::vector<Note> notes;
    if (!outcome.refusal.isEmpty())
        notes.push_back({Note::Mark::Error, outcome.refusal});
    if (!plan.canApply())
        notes.push_back({Note::Mark::Error, RehearsalDialog::tr("Heddle would not apply it. %1").arg(plan.refusal)});
    for (const QString& surprise : outcome.surprises)
        notes.push_back({Note::Mark::Error, surprise});
    if (const int confirmed = outcome.verification.confirmed; confirmed && outcome.refusal.isEmpty())
        notes.push_back(
            {Note::Mark::Good, RehearsalDialog::tr("The keys are as planned on %Ln port(s).", nullptr, confirmed)});
    for (const policy::VFabricChange& change : outcome.vfabrics)
        notes.push_back({Note::Mark::Change, change.summary});
    for (const policy::GroupChange& change : outcome.groups)
        notes.push_back({change.kind == Kind::Made      ? Note::Mark::Gain
                         : change.kind == Kind::Removed ? Note::Mark::Loss
                                                        : Note::Mark::Change,
                         change.summary});
    if (outcome.ports.empty() && outcome.groups.empty())
        notes.push_back({Note::Mark::Change, RehearsalDialog::tr("No port's keys and no group changed.")});
    for (const QString& limit : outcome.limits)
        notes.push_back({Note::Mark::Info, limit});
    return notes;
}

} // namespace

RehearsalDialog::RehearsalDialog(Draft& draft, PlanPtr plan, QWidget* parent)
    : QDialog(parent), m_draft(draft), m_plan(std::move(plan)), m_title(theme::heading({}, 1.3)),
      m_subtitle(theme::quietLabel(
          tr("A real OpenSM runs on a simulated copy of the fabric. The fabric itself is not touched."))),
      m_progress(new QProgressBar), m_tabs(plainTabs("rehearsalTabs", tr("Parts of the outcome"))),
      m_notes(new NoteList("rehearsalNotes", tr("Outcome"))),
      m_ports(new TableView(draft.context(), "rehearsalPorts", {})),
      m_mismatches(new TableView(draft.context(), "rehearsalMismatches", {})),
      m_log(readOnlyText("rehearsalLog", tr("OpenSM's log")))
{
    setObjectName("rehearsalDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Rehearse in the Lab"));
    m_title->setObjectName("rehearsalTitle");
    m_progress->setTextVisible(false);
    m_progress->setMaximumHeight(8);
    m_progress->setRange(0, 0);
    m_ports->setEmptyMessage(tr("No port's keys changed."));
    auto* views = new QStackedWidget;
    for (const auto& [view, title] : {std::pair<QWidget*, QString>{m_notes, tr("Outcome")},
                                      {m_ports, tr("Ports")},
                                      {m_mismatches, tr("Not as Planned")},
                                      {m_log, tr("OpenSM's Log")}}) {
        views->addWidget(view);
        m_tabs->addTab(title);
        if (auto* table = qobject_cast<TableView*>(view)) {
            table->view()->setAccessibleName(title);
            table->sortBy(0);
        }
    }
    m_restart = pushButton("rehearseRestart", tr("Rehearse with a &Restart"), this, [this] { start(true); });
    m_close = pushButton("closeRehearsal", {}, this, [this] { reject(); });
    m_close->setDefault(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(8);
    layout->addWidget(m_title);
    layout->addWidget(m_subtitle);
    layout->addWidget(m_progress);
    layout->addLayout(rowOf({m_tabs, nullptr}));
    layout->addWidget(views, 1);
    layout->addLayout(rowOf({m_restart, nullptr, m_close}));
    resize(880, 500);
    connect(m_tabs, &QTabBar::currentChanged, views, &QStackedWidget::setCurrentIndex);
    start(false);
}

void RehearsalDialog::start(bool restart)
{
    m_restarted = restart;
    m_title->setText(tr("Rehearsing…"));
    m_close->setText(tr("Cancel"));
    m_close->setFocus();
    m_tabs->setCurrentIndex(0);
    m_tabs->hide();
    m_restart->hide();
    m_progress->show();
    m_notes->setNotes({});
    const auto progress = [this](const worker::ApplyProgress& now) {
        std::vector<Note> notes = m_notes->notes();
        if (!notes.empty())
            notes.back().mark = Note::Mark::Good;
        notes.push_back({Note::Mark::Restart, now.text});
        m_notes->setNotes(std::move(notes));
    };
    m_job = worker::rehearsePolicy(m_draft.context().worker(), *m_plan, restart, progress,
                                   [this](Result<Rehearsal> outcome) { conclude(std::move(outcome)); });
}

void RehearsalDialog::conclude(Result<Rehearsal> outcome)
{
    m_progress->hide();
    m_close->setText(tr("Close"));
    if (!outcome) {
        m_title->setText(tr("The rehearsal did not finish."));
        std::vector<Note> notes;
        for (const QString& line : present::sentence(outcome.error()).split(u'\n'))
            notes.push_back({notes.empty() ? Note::Mark::Error : Note::Mark::Info, line});
        return m_notes->setNotes(std::move(notes));
    }
    const auto kept = std::make_shared<const Rehearsal>(std::move(*outcome));
    const SnapshotPtr& snapshot = m_draft.context().snapshot();
    m_title->setText(kept->verdict());
    m_notes->setNotes(notesOf(*kept, *m_plan));
    m_ports->setTable(portChangeTable(snapshot, {kept, &kept->ports}, m_plan->configuration, Comparing::LabWithLab));
    m_mismatches->setTable(portChangeTable(snapshot, {kept, &kept->verification.mismatches}, m_plan->configuration,
                                           Comparing::LabWithPlan));
    m_log->setPlainText(theme::plainLines(kept->log.join(u'\n')));
    m_tabs->setTabVisible(mismatchesTab, !kept->verification.mismatches.empty());
    m_tabs->show();
    m_restart->setVisible(m_plan->needsRestart && !m_restarted);
}

void RehearsalDialog::reject()
{
    m_job.cancel();
    QDialog::reject();
}

bool RehearsalDialog::focusNextPrevChild(bool next)
{
    return focusInReadingOrder(this, next);
}

} // namespace heddle::ui
