// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/textpane.h"

#include "present/words.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QToolTip>

namespace heddle::ui {
namespace {

using Tone = present::Cell::Tone;

constexpr qsizetype longestColoured = 8192; // characters of a line
constexpr std::size_t mostMarks = 200;

} // namespace

class TextPane::Colours final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    std::shared_ptr<const policy::Dialect> dialect;
    policy::Role role = policy::Role::VFabrics;

protected:
    void highlightBlock(const QString& line) override
    {
        if (!dialect)
            return;
        int state = previousBlockState();
        for (const policy::Token& token : dialect->tokens(role, line.left(longestColoured), state))
            setFormat(token.start, token.length, look(token.kind));
        setCurrentBlockState(state);
    }

private:
    static QTextCharFormat look(policy::Token::Kind kind)
    {
        using Kind = policy::Token::Kind;
        const auto ink = [](int hue) {
            return theme::isDark() ? theme::category(hue).lighter(120) : theme::category(hue).darker(130);
        };
        QTextCharFormat format;
        switch (kind) {
        case Kind::Comment:
        case Kind::Secret: format.setForeground(theme::colour(Tone::Quiet)); break;
        case Kind::Keyword: format.setForeground(ink(3)); break;
        case Kind::Name: format.setFontWeight(QFont::Bold); break;
        case Kind::Number: format.setForeground(ink(0)); break;
        case Kind::Value: format.setForeground(theme::colour(Tone::Good)); break;
        case Kind::Unknown: break;
        }
        return format;
    }
};

// With line numbers, and with the draft's undo in place of its own.
class TextPane::Editor final : public QPlainTextEdit {
public:
    explicit Editor(TextPane& pane) : m_pane(pane), m_gutter(new QWidget(this))
    {
        QFont fixed = theme::fixedFont();
        fixed.setPointSizeF(fixed.pointSizeF() * 0.95);
        setFont(fixed);
        setUndoRedoEnabled(false);
        setAcceptDrops(false);
        setLineWrapMode(NoWrap);
        setTabChangesFocus(true);
        setTabStopDistance(4 * fontMetrics().horizontalAdvance(u'0'));
        m_gutter->installEventFilter(this);
        connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
        connect(this, &QPlainTextEdit::blockCountChanged, this, &Editor::placeGutter);
    }

    // Line ends as \n, and no-break spaces as they are.
    QString text() const { return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n'); }

    void placeGutter()
    {
        const QString widest = QString::number(std::max(99, m_pane.m_text.firstLine() + blockCount()));
        const int width = fontMetrics().horizontalAdvance(widest) + 14;
        setViewportMargins(width, 0, 0, 0);
        m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
    }

    std::map<int, Severity> flagged; // by line of the file

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QPlainTextEdit::resizeEvent(event);
        placeGutter();
    }

    void changeEvent(QEvent* event) override
    {
        QPlainTextEdit::changeEvent(event);
        if (event->type() == QEvent::PaletteChange && isVisible()) {
            m_pane.m_colours->rehighlight();
            m_pane.decorate();
        }
    }

    // Names the port whose GUID is under the pointer.
    bool viewportEvent(QEvent* event) override
    {
        if (event->type() != QEvent::ToolTip)
            return QPlainTextEdit::viewportEvent(event);
        const auto* help = static_cast<QHelpEvent*>(event);
        QTextCursor word = cursorForPosition(help->pos());
        word.select(QTextCursor::WordUnderCursor);
        const auto guid = parseGuid(word.selectedText().toStdString());
        const PortView port = guid ? m_pane.context().snapshot()->topology->portByGuid(*guid) : PortView();
        QToolTip::showText(help->globalPos(), port ? theme::plainTip(port.name()) : QString(), viewport());
        return true;
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->matches(QKeySequence::Undo) && !isReadOnly())
            m_pane.draft().undo();
        else if (event->matches(QKeySequence::Redo) && !isReadOnly())
            m_pane.draft().redo();
        else if (event->matches(QKeySequence::InsertLineSeparator) && !isReadOnly())
            insertPlainText("\n");
        else
            QPlainTextEdit::keyPressEvent(event);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched != m_gutter || event->type() != QEvent::Paint)
            return QPlainTextEdit::eventFilter(watched, event);
        QPainter painter(m_gutter);
        painter.fillRect(m_gutter->rect(), theme::mix(palette().base().color(), palette().text().color(), 0.04));
        for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
            QRectF box = blockBoundingGeometry(block).translated(contentOffset());
            if (box.top() > height())
                break;
            box = QRectF(0, box.top(), m_gutter->width(), fontMetrics().height());
            const int line = m_pane.m_text.firstLine() + block.blockNumber();
            const auto flag = flagged.find(line);
            if (flag != flagged.end())
                painter.fillRect(box, theme::colour(flag->second));
            painter.setPen(flag != flagged.end() ? palette().base().color() : theme::colour(Tone::Quiet));
            painter.drawText(box.adjusted(0, 0, -6, 0), Qt::AlignRight, QString::number(line));
        }
        return true;
    }

