// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "fabric/finding.h"

// The text that infiniband-diags' ibnetdiscover prints.
namespace heddle {

inline constexpr qint64 maxTopologyFileBytes = 256 << 20; // a full subnet of 49,151 LIDs takes about 60 MB

struct TopologyFile {
    Topology topology;
    Guid origin;                   // the port that it was taken from, if it says
    std::vector<Finding> findings; // peers that it names but does not describe
};

// Reads the plain, -f and -p forms. Lines that are none of ibnetdiscover's, such as prompts and warnings, are passed
// over.
Result<TopologyFile> parseIbnetdiscover(const QByteArray& bytes);
Result<TopologyFile> readIbnetdiscover(const QString& path);
QByteArray formatIbnetdiscover(const Topology& topology);

} // namespace heddle
