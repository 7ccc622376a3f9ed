// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/ibnetdiscover.h"

#include "fabric/files.h"
#include "fabric/text.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextStream>
#include <map>

namespace heddle {
namespace {

QRegularExpression pattern(const char* source)
{
    return QRegularExpression(QString::fromLatin1(source), QRegularExpression::CaseInsensitiveOption);
}

Guid guidIn(const QRegularExpressionMatch& match, int group)
{
    return Guid(match.capturedView(group).toULongLong(nullptr, 16));
}

NodeType typeNamed(QStringView word)
{
    const QChar first = word.front().toUpper();
    return first == u'S' ? NodeType::Switch : first == u'R' ? NodeType::Router : NodeType::Adapter;
}

// What a terminal would have shown of the bytes, without its colours, titles and modes.
QString shownText(const QByteArray& bytes)
{
    static const auto control = pattern(R"(\e(?:\[[0-?]*[ -/]*[@-~]|\][^\a\e\n]*(?:\a|\e\\)|[ -/]*[0-~]))"
                                        R"((?:\r(?!\r*\n))?)");
    QString text = QTextStream(bytes).readAll();
    if (text.contains(u'\x1b'))
        text.remove(control);
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(u'\r', u'\n').replace(QChar::Nbsp, u' ');
}

// Where a message of the libraries begins. Their standard error is not buffered, so it can land inside a line.
// The same words in a description have a closing quote after them.
qsizetype warningIn(const QString& line)
{
    static const auto warning = pattern(R"((?:ibwarn: \[\d+\]|(?:\.{0,2}/|src/|libibnetdisc/)[\w./+~-]{0,200}\.c:\d+;))"
                                        R"( [^"']*$)");
    return line.contains(u"ibwarn: ") || line.contains(u".c:") ? warning.match(line).capturedStart() : -1;
}

class Parser {
    Q_DECLARE_TR_FUNCTIONS(Ibnetdiscover)

public:
    Result<TopologyFile> parse(const QByteArray& bytes)
    {
        if (bytes.size() > maxTopologyFileBytes)
            return fail(tr("It is over the limit of %1 MB for ibnetdiscover output.").arg(maxTopologyFileBytes >> 20));
        const QString shown = shownText(bytes) + u'\n';
        QString line;
        for (const QStringView part : qTokenize(shown, u'\n')) {
            ++m_line;
            if (part.isEmpty() && line.isEmpty())
                continue;
            if (const qsizetype warning = warningIn(part.toString()); warning >= 0) {
                line += part.first(warning);
                continue;
            }
            line += part;
            if (const auto read = readLine(std::exchange(line, {}).trimmed()); !read)
                return fail(
                    tr("Line %1: %2").arg(QString::number(m_line), QString::fromStdString(read.error().subject)));
            if (m_ports > mostPorts)
                return fail(tr("It is over the limit of %L1 ports.").arg(mostPorts));
        }
        if (m_nodes.empty())
            return fail(tr("This is not ibnetdiscover output: it describes no node."));
        return finish();
    }

private:
    struct End {
        PortRef from;
        int line;
        Guid farGuid; // of an adapter's port, as this end gives it
        Lid farLid;
    };

    static constexpr qsizetype mostPorts = 4'000'000;

    Result<> readLine(const QString& line, bool trimmed = false)
    {
        static const auto property = pattern(R"(^(vendid|devid|sysimgguid)\s*=\s*0x([0-9a-f]+)\s*(#.*)?$)");
        static const auto origin = pattern(R"(^#\s*Initiated from node \w+ port ([0-9a-f]+))");
        static const auto nodeStart = pattern(R"(^(Switch|Ca|Hca|Rt)\s*\d+\s*")");
        // What a terminal's log, pdsh or a quoted mail puts in front of each line.
        static const auto margin = pattern(R"(^(?:(?:\[[^\]]{0,40}\d:\d\d[^\]]{0,40}\]|)"
                                           R"([\d/.T -]{0,12}\d\d:\d\d:\d\d[\d.,:Z+]*|[\w.-]+:|>)\s*){1,4})");
        static const auto fragment = pattern(R"re("[SHR]-[0-9a-f]{16}"(\[\d+\]|\s*#)|0x[0-9a-f]{16} \( ')re");
        static const auto portStart = pattern(R"(^\[\d+\]\s*([(\["]|$))");
        static const auto rowStart = pattern(R"(^(SW|CA|RT)\s+\d+\s+\d+\s+0x)");
        if (portStart.match(line).hasMatch())
            return readPort(line);
        if (nodeStart.match(line).hasMatch())
            return readNode(line);
        if (rowStart.match(line).hasMatch())
            return readRow(line);
        if (const auto match = property.match(line); match.hasMatch()) {
            m_properties[match.captured(1).toLower()] = guidIn(match, 2).value;
            m_current = nullptr;
        } else if (line.startsWith(u'#')) {
            if (const auto from = origin.match(line); from.hasMatch())
                m_origin = guidIn(from, 1);
        } else if (const auto front = margin.match(line); !trimmed && front.hasMatch()) {
            return readLine(line.mid(front.capturedEnd()), true);
        } else if (fragment.match(line).hasMatch()) {
            return fail(tr("this names a node, but does not begin as a line of ibnetdiscover does."));
        }
        return {};
    }

