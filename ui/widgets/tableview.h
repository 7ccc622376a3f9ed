// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/background.h"
#include "ui/widgets/context.h"
#include "ui/widgets/tablemodel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>

namespace heddle::ui {

// Every table of the window: a title, a filter, sorting, links, copy, export and remembered columns. A large table is
// sorted and filtered off the GUI thread. Choosing a row selects its subject, and activating it opens that.
class TableView : public QWidget {
    Q_OBJECT

public:
    // `name` is the object name, and the key of its settings. An empty title leaves out the bar with the filter.
    TableView(Context& context, const QString& name, const QString& title, QWidget* parent = nullptr);

    void setTable(present::Table table);
    void setTitle(const QString& title);
    void setEmptyMessage(const QString& message); // why there are no rows, and what to do
    void sortBy(int column, Qt::SortOrder order = Qt::AscendingOrder);
    void addToBar(QWidget* widget); // between the title and the filter
    void setSelectsSubjects(bool on) { m_selectsSubjects = on; }

    // Rows are those of table(), the one on view. That lags behind setTable() while a large one is being sorted.
    const present::Table& table() const { return m_model.shown().table; }
    std::optional<std::size_t> currentRow() const;
    std::vector<std::size_t> selectedRows() const;
    Subject currentSubject() const;
    bool reveal(const Subject& subject); // clears the filter if that hides it
    void selectFirstRow();

    QTableView* view() const { return m_view; }
    QLineEdit* filter() const { return m_filter; }

signals:
    void currentChanged(); // another row, not the same row in a newer table
    void arranged();       // a table is on view
    void activated();      // Enter or a double click
    void menuOpening(QMenu* menu);

private:
    class View;

    void rearrange();
    void adopt(TableModel::Arrangement arrangement);
    void noteCurrent();
    void fitColumns();
    void showMenu(const QPoint& position);
    void showColumnMenu(const QPoint& position);
    void copy() const;
    void exportCsv();

    Context& m_context;
    TableModel m_model;
    present::Table m_table;
    Background m_background;
    QTableView* m_view;
    QLabel* m_title;
    QLabel* m_count;
    QLineEdit* m_filter;
    QHBoxLayout* m_bar;
    QString m_emptyMessage;
    Subject m_wanted; // to select once it is on view
    std::optional<quint64> m_currentKey;
    bool m_selectsSubjects = true;
    bool m_adopting = false;
    bool m_userSized = false;
};

// Asks where, then makes and writes the bytes off the GUI thread, and says how that went.
void saveAs(Context& context, QWidget* parent, const QString& suggestedName, std::function<QByteArray()> bytes);

} // namespace heddle::ui
