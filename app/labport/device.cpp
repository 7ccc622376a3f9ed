// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labport/device.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <new>
#include <poll.h>
#include <sys/ioctl.h>

namespace heddle::labport {
namespace {

constexpr std::size_t headerSize = sizeof(ib_user_mad_hdr);
constexpr std::size_t commonHeaderSize = 24;
constexpr std::size_t rmppHeaderSize = 36;
constexpr std::size_t ibMadSize = 256;
constexpr int maxDescriptors = 65536;

// Entries are reused and never freed, as one thread may close a device while another is reading it.
std::atomic<Device*> devices[maxDescriptors];
// The child of a vfork shares this memory but not the descriptors.
pid_t owner = 0;

// A thread cancelled halfway through a message would leave the stream out of step.
class Lock {
public:
    explicit Lock(pthread_mutex_t& mutex) : m_mutex(mutex)
    {
        pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &m_cancelState);
        pthread_mutex_lock(&m_mutex);
    }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock()
    {
        pthread_mutex_unlock(&m_mutex);
        pthread_setcancelstate(m_cancelState, nullptr);
    }

private:
    pthread_mutex_t& m_mutex;
    int m_cancelState = 0;
};

bool awaitInput(int fd)
{
    pollfd wanted{.fd = fd, .events = POLLIN};
    return poll(&wanted, 1, -1) > 0;
}

bool receiveAll(int fd, void* buffer, std::size_t size)
{
    for (std::size_t done = 0; done < size;) {
        const ssize_t count = recv(fd, static_cast<char*>(buffer) + done, size - done, 0);
        if (count > 0)
            done += count;
        else if (count == 0 || (errno != EINTR && errno != EAGAIN))
            return false;
        else
            awaitInput(fd);
    }
    return true;
}

bool sendRequest(int fd, Verb verb, const void* payload, std::size_t size, int attached = -1)
{
    Request request{verb, static_cast<std::uint32_t>(size)};
    iovec parts[] = {{&request, sizeof request}, {const_cast<void*>(payload), size}};
    msghdr message{.msg_iov = parts, .msg_iovlen = 2};
    Attachment attachment;
    if (attached >= 0) {
        message.msg_control = attachment.bytes;
        message.msg_controllen = sizeof attachment.bytes;
        cmsghdr* rights = CMSG_FIRSTHDR(&message);
        *rights = {.cmsg_len = CMSG_LEN(sizeof attached), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
        std::memcpy(CMSG_DATA(rights), &attached, sizeof attached);
    }
    while (parts[1].iov_len > 0) {
        const ssize_t count = sendmsg(fd, &message, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return false;
        std::size_t sent = std::max<ssize_t>(count, 0);
        for (iovec& part : parts) {
            const std::size_t taken = std::min(sent, part.iov_len);
            part = {static_cast<char*>(part.iov_base) + taken, part.iov_len - taken};
            sent -= taken;
        }
    }
    return true;
}

int answerFrom(int fd)
{
    std::int32_t answer = 0;
    return receiveAll(fd, &answer, sizeof answer) ? answer : -EIO;
}

// Gives the supervisor's answer, and the connection in `fd` when that is no error.
int connectAndOpen(const char* folder, Verb verb, std::uint64_t node, int attached, int& fd)
{
    fd = socketIn(folder, deviceSocket, connect);
    if (fd < 0)
        return -ENODEV;
    const int answer = sendRequest(fd, verb, &node, sizeof node, attached) ? answerFrom(fd) : -ENODEV;
    if (answer < 0)
        close(fd);
    return answer;
}

} // namespace

int Device::openMad(const char* folder, std::uint64_t node, int flags)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return -errno;
    // The supervisor never reads this byte. Closing a socket with unread input gives its peer POLLERR, which is what a
    // removed device gives.
    send(ends[0], "", 1, MSG_NOSIGNAL);
    int requests = -1;
    const int answer =
        ends[0] < maxDescriptors ? connectAndOpen(folder, Verb::OpenMad, node, ends[1], requests) : -EMFILE;
    close(ends[1]);
    Device* device = answer < 0 ? nullptr : devices[ends[0]].load();
    if (answer >= 0 && !device)
        device = static_cast<Device*>(std::malloc(sizeof(Device)));
    if (!device) {
        close(ends[0]);
        return answer < 0 ? answer : -ENOMEM;
    }
    if (owner == 0)
        pthread_atfork(nullptr, nullptr, [] { owner = getpid(); });
    owner = getpid();
    new (device) Device();
    device->m_fd = ends[0];
    device->m_requests = requests;
    device->m_blocking = (flags & O_NONBLOCK) == 0;
    device->m_largestMad = answer;
    device->m_open = true;
    devices[ends[0]] = device;
    return ends[0];
}

int Device::openSm(const char* folder, std::uint64_t node)
{
    int fd = -1;
    const int answer = connectAndOpen(folder, Verb::OpenSm, node, -1, fd);
    return answer < 0 ? answer : fd;
}

Device* Device::find(int fd)
{
    Device* device = fd >= 0 && fd < maxDescriptors ? devices[fd].load() : nullptr;
    return device && device->m_open ? device : nullptr;
}

void Device::forget(int fd)
{
    Device* device = find(fd);
    if (device && getpid() == owner && device->m_open.exchange(false))
        close(device->m_requests);
}

int Device::submit(Verb verb, const void* payload, std::size_t size)
{
    const Lock lock(m_writing);
    if (!sendRequest(m_requests, verb, payload, size))
        return -EIO;
    return verb == Verb::Send ? 0 : answerFrom(m_requests);
}

std::size_t Device::segmentSize(const std::uint8_t* mad) const
{
    return mad[0] == 0x80 ? m_largestMad : ibMadSize;
}

std::atomic<std::uint32_t>& Device::pendingLike(const std::uint8_t* mad)
{
    const std::uint32_t tid = (mad[12] ^ mad[14]) << 8 | (mad[13] ^ mad[15]);
    return m_pending[tid % buckets];
}

ssize_t Device::read(void* buffer, std::size_t size)
{
    if (size < headerSize)
        return -EINVAL;
    for (;;) {
        const ssize_t result = readQueued(buffer, size);
        if (result != -EAGAIN || !m_blocking)
            return result;
        if (!awaitInput(m_fd))
            return -errno;
    }
}

ssize_t Device::readQueued(void* buffer, std::size_t size)
{
    const Lock lock(m_reading);
    std::uint8_t start[headerSize + commonHeaderSize];
    ssize_t seen = 0;
    do
        seen = recv(m_fd, start, sizeof start, MSG_PEEK | MSG_DONTWAIT);
    while (seen > 0 && seen < static_cast<ssize_t>(sizeof start) && send(m_fd, "", 0, MSG_NOSIGNAL) == 0);
    if (seen != sizeof start)
        return seen < 0 && errno == EAGAIN ? -EAGAIN : -EIO;

    ib_user_mad_hdr header;
    std::memcpy(&header, start, headerSize);
    const std::size_t firstSegment = headerSize + segmentSize(start + headerSize);
    if (size < std::min<std::size_t>(header.length, firstSegment))
        return -EINVAL;
    if (size < header.length) {
        recv(m_fd, buffer, firstSegment, MSG_PEEK | MSG_DONTWAIT);
        return -ENOSPC;
    }
    if (!receiveAll(m_fd, buffer, header.length))
        return -EIO;
    if (header.reserved[endsRequest]) {
        --pendingLike(start + headerSize);
        static_cast<ib_user_mad_hdr*>(buffer)->reserved[endsRequest] = 0;
    }
    return header.length;
}

bool Device::isSendable(Agent agent, const std::uint8_t* mad, std::size_t size) const
{
    if (agent == Agent::Unused || size > maxMessage || (agent != Agent::Plain && !isRmppClass(mad[1])))
        return false;
    const bool segmented = agent == Agent::DriverRmpp && (mad[26] & 1) != 0;
    if (!segmented && size > segmentSize(mad))
        return false;
    const bool outboundDirected = startsDirected(mad, size) && (mad[4] & 0x80) == 0;
    const std::size_t firstHop = mad[0] == 0x80 ? 41 : 129;
    return !outboundDirected || mad[7] == 0 || (mad[7] <= 63 && size > firstHop && mad[firstHop] == 1);
}

ssize_t Device::write(const void* buffer, std::size_t size)
{
    if (size < headerSize + rmppHeaderSize)
        return -EINVAL;
    ib_user_mad_hdr header;
    std::memcpy(&header, buffer, headerSize);
    const auto* mad = static_cast<const std::uint8_t*>(buffer) + headerSize;
    if (header.id >= maxAgents || !isSendable(m_agents[header.id], mad, size - headerSize))
        return -EINVAL;

    const bool awaitsReply = header.timeout_ms != 0 && !isResponseMethod(mad[3]);
    const bool mayRepeat = pendingLike(mad).fetch_add(awaitsReply ? 1 : 0) != 0;
    const int result = submit(mayRepeat ? Verb::SendChecked : Verb::Send, buffer, size);
    if (result < 0 && awaitsReply)
        --pendingLike(mad);
    return result < 0 ? result : static_cast<ssize_t>(size);
}

int Device::registerAgent(const ib_user_mad_reg_req2& request)
{
    const int id = submit(Verb::Register, &request, sizeof request);
    if (id >= 0 && request.rmpp_version == 0)
        m_agents[id] = Agent::Plain;
    else if (id >= 0)
        m_agents[id] = request.flags & IB_USER_MAD_USER_RMPP ? Agent::OwnRmpp : Agent::DriverRmpp;
    return id;
}

int Device::ioctl(unsigned long request, void* argument)
{
    auto* id = static_cast<std::uint32_t*>(argument); // every argument starts with the agent's number
    int result = 0;
    switch (request) {
    case IB_USER_MAD_ENABLE_PKEY: return 0;
    case IB_USER_MAD_UNREGISTER_AGENT:
        if (*id >= maxAgents || m_agents[*id].exchange(Agent::Unused) == Agent::Unused)
            return -EINVAL;
        return submit(Verb::Unregister, id, sizeof *id);
    case IB_USER_MAD_REGISTER_AGENT: {
        const auto& old = *static_cast<const ib_user_mad_reg_req*>(argument);
        ib_user_mad_reg_req2 wanted{.qpn = old.qpn,
                                    .mgmt_class = old.mgmt_class,
                                    .mgmt_class_version = old.mgmt_class_version,
                                    .oui = static_cast<std::uint32_t>(old.oui[0] << 16 | old.oui[1] << 8 | old.oui[2]),
                                    .rmpp_version = old.rmpp_version};
        std::memcpy(wanted.method_mask, old.method_mask, sizeof wanted.method_mask);
        result = registerAgent(wanted);
        break;
    }
    case IB_USER_MAD_REGISTER_AGENT2: {
        auto& wanted = *static_cast<ib_user_mad_reg_req2*>(argument);
        if (wanted.flags & ~IB_USER_MAD_REG_FLAGS_CAP) {
            wanted.flags = IB_USER_MAD_REG_FLAGS_CAP;
            return -EINVAL;
        }
        result = registerAgent(wanted);
        break;
    }
    default: return -ENOTTY;
    }
    if (result >= 0)
        *id = result;
    return std::min(result, 0);
}

} // namespace heddle::labport
