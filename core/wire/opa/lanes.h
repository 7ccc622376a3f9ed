// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "wire/opa/sa.h"

// Omni-Path's lane and forwarding tables, and the SA's records of them. A map is 32 bytes of 5 bits each.
namespace heddle::wire::opa {

inline constexpr Layout slToScTable{"SLtoSCMappingTable", 0x17, 32, {}};
inline constexpr Layout scToScTable{"SCtoSCMappingTable", 0x81, 32, {}};
inline constexpr Layout scToVlTable{"SCtoVLtMappingTable", 0x84, 32, {}};
inline constexpr Layout vlArbitrationTable{"VLArbitrationTable", 0x18, 256, {}}; // section 0 is low, 1 high
inline constexpr Field recordMap = at("Map", 8, 0, 32 * 8, Show::Data);

namespace slToScRecord {
inline constexpr Field fields[] = {recordLid, recordMap};
inline constexpr Layout layout{"SL2SCMappingTableRecord", 0x80, 40, fields};
} // namespace slToScRecord

namespace scToScRecord {
inline constexpr Field input = at("InputPort", 4, 0, 8, Show::Number, 1);
inline constexpr Field output = at("OutputPort", 5, 0, 8, Show::Number, 2);
inline constexpr Field secondary = at("Secondary", 6, 0, 1);
inline constexpr Field fields[] = {recordLid, input, output, secondary, recordMap};
inline constexpr Layout layout{"SCMappingTableRecord", 0x13, 40, fields};
} // namespace scToScRecord

namespace scToVlRecord {
inline constexpr Field output = at("Port", 4, 0, 8, Show::Number, 1);
inline constexpr Field fields[] = {recordLid, output, recordMap};
inline constexpr Layout layout{"SC2PVLtMappingTableRecord", 0x83, 40, fields};
} // namespace scToVlRecord

namespace vlArbitrationRecord {
inline constexpr Field output = at("OutputPortNum", 4, 0, 8, Show::Number, 1);
inline constexpr Field block = at("BlockNum", 5, 0, 8, Show::Number, 2);
inline constexpr Field table = at("VLArbTable", 8, 0, 256 * 8, Show::Data);
inline constexpr Field fields[] = {recordLid, output, block, table};
inline constexpr Layout layout{"VLArbitrationRecord", 0x36, 264, fields};
} // namespace vlArbitrationRecord

namespace linearForwardingRecord {
inline constexpr Field block = at("BlockNum", 5, 6, 18, Show::Number, 2);
inline constexpr Field table = at("LinearFdbData", 8, 0, 64 * 8, Show::Data);
inline constexpr Field fields[] = {recordLid, block, table};
inline constexpr Layout layout{"LinearForwardingTableRecord", 0x15, 72, fields};
} // namespace linearForwardingRecord

} // namespace heddle::wire::opa
