// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/ib/medium.h"

#include "wire/ib/notice.h"
#include "wire/ib/sa.h"
#include "wire/ib/smp.h"

namespace heddle::labd::ib {
namespace {

using namespace wire::ib;
using wire::Field;
using wire::get;
using wire::set;

constexpr std::size_t dataOffset = smp::data.bit / 8; // in performance MADs too
constexpr unsigned mtu4096 = 5;

constexpr Field mKey = fieldOf(portInfo::layout, "M_Key");
constexpr Field violations = fieldOf(portInfo::layout, "M_KeyViolations");
constexpr Field masterLid = fieldOf(portInfo::layout, "MasterSMLID");
constexpr Field masterSl = fieldOf(portInfo::layout, "MasterSMSL");
constexpr Field forgotten[] = {mKey,
                               fieldOf(portInfo::layout, "M_KeyLeasePeriod"),
                               portInfo::protectBits,
                               portInfo::neighborMtu,
                               masterSl,
                               portInfo::vlHighLimit,
                               portInfo::enforceInbound,
                               portInfo::enforceOutbound,
                               violations,
                               fieldOf(portInfo::layout, "SubnetTimeOut")};

constexpr std::uint16_t guidInfoId = 0x14;
constexpr Field firstGuid{"GUID", 0, 64};

constexpr std::uint16_t portCountersId = 0x12;
constexpr std::uint16_t extendedCountersId = 0x1d;
constexpr Field portSelect{"PortSelect", 8, 8};
constexpr Field counterSelect{"CounterSelect", 16, 16};
constexpr Field counterSelect2{"CounterSelect2", 144, 8};
// In the order of their CounterSelect bits (IBA 16.1.3.5, 16.1.4.11).
constexpr Field portCounters[] = {{"SymbolErrorCounter", 32, 16},
                                  {"LinkErrorRecoveryCounter", 48, 8},
                                  {"LinkDownedCounter", 56, 8},
                                  {"PortRcvErrors", 64, 16},
                                  {"PortRcvRemotePhysicalErrors", 80, 16},
                                  {"PortRcvSwitchRelayErrors", 96, 16},
                                  {"PortXmitDiscards", 112, 16},
                                  {"PortXmitConstraintErrors", 128, 8},
                                  {"PortRcvConstraintErrors", 136, 8},
                                  {"LocalLinkIntegrityErrors", 152, 4},
                                  {"ExcessiveBufferOverrunErrors", 156, 4},
                                  {"VL15Dropped", 176, 16},
                                  {"PortXmitData", 192, 32},
                                  {"PortRcvData", 224, 32},
                                  {"PortXmitPkts", 256, 32},
                                  {"PortRcvPkts", 288, 32},
                                  {"PortXmitWait", 320, 32}};
constexpr Field extendedCounters[] = {
    {"PortXmitData", 64, 64}, {"PortRcvData", 128, 64}, {"PortXmitPkts", 192, 64}, {"PortRcvPkts", 256, 64}};

void addSaturating(std::span<std::uint8_t> data, const Field& field, std::uint64_t count)
{
    const std::uint64_t now = get(data, field);
    set(data, field, now + std::min(count, (~std::uint64_t{0} >> (64 - field.width)) - now));
}

void addPlantedCounts(Node& node, Bytes& reply, bool wasSet)
{
    const std::uint64_t attribute = get(reply, mad::attribute);
    if (attribute != portCountersId && attribute != extendedCountersId)
        return;
    const auto data = std::span(reply).subspan(dataOffset);
    const auto fields = attribute == portCountersId ? std::span<const Field>(portCounters) : extendedCounters;
    const std::uint64_t cleared = wasSet ? get(data, counterSelect) | get(data, counterSelect2) << 16 : 0;
    const std::uint64_t selected = get(data, portSelect);
    for (Port& port : node.ports) {
        if (port.counters.empty() || (selected != port.number && selected != 0xff))
            continue;
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const auto counter = port.counters.find(fields[i].name);
            if (counter == port.counters.end())
                continue;
            if (cleared >> i & 1)
                counter->second.set(0);
            addSaturating(data, fields[i], counter->second.value());
        }
    }
}

// Every port of ibsim claims 12x and HDR, so each link would look degraded. Here only one at 1x is.
void limitAbilities(LinkMode mode, std::span<std::uint8_t> info)
{
    static constexpr Field widths[] = {fieldOf(portInfo::layout, "LinkWidthSupported"), portInfo::linkWidthEnabled};
    static constexpr Field speeds[] = {fieldOf(portInfo::layout, "LinkSpeedSupported"), portInfo::linkSpeedEnabled};
    static constexpr Field extended[] = {fieldOf(portInfo::layout, "LinkSpeedExtSupported"),
                                         portInfo::linkSpeedExtEnabled};
    const auto limit = [info](std::span<const Field> fields, unsigned mask) {
        for (const Field& field : fields)
            set(info, field, get(info, field) & mask);
    };
    const auto upTo = [mode](Speed slowest) {
        return mode.speed < slowest ? 0 : (2U << (static_cast<int>(mode.speed) - static_cast<int>(slowest))) - 1;
    };
    limit(widths, mode.lanes == 2 ? 0x11 : mode.lanes <= 4 ? 0x13 : mode.lanes == 8 ? 0x17 : 0x1f);
    if (mode.lanes == 1)
        set(info, portInfo::linkWidthEnabled, 0x13);
    limit(speeds, upTo(Speed::Sdr));
    limit(extended, upTo(Speed::Fdr));
}

// The port that a PortInfo's modifier names.
Port* namedPort(Port& target, ByteView mad)
{
    const std::uint64_t number = get(mad, mad::modifier) & 0xff;
    if (number == 0 && !target.node->isSwitch())
        return &target;
    return number < target.node->ports.size() ? &target.node->ports[number] : nullptr;
}

Bytes noticeAbout(Port& about, int trap)
{
    const Port& end = about.endPort();
    const bool fromManager = trap >= 64 && trap <= 67;
    Bytes bytes(notice::layout.size);
    set(bytes, notice::isGeneric, 1);
    set(bytes, notice::type, fromManager ? 3 : trap >= 256 ? 2 : trap >= 144 ? 4 : 1);
    set(bytes, fieldOf(notice::layout, "ProducerType"), fromManager ? 4 : static_cast<int>(about.node->type));
    set(bytes, notice::trapNumber, trap);
    set(bytes, notice::issuerLid, (fromManager ? end.smLid : end.lid).value);
    wire::setGid(bytes, fieldOf(notice::layout, "IssuerGID"), end.gid());
    if (trap == 64 || trap == 65)
        wire::setGid(bytes, notice::gid, end.gid());
    else if (fromManager)
        wire::setGid(bytes, notice::gid, ipv4Group(defaultPKey, end.lid.value));
    else
        set(bytes, trap == 128 ? notice::switchLid : notice::lid, end.lid.value);
    if (trap >= 129 && trap <= 131)
        set(bytes, notice::port, about.number);
    else if (trap == 144)
        set(bytes, notice::capabilityMask, end.capabilities | (about.node->isSm ? portInfo::isSm : 0));
    else if (trap == 145)
        set(bytes, notice::systemImageGuid, about.node->systemGuid.value);
    else if (trap >= 257 && trap <= 259)
        set(bytes, notice::otherLid, end.smLid.value);
    return bytes;
}

} // namespace

