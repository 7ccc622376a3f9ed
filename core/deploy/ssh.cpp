// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/ssh.h"

#include "fabric/text.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>

namespace heddle::deploy {
namespace {

struct Ssh {
    Q_DECLARE_TR_FUNCTIONS(Ssh)
};

constexpr int sshFailed = 255;

} // namespace

QByteArray shellQuoted(const QString& word)
{
    return '\'' + QFile::encodeName(word).replace('\'', R"('\'')") + '\'';
}

Result<> checkHostName(const QString& host)
{
    static const QRegularExpression name(R"(\A[\w\[][\w.@:%/\[\]+=-]*\z)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    if (name.match(host).hasMatch())
        return {};
    return fail(host.isEmpty() ? Ssh::tr("Name the host to connect to.")
                               : Ssh::tr("“%1” is not a host name. Give NAME or USER@NAME, and put ports and jump "
                                         "hosts in ~/.ssh/config.")
                                     .arg(host));
}

Result<std::vector<std::string>> sshCommand(const Remote& remote, const QStringList& words)
{
    std::vector<std::string> command{"ssh", "-T", "-x"};
    if (!remote.config.isEmpty())
        command.insert(command.end(), {"-F", QFile::encodeName(remote.config).toStdString()});
    // Nobody is there to answer a prompt at a reconnection. A shared master that was ours would end others' sessions.
    for (const char* option :
         {"BatchMode=yes", "ClearAllForwardings=yes", "ControlMaster=no", "RemoteCommand=none", "PermitLocalCommand=no",
          "ConnectTimeout=10", "ServerAliveInterval=3", "ServerAliveCountMax=4"})
        command.insert(command.end(), {"-o", option});
    // Red Hat's sudo does not look in /usr/local/bin.
    const QStringList sudo{"sh", "-c", R"sh(exec sudo -n -- "$(command -v "$0" || echo "$0")" "$@")sh"};
    QByteArrayList line;
    for (const QString& word : remote.sudo ? sudo + words : words)
        line << shellQuoted(word);
    command.insert(command.end(), {"--", remote.host.toStdString(), line.join(' ').toStdString()});
    return checkHostName(remote.host).map([&] { return command; });
}

Error sshMissing()
{
    return fail(Ssh::tr("ssh cannot be started. Install the package openssh-client.")).value();
}

Error sshFailure(const Remote& remote, int status, const std::string& lastWords)
{
    const QString all = QString::fromStdString(lastWords);
    // A login banner may come before it.
    const QString last = all.trimmed().section(u'\n', -1).simplified();
    QString sentence;
    if (status == sshFailed && all.contains(u"Host key verification failed"))
        sentence = all.contains(u"has changed")
                       ? Ssh::tr("The host key of %1 has changed. Run “ssh %1” to see ssh's warning.").arg(remote.host)
                       : Ssh::tr("The host key of %1 is not known yet. Run “ssh %1” once, and check the key.")
                             .arg(remote.host);
    else if (status == sshFailed && last.contains(u"Permission denied"))
        sentence = Ssh::tr("%1 refuses the login. Heddle types no passwords: add your key to ssh-agent, or keep a "
                           "ControlMaster connection open, so that “ssh %1” asks nothing.")
                       .arg(remote.host);
    else if (remote.sudo && status != sshFailed && all.contains(u"sudo"))
        sentence = Ssh::tr("sudo does not work on %1 without a password. It says: %2").arg(remote.host, last);
    else
        sentence = last.isEmpty() ? Ssh::tr("The connection to %1 is lost.").arg(remote.host)
                                  : Ssh::tr("No connection to %1. ssh says: %2").arg(remote.host, last);
    return fail(sentence).value();
}

} // namespace heddle::deploy
