// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/text.h"
#include "store/snapshotfile.h"
#include "store/snapshotrecords.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextStream>

namespace heddle::store {
namespace {

using namespace records;
using values::Text;

// Reads line by line. A line may rely only on those above it, so each fault is found where it is.
class Reader {
    Q_DECLARE_TR_FUNCTIONS(SnapshotFile)

public:
    Result<Saved> read(const QByteArray& bytes)
    {
        if (bytes.count('\n') > maxSnapshotLines)
            return fail(tr("It is over the limit of %L1 lines.").arg(maxSnapshotLines));
        QTextStream stream(bytes);
        QString line;
        // What a terminal put before the first line and after the last is passed over.
        while (!m_ended && m_fault.isEmpty() && stream.readLineInto(&line)) {
            ++m_line;
            split(line);
            if (m_lines == 0 && m_kind == magic)
                readVersion();
            else if (m_lines > 0 && !m_kind.empty())
                readLine();
            else if (m_kind == "fabric")
                follows(false, magic);
        }
        if (!m_ended)
            refuse(tr("the file is cut short here. Copy or save it again."));
        if (!m_fault.isEmpty())
            return fail(tr("Line %1: %2").arg(QString::number(m_line), m_fault));
        return finish();
    }

    template <typename T>
    void operator()(const char* name, T& value, const auto&... test)
    {
        // Fields come in the order in which they are asked for, so the search is short.
        const Text wanted(name);
        const auto found = std::find_if(m_fields.begin() + m_taken, m_fields.end(),
                                        [wanted](const Field& field) { return field.name == wanted; });
        if constexpr (!std::is_enum_v<T>)
            value = T();
        if (found == m_fields.end()) {
            if (std::is_enum_v<T> || !(std::invoke(test, value) && ...))
                refuse(tr("“%1” is missing.").arg(name));
            return;
        }
        if (!values::take(found->value, value) || !(std::invoke(test, value) && ...))
            refuse(tr("“%1” cannot be “%2”.").arg(name, excerpt(found->value)));
        std::iter_swap(m_fields.begin() + m_taken++, found);
    }

private:
    struct Field {
        Text name;
        Text value;
    };

    static QString excerpt(Text text)
    {
        constexpr std::size_t most = 40;
        return QString::fromUtf8(values::borrowed(text.substr(0, most))) + (text.size() > most ? "…" : "");
    }

    void refuse(const QString& fault)
    {
        if (m_fault.isEmpty())
            m_fault = fault;
    }

    // Whether all is well so far.
    bool require(bool condition, const char* fault)
    {
        if (!condition)
            refuse(tr(fault));
        return m_fault.isEmpty();
    }

    void split(const QString& line)
    {
        constexpr std::size_t mostFields = 64; // more than any line has, so one of them will be refused
        m_text = line.toUtf8().simplified();
        Text rest(m_text.data(), m_text.size());
        m_kind = values::cut(rest, ' ');
        m_fields.clear();
        m_taken = 0;
        while (!rest.empty() && m_fields.size() < mostFields) {
            Text word = values::cut(rest, ' ');
            const Text name = values::cut(word, '=');
            m_fields.push_back({name, word});
        }
    }

    template <typename Record>
    Record take()
    {
        Record record;
        describe(*this, record);
        if (m_taken < std::ssize(m_fields))
            refuse(tr("“%1” does not belong here, or is repeated.").arg(excerpt(m_fields[m_taken].name)));
        return record;
    }

    void readVersion()
    {
        int version = 0;
        if (m_fields.empty() || !values::take(m_fields.front().name, version) || version < 1)
            refuse(tr("the version of the format is missing."));
        else if (version > snapshotVersion)
            refuse(tr("a newer Heddle saved this snapshot, in version %1 of the format. This one reads up to "
                      "version %2.")
                       .arg(version)
                       .arg(snapshotVersion));
        m_lines = 1;
    }

