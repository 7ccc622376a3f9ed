// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/vfabrics/draft.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QToolButton>

// The small pieces that the editor's views share.
namespace heddle::ui {

// Follows the draft, but only while it is on view.
class DraftView : public QWidget {
    Q_OBJECT

public:
    explicit DraftView(Draft& draft);

protected:
    virtual void refresh() = 0;
    void invalidate();
    void showEvent(QShowEvent* event) override;

    Draft& draft() const { return m_draft; }
    Context& context() const { return m_draft.context(); }

private:
    Draft& m_draft;
    bool m_stale = true;
};

// Says which of the three states something shows.
class StateBadge : public QWidget {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Live, Configured, Draft };

    explicit StateBadge(State state = State::Live);

    void setState(State state);
    static QString word(State state);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    State m_state = State::Live;
};

// A sentence, and maybe something to do about it.
struct Note {
    enum class Mark : std::uint8_t { Info, Warning, Error, Good, Gain, Loss, Change, Restart };

    Mark mark = Mark::Info;
    QString text;
    QString action;
    std::function<void()> act;
};

// With a button to its line, or to the repair if `configuration` has one.
Note noteOf(const Finding& finding, Draft* draft, const policy::Configuration* configuration = nullptr);

class NoteList : public QScrollArea {
    Q_OBJECT

public:
    NoteList(const QString& name, const QString& title);

    void setNotes(std::vector<Note> notes);
    const std::vector<Note>& notes() const { return m_notes; }

private:
    void build(std::size_t most);

    std::vector<Note> m_notes;
};

QPushButton* pushButton(const QString& name, const QString& text, QObject* owner, const std::function<void()>& action);
QToolButton* toolButton(const QString& name, const QString& text, const char* glyph, QObject* owner,
                        const std::function<void()>& action);

QTabBar* plainTabs(const QString& name, const QString& title);
QPlainTextEdit* readOnlyText(const QString& name, const QString& title);

// Layouts without margins. Of a row's widgets, a null one is a stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);
QVBoxLayout* columnIn(QWidget* parent);

QString vfabricName(const policy::ConfiguredVFabric& vfabric);
Result<std::uint64_t> numberIn(const QString& text, std::uint64_t most, const QString& what);
Result<Gid> mgidIn(const QString& text);

} // namespace heddle::ui