private:
    TextPane& m_pane;
    QWidget* m_gutter;
};

TextPane::TextPane(Draft& draft)
    : DraftView(draft), m_files(new QComboBox), m_part(theme::quietLabel()), m_editor(new Editor(*this)),
      m_colours(new Colours(m_editor->document())),
      m_problems(new NoteList("textProblems", tr("Findings in this file")))
{
    m_files->setObjectName("textFile");
    m_files->setAccessibleName(tr("File"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_files->setMinimumContentsLength(16);
    m_part->setWordWrap(false);
    m_part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_editor->setObjectName("fileText");
    m_editor->setAccessibleName(tr("The file's text"));
    m_problems->setFixedHeight(6 * fontMetrics().height());
    m_earlier = toolButton("earlierLines", tr("Earlier lines"), theme::glyph::back, this,
                           [this] { load(m_text.lineOfPartBefore(), true); });
    m_later = toolButton("laterLines", tr("Later lines"), theme::glyph::forward, this,
                         [this] { load(m_text.firstLine() + std::max(1, m_editor->blockCount() - 1), true); });
    for (QToolButton* button : {m_earlier, m_later}) {
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setToolTip(button->text());
    }
    QHBoxLayout* bar = rowOf({m_files, m_part, m_earlier, m_later});
    bar->setStretchFactor(m_part, 1);
    QVBoxLayout* layout = columnIn(this);
    layout->addLayout(bar);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_problems);

    connect(m_files, &QComboBox::activated, this, [this] { reveal(m_files->currentData().toString(), 1); });
    connect(m_editor, &QPlainTextEdit::textChanged, this, &TextPane::takeTyping);
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (!m_loading && m_editor->hasFocus())
            emit lineEntered({m_path, m_text.firstLine() + m_editor->textCursor().blockNumber()});
    });
}

const policy::File* TextPane::file() const
{
    return draft().files().find(m_path);
}

void TextPane::refresh()
{
    const std::vector<policy::File>& files = draft().files().files;
    const bool lost = !file();
    if (lost)
        m_path = files.empty() ? QString() : files.front().path;
    for (int index = 0; const policy::File& each : files) {
        if (m_files->itemData(index) != each.path)
            m_files->insertItem(index, present::printable(each.name()), each.path);
        ++index;
    }
    while (m_files->count() > std::ssize(files))
        m_files->removeItem(m_files->count() - 1);
    m_files->setCurrentIndex(m_files->findData(m_path));
    m_files->setToolTip(theme::plainTip(m_path));
    m_editor->setReadOnly(!draft().isEditable() || !file() || file()->role == policy::Role::Generated);
    if (lost || file()->bytes != m_text.bytes())
        load(lost ? 1 : m_text.firstLine(), lost);
    else
        decorate();
}

void TextPane::load(int firstLine, bool afresh)
{
    const QScopedValueRollback guard(m_loading, true);
    m_text = FileText(file() ? file()->bytes : QByteArray(), firstLine);
    m_colours->dialect = file() ? draft().site()->dialect : nullptr;
    m_colours->role = file() ? file()->role : policy::Role::VFabrics;
    const QString& now = m_text.text();
    if (afresh) {
        m_editor->setPlainText(now);
    } else {
        // Only what differs, so that the view keeps its place.
        const QString old = m_editor->text();
        const auto head = std::ranges::mismatch(old, now).in1 - old.begin();
        const auto tail =
            std::mismatch(old.rbegin(), old.rend() - head, now.rbegin(), now.rend() - head).first - old.rbegin();
        QTextCursor cursor(m_editor->document());
        cursor.setPosition(static_cast<int>(head));
        cursor.setPosition(static_cast<int>(old.size() - tail), QTextCursor::KeepAnchor);
        cursor.insertText(now.mid(head, now.size() - head - tail));
        if (m_editor->hasFocus())
            m_editor->setTextCursor(cursor);
    }
    m_editor->placeGutter();
    decorate();
}

