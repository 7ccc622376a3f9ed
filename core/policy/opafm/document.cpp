// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opafm/document.h"

#include "policy/files.h"

#include <QObject>
#include <QXmlStreamReader>

namespace heddle::policy::opafm {
namespace {

constexpr std::size_t maxDepth = 32;
const QByteArray step = "  ";

QByteArray escaped(const QString& value)
{
    return value.toHtmlEscaped().toUtf8();
}

} // namespace

std::vector<const Element*> Element::all(QStringView name) const
{
    std::vector<const Element*> found;
    for (const Element& child : children) {
        if (child.tag == name)
            found.push_back(&child);
    }
    return found;
}

const Element* Element::last(QStringView name) const
{
    const auto found = all(name);
    return found.empty() ? nullptr : found.back();
}

void Element::visit(const std::function<void(const Element&, const Element&)>& visitor) const
{
    for (const Element& child : children) {
        visitor(child, *this);
        child.visit(visitor);
    }
}

Lines leaves(const QString& tag, const QStringList& values)
{
    Lines lines;
    for (const QString& value : values)
        lines.append('<' + tag.toUtf8() + '>' + escaped(value) + "</" + tag.toUtf8() + '>');
    return lines;
}

Lines wrapped(const QString& tag, const Lines& content)
{
    Lines lines{'<' + tag.toUtf8() + '>'};
    for (const QByteArray& line : content)
        lines.append(step + line);
    return lines << "</" + tag.toUtf8() + '>';
}

Document::Document(QByteArray bytes) : m_bytes(std::move(bytes))
{
    m_lineEnd = m_bytes.left(lineEnd(m_bytes, 0)).endsWith("\r\n") ? "\r\n" : "\n";
    if (m_bytes.size() > maxFileBytes)
        m_fault = {0, QObject::tr("The file is over %1 MB.").arg(maxFileBytes >> 20)};
    else if (const qsizetype zero = m_bytes.indexOf('\0'); zero >= 0)
        m_fault = {lineNumber(m_bytes, zero), QObject::tr("It holds a zero byte, as UTF-16 does. Save it as UTF-8.")};
    else
        parse();
}

void Document::parse()
{
    // Read as Latin-1, a character's offset is a byte's.
    const qsizetype skipped = m_bytes.startsWith("\xef\xbb\xbf") ? 3 : 0;
    QXmlStreamReader reader(QString::fromLatin1(m_bytes.mid(skipped)));
    reader.setNamespaceProcessing(false);
    bool utf8 = true;
    int textLine = 0;
    std::vector<Element> open(1);
    const auto close = [&] {
        Element element = std::move(open.back());
        open.pop_back();
        element.lastLine = static_cast<int>(reader.lineNumber());
        if (utf8)
            element.text = QString::fromUtf8(element.text.toLatin1());
        open.back().children.push_back(std::move(element));
    };

    while (!reader.atEnd()) {
        const auto token = reader.readNext();
        const qsizetype at = skipped + reader.characterOffset();
        if (token == QXmlStreamReader::StartDocument) {
            utf8 = reader.documentEncoding().isEmpty() ||
                   reader.documentEncoding().startsWith(u"utf", Qt::CaseInsensitive);
        } else if (token == QXmlStreamReader::DTD && !reader.entityDeclarations().isEmpty()) {
            reader.raiseError(QObject::tr("Heddle does not read files that declare entities."));
        } else if (token == QXmlStreamReader::StartElement) {
            if (Element& parent = open.back(); !parent.strayLine && !QStringView(parent.text).trimmed().isEmpty())
                parent.strayLine = textLine;
            open.push_back({.tag = reader.qualifiedName().toString(),
                            .span = {m_bytes.lastIndexOf('<', at - 1), at},
                            .inner = {at, at},
                            .line = static_cast<int>(reader.lineNumber())});
            if (open.size() > maxDepth)
                reader.raiseError(QObject::tr("Elements are nested more than %1 deep.").arg(maxDepth));
        } else if (token == QXmlStreamReader::Characters) {
            if (!reader.isWhitespace()) {
                const QStringView words = reader.text();
                textLine = static_cast<int>(reader.lineNumber() -
                                            QStringView(words.trimmed().begin(), words.end()).count(u'\n'));
            }
            if (open.back().children.empty() || !reader.isWhitespace())
                open.back().text += reader.text();
        } else if (token == QXmlStreamReader::EndElement) {
            Element& element = open.back();
            if (at > element.span.end)
                element.inner.end = m_bytes.lastIndexOf('<', at - 1);
            element.span.end = at;
            close();
        }
    }

    if (reader.hasError()) {
        QString cause = reader.errorString();
        if (open.size() > 1)
            cause += u' ' + QObject::tr("<%1> of line %2 is open there.").arg(open.back().tag).arg(open.back().line);
        m_fault = {static_cast<int>(reader.lineNumber()), cause};
    } else if (utf8 && !m_bytes.isValidUtf8()) {
        const Lines lines = m_bytes.split('\n');
        const auto bad = std::ranges::find_if_not(lines, &QByteArray::isValidUtf8);
        m_fault = {static_cast<int>(bad - lines.begin()) + 1, QObject::tr("The line is not in UTF-8.")};
    }
    while (open.size() > 1)
        close();
    if (!open.front().children.empty())
        m_root = std::move(open.front().children.front());
}

QByteArray Document::indentOf(const Element& element) const
{
    const QByteArray before = Span{lineStart(m_bytes, element.span.begin), element.span.begin}.in(m_bytes);
    return before.left(std::ranges::find_if(before, [](char c) { return c != ' ' && c != '\t'; }) - before.begin());
}

QByteArray Document::joined(const Lines& lines, const QByteArray& indent) const
{
    QByteArray result;
    for (const QByteArray& line : lines)
        result += indent + line + m_lineEnd;
    return result;
}

Splice Document::replace(const Element& element, const QString& value) const
{
    if (element.inner.end == element.span.end)
        return {element.span, leaves(element.tag, {value}).front()};
    return {element.inner, escaped(value)};
}

Splice Document::rename(const Element& element, const QString& tag) const
{
    return {element.span, '<' + tag.toUtf8() + '>' + element.inner.in(m_bytes) + "</" + tag.toUtf8() + '>'};
}

Splice Document::remove(const Element& element) const
{
    return {withOwnLines(m_bytes, element.span), {}};
}

Splice Document::insertBefore(const Element& element, const Lines& lines) const
{
    const qsizetype start = lineStart(m_bytes, element.span.begin);
    const QByteArray indent = indentOf(element);
    if (start + indent.size() == element.span.begin)
        return {{start, start}, joined(lines, indent)};
    return {{element.span.begin, element.span.begin}, m_lineEnd + joined(lines, indent) + indent};
}

Splice Document::insertAfter(const Element& element, const Lines& lines) const
{
    // A comment that follows on the same line stays with its element.
    const qsizetype end = lineEnd(m_bytes, element.span.end);
    const QByteArray rest = Span{element.span.end, end}.in(m_bytes).trimmed();
    if (rest.isEmpty() || (rest.startsWith("<!--") && rest.endsWith("-->") && rest.count('<') == rest.count("<!--")))
        return {{end, end}, joined(lines, indentOf(element))};
    return {{element.span.end, element.span.end},
            (m_lineEnd + joined(lines, indentOf(element))).chopped(m_lineEnd.size())};
}

Splice Document::append(const Element& parent, const Lines& lines) const
{
    const QByteArray outer = indentOf(parent);
    const QByteArray text = joined(lines, parent.children.empty() ? outer + step : indentOf(parent.children.front()));
    if (parent.inner.end == parent.span.end)
        return {parent.span,
                '<' + parent.tag.toUtf8() + '>' + m_lineEnd + text + outer + "</" + parent.tag.toUtf8() + '>'};
    const qsizetype start = lineStart(m_bytes, parent.inner.end);
    if (Span{start, parent.inner.end}.in(m_bytes).trimmed().isEmpty())
        return {{start, start}, text};
    return {{parent.inner.end, parent.inner.end}, m_lineEnd + text + outer};
}

Lines Document::linesOf(const Element& element) const
{
    const QByteArray indent = indentOf(element);
    Lines lines = element.span.in(m_bytes).split('\n');
    for (QByteArray& line : lines) {
        line.remove(0, line.startsWith(indent) ? indent.size() : 0);
        line.chop(line.endsWith('\r') ? 1 : 0);
    }
    return lines;
}

} // namespace heddle::policy::opafm
