// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/snapshot.h"
#include "present/details.h"

#include <QJsonObject>
#include <array>

// What differs between two snapshots. What either of them could not see is unknown, and never a difference.
namespace heddle::present {

enum class Area : std::uint8_t { Nodes, Cables, Members, Lanes, Groups };
inline constexpr std::array allAreas{Area::Nodes, Area::Cables, Area::Members, Area::Lanes, Area::Groups};

struct Difference {
    enum class Change : std::uint8_t { Added, Removed, Changed };

    Area area = Area::Nodes;
    Change change = Change::Changed;
    QString kind;  // stable and untranslated, such as "cable-removed"
    QString title; // such as "Cable removed"
    Subject subject;
    QString name; // of the subject
    QString before;
    QString after;
    std::vector<PortRef> ports; // a cable's other end, or those that differ in the same way
    QString portNames;
};

struct Comparison {
    struct Coverage {
        bool compared = true;
        QString gap; // whole sentences on what was left out
    };

    SnapshotPtr before;
    SnapshotPtr after;
    std::vector<Difference> differences; // by area
    std::array<Coverage, allAreas.size()> coverage;
    bool unrelated = false; // they have no node in common

    const Coverage& of(Area area) const { return coverage.at(static_cast<std::size_t>(area)); }
    std::span<const Difference> in(std::optional<Area> area) const; // all of them for no area
};

using ComparisonPtr = std::shared_ptr<const Comparison>;

Comparison compare(SnapshotPtr before, SnapshotPtr after);

QString word(Area area);
QString headline(const Comparison& comparison);
QStringList gapsOf(const Comparison& comparison, std::optional<Area> area = {});
Table differenceTable(const ComparisonPtr& comparison, std::optional<Area> area = {});
Details detailsOf(const Comparison& comparison, const Difference& difference);
QJsonObject toJson(const Comparison& comparison);

} // namespace heddle::present
