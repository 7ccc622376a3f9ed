// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/applydialog.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/words.h"
#include "ui/vfabrics/filemenu.h"
#include "ui/vfabrics/rehearsaldialog.h"
#include "ui/widgets/focusorder.h"
#include "ui/widgets/theme.h"

#include <QProcess>
#include <QSettings>

namespace heddle::ui {
namespace {

QString filesOf(const policy::Plan& plan)
{
    QStringList names;
    for (const QString& path : plan.writeOrder)
        names << present::printable(path.section(u'/', -1));
    return QLocale().createSeparatedList(names);
}

std::vector<Note> outcomeOf(const worker::Applied& applied, const policy::Plan& plan, const Topology& topology)
{
    std::vector<Note> notes;
    if (applied.change && !plan.writeOrder.isEmpty())
        notes.push_back({Note::Mark::Good, ApplyDialog::tr("Wrote %1. The history keeps both versions as change %2.")
                                               .arg(filesOf(plan), QString::number(applied.change))});
    if (!applied.readBack) {
        notes.push_back({Note::Mark::Info, applied.summary});
        return notes;
    }
    const policy::Verification& seen = applied.verification;
    const auto count = [](const auto& list) { return static_cast<int>(list.size()); };
    if (!applied.refusal.isEmpty())
        notes.push_back({Note::Mark::Error, applied.refusal});
    if (!seen.mismatches.empty())
        notes.push_back({Note::Mark::Error, ApplyDialog::tr("Other keys than planned are on %Ln port(s).", nullptr,
                                                            count(seen.mismatches))});
    for (const Gid mgid : seen.missingGroups)
        notes.push_back({Note::Mark::Error, ApplyDialog::tr("The SA does not have the group %1.").arg(text(mgid))});
    if (seen.confirmed)
        notes.push_back({Note::Mark::Good,
                         ApplyDialog::tr("Read back the planned keys from %Ln port(s).", nullptr, seen.confirmed)});
    if (!applied.standbys.isEmpty())
        notes.push_back({Note::Mark::Info, applied.standbys.trimmed()});
    if (!seen.unverified.empty())
        notes.push_back({Note::Mark::Warning, ApplyDialog::tr("Unverified, for want of an answer: %1.")
                                                  .arg(describePorts(topology, seen.unverified, 100))});
    if (!seen.hiddenGroups.empty())
        notes.push_back({Note::Mark::Info, ApplyDialog::tr("Unverified, being hidden from this port: %Ln group(s).",
                                                           nullptr, count(seen.hiddenGroups))});
    return notes;
}

} // namespace

ApplyDialog::ApplyDialog(Draft& draft, const PlanPtr& plan, Purpose purpose, QWidget* parent)
    : QDialog(parent), m_draft(draft), m_title(theme::heading({}, 1.3)), m_subtitle(theme::quietLabel()),
      m_warning(new Banner), m_view(new PlanView(draft, false)), m_steps(new NoteList("applySteps", tr("Steps"))),
      m_problems(new TableView(draft.context(), "applyMismatches", {})), m_progress(new QProgressBar),
      m_choices(new QWidget), m_method(new QComboBox), m_command(new QLineEdit),
      m_insist(new QCheckBox(tr("Bring this version back all the same"))),
      m_alone(new QCheckBox(tr("Apply &without the standbys")))
{
    setObjectName("applyDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Apply to the Fabric"));
    m_title->setObjectName("applyTitle");
    m_warning->setObjectName("applyWarning");
    m_method->setObjectName("applyMethod");
    m_method->setAccessibleName(tr("What to do after writing"));
    m_method->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_command->setObjectName("applyCommand");
    m_command->setAccessibleName(tr("Command"));
    m_command->setPlaceholderText(tr("Runs on the manager's host, without a shell"));
    m_command->setText(QSettings().value(settingsKey("command")).toString());
    m_insist->setObjectName("applyInsist");
    m_alone->setObjectName("applyWithoutStandbys");
    m_progress->setTextVisible(false);
    m_progress->setMaximumHeight(8);
    m_problems->sortBy(0);
    m_problems->view()->setAccessibleName(tr("Ports that differ"));
    m_export = pushButton("exportPatch", tr("&Export Patch…"), this, [this] { exportPatch(m_draft, *m_plan, this); });
    m_rehearse = pushButton("rehearse", tr("&Rehearse…"), this,
                            [this] { (new RehearsalDialog(m_draft, m_plan, this))->open(); });
    m_rollBack = pushButton("rollBack", tr("Roll Back"), this, [this] { rollBack(); });
    m_close = pushButton("closeApply", {}, this, [this] { reject(); });
    m_apply = pushButton("confirmApply", {}, this, [this] { start(); });

