// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/dialect.h"

#include <bit>

// What the dialects read alike, from fields that lie in different places.
namespace heddle::protocol {

// What the one bit of `code` stands for.
template <typename T, std::size_t size>
T meaningOf(const std::array<T, size>& byBit, std::uint64_t code)
{
    const auto bit = static_cast<std::size_t>(std::countr_zero(code));
    return std::has_single_bit(code) && bit < size ? byBit[bit] : T();
}

template <typename T, std::size_t size>
std::uint16_t maskOf(const std::array<T, size>& byBit, std::uint64_t codes)
{
    unsigned mask = 0;
    for (std::size_t bit = 0; bit < size; ++bit)
        mask |= static_cast<unsigned>(codes >> bit & 1) << static_cast<unsigned>(byBit[bit]);
    return static_cast<std::uint16_t>(mask & ~1U);
}

struct NodeInfoFormat {
    wire::Layout layout;
    wire::Field type, ports, systemGuid, nodeGuid, portGuid, partitionCap, deviceId, arrival, vendorId;
};

std::optional<NodeIdentity> readIdentity(ByteView bytes, const NodeInfoFormat& format);
// False for a PortState that makes no sense.
bool readState(const Node& node, Port& port, std::uint64_t state);
// A field of a notice's details; 0 when that trap has no such field.
std::uint64_t readDetail(ByteView notice, const wire::Layout& details, const wire::Field& field);

struct InformInfoFormat {
    wire::Layout layout;
    wire::Field lidRangeBegin, isGeneric, subscribe, type, trapNumber, qpn, respTimeValue, producerType;
};

SaQuery subscriptionToAll(const InformInfoFormat& format, FabricType type, bool subscribe);
// Whether one of the InformInfoRecords that the query finds is for every trap.
Task<Result<bool>> findSubscription(Session& session, SaQuery query, wire::Field trapNumber);

} // namespace heddle::protocol
