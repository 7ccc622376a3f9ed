// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/opensm/model.h"

// Edits of qos-policy.conf. Each returns the whole file.
namespace heddle::policy::opensm {

// Makes the policy in force give the partition's paths that SL.
QByteArray withPolicySl(const Model& model, const Partition& partition, unsigned sl);
// Steers the services to the partition and its SL, by a level and a rule of their own.
Result<QByteArray> withServices(const Model& model, const Partition& partition, std::span<const ServiceRange> services);

QByteArray withKeyReplaced(const Model& model, PKey from, PKey to);
QByteArray withGuidReplaced(const Model& model, Guid from, Guid to);
// A running manager knows a partition by its old name until it restarts, so the new name goes beside the old.
QByteArray withNameAdded(const Model& model, const QByteArray& old, const QByteArray& name);

} // namespace heddle::policy::opensm
