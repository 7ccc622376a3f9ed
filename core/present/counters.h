// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/activity.h"
#include "present/details.h"

namespace heddle::present {

enum class Ranking : std::uint8_t { Throughput, Errors, Wait };

QString trafficText(double bytesPerSecond); // "12.5 Gb/s"
QString countText(double count);            // "1.2 M"

// How high a port ranks; empty when that is not known.
std::optional<double> scoreOf(const analysis::PortActivity& port, Ranking ranking);
// Every port that is cabled or has errors, the highest first. For Errors and Wait, only those that have any.
Table activityTable(const analysis::ActivityPtr& activity, Ranking ranking);
// The usual details of a port, with its counters.
Details detailsOf(const Snapshot& snapshot, const analysis::Activity& activity, PortRef port);

using ReadingPtr = std::shared_ptr<const CounterReading>;
Table counterTable(const ReadingPtr& reading);    // for reading
Table rawCounterTable(const ReadingPtr& reading); // a column for each counter
QByteArray counterJson(const CounterReading& reading);
QByteArray prometheusText(const CounterReading& reading);

} // namespace heddle::present
