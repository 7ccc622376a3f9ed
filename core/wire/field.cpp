// SPDX-License-Identifier: GPL-3.0-or-later
#include "wire/field.h"

#include <algorithm>

namespace heddle::wire {
namespace {

constexpr Field firstHalf(Field gid)
{
    gid.width = 64;
    return gid;
}

} // namespace

void setBytes(std::span<std::uint8_t> bytes, const Field& field, ByteView value)
{
    if (covers(bytes, field))
        std::ranges::copy(slice(value, 0, field.width / 8), bytes.begin() + field.bit / 8);
}

Gid getGid(ByteView bytes, const Field& field)
{
    return {get(bytes, firstHalf(field)), get(bytes, nth(firstHalf(field), 1))};
}

void setGid(std::span<std::uint8_t> bytes, const Field& field, Gid gid)
{
    set(bytes, firstHalf(field), gid.high);
    set(bytes, nth(firstHalf(field), 1), gid.low);
}

std::string_view getText(ByteView bytes, const Field& field)
{
    const ByteView raw = bytesOf(bytes, field);
    const std::string_view text(reinterpret_cast<const char*>(raw.data()), raw.size());
    return text.substr(0, text.find('\0'));
}

void blankKeys(std::span<std::uint8_t> bytes, const Layout& layout)
{
    for (const Field& field : layout.fields) {
        if (field.show == Show::Key)
            set(bytes, field, 0);
    }
}

} // namespace heddle::wire
