// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/lanes/parts.h"
#include "ui/lanes/pathpicture.h"
#include "ui/widgets/porteditor.h"
#include "ui/widgets/tableview.h"

namespace heddle::ui {

// The static route between two hosts in one vFabric.
class PathView : public LaneTab {
    Q_OBJECT

public:
    explicit PathView(Context& context);

    void refresh() override;
    void startAt(PortRef port); // and leaves the user to name the other end

private:
    void trace();
    void display(const Result<Path>& path);

    Context& m_context;
    PortEditor* m_from;
    PortEditor* m_to;
    QComboBox* m_vfabric;
    QLineEdit* m_service;
    Banner* m_banner;
    QLabel* m_title;
    QLabel* m_reason;
    PathPicture* m_picture;
    TableView* m_hops;
    Snapshot::Part<std::vector<VFabric>> m_listed;
    worker::Job m_job;
};

} // namespace heddle::ui
