// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/scenario.h"

namespace heddle::labd {
namespace {

using Hosts = std::vector<Node*>;

constexpr const char* lanes = R"(
qos TRUE
qos_max_vls 8
qos_high_limit 4
qos_vlarb_high 3:32,5:16
qos_vlarb_low 0:16,1:128,2:64,3:8,4:48,5:8
qos_ca_sl2vl 0,1,2,3,4,5,0,0,1,1,2,2,0,0,0,15
qos_swe_sl2vl 0,1,2,3,4,5,1,0,2,1,0,3,0,0,0,15
qos_sw0_sl2vl 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,15
)";

// A policy's SL overrides a partition's, so it has to repeat them.
constexpr const char* servicePolicy = R"(qos-ulps
    default                    : 0
    any, service-id 0x01111234 : 5 # the job launcher
    any, pkey 0x0010           : 1 # compute
    any, pkey 0x0020           : 2 # storage
    any, pkey 0x0100           : 4 # tenant_blue
%1end-qos-ulps
)";

Hosts operator+(Hosts some, const Hosts& more)
{
    some.insert(some.end(), more.begin(), more.end());
    return some;
}

// Four GUIDs a line, since OpenSM rejects the whole file for one long line.
QByteArray rule(const QByteArray& comment, const QByteArray& definition, const Hosts& full, const Hosts& limited = {},
                const QByteArray& keywords = {})
{
    QByteArray members = keywords;
    for (const auto& [hosts, membership] : {std::pair{&full, "=full"}, std::pair{&limited, "=limited"}}) {
        for (std::size_t i = 0; i < hosts->size(); ++i) {
            members += members.isEmpty() ? "" : i % 4 == 0 ? ",\n    " : ", ";
            members += text((*hosts)[i]->home().guid()).toLatin1() + membership;
        }
    }
    return (comment.isEmpty() ? "" : "# " + comment + '\n') + definition + " :\n    " + members + " ;\n\n";
}

QByteArray closedDefault(Scenario& lab)
{
    return rule(
        "Hosts reach management and storage here, but not each other.", "Default=0x7fff, ipoib, mtu=5, rate=7, sl=0",
        lab.hosts("mgmt") + lab.hosts("sm") + lab.hosts("storage"), {}, "ALL=limited, ALL_SWITCHES=full, SELF=full");
}

void joinSolicitedNodeGroups(Scenario& lab, const Hosts& hosts)
{
    for (Node* host : hosts)
        lab.join({host}, ipv6Group(defaultPKey, 0x1'ff00'0000 | (host->home().guid().value & 0xffffff)));
}

std::vector<Node*> addSwitches(Scenario& lab, const QString& stem, int count, int digits, PortNumber ports = 36)
{
    std::vector<Node*> switches;
    for (int number = 1; number <= count; ++number)
        switches.push_back(&lab.addSwitch(numbered(stem, number, digits), ports));
    return switches;
}

void buildTiny(Scenario& lab)
{
    const auto leaves = addSwitches(lab, "leaf", 2, 2, 8);
    Node& spine = lab.addSwitch("spine01", 8);
    for (int link = 0; link < 4; ++link)
        Network::connect(*leaves[link / 2], 7 + link % 2, spine, 1 + link);
    for (int gpu = 0; gpu < 4; ++gpu)
        lab.addHost(numbered("gpu", gpu + 1, 3), *leaves[gpu / 2], 1 + gpu % 2);
    lab.host = &lab.addHost("mgmt01", *leaves[0], 3);
    lab.manager = &lab.addHost("sm01", *leaves[0], 4);
    lab.addHost("storage01", *leaves[1], 3);
    lab.standby = &lab.addHost("sm02", *leaves[1], 4);
    lab.addHost("guest01", *leaves[1], 5);

    const Hosts compute = lab.hosts("gpu", 1, 2) + Hosts{lab.host};
    const Hosts tenant = lab.hosts("gpu", 3, 4);
    lab.partitions = closedDefault(lab) + rule("MPI and NCCL", "compute=0x0010, ipoib, mtu=5, rate=7, sl=1", compute) +
                     rule("Clients are limited, so they reach only the servers.", "storage=0x0020, sl=2",
                          lab.hosts("storage"), lab.hosts("gpu", 1, 2)) +
                     rule("Rented out", "tenant_blue=0x0100, ipoib, mtu=5, rate=7, sl=4", tenant);
    lab.qosPolicy = QString(servicePolicy).arg("").toLatin1();
    lab.opensmOptions = lanes;
    lab.joinAsIpoib(lab.hosts(), defaultPKey);
    lab.joinAsIpoib(compute, PKey(0x10));
    lab.joinAsIpoib(tenant, PKey(0x100));
    joinSolicitedNodeGroups(lab, {lab.host});
}

