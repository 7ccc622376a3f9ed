// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/comparison.h"

#include "analysis/vfabrics.h"
#include "fabric/hostlist.h"
#include "fabric/recording.h"
#include "fabric/text.h"
#include "present/words.h"

#include <QCoreApplication>
#include <unordered_set>

namespace heddle::present {
namespace {

using Change = Difference::Change;
using Values = std::pair<QString, QString>; // before and after

// ibnetdiscover -p knows an adapter by its port's GUID alone, so that is tried as well.
const Node* counterpart(const Topology& other, const Node& node)
{
    const Node* found = other.node(node.guid);
    for (std::size_t i = 0; !found && i < node.ports.size(); ++i)
        found = other.portByGuid(node.ports[i].guid).node;
    return found;
}

PortView counterpart(const Topology& other, const PortView& view)
{
    if (const PortView same = other.portByGuid(view.port->guid))
        return same;
    return other.port(view.ref());
}

// Whether the other topology fails to tell if this cable is there: a port is up with nothing seen behind it.
bool leavesOpen(const Topology& other, const Cable& cable)
{
    const std::array ends{counterpart(other, cable.a), counterpart(other, cable.b)};
    const auto denies = [](const PortView& end) {
        return end && (end.port->peer || end.port->state == PortState::Down);
    };
    const auto blind = [](const PortView& end) { return end && (end.node->isSwitch() || end.port->isUp()); };
    return std::ranges::none_of(ends, denies) && std::ranges::any_of(ends, blind);
}

// The nodes that the other topology lacks, but could not have seen.
std::unordered_set<const Node*> outOfSight(const Topology& own, const Topology& other)
{
    std::unordered_set<const Node*> found;
    std::vector<const Node*> next;
    const auto reach = [&](const Node* node) {
        if (node && !counterpart(other, *node) && found.insert(node).second)
            next.push_back(node);
    };
    for (const Cable& cable : own.cables()) {
        if (leavesOpen(other, cable)) {
            reach(cable.a.node);
            reach(cable.b.node);
        }
    }
    while (!next.empty()) {
        const Node* node = next.back();
        next.pop_back();
        for (const Port& port : node->ports)
            reach(own.node(port.peer.node));
    }
    return found;
}

class Comparer {
    Q_DECLARE_TR_FUNCTIONS(Comparison)

public:
    Comparer(SnapshotPtr before, SnapshotPtr after)
        : m_result{std::move(before), std::move(after)}, m_before(*m_result.before), m_after(*m_result.after),
          m_old(*m_before.topology), m_new(*m_after.topology), m_unseenNow(outOfSight(m_old, m_new)),
          m_unseenThen(outOfSight(m_new, m_old))
    {
    }

    Comparison run() &&
    {
        for (const auto step : {&Comparer::compareNodes, &Comparer::compareCables, &Comparer::compareMembers,
                                &Comparer::compareLanes, &Comparer::compareGroups}) {
            const auto first = std::ssize(m_result.differences);
            (this->*step)();
            std::stable_sort(m_result.differences.begin() + first, m_result.differences.end(),
                             [](const Difference& a, const Difference& b) { return compareNames(a.name, b.name) < 0; });
            m_area = static_cast<Area>(static_cast<int>(m_area) + 1);
        }
        return std::move(m_result);
    }

private:
    // What is compared, and how a difference in it is called.
    struct Aspect {
        const char* kind;
        QString title;
    };

    Difference& add(Change change, const Aspect& aspect, const Subject& subject, const Values& values)
    {
        const QString name = nameOf(change == Change::Removed && isGone(subject) ? m_before : m_after, subject);
        return m_result.differences.emplace_back(
            Difference{m_area, change, aspect.kind, aspect.title, subject, name, values.first, values.second});
    }

    bool isGone(const Subject& subject) const
    {
        const auto* port = std::get_if<PortRef>(&subject);
        const auto* key = std::get_if<PKey>(&subject);
        return port ? !m_new.port(*port) : key && !analysis::findVFabric(m_after, *key);
    }

