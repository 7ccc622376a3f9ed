// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/sidr.h"
#include "app/ctl/command.h"
#include "fabric/text.h"
#include "present/services.h"
#include "present/words.h"
#include "worker/stopsignals.h"

#include <QJsonArray>

namespace heddle::ctl {
namespace {

using Fate = sidr::Request::Fate;

struct TypedData {
    QString typed;
    DataForm form;
};

Result<TypedData> dataOf(const Invocation& invocation)
{
    if (invocation.has("--text") && invocation.has("--hex"))
        return fail(Words::tr("Give private data with --text or with --hex, not both."));
    return invocation.has("--hex") ? TypedData{invocation.value("--hex"), DataForm::Hex}
                                   : TypedData{invocation.value("--text"), DataForm::Text};
}

// Opens the port and reads nothing.
Result<std::unique_ptr<worker::Connection>> openPort(const Invocation& invocation)
{
    if (invocation.has("--from"))
        return fail(Words::tr("SIDR needs a fabric, not a file."));
    auto connection = std::make_unique<worker::Connection>(invocation.target());
    if (const Result<> opened = wait(connection->open()); !opened)
        return fail(opened.error());
    return connection;
}

// For names. Reading every port's keys would be out of proportion.
Result<std::unique_ptr<worker::Monitor>> openTopology(const Invocation& invocation)
{
    worker::Target target = invocation.target();
    target.topologyOnly = true;
    return openFabric(target);
}

Result<ServiceQuery> queryOf(const Invocation& invocation)
{
    const auto id = parseServiceId(invocation.value("SERVICE_ID"));
    if (!id)
        return fail(id.error());
    const auto key = invocation.number("--pkey", 0xffff);
    const auto timeout = invocation.number("--timeout", sidr::longestTimeoutMs);
    if (!key || !timeout)
        return fail(key ? timeout.error() : key.error());
    ServiceQuery query{.id = *id, .pkey = *key ? std::optional(PKey(**key)) : std::nullopt};
    query.timeoutMs = static_cast<std::uint32_t>(timeout->value_or(query.timeoutMs));
    return query;
}

void printDetails(const present::Details& details)
{
    for (const present::Details::Section& section : details.sections) {
        for (const present::Details::Row& row :
             section.bytes.isEmpty() ? std::span(section.rows) : std::span<const present::Details::Row>())
            print((QString(row.label + u' ').leftJustified(14) + present::printable(row.value.text) + u'\n').toUtf8());
    }
}

int ask(const Invocation& invocation, protocol::Session& session, const Snapshot& snapshot, ServiceQuery query)
{
    const auto target = findTarget(*snapshot.topology, invocation.value("TARGET"), session.port().prefix);
    if (!target)
        return failed(target.error());
    query.target = *target;
    const auto valid =
        dataOf(invocation)
            .and_then([&](const TypedData& data) { return parseQueryData(data.typed, data.form, *target); })
            .and_then([&](Bytes data) {
                query.data = std::move(data);
                return checkQuery(query, std::nullopt);
            });
    if (!valid)
        return failed(valid.error(), Usage);

    const auto resolution = wait(protocol::querySidr(session, query));
    if (!resolution)
        return failed(resolution.error());
    const present::QueryEntry entry{.query = query, .result = resolution};
    if (invocation.json())
        print(present::toJson(query, *resolution));
    else
        printDetails(present::detailsOf(snapshot, entry));
    if (resolution->outcome() == sidr::Outcome::Answered)
        return Done;
    note(present::explanation(entry));
    return Failed;
}

int runQuery(const Invocation& invocation)
{
    const auto query = queryOf(invocation);
    if (!query)
        return failed(query.error(), Usage);
    if (parseAddress(invocation.value("TARGET"), 0) || invocation.has("--from")) {
        const auto port = openPort(invocation);
        return port ? ask(invocation, (*port)->session(), {}, *query) : failed(port.error());
    }
    const auto fabric = openTopology(invocation);
    return fabric ? ask(invocation, (*fabric)->session(), *(*fabric)->snapshot(), *query) : failed(fabric.error());
}

Result<sidr::Offer> offerOf(const Invocation& invocation)
{
    const auto id = parseServiceId(invocation.value("SERVICE_ID"));
    if (!id)
        return fail(id.error());
    const auto qpn = invocation.number("--qpn", sidr::largestQpn);
    const auto qkey = invocation.number("--qkey", UINT32_MAX);
    if (!qpn || !qkey)
        return fail(qpn ? qkey.error() : qpn.error());
    const auto data =
        dataOf(invocation).and_then([](const TypedData& given) { return parseData(given.typed, given.form); });
    if (!data)
        return fail(data.error());
    const auto address = sidr::parseIpAddress(invocation.value("--address").trimmed().toStdString());
    if (invocation.has("--address") && !address)
        return fail(Words::tr("--address takes one of this host's IP addresses."));
    const bool accepts = !invocation.has("--reply") || invocation.value("--reply") == u"accept";
    sidr::Offer offer{.id = *id,
                      .qpn = static_cast<std::uint32_t>(qpn->value_or(0)),
                      .qkey = static_cast<std::uint32_t>(qkey->value_or(sidr::defaultQKey)),
                      .data = *data,
                      .mode = accepts ? sidr::Offer::Mode::Accept : sidr::Offer::Mode::Hold,
                      .address = address.value_or(sidr::IpAddress())};
    return checkOffer(offer).map([&] { return offer; });
}

void printRequest(ServiceId id, const sidr::Request& request)
{
    const present::Table row = present::requestTable(
        std::make_shared<Snapshot>(), {{.id = id, .time = QDateTime::currentDateTime(), .request = request}});
    QStringList cells;
    for (const present::Column& column : row.columns)
        cells << present::printable(column.cell(0).text);
    print(cells.join("  ").toUtf8() + '\n');
}

int runServe(const Invocation& invocation)
{
    const auto offer = offerOf(invocation);
    const auto count = invocation.number("--count", UINT32_MAX);
    if (!offer || !count)
        return failed(offer ? count.error() : offer.error(), Usage);
    const auto port = openPort(invocation);
    if (!port)
        return failed(port.error());

    protocol::Session& session = (*port)->session();
    const port::Ticket ticket = protocol::newTicket();
    std::uint64_t left = count->value_or(UINT64_MAX);
    protocol::ServiceWatcher watcher;
    watcher.listening = [&] {
        note("serving");
        if (left == 0)
            QCoreApplication::quit();
    };
    watcher.requested = [&](sidr::Request request) {
        if (request.fate == Fate::Held && invocation.value("--reply") == u"reject") {
            request.fate = Fate::Rejected;
            protocol::decideSidr(session, ticket, request.number, request.fate);
        }
        invocation.json() ? print(present::toJson(*offer, request)) : printRequest(offer->id, request);
        left -= left > 0 ? 1 : 0;
        if (left == 0)
            QCoreApplication::quit();
    };
    const auto watch = [](protocol::Task<Error> service) -> protocol::Task<> {
        const Error end = co_await service;
        QCoreApplication::exit(failed(end));
    };
    const protocol::Task<> serving = watch(protocol::serveSidr(session, ticket, *offer, watcher));
    return serving.isRunning() ? worker::runUntilStopped() : Failed;
}

int runRecords(const Invocation& invocation)
{
    const auto fabric = openTopology(invocation);
    if (!fabric)
        return failed(fabric.error());
    const auto records = wait(protocol::readServiceRecords((*fabric)->session()));
    if (!records)
        return failed(records.error());
    QJsonArray services;
    for (const ServiceRecord& record : *records)
        services.append(present::toJson(record));
    if (invocation.json())
        print(QJsonObject{{"services", services}});
    else
        print(present::recordTable((*fabric)->snapshot(), *records));
    return Done;
}

} // namespace

Command sidrCommand()
{
    const Option id{.name = "SERVICE_ID", .help = Words::tr("Such as 0x01111234 or udp:4660"), .required = true};
    const Option asText{"--text", Words::tr("Private data, as text"), "TEXT"};
    const Option asHex{"--hex", Words::tr("Private data, in hex"), "BYTES"};
    const Command query{"query",
                        Words::tr("Ask a host for the QP behind a service ID"),
                        {{.name = "TARGET", .help = Words::tr("Name, GUID, LID, GID or IP address"), .required = true},
                         id,
                         {"--pkey", Words::tr("Partition to ask in (default: the SA's choice)"), "KEY"},
                         asText,
                         asHex,
                         {"--timeout", Words::tr("How long to wait for the reply (default 5000)"), "MS"}},
                        runQuery};
    const Command serve{"serve",
                        Words::tr("Answer queries for a service ID until stopped"),
                        {id,
                         {"--qpn", Words::tr("QPN to answer with"), "N", true},
                         {"--qkey", Words::tr("Q_Key to answer with (default 0x01234567)"), "KEY"},
                         asText,
                         asHex,
                         {.name = "--reply",
                          .help = Words::tr("What to do with each request (default accept)"),
                          .value = "HOW",
                          .choices = {"accept", "reject", "hold"}},
                         {"--address", Words::tr("Listen on this IP address, not on the port's GID"), "IP"},
                         {"--count", Words::tr("Stop after this many requests"), "N"}},
                        runServe};
    const Command records{"records", Words::tr("List the services in the SA's directory"), {}, runRecords};
    return {.name = "sidr", .help = Words::tr("Resolve and serve service IDs"), .subcommands = {query, serve, records}};
}

} // namespace heddle::ctl
