#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# usage: run.sh [SECONDS [TARGET…]]. Fuzzes each target for so long, one at a time. Run it through ./dev fuzz.
# shellcheck disable=SC2016
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=${1:-60}
targets=("${@:2}")
((${#targets[@]})) || targets=(opensm opafm text snapshot mads stored)
tree=$PWD/build/fuzz
ctl=$PWD/build/bin/heddlectl
export LC_ALL=C.UTF-8 UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS=malloc_context_size=8:quarantine_size_mb=32
export ASAN_SYMBOLIZER_PATH=/usr/bin/addr2line

# Prints what a script prints in a lab. Omni-Path's is cut down to two switches and four hosts, for speed.
in_lab() {
    "$ctl" lab run --preset "$1" -- bash -ec "
        if [[ $1 == omni-path ]]; then
            for node in spine02 gpu0{02..24} storage0{2..4} login01 guest01; do '$ctl' lab unplug \$node >&2; done
        fi
        cd \$HEDDLE_LAB; $2"
}

seed() {
    local corpus=$1 preset file own="HEDDLE_FUZZ_SEEDS='$1' '$tree/bin/fuzz_$target'"
    case $target in
    opensm) in_lab tiny 'for file in partitions qos-policy opensm; do cat $file.conf; echo @@@@; done' >"$corpus/lab" ;;
    opafm)
        "$ctl" lab run --preset omni-path -- sh -c 'cat "$HEDDLE_LAB/opafm.xml"' >"$corpus/lab"
        for file in tests/opa/vectors/*qos*/fragment.xml; do
            { echo '<Config><Common>' && cat "$file" && echo '</Common></Config>'; } >"$corpus/$(basename "${file%/*}")"
        done
        ;;
    text)
        for file in '' -f -p; do
            { printf T && in_lab tiny "/usr/sbin/ibnetdiscover $file"; } >"$corpus/lab$file"
        done
        ;;
    snapshot)
        for preset in tiny omni-path; do
            in_lab $preset "'$ctl' snapshot save --counters saved >&2; zcat saved" | sed '$d' >"$corpus/$preset"
            # Without the manager's files, which have targets of their own, it is much shorter.
            sed '/^file /d' "$corpus/$preset" >"$corpus/$preset-bare"
        done
        ;;
    mads)
        in_lab tiny "$own"
        in_lab omni-path "$own"
        return
        ;;
    esac
    sh -c "$own"
}

[[ -e $tree/build.ninja ]] || cmake -B "$tree" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Fuzz -DCMAKE_C_COMPILER=clang-22 \
    -DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only \
-D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build "$tree" --target "${targets[@]/#/fuzz_}"

for target in "${targets[@]}"; do
    corpus=$tree/corpus/$target
    if [[ ! -d $corpus ]]; then
        mkdir -p "$corpus.new"
        seed "$corpus.new"
        mv "$corpus.new" "$corpus"
    fi
    # Leaks are looked for at the end alone, which is several times faster.
    TIMEFORMAT="$target: %0U s user, %0S s system, %0R s elapsed"
    time "$tree/bin/fuzz_$target" -max_total_time="$seconds" -max_len=60000 -timeout=60 -print_final_stats=1 \
        -detect_leaks=0 -print_funcs=0 -artifact_prefix="$tree/$target-" "$corpus"
done
