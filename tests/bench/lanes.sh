#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A port's grid in the window, and the audit with the memory that it adds.
set -euo pipefail
source tests/bench/common.sh

measure() {
    # The window reaches a lab through its agent, with no preload of its own.
    local home
    home=$(mktemp -d)
    env -u LD_PRELOAD -u HEDDLE_LAB BENCH_LAB="$HEDDLE_LAB" XDG_CONFIG_HOME="$home" XDG_DATA_HOME="$home" bench_lanes
    rm -r "$home"
}

on_each_fabric measure
