// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace heddle {

// A number that mixes with no other kind of number.
template <typename Tag, typename Number>
struct Id {
    Number value = 0;

    constexpr Id() = default;
    constexpr explicit Id(std::uint64_t number) : value(static_cast<Number>(number)) {}
    constexpr explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
};

using Guid = Id<struct GuidTag, std::uint64_t>;
using Lid = Id<struct LidTag, std::uint32_t>; // 16 bits on InfiniBand, 32 on Omni-Path
using ServiceId = Id<struct ServiceIdTag, std::uint64_t>;
using ServiceLevel = Id<struct ServiceLevelTag, std::uint8_t>;
using VirtualLane = Id<struct VirtualLaneTag, std::uint8_t>;
using PortNumber = std::uint8_t;

// A P_Key as a port holds it: the low 15 bits name the partition and the top bit grants full membership.
struct PKey {
    std::uint16_t value = 0;

    constexpr PKey() = default;
    constexpr explicit PKey(std::uint64_t number) : value(static_cast<std::uint16_t>(number)) {}
    constexpr PKey base() const { return PKey(value & 0x7fffU); }
    constexpr PKey full() const { return PKey(value | 0x8000U); }
    constexpr bool isFull() const { return (value & 0x8000U) != 0; }
    constexpr bool isValid() const { return base().value != 0; } // 0x0000 and 0x8000 are holes
    auto operator<=>(const PKey&) const = default;
};

inline constexpr PKey defaultPKey{0x7fff};

struct Gid {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    constexpr bool isMulticast() const { return high >> 56 == 0xff; }
    constexpr explicit operator bool() const { return high != 0 || low != 0; }
    auto operator<=>(const Gid&) const = default;
};

enum class FabricType : std::uint8_t { InfiniBand, OmniPath };

std::string hex(std::uint64_t value, int digits); // with "0x"
std::string toString(Guid guid);
std::string toString(PKey key);
std::string toString(ServiceId id);
std::string toString(Gid gid); // IPv6 notation

// Decimal, or hexadecimal after "0x".
std::optional<std::uint64_t> parseNumber(std::string_view text);
// "0x0002c90300a1b2c3", sixteen bare digits, or groups joined by ':' or '-'.
std::optional<Guid> parseGuid(std::string_view text);
std::optional<Gid> parseGid(std::string_view text);

} // namespace heddle

template <typename Tag, typename Number>
struct std::hash<heddle::Id<Tag, Number>> {
    std::size_t operator()(heddle::Id<Tag, Number> id) const noexcept { return id.value; }
};

template <>
struct std::hash<heddle::PKey> {
    std::size_t operator()(heddle::PKey key) const noexcept { return key.value; }
};
