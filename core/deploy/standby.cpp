// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/standby.h"

#include "fabric/text.h"
#include "policy/merge.h"

#include <QCoreApplication>
#include <QDir>

namespace heddle::deploy {
namespace {

using policy::File;
using policy::FileSet;
using policy::Role;

struct Standby {
    Q_DECLARE_TR_FUNCTIONS(Standby)
};

QDir folderOf(const FileSet& files)
{
    return QFileInfo(files.files.front().path).dir();
}

// Source files are told apart by their place below the vFabrics file; the others by their role.
std::optional<File> counterpart(const File& file, const FileSet& masters, const FileSet& own)
{
    if (file.role != Role::Source || !own.find(Role::Source))
        return own.find(file.role) ? std::optional(*own.find(file.role)) : std::nullopt;
    const QString path = folderOf(own).filePath(folderOf(masters).relativeFilePath(file.path));
    const File* known = own.find(QDir::cleanPath(path));
    return known ? *known : File{Role::Source, QDir::cleanPath(path), {}, false};
}

bool sameContent(const File& a, const File& b)
{
    return a.exists == b.exists && a.bytes == b.bytes;
}

} // namespace

QString nameOf(const Seat& seat)
{
    return seat.host->name();
}

Result<policy::Plan> planStandby(const Seat& standby, const FileSet& before, const FileSet& after,
                                 const QStringList& writeOrder)
{
    const auto own = readFiles(*standby.host, standby.manager);
    if (!own)
        return fail(own.error());
    const auto isCommon = [&](const File& file) {
        return standby.manager.type == FabricType::InfiniBand &&
               (file.role == Role::VFabrics || file.role == Role::QosPolicy);
    };
    QStringList paths = writeOrder;
    for (const File& file : after.files) {
        if (isCommon(file) && !paths.contains(file.path))
            paths << file.path;
    }

    policy::Plan plan{.before = *own, .after = *own};
    for (const QString& path : paths) {
        const File absent{Role::Source, path, {}, false};
        const File& old = before.find(path) ? *before.find(path) : absent;
        const File& wanted = after.find(path) ? *after.find(path) : absent;
        const std::optional<File> theirs = counterpart(wanted, after, *own);
        if (theirs ? sameContent(*theirs, wanted) : !wanted.exists)
            continue;
        if (!theirs)
            return fail(Standby::tr("The standby on %1 reads no file like %2.").arg(nameOf(standby), wanted.name()));
        File next{theirs->role, theirs->path, wanted.bytes, wanted.exists};
        if (!isCommon(wanted) && !sameContent(*theirs, old)) {
            const auto merged = policy::mergeLines(old.bytes, wanted.bytes, theirs->bytes);
            if (!merged || (!wanted.exists && !merged->isEmpty()))
                return fail(Standby::tr("%1 on the standby %2 differs from the master's in the lines that change. "
                                        "Make those lines alike first.")
                                .arg(theirs->path, nameOf(standby)));
            next.bytes = *merged;
        }
        if (next == *theirs)
            continue;
        if (const Result<> writable = standby.host->checkWritable(next.path); !writable)
            return fail(writable.error());
        const auto place = std::ranges::find(plan.after.files, next.path, &File::path);
        (place == plan.after.files.end() ? plan.after.files.emplace_back() : *place) = next;
        plan.writeOrder << next.path;
    }
    return plan;
}

} // namespace heddle::deploy
