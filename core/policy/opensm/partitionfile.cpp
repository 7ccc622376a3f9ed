// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/partitionfile.h"

#include "fabric/text.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <cstring>

namespace heddle::policy::opensm {
namespace {

using View = std::string_view;

constexpr std::size_t mostRemarks = 100'000;

template <typename Kind>
struct Keyword {
    View word;
    Kind kind;
};

// In the order that OpenSM tries them, which decides what an abbreviation means.
constexpr auto flagWords = std::to_array<Keyword<Flag::Kind>>({{"mtu", Flag::Kind::Mtu},
                                                               {"rate", Flag::Kind::Rate},
                                                               {"scope", Flag::Kind::Scope},
                                                               {"Q_Key", Flag::Kind::QKey},
                                                               {"TClass", Flag::Kind::TClass},
                                                               {"sl", Flag::Kind::Sl},
                                                               {"FlowLabel", Flag::Kind::FlowLabel},
                                                               {"ipoib", Flag::Kind::Ipoib},
                                                               {"defmember", Flag::Kind::DefMember},
                                                               {"indx0", Flag::Kind::Index0}});
constexpr auto portWords = std::to_array<Keyword<Entry::Kind>>({{"NONE", Entry::Kind::Nothing},
                                                                {"ALL", Entry::Kind::All},
                                                                {"ALL_CAS", Entry::Kind::Adapters},
                                                                {"ALL_SWITCHES", Entry::Kind::Switches},
                                                                {"ALL_ROUTERS", Entry::Kind::Routers},
                                                                {"SELF", Entry::Kind::Self}});
constexpr auto membershipWords = std::to_array<Keyword<Membership>>(
    {{"full", Membership::Full}, {"both", Membership::Both}, {"limited", Membership::Limited}});

template <typename Table>
auto abbreviated(const Table& table, View word) -> const typename Table::value_type*
{
    const auto found = std::ranges::find_if(table, [&](const auto& known) { return known.word.starts_with(word); });
    return found == table.end() ? nullptr : &*found;
}

template <typename Table>
auto miscased(const Table& table, View word) -> const typename Table::value_type*
{
    const auto found = std::ranges::find_if(
        table, [&](const auto& known) { return QByteArrayView(known.word).compare(word, Qt::CaseInsensitive) == 0; });
    return found == table.end() ? nullptr : &*found;
}

bool isBlank(char c)
{
    return c == ' ' || c == '\t' || c == '\n';
}

QByteArray copyOf(View view)
{
    return QByteArrayView(view).toByteArray();
}

// A C number that fills the whole word. The word must be followed by a NUL.
std::optional<std::uint64_t> wholeNumber(View word)
{
    char* end = nullptr;
    const std::uint64_t number = std::strtoull(std::to_address(word.begin()), &end, 0);
    return word.empty() || *end ? std::nullopt : std::optional(number);
}

// OpenSM cuts each line up in place, in a buffer that it never clears, and a semicolon or an MGID with nothing next to
// it makes it read on into what earlier lines left there. Exact reading keeps such a buffer and cuts it likewise.
// Forgiving reading takes the text as it was meant, and goes on after an error.
class Reader {
    Q_DECLARE_TR_FUNCTIONS(PartitionFile)

public:
    Reader(const QByteArray& bytes, bool nvidia, bool forgiving)
        : m_bytes(bytes), m_nvidia(nvidia), m_forgiving(forgiving), m_buffer(longestLine + slack)
    {
        for (; m_offset < bytes.size() && !m_file.errorLine; m_offset += m_length) {
            const View rest(bytes.constData() + m_offset, bytes.size() - m_offset);
            const View line = forgiving ? rest : rest.substr(0, longestLine);
            m_length = static_cast<qsizetype>(std::min(line.find('\n'), line.size() - 1)) + 1;
            m_line += !m_offset || bytes[m_offset - 1] == '\n';
            m_irregular |= line[m_length - 1] != '\n' && m_length < std::ssize(rest);
            if (forgiving && m_length > longestLine)
                splitLongLine();
            m_buffer.resize(std::max<std::size_t>(m_buffer.size(), m_length + slack));
            std::memcpy(m_buffer.data(), line.data(), m_length);
            m_buffer[m_length] = 0;
            m_written = std::max(m_written, m_length + 1);
            readLine();
        }
        m_file.accepted = !m_file.errorLine && !m_file.rules.empty();
    }