    // An empty value is unknown.
    void check(const Aspect& aspect, const Subject& subject, const Values& values)
    {
        if (values.first != values.second && !values.first.isEmpty() && !values.second.isEmpty())
            add(Change::Changed, aspect, subject, values);
    }

    void addLone(bool gone, const Aspect& aspect, const Subject& subject, const QString& value)
    {
        add(gone ? Change::Removed : Change::Added, aspect, subject, gone ? Values(value, {}) : Values({}, value));
    }

    void addPorts(const Aspect& added, const Aspect& removed, const Aspect& changed, const Subject& subject,
                  const Values& values, std::span<const Guid> ports)
    {
        Difference& made = values.first.isEmpty()    ? add(Change::Added, added, subject, values)
                           : values.second.isEmpty() ? add(Change::Removed, removed, subject, values)
                                                     : add(Change::Changed, changed, subject, values);
        made.portNames = describePorts(m_new, ports);
        for (const Guid port : ports)
            made.ports.push_back(m_new.portByGuid(port).ref());
    }

    Comparison::Coverage& coverage() { return m_result.coverage.at(static_cast<std::size_t>(m_area)); }

    void leaveOut(std::size_t count, const QString& sentence)
    {
        if (count > 0)
            coverage().gap += (coverage().gap.isEmpty() ? "" : " ") + sentence;
    }

    void compareNodes()
    {
        const auto summary = [](const Node& node) { return word(node.type) + u' ' + text(node.guid); };
        for (const Node& node : m_old.nodes()) {
            if (!counterpart(m_new, node) && !m_unseenNow.contains(&node))
                addLone(true, {"node-removed", tr("Node removed")}, PortRef{node.guid}, summary(node));
        }
        m_result.unrelated = true;
        const Aspect renamed{"node-renamed", tr("Node renamed")};
        for (const Node& node : m_new.nodes()) {
            const Node* old = counterpart(m_old, node);
            m_result.unrelated &= !old;
            if (old) // ibnetdiscover blanks what it cannot print, and a terminal may change the spacing
                check(renamed, PortRef{node.guid}, {visible(old->description), visible(node.description)});
            else if (!m_unseenThen.contains(&node))
                addLone(false, {"node-added", tr("Node added")}, PortRef{node.guid}, summary(node));
        }
        for (const PortView& view : m_new.endPorts()) {
            const PortView old = m_old.portByGuid(view.port->guid);
            if (old && old.port->lid && view.port->lid && old.port->lid != view.port->lid)
                check({"lid-changed", tr("LID changed")}, view.ref(),
                      {QString::number(old.port->lid.value), QString::number(view.port->lid.value)});
        }
        if (const Manager *was = m_before.master(), *is = m_after.master();
            was && is && was->port != is->port && m_new.portByGuid(is->port))
            add(Change::Changed, {"master-changed", tr("New master")}, m_new.portByGuid(is->port).ref(),
                {m_old.portName(was->port), m_new.portName(is->port)});
        const std::size_t unseen = m_unseenNow.size() + m_unseenThen.size();
        leaveOut(unseen, tr("%n node(s) could not be seen on one side.", nullptr, int(unseen)));
    }

    static QString visible(QString description)
    {
        for (QChar& c : description)
            c = c.isPrint() ? c : u' ';
        return description.simplified();
    }

    // The cables of one side that the other is known not to have. A host's end comes first.
    std::vector<Cable> lone(const Topology& own, const Topology& other, const std::unordered_set<const Node*>& unseen,
                            std::size_t& unknown)
    {
        std::vector<Cable> found;
        for (Cable cable : own.cables()) {
            const PortView a = counterpart(other, cable.a);
            const PortView b = counterpart(other, cable.b);
            if (a && b && a.port->peer == b.ref())
                continue;
            if (!cable.b.node->isSwitch())
                std::swap(cable.a, cable.b);
            if (leavesOpen(other, cable) || (unseen.contains(cable.a.node) && unseen.contains(cable.b.node)))
                ++unknown;
            else
                found.push_back(cable);
        }
        return found;
    }

