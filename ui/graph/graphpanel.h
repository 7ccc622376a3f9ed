// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/graph/graphview.h"
#include "ui/widgets/background.h"
#include "ui/widgets/context.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>

namespace heddle::ui {

// A graph with its bar, for search, zoom and export, and a caption. It follows the window's selection.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    // `name` is the view's object name, and the suggested name of an exported file.
    GraphPanel(Context& context, const QString& name, QWidget* parent = nullptr);

    void setPicture(present::Picture picture, bool anew = false);
    void setCaption(const QString& text) { m_caption->setText(text); }
    void addToBar(QWidget* widget, int stretch = 0); // before the search field
    void addBeside(QWidget* widget);                 // to the right of the view, in a splitter
    GraphView* view() const { return m_view; }

signals:
    void menuOpening(QMenu* menu, heddle::PortRef port);

private:
    void search();
    void goToNext();
    void showMenu(PortRef port, const QPoint& position);
    void followSelection();

    Context& m_context;
    GraphView* m_view;
    QLineEdit* m_search;
    QLabel* m_count;
    QLabel* m_caption;
    QHBoxLayout* m_bar;
    QMenu* m_export;
    QTimer m_typing;
    Background m_searching;
    std::vector<int> m_found;
    std::size_t m_next = 0;
    int m_added = 0;
    bool m_goWhenFound = false;
};

} // namespace heddle::ui
