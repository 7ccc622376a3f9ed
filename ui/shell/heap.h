// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <malloc.h>

namespace heddle::ui {

// Snapshots and readings are made in many threads. By default glibc gives each thread an arena that keeps what is
// freed, and stops returning large blocks once it has freed one. Call this before any thread starts.
inline void keepHeapSmall()
{
    mallopt(M_ARENA_MAX, 2);
    mallopt(M_MMAP_THRESHOLD, 256 << 10);
}

} // namespace heddle::ui
