// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/counters.h"

namespace heddle {
namespace {

struct Names {
    const char* metric;
    const char* name;
    const char* onOmniPath = name;
};

constexpr ByCounter<Names> names{{{
    {"symbol_errors", "SymbolErrorCounter"},
    {"link_error_recoveries", "LinkErrorRecoveryCounter", "LinkErrorRecovery"},
    {"link_downed", "LinkDownedCounter", "LinkDowned"},
    {"receive_errors", "PortRcvErrors"},
    {"receive_remote_physical_errors", "PortRcvRemotePhysicalErrors"},
    {"receive_switch_relay_errors", "PortRcvSwitchRelayErrors"},
    {"transmit_discards", "PortXmitDiscards"},
    {"transmit_constraint_errors", "PortXmitConstraintErrors"},
    {"receive_constraint_errors", "PortRcvConstraintErrors"},
    {"local_link_integrity_errors", "LocalLinkIntegrityErrors"},
    {"excessive_buffer_overruns", "ExcessiveBufferOverrunErrors", "ExcessiveBufferOverruns"},
    {"vl15_dropped", "VL15Dropped"},
    {"fm_config_errors", "FMConfigErrors"},
    {"uncorrectable_errors", "UncorrectableErrors"},
    {"transmit_wait", "PortXmitWait"},
    {"congestion_discards", "SwPortCongestion"},
    {"transmit_bytes", "PortXmitData"},
    {"receive_bytes", "PortRcvData"},
    {"transmit_packets", "PortXmitPkts"},
    {"receive_packets", "PortRcvPkts"},
    {"transmit_multicast_packets", "PortMulticastXmitPkts"},
    {"receive_multicast_packets", "PortMulticastRcvPkts"},
}}};

} // namespace

const char* counterName(Counter counter, FabricType type)
{
    return type == FabricType::OmniPath ? names[counter].onOmniPath : names[counter].name;
}

const char* metricName(Counter counter)
{
    return names[counter].metric;
}

bool existsOn(Counter counter, FabricType type)
{
    if (type == FabricType::OmniPath)
        return counter != Counter::SymbolErrors && counter != Counter::Vl15Dropped;
    return counter != Counter::ConfigurationErrors && counter != Counter::UncorrectableErrors &&
           counter != Counter::Congestion;
}

std::optional<Counter> counterNamed(std::string_view name)
{
    for (const Counter counter : allCounters) {
        if (name == names[counter].name || name == names[counter].onOmniPath)
            return counter;
    }
    return std::nullopt;
}

double bytesPerSecond(LinkMode mode)
{
    // Up to QDR the nominal rate includes the 8b/10b code. FDR signals at 14.0625 Gb/s with 64b/66b.
    const bool tenBits = mode.speed == Speed::Sdr || mode.speed == Speed::Ddr || mode.speed == Speed::Qdr;
    const double share = tenBits ? 0.8 : mode.speed == Speed::Fdr ? 14.0625 / 14 * 64 / 66 : 1;
    return mode.megabits() * share * 1e6 / 8;
}

std::uint64_t PortCounters::errors() const
{
    std::uint64_t sum = 0;
    for (const Counter counter : errorCounters)
        sum = saturatingSum(sum, values[counter]);
    return sum;
}

} // namespace heddle
