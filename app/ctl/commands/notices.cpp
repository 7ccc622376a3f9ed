// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/command.h"
#include "fabric/text.h"
#include "present/words.h"

namespace heddle::ctl {
namespace {

QJsonObject toJson(const Notice& notice)
{
    QJsonObject json{{"time", notice.time.toString(Qt::ISODateWithMs)},
                     {"trap", notice.trap.number < 0 ? QJsonValue() : notice.trap.number},
                     {"issuerLid", qint64{notice.trap.issuer.value}},
                     {"summary", notice.summary},
                     {"inferred", notice.origin == Notice::Origin::Inferred}};
    if (notice.trap.gid)
        json.insert(u"gid", text(notice.trap.gid));
    return json;
}

QByteArray lineOf(const Notice& notice)
{
    const QString trap = notice.trap.number < 0 ? QStringLiteral("-") : QString::number(notice.trap.number);
    const QString summary =
        notice.origin == Notice::Origin::Inferred ? Words::tr("%1 (inferred)").arg(notice.summary) : notice.summary;
    return (notice.time.toLocalTime().toString(u"yyyy-MM-dd hh:mm:ss.zzz  ") + trap.rightJustified(4) + "  " +
            present::printable(summary) + u'\n')
        .toUtf8();
}

int run(const Invocation& invocation)
{
    const auto count = invocation.number("--count", UINT32_MAX);
    if (!count)
        return failed(count.error(), Usage);
    std::uint64_t left = count->value_or(UINT64_MAX);
    worker::Target target = invocation.target();
    target.live = true;
    worker::Monitor monitor(target);

    QObject::connect(&monitor, &worker::Monitor::noticesArrived, [&](const std::vector<Notice>& notices) {
        for (const Notice& notice : notices) {
            if (notice.origin == Notice::Origin::Gap || left == 0)
                continue;
            invocation.json() ? print(toJson(notice)) : print(lineOf(notice));
            if (--left == 0)
                QCoreApplication::quit();
        }
    });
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
    return runUntilStopped();
}

} // namespace

Command noticesCommand()
{
    return {"notices",
            Words::tr("Print trap notices as they come"),
            {{"--count", Words::tr("Stop after this many"), "N"}},
            run};
}

} // namespace heddle::ctl
