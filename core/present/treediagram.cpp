// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/treediagram.h"

#include "fabric/hostlist.h"
#include "present/overlays.h"
#include "present/sketch.h"

#include <QCoreApplication>
#include <cmath>

namespace heddle::present {
namespace {

constexpr double wantedAspect = 2.3; // of the space that the page has for a tree

using analysis::MulticastTree;
using analysis::TreeFault;
using Ink = Mark::Ink;
using Line = Diagram::Line;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(TreeDiagram)
};

class TreeLayout {
public:
    TreeLayout(std::shared_ptr<const Topology> topology, const MulticastTree& tree, TreeMemory& memory)
        : m_topology(*topology), m_sketch(std::move(topology)), m_tree(tree), m_memory(memory),
          m_ends(tree.switches.size()), m_cards(tree.switches.size())
    {
        for (const MulticastTree::End& end : tree.ends)
            m_ends[end.owner].push_back(end.port);
        remember();
    }

    Diagram draw()
    {
        double x = 0;
        QRectF bounds;
        for (const Guid top : m_memory.families[Guid()].children) {
            const Branch branch = measure(Guid(), top, 0);
            place(branch, {x, 0});
            bounds |= QRectF({x, 0}, branch.size);
            x += branch.size.width() + 3 * Sketch::gap;
        }
        for (const TreeFault& fault : m_tree.faults) {
            if (fault.kind == TreeFault::Kind::Loop)
                addLoop(fault.at);
        }
        return m_sketch.finish(bounds);
    }

private:
    static constexpr double drop = 52;
    static constexpr double padding = 20;     // inside a frame
    static constexpr double screenful = 1150; // a row up to this wide never wraps
    static constexpr std::size_t mostUnframed = 100;

    struct Branch {
        int index = -1; // in the tree; none for the place of a switch that has left
        std::vector<Branch> children;
        Shelves shelves;
        QSizeF size;
        double head = 0;   // the height of its own card
        double centre = 0; // of that card
        bool framed = false;
    };

    void remember()
    {
        std::map<Guid, std::vector<const Node*>> present;
        for (int index = 0; const MulticastTree::Switch& each : m_tree.switches) {
            const Guid parent = each.parent < 0 ? Guid() : m_tree.switches[each.parent].node->guid;
            present[parent].push_back(each.node);
            m_current[{parent, each.node->guid}] = index++;
        }
        // Old places are of no use under another root, or when they outnumber the switches.
        const std::vector<Guid>& tops = m_memory.families[Guid()].children;
        std::size_t places = 0;
        for (const auto& family : m_memory.families)
            places += family.second.children.size();
        if (m_tree.switches.empty() || tops.empty() || tops.front() != m_tree.switches.front().node->guid ||
            places > 2 * m_tree.switches.size() + 8)
            m_memory = {};
        m_memory.families[Guid()].children.clear();
        for (auto& [parent, nodes] : present) {
            if (parent)
                std::ranges::sort(nodes,
                                  [](const Node* a, const Node* b) { return compareNames(a->name, b->name) < 0; });
            TreeMemory::Family& family = m_memory.families[parent];
            for (const Node* node : nodes) {
                if (std::ranges::find(family.children, node->guid) == family.children.end())
                    family.children.push_back(node->guid);
            }
            if (family.founders == 0)
                family.founders = family.children.size();
        }
    }

    // Room for hosts depends on the cabling alone, so that a first member moves nothing.
    bool hasHosts(Guid guid, int index) const
    {
        const Node* node = m_topology.node(guid);
        return (index >= 0 && !m_ends[index].empty()) ||
               (node && std::ranges::any_of(node->ports, [this](const Port& port) {
                    const Node* far = m_topology.node(port.peer.node);
                    return far && far->isHostAdapter();
                }));
    }

