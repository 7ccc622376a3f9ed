#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The whole first load (topology, keys, groups and the manager's files) through a real sshd, 50 ms of round trip away.
set -euo pipefail
source tests/bench/common.sh

measure() {
    local home server
    home=$(mktemp -d)
    tests/ssh/sshd.sh "$home" "$PWD/build/bin" $((10000 + RANDOM % 20000)) 2>"$home/log" &
    server=$!
    until grep -qs 'Server listening' "$home/log"; do kill -0 "$server" && sleep 0.1; done
    echo "delay 50" >"$home/far.link"
    compare "load, local" "heddlectl vfabrics"
    compare "load, ssh with 50 ms" "heddlectl vfabrics --ssh far --ssh-config $home/ssh_config"
    kill "$server"
    rm -r "$home"
}

on_each_fabric measure
