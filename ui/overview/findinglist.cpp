// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/overview/findinglist.h"

#include "present/words.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/tableview.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace heddle::ui {
namespace {

using analysis::Verdict;
using Tone = present::Cell::Tone;

constexpr int indent = 34;
constexpr int padding = 9;
constexpr int wrapping = Qt::TextWordWrap;
constexpr char muteGlyph[] = "M4 10v4h4l5 4V6l-5 4zM17 9.5l4 5M21 9.5l-4 5";

// A finding's first sentence says what is wrong, and the others give the evidence and what to do.
class Sentences final : public QStyledItemDelegate {
public:
    Sentences(FindingList& list, QListView& view) : QStyledItemDelegate(&view), m_list(list), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Verdict* verdict = m_list.verdictAt(index);
        const Parts parts = verdict ? partsOf(*verdict, option) : Parts();
        return {0, parts.titleHeight + parts.restHeight + 2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Verdict* verdict = m_list.verdictAt(index);
        if (!verdict)
            return;
        const Parts parts = partsOf(*verdict, option);
        const QPalette& palette = option.palette;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (const bool chosen = option.state & QStyle::State_Selected;
            chosen || (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus))) {
            const bool byKeyboard = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
            painter->setPen(byKeyboard ? QPen(palette.highlight().color()) : Qt::NoPen);
            painter->setBrush(theme::mix(palette.base().color(), palette.highlight().color(), chosen ? 0.16 : 0.06));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -1.5), 6, 6);
        } else if (index.row() > 0) {
            painter->fillRect(option.rect.adjusted(indent, 0, -padding, 1 - option.rect.height()),
                              theme::mix(palette.base().color(), theme::hairline(), 0.6));
        }
        const QRect box = option.rect.adjusted(indent, padding, -padding, 0);
        (verdict->mute ? m_muted : theme::icon(verdict->finding.severity))
            .paint(painter, QRect(option.rect.left() + 7, box.top() + option.fontMetrics.height() / 2 - 9, 18, 18),
                   Qt::AlignCenter, verdict->mute ? QIcon::Disabled : QIcon::Normal);
        painter->setPen(theme::colour(Tone::Quiet));
        painter->drawText(box.adjusted(0, parts.titleHeight + 3, 0, 0), wrapping, parts.rest);
        if (!verdict->mute)
            painter->setPen(palette.text().color());
        painter->setFont(parts.font);
        painter->drawText(box, wrapping, parts.title);
        painter->restore();
    }

private:
    struct Parts {
        QString title;
        QString rest;
        QFont font;
        int titleHeight = 0;
        int restHeight = 0;
    };

    Parts partsOf(const Verdict& verdict, const QStyleOptionViewItem& option) const
    {
        const QString message = present::printable(verdict.finding.message);
        static const QRegularExpression fullStop(QStringLiteral("\\. |。 ?"));
        Parts parts{message.section(fullStop, 0, 0), message.section(fullStop, 1),
                    verdict.mute || verdict.finding.severity == Severity::Info ? option.font : theme::headingFont()};
        if (parts.title.endsWith(u'.'))
            parts.title.chop(1);
        if (verdict.mute)
            parts.rest = present::printable(present::muteText(*verdict.mute));
        const QRect room(0, 0, m_view.viewport()->width() - indent - padding, 0);
        parts.titleHeight = QFontMetrics(parts.font).boundingRect(room, wrapping, parts.title).height();
        if (!parts.rest.isEmpty())
            parts.restHeight = option.fontMetrics.boundingRect(room, wrapping, parts.rest).height() + 3;
        return parts;
    }

    FindingList& m_list;
    QListView& m_view;
    QIcon m_muted = theme::icon(muteGlyph);
};

} // namespace

FindingList::FindingList(Context& context)
    : Card(tr("Findings")), m_context(context), m_view(new QListView), m_filter(new QLineEdit),
      m_open(new QAction(tr("Show"), this)), m_mute(new QAction(this))
{
    m_view->setObjectName("findings");
    m_view->setAccessibleName(tr("Findings"));
    m_view->setModel(&m_model);
    m_view->setItemDelegate(new Sentences(*this, *m_view));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setResizeMode(QListView::Adjust);
    m_view->setLayoutMode(QListView::Batched);
    m_view->setWordWrap(true);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->viewport()->setAttribute(Qt::WA_Hover);
    m_view->viewport()->installEventFilter(this);
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter findings"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(170);
    m_filter->addAction(theme::icon(theme::glyph::search), QLineEdit::LeadingPosition);
    m_open->setObjectName("showFinding");
    m_mute->setObjectName("muteFinding");
    for (QAction* action : {m_open, m_mute}) {
        QToolButton* button = flatButton({}, action->objectName());
        button->setDefaultAction(action);
        bar()->addWidget(button);
        m_view->addAction(action);
    }
    m_view
        ->addAction(tr("Copy"), QKeySequence::Copy, this,
                    [this] {
                        QStringList lines;
                        for (const Finding& finding : selectedFindings())
                            lines << present::printable(finding.message);
                        QApplication::clipboard()->setText(lines.join(u'\n'));
                    })
        ->setShortcutContext(Qt::WidgetShortcut);
    m_view->addAction(tr("Export as CSV…"), this, [this] {
        saveAs(m_context, this, "findings.csv",
               [shown = m_model.shown()] { return present::csvText(shown.table, shown.rows); });
    });
    bar()->addWidget(m_filter);
    body()->addSpacing(4);
    body()->addWidget(m_view);

    connect(m_filter, &QLineEdit::textChanged, this, &FindingList::arrange);
    connect(m_open, &QAction::triggered, this, &FindingList::openCurrent);
    connect(m_mute, &QAction::triggered, this, &FindingList::toggleMute);
    connect(m_view, &QListView::activated, this, &FindingList::openCurrent);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_adopting)
            return;
        updateActions();
        if (m_open->isEnabled())
            m_context.select(selectedFindings().front().subject);
    });
    updateActions();
}