void buildDemo(Scenario& lab)
{
    const auto leaves = addSwitches(lab, "leaf", 7, 2);
    const auto spines = addSwitches(lab, "spine", 4, 2);
    for (int leaf = 0; leaf < 7; ++leaf) {
        for (int up = 0; up < 8; ++up) {
            const bool degraded = leaf == 2 && up == 4;
            Network::connect(*leaves[leaf], 25 + up, *spines[up / 2], 1 + leaf * 2 + up % 2,
                             {static_cast<std::uint8_t>(degraded ? 1 : 4), Speed::Hdr});
        }
    }
    for (int gpu = 0; gpu < 96; ++gpu)
        lab.addHost(numbered("gpu", gpu + 1, 3), *leaves[gpu / 16], 1 + gpu % 16);
    Node& service = *leaves[6];
    for (int number = 1; number <= 8; ++number)
        lab.addHost(numbered("storage", number, 2), service, number);
    lab.addHost("login01", service, 9);
    lab.addHost("login02", service, 10);
    lab.host = &lab.addHost("mgmt01", service, 11);
    lab.manager = &lab.addHost("sm01", service, 12);
    lab.standby = &lab.addHost("sm02", service, 13);
    lab.addHost("guest01", service, 14);

    const Hosts own = lab.hosts("gpu", 1, 80);
    const Hosts tenant = lab.hosts("gpu", 81, 96);
    const Hosts logins = lab.hosts("login");
    const Hosts servers = lab.hosts("storage");
    const Hosts console{lab.host};
    lab.partitions =
        closedDefault(lab) + rule("MPI and NCCL", "compute=0x0010, ipoib, mtu=5, rate=7, sl=1", own + console) +
        rule("Clients are limited, so they reach only the servers.", "storage=0x0020, ipoib, mtu=5, rate=7, sl=2",
             servers + console, own + logins) +
        rule("Scheduler, launcher and monitoring", "services=0x0030, sl=3", console + logins, own) +
        rule("Reserved for the research group", "research=0x0040, sl=1", lab.hosts("gpu", 65, 80) + Hosts{logins[1]}) +
        rule("Rented out; our own hosts stay outside.", "tenant_blue=0x0100, ipoib, mtu=5, rate=7, sl=4", tenant);
    lab.qosPolicy = QString(servicePolicy)
                        .arg("    any, pkey 0x0030           : 3 # services\n"
                             "    any, pkey 0x0040           : 1 # research\n")
                        .toLatin1();
    lab.opensmOptions = lanes;

    lab.joinAsIpoib(lab.hosts(), defaultPKey);
    lab.joinAsIpoib(own + console, PKey(0x10));
    lab.joinAsIpoib(servers + own + logins, PKey(0x20));
    lab.joinAsIpoib(tenant, PKey(0x100));
    lab.join(servers + logins + console, ipv6Group(defaultPKey, 1));
    joinSolicitedNodeGroups(lab, servers + logins + console);
    lab.join(lab.hosts("gpu", 1, 32), ipv4Group(PKey(0x10), 0xef010101));  // 239.1.1.1
    lab.join(lab.hosts("gpu", 33, 64), ipv4Group(PKey(0x10), 0xef010102)); // 239.1.1.2
    lab.join(console + logins, ipv4Group(defaultPKey, 0xef020b47));        // 239.2.11.71

    leaves[2]->ports[29].counters["SymbolErrorCounter"] = {1742, 0.2};
    leaves[2]->ports[29].counters["LinkErrorRecoveryCounter"] = {3};
}

