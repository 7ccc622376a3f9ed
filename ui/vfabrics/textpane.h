// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/vfabrics/filetext.h"
#include "ui/vfabrics/parts.h"

#include <QComboBox>
#include <QLabel>

namespace heddle::ui {

// The draft's files as text, highlighted, and checked as the user types.
class TextPane : public DraftView {
    Q_OBJECT

public:
    explicit TextPane(Draft& draft);

    // Tints those lines, and scrolls to them if `go`.
    void mark(const std::vector<policy::Place>& places, bool go);
    void goTo(const QString& file, int line); // by path, or by name alone

signals:
    void lineEntered(const heddle::policy::Place& place); // by the user

private:
    class Editor;
    class Colours;

    void refresh() override;
    const policy::File* file() const;
    void load(int firstLine, bool afresh);
    void reveal(const QString& path, int line);
    void takeTyping();
    void decorate();

    FileText m_text;
    QString m_path;
    std::vector<policy::Place> m_marked;
    bool m_loading = false;
    QComboBox* m_files;
    QLabel* m_part;
    QToolButton* m_earlier;
    QToolButton* m_later;
    Editor* m_editor;
    Colours* m_colours;
    NoteList* m_problems;
};

} // namespace heddle::ui
