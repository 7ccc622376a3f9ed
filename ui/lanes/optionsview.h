// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/lanes/arbitrationchart.h"
#include "ui/lanes/gridview.h"
#include "ui/lanes/parts.h"
#include "ui/widgets/context.h"
#include "worker/lanejobs.h"

#include <QCheckBox>
#include <QSpinBox>

namespace heddle::ui {

// OpenSM's map and arbitration options, to edit in a grid and hand to the draft.
class OptionsView : public LaneTab {
    Q_OBJECT

public:
    explicit OptionsView(Context& context);

    void refresh() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void read(bool afresh);
    void adopt(const Result<worker::LaneOptions>& found);
    QVariantMap options() const; // the file's, with the changes
    int kind() const;
    void change(const QString& key, const QVariant& value);
    void editMap(int row, int sl, const QString& text);
    void editTurn(int row, int column, const QString& text);
    void showMaps();
    void showArbitration();

    Context& m_context;
    QCheckBox* m_qos;
    QPushButton* m_revert;
    QPushButton* m_propose;
    Banner* m_banner;
    QWidget* m_sheet = nullptr;
    GridView* m_maps;
    QLabel* m_kindTitle;
    QSpinBox* m_limit;
    QPushButton* m_inherit;
    GridView* m_turns;
    ArbitrationChart* m_chart;
    worker::LaneOptions m_file;
    QVariantMap m_changes;
    worker::Job m_job;
};

} // namespace heddle::ui
