// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/procfiles.h"

#include <QFile>
#include <QRegularExpression>

namespace heddle::deploy {
namespace {

// The fields from the third on, which follow a name that may hold anything.
QByteArrayList statFields(const QByteArray& stat)
{
    return stat.mid(stat.lastIndexOf(')') + 2).split(' ');
}

} // namespace

quint64 startOf(const QByteArray& stat)
{
    const QByteArrayList fields = statFields(stat);
    return fields.value(0) == "Z" ? 0 : fields.value(19).toULongLong();
}

qint64 parentOf(const QByteArray& stat)
{
    return statFields(stat).value(1).toLongLong();
}

Process processOf(const QString& name, const ProcFiles& files)
{
    static const QRegularExpression unit(R"(/system\.slice/(?:.*/)?([^/\n]+\.service))");
    Process process{.pid = files.stat.left(files.stat.indexOf(' ')).toLongLong(),
                    .started = startOf(files.stat),
                    .name = name,
                    .parentName = QFile::decodeName(files.parentComm.trimmed()),
                    .unit = unit.match(QString::fromUtf8(files.cgroup)).captured(1),
                    .inspected = !files.cwd.isEmpty(),
                    .program = files.exe,
                    .folder = files.cwd,
                    .openFiles = files.descriptors};
    for (const QByteArray& argument : files.cmdline.left(files.cmdline.size() - 1).split('\0'))
        process.arguments << QFile::decodeName(argument);
    for (const QByteArray& entry : files.environment.split('\0')) {
        if (const qsizetype equals = entry.indexOf('='); equals > 0)
            process.environment[QString::fromUtf8(entry.left(equals))] = QFile::decodeName(entry.mid(equals + 1));
    }
    return process;
}

} // namespace heddle::deploy
