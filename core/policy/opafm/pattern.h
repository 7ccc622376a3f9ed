// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/ids.h"

#include <QRegularExpression>
#include <vector>

namespace heddle::policy::opafm {

// A <NodeDesc>. Unlike a shell's, its * and ? match only letters, digits, spaces and "_,=.-", and ? may match nothing.
class Pattern {
public:
    explicit Pattern(const QString& written);

    bool isValid() const { return m_valid; }
    const QString& prefix() const { return m_prefix; } // what every match starts with
    bool matches(const QString& description, PortNumber port) const;

private:
    struct Numbers {
        qlonglong first = 0;
        qlonglong last = 0;
        qsizetype width = 0; // as the first is written
        bool padded = false;
    };

    static std::optional<Numbers> parseNumbers(const QString& written);

    bool m_valid = false;
    bool m_literal = false;
    QString m_prefix;
    QRegularExpression m_expression;
    std::vector<Numbers> m_numbers;
    std::optional<Numbers> m_ports;
};

} // namespace heddle::policy::opafm
