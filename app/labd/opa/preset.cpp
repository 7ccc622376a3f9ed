// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/files.h"
#include "app/labd/opa/medium.h"
#include "lab/lab.h"

namespace heddle::labd {
namespace {

constexpr const char* configuration = R"(<?xml version="1.0" encoding="utf-8"?>
<!-- The fabric manager of the lab -->
<Config>
  <Common>
    <Applications>
      <Application>
        <Name>SA</Name>
        <Select>SA</Select>
      </Application>
      <Application>
        <Name>PA</Name>
        <ServiceID>0x1100d03c34845555</ServiceID>
      </Application>
      <Application>
        <Name>PM</Name>
        <Select>PM</Select>
      </Application>
      <Application>
        <Name>MPI</Name>
        <ServiceIDRange>0x1000117500000000-0x100011750000000f</ServiceIDRange>
      </Application>
      <Application>
        <Name>Launcher</Name>
        <ServiceID>0x0000000001111234</ServiceID>
      </Application>
      <Application>
        <Name>Lustre</Name>
        <ServiceID>0x00000000010603db</ServiceID>
        <!-- IPv4 on the storage partition -->
        <MGIDMasked>0xff12401b80100000:0*0xffffffffffffffff:0xffffffff00000000</MGIDMasked>
      </Application>
      <Application>
        <Name>Analytics</Name>
        <ServiceID>0x0000000001061f90</ServiceID>
      </Application>
      <Application>
        <Name>AllOthers</Name>
        <Select>UnmatchedServiceID</Select>
        <Select>UnmatchedMGID</Select>
      </Application>
    </Applications>

    <DeviceGroups>
      <DeviceGroup>
        <Name>All</Name>
        <Select>All</Select>
      </DeviceGroup>
      <DeviceGroup>
        <Name>AllMgmtAllowed</Name>
        <Select>AllMgmtAllowed</Select>
      </DeviceGroup>
      <DeviceGroup>
        <Name>GpuNodes</Name>
        <NodeDesc>gpu*</NodeDesc>
      </DeviceGroup>
      <DeviceGroup>
        <Name>StorageServers</Name>
        <PortGUID>@{storage01}</PortGUID>
        <PortGUID>@{storage02}</PortGUID>
        <PortGUID>@{storage03}</PortGUID>
        <PortGUID>@{storage04}</PortGUID>
      </DeviceGroup>
      <DeviceGroup>
        <Name>StorageClients</Name>
        <NodeDesc>login*</NodeDesc>
        <IncludeGroup>GpuNodes</IncludeGroup>
      </DeviceGroup>
    </DeviceGroups>

    <QOSGroups>
      <QOSGroup>
        <Name>BestEffort</Name>
        <Enable>1</Enable>
        <Bandwidth>10%</Bandwidth>
      </QOSGroup>
      <QOSGroup>
        <Name>Control</Name>
        <Enable>1</Enable>
        <HighPriority>1</HighPriority>
      </QOSGroup>
      <QOSGroup>
        <Name>Jobs</Name>
        <Enable>1</Enable>
        <Bandwidth>60%</Bandwidth>
        <PreemptRank>1</PreemptRank>
      </QOSGroup>
      <QOSGroup>
        <Name>Bulk</Name>
        <Enable>1</Enable>
        <BaseSL>4</BaseSL>
        <MulticastSL>5</MulticastSL>
        <Bandwidth>30%</Bandwidth>
        <PktLifeTimeMult>4</PktLifeTimeMult>
        <HoqLife>64ms</HoqLife>
      </QOSGroup>
    </QOSGroups>

    <VirtualFabrics>
      <VirtualFabric>
        <Name>Default</Name>
        <Enable>1</Enable>
        <PKey>0x0001</PKey>
        <Security>0</Security>
        <QOSGroup>BestEffort</QOSGroup>
        <Member>All</Member>
        <Application>AllOthers</Application>
      </VirtualFabric>
      <VirtualFabric>
        <Name>Admin</Name>
        <Enable>1</Enable>
        <PKey>0x7fff</PKey>
        <Security>1</Security>
        <QOSGroup>Control</QOSGroup>
        <Member>AllMgmtAllowed</Member>
        <LimitedMember>All</LimitedMember>
        <Application>SA</Application>
        <Application>PA</Application>
        <Application>PM</Application>
      </VirtualFabric>
      <!-- Clients are limited, so they reach only the servers. -->
      <VirtualFabric>
        <Name>Storage</Name>
        <Enable>1</Enable>
        <PKey>0x0010</PKey>
        <Security>1</Security>
        <QOSGroup>Bulk</QOSGroup>
        <MaxMTU>4096</MaxMTU>
        <Member>StorageServers</Member>
        <LimitedMember>StorageClients</LimitedMember>
        <Application>Lustre</Application>
      </VirtualFabric>
      <!-- Defined, but not active until its Standby is 0 -->
      <VirtualFabric>
        <Name>Analytics</Name>
        <Enable>1</Enable>
        <Standby>1</Standby>
        <PKey>0x0030</PKey>
        <Security>1</Security>
        <QOSGroup>BestEffort</QOSGroup>
        <Member>StorageClients</Member>
        <Application>Analytics</Application>
      </VirtualFabric>
      <VirtualFabric>
        <Name>Compute</Name>
        <Enable>1</Enable>
        <PKey>0x0020</PKey>
        <Security>1</Security>
        <QOSGroup>Jobs</QOSGroup>
        <MaxMTU>10240</MaxMTU>
        <MaxRate>100g</MaxRate>
        <Member>GpuNodes</Member>
        <Application>MPI</Application>
        <Application>Launcher</Application>
      </VirtualFabric>
    </VirtualFabrics>

