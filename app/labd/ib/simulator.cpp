// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/ib/simulator.h"

#include "app/labd/files.h"
#include "lab/lab.h"

#include <QUuid>
#include <cstring>
#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/un.h>

namespace heddle::labd::ib {
namespace {

// ibsim's sim_ctl and sim_client_info.
struct Control {
    std::uint32_t magic = 0xdeadbeef;
    std::uint32_t client = 0;
    std::uint32_t type = 0;
    std::uint32_t size = 0;
    std::uint8_t data[64] = {};
};
struct ClientInfo {
    std::uint32_t id = 0; // our socket's number going in, and ibsim's coming back
    std::uint32_t qp = 0;
    std::uint32_t takesRequests = 1;
    char node[32] = {};
};
constexpr std::uint32_t controlError = 0;
constexpr std::uint32_t controlConnect = 1;
constexpr std::uint32_t controlDisconnect = 2;
constexpr std::size_t batch = 64;

// Short, because ibsim reads its file a byte at a time and finds nodes by comparing every name.
QByteArray idOf(const Node& node)
{
    return QByteArray::number(static_cast<qulonglong>(node.index), 36).prepend('n');
}

QByteArray describe(const Node& node)
{
    const auto number = [](std::uint64_t value) { return QByteArray::number(static_cast<qulonglong>(value)); };
    const auto lid = [&](const Port& port) { return "lid " + number(port.lid.value); };
    const bool router = node.type == NodeType::Router;
    QByteArray text = "vendid=" + number(node.vendorId) + "\ndevid=" + number(node.deviceId) + '\n';
    if (node.systemGuid != node.guid)
        text += "sysimgguid=" + number(node.systemGuid.value) + '\n';
    text += node.isSwitch() ? "switchguid=" : router ? "rtguid=" : "caguid=";
    text += number(node.guid.value) + (node.isSwitch() ? "\nSwitch " : router ? "\nRt  " : "\nCa  ");
    text += number(node.portCount()) + " \"" + idOf(node) + '"';
    text += node.isSwitch() ? " # \"\" enhanced port 0 " + lid(node.ports[0]) + '\n' : QByteArray("\n");
    for (const Port& port : node.ports) {
        if (!port.cabledTo)
            continue;
        text += '[' + number(port.number) + "]\"" + idOf(*port.cabledTo->node) + "\"[" + number(port.cabledTo->number);
        if (router) // ibsim reads no link mode here, and both ends must have a width in common
            text += "] w=31 s=7 e=7\n";
        else
            text += "] " + (node.isSwitch() ? QByteArray() : lid(port) + " \"\" ") + "lid 0 " +
                    number(port.mode.lanes) + 'x' + speedName(port.mode.speed).toLatin1() + '\n';
    }
    return text + '\n';
}

// The trailing NUL is part of ibsim's abstract names.
bool withAddress(int (*join)(int, const sockaddr*, socklen_t), int fd, const QByteArray& name)
{
    sockaddr_un address{.sun_family = AF_UNIX};
    qstrncpy(address.sun_path + 1, name, sizeof address.sun_path - 1);
    const auto size = static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + name.size() + 2);
    return join(fd, reinterpret_cast<const sockaddr*>(&address), size) == 0;
}

Descriptor boundSocket(const QByteArray& name)
{
    Descriptor socket(::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    return withAddress(::bind, socket.get(), name) ? std::move(socket) : Descriptor();
}

} // namespace

Result<> Simulator::start(const Network& network, const QString& folder, std::function<void()> ready)
{
    const QString program = lab::findProgram("ibsim");
    if (program.isEmpty())
        return fail(Words::tr("The lab needs ibsim, from the package ibsim-utils."));
    QByteArray text;
    std::size_t ports = 0;
    for (const Node& node : network.nodes) {
        text += describe(node);
        ports += node.ports.size();
    }
    if (auto written = writeFile(folder + "/ibsim.net", text); !written)
        return written;

    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return fail(Error::Kind::System, "socketpair", errno);
    m_console = Descriptor(ends[0]);
    const Descriptor theirs(ends[1]);
    const Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC)); // it warns of every MAD that it drops
    m_name = "heddle-" + QUuid::createUuid().toByteArray(QUuid::Id128);
    const QString nodes = QString::number(network.nodes.size());
    const Command command{
        .program = program,
        .arguments = {"-s", "-I", "-N", nodes, "-S", nodes, "-P", QString::number(ports), "ibsim.net"},
        .environment = {"IBSIM_SOCKNAME=" + m_name},
        .folder = folder};
    m_loop.watch(m_console.get(), EPOLLIN, [this, ready = std::move(ready)](std::uint32_t events) {
        const bool prompted = readPrompt();
        if (prompted || (events & EPOLLHUP) != 0)
            m_loop.forget(m_console.get());
        // It binds its sockets between the first prompt and the first command.
        if (prompted && ::send(m_console.get(), "\n", 1, MSG_NOSIGNAL) == 1 && await(m_console.get()) && readPrompt())
            ready();
    });
    return m_process.start(command, theirs.get(), theirs.get(), nowhere.get());
}

