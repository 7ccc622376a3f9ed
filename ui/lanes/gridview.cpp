// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/lanes/gridview.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace heddle::ui {

QColor laneColour(int vl)
{
    return vl == dropLane ? QColor(Qt::gray) : theme::category(vl);
}

void paintLanePatch(QPainter& painter, const QRectF& rect, int vl, bool strong, const QPalette& palette)
{
    const QColor fill = strong ? laneColour(vl) : theme::mix(palette.color(QPalette::Base), laneColour(vl), 0.22);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, 4, 4);
    const double luminance = 0.299 * fill.redF() + 0.587 * fill.greenF() + 0.114 * fill.blueF();
    painter.setPen(!strong ? palette.color(QPalette::Text) : luminance > 0.5 ? Qt::black : Qt::white);
}

QFont smallFont(QFont font)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.85);
    return font;
}

class GridView::Header final : public QHeaderView {
public:
    Header(Qt::Orientation orientation, GridView* grid) : QHeaderView(orientation, grid), m_grid(*grid)
    {
        setSectionResizeMode(Fixed);
    }

    QSize sizeHint() const override
    {
        const QFontMetrics metrics = fontMetrics();
        int longest = 0;
        if (orientation() == Qt::Vertical) {
            for (const Row& row : m_grid.m_rows)
                longest = std::max(longest, metrics.horizontalAdvance(row.label));
            return {std::clamp(longest, 5 * metrics.height(), 13 * metrics.height()) + 22, 0};
        }
        for (const Column& column : m_grid.m_columns)
            longest = std::max(longest, metrics.horizontalAdvance(column.note));
        return {0, metrics.height() + 8 + (longest ? std::min(longest, noteRoom()) / 2 + metrics.height() + 2 : 0)};
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(viewport());
        painter.fillRect(rect(), palette().base());
        const QColor dim = palette().color(QPalette::PlaceholderText);
        const QColor plain = palette().color(QPalette::Text);
        const int line = fontMetrics().height();
        for (int i = 0; i < count(); ++i) {
            const int at = sectionViewportPosition(i);
            if (orientation() == Qt::Vertical) {
                const Row& row = m_grid.m_rows[i];
                painter.setPen(row.quiet ? dim : plain);
                drawElided(painter, QRect(12, at, width() - 20, sectionSize(i)), row.label, Qt::AlignRight,
                           Qt::ElideMiddle);
                continue;
            }
            const Column& column = m_grid.m_columns[i];
            painter.setPen(column.note.isEmpty() ? dim : plain);
            painter.drawText(QRect(at, height() - line - 3, sectionSize(i), line), Qt::AlignCenter, column.title);
            painter.save();
            painter.translate(at + sectionSize(i) / 2.0 - 2, height() - line - 6);
            painter.rotate(-30);
            painter.drawText(0, 0, fontMetrics().elidedText(column.note, Qt::ElideRight, noteRoom()));
            painter.restore();
        }
    }

private:
    int noteRoom() const { return 10 * fontMetrics().height(); }

    GridView& m_grid;
};

class GridView::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(GridView* grid) : QStyledItemDelegate(grid), m_grid(*grid) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Patch& patch = patchAt(index);
        const QRectF box = QRectF(option.rect).adjusted(2, 2, -2, -2);
        const auto outline = [&](const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
            painter->setPen(QPen(colour, width, style));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(box, 4, 4);
        };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (patch.vl >= 0) {
            paintLanePatch(*painter, box, patch.vl, patch.strong, option.palette);
        } else {
            outline(theme::hairline(), 1, Qt::DashLine);
            painter->setPen(option.palette.color(QPalette::PlaceholderText));
        }
        const double split = patch.above.isEmpty() ? 0 : box.height() * 0.42;
        painter->setFont(smallFont(option.font));
        painter->drawText(QRectF(box.left(), box.top() + 2, box.width(), split), Qt::AlignCenter, patch.above);
        QFont font = option.font;
        font.setBold(patch.strong);
        painter->setFont(font);
        painter->drawText(box.adjusted(0, split, 0, 0), Qt::AlignCenter, patch.text);
        if (patch.differs)
            outline(option.palette.color(QPalette::Text), 2.5);
        if (patch.faulty) {
            outline(theme::colour(Severity::Error), 2.5);
            const QRect badge(option.rect.right() - 13, option.rect.top(), 14, 14);
            painter->setPen(Qt::NoPen);
            painter->setBrush(option.palette.base());
            painter->drawEllipse(badge);
            theme::icon(Severity::Error).paint(painter, badge);
        }
        if (option.state & QStyle::State_HasFocus)
            outline(option.palette.color(QPalette::Text), 1.5, Qt::DotLine);
        painter->restore();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        auto* editor = new QLineEdit(parent);
        editor->setAlignment(Qt::AlignCenter);
        editor->setAccessibleName(m_grid.accessibleName());
        editor->setValidator(new QRegularExpressionValidator(m_grid.m_pattern, editor));
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        static_cast<QLineEdit*>(editor)->setText(patchAt(index).typed);
    }

    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override
    {
        const auto* line = static_cast<QLineEdit*>(editor);
        if (line->hasAcceptableInput() && line->text() != patchAt(index).typed)
            emit m_grid.edited(index.row(), index.column(), line->text());
    }

