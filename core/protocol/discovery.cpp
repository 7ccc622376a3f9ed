// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/discovery.h"

#include "protocol/smp.h"
#include "protocol/sweep.h"
#include "wire/ib/sa.h"
#include "wire/ib/smp.h"

#include <QCoreApplication>

namespace heddle::protocol {
namespace {

namespace ib = wire::ib;
using wire::get;

struct Discovery {
    Q_DECLARE_TR_FUNCTIONS(Discovery)
};

bool isLimitedManagement(const port::LocalPort& local)
{
    return local.type == FabricType::OmniPath && !isFull(membershipIn(local.keys, defaultPKey));
}

// Turns the SA's four tables into nodes. A record that names a port its node lacks is dropped.
class Tables {
public:
    explicit Tables(const Dialect& dialect) : m_dialect(dialect), m_formats(dialect.records()) {}

    void addNodes(const Records& records)
    {
        std::unordered_map<Guid, std::size_t> byGuid(records.size());
        m_byLid.reserve(records.size());
        nodes.reserve(records.size());
        for (const ByteView record : records.all()) {
            auto identity = m_dialect.readNodeInfo(bytesOf(record, m_formats.node.info));
            if (!identity) {
                ++dropped;
                continue;
            }
            const auto [entry, isNew] = byGuid.try_emplace(identity->node.guid, nodes.size());
            if (isNew) {
                identity->node.description =
                    QString::fromUtf8(QByteArrayView(getText(record, m_formats.node.description)));
                nodes.push_back(std::move(identity->node));
            }
            Node& node = nodes[entry->second];
            const PortNumber number = node.isSwitch() ? 0 : identity->arrival;
            if (!node.port(number)) {
                ++dropped;
                continue;
            }
            node.ports[number].guid = identity->portGuid;
            node.ports[number].lid = get<Lid>(record, m_formats.node.lid);
            m_byLid.emplace(node.ports[number].lid, &node);
        }
    }

    void addSwitches(const Records& records)
    {
        for (const ByteView record : records.all()) {
            if (Node* node = find(record, m_formats.switchInfo.lid))
                dropped += !m_dialect.readSwitchInfo(*node, bytesOf(record, m_formats.switchInfo.info));
        }
    }

    void addPorts(const Records& records)
    {
        for (const bool portZero : {true, false}) {
            for (const ByteView record : records.all()) {
                const auto number = get<PortNumber>(record, m_formats.port.port);
                Node* node = (number == 0) == portZero ? find(record, m_formats.port.lid) : nullptr;
                if (node)
                    dropped += !node->port(number) || !m_dialect.readPortInfo(*node, node->ports[number],
                                                                              bytesOf(record, m_formats.port.info));
            }
        }
    }

    // All that a limited member of Omni-Path's management partition is told of ports is in InfiniBand's format.
    void addPortsInIbFormat(const Records& records)
    {
        const Dialect& other = dialectOf(FabricType::InfiniBand);
        const auto& format = other.records().port;
        for (const ByteView record : records.all()) {
            Node* node = find(record, format.lid);
            auto number = get<PortNumber>(record, format.port);
            // It numbers every adapter's port 0.
            for (const Port& port : node && !node->isSwitch() ? std::span(node->ports) : std::span<Port>())
                number = port.lid == get<Lid>(record, format.lid) ? port.number : number;
            if (!node || !node->port(number) ||
                !other.readPortInfo(*node, node->ports[number], bytesOf(record, format.info)))
                continue;
            // Its link, lanes and MTU are only the nearest that InfiniBand has.
            Port& port = node->ports[number];
            port = {.guid = port.guid,
                    .lid = port.lid,
                    .number = number,
                    .lmc = port.lmc,
                    .state = port.state,
                    .physicalState = port.physicalState,
                    .capabilities = port.capabilities};
        }
    }

