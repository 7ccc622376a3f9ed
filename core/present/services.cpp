// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/services.h"

#include "analysis/vfabrics.h"
#include "fabric/text.h"
#include "present/words.h"
#include "wire/ib/sa.h"

#include <QCoreApplication>

namespace heddle::present {
namespace {

namespace path = wire::ib::pathRecord;
using Fate = sidr::Request::Fate;
using Tone = Cell::Tone;
using sidr::Outcome;
using sidr::Status;

struct Services {
    Q_DECLARE_TR_FUNCTIONS(Services)
};

QByteArray arrayOf(ByteView bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)};
}

QString hexDigits(ByteView bytes)
{
    return QString::fromLatin1(arrayOf(bytes).toHex());
}

const char* keyOf(Outcome outcome)
{
    return outcome == Outcome::Answered ? "answered" : outcome == Outcome::Rejected ? "rejected" : "silent";
}

const sidr::Resolution* resolutionOf(const QueryEntry& entry)
{
    return entry.result && *entry.result ? &**entry.result : nullptr;
}

const sidr::Answer* acceptanceOf(const QueryEntry& entry)
{
    const sidr::Resolution* resolution = resolutionOf(entry);
    return resolution && resolution->outcome() == Outcome::Answered ? &*resolution->answer : nullptr;
}

Cell numberCell(std::uint64_t value, int digits)
{
    return {hexText(value, digits), static_cast<double>(value)};
}

Cell qpnCell(const QueryEntry& entry)
{
    const sidr::Answer* answer = acceptanceOf(entry);
    if (answer && answer->qpn == 0 && answer->qkey == 0)
        return unknownCell(Services::tr("Linux withholds the QPN of an answer with Q_Key 0."));
    return answer ? numberCell(answer->qpn, 6) : Cell();
}

Cell qkeyCell(const QueryEntry& entry)
{
    return acceptanceOf(entry) ? numberCell(acceptanceOf(entry)->qkey, 8) : Cell();
}

QString durationText(std::uint32_t microseconds)
{
    if (microseconds < 1000)
        return Services::tr("%1 µs").arg(microseconds);
    return microseconds < 1'000'000 ? Services::tr("%1 ms").arg(microseconds / 1e3, 0, 'f', 1)
                                    : Services::tr("%1 s").arg(microseconds / 1e6, 0, 'f', 1);
}

Cell roundTripCell(const QueryEntry& entry)
{
    const sidr::Resolution* resolution = resolutionOf(entry);
    return resolution && resolution->answer ? Cell{durationText(resolution->elapsedUs), resolution->elapsedUs} : Cell();
}

Cell timeCell(const QDateTime& time, quint64 number)
{
    return {time.toLocalTime().toString(u"hh:mm:ss"), static_cast<double>(number)};
}

Cell serviceCell(ServiceId id)
{
    return {.text = serviceText(id), .order = static_cast<double>(id.value), .tip = text(id)};
}

Cell dataCell(ByteView data)
{
    return data.empty() ? noneCell() : Cell{dataText(data)};
}

Cell portCell(const PortView& view, const QString& otherwise)
{
    return view ? Cell{.text = view.name(), .link = view.ref()} : Cell{otherwise};
}

Cell gidCell(const Snapshot& snapshot, Gid gid, const QString& otherwise)
{
    return portCell(gid ? snapshot.topology->portByGuid(Guid(gid.low)) : PortView(), otherwise);
}

// Several of Omni-Path's vFabrics may share a key, and the ID tells them apart.
std::optional<VFabric> carrierOf(const Snapshot& snapshot, PKey key, ServiceId id)
{
    analysis::VFabricFilter filter;
    filter.pkey = key;
    const std::vector<VFabric> holders = analysis::lookUp(*snapshot.vfabrics, filter);
    filter.service = id;
    const std::vector<VFabric> carriers = analysis::lookUp(holders, filter);
    return !carriers.empty() ? carriers.front() : holders.empty() ? std::optional<VFabric>() : holders.front();
}

