// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "base/sidr.h"
#include "fabric/topology.h"

// Services on the fabric, and what users type to reach them.
namespace heddle {

// One of a GID and an IP address.
struct ServiceTarget {
    Gid gid;
    sidr::IpAddress address;
    QString name;
};

struct ServiceQuery {
    ServiceTarget target;
    ServiceId id;
    std::optional<PKey> pkey; // the SA's choice when not given
    Bytes data;
    std::uint32_t timeoutMs = sidr::Query().timeoutMs;
};

// An entry of the SA's directory. Whoever registered it chose every field.
struct ServiceRecord {
    ServiceId id;
    Gid gid;
    PKey pkey;
    QString name;
};

enum class DataForm : std::uint8_t { Text, Hex };

// "0x01111234", "udp:4660", or a decimal number. Digits with a leading zero, or sixteen of them, are hexadecimal.
Result<ServiceId> parseServiceId(const QString& typed);
// A GID or an IP address, which needs no topology. IPv6 notation is a GID if it is link-local or has our prefix.
std::optional<ServiceTarget> parseAddress(const QString& typed, std::uint64_t subnetPrefix);
// Those, or a name, a GUID or a LID.
Result<ServiceTarget> findTarget(const Topology& topology, const QString& typed, std::uint64_t subnetPrefix);
Result<Bytes> parseData(const QString& typed, DataForm form);
// The same, but text for a GID gets two zero bytes in front: Linux reads those as an IP header.
Result<Bytes> parseQueryData(const QString& typed, DataForm form, const ServiceTarget& target);

// What can be told before anything is sent. `ownKeys` is the local port's table, where it is known.
Result<> checkQuery(const ServiceQuery& query, std::optional<std::span<const PKey>> ownKeys);
Result<> checkOffer(const sidr::Offer& offer);
Error errorOf(const sidr::Refusal& refusal);

} // namespace heddle
