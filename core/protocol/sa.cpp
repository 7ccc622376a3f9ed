// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/sa.h"

#include "wire/ib/sa.h"

namespace heddle::protocol {

namespace mad = wire::mad;
namespace sa = wire::ib::sa;

SaQuery::SaQuery(const wire::Layout& layout, FabricType format, mad::Method method) : m_layout(layout)
{
    const std::size_t words = (layout.size + 7) / 8;
    if (format == FabricType::OmniPath)
        m_mad = mad::make({mad::opaVersion, mad::Class::Sa, mad::opaVersion, method, layout.id},
                          sa::headerSize + words * 8);
    else
        m_mad = mad::make({1, mad::Class::Sa, sa::classVersion, method, layout.id});
    wire::set(m_mad, sa::attributeOffset, words);
}

std::span<std::uint8_t> SaQuery::select(const wire::Field& field)
{
    if (field.component >= 0)
        wire::set(m_mad, sa::componentMask, wire::get(m_mad, sa::componentMask) | std::uint64_t{1} << field.component);
    return std::span(m_mad).subspan(sa::headerSize);
}

SaQuery& SaQuery::where(const wire::Field& field, std::uint64_t value)
{
    wire::set(select(field), field, value);
    return *this;
}

SaQuery& SaQuery::where(const wire::Field& field, Gid value)
{
    wire::setGid(select(field), field, value);
    return *this;
}

SaQuery& SaQuery::where(const wire::Field& field, ByteView value)
{
    wire::setBytes(select(field), field, value);
    return *this;
}

SaQuery& SaQuery::withModifier(std::uint32_t modifier)
{
    wire::set(m_mad, mad::modifier, modifier);
    return *this;
}

Request SaQuery::request(const Session& session) const
{
    Request request{.mad = m_mad, .timeoutMs = 10'000, .retries = 4};
    // Omni-Path's SA drops a request with any key.
    if (session.port().type == FabricType::InfiniBand)
        wire::set(request.mad, sa::smKey, session.keys().sa);
    return request;
}

Result<Records> Records::of(Reply reply, const wire::Layout& layout)
{
    if (const auto answer = answerOf(reply, layout.name); !answer) {
        const bool none = answer.error().kind == Error::Kind::Status && answer.error().code == sa::statusNoRecords;
        return none ? Result<Records>() : fail(answer.error());
    }
    Records records;
    records.m_mad = std::move(reply.mad);
    records.m_size = layout.size;
    const std::size_t length = slice(records.m_mad, sa::headerSize).size();
    const bool table = mad::methodOf(records.m_mad) == mad::Method::GetTableResp;
    records.m_stride = table ? wire::get(records.m_mad, sa::attributeOffset) * 8 : length;
    if (table && (length == 0 || records.m_stride == 0))
        return records;
    if (records.m_stride < layout.size || length < layout.size)
        return fail(Error::Kind::Malformed, layout.name);
    records.m_count = (length - layout.size) / records.m_stride + 1;
    return records;
}

ByteView Records::operator[](std::size_t index) const
{
    return slice(m_mad, sa::headerSize + index * m_stride, m_size);
}

Task<Result<Records>> askSa(Session& session, SaQuery query)
{
    Request request = query.request(session);
    Reply reply = co_await session.ask(std::move(request));
    co_return Records::of(std::move(reply), query.layout());
}

} // namespace heddle::protocol