    bool irregular() const { return m_irregular; }
    PartitionFile take() { return std::move(m_file); }

private:
    static constexpr qsizetype slack = 16;

    // "name" or "name=value", up to a comma.
    struct Word {
        View name;
        std::optional<View> value;
        char* next = nullptr;
        bool more = false;
    };

    static char* cut(char* text, char at)
    {
        char* found = std::strchr(text, at);
        if (found)
            *found = 0;
        return found;
    }

    static View trim(char* text)
    {
        if (!text[std::strspn(text, " \t\n")])
            return View(text).substr(0, 0);
        text += std::strspn(text, " \t\n");
        std::size_t size = std::strlen(text);
        while (size && isBlank(text[size - 1]))
            text[--size] = 0;
        return {text, size};
    }

    static Word takeWord(char* text)
    {
        Word word;
        word.more = cut(text, ',') != nullptr;
        word.next = text + std::strlen(text) + 1;
        if (char* equals = cut(text, '='))
            word.value = trim(equals + 1);
        word.name = trim(text);
        return word;
    }

    // Whatever is left over from another line counts as being at the end of this one.
    qsizetype position(const char* at) const { return m_offset + std::min<qsizetype>(at - m_buffer.data(), m_length); }
    Span spanOf(View view) const
    {
        return {position(std::to_address(view.begin())), position(std::to_address(view.end()))};
    }
    Span spanOf(const Word& word) const
    {
        return {spanOf(word.name).begin, spanOf(word.value.value_or(word.name)).end};
    }
    Rule& rule() { return m_file.rules.back(); }

    void remark(Severity severity, const char* kind, const QString& message, const QString& repair = {},
                std::vector<Splice> fix = {})
    {
        if (m_file.remarks.size() < mostRemarks)
            m_file.remarks.push_back({severity, kind, message, m_line, repair, std::move(fix)});
    }

    void respell(Severity severity, View word, View right, const QString& meaning)
    {
        remark(severity, "keyword-case", tr("%1 should be written %2. %3").arg(cited(word), cited(right), meaning),
               tr("Correct the spelling"), {{spanOf(word), copyOf(right)}});
    }

    void readLine()
    {
        char* at = m_buffer.data();
        cut(at, '#');
        for (char* semicolon = at; semicolon;) {
            while (isBlank(*at))
                ++at;
            m_file.byChance = at - m_buffer.data() >= m_written;
            if (!*at && !m_file.byChance)
                return;
            semicolon = cut(at, ';');
            at = m_file.byChance ? nullptr : readPart(at, semicolon);
            if (!at && !m_forgiving) {
                m_file.errorLine = m_line;
                return;
            }
            if (m_open)
                rule().lastLine = m_line;
            if (semicolon && std::exchange(m_open, false))
                rule().semicolon = position(semicolon);
            m_irregular |= semicolon && at != semicolon + 1;
            if (semicolon && m_forgiving)
                at = semicolon + 1;
        }
    }

    // Up to a semicolon or the end of the line. Returns where OpenSM goes on, or null for an error.
    char* readPart(char* at, const char* semicolon)
    {
        if (at == semicolon) {
            if (m_forgiving) {
                moveSemicolon(position(semicolon));
                return at;
            }
            m_irregular = true;
            ++at;
        }
        if (m_open && startsRule(at)) {
            m_irregular = true;
            if (m_forgiving) {
                remark(Severity::Error, "missing-semicolon", tr("The rule before this one has no closing semicolon."),
                       tr("Add the semicolon"), {closing()});
                m_open = false;
            }
        }
        at = m_open ? at : readTitle(at);
        if (!at)
            return nullptr;
        for (Word word{.more = true}; word.more; at = word.next) {
            word = takeWord(at);
            if (word.name == "mgid")
                return readGroup(word, semicolon);
            if (!readEntry(word) && !m_forgiving)
                return nullptr;
        }
        return at;
    }

    static bool startsRule(const char* at)
    {
        static const QRegularExpression member(R"(^[^:]*(\bmgid\s*=|(^|,)\s*([[:xdigit:]]{2,4}:){2}))");
        return std::strchr(at, ':') && !member.match(QString::fromLatin1(at)).hasMatch();
    }

