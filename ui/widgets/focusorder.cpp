// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/focusorder.h"

#include <span>

namespace heddle::ui {
namespace {

// Cuts siblings into rows, each row into columns, and so on, wherever a straight cut touches none of them.
void sortForReading(std::span<QWidget*> widgets, bool intoRows = true, bool lastTry = false)
{
    constexpr int overlap = 3; // such as a tab bar's with its page
    if (widgets.size() < 2)
        return;
    const auto start = [intoRows](const QWidget* each) { return intoRows ? each->y() : each->x(); };
    std::ranges::stable_sort(widgets, {}, start);
    std::size_t first = 0;
    int reach = INT_MIN;
    for (std::size_t i = 0; i < widgets.size(); ++i) {
        if (i > 0 && start(widgets[i]) >= reach - overlap) {
            sortForReading(widgets.subspan(first, i - first), !intoRows);
            first = i;
        }
        reach = std::max(reach, start(widgets[i]) + (intoRows ? widgets[i]->height() : widgets[i]->width()));
    }
    if (first > 0 || !lastTry)
        sortForReading(widgets.subspan(first), !intoRows, first == 0);
}

void addStops(QWidget* widget, QWidgetList& stops)
{
    if (widget == widget->window()->focusWidget() || ((widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy()))
        stops << widget;
    QWidgetList children = widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf(
        [](const QWidget* child) { return child->isHidden() || child->isWindow() || !child->isEnabled(); });
    sortForReading({children.data(), static_cast<std::size_t>(children.size())});
    for (QWidget* child : std::as_const(children))
        addStops(child, stops);
}

} // namespace

QWidgetList tabStops(QWidget* root)
{
    QWidgetList stops;
    addStops(root, stops);
    return stops;
}

bool focusInReadingOrder(QWidget* window, bool forward)
{
    const QWidgetList stops = tabStops(window);
    if (stops.isEmpty())
        return false;
    const qsizetype here = stops.indexOf(window->focusWidget());
    const qsizetype next = forward ? here + 1 : std::max<qsizetype>(here, 0) + stops.size() - 1;
    window->setAttribute(Qt::WA_KeyboardFocusChange);
    stops[next % stops.size()]->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace heddle::ui
