// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "wire/field.h"

// Performance management (IBA 16.1).
namespace heddle::wire::ib::pma {

inline constexpr std::size_t dataOffset = 64;
inline constexpr Field portSelect{"PortSelect", 8, 8};
inline constexpr PortNumber allPorts = 0xff;

namespace classPortInfo {
inline constexpr std::uint16_t id = 0x01;
inline constexpr Field transmitWait{"PortCountersXmitWaitSupported", 19, 1};
inline constexpr Field extendedNoIetf{"IsExtendedWidthSupportedNoIETF", 21, 1};
inline constexpr Field extended{"IsExtendedWidthSupported", 22, 1};
inline constexpr Field allPortSelect{"AllPortSelect", 23, 1};
inline constexpr Field extendedErrors{"IsAdditionalPortCountersExtendedSupported", 57, 1};
} // namespace classPortInfo

namespace portCounters {
inline constexpr std::uint16_t id = 0x12;
inline constexpr Field errors[] = {{"SymbolErrorCounter", 32, 16},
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
                                   {"VL15Dropped", 176, 16}};
inline constexpr Field data[] = {
    {"PortXmitData", 192, 32}, {"PortRcvData", 224, 32}, {"PortXmitPkts", 256, 32}, {"PortRcvPkts", 288, 32}};
inline constexpr Field wait[] = {{"PortXmitWait", 320, 32}};
} // namespace portCounters

namespace portCountersExtended {
inline constexpr std::uint16_t id = 0x1d;
inline constexpr Field data[] = {
    {"PortXmitData", 64, 64}, {"PortRcvData", 128, 64}, {"PortXmitPkts", 192, 64}, {"PortRcvPkts", 256, 64}};
inline constexpr Field multicast[] = {{"PortMulticastXmitPkts", 448, 64}, {"PortMulticastRcvPkts", 512, 64}};
inline constexpr Field errors[] = {{"SymbolErrorCounter", 576, 64},
                                   {"LinkErrorRecoveryCounter", 640, 64},
                                   {"LinkDownedCounter", 704, 64},
                                   {"PortRcvErrors", 768, 64},
                                   {"PortRcvRemotePhysicalErrors", 832, 64},
                                   {"PortRcvSwitchRelayErrors", 896, 64},
                                   {"PortXmitDiscards", 960, 64},
                                   {"PortXmitConstraintErrors", 1024, 64},
                                   {"PortRcvConstraintErrors", 1088, 64},
                                   {"LocalLinkIntegrityErrors", 1152, 64},
                                   {"ExcessiveBufferOverrunErrors", 1216, 64},
                                   {"VL15Dropped", 1280, 64}};
inline constexpr Field wait[] = {{"PortXmitWait", 1344, 64}};
} // namespace portCountersExtended

} // namespace heddle::wire::ib::pma
