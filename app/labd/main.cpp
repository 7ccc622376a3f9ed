// SPDX-License-Identifier: GPL-3.0-or-later
// heddle-lab runs one lab for as long as its standard input, a socket, stays open. lab::Lab starts it.
#include "app/labd/supervisor.h"
#include "language/language.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <csignal>
#include <sys/epoll.h>
#include <sys/signalfd.h>
#include <sys/stat.h>

using namespace heddle;
using namespace heddle::labd;

namespace {

// Neither LD_PRELOAD nor OpenSM's options can hold every path.
QString temporaryRoot()
{
    const QString wanted = QDir(QDir::tempPath()).canonicalPath();
    return wanted.isEmpty() || wanted.size() > 100 || wanted.contains(QRegularExpression("[^\\w/.+-]")) ? "/tmp"
                                                                                                        : wanted;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const language::Translation translation;
    if (struct stat input{}; fstat(STDIN_FILENO, &input) != 0 || !S_ISSOCK(input.st_mode)) {
        qCritical("%s", qPrintable(Words::tr("This program is part of Heddle's lab. Use \"heddlectl lab run\".")));
        return 2;
    }
    // A signal to the parent's process group must not end this one before it has cleaned up.
    setsid();
    sigset_t handled;
    sigemptyset(&handled);
    for (const int number : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) {
        std::signal(number, SIG_DFL);
        sigaddset(&handled, number);
    }
    sigprocmask(SIG_BLOCK, &handled, nullptr);
    const Descriptor signalled(signalfd(-1, &handled, SFD_CLOEXEC));

    const QTemporaryDir folder(temporaryRoot() + "/heddle-lab-XXXXXX");
    Loop loop;
    Supervisor supervisor(loop, folder.path());
    loop.watch(signalled.get(), EPOLLIN, [&](std::uint32_t) {
        signalfd_siginfo signal{};
        if (read(signalled.get(), &signal, sizeof signal) > 0 && signal.ssi_signo == SIGCHLD)
            supervisor.reapChildren();
        else
            loop.stop();
    });
    serveJson(
        std::make_shared<Stream>(loop, Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3))),
        [&](const QJsonObject& options, const Supervisor::Respond& respond) {
            if (folder.isValid())
                supervisor.start(lab::optionsFromJson(options), respond);
            else
                respond(fail(Words::tr("The lab cannot make its folder: %1").arg(folder.errorString())));
        },
        [&] { loop.stop(); });
    loop.run();
}
