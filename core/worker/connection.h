// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "deploy/seats.h"
#include "lab/lab.h"
#include "protocol/discovery.h"
#include "worker/target.h"

namespace heddle::worker {

// The way to one fabric: its port, its lab if it is one, its keys, and the machines that its managers run on.
class Connection {
    Q_DECLARE_TR_FUNCTIONS(Connection)
    Q_DISABLE_COPY_MOVE(Connection)

public:
    explicit Connection(Target target);
    ~Connection();

    // Again after a loss, too. A lab is started only once.
    protocol::Task<Result<>> open();
    // Reaches the SA, looks for its manager among the hosts' processes, and takes the keys from its files.
    protocol::Task<protocol::Contact> contact();

    const Target& target() const { return m_target; }
    protocol::Session& session() { return m_session; }
    const std::shared_ptr<lab::Lab>& lab() const { return m_lab; } // null on a real fabric
    const deploy::Hosts& hosts() const { return m_hosts; }
    const std::shared_ptr<deploy::Host>& host() const { return m_host; } // of installation()
    deploy::Search search(const std::vector<Manager>& managers) const;
    const Result<deploy::Installation>& installation() const { return m_installation; } // as of contact()

private:
    Target m_target;
    std::shared_ptr<std::atomic<bool>> m_closing = std::make_shared<std::atomic<bool>>(false);
    std::shared_ptr<lab::Lab> m_lab;
    deploy::Hosts m_hosts;
    std::shared_ptr<deploy::Host> m_host;
    QString m_remoteLab; // the one that the agent runs in, on its host
    Result<deploy::Installation> m_installation = fail(Error::Kind::Cancelled);
    protocol::Keys m_givenKeys;
    protocol::Session m_session; // last, so that it unsubscribes while the lab still runs
};

// One key or, as in OpenSM's guid2mkey, a port GUID and its key on each line. Errors never quote the text.
Result<protocol::Keys> parseKeys(const QByteArray& bytes);

} // namespace heddle::worker
