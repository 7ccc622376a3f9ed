// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/host.h"
#include "policy/files.h"

#include <unordered_map>

// Finds a running subnet manager and its files, and tells it to read them again.
namespace heddle::deploy {

// One running manager.
struct Installation {
    FabricType type = FabricType::InfiniBand;
    qint64 pid = 0; // 0: only the files are known
    quint64 started = 0;
    QString program;
    QString unit;
    QString lab;           // the folder of the lab that it belongs to; empty for a real manager
    policy::FileSet files; // paths, port and arguments; readFiles() adds the bytes
    QString log;
    QString cacheFolder;
    bool ufm = false; // UFM generates its partitions.conf, so only the user's file is edited
};

struct Search {
    FabricType type = FabricType::InfiniBand;
    std::vector<Guid> ports; // of the fabric's managers, the master first
    QString lab;             // the folder of the lab that the fabric is in; empty for a real fabric
    qint64 pid = 0;          // a choice, which is still checked
};

// The fabric's managers on one host. Never a manager of another fabric.
struct Managers {
    Result<Installation> main;                              // the master if it runs there, or else a standby
    std::vector<std::pair<Guid, Result<Installation>>> all; // by port, the master first
    bool others = false;                                    // the host runs managers that are not among these
};

// Fails only when the host cannot be asked.
Result<Managers> findManagers(Host& host, const Search& search);
Result<Installation> findManager(Host& host, const Search& search); // Managers::main
Result<policy::FileSet> readFiles(Host& host, const Installation& manager);

struct Keys {
    std::uint64_t saKey = 0;
    std::uint64_t mKey = 0;
    std::unordered_map<Guid, std::uint64_t> portKeys; // M_Keys by port
};

// Only what the manager's files state: a default is never assumed.
Result<Keys> readKeys(Host& host, const Installation& manager);

// With neither a unit nor a command, the manager's process gets SIGHUP.
struct Reload {
    QString unit;
    QStringList command;
    bool skip = false; // the files are only written, for a restart that the user will make

    bool restart = false; // only by the user's choice: its unit is restarted, or the command does that

    bool bySignal() const { return !skip && !restart && unit.isEmpty() && command.isEmpty(); }
};

Result<> reload(Host& host, const Installation& manager, const Reload& how);

// What differs between managers.
class Driver {
public:
    virtual ~Driver() = default;

    virtual QString processName() const = 0;
    // Fills in `files` (with managerPort, if the manager is told one), `log`, `cacheFolder` and `ufm`.
    virtual Result<> describe(Host& host, const Process& process, Installation& manager) const = 0;
    // False for a manager that ignores the whole of a change that needs a restart.
    virtual bool reloadsInPart() const { return true; }
    virtual Result<Keys> keys(Host&, const Installation&) const { return Keys(); }
    // A last check of the new files, before anything is written.
    virtual Result<> check(Host&, const Installation&, const policy::FileSet& /*after*/) const { return {}; }
    // Of what the log has gained since a reload: an error if the manager refused it, true once it has swept,
    // false while it has yet to say. A manager that does not log its verdict answers true.
    virtual Result<bool> verdict(const QByteArray& /*log*/) const { return true; }
};

// Null for a kind of fabric whose manager this build does not know.
const Driver* driverFor(FabricType type);
// A path from a process's command line or options, made absolute.
QString absolutePath(const Process& process, const QString& path);

} // namespace heddle::deploy