    Branch measure(Guid parent, Guid guid, int depth)
    {
        const auto current = m_current.find({parent, guid});
        Branch branch{.index = current == m_current.end() ? -1 : current->second};
        branch.head = Sketch::cardHeight(hasHosts(guid, branch.index));
        // A switch that has moved takes its family along, and no switch is measured twice.
        const bool moved =
            branch.index < 0 &&
            std::ranges::any_of(m_tree.switches, [guid](const auto& each) { return each.node->guid == guid; });
        const TreeMemory::Family family =
            moved || !m_measured.insert(guid).second ? TreeMemory::Family() : m_memory.families[guid];
        std::vector<QSizeF> sizes;
        double area = 0;
        double widest = 0;
        for (const Guid child : family.children) {
            const QSizeF size = sizes.emplace_back(branch.children.emplace_back(measure(guid, child, depth + 1)).size);
            if (sizes.size() <= family.founders) {
                area += (size.width() + Sketch::gap) * (size.height() + drop);
                widest = std::max(widest, size.width());
            }
        }
        const bool large = m_tree.switches.size() > mostUnframed;
        const double spacing = large && depth == 0 ? std::clamp(widest / 10, Sketch::gap, 80.0) : Sketch::gap;
        const double width = depth == 0 ? std::max(screenful, std::sqrt(area * wantedAspect) * 1.1 + widest / 2)
                                        : std::max({screenful * (large ? 0.62 : 1), std::sqrt(area * 1.4), widest * 2});
        branch.shelves = Shelves(sizes, width, spacing, std::max(drop, spacing * 2));

        const double half = m_sketch.cardWidth() / 2;
        branch.centre = half;
        if (family.founders > 0) {
            const auto middle = [&](std::size_t child) {
                return branch.shelves.place(child).x() + branch.children[child].centre;
            };
            const auto founders = std::views::iota(std::size_t{0}, family.founders) | std::views::transform(middle);
            branch.centre = (std::ranges::min(founders) + std::ranges::max(founders)) / 2;
        }
        branch.size = {std::max(branch.shelves.size().width(), branch.centre + half),
                       branch.head + branch.shelves.size().height()};
        branch.framed = large && depth == 1 && !branch.children.empty();
        if (branch.framed) {
            branch.size += QSizeF(2 * padding, 2 * padding);
            branch.centre += padding;
        }
        return branch;
    }

    // Returns how many end ports lie in the branch.
    int place(const Branch& branch, QPointF at)
    {
        if (branch.index < 0)
            return 0;
        const MulticastTree::Switch& own = m_tree.switches[branch.index];
        const auto count = [](int members) { return Text::tr("%Ln member(s)", nullptr, members); };
        if (branch.framed)
            m_sketch.beginFrame({at, branch.size}, shortName(*own.node));
        const QPointF inner = at + (branch.framed ? QPointF(padding, padding) : QPointF());
        int members = static_cast<int>(m_ends[branch.index].size());
        const int card = m_cards[branch.index] =
            m_sketch.addCard(*own.node, {at.x() + branch.centre - m_sketch.cardWidth() / 2, inner.y()},
                             m_ends[branch.index], count(members));
        const QPointF origin = inner + QPointF(0, branch.head);
        for (std::size_t i = 0; i < branch.children.size(); ++i) {
            const Branch& child = branch.children[i];
            members += place(child, origin + branch.shelves.place(i));
            if (child.index < 0)
                continue;
            const MulticastTree::Switch& below = m_tree.switches[child.index];
            const PortView up{below.node, below.node->port(below.up)};
            const QPointF end = m_sketch.top(m_cards[child.index]);
            std::vector<QPointF> points = branch.shelves.wire(origin, m_sketch.bottom(card), i, end);
            const QPointF turn = points[points.size() - 2];
            m_sketch.addLine({Line::Kind::Edge,
                              std::move(points),
                              card,
                              m_cards[child.index],
                              {up},
                              {{turn + QPointF(11, 10), QString::number(up.port->peer.port)},
                               {end + QPointF(11, -9), QString::number(below.up)}}});
        }
        if (branch.framed)
            m_sketch.endFrame(count(members), members);
        return members;
    }

    void addLoop(PortView end)
    {
        const auto cardOf = [this](Guid guid) {
            const auto found =
                std::ranges::find(m_tree.switches, guid, [](const auto& each) { return each.node->guid; });
            return m_cards[found - m_tree.switches.begin()];
        };
        const int from = cardOf(end.node->guid);
        const int to = cardOf(end.port->peer.node);
        const QPointF aside(m_sketch.cardWidth() / 3, 0);
        const std::vector<QPointF> points =
            bow(m_sketch.top(from) + aside, m_sketch.top(to) + (from == to ? -aside : aside), 0.25);
        m_sketch.addLine({Line::Kind::Edge,
                          points,
                          from,
                          to,
                          {end},
                          {{points[2], QString::number(end.port->number)},
                           {points[points.size() - 3], QString::number(end.port->peer.port)}}});
    }

