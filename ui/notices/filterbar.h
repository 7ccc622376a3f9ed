// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/noticehistory.h"
#include "ui/widgets/context.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTimer>

namespace heddle::ui {

class NoticeFilterBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeFilterBar(Context& context);

    Result<NoticeFilter> filter() const;
    TimeRange period() const;                // of the Time box, which moves with the clock
    void setHosts(const QStringList& names); // of nodes or their ports
    void setTraps(const QString& traps);
    void clear();
    void refresh(); // for a new snapshot

signals:
    void changed();

private:
    Context& m_context;
    QLineEdit* m_words;
    QLineEdit* m_hosts;
    QLineEdit* m_traps;
    QComboBox* m_severity;
    QComboBox* m_vfabric;
    QComboBox* m_period;
    QTimer m_typing;
};

} // namespace heddle::ui