    void addCable(Change change, const Aspect& aspect, const Cable& cable, const Values& values)
    {
        Difference& made = add(change, aspect, cable.a.ref(), values);
        made.name = cable.a.name();
        made.ports = {cable.b.ref()};
        made.portNames = cable.b.name();
    }

    void compareCables()
    {
        std::size_t unknown = 0;
        const std::vector<Cable> lost = lone(m_old, m_new, m_unseenNow, unknown);
        const std::vector<Cable> gained = lone(m_new, m_old, m_unseenThen, unknown);
        std::unordered_set<const Port*> fresh; // the ends of those gained, until a move explains them
        for (const Cable& cable : gained)
            fresh.insert({cable.a.port, cable.b.port});
        for (const Cable& cable : lost) {
            const bool turned = !fresh.contains(counterpart(m_new, cable.a).port);
            const PortView stays = counterpart(m_new, turned ? cable.b : cable.a);
            if (fresh.erase(stays.port)) {
                const PortView peer = m_new.port(stays.port->peer);
                fresh.erase(peer.port);
                addCable(Change::Changed, {"cable-moved", tr("Cable moved")}, {stays, peer},
                         {(turned ? cable.a : cable.b).name(), peer.name()});
            } else {
                addCable(Change::Removed, {"cable-removed", tr("Cable removed")}, cable, {linkText(*cable.a.port), {}});
            }
        }
        for (const Cable& cable : gained) {
            if (fresh.contains(cable.a.port))
                addCable(Change::Added, {"cable-added", tr("Cable added")}, cable, {{}, linkText(*cable.a.port)});
        }
        for (Cable cable : m_new.cables()) {
            if (!cable.b.node->isSwitch())
                std::swap(cable.a, cable.b);
            if (const PortView old = counterpart(m_old, cable.a))
                compareLink(*old.port, cable);
        }
        leaveOut(unknown, tr("%n cable(s) could not be seen on one side.", nullptr, int(unknown)));
    }

    void compareLink(const Port& old, const Cable& cable)
    {
        const Port& now = *cable.a.port;
        if (!old.peer)
            return;
        const bool width = old.mode.lanes && now.mode.lanes && old.mode.lanes != now.mode.lanes;
        const bool speed =
            old.mode.speed != Speed::Unknown && now.mode.speed != Speed::Unknown && old.mode.speed != now.mode.speed;
        if (width || speed)
            addCable(Change::Changed,
                     width ? Aspect{"width-changed", tr("Width changed")}
                           : Aspect{"speed-changed", tr("Speed changed")},
                     cable, {linkText(old), linkText(now)});
        if (old.state != now.state && old.isUp() && now.isUp() && !isTopologyFile(m_before) && !isTopologyFile(m_after))
            addCable(Change::Changed, {"state-changed", tr("State changed")}, cable,
                     {word(old.state), word(now.state)});
    }

    static QString sized(std::optional<int> value, QString (*spell)(int))
    {
        return value.value_or(0) ? spell(*value) : QString();
    }

    static QString numbered(std::optional<ServiceLevel> sl) { return sl ? QString::number(sl->value) : QString(); }

    void compareLimits(const Subject& subject, const auto& old, const auto& now)
    {
        check({"sl-changed", tr("SL changed")}, subject, {numbered(old.sl), numbered(now.sl)});
        check({"mtu-changed", tr("MTU changed")}, subject, {sized(old.mtu, mtuText), sized(now.mtu, mtuText)});
        check({"rate-changed", tr("Rate changed")}, subject, {sized(old.rate, rateText), sized(now.rate, rateText)});
    }

