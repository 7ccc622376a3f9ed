// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "wire/mad.h"

// Omni-Path's subnet management packets and attributes.
namespace heddle::wire::opa {

// A field that starts `bit` bits into a byte.
constexpr Field at(const char* name, int byte, int bit, int width, Show show = Show::Number, int component = -1)
{
    return {name, static_cast<std::uint16_t>(byte * 8 + bit), static_cast<std::uint16_t>(width), show,
            static_cast<std::int8_t>(component)};
}

// The top byte of an attribute modifier counts the ports or blocks that are asked for.
inline constexpr std::uint32_t justOne = 1U << 24;
inline constexpr std::uint32_t firstMulticastLid = 0xf0000000;

namespace smp {
inline constexpr Field drSlid = at("DrSLID", 32, 0, 32, Show::Lid);
inline constexpr Field drDlid = at("DrDLID", 36, 0, 32, Show::Lid);
inline constexpr Field initialPath = at("InitialPath", 40, 0, 8); // 64 entries, of which the first is unused
inline constexpr std::size_t lidRoutedData = 32;
inline constexpr std::size_t directedData = 176;
inline constexpr std::uint32_t permissiveLid = 0xffffffff;
} // namespace smp

namespace nodeInfo {
inline constexpr Field nodeType = at("NodeType", 2, 0, 8);
inline constexpr Field numPorts = at("NumPorts", 3, 0, 8);
inline constexpr Field systemImageGuid = at("SystemImageGUID", 8, 0, 64, Show::Guid);
inline constexpr Field nodeGuid = at("NodeGUID", 16, 0, 64, Show::Guid);
inline constexpr Field portGuid = at("PortGUID", 24, 0, 64, Show::Guid);
inline constexpr Field partitionCap = at("PartitionCap", 32, 0, 16);
inline constexpr Field deviceId = at("DeviceID", 34, 0, 16, Show::Hex);
inline constexpr Field localPortNum = at("LocalPortNum", 40, 0, 8);
inline constexpr Field vendorId = at("VendorID", 41, 0, 24, Show::Hex);
inline constexpr Field fields[] = {at("BaseVersion", 0, 0, 8),
                                   at("ClassVersion", 1, 0, 8),
                                   nodeType,
                                   numPorts,
                                   systemImageGuid,
                                   nodeGuid,
                                   portGuid,
                                   partitionCap,
                                   deviceId,
                                   at("Revision", 36, 0, 32, Show::Hex),
                                   localPortNum,
                                   vendorId};
inline constexpr Layout layout{"NodeInfo", 0x11, 44, fields};
} // namespace nodeInfo

namespace switchInfo {
inline constexpr Field multicastFdbCap = at("MulticastFDBCap", 8, 0, 32);
inline constexpr Field multicastFdbTop = at("MulticastFDBTop", 16, 0, 32, Show::Hex);
inline constexpr Field partitionEnforcementCap = at("PartitionEnforcementCap", 70, 0, 16);
inline constexpr Field enhancedPort0 = at("EnhancedPort0", 76, 4, 1);
inline constexpr Field fields[] = {at("LinearFDBCap", 0, 0, 32),
                                   at("PortGroupFDBCap", 4, 0, 32),
                                   multicastFdbCap,
                                   at("LinearFDBTop", 12, 0, 32),
                                   multicastFdbTop,
                                   at("CollectiveCap", 20, 0, 32),
                                   at("CollectiveTop", 24, 0, 32),
                                   at("LifeTimeValue", 67, 0, 5),
                                   at("PortStateChange", 67, 5, 1),
                                   partitionEnforcementCap,
                                   at("PortGroupCap", 72, 0, 8),
                                   at("PortGroupTop", 73, 0, 8),
                                   at("RoutingModeSupported", 74, 0, 8, Show::Hex),
                                   at("RoutingModeEnabled", 75, 0, 8, Show::Hex),
                                   enhancedPort0,
                                   at("CollectiveMask", 77, 2, 3),
                                   at("MulticastMask", 77, 5, 3),
                                   at("AdaptiveRouting", 78, 0, 16, Show::Hex),
                                   at("CapabilityMask", 80, 0, 16, Show::Hex)};
inline constexpr Layout layout{"SwitchInfo", 0x12, 84, fields};
} // namespace switchInfo

namespace portInfo {
inline constexpr Field lid = at("LID", 0, 0, 32, Show::Lid);
inline constexpr Field vlCap = at("VLCap", 9, 3, 5);
inline constexpr Field vlHighLimit = at("VLHighLimit", 10, 0, 16);
inline constexpr Field vlArbitrationHighCap = at("VLArbitrationHighCap", 14, 0, 8);
inline constexpr Field vlArbitrationLowCap = at("VLArbitrationLowCap", 15, 0, 8);
inline constexpr Field physicalState = at("PortPhysicalState", 19, 0, 4);
inline constexpr Field portState = at("PortState", 19, 4, 4);
inline constexpr Field protectBits = at("M_KeyProtectBits", 22, 0, 2);
inline constexpr Field lmc = at("LMC", 22, 4, 4);
inline constexpr Field enforceInbound = at("PartitionEnforcementInbound", 24, 4, 1);
inline constexpr Field enforceOutbound = at("PartitionEnforcementOutbound", 24, 5, 1);
inline constexpr Field operationalVls = at("OperationalVLs", 25, 3, 5);
inline constexpr Field linkSpeedEnabled = at("LinkSpeedEnabled", 50, 0, 16, Show::Hex);
inline constexpr Field linkSpeedActive = at("LinkSpeedActive", 52, 0, 16, Show::Hex);
inline constexpr Field linkWidthEnabled = at("LinkWidthEnabled", 56, 0, 16, Show::Hex);
inline constexpr Field linkWidthActive = at("LinkWidthActive", 58, 0, 16, Show::Hex);
inline constexpr Field txWidthActive = at("LinkWidthDowngradeTxActive", 64, 0, 16, Show::Hex);
inline constexpr Field rxWidthActive = at("LinkWidthDowngradeRxActive", 66, 0, 16, Show::Hex);
inline constexpr Field neighborMtu = at("NeighborMTU[VL0]", 128, 0, 4); // one for each of 32 VLs
inline constexpr Field capabilityMask = at("CapabilityMask", 216, 0, 32, Show::Hex);
inline constexpr Field mtuCap = at("MTUCap", 237, 4, 4);
inline constexpr Field fields[] = {lid,
                                   at("FlowControlMask", 4, 0, 32, Show::Hex),
                                   at("VLPreemptCap", 8, 0, 8),
                                   vlCap,
                                   vlHighLimit,
                                   at("VLPreemptingLimit", 12, 0, 16),
                                   vlArbitrationHighCap,
                                   vlArbitrationLowCap,
                                   at("LEDEnabled", 17, 1, 1),
                                   at("IsSMConfigurationStarted", 17, 2, 1),
                                   at("NeighborNormal", 17, 3, 1),
                                   at("OfflineDisabledReason", 17, 4, 4),
                                   physicalState,
                                   portState,
                                   at("PortType", 20, 4, 4),
                                   protectBits,
                                   lmc,
                                   at("MasterSMSL", 23, 3, 5),
                                   at("LinkInitReason", 24, 0, 4),
                                   enforceInbound,
                                   enforceOutbound,
                                   operationalVls,
                                   at("M_KeyViolations", 30, 0, 16),
                                   at("P_KeyViolations", 32, 0, 16),
                                   at("Q_KeyViolations", 34, 0, 16),
                                   at("SM_TrapQP", 37, 0, 24),
                                   at("SA_QP", 41, 0, 24),
                                   at("NeighborPortNum", 44, 0, 8),
                                   at("LinkDownReason", 45, 0, 8),
                                   at("NeighborLinkDownReason", 46, 0, 8),
                                   at("ClientReregister", 47, 0, 1),
                                   at("SubnetTimeOut", 47, 3, 5),
                                   at("LinkSpeedSupported", 48, 0, 16, Show::Hex),
                                   linkSpeedEnabled,
                                   linkSpeedActive,
                                   at("LinkWidthSupported", 54, 0, 16, Show::Hex),
                                   linkWidthEnabled,
                                   linkWidthActive,
                                   at("LinkWidthDowngradeSupported", 60, 0, 16, Show::Hex),
                                   at("LinkWidthDowngradeEnabled", 62, 0, 16, Show::Hex),
                                   txWidthActive,
                                   rxWidthActive,
                                   at("PortLinkMode", 68, 0, 16, Show::Hex),
                                   at("PortLTPCRCMode", 70, 0, 16, Show::Hex),
                                   at("PortMode", 72, 0, 16, Show::Hex),
                                   at("PacketFormatsSupported", 74, 0, 16, Show::Hex),
                                   at("PacketFormatsEnabled", 76, 0, 16, Show::Hex),
                                   at("MaxLID", 88, 0, 32),
                                   at("PortErrorAction", 92, 0, 32, Show::Hex),
                                   at("M_KeyLeasePeriod", 98, 0, 16),
                                   at("BufferUnits", 100, 0, 32, Show::Hex),
                                   at("MasterSMLID", 108, 0, 32, Show::Lid),
                                   at("M_Key", 112, 0, 64, Show::Key),
                                   at("SubnetPrefix", 120, 0, 64, Show::Hex),
                                   neighborMtu,
                                   at("NeighborMTU", 128, 0, 128, Show::Data),
                                   at("XmitQ", 144, 0, 256, Show::Data),
                                   at("NeighborNodeGUID", 208, 0, 64, Show::Guid),
                                   capabilityMask,
                                   at("CapabilityMask3", 222, 0, 16, Show::Hex),
                                   at("OverallBufferSpace", 228, 0, 16),
                                   at("DiagCode", 232, 0, 16, Show::Hex),
                                   at("MgmtAllowed", 236, 4, 1),
                                   at("NeighborFWAuthenBypass", 236, 5, 1),
                                   at("NeighborNodeType", 236, 6, 2),
                                   mtuCap,
                                   at("RespTimeValue", 238, 3, 5),
                                   at("LocalPortNum", 239, 0, 8)};
inline constexpr Layout layout{"PortInfo", 0x15, 242, fields};
} // namespace portInfo

} // namespace heddle::wire::opa
