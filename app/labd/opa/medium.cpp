// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/opa/medium.h"

#include "wire/ib/sa.h"
#include "wire/ib/smp.h"

namespace heddle::labd::opa {
namespace {

using wire::get;
using wire::set;

constexpr std::uint16_t noticeId = 0x02;
constexpr std::uint16_t smInfoId = 0x20;
constexpr std::size_t noticeData = 32;
constexpr std::size_t lidRoutedData = 32;
constexpr std::size_t directedData = 176;
constexpr int maxHops = 63;
// opa-fm lets changes gather before it sweeps.
constexpr auto longestHoldDown = 3s;

Bytes noticeAbout(Port& about, int trap)
{
    const Port& end = about.endPort();
    const bool fromManager = trap >= 64 && trap <= 67;
    Bytes notice(96);
    set(notice, at(0, 1), 0x80 | (fromManager ? 4 : trap >= 256 ? 2 : trap >= 144 ? 4 : 1));
    set(notice, at(1, 3), fromManager ? 4 : static_cast<int>(about.node->type));
    set(notice, at(4, 2), trap);
    set(notice, at(8, 4), (fromManager ? end.smLid : end.lid).value);
    wire::setGid(notice, at(16, 16), end.gid());
    if (fromManager)
        wire::setGid(notice, at(noticeData, 16), trap < 66 ? end.gid() : ipv4Group(PKey(1), end.lid.value));
    else
        set(notice, at(noticeData + (trap == 145 ? 8 : 0), 4), end.lid.value);
    if (trap >= 129 && trap <= 131)
        set(notice, at(noticeData + 4, 1), about.number);
    else if (trap == 144)
        set(notice, at(noticeData + 4, 4), end.capabilities | (about.node->isSm ? 2 : 0));
    else if (trap == 145)
        set(notice, at(noticeData, 8), about.node->systemGuid.value);
    return notice;
}

// The one question in InfiniBand's format that a port answers. It is how programs tell that it is Omni-Path.
Outcome answerInIbFormat(Port& port, Bytes& request)
{
    namespace info = wire::ib::nodeInfo;
    if (!mad::isSmp(request) || mad::methodOf(request) != mad::Method::Get ||
        get(request, mad::attribute) != info::layout.id)
        return tl::unexpected(mad::statusUnsupported);
    const auto data = std::span(request).subspan(wire::ib::smp::data.bit / 8);
    const Node& node = *port.node;
    set(data, at(0, 2), 0x8080);
    set(data, info::nodeType, static_cast<unsigned>(node.type));
    set(data, info::numPorts, node.portCount());
    set(data, info::systemImageGuid, node.systemGuid.value);
    set(data, info::nodeGuid, node.guid.value);
    set(data, info::portGuid, port.guid().value);
    set(data, info::partitionCap, port.endPort().keys.size());
    set(data, info::deviceId, node.deviceId);
    set(data, info::localPortNum, port.number);
    set(data, info::vendorId, node.vendorId);
    return request.size();
}

} // namespace

OmniPath::OmniPath(Loop& loop, Network& network) : m_loop(loop), m_network(network), m_agents(network)
{
    m_agents.portChanged = [this](Port& port) { portChanged(port); };
    m_agents.bounced = [this](Port& port) { cableChanged(port); };
}

Result<> OmniPath::start(const QString&, std::function<void()> ready)
{
    m_loop.later(std::move(ready));
    return {};
}

// Later, so that no reply overtakes the driver's note of its request.
void OmniPath::transmit(Node& from, Packet packet)
{
    m_loop.later([this, &from, packet = std::move(packet)]() mutable { carry(from, std::move(packet)); });
}

Port* OmniPath::route(Node& from, Lid destination) const
{
    Port* target = m_network.byLid(destination);
    if (!target || target->node == &from)
        return target;
    Port* port = from.isSwitch() ? &from.home() : from.home().peer();
    for (int hop = 0; port && hop < maxHops; ++hop) {
        if (port->node == target->node)
            return port;
        port = port->node->isSwitch() ? m_agents.forward(*port->node, destination) : nullptr;
    }
    return nullptr;
}

void OmniPath::carry(Node& from, Packet packet)
{
    const bool byLid = packet.destination.value != permissiveLid;
    Port* arrival = byLid ? route(from, packet.destination) : &from.home();
    if (arrival && mad::classOf(packet.mad) == mad::Class::DirectedSmp && packet.mad[7] > 0)
        arrival = m_network.destination(from, packet);
    if (!arrival)
        return;
    const mad::Method method = mad::methodOf(packet.mad);
    const bool asks = method == mad::Method::Get || method == mad::Method::Set;
    const bool smp = mad::isSmp(packet.mad);
    const bool local = arrival->node == &from;
    // Every sweep starts at the manager's own node.
    if (packet.fromManager && smp && local && get(packet.mad, mad::attribute) == wire::ib::nodeInfo::layout.id)
        m_sweepExpectedUntil = {};
    if (!packet.fromManager && !smp && (method == mad::Method::Set || method == mad::Method::Delete) &&
        get(packet.mad, mad::attribute) == wire::ib::mcMemberRecord::layout.id)
        m_sweepExpectedUntil = Clock::now() + longestHoldDown;

    // Only a full management member may ask another node's agents.
    if (asks && (smp || mad::classOf(packet.mad) == mad::Class::Performance)) {
        if (packet.key != defaultPKey.full() && (!local || packet.key != defaultPKey))
            return;
        if (!smp || get(packet.mad, mad::attribute) != smInfoId) {
            answer(from, *arrival, std::move(packet));
            return;
        }
    }
    if (smp || (packet.key.isValid() && arrival->endPort().keyIndex(packet.key) >= 0))
        deliver(*arrival->node, std::move(packet));
}

void OmniPath::answer(Node& asker, Port& arrival, Packet packet)
{
    Bytes& bytes = packet.mad;
    const bool directed = mad::classOf(bytes) == mad::Class::DirectedSmp;
    Outcome outcome;
    if (get(bytes, mad::baseVersion) != mad::opaVersion) {
        outcome = answerInIbFormat(arrival, bytes);
    } else {
        const std::size_t offset = directed ? directedData : mad::isSmp(bytes) ? lidRoutedData : mad::headerSize;
        const std::size_t asked = std::max(bytes.size(), offset);
        bytes.resize(mad::opaSize);
        const Query query{arrival, mad::methodOf(bytes) == mad::Method::Set, get<std::uint16_t>(bytes, mad::attribute),
                          get<std::uint32_t>(bytes, mad::modifier), std::span(bytes).subspan(offset)};
        outcome = mad::isSmp(bytes) ? m_agents.answer(query) : answerPerformance(query);
        bytes.resize(outcome ? offset + (*outcome + 7) / 8 * 8 : asked);
    }
    set(bytes, mad::method, static_cast<unsigned>(mad::Method::GetResp));
    set(bytes, mad::status, (outcome ? 0 : outcome.error()) | (directed ? 0x8000 : 0));
    std::swap(packet.source, packet.destination);
    deliver(asker, std::move(packet));
}

void OmniPath::cableChanged(Port& port)
{
    for (Port* end : {&port, port.cabledTo}) {
        end->counters["LinkDowned"].add(port.plugged ? 0 : 1);
        m_agents.linkChanged(*end);
        if (end->node->isSwitch())
            raiseTrap(*end, 128);
    }
}

bool OmniPath::isBusy() const
{
    return Clock::now() < m_sweepExpectedUntil;
}

// A switch repeats a trap until it gets through, which is as soon as there is any path.
void OmniPath::sendTrap(Port& from, ByteView notice)
{
    const Port& end = from.endPort();
    Port* manager = m_network.byLid(end.smLid);
    const bool isolated = std::ranges::none_of(from.node->ports, &Port::peer);
    if (!manager || !end.lid || isolated)
        return;
    Bytes trap =
        mad::make({mad::opaVersion, mad::Class::Smp, mad::opaVersion, mad::Method::Trap, noticeId}, lidRoutedData);
    set(trap, mad::tidLow, ++m_lastTrap);
    trap.insert(trap.end(), notice.begin(), notice.end());
    m_sweepExpectedUntil = Clock::now() + longestHoldDown;
    deliver(*manager->node, {std::move(trap), end.lid, end.smLid});
}

void OmniPath::raiseTrap(Port& about, int trap)
{
    sendTrap(about, noticeAbout(about, trap));
}

void OmniPath::descriptionChanged(Node& node)
{
    Bytes notice = noticeAbout(node.home(), 144);
    set(notice, at(noticeData + 12, 2), 1);
    sendTrap(node.home(), notice);
}

// opa-fm's Reports end halfway through the notice's data.
Bytes OmniPath::report(Port& about, int trap) const
{
    Bytes bytes = mad::make({mad::opaVersion, mad::Class::Sa, mad::opaVersion, mad::Method::Report, noticeId},
                            wire::ib::sa::headerSize);
    const Bytes notice = noticeAbout(about, trap);
    bytes.insert(bytes.end(), notice.begin(), notice.begin() + 64);
    return bytes;
}

} // namespace heddle::labd::opa
