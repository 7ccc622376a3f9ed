// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "fabric/notice.h"
#include "fabric/snapshot.h"

// The words for the model's values.
namespace heddle::present {

QString sentence(const Error& error); // what went wrong, and what to do about it
QString word(Membership membership);
QString word(NodeType type);
QString word(PortState state);
QString word(Manager::State state);
QString word(Snapshot::Source source);
QString word(FabricType type);
QString word(Delivery delivery);
QString explanation(Delivery delivery); // empty when all is well
QString linkText(const Port& port);     // "200 Gb/s (4x HDR)"

QString nameOf(const VFabric& vfabric);
QString nameOf(const Snapshot& snapshot, const Subject& subject);

} // namespace heddle::present
