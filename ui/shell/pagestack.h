// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/context.h"

#include <QListWidget>
#include <QStackedWidget>
#include <QTimer>

namespace heddle::ui {

// The pages, their sidebar, and the trail that Back and Forward follow.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    explicit PageStack(Context& context);

    QListWidget* sidebar() const { return m_sidebar; }
    QWidget* strip() const { return m_strip; }
    QStringList ids() const;
    QString currentId() const;
    Page* showPage(const QString& id); // null when there is none such
    bool mayClose() const;

    bool canGo(int steps) const;
    void go(int steps);

signals:
    void trailChanged();

private:
    struct Entry {
        QString id;
        PageInfo info;
        Page* page = nullptr;
        SnapshotPtr::weak_type seen;
    };

    struct Stop {
        QString page;
        Subject subject;

        bool operator==(const Stop&) const = default;
    };

    Page* pageOf(Entry& entry);
    void enter(int row);
    void refreshCurrent();
    void open(const Subject& subject, const QString& page);
    void record();
    void focusNextPane(int step);
    void offerQuestions();

    Context& m_context;
    QListWidget* m_sidebar;
    QWidget* m_strip = nullptr;
    Page* m_stripOwner = nullptr;
    std::vector<Entry> m_entries;
    std::vector<Stop> m_trail;
    std::size_t m_position = 0;
    QTimer m_refreshing;
    bool m_travelling = false;
};

} // namespace heddle::ui
