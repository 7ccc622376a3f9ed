// SPDX-License-Identifier: GPL-3.0-or-later
#include "lab/lab.h"

#include "app/labport/protocol.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

namespace heddle::lab {
namespace {

tl::unexpected<Error> refuse(const QString& sentence)
{
    return fail(sentence.toStdString());
}

// One line of JSON each way.
Result<QJsonObject> converse(int fd, const QJsonObject& request, const std::atomic<bool>* cancelled = nullptr)
{
    const auto ended = [] { return refuse(Lab::tr("The lab has ended.")); };
    for (QByteArray rest = QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n'; !rest.isEmpty();) {
        const ssize_t count = send(fd, rest.constData(), rest.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return ended();
        rest.remove(0, std::max<ssize_t>(count, 0));
    }
    QByteArray line;
    while (!line.endsWith('\n')) {
        if (cancelled && *cancelled)
            return fail(Error::Kind::Cancelled);
        pollfd wanted{.fd = fd, .events = POLLIN};
        if (poll(&wanted, 1, cancelled ? 20 : -1) <= 0)
            continue;
        char buffer[16384];
        const ssize_t count = recv(fd, buffer, sizeof buffer, 0);
        if (count <= 0)
            return ended();
        line.append(buffer, count);
    }
    QJsonObject reply = QJsonDocument::fromJson(line).object();
    if (reply.contains("error"))
        return refuse(reply["error"].toString());
    return reply;
}

NodeSummary nodeFromJson(const QJsonObject& json)
{
    NodeSummary node{.name = json["name"].toString(),
                     .isSwitch = json["isSwitch"].toBool(),
                     .guid = Guid(json["guid"].toString().toULongLong(nullptr, 0)),
                     .portGuid = Guid(json["portGuid"].toString().toULongLong(nullptr, 0)),
                     .lid = Lid(json["lid"].toInt())};
    for (const auto& entry : json["cables"].toArray()) {
        const QJsonArray cable = entry.toArray();
        node.cables.push_back({static_cast<PortNumber>(cable[0].toInt()), cable[1].toString(),
                               static_cast<PortNumber>(cable[2].toInt()), cable[3].toBool()});
    }
    return node;
}

QJsonObject membership(const QString& node, Gid mgid, int joinState)
{
    return {{"node", node}, {"mgid", QString::fromStdString(toString(mgid))}, {"joinState", joinState}};
}

} // namespace

std::uint64_t Statistics::count(int managementClass, int method) const
{
    const auto found = sent.find({managementClass, method});
    return found == sent.end() ? 0 : found->second;
}

Result<std::unique_ptr<Lab>> Lab::start(const Options& options)
{
    QByteArray program = QFile::encodeName(findCompanion("heddle-lab"));
    if (program.isEmpty())
        return refuse(tr("The lab is not installed. Install the package heddle-lab."));
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return fail(Error::Kind::System, "socketpair", errno);
    std::unique_ptr<Lab> lab(new Lab);
    lab->m_lifeline = Descriptor(ends[0]);
    {
        // A QProcess would tie the lab to the calling thread.
        const Descriptor theirs(ends[1]);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDIN_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
        char* arguments[] = {program.data(), nullptr};
        const int error = posix_spawn(&lab->m_supervisor, program.constData(), &actions, nullptr, arguments, environ);
        posix_spawn_file_actions_destroy(&actions);
        if (error != 0)
            return fail(Error::Kind::System, program.toStdString(), error);
    }
    const auto description = converse(lab->m_lifeline.get(), toJson(options), options.cancelled);
    if (!description)
        return fail(description.error());
    lab->adopt(*description);
    return lab;
}

Result<std::unique_ptr<Lab>> Lab::attach(const QString& folder)
{
    std::unique_ptr<Lab> lab(new Lab);
    lab->m_folder = folder.isEmpty() ? qEnvironmentVariable(labport::folderVariable) : folder;
    if (lab->m_folder.isEmpty())
        return refuse(tr("There is no lab here. Run this under \"heddlectl lab run\"."));
    const auto description = lab->ask("status");
    if (!description)
        return fail(description.error());
    lab->adopt(*description);
    return lab;
}

Lab::~Lab()
{
    if (m_supervisor == 0)
        return;
    end();
    int status = 0;
    while (waitpid(m_supervisor, &status, 0) < 0 && errno == EINTR) {
    }
    if (WIFSIGNALED(status) && !m_folder.isEmpty())
        QDir(m_folder).removeRecursively();
}

void Lab::end() const
{
    shutdown(m_lifeline.get(), SHUT_RDWR);
}

void Lab::adopt(const QJsonObject& description)
{
    m_folder = description["folder"].toString();
    m_host = description["host"].toString();
    m_notes = description["notes"].toVariant().toStringList();
    m_type = description["omniPath"].toBool() ? FabricType::OmniPath : FabricType::InfiniBand;
}

// Each call has a connection of its own, so threads share nothing.
Result<QJsonObject> Lab::ask(const char* action, QJsonObject arguments) const
{
    const Descriptor connection(labport::socketIn(QFile::encodeName(m_folder), labport::controlSocket, ::connect));
    arguments["action"] = action;
    return converse(connection.get(), arguments);
}

Result<> Lab::act(const char* action, QJsonObject arguments) const
{
    return ask(action, std::move(arguments)).map([](const QJsonObject&) {});
}

Result<QProcessEnvironment> Lab::tryEnvironment(const QString& host) const
{
    return ask("enter", {{"node", host.isEmpty() ? m_host : host}}).map([](const QJsonObject& variables) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (auto it = variables.begin(); it != variables.end(); ++it)
            environment.insert(it.key(), it.value().toString());
        // The diagnostics need no root here, but Debian keeps them off an ordinary user's PATH.
        if (const QString path = environment.value("PATH", "/usr/bin:/bin"); !path.split(u':').contains("/usr/sbin"))
            environment.insert("PATH", path + ":/usr/sbin");
        return environment;
    });
}

QProcessEnvironment Lab::environment(const QString& host) const
{
    if (auto environment = tryEnvironment(host))
        return *environment;
    // The library with no node shows no adapter. Without it, the child would find the real ones.
    QProcessEnvironment nowhere = QProcessEnvironment::systemEnvironment();
    nowhere.insert("LD_PRELOAD", findCompanion(labport::libraryName));
    nowhere.remove(labport::nodeVariable);
    return nowhere;
}

qint64 Lab::managerPid() const
{
    return ask("status").value_or(QJsonObject()).value("managerPid").toInteger();
}

Result<std::vector<NodeSummary>> Lab::nodes() const
{
    return ask("nodes").map([](const QJsonObject& reply) {
        std::vector<NodeSummary> nodes;
        for (const auto& node : reply["nodes"].toArray())
            nodes.push_back(nodeFromJson(node.toObject()));
        return nodes;
    });
}

Result<NodeSummary> Lab::node(const QString& name) const
{
    return ask("node", {{"node", name}}).map(nodeFromJson);
}

Result<> Lab::unplug(const QString& node, int port) const
{
    return act("plug", {{"node", node}, {"port", port}, {"plugged", false}});
}

Result<> Lab::replug(const QString& node, int port) const
{
    return act("plug", {{"node", node}, {"port", port}, {"plugged", true}});
}

Result<> Lab::settle() const
{
    return act("settle");
}

Result<> Lab::flap(const QString& node, int port, int times) const
{
    Result<> result;
    for (int change = 0; result && change / 2 < times; ++change)
        result = (change % 2 == 0 ? unplug(node, port) : replug(node, port)).and_then([this] { return settle(); });
    return result;
}

Result<> Lab::join(const QString& node, Gid mgid, int joinState) const
{
    return act("join", membership(node, mgid, joinState));
}

Result<> Lab::leave(const QString& node, Gid mgid, int joinState) const
{
    return act("leave", membership(node, mgid, joinState));
}

Result<> Lab::reloadManager() const
{
    return act("reload");
}

Result<> Lab::restartManager() const
{
    return act("restart");
}

Result<> Lab::killManager() const
{
    return act("kill");
}

Result<> Lab::setDescription(const QString& node, const QByteArray& description) const
{
    return act("describe", {{"node", node}, {"bytes", QString(description.toHex())}});
}

Result<> Lab::mute(const QString& node, bool muted, bool toManager) const
{
    return act("mute", {{"node", node}, {"muted", muted}, {"toManager", toManager}});
}

Result<> Lab::loseMads(double share) const
{
    return act("lose", {{"share", share}});
}

Result<> Lab::setCounter(const QString& node, int port, const QString& counter, std::uint64_t value,
                         double perSecond) const
{
    return act("counter", {{"node", node},
                           {"port", port},
                           {"counter", counter},
                           {"value", QString::number(value)},
                           {"perSecond", perSecond}});
}

Result<> Lab::setLoad(const QString& node, int port, double bytesPerSecond) const
{
    return act("load", {{"node", node}, {"port", port}, {"perSecond", bytesPerSecond}});
}

Result<> Lab::inject(const QString& node, ByteView mad, int count) const
{
    const QByteArray bytes(reinterpret_cast<const char*>(mad.data()), std::ssize(mad));
    return act("inject", {{"node", node}, {"bytes", QString(bytes.toHex())}, {"count", count}});
}

Result<> Lab::sendReports(const QString& node, int trap, int count, const QString& about) const
{
    return act("report", {{"node", node}, {"trap", trap}, {"count", count}, {"about", about}});
}

Result<> Lab::raiseTrap(const QString& node, int trap, int port, int count) const
{
    return act("trap", {{"node", node}, {"trap", trap}, {"port", port}, {"count", count}});
}

Result<Statistics> Lab::statistics() const
{
    return ask("statistics").map([](const QJsonObject& reply) {
        Statistics statistics;
        statistics.mKeyViolations = reply["mKeyViolations"].toInteger();
        statistics.pKeyMismatches = reply["pKeyMismatches"].toInteger();
        for (const auto& entry : reply["sent"].toArray()) {
            const QJsonArray row = entry.toArray();
            statistics.sent[{row[0].toInt(), row[1].toInt()}] = row[2].toInteger();
        }
        return statistics;
    });
}

Result<> Lab::resetStatistics() const
{
    return act("reset");
}

} // namespace heddle::lab
