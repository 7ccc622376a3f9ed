// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/splice.h"

#include <string_view>

namespace heddle::policy::opensm {

// The words of qos-policy.conf, as OpenSM's scanner makes them out. It knows no word boundaries: a keyword counts
// wherever it starts, and other text comes a character at a time.
class QosLexer {
public:
    enum class Kind : std::uint8_t { End, Section, Tag, Ulp, NodeType, Number, Text, Dash, Colon, Comma, Star };
    struct Token {
        Kind kind = Kind::End;
        std::string_view text; // of a keyword, its plain form: "port-guid", "any,pkey", "ca"
        Span span;
        int line = 1;
    };

    explicit QosLexer(QByteArray bytes) : m_bytes(std::move(bytes)) {}
    Token next();
    bool inDescription() const { return m_description; }

private:
    Token scan(std::string_view rest) const;

    QByteArray m_bytes;
    qsizetype m_at = 0;
    int m_line = 1;
    // Set by a tag, until the end of its line.
    bool m_description = false;
    bool m_strings = false;
    bool m_nodeTypes = false;
};

} // namespace heddle::policy::opensm
