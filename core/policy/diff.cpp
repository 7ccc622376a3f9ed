// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/files.h"
#include "policy/merge.h"

#include <algorithm>
#include <set>
#include <string_view>
#include <unordered_map>

namespace heddle::policy {
namespace {

using Lines = std::vector<std::string_view>;

constexpr std::ptrdiff_t context = 3;

Lines linesOf(const QByteArray& bytes)
{
    Lines lines;
    for (qsizetype start = 0, end = 0; start < bytes.size(); start = end) {
        end = bytes.indexOf('\n', start) + 1;
        end = end ? end : bytes.size();
        lines.emplace_back(bytes.constData() + start, end - start);
    }
    return lines;
}

// Pairs the nth occurrence of a line on one side with its nth on the other, and keeps the longest run of pairs that do
// not cross. The shortest diff would take quadratic time, which a list of 10,000 members cannot afford at every key.
Lines commonLines(const Lines& a, const Lines& b)
{
    std::unordered_map<std::string_view, std::vector<std::size_t>> places;
    for (std::size_t at = b.size(); at-- > 0;)
        places[b[at]].push_back(at);
    std::vector<std::size_t> ends; // of the best run of each length
    std::vector<std::size_t> previous(b.size());
    for (const std::string_view line : a) {
        const auto found = places.find(line);
        if (found == places.end() || found->second.empty())
            continue;
        const std::size_t at = found->second.back();
        found->second.pop_back();
        const auto end = std::ranges::lower_bound(ends, at);
        previous[at] = end == ends.begin() ? 0 : *(end - 1);
        (end == ends.end() ? ends.emplace_back() : *end) = at;
    }
    Lines same(ends.size());
    for (std::size_t count = ends.size(), at = count ? ends.back() : 0; count-- > 0; at = previous[at])
        same[count] = b[at];
    return same;
}

// One of ' ', '-' and '+' for each line of the diff.
std::string script(const Lines& a, const Lines& b)
{
    const auto [headA, headB] = std::ranges::mismatch(a, b);
    const auto [tailA, tailB] =
        std::mismatch(a.rbegin(), std::make_reverse_iterator(headA), b.rbegin(), std::make_reverse_iterator(headB));
    const Lines same = commonLines({headA, tailA.base()}, {headB, tailB.base()});

    std::string steps(headA - a.begin(), ' ');
    auto atA = headA;
    auto atB = headB;
    const auto advance = [&](auto toA, auto toB) { steps.append(toA - atA, '-').append(toB - atB, '+'); };
    for (const std::string_view line : same) {
        const auto nextA = std::find(atA, tailA.base(), line);
        const auto nextB = std::find(atB, tailB.base(), line);
        advance(nextA, nextB);
        steps += ' ';
        atA = nextA + 1;
        atB = nextB + 1;
    }
    advance(tailA.base(), tailB.base());
    return steps.append(tailA - a.rbegin(), ' ');
}

QByteArray range(qint64 before, qint64 count)
{
    return QByteArray::number(before + (count ? 1 : 0)) + ',' + QByteArray::number(count);
}

QByteArray hunks(const QByteArray& before, const QByteArray& after)
{
    // Compared as they are, so that a changed key shows as a changed line.
    const std::string steps = script(linesOf(before), linesOf(after));
    const QByteArray shownBefore = blankKeys(before);
    const QByteArray shownAfter = blankKeys(after);
    const Lines a = linesOf(shownBefore);
    const Lines b = linesOf(shownAfter);

    QByteArray text;
    std::ptrdiff_t atA = 0;
    std::ptrdiff_t atB = 0;
    for (std::size_t at = 0, change = 0; (change = steps.find_first_not_of(' ', at)) != std::string::npos;) {
        const std::size_t start = change - std::min<std::size_t>(context, change - at);
        const std::size_t gap = steps.find(std::string(2 * context + 1, ' '), change);
        const std::size_t end = std::min(steps.size(), steps.find_last_not_of(' ', gap) + 1 + context);
        const std::ptrdiff_t firstA = atA += std::ptrdiff_t(start - at);
        const std::ptrdiff_t firstB = atB += std::ptrdiff_t(start - at);
        QByteArray body;
        for (at = start; at < end; ++at) {
            const std::string_view line = steps[at] == '+' ? b[atB] : a[atA];
            atA += steps[at] != '+';
            atB += steps[at] != '-';
            body.append(steps[at]).append(QByteArrayView(line));
            if (!line.ends_with('\n'))
                body += "\n\\ No newline at end of file\n";
        }
        text += "@@ -" + range(firstA, atA - firstA) + " +" + range(firstB, atB - firstB) + " @@\n" + body;
    }
    return text;
}

// Lines `first` to `end` of the base give way to `text`.
struct Replacement {
    std::size_t first = 0;
    std::size_t end = 0;
    std::string text;

    auto operator<=>(const Replacement&) const = default;
};

void addReplacements(const Lines& base, const Lines& changed, std::set<Replacement>& all)
{
    std::optional<Replacement> open;
    std::size_t atBase = 0;
    std::size_t atChanged = 0;
    for (const char step : script(base, changed) + ' ') {
        if (step != ' ' && !open)
            open = {atBase, atBase};
        if (step == ' ' && open)
            all.insert(*std::exchange(open, {}));
        if (step == '+')
            open->text += changed[atChanged];
        atBase += step != '+';
        atChanged += step != '-';
        if (open)
            open->end = atBase;
    }
}

} // namespace

std::optional<QByteArray> mergeLines(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs)
{
    const Lines lines = linesOf(base);
    std::set<Replacement> all;
    addReplacements(lines, linesOf(ours), all);
    addReplacements(lines, linesOf(theirs), all);
    QByteArray merged;
    std::size_t at = 0;
    const auto copyUpTo = [&](std::size_t end) {
        for (; at < end; ++at)
            merged += QByteArrayView(lines[at]);
    };
    const Replacement* last = nullptr;
    for (const Replacement& next : all) {
        if (last && (next.first < last->end || next.first == last->first))
            return std::nullopt;
        copyUpTo(next.first);
        if (!merged.isEmpty() && !merged.endsWith('\n'))
            return std::nullopt;
        merged += QByteArrayView(next.text);
        at = next.end;
        last = &next;
    }
    copyUpTo(lines.size());
    return merged;
}

QByteArray unifiedDiff(const FileSet& before, const FileSet& after)
{
    QByteArray text;
    for (const File& file : after.changedFrom(before)) {
        const File* old = before.find(file.path);
        const QString folder = after.files.front().path.chopped(after.files.front().name().size());
        const QByteArray name = (file.path.startsWith(folder) ? file.path.sliced(folder.size()) : file.name()).toUtf8();
        text += "--- " + (old && old->exists ? "a/" + name : QByteArray("/dev/null")) + '\n';
        text += "+++ " + (file.exists ? "b/" + name : QByteArray("/dev/null")) + '\n';
        text += hunks(old ? old->bytes : QByteArray(), file.bytes);
    }
    return text;
}

} // namespace heddle::policy
