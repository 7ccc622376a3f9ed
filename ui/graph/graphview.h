// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/graph/painter.h"

#include <QWidget>

namespace heddle::ui {

// Shows a picture. A drag or Shift and an arrow key pan, the wheel or + and − zoom, and a click or an arrow key
// chooses.
class GraphView : public QWidget {
    Q_OBJECT

public:
    explicit GraphView(QWidget* parent = nullptr);

    // The view stays where it is, unless it shows the whole picture or `anew` is set.
    void setPicture(present::Picture picture, bool anew = false);
    const present::Picture& picture() const { return m_picture; }
    const GraphViewport& viewport() const { return m_view; }
    void setEmptyMessage(const QString& message);

    void select(PortRef port);
    bool reveal(PortRef port); // selects it, and brings it into view
    void setFound(std::vector<int> boxes);
    void goTo(int box); // close enough to read it

    void fit();
    void zoomBy(double factor);
    void zoomBy(double factor, QPointF about);
    void panBy(QPointF pixels);

signals:
    void chosen(heddle::PortRef port);
    void menuRequested(heddle::PortRef port, const QPoint& globalPosition); // null away from any node

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    const present::Diagram& diagram() const { return *m_picture.diagram; }
    double fittingScale() const;
    void moveTo(double scale, QPointF origin);
    void hover(int box, int line);
    void choose(int box);
    int neighbour(QPointF direction) const;
    QString describe(int box) const;
    int boxAt(QPointF position) const;
    int lineAt(QPointF position) const;
    PortRef portAt(QPointF position) const;
    QString tipAt(QPointF position) const;

    present::Picture m_picture;
    GraphPainter m_painter;
    GraphViewport m_view;
    QString m_emptyMessage;
    PortRef m_selected;
    QPointF m_pressed;
    bool m_dragging = false;
    bool m_fitted = true;
};

} // namespace heddle::ui
