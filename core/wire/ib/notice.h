// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "wire/mad.h"

// Subscriptions and notices (IBA 13.4.8, 14.2.5.1).
namespace heddle::wire::ib {

namespace informInfo {
inline constexpr Field lidRangeBegin{"LIDRangeBegin", 128, 16, Show::Lid};
inline constexpr Field isGeneric{"IsGeneric", 176, 8};
inline constexpr Field subscribe{"Subscribe", 184, 8};
inline constexpr Field type{"Type", 192, 16};
inline constexpr Field trapNumber{"TrapNumber", 208, 16};
inline constexpr Field qpn{"QPN", 224, 24};
inline constexpr Field respTimeValue{"RespTimeValue", 251, 5};
inline constexpr Field producerType{"ProducerType", 264, 24};
inline constexpr Field fields[] = {{"GID", 0, 128, Show::Gid},
                                   lidRangeBegin,
                                   {"LIDRangeEnd", 144, 16, Show::Lid},
                                   isGeneric,
                                   subscribe,
                                   type,
                                   trapNumber,
                                   qpn,
                                   respTimeValue,
                                   producerType};
inline constexpr Layout layout{"InformInfo", 0x03, 36, fields};
} // namespace informInfo

namespace informInfoRecord {
inline constexpr Field subscriberGid{"SubscriberGID", 0, 128, Show::Gid, 0};
inline constexpr Field info{"InformInfo", 192, 288, Show::Data};
inline constexpr Field fields[] = {subscriberGid, {"Enum", 128, 16}, info};
inline constexpr Layout layout{"InformInfoRecord", 0xf3, 60, fields};
} // namespace informInfoRecord

namespace notice {
inline constexpr Field isGeneric{"IsGeneric", 0, 1};
inline constexpr Field type{"Type", 1, 7};
inline constexpr Field trapNumber{"TrapNumber", 32, 16};
inline constexpr Field issuerLid{"IssuerLID", 48, 16, Show::Lid};
inline constexpr Field details{"DataDetails", 80, 432, Show::Data};
inline constexpr Field fields[] = {isGeneric,
                                   type,
                                   {"ProducerType", 8, 24},
                                   trapNumber,
                                   issuerLid,
                                   {"NoticeToggle", 64, 1},
                                   {"NoticeCount", 65, 15},
                                   details,
                                   {"IssuerGID", 512, 128, Show::Gid}};
inline constexpr Layout layout{"Notice", 0x02, 80, fields};

// DataDetails by trap, with positions from the start of the Notice.
inline constexpr Field gid{"GIDADDR", 128, 128, Show::Gid};
inline constexpr Field switchLid{"LIDADDR", 80, 16, Show::Lid};
inline constexpr Field lid{"LIDADDR", 96, 16, Show::Lid};
inline constexpr Field port{"PORTNO", 112, 8};
inline constexpr Field otherLocalChanges{"OtherLocalChanges", 127, 1};
inline constexpr Field capabilityMask{"CAPABILITYMASK", 128, 32, Show::Hex};
inline constexpr Field descriptionChanged{"NodeDescriptionChange", 175, 1};
inline constexpr Field systemImageGuid{"SYSTEMIMAGEGUID", 128, 64, Show::Guid};
inline constexpr Field otherLid{"LIDADDR2", 112, 16, Show::Lid};
inline constexpr Field key{"KEY", 128, 32, Show::Hex};
inline constexpr Field switchKey{"PKEY", 128, 16, Show::PKey};
inline constexpr Field switchPort{"PORTNO", 480, 8};
inline constexpr Field gidDetails[] = {gid};
inline constexpr Field linkDetails[] = {switchLid};
inline constexpr Field errorDetails[] = {lid, port};
inline constexpr Field changeDetails[] = {lid, otherLocalChanges, capabilityMask, descriptionChanged};
inline constexpr Field imageDetails[] = {lid, systemImageGuid};
inline constexpr Field mKeyDetails[] = {lid,
                                        {"METHOD", 128, 8, Show::Hex},
                                        {"ATTRIBUTEID", 144, 16, Show::Hex},
                                        {"ATTRIBUTEMODIFIER", 160, 32, Show::Hex},
                                        {"MKEY", 192, 64, Show::Key}};
inline constexpr Field keyDetails[] = {lid,
                                       otherLid,
                                       key,
                                       {"SL", 160, 4},
                                       {"QP1", 168, 24},
                                       {"QP2", 200, 24},
                                       {"GIDADDR1", 224, 128, Show::Gid},
                                       {"GIDADDR2", 352, 128, Show::Gid}};
inline constexpr Field switchKeyDetails[] = {
    {"DataValid", 80, 16, Show::Hex},  lid,       otherLid, switchKey, {"SL", 144, 4},
    {"SWLIDADDR", 464, 16, Show::Lid}, switchPort};

constexpr Layout detailsOf(int trap)
{
    const auto with = [](std::span<const Field> detail) { return Layout{"DataDetails", 0x02, 80, detail}; };
    switch (trap) {
    case 64:
    case 65:
    case 66:
    case 67: return with(gidDetails);
    case 128: return with(linkDetails);
    case 129:
    case 130:
    case 131: return with(errorDetails);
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

} // namespace heddle::wire::ib
