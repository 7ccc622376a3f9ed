// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "wire/mad.h"

// InfiniBand's subnet management packets and attributes (IBA 14.2).
namespace heddle::wire::ib {

namespace smp {
inline constexpr Field hopCount{"HopCount", 56, 8};
inline constexpr Field mKey{"M_Key", 192, 64, Show::Key};
inline constexpr Field drSlid{"DrSLID", 256, 16, Show::Lid};
inline constexpr Field drDlid{"DrDLID", 272, 16, Show::Lid};
inline constexpr Field data{"Data", 512, 512, Show::Data};
inline constexpr Field initialPath{"InitialPath", 1024, 8}; // 64 entries, of which the first is unused
inline constexpr std::uint16_t permissiveLid = 0xffff;
} // namespace smp

namespace nodeDescription {
inline constexpr Field text{"NodeString", 0, 512, Show::Text};
inline constexpr Field fields[] = {text};
inline constexpr Layout layout{"NodeDescription", 0x10, 64, fields};
} // namespace nodeDescription

namespace nodeInfo {
inline constexpr Field nodeType{"NodeType", 16, 8};
inline constexpr Field numPorts{"NumPorts", 24, 8};
inline constexpr Field systemImageGuid{"SystemImageGUID", 32, 64, Show::Guid};
inline constexpr Field nodeGuid{"NodeGUID", 96, 64, Show::Guid};
inline constexpr Field portGuid{"PortGUID", 160, 64, Show::Guid};
inline constexpr Field partitionCap{"PartitionCap", 224, 16};
inline constexpr Field deviceId{"DeviceID", 240, 16, Show::Hex};
inline constexpr Field localPortNum{"LocalPortNum", 288, 8};
inline constexpr Field vendorId{"VendorID", 296, 24, Show::Hex};
inline constexpr Field fields[] = {{"BaseVersion", 0, 8},
                                   {"ClassVersion", 8, 8},
                                   nodeType,
                                   numPorts,
                                   systemImageGuid,
                                   nodeGuid,
                                   portGuid,
                                   partitionCap,
                                   deviceId,
                                   {"Revision", 256, 32, Show::Hex},
                                   localPortNum,
                                   vendorId};
inline constexpr Layout layout{"NodeInfo", 0x11, 40, fields};
} // namespace nodeInfo

namespace switchInfo {
inline constexpr Field multicastFdbCap{"MulticastFDBCap", 32, 16};
inline constexpr Field partitionEnforcementCap{"PartitionEnforcementCap", 112, 16};
inline constexpr Field enhancedPort0{"EnhancedPort0", 132, 1};
inline constexpr Field multicastFdbTop{"MulticastFDBTop", 144, 16, Show::Hex};
inline constexpr Field fields[] = {{"LinearFDBCap", 0, 16},
                                   {"RandomFDBCap", 16, 16},
                                   multicastFdbCap,
                                   {"LinearFDBTop", 48, 16},
                                   {"DefaultPort", 64, 8},
                                   {"DefaultMulticastPrimaryPort", 72, 8},
                                   {"DefaultMulticastNotPrimaryPort", 80, 8},
                                   {"LifeTimeValue", 88, 5},
                                   {"PortStateChange", 93, 1},
                                   {"OptimizedSLtoVLMappingProgramming", 94, 2},
                                   {"LIDsPerPort", 96, 16},
                                   partitionEnforcementCap,
                                   {"InboundEnforcementCap", 128, 1},
                                   {"OutboundEnforcementCap", 129, 1},
                                   {"FilterRawInboundCap", 130, 1},
                                   {"FilterRawOutboundCap", 131, 1},
                                   enhancedPort0,
                                   multicastFdbTop};
inline constexpr Layout layout{"SwitchInfo", 0x12, 20, fields};
} // namespace switchInfo

namespace portInfo {
inline constexpr Field lid{"LID", 128, 16, Show::Lid};
inline constexpr Field capabilityMask{"CapabilityMask", 160, 32, Show::Hex};
inline constexpr Field linkWidthEnabled{"LinkWidthEnabled", 232, 8};
inline constexpr Field linkWidthActive{"LinkWidthActive", 248, 8};
inline constexpr Field portState{"PortState", 260, 4};
inline constexpr Field physicalState{"PortPhysicalState", 264, 4};
inline constexpr Field protectBits{"M_KeyProtectBits", 272, 2};
inline constexpr Field lmc{"LMC", 277, 3};
inline constexpr Field linkSpeedActive{"LinkSpeedActive", 280, 4};
inline constexpr Field linkSpeedEnabled{"LinkSpeedEnabled", 284, 4};
inline constexpr Field neighborMtu{"NeighborMTU", 288, 4};
inline constexpr Field mtuCap{"MTUCap", 332, 4};
inline constexpr Field operationalVls{"OperationalVLs", 344, 4};
inline constexpr Field enforceInbound{"PartitionEnforcementInbound", 348, 1};
inline constexpr Field enforceOutbound{"PartitionEnforcementOutbound", 349, 1};
inline constexpr Field linkSpeedExtActive2{"LinkSpeedExtActive2", 449, 2};
inline constexpr Field linkSpeedExtEnabled2{"LinkSpeedExtEnabled2", 453, 3};
inline constexpr Field capabilityMask2{"CapabilityMask2", 480, 16, Show::Hex};
inline constexpr Field linkSpeedExtActive{"LinkSpeedExtActive", 496, 4};
inline constexpr Field linkSpeedExtEnabled{"LinkSpeedExtEnabled", 507, 5};
inline constexpr Field vlHighLimit{"VLHighLimit", 304, 8};
inline constexpr Field vlArbitrationHighCap{"VLArbitrationHighCap", 312, 8};
inline constexpr Field vlArbitrationLowCap{"VLArbitrationLowCap", 320, 8};
inline constexpr Field fields[] = {{"M_Key", 0, 64, Show::Key},
                                   {"GidPrefix", 64, 64, Show::Hex},
                                   lid,
                                   {"MasterSMLID", 144, 16, Show::Lid},
                                   capabilityMask,
                                   {"DiagCode", 192, 16, Show::Hex},
                                   {"M_KeyLeasePeriod", 208, 16},
                                   {"LocalPortNum", 224, 8},
                                   linkWidthEnabled,
                                   {"LinkWidthSupported", 240, 8},
                                   linkWidthActive,
                                   {"LinkSpeedSupported", 256, 4},
                                   portState,
                                   physicalState,
                                   {"LinkDownDefaultState", 268, 4},
                                   protectBits,
                                   lmc,
                                   linkSpeedActive,
                                   linkSpeedEnabled,
                                   neighborMtu,
                                   {"MasterSMSL", 292, 4},
                                   {"VLCap", 296, 4},
                                   {"InitType", 300, 4},
                                   vlHighLimit,
                                   vlArbitrationHighCap,
                                   vlArbitrationLowCap,
                                   {"InitTypeReply", 328, 4},
                                   mtuCap,
                                   {"VLStallCount", 336, 3},
                                   {"HOQLife", 339, 5},
                                   operationalVls,
                                   enforceInbound,
                                   enforceOutbound,
                                   {"FilterRawInbound", 350, 1},
                                   {"FilterRawOutbound", 351, 1},
                                   {"M_KeyViolations", 352, 16},
                                   {"P_KeyViolations", 368, 16},
                                   {"Q_KeyViolations", 384, 16},
                                   {"GUIDCap", 400, 8},
                                   {"ClientReregister", 408, 1},
                                   {"MulticastPKeyTrapSuppressionEnabled", 409, 2},
                                   {"SubnetTimeOut", 411, 5},
                                   {"RespTimeValue", 419, 5},
                                   {"LocalPhyErrors", 424, 4},
                                   {"OverrunErrors", 428, 4},
                                   {"MaxCreditHint", 432, 16},
                                   linkSpeedExtActive2,
                                   {"LinkSpeedExtSupported2", 451, 2},
                                   linkSpeedExtEnabled2,
                                   {"LinkRoundTripLatency", 456, 24},
                                   capabilityMask2,
                                   linkSpeedExtActive,
                                   {"LinkSpeedExtSupported", 500, 4},
                                   linkSpeedExtEnabled};
inline constexpr Layout layout{"PortInfo", 0x15, 64, fields};

inline constexpr std::uint32_t isSm = 1U << 1;
inline constexpr std::uint32_t hasExtendedSpeeds = 1U << 14;
inline constexpr std::uint32_t hasCapabilityMask2 = 1U << 15;
inline constexpr std::uint32_t hasExtendedSpeeds2 = 1U << 11;  // in CapabilityMask2
inline constexpr std::uint32_t wantsExtendedSpeeds = 1U << 31; // in the attribute modifier
} // namespace portInfo

namespace pkeyTable {
inline constexpr Field entry{"P_Key", 0, 16, Show::PKey};
inline constexpr std::size_t entries = 32;
inline constexpr Layout layout{"P_KeyTable", 0x16, 64, {}};
} // namespace pkeyTable

namespace smInfo {
inline constexpr Field guid{"GUID", 0, 64, Show::Guid};
inline constexpr Field priority{"Priority", 160, 4};
inline constexpr Field state{"SMState", 164, 4};
inline constexpr Field fields[] = {guid, {"SM_Key", 64, 64, Show::Key}, {"ActCount", 128, 32}, priority, state};
inline constexpr Layout layout{"SMInfo", 0x20, 21, fields};
} // namespace smInfo

// Mellanox's own attribute, and the only place that tells FDR10 from QDR.
namespace extendedPortInfo {
inline constexpr Field linkSpeedEnabled{"LinkSpeedEnabled", 88, 8};
inline constexpr Field linkSpeedActive{"LinkSpeedActive", 120, 8};
inline constexpr Field fields[] = {linkSpeedEnabled, linkSpeedActive};
inline constexpr Layout layout{"ExtendedPortInfo", 0xff90, 16, fields};
} // namespace extendedPortInfo

} // namespace heddle::wire::ib
