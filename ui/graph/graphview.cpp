// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/graph/graphview.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QThreadPool>
#include <QToolTip>
#include <cmath>

namespace heddle::ui {
namespace {

using Box = present::Diagram::Box;

constexpr double margin = 14;
constexpr double legendHeight = 20;
constexpr double largestFit = 1.5;
constexpr double largestScale = 16;

double distanceTo(QPointF point, QPointF from, QPointF to)
{
    const QPointF along = to - from;
    const double t = std::clamp(
        QPointF::dotProduct(point - from, along) / std::max(QPointF::dotProduct(along, along), 1e-9), 0.0, 1.0);
    return QLineF(point, from + along * t).length();
}

} // namespace

GraphView::GraphView(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumHeight(80);
}

void GraphView::setPicture(present::Picture picture, bool anew)
{
    const bool sameDiagram = picture.diagram == m_picture.diagram;
    const bool sameBounds =
        picture.diagram->bounds == diagram().bounds && picture.legend.empty() == m_picture.legend.empty();
    // A large diagram takes milliseconds to free.
    QThreadPool::globalInstance()->start(
        [old = std::make_shared<present::Picture>(std::exchange(m_picture, std::move(picture)))] { *old = {}; });
    if (!sameDiagram) {
        m_view.hovered = m_view.hoveredLine = -1;
        m_view.found.clear();
    }
    select(m_selected);
    if (anew || (m_fitted && !sameBounds))
        fit();
    update();
}

void GraphView::setEmptyMessage(const QString& message)
{
    m_emptyMessage = message;
    update();
}

void GraphView::select(PortRef port)
{
    m_selected = port;
    // A switch's port stands for its cable: the host at the other end, or else the line.
    const PortView view = diagram().topology ? diagram().topology->port(port) : PortView();
    const PortRef far = view && view.node->isSwitch() ? view.port->peer : PortRef();
    const int farBox = diagram().boxOf(far);
    const bool toHost = farBox >= 0 && diagram().boxes[farBox].kind == Box::Kind::Host;
    m_view.selected = toHost ? farBox : diagram().boxOf(port);
    m_view.selectedLine = far && !toHost ? diagram().lineOf(view) : -1;
    setAccessibleDescription(m_view.selected >= 0 ? describe(m_view.selected) : QString());
    update();
}

bool GraphView::reveal(PortRef port)
{
    select(port);
    if (m_view.selected >= 0)
        goTo(m_view.selected);
    return m_view.selected >= 0;
}

void GraphView::setFound(std::vector<int> boxes)
{
    std::ranges::sort(boxes);
    m_view.found = std::move(boxes);
    update();
}

void GraphView::goTo(int box)
{
    const Box& target = diagram().boxes[box];
    const bool folded = !target.port;
    double scale =
        folded ? std::max(target.opensAt, std::min(m_view.size.height() / target.rect.height() * 0.9, 1.0)) : 0.55;
    for (int outer = target.parent; outer >= 0; outer = diagram().boxes[outer].parent)
        scale = std::max(scale, diagram().boxes[outer].opensAt);
    if (scale <= m_view.scale && QRectF(rect()).contains(m_view.toScreen(target.rect)))
        return;
    scale = std::min(std::max(scale * 1.02, m_view.scale), largestScale);
    moveTo(scale, QRectF(rect()).center() - target.rect.center() * scale);
}

double GraphView::fittingScale() const
{
    const QSizeF room = QSizeF(size()) - QSizeF(2 * margin, 2 * margin + (m_picture.legend.empty() ? 0 : legendHeight));
    const QSizeF wanted = diagram().bounds.size().expandedTo({1, 1});
    return std::clamp(std::min(room.width() / wanted.width(), room.height() / wanted.height()), 1e-3, largestFit);
}

void GraphView::fit()
{
    const double scale = fittingScale();
    const QPointF centre = QRectF(rect()).center() - QPointF(0, m_picture.legend.empty() ? 0 : legendHeight / 2);
    moveTo(scale, centre - diagram().bounds.center() * scale);
    m_fitted = true;
}

void GraphView::zoomBy(double factor)
{
    zoomBy(factor, QRectF(rect()).center());
}

void GraphView::zoomBy(double factor, QPointF about)
{
    const double scale = std::clamp(m_view.scale * factor, std::min(fittingScale() * 0.6, m_view.scale), largestScale);
    moveTo(scale, about - (about - m_view.origin) * (scale / m_view.scale));
}

void GraphView::panBy(QPointF pixels)
{
    moveTo(m_view.scale, m_view.origin + pixels);
}

// Some of the picture always stays in view.
void GraphView::moveTo(double scale, QPointF origin)
{
    constexpr double kept = 40;
    const QRectF bounds = diagram().bounds;
    m_view.scale = scale;
    m_view.origin = {qBound(std::min(kept - bounds.right() * scale, 0.0), origin.x(),
                            std::max(width() - kept - bounds.left() * scale, 0.0)),
                     qBound(std::min(kept - bounds.bottom() * scale, 0.0), origin.y(),
                            std::max(height() - kept - bounds.top() * scale, 0.0))};
    m_fitted = false;
    update();
}

int GraphView::boxAt(QPointF position) const
{
    int found = -1;
    for (int index = 0; index < std::ssize(diagram().boxes);) {
        const Box& box = diagram().boxes[index];
        const bool within = m_view.toScreen(box.rect).contains(position);
        if (within && (box.kind != Box::Kind::Frame || !m_view.isOpen(box)))
            found = index;
        index = within && m_view.isOpen(box) ? index + 1 : box.end;
    }
    return found;
}

int GraphView::lineAt(QPointF position) const
{
    int found = -1;
    double nearest = 4;
    for (int index = 0; index < std::ssize(diagram().lines); ++index) {
        if (!m_view.shows(m_picture, index))
            continue;
        const present::Diagram::Line& line = diagram().lines[index];
        // The edges of a tree share all but their last stretch.
        const bool shared = line.kind == present::Diagram::Line::Kind::Edge && line.points.size() <= 6;
        for (std::size_t i = shared ? line.points.size() - 1 : 1; i < line.points.size(); ++i) {
            const double distance =
                distanceTo(position, m_view.toScreen(line.points[i - 1]), m_view.toScreen(line.points[i]));
            if (distance < nearest)
                std::tie(found, nearest) = std::pair(index, distance);
        }
    }
    return found;
}

PortRef GraphView::portAt(QPointF position) const
{
    if (const int box = boxAt(position); box >= 0)
        return diagram().boxes[box].port ? diagram().boxes[box].port.ref() : PortRef();
    const int line = lineAt(position);
    return line < 0 || diagram().lines[line].kind == present::Diagram::Line::Kind::Trunk
               ? PortRef()
               : diagram().lines[line].cables.front().ref();
}

QString GraphView::describe(int box) const
{
    return (diagram().describe(diagram().boxes[box]) + u'\n' + m_picture.boxes[box].note).trimmed();
}

// The nearest box of the selected one's kind that lies that way, or with no selection the first node.
int GraphView::neighbour(QPointF direction) const
{
    const std::vector<Box>& boxes = diagram().boxes;
    const Box* from = m_view.selected < 0 ? nullptr : &boxes[m_view.selected];
    int found = -1;
    double least = INFINITY;
    for (int index = 0; index < std::ssize(boxes); ++index) {
        if (boxes[index].kind != (from ? from->kind : Box::Kind::Node))
            continue;
        if (!from)
            return index;
        const QPointF way = boxes[index].rect.center() - from->rect.center();
        const double ahead = QPointF::dotProduct(way, direction);
        const double cost = ahead + 3 * (way - direction * ahead).manhattanLength();
        if (ahead > 1 && cost < least)
            std::tie(found, least) = std::pair(index, cost);
    }
    return found;
}

void GraphView::choose(int box)
{
    if (box < 0)
        return;
    const PortRef port = diagram().boxes[box].port.ref();
    reveal(port);
    emit chosen(port);
}

QString GraphView::tipAt(QPointF position) const
{
    if (const int box = boxAt(position); box >= 0)
        return describe(box);
    const int line = lineAt(position);
    return line < 0 ? QString()
                    : (diagram().describe(diagram().lines[line]) + u'\n' + m_picture.lines[line].note).trimmed();
}

void GraphView::hover(int box, int line)
{
    if (std::pair(box, line) == std::pair(m_view.hovered, m_view.hoveredLine))
        return;
    std::tie(m_view.hovered, m_view.hoveredLine) = std::pair(box, line);
    update();
}

bool GraphView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString tip = tipAt(help->pos());
        QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : theme::plainTip(tip), this);
        return true;
    }
    case QEvent::NativeGesture:
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomBy(1 + gesture->value(), gesture->position());
        break;
    case QEvent::PaletteChange:
    case QEvent::FontChange: m_painter = GraphPainter(); break;
    case QEvent::Leave: hover(-1, -1); break;
    default: break;
    }
    return QWidget::event(event);
}

