// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "wire/field.h"

// What every management datagram shares (IBA 13.4).
namespace heddle::wire::mad {

inline constexpr std::size_t headerSize = 24;
inline constexpr std::size_t ibSize = 256;
inline constexpr std::size_t opaSize = 2048;
inline constexpr std::uint8_t opaVersion = 0x80;

inline constexpr Field baseVersion{"BaseVersion", 0, 8};
inline constexpr Field mgmtClass{"MgmtClass", 8, 8, Show::Hex};
inline constexpr Field classVersion{"ClassVersion", 16, 8};
inline constexpr Field method{"Method", 24, 8, Show::Hex};
inline constexpr Field status{"Status", 32, 16, Show::Hex};
inline constexpr Field tid{"TransactionID", 64, 64, Show::Hex};
inline constexpr Field tidLow{"TransactionID", 96, 32, Show::Hex}; // the kernel owns the upper half
inline constexpr Field attribute{"AttributeID", 128, 16, Show::Hex};
inline constexpr Field modifier{"AttributeModifier", 160, 32, Show::Hex};

enum class Class : std::uint8_t { Smp = 0x01, Sa = 0x03, Performance = 0x04, Cm = 0x07, DirectedSmp = 0x81 };

enum class Method : std::uint8_t {
    Get = 0x01,
    Set = 0x02,
    Send = 0x03,
    Trap = 0x05,
    Report = 0x06,
    TrapRepress = 0x07,
    GetTable = 0x12,
    Delete = 0x15,
    GetResp = 0x81,
    ReportResp = 0x86,
    GetTableResp = 0x92,
    DeleteResp = 0x95,
};

inline constexpr std::uint16_t statusBusy = 0x0001;
inline constexpr std::uint16_t statusUnsupported = 0x000c;

constexpr Class classOf(ByteView mad)
{
    return get<Class>(mad, mgmtClass);
}

constexpr Method methodOf(ByteView mad)
{
    return get<Method>(mad, method);
}

constexpr bool isSmp(ByteView mad)
{
    return classOf(mad) == Class::Smp || classOf(mad) == Class::DirectedSmp;
}

constexpr bool isResponse(ByteView mad)
{
    return (get(mad, method) & 0x80) != 0;
}

// The top bit of a directed SMP's status is its direction.
constexpr std::uint16_t statusOf(ByteView mad)
{
    return get<std::uint16_t>(mad, status) & (classOf(mad) == Class::DirectedSmp ? 0x7fff : 0xffff);
}

struct Header {
    std::uint8_t base = 1;
    Class managementClass;
    std::uint8_t version;
    Method verb;
    std::uint16_t attributeId;
    std::uint32_t attributeModifier = 0;
};

// A MAD of `size` bytes, zero after its header.
inline Bytes make(const Header& header, std::size_t size = ibSize)
{
    Bytes mad(size);
    set(mad, baseVersion, header.base);
    set(mad, mgmtClass, static_cast<std::uint8_t>(header.managementClass));
    set(mad, classVersion, header.version);
    set(mad, method, static_cast<std::uint8_t>(header.verb));
    set(mad, attribute, header.attributeId);
    set(mad, modifier, header.attributeModifier);
    return mad;
}

} // namespace heddle::wire::mad
