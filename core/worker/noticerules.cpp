// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Recorder that holds new notices against the user's rules.
#include "present/words.h"
#include "worker/recorder.h"

#include <syslog.h>

namespace heddle::worker {
namespace {

void writeSyslog(Severity severity, const QString& line)
{
    const int level = severity == Severity::Error ? LOG_ERR : severity == Severity::Warning ? LOG_WARNING : LOG_INFO;
    openlog("heddle", LOG_PID, LOG_DAEMON);
    syslog(level, "%s", line.toUtf8().constData());
}

} // namespace

void Recorder::loadRules()
{
    const QDateTime modified = QFileInfo(m_settings.rulesFile).lastModified();
    if (std::exchange(m_rulesTime, modified) == modified)
        return;
    const auto rules = store::readRules(m_settings.rulesFile);
    m_rulesProblem =
        rules ? QString() : tr("%1 The rules in force are unchanged.").arg(present::sentence(rules.error()));
    if (rules) {
        m_rules.clear();
        for (int number = 1; const NoticeRule& rule : *rules) {
            if (auto filter = present::parseNoticeFilter(rule.traps, rule.hosts, rule.words)) {
                filter->severity = rule.incidents ? Severity::Info : rule.severity;
                m_rules.emplace_back(rule, *filter);
            } else {
                m_rulesProblem =
                    tr("Rule %1 of %2 is not in force: %3")
                        .arg(QString::number(number), m_settings.rulesFile, present::sentence(filter.error()));
            }
            ++number;
        }
        tell([rules = *rules](NoticeLog& log) { log.m_rules = rules; });
    }
    tellProblems();
}

void Recorder::saveRules(const std::vector<NoticeRule>& rules)
{
    const Result<> saved = store::writeRules(m_settings.rulesFile, rules);
    m_rulesTime = {};
    loadRules();
    tell([saved, rules](NoticeLog& log) {
        log.m_rules = rules; // so that a second try needs no retyping
        emit log.finished(saved ? Severity::Info : Severity::Error,
                          saved ? tr("The rules are saved.") : present::sentence(saved.error()));
    });
}

// A rule fires once for a run, however often the notice repeats. It reads the history, so it also sees what another
// process has recorded.
void Recorder::applyRules(const std::vector<analysis::Incident>& begun)
{
    const qint64 last = checked(m_history->lastRunId());
    const qint64 first = std::exchange(m_ruledRun, last) + 1;
    std::set<qint64> onDesktop;
    std::set<qint64> inSyslog;
    for (const auto& [rule, filter] : m_rules) {
        std::vector<std::pair<qint64, Finding>> matches;
        if (rule.incidents) {
            for (const analysis::Incident& incident : begun) {
                if (!checked(m_history->runsById(filter, incident.head.id, incident.head.id)).empty())
                    matches.emplace_back(-incident.head.id, present::findingOf(incident));
            }
        } else if (first <= last) {
            for (const NoticeRun& run : checked(m_history->runsById(filter, first, last)))
                matches.emplace_back(run.id, Finding{run.latest.severity, {}, present::summaryOf(run.latest)});
        }
        std::vector<Finding> shown;
        for (const auto& [id, match] : matches) {
            // Whoever reads the log must not take a lab for the real thing.
            const QString line = m_status.labFolder.isEmpty() ? match.message : tr("Lab: %1").arg(match.message);
            if (rule.syslog && inSyslog.insert(id).second)
                (m_settings.syslog ? m_settings.syslog : writeSyslog)(match.severity, present::printable(line));
            if (rule.desktop && onDesktop.insert(id).second)
                shown.push_back({match.severity, {}, present::printable(line)});
        }
        if (shown.empty())
            continue;
        Finding worst = std::ranges::max(shown, {}, &Finding::severity);
        if (shown.size() > 1)
            worst.message = tr("%1\nand %Ln more", nullptr, static_cast<int>(shown.size() - 1)).arg(worst.message);
        tell([worst](NoticeLog& log) { emit log.alerted(worst.severity, worst.message); });
    }
}

} // namespace heddle::worker