private:
    const Patch& patchAt(const QModelIndex& index) const { return m_grid.m_rows[index.row()].patches[index.column()]; }

    GridView& m_grid;
};

GridView::GridView(const QString& name, const QString& accessibleName) : m_corner(theme::quietLabel())
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setHorizontalHeader(new Header(Qt::Horizontal, this));
    setVerticalHeader(new Header(Qt::Vertical, this));
    setItemDelegate(new Delegate(this));
    setModel(&m_model);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    m_corner->setParent(this);
    m_corner->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    m_corner->setContentsMargins(0, 0, 8, 3);
    m_corner->setBackgroundRole(QPalette::Base);
    m_corner->setAutoFillBackground(true);
}

void GridView::allowEdits(const QString& pattern)
{
    m_pattern.setPattern(pattern);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
}

void GridView::setGrid(const QString& corner, std::vector<Column> columns, std::vector<Row> rows)
{
    m_corner->setText(corner);
    m_columns = std::move(columns);
    m_rows = std::move(rows);
    m_model.setRowCount(static_cast<int>(m_rows.size()));
    m_model.setColumnCount(static_cast<int>(m_columns.size()));
    const auto describe = [this](int section, Qt::Orientation orientation, const QString& text, const QString& tip) {
        m_model.setHeaderData(section, orientation, text);
        m_model.setHeaderData(section, orientation, theme::plainTip(tip), Qt::ToolTipRole);
    };
    for (int column = 0; column < m_model.columnCount(); ++column)
        describe(column, Qt::Horizontal, m_columns[column].title, m_columns[column].note);
    for (int row = 0; row < m_model.rowCount(); ++row) {
        describe(row, Qt::Vertical, m_rows[row].label, m_rows[row].label);
        for (int column = 0; column < m_model.columnCount(); ++column) {
            const Patch& patch = m_rows[row].patches[column];
            m_model.setItemData(m_model.index(row, column), {{Qt::DisplayRole, patch.text},
                                                             {Qt::ToolTipRole, theme::plainTip(patch.tip)},
                                                             {Qt::AccessibleDescriptionRole, patch.tip}});
        }
    }
    fit();
    horizontalHeader()->viewport()->update();
    verticalHeader()->viewport()->update();
    viewport()->update();
}

void GridView::setLanes(const present::LaneGrid& grid)
{
    std::vector<Column> columns;
    columns.reserve(grid.columns.size());
    for (const present::LaneGrid::Column& column : grid.columns)
        columns.push_back({QString::number(column.sl), column.users.join(", ")});
    std::vector<Row> rows;
    for (const present::LaneGrid::Row& row : grid.rows) {
        Row& shown = rows.emplace_back(Row{.label = row.label, .quiet = row.inherited});
        for (std::size_t i = 0; i < row.entries.size(); ++i) {
            const present::LaneGrid::Entry& entry = row.entries[i];
            const bool inUse = grid.columns[i].inUse;
            const bool dropped = entry.lane.vl == dropLane;
            shown.patches.push_back({.text = dropped ? tr("drop") : tr("VL%1").arg(entry.lane.vl),
                                     .above = entry.lane.sc ? tr("SC%1").arg(*entry.lane.sc) : QString(),
                                     .tip = present::explanation(grid.columns[i], entry),
                                     .typed = QString::number(entry.lane.vl),
                                     .vl = entry.lane.vl,
                                     .strong = inUse && !row.inherited,
                                     .faulty = inUse && entry.fault != analysis::LaneFault::None,
                                     .differs = entry.differs});
        }
    }
    setGrid(tr("SL"), std::move(columns), std::move(rows));
}

void GridView::fit()
{
    constexpr int mostRows = 12;
    const int line = fontMetrics().height();
    const bool twoLines = std::ranges::any_of(m_rows, [](const Row& row) {
        return std::ranges::any_of(row.patches, [](const Patch& patch) { return !patch.above.isEmpty(); });
    });
    const QSize corner(verticalHeader()->sizeHint().width(), horizontalHeader()->sizeHint().height());
    const int room = width() - corner.width() - 12;
    const int columnWidth = std::clamp(room / std::max(1, m_model.columnCount()), line * 5 / 2, line * 4);
    const int rowHeight = twoLines ? 2 * line + 10 : line + 16;
    const bool scrolls = columnWidth * m_model.columnCount() > room + 12;
    horizontalHeader()->setDefaultSectionSize(columnWidth);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    setFixedHeight(corner.height() + std::min(mostRows, m_model.rowCount()) * rowHeight + 4 +
                   (scrolls ? horizontalScrollBar()->sizeHint().height() : 0));
    updateGeometries();
    m_corner->resize(corner);
    m_corner->raise();
}

void GridView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fit();
}

} // namespace heddle::ui
