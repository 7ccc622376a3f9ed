// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/health.h"
#include "present/table.h"

#include <QJsonObject>

namespace heddle::present {

using Verdicts = std::shared_ptr<const std::vector<analysis::Verdict>>;

QString headline(std::span<const analysis::Verdict> verdicts); // "1 error and 2 warnings"
QString muteText(const analysis::Mute& mute);
Table verdictTable(const Verdicts& verdicts);
QJsonObject toJson(const analysis::Verdict& verdict);

} // namespace heddle::present
