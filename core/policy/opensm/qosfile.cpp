// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/qosfile.h"

#include "policy/opensm/qoslexer.h"

#include <QCoreApplication>
#include <QHash>

namespace heddle::policy::opensm {
namespace {

using Kind = QosLexer::Kind;
using View = std::string_view;

constexpr std::uint64_t sdpServices = 0x10000;
constexpr std::uint64_t tcpServices = 0x1060000; // of RDS and iSER
constexpr qsizetype longestText = 10'239;        // more overruns OpenSM's buffer
constexpr std::uint64_t widestGuidRange = 1ULL << 32;

// Reading stops at the first error: from then on every token is the end.
class Parser {
    Q_DECLARE_TR_FUNCTIONS(QosFile)

public:
    explicit Parser(const QByteArray& bytes) : m_bytes(bytes), m_lexer(bytes), m_token(m_lexer.next())
    {
        while (m_token.kind != Kind::End) {
            const qsizetype start = m_token.span.begin;
            if (take(Kind::Section, "qos-ulps")) {
                do
                    readUlp();
                while (m_token.kind == Kind::Ulp);
                m_file.lastUlpsEnd = m_token.span.begin;
                expect(Kind::Section, "end-qos-ulps");
            } else if (take(Kind::Section, "port-groups")) {
                if (!readBlocks("port-group", "end-port-groups", &Parser::readPortGroup))
                    error(tr("A port-groups section needs a port-group."), m_last.line);
            } else if (take(Kind::Section, "qos-levels")) {
                readBlocks("qos-level", "end-qos-levels", &Parser::readLevel);
            } else if (take(Kind::Section, "qos-match-rules")) {
                m_file.firstRules = m_file.firstRules < 0 ? start : m_file.firstRules;
                readBlocks("qos-match-rule", "end-qos-match-rules", &Parser::readRule);
            } else if (take(Kind::Section, "qos-setup")) {
                readSetup();
            } else {
                unexpected(tr("the start of a section"));
            }
        }
        link();
        m_file.accepted = !m_file.errorLine;
    }

    QosFile take() { return std::move(m_file); }

private:
    // What a rule names, until all of it has been read.
    struct References {
        std::vector<Name> sources;
        std::vector<Name> destinations;
        Name level;
    };

    void error(const QString& message, int line, const char* kind = "qos-syntax", const QString& repair = {},
               std::vector<Splice> fix = {})
    {
        if (!m_file.errorLine) {
            m_file.errorLine = line;
            m_file.jams = m_lexer.inDescription();
            m_file.remarks.push_back({Severity::Error, kind, message, line, repair, std::move(fix)});
        }
        m_token.kind = Kind::End;
    }

    void unexpected(const QString& wanted)
    {
        const Span rest{m_token.span.begin, lineEnd(m_bytes, m_token.span.begin)};
        if (m_token.kind == Kind::Text && m_token.text == "#")
            error(tr("A comment on the last line needs a line feed after it."), m_token.line, "last-comment",
                  tr("Add the line feed"), {{{m_bytes.size(), m_bytes.size()}, "\n"}});
        else
            error(tr("Expected %1 but found %2.")
                      .arg(wanted, m_token.kind == Kind::End ? tr("the end of the file") : cited(rest.in(m_bytes))),
                  m_token.kind == Kind::End ? m_last.line : m_token.line);
    }

    bool take(Kind kind, View text = {})
    {
        if (m_token.kind != kind || (!text.empty() && m_token.text != text))
            return false;
        m_last = std::exchange(m_token, m_lexer.next());
        return true;
    }

    void expect(Kind kind, View text)
    {
        if (!take(kind, text))
            unexpected(cited(text));
    }

    // A tag that a block may have only once.
    bool takeOnce(View tag, std::vector<View>& seen)
    {
        if (!take(Kind::Tag, tag))
            return false;
        if (std::ranges::find(seen, tag) != seen.end())
            error(tr("%1 is given twice.").arg(cited(tag)), m_last.line);
        seen.push_back(tag);
        return true;
    }

    void require(View tag, const std::vector<View>& seen, int line)
    {
        if (std::ranges::find(seen, tag) == seen.end())
            error(tr("The block that starts here has no %1.").arg(cited(tag)), line);
    }