Cell vfabricCell(const Snapshot& snapshot, PKey key, ServiceId id)
{
    const auto vfabric = carrierOf(snapshot, key, id);
    if (!vfabric)
        return {text(key.base())};
    return {.text = nameOf(*vfabric), .tip = text(key.base()), .link = key.base()};
}

Cell vfabricCell(const Snapshot& snapshot, const QueryEntry& entry)
{
    const sidr::Resolution* resolution = resolutionOf(entry);
    const auto key = resolution ? PKey(wire::get(resolution->path, path::pkey)) : entry.query.pkey;
    return key ? vfabricCell(snapshot, *key, entry.query.id) : Cell();
}

Details::Section pathSection(const Snapshot& snapshot, const QueryEntry& entry, ByteView record)
{
    const auto end = [&](const wire::Field& gidField, const wire::Field& lidField) {
        const Gid gid = wire::getGid(record, gidField);
        Cell cell = gidCell(snapshot, gid, text(gid));
        if (const auto lid = wire::get(record, lidField))
            cell.text = Services::tr("%1, LID %2").arg(cell.text, QString::number(lid));
        return cell;
    };
    const auto mtu = mtuBytes(wire::get<int>(record, path::mtu));
    const auto rate = rateMegabits(wire::get<int>(record, path::rate));
    return {Services::tr("Path"),
            {{Services::tr("From"), end(path::sgid, path::slid)},
             {Services::tr("To"), end(path::dgid, path::dlid)},
             {Services::tr("vFabric"), vfabricCell(snapshot, entry)},
             {Services::tr("SL"), {QString::number(wire::get(record, path::sl))}},
             {Services::tr("MTU"), mtu ? Cell{mtuText(*mtu)} : unknownCell()},
             {Services::tr("Rate"), rate ? Cell{rateText(*rate)} : unknownCell()}}};
}

QString rejectionText(const ServiceQuery& query, Status status)
{
    const QString& name = query.target.name;
    const int version = query.data.size() > 1 ? query.data[1] >> 4 : 0;
    if (status == Status::Rejected && !query.target.address && (version == 4 || version == 6))
        return Services::tr("%1 declined. Linux reads private data that begins so as an IP header, and declines by "
                            "itself when the addresses are wrong.")
            .arg(name);
    switch (status) {
    case Status::Unsupported: return Services::tr("%1 is reachable, but nothing there serves this ID.").arg(name);
    case Status::Rejected:
        return query.target.address
                   ? Services::tr("The service on %1 declined.").arg(name)
                   : Services::tr("The service on %1 declined. One that listens on an IP address must be asked by "
                                  "that address.")
                         .arg(name);
    case Status::NoQp: return Services::tr("The service on %1 has no QP to offer.").arg(name);
    case Status::Redirect: return Services::tr("%1 says that the service is elsewhere.").arg(name);
    case Status::BadVersion: return Services::tr("%1 speaks another version of the protocol.").arg(name);
    default: return Services::tr("%1 replied with a status that the specification does not define.").arg(name);
    }
}

Cell fateCell(Fate fate)
{
    switch (fate) {
    case Fate::Held: return {.text = Services::tr("held"), .tone = Tone::Warning};
    case Fate::Accepted: return {.text = Services::tr("accepted"), .tone = Tone::Good};
    case Fate::Rejected: return {Services::tr("rejected")};
    default: return {.text = Services::tr("rejected: queue full"), .tone = Tone::Error};
    }
}

} // namespace

QString serviceText(ServiceId id)
{
    using enum sidr::PortSpace;
    const auto space = sidr::spaceOf(id);
    return space ? (space == Udp  ? "udp:"
                    : space == Ib ? "ib:"
                                  : "tcp:") +
                       QString::number(sidr::portOf(id))
                 : text(id);
}