    QLabel* then = theme::label(tr("&Then"));
    then->setBuddy(m_method);
    QHBoxLayout* choices = rowOf({then, m_method, m_command, nullptr});
    choices->setStretchFactor(m_command, 100);
    m_choices->setLayout(choices);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(8);
    layout->addWidget(m_title);
    layout->addWidget(m_subtitle);
    layout->addWidget(m_warning);
    layout->addWidget(m_progress);
    layout->addLayout(rowOf({m_view->tabs(), nullptr}));
    layout->addWidget(m_view, 1);
    layout->addWidget(m_steps, 1);
    layout->addWidget(m_problems, 2);
    layout->addWidget(m_choices);
    layout->addWidget(m_insist);
    layout->addWidget(m_alone);
    layout->addLayout(rowOf({m_export, m_rehearse, nullptr, m_rollBack, m_close, m_apply}));
    resize(880, 500);

    connect(m_method, &QComboBox::currentIndexChanged, this, &ApplyDialog::checkChoices);
    connect(m_command, &QLineEdit::textChanged, this, &ApplyDialog::checkChoices);
    connect(m_insist, &QCheckBox::toggled, this, &ApplyDialog::checkChoices);
    connect(m_alone, &QCheckBox::toggled, this, &ApplyDialog::checkChoices);
    review(plan, purpose);
}

worker::Reply<policy::Plan> ApplyDialog::opener(Draft& draft, Purpose purpose, QWidget* parent)
{
    return [&draft, purpose, parent](Result<policy::Plan> plan) {
        if (!plan || !draft.site())
            draft.context().say(Severity::Error, plan ? draft.whyEmpty() : present::sentence(plan.error()));
        else if (purpose == Purpose::Restore && plan->writeOrder.isEmpty())
            draft.context().say(Severity::Info, tr("The files are that version already."));
        else if (purpose == Purpose::Revert && plan->writeOrder.isEmpty())
            draft.context().say(Severity::Info, tr("Nothing of that change is left to undo."));
        else
            (new ApplyDialog(draft, std::make_shared<policy::Plan>(std::move(*plan)), purpose, parent->window()))
                ->open();
    };
}

// A site's way of reloading belongs to one manager.
QString ApplyDialog::settingsKey(const char* what) const
{
    return QStringLiteral("reload/%1/%2").arg(m_draft.site()->draftPath.section(u'/', -1), what);
}

void ApplyDialog::review(const PlanPtr& plan, Purpose purpose)
{
    const worker::PolicyFiles& site = *m_draft.site();
    m_plan = plan;
    m_purpose = purpose;
    m_view->setPlan(plan);
    const std::array titles{tr("Apply this draft?"), tr("Restore this version?"), tr("Undo this change?"),
                            tr("Finish the interrupted change?"), tr("Undo the interrupted change?")};
    m_title->setText(titles.at(static_cast<std::size_t>(purpose)));
    QStringList facts{planSummary(*plan, m_draft)};
    if (plan->pairsGained)
        facts << tr("host pairs gaining reach: %L1").arg(plan->pairsGained);
    if (plan->pairsLost)
        facts << tr("host pairs losing reach: %L1").arg(plan->pairsLost);
    if (!plan->writeOrder.isEmpty())
        facts << tr("backs up and writes %1").arg(filesOf(*plan));
    QStringList lines{facts.join(" · ")};
    if (!site.standbys.isEmpty())
        lines << tr("Also updates the standby on %1.").arg(present::printable(site.standbys.join(", ")));
    m_subtitle->setText(lines.join(u'\n'));

    QStringList warnings = site.unreached + site.notes;
    if (!m_draft.context().editing())
        warnings << tr("This fabric is open read-only. Allow editing to apply anything.");
    if (!site.readOnly.isEmpty())
        warnings << site.readOnly;
    if (!site.managedBy.isEmpty())
        warnings << tr("%1 maintains this file and would overwrite the change. Export a patch for its source.")
                        .arg(site.managedBy);
    if (!site.master)
        warnings << tr("This manager is not the master. The fabric changes only when it takes over, or when the "
                       "master's files change too.");
    if (plan->needsRestart && !site.reloadsInPart)
        warnings << tr("The manager cannot reload this change: it takes effect only at a restart.");
    m_warning->setMessage(Severity::Warning, warnings.join(u'\n'));
    m_insist->setChecked(false);
    offerMethods();
    enter(Stage::Review);
}

