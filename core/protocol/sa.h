// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/session.h"
#include "wire/mad.h"

#include <ranges>

// Queries to the subnet administrator.
namespace heddle::protocol {

// A record to match. The component mask follows from the fields that are set.
class SaQuery {
public:
    explicit SaQuery(const wire::Layout& layout, FabricType format = FabricType::InfiniBand,
                     wire::mad::Method method = wire::mad::Method::GetTable);

    SaQuery& where(const wire::Field& field, std::uint64_t value);
    SaQuery& where(const wire::Field& field, Gid value);
    SaQuery& where(const wire::Field& field, ByteView value);
    SaQuery& withModifier(std::uint32_t modifier);

    const wire::Layout& layout() const { return m_layout; }
    // Waits long, since a manager in a heavy sweep answers late.
    Request request(const Session& session) const;

private:
    std::span<std::uint8_t> select(const wire::Field& field);

    wire::Layout m_layout;
    Bytes m_mad;
};

// The records of one reply, each cut to the size of its layout.
class Records {
public:
    Records() = default;
    // "No records" is an empty table, not an error.
    static Result<Records> of(Reply reply, const wire::Layout& layout);

    std::size_t size() const { return m_count; }
    ByteView operator[](std::size_t index) const;
    // for (ByteView record : records.all())
    auto all() const
    {
        return std::views::iota(std::size_t{0}, m_count) |
               std::views::transform([this](std::size_t index) { return (*this)[index]; });
    }

private:
    Bytes m_mad;
    std::size_t m_stride = 0;
    std::size_t m_size = 0;
    std::size_t m_count = 0;
};

Task<Result<Records>> askSa(Session& session, SaQuery query);

} // namespace heddle::protocol