QString statusText(Status status)
{
    switch (status) {
    case Status::Valid: return Services::tr("QPN valid");
    case Status::Unsupported: return Services::tr("service ID not supported");
    case Status::Rejected: return Services::tr("rejected by the service");
    case Status::NoQp: return Services::tr("no QP available");
    case Status::Redirect: return Services::tr("redirected");
    case Status::BadVersion: return Services::tr("class version not supported");
    default: return Services::tr("unknown status");
    }
}

QString dataText(ByteView data)
{
    const QByteArray bytes = arrayOf(data);
    const QByteArray body = bytes.startsWith(QByteArray(2, '\0')) ? bytes.mid(2) : bytes;
    const QString words = QString::fromUtf8(body);
    const bool readable = !body.isEmpty() && words.toUtf8() == body &&
                          std::ranges::all_of(words.toUcs4(), [](char32_t each) { return QChar::isPrint(each); });
    return readable ? Services::tr("“%1”").arg(words) : QString::fromLatin1(bytes.toHex(' '));
}

Cell outcomeCell(const QueryEntry& entry)
{
    const QString tip = explanation(entry);
    if (!entry.result)
        return {.text = Services::tr("waiting…"), .tone = Tone::Quiet};
    if (const sidr::Resolution* resolution = resolutionOf(entry)) {
        switch (resolution->outcome()) {
        case Outcome::Answered: return {.text = Services::tr("answered"), .tone = Tone::Good, .tip = tip};
        case Outcome::Rejected: return {.text = Services::tr("rejected"), .tone = Tone::Warning, .tip = tip};
        default: return {.text = Services::tr("silent"), .tone = Tone::Error, .tip = tip};
        }
    }
    if (entry.result->error().kind == Error::Kind::Cancelled)
        return {.text = Services::tr("cancelled"), .tone = Tone::Quiet};
    return {.text = Services::tr("failed"), .tone = Tone::Error, .tip = tip};
}

QString explanation(const QueryEntry& entry)
{
    const QString& name = entry.query.target.name;
    if (!entry.result)
        return Services::tr("Waiting for %1.").arg(name);
    const sidr::Resolution* resolution = resolutionOf(entry);
    if (!resolution)
        return sentence(entry.result->error());
    if (!resolution->answer)
        return Services::tr("No reply from %1 in %2. Its connection manager is not running, the service is holding "
                            "the request, or packets are lost on the way.")
            .arg(name, durationText(entry.query.timeoutMs * 1000));
    if (resolution->outcome() == Outcome::Rejected)
        return rejectionText(entry.query, resolution->answer->status);
    return Services::tr("%1 serves %2.").arg(name, serviceText(entry.query.id));
}

Table queryTable(const SnapshotPtr& snapshot, std::vector<QueryEntry> entries)
{
    using Entry = const QueryEntry&;
    const auto reply = [](Entry each) -> Cell {
        const sidr::Resolution* resolution = resolutionOf(each);
        if (!resolution)
            return {.text = outcomeCell(each).tip, .tone = Tone::Quiet};
        if (!resolution->answer)
            return {.text = Services::tr("none in %1").arg(durationText(each.query.timeoutMs * 1000)),
                    .tone = Tone::Quiet};
        if (!acceptanceOf(each))
            return {statusText(resolution->answer->status)};
        return {Services::tr("QPN %1, Q_Key %2").arg(qpnCell(each).text, qkeyCell(each).text)};
    };
    return TableOf<QueryEntry>(std::move(entries))
        .text(Services::tr("Time"), [](Entry each) { return timeCell(each.time, each.number); })
        .text(Services::tr("Target"),
              [snapshot](Entry each) { return gidCell(*snapshot, each.query.target.gid, each.query.target.name); })
        .identifier(Services::tr("Service"), [](Entry each) { return serviceCell(each.query.id); })
        .text(Services::tr("vFabric"), [snapshot](Entry each) { return vfabricCell(*snapshot, each); })
        .text(Services::tr("Outcome"), outcomeCell)
        .text(Services::tr("Reply"), reply)
        .number(Services::tr("Round trip"), roundTripCell)
        .key([](Entry each) { return each.number; });
}

