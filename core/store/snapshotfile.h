// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/recording.h"
#include "policy/files.h"

#include <atomic>

// Saved snapshots, in the format that docs/offline.md describes. Every call blocks.
namespace heddle::store {

inline constexpr int snapshotVersion = 1;
inline constexpr qint64 maxSnapshotBytes = 512 << 20; // unpacked
inline constexpr qint64 maxSnapshotLines = 8'000'000;

struct Saved {
    Snapshot snapshot;           // its vFabrics are not kept, as they follow from the rest
    std::vector<VFabric> served; // by Omni-Path's SA
    policy::FileSet files;
};

// The whole file or, when it fails or `cancelled` is set, nothing. Keys in the policy files are blanked.
[[nodiscard]] Result<> writeSnapshot(const QString& path, const Saved& saved,
                                     const std::atomic<bool>* cancelled = nullptr);
[[nodiscard]] Result<> canWriteSnapshot(const QString& path);
// A snapshot or ibnetdiscover's output, plain or packed with gzip.
Result<Saved> readSaved(const QString& path);

// The text inside the file, a piece at a time.
void formatSnapshot(const Saved& saved, const std::function<void(const QByteArray&)>& write);
bool isSnapshot(const QByteArray& text);
Result<Saved> parseSnapshot(const QByteArray& text);

} // namespace heddle::store