void GraphView::paintEvent(QPaintEvent*)
{
    {
        QPainter painter(this);
        m_painter.paint(painter, m_picture, m_view);
        painter.setRenderHint(QPainter::Antialiasing, false);
        const bool byKeyboard = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        painter.setPen(byKeyboard ? palette().highlight().color() : theme::hairline());
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    if (diagram().boxes.empty())
        paintEmptyMessage(this, m_emptyMessage);
}

void GraphView::resizeEvent(QResizeEvent*)
{
    m_view.size = size();
    if (m_fitted)
        fit();
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    if (event->phase() != Qt::NoScrollPhase && !(event->modifiers() & Qt::ControlModifier))
        panBy(event->pixelDelta()); // a touchpad
    else
        zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    const auto go = [&](QPointF direction) {
        constexpr double step = 60;
        event->modifiers() & Qt::ShiftModifier ? panBy(-direction * step) : choose(neighbour(direction));
    };
    // A switch's box is followed by that of its hosts, and that by theirs.
    const std::vector<Box>& boxes = diagram().boxes;
    const auto is = [&](int box, Box::Kind kind) {
        return box >= 0 && box < std::ssize(boxes) && boxes[box].kind == kind;
    };
    const int here = m_view.selected;
    switch (event->modifiers() & Qt::AltModifier ? Qt::Key_unknown : event->key()) {
    case Qt::Key_Left: return go({-1, 0});
    case Qt::Key_Right: return go({1, 0});
    case Qt::Key_Up: return go({0, -1});
    case Qt::Key_Down: return go({0, 1});
    case Qt::Key_Return:
    case Qt::Key_Enter: return choose(is(here + 1, Box::Kind::Hosts) ? here + 2 : -1);
    case Qt::Key_Backspace: return choose(is(here, Box::Kind::Host) ? boxes[here].parent - 1 : -1);
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(1.4);
    case Qt::Key_Minus: return zoomBy(1 / 1.4);
    case Qt::Key_0:
    case Qt::Key_Home: return fit();
    default: QWidget::keyPressEvent(event);
    }
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->position();
    m_dragging = false;
    event->setAccepted(event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton);
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (!(event->buttons() & (Qt::LeftButton | Qt::MiddleButton))) {
        const int box = boxAt(event->position());
        return hover(box, box < 0 ? lineAt(event->position()) : -1);
    }
    if (!m_dragging && (event->position() - m_pressed).manhattanLength() < QApplication::startDragDistance())
        return;
    m_dragging = true;
    setCursor(Qt::ClosedHandCursor);
    panBy(event->position() - std::exchange(m_pressed, event->position()));
}

void GraphView::mouseReleaseEvent(QMouseEvent* event)
{
    unsetCursor();
    if (std::exchange(m_dragging, false) || event->button() != Qt::LeftButton)
        return;
    const PortRef port = portAt(event->position());
    select(port);
    if (port)
        emit chosen(port);
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const int box = boxAt(event->position());
    if (box >= 0 && !m_view.isOpen(diagram().boxes[box]))
        goTo(box);
    else
        zoomBy(2, event->position());
    m_pressed = event->position();
    m_dragging = true; // so that the release chooses nothing
}

void GraphView::contextMenuEvent(QContextMenuEvent* event)
{
    emit menuRequested(event->reason() == QContextMenuEvent::Mouse ? portAt(event->pos()) : m_selected,
                       event->globalPos());
}

} // namespace heddle::ui
