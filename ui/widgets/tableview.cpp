// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/tableview.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/layoutmemory.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMetaMethod>
#include <QPainter>
#include <QSaveFile>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace heddle::ui {
namespace {

constexpr std::size_t mostRowsInline = 1000;
constexpr int cellPadding = 6;

class PaddedCells final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem inner = option;
        if (option.state & QStyle::State_Selected) {
            // A tint keeps the colours of links and warnings readable.
            const double share = option.widget && option.widget->hasFocus() ? 0.26 : 0.15;
            painter->fillRect(option.rect,
                              theme::mix(option.palette.base().color(), option.palette.highlight().color(), share));
        }
        inner.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        inner.rect.adjust(cellPadding / 2, 0, -cellPadding / 2, 0);
        QStyledItemDelegate::paint(painter, inner, index);
        // Enter follows the link of this cell.
        if ((option.state & QStyle::State_HasFocus) && (option.state & QStyle::State_KeyboardFocusChange))
            painter->fillRect(option.rect.adjusted(0, option.rect.height() - 2, 0, 0), option.palette.highlight());
    }
};

} // namespace

class TableView::View final : public QTableView {
public:
    explicit View(TableView& owner) : m_owner(owner) {}

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QTableView::paintEvent(event);
        if (model()->rowCount() == 0)
            paintEmptyMessage(viewport(), m_owner.table().rows ? TableView::tr("Nothing matches the filter.")
                                                               : m_owner.m_emptyMessage);
    }

    void resizeEvent(QResizeEvent* event) override
    {
        QTableView::resizeEvent(event);
        m_owner.fitColumns();
    }

    // Qt would choose the first row, and so change the window's selection for someone who only tabs through.
    void focusInEvent(QFocusEvent* event) override
    {
        QWidget::focusInEvent(event); // NOLINT(bugprone-parent-virtual-call)
        viewport()->update();
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->matches(QKeySequence::Copy))
            m_owner.copy();
        else if (event->matches(QKeySequence::Find))
            m_owner.m_filter->setFocus();
        else
            QTableView::keyPressEvent(event);
    }

private:
    TableView& m_owner;
};

TableView::TableView(Context& context, const QString& name, const QString& title, QWidget* parent)
    : QWidget(parent), m_context(context), m_view(new View(*this)), m_title(theme::heading(title)),
      m_count(theme::quietLabel()), m_filter(new QLineEdit), m_bar(new QHBoxLayout)
{
    setObjectName(name);
    m_count->setWordWrap(false);
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setToolTip(tr("Words, or hosts such as gpu[001-016]"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(220);
    m_filter->addAction(theme::icon(theme::glyph::search), QLineEdit::LeadingPosition);
    setTitle(title);

    m_view->setModel(&m_model);
    m_view->setItemDelegate(new PaddedCells(m_view));
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setAlternatingRowColors(true);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    QHeaderView* header = m_view->horizontalHeader();
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);

    auto* bar = new QWidget;
    bar->setLayout(m_bar);
    m_bar->setContentsMargins({});
    m_bar->addWidget(m_title);
    m_bar->addWidget(m_count);
    m_bar->addStretch();
    m_bar->addWidget(m_filter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bar);
    layout->addWidget(m_view, 1);
    if (title.isEmpty())
        bar->hide();
    setFocusProxy(m_view);

    connect(m_filter, &QLineEdit::textChanged, this, &TableView::rearrange);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &TableView::rearrange);
    connect(header, &QHeaderView::sectionResized, this, [this, header] {
        if (!header->underMouse() || QApplication::mouseButtons() == Qt::NoButton)
            return;
        m_userSized = true;
        QStringList widths;
        for (int column = 0; column < header->count(); ++column)
            widths << QString::number(header->sectionSize(column));
        LayoutMemory::of(m_context).setValue("widths/" + objectName(), widths);
    });
    connect(&LayoutMemory::of(context), &LayoutMemory::wasReset, this, [this] {
        m_userSized = false;
        rearrange();
    });
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        m_view->setFocus();
        if (!currentRow())
            selectFirstRow();
    });
    connect(header, &QWidget::customContextMenuRequested, this, &TableView::showColumnMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, &TableView::showMenu);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &TableView::noteCurrent);
    connect(m_view, &QTableView::clicked, this, [this](const QModelIndex& index) {
        const Subject link = m_model.cell(index).link;
        const Subject chosen = link == Subject() ? currentSubject() : link;
        if (chosen != Subject() && chosen != m_context.selection() && (m_selectsSubjects || link != Subject()))
            m_context.select(chosen);
    });
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (const Subject link = m_model.cell(index).link; link != Subject())
            m_context.open(link);
        else if (isSignalConnected(QMetaMethod::fromSignal(&TableView::activated)))
            emit activated();
        else if (currentSubject() != Subject())
            m_context.open(currentSubject());
    });
}

void TableView::setTable(present::Table table)
{
    m_table = std::move(table);
    rearrange();
}