    static tl::unexpected<Error> cutShort() { return fail(tr("the line is cut short, or a terminal has wrapped it.")); }

    static tl::unexpected<Error> repeated(Guid node)
    {
        return fail(
            tr("node %1 is described a second time. If the file holds several runs, keep one.").arg(text(node)));
    }

    Result<> readNode(const QString& line)
    {
        static const auto head = pattern(R"re(^([a-z]+)\s*(\d+)\s*"[SHR]-([0-9a-f]{1,16})"\s*(?:#\s*"(.*)"(.*))?$)re");
        static const auto portZero = pattern(R"((enhanced|base)\s+port\s+0\s+lid\s+(\d+)\s+lmc\s+(\d))");
        const auto match = head.match(line);
        const uint count = match.capturedView(2).toUInt();
        if (!match.hasMatch() && line.count(u'"') % 2 != 0)
            return cutShort();
        if (!match.hasMatch() || count < 1 || count > 254 || !guidIn(match, 3))
            return fail(tr("expected a node with 1 to 254 ports, such as: Switch 36 \"S-0002c903007b78b0\"."));
        const auto [entry, isNew] = m_nodes.try_emplace(guidIn(match, 3));
        if (!isNew)
            return repeated(entry->first);
        m_ports += count;
        m_current = &entry->second;
        *m_current = {.guid = entry->first,
                      .systemGuid = Guid(m_properties["sysimgguid"]),
                      .type = typeNamed(match.capturedView(1)),
                      .description = match.captured(4),
                      .vendorId = static_cast<std::uint32_t>(m_properties["vendid"]),
                      .deviceId = static_cast<std::uint16_t>(m_properties["devid"])};
        m_properties.clear();
        m_current->setPortCount(static_cast<PortNumber>(count));
        if (m_current->isSwitch()) {
            const auto zero = portZero.match(match.captured(5));
            if (!zero.hasMatch() && !match.capturedView(5).isEmpty())
                return cutShort();
            m_current->enhancedPort0 = zero.capturedView(1).startsWith(u'e', Qt::CaseInsensitive);
            for (Port& port : m_current->ports)
                port.state = PortState::Down;
            activate(m_current->ports[0], m_current->guid, zero.capturedView(2), zero.capturedView(3));
        }
        return {};
    }

