// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/matrix.h"

#include "fabric/text.h"
#include "present/words.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

// Layout and input. matrixpaint.cpp has the drawing.
namespace heddle::ui {
namespace {

constexpr std::size_t mostHostsOpen = 40; // with more, the bands start closed
constexpr int foldWidth = 24;             // of the part of a band's name that opens it

} // namespace

MembershipMatrix::MembershipMatrix()
{
    setObjectName("matrix");
    setAccessibleName(tr("Membership of hosts in vFabrics"));
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    viewport()->setBackgroundRole(QPalette::Base);
}

void MembershipMatrix::setGrid(Grid grid)
{
    m_grid = std::move(grid);
    layOut();
}

void MembershipMatrix::setEmptyMessage(const QString& message)
{
    m_emptyMessage = message;
    viewport()->update();
}

QString MembershipMatrix::currentVFabric() const
{
    return m_grid.columns.empty() ? QString() : m_grid.columns[std::max(m_current.x(), 0)].id;
}

bool MembershipMatrix::isOpen(const Grid::Band& band) const
{
    return band.title.isEmpty() || m_opened.value(band.key, m_grid.hosts.size() <= mostHostsOpen);
}

void MembershipMatrix::setOpen(int row, bool open)
{
    if (m_rows[row].heads < 0)
        return;
    m_opened[m_grid.bands[m_rows[row].heads].key] = open;
    m_anchor = m_current = {m_current.x(), row};
    layOut();
}

void MembershipMatrix::layOut()
{
    m_rows.clear();
    for (int index = 0; const Grid::Band& band : m_grid.bands) {
        if (!band.title.isEmpty())
            m_rows.push_back({band.first, band.count, index});
        for (int host = 0, shown = isOpen(band) ? band.count : 0; host < shown; ++host)
            m_rows.push_back({.first = band.first + host, .indented = !band.title.isEmpty()});
        ++index;
    }
    m_anchor = clamped(m_anchor);
    m_current = clamped(m_current);
    fitScrollBars();
    viewport()->update();
}

void MembershipMatrix::fitScrollBars()
{
    const QFontMetrics bold(theme::headingFont());
    int widest = 0;
    for (const Grid::Column& column : m_grid.columns)
        widest = std::max(widest, bold.horizontalAdvance(column.name));
    m_rowHeight = fontMetrics().height() + 10;
    m_namesWidth = std::clamp(width() / 4, 120, 16 * fontMetrics().height());
    const int share = (maximumViewportSize().width() - m_namesWidth - verticalScrollBar()->sizeHint().width()) /
                      std::max(columnCount(), 1);
    m_upright = share < std::clamp(widest + 10, 56, 72);
    m_columnWidth = m_upright ? std::clamp(share, m_rowHeight, 56) : std::min(share, std::max(widest + 24, 120));
    m_headingsHeight = m_upright ? std::min(widest, 96) + 18 : 2 * fontMetrics().height() + 16;

    const int across = std::max(1, (viewport()->width() - m_namesWidth) / m_columnWidth);
    const int down = std::max(1, (viewport()->height() - m_headingsHeight) / m_rowHeight);
    horizontalScrollBar()->setPageStep(across);
    horizontalScrollBar()->setRange(0, std::max(0, columnCount() - across));
    verticalScrollBar()->setPageStep(down);
    verticalScrollBar()->setRange(0, std::max(0, rowCount() - down));
}

void MembershipMatrix::resizeEvent(QResizeEvent*)
{
    fitScrollBars();
}

QString MembershipMatrix::rowName(int row) const
{
    const Row& at = m_rows[row];
    return present::printable(at.heads >= 0 ? m_grid.bands[at.heads].title : m_grid.hosts[at.first].name);
}

std::optional<QPoint> MembershipMatrix::find(const QString& row, const QString& column) const
{
    QPoint position(column.isEmpty() ? -1 : 0, row.isEmpty() ? -1 : 0);
    while (!column.isEmpty() && position.x() < columnCount() && m_grid.columns[position.x()].name != column)
        ++position.rx();
    while (!row.isEmpty() && position.y() < rowCount() && rowName(position.y()) != row)
        ++position.ry();
    return isInside(position) ? std::optional(position) : std::nullopt;
}

QRect MembershipMatrix::rectOf(QPoint position) const
{
    const bool name = position.x() < 0;
    const bool heading = position.y() < 0;
    return {name ? 0 : m_namesWidth + (position.x() - horizontalScrollBar()->value()) * m_columnWidth,
            heading ? 0 : m_headingsHeight + (position.y() - verticalScrollBar()->value()) * m_rowHeight,
            name ? m_namesWidth : m_columnWidth, heading ? m_headingsHeight : m_rowHeight};
}

QPoint MembershipMatrix::positionAt(QPoint point) const
{
    return {point.x() < m_namesWidth ? -1 : horizontalScrollBar()->value() + (point.x() - m_namesWidth) / m_columnWidth,
            point.y() < m_headingsHeight ? -1
                                         : verticalScrollBar()->value() + (point.y() - m_headingsHeight) / m_rowHeight};
}

QPoint MembershipMatrix::clamped(QPoint position) const
{
    return {std::clamp(position.x(), -1, columnCount() - 1), std::clamp(position.y(), 0, std::max(rowCount() - 1, 0))};
}

void MembershipMatrix::setCurrent(QPoint position, bool extend)
{
    if (m_rows.empty())
        return;
    m_current = clamped(position);
    if (!extend)
        m_anchor = m_current;
    const auto bringIn = [](QScrollBar* bar, int index) {
        bar->setValue(std::clamp(bar->value(), index - bar->pageStep() + 1, index));
    };
    if (m_current.x() >= 0)
        bringIn(horizontalScrollBar(), m_current.x());
    bringIn(verticalScrollBar(), m_current.y());
    setAccessibleDescription(describe(m_current));
    viewport()->update();
}

std::optional<Membership> MembershipMatrix::Tally::uniform() const
{
    if (std::ranges::count(counts, 0) != 3)
        return {};
    return static_cast<Membership>(std::ranges::max_element(counts) - counts.begin());
}

MembershipMatrix::Tally MembershipMatrix::tally(QPoint position) const
{
    const Row& row = m_rows[position.y()];
    const bool previewed = m_drag == Drag::Painting && selection().contains(position);
    Tally sum;
    for (const Grid::Cell& cell : m_grid.cellsOf(position.x(), row.first, row.count)) {
        const Membership shown = previewed ? m_paint : cell.draft;
        ++sum.counts[static_cast<std::size_t>(shown)];
        sum.changed |= shown != cell.configured;
        sum.drifts |= cell.drifts;
    }
    return sum;
}

QString MembershipMatrix::describe(QPoint position) const
{
    if (!isInside(position) || position == QPoint(-1, -1))
        return {};
    if (position.y() < 0)
        return tr("%1, P_Key %2").arg(m_grid.columns[position.x()].name, text(m_grid.columns[position.x()].pkey));
    const Row& row = m_rows[position.y()];
    if (position.x() < 0)
        return rowName(position.y()) + ", " +
               (row.heads >= 0 ? tr("%Ln port(s)", nullptr, row.count) : text(m_grid.hosts[row.first].port));
    const Tally sum = tally(position);
    QStringList parts;
    for (const Membership each : {Membership::Both, Membership::Full, Membership::Limited, Membership::None}) {
        const QString word = each == Membership::None ? tr("none") : present::word(each);
        if (const int count = sum.counts[static_cast<std::size_t>(each)])
            parts << (sum.uniform() ? word : QStringLiteral("%L1 %2").arg(count).arg(word));
    }
    QString words = tr("%1 in %2: %3").arg(rowName(position.y()), m_grid.columns[position.x()].name, parts.join(", "));
    if (sum.changed)
        words += tr("; changed in the draft");
    if (sum.drifts)
        words += tr("; live differs from configured");
    return words;
}

Membership MembershipMatrix::next(QPoint position) const
{
    const std::optional<Membership> now = tally(position).uniform();
    return now == Membership::Limited ? Membership::Full : now && isFull(*now) ? Membership::None : Membership::Limited;
}

std::pair<int, int> MembershipMatrix::selectedHosts() const
{
    // An open band's heading stands for its hosts only when the selection does not go on into them.
    const int first = m_rows[selection().top()].first;
    const Row& last = m_rows[selection().bottom()];
    const bool passed = last.heads >= 0 && selection().height() > 1 && isOpen(m_grid.bands[last.heads]);
    return {first, last.first + (passed ? 0 : last.count) - first};
}

// Shows at once. The next grid confirms it, or takes it back.
void MembershipMatrix::assign(int firstColumn, int lastColumn, Membership membership)
{
    if (!m_editable)
        emit refusedReadOnly();
    if (!m_editable || m_rows.empty())
        return;
    const auto [first, count] = selectedHosts();
    std::vector<policy::Edit> edits;
    for (int column = std::max(firstColumn, 0); column <= lastColumn; ++column) {
        policy::SetMembership edit{m_grid.columns[column].id};
        for (int host = first; Grid::Cell& cell : m_grid.cellsOf(column, first, count)) {
            if (std::exchange(cell.draft, membership) != membership)
                edit.members.push_back({m_grid.hosts[host].port, membership});
            ++host;
        }
        if (!edit.members.empty())
            edits.emplace_back(std::move(edit));
    }
    setAccessibleDescription(describe(m_current));
    viewport()->update();
    emit painted(edits);
}

void MembershipMatrix::copyHosts() const
{
    const auto [first, count] = selectedHosts();
    QStringList guids;
    for (const Grid::Host& host : std::span(m_grid.hosts).subspan(first, count))
        guids << text(host.port);
    QApplication::clipboard()->setText(guids.join(u'\n'));
}

bool MembershipMatrix::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QPoint position = positionAt(help->pos());
        QToolTip::showText(help->globalPos(), theme::plainTip(describe(position)), viewport(), rectOf(position));
        return true;
    }
    if (event->type() == QEvent::Leave || event->type() == QEvent::DragLeave) {
        m_hovered = {-2, -2};
        viewport()->update();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void MembershipMatrix::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->pos();
    const QPoint position = positionAt(m_pointer);
    if (event->button() != Qt::LeftButton || !isInside(position))
        return;
    const bool extend = event->modifiers() & Qt::ShiftModifier;
    if (position.y() < 0) {
        if (position.x() >= 0) {
            setCurrent({position.x(), verticalScrollBar()->value()});
            emit subjectChosen(m_grid.columns[position.x()].pkey);
        }
    } else if (position.x() >= 0) {
        m_paint = m_brush.value_or(next(position));
        setCurrent(position, extend);
        m_drag = extend || !m_editable || (event->modifiers() & Qt::ControlModifier) ? Drag::Selecting : Drag::Painting;
        if (!m_editable)
            emit refusedReadOnly();
    } else if (const Row row = m_rows[position.y()]; row.heads >= 0 && m_pointer.x() < foldWidth) {
        setOpen(position.y(), !isOpen(m_grid.bands[row.heads]));
    } else {
        if (extend || !selection().contains(position))
            setCurrent(position, extend);
        m_drag = extend ? Drag::None : Drag::Holding;
        if (row.heads < 0 && m_grid.hosts[row.first].ref)
            emit subjectChosen(m_grid.hosts[row.first].ref);
    }
}

