// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/driver.h"

#include <cstring>
#include <netinet/in.h>

namespace heddle::labd {
namespace {

using labport::Verb;

// ibsim keeps the top 16 bits of a TID for itself.
constexpr wire::Field agentNumber{"Agent", 80, 16};
constexpr wire::Field tidHigh{"TransactionID", 64, 32};
constexpr wire::Field direction{"D", 32, 1};
constexpr wire::Field vendorOui{"OUI", 296, 24};
constexpr std::uint32_t gsiQKey = 0x80010000;
// Linux drops what arrives for a program that has this much unread.
constexpr std::size_t maxUnread = std::size_t{200'000} * 320;

template <typename T>
T copyOf(ByteView bytes)
{
    T value{};
    std::memcpy(&value, bytes.data(), std::min(bytes.size(), sizeof value));
    return value;
}

bool isReply(ByteView mad)
{
    return labport::isResponseMethod(wire::get<unsigned>(mad, mad::method));
}

bool hasOui(unsigned managementClass)
{
    return managementClass >= 0x30 && managementClass <= 0x4f;
}

bool isValid(const ib_user_mad_reg_req2& claim)
{
    if (claim.qpn > 1 || claim.rmpp_version > 1)
        return false;
    if (claim.mgmt_class == 0) // it only sends
        return claim.rmpp_version == 0;
    const bool smp = claim.mgmt_class == 0x01 || claim.mgmt_class == 0x81;
    return (smp || claim.mgmt_class < 0x50) && smp == (claim.qpn == 0) && claim.mgmt_class_version < 0x83 &&
           (claim.rmpp_version == 0 || labport::isRmppClass(claim.mgmt_class)) &&
           (!hasOui(claim.mgmt_class) || claim.oui != 0);
}

} // namespace

Driver::Driver(Loop& loop, Network& network, Medium& medium) : m_loop(loop), m_network(network), m_medium(medium)
{
    m_own.number = m_lastAgent;
    m_agents[m_own.number] = &m_own;
    medium.deliver = [this](Node& node, Packet packet) { receive(node, std::move(packet)); };
}

void Driver::accept(const std::shared_ptr<Stream>& requests, bool isManager)
{
    const auto device = m_devices.insert(m_devices.end(), {.requests = requests, .isManager = isManager});
    requests->read([this, device](ByteView input) { return handle(*device, input); },
                   [this, device] {
                       close(*device);
                       m_devices.erase(device);
                   });
}

std::size_t Driver::handle(Device& device, ByteView input)
{
    if (input.size() < sizeof(labport::Request))
        return 0;
    const auto request = copyOf<labport::Request>(input);
    const ByteView payload = slice(input, sizeof request, request.size);
    if (payload.size() < request.size)
        return 0;
    const std::int32_t result = payload.empty() ? -EINVAL : perform(device, request.verb, payload);
    if (request.verb != Verb::Send)
        device.requests->write(&result, sizeof result);
    return sizeof request + request.size;
}

int Driver::perform(Device& device, Verb verb, ByteView payload)
{
    if (verb == Verb::OpenMad || verb == Verb::OpenSm)
        return device.node ? -EINVAL : open(device, Guid(copyOf<std::uint64_t>(payload)), verb == Verb::OpenSm);
    if (!device.received)
        return -EINVAL;
    if (verb == Verb::Register)
        return addAgent(device, copyOf<ib_user_mad_reg_req2>(payload));
    const auto id = copyOf<std::uint32_t>(payload);
    if (id >= labport::maxAgents || !device.agents[id])
        return -EINVAL;
    if (verb != Verb::Unregister)
        return send(device, payload);
    removeAgent(device.agents[id]);
    return 0;
}

int Driver::open(Device& device, Guid guid, bool asSm)
{
    Node* node = m_network.byGuid(guid);
    if (!node || !node->canRunPrograms())
        return -ENODEV;
    if (asSm && node->isSm)
        return -EAGAIN;
    if (!m_medium.attach(*node))
        return -EBUSY;
    device.node = node;
    device.isSm = asSm;
    ++node->openDevices;
    if (asSm)
        markAsSm(*node, true);
    else
        device.received = std::make_shared<Stream>(m_loop, device.requests->takeAttachment());
    return m_network.type == FabricType::OmniPath ? mad::opaSize : mad::ibSize;
}

void Driver::close(Device& device)
{
    for (auto& agent : device.agents) {
        if (agent)
            removeAgent(agent);
    }
    if (device.isSm)
        markAsSm(*device.node, false);
    if (device.node)
        --device.node->openDevices;
}

void Driver::markAsSm(Node& node, bool isSm)
{
    node.isSm = isSm;
    m_medium.portChanged(node.home());
    m_medium.raiseTrap(node.home(), 144);
}

Driver::Agent* Driver::claimant(const Node& node, const ib_user_mad_reg_req2& wanted) const
{
    for (const Device& device : m_devices) {
        if (device.node != &node)
            continue;
        for (const auto& agent : device.agents) {
            if (!agent)
                continue;
            const ib_user_mad_reg_req2& held = agent->claim;
            if (held.mgmt_class != 0 && held.mgmt_class == wanted.mgmt_class &&
                held.mgmt_class_version == wanted.mgmt_class_version &&
                (!hasOui(held.mgmt_class) || held.oui == wanted.oui) &&
                ((held.method_mask[0] & wanted.method_mask[0]) | (held.method_mask[1] & wanted.method_mask[1])) != 0)
                return agent.get();
        }
    }
    return nullptr;
}

int Driver::addAgent(Device& device, const ib_user_mad_reg_req2& claim)
{
    const auto free = std::ranges::find_if(device.agents, [](const auto& agent) { return !agent; });
    if (free == device.agents.end())
        return -ENOMEM;
    if (!isValid(claim) || claimant(*device.node, claim))
        return -EINVAL;
    do
        ++m_lastAgent;
    while (m_lastAgent == 0 || m_agents.contains(m_lastAgent));
    *free = std::make_unique<Agent>(Agent{.device = &device, .claim = claim, .number = m_lastAgent});
    m_agents[m_lastAgent] = free->get();
    return static_cast<int>((*free)->claim.id = static_cast<std::uint32_t>(free - device.agents.begin()));
}

void Driver::removeAgent(std::unique_ptr<Agent>& agent)
{
    for (const auto& [transaction, pending] : agent->pending)
        m_loop.cancel(pending.timer);
    m_agents.erase(agent->number);
    agent.reset();
}

std::size_t Driver::segmentSize(ByteView mad) const
{
    const bool jumbo = m_network.type == FabricType::OmniPath && wire::get(mad, mad::baseVersion) == mad::opaVersion;
    return jumbo ? mad::opaSize : mad::ibSize;
}

void Driver::pad(Bytes& mad) const
{
    if (segmentSize(mad) == mad::ibSize)
        mad.resize(mad::ibSize);
}

int Driver::send(Device& device, ByteView message)
{
    const auto header = copyOf<ib_user_mad_hdr>(message);
    const ByteView bytes = slice(message, sizeof header);
    if (bytes.size() < mad::headerSize)
        return -EINVAL;
    Agent& agent = *device.agents[header.id];
    const Port& port = device.node->home();
    const bool directed = labport::startsDirected(bytes.data(), bytes.size());
    Packet packet{.mad = Bytes(bytes.begin(), bytes.end()),
                  .source = directed ? Lid(permissiveLid) : port.lid,
                  .destination = Lid(directed ? permissiveLid : ntohs(header.lid)),
                  .sl = header.sl,
                  .key = header.pkey_index < port.keys.size() ? port.keys[header.pkey_index] : PKey(),
                  .fromManager = device.isManager};
    const bool reply = isReply(bytes);
    if (!reply)
        wire::set(packet.mad, tidHigh, agent.number);
    const Transaction transaction{wire::get(packet.mad, mad::tid),
                                  bytes[1] | (reply ? packet.destination.value << 8 | 1U << 31 : 0)};
    if (agent.pending.contains(transaction) && (agent.reassembles() || !rmpp::isActive(bytes)))
        return -EINVAL;

    if (!device.isManager) {
        ++statistics.sent[{bytes[1], bytes[3]}];
        statistics.pKeyMismatches += mad::classOf(bytes) == mad::Class::Sa && packet.key.base() != defaultPKey;
    } else if (mad::isSmp(bytes)) {
        m_lastManagerSmp = Clock::now();
    }
    // No node has a queue pair beyond the two for management.
    if (!mad::isSmp(bytes) && ntohl(header.qpn) != 1)
        packet.destination = Lid();
    launch(agent, transaction,
           {.packet = std::move(packet),
            .from = device.node,
            .header = header,
            .timeout = std::chrono::milliseconds(header.timeout_ms),
            .retriesLeft = reply && rmpp::isActive(bytes) ? 0 : header.retries});
    return 0;
}

void Driver::request(Node& from, Packet packet, Clock::duration timeout, int retries, Reply reply)
{
    packet.source = from.home().lid;
    wire::set(packet.mad, tidHigh, m_own.number);
    wire::set(packet.mad, mad::tidLow, ++m_lastOwnTid);
    const Transaction transaction{wire::get(packet.mad, mad::tid), packet.mad[1]};
    launch(m_own, transaction,
           {.packet = std::move(packet),
            .from = &from,
            .timeout = timeout,
            .retriesLeft = static_cast<std::uint32_t>(retries),
            .reply = std::move(reply)});
}

void Driver::launch(Agent& agent, Transaction transaction, Pending pending)
{
    transmit(agent, *pending.from, pending.packet);
    if (pending.timeout == Clock::duration::zero())
        return;
    if (const auto [entry, added] = agent.pending.emplace(transaction, std::move(pending)); added)
        arm(agent, transaction, entry->second);
}

void Driver::arm(Agent& agent, Transaction transaction, Pending& pending)
{
    pending.timer = m_loop.after(pending.timeout, [this, &agent, transaction] { expire(agent, transaction); });
}

void Driver::expire(Agent& agent, Transaction transaction)
{
    if (Pending& waiting = agent.pending.at(transaction); waiting.retriesLeft > 0) {
        --waiting.retriesLeft;
        transmit(agent, *waiting.from, waiting.packet);
        arm(agent, transaction, waiting);
        return;
    }
    Pending pending = std::move(agent.pending.extract(transaction).mapped());
    if (pending.reply) {
        pending.reply({});
        return;
    }
    pending.header.status = ETIMEDOUT;
    pending.header.reserved[labport::endsRequest] = !isReply(pending.packet.mad);
    enqueue(agent, pending.header, slice(pending.packet.mad, 0, mad::headerSize));
}

void Driver::transmit(const Agent& agent, Node& from, const Packet& packet)
{
    const bool fromClient = agent.device && !packet.fromManager;
    if (!packet.destination || (fromClient && m_loss > 0 && std::bernoulli_distribution(m_loss)(m_random)))
        return;
    if (const Port* target = m_network.destination(from, packet)) {
        Node& node = *target->node;
        if (fromClient ? node.mutedToClients : node.mutedToManagers)
            return;
        if (m_services.contains(mad::classOf(packet.mad)) && !m_medium.attach(node))
            return;
    }
    if (!agent.reassembles() || !rmpp::isActive(packet.mad)) {
        Packet single = packet;
        pad(single.mad);
        m_medium.transmit(from, std::move(single));
        return;
    }
    const std::size_t size = segmentSize(packet.mad);
    for (Bytes& segment : rmpp::split(packet.mad, size, size == mad::ibSize)) {
        m_medium.transmit(
            from, {std::move(segment), packet.source, packet.destination, packet.sl, packet.key, packet.fromManager});
    }
}

void Driver::answer(Node& node, const Packet& request, Bytes reply)
{
    if (reply.empty())
        return;
    pad(reply);
    const Port& port = node.home();
    const int index = port.keyIndex(request.key);
    const Lid source = request.source.value == permissiveLid ? request.source : port.lid;
    m_medium.transmit(
        node, {std::move(reply), source, request.source, request.sl, index < 0 ? request.key : port.keys[index]});
}

Driver::Agent* Driver::addressee(Node& node, const Packet& packet)
{
    if (isReply(packet.mad)) {
        const auto found = m_agents.find(wire::get<std::uint16_t>(packet.mad, agentNumber));
        const bool here = found != m_agents.end() && (!found->second->device || found->second->device->node == &node);
        return here ? found->second : nullptr;
    }
    ib_user_mad_reg_req2 wanted{.mgmt_class = packet.mad[1],
                                .mgmt_class_version = packet.mad[2],
                                .oui = wire::get<std::uint32_t>(packet.mad, vendorOui)};
    wanted.method_mask[packet.mad[3] / 64] = std::uint64_t{1} << packet.mad[3] % 64;
    return claimant(node, wanted);
}

void Driver::answerUnclaimed(Node& node, const Packet& packet)
{
    const mad::Method method = mad::methodOf(packet.mad);
    if (const auto service = m_services.find(mad::classOf(packet.mad)); service != m_services.end()) {
        answer(node, packet, service->second(node, packet));
    } else if (method == mad::Method::Get || method == mad::Method::Set) {
        Bytes reply = packet.mad;
        wire::set(reply, mad::method, static_cast<unsigned>(mad::Method::GetResp));
        wire::set(reply, mad::status, mad::statusUnsupported);
        wire::set(reply, direction, mad::classOf(reply) == mad::Class::DirectedSmp);
        answer(node, packet, std::move(reply));
    }
}

// True when `packet` has become a whole message.
bool Driver::reassemble(Node& node, Packet& packet)
{
    if (!rmpp::isData(packet.mad))
        return false;
    const auto entry = m_reassemblies.try_emplace({&node, packet.source, wire::get(packet.mad, mad::tid)}).first;
    rmpp::Reassembly& reassembly = entry->second;
    if (!reassembly.add(packet.mad, segmentSize(packet.mad))) {
        m_reassemblies.erase(entry);
        return false;
    }
    answer(node, packet, reassembly.acknowledgement(packet.mad));
    if (!reassembly.isComplete())
        return false;
    packet.mad = reassembly.takeMessage();
    m_reassemblies.erase(entry);
    return true;
}

void Driver::receive(Node& node, Packet packet)
{
    const std::uint64_t version = wire::get(packet.mad, mad::baseVersion);
    if (packet.mad.size() < mad::headerSize || (version != 1 && segmentSize(packet.mad) == mad::ibSize))
        return;
    const bool reply = isReply(packet.mad);
    Agent* agent = addressee(node, packet);
    if (!agent) {
        if (!reply)
            answerUnclaimed(node, packet);
        return;
    }
    if (reply)
        wire::set(packet.mad, tidHigh, agent->number);
    const bool segment = rmpp::isActive(packet.mad);
    const auto pending = agent->pending.find({wire::get(packet.mad, mad::tid), packet.mad[1]});
    const bool awaited = reply && pending != agent->pending.end();
    if (segment && agent->reassembles()) {
        // Once a long reply has begun, its request is not sent again.
        if (awaited && rmpp::segmentNumber(packet.mad) % 64 == 1) {
            m_loop.cancel(pending->second.timer);
            arm(*agent, pending->first, pending->second);
        }
        if (!reassemble(node, packet))
            return;
    } else if (segment && agent->claim.rmpp_version == 0 && rmpp::isData(packet.mad) &&
               rmpp::segmentNumber(packet.mad) > 1) {
        return; // a real sender would wait for the first one's acknowledgement
    }
    // An agent that runs RMPP itself gets the segments that match no request, too.
    if (reply && !awaited && (!segment || agent->reassembles() || !agent->device))
        return;

    if (awaited) {
        m_loop.cancel(pending->second.timer);
        const Reply own = std::move(pending->second.reply);
        agent->pending.erase(pending);
        if (own) {
            own(packet.mad);
            return;
        }
    }
    const bool smp = mad::isSmp(packet.mad);
    const Port& port = node.home();
    ib_user_mad_hdr header{.qpn = htonl(smp ? 0 : 1),
                           .qkey = htonl(smp ? 0 : gsiQKey),
                           .lid = htons(static_cast<std::uint16_t>(packet.source.value)),
                           .sl = packet.sl,
                           .pkey_index = static_cast<std::uint16_t>(std::max(0, port.keyIndex(packet.key)))};
    header.reserved[labport::endsRequest] = awaited;
    enqueue(*agent, header, packet.mad);
}

void Driver::enqueue(Agent& agent, ib_user_mad_hdr header, ByteView mad)
{
    Stream& queue = *agent.device->received;
    if (header.status == 0 && queue.unsent() > maxUnread)
        return;
    header.id = agent.claim.id;
    header.length = static_cast<std::uint32_t>(sizeof header + mad.size());
    queue.write(&header, sizeof header);
    queue.write(mad.data(), mad.size());
}

bool Driver::managerIsQuiet(Clock::duration period) const
{
    return Clock::now() - m_lastManagerSmp >= period && std::ranges::none_of(m_agents, [](const auto& entry) {
               const Agent& agent = *entry.second;
               return agent.device && agent.device->isManager && agent.claim.qpn == 0 && !agent.pending.empty();
           });
}

} // namespace heddle::labd