    const Topology& m_topology;
    Sketch m_sketch;
    const MulticastTree& m_tree;
    TreeMemory& m_memory;
    std::map<std::pair<Guid, Guid>, int> m_current; // by parent and child
    std::unordered_set<Guid> m_measured;
    std::vector<std::vector<PortView>> m_ends;
    std::vector<int> m_cards;
};

void markFaults(const Snapshot& snapshot, const MulticastTree& tree, MarkSet& marks)
{
    using Kind = TreeFault::Kind;
    for (const TreeFault& fault : tree.faults) {
        const PortRef at = fault.at.ref();
        const PortRef owner{at.node, 0};
        const auto onBoth = [&](Ink ink, const QString& note) {
            marks.markCable(at, {ink, 0, note, true});
            marks.markPort(owner, {ink, 0, note});
        };
        switch (fault.kind) {
        case Kind::Loop: onBoth(Ink::Error, Text::tr("loop at port %1").arg(at.port)); break;
        case Kind::Split: marks.markPort(at, {Ink::Error, 0, Text::tr("cut off")}); break;
        case Kind::Unreached: marks.markPort(at, {Ink::Error, 0, Text::tr("not reached")}); break;
        case Kind::OneWay: onBoth(Ink::Error, Text::tr("port %1 one-way").arg(at.port)); break;
        case Kind::DownLink: onBoth(Ink::Error, Text::tr("port %1 is down").arg(at.port)); break;
        case Kind::OutsidePartition: marks.markPort(at, {Ink::Warning, 0, Text::tr("lacks the P_Key")}); break;
        case Kind::IdleBranch:
            if (snapshot.type == FabricType::OmniPath)
                break;
            marks.markCable(at, {Ink::Warning, 0, Text::tr("no member"), true});
            if (at.port == 0)
                marks.markPort(at, {Ink::Warning, 0, Text::tr("no member")});
        }
    }
    for (const MulticastTree::Switch& each : tree.switches) {
        if (each.unread)
            marks.markPort({each.node->guid, 0}, {Ink::Warning, 0, Text::tr("not read")});
    }
}

} // namespace

Diagram treeDiagram(std::shared_ptr<const Topology> topology, const MulticastTree& tree, TreeMemory& memory)
{
    return TreeLayout(std::move(topology), tree, memory).draw();
}

Overlay faultOverlay(const Snapshot& snapshot, const MulticastTree& tree, PortView sender)
{
    MarkSet marks;
    markFaults(snapshot, tree, marks);
    for (const MulticastTree::Switch& each : tree.switches) {
        if (each.idle || each.ports.none())
            marks.markPort({each.node->guid, 0},
                           {Ink::Idle, 0, each.idle ? Text::tr("no member") : Text::tr("no entry")});
        if (each.idle)
            marks.markCable({each.node->guid, each.up}, {Ink::Idle});
    }
    if (!sender)
        return std::move(marks).overlay();

    const analysis::Spread spread = analysis::spreadFrom(*snapshot.topology, tree, sender);
    for (const PortRef exit : spread.exits)
        marks.markCable(exit, {Ink::Category});
    for (const auto& [guid, visit] : spread.switches)
        marks.markPort({guid, 0}, {Ink::Category, 0, Text::tr("hop %1, %2 out").arg(visit.hop).arg(visit.copies)});
    marks.markPort(sender.ref(), {Ink::Accent, 0, Text::tr("sender")});
    // The packet climbs against the picture's grain as far as the root.
    const Guid first = sender.node->isSwitch() ? sender.node->guid : sender.port->peer.node;
    auto climbing = std::ranges::find(tree.switches, first, [](const auto& each) { return each.node->guid; });
    for (; climbing != tree.switches.end() && climbing->parent >= 0 &&
           spread.exits.contains({climbing->node->guid, climbing->up});
         climbing = tree.switches.begin() + climbing->parent)
        marks.markCable({climbing->node->guid, climbing->up}, {Ink::Accent});
    Overlay overlay = std::move(marks).overlay();
    overlay.dims = true;
    overlay.legend = {{{Ink::Accent}, Text::tr("up from the sender")},
                      {{Ink::Category}, Text::tr("down to the receivers")}};
    return overlay;
}

Overlay treeOverlay(const Snapshot& snapshot, const MulticastTree& tree)
{
    MarkSet marks;
    markFaults(snapshot, tree, marks);
    for (const MulticastTree::Switch& each : tree.switches) {
        marks.markPort({each.node->guid, 0}, {Ink::Accent});
        if (each.parent >= 0)
            marks.markCable({each.node->guid, each.up}, {.ink = Ink::Accent, .pinned = true});
    }
    for (const MulticastTree::End& end : tree.ends)
        marks.markPort(end.port.ref(), {Ink::Accent});
    Overlay overlay = std::move(marks).overlay();
    overlay.dims = overlay.counts = true;
    overlay.legend = {{{Ink::Accent}, Text::tr("in the tree")}};
    return overlay;
}

} // namespace heddle::present
