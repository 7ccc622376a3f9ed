// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/ib/dialect.h"

#include "protocol/decoding.h"
#include "wire/ib/notice.h"
#include "wire/ib/sa.h"
#include "wire/ib/smp.h"

namespace heddle::protocol {
namespace {

using namespace wire;
using namespace wire::ib;

constexpr RecordFormats formats{
    .node = {nodeRecord::layout, nodeRecord::lid, nodeRecord::info, nodeRecord::description},
    .port = {portInfoRecord::layout, portInfoRecord::lid, portInfoRecord::port, portInfoRecord::info},
    .switchInfo = {switchInfoRecord::layout, switchInfoRecord::lid, switchInfoRecord::info},
    .link = {linkRecord::layout, linkRecord::fromLid, linkRecord::fromPort, linkRecord::toLid, linkRecord::toPort},
    .manager = {smInfoRecord::layout, smInfoRecord::lid, smInfoRecord::guid, smInfoRecord::priority,
                smInfoRecord::state},
    .keys = {pkeyTableRecord::layout, pkeyTableRecord::lid, pkeyTableRecord::port, pkeyTableRecord::block,
             pkeyTableRecord::table}};

// What each bit of a width or speed field stands for. The three speed fields are joined into one.
constexpr std::array<std::uint8_t, 5> lanesByBit{1, 4, 8, 12, 2};
constexpr std::array speedByBit{Speed::Sdr, Speed::Ddr, Speed::Qdr, Speed::Unknown, Speed::Fdr,
                                Speed::Edr, Speed::Hdr, Speed::Ndr, Speed::Xdr};

// A switch states its capabilities on port 0 alone.
void readLink(Port& port, ByteView bytes, ByteView owner)
{
    using namespace portInfo;
    const auto capabilities = get(owner, capabilityMask);
    const bool extended = capabilities & hasExtendedSpeeds;
    const bool extended2 = (capabilities & hasCapabilityMask2) && (get(owner, capabilityMask2) & hasExtendedSpeeds2);
    const auto speed2 = extended2 ? get(bytes, linkSpeedExtActive2) : 0;
    const auto speed1 = extended ? get(bytes, linkSpeedExtActive) : 0;
    const auto speed0 = get(bytes, linkSpeedActive);
    const auto width = get<std::uint8_t>(bytes, linkWidthActive);
    port.mode = {};
    if (port.isUp())
        port.mode = {.lanes = meaningOf(lanesByBit, width),
                     .speed = meaningOf(speedByBit, speed2   ? speed2 << 8
                                                    : speed1 ? speed1 << 4
                                                             : speed0),
                     .widthCode = width,
                     .speedCode = static_cast<std::uint8_t>(speed2   ? speed2
                                                            : speed1 ? speed1
                                                                     : speed0)};
    port.enabledLanes = maskOf(lanesByBit, get(bytes, linkWidthEnabled));
    port.enabledSpeeds =
        maskOf(speedByBit, get(bytes, linkSpeedEnabled) | (extended ? get(bytes, linkSpeedExtEnabled) & 0xf : 0) << 4 |
                               (extended2 ? get(bytes, linkSpeedExtEnabled2) & 1 : 0) << 8);
}

class InfiniBand final : public Dialect {
public:
    FabricType type() const override { return FabricType::InfiniBand; }
    const RecordFormats& records() const override { return formats; }

    Request smp(const SmpGet& ask) const override
    {
        const mad::Class routing = ask.lid ? mad::Class::Smp : mad::Class::DirectedSmp;
        Request request{.mad = mad::make({1, routing, 1, mad::Method::Get, ask.attribute, ask.modifier}),
                        .to = ask.lid ? ask.lid : Lid(smp::permissiveLid)};
        set(request.mad, smp::mKey, ask.key);
        if (!ask.lid) {
            set(request.mad, smp::hopCount, ask.route.size());
            set(request.mad, smp::drSlid, smp::permissiveLid);
            set(request.mad, smp::drDlid, smp::permissiveLid);
            for (std::size_t hop = 0; hop < ask.route.size(); ++hop)
                set(request.mad, nth(smp::initialPath, hop + 1), ask.route[hop]);
        }
        return request;
    }

    ByteView smpData(ByteView bytes) const override { return bytesOf(bytes, smp::data); }
    std::uint32_t portInfoModifier(PortNumber port) const override { return portInfo::wantsExtendedSpeeds | port; }
    std::uint32_t keyBlockModifier(std::uint16_t block) const override { return block; }

