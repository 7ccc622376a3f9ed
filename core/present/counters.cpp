// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/counters.h"

#include "fabric/text.h"
#include "present/fabrictables.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace heddle::present {
namespace {

using analysis::PortActivity;
using Tone = Cell::Tone;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Counters)
};

// Three digits and a decimal prefix.
QString scaled(double value, const QString& unit)
{
    static const QStringList prefixes{"", "k", "M", "G", "T", "P", "E", "Z"};
    qsizetype step = 0;
    for (; value >= 999.5 && step + 1 < prefixes.size(); ++step)
        value /= 1000;
    return (QLocale().toString(value, 'g', 3) + u' ' + prefixes[step] + unit).trimmed();
}

Cell nameCell(const Topology& topology, PortRef ref)
{
    const PortView view = topology.port(ref);
    return {view ? view.name() : Words::tr("%1 port %2").arg(text(ref.node), QString::number(ref.port))};
}

Cell peerCell(const Topology& topology, PortRef ref)
{
    const PortView view = topology.port(ref);
    const PortView peer = view ? topology.port(view.port->peer) : view;
    return peer ? Cell{.text = peer.name(), .link = peer.ref()} : noneCell();
}

// What stands in for a counter that has no value to show.
std::optional<Cell> excuse(const PortCounters& port, Counter counter)
{
    if (port.isSaturated(counter))
        return Cell{Words::tr("saturated"), std::numeric_limits<double>::max(), Tone::Warning,
                    Words::tr("The counter has stopped at %L1, the most that its %2 bits hold.")
                        .arg(port.values[counter])
                        .arg(port.bits[counter])};
    if (!port.has(counter))
        return unknownCell(Words::tr("The port does not offer this counter, or only its errors were read."));
    return std::nullopt;
}

Cell valueCell(const PortCounters& port, Counter counter)
{
    return excuse(port, counter).value_or(countCell(port.values[counter]));
}

Cell rateCell(const PortActivity& port, Counter counter, std::optional<double> rate, QString (*format)(double))
{
    if (rate)
        return {format(*rate), rate, *rate > 0 ? Tone::Plain : Tone::Quiet};
    if (!port.fresh)
        return {Words::tr("silent"), -2, Tone::Unseen, Words::tr("The port missed the latest reading.")};
    return excuse(port.counters, counter)
        .value_or(unknownCell(Words::tr("A rate needs two readings with no reset between them.")));
}

Cell loadCell(const PortActivity& port)
{
    if (!port.load)
        return noneCell();
    return {Words::tr("%1%").arg(qRound(*port.load * 100)), port.load,
            *port.load >= 0.9     ? Tone::Warning
            : *port.load >= 0.005 ? Tone::Plain
                                  : Tone::Quiet};
}

Cell errorCount(const PortCounters& port, std::uint64_t count, Tone tone)
{
    Cell cell = countCell(count);
    if (count > 0)
        cell.tone = tone;
    if (std::ranges::any_of(errorCounters, [&](Counter each) { return port.isSaturated(each); })) {
        cell.text.prepend(QStringLiteral("≥ "));
        cell.tip = Words::tr("A counter is saturated, so there may be more.");
    }
    return cell;
}

Cell errorsCell(const PortCounters& port, FabricType type)
{
    const QString list = analysis::listErrors(port, type);
    return list.isEmpty() ? noneCell() : Cell{.text = list, .tip = list};
}

TableOf<PortCounters> tableOf(const ReadingPtr& reading)
{
    const auto& topology = reading->snapshot->topology;
    return TableOf<PortCounters>(std::shared_ptr<const std::vector<PortCounters>>(reading, &reading->ports))
        .text(Words::tr("Port"), [topology](const PortCounters& each) { return nameCell(*topology, each.port); })
        .text(Words::tr("Cabled to"), [topology](const PortCounters& each) { return peerCell(*topology, each.port); });
}

std::vector<Counter> countersIn(const CounterReading& reading)
{
    std::vector<Counter> offered;
    std::ranges::copy_if(allCounters, std::back_inserter(offered), [&](Counter counter) {
        return std::ranges::any_of(reading.ports, [counter](const PortCounters& port) { return port.has(counter); });
    });
    return offered;
}

QByteArray jsonOf(const QJsonValue& value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray labelsOf(const Topology& topology, PortRef ref)
{
    const auto escaped = [](const QString& value) {
        return printable(value).replace(u'\\', "\\\\").replace(u'"', "\\\"").toUtf8();
    };
    const PortView view = topology.port(ref);
    const PortView peer = topology.port(view.port->peer);
    return "{guid=\"" + text(ref.node).toLatin1() + "\",port=\"" + QByteArray::number(ref.port) + "\",node=\"" +
           escaped(view.node->name) + "\",peer=\"" + (peer ? escaped(peer.name()) : QByteArray()) + '"';
}

} // namespace

