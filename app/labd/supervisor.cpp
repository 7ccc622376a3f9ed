// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/supervisor.h"

#include "app/labd/ib/medium.h"
#include "app/labd/opa/medium.h"
#include "app/labd/services.h"
#include "lab/lab.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <dlfcn.h>

namespace heddle::labd {
namespace {

QString sentence(const Error& error)
{
    const QString subject = QString::fromStdString(error.subject);
    return error.kind == Error::Kind::System ? subject + ": " + qt_error_string(error.code) : subject;
}

// The loader only warns of a preload library that it cannot load, and runs the program on the real adapter.
Result<QString> provideLibrary(const QString& folder)
{
    QString original = lab::findCompanion(labport::libraryName);
    if (original.isEmpty())
        return fail(Words::tr("The lab needs %1, which is missing.").arg(labport::libraryName));
    void* loaded = dlopen(QFile::encodeName(original), RTLD_NOW | RTLD_LOCAL);
    if (!loaded)
        return fail(Words::tr("The lab's library cannot be loaded: %1").arg(dlerror()));
    dlclose(loaded);
    // LD_PRELOAD has no way to quote these.
    if (!original.contains(' ') && !original.contains(':'))
        return original;
    QString link = folder + '/' + labport::libraryName;
    if (!QFile::link(original, link))
        return fail(Error::Kind::System, link.toStdString(), errno);
    return link;
}

} // namespace

void serveJson(const std::shared_ptr<Stream>& stream,
               std::function<void(const QJsonObject&, const Supervisor::Respond&)> handler,
               std::function<void()> closed)
{
    const Supervisor::Respond respond = [weak = std::weak_ptr(stream)](const Supervisor::Answer& answer) {
        const QJsonObject json = answer ? *answer : QJsonObject{{"error", sentence(answer.error())}};
        const QByteArray line = QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
        if (const auto open = weak.lock())
            open->write(line.constData(), line.size());
    };
    stream->read(
        [respond, handler = std::move(handler)](ByteView input) -> std::size_t {
            const auto end = std::ranges::find(input, '\n');
            if (end == input.end())
                return 0;
            const QByteArray line(reinterpret_cast<const char*>(input.data()), end - input.begin());
            handler(QJsonDocument::fromJson(line).object(), respond);
            return line.size() + 1;
        },
        // The stream owns itself until it closes.
        [stream, closed = std::move(closed)] { closed(); });
}

Result<> Supervisor::prepare(const lab::Options& options)
{
    const auto library = provideLibrary(m_folder);
    if (!library)
        return fail(library.error());
    m_library = *library;
    if (auto built = build(m_scenario, options, m_folder); !built)
        return built;
    Network& network = m_scenario.network;
    m_sysfs.emplace(m_folder, network.type);
    const bool omniPath = network.type == FabricType::OmniPath;
    if (omniPath)
        m_medium = std::make_unique<opa::OmniPath>(m_loop, network);
    else
        m_medium = std::make_unique<ib::InfiniBand>(m_loop, network, options);
    auto plans = omniPath ? opa::planOpaFm(m_scenario, m_folder) : ib::planOpenSm(m_scenario, options, m_folder);
    if (!plans)
        return fail(plans.error());
    m_medium->portChanged = [this](Port& port) { portChanged(port); };
    m_driver.emplace(m_loop, network, *m_medium);
    playConnectionManagers(*m_driver);
    m_groups.emplace(*m_driver, std::move(m_scenario.memberships));

    if (const auto host = environmentOf(*m_scenario.host); !host)
        return fail(host.error());
    for (ManagerPlan& plan : *plans) {
        const auto variables = environmentOf(*plan.node);
        if (!variables)
            return fail(variables.error());
        for (auto it = variables->begin(); it != variables->end(); ++it)
            plan.command.environment << it.key() + '=' + it.value().toString();
        plan.command.environment << labport::managerVariable + QString("=1");
        plan.command.readable << m_library;
        m_managers.emplace_back(m_loop, std::move(plan), [this](Manager& manager) { managerChanged(manager); });
    }
    return listenForClients();
}

Result<> Supervisor::listenForClients()
{
    const QByteArray folder = QFile::encodeName(m_folder);
    m_deviceSocket = listen(m_loop, folder, labport::deviceSocket, [this](const std::shared_ptr<Stream>& stream) {
        m_driver->accept(stream, std::ranges::any_of(m_managers, [&](const Manager& manager) {
                             return manager.process().pid() == stream->peer();
                         }));
    });
    m_controlSocket = listen(m_loop, folder, labport::controlSocket, [this](const std::shared_ptr<Stream>& stream) {
        serveJson(
            stream, [this](const QJsonObject& request, const Respond& respond) { perform(request, respond); }, [] {});
    });
    if (!m_deviceSocket || !m_controlSocket)
        return fail(Error::Kind::System, m_folder.toStdString(), errno);
    return {};
}

void Supervisor::start(const lab::Options& options, const Respond& respond)
{
    const auto started = prepare(options).and_then([this] {
        return m_medium->start(m_folder, [this] {
            if (const auto running = startManagers(); !running)
                m_failure = running.error();
        });
    });
    if (started)
        whenSettled(true, respond);
    else
        respond(fail(started.error()));
}

Result<QJsonObject> Supervisor::environmentOf(Node& node)
{
    if (!node.canRunPrograms())
        return fail(Words::tr("Programs run only on adapters with a cable in port 1, and %1 is none.").arg(node.name));
    return m_sysfs->expose(node).map([&] {
        return QJsonObject{{"LD_PRELOAD", m_library},
                           {labport::folderVariable, m_folder},
                           {labport::nodeVariable, Sysfs::nameOf(node)}};
    });
}

// One at a time, so that the first becomes master without an election.
Result<> Supervisor::startManagers()
{
    m_failure.reset();
    const auto stopped = std::ranges::find(m_managers, Manager::State::Stopped, &Manager::state);
    return stopped == m_managers.end() ? Result<>() : stopped->start();
}

void Supervisor::reapChildren()
{
    if (m_medium && m_medium->hasEnded())
        m_failure = fail(Words::tr("ibsim has ended. Its input is ibsim.net in the lab's folder.")).value();
    for (Manager& manager : m_managers)
        manager.reap();
}

void Supervisor::managerChanged(Manager& manager)
{
    if (manager.state() == Manager::State::Stopped) {
        m_failure = fail(Words::tr("The lab's manager has ended. It said:\n%1").arg(manager.lastWords())).value();
    } else if (manager.state() == Manager::State::Up) {
        m_master = &manager;
        m_replugged.clear();
        m_groups->rejoinAll(proxy());
        advertiseServices(*m_driver, m_scenario.network, proxy());
    }
}

Manager* Supervisor::master()
{
    return m_master && m_master->state() == Manager::State::Up ? m_master : nullptr;
}

Node* Supervisor::proxy()
{
    return m_scenario.network.type == FabricType::InfiniBand && master() ? master()->plan().node : nullptr;
}

void Supervisor::portChanged(Port& port)
{
    m_sysfs->refresh(*port.node);
    if (port.state == PortState::Active && master() && m_replugged.erase(&port) != 0)
        m_groups->rejoin(port, proxy());
}

bool Supervisor::isCalm()
{
    return !m_groups->isBusy() && !m_medium->isBusy() &&
           std::ranges::all_of(m_managers, [this](const Manager& manager) {
               return manager.state() == Manager::State::Stopped ||
                      (manager.state() != Manager::State::Starting &&
                       m_driver->managerIsQuiet(manager.plan().quietPeriod) && !manager.process().isComputing());
           });
}

// A manager does not say when it has dealt with a change. It has, once it is neither sending nor computing.
void Supervisor::whenSettled(bool needsMaster, Respond respond, int calmChecks)
{
    m_loop.after(20ms, [this, needsMaster, respond = std::move(respond), calmChecks] {
        if (needsMaster && m_failure) {
            respond(fail(*m_failure));
            return;
        }
        bool calm = (!needsMaster || master()) && isCalm();
        if (calm && needsMaster && std::ranges::count(m_managers, Manager::State::Stopped, &Manager::state) > 0) {
            calm = false;
            if (const auto started = startManagers(); !started)
                m_failure = started.error();
        }
        if (calm && calmChecks >= 3) {
            for (Port* port : std::set(m_replugged))
                portChanged(*port);
            calm = isCalm();
        }
        if (calm && calmChecks >= 3)
            respond(status());
        else
            whenSettled(needsMaster, respond, calm ? calmChecks + 1 : 0);
    });
}

QJsonObject Supervisor::status()
{
    return {{"folder", m_folder},
            {"host", m_scenario.host->name},
            {"omniPath", m_scenario.network.type == FabricType::OmniPath},
            {"notes", QJsonArray::fromStringList(m_scenario.notes)},
            {"managerPid", master() ? master()->process().pid() : 0}};
}

} // namespace heddle::labd
