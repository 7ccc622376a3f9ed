// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/remote.h"

#include "deploy/sshhost.h"
#include "engine/agent.h"
#include "fabric/text.h"
#include "present/words.h"

#include <QProcess>

namespace heddle::worker {
namespace {

struct RemoteAgent {
    Q_DECLARE_TR_FUNCTIONS(RemoteAgent)
};

deploy::Remote remoteOf(const Target& target, const QString& host)
{
    return {host, target.sudo, target.sshConfig};
}

QStringList agentWords(const Target& target)
{
    QStringList words{target.agent.isEmpty() ? "heddle-agent" : target.agent};
    // The login shell starts in the home folder, and would not expand a quoted tilde.
    if (words.front().startsWith(u"~/"))
        words.front().replace(0, 1, u'.');
    if (!target.adapter.isEmpty())
        words << "-C" << target.adapter;
    if (target.port)
        words << "-P" << QString::number(target.port);
    return words;
}

Error explain(const Target& target, const Error& error)
{
    using Kind = Error::Kind;
    const QString said = QString::fromStdString(error.subject);
    const bool gone = error.kind == Kind::AgentGone;
    QString sentence;
    // The shell's statuses, and sudo's and csh's words.
    if (gone && (error.code == 126 || error.code == 127 || said.contains(u"command not found", Qt::CaseInsensitive)))
        sentence = RemoteAgent::tr("%1 cannot be run on %2. Install the package heddle-agent %3 there, or build it "
                                   "from Heddle's source, and name its path in the profile if it is not on the PATH.")
                       .arg(agentWords(target).front(), target.host, HEDDLE_VERSION);
    else if (error.kind == Kind::AgentVersion || error.kind == Kind::Malformed ||
             (gone && said.contains(u"usage: heddle-agent")))
        sentence = RemoteAgent::tr("The heddle-agent on %1 is from another release. Install heddle-agent %2 there.")
                       .arg(target.host, HEDDLE_VERSION);
    else if (gone || error.kind == Kind::Timeout)
        return deploy::sshFailure(remoteOf(target, target.host), error.code, gone ? error.subject : std::string());
    else if (error.kind == Kind::NoPermission)
        sentence = RemoteAgent::tr("Your user on %1 may not open %2. Turn sudo on in the profile, or have a udev rule "
                                   "give your group access there.")
                       .arg(target.host, said);
    else
        sentence = RemoteAgent::tr("On %1: %2").arg(target.host, present::sentence(error));
    return fail(sentence).value();
}

class RemoteChannel final : public engine::Channel {
public:
    RemoteChannel(Target target, std::unique_ptr<Channel> agent)
        : m_target(std::move(target)), m_agent(std::move(agent))
    {
    }

    void post(engine::Command command) override { m_agent->post(std::move(command)); }
    int descriptor() const override { return m_agent->descriptor(); }

    std::vector<engine::Event> pump() override
    {
        std::vector<engine::Event> events = m_agent->pump();
        if (auto* lost = events.empty() ? nullptr : std::get_if<engine::Lost>(&events.back()))
            lost->error = explain(m_target, lost->error);
        return events;
    }

private:
    Target m_target;
    std::unique_ptr<Channel> m_agent;
};

} // namespace

deploy::Hosts hostsOf(const Target& target)
{
    const bool remote = target.kind == Target::Kind::Remote;
    deploy::Hosts hosts{remote ? deploy::makeSshHost(remoteOf(target, target.host)) : deploy::makeLocalHost()};
    QStringList names = target.managerHosts;
    names.removeDuplicates();
    // Named among the managers' hosts, the port's own is held to have their files.
    for (const QString& name : names)
        hosts.push_back(remote && name == target.host ? hosts.front() : deploy::makeSshHost(remoteOf(target, name)));
    return hosts;
}

Result<std::unique_ptr<engine::Channel>> openRemoteChannel(const Target& target)
{
    const auto command = deploy::sshCommand(remoteOf(target, target.host),
                                            agentWords(target) << "-o" << QString::number(target.smpWindow));
    if (!command)
        return fail(command.error());
    auto agent = engine::spawnAgent(*command, Child::ownEnvironment(), target.live);
    if (!agent)
        return fail(deploy::sshMissing());
    return std::make_unique<RemoteChannel>(target, std::move(*agent));
}

Result<int> countActivePorts(const Target& target)
{
    if (target.kind != Target::Kind::Remote)
        return static_cast<int>(port::activePorts({target.adapter.toStdString(), target.port}).size());
    const auto command = deploy::sshCommand(remoteOf(target, target.host), agentWords(target) << "-l");
    if (!command)
        return fail(command.error());
    QStringList words;
    std::ranges::transform(*command, std::back_inserter(words), &QString::fromStdString);
    QProcess ssh;
    ssh.start(words.front(), words.mid(1));
    ssh.closeWriteChannel();
    if (!ssh.waitForStarted())
        return fail(deploy::sshMissing());
    if (!ssh.waitForFinished(60'000) || ssh.exitCode() != 0)
        return fail(
            explain(target, {Error::Kind::AgentGone, ssh.readAllStandardError().toStdString(), ssh.exitCode()}));
    return static_cast<int>(ssh.readAllStandardOutput().count(" is active\n"));
}

} // namespace heddle::worker
