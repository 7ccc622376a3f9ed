// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/sweep.h"

#include "fabric/text.h"
#include "protocol/smp.h"
#include "wire/ib/smp.h"

#include <QCoreApplication>
#include <bitset>

namespace heddle::protocol {
namespace {

// Omni-Path numbers these attributes as InfiniBand does.
namespace ib = wire::ib;

class Sweep {
    Q_DECLARE_TR_FUNCTIONS(Sweep)

public:
    Sweep(Session& session, Survey survey)
        : m_session(session), m_dialect(session.dialect()), m_local{session.port().nodeGuid, session.port().number},
          m_survey(std::move(survey)), m_tried(m_survey.nodes.size())
    {
        m_index.reserve(m_survey.nodes.size());
        for (std::size_t i = 0; i < m_survey.nodes.size(); ++i)
            m_index.emplace(m_survey.nodes[i].guid, i);
    }

    Task<Survey> run()
    {
        markDoubts();
        for (std::vector<Question> questions = plan(); !questions.empty(); questions = plan()) {
            const std::vector<Reply> replies = co_await askCarefully(m_session, std::exchange(m_requests, {}));
            for (std::size_t i = 0; i < questions.size(); ++i)
                take(questions[i], replies[i]);
        }
        if (m_disconnected)
            prune();
        co_return std::move(m_survey);
    }

private:
    struct Question {
        std::uint16_t attribute;
        PortRef about; // NodeInfo asks what lies beyond this port
    };

    // Each thing is asked once, so a sweep ends whatever the fabric answers.
    struct Tried {
        std::bitset<256> read;
        std::bitset<256> probed;
        std::bitset<256> cabled;
        bool described = false;
        bool isNew = false;
        bool blamed = false;
    };

    Node* find(Guid guid)
    {
        const auto found = m_index.find(guid);
        return found == m_index.end() ? nullptr : &m_survey.nodes[found->second];
    }

    Port* find(PortRef ref)
    {
        Node* node = find(ref.node);
        return node && ref.port < node->ports.size() ? &node->ports[ref.port] : nullptr;
    }

    Tried& tried(const Node& node) { return m_tried[&node - m_survey.nodes.data()]; }

    Routes routes()
    {
        return {m_survey.nodes, m_local, [this](Guid guid) { return find(guid); }};
    }

    bool mayAskAbout(const Node& node, PortNumber port) const
    {
        return mayAsk(m_session, node.ports[node.isSwitch() ? 0 : port]);
    }

    void markDoubts()
    {
        if (m_survey.doubts.empty())
            return;
        const Routes before = routes();
        const auto doubt = [this](PortRef ref) {
            if (Port* port = find(ref); port && mayAskAbout(*find(ref.node), ref.port))
                port->state = PortState::Unknown;
        };
        for (const PortRef ref : std::exchange(m_survey.doubts, {})) {
            Node* node = find(ref.node);
            if (!node || ref.port != 0) {
                doubt(ref);
                continue;
            }
            // The link that changed may be the one that we reach the node by.
            doubt(before.lastHop(*node));
            for (const Port& port : node->ports) {
                if (node->isSwitch() || port.guid)
                    doubt({node->guid, port.number});
            }
            tried(*node).isNew = true;
        }
    }

