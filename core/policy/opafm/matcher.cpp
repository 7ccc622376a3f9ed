// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opafm/matcher.h"

#include "policy/opafm/pattern.h"

#include <numeric>

namespace heddle::policy::opafm {
namespace {

// The two bytes of an Omni-Path PortInfo that only this manager cares about.
constexpr qsizetype vlCapByte = 9;
constexpr qsizetype neighborModeByte = 236;
constexpr char managementAllowed = 0x08;
constexpr std::uint32_t deviceManagement = 1U << 19;

constexpr std::size_t managementSlots = 2; // indexes 1 and 2

bool isGuidTag(const QString& tag)
{
    return tag == key::portGuid || tag == key::nodeGuid || tag == key::systemGuid;
}

} // namespace

std::optional<int> vlCapacity(const Port& port)
{
    return port.portInfo.size() > neighborModeByte ? std::optional(port.portInfo[vlCapByte] & 0x1f) : std::nullopt;
}

Matcher::Matcher(const Instance& instance, const Snapshot& snapshot, Guid managerPort)
    : m_instance(instance), m_snapshot(snapshot)
{
    const Topology& topology = *snapshot.topology;
    m_self = topology.portByGuid(managerPort || !snapshot.master() ? managerPort : snapshot.master()->port).node;
    m_switchless = std::ranges::none_of(topology.nodes(), &Node::isSwitch);
    std::ranges::copy_if(topology.endPorts(), std::back_inserter(m_ports),
                         [](PortView view) { return view.port->state != PortState::Down; });
    std::ranges::sort(m_ports, {}, [](PortView view) { return view.port->guid; });
    for (qsizetype i = 0; i < std::ssize(m_ports); ++i) {
        m_byGuid[0].emplace_back(m_ports[i].port->guid, i);
        m_byGuid[1].emplace_back(m_ports[i].node->guid, i);
        m_byGuid[2].emplace_back(m_ports[i].node->systemGuid, i);
    }
    for (Index& index : m_byGuid)
        std::ranges::sort(index);
}

const Matcher::Index& Matcher::indexFor(const QString& tag) const
{
    return m_byGuid[tag == key::portGuid ? 0 : tag == key::nodeGuid ? 1 : 2];
}

std::vector<Guid> Matcher::guids(const QBitArray& set) const
{
    std::vector<Guid> found;
    for (qsizetype i = 0; i < set.size(); ++i) {
        if (set.testBit(i))
            found.push_back(m_ports[i].port->guid);
    }
    return found;
}

bool Matcher::selected(const QString& word, PortView view) const
{
    if (word == u"All")
        return true;
    if (word == u"FI" || word == u"SW")
        return view.node->isSwitch() == (word == u"SW");
    if (word == u"Self")
        return view.node == m_self;
    if (word == u"SWE0")
        return view.node->isSwitch() && view.node->enhancedPort0;
    if (word == u"HFIDirectConnect")
        return m_switchless;
    if (word == u"TFIs")
        return !view.node->isSwitch() && (view.port->capabilities & deviceManagement);
    if (view.port->portInfo.size() > neighborModeByte)
        return view.port->portInfo[neighborModeByte] & managementAllowed;
    // Without its PortInfo, go by what the manager has given the port.
    const auto held = m_snapshot.keys->find(view.port->guid);
    return view.node == m_self || (held != m_snapshot.keys->end() && isFull(membershipIn(held->second, defaultPKey)));
}

void Matcher::add(const QString& tag, const QString& value, QBitArray& set)
{
    if (isGuidTag(tag)) {
        const Guid guid(parseHex(value).value_or(0));
        for (const auto& entry : std::ranges::equal_range(indexFor(tag), guid, {}, &Index::value_type::first))
            set.setBit(entry.second);
    } else if (tag == key::nodeDesc) {
        const auto description = [&](qsizetype i) -> const QString& { return m_ports[i].node->description; };
        if (m_byDescription.empty()) {
            m_byDescription.resize(m_ports.size());
            std::iota(m_byDescription.begin(), m_byDescription.end(), 0);
            std::ranges::sort(m_byDescription, {}, description);
        }
        const Pattern pattern(value);
        auto at = std::ranges::lower_bound(m_byDescription, pattern.prefix(), {}, description);
        for (; at != m_byDescription.end() && description(*at).startsWith(pattern.prefix()); ++at) {
            if (!set.testBit(*at) && pattern.matches(description(*at), m_ports[*at].port->number))
                set.setBit(*at);
        }
    } else if (tag == key::select || tag == key::nodeType) {
        for (qsizetype i = 0; i < set.size(); ++i) {
            if (selected(value, m_ports[i]))
                set.setBit(i);
        }
    }
}

QBitArray Matcher::rule(const Element& element)
{
    if (element.tag == key::includeGroup)
        return groups({element.value()});
    QBitArray set = none();
    if (const Tag* tag = schemaOf(Kind::DeviceGroup).named(element.tag)) {
        if (const auto value = decode(*tag, element.text))
            add(tag->name, value->toString(), set);
    }
    return set;
}

QBitArray Matcher::groups(const QStringList& names)
{
    QBitArray all = none();
    for (const Item* group : m_instance.closure(Kind::DeviceGroup, names)) {
        const auto [own, isNew] = m_groups.try_emplace(group, none());
        for (auto list = group->settings.begin(); isNew && list != group->settings.end(); ++list) {
            for (const QString& value : list->toStringList())
                add(list.key(), value, own->second);
        }
        all |= own->second;
    }
    return all;
}

std::vector<Guid> Matcher::absent(const QStringList& names) const
{
    std::set<Guid> found;
    for (const Item* group : m_instance.closure(Kind::DeviceGroup, names)) {
        for (const QString& tag : {key::portGuid, key::nodeGuid, key::systemGuid}) {
            for (const QString& value : group->list(tag)) {
                const Guid guid(parseHex(value).value_or(0));
                if (!std::ranges::binary_search(indexFor(tag), guid, {}, &Index::value_type::first))
                    found.insert(guid);
            }
        }
    }
    return {found.begin(), found.end()};
}

std::vector<Member> Matcher::members(const Item& vfabric)
{
    const QBitArray full = groups(vfabric.list(key::members));
    const QBitArray any = full | groups(vfabric.list(key::limitedMembers));
    const bool secure = vfabric.flag(key::security);
    std::vector<Member> found;
    found.reserve(any.count(true));
    for (qsizetype i = 0; i < any.size(); ++i) {
        if (any.testBit(i))
            found.push_back(
                {m_ports[i].port->guid, !secure || full.testBit(i) ? Membership::Full : Membership::Limited});
    }
    return found;
}

std::vector<Member> Matcher::absentMembers(const Item& vfabric) const
{
    const std::vector<Guid> full = absent(vfabric.list(key::members));
    std::vector<Member> found;
    for (const Guid guid : absent(vfabric.list(key::members) + vfabric.list(key::limitedMembers)))
        found.push_back({guid, !vfabric.flag(key::security) || std::ranges::binary_search(full, guid)
                                   ? Membership::Full
                                   : Membership::Limited});
    return found;
}

void predictKeys(const Matcher& matcher, const Topology& topology, Configuration& configuration)
{
    const auto& ports = matcher.ports();
    std::vector<KeyTable> tables(ports.size());
    std::vector<bool> manages(ports.size());
    std::set<PKey> seen;
    for (const ConfiguredVFabric& configured : configuration.vfabrics) {
        if (configured.state != State::Active)
            continue;
        const PKey key = configured.vfabric.pkey;
        const bool shared = !seen.insert(key).second;
        std::size_t i = 0;
        for (const Member& member : configured.vfabric.members) {
            while (ports[i].port->guid != member.port)
                ++i;
            KeyTable& table = tables[i];
            const auto held = shared ? std::ranges::find(table, key, &PKey::base) : table.end();
            if (key == defaultPKey)
                manages[i] = manages[i] || isFull(member.membership);
            else if (held == table.end())
                table.push_back(isFull(member.membership) ? key.full() : key);
            else if (isFull(member.membership))
                *held = key.full();
        }
    }

    for (std::size_t i = 0; i < ports.size(); ++i) {
        const Node& node = *ports[i].node;
        KeyTable& table = tables[i];
        const bool basePort = node.isSwitch() && !node.enhancedPort0;
        table.resize(std::max<std::size_t>(table.size(), 1));
        table.insert(table.begin() + 1,
                     {basePort ? PKey() : defaultPKey, basePort || manages[i] ? defaultPKey.full() : PKey()});

        // A host gets no more keys than the switch port that enforces them can hold.
        std::size_t capacity = node.partitionCap ? node.partitionCap : table.size();
        if (const Node* peer = topology.node(ports[i].port->peer.node); peer && !node.isSwitch()) {
            if (const std::size_t theirs = peer->isSwitch() ? peer->enforcementCap : peer->partitionCap)
                capacity = std::min(capacity, theirs);
        }
        if (capacity > managementSlots && table.size() > capacity) {
            configuration.crowded[ports[i].port->guid] = table;
            table.resize(capacity);
        }
        while (!table.back().isValid())
            table.pop_back();
        configuration.keys[ports[i].port->guid] = std::move(table);
    }
}

} // namespace heddle::policy::opafm
