// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/sketch.h"

#include "fabric/hostlist.h"
#include "present/table.h"

#include <QLocale>
#include <cmath>

namespace heddle::present {
namespace {

using Kind = Diagram::Box::Kind;

constexpr double letterWidth = 7.4;

} // namespace

Sketch::Sketch(std::shared_ptr<const Topology> topology) : m_diagram{std::move(topology)}
{
    std::vector<qsizetype> lengths{0};
    for (const Node& node : m_diagram.topology->nodes()) {
        if (node.isSwitch())
            lengths.push_back(shortName(node).size());
    }
    // A few long names are cut short, and do not widen every card.
    const auto usual = lengths.begin() + std::ssize(lengths) * 9 / 10;
    std::ranges::nth_element(lengths, usual);
    m_cardWidth = std::clamp(static_cast<double>(*usual) * letterWidth + 24, 104.0, 220.0);
}

QPointF Sketch::top(int card) const
{
    return {box(card).rect.center().x(), box(card).rect.top()};
}

QPointF Sketch::bottom(int card) const
{
    const bool withHosts = card + 1 < std::ssize(m_diagram.boxes) && box(card + 1).kind == Kind::Hosts;
    return top(card) + QPointF(0, cardHeight(withHosts));
}

int Sketch::add(Diagram::Box box)
{
    const int index = static_cast<int>(m_diagram.boxes.size());
    box.end = index + 1;
    m_diagram.boxes.push_back(std::move(box));
    return index;
}

int Sketch::addCard(const Node& node, QPointF topLeft, std::vector<PortView> ends, const QString& count)
{
    const auto own = std::ranges::find_if(node.ports, [](const Port& port) { return static_cast<bool>(port.guid); });
    const QRectF rect(topLeft, QSizeF(m_cardWidth, nodeHeight));
    const int index = add({.rect = rect,
                           .title = shortName(node),
                           .port = {&node, own == node.ports.end() ? node.port(0) : &*own},
                           .parent = m_frame});
    if (!ends.empty())
        addHosts({rect.bottomLeft(), QSizeF(m_cardWidth, hostsHeight)}, std::move(ends), count);
    return index;
}

void Sketch::addHosts(const QRectF& rect, std::vector<PortView> ends, const QString& count)
{
    std::ranges::sort(ends, {}, [](const PortView& end) { return end.port->peer.port; });
    QStringList names;
    qsizetype longest = 0;
    for (const PortView& end : ends) {
        names << printable(hostOf(*end.node));
        longest = std::max(longest, end.node->name.size());
    }
    names.removeDuplicates();
    const int hosts = add({.kind = Kind::Hosts,
                           .rect = rect,
                           .title = count,
                           .note = foldNames(names).join(u", "),
                           .brief = QString::number(ends.size()),
                           .parent = m_frame});

    // The grid whose cells can be read at the smallest scale.
    const QRectF inner = rect.adjusted(2, 2, -2, -2);
    const QSizeF needed(static_cast<double>(std::min<qsizetype>(longest, 26)) * 6.2 + 28, 16);
    const int total = static_cast<int>(ends.size());
    const auto rowsFor = [total](int columns) { return (total + columns - 1) / columns; };
    const auto scaleFor = [&](int columns) {
        return std::max(needed.width() * columns / inner.width(), needed.height() * rowsFor(columns) / inner.height());
    };
    const int columns = std::ranges::min(std::views::iota(1, total + 1), {}, scaleFor);
    const int rows = rowsFor(columns);
    const QSizeF cell(inner.width() / columns, inner.height() / rows);
    for (int i = 0; i < total; ++i) {
        const int column = i / rows;
        add({.kind = Kind::Host,
             .rect = {inner.topLeft() + QPointF(column * cell.width(), i % rows * cell.height()), cell},
             .title = printable(ends[i].node->name),
             .brief = QString::number(ends[i].port->peer.port),
             .port = ends[i],
             .parent = hosts});
    }
    m_diagram.boxes[hosts].end = static_cast<int>(m_diagram.boxes.size());
    m_diagram.boxes[hosts].opensAt = scaleFor(columns);
}

int Sketch::beginFrame(const QRectF& rect, const QString& title)
{
    constexpr double legibleCard = 44;
    return m_frame = add({.kind = Kind::Frame,
                          .rect = rect,
                          .title = title,
                          .parent = m_frame,
                          .opensAt = legibleCard / m_cardWidth});
}

void Sketch::endFrame(const QString& note, int count)
{
    Diagram::Box& frame = m_diagram.boxes[m_frame];
    frame.note = note;
    frame.brief = QLocale().toString(count);
    frame.end = static_cast<int>(m_diagram.boxes.size());
    m_frame = frame.parent;
}

Diagram::Line& Sketch::addLine(Diagram::Line line)
{
    if (line.from >= 0 && line.to >= 0 && box(line.from).parent == box(line.to).parent)
        line.inside = box(line.from).parent;
    return m_diagram.lines.emplace_back(std::move(line));
}

Diagram Sketch::finish(const QRectF& atLeast)
{
    QRectF& bounds = m_diagram.bounds = atLeast;
    for (const Diagram::Box& each : m_diagram.boxes)
        bounds |= each.rect;
    for (const Diagram::Line& line : m_diagram.lines) {
        for (const QPointF point : line.points)
            bounds |= QRectF(point, QSizeF(1, 1));
    }
    return std::move(m_diagram);
}

Shelves::Shelves(std::span<const QSizeF> blocks, double width, double gap, double drop) : m_drop(drop)
{
    QPointF next(0, drop);
    for (const QSizeF& block : blocks) {
        if (next.x() > 0 && next.x() + block.width() > width + 0.5) {
            next = {0, m_size.height() + drop};
            m_wraps = true;
        }
        m_places.push_back(next);
        m_size = m_size.expandedTo({next.x() + block.width(), next.y() + block.height()});
        next.rx() += block.width() + gap;
    }
    // The wire to the lower rows runs down the left side.
    if (m_wraps) {
        for (QPointF& place : m_places)
            place.rx() += drop / 3;
        m_size.rwidth() += drop / 3;
    }
}

std::vector<QPointF> Shelves::wire(QPointF origin, QPointF from, std::size_t block, QPointF to) const
{
    const double firstRail = origin.y() + m_drop * 0.3;
    const double rail = origin.y() + m_places[block].y() - m_drop * 0.7;
    if (m_places[block].y() == m_places.front().y())
        return {from, {from.x(), rail}, {to.x(), rail}, to};
    return {from, {from.x(), firstRail}, {origin.x(), firstRail}, {origin.x(), rail}, {to.x(), rail}, to};
}

std::vector<QPointF> bow(QPointF from, QPointF to, double share)
{
    constexpr int steps = 10;
    const QPointF along = to - from;
    const QPointF aside = QPointF(along.y(), -along.x()) * (along.x() < 0 ? -share : share);
    std::vector<QPointF> points;
    for (int step = 0; step <= steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        points.push_back(from + along * t + aside * 4 * t * (1 - t));
    }
    return points;
}

} // namespace heddle::present
