// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/services.h"
#include "ui/services/queryform.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/tableview.h"

namespace heddle::ui::services {

// The query form above the history of queries, which run side by side.
class QueryView : public QWidget {
    Q_OBJECT

public:
    explicit QueryView(Context& context);

    void refresh();

private:
    void start(const ServiceQuery& query);
    void finish(quint64 number, const Result<sidr::Resolution>& result);
    std::vector<present::QueryEntry> selected() const;
    void cancelSelected();
    void repeatSelected();
    void showHistory();
    void showCurrent();
    const present::QueryEntry* current() const;
    void inspect();

    Context& m_context;
    QueryForm* m_form;
    TableView* m_history;
    Banner* m_verdict;
    QPushButton* m_cancel;
    QPushButton* m_repeat;
    std::map<quint64, present::QueryEntry, std::greater<>> m_entries; // the newest first
    std::map<quint64, worker::Job> m_jobs;
    quint64 m_lastNumber = 0;
};

} // namespace heddle::ui::services
