// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/mapdiagram.h"

#include "analysis/grid.h"
#include "analysis/health.h"
#include "analysis/tiers.h"
#include "fabric/hostlist.h"
#include "present/sketch.h"

#include <QCoreApplication>
#include <QLineF>
#include <cmath>
#include <numeric>

namespace heddle::present {
namespace {

using Line = Diagram::Line;
using Row = std::vector<int>; // nodes, by their index in the topology

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Map)
};

constexpr double wantedAspect = 1.1; // of the space that the page has for the map

int hostsAmong(const std::vector<PortView>& ends)
{
    QSet<QString> hosts;
    for (const PortView& end : ends)
        hosts.insert(hostOf(*end.node));
    return static_cast<int>(hosts.size());
}

QString hostCount(const std::vector<PortView>& ends)
{
    return Text::tr("%Ln host(s)", nullptr, hostsAmong(ends));
}

QString portNumbers(const std::vector<PortView>& cables, bool farEnd)
{
    QStringList numbers;
    for (const PortView& end : cables | std::views::take(3))
        numbers << QString::number(farEnd ? end.port->peer.port : end.port->number);
    return numbers.join(u',') + (cables.size() > 3 ? QStringLiteral("…") : QString());
}

class MapLayout {
public:
    explicit MapLayout(std::shared_ptr<const Topology> topology)
        : m_topology(*topology), m_sketch(std::move(topology)), m_tiers(analysis::tiersOf(m_topology)),
          m_ends(m_topology.nodes().size()), m_cards(m_ends.size(), -1), m_sectionOf(m_ends.size(), -1)
    {
        // An adapter gets a card of its own only when no switch holds it.
        for (const Node& node : m_topology.nodes()) {
            bool held = node.isAggregationNode();
            for (const Port& port : node.isSwitch() || held ? std::span<const Port>() : node.ports) {
                if (const Node* far = m_topology.node(port.peer.node); far && far->isSwitch()) {
                    m_ends[m_topology.indexOf(*far)].push_back({&node, &port});
                    held = true;
                }
            }
            if (!held)
                m_nodes.push_back(static_cast<int>(m_topology.indexOf(node)));
        }
        std::ranges::sort(m_nodes, [this](int a, int b) { return compareNames(node(a).name, node(b).name) < 0; });
    }

    Diagram draw()
    {
        constexpr std::size_t widestPlainTier = 12;
        const std::vector<Row> rows = byTier(m_nodes);
        if (!m_tiers.isTree)
            drawGrid();
        else if (std::ranges::all_of(rows, [](const Row& row) { return row.size() <= widestPlainTier; }))
            drawTiers(rows);
        else
            drawPods(static_cast<int>(rows.size()));
        return m_sketch.finish();
    }

private:
    static constexpr double padding = 16; // inside a frame
    static constexpr double heading = 40;
    static constexpr double between = 64; // two tiers of one frame

    // A pod, or what lies above the pods.
    struct Section {
        std::vector<Row> rows; // the highest tier first
        int frame = -1;
        std::vector<Line> trunks; // up from each row; the first leaves the section
    };

    const Node& node(int index) const { return m_topology.nodes()[index]; }
    double pitch() const { return m_sketch.cardWidth() + Sketch::gap; }

    double heightOf(const Row& row) const
    {
        return Sketch::cardHeight(std::ranges::any_of(row, [this](int index) { return !m_ends[index].empty(); }));
    }

    std::vector<Row> byTier(const Row& nodes) const
    {
        std::map<int, Row, std::greater<>> tiers;
        for (const int index : nodes)
            tiers[m_tiers.tier[index]].push_back(index);
        std::vector<Row> rows;
        std::ranges::move(tiers | std::views::values, std::back_inserter(rows));
        return rows;
    }

    void addCard(int index, QPointF at)
    {
        m_cards[index] = m_sketch.addCard(node(index), at, m_ends[index], hostCount(m_ends[index]));
    }