// 36-port switches in three levels: pods of 18 leaves and 18 spines, and as many cores as the pods need.
void buildFatTree(Scenario& lab, int pods)
{
    const auto leaves = addSwitches(lab, "leaf", pods * 18, 3);
    const auto spines = addSwitches(lab, "spine", pods * 18, 3);
    const int coresPerPlane = pods / 2;
    const auto cores = addSwitches(lab, "core", 18 * coresPerPlane, 3);
    std::vector<int> corePortsUsed(cores.size());
    for (int i = 0; i < pods * 18; ++i) {
        for (int k = 0; k < 18; ++k) {
            const int pod = i / 18;
            const int core = i % 18 * coresPerPlane + k % coresPerPlane;
            Network::connect(*leaves[i], 19 + k, *spines[pod * 18 + k], 1 + i % 18);
            Network::connect(*spines[i], 19 + k, *cores[core], ++corePortsUsed[core]);
            lab.addHost(numbered("node", i * 18 + k + 1, 5), *leaves[i], 1 + k);
        }
    }
    const Hosts all = lab.hosts();
    lab.manager = all[0];
    lab.host = all[1];
    lab.standby = all[2];
    lab.partitions += '\n' + rule({}, "compute=0x0010, sl=1", lab.hosts({}, 1, 1024)) +
                      rule({}, "storage=0x0020, sl=2", lab.hosts({}, 1, 18), {}, "ALL=limited");
    lab.join(all, ipv4Group(defaultPKey, 0xffffffff));
    for (std::uint32_t job = 0; job < 8; ++job)
        lab.join(lab.hosts({}, job * 128 + 1, job * 128 + 64), ipv4Group(defaultPKey, 0xef010101 + job));
    joinSolicitedNodeGroups(lab, lab.hosts({}, 1, 16));
}

// 4 x 4 x 4 switches. Each of 256 hosts has a port on two neighbouring ones.
void buildTorus(Scenario& lab)
{
    std::vector<Node*> switches;
    switches.reserve(64);
    for (int i = 0; i < 64; ++i)
        switches.push_back(&lab.addSwitch(QString("torus-%1-%2-%3").arg(i / 16).arg(i / 4 % 4).arg(i % 4), 16));
    const auto neighbour = [&](int i, int stride) -> Node& {
        return *switches[i / stride % 4 == 3 ? i - 3 * stride : i + stride];
    };
    for (int i = 0; i < 64; ++i) {
        for (int axis = 0; axis < 3; ++axis)
            Network::connect(*switches[i], 9 + 2 * axis, neighbour(i, 1 << 2 * axis), 10 + 2 * axis);
        for (int k = 0; k < 4; ++k) {
            Node& host = lab.addHost(numbered("node", i * 4 + k + 1, 3), *switches[i], 1 + k, 2);
            Network::connect(host, 2, neighbour(i, 1), 5 + k);
        }
    }
    const Hosts all = lab.hosts();
    lab.manager = all[0];
    lab.host = all[1];
    lab.standby = all[2];
    lab.opensmOptions = "lmc 1\n";
    lab.partitions += '\n';
    for (int job = 1; job < 200; ++job) {
        Hosts members;
        for (int k = 0; k < 16; ++k)
            members.push_back(all[(job * 5 + k) % all.size()]);
        const QString definition = numbered("job", job, 3) + '=' + hexText(0x100 + job, 4) + ", sl=%1";
        lab.partitions += rule({}, definition.arg(job % 4).toLatin1(), members);
    }
    lab.join(all, ipv4Group(defaultPKey, 0xffffffff));
    for (std::uint32_t group = 1; group < 1000; ++group)
        lab.join({all[group % 256], all[(group + 37) % 256], all[(group + 101) % 256]},
                 ipv4Group(defaultPKey, 0xef010000 + group));
}

} // namespace

bool buildInfiniBandPreset(Scenario& scenario, const QString& name)
{
    if (name == "demo")
        buildDemo(scenario);
    else if (name == "tiny")
        buildTiny(scenario);
    else if (name == "fat-1296")
        buildFatTree(scenario, 4);
    else if (name == "fat-11664")
        buildFatTree(scenario, 36);
    else if (name == "torus")
        buildTorus(scenario);
    else
        return false;
    return true;
}

} // namespace heddle::labd
