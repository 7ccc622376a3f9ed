// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/lanes/arbitrationchart.h"
#include "ui/lanes/gridview.h"
#include "ui/lanes/parts.h"
#include "ui/widgets/context.h"
#include "worker/lanejobs.h"

namespace heddle::ui {

// One port's maps and arbitration, alone or beside another's.
class PortLanesView : public LaneTab {
    Q_OBJECT

public:
    explicit PortLanesView(Context& context);

    void refresh() override;
    void showPort(PortRef port);

private:
    class Chooser;
    enum Comparison : std::uint8_t { Nothing, OtherPort, Configuration, SaCopy };

    void read();
    void display(const Result<worker::LaneAnswer>& answer);

    Context& m_context;
    Chooser* m_port;
    Chooser* m_otherPort;
    SourceBox* m_source;
    QComboBox* m_comparison;
    Banner* m_banner;
    QLabel* m_title;
    QLabel* m_note;
    GridView* m_grid;
    ArbitrationChart* m_chart;
    ArbitrationChart* m_otherChart;
    worker::Job m_job;
    bool m_chosen = false;
};

} // namespace heddle::ui
