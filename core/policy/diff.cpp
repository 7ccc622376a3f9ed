// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/files.h"

#include <dtl/dtl.hpp>
#include <string_view>
#include <unordered_set>

namespace heddle::policy {
namespace {

using Lines = std::vector<std::string_view>;

constexpr std::ptrdiff_t context = 3;
// The shortest diff takes quadratic time; past this, the changed stretch is shown as replaced whole.
constexpr std::ptrdiff_t mostLinesCompared = 4000;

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

// One of ' ', '-' and '+' for each line of the diff.
std::string script(const Lines& a, const Lines& b)
{
    const auto [headA, headB] = std::ranges::mismatch(a, b);
    const auto [tailA, tailB] =
        std::mismatch(a.rbegin(), std::make_reverse_iterator(headA), b.rbegin(), std::make_reverse_iterator(headB));
    // A line that only one side has needs no search, and in these files nearly every changed line is one.
    const auto common = [](auto first, auto last, auto otherFirst, auto otherLast) {
        const std::unordered_set<std::string_view> other(otherFirst, otherLast);
        Lines kept;
        std::copy_if(first, last, std::back_inserter(kept), [&](auto line) { return other.contains(line); });
        return kept;
    };
    const Lines keptA = common(headA, tailA.base(), headB, tailB.base());
    const Lines keptB = common(headB, tailB.base(), headA, tailA.base());
    Lines same;
    if (keptA == keptB) {
        same = keptA;
    } else if (std::ssize(keptA) + std::ssize(keptB) <= 2 * mostLinesCompared) {
        dtl::Diff<std::string_view, Lines> diff(keptA, keptB);
        diff.compose();
        same = diff.getLcsVec();
    }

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

QByteArray range(std::ptrdiff_t before, std::ptrdiff_t count)
{
    return QByteArray::number(qint64(before + (count ? 1 : 0))) + ',' + QByteArray::number(qint64(count));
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
            body.append(steps[at]).append(line.data(), std::ssize(line));
            if (!line.ends_with('\n'))
                body += "\n\\ No newline at end of file\n";
        }
        text += "@@ -" + range(firstA, atA - firstA) + " +" + range(firstB, atB - firstB) + " @@\n" + body;
    }
    return text;
}

} // namespace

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
