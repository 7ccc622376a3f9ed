// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/plan.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "policy/loosefiles.h"
#include "policy/reach.h"

#include <QCoreApplication>
#include <map>

namespace heddle::policy {
namespace {

const KeyTable noKeys;

const KeyTable* tableOf(const KeyTables& tables, Guid port)
{
    const auto found = tables.find(port);
    return found == tables.end() ? nullptr : &found->second;
}

class Planner {
    Q_DECLARE_TR_FUNCTIONS(Plan)

public:
    Planner(const Dialect& dialect, const FileSet& before, const FileSet& after, const Snapshot& snapshot)
        : m_dialect(dialect), m_snapshot(snapshot), m_topology(*snapshot.topology),
          m_before(dialect.resolve(before, snapshot)),
          m_after(std::make_shared<Configuration>(dialect.resolve(after, snapshot, &m_before))),
          m_plan{.before = before, .after = after, .configuration = m_after, .dialect = m_after->dialect}
    {
        m_plan.findings = m_after->findings;
        m_plan.diff = unifiedDiff(before, after);
        judgeFiles();
        for (const Finding& finding : dialect.review(before, m_before, after, *m_after, snapshot))
            note(finding);
        comparePorts();
        if (!m_after->rejects(Role::VFabrics)) {
            checkManagers();
            checkTables();
            for (const ConfiguredVFabric& each : m_after->vfabrics) {
                if (each.state == State::Active)
                    checkVFabric(each);
            }
        }
        orderWrites();
        m_plan.needsRestart = std::ranges::count(m_plan.findings, needsRestartKind, &Finding::kind) > 0;
        std::ranges::stable_sort(m_plan.findings, std::greater(), &Finding::severity);
    }

    Plan take() { return std::move(m_plan); }

private:
    void note(const Finding& finding)
    {
        m_plan.findings.push_back(finding);
        if (finding.severity == Severity::Error && m_plan.refusal.isEmpty())
            m_plan.refusal = finding.message;
    }

    void noteOf(const Place& place, const char* kind, const QString& message, Subject subject)
    {
        note({Severity::Warning, kind, message, subject, place.line, place.path.section(u'/', -1)});
    }

    void notePorts(Severity severity, const char* kind, const QString& sentence, const std::vector<Guid>& ports)
    {
        if (ports.empty())
            return;
        const PortView first = m_topology.portByGuid(ports.front());
        note({severity, kind, sentence.arg(describePorts(m_topology, ports)),
              first && ports.size() == 1 ? Subject(first.ref()) : Subject()});
    }

    void judgeFiles()
    {
        const std::vector<File> changed = m_plan.after.changedFrom(m_plan.before);
        m_plan.accepted = true;
        m_plan.mends = !m_before.accepted();
        for (const Role role : m_after->rejected) {
            const bool touched = std::ranges::count(changed, role, &File::role) > 0;
            m_plan.accepted &= !touched && role != Role::VFabrics;
            // A file that is broken already, and is left alone, stands in the way of nothing else.
            if (m_before.rejects(role) && !touched && !changed.empty())
                continue;
            const File* file = m_plan.after.find(role);
            const QString name = file ? file->name() : QString();
            QStringList reasons;
            for (const Finding& finding : m_after->findings) {
                if (finding.severity == Severity::Error && (finding.file == name || finding.file.isEmpty()) &&
                    reasons.size() < 2)
                    reasons << (finding.line
                                    ? tr("%1, line %2: %3").arg(name, QString::number(finding.line), finding.message)
                                    : tr("%1: %2").arg(name, finding.message));
            }
            if (m_plan.refusal.isEmpty())
                m_plan.refusal =
                    reasons.isEmpty() ? tr("%1 would reject %2.").arg(m_plan.dialect, name) : reasons.join(u' ');
        }
        for (const File& file : changed) {
            m_plan.writeOrder << file.path;
            const File* old = m_plan.before.find(file.path);
            if (file.role == Role::Generated)
                note({Severity::Error, "generated", tr("%1 is generated, and is not for editing.").arg(file.name())});
            else if (old && erasesKeys(old->bytes, file.bytes))
                note({Severity::Error, "blanked-keys",
                      tr("%1 has asterisks in place of its keys, as a snapshot's copy does. Writing it would lose the "
                         "real ones.")
                          .arg(file.name())});
            else if (file.bytes.size() > maxFileBytes)
                note({Severity::Error, "too-large", tr("%1 would be larger than 64 MB.").arg(file.name())});
            else if (const QString tool = old && !m_plan.after.find(Role::Source) ? managedBy(*old) : QString();
                     !tool.isEmpty())
                note({Severity::Warning,
                      "managed",
                      tr("%1 is maintained by %2, which may overwrite this change. Export a patch for its source "
                         "instead.")
                          .arg(file.name(), tool),
                      {},
                      1,
                      file.name()});
        }
    }

