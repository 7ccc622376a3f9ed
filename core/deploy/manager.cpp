// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/manager.h"

#include "deploy/opafm.h"
#include "deploy/opensm.h"
#include "fabric/text.h"

#include <QCoreApplication>
#include <QDir>

namespace heddle::deploy {
namespace {

struct Deploy {
    Q_DECLARE_TR_FUNCTIONS(Deploy)
};

QString sysfsText(Host& host, const QString& path)
{
    return QString::fromUtf8(host.read(path).value_or(Content()).value_or(QByteArray())).trimmed();
}

Guid portGuid(Host& host, const QString& adapter, const QString& port)
{
    const QString gid = sysfsText(host, QStringLiteral("/sys/class/infiniband/%1/ports/%2/gids/0").arg(adapter, port));
    return Guid(parseGid(gid.toStdString()).value_or(Gid()).low);
}

// A manager holds its port's issm device open.
Guid heldPort(Host& host, const Process& process)
{
    for (const QString& file : process.openFiles) {
        const QString folder = "/sys/class/infiniband_mad/" + file.section(u'/', -1);
        if (file.startsWith("/dev/infiniband/issm"))
            return portGuid(host, sysfsText(host, folder + "/ibdev"), sysfsText(host, folder + "/port"));
    }
    return {};
}

std::vector<Guid> ownPorts(Host& host)
{
    std::vector<Guid> ports;
    for (const QString& adapter : host.list("/sys/class/infiniband").value_or(QStringList())) {
        for (const QString& port : host.list("/sys/class/infiniband/" + adapter + "/ports").value_or(QStringList()))
            ports.push_back(portGuid(host, adapter, port));
    }
    return ports;
}

// A lab can copy a real fabric's GUIDs, so the port alone does not tell the two apart.
bool belongs(Host& host, const Process& process, const Search& search)
{
    const QString lab = process.environment.value("HEDDLE_LAB");
    if (search.lab.isEmpty())
        return lab.isEmpty() && process.parentName != "heddle-lab";
    return lab == search.lab || (!lab.isEmpty() && host.canonical(lab) == host.canonical(search.lab));
}

struct Candidate {
    Installation manager;
    Result<> described;
};

Result<Installation> chosen(const Candidate& candidate, Guid port)
{
    Installation manager = candidate.manager;
    manager.files.managerPort = port;
    return candidate.described.map([&] { return manager; });
}

Guid portOf(const Candidate& candidate)
{
    return candidate.manager.files.managerPort;
}

Result<Installation> whyNone(const Host& host, const std::vector<Candidate>& candidates, const Search& search)
{
    if (!search.pid)
        return fail(search.ports.empty() ? Deploy::tr("The fabric has no subnet manager.")
                                         : Deploy::tr("The fabric's manager, on port %1, does not run on %2.")
                                               .arg(text(search.ports.front()), host.name()));
    const auto named =
        std::ranges::find(candidates, search.pid, [](const Candidate& each) { return each.manager.pid; });
    if (named == candidates.end())
        return fail(Deploy::tr("Process %1 is not a subnet manager of this fabric.").arg(search.pid));
    if (!portOf(*named))
        return fail(Deploy::tr("Cannot tell which port process %1 manages.").arg(search.pid));
    return fail(Deploy::tr("Process %1 manages port %2, which is not that of a manager of this fabric.")
                    .arg(search.pid)
                    .arg(text(portOf(*named))));
}

Managers choose(Host& host, const std::vector<Candidate>& candidates, const Search& search)
{
    // If a manager of the fabric is on this host, and only one process's port is unknown, that is the one.
    auto unknown = std::ranges::count(candidates, Guid(), portOf) == 1 ? std::ranges::find(candidates, Guid(), portOf)
                                                                       : candidates.end();
    const std::vector<Guid> own = search.lab.isEmpty() && unknown != candidates.end() ? ownPorts(host) : search.ports;
    Managers managers{whyNone(host, candidates, search)};
    bool hasMain = false;
    for (const Guid port : search.ports) {
        auto found = std::ranges::find(candidates, port, portOf);
        if (found == candidates.end() && std::ranges::count(own, port))
            found = std::exchange(unknown, candidates.end());
        if (found == candidates.end())
            continue;
        managers.all.emplace_back(port, chosen(*found, port));
        if ((!search.pid || found->manager.pid == search.pid) && !std::exchange(hasMain, true))
            managers.main = managers.all.back().second;
    }
    managers.others = managers.all.size() < candidates.size();
    return managers;
}

} // namespace

const Driver* driverFor(FabricType type)
{
    if (type == FabricType::InfiniBand)
        return &openSmDriver();
    return &opaFmDriver();
}

QString absolutePath(const Process& process, const QString& path)
{
    return path.startsWith(u'/') || process.folder.isEmpty() ? path : QDir(process.folder).filePath(path);
}

Result<Installation> findManager(Host& host, const Search& search)
{
    return findManagers(host, search).and_then([](const Managers& managers) { return managers.main; });
}

Result<Managers> findManagers(Host& host, const Search& search)
{
    const Driver* driver = driverFor(search.type);
    if (!driver)
        return fail(Deploy::tr("This build cannot edit the files of this kind of fabric's manager."));
    const auto processes = host.processes(driver->processName());
    if (!processes)
        return fail(processes.error());
    std::vector<Candidate> candidates;
    for (const Process& process : *processes) {
        if (!belongs(host, process, search))
            continue;
        Installation manager{search.type, process.pid, process.started, process.program, process.unit, search.lab};
        const Result<> described = driver->describe(host, process, manager);
        if (const Guid held = search.lab.isEmpty() ? heldPort(host, process) : Guid())
            manager.files.managerPort = held;
        candidates.push_back({manager, described});
    }
    return choose(host, candidates, search);
}

Result<policy::FileSet> readFiles(Host& host, const Installation& manager)
{
    policy::FileSet files = manager.files;
    for (policy::File& file : files.files) {
        const auto content = host.read(file.path);
        if (!content)
            return fail(content.error());
        file.exists = content->has_value();
        file.bytes = content->value_or(QByteArray());
        // The generated file ends up with a copy of the user's, which is not its own part.
        const QByteArray own = files.files.front().bytes.trimmed();
        if (const qsizetype at = file.role == policy::Role::Generated ? file.bytes.lastIndexOf(own) : -1; at >= 0)
            file.bytes.remove(at, own.size());
    }
    return files;
}

Result<Keys> readKeys(Host& host, const Installation& manager)
{
    const Driver* driver = driverFor(manager.type);
    return driver ? driver->keys(host, manager) : Keys();
}

Result<> reload(Host& host, const Installation& manager, const Reload& how)
{
    if (how.skip)
        return {};
    if (how.bySignal())
        return host.hangUp(manager.pid, manager.started);
    const QStringList ofUnit{"systemctl", how.restart ? "restart" : "reload", "--",
                             how.unit.isEmpty() ? manager.unit : how.unit};
    const QStringList command = how.command.isEmpty() ? ofUnit : how.command;
    return host.run(command).and_then([&](const Output& output) {
        return output.status == 0 ? Result<>()
                                  : fail(Deploy::tr("%1 ended with status %2: %3")
                                             .arg(command.front(), QString::number(output.status),
                                                  QString::fromUtf8(output.text.right(500)).simplified()));
    });
}

} // namespace heddle::deploy