    <Shared>
      <SubnetSize>64</SubnetSize>
      <CoreDumpLimit>0</CoreDumpLimit>
      <LogLevel>2</LogLevel>
      <LogFile>@{folder}/opafm.log</LogFile>
    </Shared>

    <Sm>
      <Start>1</Start>
      <SweepInterval>300</SweepInterval>
      <!-- The simulator loses no SMP, but shares a busy processor. -->
      <RespTimeout>1000</RespTimeout>
      <MinRespTimeout>0</MinRespTimeout>
      <Multicast>
        <MulticastGroup>
          <Create>1</Create>
          <VirtualFabric>Default</VirtualFabric>
          <MTU>2048</MTU>
          <Rate>25g</Rate>
        </MulticastGroup>
        <MulticastGroup>
          <Create>1</Create>
          <VirtualFabric>Storage</VirtualFabric>
          <MGID>0xff12401b80100000:0x00000000ffffffff</MGID>
          <MGID>0xff12401b80100000:0x0000000000000001</MGID>
          <MTU>4096</MTU>
          <Rate>50g</Rate>
        </MulticastGroup>
      </Multicast>
    </Sm>
    <Fe>
      <Start>0</Start>
    </Fe>
    <Pm>
      <Start>0</Start>
      <MaxClients>3</MaxClients>
      <TotalImages>10</TotalImages>
      <FreezeFrameImages>5</FreezeFrameImages>
    </Pm>
  </Common>

  <Fm>
    <Shared>
      <Start>1</Start>
      <Name>fm0</Name>
      <Hfi>1</Hfi>
      <Port>1</Port>
      <PortGUID>@{sm01}</PortGUID>
      <SubnetPrefix>0xfe80000000000000</SubnetPrefix>
    </Shared>
    <Sm></Sm>
    <Fe></Fe>
    <Pm></Pm>
  </Fm>
</Config>
)";

} // namespace

void buildOmniPathPreset(Scenario& lab)
{
    lab.network.type = FabricType::OmniPath;
    Node* leaves[] = {&lab.addSwitch("leaf01", 24), &lab.addSwitch("leaf02", 24)};
    Node* spines[] = {&lab.addSwitch("spine01", 24), &lab.addSwitch("spine02", 24)};
    for (int link = 0; link < 8; ++link)
        Network::connect(*leaves[link / 4], 21 + link % 4, *spines[link / 2 % 2], 1 + link / 4 * 2 + link % 2);
    for (int gpu = 0; gpu < 24; ++gpu)
        lab.addHost(numbered("gpu", gpu + 1, 3), *leaves[gpu / 12], 1 + gpu % 12);
    for (int server = 0; server < 4; ++server)
        lab.addHost(numbered("storage", server + 1, 2), *leaves[server / 2], 13 + server % 2);
    lab.manager = &lab.addHost("sm01", *leaves[0], 15);
    lab.host = &lab.addHost("mgmt01", *leaves[1], 15);
    lab.addHost("login01", *leaves[0], 16);
    lab.addHost("guest01", *leaves[1], 16);
    lab.manager->mayManage = lab.host->mayManage = true;
    for (Node& node : lab.network.nodes) {
        node.vendorId = 0x001175;
        node.deviceId = node.isSwitch() ? 0x2718 : 0x24f0;
        for (Port& port : node.ports)
            port.mode = {4, Speed::Opa25};
    }
    leaves[1]->ports[23].counters["LocalLinkIntegrityErrors"] = {1742, 0.2};
    leaves[1]->ports[23].counters["LinkErrorRecovery"] = {3};

    lab.opafmXml = configuration;
    lab.joinAsIpoib(lab.hosts(), PKey(1));
    lab.joinAsIpoib(lab.hosts("storage"), PKey(0x10));
    lab.join(lab.hosts("gpu", 9, 16), ipv4Group(PKey(1), 0xef010101)); // 239.1.1.1
}

Result<std::vector<ManagerPlan>> opa::planOpaFm(Scenario& scenario, const QString& folder)
{
    const QString program = lab::findProgram("sm");
    if (!program.contains("opa-fm"))
        return fail(Words::tr(
            "The lab needs opa-fm. Run \"heddlectl lab setup\", which fetches it for you and starts no service."));
    return writeFile(folder + "/opafm.xml", scenario.opafmXml).map([&] {
        // With no LogFile it writes to the system log, which the preload library turns into standard error.
        return std::vector<ManagerPlan>{{.node = scenario.manager,
                                         .command = {.program = program,
                                                     .arguments = {"-e", "sm_0", "-X", folder + "/opafm.xml"},
                                                     .folder = folder},
                                         .output = folder + "/opafm.log",
                                         .log = folder + "/opafm.log",
                                         .up = "DISCOVERY CYCLE END",
                                         .quietPeriod = 300ms}};
    });
}

} // namespace heddle::labd
