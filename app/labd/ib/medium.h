// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labd/ib/simulator.h"
#include "app/labd/manager.h"
#include "app/labd/scenario.h"

namespace heddle::labd::ib {

// ibsim, with what its port agents lack: M_Keys, the PortInfo fields that it forgets, descriptions that change, traps
// beyond 128 and planted counters. ibsim still routes and answers every MAD.
class InfiniBand : public Medium {
public:
    InfiniBand(Loop& loop, Network& network, const lab::Options& options);

    Result<> start(const QString& folder, std::function<void()> ready) override;
    bool hasEnded() override { return m_simulator.hasEnded(); }
    Result<> attach(Node& node) override { return m_simulator.attach(node); }
    void transmit(Node& from, Packet packet) override;
    void cableChanged(Port& port) override;
    bool isBusy() const override { return m_simulator.isBusy(); }
    void raiseTrap(Port& about, int trap) override;
    void descriptionChanged(Node& node) override;
    Bytes report(Port& about, int trap) const override;
    std::vector<std::string_view> counterNames() const override;
    int bytesPerDataUnit() const override { return 4; }

private:
    bool admits(Port& target, const Packet& request);
    void rememberPortInfo(Port& port, ByteView wanted);
    void receive(Node& node, Packet packet, Simulator::Tag tag);
    void finishSmp(Port& target, Bytes& reply, bool wasSet);
    void finishPortInfo(Port& port, std::span<std::uint8_t> info, bool showKey);
    void sendTrap(Port& from, ByteView notice);

    Network& m_network;
    Simulator m_simulator;
    bool m_perPortKeys;
    std::uint32_t m_lastTrap = 0;
};

// Writes OpenSM's files and says how to start it: the master, then the standby if there is one.
[[nodiscard]] Result<std::vector<ManagerPlan>> planOpenSm(Scenario& scenario, const lab::Options& options,
                                                          const QString& folder);

} // namespace heddle::labd::ib
