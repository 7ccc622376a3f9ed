// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/qosedit.h"

#include "fabric/text.h"
#include "policy/opensm/dialect.h"

namespace heddle::policy::opensm {
namespace {

bool isOnly(const NumberRanges& keys, PKey key)
{
    return keys.size() == 1 && keys[0].first == key.value && keys[0].last == key.value;
}

QByteArray keyText(PKey key)
{
    return text(key).toLatin1();
}

QByteArray ulpLine(PKey key, unsigned sl)
{
    return "    any, pkey " + keyText(key) + " : " + QByteArray::number(sl) + '\n';
}

// Whole lines, ahead of whatever starts at that position.
Splice linesAt(const QByteArray& bytes, qsizetype at, const QByteArray& lines)
{
    const qsizetype start = lineStart(bytes, at);
    const bool leads = Span{start, at}.in(bytes).trimmed().isEmpty();
    return leads ? Splice{{start, start}, lines} : Splice{{at, at}, '\n' + lines};
}

QByteArray freeLevelName(const QosFile& policy, const QByteArray& stem)
{
    QByteArray name = stem;
    for (int count = 2; std::ranges::count(policy.levels, name, [](const Level& each) { return each.name.toLower(); });)
        name = stem + '-' + QByteArray::number(count++);
    return name;
}

QByteArray levelSection(const QByteArray& name, unsigned sl, const QByteArray& more)
{
    return "qos-levels\n    qos-level\n        name: " + name + "\n        sl: " + QByteArray::number(sl) + '\n' +
           more + "    end-qos-level\nend-qos-levels\n";
}

QByteArray ruleBlock(const QByteArray& condition, const QByteArray& level)
{
    return "    qos-match-rule\n        " + condition + "\n        qos-level-name: " + level +
           "\n    end-qos-match-rule\n";
}

QByteArray rangeText(std::uint64_t first, std::uint64_t last, int digits)
{
    return (hexText(first, digits) + (first == last ? QString() : u'-' + hexText(last, digits))).toLatin1();
}

// The range with one number taken out and another put in.
void replaceIn(const NumberRanges& ranges, std::uint64_t from, std::uint64_t to, int digits,
               std::vector<Splice>& splices)
{
    for (const NumberRange& range : ranges) {
        if (from < range.first || from > range.last || range.span.empty())
            continue;
        QByteArrayList parts;
        if (range.first < from)
            parts << rangeText(range.first, from - 1, digits);
        if (from < range.last)
            parts << rangeText(from + 1, range.last, digits);
        parts << rangeText(to, to, digits);
        splices.push_back({range.span, parts.join(", ")});
    }
}

// A policy's default level overrides every partition's SL, so a new policy repeats them.
QByteArray newPolicy(const Model& model)
{
    QByteArray lines;
    for (const Partition& partition : model.partitions) {
        if (partition.sl())
            lines += ulpLine(partition.key, partition.sl());
    }
    return "qos-ulps\n    default : 0\n" + lines + "end-qos-ulps\n";
}

} // namespace

QByteArray withPolicySl(const Model& model, const Partition& partition, unsigned sl)
{
    QByteArray bytes = model.files.bytes(Role::QosPolicy);
    const QosFile& policy = model.policy;
    const MatchRule* deciding = model.match({.pkey = partition.key});
    const auto old = model.levelOf(deciding).sl.first;
    if (old == sl)
        return bytes;

    // A level is the partition's own when nothing else can come to it.
    const auto isOwn = [&](std::size_t level) {
        return level != policy.defaultLevel && (isOnly(policy.levels[level].keys, partition.key) ||
                                                std::ranges::all_of(policy.rules, [&](const MatchRule& rule) {
                                                    return rule.level != level || isOnly(rule.keys, partition.key);
                                                }));
    };
    std::vector<Splice> splices;
    for (std::size_t level = 0; level < policy.levels.size(); ++level) {
        const bool follows = isOnly(policy.levels[level].keys, partition.key) && policy.levels[level].sl.first == old;
        if ((follows || (deciding && deciding->level == level)) && isOwn(level))
            splices.push_back({policy.levels[level].sl.span, QByteArray::number(sl)});
    }
    if (deciding && isOwn(deciding->level))
        return spliced(bytes, std::move(splices));

    if (deciding && !deciding->simple) {
        // The new level differs from the shared one in its SL alone.
        const Level& shared = model.levelOf(deciding);
        const QByteArray name = freeLevelName(policy, "pkey-" + keyText(partition.key));
        QByteArray limits;
        if (shared.mtu)
            limits += "        mtu-limit: " + QByteArray::number(shared.mtu) + '\n';
        if (shared.rate)
            limits += "        rate-limit: " + QByteArray::number(shared.rate) + '\n';
        splices.push_back(linesAt(bytes, policy.firstRules, levelSection(name, sl, limits)));
        splices.push_back(linesAt(bytes, deciding->span.begin, ruleBlock("pkey: " + keyText(partition.key), name)));
    } else if (deciding || policy.lastUlpsEnd >= 0) {
        splices.push_back(
            linesAt(bytes, deciding ? deciding->span.begin : policy.lastUlpsEnd, ulpLine(partition.key, sl)));
    } else {
        splices.push_back(linesAt(bytes, bytes.size(), "qos-ulps\n" + ulpLine(partition.key, sl) + "end-qos-ulps\n"));
    }
    return spliced(bytes, std::move(splices));
}

Result<QByteArray> withServices(const Model& model, const Partition& partition, std::span<const ServiceRange> services)
{
    const File* file = model.files.find(Role::QosPolicy);
    if (!file)
        return fail(OpenSm::tr("Service IDs go in the QoS policy file, and this manager is given none."));
    if (std::ranges::any_of(services,
                            [](const ServiceRange& each) { return ~each.mask.value || each.first > each.last; }))
        return fail(OpenSm::tr("OpenSM takes service IDs and ranges of them, but no masks."));
    if (!file->exists && services.empty())
        return QByteArray();
    const QByteArray bytes = file->exists ? file->bytes : newPolicy(model);
    const QosFile policy = readQosPolicy(bytes);

    std::vector<ServiceRange> added(services.begin(), services.end());
    std::vector<Splice> splices;
    std::optional<std::size_t> ownLevel;
    const MatchRule* ownRule = nullptr;
    for (const MatchRule& rule : policy.rules) {
        const Level& level = policy.levels[rule.level];
        const bool carried = inRanges(rule.keys, partition.key.value) || inRanges(level.keys, partition.key.value);
        QByteArrayList kept;
        for (const NumberRange& range : rule.services) {
            const ServiceRange same{ServiceId(range.first), ServiceId(range.last), ServiceId(~0ULL)};
            if (carried && std::ranges::count(services, same)) {
                kept << range.span.in(bytes);
                std::erase(added, same);
            }
            const auto overlaps = [&](const ServiceRange& each) {
                return each.first <= same.last && same.first <= each.last;
            };
            if (!carried && !level.keys.empty() && std::ranges::any_of(services, overlaps))
                return fail(OpenSm::tr("Line %1 of %2 already gives one of these service IDs to another vFabric.")
                                .arg(range.line)
                                .arg(file->name()));
        }
        if (!carried || rule.services.empty())
            continue;
        const bool own = isOnly(level.keys, partition.key);
        if (own && rule.keys.empty() && rule.classes.empty() && rule.sources.empty() && rule.destinations.empty()) {
            ownLevel = rule.level;
            ownRule = kept.isEmpty() ? ownRule : &rule;
        }
        if (std::cmp_equal(kept.size(), rule.services.size()))
            continue;
        if (!own && !isOnly(rule.keys, partition.key))
            return fail(OpenSm::tr("The rule on line %1 of %2 serves other vFabrics too. Change it in the text.")
                            .arg(rule.line)
                            .arg(file->name()));
        if (kept.isEmpty())
            splices.push_back({withOwnLines(bytes, rule.span), {}});
        else if (rule.services.front().line == rule.services.back().line)
            splices.push_back({{rule.services.front().span.begin, rule.services.back().span.end}, kept.join(", ")});
        else
            return fail(OpenSm::tr("The service IDs on line %1 of %2 run over several lines. Change them in the text.")
                            .arg(rule.services.front().line)
                            .arg(file->name()));
    }
    if (added.empty())
        return spliced(bytes, std::move(splices));

    QByteArrayList words;
    for (const ServiceRange& range : added)
        words << rangeText(range.first.value, range.last.value, 16);
    if (ownRule) {
        const qsizetype end = ownRule->services.back().span.end;
        splices.push_back({{end, end}, ", " + words.join(", ")});
        return spliced(bytes, std::move(splices));
    }
    for (std::size_t level = 0; !ownLevel && level < policy.levels.size(); ++level) {
        if (policy.levels[level].name == "services-" + keyText(partition.key) &&
            isOnly(policy.levels[level].keys, partition.key))
            ownLevel = level;
    }
    const QByteArray name =
        ownLevel ? policy.levels[*ownLevel].name : freeLevelName(policy, "services-" + keyText(partition.key));
    const unsigned sl = model.reading.qos ? model.slOf(partition).first.value : partition.sl();
    const QByteArray level =
        ownLevel ? QByteArray() : levelSection(name, sl, "        pkey: " + keyText(partition.key) + '\n');
    const QByteArray rule = ruleBlock("service-id: " + words.join(", "), name);
    // First among the rules, as the first that matches wins.
    const auto first = std::ranges::find(policy.rules, false, &MatchRule::simple);
    if (first == policy.rules.end()) {
        splices.push_back(linesAt(bytes, bytes.size(), level + "qos-match-rules\n" + rule + "end-qos-match-rules\n"));
    } else {
        splices.insert(splices.begin(), linesAt(bytes, first->span.begin, rule));
        splices.push_back(linesAt(bytes, policy.firstRules, level));
    }
    return spliced(bytes, std::move(splices));
}

QByteArray withKeyReplaced(const Model& model, PKey from, PKey to)
{
    std::vector<Splice> splices;
    const auto replace = [&](const auto& all) {
        for (const auto& each : all)
            replaceIn(each.keys, from.value, to.value, 4, splices);
    };
    replace(model.policy.groups);
    replace(model.policy.levels);
    replace(model.policy.rules);
    return spliced(model.files.bytes(Role::QosPolicy), std::move(splices));
}

QByteArray withGuidReplaced(const Model& model, Guid from, Guid to)
{
    std::vector<Splice> splices;
    for (const PortGroup& group : model.policy.groups)
        replaceIn(group.guids, from.value, to.value, 16, splices);
    return spliced(model.files.bytes(Role::QosPolicy), std::move(splices));
}

QByteArray withNameAdded(const Model& model, const QByteArray& old, const QByteArray& name)
{
    std::vector<Splice> splices;
    for (const PortGroup& group : model.policy.groups) {
        const auto found = std::ranges::find(group.partitions, old, &Name::text);
        if (found != group.partitions.end() && !std::ranges::count(group.partitions, name, &Name::text))
            splices.push_back({{found->span.end, found->span.end}, ", \"" + name + '"'});
    }
    return spliced(model.files.bytes(Role::QosPolicy), std::move(splices));
}

} // namespace heddle::policy::opensm
