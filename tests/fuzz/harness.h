// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/bytes.h"
#include "policy/dialect.h"
#include "protocol/task.h"

#include <QCoreApplication>

// What the fuzz targets share. Each target defines the first two functions.
namespace heddle::fuzz {

void tryInput(const QByteArray& input);
// Adds, by addSeed(), the inputs that only code can make. run.sh calls this on a lab of each kind.
void makeSeeds();

void addSeed(const QByteArray& input);
// The input in `count` parts, cut where it has this line.
inline constexpr QByteArrayView partMark = "\n@@@@\n";
QByteArrayList partsOf(const QByteArray& input, qsizetype count = 0);
// Ends the run, as a crash does, when something that must always hold does not.
void require(bool holds, const char* what);

inline ByteView viewOf(const QByteArray& bytes)
{
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<std::size_t>(bytes.size())};
}

template <typename T>
T await(const protocol::Task<T>& task)
{
    while (task.isRunning())
        QCoreApplication::processEvents();
    return task.operator co_await().await_resume();
}

// policy.cpp: plans, highlights, repairs and edits the files. `choice` picks the edit.
void workOn(const policy::Dialect& dialect, const policy::FileSet& before, const policy::FileSet& files,
            const Snapshot& fabric, std::size_t choice);

} // namespace heddle::fuzz