    void comparePorts()
    {
        std::vector<const KeyTable*> before;
        std::vector<const KeyTable*> after;
        std::vector<Guid> disrupted;
        std::vector<Guid> unread;
        for (const PortView& view : m_topology.endPorts()) {
            const Guid port = view.port->guid;
            const KeyTable* live = tableOf(*m_snapshot.keys, port);
            const KeyTable* old = live ? live : tableOf(m_before.keys, port);
            const KeyTable* planned = tableOf(m_after->keys, port);
            before.push_back(old ? old : &noKeys);
            after.push_back(planned ? planned : before.back());
            if (sameKeys(*before.back(), *after.back()))
                continue;
            const bool bounces = firstKey(*before.back()).base() != firstKey(*after.back()).base();
            m_plan.ports.push_back({port, *before.back(), *after.back(), bounces, live != nullptr});
            if (bounces && isHostPort(view))
                disrupted.push_back(port);
            if (!live && m_snapshot.keysRead)
                unread.push_back(port);
        }
        if (m_plan.ports.empty())
            return;
        std::ranges::sort(m_plan.ports, {}, &PortChange::port);
        compareReach(m_topology, before, after, m_plan);
        m_plan.vfabrics = compareVFabrics(m_topology, m_plan.ports, m_before, *m_after);
        notePorts(Severity::Warning, "index0-changes",
                  tr("Disruptive: the key at index 0 changes on %1. That bounces ib0, and programs that use index 0 "
                     "move to the other partition."),
                  disrupted);
        notePorts(Severity::Info, "unread", tr("%1 could not be read, so the plan starts from what the files say."),
                  unread);
    }

    void checkManagers()
    {
        const Manager* master = m_snapshot.master();
        const Guid own = m_plan.after.managerPort ? m_plan.after.managerPort : master ? master->port : Guid();
        if (const KeyTable* table = tableOf(m_after->keys, own); table && !isFull(membershipIn(*table, defaultPKey)))
            notePorts(Severity::Error, "manager-cut-off",
                      tr("The manager's own port, %1, would not be a full member of Default. The SA would then answer "
                         "no limited member. Keep it full, as SELF=full does."),
                      {own});
        if (own && !m_snapshot.managers.empty() && (!master || master->port != own))
            note({Severity::Warning, "not-master",
                  master
                      ? tr("These are the files of the manager on %1, but the master is on %2. They take effect only "
                           "when it takes over.")
                            .arg(m_topology.portName(own), m_topology.portName(master->port))
                      : tr("The fabric has no master now, so nothing takes effect yet.")});
        std::vector<Guid> standbys;
        for (const Manager& manager : m_snapshot.managers) {
            if (manager.state == Manager::State::Standby && manager.port != own && !m_plan.writeOrder.isEmpty())
                standbys.push_back(manager.port);
        }
        notePorts(Severity::Info, "standby",
                  tr("The standby on %1 needs the same files, or a failover undoes this change."), standbys);
        checkConsole();
    }

    // The SA shows a port only what it can talk to.
    void checkConsole()
    {
        const auto own = std::ranges::find(m_plan.ports, m_snapshot.localPort, &PortChange::port);
        if (own == m_plan.ports.end())
            return;
        if (isFull(membershipIn(own->before, defaultPKey)) && !isFull(membershipIn(own->after, defaultPKey)))
            notePorts(Severity::Warning, "blinds-console",
                      tr("This console's port, %1, stops being a full member of Default. The SA will hide nodes and "
                         "their notices from it."),
                      {own->port});
        for (const VFabricChange& change : m_plan.vfabrics) {
            const ConfiguredVFabric* stays = m_after->find(change.pkey);
            if (stays && !stays->vfabric.members.empty() && std::ranges::binary_search(change.left, own->port))
                note({Severity::Warning, "blinds-console",
                      tr("This console's port leaves %1. The SA will hide that vFabric's groups from it.")
                          .arg(change.name),
                      change.pkey});
        }
    }

