// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QPainter>

namespace heddle::ui {

// One line, centred in the box's height and cut short to its width.
inline void drawElided(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment side = Qt::AlignLeft,
                       Qt::TextElideMode elide = Qt::ElideRight)
{
    painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(text, elide, static_cast<int>(box.width())));
}

} // namespace heddle::ui
