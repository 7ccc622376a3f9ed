// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/diagram.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/table.h"
#include "present/words.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace heddle::present {
namespace {

using Kind = Diagram::Box::Kind;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Diagram)
};

Mark cableMark(const Topology& topology, const Overlay& overlay, PortView end)
{
    const PortView far = overlay.cable ? topology.port(end.port->peer) : PortView();
    return far ? std::max(overlay.cable(end), overlay.cable(far)) : Mark();
}

} // namespace

QString shortName(const Node& node)
{
    static const QRegularExpression managed(R"(^MF\d;([^:]+):[^/]+(/[^/]+)?/U(?:1|(\d+))$)");
    const QRegularExpressionMatch match = node.isSwitch() ? managed.match(node.name) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return printable(node.name);
    return printable(match.captured(1) + match.captured(2) +
                     (match.hasCaptured(3) ? "/U" + match.captured(3) : QString()));
}

const QString& hostOf(const Node& node)
{
    return node.host.isEmpty() ? node.name : node.host;
}

int Diagram::boxOf(PortRef port) const
{
    const Node* node = topology ? topology->node(port.node) : nullptr;
    int found = -1;
    for (int index = 0; node && index < std::ssize(boxes); ++index) {
        const PortView& shown = boxes[index].port;
        if (shown.node == node && (found < 0 || (!node->isSwitch() && shown.port->number == port.port)))
            found = index;
    }
    if (found < 0 && node && node->isAggregationNode() && node->port(1)) {
        if (const PortView owner = topology->port(node->ports[1].peer); owner && owner.node->isSwitch())
            return boxOf(owner.ref());
    }
    return found;
}

int Diagram::lineOf(PortView end) const
{
    const auto isCable = [&](const PortView& each) { return each.port == end.port || each.port->peer == end.ref(); };
    const auto found = std::ranges::find_if(lines, [&](const Line& line) {
        return line.kind != Line::Kind::Trunk && std::ranges::any_of(line.cables, isCable);
    });
    return found == lines.end() ? -1 : static_cast<int>(found - lines.begin());
}

std::vector<int> Diagram::search(const QString& words) const
{
    const QString wanted = words.trimmed();
    if (wanted.isEmpty() || !topology)
        return {};
    std::unordered_set<Guid> listed;
    for (const HostMatch& match : matchHosts(*topology, wanted).value_or(std::vector<HostMatch>()))
        listed.insert(match.ports.begin(), match.ports.end());
    const PortView exact = findPort(*topology, wanted).value_or(PortView());
    const bool numeric = wanted.startsWith(u"0x", Qt::CaseInsensitive);
    std::vector<int> found;
    for (int index = 0; index < std::ssize(boxes); ++index) {
        const auto [node, port] = boxes[index].port;
        if (node &&
            (node == exact.node || listed.contains(port->guid) || node->name.contains(wanted, Qt::CaseInsensitive) ||
             node->description.contains(wanted, Qt::CaseInsensitive) ||
             (numeric && text(node->guid).contains(wanted, Qt::CaseInsensitive))))
            found.push_back(index);
    }
    std::ranges::stable_partition(found, [&](int index) { return boxes[index].port.node == exact.node; });
    return found;
}

QString Diagram::describe(const Box& box) const
{
    if (box.kind == Kind::Frame || box.kind == Kind::Hosts)
        return box.title + u'\n' + box.note;
    QString words = printable(box.port.node->name) + u'\n' + text(box.port.node->guid);
    if (const PortView far = topology->port(box.port.port->peer))
        words += u'\n' + Text::tr("%1 to %2").arg(linkText(*box.port.port), printable(far.name()));
    return words;
}

QString Diagram::describe(const Line& line) const
{
    constexpr std::size_t most = 6;
    QStringList rows;
    for (const PortView& end : line.cables | std::views::take(most))
        rows << printable(
            QStringLiteral("%1 – %2, %3").arg(end.name(), topology->port(end.port->peer).name(), linkText(*end.port)));
    if (line.cables.size() > most)
        rows << Text::tr("and %Ln more", nullptr, static_cast<int>(line.cables.size() - most));
    return rows.join(u'\n');
}

Picture pictureOf(const DiagramPtr& diagram, const Overlay& overlay)
{
    Picture picture{diagram, std::vector<Mark>(diagram->boxes.size()), std::vector<Mark>(diagram->lines.size()),
                    overlay.legend, overlay.dims};
    for (std::size_t index = 0; index < diagram->lines.size(); ++index) {
        const Diagram::Line& line = diagram->lines[index];
        Mark& mark = picture.lines[index];
        for (const PortView& end : line.cables)
            mark = std::max(mark, cableMark(*diagram->topology, overlay, end));
        // A frame's own lines are hidden while it is closed.
        if (line.inside >= 0)
            picture.boxes[line.inside] = std::max(picture.boxes[line.inside], mark);
    }

    struct Count {
        int hosts = 0;
        int marked = 0;
    };
    std::vector<Count> counts(diagram->boxes.size());
    for (std::size_t index = diagram->boxes.size(); index-- > 0;) {
        const Diagram::Box& box = diagram->boxes[index];
        Mark& mark = picture.boxes[index];
        Count& count = counts[index];
        if (box.port && overlay.port)
            mark = overlay.port(box.port);
        if (box.kind == Kind::Host) {
            mark = std::max(mark, cableMark(*diagram->topology, overlay, box.port));
            count = {1, mark ? 1 : 0};
        } else if (!box.port && mark.ink < Mark::Ink::Warning && (overlay.counts || mark.ink != Mark::Ink::Heat)) {
            mark.note = overlay.counts && count.marked > 0 ? Text::tr("%L1 of %L2").arg(count.marked).arg(count.hosts)
                                                           : QString();
        }
        if (box.parent < 0)
            continue;
        counts[box.parent].hosts += count.hosts;
        counts[box.parent].marked += count.marked;
        if (mark.ink != Mark::Ink::Idle)
            picture.boxes[box.parent] = std::max(picture.boxes[box.parent], mark);
    }
    return picture;
}

} // namespace heddle::present