void MembershipMatrix::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->pos();
    const QPoint position = positionAt(m_pointer);
    if (m_drag == Drag::Painting || m_drag == Drag::Selecting) {
        // Beyond the first row or column on view, it scrolls.
        setCurrent({std::max(position.x() < 0 ? horizontalScrollBar()->value() - 1 : position.x(), 0),
                    position.y() < 0 ? verticalScrollBar()->value() - 1 : position.y()},
                   true);
    } else if (m_drag == Drag::Holding && position.x() >= 0 && m_editable) {
        m_drag = Drag::Carrying;
    }
    if (std::exchange(m_hovered, position) != position || m_drag == Drag::Carrying)
        viewport()->update();
}

void MembershipMatrix::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const Drag drag = std::exchange(m_drag, Drag::None);
    const QPoint position = positionAt(event->pos());
    if (drag == Drag::Painting)
        assign(m_paint);
    else if (drag == Drag::Carrying && viewport()->rect().contains(event->pos()) && position.x() < columnCount())
        assign(position.x(), position.x(), m_brush.value_or(Membership::Full));
    else if (drag == Drag::Holding)
        setCurrent(position);
    viewport()->update();
    emit dragEnded();
}

void MembershipMatrix::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPoint position = positionAt(event->pos());
    if (!isInside(position) || position == QPoint(-1, -1))
        return;
    if (position.y() < 0)
        emit vfabricActivated(m_grid.columns[position.x()].id);
    else if (position.x() < 0 && m_rows[position.y()].heads >= 0)
        setOpen(position.y(), !isOpen(m_grid.bands[m_rows[position.y()].heads]));
    else
        mousePressEvent(event);
}