Table serviceTable(std::vector<ServiceEntry> entries)
{
    using Entry = const ServiceEntry&;
    const auto state = [](Entry each) -> Cell {
        if (each.end)
            return {.text = Services::tr("ended"), .tone = Tone::Error, .tip = sentence(*each.end)};
        if (!each.listening)
            return {.text = Services::tr("registering…"), .tone = Tone::Quiet};
        const bool holds = each.offer.mode == sidr::Offer::Mode::Hold;
        return {.text = holds ? Services::tr("holding") : Services::tr("answering"), .tone = Tone::Good};
    };
    return TableOf<ServiceEntry>(std::move(entries))
        .identifier(Services::tr("Service"), [](Entry each) { return serviceCell(each.offer.id); })
        .text(Services::tr("State"), state)
        .identifier(Services::tr("QPN"), [](Entry each) { return numberCell(each.offer.qpn, 6); })
        .identifier(Services::tr("Q_Key"), [](Entry each) { return numberCell(each.offer.qkey, 8); })
        .text(Services::tr("Private data"), [](Entry each) { return dataCell(each.offer.data); })
        .number(Services::tr("Held"), [](Entry each) { return countCell(each.held); })
        .number(Services::tr("Accepted"), [](Entry each) { return countCell(each.accepted); })
        .number(Services::tr("Rejected"), [](Entry each) { return countCell(each.rejected); })
        .key([](Entry each) { return each.number; });
}

Table requestTable(const SnapshotPtr& snapshot, std::vector<RequestEntry> entries)
{
    using Entry = const RequestEntry&;
    const auto from = [snapshot](Entry each) {
        const Lid lid = each.request.from;
        return lid ? portCell(snapshot->topology->portByLid(lid), Services::tr("LID %1").arg(lid.value))
                   : hiddenCell(Services::tr("Linux does not tell a service who is asking."));
    };
    return TableOf<RequestEntry>(std::move(entries))
        .text(Services::tr("Time"), [](Entry each) { return timeCell(each.time, each.number); })
        .identifier(Services::tr("Service"), [](Entry each) { return serviceCell(each.id); })
        .text(Services::tr("From"), from)
        .text(Services::tr("State"), [](Entry each) { return fateCell(each.request.fate); })
        .text(Services::tr("Private data"), [](Entry each) { return dataCell(each.request.data); })
        .key([](Entry each) { return each.number; });
}

Table recordTable(const SnapshotPtr& snapshot, std::vector<ServiceRecord> records)
{
    using Record = const ServiceRecord&;
    return TableOf<ServiceRecord>(std::move(records))
        .text(Services::tr("Name"), [](Record each) { return each.name; })
        .identifier(Services::tr("Service ID"), [](Record each) { return text(each.id); })
        .text(Services::tr("Port"), [snapshot](Record each) { return gidCell(*snapshot, each.gid, text(each.gid)); })
        .text(Services::tr("vFabric"), [snapshot](Record each) {
            return each.pkey.isValid() ? vfabricCell(*snapshot, each.pkey, each.id) : noneCell();
        });
}

