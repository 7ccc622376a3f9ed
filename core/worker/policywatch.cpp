// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/policywatch.h"

#include "protocol/keys.h"
#include "protocol/waiting.h"

#include <QDeadlineTimer>

namespace heddle::worker {
namespace {

using namespace std::chrono_literals;
using protocol::Task;

constexpr std::size_t portsWatched = 64; // asked again and again while the manager sweeps

class Watch {
    Q_DECLARE_TR_FUNCTIONS(PolicyWork)

public:
    Watch(Monitor& monitor, Written written, Delivering how, Progress progress)
        : m_monitor(monitor), m_written(std::move(written)), m_how(std::move(how)), m_progress(std::move(progress)),
          m_sweepTime(2s + 3ms * std::ssize(m_written.site.snapshot->topology->endPorts()))
    {
        m_result.change = m_written.change.number;
        for (const policy::PortChange& port : m_written.plan.ports)
            m_pending.emplace(port.port, port.before);
    }

    Task<Applied> run()
    {
        const std::chrono::milliseconds patience = m_how.patience.count() ? m_how.patience : 8 * m_sweepTime;
        QDeadlineTimer giveUp(patience);
        QDeadlineTimer quiet(m_sweepTime);
        // What a manager made of a broken file can linger for one more sweep.
        bool owed = m_written.plan.mends;
        bool moved = false;
        for (auto pause = 50ms; m_monitor.session().isOpen();
             pause = std::min<std::chrono::milliseconds>(pause * 3 / 2, m_sweepTime / 4)) {
            report(ApplyProgress::Step::Waiting, tr("Waiting for the manager's sweep"));
            co_await protocol::sleep(pause);
            const bool logged = co_await readLog();
            if (co_await readPending()) {
                moved = true;
                giveUp.setRemainingTime(patience);
                quiet.setRemainingTime(m_sweepTime);
            }
            // OpenSM need not flush its log, so silence there counts only for so long.
            const bool swept = logged || quiet.hasExpired();
            const bool over = giveUp.hasExpired() || !m_result.refusal.isEmpty();
            // Moving a key to or from index 0 can take it a second sweep.
            if (swept && !over && (owed || (moved && !m_pending.empty())) && co_await reloadAgain()) {
                owed = moved = false;
                quiet.setRemainingTime(m_sweepTime);
                continue;
            }
            if (!over && !(swept && m_pending.empty()))
                continue;
            co_await readAll();
            if (over || !m_result.verification.contradicted())
                break;
            pause = m_sweepTime;
        }
        co_return m_result;
    }

private:
    void report(ApplyProgress::Step step, const QString& text)
    {
        const auto total = static_cast<int>(std::max(m_written.plan.ports.size(), m_pending.size()));
        m_progress({step, total - static_cast<int>(m_pending.size()), total, text});
    }

    // Whether the log shows a finished sweep.
    Task<bool> readLog()
    {
        const auto read = [site = m_written.site, start = m_written.logStart + m_log.size()] {
            return site.host->readFrom(site.manager.log, start).value_or(QByteArray());
        };
        if (m_written.logStart < 0)
            co_return false;
        const QByteArray more = co_await protocol::offThread(read);
        m_log += more;
        const Result<bool> verdict = deploy::driverFor(m_written.site.manager.type)->verdict(m_log);
        // Complaints of a file that was broken before, or is restored broken, are no news.
        if (!verdict && !m_written.plan.mends && m_written.plan.configuration->accepted())
            m_result.refusal = QString::fromStdString(verdict.error().subject);
        co_return verdict.value_or(false);
    }

    // A few at first, and the rest once those are right. Returns whether any port has changed.
    Task<bool> readPending()
    {
        bool changed = false;
        for (std::size_t count = portsWatched, left = 0; !left && !m_pending.empty(); count *= 8) {
            std::vector<Guid> ports;
            for (auto port = m_pending.begin(); port != m_pending.end() && ports.size() < count; ++port)
                ports.push_back(port->first);
            const KeyTables tables = co_await protocol::readKeys(m_monitor.session(), m_monitor.snapshot(), ports);
            for (const Guid port : ports) {
                const auto table = tables.find(port);
                changed |= table != tables.end() && std::exchange(m_pending[port], table->second) != table->second;
                if (table == tables.end() || policy::holdsAsPlanned(*m_written.plan.configuration, port, table->second))
                    m_pending.erase(port);
                else
                    ++left;
            }
        }
        co_return changed;
    }

    Task<> readAll()
    {
        report(ApplyProgress::Step::Reading, tr("Reading the ports and groups back"));
        const SnapshotPtr now = co_await readBack(m_monitor);
        m_result.readBack = true;
        m_result.verification = policy::verify(*m_written.plan.configuration, *now);
        m_pending.clear();
        for (const policy::PortChange& port : m_result.verification.mismatches)
            m_pending.emplace(port.port, port.before);
    }

    // Never by the site's command, which might restart the manager.
    Task<bool> reloadAgain()
    {
        if (m_reloads == furtherReloads || !m_how.command.isEmpty() || m_how.restart ||
            m_written.site.manager.type != FabricType::InfiniBand)
            co_return false;
        ++m_reloads;
        const auto tell = [site = m_written.site, how = reloadOf(m_written.site, m_how)] {
            const qint64 start = logSize(site);
            (void)deploy::reload(*site.host, site.manager, how);
            return start;
        };
        m_written.logStart = co_await protocol::offThread(tell);
        m_log.clear();
        co_return true;
    }

    Monitor& m_monitor;
    Written m_written;
    const Delivering m_how;
    const Progress m_progress;
    const std::chrono::milliseconds m_sweepTime; // a generous guess
    KeyTables m_pending;                         // what each port that is not yet right last held
    QByteArray m_log;
    int m_reloads = 0;
    Applied m_result;
};

} // namespace

bool restartsLab(const Site& site, const Delivering& how)
{
    return site.lab && how.restart && !how.writeOnly && how.command.isEmpty();
}

deploy::Reload reloadOf(const Site& site, const Delivering& how)
{
    return {how.unit, how.command, how.writeOnly || restartsLab(site, how), how.restart};
}

qint64 logSize(const Site& site)
{
    return site.host->size(site.manager.log).value_or(-1);
}

Task<Applied> watchSweep(Monitor& monitor, Written written, Delivering how, Progress progress)
{
    Watch watch(monitor, std::move(written), std::move(how), std::move(progress));
    co_return co_await watch.run();
}

} // namespace heddle::worker
