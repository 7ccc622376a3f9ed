// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/context.h"

namespace heddle::ui {

// How the user has arranged a window's pages. It is read when the window opens and written when that closes, so no
// click waits for a disk.
class LayoutMemory : public QObject {
    Q_OBJECT

public:
    static LayoutMemory& of(Context& context); // made when first asked for
    ~LayoutMemory() override;

    QVariant value(const QString& key) const { return m_values.value(key); }
    void setValue(const QString& key, const QVariant& value);
    // Restores the page's splitters and chosen tabs, and notes what becomes of them.
    void follow(QWidget* page);
    void reset();

signals:
    void wasReset();

private:
    explicit LayoutMemory(Context& context);

    QVariantMap m_values;
    QSet<QString> m_changed; // another window may have changed the others
};

} // namespace heddle::ui
