#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# What a new user does with the Heddle on the path. It runs in an empty home folder.
set -Eeuo pipefail
trap 'echo "Failed: $BASH_COMMAND" >&2' ERR

# Gives a host a new partition, and asks infiniband-diags what became of its port.
edit() {
    local port lid
    heddlectl vfabrics --json >before.json
    port=$(jq -er '.vfabrics[] | select(.name == "tenant_blue") | .members[0].guid' before.json)
    lid=$(heddlectl topology --json | jq -e --arg port "$port" '.nodes[].ports[] | select(.guid == $port) | .lid')
    smpquery pkeys "$lid" | grep 0x8100 >/dev/null

    { cat "$HEDDLE_LAB/partitions.conf" && echo "installed=0x0777 : $port=full ;"; } >new.conf
    heddlectl policy apply new.conf --yes --json | jq -e '.applied and .verified' >/dev/null
    heddlectl policy verify new.conf >/dev/null
    heddlectl vfabrics --name installed --json | jq -e --arg port "$port" '[.vfabrics[].members[].guid] == [$port]' >/dev/null
    smpquery pkeys "$lid" | grep 0x8777 >/dev/null
}
if [[ ${1:-} == edit ]]; then
    edit
    exit
fi

# Repeats a command until it succeeds, while the window is open.
eventually() {
    until "$@"; do
        kill -0 "$window"
        sleep 0.2
    done
}

find_lab() {
    lab=$(echo "$PWD"/tmp/heddle-lab-*)
    [[ -d $lab ]]
}

# An SA Set is the subscription to notices, which the agent sends for the window.
has_subscribed() {
    HEDDLE_LAB=$lab heddlectl lab status --json 2>/dev/null | jq -se 'any(.[].sent[]; .class == 3 and .method == 2)' >/dev/null
}

has_recorded() {
    HEDDLE_LAB=$lab heddlectl lab flap gpu001
    heddlectl history --history "$lab/notices" --json 2>/dev/null | jq -se 'any(.trap == 65)' >/dev/null
}

if [[ ! -e /usr/sbin/opensm ]]; then
    said=$(heddlectl lab run -- true 2>&1 || true)
    [[ $said == *'heddlectl lab setup'* ]]
fi
heddlectl lab setup >/dev/null 2>setup.log || { cat setup.log >&2 && exit 1; }
heddlectl lab run --preset tiny -- "$0" edit
heddlectl lab run --preset omni-path -- heddlectl vfabrics --json | jq -e '.vfabrics | length > 1' >/dev/null

mkdir -m 700 tmp
TMPDIR=$PWD/tmp XDG_RUNTIME_DIR=$PWD/tmp QT_QPA_PLATFORM=offscreen heddle --preset tiny 2>window.log &
window=$!
trap 'kill "$window" 2>/dev/null || true; sed /propagateSizeHints/d window.log >&2' EXIT
eventually find_lab
eventually has_subscribed
eventually has_recorded
kill "$window"
wait "$window" # it ends in order, with status 0
