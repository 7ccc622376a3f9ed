// SPDX-License-Identifier: GPL-3.0-or-later
// What lab::Lab asks of a running lab.
#include "app/labd/supervisor.h"

#include <QJsonArray>

namespace heddle::labd {
namespace {

constexpr int maxBurst = 1'000'000;
constexpr int bytesPerPacket = 4096;

QJsonObject summary(Node& node)
{
    QJsonArray cables;
    for (const Port& port : node.ports) {
        if (port.cabledTo)
            cables.append(QJsonArray{port.number, port.cabledTo->node->name, port.cabledTo->number, port.plugged});
    }
    return {{"name", node.name},
            {"isSwitch", node.isSwitch()},
            {"guid", text(node.guid)},
            {"portGuid", text(node.home().guid())},
            {"lid", static_cast<int>(node.home().lid.value)},
            {"cables", cables}};
}

Result<Port*> portOf(Node& node, int number)
{
    if (number < (node.isSwitch() ? 0 : 1) || number > node.portCount())
        return fail(Words::tr("%1 has no port %2.").arg(node.name).arg(number));
    return &node.ports[number];
}

void setRate(Port& port, const char* name, double perSecond)
{
    Counter& counter = port.counters[name];
    counter = {counter.value(), perSecond};
}

QByteArray bytesIn(const QJsonObject& request)
{
    return QByteArray::fromHex(request["bytes"].toString().toLatin1());
}

} // namespace

void Supervisor::perform(const QJsonObject& request, const Respond& respond)
{
    const QString action = request["action"].toString();
    if (request["count"].toInt() < 0 || request["count"].toInt() > maxBurst) {
        respond(fail(Words::tr("A burst holds at most %L1 MADs.").arg(maxBurst)));
    } else if (request["perSecond"].toDouble() < 0) {
        respond(fail(Words::tr("A rate cannot be negative.")));
    } else if (action == "settle") {
        whenSettled(false, respond);
    } else if (action == "reload") {
        if (master())
            master()->reload();
        whenSettled(true, respond);
    } else if (action == "restart") {
        if (master() && std::ranges::count(m_managers, Manager::State::Stopped, &Manager::state) == 0)
            master()->kill();
        if (const auto started = startManagers(); !started)
            m_failure = started.error();
        whenSettled(true, respond);
    } else if (!request.contains("node")) {
        respond(performOnLab(action, request));
    } else if (const auto node = m_scenario.network.find(request["node"].toString()); !node) {
        respond(fail(node.error()));
    } else if (action == "join" || action == "leave") {
        changeMembership(**node, request, respond);
    } else {
        respond(performOnNode(action, **node, request));
    }
}

Supervisor::Answer Supervisor::performOnLab(const QString& action, const QJsonObject& request)
{
    if (action == "nodes") {
        QJsonArray nodes;
        for (Node& node : m_scenario.network.nodes)
            nodes.append(summary(node));
        return QJsonObject{{"nodes", nodes}};
    }
    if (action == "statistics") {
        QJsonArray sent;
        for (const auto& [kind, count] : m_driver->statistics.sent)
            sent.append(QJsonArray{kind.first, kind.second, static_cast<qint64>(count)});
        return QJsonObject{{"sent", sent},
                           {"mKeyViolations", static_cast<qint64>(m_medium->mKeyViolations)},
                           {"pKeyMismatches", static_cast<qint64>(m_driver->statistics.pKeyMismatches)}};
    }
    if (action == "reset") {
        m_driver->statistics = {};
        m_medium->mKeyViolations = 0;
    } else if (action == "kill") {
        if (!master())
            return fail(Words::tr("The lab has no master to kill."));
        master()->kill();
    } else if (action == "lose") {
        const double share = request["share"].toDouble(-1);
        if (share < 0 || share > 1)
            return fail(Words::tr("The share of MADs to lose must be from 0 to 1."));
        m_driver->setLoss(share);
    }
    return status();
}

Supervisor::Answer Supervisor::performOnNode(const QString& action, Node& node, const QJsonObject& request)
{
    if (action == "node")
        return summary(node);
    if (action == "enter")
        return environmentOf(node);
    if (action == "plug")
        return plug(node, request["port"].toInt(), request["plugged"].toBool());
    if (action == "report")
        return sendReports(node, request);
    if (action == "mute") {
        node.mutedToClients = request["muted"].toBool();
        node.mutedToManagers = node.mutedToClients && request["toManager"].toBool();
    } else if (action == "describe") {
        if (bytesIn(request).size() > 64)
            return fail(Words::tr("A description holds at most 64 bytes."));
        node.description = bytesIn(request);
        m_sysfs->refresh(node);
        m_medium->descriptionChanged(node);
    } else if (action == "inject") {
        const QByteArray bytes = bytesIn(request);
        for (int left = request["count"].toInt(); left > 0; --left)
            inject(node, Bytes(bytes.begin(), bytes.end()));
    } else {
        return portOf(node, request["port"].toInt()).and_then([&](Port* port) {
            return performOnPort(action, *port, request);
        });
    }
    return {};
}

Supervisor::Answer Supervisor::performOnPort(const QString& action, Port& port, const QJsonObject& request)
{
    const double perSecond = request["perSecond"].toDouble();
    if (action == "trap") {
        for (int left = request["count"].toInt(); left > 0; --left)
            m_medium->raiseTrap(port, request["trap"].toInt());
    } else if (action == "load") {
        if (!port.cabledTo)
            return fail(Words::tr("%1 has no cable in port %2.").arg(port.node->name).arg(port.number));
        setRate(port, "PortXmitData", perSecond / m_medium->bytesPerDataUnit());
        setRate(port, "PortXmitPkts", perSecond / bytesPerPacket);
        setRate(*port.cabledTo, "PortRcvData", perSecond / m_medium->bytesPerDataUnit());
        setRate(*port.cabledTo, "PortRcvPkts", perSecond / bytesPerPacket);
    } else if (action == "counter") {
        QStringList names;
        for (const std::string_view name : m_medium->counterNames())
            names << QString::fromLatin1(name);
        const QString name = request["counter"].toString();
        if (!names.contains(name))
            return fail(Words::tr("There is no counter \"%1\". The counters are %2.").arg(name, names.join(", ")));
        port.counters[name.toStdString()] = {request["value"].toString().toULongLong(), perSecond};
    }
    return {};
}

Supervisor::Answer Supervisor::plug(Node& node, int number, bool plugged)
{
    if (number != 0) {
        const auto port = portOf(node, number);
        if (!port)
            return fail(port.error());
        if (!(*port)->cabledTo)
            return fail(Words::tr("%1 has no cable in port %2.").arg(node.name).arg(number));
    }
    Network& network = m_scenario.network;
    Node& manager = master() ? *master()->plan().node : *m_scenario.manager;
    const std::vector<bool> wasReachable = network.reachableFrom(manager);
    for (Port& port : node.ports) {
        if (!port.cabledTo || port.plugged == plugged || (number != 0 && port.number != number))
            continue;
        for (Port* end : {&port, port.cabledTo}) {
            end->plugged = plugged;
            end->state = plugged ? PortState::Init : PortState::Down;

            m_sysfs->refresh(*end->node);
        }
        m_medium->cableChanged(port);
        for (Port* end : {&port, port.cabledTo}) {
            if (plugged && !end->node->isSwitch())
                m_replugged.insert(end);
        }
    }
    // The manager has also dropped the hosts behind a switch that it lost, although their own links stayed up.
    const std::vector<bool> isReachable = network.reachableFrom(manager);
    for (Node* host : m_scenario.hosts()) {
        if (isReachable[host->index] && !wasReachable[host->index])
            m_replugged.insert(&host->home());
    }
    if (!m_replugged.empty())
        whenSettled(false, [](const Answer&) {});
    return {};
}

void Supervisor::changeMembership(Node& node, const QJsonObject& request, const Respond& respond)
{
    const auto mgid = parseGid(request["mgid"].toString().toStdString());
    const int joinState = request["joinState"].toInt();
    Node* sender = node.canRunPrograms() ? &node : proxy();
    if (!mgid || !mgid->isMulticast() || joinState < 1 || joinState > 15) {
        respond(fail(Words::tr("A membership needs a GID that starts with ff, and a join state from 1 to 15.")));
    } else if (!sender || !master()) {
        respond(fail(Words::tr("No manager can be asked on behalf of %1.").arg(node.name)));
    } else if (!node.home().plugged) {
        respond(fail(Words::tr("%1 is unplugged.").arg(node.name)));
    } else {
        const Membership membership{&node.home(), *mgid, static_cast<std::uint8_t>(joinState)};
        const auto done = [this, respond](const Result<>& result) {
            result ? whenSettled(false, respond) : respond(fail(result.error()));
        };
        if (request["action"] == "join")
            m_groups->join(membership, *sender, done);
        else
            m_groups->leave(membership, *sender, done);
    }
}

Supervisor::Answer Supervisor::sendReports(Node& node, const QJsonObject& request)
{
    std::vector<Node*> subjects = m_scenario.hosts();
    if (const QString about = request["about"].toString(); !about.isEmpty()) {
        const auto subject = m_scenario.network.find(about);
        if (!subject)
            return fail(subject.error());
        subjects = {*subject};
    }
    for (int i = 0; i < request["count"].toInt(); ++i) {
        Bytes report = m_medium->report(subjects[i % subjects.size()]->home(), request["trap"].toInt());
        wire::set(report, mad::tidLow, 0x8000'0000 | ++m_lastReport);
        inject(node, std::move(report));
    }
    return {};
}

void Supervisor::inject(Node& node, Bytes mad)
{
    m_driver->receive(node, {std::move(mad), node.home().smLid, node.home().lid});
}

} // namespace heddle::labd
