// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <optional>

namespace heddle::policy {

// Both sides' changes to `base`. Nothing when they change the same lines differently, or add lines at one place.
std::optional<QByteArray> mergeLines(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs);

} // namespace heddle::policy
