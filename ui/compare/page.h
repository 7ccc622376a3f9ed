// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/comparison.h"
#include "ui/compare/saving.h"
#include "ui/widgets/tableview.h"

#include <QTabBar>

namespace heddle::ui {

// What differs between the open fabric and a file.
class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(Context& context);

    void choose();
    void refresh() override;

private:
    struct Side {
        QLabel* name = nullptr;
        QLabel* time = nullptr;
    };

    QLayout* makeSide(const QString& caption, Side& side);
    void compareWith(const QString& path);
    void adopt(const Result<present::ComparisonPtr>& result);
    void showSides();
    void showArea();
    void inspect();
    void follow();
    std::optional<present::Area> area() const;
    const present::Difference* current() const;

    QLabel* m_headline;
    QPushButton* m_choose;
    QPushButton* m_again;
    QWidget* m_sides;
    Side m_before;
    Side m_after;
    LaneProgress* m_progress;
    Banner* m_gaps;
    QTabBar* m_areas;
    TableView* m_table;
    QString m_path;      // that was asked for
    QString m_shownPath; // that m_comparison is with
    bool m_fileFirst = true;
    present::ComparisonPtr m_comparison;
    worker::Job m_job;
};

} // namespace heddle::ui