    // A semicolon after the last word of the open rule, in place of a comma if one is there.
    Splice closing()
    {
        const Rule& open = rule();
        const bool bareGroup =
            !open.groups.empty() && open.groups.back().span.end == open.lastWord && open.groups.back().flags.empty();
        return {{open.lastWord, pastCommas(m_bytes, open.lastWord)},
                bareGroup ? ", sl=" + QByteArray::number(open.codes.sl) + " ;" : " ;"};
    }

    void moveSemicolon(qsizetype at)
    {
        const Span start{lineStart(m_bytes, at), at};
        std::vector<Splice> fix{{withOwnLines(m_bytes, {at, at + 1}), {}}};
        if (m_open && start.in(m_bytes).trimmed().isEmpty())
            fix.push_back(closing());
        remark(Severity::Error, "lone-semicolon",
               tr("A semicolon with nothing before it makes OpenSM read past the end of the line."),
               m_open ? tr("Move the semicolon up") : tr("Remove the semicolon"), std::move(fix));
    }

    void splitLongLine()
    {
        remark(Severity::Error, "long-line",
               tr("The line is longer than the %1 bytes that OpenSM reads at a time.").arg(longestLine),
               tr("Split the line"), lineBreaks(m_bytes, {m_offset, m_offset + m_length - 1}, m_open));
    }

    char* readTitle(char* at)
    {
        char* colon = cut(at, ':');
        if (!colon) {
            remark(Severity::Error, "no-rule",
                   tr("%1 is no rule. A rule reads “Name=P_Key, flags : members ;”, with the colon on its first line.")
                       .arg(cited(at)));
            return nullptr;
        }
        Rule made;
        Word word = takeWord(at);
        made.title = spanOf(word);
        made.line = m_line;
        made.colon = position(colon);
        made.lastWord = position(colon + 1);
        std::optional<View> key = word.value;
        if (!key && !word.name.empty() && word.name[0] >= '0' && word.name[0] <= '9')
            key = word.name;
        else
            made.name = copyOf(word.name);
        made.nameSpan = made.name ? spanOf(word.name) : Span{made.title.begin, made.title.begin};
        while (word.more) {
            word = takeWord(word.next);
            readFlag(word, made.codes, made.flags, &made);
        }
        if (key && !readKey(*key, made))
            return nullptr;
        m_file.rules.push_back(std::move(made));
        m_open = true;
        return colon + 1;
    }

    bool readKey(View word, Rule& made)
    {
        const auto number = wholeNumber(word);
        if (!number) {
            remark(Severity::Error, "bad-key", tr("%1 is no P_Key. Write it as 0x0001 to 0x7fff.").arg(cited(word)));
            return false;
        }
        made.keySpan = spanOf(word);
        made.key = PKey(*number).base();
        if (*number > 0xffff)
            remark(Severity::Warning, "wide-key",
                   tr("%1 has more than 16 bits. OpenSM takes it for %2.").arg(cited(word), text(made.key)),
                   tr("Write the key in effect"), {{made.keySpan, text(made.key).toLatin1()}});
        else if (word.size() > 1 && word[0] == '0' && word[1] != 'x' && word[1] != 'X' && *number > 7)
            remark(Severity::Warning, "octal-key",
                   tr("%1 is read as an octal number, %2.").arg(cited(word), text(made.key)));
        return true;
    }

