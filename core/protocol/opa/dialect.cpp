// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/opa/dialect.h"

#include "fabric/oparates.h"
#include "protocol/decoding.h"
#include "wire/ib/smp.h"
#include "wire/opa/notice.h"

#include <QtEndian>

namespace heddle::protocol {
namespace {

using namespace wire;
using namespace wire::opa;

constexpr RecordFormats formats{
    .node = {nodeRecord::layout, recordLid, nodeRecord::info, nodeRecord::description},
    .port = {portInfoRecord::layout, recordLid, portInfoRecord::port, portInfoRecord::info},
    .switchInfo = {switchInfoRecord::layout, recordLid, switchInfoRecord::info},
    .link = {linkRecord::layout, recordLid, linkRecord::fromPort, linkRecord::toLid, linkRecord::toPort},
    .manager = {smInfoRecord::layout, recordLid, smInfoRecord::guid, smInfoRecord::priority, smInfoRecord::state},
    .keys = {pkeyTableRecord::layout, recordLid, pkeyTableRecord::port, pkeyTableRecord::block,
             pkeyTableRecord::table}};

constexpr std::array<std::uint8_t, 4> lanesByBit{1, 2, 3, 4};
constexpr std::array speedByBit{Speed::Opa12, Speed::Opa25};
constexpr std::uint64_t lastUnicastLid = 0xefffff; // packets carry 24 bits at most
constexpr std::size_t dataVls = 15;

void readLink(Port& port, ByteView bytes)
{
    using namespace portInfo;
    // A link that loses a lane stays up, and says so only in these two.
    const auto downgraded = std::min(get(bytes, txWidthActive), get(bytes, rxWidthActive));
    const auto width = downgraded ? downgraded : get(bytes, linkWidthActive);
    const auto speed = get(bytes, linkSpeedActive);
    port.mode = {};
    if (port.isUp())
        port.mode = {meaningOf(lanesByBit, width), meaningOf(speedByBit, speed), static_cast<std::uint8_t>(width),
                     static_cast<std::uint8_t>(speed)};
    port.enabledLanes = maskOf(lanesByBit, get(bytes, linkWidthEnabled));
    port.enabledSpeeds = maskOf(speedByBit, get(bytes, linkSpeedEnabled));
    // Each VL has the MTU of the vFabrics on it.
    int largest = 0;
    for (std::size_t vl = 0; vl < dataVls; ++vl)
        largest = std::max(largest, mtuBytes(get<int>(bytes, nth(neighborMtu, vl))).value_or(0));
    port.mtu = static_cast<std::uint16_t>(largest);
    port.mtuCap = static_cast<std::uint16_t>(mtuBytes(get<int>(bytes, mtuCap)).value_or(0));
}

// opa-fm leaves the details of traps 66 and 67 empty. It puts the MGID in IssuerGID, in its own host's byte order.
Gid groupOf(ByteView bytes)
{
    const Gid issuer = getGid(bytes, notice::issuerGid);
    for (const Gid gid : {getGid(bytes, notice::gid), Gid{qbswap(issuer.low), qbswap(issuer.high)}, issuer}) {
        // The first flag of an MGID is reserved, which tells a broadcast group from its mirror image.
        if (gid.isMulticast() && (gid.high >> 55 & 1) == 0)
            return gid;
    }
    return getGid(bytes, notice::gid);
}

SaQuery vfInfoQuery(const VFabricQuery& wanted, std::optional<Gid> mgid)
{
    using namespace vfInfoRecord;
    SaQuery query(layout, FabricType::OmniPath, wanted.name || wanted.index ? mad::Method::Get : mad::Method::GetTable);
    if (wanted.index)
        query.where(vfInfoRecord::index, *wanted.index);
    if (const QByteArray utf8 = wanted.name.value_or(QString()).toUtf8(); wanted.name)
        query.where(name, ByteView(reinterpret_cast<const std::uint8_t*>(utf8.data()), utf8.size()));
    if (wanted.service)
        query.where(serviceId, wanted.service->value);
    if (mgid)
        query.where(vfInfoRecord::mgid, *mgid);
    return query;
}

class OmniPath final : public Dialect {
public:
    FabricType type() const override { return FabricType::OmniPath; }
    const RecordFormats& records() const override { return formats; }

