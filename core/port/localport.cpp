// SPDX-License-Identifier: GPL-3.0-or-later
#include "port/localport.h"

#include <algorithm>
#include <endian.h>
#include <infiniband/umad.h>
#include <memory>

namespace heddle::port {
namespace {

void copyChangingFacts(LocalPort& to, const umad_port_t& from)
{
    to.guid = Guid(be64toh(from.port_guid));
    to.prefix = be64toh(from.gid_prefix);
    to.lid = Lid(from.base_lid);
    to.smLid = Lid(from.sm_lid);
    to.smSl = ServiceLevel(from.sm_sl);
    to.state = static_cast<std::uint8_t>(from.state);
    to.keys.clear();
    for (unsigned i = 0; i < from.pkeys_size; ++i)
        to.keys.emplace_back(from.pkeys[i]);
}

// The kernel calls both link layers InfiniBand. rdma-core's udev rules rename hfi1_0 to opap…
FabricType typeOf(std::string_view adapter)
{
    return adapter.starts_with("hfi") || adapter.starts_with("opa") ? FabricType::OmniPath : FabricType::InfiniBand;
}

} // namespace

std::optional<std::uint16_t> LocalPort::indexOf(PKey key) const
{
    for (const PKey wanted : {key.full(), key.base()}) {
        if (const auto found = std::ranges::find(keys, wanted); found != keys.end())
            return static_cast<std::uint16_t>(found - keys.begin());
    }
    return std::nullopt;
}

std::vector<LocalPort> listPorts()
{
    std::vector<LocalPort> ports;
    const std::unique_ptr<umad_device_node, decltype(&umad_free_ca_device_list)> devices(umad_get_ca_device_list(),
                                                                                         umad_free_ca_device_list);
    for (const umad_device_node* device = devices.get(); device; device = device->next) {
        umad_ca_t adapter{};
        if (umad_get_ca(device->ca_name, &adapter) < 0)
            continue;
        for (const umad_port_t* each : adapter.ports) {
            if (!each || std::string_view(each->link_layer) == "Ethernet")
                continue;
            ports.push_back({.adapter = device->ca_name,
                             .number = static_cast<PortNumber>(each->portnum),
                             .type = typeOf(device->ca_name),
                             .nodeGuid = Guid(be64toh(adapter.node_guid))});
            copyChangingFacts(ports.back(), *each);
        }
        umad_release_ca(&adapter);
    }
    std::ranges::sort(ports, {}, [](const LocalPort& each) { return std::tie(each.adapter, each.number); });
    return ports;
}

std::vector<LocalPort> activePorts(const PortChoice& choice)
{
    std::vector<LocalPort> ports = listPorts();
    std::erase_if(ports, [&](const LocalPort& each) { return !each.isActive() || !choice.matches(each); });
    return ports;
}

Result<LocalPort> reread(LocalPort known)
{
    umad_port_t facts{};
    if (umad_get_port(known.adapter.c_str(), known.number, &facts) < 0)
        return fail(Error::Kind::PortLost, known.name());
    copyChangingFacts(known, facts);
    umad_release_port(&facts);
    return known;
}

Result<LocalPort> choosePort(const std::vector<LocalPort>& ports, const PortChoice& choice)
{
    if (ports.empty())
        return fail(Error::Kind::NoAdapter);
    const LocalPort* best = nullptr;
    for (const LocalPort& each : ports) {
        if (choice.matches(each) && (!best || each.state > best->state))
            best = &each;
    }
    if (!best)
        return fail(Error::Kind::NoSuchPort,
                    choice.adapter + (choice.number ? '/' + std::to_string(choice.number) : ""));
    if (!best->isUp())
        return fail(Error::Kind::PortDown, best->name());
    return *best;
}

} // namespace heddle::port
