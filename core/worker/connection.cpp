// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/connection.h"

#include "engine/agent.h"
#include "engine/engine.h"
#include "fabric/files.h"
#include "fabric/text.h"
#include "present/words.h"
#include "protocol/waiting.h"
#include "worker/profiles.h"
#include "worker/remote.h"

namespace heddle::worker {
namespace {

using protocol::Task;

struct Prepared {
    protocol::Keys keys;
    NodeNames names;
    std::shared_ptr<lab::Lab> lab;
};

Result<protocol::Keys> readKeyFile(const QString& path)
{
    if (path.isEmpty())
        return {};
    return readFile(path, 16 << 20).and_then([&](const QByteArray& bytes) {
        return parseKeys(bytes).map_error([&](const Error& error) { return inFile(path, error); });
    });
}

// Everything that blocks.
Result<Prepared> prepare(const Target& target, std::shared_ptr<lab::Lab> running, const std::atomic<bool>& closing)
{
    if (const Result<> named = checkHosts(target); !named)
        return fail(named.error());
    const auto management = readKeyFile(target.mKeyFile);
    const auto sa = readKeyFile(target.saKeyFile);
    const auto names = readNodeNames(target.nodeNameMap);
    if (!management || !sa || !names)
        return fail(!management ? management.error() : !sa ? sa.error() : names.error());
    Prepared prepared{*management, *names, std::move(running)};
    prepared.keys.sa = sa->management;

    const bool inLab = target.kind == Target::Kind::Lab ||
                       (target.kind == Target::Kind::Port && qEnvironmentVariableIsSet("HEDDLE_LAB"));
    if (inLab && !prepared.lab) {
        auto started = target.kind == Target::Kind::Lab && target.labFolder.isEmpty()
                           ? lab::Lab::start({.preset = target.preset,
                                              .topologyFile = target.file,
                                              .host = target.labHost,
                                              .cancelled = &closing})
                           : lab::Lab::attach(target.labFolder);
        if (!started)
            return fail(started.error());
        prepared.lab = std::move(*started);
    }
    return prepared;
}

Result<std::unique_ptr<engine::Channel>> openChannel(const Target& target, const lab::Lab* lab)
{
    if (target.kind == Target::Kind::Port)
        return engine::Engine::open({target.adapter.toStdString(), target.port}, {.smpWindow = target.smpWindow});
    if (target.kind == Target::Kind::Remote)
        return openRemoteChannel(target);
    const QString agent = lab::findCompanion("heddle-agent");
    if (agent.isEmpty())
        return fail(Connection::tr("The lab needs heddle-agent, which is not installed."));
    return lab->tryEnvironment(target.labHost).and_then([&](const QProcessEnvironment& variables) {
        std::vector<std::string> environment;
        for (const QString& variable : variables.toStringList())
            environment.push_back(variable.toStdString());
        return engine::spawnAgent({agent.toStdString(), "-o", std::to_string(target.smpWindow)}, environment);
    });
}

} // namespace

Connection::Connection(Target target) : m_target(std::move(target)), m_hosts(hostsOf(m_target)), m_host(m_hosts.front())
{
}

Connection::~Connection()
{
    *m_closing = true;
    for (const auto& host : m_hosts)
        host->abandon();
}

Task<Result<>> Connection::open()
{
    const auto work = [target = m_target, lab = m_lab, closing = m_closing] { return prepare(target, lab, *closing); };
    auto prepared = co_await protocol::offThread(work);
    if (!prepared)
        co_return fail(prepared.error());
    m_lab = prepared->lab;
    m_session.keys() = m_givenKeys = prepared->keys;
    m_session.nodeNames() = prepared->names;
    auto channel = openChannel(m_target, m_lab.get());
    if (!channel)
        co_return fail(channel.error());
    // Logging in takes ten round trips, so the hosts for the files are called while the agent's is.
    std::vector<Task<QString>> logins;
    for (const auto& host : m_hosts)
        logins.push_back(protocol::offThread([host] { return host->lab(); }));
    const auto attaching = m_session.attach(std::move(*channel));
    const Result<> attached = co_await attaching;
    if (attached)
        m_remoteLab = co_await logins.front();
    co_return attached;
}

deploy::Search Connection::search(const std::vector<Manager>& managers) const
{
    deploy::Search search{
        .type = m_session.port().type, .lab = m_lab ? m_lab->folder() : m_remoteLab, .pid = m_target.managerPid};
    for (const Manager& manager : managers)
        search.ports.push_back(manager.port);
    return search;
}

Task<protocol::Contact> Connection::contact()
{
    protocol::Keys& keys = m_session.keys();
    keys.sa = m_givenKeys.sa; // a new master may have another
    protocol::Contact contact = co_await protocol::reachSa(m_session);
    const auto work = [hosts = m_hosts, wanted = search(contact.managers), read = m_target.managerKeys] {
        auto found = deploy::findMainSeat(hosts, wanted);
        const auto theirs =
            found && read ? deploy::readKeys(*found->host, found->manager).value_or(deploy::Keys()) : deploy::Keys();
        return std::pair(std::move(found), theirs);
    };
    const auto found = co_await protocol::offThread(work);
    m_installation = found.first.map([](const deploy::Seat& seat) { return seat.manager; });
    if (!found.first)
        co_return contact;
    m_host = found.first->host;
    if (m_target.mKeyFile.isEmpty()) {
        keys.perPort = found.second.portKeys;
        // Where ports have keys of their own, the option's value would be a guess for any other port.
        const auto isCommon = [&](const auto& entry) { return entry.second == found.second.mKey; };
        keys.management = std::ranges::all_of(keys.perPort, isCommon) ? found.second.mKey : 0;
    }
    if (m_target.saKeyFile.isEmpty() && found.second.saKey && contact.saAnswers) {
        // The file may have changed since the manager read it, so try the key before relying on it.
        keys.sa = found.second.saKey;
        contact = co_await protocol::reachSa(m_session);
    }
    co_return contact;
}

Result<protocol::Keys> parseKeys(const QByteArray& bytes)
{
    protocol::Keys keys;
    int number = 0;
    bool single = false;
    for (const QString& line : linesOf(bytes)) {
        ++number;
        const QStringList words = line.section(u'#', 0, 0).simplified().split(u' ', Qt::SkipEmptyParts);
        if (words.isEmpty())
            continue;
        // Sixteen bare digits could be decimal or hexadecimal, and a wrong key raises alarms.
        const bool ambiguous = words.last().size() == 16 && !words.last().startsWith(u"0x", Qt::CaseInsensitive);
        const auto key = ambiguous ? std::nullopt : parseNumber(words.last().toStdString());
        const auto port = words.size() == 2 ? parseGuid(words.first().toStdString()) : std::nullopt;
        if (!key || (words.size() > 1 && !port) || (!port && std::exchange(single, true)))
            return fail(Connection::tr("Line %1: expected one key in hexadecimal after 0x, or a port GUID and its key.")
                            .arg(number));
        (port ? keys.perPort[*port] : keys.management) = *key;
    }
    if (!single && keys.perPort.empty())
        return fail(Connection::tr("The file holds no key."));
    return keys;
}

std::vector<PortOffer> offerPorts()
{
    std::vector<PortOffer> offers;
    for (const port::LocalPort& each : port::listPorts()) {
        const auto opened = port::choosePort({each}, {}).and_then(port::openUmad);
        const QString noManager =
            Connection::tr("No subnet manager has brought this port up. Heddle can still sweep the fabric.");
        offers.push_back({QString::fromStdString(each.adapter), each.number, each.type, each.guid,
                          static_cast<PortState>(std::min<int>(each.state, 4)), opened.has_value(),
                          !opened           ? present::sentence(opened.error())
                          : each.isActive() ? QString()
                                            : noManager});
    }
    return offers;
}

} // namespace heddle::worker