void TableView::setTitle(const QString& title)
{
    // Another title means other rows, which start at their top.
    if (m_title->text() != present::printable(title))
        m_view->scrollToTop();
    m_title->setText(present::printable(title));
    m_view->setAccessibleName(title);
    m_filter->setAccessibleName(tr("Filter %1").arg(title));
}

void TableView::setEmptyMessage(const QString& message)
{
    m_emptyMessage = message;
    m_view->viewport()->update();
}

void TableView::sortBy(int column, Qt::SortOrder order)
{
    m_view->horizontalHeader()->setSortIndicator(column, order);
}

void TableView::addToBar(QWidget* widget)
{
    m_bar->insertWidget(m_bar->count() - 1, widget);
}

void TableView::rearrange()
{
    const QHeaderView* header = m_view->horizontalHeader();
    const auto work = [table = m_table, words = m_filter->text(), column = header->sortIndicatorSection(),
                       descending = header->sortIndicatorOrder() == Qt::DescendingOrder] {
        return TableModel::Arrangement(table, words, column, descending);
    };
    if (m_table.rows <= mostRowsInline && !m_background.isBusy())
        adopt(work());
    else
        m_background.run(work, [this](TableModel::Arrangement made) { adopt(std::move(made)); });
}

void TableView::adopt(TableModel::Arrangement arrangement)
{
    {
        const QScopedValueRollback guard(m_adopting, true);
        m_model.show(std::move(arrangement));
    }
    const QStringList hidden = LayoutMemory::of(m_context).value("hidden/" + objectName()).toStringList();
    for (int column = 0; column < m_model.columnCount(); ++column)
        m_view->setColumnHidden(column, hidden.contains(QString::number(column)));
    const QLocale locale;
    const QString total = locale.toString(qulonglong{table().rows});
    m_count->setText(m_model.rowCount() == static_cast<int>(table().rows)
                         ? total
                         : tr("%1 of %2").arg(locale.toString(m_model.rowCount()), total));
    fitColumns();
    if (m_wanted != Subject() && !m_background.isBusy())
        reveal(std::exchange(m_wanted, {}));
    noteCurrent();
    emit arranged();
}

void TableView::noteCurrent()
{
    const QModelIndex current = m_view->currentIndex();
    const auto key = currentRow() ? std::optional(m_model.shown().keys[current.row()]) : std::nullopt;
    if (m_adopting || std::exchange(m_currentKey, key) == key)
        return;
    if (m_selectsSubjects && currentSubject() != Subject() && isVisible())
        m_context.select(currentSubject());
    emit currentChanged();
}

// From a sample of the rows, so that the cost does not grow with the table.
void TableView::fitColumns()
{
    const int count = m_model.columnCount();
    if (m_userSized || count == 0)
        return;
    const QFontMetrics plain = fontMetrics();
    const QFontMetrics fixed(theme::fixedFont());
    std::vector<int> widths(count);
    for (int column = 0; column < count; ++column) {
        const present::Column& info = table().columns[column];
        int width = plain.horizontalAdvance(info.title) + 12;
        for (int row = 0; row < m_model.rowCount(); row += m_model.rowCount() / 40 + 1) {
            const QString text = m_model.cell(m_model.index(row, column)).text.left(120);
            width = std::max(width,
                             (info.kind == present::Column::Kind::Identifier ? fixed : plain).horizontalAdvance(text));
        }
        widths[column] = m_view->isColumnHidden(column) ? 0 : width + 3 * cellPadding;
    }
    // Spare room is shared; a lack of it is taken from the widest columns of text, down to a width that can be read.
    const int spare = m_view->viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
    for (int lack = -spare, most = *std::ranges::max_element(widths); lack > 0 && most > 180; --most) {
        for (int column = 0; column < count; ++column) {
            if (widths[column] == most && table().columns[column].kind == present::Column::Kind::Text) {
                --widths[column];
                --lack;
            }
        }
    }
    const bool endsInText = table().columns.back().kind != present::Column::Kind::Number;
    const int extra = std::clamp(spare / count, 0, endsInText ? 24 : std::numeric_limits<int>::max());
    const QStringList dragged = LayoutMemory::of(m_context).value("widths/" + objectName()).toStringList();
    for (int column = 0; column < count; ++column) {
        const int chosen = dragged.size() == count ? dragged[column].toInt() : 0;
        m_view->setColumnWidth(column, chosen > 0 ? chosen : widths[column] + extra);
    }
}

std::optional<std::size_t> TableView::currentRow() const
{
    return m_model.sourceRow(m_view->currentIndex());
}

std::vector<std::size_t> TableView::selectedRows() const
{
    std::vector<std::size_t> rows;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && range.left() == 0; ++row)
            rows.push_back(m_model.shown().rows[row]);
    }
    return rows;
}

Subject TableView::currentSubject() const
{
    return currentRow() && table().subject ? table().subject(*currentRow()) : Subject();
}

