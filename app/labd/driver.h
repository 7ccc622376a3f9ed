// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labd/network.h"
#include "app/labd/rmpp.h"
#include "app/labport/protocol.h"

#include <list>
#include <random>

namespace heddle::labd {

// The part of every node that Linux's ib_mad and ib_umad play: agents and their method slots, TIDs, timeouts, retries
// and RMPP. The preload library is its front.
class Driver {
public:
    struct Statistics {
        std::map<std::pair<int, int>, std::uint64_t> sent;
        std::uint64_t pKeyMismatches = 0;
    };
    using Reply = std::function<void(ByteView)>; // empty after a timeout
    using Service = std::function<Bytes(Node&, const Packet&)>;

    Driver(Loop& loop, Network& network, Medium& medium);

    void accept(const std::shared_ptr<Stream>& requests, bool isManager);
    void receive(Node& node, Packet packet);

    // A request of the lab's own, from any node that can run programs.
    void request(Node& from, Packet packet, Clock::duration timeout, int retries, Reply reply);
    // Stands in for a kernel service, such as the CM, on every host where no program has claimed the method. Its
    // answer, unless empty, goes back to the sender.
    void serve(mad::Class managementClass, Service service) { m_services[managementClass] = std::move(service); }

    void setLoss(double share) { m_loss = share; }
    bool managerIsQuiet(Clock::duration period) const;

    Statistics statistics;

private:
    struct Device;
    struct Pending {
        Packet packet;
        Node* from = nullptr;
        ib_user_mad_hdr header{};
        Clock::duration timeout{};
        std::uint32_t retriesLeft = 0;
        Loop::Timer timer;
        Reply reply;
    };
    using Transaction = std::pair<std::uint64_t, std::uint32_t>; // the TID; the class and, for a response, its LID
    struct Agent {
        Device* device = nullptr; // none for the lab's own
        ib_user_mad_reg_req2 claim{};
        std::uint16_t number = 0; // the upper half of its TIDs
        std::map<Transaction, Pending> pending;

        bool reassembles() const { return claim.rmpp_version != 0 && !(claim.flags & IB_USER_MAD_USER_RMPP); }
    };
    struct Device {
        std::shared_ptr<Stream> requests;
        std::shared_ptr<Stream> received;
        Node* node = nullptr;
        bool isManager = false;
        bool isSm = false;
        std::array<std::unique_ptr<Agent>, labport::maxAgents> agents;
    };

    std::size_t handle(Device& device, ByteView input);
    int perform(Device& device, labport::Verb verb, ByteView payload);
    int open(Device& device, Guid guid, bool asSm);
    void close(Device& device);
    void markAsSm(Node& node, bool isSm);
    int addAgent(Device& device, const ib_user_mad_reg_req2& claim);
    void removeAgent(std::unique_ptr<Agent>& agent);
    Agent* claimant(const Node& node, const ib_user_mad_reg_req2& wanted) const;

    int send(Device& device, ByteView message);
    void launch(Agent& agent, Transaction transaction, Pending pending);
    void arm(Agent& agent, Transaction transaction, Pending& pending);
    void expire(Agent& agent, Transaction transaction);
    void transmit(const Agent& agent, Node& from, const Packet& packet);
    void answer(Node& node, const Packet& request, Bytes reply);

    Agent* addressee(Node& node, const Packet& packet);
    void answerUnclaimed(Node& node, const Packet& packet);
    bool reassemble(Node& node, Packet& packet);
    static void enqueue(Agent& agent, ib_user_mad_hdr header, ByteView mad);
    std::size_t segmentSize(ByteView mad) const;
    void pad(Bytes& mad) const;

    Loop& m_loop;
    Network& m_network;
    Medium& m_medium;
    std::list<Device> m_devices;
    std::unordered_map<std::uint16_t, Agent*> m_agents;
    Agent m_own;
    std::uint16_t m_lastAgent = 1;
    std::uint32_t m_lastOwnTid = 0;
    std::map<std::tuple<Node*, Lid, std::uint64_t>, rmpp::Reassembly> m_reassemblies;
    std::map<mad::Class, Service> m_services;
    double m_loss = 0;
    std::minstd_rand m_random{1}; // NOLINT(bugprone-random-generator-seed): losses repeat from run to run
    Clock::time_point m_lastManagerSmp;
};

} // namespace heddle::labd
