// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/opensm/model.h"

// Edits of member lists. Each returns the whole of Model::text.
namespace heddle::policy::opensm {

// Members as a file lists them, a few to a line, to follow text that ends at `column`.
QByteArray memberList(std::span<const Member> members, Membership unstated, qsizetype column);

// Three steps, each on a fresh reading, bring ports to their membership.
// 1. Replaces each keyword, such as ALL, that takes in a port that is to leave.
QByteArray expandKeywords(const Model& model, const Partition& partition, std::span<const Member> wanted);
// 2. Changes or removes the entries that name the ports.
QByteArray changeEntries(const Model& model, const Partition& partition, std::span<const Member> wanted);
// 3. Adds entries for the ports that are still not right.
QByteArray addEntries(const Model& model, const Partition& partition, std::span<const Member> wanted);

// Removes some of a rule's members or groups, with their commas, and the lines that have nothing else on them.
std::vector<Splice> removal(const QByteArray& text, const Rule& rule, const std::vector<Span>& doomed);

// As the manager would hold it if the port were on the fabric.
Membership membershipOf(const Model& model, const Partition& partition, Guid port);

} // namespace heddle::policy::opensm
