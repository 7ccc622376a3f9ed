// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/bytes.h"
#include "base/ids.h"

#include <tuple>

// Service ID resolution (IBA 12.11) as plain values, within the limits of Linux's connection manager. The lab keeps the
// same limits, so that what works there works on a real port. tie() is how a value reaches an agent.
namespace heddle::sidr {

inline constexpr std::size_t queryRoom = 216;
inline constexpr std::size_t ipQueryRoom = 180; // the rest is the kernel's IP header
inline constexpr std::size_t answerRoom = 136;
inline constexpr std::size_t queueLength = 64;
inline constexpr std::uint32_t defaultQKey = 0x01234567;  // the only one that librdmacm's own QPs take
inline constexpr std::uint32_t largestQpn = 0xfffffe;     // one more means multicast
inline constexpr std::uint32_t longestTimeoutMs = 60'000; // the kernel gives up after 70 s

enum class PortSpace : std::uint16_t { Udp = 0x0111, Ib = 0x013f, Tcp = 0x0106 };

constexpr ServiceId serviceId(PortSpace space, std::uint16_t port)
{
    return ServiceId(std::uint64_t{static_cast<std::uint16_t>(space)} << 16 | port);
}

constexpr std::uint16_t portOf(ServiceId id)
{
    return static_cast<std::uint16_t>(id.value);
}

constexpr std::optional<PortSpace> spaceOf(ServiceId id)
{
    for (const PortSpace space : {PortSpace::Udp, PortSpace::Ib, PortSpace::Tcp}) {
        if (serviceId(space, portOf(id)) == id)
            return space;
    }
    return std::nullopt;
}

// An IPv6 address, or an IPv4 address mapped into one. Zero is no address.
struct IpAddress {
    Gid bits;

    constexpr bool isV4() const { return bits.high == 0 && bits.low >> 32 == 0xffff; }
    constexpr explicit operator bool() const { return static_cast<bool>(bits); }
    bool operator==(const IpAddress&) const = default;
};

std::optional<IpAddress> parseIpAddress(std::string_view text);
std::string toString(IpAddress address);

struct Query {
    ServiceId id;
    Bytes path;        // a PathRecord, or else…
    IpAddress address; // …where the kernel is to find a path to
    Bytes data;
    std::uint32_t timeoutMs = 5000; // leaves room for the kernel's first retry, after 4.1 s

    auto tie() { return std::tie(id, path, address, data, timeoutMs); }
};

enum class Status : std::uint8_t { Valid, Unsupported, Rejected, NoQp, Redirect, BadVersion };

struct Answer {
    Status status = Status::Valid;
    std::uint32_t qpn = 0;
    std::uint32_t qkey = 0;
    Bytes data; // without the zeros that pad it

    auto tie() { return std::tie(status, qpn, qkey, data); }
    bool operator==(const Answer&) const = default;
};

enum class Outcome : std::uint8_t { Answered, Rejected, Silent };

struct Resolution {
    std::optional<Answer> answer;
    std::uint32_t elapsedUs = 0; // from the first try to the answer, or to giving up
    Bytes path;

    Outcome outcome() const
    {
        return !answer ? Outcome::Silent : answer->status == Status::Valid ? Outcome::Answered : Outcome::Rejected;
    }
    auto tie() { return std::tie(answer, elapsedUs, path); }
};

struct Offer {
    enum class Mode : std::uint8_t { Accept, Hold };

    ServiceId id;
    std::uint32_t qpn = 0;
    std::uint32_t qkey = defaultQKey;
    Bytes data;
    Mode mode = Mode::Accept;
    IpAddress address; // to listen on, in place of the port's GID

    auto tie() { return std::tie(id, qpn, qkey, data, mode, address); }
};

// A query that has reached one of our services.
struct Request {
    enum class Fate : std::uint8_t { Held, Accepted, Rejected, QueueFull };

    std::uint32_t number = 0;
    Lid from; // 0 on a real port, where the kernel does not tell
    Bytes data;
    Fate fate = Fate::Held;

    auto tie() { return std::tie(number, from, data, fate); }
};

// Why a query was not sent or a service is not served.
struct Refusal {
    enum class Cause : std::uint8_t {
        DataTooLong,  // code is the room
        FirstByte,    // the kernel would overwrite it
        IdOutsideUdp, // by IP address
        IdOutsideSpaces,
        PortZero,
        BadQpn,
        BadQKey,
        FixedQKey, // on an IP address
        BadTimeout,
        NotMember, // code is the P_Key
        Taken,
        Privileged,
        NoCm, // code is errno, here and below
        NoAddress,
        NoRoute,
        NoIpInLab,
        LabHostBusy,
        DeviceRemoved,
        System,
    };

    Cause cause = Cause::System;
    int code = 0;

    auto tie() { return std::tie(cause, code); }
    bool operator==(const Refusal&) const = default;
};

// What can be told before anything is sent.
std::optional<Refusal> check(const Query& query);
std::optional<Refusal> check(const Offer& offer);

Bytes unpadded(ByteView data);

} // namespace heddle::sidr