Details detailsOf(const Snapshot& snapshot, const QueryEntry& entry)
{
    const ServiceQuery& query = entry.query;
    const sidr::Resolution* resolution = resolutionOf(entry);
    Details::Section result{Services::tr("Result"), {{Services::tr("Outcome"), outcomeCell(entry)}}};
    if (acceptanceOf(entry)) {
        result.rows.push_back({Services::tr("QPN"), qpnCell(entry), true});
        result.rows.push_back({Services::tr("Q_Key"), qkeyCell(entry), true});
    } else if (resolution && resolution->answer) {
        const Status status = resolution->answer->status;
        result.rows.push_back(
            {Services::tr("Status"), {Services::tr("%1 (%2)").arg(statusText(status)).arg(static_cast<int>(status))}});
    }
    if (resolution && resolution->answer) {
        result.rows.push_back({Services::tr("Private data"), dataCell(resolution->answer->data)});
        result.rows.push_back({Services::tr("Round trip"), roundTripCell(entry)});
    }

    Details details{Services::tr("%1 on %2").arg(serviceText(query.id), query.target.name), Services::tr("SIDR query")};
    details.sections = {result,
                        {Services::tr("Request"),
                         {{Services::tr("Service ID"), {text(query.id)}, true},
                          {Services::tr("Data sent"), dataCell(query.data)},
                          {Services::tr("Timeout"), {durationText(query.timeoutMs * 1000)}}}}};
    if (resolution && !resolution->path.empty()) {
        details.sections.insert(details.sections.begin() + 1, pathSection(snapshot, entry, resolution->path));
        details.sections.push_back(fieldsOf(snapshot, path::layout, arrayOf(resolution->path)));
    }
    return details;
}

QJsonObject toJson(const ServiceQuery& query, const sidr::Resolution& resolution)
{
    const auto& answer = resolution.answer;
    const bool accepted = resolution.outcome() == Outcome::Answered;
    const ByteView record = resolution.path;
    const PKey key(wire::get(record, path::pkey));
    const auto optional = [](std::optional<int> value) { return value ? QJsonValue(*value) : QJsonValue(); };
    return {{"outcome", keyOf(resolution.outcome())},
            {"serviceId", text(query.id)},
            {"status", answer ? static_cast<int>(answer->status) : QJsonValue()},
            {"statusName", answer ? statusText(answer->status) : QJsonValue()},
            {"qpn", accepted ? qint64{answer->qpn} : QJsonValue()},
            {"qkey", accepted ? qint64{answer->qkey} : QJsonValue()},
            {"privateData", answer ? hexDigits(answer->data) : QJsonValue()},
            {"roundTripUs", answer ? qint64{resolution.elapsedUs} : QJsonValue()},
            {"path", QJsonObject{{"sgid", text(wire::getGid(record, path::sgid))},
                                 {"dgid", text(wire::getGid(record, path::dgid))},
                                 {"slid", wire::get<int>(record, path::slid)},
                                 {"dlid", wire::get<int>(record, path::dlid)},
                                 {"pkey", text(key.base())},
                                 {"sl", wire::get<int>(record, path::sl)},
                                 {"mtu", optional(mtuBytes(wire::get<int>(record, path::mtu)))},
                                 {"rate", optional(rateMegabits(wire::get<int>(record, path::rate)))}}}};
}

QJsonObject toJson(const sidr::Offer& offer, const sidr::Request& request)
{
    const bool accepted = request.fate == Fate::Accepted;
    const bool held = request.fate == Fate::Held;
    return {{"outcome", keyOf(accepted ? Outcome::Answered
                              : held   ? Outcome::Silent
                                       : Outcome::Rejected)},
            {"serviceId", text(offer.id)},
            {"status", held ? QJsonValue() : static_cast<int>(accepted ? Status::Valid : Status::Rejected)},
            {"qpn", accepted ? qint64{offer.qpn} : QJsonValue()},
            {"qkey", accepted ? qint64{offer.qkey} : QJsonValue()},
            {"privateData", hexDigits(request.data)},
            {"fromLid", request.from ? qint64{request.from.value} : QJsonValue()}};
}

QJsonObject toJson(const ServiceRecord& record)
{
    return {{"serviceId", text(record.id)},
            {"gid", text(record.gid)},
            {"pkey", text(record.pkey.base())},
            {"name", record.name}};
}

} // namespace heddle::present
