// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/path.h"

#include <QWidget>

namespace heddle::ui {

// A route from left to right: nodes, cables in the colour of their VL, and the equal-cost links below them.
class PathPicture : public QWidget {
    Q_OBJECT

public:
    PathPicture();

    void setPath(std::optional<Path> path, const QString& emptyMessage = {});

signals:
    void clicked(heddle::PortRef node);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF boxOf(std::size_t stop) const;
    const Node& nodeAt(std::size_t stop) const;
    void paintNode(QPainter& painter, std::size_t stop) const;
    void paintCable(QPainter& painter, std::size_t index) const;
    void paintAlternatives(QPainter& painter, std::size_t index) const;

    std::optional<Path> m_path;
    QString m_emptyMessage;
};

} // namespace heddle::ui