    Result<> readPort(const QString& line)
    {
        static const auto cable =
            pattern(R"re(^\[(\d+)\](?:\[ext \d+\])?\s*(?:\(([0-9a-f]+)\))?\s*"[SHR]-([0-9a-f]{1,16})")re"
                    R"re(\[(\d+)\][^#]*(?:#\s*(?:lid\s+(\d+)\s+lmc\s+(\d))?(?:.*")?(.*))?$)re");
        static const auto mode = pattern(R"((\d+)x(\w*))");
        static const auto ending = pattern(R"(lid\s+(\d+)\s+\S)");
        static const auto farGuid = pattern(R"re("\[\d+\](?:\[ext \d+\])?\s*\(([0-9a-f]+)\))re");
        const auto match = cable.match(line);
        if (!match.hasMatch())
            return fail(tr("expected a cable, such as: [1] \"S-0002c903007b78b0\"[3]."));
        if (!m_current)
            return fail(tr("this cable has no node; the line that starts with Switch or Ca is missing above."));
        const uint number = match.capturedView(1).toUInt();
        const uint farNumber = match.capturedView(4).toUInt();
        if (number < 1 || number >= m_current->ports.size() || farNumber < 1 || farNumber > 254)
            return fail(tr("the cable is on a port that its node does not have."));
        Port& port = m_current->ports[number];
        if (port.peer)
            return fail(tr("port %1 has a second cable; a node's line may be missing above.").arg(number));
        // A file that was written by hand may have no remarks at all.
        const auto end = ending.match(match.captured(7));
        if (!end.hasMatch() && m_remarks && line.contains(u'#'))
            return cutShort();
        m_remarks |= end.hasMatch();
        if (!m_current->isSwitch()) {
            const Guid guid = match.hasCaptured(2) ? guidIn(match, 2) : Guid(m_current->guid.value + number);
            activate(port, guid, match.capturedView(5), match.capturedView(6));
        }
        const auto link = mode.match(match.captured(7));
        connect(*m_current, port, {guidIn(match, 3), static_cast<PortNumber>(farNumber)}, link.capturedView(1),
                link.capturedView(2));
        m_ends.back().farGuid = guidIn(farGuid.match(line), 1);
        m_ends.back().farLid = Lid(end.capturedView(1).toUInt());
        return {};
    }

    // A row of -p names an adapter by its port's GUID alone.
    Result<> readRow(const QString& line)
    {
        static const auto row =
            pattern(R"(^(\w\w)\s+(\d+)\s+(\d+)\s+0x([0-9a-f]{1,16})\s+(\d+|\?+)x?\s+(\S+)\s+)"
                    R"((?:-\s+\w\w\s+\d+\s+(\d+)\s+0x([0-9a-f]{1,16})\s+\(\s*'(.*?)'\s+-\s+'.*'\s*\)|'(.*)')$)");
        const auto match = row.match(line);
        const uint number = match.capturedView(3).toUInt();
        const uint farNumber = match.capturedView(7).toUInt();
        if (!match.hasMatch() || number < 1 || number > 254 || farNumber > 254 || !guidIn(match, 4))
            return fail(tr("expected a row of ibnetdiscover -p."));
        Node& node = m_nodes[guidIn(match, 4)];
        if (node.port(number) && node.port(number)->state != PortState::Unknown)
            return repeated(node.guid);
        m_ports += std::max<qsizetype>(0, number - std::ssize(node.ports));
        node.guid = guidIn(match, 4);
        node.type = typeNamed(match.capturedView(1));
        node.description = match.captured(match.hasCaptured(9) ? 9 : 10);
        if (node.ports.size() <= number)
            node.setPortCount(static_cast<PortNumber>(number));
        node.ports[number].state = PortState::Down;
        if (node.isSwitch() || match.hasCaptured(8))
            activate(node.ports[node.isSwitch() ? 0 : number], node.guid, match.capturedView(2), {});
        if (match.hasCaptured(8))
            connect(node, node.ports[number], {guidIn(match, 8), static_cast<PortNumber>(farNumber)},
                    match.capturedView(5), match.capturedView(6));
        return {};
    }

    static void activate(Port& port, Guid guid, QStringView lid, QStringView lmc)
    {
        port.guid = guid;
        port.lid = Lid(lid.toUInt());
        port.lmc = static_cast<std::uint8_t>(lmc.toUInt() & 7);
        port.state = PortState::Active;
    }

    void connect(const Node& node, Port& port, PortRef peer, QStringView lanes, QStringView speed)
    {
        port.peer = peer;
        port.state = PortState::Active;
        port.mode = {.lanes = static_cast<std::uint8_t>(lanes.toUInt()), .speed = speedNamed(speed)};
        m_ends.push_back({{node.guid, port.number}, m_line});
    }

    Result<TopologyFile> finish()
    {
        TopologyFile file{.origin = m_origin};
        for (const End& end : m_ends) {
            const Port& port = m_nodes[end.from.node].ports[end.from.port];
            const auto far = m_nodes.find(port.peer.node);
            if (far == m_nodes.end()) {
                file.findings.push_back({Severity::Warning, "absent-peer",
                                         tr("Line %1 leads to %2, which the file does not describe.")
                                             .arg(QString::number(end.line), text(port.peer.node)),
                                         end.from, end.line});
                continue;
            }
            const Port* other = far->second.port(port.peer.port);
            if (!other || other->number == 0 || (other->peer && other->peer != end.from))
                return fail(tr("Line %1: the other end of this cable, %2 port %3, does not exist or has another cable.")
                                .arg(QString::number(end.line), text(port.peer.node), QString::number(port.peer.port)));
            if (!other->peer) { // trimmed files give some cables from one end only
                Port& blank = far->second.ports[port.peer.port];
                blank.peer = end.from;
                blank.mode = port.mode;
                blank.state = PortState::Active;
                if (!far->second.isSwitch())
                    std::tie(blank.guid, blank.lid) = std::pair(end.farGuid, end.farLid);
            }
        }
        std::vector<Node> nodes;
        nodes.reserve(m_nodes.size());
        for (auto& [guid, node] : m_nodes)
            nodes.push_back(std::move(node));
        file.topology = Topology(std::move(nodes));
        return file;
    }

    std::map<Guid, Node> m_nodes;
    std::map<QString, std::uint64_t> m_properties;
    std::vector<End> m_ends;
    Node* m_current = nullptr;
    Guid m_origin;
    int m_line = 0;
    qsizetype m_ports = 0;
    bool m_remarks = false; // a cable has had its LID and speed after it
};

