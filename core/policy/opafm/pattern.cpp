// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opafm/pattern.h"

namespace heddle::policy::opafm {

std::optional<Pattern::Numbers> Pattern::parseNumbers(const QString& written)
{
    // The manager reads "0", but no longer run of zeros.
    static const QRegularExpression form(R"(^\[(0*)([1-9]\d{0,8}|(?<!0)0)-(0*)([1-9]\d{0,8}|(?<!0)0)\]$)");
    const auto match = form.match(written);
    const Numbers numbers{match.captured(2).toLongLong(), match.captured(4).toLongLong(),
                          match.capturedLength(1) + match.capturedLength(2), match.capturedLength(1) > 0};
    const bool paddedAlike =
        match.capturedLength(2) != match.capturedLength(4) || match.captured(1) == match.captured(3);
    return match.hasMatch() && paddedAlike && numbers.first <= numbers.last ? std::optional(numbers) : std::nullopt;
}

Pattern::Pattern(const QString& written)
{
    static const QRegularExpression piece(R"(([_,=.a-zA-Z0-9 -]+)|([*?]+)(?!\[|[*?])|(:?)(\[[^\]]*\]))");
    static const QString wild = QStringLiteral(R"([_,=.a-zA-Z0-9\s-])");
    QString expression = written.startsWith(u'*') ? QString() : QStringLiteral("^");
    for (qsizetype at = 0; at < written.size();) {
        const auto match =
            piece.match(written, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        const auto numbers = match.capturedLength(4) ? parseNumbers(match.captured(4)) : std::nullopt;
        if (m_ports)
            return;
        if (match.capturedLength(1)) {
            if (at == 0)
                m_prefix = match.captured();
            expression += QRegularExpression::escape(match.captured());
        } else if (match.capturedLength(2)) {
            expression +=
                wild + (match.captured().contains(u'*') ? QStringLiteral("*")
                                                        : QStringLiteral("{0,%1}").arg(match.capturedLength()));
        } else if (!numbers || match.capturedLength() == written.size()) {
            return;
        } else if (match.capturedLength(3)) {
            m_ports = numbers;
        } else {
            m_numbers.push_back(*numbers);
            expression += QStringLiteral("([0-9]+)");
        }
        at = match.capturedEnd();
    }
    m_expression.setPattern(written.endsWith(u'*') ? expression : expression + u'$');
    m_literal = m_prefix == written;
    m_valid = true;
}

bool Pattern::matches(const QString& description, PortNumber port) const
{
    if (m_literal)
        return description == m_prefix;
    if (!m_valid || (m_ports && (port < m_ports->first || port > m_ports->last)))
        return false;
    const auto match = m_expression.match(description);
    for (int i = 0; match.hasMatch() && std::cmp_less(i, m_numbers.size()); ++i) {
        const Numbers& numbers = m_numbers[i];
        const QStringView digits = match.capturedView(i + 1);
        const qlonglong value = digits.toLongLong();
        const bool widthCounts = numbers.padded || digits.startsWith(u'0');
        if (value < numbers.first || value > numbers.last || (widthCounts && digits.size() != numbers.width))
            return false;
    }
    return match.hasMatch();
}

} // namespace heddle::policy::opafm
