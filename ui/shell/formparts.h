// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

// What the chooser's tabs share.
namespace heddle::ui {

QLineEdit* addTextRow(QFormLayout* form, const QString& label, const QString& hint, const QString& value = {});
QLineEdit* addFileRow(QFormLayout* form, const QString& label, const QString& hint, const QString& value = {});
QHBoxLayout* buttonRow(std::initializer_list<QPushButton*> buttons); // at the right

} // namespace heddle::ui
