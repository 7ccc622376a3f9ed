// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/vfabrics/parts.h"
#include "ui/widgets/tableview.h"

class QChartView;

namespace heddle::ui {

// How the vFabrics would share a saturated link: as configured, and with the draft.
class BandwidthView : public DraftView {
    Q_OBJECT

public:
    explicit BandwidthView(Draft& draft);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh() override;

    QVBoxLayout* m_layout;
    QChartView* m_chart = nullptr; // made when first shown
    TableView* m_table;
    std::pair<policy::ConfigurationPtr, policy::ConfigurationPtr> m_drawn;
};

} // namespace heddle::ui