InfiniBand::InfiniBand(Loop& loop, Network& network, const lab::Options& options)
    : m_network(network), m_simulator(loop, [this](Node& node, Packet packet,
                                                   Simulator::Tag tag) { receive(node, std::move(packet), tag); }),
      m_perPortKeys(options.mKey != 0 && options.perPortKeys)
{
    for (Node& node : network.nodes) {
        for (Port& port : node.ports) {
            port.info.resize(portInfo::layout.size);
            set(port.info, portInfo::neighborMtu, mtu4096);
            if (m_perPortKeys && &port.endPort() == &port)
                set(port.info, mKey, (options.mKey ^ port.guid().value * 0x9e3779b97f4a7c15) | 1);
            if (!node.isSwitch()) {
                port.keys.resize(64);
                port.keys[0] = defaultPKey.full();
            }
        }
    }
}

Result<> InfiniBand::start(const QString& folder, std::function<void()> ready)
{
    return m_simulator.start(m_network, folder, std::move(ready));
}

void InfiniBand::cableChanged(Port& port)
{
    for (Port* end : {&port, port.cabledTo})
        end->counters["LinkDownedCounter"].add(port.plugged ? 0 : 1);
    m_simulator.setLink(port);
}

void InfiniBand::transmit(Node& from, Packet packet)
{
    Simulator::Tag tag;
    const bool smp = mad::isSmp(packet.mad);
    const bool isSet = mad::methodOf(packet.mad) == mad::Method::Set;
    const bool forAgent = (smp || mad::classOf(packet.mad) == mad::Class::Performance) &&
                          (isSet || mad::methodOf(packet.mad) == mad::Method::Get);
    if (Port* target = forAgent ? m_network.destination(from, packet) : nullptr) {
        if (smp && !admits(*target, packet))
            return;
        if (smp && isSet && get(packet.mad, mad::attribute) == portInfo::layout.id) {
            if (Port* port = namedPort(*target, packet.mad))
                rememberPortInfo(*port, wire::bytesOf(packet.mad, smp::data));
            // The manager writes back the widths that it read, which would heal a link at 1x.
            if (packet.fromManager)
                set(packet.mad, wire::shifted(portInfo::linkWidthEnabled, dataOffset), 0);
        }
        tag = {.target = static_cast<std::uint32_t>(target->node->index + 1),
               .targetPort = target->number,
               .isSet = isSet};
    }
    m_simulator.send(from, packet, tag);
}

