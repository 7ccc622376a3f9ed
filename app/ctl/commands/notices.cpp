// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/command.h"
#include "fabric/text.h"
#include "present/words.h"
#include "worker/noticelog.h"
#include "worker/stopsignals.h"

namespace heddle::ctl {
namespace {

int run(const Invocation& invocation)
{
    const auto count = invocation.number("--count", UINT32_MAX);
    if (!count)
        return failed(count.error(), Usage);
    for (const char* option : {"--history", "--rules"}) {
        if (invocation.has(option) && !invocation.has("--record"))
            return failed(fail(Words::tr("%1 needs --record.").arg(option)).value(), Usage);
    }
    if (invocation.has("--rules") && !QFileInfo(invocation.value("--rules")).isReadable())
        return failed(fail(Words::tr("Cannot read %1.").arg(invocation.value("--rules"))).value());
    std::uint64_t left = count->value_or(UINT64_MAX);
    worker::Target target = invocation.target();
    target.live = true;
    worker::Monitor monitor(target);

    const auto show = [&](const std::vector<Notice>& notices) {
        QByteArray lines;
        for (const Notice& notice : notices) {
            if (notice.origin == Notice::Origin::Gap || left == 0)
                continue;
            lines += present::lineOf({.latest = notice}, invocation.json() ? present::NoticeFormat::JsonLines
                                                                           : present::NoticeFormat::Text);
            if (--left == 0)
                QCoreApplication::quit();
        }
        if (!invocation.has("--quiet"))
            print(lines);
    };
    std::optional<worker::NoticeLog> log;
    if (invocation.has("--record")) {
        log.emplace(worker::LogSettings{invocation.value("--history"), invocation.value("--rules")});
        log->follow(monitor);
        QObject::connect(&*log, &worker::NoticeLog::stored, show);
        QObject::connect(&*log, &worker::NoticeLog::pathChanged,
                         [&] { note(Words::tr("Recording in %1").arg(log->path())); });
        QObject::connect(&*log, &worker::NoticeLog::problemChanged, [&] {
            note(log->problem().isEmpty() ? Words::tr("The history and the rules work again.") : log->problem());
        });
    } else {
        QObject::connect(&monitor, &worker::Monitor::noticesArrived, show);
    }
    // Scripts wait for "subscribed", so it comes only once names are known too.
    QObject::connect(&monitor, &worker::Monitor::statusChanged,
                     [&left, told = Delivery::Starting](const worker::Status& status) mutable {
                         if (status.phase == worker::Status::Phase::Opening ||
                             status.phase == worker::Status::Phase::Loading ||
                             std::exchange(told, status.delivery) == status.delivery)
                             return;
                         if (status.delivery != Delivery::Live && status.phase != worker::Status::Phase::Failed)
                             note(present::explanation(status.delivery));
                         if (status.delivery == Delivery::Live || status.delivery == Delivery::Partial)
                             note("subscribed");
                         if (left == 0)
                             QCoreApplication::quit();
                     });
    const auto start = [](worker::Monitor& fabric) -> protocol::Task<> {
        const Result<> started = co_await fabric.start();
        if (!started)
            QCoreApplication::exit(failed(started.error()));
    };
    if (target.kind == worker::Target::Kind::File)
        return failed({Error::Kind::Message, Words::tr("A file raises no notices.").toStdString()}, Usage);
    const protocol::Task<> starting = start(monitor);
    return worker::runUntilStopped();
}

} // namespace

Command noticesCommand()
{
    return {"notices",
            Words::tr("Print trap notices as they come"),
            {{"--count", Words::tr("Stop after this many"), "N"},
             {"--record", Words::tr("Keep them in the fabric's history, and apply the rules")},
             {"--history", Words::tr("Where the histories are"), "FOLDER"},
             {"--rules", Words::tr("Take the rules from here"), "FILE"},
             {"--quiet", Words::tr("Print no notices")}},
            run};
}

} // namespace heddle::ctl