    // A port that came or went has its own line, so only those on both sides count as joining or leaving.
    void compareMembers()
    {
        if (m_before.keys->empty() || m_after.keys->empty()) {
            coverage() = {false, tr("Members were not compared, as one side holds no P_Keys.")};
            return;
        }
        std::map<std::tuple<PKey, Membership, Membership>, std::vector<Guid>> moves;
        std::set<PKey> moved;
        std::size_t unknown = 0;
        for (const PortView& view : m_new.endPorts()) {
            const auto old = m_before.keys->find(view.port->guid);
            const auto now = m_after.keys->find(view.port->guid);
            if (old == m_before.keys->end() || now == m_after.keys->end()) {
                unknown += m_old.portByGuid(view.port->guid) ? 1 : 0;
            } else if (old->second != now->second) {
                std::set<PKey> keys;
                for (const KeyTable* table : {&old->second, &now->second})
                    std::ranges::transform(*table, std::inserter(keys, keys.end()), &PKey::base);
                for (const PKey key : keys) {
                    const std::tuple move(key, membershipIn(old->second, key), membershipIn(now->second, key));
                    if (std::get<1>(move) != std::get<2>(move)) {
                        moves[move].push_back(view.port->guid);
                        moved.insert(key);
                    }
                }
            }
        }
        compareVFabrics(moved);
        const auto held = [](Membership membership) { return membership == Membership::None ? "" : word(membership); };
        for (const auto& [move, ports] : moves)
            addPorts({"members-added", tr("Members added")}, {"members-removed", tr("Members removed")},
                     {"membership-changed", tr("Membership changed")}, std::get<0>(move),
                     {held(std::get<1>(move)), held(std::get<2>(move))}, ports);
        leaveOut(unknown, tr("The P_Keys of %n port(s) were not read on one side.", nullptr, int(unknown)));
    }

    // Those that an SA serves may share a key. Any other is known only by the ports that hold its key.
    void compareVFabrics(const std::set<PKey>& moved)
    {
        const auto served = [](const VFabric& each) { return !each.record.isEmpty(); };
        const bool byName =
            std::ranges::any_of(*m_before.vfabrics, served) && std::ranges::any_of(*m_after.vfabrics, served);
        std::map<std::pair<PKey, QString>, std::pair<const VFabric*, const VFabric*>> pairs;
        const auto pairOf = [&](const VFabric& each) -> auto& {
            return pairs[byName && served(each) ? std::pair(PKey(), each.name) : std::pair(each.pkey, QString())];
        };
        for (const VFabric& each : *m_before.vfabrics)
            pairOf(each).first = &each;
        for (const VFabric& each : *m_after.vfabrics)
            pairOf(each).second = &each;
        const auto percent = [](int share) { return QStringLiteral("%1%").arg(share); };
        for (const auto& [identity, pair] : pairs) {
            const auto [old, now] = pair;
            const VFabric& known = now ? *now : *old;
            const auto first = std::ssize(m_result.differences);
            if (old && now) {
                check({"vfabric-renamed", tr("vFabric renamed")}, known.pkey, {old->name, now->name});
                check({"pkey-changed", tr("P_Key changed")}, known.pkey, {text(old->pkey), text(now->pkey)});
                compareLimits(known.pkey, *old, *now);
                check({"bandwidth-changed", tr("Bandwidth changed")}, known.pkey,
                      {sized(old->bandwidth, percent), sized(now->bandwidth, percent)});
            } else if (!identity.second.isEmpty() || moved.contains(known.pkey)) {
                addLone(old,
                        old ? Aspect{"vfabric-removed", tr("vFabric removed")}
                            : Aspect{"vfabric-added", tr("vFabric added")},
                        known.pkey, tr("P_Key %1").arg(text(known.pkey)));
            }
            for (Difference& made : std::span(m_result.differences).subspan(first))
                made.name = nameOf(known);
        }
    }

    static QString turnsText(const std::vector<Arbitration::Turn>& turns)
    {
        QStringList entries;
        for (const Arbitration::Turn& turn : turns)
            entries << QStringLiteral("%1:%2").arg(turn.vl).arg(turn.weight);
        return entries.isEmpty() ? tr("empty") : entries.join(u',');
    }

