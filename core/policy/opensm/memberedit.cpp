// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/memberedit.h"

#include "fabric/text.h"

#include <cstring>
#include <set>

namespace heddle::policy::opensm {
namespace {

constexpr qsizetype width = 110;
const QByteArray indent = "    ";

QByteArray suffix(Membership membership, Membership unstated)
{
    return membership == unstated ? QByteArray() : '=' + membershipWord(membership);
}

bool isKeyword(const Entry& entry)
{
    return entry.kind != Entry::Kind::Port && entry.kind != Entry::Kind::Nothing;
}

Membership asHeld(const Model& model, Membership membership)
{
    return model.reading.bothKeys ? membership : std::min(membership, Membership::Full);
}

// The entries of a partition that bear on a port, without a search through long lists for each.
class Mentions {
public:
    struct Mention {
        const Rule* rule = nullptr;
        const Entry* entry = nullptr;
    };

    Mentions(const Model& model, const Partition& partition) : m_model(model), m_partition(partition)
    {
        for (const Rule* rule : partition.rules) {
            for (const Entry& entry : rule->entries)
                (isKeyword(entry) ? m_keywords : m_named[entry.guid]).push_back({rule, &entry});
        }
    }

    std::span<const Mention> named(Guid port) const
    {
        const auto found = m_named.find(port);
        return found == m_named.end() ? std::span<const Mention>() : found->second;
    }

    Mention lastKeyword(Guid port) const
    {
        const auto found = std::find_if(m_keywords.rbegin(), m_keywords.rend(),
                                        [&](const Mention& each) { return m_model.ports.covers(*each.entry, port); });
        return found == m_keywords.rend() ? Mention() : *found;
    }

    Mention deciding(Guid port) const
    {
        const Mention keyword = lastKeyword(port);
        const auto own = named(port);
        return own.empty() || (keyword.entry && keyword.entry->end > own.back().entry->end) ? keyword : own.back();
    }

