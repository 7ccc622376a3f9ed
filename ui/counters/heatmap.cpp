// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/counters/heatmap.h"

#include "fabric/hostlist.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <cmath>

namespace heddle::ui {
namespace {

using present::Ranking;
using Tone = present::Cell::Tone;

std::optional<double> valueOf(const HeatMap::Data& data, PortRef ref)
{
    const analysis::PortActivity* port = data.activity->find(ref);
    if (!port)
        return std::nullopt;
    return data.ranking == Ranking::Throughput ? port->load : present::scoreOf(*port, data.ranking);
}

} // namespace

HeatMap::Data::Data(analysis::ActivityPtr of, Ranking by, bool hottestFirst) : activity(std::move(of)), ranking(by)
{
    std::vector<std::pair<double, const Node*>> rows;
    for (const Node& node : activity->snapshot->topology->nodes()) {
        if (!node.isSwitch())
            continue;
        double hottest = 0;
        for (const Port& port : node.ports)
            hottest = std::max(hottest, valueOf(*this, {node.guid, port.number}).value_or(0));
        rows.emplace_back(hottestFirst ? hottest : 0, &node);
        most = std::max(most, hottest);
        columns = std::max(columns, static_cast<int>(node.ports.size()) - 1);
    }
    std::ranges::sort(rows, [](const auto& a, const auto& b) {
        return a.first != b.first ? a.first > b.first : compareNames(a.second->name, b.second->name) < 0;
    });
    std::ranges::copy(std::views::values(rows), std::back_inserter(switches));
}

HeatMap::HeatMap(QWidget* parent) : QAbstractScrollArea(parent)
{
    setObjectName("heatMap");
    setAccessibleName(tr("Heat map of the switches' ports"));
}

void HeatMap::setData(Data heat)
{
    m_data = std::move(heat);
    qsizetype longest = 6;
    for (const Node* node : m_data.switches)
        longest = std::max(longest, node->name.size());
    m_left = static_cast<int>(std::min<qsizetype>(longest + 1, 26)) * fontMetrics().averageCharWidth() + 16;
    updateRange();
    viewport()->update();
}

void HeatMap::setEmptyMessage(const QString& message)
{
    m_emptyMessage = message;
    viewport()->update();
}

void HeatMap::setCurrent(PortRef port)
{
    m_current = port;
    setAccessibleDescription(rowOf(port.node) < 0 ? QString() : tipOf(port));
    if (const QRect box = cellOf(port); box.isValid())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(0, box.top() - top()) +
                                      std::max(0, box.bottom() - viewport()->height() + 2));
    viewport()->update();
}

void HeatMap::updateRange()
{
    const int room = viewport()->height() - top();
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(m_data.switches.size()) * rowHeight() + 4 - room));
    verticalScrollBar()->setPageStep(room);
    verticalScrollBar()->setSingleStep(rowHeight());
}

int HeatMap::rowOf(Guid node) const
{
    const auto found = std::ranges::find(m_data.switches, node, &Node::guid);
    return found == m_data.switches.end() ? -1 : static_cast<int>(found - m_data.switches.begin());
}

QRect HeatMap::cell(int row, int port) const
{
    const int width = std::clamp((viewport()->width() - m_left - 8) / m_data.columns, 3, 40);
    return {m_left + (port - 1) * width, top() + row * rowHeight() - verticalScrollBar()->value(), width, rowHeight()};
}

QRect HeatMap::cellOf(PortRef port) const
{
    const int row = rowOf(port.node);
    return row < 0 ? QRect() : cell(row, port.port);
}

PortRef HeatMap::portAt(QPoint point) const
{
    const QRect first = cell(0, 1);
    const std::size_t row = (point.y() - first.top()) / rowHeight();
    if (point.y() < top() || row >= m_data.switches.size())
        return {};
    const Port* port = m_data.switches[row]->port(point.x() < m_left ? 0 : (point.x() - m_left) / first.width() + 1);
    return port ? PortRef{m_data.switches[row]->guid, port->number} : PortRef();
}

QColor HeatMap::colourOf(double heat) const
{
    const QColor idle = theme::mix(palette().base().color(), palette().text().color(), 0.07);
    const QColor hot = m_data.ranking == Ranking::Throughput
                           ? theme::category(0)
                           : theme::colour(m_data.ranking == Ranking::Errors ? Tone::Error : Tone::Warning);
    return theme::mix(idle, hot, heat);
}

