// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "wire/mad.h"

// Subnet administration's header and records (IBA 15.2). Omni-Path has the same header.
namespace heddle::wire::ib {

namespace sa {
inline constexpr std::uint8_t classVersion = 2;
inline constexpr std::size_t headerSize = 56;
inline constexpr Field smKey{"SM_Key", 288, 64, Show::Key};
inline constexpr Field attributeOffset{"AttributeOffset", 352, 16}; // in units of 8 bytes
inline constexpr Field componentMask{"ComponentMask", 384, 64, Show::Hex};
inline constexpr std::uint16_t statusInvalid = 0x0200;
inline constexpr std::uint16_t statusNoRecords = 0x0300;
inline constexpr Layout classPortInfo{"ClassPortInfo", 0x01, 72, {}};
} // namespace sa

namespace nodeRecord {
inline constexpr Field lid{"LID", 0, 16, Show::Lid, 0};
inline constexpr Field info{"NodeInfo", 32, 320, Show::Data};
inline constexpr Field description{"NodeDescription", 352, 512, Show::Text};
inline constexpr Field fields[] = {lid, info, description};
inline constexpr Layout layout{"NodeRecord", 0x11, 108, fields};
} // namespace nodeRecord

namespace portInfoRecord {
inline constexpr Field lid{"EndportLID", 0, 16, Show::Lid, 0};
inline constexpr Field port{"PortNum", 16, 8, Show::Number, 1};
inline constexpr Field info{"PortInfo", 32, 512, Show::Data};
inline constexpr Field fields[] = {lid, port, info};
inline constexpr Layout layout{"PortInfoRecord", 0x12, 68, fields};
} // namespace portInfoRecord

namespace switchInfoRecord {
inline constexpr Field lid{"LID", 0, 16, Show::Lid, 0};
inline constexpr Field info{"SwitchInfo", 32, 160, Show::Data};
inline constexpr Field fields[] = {lid, info};
inline constexpr Layout layout{"SwitchInfoRecord", 0x14, 24, fields};
} // namespace switchInfoRecord

namespace smInfoRecord {
inline constexpr Field lid{"LID", 0, 16, Show::Lid, 0};
inline constexpr Field guid{"GUID", 32, 64, Show::Guid};
inline constexpr Field priority{"Priority", 192, 4};
inline constexpr Field state{"SMState", 196, 4};
inline constexpr Field fields[] = {lid, guid, {"SM_Key", 96, 64, Show::Key}, {"ActCount", 160, 32}, priority, state};
inline constexpr Layout layout{"SMInfoRecord", 0x18, 25, fields};
} // namespace smInfoRecord

namespace linkRecord {
inline constexpr Field fromLid{"FromLID", 0, 16, Show::Lid, 0};
inline constexpr Field fromPort{"FromPort", 16, 8, Show::Number, 1};
inline constexpr Field toPort{"ToPort", 24, 8, Show::Number, 2};
inline constexpr Field toLid{"ToLID", 32, 16, Show::Lid, 3};
inline constexpr Field fields[] = {fromLid, fromPort, toPort, toLid};
inline constexpr Layout layout{"LinkRecord", 0x20, 6, fields};
} // namespace linkRecord

namespace pkeyTableRecord {
inline constexpr Field lid{"LID", 0, 16, Show::Lid, 0};
inline constexpr Field block{"BlockNum", 16, 16, Show::Number, 1};
inline constexpr Field port{"PortNum", 32, 8, Show::Number, 2};
inline constexpr Field table{"P_KeyTable", 64, 512, Show::Data};
inline constexpr Field fields[] = {lid, block, port, table};
inline constexpr Layout layout{"P_KeyTableRecord", 0x33, 72, fields};
} // namespace pkeyTableRecord

namespace pathRecord {
inline constexpr Field serviceId{"ServiceID", 0, 64, Show::Hex, 0}; // components 0 and 1
inline constexpr Field dgid{"DGID", 64, 128, Show::Gid, 2};
inline constexpr Field sgid{"SGID", 192, 128, Show::Gid, 3};
inline constexpr Field dlid{"DLID", 320, 16, Show::Lid, 4};
inline constexpr Field slid{"SLID", 336, 16, Show::Lid, 5};
inline constexpr Field reversible{"Reversible", 392, 1, Show::Number, 11};
inline constexpr Field numbPath{"NumbPath", 393, 7, Show::Number, 12};
inline constexpr Field pkey{"P_Key", 400, 16, Show::PKey, 13};
inline constexpr Field sl{"SL", 428, 4, Show::Number, 15};
inline constexpr Field mtu{"MTU", 434, 6, Show::Number, 17};
inline constexpr Field rate{"Rate", 442, 6, Show::Number, 19};
inline constexpr Field packetLifeTime{"PacketLifeTime", 450, 6, Show::Number, 21};
inline constexpr Field fields[] = {serviceId,
                                   dgid,
                                   sgid,
                                   dlid,
                                   slid,
                                   {"FlowLabel", 356, 20},
                                   {"HopLimit", 376, 8},
                                   {"TClass", 384, 8},
                                   reversible,
                                   numbPath,
                                   pkey,
                                   {"QoSClass", 416, 12},
                                   sl,
                                   mtu,
                                   rate,
                                   packetLifeTime};
inline constexpr Layout layout{"PathRecord", 0x35, 64, fields};
} // namespace pathRecord

namespace mcMemberRecord {
inline constexpr Field mgid{"MGID", 0, 128, Show::Gid, 0};
inline constexpr Field portGid{"PortGID", 128, 128, Show::Gid, 1};
inline constexpr Field qkey{"Q_Key", 256, 32, Show::Hex, 2};
inline constexpr Field mlid{"MLID", 288, 16, Show::Hex, 3};
inline constexpr Field mtu{"MTU", 306, 6, Show::Number, 5};
inline constexpr Field pkey{"P_Key", 320, 16, Show::PKey, 7};
inline constexpr Field rate{"Rate", 338, 6, Show::Number, 9};
inline constexpr Field sl{"SL", 352, 4, Show::Number, 12};
inline constexpr Field joinState{"JoinState", 388, 4, Show::Hex, 16};
inline constexpr Field proxyJoin{"ProxyJoin", 392, 1, Show::Number, 17};
inline constexpr Field fields[] = {mgid,
                                   portGid,
                                   qkey,
                                   mlid,
                                   {"MTUSelector", 304, 2},
                                   mtu,
                                   {"TClass", 312, 8},
                                   pkey,
                                   {"RateSelector", 336, 2},
                                   rate,
                                   {"PacketLifeTimeSelector", 344, 2},
                                   {"PacketLifeTime", 346, 6},
                                   sl,
                                   {"FlowLabel", 356, 20},
                                   {"HopLimit", 376, 8},
                                   {"Scope", 384, 4},
                                   joinState,
                                   proxyJoin};
inline constexpr Layout layout{"MCMemberRecord", 0x38, 52, fields};
} // namespace mcMemberRecord

} // namespace heddle::wire::ib
