// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/groups.h"

#include "fabric/oparates.h"
#include "wire/ib/sa.h"

#include <map>

namespace heddle::protocol {

// Omni-Path serves this record in InfiniBand's format too.
Task<Result<std::vector<Group>>> readGroups(Session& session, std::optional<Gid> mgid)
{
    namespace member = wire::ib::mcMemberRecord;
    SaQuery query(member::layout);
    if (mgid)
        query.where(member::mgid, *mgid);
    const bool omniPath = session.port().type == FabricType::OmniPath;
    bool trusted = !omniPath && session.keys().sa != 0;
    // With the key the SA gives a record for each member, and so none for an empty group. Without it, one a group.
    std::vector<Request> requests(trusted ? 2 : 1, query.request(session));
    wire::set(requests.front().mad, wire::ib::sa::smKey, 0);
    std::vector<Records> tables;
    std::vector<ByteView> records;
    while (!requests.empty()) {
        std::vector<Reply> replies = co_await session.ask(std::exchange(requests, {}));
        for (Reply& reply : replies) {
            auto table = Records::of(std::move(reply), member::layout);
            if (!table)
                co_return fail(table.error());
            std::ranges::copy(tables.emplace_back(std::move(*table)).all(), std::back_inserter(records));
        }
        // opa-fm clears every join state when it hides members. When it does not, it still gives only the first
        // member of a group that the query does not name.
        const auto joined = [](ByteView record) { return get(record, member::joinState) != 0; };
        if (omniPath && !trusted && std::ranges::any_of(records, joined)) {
            trusted = true;
            for (const ByteView record : mgid ? std::vector<ByteView>() : std::exchange(records, {}))
                requests.push_back(query.where(member::mgid, getGid(record, member::mgid)).request(session));
        }
    }

    std::map<Gid, Group> byMgid;
    for (const ByteView record : records) {
        const Gid id = getGid(record, member::mgid);
        if (!id.isMulticast())
            continue;
        const auto [entry, isNew] = byMgid.try_emplace(id);
        Group& group = entry->second;
        if (isNew)
            group = {.mgid = id,
                     .mlid = get<Lid>(record, member::mlid),
                     .pkey = get<PKey>(record, member::pkey).base(),
                     .sl = get<ServiceLevel>(record, member::sl),
                     .mtu = mtuBytes(get<int>(record, member::mtu)).value_or(0),
                     .rate = (omniPath ? omniPathRate : rateMegabits)(get<int>(record, member::rate)).value_or(0),
                     .qkey = get<std::uint32_t>(record, member::qkey),
                     .membersKnown = trusted,
                     .record = keep(record)};
        if (const Guid port(getGid(record, member::portGid).low); port) {
            group.membersKnown = true;
            group.members.push_back(
                {port, get<std::uint8_t>(record, member::joinState), get<bool>(record, member::proxyJoin)});
        }
    }
    std::vector<Group> groups;
    for (auto& [id, group] : byMgid) {
        std::ranges::sort(group.members);
        groups.push_back(std::move(group));
    }
    co_return groups;
}

} // namespace heddle::protocol
