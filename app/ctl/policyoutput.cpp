// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/policyoutput.h"

#include "app/ctl/command.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/fabrictables.h"

namespace heddle::ctl {
namespace {

template <typename List, typename Convert>
QJsonArray arrayOf(const List& list, Convert convert)
{
    QJsonArray array;
    for (const auto& each : list)
        array.append(convert(each));
    return array;
}

template <typename List>
QJsonArray textsOf(const List& list)
{
    return arrayOf(list, [](const auto& each) { return text(each); });
}

QString keysText(const KeyTable& table)
{
    return QJsonValue(textsOf(table)).toVariant().toStringList().join(u' ');
}

QJsonObject portJson(const policy::PortChange& port)
{
    return {{"guid", text(port.port)},
            {"before", textsOf(port.before)},
            {"after", textsOf(port.after)},
            {"index0Changes", port.index0Changes},
            {"read", port.beforeRead}};
}

QByteArray linesOf(const QStringList& sentences, const QString& heading = {})
{
    QByteArray lines = heading.isEmpty() || sentences.isEmpty() ? QByteArray() : lineOf(heading);
    for (const QString& sentence : sentences)
        lines += (heading.isEmpty() ? "" : "  ") + lineOf(sentence);
    return lines;
}

} // namespace

QJsonArray guidsJson(const std::vector<Guid>& ports)
{
    return textsOf(ports);
}

QJsonArray findingsJson(const std::vector<Finding>& findings)
{
    return arrayOf(findings, [](const Finding& finding) {
        QJsonObject json = present::toJson(finding);
        json["line"] = finding.line;
        json["file"] = finding.file;
        return json;
    });
}

QJsonObject planJson(const policy::Plan& plan)
{
    const auto reach = [](const policy::ReachChange& each) {
        return QJsonObject{
            {"gained", each.gained}, {"a", textsOf(each.a)}, {"b", textsOf(each.b)}, {"summary", each.summary}};
    };
    return {{"accepted", plan.accepted},
            {"dialect", plan.dialect},
            {"needsRestart", plan.needsRestart},
            {"refusal", plan.canApply() ? QJsonValue() : plan.refusal},
            {"findings", findingsJson(plan.findings)},
            {"ports", arrayOf(plan.ports, portJson)},
            {"reach", arrayOf(plan.reach, reach)},
            {"pairsGained", plan.pairsGained},
            {"pairsLost", plan.pairsLost},
            {"diff", QString::fromUtf8(plan.diff)}};
}

QJsonObject verificationJson(const policy::Verification& verification)
{
    const auto port = [](const policy::PortChange& each) {
        return QJsonObject{
            {"guid", text(each.port)}, {"live", textsOf(each.before)}, {"expected", textsOf(each.after)}};
    };
    return {{"confirmed", verification.confirmed},
            {"mismatches", arrayOf(verification.mismatches, port)},
            {"unverified", textsOf(verification.unverified)},
            {"missingGroups", textsOf(verification.missingGroups)},
            {"hiddenGroups", textsOf(verification.hiddenGroups)}};
}

QJsonObject rehearsalJson(const policy::Rehearsal& rehearsal, const policy::Plan& plan)
{
    const auto group = [](const policy::GroupChange& each) {
        return QJsonObject{{"change", QStringList{"made", "removed", "altered"}.value(int(each.kind))},
                           {"mgid", text(each.group.mgid)},
                           {"pkey", text(each.group.pkey.base())},
                           {"mtu", each.group.mtu},
                           {"rate", each.group.rate},
                           {"sl", each.group.sl.value}};
    };
    QJsonObject json = verificationJson(rehearsal.verification);
    json.insert("accepted", rehearsal.refusal.isEmpty());
    json.insert("asPlanned", rehearsal.asPlanned());
    json.insert("ports", arrayOf(rehearsal.ports, portJson));
    json.insert("groups", arrayOf(rehearsal.groups, group));
    json.insert("surprises", QJsonArray::fromStringList(rehearsal.surprises));
    json.insert("log", QJsonArray::fromStringList(rehearsal.log));
    json.insert("limits", QJsonArray::fromStringList(rehearsal.limits));
    json.insert("plan", planJson(plan));
    return json;
}

QJsonObject isolationJson(const policy::Isolation& isolation)
{
    const auto leak = [](const policy::Isolation::Leak& each) {
        return QJsonObject{{"pkey", text(each.pkey)},
                           {"name", each.name},
                           {"members", textsOf(each.members)},
                           {"outsiders", textsOf(each.outsiders)}};
    };
    const auto entry = [&](const policy::Isolation::Entry& each) {
        return QJsonObject{{"pkey", text(each.pkey)},
                           {"name", each.name},
                           {"isolated", each.isolated()},
                           {"members", textsOf(each.members)},
                           {"sharesKeyWith", QJsonArray::fromStringList(each.sharesKeyWith)},
                           {"leaks", arrayOf(each.leaks, leak)},
                           {"fullInDefault", textsOf(each.fullInDefault)},
                           {"unenforced", textsOf(each.unenforced)},
                           {"unread", textsOf(each.unread)}};
    };
    return {{"vfabrics", arrayOf(isolation.vfabrics, entry)}, {"unread", textsOf(isolation.unread)}};
}

QByteArray lineOf(const QString& sentence)
{
    return present::printable(sentence).toUtf8() + '\n';
}

// As a compiler writes them, so that editors and CI systems find the line.
QByteArray findingsText(const std::vector<Finding>& findings)
{
    QByteArray lines;
    for (const Finding& finding : findings) {
        const QString place = finding.file.isEmpty() ? QString()
                              : finding.line
                                  ? QStringLiteral("%1:%2: ").arg(finding.file, QString::number(finding.line))
                                  : finding.file + ": ";
        lines += lineOf(place + present::severityCell(finding.severity).text + ": " + finding.message);
    }
    return lines;
}

QByteArray portsText(const std::vector<policy::PortChange>& ports, const SnapshotPtr& snapshot, const QString& had,
                     const QString& wanted)
{
    using Row = std::pair<std::pair<KeyTable, KeyTable>, std::vector<Guid>>;
    std::map<Row::first_type, Row::second_type> alike;
    for (const policy::PortChange& port : ports)
        alike[{port.before, port.after}].push_back(port.port);
    if (alike.empty())
        return {};
    return present::alignedText(
        present::TableOf<Row>(std::vector<Row>(alike.begin(), alike.end()))
            .text(Words::tr("Ports"),
                  [snapshot](const Row& row) { return describePorts(*snapshot->topology, row.second); })
            .identifier(had, [](const Row& row) { return keysText(row.first.first); })
            .identifier(wanted, [](const Row& row) { return keysText(row.first.second); }));
}

QByteArray planText(const policy::Plan& plan, const SnapshotPtr& snapshot)
{
    QByteArray diff;
    for (const QString& line : QString::fromUtf8(plan.diff).replace(u'\t', "    ").split(u'\n', Qt::SkipEmptyParts))
        diff += lineOf(line);
    QByteArray effects;
    for (const policy::VFabricChange& change : plan.vfabrics)
        effects += lineOf(change.summary);
    for (const policy::ReachChange& change : plan.reach)
        effects += lineOf(change.summary);
    if (!plan.reach.empty())
        effects += lineOf(Words::tr("Pairs of host ports that can talk: %1 more, %2 fewer.")
                              .arg(plan.pairsGained)
                              .arg(plan.pairsLost));

    QString verdict = !plan.accepted    ? Words::tr("%1 would reject this.").arg(plan.dialect)
                      : plan.canApply() ? Words::tr("%1 accepts this.").arg(plan.dialect)
                                        : Words::tr("%1 would accept this, but Heddle refuses it.").arg(plan.dialect);
    verdict += u' ' + Words::tr("The keys of %n port(s) would change.", nullptr, static_cast<int>(plan.ports.size()));
    if (plan.needsRestart)
        verdict += u' ' + Words::tr("Some of it waits for a restart of the manager.");
    QByteArrayList parts{diff, portsText(plan.ports, snapshot, Words::tr("Keys before"), Words::tr("Keys after")),
                         effects, findingsText(plan.findings), lineOf(verdict)};
    parts.removeAll(QByteArray());
    return parts.join('\n');
}

QByteArray rehearsalText(const policy::Rehearsal& rehearsal, const policy::Plan& plan, const SnapshotPtr& snapshot)
{
    QStringList effects;
    for (const policy::VFabricChange& change : rehearsal.vfabrics)
        effects << change.summary;
    for (const policy::GroupChange& change : rehearsal.groups)
        effects << change.summary;
    QStringList verdict{rehearsal.verdict(), rehearsal.refusal,
                        Words::tr("The keys of %n port(s) changed.", nullptr, static_cast<int>(rehearsal.ports.size())),
                        plan.canApply() ? QString() : Words::tr("Heddle would not apply it. %1").arg(plan.refusal),
                        Words::tr("The fabric itself was not touched.")};
    verdict.removeAll(QString());
    QByteArrayList parts{portsText(rehearsal.ports, snapshot, Words::tr("Keys before"), Words::tr("Keys after")),
                         linesOf(effects),
                         linesOf(rehearsal.log, Words::tr("OpenSM logged:")),
                         linesOf(rehearsal.limits, Words::tr("What the lab cannot show:")),
                         portsText(rehearsal.verification.mismatches, snapshot, Words::tr("Lab"), Words::tr("Planned")),
                         linesOf(rehearsal.surprises),
                         lineOf(verdict.join(u' '))};
    parts.removeAll(QByteArray());
    return parts.join('\n');
}

} // namespace heddle::ctl
