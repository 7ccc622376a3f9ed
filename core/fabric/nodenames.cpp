// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/nodenames.h"

#include "fabric/files.h"
#include "fabric/text.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>

namespace heddle {

Result<NodeNames> parseNodeNames(const QByteArray& bytes)
{
    static const QRegularExpression entry(R"re(^(\S+)\s+(?:"([^"]*)"|([^"#]*[^"#\s]))\s*(?:#.*)?$)re");
    NodeNames names;
    int number = 0;
    for (const QString& written : linesOf(bytes)) {
        ++number;
        const QString line = written.trimmed();
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        const auto match = entry.match(line);
        const auto guid = parseGuid(match.captured(1).toStdString());
        if (!guid)
            return fail(QCoreApplication::translate("NodeNames", "Line %1: expected a GUID and a name, such as: "
                                                                 "0x0002c903007b78b0 \"leaf01\".")
                            .arg(number));
        names.emplace(*guid, match.captured(2) + match.captured(3));
    }
    return names;
}

Result<NodeNames> readNodeNames(const QString& path)
{
    const QString file = path.isEmpty() ? "/etc/infiniband-diags/ib-node-name-map" : path;
    if (path.isEmpty() && !QFile::exists(file))
        return {};
    return readFile(file, 64 << 20).and_then([&](const QByteArray& bytes) {
        return parseNodeNames(bytes).map_error([&](const Error& error) { return inFile(file, error); });
    });
}

std::vector<Node> withAliases(std::vector<Node> nodes, const NodeNames& names)
{
    for (Node& node : nodes) {
        if (const auto alias = names.find(node.guid); alias != names.end())
            node.alias = alias->second;
    }
    return nodes;
}

} // namespace heddle
