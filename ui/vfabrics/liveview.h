// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/banner.h"
#include "ui/widgets/tableview.h"

namespace heddle::ui {

// The vFabrics as the ports hold them now, and the members of the chosen one.
class LiveView : public QWidget {
    Q_OBJECT

public:
    explicit LiveView(Context& context);

    void refresh();
    bool reveal(const Subject& subject);

private:
    void showMembers();

    Context& m_context;
    SnapshotPtr m_shown;
    Banner* m_unread;
    TableView* m_vfabrics;
    TableView* m_members;
};

} // namespace heddle::ui