    // Parallel cables share a line, which starts at the higher tier.
    std::vector<Line> bundles() const
    {
        std::vector<Line> lines;
        for (const int index : m_nodes) {
            const std::size_t first = lines.size();
            for (const Port& port : node(index).ports) {
                const Node* far = port.peer ? m_topology.node(port.peer.node) : nullptr;
                const int other = far ? static_cast<int>(m_topology.indexOf(*far)) : -1;
                if (!far || m_cards[other] < 0 ||
                    std::tuple(m_tiers.tier[index], other, port.peer.port) <
                        std::tuple(m_tiers.tier[other], index, port.number))
                    continue;
                auto line =
                    std::ranges::find(lines.begin() + std::ptrdiff_t(first), lines.end(), m_cards[other], &Line::to);
                if (line == lines.end())
                    line = lines.insert(line, {.from = m_cards[index], .to = m_cards[other]});
                line->cables.push_back({&node(index), &port});
            }
        }
        return lines;
    }

    void addCable(Line line, Line::Kind kind)
    {
        const QPointF from = m_sketch.top(line.from);
        const QPointF to = m_sketch.top(line.to);
        const QPointF middle(0, Sketch::nodeHeight / 2);
        const double length = std::max(QLineF(from, to).length(), 1.0);
        if (line.from == line.to)
            line.points = bow(from - QPointF(20, 0), from + QPointF(20, 0), 0.5);
        else if (!m_tiers.isTree)
            line.points = bow(from + middle, to + middle, length < 1.5 * pitch() ? 0 : 0.12);
        else if (from.y() == to.y())
            line.points = bow(from, to, std::min(0.25, 40 / length));
        else
            line.points = {from.y() < to.y() ? m_sketch.bottom(line.from) : from,
                           from.y() < to.y() ? to : m_sketch.bottom(line.to)};
        const auto along = [&](double share) {
            const double position = share * static_cast<double>(line.points.size() - 1);
            const auto before = static_cast<std::size_t>(position);
            return line.points[before] +
                   (line.points[before + 1] - line.points[before]) * (position - std::floor(position));
        };
        line.labels = {{along(0.75), portNumbers(line.cables, true)}, {along(0.3), portNumbers(line.cables, false)}};
        line.kind = kind;
        m_sketch.addLine(std::move(line));
    }

    void drawTiers(std::vector<Row> rows)
    {
        double width = 0;
        for (const Row& row : rows)
            width = std::max(width, static_cast<double>(row.size()) * pitch());
        // From the bottom up, each switch goes above the middle of those below it.
        std::vector<double> across(m_ends.size());
        double y = 0;
        for (Row& row : rows | std::views::reverse) {
            const auto middle = [&](int index) {
                double sum = 0;
                int count = 0;
                for (const int other :
                     m_tiers.neighbours[index] | std::views::filter([this](int each) { return m_cards[each] >= 0; })) {
                    sum += across[other];
                    ++count;
                }
                return std::round(sum / std::max(count, 1) / pitch() / 2);
            };
            std::ranges::stable_sort(row, {}, middle);
            const auto count = static_cast<double>(row.size());
            const double step = std::min(width / count, pitch() * 2);
            y -= heightOf(row) + std::clamp(width / 2.8, 60.0, 700.0 / static_cast<double>(rows.size()) + 60);
            for (double place = 0; const int index : row) {
                across[index] = (place++ - (count - 1) / 2) * step;
                addCard(index, {across[index], y});
            }
        }
        for (Line& line : bundles())
            addCable(std::move(line), Line::Kind::Cable);
    }

    void drawGrid()
    {
        constexpr std::size_t mostCables = 60;     // that the eye can follow between the cards
        constexpr std::size_t mostColoured = 1200; // more would only darken the picture
        const QSizeF cell(m_sketch.cardWidth() + 26, heightOf(m_nodes) + 26);
        const auto count = static_cast<double>(m_nodes.size());
        const int columns = static_cast<int>(
            std::ceil(std::sqrt(count * (count > 9 ? wantedAspect * cell.height() / cell.width() : 1))));
        const std::vector<int> cells = analysis::placeOnGrid(m_nodes, m_tiers.neighbours, columns);
        const double spread = count > 16 ? 1 : 1.4;
        for (std::size_t i = 0; i < m_nodes.size(); ++i) {
            const auto [row, column] = std::div(cells[i], columns);
            addCard(m_nodes[i], QPointF(column * cell.width(), row * cell.height()) * spread);
        }
        std::vector<Line> lines = bundles();
        for (Line& line : lines)
            addCable(std::move(line), lines.size() > mostColoured ? Line::Kind::OnDemand
                                      : lines.size() > mostCables ? Line::Kind::Tangled
                                                                  : Line::Kind::Cable);
    }