    void readLine()
    {
        using Read = void (Reader::*)();
        static const std::unordered_map<Text, Read> readers{
            {"fabric", &Reader::readHead},
            {"manager", &Reader::readManager},
            {"node", &Reader::readNode},
            {"port", &Reader::readPort},
            {"pkeys", &Reader::readKeys},
            {"group", &Reader::readGroup},
            {"vfabric", &Reader::readVFabric},
            {"finding", &Reader::readFinding},
            {"file", &Reader::readPolicyFile},
            {"argument", &Reader::readArgument},
            {"lanes", &Reader::readLanes},
            {"lane-table", &Reader::readLaneTable},
            {"lane-map", &Reader::readLaneMap},
            {"lane-ports", &Reader::readLanePorts},
            {"multicast", &Reader::readMulticast},
            {"forward", &Reader::readForwarding},
            {"counters", &Reader::readCounters},
            {"counter", &Reader::readCounter},
            {"counter-finding", &Reader::readCounterFinding},
            {"end", &Reader::readEnd},
        };
        const auto found = readers.find(m_kind);
        if (found == readers.end())
            return refuse(tr("a snapshot has no line that starts with “%1”.").arg(excerpt(m_kind)));
        if (!follows((++m_lines == 2) == (m_kind == "fabric"), magic))
            return;
        if (!m_nodes.empty() && m_kind != "node" && m_kind != "port")
            closeTopology();
        if (m_fault.isEmpty())
            (this->*found->second)();
    }

    bool follows(bool condition, const char* kind)
    {
        if (!condition)
            refuse(tr("this line is out of place, or a “%1” line is missing above it.").arg(kind));
        return m_fault.isEmpty();
    }

    const Topology& topology() const { return *m_saved.snapshot.topology; }

    bool hasPort(PortRef port)
    {
        if (!topology().port(port))
            refuse(tr("no line above describes %1 port %2.").arg(text(port.node), QString::number(port.port)));
        return m_fault.isEmpty();
    }

    void readHead()
    {
        const auto head = take<Head>();
        m_saved.snapshot = {.type = head.type,
                            .source = Snapshot::Source::File,
                            .time = head.time,
                            .localPort = head.localPort,
                            .keysRead = head.keysRead,
                            .groupsRead = head.groupsRead,
                            .saViewPartial = head.saViewPartial};
        m_recording.source = head.source;
        m_saved.files.managerPort = head.managerPort;
    }

    void readManager() { m_saved.snapshot.managers.push_back(take<Manager>()); }

    bool lastNodeIsWhole()
    {
        return require(m_nodes.empty() || !m_nodes.back().ports.empty(), QT_TR_NOOP("the node above has no ports."));
    }

    void readNode()
    {
        Node node = take<Node>();
        if (!lastNodeIsWhole() ||
            !require(topology().nodes().empty() && (m_nodes.empty() || m_nodes.back().guid < node.guid),
                     QT_TR_NOOP("this node is repeated, or out of the order of GUIDs.")))
            return;
        if (!node.isSwitch())
            node.ports.emplace_back();
        if (!m_nodes.empty())
            m_nodes.back().ports.shrink_to_fit();
        m_nodes.push_back(std::move(node));
    }

    void readPort()
    {
        Port port = take<Port>();
        if (!follows(!m_nodes.empty(), "node") || !follows(port.number == m_nodes.back().ports.size(), "port"))
            return;
        if (port.peer)
            m_cables.push_back({{m_nodes.back().guid, port.number}, m_line});
        m_nodes.back().ports.push_back(std::move(port));
    }

    void closeTopology()
    {
        if (!lastNodeIsWhole())
            return;
        m_saved.snapshot.topology = std::make_shared<Topology>(std::exchange(m_nodes, {}));
        // Topology has dropped each cable on which its ends disagree.
        for (const auto& [port, line] : std::exchange(m_cables, {})) {
            if (!topology().port(port).port->peer) {
                m_line = line;
                return refuse(tr("the other end of this cable is missing, or has another cable."));
            }
        }
    }