void FindingList::setFindings(std::map<QString, std::vector<Finding>> bySource)
{
    // The fabric is known by its switches.
    if (!m_context.snapshot()->topology->nodes().empty() && !std::exchange(m_mutesAsked, true))
        m_jobs.push_back(worker::readMutes(m_context.worker(), [this](const auto& mutes) { adoptMutes(mutes); }));
    m_findings = std::move(bySource);
    arrange();
}

void FindingList::setEmptyMessage(const QString& message)
{
    m_emptyMessage = message;
    m_view->viewport()->update();
}

const Verdict* FindingList::verdictAt(const QModelIndex& index) const
{
    const auto row = m_model.sourceRow(index);
    return row && *row < m_verdicts->size() ? &(*m_verdicts)[*row] : nullptr;
}

bool FindingList::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Paint || m_model.rowCount() > 0)
        return Card::eventFilter(watched, event);
    paintEmptyMessage(m_view->viewport(), m_verdicts->empty() ? m_emptyMessage : tr("Nothing matches the filter."));
    return true;
}

void FindingList::arrange()
{
    const auto gather = [topology = m_context.snapshot()->topology, findings = m_findings, mutes = m_mutes,
                         filter = m_filter->text()] {
        const present::Verdicts verdicts =
            std::make_shared<std::vector<Verdict>>(analysis::gather(*topology, findings, mutes));
        return std::pair(verdicts, TableModel::Arrangement(present::verdictTable(verdicts), filter, -1, false));
    };
    m_background.run(gather, [this](auto result) {
        if (*result.first != *m_verdicts || result.second.rows != m_model.shown().rows) {
            const QScopedValueRollback guard(m_adopting, true);
            m_verdicts = result.first;
            m_model.show(std::move(result.second));
            m_view->setModelColumn(2);
            m_view->doItemsLayout();
        }
        updateActions();
        emit arranged();
    });
}

std::vector<Finding> FindingList::selectedFindings() const
{
    std::vector<Finding> findings;
    for (const QModelIndex& index : m_view->selectionModel()->selectedIndexes()) {
        if (const Verdict* verdict = index.column() == m_view->modelColumn() ? verdictAt(index) : nullptr)
            findings.push_back(verdict->finding);
    }
    return findings;
}

void FindingList::updateActions()
{
    const std::vector<Finding> chosen = selectedFindings();
    const Verdict* current = verdictAt(m_view->currentIndex());
    m_open->setEnabled(chosen.size() == 1 && chosen.front().subject != Subject());
    m_mute->setEnabled(!chosen.empty());
    m_mute->setText(!chosen.empty() && current && current->mute ? tr("Unmute") : tr("Mute…"));
    m_mute->setIconText(m_mute->text());
}

void FindingList::openCurrent()
{
    const Verdict* verdict = verdictAt(m_view->currentIndex());
    if (!verdict)
        return;
    // These pages hold the evidence; any other subject has a page of its own.
    const bool hasPage = QStringList{"counters", "lanes", "notices"}.contains(verdict->source);
    const Subject subject = verdict->finding.subject;
    if (hasPage || subject != Subject())
        m_context.open(subject, hasPage ? verdict->source : QString());
}

void FindingList::toggleMute()
{
    const std::vector<Finding> findings = selectedFindings();
    if (const Verdict* current = verdictAt(m_view->currentIndex()); findings.empty() || (current && current->mute))
        return mute(findings, std::nullopt);
    auto* dialog = new QDialog(this);
    dialog->setObjectName("muteDialog");
    dialog->setWindowTitle(tr("Mute %n finding(s)", nullptr, static_cast<int>(findings.size())));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(460);
    QLabel* what = theme::label(present::printable(findings.front().message));
    what->setWordWrap(true);
    auto* reason = new QLineEdit;
    reason->setPlaceholderText(tr("Why, such as a ticket number"));
    reason->setAccessibleName(tr("Reason"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->button(QDialogButtonBox::Ok);
    accept->setText(tr("Mute"));
    accept->setEnabled(false);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(what);
    layout->addWidget(reason);
    layout->addWidget(theme::quietLabel(tr("It stays at the end of the list, and comes back if it gets worse.")));
    layout->addWidget(buttons);
    connect(reason, &QLineEdit::textChanged, accept,
            [accept](const QString& text) { accept->setEnabled(!text.trimmed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, findings, reason] { mute(findings, reason->text().trimmed()); });
    reason->setFocus();
    dialog->open();
}

void FindingList::mute(const std::vector<Finding>& findings, const std::optional<QString>& reason)
{
    m_jobs.remove_if([](const worker::Job& job) { return !job.isRunning(); });
    m_jobs.push_back(
        worker::muteFindings(m_context.worker(), findings, reason, [this](const auto& mutes) { adoptMutes(mutes); }));
}

void FindingList::adoptMutes(const Result<worker::Mutes>& mutes)
{
    if (!mutes)
        return m_context.say(Severity::Error, present::sentence(mutes.error()));
    m_mutes = *mutes;
    arrange();
}

} // namespace heddle::ui
