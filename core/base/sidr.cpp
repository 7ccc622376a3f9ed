// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/sidr.h"

namespace heddle::sidr {

using Cause = Refusal::Cause;

namespace {
constexpr std::string_view mappedPrefix = "::ffff:";
}

std::optional<IpAddress> parseIpAddress(std::string_view text)
{
    const bool v6 = text.find(':') != std::string_view::npos;
    if (!v6 && text.find('.') == std::string_view::npos)
        return std::nullopt;
    const auto bits = parseGid(std::string(v6 ? "" : mappedPrefix).append(text));
    return bits && *bits ? std::optional(IpAddress{*bits}) : std::nullopt;
}

std::string toString(IpAddress address)
{
    return heddle::toString(address.bits).substr(address.isV4() ? mappedPrefix.size() : 0);
}

std::optional<Refusal> check(const Query& query)
{
    const std::size_t room = query.address ? ipQueryRoom : queryRoom;
    if (query.data.size() > room)
        return Refusal{Cause::DataTooLong, static_cast<int>(room)};
    if (!query.address && !query.data.empty() && query.data.front() != 0)
        return Refusal{Cause::FirstByte};
    if (query.address && spaceOf(query.id) != PortSpace::Udp)
        return Refusal{Cause::IdOutsideUdp};
    if (query.timeoutMs == 0 || query.timeoutMs > longestTimeoutMs)
        return Refusal{Cause::BadTimeout};
    return std::nullopt;
}

std::optional<Refusal> check(const Offer& offer)
{
    if (offer.address && spaceOf(offer.id) != PortSpace::Udp)
        return Refusal{Cause::IdOutsideUdp};
    if (!spaceOf(offer.id))
        return Refusal{Cause::IdOutsideSpaces};
    if (portOf(offer.id) == 0) // the kernel would pick any
        return Refusal{Cause::PortZero};
    if (offer.qpn < 2 || offer.qpn > largestQpn)
        return Refusal{Cause::BadQpn};
    if (offer.qkey == 0) // the kernel would send its default
        return Refusal{Cause::BadQKey};
    if (offer.address && offer.qkey != defaultQKey) // and here too, without a word
        return Refusal{Cause::FixedQKey};
    if (offer.data.size() > answerRoom)
        return Refusal{Cause::DataTooLong, static_cast<int>(answerRoom)};
    return std::nullopt;
}

Bytes unpadded(ByteView data)
{
    while (!data.empty() && data.back() == 0)
        data = data.first(data.size() - 1);
    return {data.begin(), data.end()};
}

} // namespace heddle::sidr
