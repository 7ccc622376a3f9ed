// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/treediagram.h"
#include "ui/graph/graphpanel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/porteditor.h"
#include "ui/widgets/tableview.h"

#include <QTabWidget>

namespace heddle::ui {

// One multicast group: its tree, its members, its faults, and who cannot join it.
class GroupView : public QTabWidget {
    Q_OBJECT

public:
    explicit GroupView(Context& context);

    // `group` lies in `multicast`. Without one, the message says why.
    void showGroup(analysis::MulticastPtr multicast, const analysis::CheckedGroup* group, const QString& message);
    bool reveal(const Subject& subject);
    void askJoin(PortRef port);

private:
    void drawTree();
    void listRefusals(const QString& message);
    void countTab(int tab, const QString& title, std::size_t count);
    void answerJoin();
    void extendMenu(QMenu* menu, PortRef port);

    Context& m_context;
    analysis::MulticastPtr m_multicast;
    const analysis::CheckedGroup* m_group = nullptr;
    GraphPanel* m_graph;
    PortEditor* m_sender;
    TableView* m_members;
    TableView* m_findings;
    TableView* m_refusals;
    PortEditor* m_joiner;
    Banner* m_answer;
    QPushButton* m_cause;
    Subject m_causeSubject; // the slow cable, or the vFabric that the port is not in
    Background m_layout;
    Background m_listing;
    present::TreeMemory m_memory;
    quint64 m_drawn = 0; // the key of the group whose tree is on view
};

// A switch stands for its own port, and an adapter for its first.
PortView endPort(const Topology& topology, PortRef ref);

} // namespace heddle::ui