    void readKeys()
    {
        auto keys = take<PortKeys>();
        require(topology().portByGuid(keys.port) && m_keys.try_emplace(keys.port, std::move(keys.table)).second,
                QT_TR_NOOP("this port is repeated, or no line above describes it."));
    }

    void readGroup()
    {
        auto group = take<Group>();
        require(m_groups.empty() || m_groups.back().mgid < group.mgid,
                QT_TR_NOOP("this group is repeated, or out of the order of MGIDs."));
        m_groups.push_back(std::move(group));
    }

    void readVFabric() { m_saved.served.push_back(take<VFabric>()); }

    Finding takeFinding()
    {
        const auto remark = take<Remark>();
        Finding finding = remark.finding;
        if (remark.port)
            finding.subject = *remark.port;
        else if (remark.pkey)
            finding.subject = *remark.pkey;
        else if (remark.mgid)
            finding.subject = *remark.mgid;
        return finding;
    }

    void readFinding() { m_saved.snapshot.findings.push_back(takeFinding()); }

    void readPolicyFile()
    {
        const auto file = take<PolicyFile>();
        require(file.text.bytes.size() <= policy::maxFileBytes, QT_TR_NOOP("this policy file is too large."));
        m_saved.files.files.push_back({file.role, file.path, file.text.bytes, !file.missing});
    }

    void readArgument()
    {
        const auto argument = take<Argument>();
        m_saved.files.arguments[argument.name] = argument.value;
    }

    void readLanes()
    {
        if (follows(!m_recording.lanes, "end"))
            m_recording.lanes.emplace().dropped = take<LanesHead>().dropped;
    }

    void readLaneTable()
    {
        const auto table = take<LaneTable>();
        const bool omniPath = m_saved.snapshot.type == FabricType::OmniPath && table.unread.isEmpty();
        if (!follows(m_recording.lanes.has_value(), "lanes") ||
            !require(table.scBySl.has_value() == omniPath && table.vlBySc.has_value() == omniPath,
                     QT_TR_NOOP("“scBySl” and “vlBySc” belong to each table of Omni-Path, and to no other.")))
            return;
        m_tableNumber.reset();
        m_table = PortLanes{.source = table.source,
                            .channels = omniPath ? std::optional(PortLanes::Channels{*table.scBySl, *table.vlBySc})
                                                 : std::nullopt,
                            .arbitration = table.arbitrates ? std::optional(table.arbitration) : std::nullopt,
                            .operationalVls = table.operationalVls,
                            .highCapacity = table.highCapacity,
                            .lowCapacity = table.lowCapacity};
        if (!table.unread.isEmpty())
            m_table = fail(table.unread);
    }

    void readLaneMap()
    {
        const auto row = take<PortLanes::Row>();
        if (!follows(m_table && *m_table && !m_tableNumber, "lane-table"))
            return;
        std::vector<PortLanes::Row>& rows = (*m_table)->rows;
        require(std::ranges::none_of(rows, [&](const auto& other) { return (other.inputs & row.inputs).any(); }),
                QT_TR_NOOP("an input has a second map."));
        rows.push_back(row);
    }

    void readLanePorts()
    {
        const auto users = take<NodePorts>();
        if (!follows(m_table.has_value(), "lane-table") || !follows(!*m_table || !(*m_table)->rows.empty(), "lane-map"))
            return;
        if (!m_tableNumber)
            m_tableNumber = m_recording.lanes->addTable(*m_table);
        for (const PortRef port : portsOf(users))
            require(m_recording.lanes->assign(port, *m_tableNumber), QT_TR_NOOP("a port has a second lane table."));
    }

