// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/files.h"

#include <QDateTime>
#include <QStringList>
#include <optional>

namespace heddle::policy {

// One apply, as the history keeps it.
struct Change {
    enum class Stage : std::uint8_t {
        Started,      // backed up; any of the files may have been replaced
        Written,      // all are replaced, and the manager has not been told
        Reloaded,     // the fabric has not been read back
        Verified,     // no port that answered contradicts the plan
        Contradicted, //
        Undone,       // interrupted, and the old files put back
        Abandoned,    // nothing was written, or the files were left as they stood
    };

    int number = 0;
    QDateTime time;
    QString user;
    QString summary;
    Stage stage = Stage::Started;
    QStringList writeOrder; // the paths that it changed
    FileSet before;
    FileSet after;

    bool unfinished() const { return stage == Stage::Started || stage == Stage::Written; }
    bool tookPlace() const { return stage != Stage::Undone && stage != Stage::Abandoned; }
};

QString stageText(Change::Stage stage);
QString stageName(Change::Stage stage); // stable and untranslated
std::optional<Change::Stage> stageNamed(const QString& name);

// Edits that have not been applied.
struct Draft {
    QDateTime time;
    FileSet base; // the files that it started from
    FileSet files;
};

} // namespace heddle::policy
