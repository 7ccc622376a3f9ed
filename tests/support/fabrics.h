// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/snapshot.h"

#include <QTest>

namespace heddle::testing {

inline constexpr int patience = 60'000; // milliseconds, for QTRY_ macros on a busy machine

// Nodes from lines such as "leaf1:3 -- gpu001:1". Names that start with leaf, spine or sw are 36-port switches.
// The nth node named has the GUID n * 0x100 and the LID n; an adapter's port GUID is that plus its port number.
std::vector<Node> nodesOf(const QString& cables);
Topology topologyOf(const QString& cables);

// Each cable as "guid:port guid:port", sorted.
QStringList cableLines(const Topology& topology);
// The same from ibnetdiscover's output, read without Heddle's parser.
QStringList cableLines(const QString& ibnetdiscover);

// A file of public samples, or empty when those are not beside the source tree.
QString samplePath(const QString& name);

#define EVENTUALLY(...) QTRY_VERIFY_WITH_TIMEOUT((__VA_ARGS__), heddle::testing::patience)

// A finished or failed Result, as a QVERIFY that shows the error.
#define VERIFY_OK(expression)                                                                                          \
    do {                                                                                                               \
        const auto& outcome_ = (expression);                                                                           \
        QVERIFY2(outcome_, outcome_ ? "" : outcome_.error().subject.c_str());                                          \
    } while (false)

} // namespace heddle::testing