void ApplyDialog::offerMethods()
{
    const worker::PolicyFiles& site = *m_draft.site();
    const auto offer = [this](Method method, const QString& text) {
        m_method->addItem(present::printable(text), static_cast<int>(method));
    };
    m_method->clear();
    if (m_plan->needsRestart && !site.reloadsInPart) {
        offer(Method::Unchosen, tr("Choose…"));
    } else {
        offer(Method::Signal, tr("Tell the manager to reload (process %1)").arg(site.pid));
        if (!site.unit.isEmpty())
            offer(Method::Unit, tr("Reload %1 through systemd").arg(site.unit));
        offer(Method::Command, tr("Run the site's reload command"));
    }
    if (m_plan->needsRestart) {
        if (!site.unit.isEmpty() || !m_draft.context().worker().status().labFolder.isEmpty())
            offer(Method::Restart, tr("Restart the manager"));
        offer(Method::RestartCommand, tr("Run the site's restart command"));
    }
    offer(Method::WriteOnly, tr("Leave the manager alone"));
    m_method->setCurrentIndex(std::max(0, m_method->findData(QSettings().value(settingsKey("method")).toInt())));
}

void ApplyDialog::enter(Stage stage)
{
    m_stage = stage;
    const bool reviewing = stage == Stage::Review;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_view, m_view->tabs(), m_choices, m_export, m_apply})
        widget->setVisible(reviewing);
    m_rehearse->setVisible(reviewing && m_draft.context().snapshot()->type == FabricType::InfiniBand);
    if (!reviewing)
        m_warning->clear();
    m_insist->setVisible(reviewing && m_purpose != Purpose::Apply && !m_plan->canApply());
    m_alone->setVisible(reviewing && !m_draft.site()->unreached.isEmpty());
    m_steps->setVisible(!reviewing);
    m_progress->setVisible(stage == Stage::Running);
    m_problems->hide();
    m_rollBack->hide();
    m_close->setText(reviewing ? tr("Cancel") : stage == Stage::Running ? tr("Stop Waiting") : tr("Close"));
    checkChoices();
    // Enter never applies: that takes a click, or the button's own key.
    QPushButton* usual = reviewing && (!m_draft.site()->managedBy.isEmpty() || !m_draft.site()->readOnly.isEmpty())
                             ? m_export
                         : stage == Stage::Done ? m_close
                                                : nullptr;
    for (QPushButton* button : {m_export, m_close})
        button->setDefault(button == usual);
    (usual ? usual : m_close)->setFocus();
}

void ApplyDialog::checkChoices()
{
    const worker::PolicyFiles& site = *m_draft.site();
    const bool byCommand = method() == Method::Command || method() == Method::RestartCommand;
    const bool restarts = method() == Method::Restart || method() == Method::RestartCommand;
    m_command->setVisible(byCommand);
    m_apply->setText(restarts                                  ? tr("&Apply and Restart")
                     : site.master && site.managedBy.isEmpty() ? tr("&Apply")
                                                               : tr("&Apply Anyway"));
    m_apply->setEnabled(m_draft.context().editing() && site.readOnly.isEmpty() && method() != Method::Unchosen &&
                        (!byCommand || !m_command->text().trimmed().isEmpty()) &&
                        (m_plan->canApply() || m_insist->isChecked()) && (m_alone->isHidden() || m_alone->isChecked()));
}