    void checkTables()
    {
        std::map<std::pair<std::size_t, int>, std::vector<Guid>> crowded;
        for (const auto& [port, wanted] : m_after->crowded) {
            if (const PortView view = m_topology.portByGuid(port))
                crowded[{wanted.size(), view.node->partitionCap}].push_back(port);
        }
        for (const auto& [counts, ports] : crowded)
            notePorts(Severity::Warning, "over-capacity",
                      tr("%3 would need %1 keys and can hold %2. The manager leaves some out.")
                          .arg(counts.first)
                          .arg(counts.second),
                      ports);

        std::vector<Guid> limitedFirst;
        for (const auto& [port, table] : m_after->keys) {
            if (!firstKey(table).isFull() && std::ranges::any_of(table, &PKey::isFull) &&
                isHostPort(m_topology.portByGuid(port)))
                limitedFirst.push_back(port);
        }
        notePorts(Severity::Warning, "index0-limited",
                  tr("On %1, index 0 holds no full key while another index does. Programs that assume index 0, as some "
                     "GPU libraries do, will fail or hang."),
                  limitedFirst);
    }

    void checkVFabric(const ConfiguredVFabric& each)
    {
        const VFabric& vfabric = each.vfabric;
        const Place place = each.places.empty() ? Place() : each.places.front();
        const QString name = vfabric.name.isEmpty() ? text(vfabric.pkey) : vfabric.name;
        const auto anyFull = [](const auto& members) {
            return std::ranges::any_of(members, isFull, &Member::membership);
        };
        if (!vfabric.members.empty() && !anyFull(vfabric.members) && !anyFull(each.absent))
            noteOf(place, "no-full-member", tr("%1 has no full member, so no two of its members can talk.").arg(name),
                   vfabric.pkey);

        std::vector<Guid> absent;
        for (const Member& member : each.absent) {
            if (const Node* node = m_topology.node(member.port); node && m_snapshot.type == FabricType::InfiniBand)
                noteOf(place, "node-guid",
                       tr("%1 lists %2, the node GUID of %3. Only a port GUID makes a member.")
                           .arg(name, text(member.port), node->name),
                       vfabric.pkey);
            else
                absent.push_back(member.port);
        }
        if (!absent.empty() && !m_topology.nodes().empty())
            note({Severity::Info, "not-visible",
                  tr("%1 lists %n GUID(s) not visible on the fabric, which may be absent or virtual ports, and stay "
                     "members: %2.",
                     nullptr, static_cast<int>(absent.size()))
                      .arg(name,
                           describePorts(m_topology, std::span(absent).first(std::min<std::size_t>(absent.size(), 5)))),
                  vfabric.pkey, place.line, place.path.section(u'/', -1)});
        for (const ConfiguredGroup& group : each.groups)
            checkJoins(vfabric, group);
    }

    void checkJoins(const VFabric& vfabric, const ConfiguredGroup& configured)
    {
        const Group& group = configured.group;
        std::map<int, std::vector<Guid>> slow;
        std::map<int, std::vector<Guid>> small;
        for (const Member& member : vfabric.members) {
            const PortView view = m_topology.portByGuid(member.port);
            // Only an enhanced switch port 0 can join.
            if (!view || (view.node->isSwitch() && !view.node->enhancedPort0))
                continue;
            if (const int rate = view.port->mode.megabits(); rate && rate < group.rate)
                slow[rate].push_back(member.port);
            if (view.port->mtu && view.port->mtu < group.mtu)
                small[view.port->mtu].push_back(member.port);
        }
        const auto tell = [&](const std::vector<Guid>& ports, const QString& has, const QString& needs) {
            noteOf(configured.place, "cannot-join",
                   tr("%1 cannot join the group %2, which needs %3: the link has %4.")
                       .arg(describePorts(m_topology, ports), text(group.mgid), needs, has),
                   m_topology.portByGuid(ports.front()).ref());
        };
        for (const auto& [rate, ports] : slow)
            tell(ports, rateText(rate), rateText(group.rate));
        for (const auto& [mtu, ports] : small)
            tell(ports, tr("an MTU of %1").arg(mtuText(mtu)), tr("an MTU of %1").arg(mtuText(group.mtu)));
    }

