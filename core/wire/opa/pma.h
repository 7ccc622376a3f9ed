// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "wire/field.h"

// Omni-Path's performance management, as in opa-fm's stl_pm.h. A request names its ports in a mask, and the reply
// repeats that and adds a block for each port. No lane is selected, so the blocks hold no counters by VL.
namespace heddle::wire::opa::pma {

inline constexpr std::size_t selectionSize = 40;
inline constexpr Field portNumber{"PortNumber", 0, 8};

constexpr Field portSelect(PortNumber port)
{
    return {"PortSelectMask", static_cast<std::uint16_t>(255 - port), 1};
}

inline constexpr Field dataFields[] = {{"PortXmitData", 64, 64},           {"PortRcvData", 128, 64},
                                       {"PortXmitPkts", 192, 64},          {"PortRcvPkts", 256, 64},
                                       {"PortMulticastXmitPkts", 320, 64}, {"PortMulticastRcvPkts", 384, 64},
                                       {"PortXmitWait", 448, 64},          {"SwPortCongestion", 512, 64}};
inline constexpr Layout dataPortCounters{"DataPortCounters", 0x42, 136, dataFields};

inline constexpr Field errorFields[] = {{"PortRcvConstraintErrors", 64, 64},
                                        {"PortRcvSwitchRelayErrors", 128, 64},
                                        {"PortXmitDiscards", 192, 64},
                                        {"PortXmitConstraintErrors", 256, 64},
                                        {"PortRcvRemotePhysicalErrors", 320, 64},
                                        {"LocalLinkIntegrityErrors", 384, 64},
                                        {"PortRcvErrors", 448, 64},
                                        {"ExcessiveBufferOverruns", 512, 64},
                                        {"FMConfigErrors", 576, 64},
                                        {"LinkErrorRecovery", 640, 32},
                                        {"LinkDowned", 672, 32},
                                        {"UncorrectableErrors", 704, 8}};
inline constexpr Layout errorPortCounters{"ErrorPortCounters", 0x43, 96, errorFields};

} // namespace heddle::wire::opa::pma
