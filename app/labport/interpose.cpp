// SPDX-License-Identifier: GPL-3.0-or-later
// The C library's entry points through which libibumad reaches the kernel. The library stays out of the way of every
// path but those of RDMA devices, which it never lets through, not even when no lab is named.
#include "app/labport/device.h"

#include <cerrno>
#include <climits>
#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <dirent.h>
#include <dlfcn.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

#define EXPORT extern "C" __attribute__((visibility("default")))
#define NEXT(name) next<&::name, decltype(&::name)>(#name)

using namespace heddle::labport;

namespace {

constexpr const char* opaFmFolder = "/var/lib/opa-fm";

template <auto, typename Function>
Function next(const char* name)
{
    static std::atomic<void*> found;
    if (!found.load(std::memory_order_relaxed))
        found = dlsym(RTLD_NEXT, name);
    return reinterpret_cast<Function>(found.load(std::memory_order_relaxed));
}

const char* variable(const char* name)
{
    const char* value = std::getenv(name);
    return value ? value : "/dev/null";
}

bool startsWith(const char* text, const char* prefix)
{
    return text && std::strncmp(text, prefix, std::strlen(prefix)) == 0;
}

// A path, moved into the node's folder when it belongs to an RDMA device or to a manager on this host.
class Path {
public:
    explicit Path(const char* path) : m_path(path)
    {
        if (!startsWith(path, "/sys/class/infiniband") && !startsWith(path, "/dev/infiniband") &&
            !startsWith(path, opaFmFolder))
            return;
        std::snprintf(m_moved, sizeof m_moved, "%s/nodes/%s%s", variable(folderVariable), variable(nodeVariable), path);
        m_path = m_moved;
    }
    Path(const Path&) = delete;
    Path& operator=(const Path&) = delete;

    operator const char*() const { return m_path; }

private:
    const char* m_path;
    char m_moved[PATH_MAX];
};

template <typename Number>
Number withErrno(Number result)
{
    if (result >= 0)
        return result;
    errno = static_cast<int>(-result);
    return -1;
}

int openAt(int directory, const char* path, int flags, va_list rest)
{
    const bool mad = startsWith(path, "/dev/infiniband/umad0");
    if (mad || startsWith(path, "/dev/infiniband/issm0")) {
        const char* folder = variable(folderVariable);
        const std::uint64_t node = std::strtoull(variable(nodeVariable), nullptr, 16);
        return withErrno(mad ? Device::openMad(folder, node, flags) : Device::openSm(folder, node));
    }
    const bool creates = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    return NEXT(openat)(directory, Path(path), flags, creates ? va_arg(rest, mode_t) : 0);
}

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): the names are the C library's.

#pragma GCC diagnostic ignored "-Wignored-attributes"

EXPORT int openat(int directory, const char* path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    const int fd = openAt(directory, path, flags, rest);
    va_end(rest);
    return fd;
}

EXPORT int open(const char* path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    const int fd = openAt(AT_FDCWD, path, flags, rest);
    va_end(rest);
    return fd;
}

EXPORT int __open_2(const char* path, int flags)
{
    return open(path, flags);
}

EXPORT int open64(const char* path, int flags, ...) __attribute__((alias("open")));
EXPORT int openat64(int directory, const char* path, int flags, ...) __attribute__((alias("openat")));
EXPORT int __open64_2(const char* path, int flags) __attribute__((alias("__open_2")));

EXPORT FILE* fopen(const char* path, const char* mode)
{
    return NEXT(fopen)(Path(path), mode);
}

EXPORT FILE* fopen64(const char* path, const char* mode) __attribute__((alias("fopen")));

EXPORT DIR* opendir(const char* path)
{
    return NEXT(opendir)(Path(path));
}

EXPORT int scandir(const char* path, dirent*** names, int (*wanted)(const dirent*),
                   int (*compare)(const dirent**, const dirent**))
{
    return NEXT(scandir)(Path(path), names, wanted, compare);
}

EXPORT int access(const char* path, int mode) noexcept
{
    return NEXT(access)(Path(path), mode);
}

EXPORT int stat(const char* path, struct stat* status) noexcept
{
    return NEXT(stat)(Path(path), status);
}

EXPORT int statx(int directory, const char* path, int flags, unsigned mask, struct statx* status) noexcept
{
    return NEXT(statx)(directory, Path(path), flags, mask, status);
}

EXPORT int mkdir(const char* path, mode_t mode) noexcept
{
    return NEXT(mkdir)(Path(path), mode);
}

EXPORT int unlink(const char* path) noexcept
{
    return NEXT(unlink)(Path(path));
}

// opa-fm's control socket moves to the lab's folder, where it runs. Its tools get none, or they would go on to call the
// host's manager.
EXPORT int bind(int fd, const sockaddr* address, socklen_t size) noexcept
{
    if (!address || address->sa_family != AF_UNIX || size < sizeof(sa_family_t) + std::strlen(opaFmFolder) ||
        !startsWith(reinterpret_cast<const sockaddr_un*>(address)->sun_path, opaFmFolder))
        return NEXT(bind)(fd, address, size);
    if (!std::getenv(managerVariable))
        return withErrno(-ENOENT);
    const sockaddr_un own{AF_UNIX, "opafm.socket"};
    unlink(own.sun_path);
    return NEXT(bind)(fd, reinterpret_cast<const sockaddr*>(&own), sizeof own);
}

EXPORT int close(int fd)
{
    Device::forget(fd);
    return NEXT(close)(fd);
}

EXPORT ssize_t read(int fd, void* buffer, size_t size)
{
    Device* device = Device::find(fd);
    return device ? withErrno(device->read(buffer, size)) : NEXT(read)(fd, buffer, size);
}

EXPORT ssize_t write(int fd, const void* buffer, size_t size)
{
    Device* device = Device::find(fd);
    return device ? withErrno(device->write(buffer, size)) : NEXT(write)(fd, buffer, size);
}

EXPORT int ioctl(int fd, unsigned long request, ...) noexcept
{
    va_list rest;
    va_start(rest, request);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    Device* device = Device::find(fd);
    return device ? withErrno(device->ioctl(request, argument)) : NEXT(ioctl)(fd, request, argument);
}

// A lab manager's "SUBNET UP" in the host's system log would pass for the real manager's, so it goes to the lab's.
EXPORT void __vsyslog_chk(int priority, int flag, const char* format, va_list values)
{
    if (!std::getenv(managerVariable))
        return NEXT(__vsyslog_chk)(priority, flag, format, values);
    char line[2048];
    std::vsnprintf(line, sizeof line, format, values);
    dprintf(STDERR_FILENO, "%s\n", line);
}

EXPORT void __syslog_chk(int priority, int flag, const char* format, ...)
{
    va_list values;
    va_start(values, format);
    __vsyslog_chk(priority, flag, format, values);
    va_end(values);
}

// NOLINTEND(bugprone-reserved-identifier)