    // `title` is null for the flags of a group.
    void readFlag(const Word& word, GroupCodes& codes, std::vector<Flag>& flags, Rule* title)
    {
        const auto* known = abbreviated(flagWords, word.name);
        if (known && ((!title && known->kind >= Flag::Kind::Ipoib) ||
                      (known->kind == Flag::Kind::Index0 && word.name != known->word)))
            known = nullptr;
        if (word.name.empty() && !word.value)
            return;
        flags.push_back({known ? known->kind : Flag::Kind::Other, spanOf(word)});
        if (!known) {
            if (const auto* meant = miscased(flagWords, word.name); meant && meant->word != word.name)
                respell(Severity::Warning, word.name, meant->word, tr("OpenSM ignores it."));
            else
                remark(Severity::Info, "unknown-flag",
                       tr("OpenSM 3.3 ignores the flag %1 here; NVIDIA's may know it. It is kept as it is.")
                           .arg(cited(word.name)));
            return;
        }
        if (known->kind == Flag::Kind::Ipoib || known->kind == Flag::Kind::Index0) {
            (known->kind == Flag::Kind::Ipoib ? title->ipoib : title->index0) = true;
        } else if (known->kind == Flag::Kind::DefMember && word.value) {
            title->membership = readMembership(*word.value).value_or(title->membership);
        } else if (!word.value || !readCode(known->kind, *word.value, codes)) {
            remark(Severity::Warning, "bad-flag",
                   tr("%1 has no valid value for %2.").arg(cited(spanOf(word).in(m_bytes)), cited(known->word)));
        }
    }

    static bool readCode(Flag::Kind kind, View value, GroupCodes& codes)
    {
        char* end = nullptr;
        const auto number =
            static_cast<unsigned>(std::strtoull(value.empty() ? "" : std::to_address(value.begin()), &end, 0));
        switch (kind) {
        case Flag::Kind::Mtu: codes.mtu = number; return number >= 1 && number <= 5;
        case Flag::Kind::Rate: codes.rate = number; return rateMegabits(static_cast<int>(number)).has_value();
        case Flag::Kind::QKey: codes.qkey = number; return !*end;
        case Flag::Kind::Scope:
            if (number < 1 || number > 15)
                return false;
            codes.scopes |= 1U << number;
            return true;
        case Flag::Kind::Sl:
            if (value.empty() || number > 15 || (*end && !std::isspace(static_cast<unsigned char>(*end))))
                return false;
            codes.sl = number;
            return true;
        default: return !*end;
        }
    }

    std::optional<Membership> readMembership(View word)
    {
        if (word.empty())
            remark(Severity::Warning, "empty-membership", tr("Nothing follows an “=”, which OpenSM takes for “full”."));
        if (const auto* known = abbreviated(membershipWords, word))
            return known->kind;
        if (const auto* meant = miscased(membershipWords, word))
            respell(Severity::Warning, word, meant->word, tr("OpenSM takes it for “limited”."));
        else
            remark(Severity::Warning, "bad-membership",
                   tr("%1 is not full, limited or both. OpenSM takes it for “limited”.").arg(cited(word)));
        return std::nullopt;
    }

    bool readEntry(const Word& word)
    {
        if (word.name.empty())
            return true;
        Entry entry{.name = spanOf(word.name), .end = spanOf(word).end, .membership = rule().membership};
        rule().lastWord = entry.end;
        if (const auto* known = abbreviated(portWords, word.name)) {
            entry.kind = known->kind;
            if (known->word != word.name)
                remark(Severity::Warning, "abbreviation",
                       tr("OpenSM takes %1 for %2.").arg(cited(word.name), cited(known->word)));
        } else if (m_nvidia && word.name == "ALL_VCAS") {
            entry.kind = Entry::Kind::Nothing;
            remark(Severity::Info, "virtual-ports",
                   tr("ALL_VCAS stands for virtual ports, which the plan leaves out."));
        } else if (entry.guid = Guid(wholeNumber(word.name).value_or(0)); !entry.guid) {
            explainBadPort(word.name);
            if (word.value && miscased(membershipWords, *word.value))
                readMembership(*word.value);
            return false;
        } else if (word.name.size() == 16 && word.name.find_first_of("xX") == View::npos) {
            remark(Severity::Warning, "guid-form",
                   tr("%1 lacks its “0x”, so OpenSM takes it for %2.").arg(cited(word.name), text(entry.guid)),
                   tr("Rewrite the GUIDs"), {{entry.name, "0x" + copyOf(word.name)}});
        }
        if (word.value)
            entry.membership = readMembership(*word.value).value_or(Membership::Limited);
        // Where a comma is missing after a membership, the next member silently becomes part of it.
        if (word.value && word.value->find_first_of(" \t") != View::npos)
            suggestCommas(spanOf(word));
        rule().entries.push_back(entry);
        return true;
    }