bool Simulator::readPrompt()
{
    char buffer[4096];
    const ssize_t count = recv(m_console.get(), buffer, sizeof buffer, MSG_DONTWAIT);
    m_consoleText.append(buffer, std::max<ssize_t>(count, 0));
    if (!m_consoleText.endsWith("sim> "))
        return false;
    m_consoleText.clear();
    return true;
}

// ibsim spins while a client's queue is full, so packets are taken off it during the wait.
bool Simulator::await(int fd)
{
    for (;;) {
        std::vector<pollfd> wanted{{.fd = fd, .events = POLLIN}};
        for (const Slot& slot : m_slots)
            wanted.push_back({.fd = slot.socket.get(), .events = POLLIN});
        if (poll(wanted.data(), wanted.size(), 200) <= 0 && m_process.hasEnded())
            return false;
        for (std::size_t i = 0; i < m_slots.size(); ++i) {
            if (wanted[i + 1].revents != 0)
                drain(m_slots[i]);
        }
        if (wanted[0].revents != 0) {
            m_loop.later([this] { dispatch(); });
            return (wanted[0].revents & (POLLHUP | POLLERR)) == 0;
        }
    }
}

void Simulator::setLink(const Port& port)
{
    const QByteArray line =
        (port.plugged ? "ReLink \"" : "Unlink \"") + idOf(*port.node) + "\"[" + QByteArray::number(port.number) + "]\n";
    if (::send(m_console.get(), line.constData(), line.size(), MSG_NOSIGNAL) != line.size())
        return;
    while (await(m_console.get()) && !readPrompt()) {
    }
}

bool Simulator::control(std::uint32_t type, std::uint32_t client, std::span<std::uint8_t> data)
{
    if (!m_control) {
        m_control = boundSocket(m_name + ":supervisor");
        withAddress(::connect, m_control.get(), m_name + ":ctl");
    }
    Control message{.client = client, .type = type, .size = static_cast<std::uint32_t>(data.size())};
    std::ranges::copy(data, message.data);
    if (::send(m_control.get(), &message, sizeof message, 0) != sizeof message || !await(m_control.get()) ||
        recv(m_control.get(), &message, sizeof message, 0) != sizeof message)
        return false;
    std::copy_n(message.data, data.size(), data.begin());
    return message.type != controlError;
}

Simulator::Slot* Simulator::slotOf(const Node& node)
{
    const auto found = std::ranges::find(m_slots, &node, &Slot::node);
    if (found == m_slots.end())
        return nullptr;
    found->lastUse = ++m_uses;
    return &*found;
}

void Simulator::release(Slot& slot)
{
    flush();
    control(controlDisconnect, slot.client, {});
    m_loop.forget(slot.socket.get());
    slot = {};
}

Result<> Simulator::attach(Node& node)
{
    if (slotOf(node))
        return {};
    if (!node.canRunPrograms())
        return fail(Words::tr("Programs run only on adapters with a cable in port 1, and %1 is none.").arg(node.name));
    Slot& slot = *std::ranges::min_element(m_slots, {}, [](const Slot& candidate) {
        return std::pair(candidate.node && candidate.node->openDevices > 0, candidate.lastUse);
    });
    if (slot.node && slot.node->openDevices > 0)
        return fail(
            Words::tr("Programs can run on only %n node(s) at once.", nullptr, static_cast<int>(m_slots.size())));
    if (slot.node)
        release(slot);

    ClientInfo info{.id = ++m_connections};
    qstrncpy(info.node, idOf(node), sizeof info.node);
    Descriptor socket = boundSocket(m_name + ":in" + QByteArray::number(info.id));
    // Sockets connected to each other are not held to the kernel's queue of ten datagrams.
    if (!socket || !control(controlConnect, 0, {reinterpret_cast<std::uint8_t*>(&info), sizeof info}) ||
        !withAddress(::connect, socket.get(), m_name + ":out" + QByteArray::number(info.id)))
        return fail(Words::tr("ibsim has refused a client on %1.").arg(node.name));
    slot = {.node = &node, .socket = std::move(socket), .client = info.id, .lastUse = ++m_uses};
    m_loop.watch(slot.socket.get(), EPOLLIN, [this, &slot](std::uint32_t events) {
        if ((events & EPOLLOUT) != 0) {
            m_loop.change(slot.socket.get(), EPOLLIN);
            scheduleFlush();
        }
        drain(slot);
        dispatch();
    });
    return {};
}

