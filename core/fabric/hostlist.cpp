// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/hostlist.h"

#include "fabric/text.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <map>

namespace heddle {
namespace {

struct HostList {
    Q_DECLARE_TR_FUNCTIONS(HostList)
};

bool isDigit(QChar c)
{
    return c >= u'0' && c <= u'9';
}

QStringView takeNumber(QStringView& rest)
{
    qsizetype end = 0;
    while (end < rest.size() && isDigit(rest[end]))
        ++end;
    QStringView digits = rest.first(end);
    rest = rest.sliced(end);
    while (digits.startsWith(u'0'))
        digits = digits.sliced(1);
    return digits;
}

QString padded(qlonglong number, qsizetype width)
{
    return QString::number(number).rightJustified(width, u'0');
}

// The last number of the first word is the one that counts hosts: "gpu012 mlx5_0".
std::pair<qsizetype, qsizetype> countingNumber(const QString& name)
{
    qsizetype end = name.contains(u' ') ? name.indexOf(u' ') : name.size();
    while (end > 0 && !isDigit(name[end - 1]))
        --end;
    qsizetype start = end;
    while (start > 0 && isDigit(name[start - 1]))
        --start;
    return end - start > 9 || name.startsWith(u"0x") ? std::pair<qsizetype, qsizetype>() : std::pair(start, end);
}

QString foldNumbers(const QStringList& numbers)
{
    QStringList runs;
    for (qsizetype first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() &&
               numbers[last + 1] == padded(numbers[last].toLongLong() + 1, numbers[first].size()))
            ++last;
        runs << (first == last ? numbers[first] : numbers[first] + u'-' + numbers[last]);
    }
    return numbers.size() == 1 ? runs.first() : u'[' + runs.join(u',') + u']';
}

void addEndPorts(std::vector<Guid>& ports, const Node& node)
{
    for (const Port& port : node.ports) {
        if (port.guid)
            ports.push_back(port.guid);
    }
}

class Matcher {
public:
    explicit Matcher(const Topology& topology) : m_topology(topology)
    {
        for (const Node& node : topology.nodes()) {
            if (node.isAggregationNode())
                continue;
            for (const QString& name :
                 QSet<QString>{node.host.toLower(), node.name.toLower(), node.description.trimmed().toLower()})
                m_byName[name].push_back(&node);
        }
        m_byName.remove(QString());
    }

    bool knows(const QString& name) const { return m_byName.contains(name.toLower()); }

    HostMatch match(const QString& word) const
    {
        HostMatch result{word};
        if (const auto guid = parseGuid(word.toStdString()); guid && !knows(word)) {
            // A port GUID wins: one adapter's node GUID is often its own first port's too.
            const Node* node = m_topology.portByGuid(*guid) ? nullptr : m_topology.node(*guid);
            node ? addEndPorts(result.ports, *node) : result.ports.push_back(*guid);
            result.absent = !node && !m_topology.portByGuid(*guid);
        } else if (word.startsWith(u'@')) {
            for (const Node* node : nodesNamed(word.sliced(1), true))
                addHostsOn(result.ports, *node);
        } else {
            for (const Node* node : nodesNamed(word, false))
                addEndPorts(result.ports, *node);
        }
        return result;
    }

    std::vector<const Node*> nodesNamed(const QString& word, bool switches) const
    {
        if (knows(word) || !(word.contains(u'*') || word.contains(u'?')))
            return m_byName.value(word.toLower());
        const QString escaped = QRegularExpression::escape(word).replace("\\*", ".*").replace("\\?", ".");
        const QRegularExpression pattern(QRegularExpression::anchoredPattern(escaped),
                                         QRegularExpression::CaseInsensitiveOption);
        std::vector<const Node*> found;
        for (const Node& node : m_topology.nodes()) {
            if ((switches ? node.isSwitch() : node.isHostAdapter()) &&
                (pattern.match(node.host).hasMatch() || pattern.match(node.name).hasMatch()))
                found.push_back(&node);
        }
        return found;
    }

private:
    void addHostsOn(std::vector<Guid>& ports, const Node& leaf) const
    {
        for (const Port& port : leaf.ports) {
            if (const PortView far = m_topology.port(port.peer); far && far.node->isHostAdapter())
                ports.push_back(far.port->guid);
        }
    }

    const Topology& m_topology;
    QHash<QString, std::vector<const Node*>> m_byName;
};

QStringList wordsOf(const QString& list, const Matcher& matcher)
{
    static const QRegularExpression portGuid(R"(port\s+guid\s*:\s*(\S+))", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression cell(R"((?:\[[^\]\n]*\]|[^,;\t\r\n"\x{feff}])+)");
    static const QRegularExpression word(R"((?:\[[^\]]*\]|\S)+)");
    QStringList words;
    for (const auto& match : portGuid.globalMatch(list))
        words << match.captured(1);
    if (!words.isEmpty())
        return words;
    for (const auto& match : cell.globalMatch(list)) {
        const QString whole = match.captured().trimmed();
        // A whole description, or a range of them, holds spaces.
        const auto names = expandNames(whole);
        if (names && matcher.knows(names->value(0).remove(u'@'))) {
            words << whole;
            continue;
        }
        for (const auto& part : word.globalMatch(whole))
            words << part.captured();
    }
    return words;
}

} // namespace