    Request smp(const SmpGet& ask) const override
    {
        const mad::Class routing = ask.lid ? mad::Class::Smp : mad::Class::DirectedSmp;
        Bytes bytes =
            mad::make({mad::opaVersion, routing, mad::opaVersion, mad::Method::Get, ask.attribute, ask.modifier});
        set(bytes, ib::smp::mKey, ask.key);
        if (ask.lid)
            return {.mad = std::move(bytes), .to = ask.lid};
        set(bytes, ib::smp::hopCount, ask.route.size());
        set(bytes, smp::drSlid, smp::permissiveLid);
        set(bytes, smp::drDlid, smp::permissiveLid);
        for (std::size_t hop = 0; const PortNumber port : ask.route)
            set(bytes, nth(smp::initialPath, ++hop), port);
        return {.mad = std::move(bytes), .to = Lid(ib::smp::permissiveLid)};
    }

    ByteView smpData(ByteView bytes) const override
    {
        return slice(bytes, mad::classOf(bytes) == mad::Class::DirectedSmp ? smp::directedData : smp::lidRoutedData);
    }

    std::uint32_t portInfoModifier(PortNumber port) const override { return justOne | port; }
    std::uint32_t keyBlockModifier(std::uint16_t block) const override { return justOne | block; }

    std::optional<NodeIdentity> readNodeInfo(ByteView bytes) const override
    {
        using namespace nodeInfo;
        return readIdentity(bytes, {layout, nodeType, numPorts, systemImageGuid, nodeGuid, portGuid, partitionCap,
                                    deviceId, localPortNum, vendorId});
    }

    bool readSwitchInfo(Node& node, ByteView bytes) const override
    {
        using namespace switchInfo;
        // The model has multicast LIDs as InfiniBand writes them, and as the SA gives them for groups.
        const auto top = get(bytes, multicastFdbTop);
        node.multicastTop = static_cast<std::uint16_t>(top >= firstMulticastLid ? 0xc000 | (top & 0x3fff) : 0);
        node.multicastCap = static_cast<std::uint16_t>(std::min<std::uint64_t>(get(bytes, multicastFdbCap), 0x4000));
        node.enforcementCap = get<std::uint16_t>(bytes, partitionEnforcementCap);
        node.enhancedPort0 = get<bool>(bytes, enhancedPort0);
        node.switchInfo = keep(bytes, layout);
        return bytes.size() >= layout.size;
    }

    bool readPortInfo(Node& node, Port& port, ByteView bytes) const override
    {
        using namespace portInfo;
        if (bytes.size() < layout.size || !readState(node, port, get(bytes, portState)))
            return false;
        if (!node.isSwitch() || port.number == 0) {
            port.lid = get(bytes, lid) <= lastUnicastLid ? get<Lid>(bytes, lid) : Lid();
            port.lmc = get<std::uint8_t>(bytes, lmc);
            port.capabilities = get<std::uint32_t>(bytes, capabilityMask);
            port.keyProtection = get<std::uint8_t>(bytes, protectBits);
        }
        readLink(port, bytes);
        port.physicalState = get<std::uint8_t>(bytes, physicalState);
        port.operationalVls = get<std::uint8_t>(bytes, operationalVls);
        port.enforcesInbound = get<bool>(bytes, enforceInbound);
        port.enforcesOutbound = get<bool>(bytes, enforceOutbound);
        port.portInfo = keep(bytes, layout);
        return true;
    }

    port::Slot reportSlot() const override
    {
        return {static_cast<std::uint8_t>(mad::Class::Sa), mad::opaVersion,
                static_cast<std::uint8_t>(mad::Method::Report)};
    }

