#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Discovery, from the SA and by directed route, and the vFabrics.
set -euo pipefail
source tests/bench/common.sh

measure() {
    compare "nodes, links, port state" "heddlectl topology" "ibnetdiscover -o 32" "saquery NR; saquery LR; saquery PIR"
    compare "the same as JSON" "heddlectl topology --json"
    compare "sweep, window of 4" "heddlectl topology --source smp" "ibnetdiscover -o 4"
    printf '%-10s %-26s %8d MADs, against %d\n' "" "" "$(requests_of "heddlectl topology --source smp")" \
        "$(requests_of "ibnetdiscover -o 4")"
    compare "vFabrics, from every port" "heddlectl vfabrics"
}

on_each_fabric measure
