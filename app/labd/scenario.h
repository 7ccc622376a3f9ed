// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labd/network.h"
#include "lab/options.h"

namespace heddle::labd {

struct Membership {
    Port* port = nullptr;
    Gid mgid;
    std::uint8_t joinState = 1;
};

// A fabric and what its manager is to make of it.
struct Scenario {
    Network network;
    Node* host = nullptr;
    Node* manager = nullptr;
    Node* standby = nullptr;
    QByteArray partitions = "Default=0x7fff, ipoib, mtu=5, rate=7 : ALL=full ;\n";
    QByteArray qosPolicy;
    QByteArray opensmOptions;
    QByteArray opafmXml;
    std::vector<Membership> memberships;
    QStringList notes;

    Node& addSwitch(const QString& name, PortNumber portCount);
    Node& addHost(const QString& name, Node& leaf, int leafPort, PortNumber portCount = 1);
    // The hosts with a name that starts so, or those from `first` to `last` of them, counting from 1.
    std::vector<Node*> hosts(const QString& prefix = {}, std::size_t first = 1, std::size_t last = SIZE_MAX);
    void join(const std::vector<Node*>& members, Gid mgid, std::uint8_t joinState = 1);
    void joinAsIpoib(const std::vector<Node*>& members, PKey key); // the broadcast and all-hosts groups
};

QString numbered(const QString& stem, int number, int digits);
Gid ipv4Group(PKey key, std::uint32_t address);
Gid ipv6Group(PKey key, std::uint64_t lowBits);

[[nodiscard]] Result<> build(Scenario& scenario, const lab::Options& options, const QString& folder);

void buildOmniPathPreset(Scenario& lab);
bool buildInfiniBandPreset(Scenario& scenario, const QString& name);
[[nodiscard]] Result<> importTopology(Scenario& scenario, const lab::Options& options);

} // namespace heddle::labd
