#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Every heddlectl command that no other benchmark times, with its peer where it has one.
set -euo pipefail
source tests/bench/common.sh

measure() {
    local home a b a_lid b_lid switch switch_lid server
    home=$(mktemp -d)
    export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home
    heddlectl topology --json >"$home/nodes"
    read -r a a_lid b b_lid < <(jq -r '[.nodes[] | select(.type == "ca" and (.description | test("Aggregation") | not))
        | .ports[] | select(.port == 1 and .lid)] | [.[length / 2 | floor], .[-1]] | map(.guid, .lid) | @tsv' "$home/nodes")
    read -r switch switch_lid < <(jq -r 'first(.nodes[] | select(.type == "switch")) | [.guid, .ports[0].lid] | @tsv' "$home/nodes")
    ibnetdiscover >"$home/fabric.ibnd"

    compare "a file's topology" "heddlectl topology --from $home/fabric.ibnd"
    compare "one switch's lanes" "heddlectl lanes $switch --out 1" "smpquery sl2vl $switch_lid 1; smpquery vlarb $switch_lid 1"
    compare "a path, hop by hop" "heddlectl path $a $b" "ibtracert $a_lid $b_lid"
    compare "one group" "heddlectl multicast ff12:401b:ffff::ffff:ffff" "dump_fts -M 0xc000 0xc000"
    heddlectl lab on "$b" -- heddlectl sidr serve 0x01117777 --qpn 7 >/dev/null 2>&1 &
    server=$!
    for _ in {1..50}; do heddlectl sidr query "$b_lid" 0x01117777 --timeout 200 >/dev/null 2>&1 && break; done
    compare "SIDR query" "heddlectl sidr query $b_lid 0x01117777"
    kill "$server"
    compare "subscribe, and one notice" \
        "timeout 20 heddlectl notices --record --count 1 2> >(grep -q subscribed && heddlectl lab trap $switch 1 128)"
    compare "notice history" "heddlectl history"

    cp "$HEDDLE_LAB/partitions.conf" "$home/draft.conf"
    echo "bench=0x0777 : $a=full, $b=full ;" >>"$home/draft.conf"
    compare "policy plan" "heddlectl policy plan $home/draft.conf"
    compare "policy verify" "heddlectl policy verify $HEDDLE_LAB/partitions.conf"
    compare "policy drift" "heddlectl policy drift"
    compare "policy reach" "heddlectl policy reach $a $b"
    compare "policy path" "heddlectl policy path $a $b"
    compare "policy isolation" "heddlectl policy isolation"
    once "policy apply, verified" "heddlectl policy apply $home/draft.conf --yes"
    compare "policy history" "heddlectl policy history"
    once "policy rollback, verified" "heddlectl policy rollback --yes"
    once "policy rehearse" "heddlectl policy rehearse $home/draft.conf"
    once "snapshot save" "heddlectl snapshot save $home/saved"
    compare "snapshot compare, live" "heddlectl snapshot compare $home/saved"
    rm -r "$home"
}

on_each_fabric measure
