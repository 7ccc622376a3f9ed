#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The real window: its launch, each page's and tab's time to fill and longest stall, and its memory.
# PAGES limits it to some pages. A cable is unplugged on each tab, or with CABLE=page once a page, or with CABLE=none never.
set -euo pipefail
source tests/bench/common.sh

measure() {
    local home
    home=$(mktemp -d)
    printf '%-10s %-26s %8.3f s\n' "$FABRIC" "ibnetdiscover" "$(RUNS=${RUNS:-1} seconds ibnetdiscover)"
    XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home BENCH_START=$(date +%s%3N) bench_window
    rm -r "$home"
}

on_each_fabric measure
