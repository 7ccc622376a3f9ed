// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/lanes/pathpicture.h"

#include "fabric/hostlist.h"
#include "present/lanes.h"
#include "ui/lanes/gridview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace heddle::ui {
namespace {

// In lines of text.
constexpr double boxWidth = 5;
constexpr double boxHeight = 2.2;
constexpr double shortestCable = 6;
constexpr double longestCable = 14;
constexpr double axis = 4.2;
constexpr double pictureHeight = 11.5;
constexpr int margin = 14;

void write(QPainter& painter, QPointF centre, double width, const QString& text)
{
    const QFontMetricsF metrics(painter.font());
    painter.drawText(QRectF(centre.x() - width / 2, centre.y() - metrics.height() / 2, width, metrics.height()),
                     Qt::AlignCenter, metrics.elidedText(text, Qt::ElideMiddle, width));
}

} // namespace

PathPicture::PathPicture()
{
    setObjectName("pathPicture");
    setAccessibleName(tr("The static route; the table below has the same"));
    setPath({});
}

void PathPicture::setPath(std::optional<Path> path, const QString& emptyMessage)
{
    m_path = std::move(path);
    m_emptyMessage = emptyMessage;
    const double cables = m_path ? static_cast<double>(m_path->hops.size()) : 0;
    const int line = fontMetrics().height();
    setMinimumSize(qRound(line * (boxWidth + cables * (boxWidth + shortestCable))) + 2 * margin,
                   qRound(line * pictureHeight));
    update();
}

QRectF PathPicture::boxOf(std::size_t stop) const
{
    const double line = fontMetrics().height();
    const auto cables = static_cast<double>(m_path->hops.size());
    const double step =
        std::min(line * (boxWidth + longestCable), (width() - 2 * margin - line * boxWidth) / std::max(1.0, cables));
    const double left = (width() - step * cables - line * boxWidth) / 2;
    return {left + step * static_cast<double>(stop), line * (axis - boxHeight / 2), line * boxWidth, line * boxHeight};
}

const Node& PathPicture::nodeAt(std::size_t stop) const
{
    return *m_path->snapshot->topology->node(stop ? m_path->hops[stop - 1].to.node : m_path->request.from.node);
}

void PathPicture::paintEvent(QPaintEvent*)
{
    if (!m_path)
        return paintEmptyMessage(this, m_emptyMessage);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < m_path->hops.size(); ++i) {
        paintAlternatives(painter, i);
        paintCable(painter, i);
    }
    for (std::size_t stop = 0; stop <= m_path->hops.size(); ++stop)
        paintNode(painter, stop);
    if (std::ranges::any_of(m_path->hops, [](const Hop& hop) { return !hop.alternatives.empty(); })) {
        painter.setFont(smallFont(font()));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(margin, 0, width(), fontMetrics().height() * pictureHeight), Qt::AlignBottom,
                         tr("Dashed: equal-cost links that adaptive routing may use instead."));
    }
}

void PathPicture::paintNode(QPainter& painter, std::size_t stop) const
{
    const QRectF box = boxOf(stop);
    const Node& node = nodeAt(stop);
    const bool stuck = stop == m_path->hops.size() && !m_path->arrives;
    const QColor base = palette().color(QPalette::Base);
    const QColor text = palette().color(QPalette::Text);
    painter.setPen(stuck ? QPen(theme::colour(Severity::Error), 2) : QPen(theme::mix(base, text, 0.45), 1.2));
    painter.setBrush(theme::mix(base, text, node.isSwitch() ? 0.1 : 0));
    const double radius = node.isSwitch() ? 4 : box.height() / 2;
    painter.drawRoundedRect(box, radius, radius);
    painter.setFont(font());
    if (stuck)
        write(painter, box.center() + QPointF(0, box.height()), box.width() * 1.3, tr("ends here"));
    painter.setPen(text);
    write(painter, box.center(), box.width() - 6, node.name);
}

