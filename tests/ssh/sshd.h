// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "lab/lab.h"
#include "worker/target.h"

#include <QProcess>
#include <QTemporaryDir>

namespace heddle::testing {

// A real sshd on loopback whose logins land on a lab's node. Every host name leads to it; "stranger" has an unknown
// host key, and "intruder" a wrong user key.
class Sshd {
    Q_DISABLE_COPY_MOVE(Sshd)

public:
    explicit Sshd(const lab::Lab& lab, const QString& node = {}); // ends the test program when it fails
    ~Sshd();

    QString config() const { return path("ssh_config"); }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    worker::Target target(const QString& host = "mgmt") const;
    // Orders for the link to a host, as slowlink takes them. Empty for a perfect one.
    void setLink(const QString& host, const QByteArray& orders) const;
    // A shell script that logins find first on their PATH.
    void addProgram(const QString& name, const QByteArray& script) const;

private:
    QTemporaryDir m_folder;
    QProcess m_process;
};

} // namespace heddle::testing