void MembershipMatrix::keyPressEvent(QKeyEvent* event)
{
    if (m_rows.empty() || (isDragging() && event->key() != Qt::Key_Escape))
        return QAbstractScrollArea::keyPressEvent(event);
    if (event->matches(QKeySequence::Copy))
        return copyHosts();
    if (event->matches(QKeySequence::Paste)) {
        emit textDropped(currentVFabric(), QApplication::clipboard()->text());
        return;
    }
    if (event->matches(QKeySequence::SelectAll)) {
        setCurrent({m_current.x(), rowCount() - 1});
        return setCurrent({m_current.x(), 0}, true);
    }
    if (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return event->ignore();
    const auto move = [&](int columns, int rows) {
        setCurrent(m_current + QPoint(columns, rows), event->modifiers() & Qt::ShiftModifier);
    };
    const Row row = m_rows[m_current.y()];
    switch (event->key()) {
    case Qt::Key_Left: return move(-1, 0);
    case Qt::Key_Right: return move(1, 0);
    case Qt::Key_Up: return move(0, -1);
    case Qt::Key_Down: return move(0, 1);
    case Qt::Key_PageUp: return move(0, -verticalScrollBar()->pageStep());
    case Qt::Key_PageDown: return move(0, verticalScrollBar()->pageStep());
    case Qt::Key_Home: return move(0, -rowCount());
    case Qt::Key_End: return move(0, rowCount());
    case Qt::Key_F: return assign(Membership::Full);
    case Qt::Key_L: return assign(Membership::Limited);
    case Qt::Key_N:
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return assign(Membership::None);
    case Qt::Key_Space:
        if (m_current.x() >= 0)
            return assign(m_brush.value_or(next(m_current)));
        [[fallthrough]];
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (row.heads >= 0)
            return setOpen(m_current.y(), !isOpen(m_grid.bands[row.heads]));
        emit subjectChosen(m_grid.hosts[row.first].ref ? Subject(m_grid.hosts[row.first].ref) : Subject());
        return;
    case Qt::Key_Escape:
        m_drag = Drag::None;
        setCurrent(m_current);
        emit dragEnded();
        return;
    default: event->ignore();
    }
}

void MembershipMatrix::contextMenuEvent(QContextMenuEvent* event)
{
    const QPoint position = event->reason() == QContextMenuEvent::Mouse ? positionAt(event->pos()) : m_current;
    if (!isInside(position) || m_rows.empty() || isDragging())
        return;
    if (!selection().contains(position))
        setCurrent({position.x(), position.y() < 0 ? m_current.y() : position.y()});
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (position.x() >= 0 && position.y() >= 0) {
        menu->addAction(tr("Full Member\tF"), this, [this] { assign(Membership::Full); })->setEnabled(m_editable);
        menu->addAction(tr("Limited Member\tL"), this, [this] { assign(Membership::Limited); })->setEnabled(m_editable);
        menu->addAction(tr("Not a Member\tN"), this, [this] { assign(Membership::None); })->setEnabled(m_editable);
        menu->addSeparator();
    }
    if (position.x() >= 0)
        menu->addAction(tr("Settings of This vFabric"), this, [this] { emit vfabricActivated(currentVFabric()); });
    menu->addAction(tr("Copy Port GUIDs"), this, [this] { m_rows.empty() ? void() : copyHosts(); });
    for (const bool open : {true, false}) {
        menu->addAction(open ? tr("Expand All") : tr("Collapse All"), this, [this, open] {
            for (const Grid::Band& band : m_grid.bands)
                m_opened[band.key] = open;
            layOut();
        });
    }
    menu->popup(event->globalPos());
}

void MembershipMatrix::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(m_editable && event->mimeData()->hasText());
}

void MembershipMatrix::dragMoveEvent(QDragMoveEvent* event)
{
    m_hovered = {positionAt(event->position().toPoint()).x(), -1};
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(m_hovered.x() >= 0 && isInside(m_hovered));
    viewport()->update();
}

void MembershipMatrix::dropEvent(QDropEvent* event)
{
    const int column = positionAt(event->position().toPoint()).x();
    if (column < 0 || column >= columnCount())
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit textDropped(m_grid.columns[column].id, event->mimeData()->text());
}

} // namespace heddle::ui
