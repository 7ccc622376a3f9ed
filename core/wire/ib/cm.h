// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/sidr.h"
#include "wire/mad.h"

// The two messages of service ID resolution (IBA 12.11). Positions count from the start of the MAD.
namespace heddle::wire::ib {

namespace cm {
inline constexpr std::uint8_t classVersion = 2;
inline constexpr Field requestId{"RequestID", 192, 32, Show::Hex}; // opaque

inline Bytes make(const Layout& layout, std::uint64_t tid, std::uint32_t request)
{
    Bytes bytes = mad::make({.managementClass = mad::Class::Cm,
                             .version = classVersion,
                             .verb = mad::Method::Send,
                             .attributeId = layout.id});
    set(bytes, mad::tid, tid);
    set(bytes, requestId, request);
    return bytes;
}

constexpr bool is(ByteView bytes, const Layout& layout)
{
    return bytes.size() >= layout.size && mad::classOf(bytes) == mad::Class::Cm &&
           mad::methodOf(bytes) == mad::Method::Send && get(bytes, mad::attribute) == layout.id;
}
} // namespace cm

namespace sidrRequest {
inline constexpr Field pkey{"P_Key", 224, 16, Show::PKey};
inline constexpr Field serviceId{"ServiceID", 256, 64, Show::Hex};
inline constexpr Field privateData{"PrivateData", 320, sidr::queryRoom * 8, Show::Data};
inline constexpr Field fields[] = {cm::requestId, pkey, serviceId, privateData};
inline constexpr Layout layout{"SIDR_REQ", 0x17, mad::ibSize, fields};

inline Bytes make(std::uint64_t tid, std::uint32_t request, PKey key, ServiceId id, ByteView data)
{
    Bytes bytes = cm::make(layout, tid, request);
    set(bytes, pkey, key.value);
    set(bytes, serviceId, id.value);
    setBytes(bytes, privateData, data);
    return bytes;
}
} // namespace sidrRequest

namespace sidrReply {
inline constexpr Field status{"Status", 224, 8};
inline constexpr Field qpn{"QPN", 256, 24, Show::Hex};
inline constexpr Field serviceId{"ServiceID", 288, 64, Show::Hex};
inline constexpr Field qkey{"Q_Key", 352, 32, Show::Hex};
inline constexpr Field privateData{"PrivateData", 960, sidr::answerRoom * 8, Show::Data};
inline constexpr Field fields[] = {cm::requestId, status, {"AdditionalInfoLength", 232, 8},         qpn,
                                   serviceId,     qkey,   {"AdditionalInfo", 384, 576, Show::Data}, privateData};
inline constexpr Layout layout{"SIDR_REP", 0x18, mad::ibSize, fields};

inline Bytes make(ByteView request, const sidr::Answer& answer)
{
    Bytes bytes = cm::make(layout, get(request, mad::tid), get<std::uint32_t>(request, cm::requestId));
    set(bytes, status, static_cast<std::uint8_t>(answer.status));
    set(bytes, qpn, answer.qpn);
    set(bytes, serviceId, get(request, sidrRequest::serviceId));
    set(bytes, qkey, answer.qkey);
    setBytes(bytes, privateData, answer.data);
    return bytes;
}

inline sidr::Answer read(ByteView bytes)
{
    sidr::Answer answer{.status = get<sidr::Status>(bytes, status),
                        .data = sidr::unpadded(bytesOf(bytes, privateData))};
    if (answer.status == sidr::Status::Valid) {
        answer.qpn = get<std::uint32_t>(bytes, qpn);
        answer.qkey = get<std::uint32_t>(bytes, qkey);
    }
    return answer;
}
} // namespace sidrReply

// The SA's directory of services (IBA 15.2.5.14). Positions count from the start of the record.
namespace serviceRecord {
inline constexpr Field id{"ServiceID", 0, 64, Show::Hex, 0};
inline constexpr Field gid{"ServiceGID", 64, 128, Show::Gid, 1};
inline constexpr Field pkey{"ServiceP_Key", 192, 16, Show::PKey, 2};
inline constexpr Field lease{"ServiceLease", 224, 32, Show::Number, 4};
inline constexpr Field name{"ServiceName", 384, 512, Show::Text, 6};
inline constexpr Field fields[] = {id, gid, pkey, lease, {"ServiceKey", 256, 128, Show::Key}, name};
inline constexpr Layout layout{"ServiceRecord", 0x31, 176, fields};
} // namespace serviceRecord

} // namespace heddle::wire::ib
