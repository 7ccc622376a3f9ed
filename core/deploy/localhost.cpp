// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/localhost.h"

#include "base/descriptor.h"
#include "deploy/procfiles.h"
#include "fabric/text.h"
#include "policy/files.h"

#include <QDir>
#include <QProcess>
#include <QSysInfo>
#include <QTemporaryFile>
#include <csignal>
#include <fcntl.h>
#include <linux/limits.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/xattr.h>

namespace heddle::deploy {
namespace {

constexpr int commandMilliseconds = 120'000;

tl::unexpected<Error> failed(const QString& sentence, const QString& subject)
{
    return fail(sentence.arg(subject, qt_error_string(errno)));
}

QByteArray native(const QString& path)
{
    return QFile::encodeName(path);
}

QByteArray procFile(qint64 pid, const char* name)
{
    QFile file(QStringLiteral("/proc/%1/%2").arg(pid).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Process inspect(qint64 pid, const QString& name)
{
    const QDir proc(QStringLiteral("/proc/%1").arg(pid));
    const QByteArray stat = procFile(pid, "stat");
    ProcFiles files{stat,
                    procFile(parentOf(stat), "comm"),
                    procFile(pid, "cmdline"),
                    procFile(pid, "cgroup"),
                    procFile(pid, "environ"),
                    QFile::symLinkTarget(proc.filePath("exe")),
                    QFile::symLinkTarget(proc.filePath("cwd"))};
    for (const QFileInfo& open : QDir(proc.filePath("fd")).entryInfoList(QDir::Files | QDir::System))
        files.descriptors << open.symLinkTarget();
    return processOf(name, files);
}

bool syncFolder(const QString& folder)
{
    const Descriptor handle(::open(native(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    return handle && (fsync(handle.get()) == 0 || errno == EINVAL);
}

// A new folder is as open as its parent, so that everyone who may edit the files may add to their history.
bool makeFolder(const QString& folder)
{
    const QString parent = QFileInfo(folder).path();
    struct stat status{};
    if (QFileInfo(folder).isDir())
        return true;
    if (!makeFolder(parent) || stat(native(parent), &status) != 0 ||
        (mkdir(native(folder), 0700) != 0 && errno != EEXIST))
        return false;
    const bool shared = chown(native(folder), status.st_uid, status.st_gid) == 0 ||
                        chown(native(folder), static_cast<uid_t>(-1), status.st_gid) == 0;
    return (!shared || chmod(native(folder), status.st_mode & 02775) == 0) && syncFolder(parent);
}

// ACLs and security labels are extended attributes.
bool copyAttributes(const QString& from, int to)
{
    QByteArray names(XATTR_LIST_MAX, 0);
    names.resize(std::max<ssize_t>(0, listxattr(native(from), names.data(), names.size())));
    fremovexattr(to, "system.posix_acl_access");
    QByteArray value(XATTR_SIZE_MAX, 0);
    for (const QByteArray& name : names.split('\0')) {
        const ssize_t size = name.isEmpty() ? -1 : getxattr(native(from), name, value.data(), value.size());
        if (size >= 0 && fsetxattr(to, name, value.constData(), size, 0) != 0 && name.startsWith("system."))
            return false;
    }
    return true;
}

// `exactly`: the file takes another's place, so a different owner will not do.
bool copyAccess(const QString& from, int to, bool exactly)
{
    struct stat status{};
    if (stat(native(from), &status) != 0)
        return from.isEmpty() || fchmod(to, 0644) == 0;
    const bool owned = fchown(to, status.st_uid, status.st_gid) == 0;
    if (exactly)
        return owned && fchmod(to, status.st_mode & 07777) == 0 && copyAttributes(from, to);
    const bool grouped = owned || fchown(to, static_cast<uid_t>(-1), status.st_gid) == 0;
    // With an ACL, the group's bits stand for something else.
    const bool listed = getxattr(native(from), "system.posix_acl_access", nullptr, 0) > 0;
    return fchmod(to, (status.st_mode & (grouped && !listed ? 0666 : 0604)) | 0600) == 0;
}

} // namespace

QString LocalHost::name() const
{
    return QSysInfo::machineHostName();
}

QString LocalHost::user()
{
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> strings{};
    getpwuid_r(getuid(), &entry, strings.data(), strings.size(), &found);
    const QString own = found ? QString::fromUtf8(found->pw_name) : QString::number(getuid());
    return (getuid() == 0 ? qEnvironmentVariable("SUDO_USER", own) : own) + u'@' + name();
}

Result<Content> LocalHost::read(const QString& path)
{
    QFile file(path);
    if (struct stat status{}; stat(native(path), &status) != 0)
        return errno == ENOENT ? Result<Content>() : failed(tr("Cannot read %1: %2."), path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(tr("Cannot read %1: %2.").arg(path, file.errorString()));
    // Pipes and the kernel's files state no size.
    QByteArray bytes;
    while (file.size() <= policy::maxFileBytes && bytes.size() <= policy::maxFileBytes) {
        const QByteArray more = file.read(1 << 20);
        if (file.error() != QFile::NoError)
            return fail(tr("Cannot read %1: %2.").arg(path, file.errorString()));
        if (more.isEmpty())
            return bytes;
        bytes.append(QByteArrayView(more)); // a copy, or each small file would keep a whole buffer
    }
    return fail(tr("%1 is larger than the limit of 64 MB.").arg(path));
}

Result<qint64> LocalHost::size(const QString& path)
{
    struct stat status{};
    return stat(native(path), &status) == 0 ? Result<qint64>(status.st_size) : failed(tr("Cannot read %1: %2."), path);
}

Result<QByteArray> LocalHost::readFrom(const QString& path, qint64 offset)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(offset))
        return fail(tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return file.read(1 << 20);
}

Result<QStringList> LocalHost::list(const QString& folder)
{
    if (access(native(folder), R_OK | X_OK) != 0 && errno != ENOENT)
        return failed(tr("Cannot read %1: %2."), folder);
    return QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
}

Result<QString> LocalHost::canonical(const QString& path)
{
    QFileInfo place(path);
    for (int links = 0; !place.exists() && place.isSymLink(); ++links) {
        if (links == 40)
            return fail(tr("%1 is a loop of symbolic links.").arg(path));
        place.setFile(place.symLinkTarget());
    }
    if (place.exists())
        return place.canonicalFilePath();
    if (place.absolutePath() == place.absoluteFilePath() || path.isEmpty())
        return path;
    return canonical(place.absolutePath()).map([&](const QString& folder) {
        return QDir(folder).filePath(place.fileName());
    });
}

Result<> LocalHost::checkWritable(const QString& path)
{
    const auto target = canonical(path);
    if (!target)
        return fail(target.error());
    if (struct stat status{}; stat(native(*target), &status) == 0) {
        // Root could replace it regardless, but someone has marked it for a reason.
        if (!S_ISREG(status.st_mode) || !(status.st_mode & 0222))
            return fail((S_ISREG(status.st_mode) ? tr("%1 is read-only.") : tr("%1 is not a regular file.")).arg(path));
        if (access(native(*target), W_OK) != 0)
            return failed(tr("Cannot write %1: %2."), path);
        if (geteuid() != 0 && geteuid() != status.st_uid)
            return fail(tr("Only the owner of %1, or root, can replace it and keep its owner.").arg(path));
    }
    const QString folder = QFileInfo(*target).path();
    return access(native(folder), W_OK | X_OK) == 0 ? Result<>() : failed(tr("Cannot write in %1: %2."), folder);
}

Result<> LocalHost::checkContent(const QString& path, const Content& expected, const QString& shown)
{
    return read(path).and_then([&](const Content& found) {
        return found == expected ? Result<>() : fail(tr("%1 has changed since it was read.").arg(shown));
    });
}

Result<> LocalHost::replace(const QString& path, const Content& expected, const Content& wanted, const QString& like)
{
    const auto target = canonical(path);
    if (const Result<> same = target ? checkContent(*target, expected, path) : fail(target.error());
        !same || expected == wanted)
        return same;
    const QFileInfo place(*target);
    const QString cannotWrite = tr("Cannot write %1: %2.");
    if (!wanted)
        return unlink(native(*target)) == 0 && syncFolder(place.path()) ? Result<>() : failed(cannotWrite, path);
    if (!makeFolder(place.path()))
        return failed(cannotWrite, path);

    const QString stem = u'.' + place.fileName() + ".heddle-";
    for (const QString& left : place.dir().entryList({stem + "??????"}, QDir::Files | QDir::Hidden))
        place.dir().remove(left);
    QTemporaryFile fresh(place.dir().filePath(stem + "XXXXXX"));
    if (!fresh.open() || fresh.write(*wanted) != wanted->size() || !fresh.flush())
        return fail(cannotWrite.arg(path, fresh.errorString()));
    if (!copyAccess(expected ? *target : like, fresh.handle(), expected.has_value()) || fsync(fresh.handle()) != 0)
        return failed(cannotWrite, path);

    // Exchanging the two shows what was really replaced, should someone have saved the file at the last moment.
    const QByteArray from = native(fresh.fileName());
    const auto move = [&](unsigned how) { return renameat2(AT_FDCWD, from, AT_FDCWD, native(*target), how) == 0; };
    if (const Result<> same = checkContent(*target, expected, path); !same)
        return same;
    if (move(expected ? RENAME_EXCHANGE : RENAME_NOREPLACE)) {
        if (const Result<> same = expected ? checkContent(fresh.fileName(), expected, path) : Result<>(); !same) {
            fresh.setAutoRemove(move(RENAME_EXCHANGE));
            return same;
        }
    } else if ((errno != EINVAL && errno != ENOSYS) || !move(0)) { // NFS has only the plain rename
        return failed(cannotWrite, path);
    }
    return syncFolder(place.path()) ? Result<>() : failed(cannotWrite, path);
}

Result<std::shared_ptr<void>> LocalHost::lock(const QString& folder)
{
    auto handle = std::make_shared<Descriptor>(::open(native(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!*handle)
        return failed(tr("Cannot read %1: %2."), folder);
    // Where a file system has no locks, replace() still notices another writer.
    if (flock(handle->get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return nullptr;
    return handle;
}

Result<std::vector<Process>> LocalHost::processes(const QString& name)
{
    std::vector<Process> found;
    for (const QString& entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        const qint64 pid = entry.toLongLong();
        if (procFile(pid, "comm").trimmed() == native(name) && startOf(procFile(pid, "stat")))
            found.push_back(inspect(pid, name));
    }
    return found;
}

Result<> LocalHost::signal(qint64 pid, quint64 started, int number)
{
    // The descriptor holds on to the process, so the PID cannot pass to another between the check and the signal.
    const Descriptor process(static_cast<int>(syscall(SYS_pidfd_open, pid, 0)));
    if (pid <= 0 || !started || startOf(procFile(pid, "stat")) != started)
        return fail(tr("The manager, process %1, is no longer running.").arg(pid));
    const long sent = process ? syscall(SYS_pidfd_send_signal, process.get(), number, nullptr, 0)
                              : kill(static_cast<pid_t>(pid), number);
    return sent == 0 ? Result<>() : failed(tr("Cannot signal the manager, process %1: %2."), QString::number(pid));
}

Result<> LocalHost::checkSignal(qint64 pid, quint64 started)
{
    return signal(pid, started, 0);
}

Result<> LocalHost::hangUp(qint64 pid, quint64 started)
{
    return signal(pid, started, SIGHUP);
}

Result<Output> LocalHost::run(const QStringList& command, const QByteArray& input)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(command.value(0), command.mid(1));
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(commandMilliseconds) || process.exitStatus() != QProcess::NormalExit)
        return fail(tr("Cannot run %1: %2.").arg(command.value(0), process.errorString()));
    return Output{process.exitCode(), process.readAll()};
}

std::shared_ptr<Host> makeLocalHost()
{
    return std::make_shared<LocalHost>();
}

} // namespace heddle::deploy
