#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The error report, and every counter of every port. Each command discovers the fabric first.
set -euo pipefail
source tests/bench/common.sh

measure() {
    local switch
    # A few switches have errors, so that each program has to look at their ports.
    for switch in $(heddlectl topology --json | jq -r '[.nodes[] | select(.type == "switch") | .guid][:5][]'); do
        heddlectl lab counter "$switch" 1 SymbolErrorCounter 12
    done
    compare "error report" "heddlectl counters --errors" "ibqueryerrors"
    compare "every counter, as metrics" "heddlectl counters --format prometheus" "ibqueryerrors --counters"
    compare "health" "heddlectl health" "iblinkinfo"
}

on_each_fabric measure
