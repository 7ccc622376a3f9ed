// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <cstdio>
#include <fcntl.h>
#include <rdma/ib_user_mad.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

// What the preload library and the supervisor say to each other. An open device is two stream sockets. On one the
// library sends requests. The other is the descriptor that the program holds: it carries received MADs as read()
// returns them, so it is readable exactly when the kernel's would be.
namespace heddle::labport {

inline constexpr const char* folderVariable = "HEDDLE_LAB";
inline constexpr const char* nodeVariable = "HEDDLE_LAB_NODE";
inline constexpr const char* managerVariable = "HEDDLE_LAB_MANAGER";
inline constexpr const char* deviceSocket = "device.socket";
inline constexpr const char* controlSocket = "control.socket";
inline constexpr const char* libraryName = "libheddle-labport.so";

inline constexpr std::uint32_t maxAgents = 32;
inline constexpr std::size_t maxMessage = std::size_t{1} << 30;

enum class Verb : std::uint32_t {
    OpenMad,    // a node GUID, with the far end of the program's descriptor attached; answers the largest MAD's size
    OpenSm,     // a node GUID
    Register,   // an ib_user_mad_reg_req2; answers the agent's number
    Unregister, // an agent's number
    Send,       // an ib_user_mad; the only verb with no answer
    SendChecked,
};

// An answer is one std::int32_t, negative for an errno.
struct Request {
    Verb verb;
    std::uint32_t size;
};

// This byte of a received header's reserved ones is set when the MAD ends a pending request.
inline constexpr int endsRequest = 0;

constexpr bool isRmppClass(unsigned managementClass)
{
    return managementClass == 0x03 || managementClass == 0x06 || managementClass == 0x10 || managementClass == 0x12 ||
           (managementClass >= 0x30 && managementClass <= 0x4f);
}

constexpr bool isResponseMethod(unsigned method)
{
    return (method & 0x80) != 0 || method == 0x07;
}

// False for a directed route whose first part is routed by LID.
constexpr bool startsDirected(const std::uint8_t* mad, std::size_t size)
{
    const std::size_t drSlidEnd = mad[0] == 0x80 ? 36 : 34;
    return mad[1] == 0x81 && size >= drSlidEnd && mad[drSlidEnd - 2] == 0xff && mad[drSlidEnd - 1] == 0xff;
}

// Binds or connects a new socket. It goes through /proc because a folder's path may not fit a socket address.
inline int socketIn(const char* folder, const char* name, int (*join)(int, const sockaddr*, socklen_t))
{
    const int directory = ::open(folder, O_PATH | O_CLOEXEC);
    if (directory < 0)
        return -1;
    sockaddr_un address{.sun_family = AF_UNIX};
    std::snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s", directory, name);
    int fd = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd >= 0 && join(fd, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        ::close(fd);
        fd = -1;
    }
    ::close(directory);
    return fd;
}

// Room for one descriptor beside a message.
struct Attachment {
    alignas(cmsghdr) char bytes[CMSG_SPACE(sizeof(int))] = {};
};

} // namespace heddle::labport
