// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/parts.h"

#include "fabric/text.h"
#include "present/words.h"
#include "ui/widgets/theme.h"

#include <QLabel>
#include <QPainter>

namespace heddle::ui {
namespace {

using Tone = present::Cell::Tone;

constexpr std::size_t notesAtOnce = 16;

class NoteMark final : public QWidget {
public:
    explicit NoteMark(Note::Mark mark) : m_mark(mark) { setFixedSize(18, 18); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const auto draw = [&](const char* glyph, Tone tone) {
            QPixmap shape = theme::icon(glyph).pixmap(size(), devicePixelRatio());
            QPainter tint(&shape);
            tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
            tint.fillRect(shape.rect(), theme::colour(tone));
            tint.end();
            painter.drawPixmap(rect(), shape);
        };
        switch (m_mark) {
        case Note::Mark::Good: return draw(theme::glyph::check, Tone::Good);
        case Note::Mark::Gain: return draw(theme::glyph::add, Tone::Good);
        case Note::Mark::Loss: return draw("M5 12h14", Tone::Error);
        case Note::Mark::Change: return draw(theme::glyph::edit, Tone::Quiet);
        case Note::Mark::Restart: return draw(theme::glyph::refresh, Tone::Warning);
        default: theme::icon(static_cast<Severity>(m_mark)).paint(&painter, rect());
        }
    }

private:
    Note::Mark m_mark;
};

} // namespace

DraftView::DraftView(Draft& draft) : m_draft(draft)
{
    connect(&draft, &Draft::changed, this, &DraftView::invalidate);
}

void DraftView::invalidate()
{
    m_stale = !isVisible();
    if (!m_stale)
        refresh();
}

void DraftView::showEvent(QShowEvent*)
{
    if (std::exchange(m_stale, false))
        refresh();
}

StateBadge::StateBadge(State state)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setState(state);
}

QString StateBadge::word(State state)
{
    return state == State::Live ? tr("Live") : state == State::Configured ? tr("Configured") : tr("Draft");
}

void StateBadge::setState(State state)
{
    m_state = state;
    setAccessibleName(word(state));
    setToolTip(state == State::Live         ? tr("What the ports hold now.")
               : state == State::Configured ? tr("What the manager's files say.")
                                            : tr("The files with your edits, which have not been applied."));
    updateGeometry();
    update();
}

QSize StateBadge::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(word(m_state)) + 32, fontMetrics().height() + 6};
}

void StateBadge::paintEvent(QPaintEvent*)
{
    const QColor tint = m_state == State::Configured
                            ? theme::colour(Severity::Info)
                            : theme::colour(m_state == State::Live ? Tone::Good : Tone::Warning);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::mix(palette().base().color(), tint, 0.14));
    painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
    painter.setBrush(tint);
    painter.drawEllipse(QPointF(12, height() / 2.0), 3.5, 3.5);
    painter.setPen(tint);
    painter.drawText(rect().adjusted(21, 0, 0, 0), Qt::AlignVCenter, word(m_state));
}

Note noteOf(const Finding& finding, Draft* draft, const policy::Configuration* configuration)
{
    Note note{finding.kind == policy::needsRestartKind ? Note::Mark::Restart
                                                       : static_cast<Note::Mark>(finding.severity),
              finding.message};
    if (finding.line)
        note.text = DraftView::tr("%1:%2: %3").arg(finding.file, QString::number(finding.line), finding.message);
    if (!draft)
        return note;
    if (configuration && draft->isEditable()) {
        const auto slip = std::ranges::find(configuration->slips, finding, &policy::Slip::finding);
        if (slip != configuration->slips.end())
            return {note.mark, note.text, slip->repair,
                    [draft, id = slip->id] { draft->submit({policy::Repair{id}}); }};
    }
    if (finding.line)
        return {note.mark, note.text, DraftView::tr("Show"),
                [draft, finding] { emit draft->lineWanted(finding.file, finding.line); }};
    if (finding.subject != Subject())
        return {note.mark, note.text, DraftView::tr("Inspect"),
                [draft, subject = finding.subject] { draft->context().select(subject); }};
    return note;
}