    NumberRange number(std::uint64_t least = 0, std::uint64_t most = ~0ULL)
    {
        if (!take(Kind::Number)) {
            unexpected(tr("a number"));
            return {};
        }
        const std::uint64_t value = std::strtoull(std::string(m_last.text).c_str(), nullptr, 0);
        if (value < least || value > most)
            error(tr("%1 is not from %2 to %3.").arg(cited(m_last.text)).arg(least).arg(most), m_last.line);
        return {value, value, m_last.span, m_last.line};
    }

    void readRanges(NumberRanges& ranges, std::uint64_t most = ~0ULL, std::uint64_t mask = ~0ULL)
    {
        do {
            const NumberRange from = number(0, most);
            const NumberRange to = take(Kind::Dash) ? number(0, most) : from;
            const std::uint64_t a = from.first & mask;
            const std::uint64_t b = to.first & mask;
            ranges.push_back({std::min(a, b), std::max(a, b), {from.span.begin, to.span.end}, from.line});
        } while (take(Kind::Comma));
    }

    void readKeys(NumberRanges& keys) { readRanges(keys, ~0ULL, 0x7fff); }

    void readGuids(NumberRanges& guids)
    {
        const std::size_t from = guids.size();
        readRanges(guids);
        for (const NumberRange& range : std::span(guids).subspan(from)) {
            if (range.last - range.first > widestGuidRange || range.last == ~0ULL)
                error(tr("OpenSM counts through a range of GUIDs one by one, and would hang on this one."), range.line);
        }
    }

    Name text()
    {
        Name name{{}, m_token.span, m_token.line};
        if (m_token.kind != Kind::Text)
            unexpected(tr("a name"));
        for (; take(Kind::Text); name.span.end = m_last.span.end)
            name.text.append(QByteArrayView(m_last.text));
        if (name.text.size() > longestText)
            error(tr("This text is too long for OpenSM."), name.line);
        name.text = name.text.trimmed();
        return name;
    }

    void readNames(std::vector<Name>& names)
    {
        do
            names.push_back(text());
        while (take(Kind::Comma));
    }

    int readBlocks(View start, View end, void (Parser::*read)())
    {
        int count = 0;
        for (; take(Kind::Section, start); ++count)
            (this->*read)();
        expect(Kind::Section, end);
        return count;
    }

    void readPortGroup()
    {
        PortGroup group{.line = m_last.line};
        std::vector<View> seen;
        while (true) {
            if (takeOnce("name", seen))
                group.name = text().text;
            else if (takeOnce("use", seen))
                text();
            else if (take(Kind::Tag, "port-guid"))
                readGuids(group.guids);
            else if (take(Kind::Tag, "pkey"))
                readKeys(group.keys);
            else if (take(Kind::Tag, "partition"))
                readNames(group.partitions);
            else if (take(Kind::Tag, "port-name"))
                readNames(group.portNames);
            else if (take(Kind::Tag, "node-type"))
                readNodeTypes(group);
            else
                break;
        }
        expect(Kind::Section, "end-port-group");
        require("name", seen, group.line);
        for (const Name& name : group.portNames) {
            const qsizetype slash = name.text.lastIndexOf('/');
            const QByteArray port = name.text.mid(slash + 1).toUpper();
            if (slash < 0 || !port.startsWith('P') || !std::strtoul(port.constData() + 1, nullptr, 0))
                error(tr("%1 is no port name, such as “host/P1”.").arg(cited(name.text)), name.line);
        }
        m_file.groups.push_back(std::move(group));
    }

    void readNodeTypes(PortGroup& group)
    {
        do {
            if (take(Kind::NodeType))
                group.nodeTypes << QByteArrayView(m_last.text).toByteArray();
            else
                unexpected(tr("CA, SWITCH, ROUTER, SELF or ALL"));
        } while (take(Kind::Comma));
    }

