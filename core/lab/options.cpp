// SPDX-License-Identifier: GPL-3.0-or-later
#include "lab/options.h"

namespace heddle::lab {
namespace {

// Latin-1 carries any bytes unchanged.
QJsonValue fromBytes(const std::optional<QByteArray>& bytes)
{
    return bytes ? QJsonValue(QString::fromLatin1(bytes->constData(), bytes->size())) : QJsonValue();
}

std::optional<QByteArray> toBytes(const QJsonValue& value)
{
    return value.isString() ? std::optional(value.toString().toLatin1()) : std::nullopt;
}

} // namespace

QStringList presetNames()
{
    return {"demo", "tiny", "fat-1296", "fat-11664", "torus", "omni-path"};
}

QJsonObject toJson(const Options& options)
{
    return {{"preset", options.preset},
            {"topologyFile", options.topologyFile},
            {"topology", fromBytes(options.topology)},
            {"host", options.host},
            {"partitions", fromBytes(options.partitions)},
            {"qosPolicy", fromBytes(options.qosPolicy)},
            {"opafmXml", fromBytes(options.opafmXml)},
            {"opensmOptions", fromBytes(options.opensmOptions)},
            {"siteManager", QString::number(options.siteManager)},
            {"mKey", QString::number(options.mKey)},
            {"protectionLevel", options.protectionLevel},
            {"perPortKeys", options.perPortKeys},
            {"standby", options.standby}};
}

Options optionsFromJson(const QJsonObject& json)
{
    return {.preset = json["preset"].toString(),
            .topologyFile = json["topologyFile"].toString(),
            .topology = toBytes(json["topology"]).value_or(QByteArray()),
            .host = json["host"].toString(),
            .partitions = toBytes(json["partitions"]),
            .qosPolicy = toBytes(json["qosPolicy"]),
            .opafmXml = toBytes(json["opafmXml"]),
            .opensmOptions = toBytes(json["opensmOptions"]).value_or(QByteArray()),
            .siteManager = json["siteManager"].toString().toULongLong(),
            .mKey = json["mKey"].toString().toULongLong(),
            .protectionLevel = json["protectionLevel"].toInt(),
            .perPortKeys = json["perPortKeys"].toBool(),
            .standby = json["standby"].toBool()};
}

} // namespace heddle::lab