    std::vector<Question> plan()
    {
        std::vector<Question> questions;
        const auto add = [&](std::uint16_t attribute, PortRef about, Route route, Guid keyHolder,
                             std::uint32_t modifier = 0) {
            questions.push_back({attribute, about});
            m_requests.push_back(
                m_dialect.smp({attribute, modifier, Lid(), std::move(route), m_session.keys().of(keyHolder)}));
        };
        if (!find(m_local.node)) {
            if (!std::exchange(m_askedSelf, true))
                add(ib::nodeInfo::layout.id, {}, {}, m_session.port().guid);
            return questions;
        }
        // What lies beyond a port has no known GUID, so only a key for all ports can open it.
        const bool mayProbe =
            m_session.keys().of(Guid()) != 0 || std::ranges::all_of(m_survey.nodes, [](const Node& node) {
                return node.ports[0].keyProtection < 2 && node.ports[1].keyProtection < 2;
            });
        std::optional<Routes> known;
        for (const Node& node : m_survey.nodes) {
            Tried& done = tried(node);
            for (const Port& port : node.ports) {
                const PortRef ref{node.guid, port.number};
                const bool forwards = (node.isSwitch() && port.number != 0) || (!node.isSwitch() && ref == m_local);
                const bool read =
                    port.state == PortState::Unknown && !done.read[port.number] && (node.isSwitch() || port.guid);
                const bool probe = forwards && port.isUp() && !port.peer && !done.probed[port.number] && mayProbe;
                if ((!read && !probe) || !mayAskAbout(node, port.number))
                    continue;
                auto route = (known ? *known : known.emplace(routes())).to(node, port.number);
                if (!route)
                    continue;
                const Guid owner = node.ports[node.isSwitch() ? 0 : port.number].guid;
                if (read && done.isNew && !std::exchange(done.described, true)) {
                    add(ib::nodeDescription::layout.id, ref, *route, owner);
                    if (node.isSwitch())
                        add(ib::switchInfo::layout.id, ref, *route, owner);
                }
                if (read) {
                    done.read.set(port.number);
                    add(ib::portInfo::layout.id, ref, std::move(*route), owner,
                        m_dialect.portInfoModifier(port.number));
                } else if (route->size() < longestRoute && mayAsk(m_session, Port())) {
                    done.probed.set(port.number);
                    route->push_back(port.number);
                    add(ib::nodeInfo::layout.id, ref, std::move(*route), Guid());
                }
            }
        }
        return questions;
    }

    void take(const Question& question, const Reply& reply)
    {
        const ByteView data = smpData(m_session, reply);
        Node* node = find(question.about.node);
        bool good = !data.empty();
        if (good && question.attribute == ib::nodeInfo::layout.id) {
            good = takeNode(question.about, data);
        } else if (good && question.attribute == ib::nodeDescription::layout.id) {
            node->description = QString::fromUtf8(QByteArrayView(wire::getText(data, ib::nodeDescription::text)));
        } else if (good && question.attribute == ib::switchInfo::layout.id) {
            good = m_dialect.readSwitchInfo(*node, data);
        } else if (good) {
            Port& port = node->ports[question.about.port];
            good = takePort(*node, port, data);
        }
        if (!good)
            blame(question, reply);
    }

    bool takePort(Node& node, Port& port, ByteView data)
    {
        const PortState before = port.state;
        if (!m_dialect.readPortInfo(node, port, data))
            return false;
        if (!port.isUp())
            disconnect(port);
        else if (tried(node).isNew && port.guid && before == PortState::Unknown && m_found.erase(node.guid))
            m_survey.newActiveNodes += port.state == PortState::Active && port.lid;
        return true;
    }

    bool takeNode(PortRef from, ByteView data)
    {
        auto identity = m_dialect.readNodeInfo(data);
        if (!identity || (from ? identity->arrival == 0 : identity->node.guid != m_local.node))
            return false;
        const PortRef arrival{identity->node.guid, identity->arrival};
        Node* node = find(arrival.node);
        if (!node) {
            m_index.emplace(arrival.node, m_survey.nodes.size());
            m_found.insert(arrival.node);
            m_tried.push_back({.isNew = true});
            node = &m_survey.nodes.emplace_back(std::move(identity->node));
        } else if (const Port* far = node->port(arrival.port);
                   node->type != identity->node.type || node->ports.size() != identity->node.ports.size() ||
                   (far->peer && far->peer != from && tried(*node).cabled[arrival.port]) || arrival == from) {
            m_survey.findings.push_back({Severity::Error, "duplicate-guid",
                                         tr("The node on %1 has the GUID %2, which %3 has too.")
                                             .arg(nameOf(from), text(arrival.node), node->description.trimmed()),
                                         from});
            return true;
        }
        node->ports[node->isSwitch() ? 0 : arrival.port].guid = identity->portGuid;
        if (!from)
            return true;
        Port& far = node->ports[arrival.port];
        if (far.peer && far.peer != from)
            disconnect(far); // recabled
        if (!far.isUp() || !node->isSwitch())
            far.state = PortState::Unknown;
        if (far.peer != from)
            tried(*node).read.reset(arrival.port);
        far.peer = from;
        find(from)->peer = arrival;
        tried(*node).cabled.set(arrival.port);
        tried(*find(from.node)).cabled.set(from.port);
        return true;
    }

