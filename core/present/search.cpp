// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/search.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/words.h"

#include <QCoreApplication>

namespace heddle::present {
namespace {

struct Search {
    Q_DECLARE_TR_FUNCTIONS(Search)
};

enum Rank { Exact, Start, Inside, Miss };

struct Hit {
    Rank rank;
    QString name;
    QString kind;
    QString number;
    Subject subject;
};

Rank rankOf(const QString& name, const QString& word)
{
    const qsizetype at = name.indexOf(word, 0, Qt::CaseInsensitive);
    return at < 0 ? Miss : at > 0 ? Inside : name.size() == word.size() ? Exact : Start;
}

} // namespace

Table search(const Snapshot& snapshot, const QString& typed)
{
    constexpr std::size_t mostHits = 200;
    const QString word = typed.trimmed();
    const auto number = parseNumber(word.toStdString());
    const auto guid = parseGuid(word.toStdString());
    const auto gid = parseGid(word.toStdString());
    const QStringList range = expandNames(word.toLower()).value_or(QStringList());
    const QSet<QString> hosts(range.begin(), range.end());
    const Topology& topology = *snapshot.topology;
    const PortView byLid = number && *number <= UINT32_MAX ? topology.portByLid(Lid(*number)) : PortView();
    const PortView byGuid = topology.portByGuid(guid.value_or(Guid(gid.value_or(Gid()).low)));

    std::vector<Hit> hits;
    for (const VFabric& each : *snapshot.vfabrics) {
        const bool byKey = number && *number <= 0xffff && PKey(*number).base() == each.pkey;
        if (const Rank rank = byKey ? Exact : rankOf(nameOf(each), word); rank != Miss)
            hits.push_back({rank, nameOf(each), Search::tr("vFabric"), text(each.pkey), each.pkey});
    }
    for (const Node& node : word.isEmpty() ? std::span<const Node>() : topology.nodes()) {
        const PortView port = byLid.node == &node ? byLid : byGuid.node == &node ? byGuid : PortView();
        Rank rank = std::min(rankOf(node.name, word), rankOf(node.description, word));
        if (port || guid == node.guid || hosts.contains(node.host.toLower()))
            rank = Exact;
        else if (rank == Miss && word.size() >= 4 && text(node.guid).contains(word, Qt::CaseInsensitive))
            rank = Inside;
        if (rank != Miss)
            hits.push_back({rank, port ? port.name() : node.name, present::word(node.type),
                            byLid.node == &node ? Search::tr("LID %1").arg(*number) : text(node.guid),
                            port ? port.ref() : PortRef{node.guid, 0}});
    }
    for (const Group& group : word.isEmpty() ? std::span<const Group>() : *snapshot.groups) {
        const Rank rank = gid == group.mgid || number == group.mlid.value ? Exact
                          : word.size() > 2                               ? rankOf(text(group.mgid), word)
                                                                          : Miss;
        if (rank != Miss)
            hits.push_back(
                {rank, text(group.mgid), Search::tr("multicast group"), hexText(group.mlid.value, 4), group.mgid});
    }
    const auto shown = hits.begin() + static_cast<std::ptrdiff_t>(std::min(hits.size(), mostHits));
    std::partial_sort(hits.begin(), shown, hits.end(), [](const Hit& a, const Hit& b) {
        return a.rank != b.rank ? a.rank < b.rank : compareNames(a.name, b.name) < 0;
    });
    hits.erase(shown, hits.end());
    return TableOf<Hit>(std::move(hits))
        .text(Search::tr("Name"), [](const Hit& hit) { return hit.name; })
        .text(Search::tr("Kind"), [](const Hit& hit) { return Cell{hit.kind, {}, Cell::Tone::Quiet}; })
        .identifier(Search::tr("Number"), [](const Hit& hit) { return Cell{hit.number, {}, Cell::Tone::Quiet}; })
        .subject([](const Hit& hit) { return hit.subject; });
}

} // namespace heddle::present