    Membership outcome(Guid port, const Mention& mention) const
    {
        if (mention.entry)
            return asHeld(m_model, mention.entry->membership);
        if (m_partition.key != defaultPKey)
            return Membership::None;
        return port == m_model.ports.manager() ? Membership::Full : Membership::Limited;
    }

private:
    const Model& m_model;
    const Partition& m_partition;
    std::vector<Mention> m_keywords;
    std::unordered_map<Guid, std::vector<Mention>> m_named;
};

qsizetype skipping(const QByteArray& text, qsizetype at, const char* characters)
{
    while (at < text.size() && text[at] && std::strchr(characters, text[at]))
        ++at;
    return at;
}

bool endsLine(const QByteArray& text, qsizetype at)
{
    return at == text.size() || text[at] == '\n' || text[at] == '#';
}

std::vector<Splice> appended(const QByteArray& text, const Rule& rule, std::span<const Member> members)
{
    if (rule.entries.empty()) {
        const qsizetype at = rule.colon + 1;
        const bool groupFollows = !rule.groups.empty() && rule.groups.front().line == rule.line;
        return {{{at, at}, memberList(members, rule.membership, at - lineStart(text, at)) + (groupFollows ? "," : "")}};
    }
    const Entry& last = rule.entries.back();
    const qsizetype start = lineStart(text, last.end);
    const qsizetype next = skipping(text, last.end, " \t,");
    const bool closes = next == rule.semicolon;
    const qsizetype rest = closes ? skipping(text, next + 1, " \t") : next;
    const bool alone = skipping(text, start, " \t") == last.name.begin;
    const bool commented = rest < text.size() && text[rest] == '#' && start > rule.colon;
    if (!endsLine(text, rest) || !(alone || commented))
        return {{{last.end, last.end}, ',' + memberList(members, rule.membership, last.end - start + 1)}};

    // The list has one member to a line, or a comment on its last line that must stay with what it describes.
    const QByteArray lead = Span{start, skipping(text, start, " \t")}.in(text);
    QByteArrayList lines;
    for (const Member& member : members)
        lines << lead + heddle::text(member.port).toLatin1() + suffix(member.membership, rule.membership);
    const qsizetype end = lineEnd(text, last.end) - (text[lineEnd(text, last.end) - 1] == '\n');
    const Span tail{last.end, closes ? next + 1 : last.end};
    return {{tail, closes ? "," : ""}, {{end, end}, '\n' + lines.join(",\n") + (closes ? tail.in(text) : ",")}};
}

} // namespace

QByteArray memberList(std::span<const Member> members, Membership unstated, qsizetype column)
{
    QByteArray list;
    for (const Member& member : members) {
        const QByteArray word = text(member.port).toLatin1() + suffix(member.membership, unstated);
        const bool wraps = column + word.size() + 2 > width;
        list += (list.isEmpty() ? "" : ",") + (wraps ? '\n' + indent : QByteArray(" ")) + word;
        column = (wraps ? indent.size() : column + 2) + word.size();
    }
    return list;
}

Membership membershipOf(const Model& model, const Partition& partition, Guid port)
{
    for (const auto* list : {&partition.members, &partition.absent}) {
        if (const auto found = std::ranges::lower_bound(*list, port, {}, &Member::port);
            found != list->end() && found->port == port)
            return found->membership;
    }
    if (model.ports.indexOf(port))
        return Membership::None;
    const Mentions mentions(model, partition);
    return mentions.outcome(port, mentions.deciding(port));
}

std::vector<Splice> removal(const QByteArray& text, const Rule& rule, const std::vector<Span>& doomed)
{
    std::set<qsizetype> going;
    for (const Span& span : doomed)
        going.insert(span.begin);
    std::map<qsizetype, std::vector<Span>> byLine;
    for (const Entry& entry : rule.entries)
        byLine[lineStart(text, entry.end)].push_back(entry.span());
    for (const GroupLine& group : rule.groups)
        byLine[lineStart(text, group.span.end)].push_back(group.span);

    std::vector<Splice> splices;
    Span lastKept{rule.colon + 1,
                  rule.colon + 1}; // from the end of the last word that stays to that of its line's words
    bool afterGroup = false;
    for (const auto& [start, words] : byLine) {
        const auto kept = [&](const Span& word) { return !going.contains(word.begin); };
        const auto last = std::find_if(words.rbegin(), words.rend(), kept);
        if (last != words.rend()) {
            for (auto word = words.begin(); word + 1 < last.base(); ++word) {
                if (!kept(*word))
                    splices.push_back({{word->begin, (word + 1)->begin}, {}});
            }
            splices.push_back({{last->end, words.back().end}, {}});
            lastKept = {last->end, words.back().end};
            afterGroup = text.mid(last->begin, 4) == "mgid";
            continue;
        }

        const qsizetype next = skipping(text, words.back().end, " \t,");
        const bool closes = next == rule.semicolon;
        const bool ownLine = start > rule.colon && endsLine(text, closes ? skipping(text, next + 1, " \t") : next);
        if (start <= rule.colon) {
            lastKept.end = words.back().end;
            splices.push_back(
                {{rule.colon + 1, closes ? next : skipping(text, words.back().end, ",")}, closes ? " " : ""});
        } else if (!ownLine || (closes && afterGroup)) {
            // A semicolon with nothing before it would be fatal.
            splices.push_back({{words.front().begin, words.back().end}, "NONE"});
        } else {
            splices.push_back({{start, lineEnd(text, next)}, {}});
            if (closes)
                splices.push_back({{lastKept.begin, pastCommas(text, lastKept.end)},
                                   Span{words.back().end, next + 1}.in(text).replace(',', "")});
        }
    }
    return splices;
}

QByteArray expandKeywords(const Model& model, const Partition& partition, std::span<const Member> wanted)
{
    std::set<Guid> leaving;
    for (const Member& member : wanted) {
        if (member.membership == Membership::None)
            leaving.insert(member.port);
    }
    constexpr std::array<std::pair<Entry::Kind, const char*>, 3> kinds{{{Entry::Kind::Switches, "ALL_SWITCHES"},
                                                                        {Entry::Kind::Routers, "ALL_ROUTERS"},
                                                                        {Entry::Kind::Adapters, "ALL_CAS"}}};
    const auto takesIn = [&](const Entry& entry) {
        return std::ranges::any_of(leaving, [&](Guid port) { return model.ports.covers(entry, port); });
    };
    std::vector<Splice> splices;
    for (const Rule* rule : partition.rules) {
        for (const Entry& entry : rule->entries) {
            if (!isKeyword(entry) || !takesIn(entry))
                continue;
            // The ports that leave are listed too, for the next step to remove as it does any other.
            QByteArrayList words;
            std::vector<Member> listed;
            if (entry.kind == Entry::Kind::Self)
                listed.push_back({model.ports.manager(), entry.membership});
            for (const auto& [kind, word] : kinds) {
                const Entry part{.kind = kind};
                if (entry.kind != Entry::Kind::All && entry.kind != kind)
                    continue;
                if (!takesIn(part)) {
                    words << word + suffix(entry.membership, rule->membership);
                    continue;
                }
                for (const std::size_t port : model.ports.coveredBy(part))
                    listed.push_back({model.ports.all()[port].port->guid, entry.membership});
                for (const Member& away : kind == Entry::Kind::Adapters ? partition.absent : std::vector<Member>())
                    listed.push_back({away.port, entry.membership});
            }
            const qsizetype column =
                entry.name.begin - lineStart(model.text, entry.name.begin) + words.join(", ").size();
            const QByteArray list = memberList(listed, rule->membership, column);
            const QByteArray all =
                words.isEmpty() ? list.trimmed() : words.join(", ") + (list.isEmpty() ? "" : ",") + list;
            splices.push_back({entry.span(), all.isEmpty() ? "NONE" : all});
        }
    }
    return spliced(model.text, std::move(splices));
}

QByteArray changeEntries(const Model& model, const Partition& partition, std::span<const Member> wanted)
{
    const Mentions mentions(model, partition);
    std::map<const Rule*, std::vector<Span>> doomed;
    std::vector<Splice> splices;
    for (const auto& [port, membership] : wanted) {
        const auto deciding = mentions.deciding(port);
        const auto keyword = mentions.lastKeyword(port);
        if (mentions.outcome(port, deciding) == membership || !deciding.entry || isKeyword(*deciding.entry))
            continue;
        // An exception to a keyword that is no exception any more goes, unless it decides index 0.
        const bool needless = keyword.entry && mentions.outcome(port, keyword) == membership &&
                              keyword.rule == deciding.rule && model.ports.indexOf(port);
        if (membership == Membership::None || needless) {
            for (const auto& [rule, entry] : mentions.named(port))
                doomed[rule].push_back(entry->span());
        } else if (deciding.entry->name.begin >= model.generated.size()) {
            const bool stated = deciding.entry->end != deciding.entry->name.end;
            splices.push_back({{deciding.entry->name.end, deciding.entry->end},
                               suffix(membership, stated ? Membership::None : deciding.rule->membership)});
        }
    }
    for (const auto& [rule, spans] : doomed)
        std::ranges::move(removal(model.text, *rule, spans), std::back_inserter(splices));
    return spliced(model.text, std::move(splices));
}

QByteArray addEntries(const Model& model, const Partition& partition, std::span<const Member> wanted)
{
    const Mentions mentions(model, partition);
    const Rule* first = *std::ranges::find_if(
        partition.rules, [&](const Rule* rule) { return rule->title.begin >= model.generated.size(); });
    std::map<const Rule*, std::vector<Member>> added;
    for (const Member& member : wanted) {
        const auto deciding = mentions.deciding(member.port);
        if (member.membership != Membership::None && mentions.outcome(member.port, deciding) != member.membership)
            added[deciding.rule && deciding.rule > first ? deciding.rule : first].push_back(member);
    }
    std::vector<Splice> splices;
    for (const auto& [rule, members] : added)
        std::ranges::move(appended(model.text, *rule, members), std::back_inserter(splices));
    return spliced(model.text, std::move(splices));
}

} // namespace heddle::policy::opensm
