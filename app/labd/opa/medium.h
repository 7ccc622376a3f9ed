// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labd/manager.h"
#include "app/labd/opa/agent.h"
#include "app/labd/scenario.h"

namespace heddle::labd::opa {

// Omni-Path switches and adapters. Packets follow the forwarding tables that the manager has written.
class OmniPath : public Medium {
public:
    OmniPath(Loop& loop, Network& network);

    Result<> start(const QString& folder, std::function<void()> ready) override;
    bool hasEnded() override { return false; }
    Result<> attach(Node&) override { return {}; }
    void transmit(Node& from, Packet packet) override;
    void cableChanged(Port& port) override;
    bool isBusy() const override;
    void raiseTrap(Port& about, int trap) override;
    void descriptionChanged(Node& node) override;
    Bytes report(Port& about, int trap) const override;
    std::vector<std::string_view> counterNames() const override { return performanceCounters(); }
    int bytesPerDataUnit() const override { return 8; }

private:
    void carry(Node& from, Packet packet);
    Port* route(Node& from, Lid destination) const;
    void answer(Node& asker, Port& arrival, Packet packet);
    void sendTrap(Port& from, ByteView notice);

    Loop& m_loop;
    Network& m_network;
    SubnetAgents m_agents;
    std::uint32_t m_lastTrap = 0;
    Clock::time_point m_sweepExpectedUntil;
};

// Writes opafm.xml and says how to start opa-fm's subnet manager.
[[nodiscard]] Result<std::vector<ManagerPlan>> planOpaFm(Scenario& scenario, const QString& folder);

} // namespace heddle::labd::opa
