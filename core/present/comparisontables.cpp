// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/lanes.h"
#include "fabric/text.h"
#include "present/comparison.h"
#include "present/words.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace heddle::present {
namespace {

using Change = Difference::Change;

struct ComparisonWords {
    Q_DECLARE_TR_FUNCTIONS(ComparisonWords)
};

Cell titleCell(const Difference& difference)
{
    const Cell::Tone tone = difference.change == Change::Added     ? Cell::Tone::Good
                            : difference.change == Change::Removed ? Cell::Tone::Error
                                                                   : Cell::Tone::Warning;
    return {.text = difference.title, .tone = tone};
}

Cell valueCell(const QString& value)
{
    return value.isEmpty() ? noneCell() : Cell{.text = value, .tip = value};
}

// What is gone cannot be linked to.
Subject linkTo(const Comparison& comparison, PortRef port)
{
    return comparison.after->topology->port(port) ? Subject(port) : Subject();
}

QJsonObject jsonOf(const Comparison& comparison, PortRef port)
{
    const PortView now = comparison.after->topology->port(port);
    const PortView view = now ? now : comparison.before->topology->port(port);
    QJsonObject json{{"node", text(port.node)}, {"port", port.port}};
    if (view)
        json["name"] = port.port ? view.name() : view.node->name;
    if (view && view.port->guid)
        json["guid"] = text(view.port->guid);
    return json;
}

} // namespace

std::span<const Difference> Comparison::in(std::optional<Area> area) const
{
    if (!area)
        return differences;
    const auto found = std::ranges::equal_range(differences, *area, {}, &Difference::area);
    return {found.begin(), found.end()};
}

QString word(Area area)
{
    switch (area) {
    case Area::Nodes: return ComparisonWords::tr("Nodes");
    case Area::Cables: return ComparisonWords::tr("Cables");
    case Area::Members: return ComparisonWords::tr("Members");
    case Area::Lanes: return ComparisonWords::tr("Lanes");
    default: return ComparisonWords::tr("Groups");
    }
}

QString headline(const Comparison& comparison)
{
    if (!comparison.differences.empty())
        return ComparisonWords::tr("%Ln difference(s)", nullptr, static_cast<int>(comparison.differences.size()));
    return gapsOf(comparison).isEmpty() ? ComparisonWords::tr("No difference")
                                        : ComparisonWords::tr("No difference in what could be compared");
}

QStringList gapsOf(const Comparison& comparison, std::optional<Area> area)
{
    QStringList gaps;
    if (comparison.unrelated)
        gaps << ComparisonWords::tr("The two have no node in common, so they may be different fabrics.");
    for (const Area each : allAreas) {
        if (area.value_or(each) == each && !comparison.of(each).gap.isEmpty())
            gaps << comparison.of(each).gap;
    }
    return gaps;
}

Table differenceTable(const ComparisonPtr& comparison, std::optional<Area> area)
{
    using Row = const Difference*;
    std::vector<Row> rows;
    for (const Difference& each : comparison->in(area))
        rows.push_back(&each);
    const auto ports = [comparison](Row row) {
        const bool single = row->ports.size() == 1 && !row->portNames.isEmpty();
        return Cell{.text = row->portNames,
                    .tip = row->portNames,
                    .link = single ? linkTo(*comparison, row->ports.front()) : Subject()};
    };
    return TableOf(std::move(rows))
        .text(ComparisonWords::tr("Change"), [comparison](Row row) { return titleCell(*row); })
        .text(ComparisonWords::tr("Of"), [](Row row) { return Cell{.text = row->name, .tip = row->name}; })
        .text(ComparisonWords::tr("Ports"), ports)
        .text(ComparisonWords::tr("Before"), [](Row row) { return valueCell(row->before); })
        .text(ComparisonWords::tr("After"), [](Row row) { return valueCell(row->after); })
        .subject([](Row row) { return row->subject; })
        .key([comparison](Row row) { return row - comparison->differences.data(); });
}

Details detailsOf(const Comparison& comparison, const Difference& difference)
{
    Details::Section change{difference.title,
                            {{ComparisonWords::tr("Before"), valueCell(difference.before)},
                             {ComparisonWords::tr("After"), valueCell(difference.after)}}};
    if (difference.ports.size() > 1)
        change.rows.push_back(
            {ComparisonWords::tr("Ports"), {outputNames(*comparison.after->topology, difference.ports, 200)}});
    else if (!difference.portNames.isEmpty())
        change.rows.push_back({ComparisonWords::tr("Port"),
                               {.text = difference.portNames, .link = linkTo(comparison, difference.ports.front())}});
    const bool gone = difference.change == Change::Removed && !difference.kind.startsWith(u"members") &&
                      difference.kind != u"group-left";
    Details details = detailsOf(gone ? *comparison.before : *comparison.after, difference.subject);
    if (gone)
        details.kind = ComparisonWords::tr("%1, as it was before").arg(details.kind);
    details.sections.insert(details.sections.begin(), std::move(change));
    return details;
}

QJsonObject toJson(const Comparison& comparison)
{
    static const QStringList areas{"nodes", "cables", "members", "lanes", "groups"};
    static const QStringList changes{"added", "removed", "changed"};
    const auto valueOf = [](const QString& value) { return value.isEmpty() ? QJsonValue() : value; };
    QJsonArray differences;
    for (const Difference& each : comparison.differences) {
        QJsonArray ports;
        for (const PortRef port : each.ports)
            ports << jsonOf(comparison, port);
        const auto* port = std::get_if<PortRef>(&each.subject);
        const auto* key = std::get_if<PKey>(&each.subject);
        differences << QJsonObject{{"area", areas.at(static_cast<int>(each.area))},
                                   {"change", changes.at(static_cast<int>(each.change))},
                                   {"kind", each.kind},
                                   {"subject", port  ? jsonOf(comparison, *port)
                                               : key ? QJsonObject{{"pkey", text(*key)}, {"name", each.name}}
                                                     : QJsonObject{{"mgid", each.name}}},
                                   {"ports", ports},
                                   {"before", valueOf(each.before)},
                                   {"after", valueOf(each.after)}};
    }
    QJsonObject compared;
    for (const Area area : allAreas) {
        const Comparison::Coverage& coverage = comparison.of(area);
        compared[areas.at(static_cast<int>(area))] = !coverage.compared       ? "no"
                                                     : coverage.gap.isEmpty() ? "all"
                                                                              : "part";
    }
    return {{"before", comparison.before->time.toUTC().toString(Qt::ISODate)},
            {"after", comparison.after->time.toUTC().toString(Qt::ISODate)},
            {"differences", differences},
            {"compared", compared},
            {"gaps", QJsonArray::fromStringList(gapsOf(comparison))}};
}

} // namespace heddle::present
