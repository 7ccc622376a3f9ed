// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/lanes.h"

#include <QWidget>

namespace heddle::ui {

// A port's two arbitration tables as strips of turns, and below them what each VL carries and gets.
class ArbitrationChart : public QWidget {
    Q_OBJECT

public:
    explicit ArbitrationChart(const QString& name);

    // `sls` are those in use at the port.
    void setLanes(const QString& title, const PortLanes& lanes, const analysis::SlUse& use, LaneSet sls);
    void setShowsTurns(bool on) { m_showsTurns = on; }
    const std::vector<present::LaneLoad>& loads() const { return m_loads; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 9; }
    int stripCount() const { return m_showsTurns && m_tables ? 2 : 0; }
    void paintTurns(QPainter& painter, QRectF row, const QString& label, const std::vector<Arbitration::Turn>& turns);
    void paintLoad(QPainter& painter, QRectF row, const present::LaneLoad& load);

    QString m_title;
    QString m_caption;
    QString m_idle;
    std::optional<Arbitration> m_tables;
    std::vector<present::LaneLoad> m_loads;
    std::vector<std::pair<QRectF, QString>> m_tips; // as last painted
    bool m_showsTurns = true;
};

} // namespace heddle::ui
