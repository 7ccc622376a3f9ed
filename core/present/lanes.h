// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/lanes.h"
#include "fabric/path.h"
#include "present/table.h"

#include <QJsonObject>

namespace heddle::present {

// Input ports by SL, for the window to draw and heddlectl to print.
struct LaneGrid {
    struct Column {
        int sl = 0;
        QStringList users;
        bool inUse = false; // at this port
    };

    struct Entry {
        Lane lane;
        analysis::LaneFault fault = analysis::LaneFault::None;
        bool differs = false;
    };

    struct Row {
        QString label;
        std::vector<Entry> entries;
        bool inherited = false; // not set for itself
    };

    std::vector<Column> columns;
    std::vector<Row> rows;
};

// What one VL carries and gets.
struct LaneLoad {
    int vl = 0;
    QString sls;       // those in use that reach it
    QStringList users; // of those SLs
    int highWeight = 0;
    int lowWeight = 0;
    std::optional<double> share; // nothing for an idle VL, or without arbitration tables
    analysis::LaneFault fault = analysis::LaneFault::None;
};

// With `other`, its rows follow and the entries that differ are marked.
LaneGrid laneGrid(const Topology& topology, const analysis::SlUse& use, const PortLanes& lanes,
                  const std::optional<PortLanes>& other = {});
std::vector<LaneLoad> laneLoads(const PortLanes& lanes, const analysis::SlUse& use, LaneSet sls);

QString word(LaneSource source); // "the SA"
QString word(PortRole role);
QString laneText(const Lane& lane); // "SC3→VL3"
QString explanation(const LaneGrid::Column& column, const LaneGrid::Entry& entry);
QString shareText(double percent);
QString weightText(int high, int low);
QString limitText(const Arbitration& tables);
QString turnsText(const std::vector<Arbitration::Turn>& turns); // "0:16,1:128", as OpenSM writes them
QString comparison(const PortLanes& lanes, const PortLanes& other);
QString summary(const LaneAudit& audit);
QString summary(const Path& path); // its vFabric, SL and limits

Table laneTable(const LaneGrid& grid);
Table loadTable(std::vector<LaneLoad> loads);
Table laneGroupTable(const std::shared_ptr<const LaneAudit>& audit);
Table hopTable(const Path& path);

// `maps` has an entry for each input; the rest is what the port has once.
QJsonArray mapsToJson(const PortLanes& lanes);
QJsonObject toJson(const PortLanes& lanes);
QJsonObject toJson(const LaneAudit& audit);
QJsonObject toJson(const Path& path);

} // namespace heddle::present
