# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# What the benchmarks share. Source this file from the top of the source tree.
#
# FABRICS chooses among demo, selene, fat-1296, fat-11664 and torus. RUNS is how often each command is timed.

export PATH=$PWD/build/bin:$PATH:/usr/sbin
export QT_QPA_PLATFORM=offscreen
selene=../shared/samples/topology/hdr-selene-compute.ibnd

# on_each_fabric FUNCTION [FABRIC…]: starts each fabric's lab and calls FUNCTION there, with its name in $FABRIC.
# It does so by running the calling script again, so call it last.
on_each_fabric() {
    local function=$1 fabric choice
    shift
    if [[ ${FABRIC:-} ]]; then
        "$function"
        return
    fi
    for fabric in ${FABRICS:-${*:-demo selene fat-11664 torus}}; do
        choice=(--preset "$fabric")
        if [[ $fabric == selene ]]; then
            choice=(--topology "$selene")
            [[ -e $selene ]] || { echo "selene: skipped, as $selene is missing" && continue; }
        fi
        FABRIC=$fabric heddlectl lab run "${choice[@]}" -- bash "$0"
    done
}

# Prints a shell command's median time in seconds.
seconds() {
    local results
    results=$(mktemp)
    hyperfine --style none --runs "${RUNS:-5}" --ignore-failure --export-json "$results" "$1" >/dev/null 2>&1
    jq '.results[0].median' "$results"
    rm "$results"
}

# compare WHAT OURS [PEER…]: one line for our command, and one for each peer with its ratio to ours.
compare() {
    local what=$1 ours=$2 own peer time
    shift 2
    bash -c "$ours" >/dev/null || echo "$FABRIC: '$ours' ended with status $?" >&2
    own=$(seconds "$ours")
    printf '%-10s %-26s %8.3f s           %s\n' "$FABRIC" "$what" "$own" "$ours"
    for peer in "$@"; do
        time=$(seconds "$peer")
        printf '%-10s %-26s %8.3f s  %6.1f×  %s\n' "" "" "$time" "$(jq -n "$time / $own")" "$peer"
    done
}