    void readLevel()
    {
        Level level{.span = m_last.span, .line = m_last.line};
        NumberRanges ignored;
        std::vector<View> seen;
        while (true) {
            if (takeOnce("name", seen))
                level.name = text().text;
            else if (takeOnce("use", seen))
                text();
            else if (takeOnce("sl", seen))
                level.sl = number();
            else if (takeOnce("mtu-limit", seen))
                level.mtu = static_cast<int>(number(1, 5).first);
            else if (takeOnce("rate-limit", seen))
                level.rate = static_cast<int>(number(2, 22).first);
            else if (takeOnce("packet-life", seen))
                number();
            else if (take(Kind::Tag, "path-bits"))
                readRanges(ignored);
            else if (take(Kind::Tag, "pkey"))
                readKeys(level.keys);
            else
                break;
        }
        expect(Kind::Section, "end-qos-level");
        require("sl", seen, level.line);
        require("name", seen, level.line);
        level.span.end = m_last.span.end;
        level.sl.first &= 0xff;
        if (level.sl.first > 15)
            m_file.remarks.push_back({Severity::Warning, "qos-sl",
                                      tr("There is no SL above 15, so this level gives no paths."), level.sl.line});
        m_file.levels.push_back(std::move(level));
    }

    void readRule()
    {
        MatchRule rule{.span = m_last.span, .line = m_last.line};
        References names;
        std::vector<View> seen;
        while (true) {
            if (takeOnce("qos-level-name", seen))
                names.level = text();
            else if (takeOnce("use", seen))
                text();
            else if (take(Kind::Tag, "qos-class"))
                readRanges(rule.classes);
            else if (take(Kind::Tag, "service-id"))
                readRanges(rule.services);
            else if (take(Kind::Tag, "pkey"))
                readKeys(rule.keys);
            else if (take(Kind::Tag, "source"))
                readNames(names.sources);
            else if (take(Kind::Tag, "destination"))
                readNames(names.destinations);
            else
                break;
        }
        expect(Kind::Section, "end-qos-match-rule");
        require("qos-level-name", seen, rule.line);
        rule.span.end = m_last.span.end;
        m_file.rules.push_back(std::move(rule));
        m_references.push_back(std::move(names));
    }

    void readUlp()
    {
        if (!take(Kind::Ulp))
            return unexpected(tr("a rule such as “default : 0”"));
        const View ulp = m_last.text;
        MatchRule rule{.simple = true, .ipoib = ulp.starts_with("ipoib"), .span = m_last.span, .line = m_last.line};
        if (ulp.ends_with("guid")) {
            readGuids(m_file.groups.emplace_back(PortGroup{.line = rule.line}).guids);
            if (ulp.find("source") != View::npos)
                rule.sources = {m_file.groups.size() - 1};
            if (ulp.find("target") != View::npos)
                rule.destinations = {m_file.groups.size() - 1};
        } else if (ulp.ends_with("pkey")) {
            readKeys(rule.keys);
        } else if (ulp.ends_with("service-id")) {
            readRanges(rule.services);
        } else if (ulp.ends_with("port-num")) {
            readRanges(rule.services, 0xffff);
        } else if (ulp == "ipoib") {
            rule.keys = {{0x7fff, 0x7fff, {}, rule.line}};
        } else if (ulp != "default") {
            const std::uint64_t port = ulp == "rds" ? 0x48ca : 0x0cbc;
            rule.services = {ulp == "sdp" ? NumberRange{0, 0xffff} : NumberRange{port, port}};
        }
        const std::uint64_t base = ulp.starts_with("any") ? 0 : ulp.starts_with("sdp") ? sdpServices : tcpServices;
        for (NumberRange& range : rule.services)
            range = {range.first + base, range.last + base, range.span, rule.line};
        if (ulp.find(',') != View::npos)
            expect(Kind::Colon, ":");

        rule.level = m_file.levels.size();
        m_file.levels.push_back({.sl = number(0, 15), .line = rule.line});
        rule.span.end = m_last.span.end;
        if (ulp == "default")
            m_simpleDefault = rule.level;
        else
            m_simpleRules.push_back(std::move(rule));
    }

    void readSetup()
    {
        m_file.remarks.push_back(
            {Severity::Info, "qos-setup",
             tr("OpenSM checks a qos-setup section but never uses it. Lanes are set in opensm.conf."), m_last.line});
        while (true) {
            if (take(Kind::Section, "vlarb-tables"))
                readBlocks("vlarb-scope", "end-vlarb-tables", &Parser::readScope);
            else if (take(Kind::Section, "sl2vl-tables"))
                readBlocks("sl2vl-scope", "end-sl2vl-tables", &Parser::readScope);
            else
                return expect(Kind::Section, "end-qos-setup");
        }
    }

