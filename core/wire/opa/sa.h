// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "wire/opa/smp.h"

// The records that an Omni-Path SA serves in its own format. It serves multicast groups in InfiniBand's.
namespace heddle::wire::opa {

inline constexpr Field recordLid = at("LID", 0, 0, 32, Show::Lid, 0); // starts most records

namespace nodeRecord {
inline constexpr Field info = at("NodeInfo", 8, 0, 44 * 8, Show::Data);
inline constexpr Field description = at("NodeDescription", 52, 0, 64 * 8, Show::Text);
inline constexpr Field fields[] = {recordLid, info, description};
inline constexpr Layout layout{"NodeRecord", 0x11, 116, fields};
} // namespace nodeRecord

namespace portInfoRecord {
inline constexpr Field port = at("PortNum", 4, 0, 8, Show::Number, 1);
inline constexpr Field info = at("PortInfo", 8, 0, 242 * 8, Show::Data);
inline constexpr Field fields[] = {recordLid, port, info, at("LinkDownReasons", 250, 0, 128 * 8, Show::Data)};
inline constexpr Layout layout{"PortInfoRecord", 0x12, 378, fields};
} // namespace portInfoRecord

namespace switchInfoRecord {
inline constexpr Field info = at("SwitchInfo", 8, 0, 84 * 8, Show::Data);
inline constexpr Field fields[] = {recordLid, info};
inline constexpr Layout layout{"SwitchInfoRecord", 0x14, 92, fields};
} // namespace switchInfoRecord

namespace smInfoRecord {
inline constexpr Field guid = at("PortGUID", 8, 0, 64, Show::Guid);
inline constexpr Field priority = at("Priority", 32, 0, 4);
inline constexpr Field state = at("SMState", 33, 4, 4);
inline constexpr Field fields[] = {recordLid, guid, at("SM_Key", 16, 0, 64, Show::Key), priority, state};
inline constexpr Layout layout{"SMInfoRecord", 0x18, 34, fields};
} // namespace smInfoRecord

namespace linkRecord {
inline constexpr Field fromPort = at("FromPort", 4, 0, 8);
inline constexpr Field toPort = at("ToPort", 5, 0, 8);
inline constexpr Field toLid = at("ToLID", 8, 0, 32, Show::Lid);
inline constexpr Field fields[] = {recordLid, fromPort, toPort, toLid};
inline constexpr Layout layout{"LinkRecord", 0x20, 12, fields};
} // namespace linkRecord

namespace pkeyTableRecord {
inline constexpr Field block = at("BlockNum", 4, 0, 16, Show::Number, 1);
inline constexpr Field port = at("PortNum", 6, 0, 8, Show::Number, 2);
inline constexpr Field table = at("P_KeyTable", 8, 0, 64 * 8, Show::Data);
inline constexpr Field fields[] = {recordLid, block, port, table};
inline constexpr Layout layout{"P_KeyTableRecord", 0x33, 72, fields};
} // namespace pkeyTableRecord

namespace vfInfoRecord {
inline constexpr Field index = at("Index", 0, 0, 16, Show::Number, 0);
inline constexpr Field pkey = at("P_Key", 2, 0, 16, Show::PKey, 1); // the top bit says that security is off
inline constexpr Field name = at("Name", 8, 0, 64 * 8, Show::Text, 3);
inline constexpr Field serviceId = at("ServiceID", 72, 0, 64, Show::Hex, 4); // echoes the query
inline constexpr Field mgid = at("MGID", 80, 0, 128, Show::Gid, 5);          // likewise
inline constexpr Field selectFlags = at("SelectFlags", 96, 0, 2, Show::Hex);
inline constexpr Field sl = at("BaseSL", 96, 3, 5, Show::Number, 7);
inline constexpr Field hasMtu = at("MTUSpecified", 97, 0, 1);
inline constexpr Field mtu = at("MTU", 97, 2, 6);
inline constexpr Field hasRate = at("RateSpecified", 98, 0, 1);
inline constexpr Field rate = at("Rate", 98, 2, 6);
inline constexpr Field lifetime = at("PktLifeTimeInc", 99, 5, 3); // the multiplier's logarithm
inline constexpr Field flowControlOff = at("FlowControlDisable", 100, 5, 1);
inline constexpr Field qos = at("QoS", 100, 6, 1);
inline constexpr Field security = at("Security", 100, 7, 1);
inline constexpr Field bandwidth = at("BandwidthPercent", 101, 0, 8); // of its whole QoS group
inline constexpr Field highPriority = at("Priority", 102, 7, 1);
inline constexpr Field preemptionRank = at("PreemptionRank", 104, 1, 7);
inline constexpr Field hoqLife = at("HoqLife", 105, 3, 5); // 4.096 µs × 2^n
inline constexpr Field hasResponseSl = at("ResponseSLSpecified", 106, 0, 1);
inline constexpr Field responseSl = at("ResponseSL", 106, 3, 5);
inline constexpr Field hasMulticastSl = at("MulticastSLSpecified", 107, 0, 1);
inline constexpr Field multicastSl = at("MulticastSL", 107, 3, 5);
inline constexpr Field fields[] = {index,
                                   pkey,
                                   name,
                                   serviceId,
                                   mgid,
                                   selectFlags,
                                   sl,
                                   hasMtu,
                                   mtu,
                                   hasRate,
                                   rate,
                                   at("PktLifeSpecified", 99, 0, 1),
                                   lifetime,
                                   flowControlOff,
                                   qos,
                                   security,
                                   bandwidth,
                                   highPriority,
                                   at("RoutingSLs", 103, 0, 8),
                                   preemptionRank,
                                   hoqLife,
                                   hasResponseSl,
                                   responseSl,
                                   hasMulticastSl,
                                   multicastSl};
inline constexpr Layout layout{"VFInfoRecord", 0x89, 128, fields};
} // namespace vfInfoRecord

} // namespace heddle::wire::opa
