// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/edit.h"
#include "ui/vfabrics/grid.h"

#include <QAbstractScrollArea>
#include <QHash>

namespace heddle::ui {

// Hosts down, vFabrics across. It draws only what is on view, so its size costs nothing.
// A position is a QPoint of column and row, where -1 stands for the names or the headings.
class MembershipMatrix : public QAbstractScrollArea {
    Q_OBJECT

public:
    MembershipMatrix();

    void setGrid(Grid grid);
    void setBrush(std::optional<Membership> brush) { m_brush = brush; } // none: a click goes to the next membership
    void setEditable(bool on) { m_editable = on; }
    void setEmptyMessage(const QString& message);
    bool isDragging() const { return m_drag != Drag::None; }
    QString currentVFabric() const; // its id

    // By a host's name or a band's title, and a vFabric's name; an empty one stands for the heading or the name.
    std::optional<QPoint> find(const QString& row, const QString& column) const;
    QRect rectOf(QPoint position) const; // in the viewport
    QString describe(QPoint position) const;
    void setCurrent(QPoint position, bool extend = false);

    static void paintMembership(QPainter& painter, QPointF centre, Membership membership, const QColor& colour);

signals:
    void painted(const std::vector<heddle::policy::Edit>& edits);
    void textDropped(const QString& id, const QString& hosts); // or pasted
    void subjectChosen(const heddle::Subject& subject);
    void vfabricActivated(const QString& id);
    void refusedReadOnly();
    void dragEnded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Painting, Selecting, Holding, Carrying };

    // One host, or a band's heading.
    struct Row {
        int first = 0;
        int count = 1;
        int heads = -1; // the band
        bool indented = false;
    };
    struct Tally {
        std::array<int, 4> counts{}; // by Membership
        bool changed = false;
        bool drifts = false;

        std::optional<Membership> uniform() const;
    };

    void layOut();
    void fitScrollBars();
    bool isOpen(const Grid::Band& band) const;
    void setOpen(int row, bool open);
    int rowCount() const { return static_cast<int>(m_rows.size()); }
    int columnCount() const { return static_cast<int>(m_grid.columns.size()); }
    QString rowName(int row) const;
    QPoint positionAt(QPoint point) const; // may lie beyond the last row or column
    QPoint clamped(QPoint position) const;
    bool isInside(QPoint position) const { return position.x() < columnCount() && position.y() < rowCount(); }
    QRect selection() const { return QRect::span(m_anchor, m_current); }
    std::pair<int, int> selectedHosts() const; // the first, and how many
    Tally tally(QPoint position) const;
    Membership next(QPoint position) const;
    void assign(int firstColumn, int lastColumn, Membership membership);
    void assign(Membership membership) { assign(selection().left(), selection().right(), membership); }
    void copyHosts() const;

    void paintCell(QPainter& painter, QPoint position) const;
    void paintName(QPainter& painter, int row) const;
    void paintHeading(QPainter& painter, int column) const;
    void paintCarried(QPainter& painter) const;

    Grid m_grid;
    std::vector<Row> m_rows;
    QHash<QString, bool> m_opened; // the bands that the user has opened or closed
    QString m_emptyMessage;
    std::optional<Membership> m_brush;
    bool m_editable = false;
    QPoint m_anchor;
    QPoint m_current;
    QPoint m_hovered{-2, -2};
    QPoint m_pointer; // in the viewport
    Drag m_drag = Drag::None;
    Membership m_paint = Membership::None;
    int m_rowHeight = 24;
    int m_columnWidth = 24;
    int m_namesWidth = 0;
    int m_headingsHeight = 0;
    bool m_upright = false; // the headings, when there is no room for them across
};

} // namespace heddle::ui
