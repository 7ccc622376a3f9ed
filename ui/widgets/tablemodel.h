// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/table.h"

#include <QAbstractTableModel>

namespace heddle::ui {

// How a cell looks in any item view.
QVariant cellData(const present::Cell& cell, present::Column::Kind kind, int role);

// Shows some rows of a present::Table. Rows keep their selection from one table to the next by their keys.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    // A table with the rows to show, in order, and their keys. It can be made in any thread.
    struct Arrangement {
        Arrangement() = default;
        Arrangement(present::Table of, const QString& filter, int column, bool descending);

        present::Table table;
        std::vector<std::uint32_t> rows;
        std::vector<quint64> keys;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void show(Arrangement next);
    const Arrangement& shown() const { return m_shown; }
    std::optional<std::size_t> sourceRow(const QModelIndex& index) const;
    present::Cell cell(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Arrangement m_shown;
    int m_count = 0; // differs from the arrangement's only in the course of show()
    mutable std::pair<QModelIndex, present::Cell> m_lastCell; // a view asks for seven roles of each
};

} // namespace heddle::ui
