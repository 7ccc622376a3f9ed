// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/decoding.h"

namespace heddle::protocol {

std::optional<NodeIdentity> readIdentity(ByteView bytes, const NodeInfoFormat& format)
{
    const auto kind = get(bytes, format.type);
    const auto count = get<PortNumber>(bytes, format.ports);
    NodeIdentity found{.node = {.guid = get<Guid>(bytes, format.nodeGuid),
                                .systemGuid = get<Guid>(bytes, format.systemGuid),
                                .type = static_cast<NodeType>(kind),
                                .vendorId = get<std::uint32_t>(bytes, format.vendorId),
                                .deviceId = get<std::uint16_t>(bytes, format.deviceId),
                                .partitionCap = get<std::uint16_t>(bytes, format.partitionCap),
                                .nodeInfo = keep(bytes, format.layout)},
                       .portGuid = get<Guid>(bytes, format.portGuid),
                       .arrival = get<PortNumber>(bytes, format.arrival)};
    if (kind < 1 || kind > 3 || count == 0 || count == 255 || found.arrival > count || !found.node.guid ||
        !found.portGuid || (found.arrival == 0 && !found.node.isSwitch()))
        return std::nullopt;
    found.node.setPortCount(count);
    return found;
}

bool readState(const Node& node, Port& port, std::uint64_t state)
{
    // A base port 0 has no link, and may leave its state blank.
    const bool stateless = node.isSwitch() && port.number == 0 && state == 0;
    if (state > 5 || (state == 0 && !stateless))
        return false;
    port.state = stateless || state == 5 ? PortState::Active : static_cast<PortState>(state);
    return true;
}

std::uint64_t readDetail(ByteView notice, const wire::Layout& details, const wire::Field& field)
{
    const auto same = [&](const wire::Field& each) {
        return each.bit == field.bit && std::string_view(each.name) == field.name;
    };
    return std::ranges::any_of(details.fields, same) ? get(notice, field) : 0;
}

SaQuery subscriptionToAll(const InformInfoFormat& format, FabricType type, bool subscribe)
{
    constexpr std::uint64_t any = ~std::uint64_t{0};
    return SaQuery(format.layout, type, wire::mad::Method::Set)
        .where(format.lidRangeBegin, any)
        .where(format.isGeneric, 1)
        .where(format.subscribe, subscribe)
        .where(format.type, any)
        .where(format.trapNumber, any)
        .where(format.qpn, 1)
        .where(format.respTimeValue, 18) // about a second
        .where(format.producerType, any);
}

Task<Result<bool>> findSubscription(Session& session, SaQuery query, wire::Field trapNumber)
{
    Request request = query.request(session);
    request.timeoutMs = 1000;
    request.retries = 2;
    Reply reply = co_await session.ask(std::move(request));
    co_return Records::of(std::move(reply), query.layout()).map([&](const Records& found) {
        return std::ranges::any_of(found.all(), [&](ByteView record) { return get(record, trapNumber) == 0xffff; });
    });
}

} // namespace heddle::protocol
