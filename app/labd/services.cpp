// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/services.h"

#include "engine/madcm.h"
#include "wire/ib/cm.h"
#include "wire/ib/sa.h"

namespace heddle::labd {
namespace {

constexpr const char* server = "storage01";
constexpr const char* silentHost = "storage02";
constexpr ServiceId launcher{0x01111234};
constexpr std::uint32_t launcherQpn = 0x000148;

Bytes bytesOf(std::string_view words)
{
    return {words.begin(), words.end()};
}

Bytes answer(const Node& node, const Packet& packet)
{
    Bytes reply;
    if (node.type != NodeType::Adapter || node.name == QLatin1String(silentHost))
        return reply;
    // Nothing is ever held, so no state need outlast the packet.
    engine::MadCm cm([&](const port::Address&, ByteView mad) { reply.assign(mad.begin(), mad.end()); });
    if (node.name == QLatin1String(server))
        cm.listen(0, {}, {.id = launcher});
    cm.receive({.mad = packet.mad});
    for (const port::CmNews& news : cm.pump()) {
        if (const auto* request = std::get_if<sidr::Request>(&news.what))
            cm.answer(0, request->number,
                      {.qpn = launcherQpn, .qkey = sidr::defaultQKey, .data = bytesOf("launcher ready")});
    }
    return reply;
}

} // namespace

void playConnectionManagers(Driver& driver)
{
    driver.serve(mad::Class::Cm, answer);
}

void advertiseServices(Driver& driver, Network& network, Node* proxy)
{
    namespace record = wire::ib::serviceRecord;
    namespace sa = wire::ib::sa;
    const auto host = network.find(server);
    // In the Omni-Path preset no vFabric of storage01 carries this ID.
    if (!host || !(*host)->canRunPrograms() || network.type != FabricType::InfiniBand)
        return;
    Bytes bytes = mad::make({1, mad::Class::Sa, sa::classVersion, mad::Method::Set, record::layout.id});
    const auto data = std::span(bytes).subspan(sa::headerSize);
    wire::set(data, record::id, launcher.value);
    wire::setGid(data, record::gid, (*host)->home().gid());
    wire::set(data, record::pkey, defaultPKey.full().value);
    wire::set(data, record::lease, UINT32_MAX); // for ever
    wire::setBytes(data, record::name, bytesOf("job-launcher"));
    std::uint64_t mask = 0;
    for (const wire::Field& field : {record::id, record::gid, record::pkey, record::lease, record::name})
        mask |= std::uint64_t{1} << field.component;
    wire::set(bytes, sa::componentMask, mask);

    Node& sender = proxy ? *proxy : **host;
    const Port& from = sender.home();
    const int index = from.keyIndex(defaultPKey);
    driver.request(sender, {.mad = bytes, .destination = from.smLid, .key = index < 0 ? defaultPKey : from.keys[index]},
                   1s, 9, [](ByteView) {});
}

} // namespace heddle::labd
