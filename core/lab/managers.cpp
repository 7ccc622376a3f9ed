// SPDX-License-Identifier: GPL-3.0-or-later
#include "lab/managers.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace heddle::lab {
namespace {

struct Managers {
    Q_DECLARE_TR_FUNCTIONS(Managers)
};

Result<> run(const QString& program, const QStringList& arguments, const QString& folder, const QString& advice = {})
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments, QIODevice::ReadOnly);
    if (!process.waitForFinished(-1)) {
        return fail(Managers::tr("The managers come as Debian packages, and this system cannot run %1. Unpack its own "
                                 "packages of OpenSM and opa-fm into %2.")
                        .arg(program, managersFolder())
                        .toStdString());
    }
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return {};
    const QString said = QString::fromLocal8Bit(process.readAllStandardError()) + advice;
    return fail(Managers::tr("%1 failed:\n%2").arg(program, said.trimmed()).toStdString());
}

} // namespace

QString managersFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/heddle/managers";
}

Result<> fetchManagers()
{
    const QString folder = managersFolder();
    QDir().mkpath(QFileInfo(folder).path());
    const QTemporaryDir work(folder + "-XXXXXX");
    if (!work.isValid())
        return fail(Managers::tr("%1 cannot be made: %2").arg(folder, work.errorString()).toStdString());

    // Under root, apt would warn that its own user cannot write here.
    Result<> done =
        run("apt-get", {"download", "-qq", "-o", "APT::Sandbox::User=root", "opensm", "opa-fm", "opa-basic-tools"},
            work.path(), Managers::tr("If the package lists are old, run \"sudo apt-get update\" and try again."));
    for (const QString& package : QDir(work.path()).entryList({"*.deb"}))
        done = done.and_then([&] { return run("dpkg-deb", {"--extract", package, "new"}, work.path()); });
    if (!done)
        return done;

    QDir().rename(folder, work.filePath("old"));
    if (QDir().rename(work.filePath("new"), folder))
        return {};
    QDir().rename(work.filePath("old"), folder);
    return fail(Managers::tr("%1 cannot be replaced.").arg(folder).toStdString());
}

} // namespace heddle::lab