void TextPane::takeTyping()
{
    if (m_loading || !file())
        return;
    const QString now = m_editor->text();
    if (now == m_text.text())
        return;
    if (const Result<> typed = m_text.retype(now, m_editor->textCursor().position()); !typed) {
        context().say(Severity::Warning, present::sentence(typed.error()));
        load(m_text.firstLine(), false);
        return;
    }
    draft().setText(m_path, m_text.bytes());
}

void TextPane::mark(const std::vector<policy::Place>& places, bool go)
{
    m_marked = places;
    if (go && !places.empty() && places.front().line)
        reveal(places.front().path, places.front().line);
    decorate();
}

void TextPane::goTo(const QString& file, int line)
{
    const std::vector<policy::File>& files = draft().files().files;
    const auto found =
        std::ranges::find_if(files, [&](const policy::File& each) { return each.path == file || each.name() == file; });
    if (found == files.end())
        return;
    reveal(found->path, line);
    m_editor->setFocus();
    emit lineEntered({m_path, line});
}

void TextPane::reveal(const QString& path, int line)
{
    if (!draft().files().find(path))
        return;
    const auto shown = [&] { return line >= m_text.firstLine() && line < m_text.firstLine() + m_editor->blockCount(); };
    if (std::exchange(m_path, path) != path || !shown())
        load(1, true);
    if (!shown() && !m_text.reachesEnd())
        load(line - 3, true);
    refresh();
    const QScopedValueRollback guard(m_loading, true);
    // From the end, so that the line comes to the top with a little above it.
    m_editor->moveCursor(QTextCursor::End);
    for (const int above : {2, 0}) {
        const int number = std::clamp(line - above - m_text.firstLine(), 0, m_editor->blockCount() - 1);
        m_editor->setTextCursor(QTextCursor(m_editor->document()->findBlockByNumber(number)));
    }
}

void TextPane::decorate()
{
    const bool whole = m_text.firstLine() == 1 && m_text.reachesEnd();
    m_earlier->setHidden(whole);
    m_later->setHidden(whole);
    m_earlier->setEnabled(m_text.firstLine() > 1);
    m_later->setEnabled(!m_text.reachesEnd());
    m_part->setText(
        !file()           ? QString()
        : !file()->exists ? tr("does not exist yet")
        : !whole ? tr("lines %L1–%L2").arg(m_text.firstLine()).arg(m_text.firstLine() + m_editor->blockCount() - 1)
        : file()->role == policy::Role::Generated ? tr("generated; never written")
                                                  : QString());

    QList<QTextEdit::ExtraSelection> tints;
    const auto tint = [&](int line, int lastLine, const QColor& colour) {
        QTextEdit::ExtraSelection selection;
        selection.format.setBackground(theme::mix(palette().base().color(), colour, 0.1));
        selection.format.setProperty(QTextFormat::FullWidthSelection, true);
        const int last = std::min(std::max(line, lastLine) - m_text.firstLine(), m_editor->blockCount() - 1);
        const int first = std::max(line - m_text.firstLine(), 0);
        if (first > last)
            return;
        // A selection is drawn at full width where it crosses a line's end, and so is an empty one.
        selection.cursor = QTextCursor(m_editor->document()->findBlockByNumber(last));
        tints << selection;
        selection.cursor.setPosition(m_editor->document()->findBlockByNumber(first).position(),
                                     QTextCursor::KeepAnchor);
        tints << selection;
    };
    for (const policy::Place& place : m_marked) {
        if (place.path == m_path && place.line && std::cmp_less(tints.size(), mostMarks))
            tint(place.line, place.lastLine, palette().highlight().color());
    }

    const policy::ConfigurationPtr configuration = draft().configuration();
    std::vector<Note> notes;
    m_editor->flagged.clear();
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Info}) {
        for (const Finding& finding : configuration->findings) {
            if (finding.severity != severity || !file() || finding.file != file()->name() || notes.size() >= mostMarks)
                continue;
            notes.push_back(noteOf(finding, &draft(), configuration.get()));
            if (finding.line && m_editor->flagged.emplace(finding.line, severity).second)
                tint(finding.line, 0, theme::colour(severity));
        }
    }
    m_editor->setExtraSelections(tints);
    // With a draft, its plan lists the same below.
    m_problems->setHidden(notes.empty() || draft().hasPlan());
    if (!m_problems->isHidden())
        m_problems->setNotes(std::move(notes));
    m_editor->viewport()->update();
}

} // namespace heddle::ui
