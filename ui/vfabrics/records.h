// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/vfabrics/parts.h"
#include "ui/widgets/tableview.h"

// The files against the fabric, and against their own past.
namespace heddle::ui {

class DriftView : public DraftView {
    Q_OBJECT

public:
    explicit DriftView(Draft& draft);

private:
    void refresh() override;

    NoteList* m_notes;
    TableView* m_ports;
    QToolButton* m_check;
    worker::Job m_checking;
};

class HistoryView : public DraftView {
    Q_OBJECT

public:
    explicit HistoryView(Draft& draft);

private:
    void refresh() override;
    void offer();

    std::shared_ptr<const std::vector<policy::Change>> m_changes;
    TableView* m_table;
    QLabel* m_summary;
    QToolButton* m_undo;
    QToolButton* m_before;
    QToolButton* m_after;
    worker::Job m_loading;
    worker::Job m_planning;
};

Note replacementNote(const policy::Replacement& replacement, Draft& draft);
// The offers that the draft has not taken yet.
std::vector<policy::Replacement> openReplacements(const Draft& draft);

} // namespace heddle::ui