    // Only the SLs that differ.
    static Values mapTexts(const PortLanes& old, const PortLanes& now)
    {
        const auto spell = [](int sl, Lane lane) {
            const QString to = QStringLiteral("SL %1 → VL%2").arg(sl).arg(lane.vl);
            return lane.sc ? QStringLiteral("%1 (SC %2)").arg(to).arg(*lane.sc) : to;
        };
        QStringList before;
        QStringList after;
        for (int sl = 0; sl < now.slCount(); ++sl) {
            std::set<Values> ways;
            for (const PortLanes::Row& was : old.rows) {
                for (const PortLanes::Row& is : now.rows) {
                    if ((was.inputs & is.inputs).any() && old.lane(was, sl) != now.lane(is, sl))
                        ways.emplace(spell(sl, old.lane(was, sl)), spell(sl, now.lane(is, sl)));
                }
            }
            for (const Values& way : ways) {
                before << way.first;
                after << way.second;
            }
        }
        return {before.join(", "), after.join(", ")};
    }

    static std::array<Values, 5> laneTexts(const PortLanes& old, const PortLanes& now)
    {
        const auto count = [](const PortLanes& of) {
            return of.operationalVls ? QString::number(of.operationalVls) : "";
        };
        const auto limit = [](const Arbitration& of) {
            return of.highLimit ? QString::number(*of.highLimit) : tr("none");
        };
        std::array<Values, 5> texts{mapTexts(old, now), {count(old), count(now)}};
        if (const auto &was = old.arbitration, &is = now.arbitration; was && is) {
            texts[2] = {turnsText(was->high), turnsText(is->high)};
            texts[3] = {turnsText(was->low), turnsText(is->low)};
            texts[4] = {limit(*was), limit(*is)};
        }
        return texts;
    }

    void compareLanes()
    {
        const auto has = [](const Snapshot& side) { return side.recording && side.recording->lanes; };
        if (!has(m_before) || !has(m_after) || m_before.type != m_after.type) {
            coverage() = {false, tr("Lanes were not compared, as they were not read on one side.")};
            return;
        }
        const LaneTables& old = *m_before.recording->lanes;
        const LaneTables& now = *m_after.recording->lanes;
        std::map<std::pair<std::size_t, std::size_t>, std::vector<PortRef>> byTables;
        std::size_t unknown = 0;
        for (const auto& [port, table] : now.ports()) {
            const auto was = old.ports().find(port);
            if (was != old.ports().end() && old.tables()[was->second] && now.tables()[table])
                byTables[{was->second, table}].push_back(port);
            else if (was != old.ports().end() && port.port != 0) // a switch's own port need have none
                ++unknown;
        }
        std::map<std::pair<std::size_t, Values>, std::vector<PortRef>> changes; // by aspect
        for (const auto& [tables, ports] : byTables) {
            const auto texts = laneTexts(*old.tables()[tables.first], *now.tables()[tables.second]);
            for (std::size_t i = 0; const Values& values : texts) {
                if (values.first != values.second && !values.first.isEmpty() && !values.second.isEmpty())
                    std::ranges::copy(ports, std::back_inserter(changes[{i, values}]));
                ++i;
            }
        }
        const std::array<Aspect, 5> aspects{{{"map-changed", tr("SL-to-VL map")},
                                             {"vls-changed", tr("Operational VLs")},
                                             {"high-table-changed", tr("High-priority table")},
                                             {"low-table-changed", tr("Low-priority table")},
                                             {"high-limit-changed", tr("High limit")}}};
        for (auto& [change, ports] : changes) {
            std::ranges::sort(ports);
            Difference& made = add(Change::Changed, aspects.at(change.first), ports.front(), change.second);
            if (ports.size() > 1) {
                made.name = tr("%Ln port(s)", nullptr, int(ports.size()));
                made.portNames = outputNames(m_new, ports);
            }
            made.ports = std::move(ports);
        }
        leaveOut(unknown, tr("The lanes of %n port(s) were not read on one side.", nullptr, int(unknown)));
    }