    std::optional<NodeIdentity> readNodeInfo(ByteView bytes) const override
    {
        using namespace nodeInfo;
        return readIdentity(bytes, {layout, nodeType, numPorts, systemImageGuid, nodeGuid, portGuid, partitionCap,
                                    deviceId, localPortNum, vendorId});
    }

    bool readSwitchInfo(Node& node, ByteView bytes) const override
    {
        using namespace switchInfo;
        node.multicastCap = get<std::uint16_t>(bytes, multicastFdbCap);
        node.multicastTop = get<std::uint16_t>(bytes, multicastFdbTop);
        node.enforcementCap = get<std::uint16_t>(bytes, partitionEnforcementCap);
        node.enhancedPort0 = get<bool>(bytes, enhancedPort0);
        node.switchInfo = keep(bytes, layout);
        return bytes.size() >= layout.size;
    }

    bool readPortInfo(Node& node, Port& port, ByteView bytes) const override
    {
        using namespace portInfo;
        const bool endPort = !node.isSwitch() || port.number == 0;
        if (bytes.size() < layout.size || !readState(node, port, get(bytes, portState)))
            return false;
        port.physicalState = get<std::uint8_t>(bytes, physicalState);
        if (endPort) {
            port.lid = get(bytes, lid) < 0xc000 ? get<Lid>(bytes, lid) : Lid();
            port.lmc = get<std::uint8_t>(bytes, lmc);
            port.capabilities = get<std::uint32_t>(bytes, capabilityMask);
            port.keyProtection = get<std::uint8_t>(bytes, protectBits);
        }
        const QByteArray& zero = node.ports[0].portInfo;
        readLink(port, bytes,
                 endPort ? bytes : ByteView(reinterpret_cast<const std::uint8_t*>(zero.data()), zero.size()));
        port.mtu = static_cast<std::uint16_t>(mtuBytes(get<int>(bytes, neighborMtu)).value_or(0));
        port.mtuCap = static_cast<std::uint16_t>(mtuBytes(get<int>(bytes, mtuCap)).value_or(0));
        const auto lanes = get(bytes, operationalVls);
        port.operationalVls = static_cast<std::uint8_t>(lanes == 5                 ? 15
                                                        : lanes >= 1 && lanes <= 4 ? 1 << (lanes - 1)
                                                                                   : 0);
        port.enforcesInbound = get<bool>(bytes, enforceInbound);
        port.enforcesOutbound = get<bool>(bytes, enforceOutbound);
        port.portInfo = keep(bytes, layout);
        return true;
    }

    port::Slot reportSlot() const override
    {
        return {static_cast<std::uint8_t>(mad::Class::Sa), sa::classVersion,
                static_cast<std::uint8_t>(mad::Method::Report)};
    }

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
        return findSubscription(session, SaQuery(layout).where(subscriberGid, session.port().gid()),
                                shifted(informInfo::trapNumber, info.bit / 8));
    }

    std::optional<Trap> readNotice(ByteView bytes) const override
    {
        using namespace notice;
        if (bytes.size() < layout.size)
            return std::nullopt;
        Trap trap{.number = get(bytes, isGeneric) ? get<int>(bytes, trapNumber) : -1,
                  .issuer = get<Lid>(bytes, issuerLid)};
        const Layout detail = detailsOf(trap.number);
        const auto read = [&](const Field& field) { return readDetail(bytes, detail, field); };
        if (trap.number >= 64 && trap.number <= 67)
            trap.gid = getGid(bytes, gid);
        trap.lid = Lid(read(lid) | read(switchLid));
        trap.otherLid = Lid(read(otherLid));
        trap.port = static_cast<PortNumber>(read(notice::port) | read(switchPort));
        trap.key = static_cast<std::uint32_t>(read(key) | read(switchKey));
        trap.capabilities = static_cast<std::uint32_t>(read(capabilityMask));
        trap.descriptionChanged = read(otherLocalChanges) && read(descriptionChanged);
        trap.systemGuid = Guid(read(systemImageGuid));
        trap.raw = keep(bytes, detail);
        return trap;
    }

    Task<std::optional<Result<std::vector<VFabric>>>> readVFabrics(Session&, VFabricQuery) const override
    {
        co_return std::nullopt;
    }
};

} // namespace

const Dialect& infiniBand()
{
    static const InfiniBand dialect;
    return dialect;
}

} // namespace heddle::protocol
