// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/tablemodel.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QPalette>
#include <QThreadPool>

namespace heddle::ui {

using present::Cell;
using present::Column;

namespace {

int alignmentOf(Column::Kind kind)
{
    return (kind == Column::Kind::Number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

} // namespace

QVariant cellData(const Cell& cell, Column::Kind kind, int role)
{
    switch (role) {
    case Qt::DisplayRole: return present::printable(cell.text);
    case Qt::ToolTipRole:
        return theme::plainTip(cell.tip.isEmpty() && cell.text.size() > 24 ? present::printable(cell.text) : cell.tip);
    case Qt::TextAlignmentRole: return alignmentOf(kind);
    case Qt::ForegroundRole:
        if (cell.tone != Cell::Tone::Plain)
            return theme::colour(cell.tone);
        return cell.link == Subject() ? QVariant() : QApplication::palette().link();
    case Qt::FontRole: {
        if (cell.tone != Cell::Tone::Unseen)
            return kind == Column::Kind::Identifier ? theme::fixedFont() : QVariant();
        QFont slanted;
        slanted.setItalic(true);
        return slanted;
    }
    default: return {};
    }
}

TableModel::Arrangement::Arrangement(present::Table of, const QString& filter, int column, bool descending)
    : table(std::move(of)), rows(present::arrange(table, filter, column, descending))
{
    keys.reserve(rows.size());
    for (const std::uint32_t row : rows)
        keys.push_back(table.key ? table.key(row) : table.subject ? present::keyOf(table.subject(row)) : row);
}

void TableModel::show(Arrangement next)
{
    const auto adopt = [&] {
        // The old table may be the last to hold a whole topology, which takes milliseconds to free.
        QThreadPool::globalInstance()->start(
            [old = std::make_shared<Arrangement>(std::exchange(m_shown, std::move(next)))] { *old = {}; });
        m_lastCell = {};
    };
    const int count = static_cast<int>(next.rows.size());
    if (!std::ranges::equal(next.table.columns, m_shown.table.columns, {}, &Column::title, &Column::title)) {
        beginResetModel();
        adopt();
        m_count = count;
        endResetModel();
        return;
    }
    // Grow at the end, move the rows that the views hold on to, then shrink at the end.
    if (count > m_count) {
        beginInsertRows({}, m_count, count - 1);
        m_count = count;
        endInsertRows();
    }
    emit layoutAboutToBeChanged();
    const QModelIndexList held = persistentIndexList();
    QHash<quint64, int> rowOfKey;
    for (const QModelIndex& old : held) {
        if (sourceRow(old))
            rowOfKey[m_shown.keys[old.row()]] = -1;
    }
    for (int row = 0; row < count && !rowOfKey.isEmpty(); ++row) {
        if (const auto wanted = rowOfKey.find(next.keys[row]); wanted != rowOfKey.end() && *wanted < 0)
            *wanted = row;
    }
    QModelIndexList moved;
    for (const QModelIndex& old : held)
        moved << index(sourceRow(old) ? rowOfKey.value(m_shown.keys[old.row()]) : -1, old.column());
    adopt();
    changePersistentIndexList(held, moved);
    emit layoutChanged();
    if (count < m_count) {
        beginRemoveRows({}, count, m_count - 1);
        m_count = count;
        endRemoveRows();
    }
}

std::optional<std::size_t> TableModel::sourceRow(const QModelIndex& index) const
{
    if (!index.isValid() || index.row() >= std::ssize(m_shown.rows))
        return std::nullopt;
    return m_shown.rows[index.row()];
}

Cell TableModel::cell(const QModelIndex& index) const
{
    const auto row = sourceRow(index);
    if (!row)
        return {};
    if (m_lastCell.first != index)
        m_lastCell = {index, m_shown.table.columns[index.column()].cell(*row)};
    return m_lastCell.second;
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.table.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    return sourceRow(index) ? cellData(cell(index), m_shown.table.columns[index.column()].kind, role) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Column& column = m_shown.table.columns[section];
    switch (role) {
    case Qt::DisplayRole: return column.title;
    case Qt::TextAlignmentRole: return alignmentOf(column.kind);
    case Qt::ForegroundRole: return theme::colour(Cell::Tone::Quiet);
    default: return {};
    }
}

} // namespace heddle::ui
