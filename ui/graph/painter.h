// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/diagram.h"

#include <QColor>
#include <QFont>
#include <QHash>
#include <QStaticText>

class QPainter;

namespace heddle::ui {

// The colours and fonts of a picture. Taken in the GUI thread; any thread may paint with them.
struct GraphStyle {
    static GraphStyle current();
    QColor colour(const present::Mark& mark) const;

    QColor ground;
    QColor text;
    QColor quiet;
    QColor accent;
    QColor warning;
    QColor error;
    std::vector<QColor> categories;
    QFont font;
    int fontPixels = 0;
};

// Which part of a picture is shown, and what stands out in it.
struct GraphViewport {
    QSizeF size;
    double scale = 1;
    QPointF origin;    // where the picture's (0, 0) lies
    int selected = -1; // boxes
    int hovered = -1;
    int hoveredLine = -1;
    int selectedLine = -1;  // the cable of the selected port, where that is a switch's
    std::vector<int> found; // in order

    QPointF toScreen(QPointF point) const { return point * scale + origin; }
    QRectF toScreen(const QRectF& rect) const { return {toScreen(rect.topLeft()), rect.size() * scale}; }
    bool isOpen(const present::Diagram::Box& box) const { return scale >= box.opensAt; }
    bool isFocus(const present::Diagram& diagram, int line) const;
    bool shows(const present::Picture& picture, int line) const;
};

// Paints as much detail as the scale leaves room for. Text keeps a legible size, and is left out before it gets too
// small.
class GraphPainter {
public:
    explicit GraphPainter(GraphStyle style = GraphStyle::current()) : m_style(std::move(style)) {}

    void paint(QPainter& painter, const present::Picture& picture, const GraphViewport& view);

private:
    class Pass;

    GraphStyle m_style;
    QHash<std::pair<QString, int>, QStaticText> m_texts; // laying text out costs more than drawing it
};

// The whole picture as a file's bytes.
QByteArray svgOf(const present::Picture& picture, const GraphStyle& style);
QByteArray pngOf(const present::Picture& picture, const GraphStyle& style);

} // namespace heddle::ui