// IBA 14.2.4. This OpenSM cannot deal out keys by port, so there the ports keep theirs and take its word.
bool InfiniBand::admits(Port& target, const Packet& request)
{
    Port& end = target.endPort();
    const std::uint64_t key = get(end.info, mKey);
    if (key == 0 || key == get(request.mad, smp::mKey) || (m_perPortKeys && request.fromManager) ||
        (mad::methodOf(request.mad) == mad::Method::Get && get(end.info, portInfo::protectBits) < 2))
        return true;
    mKeyViolations += !request.fromManager;
    addSaturating(end.info, violations, 1);
    Bytes bytes = noticeAbout(end, 256);
    constexpr wire::Layout details = notice::detailsOf(256);
    set(bytes, notice::lid, request.source.value);
    set(bytes, fieldOf(details, "METHOD"), get(request.mad, mad::method));
    set(bytes, fieldOf(details, "ATTRIBUTEID"), get(request.mad, mad::attribute));
    set(bytes, fieldOf(details, "ATTRIBUTEMODIFIER"), get(request.mad, mad::modifier));
    set(bytes, fieldOf(details, "MKEY"), get(request.mad, smp::mKey));
    sendTrap(end, bytes);
    return false;
}

void InfiniBand::rememberPortInfo(Port& port, ByteView wanted)
{
    for (const Field& field : forgotten) {
        if (field.bit != mKey.bit || (!m_perPortKeys && &port.endPort() == &port))
            set(port.info, field, get(wanted, field));
    }
}

void InfiniBand::receive(Node& node, Packet packet, Simulator::Tag tag)
{
    if (mad::isResponse(packet.mad) && tag.target != 0 && mad::statusOf(packet.mad) == 0) {
        Node& target = m_network.nodes.at(tag.target - 1);
        if (mad::isSmp(packet.mad))
            finishSmp(target.ports.at(tag.targetPort), packet.mad, tag.isSet);
        else
            addPlantedCounts(target, packet.mad, tag.isSet);
    }
    deliver(node, std::move(packet));
}

