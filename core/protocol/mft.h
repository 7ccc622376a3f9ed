// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/mft.h"
#include "protocol/dialect.h"

namespace heddle::protocol {

// Every switch's multicast forwarding table or, given an MLID, its entries alone.
Task<Mfts> readMfts(Session& session, SnapshotPtr snapshot, Mfts::Source source, Lid only = {});

// Adds one block of a switch's table. One that names a port which the switch lacks is dropped and counted.
void addMftBlock(Mfts& to, FabricType type, const Node& node, std::size_t block, std::size_t position, ByteView bytes);

} // namespace heddle::protocol
