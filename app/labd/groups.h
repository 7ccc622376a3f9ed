// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labd/driver.h"
#include "app/labd/scenario.h"

namespace heddle::labd {

// What the hosts' IPoIB drivers would do: join their multicast groups at the real SA, and again when it has forgotten.
class Groups {
public:
    using Done = std::function<void(const Result<>&)>;

    Groups(Driver& driver, std::vector<Membership> wanted) : m_driver(driver), m_wanted(std::move(wanted)) {}

    // ibsim takes few clients, so a crowd joins through a proxy. With none, each host speaks for itself.
    void rejoinAll(Node* proxy);
    void rejoin(Port& port, Node* proxy);
    void join(Membership membership, Node& sender, Done done);
    void leave(Membership membership, Node& sender, Done done);
    bool isBusy() const { return m_inFlight > 0; }

private:
    struct Request {
        Membership membership;
        Node* sender = nullptr;
        mad::Method method = mad::Method::Set;
        bool creating = false;
        Done done;
    };

    Bytes compose(const Request& request) const;
    void submit(Request request);
    void pump();
    void finish(Request request, ByteView reply);

    Driver& m_driver;
    std::vector<Membership> m_wanted;
    std::deque<Request> m_queue;
    int m_inFlight = 0;
    std::map<PKey, Bytes> m_broadcastRecords; // a new group takes after its partition's broadcast group
};

} // namespace heddle::labd
