// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/inspector.h"

#include "ui/widgets/tablemodel.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>
#include <QVBoxLayout>

namespace heddle::ui {

class ByteDump : public QPlainTextEdit {
public:
    ByteDump()
    {
        setReadOnly(true);
        setFont(theme::fixedFont());
        setLineWrapMode(NoWrap);
        setFixedHeight(fontMetrics().height() * 8 + 14);
        hide();
    }

    void display(const QByteArray& bytes, int first, int count)
    {
        constexpr int perLine = 8;
        QStringList lines;
        for (qsizetype offset = 0; offset < bytes.size(); offset += perLine)
            lines << QString::asprintf("%04llx  ", offset) + bytes.mid(offset, perLine).toHex(' ');
        setPlainText(lines.join(u'\n'));
        QList<QTextEdit::ExtraSelection> marks;
        for (int byte = first; byte < first + count && byte < bytes.size(); ++byte) {
            QTextEdit::ExtraSelection& mark = marks.emplace_back();
            mark.cursor = QTextCursor(document()->findBlockByNumber(byte / perLine));
            mark.cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor, 6 + byte % perLine * 3);
            if (byte == first)
                setTextCursor(mark.cursor);
            mark.cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor, 2);
            mark.format.setBackground(palette().highlight());
            mark.format.setForeground(palette().highlightedText());
        }
        setExtraSelections(marks);
        setHidden(bytes.isEmpty());
    }
};

Inspector::Inspector(Context& context)
    : m_context(context), m_title(theme::heading({}, 1.2)), m_kind(theme::quietLabel()), m_tree(new QTreeWidget),
      m_bytes(new ByteDump)
{
    setObjectName("inspector");
    m_title->setWordWrap(true);
    m_title->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_tree->setAccessibleName(tr("Inspector"));
    m_bytes->setAccessibleName(tr("Bytes"));
    m_bytes->setTabChangesFocus(true);
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(10);
    m_tree->setUniformRowHeights(true);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_title);
    layout->addWidget(m_kind);
    layout->addSpacing(4);
    layout->addLayout(makeQuestions());
    layout->addSpacing(2);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_bytes);

    connect(&context, &Context::selectionChanged, this, &Inspector::refresh);
    connect(&context.worker(), &worker::Worker::snapshotChanged, this, &Inspector::refresh);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &Inspector::showBytes);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &Inspector::showMenu);
    connect(m_tree, &QTreeWidget::itemExpanded, this, [this](const QTreeWidgetItem* item) {
        m_unfolded[item->text(0)] = true;
        fitLabels();
    });
    connect(m_tree, &QTreeWidget::itemCollapsed, this, [this](const QTreeWidgetItem* item) {
        m_unfolded[item->text(0)] = false;
        fitLabels();
    });
    const auto follow = [this](const QTreeWidgetItem* item) {
        if (const auto* row = rowOf(item); row && row->value.link != Subject())
            m_context.open(Subject(row->value.link));
    };
    connect(m_tree, &QTreeWidget::itemActivated, this, follow);
    connect(m_tree, &QTreeWidget::itemClicked, this, [this, follow](const QTreeWidgetItem* item, int column) {
        if (column == 1 || m_tree->isFirstColumnSpanned(m_tree->currentIndex().row(), m_tree->currentIndex().parent()))
            follow(item);
    });
}

QLayout* Inspector::makeQuestions()
{
    auto* rows = new QVBoxLayout;
    rows->setSpacing(4);
    QHBoxLayout* row = nullptr;
    for (const Questions::Wording& each : Questions::all()) {
        if (each.question == Question::Reach || each.question == Question::Route)
            rows->addLayout(row = new QHBoxLayout);
        // Its letter is for menus. Here it would compete with those of the page.
        auto* button = new QPushButton(QString(each.text).remove(QRegularExpression(R"(\(&.\)|&)")));
        button->setObjectName(QStringLiteral("ask-") + each.page);
        button->setToolTip(each.tip);
        button->setAccessibleDescription(each.tip);
        button->setMinimumWidth(40);
        button->setFixedHeight(fontMetrics().height() + 10);
        button->hide();
        row->addWidget(button);
        m_questions.emplace_back(each.question, button);
        connect(button, &QPushButton::clicked, this, [this, what = each.question] {
            if (const auto* port = std::get_if<PortRef>(&m_context.selection()))
                Questions::of(m_context).ask(what, *port);
        });
    }
    return rows;
}

