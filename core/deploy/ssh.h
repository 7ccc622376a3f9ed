// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/child.h"

#include <QStringList>

namespace heddle::deploy {

// A machine that the system's ssh reaches, with the user's own configuration, keys and known hosts.
struct Remote {
    QString host; // as ssh takes it, with or without "user@"
    bool sudo = false;
    QString config; // in place of ~/.ssh/config
};

// Refuses what ssh, or a ProxyCommand's shell, could take for more than a name.
Result<> checkHostName(const QString& host);
// The command line that runs `words` there, each as one argument whatever it holds.
Result<std::vector<std::string>> sshCommand(const Remote& remote, const QStringList& words);
// Says why such a command has ended, and what to do, from its exit status and standard error.
Error sshFailure(const Remote& remote, int status, const std::string& lastWords);
Error sshMissing();

QByteArray shellQuoted(const QString& word);

} // namespace heddle::deploy
