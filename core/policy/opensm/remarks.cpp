// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/remarks.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringDecoder>
#include <cstring>

namespace heddle::policy::opensm {
namespace {

struct Debris {
    Q_DECLARE_TR_FUNCTIONS(Debris)
};

} // namespace

QString cited(QByteArrayView word)
{
    constexpr qsizetype most = 60;
    const QString shown = QString::fromUtf8(word.first(std::min(most, word.size()))).simplified();
    return u'“' + shown + (word.size() > most ? QStringLiteral("…”") : QStringLiteral("”"));
}

QByteArray withoutDebris(const QByteArray& bytes, Remarks& remarks)
{
    if (const auto encoding = QStringConverter::encodingForData(bytes);
        encoding && encoding != QStringConverter::Utf8) {
        const QString decoded = QStringDecoder(*encoding)(bytes);
        remarks.push_back({Severity::Error,
                           "encoding",
                           Debris::tr("The file is in %1, which OpenSM cannot read.")
                               .arg(QStringConverter::nameForEncoding(*encoding)),
                           1,
                           Debris::tr("Convert to UTF-8"),
                           {{{0, bytes.size()}, decoded.toUtf8()}}});
        return {};
    }

    QByteArray clean = bytes;
    const auto blank = [&](const QByteArray& debris, Remark remark, const auto& replacement) {
        for (qsizetype at = 0; (at = bytes.indexOf(debris, at)) >= 0; at += debris.size()) {
            const QByteArray text = replacement(at);
            remark.fix.push_back({{at, at + debris.size()}, text});
            clean.replace(at, debris.size(), text.leftJustified(debris.size(), ' '));
        }
        if (remark.fix.empty())
            return;
        remark.line = lineNumber(bytes, remark.fix.front().span.begin);
        remarks.push_back(std::move(remark));
    };
    blank("\xef\xbb\xbf",
          {Severity::Error, "bom", Debris::tr("There is a byte order mark, which OpenSM takes for part of the text."),
           0, Debris::tr("Remove the mark")},
          [](qsizetype) { return QByteArray(); });
    blank("\r",
          {Severity::Error, "crlf",
           Debris::tr("Lines end with a carriage return (CRLF), which OpenSM takes for part of the text."), 0,
           Debris::tr("Convert the line ends")},
          [&](qsizetype at) {
              const char next = bytes.constData()[at + 1];
              return next == '\n' || next == '\r' ? QByteArray() : QByteArray("\n");
          });
    blank("\xc2\xa0",
          {Severity::Error, "no-break-space",
           Debris::tr("There is a no-break space, which OpenSM does not take for a space."), 0,
           Debris::tr("Use plain spaces")},
          [](qsizetype) { return QByteArray(" "); });
    return clean;
}

std::vector<Splice> lineBreaks(const QByteArray& bytes, Span span, bool inRule)
{
    constexpr qsizetype width = 100;
    const QByteArray line = span.in(bytes);
    const qsizetype comment = line.contains('#') ? line.indexOf('#') : line.size();
    std::vector<Splice> fix;
    bool members = inRule; // a title or a group has to stay on one line
    for (qsizetype at = 0, last = 0; at < line.size(); ++at) {
        const char c = line[at];
        if (at < comment && c == ':' && !members)
            members = !line.mid(last, at - last).contains("mgid");
        else if (at < comment && (c == ';' || (c == 'm' && line.mid(at, 4) == "mgid")))
            members = false;
        const bool inComment = at > comment && at - last >= 10 * width && (c & 0x80) == 0;
        if (inComment || (at < comment && at - last >= width && (c == ';' || (c == ',' && members)) &&
                          !line.mid(at + 1, width).trimmed().startsWith(';'))) {
            last = at + 1;
            fix.push_back({{span.begin + last, span.begin + last}, inComment ? "\n# " : "\n   "});
        }
    }
    return fix;
}

std::vector<Splice> missingCommas(const QByteArray& bytes, Span span)
{
    static const QRegularExpression gap(R"((?<=\w)(?=[ \t]+(0[xX][[:xdigit:]]+|ALL\w*|SELF)\b))");
    std::vector<Splice> fix;
    for (const QRegularExpressionMatch& match : gap.globalMatch(QString::fromLatin1(span.in(bytes))))
        fix.push_back({{span.begin + match.capturedStart(), span.begin + match.capturedStart()}, ","});
    return fix;
}

qsizetype pastCommas(const QByteArray& text, qsizetype at)
{
    const Span gap{at, at + static_cast<qsizetype>(std::strspn(text.constData() + at, " \t,"))};
    return at + gap.in(text).lastIndexOf(',') + 1;
}

} // namespace heddle::policy::opensm
