// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/vfabrics/parts.h"
#include "ui/widgets/porteditor.h"
#include "ui/widgets/tableview.h"

#include <QComboBox>

namespace heddle::ui {

// Who can talk to whom: one pair and the path that it would get, and the isolation of each vFabric.
class AccessView : public DraftView {
    Q_OBJECT

public:
    explicit AccessView(Draft& draft);

    void askFrom(PortRef port);
    StateBadge::State state() const { return static_cast<StateBadge::State>(m_state->currentIndex()); }

signals:
    void stateChanged();

private:
    void refresh() override;
    void addRemedies(std::vector<Note>& notes, Guid a, Guid b);
    void answer();
    Result<policy::PathQuery> query(Guid source, Guid destination) const;
    void showIsolation(policy::Isolation isolation, const SnapshotPtr& snapshot);
    policy::ConfigurationPtr configuration() const;

    QComboBox* m_state;
    PortEditor* m_a;
    PortEditor* m_b;
    QLineEdit* m_pkey;
    QLineEdit* m_service;
    QLineEdit* m_class;
    NoteList* m_answer;
    TableView* m_isolation;
    QToolButton* m_export;
    std::function<QByteArray()> m_report;
    worker::Job m_pathJob;
    worker::Job m_isolationJob;
};

} // namespace heddle::ui