QString trafficText(double bytesPerSecond)
{
    return scaled(bytesPerSecond * 8, Words::tr("b/s"));
}

QString countText(double count)
{
    return scaled(count, {});
}

std::optional<double> scoreOf(const PortActivity& port, Ranking ranking)
{
    if (ranking == Ranking::Errors)
        return port.fresh ? std::optional(static_cast<double>(port.counters.errors())) : std::nullopt;
    return ranking == Ranking::Wait ? port.wait : std::max(port.sent, port.received);
}

Table activityTable(const analysis::ActivityPtr& activity, Ranking ranking)
{
    using Row = const PortActivity*;
    const Topology& topology = *activity->snapshot->topology;
    std::vector<std::pair<std::pair<double, double>, Row>> ranked;
    for (const PortActivity& port : activity->ports) {
        const PortView view = topology.port(port.counters.port);
        const double score = scoreOf(port, ranking).value_or(-1);
        const auto errors = static_cast<double>(port.counters.errors());
        const auto waited = static_cast<double>(port.counters.values[Counter::Wait]);
        if (ranking == Ranking::Errors && (errors > 0 || port.newErrors() > 0))
            ranked.push_back({{static_cast<double>(port.newErrors()), errors}, &port});
        else if (ranking == Ranking::Wait && waited > 0)
            ranked.push_back({{score, waited}, &port});
        else if (ranking == Ranking::Throughput && view && view.port->peer)
            ranked.push_back({{score, port.sent.value_or(0)}, &port});
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
    std::vector<Row> rows;
    std::ranges::copy(std::views::values(ranked), std::back_inserter(rows));

    TableOf<Row> table(std::move(rows));
    const auto sent = [](Row row) { return rateCell(*row, Counter::SentData, row->sent, trafficText); };
    table
        .text(Words::tr("Port"),
              [activity](Row row) { return nameCell(*activity->snapshot->topology, row->counters.port); })
        .text(Words::tr("Cabled to"),
              [activity](Row row) { return peerCell(*activity->snapshot->topology, row->counters.port); })
        .subject([activity](Row row) { return row->counters.port; });
    if (ranking == Ranking::Errors)
        return table
            .number(Words::tr("New"), [](Row row) { return errorCount(row->counters, row->newErrors(), Tone::Error); })
            .number(Words::tr("Total"),
                    [](Row row) { return errorCount(row->counters, row->counters.errors(), Tone::Plain); })
            .text(Words::tr("Counters"), [activity](Row row) {
                Cell cell = errorsCell(row->counters, activity->snapshot->type);
                if (row->resets > 0)
                    cell.text = cell.tip = Words::tr("%1 (reset by someone else)").arg(cell.text);
                return cell;
            });
    if (ranking == Ranking::Wait)
        table
            .number(Words::tr("Ticks a second"),
                    [](Row row) { return rateCell(*row, Counter::Wait, row->wait, countText); })
            .number(Words::tr("Total"), [](Row row) { return valueCell(row->counters, Counter::Wait); })
            .number(Words::tr("Sending"), sent);
    else
        table.number(Words::tr("Sending"), sent).number(Words::tr("Receiving"), [](Row row) {
            return rateCell(*row, Counter::ReceivedData, row->received, trafficText);
        });
    return table.number(Words::tr("Load"), [](Row row) { return loadCell(*row); });
}

Details detailsOf(const Snapshot& snapshot, const analysis::Activity& activity, PortRef port)
{
    Details details = detailsOf(snapshot, Subject(port));
    const PortActivity* known = activity.find(port);
    if (!known)
        return details;
    Details::Section section{Words::tr("Counters at %1").arg(activity.time.toLocalTime().toString(u"HH:mm:ss"))};
    if (!known->fresh)
        section.title = Words::tr("Counters when last seen");
    for (const Counter counter : allCounters) {
        if (known->counters.has(counter))
            section.rows.push_back({counterName(counter, snapshot.type), valueCell(known->counters, counter)});
    }
    details.sections.insert(details.sections.begin() + !details.sections.empty(), std::move(section));
    return details;
}

Table counterTable(const ReadingPtr& reading)
{
    const FabricType type = reading->snapshot->type;
    TableOf<PortCounters> table = tableOf(reading);
    for (const Counter counter : countersIn(*reading)) {
        if (counter == Counter::SentData || counter == Counter::ReceivedData)
            table.number(counter == Counter::SentData ? Words::tr("Sent") : Words::tr("Received"),
                         [=](const PortCounters& each) {
                             const double bytes = static_cast<double>(each.values[counter]) * bytesPerDataUnit(type);
                             return excuse(each, counter).value_or(Cell{scaled(bytes, Words::tr("B")), bytes});
                         });
        else if (counter == Counter::Wait)
            table.number(Words::tr("Wait"), [](const PortCounters& each) { return valueCell(each, Counter::Wait); });
    }
    return table.text(Words::tr("Errors"), [type](const PortCounters& each) { return errorsCell(each, type); });
}

Table rawCounterTable(const ReadingPtr& reading)
{
    TableOf<PortCounters> table = tableOf(reading);
    table.identifier(Words::tr("Node GUID"), [](const PortCounters& each) { return text(each.port.node); })
        .number(Words::tr("Number"), [](const PortCounters& each) { return QString::number(each.port.port); });
    for (const Counter counter : countersIn(*reading)) {
        table.number(counterName(counter, reading->snapshot->type), [counter](const PortCounters& each) {
            return each.has(counter) ? QString::number(each.values[counter]) : QString();
        });
    }
    return table;
}

// Written out here, as QJsonValue would round a count above 2^63.
QByteArray counterJson(const CounterReading& reading)
{
    const FabricType type = reading.snapshot->type;
    const auto identity = [&](PortRef ref) {
        return R"({"guid":")" + text(ref.node).toLatin1() + R"(","port":)" + QByteArray::number(ref.port) +
               R"(,"node":)" + jsonOf(reading.snapshot->topology->node(ref.node)->name);
    };
    QByteArrayList ports;
    for (const PortCounters& port : reading.ports) {
        QByteArrayList values;
        QByteArrayList saturated;
        for (const Counter counter : allCounters) {
            if (!port.has(counter))
                continue;
            const QByteArray name = '"' + QByteArray(counterName(counter, type)) + '"';
            values << name + ':' + QByteArray::number(qulonglong{port.values[counter]});
            if (port.isSaturated(counter))
                saturated << name;
        }
        ports << identity(port.port) + R"(,"counters":{)" + values.join(',') + R"(},"saturated":[)" +
                     saturated.join(',') + "]}";
    }
    QByteArrayList unread;
    for (const PortRef port : reading.unread)
        unread << identity(port) + '}';
    QJsonArray findings;
    for (const Finding& finding : reading.findings)
        findings.append(toJson(finding));
    return R"({"bytesPerDataUnit":)" + QByteArray::number(bytesPerDataUnit(type)) + R"(,"ports":[)" + ports.join(',') +
           R"(],"unread":[)" + unread.join(',') + R"(],"findings":)" + jsonOf(findings) + "}\n";
}

QByteArray prometheusText(const CounterReading& reading)
{
    const Topology& topology = *reading.snapshot->topology;
    const FabricType type = reading.snapshot->type;
    QByteArrayList labels;
    for (const PortCounters& port : reading.ports)
        labels << labelsOf(topology, port.port);
    QByteArray out;
    QByteArray metric;
    const auto begin = [&](const QByteArray& name, const char* kind, const QByteArray& help) {
        metric = "heddle_port_" + name;
        out += "# HELP " + metric + ' ' + help + "\n# TYPE " + metric + ' ' + kind + '\n';
    };
    const auto add = [&](const QByteArray& someLabels, const QByteArray& value) {
        out.append(metric).append(someLabels).append("} ").append(value).append('\n');
    };
    QByteArrayList saturated;
    for (const Counter counter : countersIn(reading)) {
        const bool isData = counter == Counter::SentData || counter == Counter::ReceivedData;
        const qulonglong unit = isData ? bytesPerDataUnit(type) : 1;
        const QByteArray name = counterName(counter, type);
        begin(metricName(counter) + QByteArray("_total"), "counter", name + (isData ? ", in bytes." : "."));
        for (qsizetype i = 0; i < labels.size(); ++i) {
            const PortCounters& port = reading.ports[i];
            const qulonglong value = port.values[counter];
            if (port.isSaturated(counter))
                saturated << labels[i] + ",name=\"" + name + '"';
            if (port.has(counter))
                add(labels[i],
                    value <= ~qulonglong{0} / unit
                        ? QByteArray::number(value * unit)
                        : QByteArray::number(static_cast<double>(value) * static_cast<double>(unit), 'g', 17));
        }
    }
    begin("saturated", "gauge", "1 for each counter that has stopped at its highest value.");
    for (const QByteArray& each : saturated)
        add(each, "1");
    begin("capacity_bytes_per_second", "gauge", "What the link can carry in each direction.");
    for (qsizetype i = 0; i < labels.size(); ++i) {
        if (const Port& port = *topology.port(reading.ports[i].port).port; port.peer && port.mode.megabits() > 0)
            add(labels[i], QByteArray::number(qRound64(bytesPerSecond(port.mode))));
    }
    begin("answered", "gauge", "Whether the port gave its counters.");
    for (const QByteArray& each : labels)
        add(each, "1");
    for (const PortRef port : reading.unread)
        add(labelsOf(topology, port), "0");
    return out;
}

} // namespace heddle::present
