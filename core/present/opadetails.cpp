// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/opadetails.h"

#include "wire/opa/sa.h"

#include <QObject>

namespace heddle::present {
namespace {

namespace vf = wire::opa::vfInfoRecord;

class Record {
public:
    explicit Record(const VFabric& vfabric)
        : m_bytes(reinterpret_cast<const std::uint8_t*>(vfabric.record.data()), vfabric.record.size())
    {
    }

    int operator[](const wire::Field& field) const { return wire::get<int>(m_bytes, field); }
    int responseSl() const { return (*this)[(*this)[vf::hasResponseSl] ? vf::responseSl : vf::sl]; }
    int multicastSl() const { return (*this)[(*this)[vf::hasMulticastSl] ? vf::multicastSl : vf::sl]; }
    int lifetimeMultiplier() const { return 1 << (*this)[vf::lifetime]; }

    // In microseconds; empty when it has no end.
    std::optional<qint64> hoqLife() const
    {
        constexpr int longest = 19;
        return (*this)[vf::hoqLife] <= longest ? std::optional((qint64{4096} << (*this)[vf::hoqLife]) / 1000)
                                               : std::nullopt;
    }

private:
    ByteView m_bytes;
};

Cell onOff(bool on)
{
    return on ? Cell{QObject::tr("on")} : Cell{QObject::tr("off"), {}, Cell::Tone::Quiet};
}

} // namespace

std::vector<Details::Row> recordRows(const VFabric& vfabric)
{
    if (vfabric.record.isEmpty())
        return {};
    const Record record(vfabric);
    const Cell unlimited{QObject::tr("no limit"), {}, Cell::Tone::Quiet};
    const auto life = record.hoqLife();
    std::vector<Details::Row> rows;
    if (!record[vf::hasMtu])
        rows.push_back({QObject::tr("MTU"), unlimited});
    if (!record[vf::hasRate])
        rows.push_back({QObject::tr("Rate"), unlimited});
    rows.insert(
        rows.end(),
        {{QObject::tr("Index"), {QString::number(vfabric.index)}},
         {QObject::tr("Security"), onOff(record[vf::security])},
         {QObject::tr("QoS"), onOff(record[vf::qos])},
         {QObject::tr("Response SL"), {QString::number(record.responseSl())}},
         {QObject::tr("Multicast SL"), {QString::number(record.multicastSl())}},
         {QObject::tr("Priority"), {record[vf::highPriority] ? QObject::tr("high") : QObject::tr("normal")}},
         {QObject::tr("Preemption rank"), countCell(record[vf::preemptionRank])},
         {QObject::tr("Packet lifetime"), {QObject::tr("× %1").arg(record.lifetimeMultiplier())}},
         {QObject::tr("Head-of-queue life"),
          !life ? unlimited
                : Cell{*life < 1000 ? QObject::tr("%1 µs").arg(*life) : QObject::tr("%1 ms").arg(*life / 1000)}},
         {QObject::tr("Flow control"), onOff(!record[vf::flowControlOff])}});
    return rows;
}

QJsonObject recordJson(const VFabric& vfabric)
{
    if (vfabric.record.isEmpty())
        return {};
    const Record record(vfabric);
    return {{"security", record[vf::security] != 0},
            {"qos", record[vf::qos] != 0},
            {"responseSl", record.responseSl()},
            {"multicastSl", record.multicastSl()},
            {"highPriority", record[vf::highPriority] != 0},
            {"preemptionRank", record[vf::preemptionRank]},
            {"packetLifetimeMultiplier", record.lifetimeMultiplier()},
            {"hoqLifeUs", record.hoqLife() ? QJsonValue(*record.hoqLife()) : QJsonValue()},
            {"flowControl", record[vf::flowControlOff] == 0}};
}

} // namespace heddle::present
