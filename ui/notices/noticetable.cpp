// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/notices/noticetable.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace heddle::ui {

using present::NoticeRow;

NoticeTable::NoticeTable(Context& context, const QString& name, int lines)
    : TableView(context, name, {}), m_context(context), m_lines(lines),
      m_incidents(std::make_shared<std::vector<analysis::Incident>>())
{
    setSelectsSubjects(false);
    // Sorting would tear runs from their incidents.
    view()->horizontalHeader()->setSectionsClickable(false);
    view()->horizontalHeader()->setSortIndicatorShown(false);
    view()->installEventFilter(this);
    if (lines) {
        const int height = fontMetrics().height() + 4;
        view()->horizontalHeader()->hide();
        view()->verticalHeader()->setMinimumSectionSize(height);
        view()->verticalHeader()->setDefaultSectionSize(height);
        view()->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        view()->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        view()->setAlternatingRowColors(false);
        setFixedHeight(lines * height + 2 * view()->frameWidth());
    }
    connect(this, &TableView::currentChanged, this, &NoticeTable::inspect);
    connect(view(), &QTableView::clicked, this, [this](const QModelIndex& index) {
        const int arrowEnd = view()->visualRect(index).left() + 2 * fontMetrics().height();
        if (index.column() == 2 && m_pressedAt < arrowEnd)
            unfold({});
        inspect();
    });
    view()->viewport()->installEventFilter(this);
    connect(this, &TableView::activated, this, [this] {
        if (m_lines)
            m_context.open({}, "notices");
        else if (!unfold({}) && currentSubject() != Subject())
            m_context.open(currentSubject());
    });
    rebuild();
}

void NoticeTable::setIncidents(present::Incidents incidents)
{
    m_incidents = std::move(incidents);
    rebuild();
}

void NoticeTable::rebuild()
{
    std::vector<NoticeRow> rows = present::noticeRows(m_incidents, m_unfolded);
    if (m_lines) {
        // Old incidents that are still open must not crowd out the news.
        std::ranges::stable_sort(rows, std::greater(), [](const NoticeRow& row) { return row.incident->last(); });
        rows.resize(std::min<std::size_t>(rows.size(), m_lines));
    }
    present::Table table = present::noticeTable(m_incidents, rows);
    if (m_lines) {
        table.columns.resize(3);
        table.columns[2].cell = [rows, incidents = m_incidents, plain = table.columns[2].cell](std::size_t row) {
            present::Cell cell = plain(row);
            const qint64 count = rows[row].isIncident() ? 1 : rows[row].shown().count;
            cell.text = present::summaryOf(*rows[row].incident) + (count > 1 ? tr("  ×%L1").arg(count) : QString());
            return cell;
        };
    }
    m_rows.clear();
    for (std::size_t i = 0; i < rows.size(); ++i)
        m_rows[table.key(i)] = rows[i];
    // New rows come in at the top, and must not move what someone has scrolled down to read.
    const QPersistentModelIndex top = view()->verticalScrollBar()->value() ? view()->indexAt({1, 1}) : QModelIndex();
    setTable(std::move(table));
    if (top.isValid())
        view()->verticalScrollBar()->setValue(top.row());
}

const NoticeRow* NoticeTable::rowAt(std::optional<std::size_t> row) const
{
    const auto found = row ? m_rows.find(table().key(*row)) : m_rows.end();
    return found == m_rows.end() ? nullptr : &found->second;
}

const NoticeRow* NoticeTable::current() const
{
    return rowAt(currentRow());
}

std::vector<qint64> NoticeTable::selectedRuns() const
{
    std::vector<qint64> runs;
    for (const std::size_t index : selectedRows()) {
        const NoticeRow* row = rowAt(index);
        if (row)
            runs.push_back(row->shown().id);
        if (row && !row->run)
            std::ranges::transform(row->incident->rest, std::back_inserter(runs), &NoticeRun::id);
    }
    return runs;
}

void NoticeTable::inspect()
{
    if (const NoticeRow* row = current(); row && isVisible())
        m_context.select(row->shown().latest.subject, [row = *row, owner = m_incidents](const Snapshot& snapshot) {
            return present::detailsOf(snapshot, row);
        });
}

bool NoticeTable::unfold(std::optional<bool> open)
{
    const NoticeRow* row = current();
    if (m_lines || !row || !row->isIncident())
        return false;
    if (open.value_or(!row->unfolded))
        m_unfolded.insert(row->incident->head.id);
    else
        m_unfolded.erase(row->incident->head.id);
    rebuild();
    return true;
}

bool NoticeTable::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        m_pressedAt = static_cast<QMouseEvent*>(event)->position().toPoint().x();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Left || key == Qt::Key_Right) && unfold(key == Qt::Key_Right);
}

} // namespace heddle::ui
