// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/pagestack.h"

#include "pagelist.h"
#include "present/words.h"
#include "ui/widgets/focusorder.h"
#include "ui/widgets/layoutmemory.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace heddle::ui {

#define HEDDLE_DECLARE(name) PageInfo name##Page();
HEDDLE_PAGES(HEDDLE_DECLARE)

namespace {

class SidebarItems final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QFontMetrics(theme::headingFont()).horizontalAdvance(index.data().toString()) + 58,
                option.fontMetrics.height() + 20};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool chosen = option.state & QStyle::State_Selected;
        const QRect box = option.rect.adjusted(6, 1, -2, -1);
        const QPalette& palette = option.palette;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (chosen || (option.state & QStyle::State_MouseOver)) {
            const bool focused =
                (option.state & QStyle::State_HasFocus) && (option.state & QStyle::State_KeyboardFocusChange);
            painter->setPen(focused ? QPen(palette.highlight().color()) : Qt::NoPen);
            painter->setBrush(theme::mix(palette.window().color(),
                                         (chosen ? palette.highlight() : palette.text()).color(), chosen ? 0.2 : 0.06));
            painter->drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, QRect(box.left() + 9, box.center().y() - 9, 20, 20));
        painter->setPen(palette.windowText().color());
        painter->setFont(chosen ? theme::headingFont() : option.font);
        painter->drawText(box.adjusted(38, 0, 0, 0), Qt::AlignVCenter, index.data().toString());
        painter->restore();
    }
};

// Where it was last, or else on the pane's main control.
void focusPane(QWidget* pane, bool visited)
{
    const QWidgetList stops = tabStops(pane);
    QWidget* last = visited && stops.contains(pane->focusWidget()) ? pane->focusWidget() : nullptr;
    (last ? last : pane->focusProxy() ? pane : stops.value(0, pane))->setFocus(Qt::TabFocusReason);
}

QString homeOf(const Subject& subject)
{
    return std::holds_alternative<PKey>(subject)  ? "vfabrics"
           : std::holds_alternative<Gid>(subject) ? "multicast"
                                                  : "topology";
}

} // namespace

PageStack::PageStack(Context& context) : m_context(context), m_sidebar(new QListWidget)
{
#define HEDDLE_ADD(name) m_entries.push_back({#name, name##Page()});
    HEDDLE_PAGES(HEDDLE_ADD)
    for (Entry& entry : m_entries) {
        m_sidebar->addItem(new QListWidgetItem(theme::icon(entry.info.glyph), entry.info.title));
        if (QWidget* strip = entry.info.startsWithWindow ? pageOf(entry)->strip() : nullptr)
            std::tie(m_strip, m_stripOwner) = std::pair(strip, entry.page);
    }
    m_sidebar->setObjectName("sidebar");
    m_sidebar->setAccessibleName(tr("Pages"));
    m_sidebar->setItemDelegate(new SidebarItems(m_sidebar));
    m_sidebar->setFrameShape(QFrame::NoFrame);
    m_sidebar->viewport()->setAutoFillBackground(false);
    m_sidebar->viewport()->setAttribute(Qt::WA_Hover);
    m_sidebar->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_sidebar->setFixedWidth(m_sidebar->sizeHintForColumn(0));

    // Snapshots that arrive together cost one refresh.
    m_refreshing.setSingleShot(true);
    connect(&m_refreshing, &QTimer::timeout, this, &PageStack::refreshCurrent);
    connect(&context.worker(), &worker::Worker::snapshotChanged, &m_refreshing, qOverload<>(&QTimer::start));
    connect(m_sidebar, &QListWidget::currentRowChanged, this, &PageStack::enter);
    connect(&context, &Context::opening, this, &PageStack::open);
    connect(&context, &Context::selectionChanged, this, &PageStack::record);

    QAction* ask = addAction(tr("&Ask About the Selection…"), QKeySequence("Ctrl+J"), this, &PageStack::offerQuestions);
    ask->setEnabled(false);
    connect(&context, &Context::selectionChanged, ask,
            [ask, &context] { ask->setEnabled(std::holds_alternative<PortRef>(context.selection())); });
    addAction(tr("&Next Pane"), QKeySequence("F6"), this, [this] { focusNextPane(1); });
    addAction(tr("&Previous Pane"), QKeySequence("Shift+F6"), this, [this] { focusNextPane(-1); });
}

