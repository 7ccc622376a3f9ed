// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/records.h"

#include "fabric/hostlist.h"
#include "present/words.h"
#include "ui/vfabrics/applydialog.h"
#include "ui/widgets/theme.h"

namespace heddle::ui {
namespace {

using policy::Change;
using present::Cell;
using present::Table;

Table historyTable(const std::shared_ptr<const std::vector<Change>>& changes)
{
    return present::TableOf<Change>(changes)
        .number(HistoryView::tr("No."),
                [](const Change& each) { return Cell{QString::number(each.number), each.number}; })
        .text(HistoryView::tr("When"),
              [](const Change& each) {
                  return Cell{each.time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"), each.time.toSecsSinceEpoch()};
              })
        .text(HistoryView::tr("Who"), [](const Change& each) { return each.user; })
        .text(HistoryView::tr("Outcome"),
              [](const Change& each) {
                  return Cell{policy::stageText(each.stage),
                              {},
                              each.stage == Change::Stage::Verified       ? Cell::Tone::Good
                              : each.stage == Change::Stage::Contradicted ? Cell::Tone::Error
                              : each.tookPlace()                          ? Cell::Tone::Warning
                                                                          : Cell::Tone::Quiet};
              })
        .text(HistoryView::tr("What"), [](const Change& each) { return each.summary; })
        .key([](const Change& each) { return each.number; });
}

} // namespace

Note replacementNote(const policy::Replacement& replacement, Draft& draft)
{
    Note note{Note::Mark::Info, replacement.summary};
    if (draft.isEditable()) {
        note.action = DriftView::tr("Replace It in Every File");
        note.act = [&draft, edit = policy::ReplaceGuid{replacement.from, replacement.to}] { draft.submit({edit}); };
    }
    return note;
}

std::vector<policy::Replacement> openReplacements(const Draft& draft)
{
    std::vector<policy::Replacement> offers =
        draft.site() ? draft.site()->replacements : std::vector<policy::Replacement>();
    std::erase_if(offers, [&](const policy::Replacement& offer) {
        return std::ranges::none_of(draft.configuration()->vfabrics, [&](const policy::ConfiguredVFabric& each) {
            return std::ranges::binary_search(each.absent, offer.from, {}, &Member::port);
        });
    });
    return offers;
}

DriftView::DriftView(Draft& draft)
    : DraftView(draft), m_notes(new NoteList("driftNotes", tr("Drift"))),
      m_ports(new TableView(draft.context(), "driftPorts", tr("Ports that differ")))
{
    m_check = toolButton("checkDrift", tr("Read Every Port Again"), theme::glyph::refresh, this, [this] {
        m_checking = worker::findPolicyDrift(context().worker(), [this](const Result<policy::Drift>& drift) {
            if (!drift)
                context().say(Severity::Error, present::sentence(drift.error()));
            this->draft().reload();
        });
        m_check->setEnabled(false);
    });
    m_ports->sortBy(0);
    m_ports->setEmptyMessage(tr("No port that was read differs from the files."));
    QVBoxLayout* layout = columnIn(this);
    layout->addLayout(rowOf({theme::heading(tr("Configured against live")), nullptr, m_check}));
    layout->addWidget(m_notes, 2);
    layout->addWidget(m_ports, 3);
    connect(&draft, &Draft::driftChanged, this, &DriftView::invalidate);
}

void DriftView::refresh()
{
    const auto drift = draft().drift();
    m_check->setVisible(!draft().isOffline());
    m_check->setEnabled(draft().site() && !m_checking.isRunning());
    m_ports->setVisible(drift && !drift->verification.mismatches.empty());
    if (!drift && draft().isOffline() && draft().site())
        return m_notes->setNotes(
            {{Note::Mark::Info, tr("This file holds no P_Keys to compare the policy files with.")}});
    if (!drift)
        return m_notes->setNotes({{Note::Mark::Info, draft().whyEmpty()}});
    const policy::Verification& seen = drift->verification;
    std::vector<Note> notes;
    // Lines and repairs are those of the files on disk, which a draft may have moved.
    for (const Finding& finding : drift->findings)
        notes.push_back(noteOf(finding, &draft(), draft().isChanged() ? nullptr : draft().configured().get()));
    for (const policy::Replacement& replacement : openReplacements(draft()))
        notes.push_back(replacementNote(replacement, draft()));
    if (!seen.unverified.empty())
        notes.push_back(
            {Note::Mark::Warning, tr("Not read, and so not compared: %1.")
                                      .arg(describePorts(*context().snapshot()->topology, seen.unverified))});
    if (seen.confirmed && !drift->open)
        notes.push_back({Note::Mark::Good, tr("The keys are as configured on %Ln port(s).", nullptr, seen.confirmed)});
    if (!seen.hiddenGroups.empty())
        notes.push_back({Note::Mark::Info, tr("Hidden from this port, and so not compared: %Ln group(s).", nullptr,
                                              static_cast<int>(seen.hiddenGroups.size()))});
    for (const QString& note : draft().site()->notes)
        notes.push_back({Note::Mark::Warning, note});
    for (const Finding& finding : draft().standing()) {
        if (!std::ranges::count(drift->findings, finding.message, &Finding::message))
            notes.push_back(noteOf(finding, &draft()));
    }
    m_notes->setNotes(std::move(notes));
    m_ports->setTable(portChangeTable(context().snapshot(), {drift, &seen.mismatches}, draft().configured(),
                                      Comparing::LiveWithFiles));
}

HistoryView::HistoryView(Draft& draft)
    : DraftView(draft), m_table(new TableView(draft.context(), "history", tr("Changes"))), m_summary(theme::label())
{
    const auto review = [this](ApplyDialog::Purpose purpose) {
        return ApplyDialog::opener(this->draft(), purpose, this);
    };
    const auto chosen = [this] { return static_cast<int>(m_table->table().key(m_table->currentRow().value_or(0))); };
    m_undo = toolButton("undoChange", tr("Undo This Change…"), theme::glyph::undo, this, [this, review, chosen] {
        m_planning = worker::planUndo(context().worker(), chosen(), review(ApplyDialog::Purpose::Revert));
    });
    m_undo->setToolTip(tr("Takes back this change alone. Later ones stay."));
    const auto restorer = [&](const char* name, const QString& title, bool before) {
        QToolButton* button = toolButton(
            name, title, before ? theme::glyph::back : theme::glyph::forward, this, [this, review, chosen, before] {
                m_planning =
                    worker::planRestore(context().worker(), chosen(), before, review(ApplyDialog::Purpose::Restore));
            });
        button->setToolTip(tr("Brings back the whole files of that time, which takes back every later change too."));
        return button;
    };
    m_before = restorer("restoreBefore", tr("Restore as Before It…"), true);
    m_after = restorer("restoreAfter", tr("Restore as After It…"), false);
    m_summary->setWordWrap(true);
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QVBoxLayout* layout = columnIn(this);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_summary);
    layout->addLayout(rowOf({m_undo, m_before, m_after, nullptr}));
    connect(m_table, &TableView::currentChanged, this, &HistoryView::offer);
}

void HistoryView::refresh()
{
    offer();
    if (draft().isOffline())
        return m_table->setEmptyMessage(
            tr("The history is kept beside the manager's files. Open the fabric to see it."));
    if (!draft().site())
        return m_table->setEmptyMessage(draft().whyEmpty());
    m_loading = worker::loadHistory(context().worker(), [this](Result<std::vector<Change>> changes) {
        m_table->setEmptyMessage(changes ? tr("Nothing has been applied with Heddle yet.")
                                         : present::sentence(changes.error()));
        m_changes = std::make_shared<const std::vector<Change>>(std::move(changes).value_or(std::vector<Change>()));
        m_table->setTable(historyTable(m_changes));
        if (!m_table->currentRow())
            m_table->selectFirstRow();
    });
}

void HistoryView::offer()
{
    const auto row = m_table->currentRow();
    const bool chosen = row && *row < m_changes->size();
    m_undo->setEnabled(chosen && m_changes->at(*row).tookPlace());
    m_before->setEnabled(chosen);
    m_after->setEnabled(chosen);
    m_summary->setText(chosen ? present::printable(m_changes->at(*row).summary.left(600)) : QString());
}

} // namespace heddle::ui