void PathPicture::paintCable(QPainter& painter, std::size_t index) const
{
    const Hop& hop = m_path->hops[index];
    const double line = fontMetrics().height();
    const QPointF from(boxOf(index).right(), line * axis);
    const QPointF to(boxOf(index + 1).left(), line * axis);
    const QPointF middle = (from + to) / 2;
    const double room = to.x() - from.x();
    const QColor dim = palette().color(QPalette::PlaceholderText);
    const QColor colour = hop.lane ? laneColour(hop.lane->vl) : dim;
    painter.setPen(QPen(colour, 4, hop.lane ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap));
    painter.drawLine(from, to - QPointF(8, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{to, to + QPointF(-10, -6), to + QPointF(-10, 6)});

    painter.setFont(font());
    if (hop.lane) {
        const QString label = hop.lane->vl == dropLane ? tr("drop") : tr("VL%1").arg(hop.lane->vl);
        QRectF chip(0, 0, line * 2.7, line * 1.4);
        chip.moveCenter(middle);
        paintLanePatch(painter, chip, hop.lane->vl, true, palette());
        painter.drawText(chip, Qt::AlignCenter, label);
    }
    // A link slower than the others is what limits the path.
    const Topology& topology = *m_path->snapshot->topology;
    const auto speedOf = [&](const Hop& each) { return topology.port(each.out).port->mode.megabits(); };
    const int speed = speedOf(hop);
    const bool slow = speed &&
                      std::ranges::all_of(m_path->hops, [&](const Hop& each) { return speedOf(each) >= speed; }) &&
                      std::ranges::any_of(m_path->hops, [&](const Hop& each) { return speedOf(each) > speed; });
    painter.setPen(slow ? theme::colour(Severity::Warning) : palette().color(QPalette::Text));
    write(painter, middle - QPointF(0, line * 2.9), room * 1.6,
          !speed ? tr("speed unknown")
          : slow ? tr("only %1").arg(rateText(speed))
                 : rateText(speed));

    painter.setFont(smallFont(font()));
    painter.setPen(dim);
    if (hop.share)
        write(painter, middle - QPointF(0, line * 1.8), room * 1.6,
              tr("weight %1 · %2")
                  .arg(present::weightText(*hop.highWeight, *hop.lowWeight), present::shareText(*hop.share)));
    if (hop.lane && hop.lane->sc)
        write(painter, middle + QPointF(0, line * 1.2), room, tr("SC%1").arg(*hop.lane->sc));
    painter.setPen(palette().color(QPalette::Text));
    write(painter, from + QPointF(line * 0.75, -line * 0.7), line * 1.6, QString::number(hop.out.port));
    write(painter, to - QPointF(line * 0.75, line * 0.8), line * 1.6, QString::number(hop.to.port));
}

// Links to the same next switch curve back up to it; the others lead to a stack of switches below it.
void PathPicture::paintAlternatives(QPainter& painter, std::size_t index) const
{
    const Hop& hop = m_path->hops[index];
    const Topology& topology = *m_path->snapshot->topology;
    int parallel = 0;
    int elsewhere = 0;
    QStringList names;
    for (const PortNumber number : hop.alternatives) {
        const Node& next = *topology.node(topology.port({hop.out.node, number}).port->peer.node);
        ++(next.guid == hop.to.node ? parallel : elsewhere);
        if (next.guid != hop.to.node && !names.contains(next.name))
            names << next.name;
    }
    const double line = fontMetrics().height();
    const QRectF here = boxOf(index);
    const QRectF next = boxOf(index + 1);
    const QColor dim = palette().color(QPalette::PlaceholderText);
    painter.setFont(smallFont(font()));
    painter.setPen(QPen(dim, 1.2, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    const double middle = (here.right() + next.left()) / 2;
    if (parallel) {
        QPainterPath arc(here.bottomRight() - QPointF(4, 0));
        arc.quadTo({middle, here.bottom() + line * 1.6}, next.bottomLeft() + QPointF(4, 0));
        painter.drawPath(arc);
        write(painter, {middle, here.bottom() + line * 1.4}, line * shortestCable, tr("%1 more").arg(parallel));
    }
    if (!elsewhere)
        return;
    const QRectF stack = next.translated(0, line * 4.2).adjusted(-line * 0.8, 0, line * 0.8, 0);
    const QPointF start(here.center().x() + line, here.bottom());
    QPainterPath curve(start);
    curve.quadTo({start.x(), stack.center().y()}, {stack.left(), stack.center().y()});
    painter.drawPath(curve);
    write(painter, {stack.left() - line * 2, stack.bottom() - line * 0.3}, line * 4, tr("%1 more").arg(elsewhere));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(stack, 4, 4);
    const QStringList folded = foldNames(names);
    write(painter, stack.center(), stack.width() - 6,
          folded.size() == 1 ? folded.front() : tr("%1 switches").arg(names.size()));
}

void PathPicture::mousePressEvent(QMouseEvent* event)
{
    for (std::size_t stop = 0; m_path && stop <= m_path->hops.size(); ++stop) {
        if (boxOf(stop).contains(event->position()))
            emit clicked({nodeAt(stop).guid});
    }
}

} // namespace heddle::ui
