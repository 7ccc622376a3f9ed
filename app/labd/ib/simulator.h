// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labd/network.h"
#include "app/labd/process.h"

namespace heddle::labd::ib {

// An ibsim process and our connections to it: one for each node where packets start or end.
class Simulator {
public:
    // Rides beside a MAD and comes back with its answer, in a field that ibsim leaves alone.
    struct Tag {
        std::uint32_t target = 0; // 1 + the index of the node whose agent is to answer
        std::uint16_t key = 0;
        PortNumber targetPort = 0;
        std::uint8_t sl : 4 = 0;
        std::uint8_t isSet : 1 = 0;
    };
    using Receiver = std::function<void(Node&, Packet, Tag)>;

    Simulator(Loop& loop, Receiver receiver) : m_loop(loop), m_receiver(std::move(receiver)) {}

    // Calls `ready` once ibsim has read the network.
    [[nodiscard]] Result<> start(const Network& network, const QString& folder, std::function<void()> ready);
    [[nodiscard]] Result<> attach(Node& node);
    void send(Node& from, const Packet& packet, Tag tag);
    void setLink(const Port& port);
    bool isBusy() const;
    bool hasEnded() { return m_process.hasEnded(); }

private:
    // ibsim's sim_request. The LIDs are big-endian 16-bit values, and the rest big-endian.
    struct Datagram {
        std::uint32_t destination;
        std::uint32_t source;
        std::uint32_t destinationQp;
        std::uint32_t sourceQp;
        std::uint32_t status;
        alignas(8) Tag tag;
        std::uint8_t mad[mad::ibSize];
    };
    struct Slot {
        Node* node = nullptr;
        Descriptor socket;
        std::uint32_t client = 0;
        std::uint64_t lastUse = 0;
        std::deque<Datagram> unsent;
    };

    Slot* slotOf(const Node& node);
    void release(Slot& slot);
    bool control(std::uint32_t type, std::uint32_t client, std::span<std::uint8_t> data);
    bool await(int fd);
    bool readPrompt();
    void scheduleFlush();
    void flush();
    void drain(Slot& slot);
    void dispatch();

    Loop& m_loop;
    Receiver m_receiver;
    Process m_process;
    QByteArray m_name; // of its sockets
    Descriptor m_console;
    QByteArray m_consoleText;
    Descriptor m_control;
    std::array<Slot, 10> m_slots; // ibsim takes no more clients
    std::deque<std::pair<Node*, Datagram>> m_arrived;
    std::uint64_t m_uses = 0;
    std::uint32_t m_connections = 0;
    bool m_flushScheduled = false;
};

} // namespace heddle::labd::ib