    // The parts that the fabric falls into without the tiers from `cut` up. Lone nodes make one part between them.
    std::vector<Row> podsBelow(int cut) const
    {
        std::vector<int> podOf(m_ends.size(), -1);
        std::vector<Row> pods;
        Row lone;
        for (const int start : m_nodes) {
            if (m_tiers.tier[start] != 0 || podOf[start] >= 0)
                continue;
            Row found{start};
            podOf[start] = static_cast<int>(pods.size());
            for (std::size_t next = 0; next < found.size(); ++next) {
                for (const int other : m_tiers.neighbours[found[next]]) {
                    if (m_tiers.tier[other] < cut && podOf[other] < 0) {
                        podOf[other] = podOf[start];
                        found.push_back(other);
                    }
                }
            }
            if (found.size() > 1 && cut > 1)
                pods.emplace_back();
            else
                std::ranges::for_each(found, [&](int index) { podOf[index] = INT_MAX; });
        }
        for (const int index : m_nodes) {
            if (m_tiers.tier[index] < cut)
                (podOf[index] == INT_MAX ? lone : pods[podOf[index]]).push_back(index);
        }
        if (!lone.empty())
            pods.push_back(std::move(lone));
        return pods;
    }

    QSizeF sizeOf(const Section& section, int columns) const
    {
        double height = heading + padding - between;
        std::size_t widest = 0;
        for (const Row& row : section.rows) {
            const std::size_t lines = (row.size() + columns - 1) / columns;
            height += static_cast<double>(lines) * (heightOf(row) + Sketch::gap) - Sketch::gap + between;
            widest = std::max(widest, std::min<std::size_t>(row.size(), columns));
        }
        return {static_cast<double>(widest) * pitch() - Sketch::gap + 2 * padding, height};
    }

    void place(Section& section, QPointF at, int columns, const QString& title)
    {
        const QRectF rect(at, sizeOf(section, columns));
        section.frame = m_sketch.beginFrame(rect, title);
        double y = at.y() + heading;
        int nodes = 0;
        std::vector<PortView> ends;
        for (const Row& row : section.rows) {
            const double x = rect.center().x();
            section.trunks.push_back(
                {.kind = Line::Kind::Trunk, .points = {{x, y - between + 6}, {x, y - 6}}, .inside = section.frame});
            const double height = heightOf(row) + Sketch::gap;
            const double left =
                x - (static_cast<double>(std::min<std::size_t>(row.size(), columns)) * pitch() - Sketch::gap) / 2;
            for (int i = 0; const int index : row) {
                const auto [line, column] = std::div(i++, columns);
                addCard(index, {left + column * pitch(), y + line * height});
                std::ranges::copy(m_ends[index], std::back_inserter(ends));
            }
            y += std::ceil(static_cast<double>(row.size()) / columns) * height - Sketch::gap + between;
            nodes += static_cast<int>(row.size());
        }
        if (m_tiers.tier[section.rows.back().front()] > 0 || ends.empty())
            m_sketch.endFrame(Text::tr("%Ln switch(es)", nullptr, nodes), nodes);
        else
            m_sketch.endFrame(hostCount(ends), hostsAmong(ends));
    }

    struct Arrangement {
        int columns = 1; // of a pod
        int upperColumns = 1;
        Shelves shelves;
        QSizeF upper{0, 0};
    };

    // Tries each shape of pod and each length of row, for the one that shows the whole at the largest scale.
    Arrangement arrange(const Section& upper, std::span<const Section> pods) const
    {
        Arrangement best;
        double least = INFINITY;
        for (int columns = 2; columns <= 48; ++columns) {
            std::vector<QSizeF> sizes;
            for (const Section& pod : pods)
                sizes.push_back(sizeOf(pod, columns));
            const QSizeF largest =
                std::accumulate(sizes.begin(), sizes.end(), QSizeF(0, 0), std::mem_fn(&QSizeF::expandedTo));
            const double gap = std::clamp(largest.width() / 12, 24.0, 90.0);
            for (std::size_t abreast = 1; abreast <= std::min<std::size_t>(pods.size(), 40); ++abreast) {
                Arrangement each{columns};
                each.shelves = Shelves(sizes, static_cast<double>(abreast) * (largest.width() + gap) - gap, gap,
                                       std::max(between, 2 * gap));
                each.upperColumns = std::max(
                    1, static_cast<int>((each.shelves.size().width() - 2 * padding + Sketch::gap + 1) / pitch()));
                each.upper = upper.rows.empty() ? QSizeF(0, 0) : sizeOf(upper, each.upperColumns);
                const double cost = std::max(each.shelves.size().width() / wantedAspect,
                                             each.shelves.size().height() + each.upper.height());
                if (cost < least)
                    std::tie(best, least) = std::pair(std::move(each), cost);
            }
        }
        return best;
    }

