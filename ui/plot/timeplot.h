// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/noticehistory.h"

#include <QWidget>

class QCustomPlot;
class QCPItemRect;

namespace heddle::ui {

// Values over time, in the palette's colours. Times are milliseconds since the epoch.
class TimePlot : public QWidget {
    Q_OBJECT

public:
    struct Series {
        QString name;                       // for the legend and the tooltip
        std::variant<int, Severity> colour; // an int is for theme::category()
        std::vector<QPointF> points;        // by time; a NaN value breaks the line
    };

    explicit TimePlot(QWidget* parent = nullptr);

    void setLines(std::vector<Series> series, TimeRange range);
    // Stacked. Each point is the start of a bar, and every series has the same times.
    void setBars(std::vector<Series> series, TimeRange range, qint64 barWidth);
    void setCounts(const NoticeCounts& counts);                   // bars by severity
    void setValueText(std::function<QString(double value)> text); // for the axis and the tooltip
    void setLegendVisible(bool visible);
    void setEmptyMessage(const QString& message);

    // A drag or the arrow keys then choose a range, and a click or Escape clears it. Otherwise the keys read out
    // points.
    void setSelectable(bool selectable);
    std::optional<TimeRange> selection() const { return m_selection; }
    void setSelection(std::optional<TimeRange> range);
    int xOf(qint64 time) const;

    QSize sizeHint() const override { return {400, 160}; }
    QSize minimumSizeHint() const override { return {160, 72}; }

signals:
    void selected(); // by the user

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void draw();
    double addSeries(); // gives the highest value
    qint64 timeAt(double x) const;
    QString tipAt(qint64 time) const;
    void moveCursor(int direction);
    void moveSelection(int direction, bool extend);

    QCustomPlot* m_plot;
    QCPItemRect* m_band;
    std::vector<Series> m_series;
    TimeRange m_range;
    qint64 m_barWidth = 0; // 0 for lines
    std::function<QString(double)> m_valueText;
    QString m_emptyMessage;
    std::optional<TimeRange> m_selection;
    std::optional<qint64> m_dragStart;
    std::optional<qint64> m_cursor; // the point that the arrow keys have reached
    bool m_selectable = false;
};

} // namespace heddle::ui
