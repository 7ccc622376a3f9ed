// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/overlays.h"

#include "present/words.h"

#include <QCoreApplication>
#include <bit>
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

// `markOf` turns each value into a mark.
Overlay valueOverlay(std::span<const PortValue> values, const std::function<Mark(const PortValue&)>& markOf)
{
    std::vector<std::pair<Mark, PortRef>> found;
    for (const PortValue& each : values)
        found.emplace_back(markOf(each), each.port);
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

bool isDegraded(const Port& one, const Port& other)
{
    const unsigned lanes = one.enabledLanes & other.enabledLanes;
    const unsigned speeds = one.enabledSpeeds & other.enabledSpeeds;
    const auto fastest = static_cast<Speed>(std::max<int>(static_cast<int>(std::bit_width(speeds)), 1) - 1);
    return one.isUp() && one.mode.megabits() > 0 &&
           (one.mode.lanes < static_cast<int>(std::bit_width(lanes)) - 1 ||
            laneMegabits(one.mode.speed) < laneMegabits(fastest));
}

Overlay stateOverlay(std::shared_ptr<const Topology> topology)
{
    return {.cable = [topology = std::move(topology)](PortView end) {
        const PortState state = end.port->state;
        if (state != PortState::Active && state != PortState::Unknown)
            return Mark{Ink::Error, 0, word(state), true};
        if (isDegraded(*end.port, *topology->port(end.port->peer).port))
            return Mark{Ink::Warning, 0, Text::tr("only %1").arg(modeText(end.port->mode)), true};
        return Mark();
    }};
}

Overlay speedOverlay(std::shared_ptr<const Topology> topology)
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
    for (const Cable& cable : topology->cables()) {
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

Overlay loadOverlay(const Topology& topology, std::span<const PortValue> bytesPerSecond)
{
    Overlay overlay = valueOverlay(bytesPerSecond, [&](const PortValue& each) {
        const PortView view = topology.port(each.port);
        const int megabits = view ? view.port->mode.megabits() : 0;
        if (megabits == 0)
            return Mark();
        const double share = std::clamp(each.value * 8 / 1e6 / megabits, 0.0, 1.0);
        return Mark{Ink::Heat, static_cast<float>(share), Text::tr("%1 % load").arg(qRound(share * 100))};
    });
    for (const int percent : {0, 25, 50, 75, 100})
        overlay.legend.push_back({{Ink::Heat, static_cast<float>(percent) / 100}, Text::tr("%1 %").arg(percent)});
    return overlay;
}

Overlay errorOverlay(std::span<const PortValue> errors)
{
    const auto heatOf = [](double count) { return static_cast<float>(std::min(1.0, 0.4 + std::log10(count) / 5)); };
    Overlay overlay = valueOverlay(errors, [&](const PortValue& each) {
        const int count = static_cast<int>(std::min(each.value, 2e9));
        return count < 1 ? Mark() : Mark{Ink::Heat, heatOf(count), Text::tr("%Ln error(s)", nullptr, count)};
    });
    for (const int count : {1, 30, 1000})
        overlay.legend.push_back({{Ink::Heat, heatOf(count)}, Text::tr("%Ln error(s)", nullptr, count)});
    return overlay;
}

} // namespace heddle::present
