#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# What an open window costs while nothing happens, and how soon it shows an unplugged cable.
set -euo pipefail
source tests/bench/common.sh

measure() {
    local home
    home=$(mktemp -d)
    XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home bench_following
    rm -r "$home"
}

on_each_fabric measure
