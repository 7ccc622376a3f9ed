// SPDX-License-Identifier: GPL-3.0-or-later
// The performance agent. Layouts are those of opa-fm's stl_pm.h. All traffic counts as VL 0's.
#include "app/labd/opa/agent.h"

namespace heddle::labd::opa {
namespace {

using tl::unexpected;
using wire::get;
using wire::set;

struct Kind {
    std::string_view name;
    int bytes = 8;
};

// In the order of every reply and of the mask that clears them.
constexpr Kind kinds[] = {{"PortXmitData"},
                          {"PortRcvData"},
                          {"PortXmitPkts"},
                          {"PortRcvPkts"},
                          {"PortMulticastXmitPkts"},
                          {"PortMulticastRcvPkts"},
                          {"PortXmitWait"},
                          {"SwPortCongestion"},
                          {"PortRcvFECN"},
                          {"PortRcvBECN"},
                          {"PortXmitTimeCong"},
                          {"PortXmitWastedBW"},
                          {"PortXmitWaitData"},
                          {"PortRcvBubble"},
                          {"PortMarkFECN"},
                          {"PortRcvConstraintErrors"},
                          {"PortRcvSwitchRelayErrors"},
                          {"PortXmitDiscards"},
                          {"PortXmitConstraintErrors"},
                          {"PortRcvRemotePhysicalErrors"},
                          {"LocalLinkIntegrityErrors"},
                          {"PortRcvErrors"},
                          {"ExcessiveBufferOverruns"},
                          {"FMConfigErrors"},
                          {"LinkErrorRecovery", 4},
                          {"LinkDowned", 4},
                          {"UncorrectableErrors", 1}};
constexpr auto dataKinds = std::span(kinds).first(15);
constexpr auto errorKinds = std::span(kinds).subspan(15);
constexpr const Kind& discards = kinds[17];
constexpr std::size_t selectionSize = 40; // a mask of 256 ports, and eight more bytes
constexpr std::uint16_t statusTooLarge = 0x0100;
constexpr std::uint16_t statusWrongCount = 0x0200;

std::uint64_t valueOf(const Port& port, const Kind& kind)
{
    const auto counter = port.counters.find(kind.name);
    return std::min(counter == port.counters.end() ? 0 : counter->second.value(),
                    ~std::uint64_t{0} >> (64 - 8 * kind.bytes));
}

void append(Bytes& reply, std::uint64_t value, int bytes)
{
    reply.resize(reply.size() + bytes);
    set(std::span(reply).last(bytes), at(0, bytes), value);
}

void append(Bytes& reply, const Port& port, std::span<const Kind> which)
{
    for (const Kind& kind : which)
        append(reply, valueOf(port, kind), kind.bytes);
}

void appendLanes(Bytes& reply, const Port& port, std::uint32_t lanes, bool data, bool errors)
{
    for (; lanes != 0; lanes &= lanes - 1) {
        const bool used = (lanes & 1) != 0;
        for (const Kind& kind : dataKinds) {
            if (data && !kind.name.starts_with("PortMulticast"))
                append(reply, used ? valueOf(port, kind) : 0, 8);
        }
        if (errors)
            append(reply, used ? valueOf(port, discards) : 0, 8);
    }
}

std::uint64_t linkQuality(const Port& port)
{
    return port.state == PortState::Down ? 0 : port.mode.lanes < 4 ? 3 : 5;
}

std::vector<Port*> selectedPorts(const Query& query)
{
    std::vector<Port*> ports;
    for (Port& port : query.arrival.node->ports) {
        if ((query.data[31 - port.number / 8] >> port.number % 8 & 1) != 0 &&
            (port.number > 0 || port.node->isSwitch()))
            ports.push_back(&port);
    }
    return ports;
}

Outcome finish(const Query& query, const Bytes& reply)
{
    if (reply.size() > query.data.size())
        return unexpected(statusTooLarge);
    std::ranges::copy(reply, query.data.begin());
    return reply.size();
}

Outcome portStatus(const Query& query)
{
    const Node& node = *query.arrival.node;
    if (query.count() != 1 || query.data[0] > node.portCount())
        return unexpected(statusBadValue);
    const Port& port = node.isSwitch() ? node.ports[query.data[0]] : query.arrival;
    const auto lanes = get<std::uint32_t>(query.data, at(4, 4));
    Bytes reply{port.number, 0, 0, 0};
    append(reply, lanes, 4);
    append(reply, port, kinds);
    append(reply, linkQuality(port), 1);
    append(reply, 0, 6);
    appendLanes(reply, port, lanes, true, true);
    return finish(query, reply);
}

Outcome clear(const Query& query)
{
    const std::uint64_t mask = get(query.data, at(32, 4));
    for (Port* port : selectedPorts(query)) {
        for (std::size_t i = 0; i < std::size(kinds); ++i) {
            if (mask >> (31 - i) & 1)
                port->counters[std::string(kinds[i].name)].set(0);
        }
    }
    return selectionSize;
}

template <typename Describe>
Outcome eachPort(const Query& query, Describe describe)
{
    const std::vector<Port*> ports = selectedPorts(query);
    if (ports.empty() || ports.size() != query.count())
        return unexpected(statusWrongCount);
    Bytes reply(query.data.begin(), query.data.begin() + selectionSize);
    for (const Port* port : ports) {
        append(reply, std::uint64_t{port->number} << 56, 8);
        describe(reply, *port, get<std::uint32_t>(query.data, at(32, 4)));
    }
    return finish(query, reply);
}

void describeData(Bytes& reply, const Port& port, std::uint32_t lanes)
{
    reply.back() = static_cast<std::uint8_t>(linkQuality(port));
    append(reply, port, dataKinds);
    std::uint64_t summary = 0;
    for (const Kind& kind : errorKinds)
        summary += std::min(valueOf(port, kind), ~summary);
    append(reply, summary, 8);
    appendLanes(reply, port, lanes, true, false);
}

void describeErrors(Bytes& reply, const Port& port, std::uint32_t lanes)
{
    append(reply, port, errorKinds);
    append(reply, 0, 7);
    appendLanes(reply, port, lanes, false, true);
}

} // namespace

Outcome answerPerformance(const Query& query)
{
    if (query.attribute == 0x44) // ErrorInfo: planted errors come with no details
        return eachPort(query, [](Bytes& reply, const Port&, std::uint32_t) { reply.resize(reply.size() + 64); });
    if (query.isSet)
        return query.attribute == 0x41 ? clear(query) : unexpected(mad::statusUnsupported);
    switch (query.attribute) {
    case 0x01: {
        Bytes classPortInfo{mad::opaVersion, mad::opaVersion, 0, 0, 0, 0, 0, 18};
        classPortInfo.resize(80);
        return finish(query, classPortInfo);
    }
    case 0x40: return portStatus(query);
    case 0x42: return eachPort(query, describeData);
    case 0x43: return eachPort(query, describeErrors);
    default: return unexpected(mad::statusUnsupported);
    }
}

std::vector<std::string_view> performanceCounters()
{
    std::vector<std::string_view> names;
    std::ranges::transform(kinds, std::back_inserter(names), &Kind::name);
    return names;
}

} // namespace heddle::labd::opa
