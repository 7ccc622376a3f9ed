// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/text.h"
#include "present/words.h"
#include "ui/vfabrics/matrix.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace heddle::ui {
namespace {

using Tone = present::Cell::Tone;

QColor translucent(QColor colour, float share)
{
    colour.setAlphaF(share);
    return colour;
}

} // namespace

// By shape as well as colour: a disc is full, a ring is limited.
void MembershipMatrix::paintMembership(QPainter& painter, QPointF centre, Membership membership, const QColor& colour)
{
    if (membership == Membership::None) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(translucent(theme::colour(Tone::Quiet), 0.4F));
        painter.drawEllipse(centre, 1.4, 1.4);
        return;
    }
    painter.setPen(QPen(colour, 1.8));
    painter.setBrush(membership == Membership::Full ? QBrush(colour) : Qt::NoBrush);
    painter.drawEllipse(centre, 5.4, 5.4);
    if (membership == Membership::Both) {
        painter.setBrush(colour);
        painter.drawEllipse(centre, 2, 2);
    }
}

void MembershipMatrix::paintEvent(QPaintEvent*)
{
    if (m_rows.empty() || m_grid.columns.empty())
        return paintEmptyMessage(viewport(), m_emptyMessage);
    QPainter painter(viewport());
    const QRect all = viewport()->rect();
    const QPoint first(horizontalScrollBar()->value(), verticalScrollBar()->value());
    const QPoint last = clamped(positionAt(all.bottomRight()));
    const QColor ink = palette().text().color();
    const QColor accent = palette().highlight().color();

    for (int row = first.y(); row <= last.y(); ++row) {
        const QRect line(0, rectOf({-1, row}).top(), all.width(), m_rowHeight);
        const int band = m_rows[row].heads;
        if (band >= 0 && isOpen(m_grid.bands[band]))
            painter.fillRect(line, translucent(ink, 0.045F));
        if (row == m_hovered.y() && m_drag != Drag::Carrying)
            painter.fillRect(line, translucent(accent, 0.07F));
        painter.fillRect(line.left(), line.bottom(), line.width(), 1, translucent(ink, 0.06F));
    }
    if (m_hovered.x() >= 0 && m_hovered.x() < columnCount())
        painter.fillRect(rectOf({m_hovered.x(), -1}).left(), 0, m_columnWidth, rectOf({-1, last.y()}).bottom(),
                         translucent(accent, m_drag == Drag::Carrying ? 0.2F : 0.07F));

    painter.setRenderHint(QPainter::Antialiasing);
    if (const QRect chosen = selection() & QRect(QPoint(selection().left() < 0 ? -1 : first.x(), first.y()), last);
        chosen.isValid() && (hasFocus() || selection().size() != QSize(1, 1))) {
        painter.setPen(QPen(accent, hasFocus() ? 1.5 : 0.5));
        painter.setBrush(translucent(accent, 0.12F));
        painter.drawRoundedRect(QRectF(rectOf(chosen.topLeft()) | rectOf(chosen.bottomRight())).adjusted(1, 1, -1, -1),
                                5, 5);
    }
    for (int row = first.y(); row <= last.y(); ++row) {
        paintName(painter, row);
        for (int column = first.x(); column <= last.x(); ++column)
            paintCell(painter, {column, row});
    }
    for (int column = first.x(); column <= last.x(); ++column)
        paintHeading(painter, column);
    painter.setFont(font());
    painter.setPen(theme::colour(Tone::Quiet));
    painter.drawText(rectOf({-1, -1}).adjusted(10, 0, 0, -8), Qt::AlignBottom,
                     tr("%Ln port(s)", nullptr, static_cast<int>(m_grid.hosts.size())));
    painter.fillRect(0, m_headingsHeight - 1, all.width(), 1, translucent(ink, 0.15F));
    if (m_drag == Drag::Carrying)
        paintCarried(painter);
}

