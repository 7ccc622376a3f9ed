// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/multicast.h"
#include "present/details.h"

#include <QJsonObject>

// Multicast groups and their trees as tables, sentences and JSON.
namespace heddle::present {

// A group, or all the IPv6 solicited-node groups that have no fault. It points into a Multicast.
using GroupRow = std::vector<const analysis::CheckedGroup*>;

std::vector<GroupRow> groupRows(const analysis::Multicast& multicast, bool fold);
quint64 keyOf(const GroupRow& row);
Table groupTable(const analysis::MulticastPtr& multicast, std::vector<GroupRow> rows);
Table groupMemberTable(const analysis::MulticastPtr& multicast, const Group& group);
Table refusalTable(const analysis::MulticastPtr& multicast, const Group& group);
Table treeTable(const analysis::MulticastPtr& multicast, const analysis::MulticastTree& tree);
Details detailsOf(const analysis::Multicast& multicast, const analysis::CheckedGroup& checked);

QString meaningText(Gid mgid);
QString mlidUsage(const analysis::Multicast& multicast);
QString sourceText(const analysis::Multicast& multicast);
QString rootText(const analysis::CheckedGroup& checked); // how the root was chosen, or why there is no tree
QString spreadText(PortView sender, const analysis::Spread& spread);

QJsonObject toJson(const analysis::Multicast& multicast, const analysis::CheckedGroup& checked);

} // namespace heddle::present
