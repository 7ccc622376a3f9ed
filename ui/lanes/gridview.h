// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/lanes.h"

#include <QRegularExpression>
#include <QStandardItemModel>
#include <QTableView>

namespace heddle::ui {

QColor laneColour(int vl);
// A rounded patch in a lane's colour. Leaves the painter with a pen for text on it.
void paintLanePatch(QPainter& painter, const QRectF& rect, int vl, bool strong, const QPalette& palette);
QFont smallFont(QFont font);

// A table of patches coloured by VL, as high as its rows.
class GridView : public QTableView {
    Q_OBJECT

public:
    struct Patch {
        QString text;
        QString above; // small, over the text
        QString tip;
        QString typed; // what an editor starts with
        int vl = -1;   // none: an empty place
        bool strong = false;
        bool faulty = false;
        bool differs = false;
    };

    struct Column {
        QString title;
        QString note; // slanted, above the title
    };

    struct Row {
        QString label;
        std::vector<Patch> patches;
        bool quiet = false;
    };

    explicit GridView(const QString& name, const QString& accessibleName);

    void setGrid(const QString& corner, std::vector<Column> columns, std::vector<Row> rows);
    void setLanes(const present::LaneGrid& grid);
    void allowEdits(const QString& pattern);

signals:
    void edited(int row, int column, const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Header;
    class Delegate;

    void fit();

    QStandardItemModel m_model;
    std::vector<Column> m_columns;
    std::vector<Row> m_rows;
    QRegularExpression m_pattern;
    class QLabel* m_corner;
};

} // namespace heddle::ui