void ApplyDialog::start()
{
    worker::Delivering how{.restart = method() == Method::Restart || method() == Method::RestartCommand,
                           .writeOnly = method() == Method::WriteOnly,
                           .restoreRejected = m_insist->isChecked(),
                           .withoutStandbys = m_alone->isChecked()};
    if (method() == Method::Unit || method() == Method::Restart)
        how.unit = m_draft.site()->unit;
    if (!m_command->isHidden())
        how.command = QProcess::splitCommand(m_command->text());
    // A restart is never the next default.
    if (!how.restart && !how.writeOnly) {
        QSettings settings;
        settings.setValue(settingsKey("method"), static_cast<int>(method()));
        if (method() == Method::Command)
            settings.setValue(settingsKey("command"), m_command->text());
    }

    enter(Stage::Running);
    m_title->setText(m_rollingBack ? tr("Rolling back…") : tr("Applying…"));
    const auto progress = [this](const worker::ApplyProgress& now) {
        using Step = worker::ApplyProgress::Step;
        std::vector<Note> notes;
        if (now.step > Step::Writing)
            notes.push_back({Note::Mark::Good, tr("The files are backed up and written.")});
        if (now.step > Step::Waiting)
            notes.push_back({Note::Mark::Good, tr("The manager has had time to sweep.")});
        const bool counted = now.step == Step::Waiting && now.total;
        notes.push_back(
            {Note::Mark::Restart,
             counted ? tr("%1 (ports changed: %L2 of %L3)").arg(now.text).arg(now.done).arg(now.total) : now.text});
        m_steps->setNotes(std::move(notes));
        m_progress->setRange(0, counted && now.done ? now.total : 0);
        m_progress->setValue(now.done);
    };
    progress({.text = tr("Checking that the files are as they were read")});
    const auto done = [this](const Result<worker::Applied>& applied) { conclude(applied); };
    worker::Worker& fabric = m_draft.context().worker();
    if (m_purpose == Purpose::Finish || m_purpose == Purpose::Undo)
        m_job = worker::recoverPolicy(
            fabric, m_purpose == Purpose::Undo ? worker::Recovering::Undo : worker::Recovering::Finish, how, progress,
            done);
    else
        m_job = worker::applyPolicy(fabric, *m_plan, how, progress, done);
}

void ApplyDialog::conclude(const Result<worker::Applied>& applied)
{
    enter(Stage::Done);
    if (!applied) {
        m_title->setText(m_rollingBack ? tr("Not rolled back") : tr("Not applied"));
        m_steps->setNotes({{Note::Mark::Error, present::sentence(applied.error())}});
        m_draft.reload();
        return;
    }
    const SnapshotPtr& snapshot = m_draft.context().snapshot();
    m_title->setText(applied->contradicted() ? tr("The fabric does not match the plan")
                     : !applied->readBack    ? tr("Written, but not verified")
                     : !applied->verified()  ? tr("Applied, with ports unverified")
                     : m_rollingBack         ? tr("Rolled back and verified")
                                             : tr("Applied and verified"));
    std::vector<Note> notes = outcomeOf(*applied, *m_plan, *snapshot->topology);
    for (const Finding& finding : m_plan->findings) {
        if (finding.kind == policy::needsRestartKind && method() != Method::Restart &&
            method() != Method::RestartCommand)
            notes.push_back(noteOf(finding, nullptr));
    }
    m_steps->setNotes(std::move(notes));
    const auto wrong = std::make_shared<const std::vector<policy::PortChange>>(applied->verification.mismatches);
    m_problems->setTable(portChangeTable(snapshot, wrong, m_plan->configuration, Comparing::LiveWithFiles));
    m_problems->setVisible(!wrong->empty());
    m_rollBack->setVisible(applied->change && !m_rollingBack && m_purpose != Purpose::Undo);
    m_rollBack->setEnabled(true);
    m_draft.markApplied(*m_plan);
}

void ApplyDialog::rollBack()
{
    m_rollBack->setEnabled(false);
    m_planning = worker::planRollback(m_draft.context().worker(), [this](Result<policy::Plan> plan) {
        m_rollingBack = true;
        if (!plan)
            return conclude(fail(plan.error()));
        // One click takes back this very change. Anything more is reviewed first.
        const bool plain = plan->canApply() && plan->after.changedFrom(m_plan->before).empty() && !plan->needsRestart;
        const int chosen = static_cast<int>(method());
        review(std::make_shared<policy::Plan>(std::move(*plan)), Purpose::Restore);
        if (plain && m_method->findData(chosen) >= 0) {
            m_method->setCurrentIndex(m_method->findData(chosen));
            start();
        }
    });
}

bool ApplyDialog::focusNextPrevChild(bool next)
{
    return focusInReadingOrder(this, next);
}

void ApplyDialog::reject()
{
    if (m_stage == Stage::Running) {
        m_job.cancel();
        m_draft.context().say(Severity::Warning,
                              tr("Heddle has stopped waiting, but the change goes on. Drift shows how far it is."));
        m_draft.reload();
    }
    QDialog::reject();
}

} // namespace heddle::ui
