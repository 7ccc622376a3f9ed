// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <QMap>
#include <QStringList>
#include <memory>
#include <optional>

namespace heddle::deploy {

// A file's bytes, or nothing for a file that does not exist.
using Content = std::optional<QByteArray>;

struct Process {
    qint64 pid = 0;
    quint64 started = 0; // in ticks since boot; with the PID, it names one process for good
    QString name;
    QString parentName;
    QStringList arguments; // the program first; they can hold keys
    QString unit;          // the systemd service that it runs in
    // Only its owner and root may see the rest.
    bool inspected = false;
    QString program;
    QString folder;
    QMap<QString, QString> environment;
    QStringList openFiles;
};

struct Output {
    int status = 0;
    QByteArray text; // standard output and error
};

// All that deploying needs of the machine that a manager runs on. Every call blocks.
class Host {
public:
    virtual ~Host() = default;

    virtual QString name() const = 0;    // as the user knows it
    virtual QString user() = 0;          // "name@machine", for the history
    virtual void abandon() {}            // ends a login under way, and allows no other; does not block
    virtual QString lab() { return {}; } // the folder of the lab that a login there lands in

    // Refuses a file over policy::maxFileBytes without reading it.
    virtual Result<Content> read(const QString& path) = 0;
    // For logs: the size, and up to 1 MB from an offset.
    virtual Result<qint64> size(const QString& path) = 0;
    virtual Result<QByteArray> readFrom(const QString& path, qint64 offset) = 0;
    virtual Result<QStringList> list(const QString& folder) = 0; // names, sorted; none for a missing folder
    virtual Result<QString> canonical(const QString& path) = 0;  // with symbolic links followed; it need not exist

    // Whether replace() would be allowed.
    virtual Result<> checkWritable(const QString& path) = 0;
    // Atomic and durable. Fails unless the file holds `expected`. Keeps owner, mode, ACL, label and symbolic links.
    // A new file takes its owner and mode from `like`, or is private without one; its folder is made if need be.
    virtual Result<> replace(const QString& path, const Content& expected, const Content& wanted,
                             const QString& like = {}) = 0;
    // Held until the result is dropped or this process dies. Null when someone else holds it.
    virtual Result<std::shared_ptr<void>> lock(const QString& folder) = 0;

    virtual Result<std::vector<Process>> processes(const QString& name) = 0;
    virtual Result<> checkSignal(qint64 pid, quint64 started) = 0; // whether hangUp() would work
    // Sends SIGHUP, unless the PID has passed to another process.
    virtual Result<> hangUp(qint64 pid, quint64 started) = 0;
    virtual Result<Output> run(const QStringList& command, const QByteArray& input = {}) = 0;
};

std::shared_ptr<Host> makeLocalHost();

} // namespace heddle::deploy
