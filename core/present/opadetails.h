// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/details.h"

#include <QJsonObject>

// What only a VFInfoRecord tells of a vFabric. Both are empty for one without a record.
namespace heddle::present {

std::vector<Details::Row> recordRows(const VFabric& vfabric);
QJsonObject recordJson(const VFabric& vfabric);

} // namespace heddle::present
