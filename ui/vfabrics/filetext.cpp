// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/filetext.h"

#include "fabric/text.h"
#include "policy/files.h"

#include <bit>

namespace heddle::ui {
namespace {

// The text editor acts on, or drops, the others.
bool isShowable(const QString& character)
{
    return character.size() == 2 || character[0] == u'\t' ||
           (character[0].isPrint() && character[0] != u'\u2028' && character[0] != u'\u2029');
}

} // namespace

FileText::FileText(QByteArray bytes, int firstLine) : m_bytes(std::move(bytes))
{
    qsizetype begin = m_bytes.startsWith("\xef\xbb\xbf") ? 3 : 0;
    for (qsizetype end = 0; m_firstLine < firstLine && (end = m_bytes.indexOf('\n', begin)) >= 0; ++m_firstLine)
        begin = end + 1;
    qsizetype end = m_bytes.size();
    if (end - begin > partBytes) {
        const qsizetype last = m_bytes.lastIndexOf('\n', begin + partBytes);
        end = last >= begin ? last + 1 : begin + partBytes;
    }

    const QByteArrayList lines = m_bytes.sliced(begin, end - begin).split('\n');
    const QByteArrayList masked = policy::blankKeys(m_bytes.sliced(begin, end - begin)).split('\n');
    qsizetype named = 0; // the last line with a word on it, which in XML names a key that stands on the next
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QByteArray& line = lines[index];
        const bool ends = index + 1 < lines.size();
        const qsizetype length = line.size() - (ends && line.endsWith('\r'));
        const QByteArray words = masked[index].trimmed();
        if (!words.isEmpty() && !words.startsWith('*'))
            named = m_text.size();
        if (masked[index] == line) {
            appendLine(begin, begin + length);
        } else {
            m_text += QString::fromUtf8(masked[index]).remove(u'\r').replace(u'\u2029', u' ').replace(u'\u2028', u' ');
            m_offsets.resize(m_text.size(), begin);
            m_locked.push_back({named, m_text.size()});
        }
        if (ends) {
            m_text += u'\n';
            m_offsets.push_back(begin + length);
        }
        begin += line.size() + 1;
    }
    m_offsets.push_back(end);
}

void FileText::appendLine(qsizetype begin, qsizetype end)
{
    for (qsizetype at = begin; at < end; ++at) {
        const auto lead = static_cast<unsigned char>(std::as_const(m_bytes)[at]);
        const qsizetype start = at;
        if (lead >= 0x20 && lead < 0x7f) {
            m_text += QLatin1Char(static_cast<char>(lead));
        } else {
            const QByteArray sequence = m_bytes.mid(at, std::clamp<qsizetype>(std::countl_one(lead), 1, end - at));
            const QString character = QString::fromUtf8(sequence);
            const bool good = character.toUtf8() == sequence && isShowable(character);
            m_text += good ? character : QString(QChar::ReplacementCharacter);
            at += good ? sequence.size() - 1 : 0;
        }
        m_offsets.resize(m_text.size(), start);
    }
}

int FileText::lineOfPartBefore() const
{
    const qsizetype length = std::min(m_offsets.front(), partBytes - 1);
    const auto lines = QByteArrayView(m_bytes).sliced(m_offsets.front() - length, length).count('\n');
    return length == m_offsets.front() ? 1 : m_firstLine - std::max(1, static_cast<int>(lines) - 1);
}

Result<> FileText::retype(const QString& text, qsizetype cursor)
{
    const qsizetype shorter = std::min(text.size(), m_text.size());
    qsizetype tail = 0;
    while (tail < std::min(shorter, text.size() - cursor) &&
           text[text.size() - 1 - tail] == m_text[m_text.size() - 1 - tail])
        ++tail;
    tail -= tail && text[text.size() - tail].isLowSurrogate();
    qsizetype head = 0;
    while (head < shorter - tail && text[head] == m_text[head])
        ++head;
    head -= head && text[head - 1].isHighSurrogate();
    const qsizetype stop = m_text.size() - tail;

    std::vector<Span> locked = m_locked;
    for (Span& span : locked) {
        const bool before = stop <= span.begin;
        const bool apart = before || head >= span.end;
        if (before)
            span = {span.begin + text.size() - m_text.size(), span.end + text.size() - m_text.size()};
        if (!apart || (span.begin > 0 && text[span.begin - 1] != u'\n') ||
            (span.end < text.size() && text[span.end] != u'\n'))
            return fail(tr("A line that holds a key cannot be changed here, since Heddle never shows keys."));
    }

    // A new line ends as the one before it does.
    const qsizetype from = m_offsets[head];
    const qsizetype model = from > 0 && m_bytes.lastIndexOf('\n', from - 1) >= 0 ? m_bytes.lastIndexOf('\n', from - 1)
                                                                                 : m_bytes.indexOf('\n');
    const QByteArray lineEnd = model > 0 && std::as_const(m_bytes)[model - 1] == '\r' ? "\r\n" : "\n";
    QByteArray typed;
    std::vector<qsizetype> offsets(m_offsets.begin(), m_offsets.begin() + head);
    for (qsizetype at = head; at < text.size() - tail;) {
        const QStringView character = QStringView(text).mid(at, text[at].isHighSurrogate() ? 2 : 1);
        at += character.size();
        offsets.resize(at, from + typed.size());
        typed += character == u"\n" ? lineEnd : character.toUtf8();
    }
    const qsizetype removed = m_offsets[stop] - from;
    if (m_bytes.size() - removed + typed.size() > policy::maxFileBytes)
        return fail(tr("That would make the file larger than 64 MB."));
    for (qsizetype at = stop; at <= m_text.size(); ++at)
        offsets.push_back(m_offsets[at] - removed + typed.size());
    m_bytes.replace(from, removed, typed);
    m_offsets = std::move(offsets);
    m_locked = std::move(locked);
    m_text = text;
    return {};
}

} // namespace heddle::ui
