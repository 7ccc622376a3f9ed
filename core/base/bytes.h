// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace heddle {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

// Up to `size` bytes from `offset`; fewer, or none, where `bytes` ends first.
constexpr ByteView slice(ByteView bytes, std::size_t offset, std::size_t size = std::dynamic_extent)
{
    if (offset >= bytes.size())
        return {};
    return bytes.subspan(offset, std::min(size, bytes.size() - offset));
}

} // namespace heddle