    void disconnect(Port& port)
    {
        Port* far = find(port.peer);
        port.peer = {};
        if (!far)
            return;
        far->peer = {};
        far->state = PortState::Unknown;
        m_disconnected = true;
    }

    QString nameOf(PortRef ref)
    {
        const Node* node = find(ref.node);
        const QString description = node ? node->description.trimmed() : QString();
        return tr("%1 port %2").arg(description.isEmpty() ? text(ref.node) : description, QString::number(ref.port));
    }

    void blame(const Question& question, const Reply& reply)
    {
        const auto note = [&](const char* kind, const QString& message, Subject subject) {
            m_survey.findings.push_back({Severity::Warning, kind, message, subject});
        };
        const bool beyond = question.attribute == ib::nodeInfo::layout.id;
        if (reply.outcome == Reply::Outcome::NotSent || reply.outcome == Reply::Outcome::Refused || !question.about) {
            if (!std::exchange(m_stopped, true))
                note("sweep-stopped",
                     reply.outcome == Reply::Outcome::Refused
                         ? tr("This port may not send subnet management packets, so only the SA's view is shown.")
                         : tr("The ports that were tried did not answer, so the others were left alone. A missing or "
                              "wrong M_Key is one possible cause."),
                     {});
        } else if (beyond || !std::exchange(tried(*find(question.about.node)).blamed, true)) {
            const Port* port = find(question.about);
            const PortRef neighbour = beyond || !port->peer ? question.about : port->peer;
            const QString who = beyond || (port->peer && !find(question.about.node)->isSwitch())
                                    ? tr("The node on %1").arg(nameOf(neighbour))
                                    : nameOf(question.about);
            note("silent-node",
                 reply.outcome == Reply::Outcome::Timeout
                     ? tr("%1 does not answer. It may be starting, hung or protected by an M_Key.").arg(who)
                     : tr("%1 gives answers that make no sense.").arg(who),
                 question.about);
        }
    }

    void prune()
    {
        std::unordered_set<Guid> connected{m_local.node};
        for (std::vector<const Node*> queue{find(m_local.node)}; !queue.empty();) {
            const Node& node = *queue.back();
            queue.pop_back();
            for (const Port& port : node.ports) {
                const Node* far = node.isSwitch() || port.number == m_local.port ? find(port.peer.node) : nullptr;
                if (far && connected.insert(far->guid).second && far->isSwitch())
                    queue.push_back(far);
            }
        }
        std::erase_if(m_survey.nodes, [&](const Node& node) { return !connected.contains(node.guid); });
        for (Node& node : m_survey.nodes) {
            for (Port& port : node.ports) {
                if (!node.isSwitch() && !connected.contains(port.peer.node) &&
                    PortRef{node.guid, port.number} != m_local)
                    port = {.number = port.number};
            }
        }
    }

    Session& m_session;
    const Dialect& m_dialect;
    PortRef m_local;
    Survey m_survey;
    std::vector<Tried> m_tried; // beside m_survey.nodes
    std::unordered_map<Guid, std::size_t> m_index;
    std::unordered_set<Guid> m_found;
    std::vector<Request> m_requests;
    bool m_askedSelf = false;
    bool m_disconnected = false;
    bool m_stopped = false;
};

} // namespace

Task<Survey> sweep(Session& session, Survey survey)
{
    Sweep state(session, std::move(survey));
    co_return co_await state.run();
}

} // namespace heddle::protocol
