// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/lanes.h"

#include "present/words.h"

namespace heddle::present {
namespace {

using analysis::LaneFault;

struct LaneTexts {
    Q_DECLARE_TR_FUNCTIONS(LaneTexts)
};

QString rowLabel(const Topology& topology, const PortLanes& lanes, const PortLanes::Row& row, const PortLanes* other)
{
    if (lanes.source == LaneSource::Files)
        return lanes.rows.size() == 1 ? LaneTexts::tr("Configured")
                                      : LaneTexts::tr("Configured, from %1").arg(portSetText(row.inputs));
    const Node* node = topology.node(lanes.port.node);
    QString name = other && other->port == lanes.port
                       ? lanes.source == LaneSource::Sa ? LaneTexts::tr("SA") : LaneTexts::tr("Port")
                       : outputName(topology, lanes.port);
    if (!node || !node->isSwitch() || (other && lanes.rows.size() == 1))
        return name;
    const QString inputs = portSetText(row.inputs);
    return other ? LaneTexts::tr("%1, from %2").arg(name, inputs) : LaneTexts::tr("From %1").arg(inputs);
}

// Omni-Path has 32 SLs, of which the upper half is seldom used.
int shownSls(const PortLanes& lanes)
{
    const bool upper = lanes.channels && std::ranges::any_of(std::span(lanes.channels->scBySl).subspan(16),
                                                             [](int sc) { return sc != dropLane; });
    return upper ? 32 : 16;
}

QString mapText(const PortLanes& lanes)
{
    QStringList vls;
    for (int sl = 0; sl < shownSls(lanes); ++sl)
        vls << QString::number(lanes.lane(lanes.rows.front(), sl).vl);
    return lanes.rows.size() == 1 ? vls.join(u' ') : LaneTexts::tr("%1 maps, by input").arg(lanes.rows.size());
}

} // namespace

LaneGrid laneGrid(const Topology& topology, const analysis::SlUse& use, const PortLanes& lanes,
                  const std::optional<PortLanes>& other)
{
    const PortView view = topology.port(lanes.port);
    const LaneSet used = view ? use.at(view) : use.all();
    LaneGrid grid;
    for (int sl = 0; sl < std::max(shownSls(lanes), other ? shownSls(*other) : 0); ++sl)
        grid.columns.push_back({sl, use.users(sl), used[sl]});
    const auto addRows = [&](const PortLanes& of, const PortLanes* against) {
        for (const PortLanes::Row& row : of.rows) {
            const LaneSet differing = against ? analysis::differingSls(of, row, *against) : LaneSet();
            LaneGrid::Row& shown = grid.rows.emplace_back(LaneGrid::Row{rowLabel(topology, of, row, against)});
            for (const LaneGrid::Column& column : grid.columns) {
                const Lane lane = of.lane(row, column.sl);
                shown.entries.push_back({lane, analysis::faultOf(of, lane.vl), differing[column.sl]});
            }
        }
    };
    addRows(lanes, other ? &*other : nullptr);
    if (other)
        addRows(*other, &lanes);
    return grid;
}

std::vector<LaneLoad> laneLoads(const PortLanes& lanes, const analysis::SlUse& use, LaneSet sls)
{
    const LaneSet busy = analysis::busyLanes(lanes, sls);
    const Arbitration tables = lanes.arbitration.value_or(Arbitration());
    const auto shares = tables.shares(busy);
    std::vector<LaneLoad> loads;
    for (int vl = 0; vl < static_cast<int>(busy.size()); ++vl) {
        LaneLoad load{.vl = vl, .highWeight = tables.highWeight(vl), .lowWeight = tables.lowWeight(vl)};
        PortSet carried;
        for (int sl = 0; sl < lanes.slCount(); ++sl) {
            const auto reaches = [&](const PortLanes::Row& row) { return lanes.lane(row, sl).vl == vl; };
            if (sls[sl] && std::ranges::any_of(lanes.rows, reaches)) {
                carried.set(sl);
                load.users << use.users(sl);
            }
        }
        const bool weighted = !lanes.operationalVls && (load.highWeight || load.lowWeight);
        if (carried.none() && (vl == dropLane || (vl >= lanes.operationalVls && !weighted)))
            continue;
        load.sls = portSetText(carried);
        load.users.removeDuplicates();
        load.fault = carried.any() ? analysis::faultOf(lanes, vl) : LaneFault::None;
        if (busy[vl] && (lanes.arbitration || lanes.operationalVls == 1))
            load.share = lanes.operationalVls == 1 ? 100 : shares[vl];
        loads.push_back(load);
    }
    return loads;
}

QString word(LaneSource source)
{
    return source == LaneSource::Sa      ? LaneTexts::tr("the SA")
           : source == LaneSource::Files ? LaneTexts::tr("the configuration")
                                         : LaneTexts::tr("the port");
}

QString word(PortRole role)
{
    switch (role) {
    case PortRole::Adapter: return LaneTexts::tr("Adapter");
    case PortRole::Router: return LaneTexts::tr("Router");
    case PortRole::SwitchToHost: return LaneTexts::tr("Switch to host");
    default: return LaneTexts::tr("Switch to switch");
    }
}

QString laneText(const Lane& lane)
{
    return lane.sc ? LaneTexts::tr("SC%1→VL%2").arg(*lane.sc).arg(lane.vl) : LaneTexts::tr("VL%1").arg(lane.vl);
}

QString explanation(const LaneGrid::Column& column, const LaneGrid::Entry& entry)
{
    QStringList lines{LaneTexts::tr("SL%1→%2").arg(column.sl).arg(laneText(entry.lane))};
    lines << (column.inUse ? LaneTexts::tr("Used by %1.").arg(column.users.join(", "))
                           : LaneTexts::tr("Nothing is known to send on this SL here."));
    if (entry.fault == LaneFault::Dropped)
        lines << LaneTexts::tr("VL15 drops data packets.");
    if (entry.fault == LaneFault::NotOperational)
        lines << LaneTexts::tr("That VL is not operational.");
    if (entry.fault == LaneFault::NoWeight)
        lines << LaneTexts::tr("That VL has weight 0.");
    if (entry.differs)
        lines << LaneTexts::tr("The two differ here.");
    return lines.join(u'\n');
}

QString shareText(double percent)
{
    return LaneTexts::tr("%1%").arg(QLocale().toString(percent, 'f', percent > 0 && percent < 9.95 ? 1 : 0));
}

QString weightText(int high, int low)
{
    if (high && low)
        return LaneTexts::tr("%1 high, %2 low").arg(high).arg(low);
    return high ? LaneTexts::tr("%1 high").arg(high) : low ? LaneTexts::tr("%1 low").arg(low) : QStringLiteral("0");
}

QString limitText(const Arbitration& tables)
{
    if (tables.high.empty())
        return LaneTexts::tr("No VL has high priority.");
    if (!tables.highLimit)
        return LaneTexts::tr("High priority has no limit: low priority sends only while it is idle.");
    if (*tables.highLimit == 0)
        return LaneTexts::tr("High priority sends one packet, then low priority sends one.");
    return LaneTexts::tr("High priority sends up to %1 KB, then low priority sends one packet.")
        .arg(*tables.highLimit * 4);
}

QString turnsText(const std::vector<Arbitration::Turn>& turns)
{
    QStringList pairs;
    for (const Arbitration::Turn& turn : turns)
        pairs << QString("%1:%2").arg(turn.vl).arg(turn.weight);
    return pairs.join(u',');
}

QString comparison(const PortLanes& lanes, const PortLanes& other)
{
    const QStringList ways = analysis::differences(lanes, other);
    return ways.isEmpty() ? LaneTexts::tr("The two agree in maps and arbitration.")
                          : LaneTexts::tr("The two differ in %1.").arg(ways.join(", "));
}

QString summary(const LaneAudit& audit)
{
    return LaneTexts::tr("Ports checked: %L1 (%L2 from the SA, %L3 from the ports). Not read: %L4.")
        .arg(audit.fromSa + audit.fromPorts)
        .arg(audit.fromSa)
        .arg(audit.fromPorts)
        .arg(audit.unread.size());
}

QString summary(const Path& path)
{
    QStringList parts;
    if (path.pkey)
        parts << nameOf(*path.snapshot, *path.pkey);
    if (!path.sl)
        parts << LaneTexts::tr("SL unknown");
    else if (path.file.isEmpty())
        parts << LaneTexts::tr("SL %1").arg(path.sl->value);
    else
        parts << LaneTexts::tr("SL %1, by line %2 of %3").arg(path.sl->value).arg(path.line).arg(path.file);
    if (path.sl && path.slSource != Path::SlSource::Sa)
        parts << LaneTexts::tr("not confirmed by the SA");
    if (path.mtu)
        parts << LaneTexts::tr("MTU %1").arg(mtuText(*path.mtu));
    if (path.rate && path.snapshot->type == FabricType::InfiniBand) // Omni-Path's rates have no exact code
        parts << rateText(*path.rate);
    return parts.join(" · ");
}

Table laneTable(const LaneGrid& grid)
{
    TableOf<LaneGrid::Row> table(grid.rows);
    table.text(LaneTexts::tr("SL"), [](const LaneGrid::Row& row) { return row.label; });
    for (std::size_t i = 0; i < grid.columns.size(); ++i) {
        table.number(QString::number(grid.columns[i].sl), [i](const LaneGrid::Row& row) {
            const LaneGrid::Entry& entry = row.entries[i];
            const bool channel = entry.lane.sc && entry.lane.sc != dropLane;
            return QString(entry.differs ? "*" : "") +
                   (channel ? laneText(entry.lane) : QString::number(entry.lane.vl));
        });
    }
    return table;
}

Table loadTable(std::vector<LaneLoad> loads)
{
    return TableOf<LaneLoad>(std::move(loads))
        .number(LaneTexts::tr("VL"), [](const LaneLoad& load) { return QString::number(load.vl); })
        .number(LaneTexts::tr("High"), [](const LaneLoad& load) { return countCell(load.highWeight); })
        .number(LaneTexts::tr("Low"), [](const LaneLoad& load) { return countCell(load.lowWeight); })
        .number(LaneTexts::tr("Share when saturated"),
                [](const LaneLoad& load) { return load.share ? Cell{shareText(*load.share)} : noneCell(); })
        .text(LaneTexts::tr("SLs in use"), [](const LaneLoad& load) { return load.sls; })
        .text(LaneTexts::tr("Carries"), [](const LaneLoad& load) { return load.users.join(", "); });
}

Table laneGroupTable(const std::shared_ptr<const LaneAudit>& audit)
{
    using Group = LaneAudit::Group;
    return TableOf<Group>(std::shared_ptr<const std::vector<Group>>(audit, &audit->groups))
        .text(LaneTexts::tr("Kind"),
              [](const Group& group) {
                  return group.outlier ? Cell{.text = LaneTexts::tr("%1, outlier").arg(word(group.role)),
                                              .tone = Cell::Tone::Warning}
                                       : Cell{word(group.role)};
              })
        .number(LaneTexts::tr("Ports"), [](const Group& group) { return countCell(group.ports.size()); })
        .number(LaneTexts::tr("VLs"),
                [](const Group& group) {
                    return group.example.operationalVls ? countCell(group.example.operationalVls) : unknownCell();
                })
        .identifier(LaneTexts::tr("VL by SL"), [](const Group& group) { return mapText(group.example); })
        .text(LaneTexts::tr("Which"), [](const Group& group) { return group.names; })
        .subject([](const Group& group) { return group.ports.front(); });
}

Table hopTable(const Path& path)
{
    const auto port = [snapshot = path.snapshot](PortRef ref) {
        return Cell{.text = outputName(*snapshot->topology, ref), .link = ref};
    };
    return TableOf<Hop>(path.hops)
        .text(LaneTexts::tr("From"), [port](const Hop& hop) { return port(hop.out); })
        .text(LaneTexts::tr("To"), [port](const Hop& hop) { return port(hop.to); })
        .text(LaneTexts::tr("Link"),
              [snapshot = path.snapshot](const Hop& hop) { return linkText(*snapshot->topology->port(hop.out).port); })
        .number(LaneTexts::tr("SL"),
                [sl = path.sl](const Hop&) { return sl ? Cell{QString::number(sl->value)} : unknownCell(); })
        .text(LaneTexts::tr("Lane"),
              [](const Hop& hop) {
                  return !hop.lane ? unknownCell()
                                   : Cell{.text = laneText(*hop.lane),
                                          .tone = hop.lane->vl == dropLane ? Cell::Tone::Error : Cell::Tone::Plain};
              })
        .text(LaneTexts::tr("Weight"),
              [](const Hop& hop) {
                  return hop.share  ? Cell{weightText(*hop.highWeight, *hop.lowWeight)}
                         : hop.lane ? noneCell()
                                    : unknownCell();
              })
        .number(LaneTexts::tr("Share when saturated"),
                [](const Hop& hop) {
                    return hop.share ? Cell{shareText(*hop.share), hop.share} : hop.lane ? noneCell() : unknownCell();
                })
        .text(LaneTexts::tr("Equal-cost ports"),
              [](const Hop& hop) {
                  PortSet ports;
                  for (const PortNumber number : hop.alternatives)
                      ports.set(number);
                  return ports.any() ? Cell{portSetText(ports)} : noneCell();
              })
        .subject([](const Hop& hop) { return hop.out; });
}

} // namespace heddle::present