void MembershipMatrix::paintCell(QPainter& painter, QPoint position) const
{
    const QRectF box = rectOf(position);
    const Tally sum = tally(position);
    const bool active = m_grid.columns[position.x()].state == policy::State::Active;
    const QColor colour = translucent(theme::category(position.x()), active ? 1.0F : 0.5F);
    if (sum.changed) {
        const QColor amber = theme::colour(Tone::Warning);
        painter.setPen(translucent(amber, 0.6F));
        painter.setBrush(translucent(amber, 0.16F));
        painter.drawRoundedRect(box.adjusted(2.5, 2.5, -2.5, -2.5), 4, 4);
    }
    if (sum.drifts) {
        const QPointF corner = box.topRight() + QPointF(-2, 2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::colour(Tone::Error));
        painter.drawPolygon(QPolygonF({corner, corner - QPointF(7, 0), corner + QPointF(0, 7)}));
    }
    if (const auto membership = sum.uniform())
        return paintMembership(painter, box.center(), *membership, colour);

    // A mixed band: a bar of its full members, then its limited ones.
    const double total = m_rows[position.y()].count;
    const int full = sum.counts[2] + sum.counts[3];
    const double length = std::min(box.width() - 10, 52.0);
    QRectF bar(box.center().x() - length / 2, box.center().y() - 3.5, length, 7);
    painter.setPen(Qt::NoPen);
    for (const auto& [count, shade] :
         {std::pair(total, translucent(palette().text().color(), 0.1F)),
          std::pair(1.0 * full + sum.counts[1], translucent(colour, 0.35F)), std::pair(1.0 * full, colour)}) {
        bar.setWidth(count > 0 ? std::max(4.0, length * count / total) : 0);
        painter.setBrush(shade);
        painter.drawRoundedRect(bar, 2, 2);
    }
}

void MembershipMatrix::paintName(QPainter& painter, int row) const
{
    const Row& at = m_rows[row];
    QRect box = rectOf({-1, row}).adjusted(at.indented ? 36 : 24, 0, -8, 0);
    painter.setFont(font());
    painter.setPen(theme::colour(Tone::Quiet));
    if (at.heads >= 0) {
        const QString count = QLocale().toString(at.count);
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, count);
        box.setRight(box.right() - fontMetrics().horizontalAdvance(count) - 6);
        const QPointF centre(13, box.center().y() + 0.5);
        painter.setPen(QPen(theme::colour(Tone::Quiet), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline((isOpen(m_grid.bands[at.heads]) ? QPolygonF({{-4, -2}, {0, 2}, {4, -2}})
                                                             : QPolygonF({{-2, -4}, {2, 0}, {-2, 4}}))
                                 .translated(centre));
        painter.setFont(theme::headingFont());
    }
    painter.setPen(theme::colour(m_grid.hosts[at.first].ref ? Tone::Plain : Tone::Unseen));
    painter.drawText(box, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(rowName(row), Qt::ElideMiddle, box.width()));
    painter.setFont(font());
}

void MembershipMatrix::paintHeading(QPainter& painter, int column) const
{
    const Grid::Column& vfabric = m_grid.columns[column];
    const QRect box = rectOf({column, -1});
    const bool active = vfabric.state == policy::State::Active;
    painter.fillRect(box.left() + 4, box.bottom() - 3, box.width() - 8, 3,
                     translucent(theme::category(column), active ? 1.0F : 0.4F));
    painter.setPen(theme::colour(active ? Tone::Plain : Tone::Quiet));
    if (m_upright) {
        painter.save();
        painter.setFont(font());
        painter.translate(box.left(), box.bottom() - 8);
        painter.rotate(-90);
        painter.drawText(QRect(0, 0, box.height() - 12, box.width()), Qt::AlignVCenter,
                         fontMetrics().elidedText(vfabric.name, Qt::ElideMiddle, box.height() - 12));
        painter.restore();
        return;
    }
    painter.setFont(theme::headingFont());
    painter.drawText(box.adjusted(0, 6, 0, 0), Qt::AlignHCenter,
                     painter.fontMetrics().elidedText(vfabric.name, Qt::ElideMiddle, box.width() - 6));
    painter.setFont(active ? theme::fixedFont() : font());
    painter.setPen(theme::colour(Tone::Quiet));
    painter.drawText(box.adjusted(0, 0, 0, -8), Qt::AlignHCenter | Qt::AlignBottom,
                     active                                    ? text(vfabric.pkey)
                     : vfabric.state == policy::State::Standby ? tr("standby")
                                                               : tr("disabled"));
}

void MembershipMatrix::paintCarried(QPainter& painter) const
{
    const Membership membership = m_brush.value_or(Membership::Full);
    const QString words = tr("%Ln port(s): %1", nullptr, selectedHosts().second)
                              .arg(membership == Membership::None ? tr("remove") : present::word(membership));
    QRect box(m_pointer + QPoint(12, 8), QSize(fontMetrics().horizontalAdvance(words) + 20, m_rowHeight));
    box.moveRight(std::min(box.right(), viewport()->width() - 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().highlight());
    painter.drawRoundedRect(box, 6, 6);
    painter.setPen(palette().highlightedText().color());
    painter.drawText(box, Qt::AlignCenter, words);
}

} // namespace heddle::ui
