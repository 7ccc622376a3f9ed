#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Every multicast tree, and the drawing of the largest one and of the map.
set -euo pipefail
source tests/bench/common.sh

measure() {
    compare "all trees, checked" "heddlectl multicast" "dump_fts -M"
    compare "the same from the switches" "heddlectl multicast --switches"
    bench_graph
}

on_each_fabric measure