void Simulator::send(Node& from, const Packet& packet, Tag tag)
{
    if (packet.mad.size() != mad::ibSize || !attach(from))
        return;
    const std::uint32_t qp = htonl(mad::isSmp(packet.mad) ? 0 : 1);
    tag.key = packet.key.value;
    tag.sl = packet.sl & 0xf;
    Datagram& datagram = slotOf(from)->unsent.emplace_back(
        Datagram{htons(static_cast<std::uint16_t>(packet.destination.value)),
                 htons(static_cast<std::uint16_t>(packet.source.value)), qp, qp, 0, tag});
    std::ranges::copy(packet.mad, datagram.mad);
    scheduleFlush();
}

void Simulator::scheduleFlush()
{
    if (!std::exchange(m_flushScheduled, true))
        m_loop.later([this] { flush(); });
}

// One batch a turn, so that ibsim's answers are read before they fill its socket.
void Simulator::flush()
{
    m_flushScheduled = false;
    for (Slot& slot : m_slots) {
        const std::size_t count = std::min(batch, slot.unsent.size());
        if (count == 0)
            continue;
        iovec parts[batch];
        mmsghdr messages[batch];
        for (std::size_t i = 0; i < count; ++i) {
            parts[i] = {&slot.unsent[i], sizeof(Datagram)};
            messages[i] = {.msg_hdr = {.msg_iov = &parts[i], .msg_iovlen = 1}};
        }
        const int sent = sendmmsg(slot.socket.get(), messages, static_cast<unsigned>(count), MSG_DONTWAIT);
        if (sent < 0 && errno != EAGAIN)
            slot.unsent.clear();
        slot.unsent.erase(slot.unsent.begin(), slot.unsent.begin() + std::max(sent, 0));
        if (!slot.unsent.empty())
            m_loop.change(slot.socket.get(), EPOLLIN | EPOLLOUT);
    }
}

void Simulator::drain(Slot& slot)
{
    Datagram datagrams[batch];
    iovec parts[batch];
    mmsghdr messages[batch];
    for (std::size_t i = 0; i < batch; ++i) {
        parts[i] = {&datagrams[i], sizeof(Datagram)};
        messages[i] = {.msg_hdr = {.msg_iov = &parts[i], .msg_iovlen = 1}};
    }
    for (int count = batch; count == batch;) {
        count = recvmmsg(slot.socket.get(), messages, batch, MSG_DONTWAIT, nullptr);
        for (int i = 0; i < count; ++i) {
            // ibsim echoes what it drops. The driver's timers deal with that.
            if (messages[i].msg_len == sizeof(Datagram) && datagrams[i].status == 0)
                m_arrived.emplace_back(slot.node, datagrams[i]);
        }
    }
}

void Simulator::dispatch()
{
    while (!m_arrived.empty()) {
        const auto [node, datagram] = m_arrived.front();
        m_arrived.pop_front();
        m_receiver(*node,
                   {.mad = Bytes(std::begin(datagram.mad), std::end(datagram.mad)),
                    .source = Lid(ntohs(static_cast<std::uint16_t>(datagram.source))),
                    .destination = Lid(ntohs(static_cast<std::uint16_t>(datagram.destination))),
                    .sl = datagram.tag.sl,
                    .key = PKey(datagram.tag.key)},
                   datagram.tag);
    }
}

bool Simulator::isBusy() const
{
    return std::ranges::any_of(m_slots, [](const Slot& slot) { return !slot.unsent.empty(); });
}

} // namespace heddle::labd::ib
