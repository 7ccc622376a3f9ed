// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/splice.h"

#include <QStringList>
#include <functional>
#include <optional>

// An XML file as its bytes and the positions of its elements. Every change is a splice of those bytes.
namespace heddle::policy::opafm {

struct Element {
    QString tag;
    QString text; // between its tags, children left out
    Span span;
    Span inner;
    int line = 0;
    int lastLine = 0;
    int strayLine = 0; // of text that comes before one of its children
    std::vector<Element> children;

    QString value() const { return text.trimmed(); }
    std::vector<const Element*> all(QStringView name) const;
    const Element* last(QStringView name) const; // the one that counts, for a tag that takes one value
    void visit(const std::function<void(const Element& element, const Element& parent)>& visitor) const;
};

// New elements, a line each. Lines are indented relative to the first.
using Lines = QList<QByteArray>;

Lines leaves(const QString& tag, const QStringList& values);
Lines wrapped(const QString& tag, const Lines& content);

class Document {
public:
    struct Fault {
        int line = 0;
        QString cause;
    };

    explicit Document(QByteArray bytes);
    Document(const Document&) = delete; // others point at its elements
    Document& operator=(const Document&) = delete;

    const QByteArray& bytes() const { return m_bytes; }
    const Element& root() const { return m_root; } // of a malformed file, what comes before the fault
    const std::optional<Fault>& fault() const { return m_fault; }

    Splice replace(const Element& element, const QString& value) const;
    Splice rename(const Element& element, const QString& tag) const;
    Splice remove(const Element& element) const;
    Splice insertBefore(const Element& element, const Lines& lines) const;
    Splice insertAfter(const Element& element, const Lines& lines) const;
    Splice append(const Element& parent, const Lines& lines) const;
    Lines linesOf(const Element& element) const;

private:
    void parse();
    QByteArray indentOf(const Element& element) const;
    QByteArray joined(const Lines& lines, const QByteArray& indent) const;

    QByteArray m_bytes;
    QByteArray m_lineEnd;
    Element m_root;
    std::optional<Fault> m_fault;
};

} // namespace heddle::policy::opafm
