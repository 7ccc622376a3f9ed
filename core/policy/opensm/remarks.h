// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/finding.h"
#include "policy/splice.h"

namespace heddle::policy::opensm {

// Something to say of a file's text. With a fix it is a slip, and one repair mends every slip of its kind.
struct Remark {
    Severity severity = Severity::Warning;
    QString kind;
    QString message;
    int line = 0;
    QString repair;
    std::vector<Splice> fix;
};

using Remarks = std::vector<Remark>;

// A stretch of a file, fit for a message.
QString cited(QByteArrayView word);

// Finds what Windows and word processors leave in a text: UTF-16, a byte order mark, carriage returns and no-break
// spaces. Returns the text with those blanked and every other byte in its place; of UTF-16, nothing.
QByteArray withoutDebris(const QByteArray& bytes, Remarks& remarks);

// Repairs of partitions.conf. `inRule`: the line starts among a rule's members.
std::vector<Splice> lineBreaks(const QByteArray& bytes, Span span, bool inRule);
std::vector<Splice> missingCommas(const QByteArray& bytes, Span span);
// Past the commas that follow on the same line, which must go where a semicolon comes.
qsizetype pastCommas(const QByteArray& text, qsizetype at);

} // namespace heddle::policy::opensm