bool TableView::reveal(const Subject& subject)
{
    const auto has = [&](const present::Table& table, std::size_t row) {
        return table.subject && table.subject(row) == subject;
    };
    const auto& rows = m_model.shown().rows;
    const auto shown = std::ranges::find_if(rows, [&](std::uint32_t row) { return has(table(), row); });
    if (shown != rows.end()) {
        const QModelIndex index = m_model.index(static_cast<int>(shown - rows.begin()), 0);
        if (!m_view->viewport()->rect().contains(QPoint(1, m_view->visualRect(index).center().y())))
            m_view->scrollTo(index, QAbstractItemView::PositionAtCenter);
        m_view->setCurrentIndex(index);
        return true;
    }
    if (std::ranges::none_of(std::views::iota(std::size_t{0}, m_table.rows),
                             [&](std::size_t row) { return has(m_table, row); }))
        return false;
    m_wanted = subject;
    m_filter->clear();
    return true;
}

void TableView::selectFirstRow()
{
    m_view->setCurrentIndex(m_model.index(0, 0));
}

void TableView::showMenu(const QPoint& position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QModelIndex index = m_view->indexAt(position);
    const present::Cell cell = m_model.cell(index);
    emit menuOpening(menu);
    Questions::of(m_context).addTo(menu, cell.link == Subject() ? currentSubject() : cell.link);
    if (const QString& value = cell.text; !value.isEmpty()) {
        menu->addAction(tr("Copy Value"), [value] { QApplication::clipboard()->setText(present::printable(value)); });
        menu->addAction(tr("Copy Rows"), this, &TableView::copy);
        if (m_filter->isVisible())
            menu->addAction(tr("Filter by This Value"), [this, value] { m_filter->setText(value); });
    }
    // The keyboard cannot reach the headings.
    if (const QHeaderView* header = m_view->horizontalHeader(); header->isVisible()) {
        const bool rising =
            header->sortIndicatorSection() == index.column() && header->sortIndicatorOrder() == Qt::AscendingOrder;
        if (index.isValid() && header->sectionsClickable())
            menu->addAction(tr("Sort by This Column"), this, [this, rising, column = index.column()] {
                sortBy(column, rising ? Qt::DescendingOrder : Qt::AscendingOrder);
            });
        menu->addAction(tr("Choose Columns…"), this, [this, position] { showColumnMenu(position); });
    }
    menu->addAction(tr("Export as CSV…"), this, &TableView::exportCsv);
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

void TableView::showColumnMenu(const QPoint& position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int column = 1; column < m_model.columnCount(); ++column) {
        const QString title = table().columns[column].title;
        QAction* action =
            menu->addAction(theme::plainMenuText(title), [this, number = QString::number(column)](bool show) {
                LayoutMemory& memory = LayoutMemory::of(m_context);
                const QString key = "hidden/" + objectName();
                QStringList hidden = memory.value(key).toStringList();
                hidden.removeAll(number);
                memory.setValue(key, show ? hidden : hidden << number);
                rearrange();
            });
        action->setCheckable(true);
        action->setChecked(!m_view->isColumnHidden(column));
    }
    menu->popup(m_view->horizontalHeader()->mapToGlobal(position));
}

void TableView::copy() const
{
    const std::vector<std::size_t> chosen = selectedRows();
    const std::vector<std::uint32_t> rows(chosen.begin(), chosen.end());
    const auto make = [shown = table(), rows] { return QString::fromUtf8(present::csvText(shown, rows, u'\t')); };
    if (rows.size() <= mostRowsInline)
        return QApplication::clipboard()->setText(make());
    auto* copier = new Background;
    copier->setParent(&m_context);
    copier->run(make, [copier](const QString& text) {
        QApplication::clipboard()->setText(text);
        copier->deleteLater();
    });
}

void TableView::exportCsv()
{
    saveAs(m_context, this, objectName() + ".csv",
           [shown = m_model.shown()] { return present::csvText(shown.table, shown.rows); });
}

void saveAs(Context& context, QWidget* parent, const QString& suggestedName, std::function<QByteArray()> bytes)
{
    auto* dialog = new QFileDialog(parent, TableView::tr("Save As"), suggestedName);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &context, [&context, bytes = std::move(bytes)](const QString& path) {
            auto* writer = new Background;
            writer->setParent(&context);
            writer->run(
                [path, bytes] {
                    QSaveFile file(path);
                    return file.open(QIODevice::WriteOnly) && file.write(bytes()) >= 0 && file.commit()
                               ? QString()
                               : file.errorString();
                },
                [&context, writer, path](const QString& problem) {
                    if (problem.isEmpty())
                        context.say(Severity::Info, TableView::tr("Saved %1.").arg(path));
                    else
                        context.say(Severity::Error, TableView::tr("Cannot write %1: %2.").arg(path, problem));
                    writer->deleteLater();
                });
        });
    dialog->open();
}

} // namespace heddle::ui