    // Any sweep rereads the files, so the manager may see each state on the way.
    void orderWrites()
    {
        QStringList remaining = std::exchange(m_plan.writeOrder, {});
        if (remaining.size() < 2 || !m_plan.canApply() || !findOrder(m_plan.before, remaining))
            m_plan.writeOrder = remaining;
        else
            return;
        if (remaining.size() > 1 && m_plan.canApply())
            note({Severity::Error, "no-safe-order",
                  tr("Whichever of these files is written first, a sweep in between would drop one of them. Make the "
                     "change in two steps.")});
    }

    bool findOrder(const FileSet& state, const QStringList& remaining)
    {
        for (const QString& path : remaining) {
            FileSet next = state;
            std::erase_if(next.files, [&](const File& file) { return file.path == path; });
            const File& file = *m_plan.after.find(path);
            next.files.insert(file.role == Role::VFabrics ? next.files.begin() : next.files.end(), file);
            QStringList rest = remaining;
            rest.removeOne(path);
            const auto wasRejected = [&](Role role) { return m_before.rejects(role); };
            if (!rest.isEmpty() &&
                !std::ranges::all_of(m_dialect.resolve(next, m_snapshot, &m_before).rejected, wasRejected))
                continue;
            m_plan.writeOrder << path;
            if (rest.isEmpty() || findOrder(next, rest))
                return true;
            m_plan.writeOrder.removeLast();
        }
        return false;
    }

    const Dialect& m_dialect;
    const Snapshot& m_snapshot;
    const Topology& m_topology;
    const Configuration m_before;
    const std::shared_ptr<Configuration> m_after;
    Plan m_plan;
};

} // namespace

PKey firstKey(const KeyTable& table)
{
    return table.empty() || !table.front().isValid() ? PKey() : table.front();
}

bool sameKeys(const KeyTable& a, const KeyTable& b)
{
    const auto sorted = [](KeyTable table) {
        std::erase_if(table, [](PKey key) { return !key.isValid(); });
        std::ranges::sort(table);
        table.erase(std::unique(table.begin(), table.end()), table.end());
        return table;
    };
    return a == b || (firstKey(a) == firstKey(b) && sorted(a) == sorted(b));
}

std::vector<VFabricChange> compareVFabrics(const Topology& topology, const std::vector<PortChange>& changed,
                                           const Configuration& before, const Configuration& after)
{
    std::map<PKey, VFabricChange> changes;
    for (const PortChange& port : changed) {
        KeyTable keys;
        for (const KeyTable* table : {&port.before, &port.after})
            std::ranges::transform(*table, std::back_inserter(keys), &PKey::base);
        std::ranges::sort(keys);
        keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
        for (const PKey key : keys) {
            const Membership was = membershipIn(port.before, key);
            const Membership is = membershipIn(port.after, key);
            if (was == is || (isFull(was) && isFull(is)))
                continue;
            VFabricChange& change = changes[key];
            (was == Membership::None  ? change.joined
             : is == Membership::None ? change.left
             : isFull(is)             ? change.promoted
                                      : change.demoted)
                .push_back(port.port);
        }
    }
    std::vector<VFabricChange> vfabrics;
    for (auto& [key, change] : changes) {
        change.pkey = key;
        change.name = nameOf(after.find(key) ? &after : &before, key);
        QStringList parts;
        const auto tell = [&](const QString& words, const std::vector<Guid>& ports) {
            if (!ports.empty())
                parts << words.arg(describePorts(topology, ports));
        };
        tell(Planner::tr("adds %1"), change.joined);
        tell(Planner::tr("removes %1"), change.left);
        tell(Planner::tr("makes %1 full"), change.promoted);
        tell(Planner::tr("makes %1 limited"), change.demoted);
        change.summary = Planner::tr("%1: %2.").arg(change.name, parts.join("; "));
        vfabrics.push_back(std::move(change));
    }
    return vfabrics;
}

Plan makePlan(const Dialect& dialect, const FileSet& before, const FileSet& after, const Snapshot& snapshot)
{
    return Planner(dialect, before, after, snapshot).take();
}

} // namespace heddle::policy