    void addLinks(const Records& records)
    {
        for (const ByteView record : records.all()) {
            Node* from = find(record, m_formats.link.fromLid);
            Node* to = find(record, m_formats.link.toLid);
            const auto fromPort = get<PortNumber>(record, m_formats.link.fromPort);
            const auto toPort = get<PortNumber>(record, m_formats.link.toPort);
            if (!from || !to)
                continue; // hidden from us
            if (!fromPort || !toPort || !from->port(fromPort) || !to->port(toPort)) {
                ++dropped;
                continue;
            }
            from->ports[fromPort].peer = {to->guid, toPort};
            to->ports[toPort].peer = {from->guid, fromPort};
        }
    }

    std::vector<Node> nodes;
    int dropped = 0;

private:
    Node* find(ByteView record, const wire::Field& lid) const
    {
        const auto found = m_byLid.find(get<Lid>(record, lid));
        return found == m_byLid.end() ? nullptr : found->second;
    }

    const Dialect& m_dialect;
    const RecordFormats& m_formats;
    std::unordered_map<Lid, Node*> m_byLid;
};

// All four are asked at once, and each is decoded while the next is on its way.
Task<Survey> surveyFromSa(Session& session)
{
    const Dialect& dialect = session.dialect();
    const auto table = [&](const wire::Layout& layout) { return askSa(session, SaQuery(layout, dialect.type())); };
    const RecordFormats& formats = dialect.records();
    std::vector<std::pair<Task<Result<Records>>, void (Tables::*)(const Records&)>> steps;
    steps.emplace_back(table(formats.node.layout), &Tables::addNodes);
    if (isLimitedManagement(session.port())) {
        // The SA would not answer the others at all.
        steps.emplace_back(askSa(session, SaQuery(ib::portInfoRecord::layout)), &Tables::addPortsInIbFormat);
    } else {
        steps.emplace_back(table(formats.port.layout), &Tables::addPorts);
        steps.emplace_back(table(formats.link.layout), &Tables::addLinks);
        steps.emplace_back(table(formats.switchInfo.layout), &Tables::addSwitches);
    }
    Tables tables(dialect);
    Survey survey;
    for (const auto& step : steps) {
        const Result<Records> records = co_await step.first;
        if (!records) {
            survey.findings.push_back(
                {Severity::Warning, "sa-table",
                 Discovery::tr("The SA did not give its %1 table.").arg(records.error().subject.c_str())});
            co_return survey;
        }
        (tables.*step.second)(*records);
    }
    if (tables.dropped)
        survey.findings.push_back(
            {Severity::Warning, "bad-records",
             Discovery::tr("%n record(s) were dropped from the SA's tables as nonsense.", nullptr, tables.dropped)});
    survey.nodes = std::move(tables.nodes);
    co_return survey;
}

// Whether some link leads out of sight.
bool hasLooseEnds(const Topology& topology, const port::LocalPort& local)
{
    const PortView own = topology.portByGuid(local.guid);
    return !own || (!own.node->isSwitch() && !own.port->peer && local.isUp()) ||
           std::ranges::any_of(topology.nodes(), [](const Node& node) {
               return node.isSwitch() && std::any_of(node.ports.begin() + 1, node.ports.end(), [](const Port& port) {
                          return port.state != PortState::Down && !port.peer;
                      });
           });
}

bool mayBeFdr10(const Node& node, const Port& port)
{
    const int id = node.deviceId;
    const bool mellanoxSwitch =
        (id >= 0xc738 && id <= 0xc73b) || id == 0xc839 || id == 0xcb20 || id == 0xcf08 || id == 0xd2f0;
    return mellanoxSwitch && port.peer && port.mode.speed == Speed::Qdr;
}

// FDR10 poses as QDR everywhere but in Mellanox's own attribute.
Task<> tellFdr10(Session& session, Snapshot& snapshot, const std::vector<PortRef>* only)
{
    const Topology& topology = *snapshot.topology;
    SmpGets gets(session, snapshot);
    std::vector<Request> requests;
    std::vector<PortRef> asked;
    for (const Node& node : topology.nodes()) {
        for (const Port& port : node.ports) {
            if (!mayBeFdr10(node, port) || (only && std::ranges::find(*only, node.guid, &PortRef::node) == only->end()))
                continue;
            if (auto request = gets.get(node, port.number, ib::extendedPortInfo::layout.id, port.number)) {
                requests.push_back(std::move(*request));
                asked.push_back({node.guid, port.number});
            }
        }
    }
    const std::vector<Reply> replies = co_await askCarefully(session, std::move(requests));
    std::vector<Node> nodes;
    for (std::size_t i = 0; i < asked.size(); ++i) {
        if (!(get(smpData(session, replies[i]), ib::extendedPortInfo::linkSpeedActive) & 1))
            continue;
        if (nodes.empty())
            nodes = topology.nodes();
        for (const PortRef end : {asked[i], topology.port(asked[i]).port->peer}) {
            Port& port = nodes[topology.indexOf(*topology.node(end.node))].ports[end.port];
            port.mode.speed = Speed::Fdr10;
            port.enabledSpeeds |= bitOf(Speed::Fdr10);
        }
    }
    if (!nodes.empty())
        snapshot.topology = std::make_shared<Topology>(std::move(nodes));
}

void sortManagers(std::vector<Manager>& managers)
{
    std::ranges::sort(managers, std::greater(),
                      [](const Manager& each) { return std::tuple(each.state, each.priority, each.port); });
}

Request classPortInfo(const Session& session, std::uint32_t timeoutMs, std::uint8_t retries)
{
    Request request = SaQuery(ib::sa::classPortInfo, session.port().type, wire::mad::Method::Get).request(session);
    request.timeoutMs = timeoutMs;
    request.retries = retries;
    return request;
}

// The manager's port says so itself while a manager has it open, however busy that is.
Task<bool> managerRuns(Session& session)
{
    const Dialect& dialect = session.dialect();
    const SmpGet ask{
        ib::portInfo::layout.id, dialect.portInfoModifier(0), session.port().smLid, {}, session.keys().of(Guid())};
    Request request = dialect.smp(ask);
    const Reply reply = co_await session.ask(std::move(request));
    Node node;
    node.setPortCount(1);
    co_return dialect.readPortInfo(node, node.ports[1], smpData(session, reply)) &&
        (node.ports[1].capabilities & ib::portInfo::isSm);
}

} // namespace

Task<Contact> reachSa(Session& session)
{
    Contact contact;
    const auto answers = [&session](std::uint32_t timeoutMs, std::uint8_t retries) -> Task<bool> {
        Request request = classPortInfo(session, timeoutMs, retries);
        const Reply reply = co_await session.ask(std::move(request));
        // With no manager there, the kernel itself answers that it does not support the request.
        co_return reply.outcome == Reply::Outcome::Answered&& wire::mad::statusOf(reply.mad) !=
            wire::mad::statusUnsupported;
    };
    if (session.port().smLid && session.port().isActive()) {
        contact.saAnswers = co_await answers(300, 2);
        if (!contact.saAnswers) {
            // A wrong key gets no reply either, so wait without one and then try it again.
            const std::uint64_t key = std::exchange(session.keys().sa, 0);
            const auto patient = answers(2000, 30);
            const auto brief = answers(300, 2);
            const bool runs = co_await managerRuns(session);
            contact.saAnswers = co_await (runs ? patient : brief);
            session.keys().sa = key;
            if (contact.saAnswers && key && !co_await answers(500, 2)) {
                session.keys().sa = 0;
                contact.findings.push_back(
                    {Severity::Warning, "sa-key",
                     Discovery::tr("The SA ignores requests with the given key, so none is sent.")});
            }
        }
    }
    if (!contact.saAnswers) {
        contact.findings.push_back(
            {Severity::Error, "no-manager",
             Discovery::tr("No subnet manager answers. Start one, or see why it is not the master.")});
        co_return contact;
    }
    auto managers = co_await readManagers(session);
    if (managers)
        contact.managers = std::move(*managers);
    // The SA can hide even its own record.
    if (contact.managers.empty() || contact.managers.front().state != Manager::State::Master)
        contact.managers.insert(contact.managers.begin(),
                                {.lid = session.port().smLid, .state = Manager::State::Master});
    co_return contact;
}

Task<Result<std::vector<Manager>>> readManagers(Session& session)
{
    const auto& format = session.dialect().records().manager;
    if (!mayAsk(session, Port()))
        co_return std::vector<Manager>(); // the same ports are denied this record
    const SaQuery query(format.layout, session.port().type);
    const Result<Records> records = co_await askSa(session, query);
    if (!records)
        co_return fail(records.error());
    std::vector<Manager> managers;
    for (const ByteView record : records->all()) {
        const Manager manager{get<Guid>(record, format.guid), get<Lid>(record, format.lid),
                              get<int>(record, format.priority),
                              static_cast<Manager::State>(get(record, format.state) & 3)};
        if (std::ranges::find(managers, manager.port, &Manager::port) == managers.end())
            managers.push_back(manager);
    }
    sortManagers(managers);
    co_return managers;
}

Task<Snapshot> discover(Session& session, Contact contact, Source source, std::vector<PortRef> doubts)
{
    Snapshot snapshot{.type = session.port().type,
                      .localPort = session.port().guid,
                      .managers = std::move(contact.managers),
                      .findings = std::move(contact.findings)};
    Survey survey;
    if (contact.saAnswers && source != Source::Smp)
        survey = co_await surveyFromSa(session);
    const bool fromSa = !survey.nodes.empty();
    if (fromSa)
        survey.doubts = std::move(doubts);
    if (source != Source::Sa)
        survey = co_await sweep(session, std::move(survey));

    snapshot.saViewPartial = fromSa && survey.newActiveNodes > 0;
    snapshot.source = survey.nodes.empty()                ? Snapshot::Source::None
                      : fromSa && !snapshot.saViewPartial ? Snapshot::Source::Sa
                                                          : Snapshot::Source::Sweep;
    snapshot.topology = std::make_shared<Topology>(withAliases(std::move(survey.nodes), session.nodeNames()));
    snapshot.findings.insert(snapshot.findings.end(), survey.findings.begin(), survey.findings.end());
    if (isLimitedManagement(session.port())) {
        snapshot.saViewPartial = fromSa;
        snapshot.findings.push_back(
            {Severity::Warning, "limited-member",
             Discovery::tr(
                 "This port is a limited member of the management partition. Hidden from it are the cables and "
                 "link speeds, other ports' P_Keys, lanes and counters, and the nodes and vFabrics that it "
                 "shares no P_Key with. A port with MgmtAllowed sees them all.")});
    } else if (survey.findings.empty() && hasLooseEnds(*snapshot.topology, session.port())) {
        snapshot.saViewPartial |= fromSa;
        snapshot.findings.push_back(
            {Severity::Warning, "partial-view",
             source == Source::Sa
                 ? Discovery::tr(
                       "The SA hides nodes and cables on which no partition lets this port talk, so some are missing.")
                 : Discovery::tr("Some nodes are missing: the SA does not show them to this port, which lacks the "
                                 "M_Key or the membership to ask them itself.")});
    }
    for (Manager& manager : snapshot.managers) {
        if (const PortView port = snapshot.topology->portByLid(manager.lid); port && !manager.port)
            manager.port = port.port->guid;
    }
    if (source != Source::Sa)
        co_await tellFdr10(session, snapshot, nullptr);
    snapshot.time = QDateTime::currentDateTimeUtc();
    co_return snapshot;
}

Task<Snapshot> rediscover(Session& session, Snapshot snapshot, std::vector<PortRef> doubts)
{
    Survey survey{.nodes = snapshot.topology->nodes(), .doubts = doubts};
    survey = co_await sweep(session, std::move(survey));
    snapshot.topology = std::make_shared<Topology>(withAliases(std::move(survey.nodes), session.nodeNames()));
    // The sweep has tried every loose end again, so its findings replace the earlier ones.
    std::erase_if(snapshot.findings, [](const Finding& finding) {
        return finding.kind == u"silent-node" || finding.kind == u"sweep-stopped" || finding.kind == u"duplicate-guid";
    });
    snapshot.findings.insert(snapshot.findings.end(), survey.findings.begin(), survey.findings.end());
    co_await tellFdr10(session, snapshot, &doubts);
    snapshot.time = QDateTime::currentDateTimeUtc();
    co_return snapshot;
}

} // namespace heddle::protocol
