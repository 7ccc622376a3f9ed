// SPDX-License-Identifier: GPL-3.0-or-later
// As much of libibverbs as opa-fm and its tools need: a device that says when its port has changed. There are no
// queue pairs, and the host's real devices are never listed.
#include "app/labport/protocol.h"

#include <cerrno>
#include <climits>
#include <cstdlib>
#include <infiniband/verbs.h>
#include <initializer_list>
#include <sys/inotify.h>

#define EXPORT extern "C" __attribute__((visibility("default")))

using namespace heddle::labport;

namespace {

ibv_device hfi{.node_type = IBV_NODE_CA, .transport_type = IBV_TRANSPORT_IB, .name = "hfi1_0"};

template <typename T>
T unsupported(T result)
{
    errno = EOPNOTSUPP;
    return result;
}

} // namespace

EXPORT ibv_device** ibv_get_device_list(int* count)
{
    static ibv_device* devices[] = {&hfi, nullptr};
    const bool present = access("/sys/class/infiniband/hfi1_0", F_OK) == 0;
    if (count)
        *count = present ? 1 : 0;
    return present ? devices : devices + 1;
}

EXPORT void ibv_free_device_list(ibv_device**) {}

EXPORT ibv_context* ibv_open_device(ibv_device* device)
{
    const char* folder = std::getenv(folderVariable);
    const char* node = std::getenv(nodeVariable);
    auto* context = folder && node ? static_cast<ibv_context*>(std::calloc(1, sizeof(ibv_context))) : nullptr;
    if (!context)
        return nullptr;
    context->device = device;
    context->cmd_fd = -1;
    context->async_fd = inotify_init1(IN_CLOEXEC);
    for (const char* part : {"", "/pkeys"}) {
        char path[PATH_MAX];
        std::snprintf(path, sizeof path, "%s/nodes/%s/sys/class/infiniband/hfi1_0/ports/1%s", folder, node, part);
        inotify_add_watch(context->async_fd, path, IN_MOVED_TO);
    }
    return context;
}

EXPORT int ibv_close_device(ibv_context* context)
{
    close(context->async_fd);
    std::free(context);
    return 0;
}

// Whichever file has changed, libopamgt reads them all again.
EXPORT int ibv_get_async_event(ibv_context* context, ibv_async_event* event)
{
    char changes[4096];
    *event = {.element = {.port_num = 1}, .event_type = IBV_EVENT_PKEY_CHANGE};
    return read(context->async_fd, changes, sizeof changes) > 0 ? 0 : -1;
}

EXPORT void ibv_ack_async_event(ibv_async_event*) {}

// The library's own versions of these would look for a provider behind the device.
EXPORT __be64 ibv_get_device_guid(ibv_device*)
{
    return unsupported(0);
}

EXPORT int ibv_get_device_index(ibv_device*)
{
    return unsupported(-1);
}

EXPORT int ibv_query_device(ibv_context*, ibv_device_attr*)
{
    return unsupported(EOPNOTSUPP);
}

EXPORT ibv_pd* ibv_alloc_pd(ibv_context*)
{
    return unsupported(nullptr);
}

EXPORT ibv_comp_channel* ibv_create_comp_channel(ibv_context*)
{
    return unsupported(nullptr);
}
