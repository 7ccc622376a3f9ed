// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/opafm/document.h"
#include "policy/opafm/schema.h"

#include <set>

// opafm.xml as one manager instance reads it, before any fabric is considered.
namespace heddle::policy::opafm {

// One application, device group, QoS group, vFabric or multicast group, as written.
struct Item {
    Kind kind = Kind::VFabric;
    const Element* element = nullptr;
    const Element* scope = nullptr; // <Common> or an <Fm>
    QString id;
    QString name;
    Settings settings;

    bool enabled() const;
    bool has(const QString& key) const { return settings.contains(key); }
    bool flag(const QString& key) const { return settings.value(key).toBool(); }
    QStringList list(const QString& key) const { return settings.value(key).toStringList(); }
    std::optional<int> number(const QString& key) const
    {
        return has(key) ? std::optional(settings.value(key).toInt()) : std::nullopt;
    }
};

struct Report {
    struct Correction {
        Slip slip;
        Splice splice;
    };

    std::vector<Finding> findings;
    std::vector<Correction> corrections;
    bool rejected = false;

    void add(Severity severity, const QString& kind, const Element& where, const QString& message);
    void reject(const Element& where, const QString& message) { add(Severity::Error, "rejected", where, message); }
    void warn(const Element& where, const QString& message) { add(Severity::Warning, "ignored", where, message); }
    void offer(const QString& label, const Splice& splice); // for the last finding
};

// The definitions of <Common> and of one <Fm>, in file order.
struct Instance {
    const Element* common = nullptr;
    const Element* fm = nullptr;
    std::array<std::vector<Item>, kinds.size()> items;

    const std::vector<Item>& all(Kind kind) const { return items[static_cast<std::size_t>(kind)]; }
    const Item* named(Kind kind, const QString& name) const; // an enabled one
    const Item* withId(Kind kind, const QString& id) const;
    // The device groups or applications of those names, and all that they include.
    std::vector<const Item*> closure(Kind kind, const QStringList& names) const;
    // A value of <Sm> or <Shared>, where the instance's own overrides the common one.
    QString option(QStringView tag, const QString& otherwise = {}) const;
    QString name() const;
    bool started() const;
};

// What the vFabrics of an instance carry.
struct Traffic {
    std::vector<ServiceRange> services;
    std::vector<MgidRange> mgids;
    std::set<QString> selects;

    bool lists(ServiceId id) const;
    bool lists(Gid mgid) const;
};

Traffic trafficOf(const Instance& instance, const QStringList& applications);

// One for each <Fm>, and never none.
std::vector<Instance> readInstances(const Document& document, Report& report);

} // namespace heddle::policy::opafm
