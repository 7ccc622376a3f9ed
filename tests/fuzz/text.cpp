// SPDX-License-Identifier: GPL-3.0-or-later
// What users type, and the small files that they name. An input's first byte says which.
#include "fabric/text.h"
#include "fabric/hostlist.h"
#include "fabric/ibnetdiscover.h"
#include "fabric/service.h"
#include "present/notices.h"
#include "present/search.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/views.h"
#include "tests/policy/fixture.h"
#include "worker/connection.h"

namespace heddle::fuzz {
namespace {

void tryTopology(const QByteArray& bytes)
{
    auto file = parseIbnetdiscover(bytes);
    if (!file)
        return;
    const auto again = parseIbnetdiscover(formatIbnetdiscover(file->topology));
    require(again && again->topology.nodes().size() == file->topology.nodes().size() &&
                again->topology.cables().size() == file->topology.cables().size(),
            "a topology that is written reads back with the same nodes and cables");
    showTopology(withVFabrics({.topology = std::make_shared<Topology>(std::move(file->topology))}));
}

void tryHosts(const Snapshot& fabric, const QString& typed)
{
    // Each expansion to the limit would take the time of a thousand other inputs.
    const auto names = expandNames(typed);
    if (names && names->size() > 2000)
        return;
    (void)matchHosts(*fabric.topology, typed);
    (void)findPort(*fabric.topology, typed);
    (void)present::parseNoticeFilter(typed, {}, typed);
    (void)present::parseNoticeFilter({}, typed, {});
    show(present::search(fabric, typed));
}

void tryFolding(const QString& typed)
{
    static const QRegularExpression name("[\\w.-]+");
    QStringList names;
    for (const auto& match : name.globalMatch(typed))
        names << match.captured();
    QStringList back;
    for (const QString& range : foldNames(names))
        back << expandNames(range).value_or(QStringList());
    require(QSet(names.begin(), names.end()) == QSet(back.begin(), back.end()), "folded names unfold to themselves");
    (void)foldNames(typed.split(u','));
}

void tryIdentifiers(const Topology& topology, const QByteArray& bytes)
{
    const std::string word = bytes.toStdString();
    (void)parseNumber(word);
    if (const auto guid = parseGuid(word))
        require(parseGuid(toString(*guid)) == guid, "a GUID reads back");
    if (const auto gid = parseGid(word))
        require(parseGid(toString(*gid)) == gid, "a GID reads back");
    if (const auto address = sidr::parseIpAddress(word))
        require(sidr::parseIpAddress(toString(*address)) == address, "an IP address reads back");
    const QString typed = QString::fromUtf8(bytes);
    if (const auto id = parseServiceId(typed))
        require(parseServiceId(text(*id)) == id, "a service ID reads back");
    const ServiceTarget target = findTarget(topology, typed, 0xfe80ULL << 48).value_or(ServiceTarget());
    for (const DataForm form : {DataForm::Text, DataForm::Hex})
        (void)parseQueryData(typed, form, target);
}

} // namespace

void tryInput(const QByteArray& input)
{
    static const Snapshot fabric = policytest::fabricOf(4);
    const QByteArray bytes = input.mid(1);
    switch (input.isEmpty() ? 0 : input.front()) {
    case 'T': return tryTopology(bytes);
    case 'H': return tryHosts(fabric, QString::fromUtf8(bytes));
    case 'F': return tryFolding(QString::fromUtf8(bytes));
    case 'I': return tryIdentifiers(*fabric.topology, bytes);
    case 'K': return void(worker::parseKeys(bytes));
    case 'N':
        if (const auto names = parseNodeNames(bytes))
            (void)Topology(withAliases(fabric.topology->nodes(), *names));
        break;
    default: break;
    }
}

void makeSeeds()
{
    for (const char* seed :
         {"Hr[1-2]n[01,03]", "Hnode[0-2], @leaf0; node?*, 0x100003", "H64-67, 128", "HPort GUID: 0x0000000000100003",
          "Fgpu001,gpu002,gpu9,gpu10,r1n1,r1n2,r2n1,login", "I0x0002c90300a1b2c3", "I0002:c903:00a1:b2c3",
          "Iff12:401b:ffff::ffff:ffff", "I192.0.2.1", "Iudp:4660", "Inode1", "Ide ad be ef", "K0x1234 # key\n",
          "K0x0000000000100003 0x0000000000000001\r\n", "N# names\n0x0000000000200000 \"leaf01\"\n0x100002 \"a b\"\n"})
        addSeed(seed);
}

} // namespace heddle::fuzz
