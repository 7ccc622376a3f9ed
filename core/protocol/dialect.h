// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/notice.h"
#include "fabric/snapshot.h"
#include "protocol/sa.h"

namespace heddle::protocol {

using Route = std::vector<PortNumber>; // the port to leave by at each hop
inline constexpr std::size_t longestRoute = 63;

// A subnet management Get: to a LID or, without one, along a route.
struct SmpGet {
    std::uint16_t attribute = 0;
    std::uint32_t modifier = 0;
    Lid lid;
    Route route;
    std::uint64_t key = 0;
};

struct NodeIdentity {
    Node node; // with its ports, all unread
    Guid portGuid;
    PortNumber arrival = 0; // the port that the request came in by
};

// Where the facts lie in the SA's records.
struct RecordFormats {
    struct {
        wire::Layout layout;
        wire::Field lid, info, description;
    } node;
    struct {
        wire::Layout layout;
        wire::Field lid, port, info;
    } port;
    struct {
        wire::Layout layout;
        wire::Field lid, info;
    } switchInfo;
    struct {
        wire::Layout layout;
        wire::Field fromLid, fromPort, toLid, toPort;
    } link;
    struct {
        wire::Layout layout;
        wire::Field lid, guid, priority, state;
    } manager;
    struct {
        wire::Layout layout;
        wire::Field lid, port, block, table;
    } keys;
};

// What only an SA that serves vFabrics can match. Those that are given must all hold.
struct VFabricQuery {
    std::optional<QString> name;
    std::optional<int> index;
    std::optional<ServiceId> service;
    std::optional<Gid> mgid;
};

// What differs between InfiniBand and Omni-Path in the conversations that both share. It holds no state.
class Dialect {
public:
    virtual ~Dialect() = default;

    virtual FabricType type() const = 0;
    virtual const RecordFormats& records() const = 0;

    virtual Request smp(const SmpGet& get) const = 0;
    virtual ByteView smpData(ByteView mad) const = 0;
    virtual std::uint32_t portInfoModifier(PortNumber port) const = 0;
    virtual std::uint32_t keyBlockModifier(std::uint16_t block) const = 0;

    // Each refuses bytes that make no sense. A switch's port 0 is read before its other ports.
    virtual std::optional<NodeIdentity> readNodeInfo(ByteView bytes) const = 0;
    virtual bool readSwitchInfo(Node& node, ByteView bytes) const = 0;
    virtual bool readPortInfo(Node& node, Port& port, ByteView bytes) const = 0;

    virtual port::Slot reportSlot() const = 0;
    virtual SaQuery subscription(bool subscribe) const = 0;
    // Whether the SA still holds the port's subscription.
    virtual Task<Result<bool>> isSubscribed(Session& session) const = 0;
    virtual std::optional<Trap> readNotice(ByteView attribute) const = 0;

    // The vFabrics that the SA serves, without members; nothing where it has no such record.
    virtual Task<std::optional<Result<std::vector<VFabric>>>> readVFabrics(Session& session,
                                                                           VFabricQuery query = {}) const = 0;
};

const Dialect& dialectOf(FabricType type);

inline QByteArray keep(ByteView bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)};
}

// A copy with the layout's keys blanked.
QByteArray keep(ByteView bytes, const wire::Layout& layout);

} // namespace heddle::protocol
