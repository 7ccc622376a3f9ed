// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <algorithm>
#include <vector>

// Editing a file by the positions of its bytes, so that the rest stays as it is.
namespace heddle::policy {

struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - begin; }
    bool empty() const { return begin == end; }
    QByteArray in(const QByteArray& bytes) const { return bytes.mid(begin, size()); }
};

struct Splice {
    Span span;
    QByteArray text;
};

// Spans refer to `bytes` as given, in any order. Where two overlap, the overlap is replaced once.
inline QByteArray spliced(const QByteArray& bytes, std::vector<Splice> splices)
{
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return splice.span.begin; });
    QByteArray result;
    result.reserve(bytes.size());
    qsizetype at = 0;
    for (const Splice& splice : splices) {
        result.append(bytes.constData() + at, std::max<qsizetype>(0, splice.span.begin - at)).append(splice.text);
        at = std::max(at, splice.span.end);
    }
    return result.append(bytes.constData() + at, bytes.size() - at);
}

inline qsizetype lineStart(const QByteArray& bytes, qsizetype at)
{
    return at ? bytes.lastIndexOf('\n', at - 1) + 1 : 0;
}

// Past the line feed, if the line has one.
inline qsizetype lineEnd(const QByteArray& bytes, qsizetype at)
{
    const qsizetype feed = bytes.indexOf('\n', at);
    return feed < 0 ? bytes.size() : feed + 1;
}

// The span's whole lines when nothing else is on them, and otherwise the span.
inline Span withOwnLines(const QByteArray& bytes, Span span)
{
    const Span before{lineStart(bytes, span.begin), span.begin};
    const Span after{span.end, lineEnd(bytes, span.end)};
    return (before.in(bytes) + after.in(bytes)).trimmed().isEmpty() ? Span{before.begin, after.end} : span;
}

inline int lineNumber(const QByteArray& bytes, qsizetype at)
{
    return 1 + static_cast<int>(std::count(bytes.begin(), bytes.begin() + at, '\n'));
}

} // namespace heddle::policy
