// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/health.h"

#include "present/fabrictables.h"

#include <QCoreApplication>

namespace heddle::present {
namespace {

using analysis::Verdict;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Health)
};

} // namespace

QString headline(std::span<const Verdict> verdicts)
{
    const auto count = [verdicts](Severity severity) {
        return static_cast<int>(std::ranges::count_if(
            verdicts, [severity](const Verdict& each) { return !each.mute && each.finding.severity == severity; }));
    };
    const int errors = count(Severity::Error);
    const int warnings = count(Severity::Warning);
    const QString first = Words::tr("%Ln error(s)", nullptr, errors);
    const QString second = Words::tr("%Ln warning(s)", nullptr, warnings);
    if (errors > 0)
        return warnings > 0 ? Words::tr("%1 and %2").arg(first, second) : first;
    return warnings > 0 ? second : Words::tr("No problems found");
}

QString muteText(const analysis::Mute& mute)
{
    return Words::tr("Muted by %1 on %2: %3")
        .arg(mute.user, mute.time.toLocalTime().date().toString(Qt::ISODate), mute.reason);
}

Table verdictTable(const Verdicts& verdicts)
{
    return TableOf<Verdict>(verdicts)
        .text(Words::tr("Severity"),
              [](const Verdict& each) {
                  return each.mute ? Cell{Words::tr("muted"), -1, Cell::Tone::Quiet}
                                   : severityCell(each.finding.severity);
              })
        .text(Words::tr("Kind"), [](const Verdict& each) { return each.finding.kind; })
        .text(Words::tr("Finding"),
              [](const Verdict& each) {
                  return each.mute ? each.finding.message + u' ' + muteText(*each.mute) : each.finding.message;
              })
        .subject([](const Verdict& each) { return each.finding.subject; })
        .key([](const Verdict& each) { return qHash(analysis::muteKey(each.finding)); });
}

QJsonObject toJson(const Verdict& verdict)
{
    QJsonObject json = toJson(verdict.finding);
    json["source"] = verdict.source;
    json["key"] = analysis::muteKey(verdict.finding);
    json["muted"] = verdict.mute.has_value();
    if (verdict.mute)
        json["reason"] = verdict.mute->reason;
    return json;
}

} // namespace heddle::present