    bool suggestCommas(Span span)
    {
        std::vector<Splice> fix = missingCommas(m_bytes, span);
        if (fix.empty())
            return false;
        remark(Severity::Error, "missing-comma", tr("The members in %1 need commas.").arg(cited(span.in(m_bytes))),
               tr("Add the commas"), std::move(fix));
        return true;
    }

    void explainBadPort(View word)
    {
        if (const auto* meant = miscased(portWords, word))
            respell(Severity::Error, word, meant->word, tr("OpenSM takes it for a bad GUID."));
        else if (const auto guid = parseGuid(word); guid && *guid)
            remark(Severity::Error, "guid-form",
                   tr("OpenSM reads a GUID only as %1, not as %2.").arg(text(*guid), cited(word)),
                   tr("Rewrite the GUIDs"), {{spanOf(word), text(*guid).toLatin1()}});
        else if (word == "ALL_VCAS")
            remark(Severity::Error, "nvidia-keyword", tr("Only NVIDIA's OpenSM knows ALL_VCAS."));
        else if (!suggestCommas(spanOf(word)))
            remark(Severity::Error, "bad-guid", tr("%1 is no port GUID.").arg(cited(word)));
    }

    char* readGroup(const Word& word, const char* semicolon)
    {
        if (!word.value) {
            remark(Severity::Error, "bad-mgid", tr("“mgid” with no address crashes OpenSM."));
            return nullptr;
        }
        const auto mgid = parseGid(*word.value);
        if (!mgid || !mgid->isMulticast()) {
            remark(Severity::Warning, "bad-mgid",
                   tr("%1 is no multicast GID. OpenSM skips the rest of the line.").arg(cited(*word.value)));
            return word.next;
        }
        GroupLine group{*mgid, rule().codes, {}, spanOf(*word.value), spanOf(word), m_line};
        Word flag = word;
        const std::size_t remarks = m_file.remarks.size();
        for (flag.more |= !m_forgiving; flag.more;) {
            flag = takeWord(flag.next);
            readFlag(flag, group.codes, group.flags, nullptr);
        }
        if (!word.more) {
            // Those flags came from a comment or from another line.
            group.flags.clear();
            m_file.remarks.resize(remarks);
            m_irregular |= group.codes != rule().codes;
        }
        if (!word.more && m_forgiving)
            remark(semicolon ? Severity::Error : Severity::Warning, "bare-mgid",
                   tr("After an MGID with no flag, OpenSM reads past the end of the line."), tr("Give it a flag"),
                   {{{group.span.end, group.span.end}, ", sl=" + QByteArray::number(group.codes.sl)}});
        rule().lastWord = group.span.end = group.flags.empty() ? group.span.end : group.flags.back().span.end;
        rule().groups.push_back(std::move(group));
        return flag.next;
    }

    const QByteArray m_bytes;
    const bool m_nvidia;
    const bool m_forgiving;
    std::vector<char> m_buffer;
    qsizetype m_written = 1; // how much of the buffer has ever been set
    qsizetype m_offset = 0;  // of the line in the file
    qsizetype m_length = 0;
    int m_line = 0;
    bool m_open = false;      // the last rule awaits its semicolon
    bool m_irregular = false; // the two readings may differ
    PartitionFile m_file;
};

} // namespace

PartitionFile readPartitions(const QByteArray& bytes, bool nvidia)
{
    Reader exact(bytes, nvidia, false);
    PartitionFile file = exact.take();
    Remarks remarks;
    const QByteArray clean = withoutDebris(bytes, remarks);
    if (!file.accepted || exact.irregular() || !remarks.empty()) {
        PartitionFile meant = Reader(clean, nvidia, true).take();
        std::ranges::move(meant.remarks, std::back_inserter(remarks));
        file.remarks = std::move(remarks);
        file.meant = std::move(meant.rules);
        // With carriage returns alone, one comment swallows every rule.
        if (!file.accepted && !file.errorLine && !file.meant.empty())
            file.errorLine = 1;
    }
    for (Remark& remark : file.remarks)
        remark.severity = file.accepted ? std::min(remark.severity, Severity::Warning) : remark.severity;
    return file;
}

QByteArray membershipWord(Membership membership)
{
    return copyOf(std::ranges::find(membershipWords, membership, &Keyword<Membership>::kind)->word);
}

} // namespace heddle::policy::opensm
