// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/overlays.h"

#include "analysis/health.h"
#include "present/words.h"

#include <QCoreApplication>
#include <cmath>

namespace heddle::present {
namespace {

using Ink = Mark::Ink;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Overlays)
};

// Where a trunk stands for many cables, this many of the most notable are drawn by themselves.
constexpr std::size_t mostPinned = 40;

std::function<Mark(PortView)> lookUp(std::map<PortRef, Mark> marks)
{
    return [held = std::make_shared<const std::map<PortRef, Mark>>(std::move(marks))](PortView view) {
        const auto found = held->find(view.ref());
        return found == held->end() ? Mark() : found->second;
    };
}

Overlay heatOverlay(const analysis::Activity& activity,
                    const std::function<Mark(const analysis::PortActivity&)>& markOf)
{
    std::vector<std::pair<Mark, PortRef>> found;
    for (const analysis::PortActivity& each : activity.ports) {
        if (Mark mark = markOf(each))
            found.emplace_back(std::move(mark), each.counters.port);
    }
    std::ranges::sort(found, [](const auto& a, const auto& b) { return b.first < a.first; });
    MarkSet marks;
    for (std::size_t rank = 0; auto& [mark, port] : found) {
        mark.pinned = rank++ < mostPinned && mark.level > 0.05;
        marks.markCable(port, mark);
    }
    return std::move(marks).overlay();
}

} // namespace

void MarkSet::markPort(PortRef port, const Mark& mark)
{
    Mark& held = m_ports[port];
    held = std::max(held, mark);
}

void MarkSet::markCable(PortRef end, const Mark& mark)
{
    Mark& held = m_cables[end];
    held = std::max(held, mark);
}

Overlay MarkSet::overlay() &&
{
    return {lookUp(std::move(m_ports)), lookUp(std::move(m_cables))};
}

Overlay stateOverlay(const Snapshot& snapshot)
{
    MarkSet marks;
    for (const Cable& cable : snapshot.topology->cables()) {
        for (const PortState state : {cable.a.port->state, cable.b.port->state}) {
            if (state != PortState::Active && state != PortState::Unknown)
                marks.markCable(cable.a.ref(), {Ink::Error, 0, word(state), true});
        }
    }
    for (const Finding& finding : analysis::checkHealth(snapshot)) {
        if (const auto* end = std::get_if<PortRef>(&finding.subject); end && finding.kind == u"degraded-link") {
            const LinkMode mode = snapshot.topology->port(*end).port->mode;
            marks.markCable(*end, {Ink::Warning, 0, Text::tr("only %1").arg(modeText(mode)), true});
        }
    }
    return std::move(marks).overlay();
}

Overlay speedOverlay(const Topology& topology)
{
    struct Kind {
        LinkMode mode;
        int cables = 0;
    };
    // Fastest first, so that a bundle takes the colour of its slowest cable.
    const auto keyOf = [](LinkMode mode) {
        return std::tuple(-mode.megabits(), mode.lanes, mode.speed,
                          mode.megabits() ? 0 : mode.widthCode << 8 | mode.speedCode);
    };
    std::map<decltype(keyOf({})), Kind> kinds;
    for (const Cable& cable : topology.cables()) {
        if (cable.a.port->isUp() && !cable.a.node->isAggregationNode() && !cable.b.node->isAggregationNode()) {
            Kind& kind = kinds[keyOf(cable.a.port->mode)];
            kind = {cable.a.port->mode, kind.cables + 1};
        }
    }
    Overlay overlay;
    std::map<decltype(keyOf({})), Mark> marks;
    for (const auto& [key, kind] : kinds) {
        const Mark mark{Ink::Category, static_cast<float>(marks.size()), modeText(kind.mode),
                        !marks.empty() && std::cmp_less_equal(kind.cables, mostPinned)};
        overlay.legend.push_back({marks[key] = mark, QStringLiteral("%1 (%L2)").arg(mark.note).arg(kind.cables)});
    }
    overlay.cable = [marks, keyOf](PortView end) {
        const auto found = marks.find(keyOf(end.port->mode));
        return found == marks.end() || !end.port->isUp() ? Mark() : found->second;
    };
    return overlay;
}

Overlay memberOverlay(const Topology& topology, const VFabric& vfabric)
{
    const Mark full{Ink::Accent, 0, word(Membership::Full)};
    const Mark limited{Ink::Category, 0, word(Membership::Limited)};
    MarkSet marks;
    for (const Member& member : vfabric.members) {
        if (const PortView view = topology.portByGuid(member.port))
            marks.markPort(view.ref(), isFull(member.membership) ? full : limited);
    }
    Overlay overlay = std::move(marks).overlay();
    overlay.legend = {{full, full.note}, {limited, limited.note}};
    overlay.dims = overlay.counts = true;
    return overlay;
}

Overlay pathOverlay(const Topology& topology, std::span<const PortRef> exits)
{
    MarkSet marks;
    for (int hop = 0; const PortRef exit : exits) {
        const PortView out = topology.port(exit);
        if (!out)
            continue;
        marks.markCable(exit, {.ink = Ink::Accent, .pinned = true});
        if (out.node->isSwitch())
            marks.markPort({exit.node, 0}, {Ink::Accent, 0, Text::tr("hop %1, port %2").arg(++hop).arg(exit.port)});
        else
            marks.markPort(exit, {Ink::Accent, 1, Text::tr("source")});
    }
    Overlay overlay = std::move(marks).overlay();
    overlay.legend = {{{Ink::Accent}, Text::tr("the static route")}};
    overlay.dims = true;
    return overlay;
}

Overlay loadOverlay(const analysis::Activity& activity)
{
    Overlay overlay = heatOverlay(activity, [](const analysis::PortActivity& each) {
        return each.load ? Mark{Ink::Heat, static_cast<float>(std::clamp(*each.load, 0.0, 1.0)),
                                Text::tr("%1 % load").arg(qRound(*each.load * 100))}
                         : Mark();
    });
    for (const int percent : {0, 25, 50, 75, 100})
        overlay.legend.push_back({{Ink::Heat, static_cast<float>(percent) / 100}, Text::tr("%1 %").arg(percent)});
    return overlay;
}

Overlay errorOverlay(const analysis::Activity& activity)
{
    const auto heatOf = [](double count) { return static_cast<float>(std::min(1.0, 0.4 + std::log10(count) / 5)); };
    Overlay overlay = heatOverlay(activity, [&](const analysis::PortActivity& each) {
        const int count = static_cast<int>(std::min<std::uint64_t>(each.counters.errors(), INT_MAX));
        return count < 1 ? Mark() : Mark{Ink::Heat, heatOf(count), Text::tr("%Ln error(s)", nullptr, count)};
    });
    for (const int count : {1, 30, 1000})
        overlay.legend.push_back({{Ink::Heat, heatOf(count)}, Text::tr("%Ln error(s)", nullptr, count)});
    return overlay;
}

} // namespace heddle::present
