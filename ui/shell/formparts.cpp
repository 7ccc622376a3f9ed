// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/formparts.h"

#include "ui/widgets/theme.h"

#include <QFileDialog>

namespace heddle::ui {

QLineEdit* addTextRow(QFormLayout* form, const QString& label, const QString& hint, const QString& value)
{
    auto* field = new QLineEdit(value);
    field->setPlaceholderText(hint);
    form->addRow(label, field);
    return field;
}

QLineEdit* addFileRow(QFormLayout* form, const QString& label, const QString& hint, const QString& value)
{
    QLineEdit* field = addTextRow(form, label, hint, value);
    QAction* browse = field->addAction(theme::icon("M3 6h6l2 2h10v11H3z"), QLineEdit::TrailingPosition);
    browse->setToolTip(QCoreApplication::translate("Chooser", "Browse"));
    QObject::connect(browse, &QAction::triggered, field, [field] {
        if (const QString path = QFileDialog::getOpenFileName(field); !path.isEmpty())
            field->setText(path);
    });
    return field;
}

QHBoxLayout* buttonRow(std::initializer_list<QPushButton*> buttons)
{
    auto* row = new QHBoxLayout;
    row->addStretch();
    for (QPushButton* button : buttons)
        row->addWidget(button);
    return row;
}

} // namespace heddle::ui
