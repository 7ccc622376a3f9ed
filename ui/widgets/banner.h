// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/finding.h"

#include <QLabel>
#include <QPushButton>

class QHBoxLayout;

namespace heddle::ui {

// An inline message with buttons for what to do about it. Hidden while it has no text.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void setMessage(Severity severity, const QString& text);
    void clear() { setMessage(Severity::Info, {}); }
    QString text() const { return m_text->text(); }
    QPushButton* addButton(const QString& label, const std::function<void()>& action);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Severity m_severity = Severity::Info;
    QLabel* m_text;
    QHBoxLayout* m_layout;
};

// What an empty view shows: why it is empty, and what to do.
void paintEmptyMessage(QWidget* viewport, const QString& message);

} // namespace heddle::ui
