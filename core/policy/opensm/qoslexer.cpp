// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/qoslexer.h"

#include <array>
#include <span>
#include <utility>

namespace heddle::policy::opensm {
namespace {

using View = std::string_view;

constexpr auto sections = std::to_array<View>({"qos-ulps", "port-groups", "port-group", "qos-setup", "vlarb-tables",
                                               "vlarb-scope", "sl2vl-tables", "sl2vl-scope", "qos-levels", "qos-level",
                                               "qos-match-rules", "qos-match-rule"});
constexpr auto stringTags = std::to_array<View>({"port-name", "partition", "name", "qos-level-name", "group", "across",
                                                 "across-to", "across-from", "source", "destination"});
constexpr auto otherTags = std::to_array<View>(
    {"use", "node-type", "port-guid", "vlarb-high", "vlarb-low", "vl-high-limit", "to", "from", "sl2vl-table", "sl",
     "mtu-limit", "rate-limit", "packet-life", "path-bits", "qos-class", "service-id", "pkey"});
constexpr auto nodeTypes = std::to_array<View>({"router", "ca", "switch", "self", "all"});
constexpr auto ulps =
    std::to_array<View>({"default", "sdp", "rds", "iser", "ipoib", "any,service-id", "any,pkey", "any,target-port-guid",
                         "any,source-port-guid", "any,source-target-port-guid", "sdp,port-num", "rds,port-num",
                         "iser,port-num", "srp,target-port-guid", "ipoib,pkey"});

std::size_t spanOver(View text, std::size_t from, View characters)
{
    return std::min(text.find_first_not_of(characters, from), text.size());
}

bool startsInAnyCase(View text, View word)
{
    return QByteArrayView(text.substr(0, word.size())).compare(word, Qt::CaseInsensitive) == 0;
}

// Past a separator and the spaces around it; 0 when it is not there.
std::size_t pastSeparator(View text, std::size_t from, char separator)
{
    from = spanOver(text, from, " \t");
    return from < text.size() && text[from] == separator ? spanOver(text, from + 1, " \t") : 0;
}

std::size_t ulpLength(View text, View ulp)
{
    const View head = ulp.substr(0, ulp.find(','));
    if (!startsInAnyCase(text, head))
        return 0;
    if (head == ulp)
        return pastSeparator(text, head.size(), ':');
    const View tail = ulp.substr(head.size() + 1);
    const std::size_t at = pastSeparator(text, head.size(), ',');
    return at && text.substr(at).starts_with(tail) ? at + tail.size() : 0;
}

} // namespace

QosLexer::Token QosLexer::scan(View rest) const
{
    Token best{Kind::Text, rest.substr(0, 1), {0, 1}};
    const auto offer = [&](std::size_t length, Kind kind, View text) {
        if (std::cmp_greater(length, best.span.end))
            best = {kind, text, {0, static_cast<qsizetype>(length)}};
    };
    if (const std::size_t digits = spanOver(rest, 0, "0123456789")) {
        const std::size_t hex = startsInAnyCase(rest, "0x") ? spanOver(rest, 2, "0123456789abcdefABCDEF") : 0;
        const std::size_t length = hex > 2 ? hex : digits;
        return {Kind::Number, rest.substr(0, length), {0, static_cast<qsizetype>(length)}};
    }
    if (const std::size_t mark = View("-:,*").find(rest[0]); mark != View::npos)
        return {std::array{Kind::Dash, Kind::Colon, Kind::Comma, Kind::Star}[mark], best.text, best.span};
    if (const std::size_t close = rest[0] == '"' ? rest.find('"', 1) : View::npos; close != View::npos)
        offer(close + 1, Kind::Text, rest.substr(1, close - 1));
    if (!std::isalpha(static_cast<unsigned char>(rest[0])))
        return best;

    const std::size_t ending = rest.starts_with("end-") ? 4 : 0;
    for (const View word : sections) {
        if (rest.substr(ending).starts_with(word))
            offer(ending + word.size(), Kind::Section, rest.substr(0, ending + word.size()));
    }
    for (const std::span<const View> tags : {std::span<const View>(stringTags), std::span<const View>(otherTags)}) {
        for (const View word : tags)
            offer(rest.starts_with(word) ? pastSeparator(rest, word.size(), ':') : 0, Kind::Tag, word);
    }
    for (const View word : nodeTypes) {
        if (startsInAnyCase(rest, word))
            offer(word.size(), m_nodeTypes ? Kind::NodeType : Kind::Text,
                  m_nodeTypes ? word : rest.substr(0, word.size()));
    }
    for (const View word : ulps)
        offer(ulpLength(rest, word), Kind::Ulp, word);
    return best;
}

QosLexer::Token QosLexer::next()
{
    while (m_at < m_bytes.size()) {
        const View rest(m_bytes.constData() + m_at, m_bytes.size() - m_at);
        const std::size_t blanks = spanOver(rest, 0, " \t");
        // A comment needs its line feed: without one it is text.
        const std::size_t feed = rest[0] == '#' ? rest.find('\n') : blanks;
        if (feed < rest.size() && rest[feed] == '\n') {
            m_at += static_cast<qsizetype>(feed) + 1;
            ++m_line;
            m_description = m_strings = m_nodeTypes = false;
            continue;
        }
        if (blanks && !m_description) {
            m_at += static_cast<qsizetype>(blanks);
            continue;
        }

        Token token = scan(rest);
        const View written = rest.substr(0, token.span.end);
        const bool inString = token.kind == Kind::Number || token.kind == Kind::Dash || token.kind == Kind::Colon ||
                              token.kind == Kind::Star;
        if ((m_description && token.kind != Kind::Text && token.kind != Kind::NodeType) || (m_strings && inString))
            token = {Kind::Text, written};
        if (token.kind == Kind::Tag) {
            m_description |= token.text == "use";
            m_nodeTypes |= token.text == "node-type";
            m_strings |= std::ranges::find(stringTags, token.text) != stringTags.end();
        }
        token.span = {m_at, m_at + std::ssize(written)};
        token.line = m_line;
        m_at = token.span.end;
        m_line += static_cast<int>(std::ranges::count(written, '\n'));
        return token;
    }
    return {Kind::End, {}, {m_at, m_at}, m_line};
}

} // namespace heddle::policy::opensm
