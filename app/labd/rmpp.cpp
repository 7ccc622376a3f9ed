// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/rmpp.h"

#include "app/labport/protocol.h"

namespace heddle::labd::rmpp {
namespace {

using wire::Field;

constexpr Field version{"RMPPVersion", 192, 8};
constexpr Field type{"RMPPType", 200, 8};
constexpr Field flags{"RMPPFlags", 213, 3};
constexpr Field status{"RMPPStatus", 216, 8};
constexpr Field number{"SegmentNumber", 224, 32};
constexpr Field length{"PayloadLength", 256, 32}; // in an acknowledgement, the window's new end

constexpr std::size_t headerSize = 36;
constexpr unsigned active = 1;
constexpr unsigned first = 2;
constexpr unsigned last = 4;
constexpr unsigned data = 1;
constexpr unsigned ack = 2;
constexpr std::uint32_t window = 64;

// Every segment repeats the headers up to here.
std::size_t dataOffset(ByteView mad)
{
    const std::uint64_t managementClass = wire::get(mad, mad::mgmtClass);
    return mad::classOf(mad) == mad::Class::Sa ? 56 : managementClass >= 0x30 ? 40 : 64;
}

} // namespace

bool isActive(ByteView mad)
{
    return labport::isRmppClass(wire::get<unsigned>(mad, mad::mgmtClass)) && (wire::get(mad, flags) & active) != 0;
}

bool isData(ByteView mad)
{
    return wire::get(mad, type) == data;
}

std::uint64_t segmentNumber(ByteView mad)
{
    return wire::get(mad, number);
}

std::vector<Bytes> split(ByteView message, std::size_t segmentSize, bool padded)
{
    const std::size_t offset = dataOffset(message);
    const ByteView headers = slice(message, 0, offset);
    const ByteView payload = slice(message, offset);
    const std::size_t room = segmentSize - offset;
    std::vector<Bytes> segments(std::max<std::size_t>(1, (payload.size() + room - 1) / room));
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const ByteView part = slice(payload, i * room, room);
        const bool isLast = i + 1 == segments.size();
        Bytes& segment = segments[i];
        segment.resize(padded ? segmentSize : offset + part.size());
        std::ranges::copy(headers, segment.begin());
        std::ranges::copy(part, segment.begin() + static_cast<std::ptrdiff_t>(offset));
        wire::set(segment, version, 1);
        wire::set(segment, type, data);
        wire::set(segment, flags, active | (i == 0 ? first : 0) | (isLast ? last : 0));
        wire::set(segment, status, 0);
        wire::set(segment, number, i + 1);
        const std::size_t repeated = offset - headerSize;
        const std::size_t whole = i == 0 ? segments.size() * repeated + payload.size() : 0;
        wire::set(segment, length, isLast ? repeated + part.size() : whole);
    }
    return segments;
}

bool Reassembly::add(ByteView segment, std::size_t segmentSize)
{
    if (wire::get(segment, number) == 1)
        *this = {};
    if (wire::get(segment, number) != m_received + 1)
        return false;
    m_complete = (wire::get(segment, flags) & last) != 0;
    const std::size_t stated = headerSize + wire::get(segment, length);
    const bool believable = stated >= dataOffset(segment) && stated <= segmentSize;
    const ByteView used = slice(segment, 0, m_complete && believable ? stated : segmentSize);
    const ByteView added = slice(used, m_received++ == 0 ? 0 : dataOffset(segment));
    m_message.insert(m_message.end(), added.begin(), added.end());
    return true;
}

Bytes Reassembly::acknowledgement(ByteView segment)
{
    if (!m_complete && m_received < m_windowEnd)
        return {};
    m_windowEnd = m_received + (m_complete ? 0 : window);
    const ByteView headers = slice(segment, 0, dataOffset(segment));
    Bytes reply(headers.begin(), headers.end());
    wire::set(reply, mad::method, wire::get(segment, mad::method) ^ 0x80);
    wire::set(reply, type, ack);
    wire::set(reply, flags, active);
    wire::set(reply, length, m_windowEnd);
    return reply;
}

} // namespace heddle::labd::rmpp
