// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "wire/mad.h"

// InfiniBand's lane and forwarding tables (IBA 14.2.5.8 to 14.2.5.10), and the SA's records of them.
namespace heddle::wire::ib {

namespace slToVlTable {
inline constexpr Field entry{"VL", 0, 4};
inline constexpr std::size_t entries = 16;
inline constexpr Layout layout{"SLtoVLMappingTable", 0x17, 8, {}};
} // namespace slToVlTable

// Blocks 1 and 2 are the low-priority table, 3 and 4 the high one.
namespace vlArbitrationTable {
inline constexpr std::size_t entries = 32;
inline constexpr Layout layout{"VLArbitrationTable", 0x18, 64, {}};
} // namespace vlArbitrationTable

namespace linearForwardingTable {
inline constexpr std::size_t entries = 64;
inline constexpr Layout layout{"LinearForwardingTable", 0x19, 64, {}};
} // namespace linearForwardingTable

namespace slToVlRecord {
inline constexpr Field lid{"LID", 0, 16, Show::Lid, 0};
inline constexpr Field input{"InputPortNum", 16, 8, Show::Number, 1};
inline constexpr Field output{"OutputPortNum", 24, 8, Show::Number, 2};
inline constexpr Field table{"SLtoVLMappingTable", 64, 64, Show::Data};
inline constexpr Field fields[] = {lid, input, output, table};
inline constexpr Layout layout{"SLtoVLMappingTableRecord", 0x13, 16, fields};
} // namespace slToVlRecord

namespace vlArbitrationRecord {
inline constexpr Field lid{"LID", 0, 16, Show::Lid, 0};
inline constexpr Field output{"OutputPortNum", 16, 8, Show::Number, 1};
inline constexpr Field block{"BlockNum", 24, 8, Show::Number, 2};
inline constexpr Field table{"VLArbitrationTable", 64, 512, Show::Data};
inline constexpr Field fields[] = {lid, output, block, table};
inline constexpr Layout layout{"VLArbitrationTableRecord", 0x36, 72, fields};
} // namespace vlArbitrationRecord

namespace linearForwardingRecord {
inline constexpr Field lid{"LID", 0, 16, Show::Lid, 0};
inline constexpr Field block{"BlockNum", 16, 16, Show::Number, 1};
inline constexpr Field table{"LinearForwardingTable", 64, 512, Show::Data};
inline constexpr Field fields[] = {lid, block, table};
inline constexpr Layout layout{"LinearForwardingTableRecord", 0x15, 72, fields};
} // namespace linearForwardingRecord

} // namespace heddle::wire::ib
