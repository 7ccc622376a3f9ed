// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

// Qt's own Tab order is the order in which widgets were made. This one is read off the screen.
namespace heddle::ui {

// The controls in `root` that Tab stops at: row by row, and panes that stand side by side one after the other.
QWidgetList tabStops(QWidget* root);
// For a window's focusNextPrevChild().
bool focusInReadingOrder(QWidget* window, bool forward);

} // namespace heddle::ui
