// SPDX-License-Identifier: GPL-3.0-or-later
#include "worker/stopsignals.h"

#include <QCoreApplication>
#include <QSocketNotifier>
#include <sys/eventfd.h>

namespace heddle::worker {

int runUntilStopped(std::initializer_list<int> stoppers)
{
    static const int stopped = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK); // a signal handler has no other way to it
    const QSocketNotifier stop(stopped, QSocketNotifier::Read);
    // Not quit(), which a window could refuse.
    QObject::connect(&stop, &QSocketNotifier::activated, [] { QCoreApplication::exit(); });
    for (const int number : stoppers)
        std::signal(number, [](int) { eventfd_write(stopped, 1); });
    return QCoreApplication::exec();
}

} // namespace heddle::worker
