// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/monitor.h"

#include "analysis/changes.h"
#include "analysis/vfabrics.h"
#include "fabric/files.h"
#include "fabric/text.h"
#include "policy/dialect.h"
#include "protocol/groups.h"
#include "protocol/keys.h"
#include "protocol/waiting.h"
#include "worker/snapshotjobs.h"

#include <QElapsedTimer>

namespace heddle::worker {

using namespace std::chrono_literals;
using protocol::Task;

namespace {

// Beyond these, one bulk query costs the fabric less than many small ones.
constexpr std::size_t mostDoubts = 200;
constexpr std::size_t mostGroupQueries = 20;

void copyDiscovery(Snapshot& to, const Snapshot& from)
{
    to.type = from.type;
    to.source = from.source;
    to.time = from.time;
    to.localPort = from.localPort;
    to.managers = from.managers;
    to.topology = from.topology;
    to.saViewPartial = from.saViewPartial;
    to.findings = from.findings;
}

// The manager programs a port's keys when it brings it up.
std::vector<Guid> portsWithNewState(const Topology& before, const Topology& after)
{
    std::vector<Guid> ports;
    for (const PortView& view : after.endPorts()) {
        const PortView old = before.portByGuid(view.port->guid);
        if (view.port->isUp() && (!old || old.port->state != view.port->state))
            ports.push_back(view.port->guid);
    }
    return ports;
}

} // namespace

Monitor::Monitor(const Target& target) : m_connection(target)
{
    m_telling.setSingleShot(true);
    m_telling.setInterval(10ms);
    connect(&m_telling, &QTimer::timeout, this, &Monitor::tellHeard);
    connect(&session(), &protocol::Session::progressed, this, [this](quint64 done, quint64 total) {
        if (!m_status.activity.isEmpty())
            setStatus([&](Status& status) { std::tie(status.done, status.total) = std::pair(done, total); });
    });
    connect(&session(), &protocol::Session::lost, this, [this](const Error& error) {
        if (m_status.phase == Status::Phase::Opening || m_status.phase == Status::Phase::Failed)
            return;
        m_work = {};
        m_subscription.reset();
        setStatus([&](Status& status) {
            std::tie(status.phase, status.error, status.activity) = std::tuple(Status::Phase::Failed, error, QString());
        });
        updateDelivery();
        emit idle();
        if (m_connection.target().live)
            m_reconnecting = reconnect();
    });
}

Task<Result<>> Monitor::start()
{
    const Target& target = m_connection.target();
    setStatus([&](Status& status) {
        status.activity = target.kind == Target::Kind::Lab ? tr("Starting the lab") : tr("Opening");
    });
    const auto opening = target.kind == Target::Kind::File ? openFile() : m_connection.open();
    const Result<> opened = co_await opening;
    setStatus([&](Status& status) {
        status.phase = !opened              ? Status::Phase::Failed
                       : session().isOpen() ? Status::Phase::Loading
                                            : Status::Phase::Ready;
        status.error = opened ? Error() : opened.error();
        status.activity.clear();
        status.delivery = session().isOpen() && target.live ? Delivery::Starting : Delivery::Off;
    });
    if (!opened || !session().isOpen())
        co_return opened;
    if (target.live)
        follow();
    refresh();
    co_await settled();
    co_return m_status.phase == Status::Phase::Failed ? fail(m_status.error) : Result<>();
}

Task<Result<>> Monitor::openFile()
{
    const auto read = [target = m_connection.target()] { return openCapture(target); };
    const Result<Capture> opened = co_await protocol::offThread(read);
    if (!opened)
        co_return fail(opened.error());
    m_served = opened->served;
    m_files = opened->files;
    m_configuration = opened->configuration;
    m_snapshot = opened->snapshot;
    m_narrator.follow(m_snapshot);
    emit snapshotChanged(m_snapshot);
    co_return Result<>();
}

Task<> Monitor::reconnect()
{
    for (auto pause = 250ms; !session().isOpen(); pause = std::min<std::chrono::milliseconds>(pause * 2, 8s)) {
        co_await protocol::sleep(pause);
        if (const Result<> opened = co_await m_connection.open(); !opened)
            setStatus([&](Status& status) { status.error = opened.error(); });
    }
    setStatus([](Status& status) { status.phase = Status::Phase::Ready; });
    follow();
    m_due.infer = true;
    refresh();
}

void Monitor::refresh()
{
    const Target& target = m_connection.target();
    const bool reopens = target.live && (target.kind == Target::Kind::Port || target.kind == Target::Kind::Remote);
    if (reopens && m_status.phase == Status::Phase::Failed && !session().isOpen() && !m_reconnecting.isRunning())
        m_reconnecting = reconnect();
    m_due.everything = true;
    schedule();
}

void Monitor::refreshFiles()
{
    m_due.files = m_due.groups = true;
    schedule();
}

void Monitor::refreshGroup(Gid mgid)
{
    m_due.mgids.insert(mgid);
    schedule();
}

void Monitor::cancelRefresh()
{
    m_work = {};
    m_due = {};
    publish([](Snapshot& next) {
        next.findings.push_back(
            {Severity::Warning, "cancelled",
             tr("Reading was cancelled, so this is incomplete or out of date. Refresh to read it again.")});
    });
    setStatus([](Status& status) {
        status.phase = status.phase == Status::Phase::Loading ? Status::Phase::Ready : status.phase;
        status.activity.clear();
    });
    emit idle();
}

Task<> Monitor::settled()
{
    if (m_work.isRunning()) {
        protocol::Wake done;
        co_await done.on(this, &Monitor::idle);
    }
}

void Monitor::schedule()
{
    if (!m_work.isRunning() && session().isOpen() && m_due != Due())
        m_work = work();
}

Task<> Monitor::work()
{
    // Let the rest of a burst of notices in.
    co_await protocol::sleep(0ms);
    while (m_due != Due()) {
        const Due due = std::exchange(m_due, {});
        const SnapshotPtr before = m_snapshot;
        QElapsedTimer clock;
        clock.start();
        const bool everything = due.everything || due.doubts.size() > mostDoubts;
        const auto reading = everything ? readEverything() : readChanges(due);
        co_await reading;
        const std::chrono::milliseconds spent(clock.elapsed());
        if (everything)
            m_fullReadTime = spent;
        m_secondLookOwed |= due.infer;
        if (const bool deaf =
                due.infer || (m_status.delivery != Delivery::Live && m_status.delivery != Delivery::Partial);
            m_subscription && (deaf || m_status.delivery == Delivery::Partial))
            tellInferred(*before, !deaf);
        setStatus([](Status& status) {
            status.phase = Status::Phase::Ready;
            status.activity.clear();
        });
        emit idle();
        // Under a storm of notices the fabric gets as long a rest as we kept it busy.
        if (m_due != Due())
            co_await protocol::sleep(std::min<std::chrono::milliseconds>(spent, 1s));
    }
    emit idle();
}

Task<> Monitor::readEverything()
{
    const auto begin = [this](const QString& activity) {
        setStatus(
            [&](Status& status) { std::tie(status.activity, status.done, status.total) = std::tuple(activity, 0, 0); });
    };
    const Target& target = m_connection.target();
    begin(tr("Reading the topology"));
    protocol::Contact contact = co_await m_connection.contact();
    const auto discovery =
        protocol::discover(session(), std::move(contact), static_cast<protocol::Source>(target.source), recentDoubts());
    const Snapshot found = co_await discovery;
    publish([&](Snapshot& next) { copyDiscovery(next, found); });
    if (target.topologyOnly)
        co_return;

    begin(tr("Reading the P_Keys"));
    const auto keys = readKeys(protocol::allEndPorts(*found.topology));
    const auto groups = readGroups({});
    const auto served = readServed();
    co_await groups;
    co_await served;
    co_await readFiles();
    co_await keys;
}

Task<> Monitor::readChanges(Due due)
{
    const SnapshotPtr before = m_snapshot;
    std::vector<Guid> ports = due.expected;
    ports.insert(ports.end(), due.keys.begin(), due.keys.end());
    if (!due.doubts.empty()) {
        const auto discovery = protocol::rediscover(session(), *before, due.doubts);
        const Snapshot found = co_await discovery;
        publish([&](Snapshot& next) { copyDiscovery(next, found); });
        std::ranges::copy(portsWithNewState(*before->topology, *found.topology), std::back_inserter(ports));
    }
    if (!std::ranges::all_of(due.expected,
                             [this](Guid port) { return static_cast<bool>(m_snapshot->topology->portByGuid(port)); }))
        m_due.everything = true; // its link's trap was lost
    if (m_connection.target().topologyOnly)
        co_return;
    if (due.allKeys)
        ports = protocol::allEndPorts(*m_snapshot->topology);
    if (!ports.empty())
        co_await readKeys(ports);
    if (due.groups || due.mgids.size() > mostGroupQueries)
        due.mgids.clear();
    else if (due.mgids.empty() && !due.files)
        co_return;
    co_await readGroups(due.mgids);
    if (due.files) {
        co_await readServed();
        co_await readFiles();
    }
}

Task<> Monitor::readKeys(std::vector<Guid> ports)
{
    std::ranges::sort(ports);
    ports.erase(std::unique(ports.begin(), ports.end()), ports.end());
    KeyTables tables = co_await protocol::readKeys(session(), m_snapshot, ports);
    publish([&](Snapshot& next) {
        // A port that was asked and stayed silent has no table any more.
        for (const auto& [port, table] : *next.keys) {
            if (!std::ranges::binary_search(ports, port))
                tables.emplace(port, table);
        }
        next.keys = std::make_shared<KeyTables>(std::move(tables));
        next.keysRead = true;
        if (session().keys().refused && std::ranges::count(next.findings, QString("m-key"), &Finding::kind) == 0)
            next.findings.push_back({Severity::Warning, "m-key",
                                     tr("The ports that were tried did not answer, perhaps because the M_Key is wrong. "
                                        "It is not sent again until you refresh.")});
    });
}

void Monitor::adoptKeys(const KeyTables& tables)
{
    publish([&](Snapshot& next) {
        auto merged = std::make_shared<KeyTables>(tables);
        merged->insert(next.keys->begin(), next.keys->end());
        next.keys = std::move(merged);
    });
}

// All of them, when none is named.
Task<> Monitor::readGroups(std::set<Gid> mgids)
{
    std::vector<Task<Result<std::vector<Group>>>> queries;
    queries.reserve(mgids.size() + 1);
    for (const Gid mgid : mgids)
        queries.push_back(protocol::readGroups(session(), mgid));
    if (mgids.empty() && m_snapshot->master())
        queries.push_back(protocol::readGroups(session()));
    std::vector<Group> groups;
    bool read = !queries.empty();
    for (const auto& query : queries) {
        auto found = co_await query;
        read = read && found;
        if (found)
            std::ranges::move(*found, std::back_inserter(groups));
    }
    if (!read && !mgids.empty())
        co_return;
    publish([&](Snapshot& next) {
        if (mgids.empty())
            next.groupsRead = read;
        else
            std::ranges::copy_if(*next.groups, std::back_inserter(groups),
                                 [&](const Group& old) { return !mgids.contains(old.mgid); });
        std::ranges::sort(groups, {}, &Group::mgid);
        if (groups != *next.groups)
            next.groups = std::make_shared<std::vector<Group>>(std::move(groups));
    });
}

// Whether the SA's list of vFabrics has changed.
Task<bool> Monitor::readServed()
{
    if (!m_snapshot->master())
        co_return false;
    auto served = co_await session().dialect().readVFabrics(session());
    if (!served || !*served || **served == m_served)
        co_return false;
    m_served = std::move(**served);
    publish([](Snapshot& next) { next.vfabrics = nullptr; });
    co_return true;
}

Task<> Monitor::readFiles()
{
    struct Read {
        policy::FileSet files;
        policy::ConfigurationPtr configuration;
    };
    const auto read = [host = m_connection.host(), manager = m_connection.installation(), known = m_files,
                       given = m_connection.target().partitionsFile, snapshot = m_snapshot]() -> Result<Read> {
        const auto asSet = [&](const QByteArray& bytes) {
            return policy::FileSet{{{policy::Role::VFabrics, given, bytes}}};
        };
        const Result<policy::FileSet> files = !given.isEmpty() ? readFile(given, policy::maxFileBytes).map(asSet)
                                              : manager        ? deploy::readFiles(*host, *manager)
                                                               : Result<policy::FileSet>();
        const auto dialect = policy::makeDialect(snapshot->type);
        if (!files)
            return fail(files.error());
        if (*files == known || files->files.empty() || !dialect)
            return Read{*files};
        return Read{*files, std::make_shared<policy::Configuration>(dialect->resolve(*files, *snapshot))};
    };
    const Result<Read> now = co_await protocol::offThread(read);
    if (!now && !m_connection.target().partitionsFile.isEmpty() &&
        std::ranges::count(m_snapshot->findings, QString("files"), &Finding::kind) == 0)
        publish([&](Snapshot& next) {
            next.findings.push_back({Severity::Warning, "files", QString::fromStdString(now.error().subject)});
        });
    // While a manager restarts, the names that it had are still the best that we know.
    if (!now || !now->configuration)
        co_return;
    // The manager needs a moment to act on its files, so the ports are read one round later too.
    m_keyRoundsOwed = m_configuration ? 2 : 0;
    m_files = now->files;
    m_configuration = now->configuration;
    publish([](Snapshot& next) { next.vfabrics = nullptr; });
}

// The vFabrics follow from the rest; a change that clears them has them made again.
void Monitor::publish(const std::function<void(Snapshot&)>& change)
{
    auto next = std::make_shared<Snapshot>(*m_snapshot);
    change(*next);
    const bool newPorts = next->topology != m_snapshot->topology || next->keys != m_snapshot->keys;
    const auto gone = [&](const KeyTables::value_type& entry) { return !next->topology->portByGuid(entry.first); };
    if (newPorts && std::ranges::any_of(*next->keys, gone)) {
        auto kept = std::make_shared<KeyTables>(*next->keys);
        std::erase_if(*kept, gone);
        next->keys = std::move(kept);
    }
    if (newPorts && next->keys->size() == next->topology->endPorts().size() && next->keys->size() > 1)
        next->saViewPartial = analysis::hasHiddenPorts(*next);
    if (!next->vfabrics || newPorts || next->groups != m_snapshot->groups) {
        std::vector<VFabric> live = analysis::liveVFabrics(*next, m_served);
        if (m_configuration)
            live = policy::nameVFabrics(std::move(live), *m_configuration);
        next->vfabrics = m_snapshot->vfabrics;
        if (live != *next->vfabrics)
            next->vfabrics = std::make_shared<std::vector<VFabric>>(std::move(live));
    }
    m_snapshot = std::move(next);
    m_narrator.follow(m_snapshot);
    emit snapshotChanged(m_snapshot);
    updateDelivery();
}

void Monitor::setStatus(const std::function<void(Status&)>& change)
{
    Status next = m_status;
    change(next);
    if (session().isOpen())
        next.port = QString::fromStdString(session().port().name());
    next.labFolder = m_connection.lab() ? m_connection.lab()->folder() : QString();
    const engine::Statistics& statistics = session().statistics();
    next.sent = statistics.sent;
    next.timeouts = statistics.timeouts;
    next.dropped = statistics.dropped + (m_subscription ? m_subscription->invalidReports() : 0);
    if (std::exchange(m_status, next) != next)
        emit statusChanged(m_status);
}

} // namespace heddle::worker