    void readScope()
    {
        const bool map = m_last.text == "sl2vl-scope";
        const int line = m_last.line;
        std::vector<Name> groups;
        NumberRanges ports;
        std::vector<View> seen;
        while (true) {
            if (take(Kind::Tag, "group") || take(Kind::Tag, "across") ||
                (map && (take(Kind::Tag, "across-from") || take(Kind::Tag, "across-to")))) {
                readNames(groups);
            } else if (map && (take(Kind::Tag, "from") || take(Kind::Tag, "to"))) {
                if (!take(Kind::Star))
                    readRanges(ports, 127);
            } else if (map && takeOnce("sl2vl-table", seen)) {
                for (int sl = 0; sl < 16; ++sl) {
                    if (sl)
                        expect(Kind::Comma, ",");
                    number(0, 15);
                }
            } else if (!map && take(Kind::Tag, "vl-high-limit")) {
                number();
            } else if (!map && (take(Kind::Tag, "vlarb-high") || take(Kind::Tag, "vlarb-low"))) {
                do {
                    number();
                    expect(Kind::Colon, ":");
                    number();
                } while (take(Kind::Comma));
            } else {
                break;
            }
        }
        expect(Kind::Section, map ? "end-sl2vl-scope" : "end-vlarb-scope");
        if (groups.empty())
            require("group", {}, line);
        if (map)
            require("sl2vl-table", seen, line);
    }

    // Names match in any case, and the first of a name counts.
    template <typename Named>
    static QHash<QByteArray, std::size_t> indexOf(const std::vector<Named>& all)
    {
        QHash<QByteArray, std::size_t> index;
        for (std::size_t at = all.size(); at-- > 0;) {
            if (!all[at].name.isEmpty())
                index[all[at].name.toLower()] = at;
        }
        return index;
    }

    void link()
    {
        const auto levels = indexOf(m_file.levels);
        const auto groups = indexOf(m_file.groups);
        const auto find = [&](const QHash<QByteArray, std::size_t>& index, const Name& name, const char* what) {
            if (!index.contains(name.text.toLower()))
                error(tr("There is no %1 named %2.").arg(what, cited(name.text)), name.line);
            return index.value(name.text.toLower());
        };
        if (!levels.contains("default") && !m_simpleDefault)
            error(tr("There is no default level: neither “default” in qos-ulps nor a qos-level of that name."), 1,
                  "no-default-level", tr("Add a default of SL 0"),
                  {{{0, 0}, "qos-ulps\n    default : 0\nend-qos-ulps\n"}});
        m_file.defaultLevel = levels.value("default", m_simpleDefault.value_or(0));
        for (std::size_t at = 0; at < m_references.size(); ++at) {
            MatchRule& rule = m_file.rules[at];
            rule.level = find(levels, m_references[at].level, "qos-level");
            for (const Name& name : m_references[at].sources)
                rule.sources.push_back(find(groups, name, "port-group"));
            for (const Name& name : m_references[at].destinations)
                rule.destinations.push_back(find(groups, name, "port-group"));
        }
        std::ranges::move(m_simpleRules, std::back_inserter(m_file.rules));
    }

    const QByteArray m_bytes;
    QosLexer m_lexer;
    QosLexer::Token m_token;
    QosLexer::Token m_last;
    QosFile m_file;
    std::vector<References> m_references; // by rule
    std::vector<MatchRule> m_simpleRules;
    std::optional<std::size_t> m_simpleDefault;
};

} // namespace

QosFile readQosPolicy(const QByteArray& bytes)
{
    QosFile file = Parser(bytes).take();
    if (file.accepted)
        return file;
    // Where debris is the cause, the parser's own complaint about it would only confuse.
    Remarks remarks;
    const QByteArray clean = withoutDebris(bytes, remarks);
    if (!remarks.empty()) {
        if (!clean.isEmpty())
            std::ranges::move(Parser(clean).take().remarks, std::back_inserter(remarks));
        file.remarks = std::move(remarks);
    }
    return {.errorLine = file.errorLine, .jams = file.jams, .remarks = std::move(file.remarks)};
}

} // namespace heddle::policy::opensm
