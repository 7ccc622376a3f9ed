// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/opafm/model.h"

// What the manager makes of an instance: P_Keys, SLs, bandwidth and multicast groups.
namespace heddle::policy::opafm {

// A QoS group: a named one, one made of a vFabric's own settings, or the one of all vFabrics without QoS.
struct Lane {
    const Item* item = nullptr; // where it is first stated
    QString name;               // of a named one
    bool qos = true;
    Settings stated; // without the bandwidth, and in the form in which the manager compares them
    int active = 0;  // vFabrics
    int sl = 0;
    int multicastSl = 0;
    std::optional<int> vl;
    int bandwidth = 0;

    bool highPriority() const { return stated.value(key::highPriority).toBool(); }
};

// What one <MulticastGroup> gives one vFabric.
struct Precreated {
    const Item* item = nullptr;
    std::set<Gid> mgids;
    int mtu = 0;
    int rate = 0;
};

struct Rendered {
    const Item* item = nullptr;
    PKey pkey;
    bool standby = false;
    bool secure = false;
    bool grouped = false; // names a QoS group
    int lane = -1;
    Traffic traffic;
    std::vector<Precreated> groups;

    const QString& name() const { return item->name; }
};

struct Rendering {
    std::vector<Rendered> vfabrics; // the enabled ones, by index
    std::vector<Lane> lanes;
    int vlsNeeded = 0;

    const Rendered* named(const QString& name) const;
    bool carries(const Rendered& vfabric, Gid mgid) const;
};

Rendering render(const Instance& instance, Report& report);
void assignLanes(const Instance& instance, Rendering& rendering, Report& report);
Settings statedQos(const Item& item);

// A manager's files, read for the instance that they belong to.
struct Reading {
    explicit Reading(const FileSet& files);

    Document document;
    Report report;
    std::vector<Instance> instances;
    const Instance* instance = nullptr;
    Rendering rendering;
};

inline const QString instanceArgument = QStringLiteral("instance"); // in FileSet::arguments; counts <Fm>s from 0

} // namespace heddle::policy::opafm
