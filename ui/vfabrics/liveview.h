// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/vfabrics.h"
#include "ui/vfabrics/parts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/porteditor.h"
#include "ui/widgets/tableview.h"

namespace heddle::ui {

// The vFabrics as the ports hold them now, and the members of the chosen one. Its buttons edit the draft.
class LiveView : public DraftView {
    Q_OBJECT

public:
    explicit LiveView(Draft& draft);

    void showSnapshot();
    bool reveal(const Subject& subject);

signals:
    void settingsWanted(const QString& id);

private:
    void refresh() override;
    QWidget* makeLookUp();
    void makeActions();
    Result<analysis::VFabricFilter> filter() const;
    const VFabric* chosen() const;
    const policy::ConfiguredVFabric* inDraft(const VFabric* live) const;
    void showFound(Result<std::vector<VFabric>> found);
    void showTables();
    void showMembers();
    void offerActions();
    void setMembership(Membership membership);

    Context& m_context;
    SnapshotPtr m_shown;
    Snapshot::Part<std::vector<VFabric>> m_found;
    PlanPtr m_plan; // whose changes the tables show
    worker::Job m_asking;
    Banner* m_unread;
    TableView* m_vfabrics;
    TableView* m_members;
    QWidget* m_lookUp = nullptr;
    QToolButton* m_lookUpButton = nullptr;
    PortEditor* m_seenFrom = nullptr;
    QAction* m_new = nullptr;
    QList<QAction*> m_vfabricActions;
    QList<QAction*> m_memberActions;
};

} // namespace heddle::ui
