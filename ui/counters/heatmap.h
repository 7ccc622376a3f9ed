// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/counters.h"

#include <QAbstractScrollArea>

namespace heddle::ui {

// A row for each switch and a cell for each of its ports. Only the rows on view are painted.
class HeatMap : public QAbstractScrollArea {
    Q_OBJECT

public:
    // It can be made in any thread.
    struct Data {
        Data() = default;
        Data(analysis::ActivityPtr of, present::Ranking by, bool hottestFirst);

        analysis::ActivityPtr activity;
        present::Ranking ranking = present::Ranking::Throughput;
        std::vector<const Node*> switches;
        int columns = 1;
        double most = 0;
    };

    explicit HeatMap(QWidget* parent = nullptr);

    void setData(Data heat);
    void setEmptyMessage(const QString& message);
    void setCurrent(PortRef port); // and scrolls to it
    QRect cellOf(PortRef port) const;

signals:
    void chosen(heddle::PortRef port);
    void activated(heddle::PortRef port);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 7; }
    int top() const { return 2 * rowHeight() + 4; } // below the legend and the ports' numbers
    int rowOf(Guid node) const;
    QRect cell(int row, int port) const;
    PortRef portAt(QPoint point) const;
    QColor colourOf(double heat) const;
    void paintCell(QPainter& painter, int row, const Port& port) const;
    void paintHeader(QPainter& painter) const;
    QString tipOf(PortRef port) const;
    void updateRange();

    Data m_data;
    QString m_emptyMessage;
    PortRef m_current;
    int m_left = 0;
};

} // namespace heddle::ui
