// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "fabric/topology.h"

// infiniband-diags' node-name map: lines such as `0x0002c903007b78b0 "leaf01"`.
namespace heddle {

using NodeNames = std::unordered_map<Guid, QString>;

Result<NodeNames> parseNodeNames(const QByteArray& bytes);
// With no path, infiniband-diags' own map, if there is one.
Result<NodeNames> readNodeNames(const QString& path);
std::vector<Node> withAliases(std::vector<Node> nodes, const NodeNames& names);

} // namespace heddle
