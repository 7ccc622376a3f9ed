// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/bytes.h"
#include "base/ids.h"

namespace heddle::wire {

// How the inspector shows a field. A Key is blanked before raw bytes are kept.
enum class Show : std::uint8_t { Number, Hex, Lid, Guid, Gid, PKey, Text, Data, Key };

// One field of an attribute. Positions count bits from its start, most significant first, as the specification does.
struct Field {
    const char* name;
    std::uint16_t bit;
    std::uint16_t width;
    Show show = Show::Number;
    std::int8_t component = -1; // its bit in an SA component mask
};

struct Layout {
    const char* name;
    std::uint16_t id;
    std::uint16_t size;
    std::span<const Field> fields;
};

constexpr bool covers(ByteView bytes, const Field& field)
{
    return bytes.size() * 8 >= std::size_t{field.bit} + field.width;
}

// A field of up to 64 bits; 0 when `bytes` is too short for it.
constexpr std::uint64_t get(ByteView bytes, const Field& field)
{
    if (!covers(bytes, field))
        return 0;
    const unsigned end = field.bit + field.width;
    std::uint64_t value = 0;
    for (unsigned i = field.bit / 8; i < (end + 7) / 8; ++i)
        value = value << 8 | bytes[i];
    value >>= (8 - end % 8) % 8;
    return field.width >= 64 ? value : value & ((std::uint64_t{1} << field.width) - 1);
}

template <typename T>
constexpr T get(ByteView bytes, const Field& field)
{
    return static_cast<T>(get(bytes, field));
}

// Does nothing when `bytes` is too short for the field.
constexpr void set(std::span<std::uint8_t> bytes, const Field& field, std::uint64_t value)
{
    if (!covers(bytes, field))
        return;
    for (unsigned end = field.bit + field.width; end > field.bit;) {
        const unsigned shift = (8 - end % 8) % 8;
        const unsigned count = std::min(8 - shift, end - field.bit);
        const unsigned mask = ((1U << count) - 1) << shift;
        std::uint8_t& byte = bytes[(end - 1) / 8];
        byte = static_cast<std::uint8_t>((byte & ~mask) | ((value << shift) & mask));
        value >>= count;
        end -= count;
    }
}

// Entry `index` of a table whose first entry is `first`.
constexpr Field nth(Field first, std::size_t index)
{
    first.bit = static_cast<std::uint16_t>(first.bit + index * first.width);
    return first;
}

// The same field in an attribute that starts `bytes` into a record.
constexpr Field shifted(Field field, std::size_t bytes)
{
    field.bit = static_cast<std::uint16_t>(field.bit + bytes * 8);
    return field;
}

constexpr ByteView bytesOf(ByteView bytes, const Field& field)
{
    return slice(bytes, field.bit / 8, field.width / 8);
}

// Copies as much of `value` as fits the field.
void setBytes(std::span<std::uint8_t> bytes, const Field& field, ByteView value);
Gid getGid(ByteView bytes, const Field& field);
void setGid(std::span<std::uint8_t> bytes, const Field& field, Gid gid);
std::string_view getText(ByteView bytes, const Field& field); // up to the first NUL
void blankKeys(std::span<std::uint8_t> bytes, const Layout& layout);

} // namespace heddle::wire
