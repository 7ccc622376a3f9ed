// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/service.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "fabric/vfabric.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace heddle {
namespace {

using Cause = sidr::Refusal::Cause;

constexpr std::uint64_t linkLocalPrefix = 0xfe80'0000'0000'0000;

struct Services {
    Q_DECLARE_TR_FUNCTIONS(Services)

public:
    static QString sentence(const sidr::Refusal& refusal);
};

QString Services::sentence(const sidr::Refusal& refusal)
{
    const QString reason = qt_error_string(refusal.code);
    switch (refusal.cause) {
    case Cause::DataTooLong: return tr("Only %n byte(s) of private data fit.", nullptr, refusal.code);
    case Cause::FirstByte: return tr("Linux overwrites the first byte of private data. Begin with 00 00.");
    case Cause::IdOutsideUdp: return tr("With an IP address, Linux takes only IDs of the form udp:PORT (0x0111xxxx).");
    case Cause::IdOutsideSpaces:
        return tr("Linux serves only udp:PORT, ib:PORT and tcp:PORT (0x0111xxxx, 0x013fxxxx and 0x0106xxxx).");
    case Cause::PortZero: return tr("For port 0 Linux would serve some other ID. Choose a port from 1 to 65535.");
    case Cause::BadQpn: return tr("A service's QPN lies between 2 and 0xfffffe.");
    case Cause::BadQKey: return tr("Linux would send 0x01234567 in place of Q_Key 0.");
    case Cause::FixedQKey: return tr("On an IP address, Linux answers only with Q_Key 0x01234567.");
    case Cause::BadTimeout: return tr("The timeout lies between 1 ms and 60 s.");
    case Cause::NotMember: return tr("The local port does not hold P_Key %1.").arg(text(PKey(refusal.code)));
    case Cause::Taken: return tr("This service ID is registered already.");
    case Cause::Privileged: return tr("Ports below 1024 need root or CAP_NET_BIND_SERVICE.");
    case Cause::NoCm:
        return tr("The kernel's connection manager cannot be opened (%1). It needs the modules rdma_ucm and "
                  "ib_uverbs, and the package ibverbs-providers.")
            .arg(reason);
    case Cause::NoAddress:
        return tr("No RDMA interface has or reaches that IP address (%1). IP needs IPoIB at both ends.").arg(reason);
    case Cause::NoRoute: return tr("The kernel found no path to the target (%1).").arg(reason);
    case Cause::NoIpInLab: return tr("The lab's hosts have no IP addresses. Use a name, GUID, LID or GID.");
    case Cause::LabHostBusy: return tr("In the lab one program on each host may use SIDR, and this host has one.");
    case Cause::DeviceRemoved: return tr("The adapter was removed.");
    default: return tr("The kernel's connection manager refused: %1.").arg(reason);
    }
}

Result<> resultOf(const std::optional<sidr::Refusal>& refusal)
{
    return refusal ? fail(errorOf(*refusal)) : Result<>();
}

} // namespace

Error errorOf(const sidr::Refusal& refusal)
{
    return fail(Services::sentence(refusal)).value();
}

Result<ServiceId> parseServiceId(const QString& typed)
{
    static const QRegularExpression spaceAndPort(R"(^(udp|ib|tcp)\s*[:/ ]\s*(\w+)$)");
    static const QRegularExpression bareHex("^(0[0-9a-f]+|[0-9a-f]{16}|[0-9]*[a-f][0-9a-f]*)$");
    const QString word = typed.trimmed().toLower();
    if (const auto match = spaceAndPort.match(word); match.hasMatch()) {
        const auto port = parseNumber(match.captured(2).toStdString());
        if (!port || *port > UINT16_MAX)
            return fail(Services::tr("A port is a number up to 65535."));
        using enum sidr::PortSpace;
        return sidr::serviceId(word.startsWith(u'u')   ? Udp
                               : word.startsWith(u'i') ? Ib
                                                       : Tcp,
                               static_cast<std::uint16_t>(*port));
    }
    const std::string digits = word.toStdString();
    if (const auto number = parseNumber(bareHex.match(word).hasMatch() ? "0x" + digits : digits))
        return ServiceId(*number);
    if (const auto grouped = parseGuid(digits))
        return ServiceId(grouped->value);
    return fail(Services::tr("A service ID has up to 16 hex digits, as 0x01111234, or is a port, as udp:4660."));
}

std::optional<ServiceTarget> parseAddress(const QString& typed, std::uint64_t subnetPrefix)
{
    const std::string word = typed.trimmed().toStdString();
    const auto address = sidr::parseIpAddress(word);
    // A GUID in eight groups would pass for IPv6.
    if (!address || (parseGuid(word) && word.find("::") == std::string::npos))
        return std::nullopt;
    if (!address->isV4() && (address->bits.high == subnetPrefix || address->bits.high == linkLocalPrefix))
        return ServiceTarget{.gid = address->bits, .name = text(address->bits)};
    return ServiceTarget{.address = *address, .name = text(*address)};
}

Result<ServiceTarget> findTarget(const Topology& topology, const QString& typed, std::uint64_t subnetPrefix)
{
    if (auto target = parseAddress(typed, subnetPrefix)) {
        if (const PortView view = target->gid ? topology.portByGuid(Guid(target->gid.low)) : PortView())
            target->name = view.name();
        return *target;
    }
    return findPort(topology, typed).map([&](const PortView& view) {
        return ServiceTarget{.gid = {subnetPrefix, view.port->guid.value}, .name = view.name()};
    });
}

Result<Bytes> parseData(const QString& typed, DataForm form)
{
    static const QRegularExpression separators(R"([\s:,-]+|\b0[xX])");
    static const QRegularExpression pairs("^([0-9a-fA-F]{2})*+$");
    QByteArray bytes = typed.toUtf8();
    if (form == DataForm::Hex) {
        const QStringList groups = typed.split(separators, Qt::SkipEmptyParts);
        if (!std::ranges::all_of(groups, [](const QString& group) { return pairs.match(group).hasMatch(); }))
            return fail(Services::tr("Hex data has two digits for each byte, as 00 00 c0 fe."));
        bytes = QByteArray::fromHex(groups.join(QString()).toLatin1());
    }
    return Bytes(bytes.begin(), bytes.end());
}

Result<Bytes> parseQueryData(const QString& typed, DataForm form, const ServiceTarget& target)
{
    constexpr std::size_t header = 2;
    auto bytes = parseData(typed, form);
    if (form == DataForm::Hex || target.address || bytes->empty())
        return bytes;
    if (bytes->size() > sidr::queryRoom - header)
        return fail(errorOf({Cause::DataTooLong, sidr::queryRoom - header}));
    bytes->insert(bytes->begin(), header, 0);
    return bytes;
}

Result<> checkQuery(const ServiceQuery& query, std::optional<std::span<const PKey>> ownKeys)
{
    if (query.pkey && query.target.address)
        return fail(Services::tr("An IP address takes the P_Key of its IPoIB interface, so none can be chosen."));
    if (query.pkey && (!query.pkey->isValid() || (ownKeys && membershipIn(*ownKeys, *query.pkey) == Membership::None)))
        return fail(errorOf({Cause::NotMember, query.pkey->base().value}));
    return resultOf(sidr::check(sidr::Query{
        .id = query.id, .address = query.target.address, .data = query.data, .timeoutMs = query.timeoutMs}));
}

Result<> checkOffer(const sidr::Offer& offer)
{
    return resultOf(sidr::check(offer));
}

} // namespace heddle
