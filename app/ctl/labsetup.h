// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/ctl/command.h"
#include "lab/managers.h"

namespace heddle::ctl {

inline Command labSetupCommand()
{
    const auto run = [](const Invocation& given) -> int {
        note(Words::tr("Downloading OpenSM and opa-fm. They are not installed, and no service starts."));
        if (const auto fetched = lab::fetchManagers(); !fetched)
            return failed(fetched.error());
        if (given.json())
            print(QJsonObject{{"folder", lab::managersFolder()}});
        else
            print((Words::tr("The lab's managers are in %1.").arg(lab::managersFolder()) + '\n').toUtf8());
        return Done;
    };
    return {.name = "setup",
            .help = Words::tr("Download the lab's managers into your data folder, without installing them"),
            .run = run,
            .usesFabric = false};
}

} // namespace heddle::ctl
