// SPDX-License-Identifier: GPL-3.0-or-later
// Where the lab finds Heddle's own programs and the managers, in a build tree and once installed.
#include "lab/lab.h"
#include "lab/managers.h"

#include <QDir>
#include <QStandardPaths>

namespace heddle::lab {
namespace {

QDir programFolder()
{
    return QFileInfo(QFile::symLinkTarget("/proc/self/exe")).dir();
}

// Above an installed tree there may be a folder that anyone can write, so only a build looks there.
bool isInBuildTree()
{
    return programFolder().exists("../CMakeCache.txt");
}

QString findNearProgram(const QString& name, const QStringList& folders)
{
    for (const QString& folder : folders) {
        const QFileInfo file(programFolder().filePath(folder + '/' + name));
        // A link keeps its name: opapmaquery is one to opasmaquery, which acts by what it is called.
        if (file.isFile())
            return file.dir().canonicalPath() + '/' + name;
    }
    return {};
}

} // namespace

QString findCompanion(const QString& name)
{
    return findNearProgram(name, {".", isInBuildTree() ? "../lib" : HEDDLE_PRIVATE_FOLDER});
}

QString findProgram(const QString& name)
{
    QStringList roots{managersFolder(), ""};
    if (isInBuildTree())
        roots = QStringList{"../managers", "../../managers"} + roots;
    QStringList folders;
    for (const QString& root : roots) {
        for (const char* folder : {"/usr/sbin", "/usr/bin", "/usr/lib/opa-fm/runtime", "/usr/lib/opa-fm/bin"})
            folders << root + folder;
    }
    const QString found = findNearProgram(name, folders);
    return found.isEmpty() ? QStandardPaths::findExecutable(name) : found;
}

} // namespace heddle::lab
