// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <QCoreApplication>
#include <QString>
#include <vector>

namespace heddle::ui {

// Some lines of a file as a text editor can hold them, and the way back to bytes. Typing changes only the bytes of what
// was typed over, so line ends, a BOM and bytes that are not UTF-8 stay. Lines with a key are masked and locked.
class FileText {
    Q_DECLARE_TR_FUNCTIONS(FileText)

public:
    static constexpr qsizetype partBytes = 64 << 10; // more would make the editor stall

    FileText() : FileText({}, 1) {}
    // The part that begins at `firstLine`.
    FileText(QByteArray bytes, int firstLine);

    const QByteArray& bytes() const { return m_bytes; } // of the whole file
    const QString& text() const { return m_text; }
    int firstLine() const { return m_firstLine; }
    bool reachesEnd() const { return m_offsets.back() == m_bytes.size(); }
    int lineOfPartBefore() const;

    // `cursor` is where the typing ended, in `text`.
    Result<> retype(const QString& text, qsizetype cursor);

private:
    struct Span {
        qsizetype begin;
        qsizetype end;
    };

    void appendLine(qsizetype begin, qsizetype end);

    QByteArray m_bytes;
    QString m_text;
    std::vector<qsizetype> m_offsets; // where each character's bytes begin, and then the part's end
    std::vector<Span> m_locked;       // whole lines of the text, less the last line end
    int m_firstLine = 1;
};

} // namespace heddle::ui
