// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/background.h"
#include "ui/widgets/questions.h"

#include <QLabel>
#include <QTreeWidget>

namespace heddle::ui {

class ByteDump;

// Everything about the selection, down to the MAD's fields. Choosing a field marks its bytes.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Context& context);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    QLayout* makeQuestions();
    void fitLabels();
    void display(present::Details details);
    const present::Details::Row* rowOf(const QTreeWidgetItem* item) const;
    void showBytes(const QTreeWidgetItem* item);
    void showMenu(const QPoint& position);

    Context& m_context;
    Background m_background;
    present::Details m_details;
    QHash<QString, bool> m_unfolded; // by section title, where the user has chosen
    QLabel* m_title;
    QLabel* m_kind;
    QTreeWidget* m_tree;
    ByteDump* m_bytes;
    std::vector<std::pair<Question, QWidget*>> m_questions;
};

} // namespace heddle::ui
