// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "worker/policyjobs.h"

#include <QJsonArray>
#include <QJsonObject>

// How `heddlectl policy` shows things, as JSON and as text.
namespace heddle::ctl {

QJsonArray guidsJson(const std::vector<Guid>& ports);
QJsonObject planJson(const policy::Plan& plan);
QJsonObject rehearsalJson(const policy::Rehearsal& rehearsal, const policy::Plan& plan);
QJsonObject verificationJson(const policy::Verification& verification);
QJsonArray findingsJson(const std::vector<Finding>& findings);
QJsonObject isolationJson(const policy::Isolation& isolation);

QByteArray planText(const policy::Plan& plan, const SnapshotPtr& snapshot);
QByteArray rehearsalText(const policy::Rehearsal& rehearsal, const policy::Plan& plan, const SnapshotPtr& snapshot);
QByteArray findingsText(const std::vector<Finding>& findings);
// `had` and `wanted` head the columns of PortChange's before and after.
QByteArray portsText(const std::vector<policy::PortChange>& ports, const SnapshotPtr& snapshot, const QString& had,
                     const QString& wanted);
QByteArray lineOf(const QString& sentence);

} // namespace heddle::ctl
