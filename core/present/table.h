// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/finding.h"

#include <functional>

namespace heddle::present {

struct Cell {
    enum class Tone : std::uint8_t {
        Plain,
        Quiet,  // zero, none, or of little interest
        Unseen, // unknown, hidden or unsupported
        Good,
        Warning,
        Error,
    };

    QString text;
    std::optional<double> order; // sorts in place of the text
    Tone tone = Tone::Plain;
    QString tip;
    Subject link;
};

struct Column {
    enum class Kind : std::uint8_t { Text, Number, Identifier };

    QString title;
    Kind kind = Kind::Text;
    std::function<Cell(std::size_t row)> cell;
};

// Rows for the window and for heddlectl alike. Text is made on demand, from immutable data that the functions keep
// alive, so any thread may read a table.
struct Table {
    std::vector<Column> columns;
    std::size_t rows = 0;
    std::function<Subject(std::size_t row)> subject; // optional
    std::function<quint64(std::size_t row)> key;     // the same for a row's successor in a later table; optional
};

// Builds a table with a row for each item of a list.
template <typename Item>
class TableOf {
public:
    explicit TableOf(std::shared_ptr<const std::vector<Item>> items) : m_items(std::move(items))
    {
        m_table.rows = m_items->size();
    }
    explicit TableOf(std::vector<Item> items) : TableOf(std::make_shared<const std::vector<Item>>(std::move(items))) {}

    // Each of these takes a function of an item, which gives a Cell or just its text.
    TableOf& text(const QString& title, auto cell) { return add(title, Column::Kind::Text, std::move(cell)); }
    TableOf& number(const QString& title, auto cell) { return add(title, Column::Kind::Number, std::move(cell)); }
    TableOf& identifier(const QString& title, auto cell)
    {
        return add(title, Column::Kind::Identifier, std::move(cell));
    }

    TableOf& subject(auto of)
    {
        m_table.subject = [items = m_items, of = std::move(of)](std::size_t row) { return Subject(of((*items)[row])); };
        return *this;
    }

    TableOf& key(auto of)
    {
        m_table.key = [items = m_items, of = std::move(of)](std::size_t row) {
            return static_cast<quint64>(of((*items)[row]));
        };
        return *this;
    }

    operator Table() const { return m_table; }

private:
    TableOf& add(const QString& title, Column::Kind kind, auto cell)
    {
        m_table.columns.push_back({title, kind, [items = m_items, cell = std::move(cell)](std::size_t row) {
                                       return Cell{cell((*items)[row])};
                                   }});
        return *this;
    }

    std::shared_ptr<const std::vector<Item>> m_items;
    Table m_table;
};

Cell countCell(quint64 count); // quiet when zero
Cell noneCell();
Cell unknownCell(const QString& why = {});
Cell hiddenCell(const QString& why);
Cell severityCell(Severity severity);
quint64 keyOf(const Subject& subject);

// With control characters spelled out, so that text from the fabric can neither drive a terminal nor break a row.
QString printable(const QString& text);
// A CSV field that no spreadsheet takes for a formula.
QString csvField(QString text);

QByteArray alignedText(const Table& table);
QByteArray csvText(const Table& table, std::span<const std::uint32_t> rows, QChar separator = u',');

// The rows in which every word of `filter` occurs, sorted by a column (none if negative). A word may be a host range.
std::vector<std::uint32_t> arrange(const Table& table, const QString& filter, int column, bool descending);
Table sorted(Table table, int column); // for printing: it has no subjects or keys

} // namespace heddle::present