int compareNames(QStringView a, QStringView b)
{
    QStringView left = a;
    QStringView right = b;
    while (!left.isEmpty() && !right.isEmpty()) {
        if (isDigit(left.front()) && isDigit(right.front())) {
            const QStringView x = takeNumber(left);
            const QStringView y = takeNumber(right);
            if (x != y)
                return x.size() != y.size() ? static_cast<int>(x.size() - y.size()) : x.compare(y);
        } else if (left.front() != right.front() && left.front().toLower() != right.front().toLower()) {
            return left.front().toLower().unicode() - right.front().toLower().unicode();
        } else {
            left = left.sliced(1);
            right = right.sliced(1);
        }
    }
    return left.size() != right.size() ? static_cast<int>(left.size() - right.size()) : a.compare(b);
}

QStringList foldNames(QStringList names)
{
    const auto less = [](const QString& a, const QString& b) { return compareNames(a, b) < 0; };
    names.removeDuplicates();
    std::map<std::pair<QString, QString>, QStringList> families;
    QStringList folded;
    for (const QString& name : std::as_const(names)) {
        const auto [start, end] = countingNumber(name);
        if (start == end)
            folded << name;
        else
            families[{name.first(start), name.sliced(end)}] << name.sliced(start, end - start);
    }
    for (auto& [around, numbers] : families) {
        // Sorted by width first, so that 001-128 stays one run beside 1-9.
        std::sort(numbers.begin(), numbers.end(), [](const QString& a, const QString& b) {
            return a.size() != b.size() ? a.size() < b.size() : a < b;
        });
        folded << around.first + foldNumbers(numbers) + around.second;
    }
    std::sort(folded.begin(), folded.end(), less);
    return folded;
}

QString describePorts(const Topology& topology, std::span<const Guid> ports, int most)
{
    QStringList names;
    for (const Guid port : ports)
        names << topology.portName(port);
    const QStringList ranges = foldNames(names);
    const QString shown = ranges.mid(0, most).join(", ");
    const int more = static_cast<int>(ranges.size()) - most;
    return more > 0 ? HostList::tr("%1 and %n more", nullptr, more).arg(shown) : shown;
}

Result<QStringList> expandNames(const QString& pattern)
{
    static const QRegularExpression range(R"(^\s*(\d{1,9})\s*(?:-\s*(\d{1,9})\s*)?$)");
    const qsizetype open = pattern.indexOf(u'[');
    if (open < 0)
        return QStringList{pattern};
    const qsizetype close = pattern.indexOf(u']', open);
    if (close < 0)
        return fail(HostList::tr("“%1” lacks a closing bracket.").arg(pattern));
    if (pattern.count(u'[') > 8)
        return fail(HostList::tr("A name can hold at most 8 ranges."));
    auto tails = expandNames(pattern.sliced(close + 1));
    if (!tails)
        return tails;
    QStringList names;
    for (const QString& part : pattern.sliced(open + 1, close - open - 1).split(u',')) {
        const auto match = range.match(part);
        const qlonglong first = match.captured(1).toLongLong();
        const qlonglong last = match.hasCaptured(2) ? match.captured(2).toLongLong() : first;
        if (!match.hasMatch() || last < first)
            return fail(HostList::tr("“%1” in “%2” is not a rising range such as 001-128.").arg(part, pattern));
        if (names.size() + (last - first + 1) * tails->size() > maxExpandedNames)
            return fail(
                HostList::tr("“%1” stands for more than %2 names.").arg(pattern, QString::number(maxExpandedNames)));
        for (qlonglong number = first; number <= last; ++number) {
            for (const QString& tail : std::as_const(*tails))
                names << pattern.first(open) + padded(number, match.capturedLength(1)) + tail;
        }
    }
    return names;
}

Result<std::vector<HostMatch>> matchHosts(const Topology& topology, const QString& list)
{
    const Matcher matcher(topology);
    std::vector<HostMatch> matches;
    for (const QString& word : wordsOf(list, matcher)) {
        const auto names = matcher.knows(word) ? QStringList{word} : expandNames(word);
        if (!names)
            return fail(names.error());
        if (std::ssize(matches) + names->size() > maxExpandedNames)
            return fail(HostList::tr("The list stands for more than %1 names.").arg(maxExpandedNames));
        for (const QString& name : *names)
            matches.push_back(matcher.match(name));
    }
    return matches;
}

Result<PortView> findPort(const Topology& topology, const QString& word)
{
    const QString trimmed = word.trimmed();
    // This runs for each key typed, and one pass costs less than an index.
    std::vector<const Node*> nodes;
    for (const Node& node : topology.nodes()) {
        const auto isTyped = [&](QStringView name) {
            return name.size() == trimmed.size() && name.compare(trimmed, Qt::CaseInsensitive) == 0;
        };
        if (!trimmed.isEmpty() &&
            (isTyped(node.name) || isTyped(node.host) || isTyped(QStringView(node.description).trimmed())))
            nodes.push_back(&node);
    }
    if (nodes.empty()) {
        const auto guid = parseGuid(trimmed.toStdString());
        const auto number = parseNumber(trimmed.toStdString());
        if (const PortView port = guid ? topology.portByGuid(*guid) : PortView())
            return port;
        if (const Node* node = guid ? topology.node(*guid) : nullptr)
            nodes.push_back(node);
        else if (const PortView port = number && *number <= UINT32_MAX ? topology.portByLid(Lid(*number)) : PortView())
            return port;
    }
    if (nodes.size() > 1) {
        QStringList names;
        for (const Node* node : nodes)
            names << node->name;
        return fail(HostList::tr("“%1” could be any of: %2.").arg(trimmed, foldNames(names).mid(0, 8).join(", ")));
    }
    for (const Node* node : nodes) {
        for (const Port& port : node->ports) {
            if (port.guid)
                return PortView{node, &port};
        }
    }
    return fail(HostList::tr("No node has the name, GUID or LID “%1”.").arg(trimmed));
}

} // namespace heddle
