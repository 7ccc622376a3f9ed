// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/files.h"
#include "app/labd/ib/medium.h"
#include "lab/lab.h"

#include <QDir>

namespace heddle::labd::ib {
namespace {

// Every file that OpenSM would otherwise look for on the host is named here or on its command line.
constexpr const char* commonOptions = R"(# OpenSM's options in the lab
sm_key 0x00000000c0ffee01
sa_key 0x00000000c0ffee02
partition_config_file %1/partitions.conf
qos_policy_file %1/qos-policy.conf
prefix_routes_file %1/prefix-routes.conf
per_module_logging_file %1/per-module-logging.conf
torus_config %1/torus-2QoS.conf
node_name_map_name %1/node-name-map
dump_files_dir %1
log_file %1/opensm.log
force_log_flush TRUE
console off

# The simulator loses no SMP, but shares a busy processor.
max_wire_smps 64
max_wire_smps2 64
transaction_timeout 500
sminfo_polling_timeout 1000
polling_retry_number 2
)";

} // namespace

Result<std::vector<ManagerPlan>> planOpenSm(Scenario& scenario, const lab::Options& options, const QString& folder)
{
    const QString program = lab::findProgram("opensm");
    if (program.isEmpty())
        return fail(Words::tr(
            "The lab needs OpenSM. Run \"heddlectl lab setup\", which fetches it for you and starts no service."));
    QString settings = QString(commonOptions).arg(folder);
    if (options.mKey != 0) {
        settings += QString("\nm_key %1\nm_key_protection_level %2\n")
                        .arg(hexText(options.mKey, 16))
                        .arg(options.protectionLevel);
    }
    const std::pair<const char*, QByteArray> files[] = {{"/opensm.conf", settings.toUtf8() + scenario.opensmOptions},
                                                        {"/partitions.conf", scenario.partitions},
                                                        {"/qos-policy.conf", scenario.qosPolicy},
                                                        {"/node-name-map", ""}};
    for (const auto& [name, content] : files) {
        // OpenSM takes an empty policy for a syntax error.
        if (name == std::string_view("/qos-policy.conf") && content.isEmpty() && !options.qosPolicy)
            continue;
        if (name == std::string_view("/partitions.conf") && options.siteManager && !options.partitions)
            continue;
        if (const auto written = writeFile(folder + name, content); !written)
            return fail(written.error());
    }

    std::vector<ManagerPlan> plans;
    for (Node* node : {scenario.manager, options.standby ? scenario.standby : nullptr}) {
        if (!node)
            continue;
        const bool first = plans.empty();
        const QString stem = folder + (first ? "/opensm" : "/standby");
        const QString cache = folder + (first ? "/cache" : "/standby-cache");
        QDir().mkpath(cache);
        plans.push_back({.node = node,
                         .command = {.program = program,
                                     .arguments = {"-F", folder + "/opensm.conf", "-P", folder + "/partitions.conf",
                                                   "-Y", folder + "/qos-policy.conf", "-g", text(node->home().guid()),
                                                   "-f", stem + ".log", "-p", first ? "14" : "7"},
                                     .environment = {"OSM_CACHE_DIR=" + cache, "OSM_TMP_DIR=" + folder},
                                     .folder = folder},
                         .output = stem + ".out",
                         .log = stem + ".log",
                         .up = "SUBNET UP",
                         .standby = "Entering STANDBY state"});
    }
    return plans;
}

} // namespace heddle::labd::ib
