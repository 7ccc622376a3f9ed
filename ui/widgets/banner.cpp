// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/banner.h"

#include "ui/widgets/theme.h"

#include <QHBoxLayout>
#include <QPainter>

namespace heddle::ui {

Banner::Banner(QWidget* parent) : QWidget(parent), m_text(theme::label()), m_layout(new QHBoxLayout(this))
{
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumHeight(22);
    m_layout->setContentsMargins(36, 5, 6, 5);
    m_layout->addWidget(m_text, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::setMessage(Severity severity, const QString& text)
{
    m_severity = severity;
    m_text->setText(theme::plainLines(text));
    setAccessibleName(text);
    setHidden(text.isEmpty());
    update();
}

QPushButton* Banner::addButton(const QString& label, const std::function<void()>& action)
{
    auto* button = new QPushButton(label);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, action);
    m_layout->addWidget(button);
    return button;
}

void Banner::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor tint = theme::colour(m_severity);
    painter.setPen(theme::mix(palette().base().color(), tint, 0.4));
    painter.setBrush(theme::mix(palette().base().color(), tint, 0.09));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    theme::icon(m_severity).paint(&painter, QRect(10, (height() - 18) / 2, 18, 18));
}

void paintEmptyMessage(QWidget* viewport, const QString& message)
{
    QPainter painter(viewport);
    painter.setPen(theme::colour(present::Cell::Tone::Quiet));
    const int margin = std::max(16, (viewport->width() - 460) / 2);
    painter.drawText(viewport->rect().adjusted(margin, 4, -margin, -4), Qt::AlignCenter | Qt::TextWordWrap, message);
}

} // namespace heddle::ui