NoteList::NoteList(const QString& name, const QString& title)
{
    setObjectName(name);
    setAccessibleName(title);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBackgroundRole(QPalette::Base);
}

void NoteList::setNotes(std::vector<Note> notes)
{
    const bool same = std::ranges::equal(notes, m_notes, [](const Note& a, const Note& b) {
        return a.mark == b.mark && a.text == b.text && a.action == b.action;
    });
    m_notes = std::move(notes);
    if (same)
        return;
    QStringList spoken;
    for (const Note& note : std::span(m_notes).first(std::min(notesAtOnce, m_notes.size())))
        spoken << note.text.left(500);
    setAccessibleDescription(spoken.join(u' '));
    build(notesAtOnce);
}

void NoteList::build(std::size_t most)
{
    auto* rows = new QWidget;
    rows->setBackgroundRole(QPalette::Base);
    auto* layout = new QVBoxLayout(rows);
    layout->setContentsMargins(10, 7, 8, 7);
    layout->setSpacing(5);
    for (std::size_t index = 0; index < std::min(most, m_notes.size()); ++index) {
        const Note& note = m_notes[index];
        QLabel* words = theme::label(present::printable(note.text.left(2000)));
        words->setWordWrap(true);
        words->setMinimumWidth(60);
        words->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto* row = new QHBoxLayout;
        row->setSpacing(8);
        row->addWidget(new NoteMark(note.mark));
        row->addWidget(words, 1);
        if (note.act) {
            // By a copy, since acting may replace the notes.
            row->addWidget(toolButton("noteAction", theme::plainMenuText(note.action), nullptr, this,
                                      [this, index] { std::function(m_notes[index].act)(); }));
        }
        layout->addLayout(row);
    }
    if (m_notes.size() > most)
        layout->addWidget(toolButton("moreNotes", tr("Show More (%L1)").arg(m_notes.size() - most), nullptr, this,
                                     [this, most] { build(most * 4); }));
    layout->addStretch();
    if (QWidget* old = takeWidget()) {
        old->hide();
        old->deleteLater();
    }
    setWidget(rows);
}

QPushButton* pushButton(const QString& name, const QString& text, QObject* owner, const std::function<void()>& action)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, owner, action);
    return button;
}

QToolButton* toolButton(const QString& name, const QString& text, const char* glyph, QObject* owner,
                        const std::function<void()>& action)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    if (glyph) {
        button->setIcon(theme::icon(glyph));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
    }
    QObject::connect(button, &QToolButton::clicked, owner, action);
    return button;
}

QTabBar* plainTabs(const QString& name, const QString& title)
{
    auto* tabs = new QTabBar;
    tabs->setObjectName(name);
    tabs->setAccessibleName(title);
    tabs->setDocumentMode(true);
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    return tabs;
}

QPlainTextEdit* readOnlyText(const QString& name, const QString& title)
{
    auto* view = new QPlainTextEdit;
    view->setObjectName(name);
    view->setAccessibleName(title);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setFont(theme::fixedFont());
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    return view;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    for (QWidget* widget : widgets)
        widget ? row->addWidget(widget) : row->addStretch();
    return row;
}

QVBoxLayout* columnIn(QWidget* parent)
{
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    return column;
}

QString vfabricName(const policy::ConfiguredVFabric& vfabric)
{
    return present::printable(present::nameOf(vfabric.vfabric));
}

Result<std::uint64_t> numberIn(const QString& text, std::uint64_t most, const QString& what)
{
    const auto number = parseNumber(text.trimmed().toStdString());
    if (number && *number <= most)
        return *number;
    return fail(DraftView::tr("%1: “%2” is not a number from 0 to %3.")
                    .arg(what, text.trimmed().left(40), most < 0x1000 ? QString::number(most) : hexText(most, 4)));
}

Result<Gid> mgidIn(const QString& text)
{
    const auto mgid = parseGid(text.trimmed().toStdString());
    if (mgid && mgid->isMulticast())
        return *mgid;
    return fail(DraftView::tr("“%1” is not an MGID such as ff12:401b::1.").arg(text.trimmed().left(60)));
}

} // namespace heddle::ui