    static QString joinText(std::uint8_t state)
    {
        const std::array names{tr("full"), tr("non-member"), tr("send-only"), tr("send-only full")};
        QStringList held;
        for (std::size_t bit = 0; bit < names.size(); ++bit) {
            if (state >> bit & 1)
                held << names[bit];
        }
        return held.isEmpty() ? tr("member") : held.join(", ");
    }

    void compareJoins(const Group* old, const Group* now)
    {
        if (old && now && old->members == now->members)
            return;
        std::map<Guid, Values> states;
        for (const Group* side : {old, now}) {
            for (const GroupMember& member : side ? std::span(side->members) : std::span<const GroupMember>())
                (side == old ? states[member.port].first : states[member.port].second) = joinText(member.joinState);
        }
        std::map<Values, std::vector<Guid>> moves;
        for (const auto& [port, values] : states) {
            if (values.first != values.second && m_old.portByGuid(port) && m_new.portByGuid(port))
                moves[values].push_back(port);
        }
        for (const auto& [values, ports] : moves)
            addPorts({"group-joined", tr("Group joined")}, {"group-left", tr("Group left")},
                     {"join-changed", tr("Join state changed")}, (now ? now : old)->mgid, values, ports);
    }

    void compareGroups()
    {
        if (!m_before.groupsRead || !m_after.groupsRead) {
            coverage() = {false, tr("Groups were not compared, as one side does not list them.")};
            return;
        }
        std::map<Gid, std::pair<const Group*, const Group*>> pairs;
        for (const Group& group : *m_before.groups)
            pairs[group.mgid].first = &group;
        for (const Group& group : *m_after.groups)
            pairs[group.mgid].second = &group;
        const auto mlid = [](const Group& group) { return hexText(group.mlid.value, 4); };
        std::size_t hidden = 0;
        std::size_t secret = 0;
        for (const auto& [mgid, pair] : pairs) {
            const auto [old, now] = pair;
            const Group& known = now ? *now : *old;
            if (old && now) {
                check({"mlid-changed", tr("MLID changed")}, mgid, {mlid(*old), mlid(*now)});
                check({"pkey-changed", tr("P_Key changed")}, mgid, {text(old->pkey), text(now->pkey)});
                check({"qkey-changed", tr("Q_Key changed")}, mgid, {hexText(old->qkey, 8), hexText(now->qkey, 8)});
                compareLimits(mgid, *old, *now);
            } else if (hides(old ? m_after : m_before, known.pkey)) {
                ++hidden;
                continue;
            } else {
                addLone(old,
                        old ? Aspect{"group-removed", tr("Group removed")} : Aspect{"group-added", tr("Group added")},
                        mgid, tr("MLID %1").arg(mlid(known)));
            }
            if (known.membersKnown && (!old || old->membersKnown))
                compareJoins(old, now);
            else
                ++secret;
        }
        leaveOut(hidden, tr("The SA hid %n group(s) on one side.", nullptr, int(hidden)));
        leaveOut(secret, tr("The SA did not list the members of %n group(s).", nullptr, int(secret)));
    }

    // A partition that does not exist has no group to hide.
    static bool hides(const Snapshot& side, PKey key)
    {
        return side.groupsHidden(key) &&
               (analysis::findVFabric(side, key) || side.keys->size() < side.topology->endPorts().size());
    }

    Comparison m_result;
    const Snapshot& m_before;
    const Snapshot& m_after;
    const Topology& m_old;
    const Topology& m_new;
    std::unordered_set<const Node*> m_unseenNow;  // of the old topology
    std::unordered_set<const Node*> m_unseenThen; // of the new one
    Area m_area = Area::Nodes;
};

} // namespace

Comparison compare(SnapshotPtr before, SnapshotPtr after)
{
    return Comparer(std::move(before), std::move(after)).run();
}

} // namespace heddle::present
