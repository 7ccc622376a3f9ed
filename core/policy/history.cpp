// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/history.h"

#include <QCoreApplication>

namespace heddle::policy {
namespace {

const QStringList stageNames{"started", "written", "reloaded", "verified", "contradicted", "undone", "abandoned"};

} // namespace

QString stageName(Change::Stage stage)
{
    return stageNames[int(stage)];
}

std::optional<Change::Stage> stageNamed(const QString& name)
{
    const qsizetype index = stageNames.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Change::Stage>(index));
}

QString stageText(Change::Stage stage)
{
    switch (stage) {
    case Change::Stage::Started: return QCoreApplication::translate("History", "interrupted");
    case Change::Stage::Written: return QCoreApplication::translate("History", "written, not reloaded");
    case Change::Stage::Reloaded: return QCoreApplication::translate("History", "not verified");
    case Change::Stage::Verified: return QCoreApplication::translate("History", "verified");
    case Change::Stage::Contradicted: return QCoreApplication::translate("History", "contradicted by the fabric");
    case Change::Stage::Undone: return QCoreApplication::translate("History", "undone");
    case Change::Stage::Abandoned: return QCoreApplication::translate("History", "abandoned");
    }
    return {};
}

} // namespace heddle::policy
