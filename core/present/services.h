// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/service.h"
#include "present/details.h"

#include <QJsonObject>

// SIDR's queries, services and requests in words, tables and JSON.
namespace heddle::present {

// A query and what has come of it so far.
struct QueryEntry {
    quint64 number = 0;
    QDateTime time;
    ServiceQuery query;
    std::optional<Result<sidr::Resolution>> result; // empty while it runs
};

struct ServiceEntry {
    quint64 number = 0;
    sidr::Offer offer;
    bool listening = false;
    std::optional<Error> end;
    quint64 accepted = 0;
    quint64 rejected = 0;
    quint64 held = 0;
};

struct RequestEntry {
    quint64 number = 0;
    quint64 service = 0; // a ServiceEntry's number
    ServiceId id;
    QDateTime time;
    sidr::Request request;
};

QString serviceText(ServiceId id); // "udp:4660", or the ID in hex where it is no port
QString statusText(sidr::Status status);
QString dataText(ByteView data); // in quotes if it reads as text, and otherwise in hex
Cell outcomeCell(const QueryEntry& entry);
QString explanation(const QueryEntry& entry); // what the outcome means, in whole sentences

Table queryTable(const SnapshotPtr& snapshot, std::vector<QueryEntry> entries);
Table serviceTable(std::vector<ServiceEntry> entries);
Table requestTable(const SnapshotPtr& snapshot, std::vector<RequestEntry> entries);
Table recordTable(const SnapshotPtr& snapshot, std::vector<ServiceRecord> records);
Details detailsOf(const Snapshot& snapshot, const QueryEntry& entry);

QJsonObject toJson(const ServiceQuery& query, const sidr::Resolution& resolution);
QJsonObject toJson(const sidr::Offer& offer, const sidr::Request& request);
QJsonObject toJson(const ServiceRecord& record);

} // namespace heddle::present
