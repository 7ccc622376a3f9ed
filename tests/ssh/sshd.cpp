// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/ssh/sshd.h"

#include <QRandomGenerator>
#include <QSaveFile>
#include <csignal>
#include <sys/prctl.h>

namespace heddle::testing {
namespace {

void put(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace

Sshd::Sshd(const lab::Lab& lab, const QString& node)
{
    m_process.setProcessEnvironment(lab.environment(node));
    m_process.setStandardErrorFile(path("log"));
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    QFile log(path("log"));
    // Another program may have the port.
    for (int tries = 0; tries < 5; ++tries) {
        const QString port = QString::number(QRandomGenerator::system()->bounded(10000, 30000));
        m_process.start("tests/ssh/sshd.sh", {m_folder.path(), QCoreApplication::applicationDirPath(), port});
        while (!m_process.waitForFinished(20) && m_process.state() != QProcess::NotRunning) {
            log.close();
            if (log.open(QIODevice::ReadOnly) && log.readAll().contains("Server listening"))
                return;
        }
    }
    log.close();
    qFatal("sshd does not start: %s", log.open(QIODevice::ReadOnly) ? log.readAll().constData() : "");
}

Sshd::~Sshd()
{
    m_process.terminate();
    m_process.waitForFinished();
}

worker::Target Sshd::target(const QString& host) const
{
    return {.kind = worker::Target::Kind::Remote, .host = host, .sshConfig = config()};
}

void Sshd::setLink(const QString& host, const QByteArray& orders) const
{
    put(path(host + ".link"), orders);
}

void Sshd::addProgram(const QString& name, const QByteArray& script) const
{
    put(path("bin/" + name), "#!/bin/sh\n" + script + '\n');
    QFile::setPermissions(path("bin/" + name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

} // namespace heddle::testing