    // The SA accepts one in InfiniBand's format too, and then never sends a Report.
    SaQuery subscription(bool on) const override
    {
        using namespace informInfo;
        return subscriptionToAll({layout, lidRangeBegin, isGeneric, subscribe, informInfo::type, trapNumber, qpn,
                                  respTimeValue, producerType},
                                 type(), on);
    }

    Task<Result<bool>> isSubscribed(Session& session) const override
    {
        using namespace informInfoRecord;
        return findSubscription(session, SaQuery(layout, type()).where(recordLid, session.port().lid.value),
                                shifted(informInfo::trapNumber, info.bit / 8));
    }

    std::optional<Trap> readNotice(ByteView bytes) const override
    {
        using namespace notice;
        if (bytes.size() < reportedSize)
            return std::nullopt;
        const int number = get(bytes, isGeneric) ? get<int>(bytes, trapNumber) : -1;
        const Layout detail = detailsOf(number);
        const auto read = [&](const Field& field) { return readDetail(bytes, detail, field); };
        return Trap{.number = number,
                    .issuer = get<Lid>(bytes, issuerLid),
                    .gid = number == 64 || number == 65   ? getGid(bytes, gid)
                           : number == 66 || number == 67 ? groupOf(bytes)
                                                          : Gid(),
                    .lid = Lid(read(lid) | read(imageLid) | read(switchKeyLid)),
                    .otherLid = Lid(read(otherLid) | read(switchKeyOtherLid)),
                    .port = static_cast<PortNumber>(read(notice::port)),
                    .key = static_cast<std::uint32_t>(read(key) | read(switchKey)),
                    .capabilities = static_cast<std::uint32_t>(read(capabilityMask)),
                    .descriptionChanged = read(descriptionChanged) != 0,
                    .systemGuid = Guid(read(systemImageGuid)),
                    .raw = keep(bytes, detail)};
    }

    Task<std::optional<Result<std::vector<VFabric>>>> readVFabrics(Session& session, VFabricQuery wanted) const override
    {
        // opa-fm on a little-endian host tests an MGID with its halves exchanged, and one in a switch does not. The
        // order that it misreads is no MGID at all, and so finds what any other such value finds.
        std::vector<std::optional<Gid>> spellings{std::nullopt};
        if (const auto mgid = wanted.mgid)
            spellings = {Gid{mgid->low, mgid->high}, mgid, Gid{1, 1}};
        std::vector<Request> requests;
        requests.reserve(spellings.size());
        for (const auto& mgid : spellings)
            requests.push_back(vfInfoQuery(wanted, mgid).request(session));
        std::vector<Reply> replies = co_await session.ask(std::move(requests));

        std::vector<std::vector<VFabric>> answers;
        for (Reply& reply : replies) {
            const auto records = Records::of(std::move(reply), vfInfoRecord::layout);
            if (!records)
                co_return fail(records.error());
            std::ranges::transform(records->all(), std::back_inserter(answers.emplace_back()), readVfInfo);
        }
        const bool misread =
            wanted.mgid && std::ranges::equal(answers[0], answers[2], {}, &VFabric::index, &VFabric::index);
        co_return std::move(answers[misread ? 1 : 0]);
    }
};

} // namespace

const Dialect& omniPath()
{
    static const OmniPath dialect;
    return dialect;
}

VFabric readVfInfo(ByteView record)
{
    using namespace vfInfoRecord;
    const bool hasShare = get(record, qos) && !get(record, highPriority);
    return {.name = QString::fromStdString(std::string(getText(record, name))),
            .pkey = get<PKey>(record, pkey).base(),
            .index = get<int>(record, vfInfoRecord::index),
            .sl = get<ServiceLevel>(record, sl),
            .mtu = get(record, hasMtu) ? mtuBytes(get<int>(record, mtu)) : std::nullopt,
            .rate = get(record, hasRate) ? omniPathRate(get<int>(record, rate)) : std::nullopt,
            .bandwidth = hasShare ? std::optional(get<int>(record, bandwidth)) : std::nullopt,
            .record = keep(record)};
}

} // namespace heddle::protocol
