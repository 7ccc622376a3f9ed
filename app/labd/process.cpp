// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/process.h"

#include "base/descriptor.h"

#include <QDir>
#include <csignal>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <rdma/rdma_user_ioctl_cmds.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace heddle::labd {
namespace {

// No MAD can be sent without an agent, and registering one takes an ioctl of this family.
bool denyRdmaIoctls()
{
    constexpr std::uint32_t requestLowHalf = offsetof(seccomp_data, args[1]) + (Q_BYTE_ORDER == Q_BIG_ENDIAN ? 4 : 0);
    sock_filter program[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_ioctl, 0, 4),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, requestLowHalf),
        BPF_STMT(BPF_ALU | BPF_AND | BPF_K, 0xff00),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, RDMA_IOCTL_MAGIC << 8, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    const sock_fprog filter{std::size(program), program};
    // Without the flag, older kernels slow a filtered process down with speculation barriers.
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) == 0;
}

long landlockVersion()
{
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool denyOtherFiles(const Command& command)
{
    constexpr std::uint64_t truncate = 1U << 14; // from version 3
    constexpr std::uint64_t reading =
        LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
    constexpr std::uint64_t ofFiles =
        LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | truncate;
    const std::uint64_t everything = ((LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1) | (landlockVersion() >= 3 ? truncate : 0);
    const landlock_ruleset_attr handled{.handled_access_fs = everything};
    const Descriptor rules(static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
    const auto allow = [&rules](const QString& path, std::uint64_t access) {
        const Descriptor place(::open(QFile::encodeName(path), O_PATH | O_CLOEXEC));
        const landlock_path_beneath_attr rule{QFileInfo(path).isDir() ? access : access & ofFiles, place.get()};
        if (place)
            syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    };
    const QStringList system{"/lib",         "/lib64",           "/usr/lib",
                             "/usr/lib64",   "/etc/ld.so.cache", "/etc/localtime",
                             "/dev/urandom", "/proc/self",       "/sys/devices/system/cpu"};
    for (const QString& path : system + command.readable + QStringList{command.program})
        allow(path, reading);
    allow("/dev/null", everything);
    allow(command.folder, everything & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
    return syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0;
}

std::vector<char*> vectorOf(const QStringList& strings)
{
    std::vector<char*> pointers;
    for (const QString& string : strings)
        pointers.push_back(qstrdup(QFile::encodeName(string)));
    pointers.push_back(nullptr);
    return pointers;
}

} // namespace

bool canConfineFiles()
{
    return landlockVersion() > 0;
}

bool confine(const Command& command)
{
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && denyRdmaIoctls() &&
           (!canConfineFiles() || denyOtherFiles(command));
}

Result<> Process::start(const Command& command, int input, int output, int errors)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return fail(Error::Kind::System, command.program.toStdString(), errno);
    const Descriptor verdict(ends[0]);
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child == 0) {
        sigset_t none;
        sigemptyset(&none);
        const rlimit noCore{0, 0};
        if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent && dup2(input, STDIN_FILENO) >= 0 &&
            dup2(output, STDOUT_FILENO) >= 0 && dup2(errors, STDERR_FILENO) >= 0 &&
            sigprocmask(SIG_SETMASK, &none, nullptr) == 0 && setrlimit(RLIMIT_CORE, &noCore) == 0 &&
            chdir(QFile::encodeName(command.folder)) == 0 && confine(command)) {
            execve(QFile::encodeName(command.program),
                   vectorOf(QStringList{command.program} + command.arguments).data(),
                   vectorOf(command.environment).data());
        }
        const int error = errno;
        _exit(write(ends[1], &error, sizeof error) > 0 ? 126 : 127);
    }
    int error = errno;
    ::close(ends[1]);
    m_pid = std::max(child, 0);
    if (child > 0 && read(verdict.get(), &error, sizeof error) == 0)
        return {};
    kill();
    return fail(Error::Kind::System, command.program.toStdString(), error);
}

void Process::kill()
{
    if (m_pid == 0)
        return;
    ::kill(m_pid, SIGKILL);
    waitpid(std::exchange(m_pid, 0), nullptr, 0);
}

bool Process::hasEnded()
{
    if (m_pid != 0 && waitpid(m_pid, nullptr, WNOHANG) == m_pid)
        m_pid = 0;
    return m_pid == 0;
}

bool Process::isComputing() const
{
    const QDir threads(QString("/proc/%1/task").arg(m_pid));
    return std::ranges::any_of(threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot), [&](const QString& thread) {
        QFile status(threads.filePath(thread + "/stat"));
        const QByteArray line = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
        return line.contains(") R ") || line.contains(") D ");
    });
}

} // namespace heddle::labd
