// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/rehearsal.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "policy/opensm/labcopy.h"
#include "policy/opensm/partitions.h"
#include "policy/reach.h"

#include <QCoreApplication>

namespace heddle::policy {
namespace {

using opensm::groupText;

const Group* groupIn(const Snapshot& snapshot, Gid mgid)
{
    const auto found = std::ranges::lower_bound(*snapshot.groups, mgid, {}, &Group::mgid);
    return found != snapshot.groups->end() && found->mgid == mgid ? &*found : nullptr;
}

class Judge {
    Q_DECLARE_TR_FUNCTIONS(Judge)

public:
    Judge(const Plan& plan, const Snapshot& site, const Snapshot& before, const Snapshot& after)
        : m_plan(plan), m_planned(*plan.configuration), m_site(site), m_before(before), m_after(after),
          m_old(makeDialect(site.type)->resolve(plan.before, site))
    {
    }

    Rehearsal run(Guid displaced, bool restarted)
    {
        m_result.limits << tr("No traffic flows in the lab and no host joins a group. Routing, lane tables and the SLs "
                              "of paths are not compared.")
                        << tr("The lab's OpenSM starts afresh, so a key may get another index here than on the fabric. "
                              "Only index 0 is compared.");
        if (m_plan.after.arguments.value("dialect") == "nvidia")
            m_result.limits << tr("The fabric runs NVIDIA's OpenSM and the lab does not. Virtual ports and NVIDIA's "
                                  "own flags and options are left out.");
        if (const QStringList options = opensm::optionsLeftOut(m_plan.before, m_plan.after); !options.isEmpty())
            m_result.limits << tr("The lab does not take the change to %1.").arg(options.mid(0, 10).join(", "));
        if (m_plan.needsRestart && !restarted)
            m_result.limits << tr("This was a reload. Some of the change waits for a restart of the manager.");
        comparePorts(displaced);
        compareGroups();
        checkGroups(restarted);
        return std::move(m_result);
    }

private:
    void tell(QStringList& list, const QString& sentence, const std::vector<Guid>& ports) const
    {
        if (!ports.empty())
            list << sentence.arg(describePorts(*m_site.topology, ports));
    }

    // Which keys fit depends on the size of a table, and the lab's have sizes of their own.
    bool dependsOnSize(const PortView& real) const
    {
        const int room = m_after.topology->portByGuid(real.port->guid).node->partitionCap;
        return room != real.node->partitionCap &&
               (m_planned.crowded.contains(real.port->guid) ||
                std::ranges::count_if(m_planned.keys.at(real.port->guid), &PKey::isValid) > room);
    }

    void comparePorts(Guid displaced)
    {
        Verification& seen = m_result.verification;
        std::vector<Guid> absent;
        std::vector<Guid> crowded;
        std::vector<Guid> drifted;
        std::vector<Guid> wrong;
        for (const PortView& view : m_site.topology->endPorts()) {
            const Guid port = view.port->guid;
            const auto was = m_before.keys->find(port);
            const auto is = m_after.keys->find(port);
            const bool there =
                was != m_before.keys->end() && is != m_after.keys->end() && m_planned.keys.contains(port);
            if (port == displaced || !there || dependsOnSize(view)) {
                seen.unverified.push_back(port);
                if (port != displaced)
                    (there ? crowded : absent).push_back(port);
                continue;
            }
            const auto change = [port](const KeyTable& from, const KeyTable& to) {
                return PortChange{port, from, to, firstKey(from).base() != firstKey(to).base()};
            };
            if (!sameKeys(was->second, is->second))
                m_result.ports.push_back(change(was->second, is->second));
            if (holdsAsPlanned(m_planned, port, is->second)) {
                ++seen.confirmed;
            } else {
                seen.mismatches.push_back(change(is->second, m_planned.keys.at(port)));
                wrong.push_back(port);
            }
            if (const auto live = m_site.keys->find(port);
                live != m_site.keys->end() && !sameKeys(live->second, was->second))
                drifted.push_back(port);
        }
        std::ranges::sort(m_result.ports, {}, &PortChange::port);
        std::ranges::sort(seen.mismatches, {}, &PortChange::port);
        std::ranges::sort(seen.unverified);
        m_result.vfabrics = compareVFabrics(*m_site.topology, m_result.ports, m_old, m_planned);
        tell(m_result.surprises, tr("Other keys than planned are on %1."), wrong);
        tell(m_result.limits, tr("Not compared, since the lab's manager does not reach them: %1."), absent);
        tell(m_result.limits, tr("Not compared, since their P_Key tables have another size in the lab: %1."), crowded);
        tell(m_result.limits,
             tr("The fabric's keys are not what its present files give, so the real change starts from elsewhere on "
                "%1."),
             drifted);
    }

    void compareGroups()
    {
        using Kind = GroupChange::Kind;
        for (const Group& group : *m_after.groups) {
            const Group* old = groupIn(m_before, group.mgid);
            const QString name = nameOf(&m_planned, group.pkey.base());
            if (!old)
                m_result.groups.push_back(
                    {Kind::Made, group,
                     tr("%1 gets the group %2, with %3.").arg(name, text(group.mgid), groupText(group))});
            else if (groupText(*old) != groupText(group))
                m_result.groups.push_back({Kind::Altered, group,
                                           tr("The group %1 of %2 goes from %3 to %4.")
                                               .arg(text(group.mgid), name, groupText(*old), groupText(group))});
        }
        for (const Group& old : *m_before.groups) {
            if (!groupIn(m_after, old.mgid))
                m_result.groups.push_back(
                    {Kind::Removed, old,
                     tr("%1 loses the group %2.").arg(nameOf(&m_old, old.pkey.base()), text(old.mgid))});
        }
    }

    void checkGroups(bool restarted)
    {
        for (const ConfiguredVFabric& each : m_planned.vfabrics) {
            if (m_planned.rejects(Role::VFabrics) || each.vfabric.members.empty())
                continue;
            for (const ConfiguredGroup& planned : each.groups) {
                const Gid mgid = planned.group.mgid;
                const Group* made = groupIn(m_after, mgid);
                // A reload alters no group that exists, and the plan says so.
                const Group* kept = restarted ? nullptr : groupIn(m_before, mgid);
                const QString expected = groupText(kept ? *kept : planned.group);
                if (!made) {
                    m_result.verification.missingGroups.push_back(mgid);
                    m_result.surprises << tr("OpenSM did not make the group %1.").arg(text(mgid));
                } else if (groupText(*made) != expected) {
                    m_result.surprises
                        << tr("The group %1 has %2, not %3.").arg(text(mgid), groupText(*made), expected);
                }
            }
        }
    }

    const Plan& m_plan;
    const Configuration& m_planned;
    const Snapshot& m_site;
    const Snapshot& m_before;
    const Snapshot& m_after;
    const Configuration m_old;
    Rehearsal m_result;
};

} // namespace

QString Rehearsal::verdict() const
{
    return !refusal.isEmpty()     ? Judge::tr("OpenSM rejected this in the lab.")
           : asPlanned()          ? Judge::tr("The lab came out as planned.")
           : !surprises.isEmpty() ? Judge::tr("The lab did not come out as planned.")
                                  : Judge::tr("The lab could compare no port.");
}

Rehearsal judgeRehearsal(const Plan& plan, const Snapshot& site, const Snapshot& before, const Snapshot& after,
                         Guid displaced, bool restarted)
{
    return Judge(plan, site, before, after).run(displaced, restarted);
}

} // namespace heddle::policy
