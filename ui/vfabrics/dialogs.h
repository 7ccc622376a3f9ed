// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/vfabrics/draft.h"

// The dialogs that each make one edit. They stay open, with the reason, when the edit is refused.
namespace heddle::ui {

using Created = std::function<void(const QString& id)>;

void askNewVFabric(Draft& draft, QWidget* parent, const Created& created = {});
void askHosts(Draft& draft, QWidget* parent, const QString& id, const QString& hosts = {});
void askNewDefinition(Draft& draft, QWidget* parent, const policy::DefinitionKind& kind, const Created& created);
// `group` is null for a new one.
void askGroup(Draft& draft, QWidget* parent, const policy::ConfiguredVFabric& vfabric, const Group* group);

} // namespace heddle::ui
