// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/endurance/picture.h"

#include "fabric/text.h"
#include "tests/lab/labtest.h"
#include "tests/support/fabrics.h"

namespace heddle::endurance {
namespace {

QString portLine(Guid owner, int number, uint lid, const QString& state)
{
    return QString("port %1 of %2: LID %3, %4").arg(number).arg(text(owner)).arg(lid).arg(state);
}

QString nameLine(Guid port, const QString& description)
{
    return QString("name of %1: %2").arg(text(port), description.trimmed());
}

QString keysLine(Guid port, const KeyTable& table)
{
    QString line = "keys of " + text(port) + u':';
    for (std::size_t index = 0; index < table.size(); ++index) {
        if (table[index].isValid())
            line += QString(" %1=%2").arg(index).arg(text(table[index]));
    }
    return line;
}

QString groupLine(const QString& mgid, uint mlid, PKey key)
{
    return QString("group %1: MLID %2, P_Key %3").arg(mgid, hexText(mlid, 4), text(key.base()));
}

void addCables(Picture& picture, const QStringList& lines)
{
    for (const QString& line : lines)
        picture << "cable " + line;
}

auto matches(const char* pattern, const QString& text)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text);
}

} // namespace

Picture pictureOf(const Snapshot& snapshot)
{
    static const QStringList states{"Unknown", "Down", "Initialize", "Armed", "Active"};
    Picture picture;
    addCables(picture, testing::cableLines(*snapshot.topology));
    for (const auto& [node, end] : snapshot.topology->endPorts()) {
        picture << nameLine(end->guid, node->description);
        for (const Port& port : node->isSwitch() ? std::span(node->ports).subspan(1) : std::span(end, 1))
            picture << portLine(end->guid, port.number, end->lid.value, states[static_cast<int>(port.state)]);
    }
    for (const auto& [port, table] : *snapshot.keys)
        picture << keysLine(port, table);
    for (const Group& group : *snapshot.groups)
        picture << groupLine(text(group.mgid), group.mlid.value, group.pkey);
    if (const Manager* master = snapshot.master())
        picture << "master " + text(master->port);
    return picture;
}

Picture pictureOf(const lab::Lab& lab)
{
    const auto tool = [&](const QStringList& command) { return labtest::output(lab, command); };
    const auto guid = [](const QString& digits) { return Guid(digits.toULongLong(nullptr, 16)); };
    Picture picture;
    addCables(picture, testing::cableLines(tool({"ibnetdiscover"})));

    std::map<Guid, QString> lids;
    for (const auto& match :
         matches(R"re(^\s*(0x\w+) +"(.*?)" +(\d+) +(\d+)\[.*?\] ==\(.*?(\w+)/)re", tool({"iblinkinfo", "--line"}))) {
        const Guid port = guid(match.captured(1));
        lids[port] = match.captured(3);
        picture << nameLine(port, match.captured(2))
                << portLine(port, match.captured(4).toInt(), lids[port].toUInt(), match.captured(5));
    }
    for (const auto& [port, lid] : lids) {
        KeyTable table;
        for (const auto& match : matches(R"(\b0x[0-9a-f]{4}\b)", tool({"smpquery", "pkeys", lid})))
            table.emplace_back(match.captured().toUInt(nullptr, 16));
        picture << keysLine(port, table);
    }
    for (const QString& group : tool({"saquery", "-g"}).split("MCMemberRecord group dump:").mid(1)) {
        picture << groupLine(labtest::field(group, "MGID"), labtest::field(group, "Mlid").toUInt(nullptr, 16),
                             PKey(labtest::field(group, "pkey").toUInt(nullptr, 16)));
    }
    for (const auto& match : matches(R"(sm guid (0x\w+),.*SMINFO_MASTER)", tool({"sminfo"})))
        picture << "master " + text(guid(match.captured(1)));
    return picture;
}

QString differences(const Picture& ours, const Picture& theirs)
{
    QString report;
    for (const auto& [who, only] : {std::pair("Heddle", ours - theirs), std::pair("the tools", theirs - ours)}) {
        QStringList lines = only.values();
        lines.sort();
        if (!lines.isEmpty())
            report +=
                QString("\n%1 lines from %2 alone:\n  ").arg(lines.size()).arg(who) + lines.mid(0, 12).join("\n  ");
    }
    return report;
}

} // namespace heddle::endurance
