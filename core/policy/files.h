// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/ids.h"

#include <QByteArray>
#include <QMap>
#include <QString>
#include <vector>

namespace heddle::policy {

inline constexpr qint64 maxFileBytes = 64 << 20;

enum class Role : std::uint8_t {
    VFabrics,  // partitions.conf, UFM's partitions.conf.user_ext, or opafm.xml
    QosPolicy, // qos-policy.conf
    Options,   // opensm.conf
    Generated, // what another program puts ahead of the vFabrics file, as UFM does; never written
    Source,    // one of the files that the vFabrics file is made from; the only role that may repeat
};

struct File {
    Role role = Role::VFabrics;
    QString path;
    QByteArray bytes;
    bool exists = true; // a missing file and an empty one can mean different things to a manager

    QString name() const { return path.section(u'/', -1); }
    bool operator==(const File&) const = default;
};

// One manager's files at one time. The bytes are shared between copies, so undo can be a stack of these.
struct FileSet {
    std::vector<File> files;          // the vFabrics file first
    Guid managerPort;                 // zero stands for the fabric's master
    QMap<QString, QString> arguments; // what its command line decides, by option name; never a key

    const File* find(Role role) const;
    const File* find(const QString& path) const;
    QByteArray bytes(Role role) const;
    // A copy in which that file exists with those bytes. A role that the set lacks is added under its usual name.
    FileSet with(Role role, const QByteArray& bytes) const;
    FileSet with(const QString& path, const QByteArray& bytes) const;
    std::vector<File> changedFrom(const FileSet& before) const;
    bool operator==(const FileSet&) const = default;
};

// Lines of a file, from 1. Line 0 stands for no line, such as a manager's default.
struct Place {
    QString path;
    int line = 0;
    int lastLine = 0;

    bool operator==(const Place&) const = default;
};

// What a comment at the top of a file says maintains it, such as "Ansible"; empty when nothing does.
QString managedBy(const File& file);
// The text with the value of every management key replaced by asterisks. Its lines stay where they are.
QByteArray blankKeys(const QByteArray& bytes);
// The changed files as one unified diff, with keys blanked. `patch -p1` applies it in the files' folder.
QByteArray unifiedDiff(const FileSet& before, const FileSet& after);

} // namespace heddle::policy
