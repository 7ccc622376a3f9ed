// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/descriptor.h"
#include "base/result.h"
#include "fabric/noticehistory.h"

#include <span>

// The files around a history: where it is, who writes it, and the rules. Every call blocks.
namespace heddle::store {

// `chosen`, or $HEDDLE_HISTORY, or the user's data folder. A lab's notices stay apart: in the folder "lab" below
// `chosen`, or else in the lab's own folder.
QString historyFolder(const QString& chosen, const QString& labFolder);
QStringList historiesIn(const QString& folder);
// The history that knows the most of these switches or, where none can be seen, our port. Else the path of a new one.
QString locate(const QString& folder, std::span<const Guid> switches, Guid port);
// Renames a damaged history and gives its new path.
Result<QString> setAside(const QString& path);
// Changes when the file at the path is replaced; 0 when there is none.
quint64 fileIdentity(const QString& path);

// Decides which of the processes that share a history records, so that no event is in it twice: the first among
// those that hear the most. A process's claim ends with it.
class Turn {
public:
    Turn() = default;
    explicit Turn(const QString& history);

    bool claim(Delivery delivery);

private:
    Descriptor m_file;
};

QString userName(); // for acknowledgements

QString rulesFile();
Result<std::vector<NoticeRule>> readRules(const QString& path); // none when there is no file
[[nodiscard]] Result<> writeRules(const QString& path, const std::vector<NoticeRule>& rules);

} // namespace heddle::store