QByteArray bare(std::uint64_t value)
{
    return QByteArray::number(static_cast<qulonglong>(value), 16);
}

QByteArray idOf(const Node& node)
{
    const char* prefix = node.isSwitch() ? "\"S-" : node.type == NodeType::Router ? "\"R-" : "\"H-";
    return prefix + bare(node.guid.value).rightJustified(16, '0') + '"';
}

// As ibnetdiscover does, so that a description cannot start a line or drive a terminal.
QByteArray quoted(QString description)
{
    for (QChar& c : description)
        c = c.isPrint() ? c : u' ';
    return '"' + description.toUtf8() + '"';
}

QByteArray portOf(const Node& node, const Port& port)
{
    return '[' + QByteArray::number(port.number) + ']' + (node.isSwitch() ? "" : '(' + bare(port.guid.value) + ") ");
}

QByteArray lidAndLmc(const Port& port)
{
    return "lid " + QByteArray::number(port.lid.value) + " lmc " + QByteArray::number(port.lmc);
}

QByteArray headOf(const Node& node)
{
    const QByteArray tail =
        '\t' + QByteArray::number(std::ssize(node.ports) - 1) + ' ' + idOf(node) + "\t\t# " + quoted(node.description);
    if (node.isSwitch())
        return "switchguid=0x" + bare(node.guid.value) + '(' + bare(node.ports[0].guid.value) + ")\nSwitch" + tail +
               (node.enhancedPort0 ? " enhanced" : " base") + " port 0 " + lidAndLmc(node.ports[0]);
    const bool router = node.type == NodeType::Router;
    return (router ? "rtguid=0x" : "caguid=0x") + bare(node.guid.value) + (router ? "\nRt" : "\nCa") + tail;
}

} // namespace

Result<TopologyFile> parseIbnetdiscover(const QByteArray& bytes)
{
    return Parser().parse(bytes);
}

Result<TopologyFile> readIbnetdiscover(const QString& path)
{
    return readFile(path, maxTopologyFileBytes).and_then([&](const QByteArray& bytes) {
        return parseIbnetdiscover(bytes).map_error([&](const Error& error) { return inFile(path, error); });
    });
}

QByteArray formatIbnetdiscover(const Topology& topology)
{
    QByteArray out = "#\n# Topology file: generated by Heddle\n#\n";
    for (const bool switches : {true, false}) {
        for (const Node& node : topology.nodes()) {
            if (node.isSwitch() != switches)
                continue;
            out += "\nvendid=0x" + bare(node.vendorId) + "\ndevid=0x" + bare(node.deviceId) + "\nsysimgguid=0x" +
                   bare(node.systemGuid.value) + '\n' + headOf(node) + '\n';
            for (const Port& port : node.ports) {
                const PortView far = topology.port(port.peer);
                if (!far)
                    continue;
                const QByteArray speed =
                    port.mode.speed == Speed::Unknown ? "???" : speedName(port.mode.speed).toLatin1();
                out += portOf(node, port) + '\t' + idOf(*far.node) + portOf(*far.node, *far.port) + "\t\t# " +
                       (switches ? "" : lidAndLmc(port) + ' ') + quoted(far.node->description) + " lid " +
                       QByteArray::number(far.node->lidOf(far.port->number).value) + ' ' +
                       QByteArray::number(port.mode.lanes) + 'x' + speed + '\n';
            }
        }
    }
    return out;
}

} // namespace heddle