void InfiniBand::finishSmp(Port& target, Bytes& reply, bool wasSet)
{
    const auto data = std::span(reply).subspan(dataOffset, smp::data.width / 8);
    const Node& node = *target.node;
    switch (get(reply, mad::attribute)) {
    case nodeDescription::layout.id:
        std::ranges::fill(data, 0);
        std::ranges::copy(node.description.left(std::ssize(data)), data.begin());
        break;
    // ibsim numbers a port's GUID from its node's, whatever its file says. These two are all that reveal it.
    case nodeInfo::layout.id: set(data, nodeInfo::portGuid, target.endPort().guid().value); break;
    case guidInfoId:
        if (get(reply, mad::modifier) == 0)
            set(data, firstGuid, target.endPort().guid().value);
        break;
    case switchInfo::layout.id:
        set(data, fieldOf(switchInfo::layout, "InboundEnforcementCap"), 1);
        set(data, fieldOf(switchInfo::layout, "OutboundEnforcementCap"), 1);
        break;
    case portInfo::layout.id:
        if (Port* port = namedPort(target, reply)) {
            const Bytes& end = target.endPort().info;
            finishPortInfo(*port, data,
                           wasSet || get(end, portInfo::protectBits) != 1 || get(end, mKey) == get(reply, smp::mKey));
        }
        break;
    case pkeyTable::layout.id: {
        const std::size_t first = (get(reply, mad::modifier) & 0xffff) * pkeyTable::entries;
        if (!wasSet || first >= target.keys.size())
            break;
        for (std::size_t i = 0; i < pkeyTable::entries; ++i)
            target.keys[first + i] = get<PKey>(data, wire::nth(pkeyTable::entry, i));
        portChanged(target);
        break;
    }
    default: break;
    }
}

void InfiniBand::finishPortInfo(Port& port, std::span<std::uint8_t> info, bool showKey)
{
    for (const Field& field : forgotten)
        set(info, field, get(port.info, field));
    if (!showKey)
        set(info, mKey, 0);
    set(info, portInfo::mtuCap, mtu4096);
    limitAbilities(port.mode, info);
    if (&port.endPort() != &port)
        return;
    const auto now = [&port] { return std::tuple(port.lid, port.lmc, port.smLid, port.smSl, port.state); };
    const auto before = now();
    port.capabilities = get<std::uint32_t>(info, portInfo::capabilityMask);
    if (port.node->isSm && port.number == 1)
        set(info, portInfo::capabilityMask, port.capabilities | portInfo::isSm);
    m_network.assignLid(port, get<Lid>(info, portInfo::lid), get<std::uint8_t>(info, portInfo::lmc));
    port.smLid = get<Lid>(info, masterLid);
    port.smSl = get<std::uint8_t>(info, masterSl);
    if (port.plugged) // else the answer has crossed an unplug
        port.state = std::min(get<PortState>(info, portInfo::portState), PortState::Active);
    if (now() != before)
        portChanged(port);
}

// ibsim lets only its clients send, so the traps that it cannot raise go straight to the manager's node.
void InfiniBand::sendTrap(Port& from, ByteView notice)
{
    const Port& end = from.endPort();
    Port* manager = m_network.byLid(end.smLid);
    if (!manager || !end.lid || !end.plugged)
        return;
    Bytes trap = mad::make({.managementClass = mad::Class::Smp,
                            .version = 1,
                            .verb = mad::Method::Trap,
                            .attributeId = notice::layout.id});
    set(trap, mad::tidLow, ++m_lastTrap);
    wire::setBytes(trap, smp::data, notice);
    deliver(*manager->node, {std::move(trap), end.lid, end.smLid});
}

void InfiniBand::raiseTrap(Port& about, int trap)
{
    sendTrap(about, noticeAbout(about, trap));
}

void InfiniBand::descriptionChanged(Node& node)
{
    Bytes bytes = noticeAbout(node.home(), 144);
    set(bytes, notice::otherLocalChanges, 1);
    set(bytes, notice::descriptionChanged, 1);
    sendTrap(node.home(), bytes);
}

Bytes InfiniBand::report(Port& about, int trap) const
{
    Bytes bytes = mad::make({.managementClass = mad::Class::Sa,
                             .version = sa::classVersion,
                             .verb = mad::Method::Report,
                             .attributeId = notice::layout.id});
    std::ranges::copy(noticeAbout(about, trap), bytes.begin() + sa::headerSize);
    return bytes;
}

std::vector<std::string_view> InfiniBand::counterNames() const
{
    std::vector<std::string_view> names;
    for (const Field& counter : portCounters)
        names.emplace_back(counter.name);
    return names;
}

} // namespace heddle::labd::ib
