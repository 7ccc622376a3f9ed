// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/ctl/command.h"
#include "fabric/text.h"
#include "worker/profiles.h"

#include <QJsonArray>

namespace heddle::ctl {
namespace {

int list(const Invocation& invocation)
{
    const auto profiles = worker::readProfiles();
    if (!profiles)
        return failed(profiles.error());
    if (!invocation.json()) {
        print(present::alignedText(worker::profileTable(*profiles)));
        return Done;
    }
    QJsonArray all;
    for (const worker::Target& target : *profiles)
        all << QJsonObject{
            {"name", target.profile},    {"host", target.host},
            {"adapter", target.adapter}, {"port", target.port},
            {"sudo", target.sudo},       {"managerHosts", QJsonArray::fromStringList(target.managerHosts)}};
    print(QJsonObject{{"profiles", all}});
    return Done;
}

int statusOf(const Result<>& done)
{
    return done ? Done : failed(done.error());
}

int save(const Invocation& invocation)
{
    worker::Target target = invocation.target();
    if (target.kind == worker::Target::Kind::File)
        return failed(fail(Words::tr("A profile names a fabric, not a file.")).value(), Usage);
    target.profile = invocation.value("NAME");
    return statusOf(worker::saveProfile(target));
}

} // namespace

Command profileCommand()
{
    const Option name{.name = "NAME", .help = Words::tr("The profile's name"), .required = true};
    return {.name = "profile",
            .help = Words::tr("Keep the options that reach a fabric under a name"),
            .subcommands = {{.name = "list", .help = Words::tr("List the profiles"), .run = list, .usesFabric = false},
                            {"save", Words::tr("Save the fabric options that are given"), {name}, save},
                            {.name = "remove",
                             .help = Words::tr("Remove a profile"),
                             .options = {name},
                             .run =
                                 [](const Invocation& invocation) {
                                     return statusOf(worker::removeProfile(invocation.value("NAME")));
                                 },
                             .usesFabric = false}},
            .usesFabric = false};
}

} // namespace heddle::ctl
