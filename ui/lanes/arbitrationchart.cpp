// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/lanes/arbitrationchart.h"

#include "ui/lanes/gridview.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace heddle::ui {
namespace {

constexpr int margin = 12;
// Where the columns start, as parts of the width.
constexpr double weightColumn = 0.40;
constexpr double shareColumn = 0.65;

QRectF part(const QRectF& row, double from, double to)
{
    return {row.left() + row.width() * from, row.top(), row.width() * (to - from) - 6, row.height()};
}

} // namespace

ArbitrationChart::ArbitrationChart(const QString& name)
{
    setObjectName(name);
    setAccessibleName(tr("Arbitration"));
}

void ArbitrationChart::setLanes(const QString& title, const PortLanes& lanes, const analysis::SlUse& use, LaneSet sls)
{
    m_title = lanes.operationalVls ? tr("%2 · operational VLs: %1").arg(lanes.operationalVls).arg(title) : title;
    m_tables = lanes.arbitration;
    m_caption = m_tables ? present::limitText(*m_tables) : tr("The port gave no arbitration tables.");
    m_loads = present::laneLoads(lanes, use, sls);
    setAccessibleDescription(QString::fromUtf8(present::alignedText(present::loadTable(m_loads))));
    PortSet idle;
    std::erase_if(m_loads, [&](const present::LaneLoad& load) { return bool(idle[load.vl] = load.sls.isEmpty()); });
    m_idle = idle.any() ? tr("No SL in use reaches VL %1.").arg(portSetText(idle)) : QString();
    setFixedHeight(rowHeight() * (static_cast<int>(m_loads.size()) + stripCount() + 3 + idle.any()) + margin);
    update();
}

void ArbitrationChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    m_tips.clear();
    QRectF row(margin, 0, width() - 2 * margin, rowHeight());
    const auto next = [&] { return std::exchange(row, row.translated(0, rowHeight())); };
    const QColor dim = palette().color(QPalette::PlaceholderText);
    painter.setFont(theme::headingFont());
    drawElided(painter, next(), m_title);
    painter.setFont(font());
    if (stripCount()) {
        paintTurns(painter, next(), tr("High"), m_tables->high);
        paintTurns(painter, next(), tr("Low"), m_tables->low);
    }
    painter.setPen(dim);
    m_tips.emplace_back(row, m_caption);
    drawElided(painter, next(), m_caption);
    row.translate(0, 4);
    drawElided(painter, part(row, 0, weightColumn), tr("Lane, and what it carries"));
    drawElided(painter, part(row, weightColumn, shareColumn), tr("Weight"));
    drawElided(painter, part(row, shareColumn, 1), tr("Share when saturated"));
    painter.setPen(theme::hairline());
    painter.drawLine(row.bottomLeft() - QPointF(0, 2), row.bottomRight() - QPointF(0, 2));
    next();
    for (const present::LaneLoad& load : m_loads)
        paintLoad(painter, next(), load);
    painter.setPen(dim);
    drawElided(painter, row, m_idle);
}

void ArbitrationChart::paintTurns(QPainter& painter, QRectF row, const QString& label,
                                  const std::vector<Arbitration::Turn>& turns)
{
    painter.setPen(palette().color(QPalette::Text));
    drawElided(painter, row, label);
    row.adjust(fontMetrics().height() * 3.2, 2, 0, -2);
    // Both tables have one scale, so a weight is as wide in either.
    const auto total = [](const std::vector<Arbitration::Turn>& of) {
        return std::accumulate(of.begin(), of.end(), 0, [](int sum, const auto& turn) { return sum + turn.weight; });
    };
    const double scale = row.width() / std::max({1, total(m_tables->high), total(m_tables->low)});
    if (turns.empty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        drawElided(painter, row, tr("empty"));
    }
    for (const Arbitration::Turn& turn : turns) {
        const QRectF box(row.left(), row.top(), std::max(1.5, turn.weight * scale - 2), row.height());
        row.moveLeft(row.left() + turn.weight * scale);
        paintLanePatch(painter, box, turn.vl, std::ranges::count(m_loads, turn.vl, &present::LaneLoad::vl), palette());
        m_tips.emplace_back(box, tr("VL%1 sends up to %2 × 64 bytes in this turn.").arg(turn.vl).arg(turn.weight));
        for (const QString& text :
             {tr("VL%1 · %2").arg(turn.vl).arg(turn.weight), tr("VL%1").arg(turn.vl), QString::number(turn.vl)}) {
            if (fontMetrics().horizontalAdvance(text) + 4 <= box.width()) {
                painter.drawText(box, Qt::AlignCenter, text);
                break;
            }
        }
    }
}

void ArbitrationChart::paintLoad(QPainter& painter, QRectF row, const present::LaneLoad& load)
{
    using analysis::LaneFault;
    const double line = fontMetrics().height();
    const QRectF chip(row.left(), row.top() + 2, line * 2.8, row.height() - 4);
    paintLanePatch(painter, chip, load.vl, true, palette());
    painter.drawText(chip, Qt::AlignCenter, tr("VL%1").arg(load.vl));
    const QString carried = tr("%1 (SL %2)").arg(load.users.join(", "), load.sls);
    m_tips.emplace_back(row, carried);
    painter.setPen(palette().color(QPalette::Text));
    drawElided(painter, part(row, 0, weightColumn).adjusted(line * 3.2, 0, 0, 0), carried);
    if (m_tables && load.vl != dropLane)
        drawElided(painter, part(row, weightColumn, shareColumn), present::weightText(load.highWeight, load.lowWeight));

    const QRectF place = part(row, shareColumn, 1);
    if (load.fault != LaneFault::None) {
        const Severity severity = load.fault == LaneFault::NoWeight ? Severity::Warning : Severity::Error;
        theme::icon(severity).paint(&painter, QRectF(place.left(), place.top(), line, place.height()).toRect());
        painter.setPen(theme::colour(severity));
        drawElided(painter, place.adjusted(line + 6, 0, 0, 0),
                   load.fault == LaneFault::Dropped    ? tr("dropped")
                   : load.fault == LaneFault::NoWeight ? tr("gets no turn")
                                                       : tr("not operational"));
    } else if (load.share) {
        QRectF bar = place.adjusted(line * 3.2, 6, 6, -6);
        drawElided(painter, QRectF(place.left(), place.top(), line * 2.8, place.height()),
                   present::shareText(*load.share), Qt::AlignRight);
        painter.fillRect(bar, theme::mix(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.07));
        bar.setWidth(std::max(1.5, bar.width() * *load.share / 100));
        painter.fillRect(bar, laneColour(load.vl));
    }
}

bool ArbitrationChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto tip = std::ranges::find_if(m_tips, [&](const auto& each) { return each.first.contains(help->pos()); });
    QToolTip::showText(help->globalPos(), tip == m_tips.end() ? QString() : theme::plainTip(tip->second), this);
    return true;
}

} // namespace heddle::ui
