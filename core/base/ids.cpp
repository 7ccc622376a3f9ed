// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/ids.h"

#include <arpa/inet.h>
#include <array>
#include <charconv>
#include <endian.h>

namespace heddle {
namespace {

std::optional<std::uint64_t> parseDigits(std::string_view text, int base)
{
    std::uint64_t value = 0;
    const char* end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value, base);
    if (error != std::errc() || stop != end)
        return std::nullopt;
    return value;
}

bool hasHexPrefix(std::string_view text)
{
    return text.starts_with("0x") || text.starts_with("0X");
}

} // namespace

std::string hex(std::uint64_t value, int digits)
{
    std::array<char, 16> buffer{};
    const auto length = std::to_chars(buffer.begin(), buffer.end(), value, 16).ptr - buffer.data();
    std::string text = "0x";
    text.append(digits > length ? digits - length : 0, '0');
    return text.append(buffer.data(), length);
}

std::string toString(Guid guid)
{
    return hex(guid.value, 16);
}

std::string toString(PKey key)
{
    return hex(key.value, 4);
}

std::string toString(ServiceId id)
{
    return hex(id.value, 16);
}

std::string toString(Gid gid)
{
    const std::array<std::uint64_t, 2> address{htobe64(gid.high), htobe64(gid.low)};
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(AF_INET6, address.data(), text.data(), text.size());
}

std::optional<std::uint64_t> parseNumber(std::string_view text)
{
    return hasHexPrefix(text) ? parseDigits(text.substr(2), 16) : parseDigits(text, 10);
}

std::optional<Guid> parseGuid(std::string_view text)
{
    const bool prefixed = hasHexPrefix(text);
    std::string digits(prefixed ? text.substr(2) : text);
    if (!prefixed) {
        std::erase_if(digits, [](char c) { return c == ':' || c == '-'; });
        if (digits.size() != 16)
            return std::nullopt;
    }
    const auto value = parseDigits(digits, 16);
    return value ? std::optional(Guid(*value)) : std::nullopt;
}

std::optional<Gid> parseGid(std::string_view text)
{
    std::array<std::uint64_t, 2> address{};
    if (inet_pton(AF_INET6, std::string(text).c_str(), address.data()) != 1)
        return std::nullopt;
    return Gid{be64toh(address[0]), be64toh(address[1])};
}

} // namespace heddle