void HeatMap::paintCell(QPainter& painter, int row, const Port& port) const
{
    const PortRef ref{m_data.switches[row]->guid, port.number};
    const QRectF box = QRectF(cell(row, port.number)).adjusted(1, 1, -1, -1);
    const std::optional<double> value = valueOf(m_data, ref);
    painter.setPen(Qt::NoPen);
    if (!port.peer && value.value_or(0) <= 0) {
        painter.setBrush(theme::hairline());
        painter.drawEllipse(box.center(), 1.5, 1.5);
    } else {
        // Counts span many orders of magnitude, and even one error should show.
        const double heat = m_data.ranking == Ranking::Throughput || value.value_or(0) <= 0
                                ? value.value_or(0)
                                : 0.25 + 0.75 * std::log1p(*value) / std::log1p(m_data.most);
        painter.setBrush(value ? QBrush(colourOf(heat)) : QBrush(theme::hairline(), Qt::BDiagPattern));
        painter.drawRoundedRect(box, 3, 3);
    }
    if (ref == m_current) {
        painter.setPen(QPen(palette().text().color(), hasFocus() ? 2 : 1.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box, 3, 3);
    }
}

void HeatMap::paintHeader(QPainter& painter) const
{
    painter.fillRect(0, 0, viewport()->width(), top(), palette().base());
    const bool load = m_data.ranking == Ranking::Throughput;
    const QString title = load                                ? tr("Load of the busier direction")
                          : m_data.ranking == Ranking::Errors ? tr("Errors counted")
                                                              : tr("Ticks of waiting a second");
    const QString highest = load ? tr("100%") : present::countText(m_data.most);
    const QRect line(8, 4, viewport()->width() - 16, rowHeight());
    const QRect scale(line.right() - fontMetrics().horizontalAdvance(highest) - 126, line.center().y() - 3, 120, 8);
    QLinearGradient gradient(scale.topLeft(), scale.topRight());
    gradient.setStops({{0, colourOf(0)}, {1, colourOf(1)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawRoundedRect(scale, 4, 4);
    painter.setPen(theme::colour(Tone::Quiet));
    painter.drawText(line, Qt::AlignVCenter, tr("%1. A dot has no cable; hatched is unknown.").arg(title));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, highest);
    painter.drawText(line.adjusted(0, 0, scale.left() - line.right() - 6, 0), Qt::AlignVCenter | Qt::AlignRight, "0");
    const int step = fontMetrics().horizontalAdvance("000") / cell(0, 1).width() + 1;
    for (int port = 1; port <= m_data.columns; port += step)
        painter.drawText(QRect(cell(0, port).center().x() - 20, line.bottom(), 42, rowHeight()), Qt::AlignCenter,
                         QString::number(port));
}

void HeatMap::paintEvent(QPaintEvent*)
{
    if (m_data.switches.empty())
        return paintEmptyMessage(viewport(), m_emptyMessage);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = verticalScrollBar()->value() / rowHeight();
         row < std::ssize(m_data.switches) && cell(row, 1).top() < viewport()->height(); ++row) {
        const Node& node = *m_data.switches[row];
        painter.setPen(palette().text().color());
        drawElided(painter, QRect(8, cell(row, 1).top(), m_left - 12, rowHeight()), present::printable(node.name),
                   Qt::AlignLeft, Qt::ElideMiddle);
        for (const Port& port : node.ports | std::views::drop(1))
            paintCell(painter, row, port);
    }
    paintHeader(painter);
}

void HeatMap::resizeEvent(QResizeEvent*)
{
    updateRange();
}

void HeatMap::mousePressEvent(QMouseEvent* event)
{
    if (const PortRef port = portAt(event->pos())) {
        setCurrent(port);
        emit chosen(port);
    }
}

void HeatMap::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const PortRef port = portAt(event->pos()))
        emit activated(port);
}

void HeatMap::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int page = verticalScrollBar()->pageStep() / rowHeight();
    const int down =
        (key == Qt::Key_Down) - (key == Qt::Key_Up) + page * ((key == Qt::Key_PageDown) - (key == Qt::Key_PageUp));
    const int right = (key == Qt::Key_Right) - (key == Qt::Key_Left);
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_current)
        return emit activated(m_current);
    if ((down == 0 && right == 0) || m_data.switches.empty())
        return QAbstractScrollArea::keyPressEvent(event);
    const Node& node =
        *m_data.switches[std::clamp(rowOf(m_current.node) + down, 0, static_cast<int>(m_data.switches.size()) - 1)];
    const int port = std::min(std::max(m_current.port + right, 1), static_cast<int>(node.ports.size()) - 1);
    setCurrent({node.guid, static_cast<PortNumber>(port)});
    emit chosen(m_current);
}

QString HeatMap::tipOf(PortRef port) const
{
    const Topology& topology = *m_data.activity->snapshot->topology;
    const PortView view = topology.port(port);
    if (!view)
        return {};
    const PortView peer = topology.port(view.port->peer);
    QStringList parts{peer ? tr("%1, cabled to %2").arg(view.name(), peer.name()) : view.name()};
    if (const analysis::PortActivity* known = m_data.activity->find(port)) {
        if (known->sent && known->received)
            parts << tr("sending %1, receiving %2")
                         .arg(present::trafficText(*known->sent), present::trafficText(*known->received));
        if (known->wait.value_or(0) > 0)
            parts << tr("waiting %1 ticks a second").arg(present::countText(*known->wait));
        parts << analysis::listErrors(known->counters, m_data.activity->snapshot->type);
    }
    parts.removeAll(QString());
    return present::printable(parts.join("; "));
}

bool HeatMap::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const PortRef port = portAt(help->pos());
    QToolTip::showText(help->globalPos(), port ? theme::plainTip(tipOf(port)) : QString(), viewport(), cellOf(port));
    return true;
}

} // namespace heddle::ui
