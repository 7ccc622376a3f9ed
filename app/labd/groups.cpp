// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/groups.h"

#include "wire/ib/sa.h"

namespace heddle::labd {
namespace {

namespace record = wire::ib::mcMemberRecord;
namespace sa = wire::ib::sa;

constexpr int window = 32;
constexpr std::uint16_t statusTooFewComponents = 0x0600;
constexpr std::uint64_t joinMask =
    1 << record::mgid.component | 1 << record::portGid.component | 1 << record::joinState.component;
// With the traffic class and the flow label.
constexpr std::uint64_t createMask =
    joinMask | 1 << record::qkey.component | 1 << 6 | 1 << record::pkey.component | 1 << record::sl.component | 1 << 13;
// With their selectors.
constexpr std::uint64_t limitsMask = 3 << (record::mtu.component - 1) | 3 << (record::rate.component - 1);

bool isIpoib(Gid mgid)
{
    return (mgid.high >> 32 & 0xdfff) == 0x401b;
}

PKey partitionOf(Gid mgid)
{
    return isIpoib(mgid) ? PKey(mgid.high >> 16).full() : defaultPKey.full();
}

bool isBroadcast(Gid mgid)
{
    return mgid == ipv4Group(partitionOf(mgid), 0xffffffff);
}

} // namespace

void Groups::rejoinAll(Node* proxy)
{
    m_broadcastRecords.clear();
    for (const Membership& membership : m_wanted) {
        if (membership.port->state == PortState::Active)
            submit({membership, proxy ? proxy : membership.port->node});
    }
}

void Groups::rejoin(Port& port, Node* proxy)
{
    for (const Membership& membership : m_wanted) {
        if (membership.port == &port)
            submit({membership, proxy ? proxy : port.node});
    }
}

void Groups::join(Membership membership, Node& sender, Done done)
{
    submit({.membership = membership,
            .sender = &sender,
            .done = [this, membership, done = std::move(done)](const Result<>& result) {
                if (result)
                    m_wanted.push_back(membership);
                done(result);
            }});
}

void Groups::leave(Membership membership, Node& sender, Done done)
{
    for (Membership& held : m_wanted) {
        if (held.port == membership.port && held.mgid == membership.mgid)
            held.joinState &= static_cast<std::uint8_t>(~membership.joinState);
    }
    std::erase_if(m_wanted, [](const Membership& held) { return held.joinState == 0; });
    submit({.membership = membership, .sender = &sender, .method = mad::Method::Delete, .done = std::move(done)});
}

Bytes Groups::compose(const Request& request) const
{
    Bytes bytes = mad::make({.managementClass = mad::Class::Sa,
                             .version = sa::classVersion,
                             .verb = request.method,
                             .attributeId = record::layout.id});
    const auto data = std::span(bytes).subspan(sa::headerSize);
    const Membership& membership = request.membership;
    std::uint64_t mask = request.creating ? createMask : joinMask;
    if (request.creating) {
        const PKey key = partitionOf(membership.mgid);
        wire::set(data, record::qkey, 0x0b1b);
        wire::set(data, record::pkey, key.value);
        if (const auto model = m_broadcastRecords.find(key); model != m_broadcastRecords.end()) {
            std::ranges::copy(model->second, data.begin());
            wire::set(data, record::mlid, 0);
            mask |= limitsMask;
        }
    }
    wire::setGid(data, record::mgid, membership.mgid);
    wire::setGid(data, record::portGid, membership.port->gid());
    wire::set(data, record::joinState, membership.joinState);
    wire::set(bytes, sa::componentMask, mask);
    return bytes;
}

void Groups::submit(Request request)
{
    m_queue.push_back(std::move(request));
    pump();
}

void Groups::pump()
{
    for (; m_inFlight < window && !m_queue.empty(); m_queue.pop_front()) {
        Request& request = m_queue.front();
        // Like IPoIB, it joins the broadcast group first and then offers that group's values with every other join.
        const Gid mgid = request.membership.mgid;
        if (isIpoib(mgid) && !isBroadcast(mgid) && request.method == mad::Method::Set) {
            const bool known = m_broadcastRecords.contains(partitionOf(mgid));
            if (!known && m_inFlight > 0)
                return;
            request.creating |= known;
        }
        ++m_inFlight;
        const Port& from = request.sender->home();
        const int index = from.keyIndex(defaultPKey.full());
        const Packet packet{
            .mad = compose(request), .destination = from.smLid, .key = index < 0 ? defaultPKey : from.keys[index]};
        m_driver.request(*request.sender, packet, 1s, 9, [this, request](ByteView reply) {
            --m_inFlight;
            finish(request, reply);
            pump();
        });
    }
}

void Groups::finish(Request request, ByteView reply)
{
    const Gid mgid = request.membership.mgid;
    const std::uint16_t status = mad::statusOf(reply);
    if (!request.creating && request.method == mad::Method::Set && status == statusTooFewComponents) {
        request.creating = true;
        m_queue.push_front(std::move(request));
        return;
    }
    if (!reply.empty() && status == 0 && isBroadcast(mgid)) {
        const ByteView data = slice(reply, sa::headerSize, record::layout.size);
        m_broadcastRecords[partitionOf(mgid)].assign(data.begin(), data.end());
    }
    // Without a manager, the rest of a crowd would only wait its turn to time out. A new master starts it again.
    if (reply.empty())
        std::erase_if(m_queue, [&](const Request& other) { return !other.done && other.sender == request.sender; });
    if (!request.done)
        return;
    const QString name = request.membership.port->node->name;
    if (reply.empty())
        request.done(fail(Words::tr("The SA does not answer %1.").arg(name)));
    else if (status != 0)
        request.done(fail(Words::tr("The SA has refused to change the membership of %1 in %2, with status %3.")
                              .arg(name, text(mgid), hexText(status, 4))));
    else
        request.done({});
}

} // namespace heddle::labd
