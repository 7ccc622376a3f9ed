// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/ctl/command.h"
#include "fabric/lanes.h"

// The option that `lanes` and `path` share.
namespace heddle::ctl {

inline Option laneSourceOption()
{
    return {.name = "--read",
            .help = Words::tr("Read the tables from the SA's copy or from the ports themselves"),
            .value = "SOURCE",
            .choices = {"auto", "sa", "smp"}};
}

inline LaneSource laneSourceOf(const Invocation& invocation)
{
    const QString source = invocation.value("--read");
    return source == u"sa" ? LaneSource::Sa : source == u"smp" ? LaneSource::Port : LaneSource::Auto;
}

} // namespace heddle::ctl