void Inspector::showEvent(QShowEvent*)
{
    refresh();
}

void Inspector::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

void Inspector::refresh()
{
    if (isVisible())
        m_background.run(m_context.describer(), [this](present::Details details) { display(std::move(details)); });
}

void Inspector::display(present::Details details)
{
    const bool same = details.title == m_details.title;
    const QModelIndex current = m_tree->currentIndex();
    const std::pair place(current.parent().row(), current.row());
    const int scrolled = m_tree->verticalScrollBar()->value();
    const QSignalBlocker quiet(m_tree);
    m_tree->clear();
    m_details = std::move(details);
    const bool empty = m_details.title.isEmpty();
    m_title->setText(empty ? tr("Inspector") : present::printable(m_details.title));
    m_kind->setText(empty
                        ? tr("Select anything to see its details here. Ctrl+K finds a host, switch, vFabric or group.")
                        : m_details.kind);

    for (const auto& [question, button] : m_questions)
        button->setVisible(Questions::of(m_context).applies(question, m_context.selection()));
    m_tree->setAccessibleDescription(m_title->text());
    for (const auto& section : m_details.sections) {
        auto* head = new QTreeWidgetItem(m_tree, {section.title});
        head->setFirstColumnSpanned(true);
        head->setFont(0, theme::headingFont());
        head->setSizeHint(0, {0, fontMetrics().height() + 7});
        for (const auto& row : section.rows) {
            auto* item = new QTreeWidgetItem(head, {present::printable(row.label)});
            item->setForeground(0, theme::colour(present::Cell::Tone::Quiet));
            item->setToolTip(0, theme::plainTip(row.label));
            // A list with no labels takes the whole width.
            const bool spans = section.rows.front().label.isEmpty();
            const auto kind = row.identifier ? present::Column::Kind::Identifier : present::Column::Kind::Text;
            for (const int role : {Qt::DisplayRole, Qt::ForegroundRole, Qt::FontRole})
                item->setData(spans ? 0 : 1, role, cellData(row.value, kind, role));
            item->setToolTip(spans ? 0 : 1, theme::plainTip(row.value.tip.isEmpty() ? present::printable(row.value.text)
                                                                                    : row.value.tip));
            item->setFirstColumnSpanned(spans);
        }
        head->setExpanded(m_unfolded.value(section.title, section.bytes.isEmpty()));
    }
    fitLabels();
    if (const QTreeWidgetItem* head = same ? m_tree->topLevelItem(place.first) : nullptr)
        m_tree->setCurrentItem(head->child(place.second));
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(same ? scrolled : 0);
    showBytes(m_tree->currentItem());
}

// As wide as the labels on view need, while a GUID still fits beside them.
void Inspector::fitLabels()
{
    int widest = 0;
    for (int i = 0; i < m_tree->topLevelItemCount(); ++i) {
        for (const auto& row : m_details.sections[i].rows)
            widest = std::max(widest,
                              m_tree->topLevelItem(i)->isExpanded() ? fontMetrics().horizontalAdvance(row.label) : 0);
    }
    const int guid = QFontMetrics(theme::fixedFont()).horizontalAdvance(u'0') * 18 + 24;
    m_tree->setColumnWidth(0, std::max(90, std::min(widest + 34, m_tree->width() - guid)));
}

const present::Details::Row* Inspector::rowOf(const QTreeWidgetItem* item) const
{
    if (!item || !item->parent())
        return nullptr;
    const auto& section = m_details.sections[m_tree->indexOfTopLevelItem(item->parent())];
    return &section.rows[m_tree->indexFromItem(item).row()];
}

void Inspector::showBytes(const QTreeWidgetItem* item)
{
    const auto* row = rowOf(item);
    const int section = item ? m_tree->indexFromItem(row ? item->parent() : item).row() : -1;
    m_bytes->display(section < 0 ? QByteArray() : m_details.sections[section].bytes, row ? row->firstByte : 0,
                     row ? row->byteCount : 0);
}

void Inspector::showMenu(const QPoint& position)
{
    const auto* row = rowOf(m_tree->itemAt(position));
    if (!row)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy Value"),
                    [value = present::printable(row->value.text)] { QApplication::clipboard()->setText(value); });
    menu->popup(m_tree->viewport()->mapToGlobal(position));
}

} // namespace heddle::ui