    std::vector<PortRef> portsOf(const NodePorts& some)
    {
        std::vector<PortRef> ports;
        for (std::size_t number = 0, count = some.ports.count(); ports.size() < count; ++number) {
            if (some.ports[number])
                hasPort(ports.emplace_back(PortRef{some.node, static_cast<PortNumber>(number)}));
        }
        return ports;
    }

    bool isSwitch(Guid guid)
    {
        const Node* node = topology().node(guid);
        if (!node || !node->isSwitch())
            refuse(tr("no line above describes a switch %1.").arg(text(guid)));
        return m_fault.isEmpty();
    }

    void readMulticast()
    {
        const auto head = take<MftsHead>();
        if (follows(!m_recording.mfts, "end") &&
            std::ranges::all_of(head.unread, [this](Guid guid) { return isSwitch(guid); }))
            m_recording.mfts = Mfts{{}, {head.unread.begin(), head.unread.end()}, head.askedDirectly, head.dropped};
    }

    void readForwarding()
    {
        const auto entry = take<Forwarding>();
        if (!follows(m_recording.mfts.has_value(), "multicast") || !isSwitch(entry.to.node))
            return;
        portsOf(entry.to);
        require(m_recording.mfts->byMlid[entry.mlid].try_emplace(entry.to.node, entry.to.ports).second,
                QT_TR_NOOP("this entry is repeated."));
    }

    void readCounters()
    {
        if (follows(!m_counters, "end"))
            m_counters = std::make_shared<CounterReading>(take<CounterReading>());
    }

    void readCounter()
    {
        const auto counters = take<PortCounters>();
        if (follows(m_counters != nullptr, "counters") && hasPort(counters.port) &&
            require(m_counters->ports.empty() || m_counters->ports.back().port < counters.port,
                    QT_TR_NOOP("this port is repeated, or out of order.")))
            m_counters->ports.push_back(counters);
    }

    void readCounterFinding()
    {
        if (follows(m_counters != nullptr, "counters"))
            m_counters->findings.push_back(takeFinding());
    }

    void readEnd()
    {
        m_ended = true;
        if (const qint64 written = take<End>().lines; written != m_lines)
            refuse(tr("the snapshot was saved with %1 lines and has %2, so some were lost or added.")
                       .arg(written)
                       .arg(m_lines));
    }

    Saved finish()
    {
        m_recording.counters = m_counters;
        m_saved.snapshot.keys = std::make_shared<KeyTables>(std::move(m_keys));
        m_saved.snapshot.groups = std::make_shared<std::vector<Group>>(std::move(m_groups));
        m_saved.snapshot.recording = std::make_shared<Recording>(std::move(m_recording));
        return std::move(m_saved);
    }

    // The current line.
    QByteArray m_text;
    Text m_kind;
    std::vector<Field> m_fields;
    std::ptrdiff_t m_taken = 0; // those at the front
    qint64 m_line = 0;

    qint64 m_lines = 0; // of the snapshot itself
    bool m_ended = false;
    QString m_fault; // the first

    Saved m_saved;
    Recording m_recording;
    std::vector<Node> m_nodes;
    std::vector<std::pair<PortRef, qint64>> m_cables; // with their lines
    KeyTables m_keys;
    std::vector<Group> m_groups;
    std::optional<LaneTables::Table> m_table;
    std::optional<std::size_t> m_tableNumber; // once a port has it
    std::shared_ptr<CounterReading> m_counters;
};

} // namespace

bool isSnapshot(const QByteArray& text)
{
    static const QRegularExpression first(QStringLiteral("^[ \\t]*(%1(\\s|$)|fabric type=)").arg(magic),
                                          QRegularExpression::MultilineOption);
    return first.match(QTextStream(text).read(1 << 16)).hasMatch();
}

Result<Saved> parseSnapshot(const QByteArray& text)
{
    return Reader().read(text.contains('\n') ? text : QByteArray(text).replace('\r', '\n'));
}

} // namespace heddle::store
