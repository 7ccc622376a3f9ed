// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/services/queryview.h"

#include "worker/sidrjobs.h"

#include <ranges>

namespace heddle::ui::services {

using present::QueryEntry;

namespace {
constexpr std::size_t historyLength = 500;
}

QueryView::QueryView(Context& context)
    : m_context(context), m_form(new QueryForm(context)), m_history(new TableView(context, "queries", tr("History"))),
      m_verdict(new Banner), m_cancel(new QPushButton(tr("&Cancel"))), m_repeat(new QPushButton(tr("&Repeat")))
{
    m_cancel->setObjectName("cancel");
    m_repeat->setObjectName("repeat");
    m_verdict->setObjectName("verdict");
    m_history->addToBar(m_cancel);
    m_history->addToBar(m_repeat);
    m_history->setEmptyMessage(tr(
        "No queries yet. Name a host and a service ID, or take one from the SA, to learn which queue pair serves it."));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_form);
    layout->addWidget(m_history, 1);
    layout->addWidget(m_verdict);
    setFocusProxy(m_form);

    connect(m_form, &QueryForm::submitted, this, &QueryView::start);
    connect(m_cancel, &QPushButton::clicked, this, &QueryView::cancelSelected);
    connect(m_repeat, &QPushButton::clicked, this, &QueryView::repeatSelected);
    connect(m_history, &TableView::activated, this, &QueryView::repeatSelected);
    connect(m_history, &TableView::currentChanged, this, &QueryView::inspect);
    connect(m_history->view()->selectionModel(), &QItemSelectionModel::selectionChanged, this, &QueryView::showCurrent);
    showHistory();
}

void QueryView::refresh()
{
    m_form->refresh();
    showHistory();
}

void QueryView::start(const ServiceQuery& query)
{
    const quint64 number = ++m_lastNumber;
    m_entries[number] = {number, QDateTime::currentDateTime(), query};
    m_jobs[number] = worker::queryService(
        m_context.worker(), query, [this, number](const Result<sidr::Resolution>& result) { finish(number, result); });
    if (m_entries.size() > historyLength) {
        m_jobs.erase(m_entries.rbegin()->first);
        m_entries.erase(m_entries.rbegin()->first);
    }
    m_history->filter()->clear();
    showHistory();
    // The newest is row 0 of the table, wherever the sort order puts it.
    const auto& shown = static_cast<const TableModel*>(m_history->view()->model())->shown().rows;
    m_history->view()->selectRow(static_cast<int>(std::ranges::find(shown, 0U) - shown.begin()));
}

void QueryView::finish(quint64 number, const Result<sidr::Resolution>& result)
{
    m_entries.at(number).result = result;
    m_jobs.erase(number);
    showHistory();
    if (current() && current()->number == number)
        inspect();
}

std::vector<QueryEntry> QueryView::selected() const
{
    std::vector<QueryEntry> entries;
    for (const std::size_t row : m_history->selectedRows()) {
        if (const auto found = m_entries.find(m_history->table().key(row)); found != m_entries.end())
            entries.push_back(found->second);
    }
    return entries;
}

const QueryEntry* QueryView::current() const
{
    const auto row = m_history->currentRow();
    const auto found = row ? m_entries.find(m_history->table().key(*row)) : m_entries.end();
    return found == m_entries.end() ? nullptr : &found->second;
}

void QueryView::cancelSelected()
{
    for (const QueryEntry& entry : selected()) {
        if (!entry.result)
            finish(entry.number, fail(Error::Kind::Cancelled));
    }
}

void QueryView::repeatSelected()
{
    for (const QueryEntry& entry : selected())
        start(entry.query);
}

void QueryView::showHistory()
{
    const auto values = std::views::values(m_entries);
    // An empty table must not keep an old topology alive.
    m_history->setTable(present::queryTable(values.empty() ? std::make_shared<Snapshot>() : m_context.snapshot(),
                                            {values.begin(), values.end()}));
    showCurrent();
}

void QueryView::showCurrent()
{
    const std::vector<QueryEntry> chosen = selected();
    m_repeat->setEnabled(!chosen.empty());
    m_cancel->setEnabled(std::ranges::any_of(chosen, [](const QueryEntry& each) { return !each.result; }));
    if (chosen.size() != 1)
        return m_verdict->clear();
    const auto tone = present::outcomeCell(chosen.front()).tone;
    const Severity severity = tone == Field::Tone::Error     ? Severity::Error
                              : tone == Field::Tone::Warning ? Severity::Warning
                                                             : Severity::Info;
    m_verdict->setMessage(severity, present::printable(present::explanation(chosen.front())));
}

void QueryView::inspect()
{
    if (current() && isVisible())
        m_context.select(
            {}, [entry = *current()](const Snapshot& snapshot) { return present::detailsOf(snapshot, entry); });
}

} // namespace heddle::ui::services
