// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/reach.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"

#include <QCoreApplication>
#include <QHash>
#include <bit>

namespace heddle::policy {
namespace {

struct Reachability {
    Q_DECLARE_TR_FUNCTIONS(Reachability)
};

constexpr std::size_t mostChanges = 12; // each way

// A set of hosts, a bit for each.
using Hosts = std::vector<std::uint64_t>;

qint64 countOf(const Hosts& hosts)
{
    qint64 count = 0;
    for (const std::uint64_t word : hosts)
        count += word ? std::popcount(word) : 0;
    return count;
}

bool has(const Hosts& hosts, std::size_t host)
{
    return (hosts[host / 64] >> host % 64 & 1) != 0;
}

void add(Hosts& hosts, std::size_t host)
{
    hosts[host / 64] |= 1ULL << host % 64;
}

// For each key, the hosts that its holder can talk to: all members for a full key, the full ones for a limited key.
class Peers {
public:
    explicit Peers(const std::vector<const KeyTable*>& tables) : m_words((tables.size() + 63) / 64)
    {
        for (std::size_t host = 0; host < tables.size(); ++host) {
            for (const PKey key : *tables[host]) {
                if (key.isValid())
                    note(key.full(), host);
                if (key.isValid() && key.isFull())
                    note(key.base(), host);
            }
        }
    }

    void of(const KeyTable& table, Hosts& peers) const
    {
        peers.assign(m_words, 0);
        for (const PKey key : table) {
            if (const auto found = m_byKey.find(key); found != m_byKey.end())
                for (const std::size_t word : found->second.used)
                    peers[word] |= found->second.hosts[word];
        }
    }

private:
    struct Set {
        Hosts hosts;
        std::vector<std::size_t> used; // the words that are not zero
    };

    void note(PKey key, std::size_t host)
    {
        Set& set = m_byKey[key];
        set.hosts.resize(m_words);
        if (!set.hosts[host / 64])
            set.used.push_back(host / 64);
        add(set.hosts, host);
    }

    std::size_t m_words;
    std::unordered_map<PKey, Set> m_byKey;
};

// Hosts that all gain, or all lose, the same peers.
struct Block {
    std::vector<std::size_t> hosts;
    Hosts peers;
    qint64 size = 0; // of peers
};

class Blocks {
public:
    void add(const std::vector<std::size_t>& hosts, const Hosts& peers)
    {
        if (std::ranges::none_of(peers, std::identity()))
            return;
        auto& alike = m_byHash[qHashBits(peers.data(), peers.size() * sizeof peers[0])];
        auto found =
            std::ranges::find(alike, peers, [&](std::size_t at) -> const Hosts& { return m_blocks[at].peers; });
        if (found == alike.end()) {
            found = alike.insert(found, m_blocks.size());
            m_blocks.push_back({{}, peers, countOf(peers)});
        }
        // A host that is among its own peers makes no pair with itself.
        m_ends += (m_blocks[*found].size - has(peers, hosts.front())) * std::ssize(hosts);
        std::ranges::copy(hosts, std::back_inserter(m_blocks[*found].hosts));
    }

    qint64 pairs() const { return m_ends / 2; }

    // Each pair is told once, from the side that sees more change.
    void tell(const Topology& topology, const std::vector<Guid>& guids, bool gained, std::vector<ReachChange>& changes)
    {
        std::ranges::stable_sort(m_blocks, std::greater(), &Block::size);
        Hosts told((guids.size() + 63) / 64);
        std::size_t count = 0;
        for (Block& block : m_blocks) {
            std::ranges::transform(block.peers, told, block.peers.begin(),
                                   [](auto peers, auto done) { return peers & ~done; });
            ReachChange change{gained};
            for (const std::size_t host : block.hosts) {
                change.a.push_back(guids[host]);
                policy::add(told, host);
            }
            if (!countOf(block.peers))
                continue;
            for (std::size_t host = 0; host < guids.size(); ++host) {
                if (has(block.peers, host) && (change.a.size() > 1 || guids[host] != change.a[0]))
                    change.b.push_back(guids[host]);
            }
            if (change.b.empty())
                continue;
            std::ranges::sort(change.a);
            std::ranges::sort(change.b);
            const QString a = describePorts(topology, change.a);
            if (change.a == change.b)
                change.summary = (gained ? Reachability::tr("%1 can now talk to each other.")
                                         : Reachability::tr("%1 can no longer talk to each other."))
                                     .arg(a);
            else
                change.summary = (gained ? Reachability::tr("%1 can now talk to %2.")
                                         : Reachability::tr("%1 can no longer talk to %2."))
                                     .arg(a, describePorts(topology, change.b));
            changes.push_back(std::move(change));
            if (++count == mostChanges)
                break;
        }
    }

private:
    std::vector<Block> m_blocks;
    std::unordered_map<std::size_t, std::vector<std::size_t>> m_byHash;
    qint64 m_ends = 0;
};

} // namespace

bool isHostPort(const PortView& view)
{
    return view && !view.node->isSwitch() && !view.node->isAggregationNode();
}

QString nameOf(const Configuration* names, PKey key)
{
    const ConfiguredVFabric* known = names ? names->find(key) : nullptr;
    if (known && !known->vfabric.name.isEmpty())
        return known->vfabric.name;
    return key.base() == defaultPKey ? QStringLiteral("Default") : text(key.base());
}

void compareReach(const Topology& topology, std::span<const KeyTable* const> before,
                  std::span<const KeyTable* const> after, Plan& plan)
{
    std::vector<Guid> guids;
    std::vector<const KeyTable*> old;
    std::vector<const KeyTable*> fresh;
    // Hosts with the same tables have the same peers, and most fabrics have few kinds.
    std::vector<std::vector<std::size_t>> kinds;
    std::unordered_map<std::u16string, std::size_t> byTables;
    for (std::size_t at = 0; at < before.size(); ++at) {
        if (!isHostPort(topology.endPorts()[at]))
            continue;
        std::u16string tables;
        for (const KeyTable* table : {before[at], after[at]}) {
            for (const PKey key : *table)
                tables += key.isValid() ? key.value : char16_t(0x8000);
            tables += char16_t(0);
        }
        const auto [kind, added] = byTables.try_emplace(std::move(tables), kinds.size());
        (added ? kinds.emplace_back() : kinds[kind->second]).push_back(guids.size());
        guids.push_back(topology.endPorts()[at].port->guid);
        old.push_back(before[at]);
        fresh.push_back(after[at]);
    }

    const Peers oldPeers(old);
    const Peers freshPeers(fresh);
    Blocks gained;
    Blocks lost;
    Hosts was;
    Hosts is;
    Hosts difference((guids.size() + 63) / 64);
    for (const auto& hosts : kinds) {
        oldPeers.of(*old[hosts.front()], was);
        freshPeers.of(*fresh[hosts.front()], is);
        if (was == is)
            continue;
        const auto only = [](std::uint64_t a, std::uint64_t b) { return a & ~b; };
        std::ranges::transform(is, was, difference.begin(), only);
        gained.add(hosts, difference);
        std::ranges::transform(was, is, difference.begin(), only);
        lost.add(hosts, difference);
    }
    plan.pairsGained = gained.pairs();
    plan.pairsLost = lost.pairs();
    lost.tell(topology, guids, false, plan.reach);
    gained.tell(topology, guids, true, plan.reach);
}

} // namespace heddle::policy