QStringList PageStack::ids() const
{
    QStringList all;
    for (const Entry& entry : m_entries)
        all << entry.id;
    return all;
}

QString PageStack::currentId() const
{
    return ids().value(m_sidebar->currentRow());
}

Page* PageStack::showPage(const QString& id)
{
    const qsizetype row = ids().indexOf(id);
    if (row < 0)
        return nullptr;
    m_sidebar->setCurrentRow(static_cast<int>(row));
    return m_entries[row].page;
}

bool PageStack::mayClose() const
{
    return std::ranges::all_of(m_entries, [](const Entry& entry) { return !entry.page || entry.page->mayClose(); });
}

Page* PageStack::pageOf(Entry& entry)
{
    if (!entry.page) {
        entry.page = entry.info.make(m_context);
        entry.page->setObjectName(entry.id + "Page");
        entry.page->setAccessibleName(entry.info.title);
        addWidget(entry.page);
        LayoutMemory::of(m_context).follow(entry.page);
    }
    return entry.page;
}

void PageStack::enter(int row)
{
    if (row < 0)
        return;
    const bool focused = isAncestorOf(window()->focusWidget());
    const bool visited = pageOf(m_entries[row])->focusWidget();
    setCurrentWidget(m_entries[row].page);
    if (focused)
        focusPane(currentWidget(), visited);
    if (m_strip)
        m_strip->setHidden(currentWidget() == m_stripOwner);
    refreshCurrent();
    record();
}

void PageStack::refreshCurrent()
{
    if (m_sidebar->currentRow() < 0)
        return;
    Entry& entry = m_entries[m_sidebar->currentRow()];
    if (std::exchange(entry.seen, m_context.snapshot()).lock() != m_context.snapshot())
        entry.page->refresh();
}

void PageStack::open(const Subject& subject, const QString& page)
{
    {
        const QScopedValueRollback guard(m_travelling, true);
        Page* target = showPage(page.isEmpty() ? homeOf(subject) : page);
        if (subject != Subject()) {
            if (target)
                target->reveal(subject);
            if (m_context.selection() != subject)
                m_context.select(subject);
        }
    }
    record();
}

void PageStack::record()
{
    const Stop here{currentId(), m_context.selection()};
    if (m_travelling || (!m_trail.empty() && m_trail[m_position] == here))
        return;
    m_trail.resize(m_trail.empty() ? 0 : m_position + 1);
    if (m_trail.size() >= 200)
        m_trail.erase(m_trail.begin());
    m_trail.push_back(here);
    m_position = m_trail.size() - 1;
    emit trailChanged();
}

void PageStack::focusNextPane(int step)
{
    QWidgetList panes{m_sidebar, currentWidget(), m_strip, window()->findChild<QWidget*>("inspector")};
    panes.removeIf([](QWidget* pane) { return !pane || !pane->isVisible() || tabStops(pane).isEmpty(); });
    const auto here = std::ranges::find_if(
        panes, [this](const QWidget* pane) { return pane->isAncestorOf(window()->focusWidget()); });
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    focusPane(panes[(here - panes.begin() + panes.size() + step) % panes.size()], true);
}

void PageStack::offerQuestions()
{
    auto* menu = new QMenu(this);
    menu->setObjectName("questions");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(theme::plainMenuText(present::nameOf(*m_context.snapshot(), m_context.selection())))
        ->setEnabled(false);
    Questions::of(m_context).addTo(menu, m_context.selection());
    menu->popup(mapToGlobal(QPoint(width() - menu->sizeHint().width(), 0)));
}

bool PageStack::canGo(int steps) const
{
    return m_position + steps < m_trail.size();
}

void PageStack::go(int steps)
{
    if (!canGo(steps))
        return;
    const QScopedValueRollback guard(m_travelling, true);
    m_position += steps;
    open(m_trail[m_position].subject, m_trail[m_position].page);
    emit trailChanged();
}

} // namespace heddle::ui
