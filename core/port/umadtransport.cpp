// SPDX-License-Identifier: GPL-3.0-or-later
#include "port/transport.h"
#include "wire/mad.h"

#include <cerrno>
#include <cstring>
#include <endian.h>
#include <infiniband/umad.h>
#include <map>
#include <sys/stat.h>

namespace heddle::port {
namespace {

namespace mad = wire::mad;

constexpr int wellKnownQKey = static_cast<int>(0x80010000);
constexpr std::size_t umadHeaderRoom = sizeof(ib_user_mad);

class UmadTransport final : public Transport {
public:
    UmadTransport(LocalPort port, int id) : m_port(std::move(port)), m_id(id) {}
    UmadTransport(const UmadTransport&) = delete;
    UmadTransport& operator=(const UmadTransport&) = delete;
    ~UmadTransport() override { umad_close_port(m_id); }

    int descriptor() const override { return umad_get_fd(m_id); }
    Result<LocalPort> describe() override { return reread(m_port); }

    // A real umad device is a character device, whatever the environment says.
    bool isLab() const override
    {
        struct stat facts{};
        return fstat(descriptor(), &facts) == 0 && !S_ISCHR(facts.st_mode);
    }

    Result<> claim(const Slot& slot) override
    {
        // If ib_cm loads while we hold its slot, the whole adapter goes without a connection manager.
        if (slot.managementClass == static_cast<std::uint8_t>(mad::Class::Cm) && !isLab())
            return fail(Error::Kind::System, "umad_register2", EPERM);
        return registerAgent(slot.managementClass, slot.version, slot.method).map([](std::uint32_t) {});
    }

    Result<> send(const Address& to, ByteView bytes, std::chrono::milliseconds timeout, int retries) override
    {
        const auto agent = registerAgent(bytes[1], bytes[2], std::nullopt);
        if (!agent)
            return fail(agent.error());
        m_out.assign(umadHeaderRoom + bytes.size(), 0);
        std::memcpy(umad_get_mad(m_out.data()), bytes.data(), bytes.size());
        umad_set_addr(m_out.data(), static_cast<int>(to.lid.value), static_cast<int>(to.qp), to.sl.value,
                      to.qp ? wellKnownQKey : 0);
        umad_set_pkey(m_out.data(), to.keyIndex);
        if (to.gid) {
            ib_mad_addr_t* address = umad_get_mad_addr(m_out.data());
            address->grh_present = 1;
            address->hop_limit = 0xff;
            address->ib_gid.global.subnet_prefix = htobe64(to.gid.high);
            address->ib_gid.global.interface_id = htobe64(to.gid.low);
        }
        if (umad_send(m_id, static_cast<int>(*agent), m_out.data(), static_cast<int>(bytes.size()),
                      static_cast<int>(timeout.count()), retries) < 0)
            return fail(Error::Kind::System, "umad_send", errno);
        return {};
    }

    Result<std::optional<Packet>> receive() override
    {
        Bytes large; // for a table, so that its size is not held on to
        for (Bytes* buffer = &m_in;; buffer = &large) {
            int length = static_cast<int>(buffer->size() - umadHeaderRoom);
            const int result = umad_recv(m_id, buffer->data(), &length, 0);
            if (result >= 0)
                return unpack(*buffer, length);
            if (result == -EAGAIN || result == -EINTR)
                return std::nullopt;
            if (result != -ENOSPC || umadHeaderRoom + length <= buffer->size())
                return fail(Error::Kind::PortLost, m_port.name(), -result);
            large.resize(umadHeaderRoom + length);
        }
    }

private:
    static Packet unpack(Bytes& buffer, int length)
    {
        const ib_mad_addr_t& from = *umad_get_mad_addr(buffer.data());
        const ByteView bytes = slice(buffer, umad_size(), std::max(length, 0));
        Packet packet{.from = {Lid(be16toh(from.lid)), ServiceLevel(from.sl),
                               static_cast<std::uint16_t>(umad_get_pkey(buffer.data())), be32toh(from.qpn)},
                      .mad = Bytes(bytes.begin(), bytes.end()),
                      .timedOut = umad_status(buffer.data()) != 0};
        if (from.grh_present)
            packet.from.gid = {be64toh(from.ib_gid.global.subnet_prefix), be64toh(from.ib_gid.global.interface_id)};
        return packet;
    }

    // An agent with no method takes only the replies to its own requests, so it never clashes with another program.
    Result<std::uint32_t> registerAgent(std::uint8_t managementClass, std::uint8_t version, std::optional<int> method)
    {
        const std::tuple key(managementClass, version, method);
        if (const auto known = m_agents.find(key); known != m_agents.end())
            return known->second;
        umad_reg_attr request{.mgmt_class = managementClass, .mgmt_class_version = version};
        request.rmpp_version = managementClass == static_cast<std::uint8_t>(mad::Class::Sa) ? 1 : 0;
        if (method)
            request.method_mask[*method / 64 % 2] = std::uint64_t{1} << *method % 64;
        std::uint32_t agent = 0;
        if (const int error = umad_register2(m_id, &request, &agent))
            return fail(Error::Kind::System, "umad_register2", error);
        return m_agents[key] = agent;
    }

    LocalPort m_port;
    int m_id;
    std::map<std::tuple<std::uint8_t, std::uint8_t, std::optional<int>>, std::uint32_t> m_agents;
    Bytes m_in = Bytes(umadHeaderRoom + mad::opaSize); // a smaller buffer gets EINVAL, not ENOSPC
    Bytes m_out;
};

} // namespace

Result<std::unique_ptr<Transport>> openUmad(const LocalPort& port)
{
    const int id = umad_open_port(port.adapter.c_str(), port.number);
    if (id >= 0)
        return std::make_unique<UmadTransport>(port, id);
    // Every failure of open() comes back as -EIO, with the cause in errno.
    const int cause = id == -EIO ? errno : -id;
    if (cause == EACCES || cause == EPERM)
        return fail(Error::Kind::NoPermission, port.name());
    return fail(Error::Kind::NoDevice, port.name(), cause);
}

} // namespace heddle::port
