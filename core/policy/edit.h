// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/configuration.h"

#include <variant>

// Edits as values. `id` is a ConfiguredVFabric's, unless it says otherwise.
namespace heddle::policy {

struct CreateVFabric {
    Settings settings; // a name at least; a free P_Key is taken when there is none
    std::vector<Member> members;
};

struct DeleteVFabric {
    QString id;
};

// Renames too. Only the keys given change; an invalid QVariant unsets one.
struct ChangeSettings {
    QString id;
    Settings settings;
};

// Each port ends up as stated, however it became a member. Membership::None removes it. No other port changes.
struct SetMembership {
    QString id;
    std::vector<Member> members;
};

// Adds the group or changes the one with that MGID. An MTU, rate or Q_Key of 0 follows the vFabric.
struct SetGroup {
    QString id;
    Group group;
};

struct RemoveGroup {
    QString id;
    Gid mgid;
};

// The whole list of the service IDs that a vFabric carries.
struct SetServices {
    QString id;
    std::vector<ServiceRange> services;
};

// In every file.
struct ReplaceGuid {
    Guid from;
    Guid to;
};

// By Dialect::optionFields(). An invalid QVariant unsets one.
struct SetOptions {
    Settings options;
};

// An empty id creates one. Only the keys given change.
struct SetDefinition {
    QString kind;
    QString id; // a Definition's
    Settings settings;
};

struct DeleteDefinition {
    QString kind;
    QString id; // a Definition's
};

struct Repair {
    QString slip; // a Slip's id
};

using Edit = std::variant<CreateVFabric, DeleteVFabric, ChangeSettings, SetMembership, SetGroup, RemoveGroup,
                          SetServices, ReplaceGuid, SetOptions, SetDefinition, DeleteDefinition, Repair>;

struct Edited {
    FileSet files;
    QString id; // what the vFabric or definition that was made or changed is now known by
};

} // namespace heddle::policy
