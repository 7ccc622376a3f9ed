// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "wire/opa/sa.h"

// Omni-Path's subscriptions and notices.
namespace heddle::wire::opa {

namespace informInfo {
inline constexpr Field lidRangeBegin = at("LIDRangeBegin", 16, 0, 32, Show::Lid);
inline constexpr Field isGeneric = at("IsGeneric", 24, 0, 8);
inline constexpr Field subscribe = at("Subscribe", 25, 0, 8);
inline constexpr Field type = at("Type", 26, 0, 16);
inline constexpr Field trapNumber = at("TrapNumber", 30, 0, 16);
inline constexpr Field qpn = at("QPN", 32, 0, 24);
inline constexpr Field respTimeValue = at("RespTimeValue", 35, 3, 5);
inline constexpr Field producerType = at("ProducerType", 37, 0, 24);
inline constexpr Field fields[] = {lidRangeBegin, isGeneric, subscribe,     type,
                                   trapNumber,    qpn,       respTimeValue, producerType};
inline constexpr Layout layout{"InformInfo", 0x03, 40, fields};
} // namespace informInfo

namespace informInfoRecord {
inline constexpr Field info = at("InformInfo", 8, 0, 40 * 8, Show::Data);
inline constexpr Field fields[] = {recordLid, at("Enum", 4, 0, 16), info};
inline constexpr Layout layout{"InformInfoRecord", 0xf3, 48, fields};
} // namespace informInfoRecord

namespace notice {
inline constexpr Field isGeneric = at("IsGeneric", 0, 0, 1);
inline constexpr Field trapNumber = at("TrapNumber", 4, 0, 16);
inline constexpr Field issuerGid = at("IssuerGID", 16, 0, 128, Show::Gid);
inline constexpr Field issuerLid = at("IssuerLID", 8, 0, 32, Show::Lid);
inline constexpr Field fields[] = {isGeneric,
                                   at("Type", 0, 1, 7),
                                   at("ProducerType", 1, 0, 24),
                                   trapNumber,
                                   at("NoticeToggle", 6, 0, 1),
                                   at("NoticeCount", 6, 1, 15),
                                   issuerLid,
                                   issuerGid,
                                   at("DataDetails", 32, 0, 32 * 8, Show::Data)};
inline constexpr Layout layout{"Notice", 0x02, 96, fields};
inline constexpr std::size_t reportedSize = 64; // opa-fm's Reports end halfway through the details

// The details by trap, with positions from the start of the Notice.
inline constexpr Field gid = at("GID", 32, 0, 128, Show::Gid);
inline constexpr Field lid = at("LID", 32, 0, 32, Show::Lid);
inline constexpr Field port = at("Port", 36, 0, 8);
inline constexpr Field capabilityMask = at("CapabilityMask", 36, 0, 32, Show::Hex);
inline constexpr Field descriptionChanged = at("NodeDescriptionChange", 45, 7, 1);
inline constexpr Field systemImageGuid = at("SystemImageGUID", 32, 0, 64, Show::Guid);
inline constexpr Field imageLid = at("LID", 40, 0, 32, Show::Lid);
inline constexpr Field otherLid = at("LID2", 36, 0, 32, Show::Lid);
inline constexpr Field key = at("Key", 40, 0, 32, Show::Hex);
inline constexpr Field switchKey = at("P_Key", 34, 0, 16, Show::PKey);
inline constexpr Field switchKeyLid = at("LID1", 36, 0, 32, Show::Lid);
inline constexpr Field switchKeyOtherLid = at("LID2", 40, 0, 32, Show::Lid);
inline constexpr Field gidDetails[] = {gid};
inline constexpr Field lidDetails[] = {lid};
inline constexpr Field errorDetails[] = {lid, port};
inline constexpr Field changeDetails[] = {lid, capabilityMask, at("CapabilityMask3", 42, 0, 16, Show::Hex),
                                          descriptionChanged};
inline constexpr Field imageDetails[] = {systemImageGuid, imageLid};
inline constexpr Field mKeyDetails[] = {lid, at("Method", 40, 0, 8, Show::Hex), at("AttributeID", 42, 0, 16, Show::Hex),
                                        at("AttributeModifier", 44, 0, 32, Show::Hex),
                                        at("M_Key", 48, 0, 64, Show::Key)};
inline constexpr Field keyDetails[] = {lid, otherLid, key, at("SL", 44, 0, 5), at("GID1", 48, 0, 128, Show::Gid)};
inline constexpr Field switchKeyDetails[] = {at("DataValid", 32, 0, 16, Show::Hex), switchKey, switchKeyLid,
                                             switchKeyOtherLid, at("SL", 44, 0, 5)};

constexpr Layout detailsOf(int trap)
{
    const auto with = [](std::span<const Field> detail) {
        return Layout{"DataDetails", layout.id, layout.size, detail};
    };
    if (trap >= 64 && trap <= 67)
        return with(gidDetails);
    if (trap >= 129 && trap <= 131)
        return with(errorDetails);
    switch (trap) {
    case 128:
    case 0x800: return with(lidDetails); // the second is a change of link width
    case 144: return with(changeDetails);
    case 145: return with(imageDetails);
    case 256: return with(mKeyDetails);
    case 257:
    case 258: return with(keyDetails);
    case 259: return with(switchKeyDetails);
    default: return with({});
    }
}
} // namespace notice

} // namespace heddle::wire::opa
