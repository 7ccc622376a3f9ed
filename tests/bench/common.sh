# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# What the benchmarks share. Source this file from the top of the source tree.
#
# FABRICS chooses among demo, selene, fat-1296, fat-11664 and torus. RUNS is how often each command is timed.

export PATH=$PWD/build/bin:$PATH:/usr/sbin
export QT_QPA_PLATFORM=offscreen
selene=../shared/samples/topology/hdr-selene-compute.ibnd

# in_each_lab SCRIPT [ARGUMENT…]: starts each fabric's lab and runs the script there, with its name in $FABRIC.
in_each_lab() {
    local fabric choice
    for fabric in ${FABRICS:-demo selene fat-11664 torus}; do
        choice=(--preset "$fabric")
        if [[ $fabric == selene ]]; then
            choice=(--topology "$selene")
            [[ -e $selene ]] || { echo "selene: skipped, as $selene is missing" && continue; }
        fi
        FABRIC=$fabric heddlectl lab run "${choice[@]}" -- bash "$@"
    done
}

# on_each_fabric FUNCTION: calls it in each lab, by running the calling script again. So call it last.
on_each_fabric() {
    if [[ ${FABRIC:-} ]]; then "$1"; else in_each_lab "$0"; fi
}

# The requests that programs other than the manager have sent so far.
requests() {
    heddlectl lab status --json | jq '[.sent[] | select(.method < 128 and .method != 6) | .count] | add // 0'
}

# Prints how many requests a shell command sends.
requests_of() {
    local before
    before=$(requests)
    bash -c "$1" >/dev/null 2>&1 || true
    echo $(($(requests) - before))
}

# Prints a shell command's median time in seconds.
seconds() {
    local results
    results=$(mktemp)
    hyperfine --shell bash --style none --runs "${RUNS:-5}" --ignore-failure --export-json "$results" "$1" >/dev/null 2>&1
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

# once WHAT COMMAND: for what takes long, or cannot be repeated.
once() {
    local start=$EPOCHREALTIME
    bash -c "$2" >/dev/null 2>&1 || echo "$FABRIC: '$2' ended with status $?" >&2
    printf '%-10s %-26s %8.3f s           %s\n' "$FABRIC" "$1" "$(jq -n "$EPOCHREALTIME - $start")" "$2"
}