    void drawPods(int tiers)
    {
        int cut = std::max(tiers - 1, 1);
        while (cut > 1 && podsBelow(cut).size() < 2)
            --cut;
        Row above;
        std::ranges::copy_if(m_nodes, std::back_inserter(above), [&](int index) { return m_tiers.tier[index] >= cut; });
        std::vector<Section> sections{{byTier(above)}};
        for (const Row& pod : podsBelow(cut)) {
            for (const int index : pod)
                m_sectionOf[index] = static_cast<int>(sections.size());
            sections.push_back({byTier(pod)});
        }
        const std::span pods = std::span(sections).subspan(1);
        const Arrangement chosen = arrange(sections[0], pods);
        const QPointF origin(0, chosen.upper.height());
        const QPointF foot(chosen.shelves.size().width() / 2, origin.y());
        if (!above.empty())
            place(sections[0], {foot.x() - chosen.upper.width() / 2, 0}, chosen.upperColumns,
                  tiers > 2 ? Text::tr("Core") : Text::tr("Spines"));
        for (std::size_t i = 0; i < pods.size(); ++i) {
            place(pods[i], origin + chosen.shelves.place(i), chosen.columns,
                  pods.size() > 1 ? Text::tr("Pod %1").arg(i + 1) : Text::tr("Leaves"));
            Line& up = pods[i].trunks.front();
            up.points = chosen.shelves.wire(origin, foot, i, m_sketch.top(pods[i].frame));
            up.inside = -1;
        }

        for (Line& line : bundles()) {
            const int lower = static_cast<int>(m_topology.indexOf(*m_sketch.box(line.to).port.node));
            const int higher = static_cast<int>(m_topology.indexOf(*line.cables.front().node));
            Section& section = sections[std::max(m_sectionOf[lower], 0)];
            const auto row = std::ranges::find(section.rows, m_tiers.tier[lower],
                                               [this](const Row& each) { return m_tiers.tier[each.front()]; });
            const bool inTrunk = m_tiers.tier[higher] > m_tiers.tier[lower];
            if (inTrunk)
                std::ranges::copy(line.cables, std::back_inserter(section.trunks[row - section.rows.begin()].cables));
            addCable(std::move(line), inTrunk ? Line::Kind::OnDemand : Line::Kind::Cable);
        }
        for (Section& section : sections) {
            for (Line& trunk :
                 section.trunks | std::views::filter([](const Line& each) { return !each.cables.empty(); })) {
                const QPointF middle = (trunk.points.back() + trunk.points[trunk.points.size() - 2]) / 2;
                trunk.labels = {{middle, Text::tr("%Ln cable(s)", nullptr, static_cast<int>(trunk.cables.size()))}};
                m_sketch.addLine(trunk);
            }
        }
    }

    const Topology& m_topology;
    Sketch m_sketch;
    analysis::Tiers m_tiers;
    Row m_nodes;                               // those with a card, by name
    std::vector<std::vector<PortView>> m_ends; // these three go by a node's index
    std::vector<int> m_cards;
    std::vector<int> m_sectionOf;
};

} // namespace

Diagram mapDiagram(std::shared_ptr<const Topology> topology)
{
    return MapLayout(std::move(topology)).draw();
}

QString census(const Topology& topology)
{
    const analysis::Census all = analysis::censusOf(topology);
    QStringList parts{Text::tr("%Ln host(s)", nullptr, all.hosts)};
    if (all.adapters != all.hosts)
        parts << Text::tr("%Ln adapter(s)", nullptr, all.adapters);
    parts << Text::tr("%Ln switch(es)", nullptr, all.switches) << Text::tr("%Ln cable(s)", nullptr, all.cables);
    if (const auto engines = static_cast<int>(std::ranges::count_if(topology.nodes(), &Node::isAggregationNode));
        engines > 0)
        parts << Text::tr("%Ln aggregation node(s) not drawn", nullptr, engines);
    return parts.join(u", ");
}

} // namespace heddle::present
