// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/notices.h"
#include "ui/widgets/tableview.h"

namespace heddle::ui {

// Incidents and runs, the latest first. Choosing one shows it in the inspector, and an incident unfolds.
class NoticeTable : public TableView {
    Q_OBJECT

public:
    // With `lines`, it is a strip of that many rows and the main columns.
    NoticeTable(Context& context, const QString& name, int lines = 0);

    void setIncidents(present::Incidents incidents);
    const present::NoticeRow* current() const;
    std::vector<qint64> selectedRuns() const; // an incident stands for all of its runs
    void inspect();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild();
    const present::NoticeRow* rowAt(std::optional<std::size_t> row) const;
    bool unfold(std::optional<bool> open); // or the other way than it is

    Context& m_context;
    int m_lines;
    present::Incidents m_incidents;
    std::set<qint64> m_unfolded;
    std::unordered_map<quint64, present::NoticeRow> m_rows; // by key, as a long table comes on view a little later
    int m_pressedAt = 0;
};

} // namespace heddle::ui
